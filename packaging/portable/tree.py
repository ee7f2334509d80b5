"""Lays out the built program with all that it needs, so that it runs from any folder. `cmake --install` calls it.

Usage: tree.py TOOLCHAIN BUILD_FOLDER TARGET
"""

import shutil
import subprocess
import sys
from pathlib import Path

from elf import Binary, is_elf, point_at_system
from licences import write_licences

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parents[1] / "resources"
# No other program looks here, so that installing into /usr/local replaces nobody's libstdc++.
PRIVATE = "libexec/repro-wizard"
PLUGINS = [
    "platforms/libqxcb.so",
    "platforms/libqwayland.so",
    "platforms/libqoffscreen.so",
    "wayland-shell-integration/libxdg-shell.so",
    "wayland-decoration-client/libbradient.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "tls/libqopensslbackend.so",
    "imageformats/libqsvg.so",
    "iconengines/libqsvgicon.so",
]


class Tree:
    def __init__(self, toolchain: Path, top: Path) -> None:
        self.toolchain, self.top = toolchain, top
        self.carried: list[Path] = []

    def add_file(self, source: Path, name: str) -> Path:
        target = self.top / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        return target

    def add_binary(self, source: Path, name: str, rpath: str | None = None) -> None:
        """Adds the libraries that it needs too. Those keep their places below lib, where Qt looks for its plugins."""
        binary = Binary.read(self.add_file(source, name), self.toolchain)
        subprocess.run([self.toolchain / "bin/x86_64-conda-linux-gnu-strip", binary.path], check=True)
        if rpath:
            binary.set_rpath(rpath)
        for spelling in {self.toolchain, self.toolchain.resolve()}:
            point_at_system(binary.path, spelling)
        for library in binary.libraries():
            self.add_from_toolchain(f"lib/{library}")

    def add_from_toolchain(self, name: str) -> None:
        if self.toolchain / name not in self.carried:
            self.carried.append(self.toolchain / name)
            self.add_binary(self.toolchain / name, f"{PRIVATE}/{name}")

    def add_programs(self, build: Path) -> None:
        self.add_binary(build / "bin/repro-wizard", "bin/repro-wizard", f"$ORIGIN/../{PRIVATE}/lib")
        for tool in ("supervisor", "confine", "driver_probe", "micromamba", "uv"):
            self.add_binary(build / PRIVATE / tool, f"{PRIVATE}/{tool}", "$ORIGIN/lib")
        self.carried += [self.toolchain / "bin/micromamba", self.toolchain / "bin/uv"]
        for plugin in PLUGINS:
            self.add_from_toolchain(f"lib/qt6/plugins/{plugin}")

    def add_data(self) -> None:
        self.add_file(HERE / "fonts.conf", f"{PRIVATE}/fonts.conf")
        # Only for a system that has no certificates of its own.
        self.carried.append(self.toolchain / "ssl/cacert.pem")
        self.add_file(self.carried[-1], f"{PRIVATE}/cacert.pem")
        self.add_file(RESOURCES / "icons/app.svg", "share/icons/hicolor/scalable/apps/repro-wizard.svg")
        entry = self.add_file(RESOURCES / "templates/repro-wizard.desktop", "share/applications/repro-wizard.desktop")
        entry.write_bytes(entry.read_bytes() + b"Exec=repro-wizard\nIcon=repro-wizard\n")
        self.add_file(HERE / "README.txt", "share/doc/repro-wizard/README.txt")
        write_licences(self.toolchain, self.carried, self.top / "share/doc/repro-wizard")

    def set_permissions(self) -> None:
        for path in self.top.rglob("*"):
            path.chmod(0o755 if path.is_dir() or (is_elf(path) and ".so" not in path.name) else 0o644)


def faults_in(top: Path, toolchain: Path) -> list[str]:
    binaries = [Binary.read(path, toolchain) for path in sorted(top.rglob("*")) if path.is_file() and is_elf(path)]
    return [f"{binary.path.relative_to(top)} {fault}" for binary in binaries for fault in binary.faults()]


def main() -> None:
    toolchain, build, top = (Path(argument).absolute() for argument in sys.argv[1:])
    tree = Tree(toolchain, top)
    tree.add_programs(build)
    tree.add_data()
    tree.set_permissions()
    if faults := faults_in(top, toolchain):
        raise SystemExit("This would not run on an old system:\n  " + "\n  ".join(faults))


if __name__ == "__main__":
    main()
