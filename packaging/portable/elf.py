"""Reads what a program or library needs, and cuts its ties to the machine that built it."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

NEWEST_GLIBC = (2, 17)
# WSL 1 reports Linux 4.4 and CentOS 7 has 3.10. The loader passes over a library that asks for more.
NEWEST_KERNEL = (3, 10, 0)
GLIBC_LIBRARY = re.compile(r"(lib(c|m|dl|rt|pthread|resolv|util)|ld-linux-x86-64)\.so\.\d")


@dataclass
class Binary:
    path: Path
    listing: str

    @classmethod
    def read(cls, path: Path, toolchain: Path) -> "Binary":
        command = [str(toolchain / "bin/x86_64-conda-linux-gnu-readelf"), "--dynamic", "--version-info", "--notes"]
        return cls(path, subprocess.check_output([*command, str(path)], text=True, env={"LC_ALL": "C.UTF-8"}))

    def entries(self, tag: str) -> list[str]:
        return re.findall(rf"\({tag}\).*?\[(.*)\]", self.listing)

    def libraries(self) -> list[str]:
        """Those that it needs besides glibc."""
        return [name for name in self.entries("NEEDED") if not GLIBC_LIBRARY.fullmatch(name)]

    def faults(self) -> list[str]:
        """Why it would not run on an old system that has nothing but glibc."""
        faults = []
        for version in sorted(set(re.findall(r"Name: GLIBC_(\S+) +Flags", self.listing))):
            if not version[0].isdigit() or numbers(version) > NEWEST_GLIBC:
                faults.append(f"needs glibc {version}")
        kernels = re.findall(r"OS: Linux, ABI: (\S+)", self.listing)
        faults += [f"needs Linux {version}" for version in kernels if numbers(version) > NEWEST_KERNEL]
        if self.entries("RUNPATH"):
            faults.append("has a RUNPATH, which the user's LD_LIBRARY_PATH would overrule")
        searched = [folder for rpath in self.entries("RPATH") for folder in rpath.split(":")]
        faults += [f"looks for libraries in {folder}" for folder in searched if not folder.startswith("$ORIGIN")]
        folders = [Path(folder.replace("$ORIGIN", str(self.path.parent))) for folder in searched]
        faults += [f"lacks {name}" for name in self.libraries() if not any((f / name).exists() for f in folders)]
        return faults

    def set_rpath(self, rpath: str) -> None:
        """Writes over the old one, which must be at least as long."""
        (old,) = self.entries("RPATH")
        if len(rpath) > len(old):
            raise SystemExit(f"{self.path} has no room for the run path {rpath}.")
        before = old.encode() + b"\0"
        self.path.write_bytes(self.path.read_bytes().replace(before, rpath.encode().ljust(len(before), b"\0")))


def numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split("."))


def is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def point_at_system(path: Path, toolchain: Path) -> None:
    """conda writes its prefix into libraries, as the place of their data and settings. That becomes /usr, or /."""
    prefix = bytes(toolchain)

    def shortened(text: re.Match[bytes]) -> bytes:
        moved = re.sub(re.escape(prefix) + rb"(?=/etc|/var)", b"", text[0]).replace(prefix, b"/usr")
        return moved.ljust(len(text[0]), b"\0")

    path.write_bytes(re.sub(re.escape(prefix) + rb"[^\0]*", shortened, path.read_bytes()))
