"""Includes run one way: a folder includes only those that docs/architecture.md lists before it."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]


class LayersTest(unittest.TestCase):
    def test_includes_run_one_way(self):
        rows = [line.split("|")[1] for line in (ROOT / "docs/architecture.md").read_text().split("\n") if "| `" in line]
        order = re.findall(r"`([\w/]+)`", "".join(rows))

        def rank(path):
            return order.index(str(Path(path).parent))

        sources = [
            path for top in ("app", "core", "ui") for path in (ROOT / top).rglob("*") if path.suffix in (".cpp", ".h")
        ]
        self.assertGreater(len(sources), 100)
        backwards = [
            f"{source.relative_to(ROOT)} includes {header}"
            for source in sources
            for header in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)
            if rank(header) > rank(source.relative_to(ROOT))
        ]
        self.assertEqual(backwards, [])
