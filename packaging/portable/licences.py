"""Collects the licences of everything in an installed program, from the conda packages that it came from."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
COMPILED_IN = ["nlohmann_json", "tomlplusplus", "font-ttf-noto-cjk", "font-ttf-source-code-pro"]

INTRODUCTION = """\
Repro Wizard's own code is under the MIT licence, in LICENSE. It comes with the software below, whose licence texts are
in the folder of the same name under licences/.

The libraries are conda-forge's builds, with debugging symbols removed and their built-in folders changed. They are
separate files in libexec/repro-wizard/lib, and you may replace them with your own builds. The source of each, those
under the GPL and the LGPL included, is the release of the given version from its project. The recipe that built it
names that release's archive and holds any patches; it is also in the conda-forge package, under info/recipe.

This software is based in part on the work of the FreeType Team. The Chinese font is a subset of Noto Sans CJK.
"""


class Packages:
    """The conda packages of the toolchain."""

    def __init__(self, toolchain: Path) -> None:
        self.toolchain = toolchain
        records = [json.loads(file.read_bytes()) for file in toolchain.glob("conda-meta/*.json")]
        self.records: dict[str, Any] = {record["name"]: record for record in records}
        self.owners = {toolchain / file: str(record["name"]) for record in records for file in record["files"]}

    def info(self, name: str) -> Path:
        record = self.records[name]
        folder = Path(record.get("extracted_package_dir") or record["link"]["source"]) / "info"
        if not folder.is_dir():
            raise SystemExit(
                f"The licence of {name} was in {folder}, which has been cleaned away. "
                f"Delete {self.toolchain} and build again, which downloads it anew."
            )
        return folder

    def copy_licence(self, name: str, target: Path) -> None:
        texts = self.info(name) / "licenses"
        gpl_3 = self.info("readline") / "licenses/COPYING"
        gcc = [gpl_3, self.toolchain / "share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"]
        # These packages bring no text, or one that only refers to another.
        missing = {
            "libgcc": gcc,
            "libstdcxx": gcc,
            "qt6-main": [gpl_3],
            "pcre2": [self.toolchain / "share/doc/pcre2/LICENCE.md"],
            "libfreetype6": [HERE / "FTL.txt"],
        }
        target.mkdir(parents=True)
        if texts.is_dir():
            shutil.copytree(texts, target, dirs_exist_ok=True)
        elif name not in missing:
            raise SystemExit(f"The package {name} has no licence text. Say where one is, in {__file__}.")
        for text in missing.get(name, []):
            shutil.copy(text, target)

    def notice(self, name: str) -> str:
        record, about = self.records[name], json.loads((self.info(name) / "about.json").read_bytes())
        extra = about.get("extra") or {}
        lines = {
            "licence": record["license"],
            "project": about.get("dev_url") or about.get("home"),
            "recipe": " ".join(filter(None, [extra.get("remote_url"), extra.get("sha")])),
        }
        details = "".join(f"  {key}: {value}\n" for key, value in lines.items() if value)
        return f"{name} {record['version']} (build {record['build']})\n{details}"


def write_qcoro_licence(toolchain: Path, target: Path) -> None:
    """Only its headers are at hand. They name the holders and the MIT licence, whose terms are those of our own."""
    headers = "".join(file.read_text("utf-8") for file in toolchain.glob("include/qcoro/*.h"))
    holders = sorted(set(re.findall(r"SPDX-FileCopyrightText: (.*)", headers)))
    own = (HERE.parents[1] / "LICENSE").read_text("utf-8")
    target.mkdir()
    notices = "".join(f"Copyright (c) {holder}\n" for holder in holders)
    (target / "LICENSE").write_text(f"MIT License\n\n{notices}\n{own[own.index('Permission is hereby') :]}", "utf-8")


def write_licences(toolchain: Path, carried: list[Path], folder: Path) -> None:
    """`carried` are the files that were taken from the toolchain."""
    packages = Packages(toolchain.resolve())
    names = sorted({packages.owners[file.resolve()] for file in carried} | set(COMPILED_IN))
    for name in names:
        packages.copy_licence(name, folder / "licences" / name)
    write_qcoro_licence(toolchain, folder / "licences/qcoro")
    shutil.copy(HERE.parents[1] / "LICENSE", folder)
    qcoro = "qcoro (headers only)\n  licence: MIT\n  project: https://github.com/qcoro/qcoro\n"
    (folder / "NOTICE").write_text("\n".join([INTRODUCTION, *map(packages.notice, names), qcoro]), "utf-8")
