"""Includes follow the table of folders in docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]


def layers() -> list[Path]:
    """The first column of that table, in order. An entry is a folder, or a header that stands apart from its folder."""
    section = (ROOT / "docs/architecture.md").read_text().split("\n## The folders\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\|([^|]*)\|", section, re.MULTILINE)
    return [Path(name) for name in re.findall(r"`(.+?)`", "".join(cells))]


def includes() -> list[tuple[Path, Path]]:
    """Each source file of the product, with each of our headers that it includes."""
    return [
        (source.relative_to(ROOT), Path(header))
        for top in ("app", "core", "ui")
        for source in sorted((ROOT / top).rglob("*"))
        if source.suffix in (".cpp", ".h")
        for header in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)
    ]


class LayersTest(unittest.TestCase):
    def test_the_table_lists_the_folders_that_exist(self):
        self.assertEqual([layer for layer in layers() if not (ROOT / layer).exists()], [])
        self.assertEqual({source.parent for source, _ in includes()} - set(layers()), set())

    def test_includes_run_one_way(self):
        order = layers()

        def rank(path):
            header = path.with_suffix(".h")
            return order.index(header if header in order else path.parent)

        self.assertGreater(len(includes()), 100)
        backwards = [f"{source} includes {header}" for source, header in includes() if rank(header) > rank(source)]
        self.assertEqual(backwards, [])

    def test_front_ends_know_only_the_model(self):
        beyond = [
            f"{source} includes {header}"
            for source, header in includes()
            if (source.is_relative_to("ui") or source.is_relative_to("app/commands"))
            and header.is_relative_to("core")
            and header.parent not in (Path("core/base"), Path("core/model"))
        ]
        self.assertEqual(beyond, [])
