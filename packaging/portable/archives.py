"""Packs the installed program as the bundle or as a .deb, and prints the file's path."""

import argparse
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

LARGEST_BUNDLE = 80_000_000
CONTROL = """\
Package: repro-wizard
Version: {version}
Architecture: amd64
Maintainer: Repro Wizard
Installed-Size: {kibibytes}
Depends: libc6 (>= 2.17)
Recommends: ca-certificates, libx11-data, xkb-data
Section: science
Priority: optional
Description: rebuilds the environment that a paper's old code needs
 Repro Wizard reads the code, judges whether its framework can run on this GPU,
 installs Python, CUDA and the packages without root, and checks the result.
"""


def install(build: Path, prefix: Path) -> str:
    """Returns the program's version."""
    command: list[str | Path] = [Path(sys.executable).with_name("cmake"), "--install", build, "--prefix", prefix]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env={**os.environ, "DESTDIR": ""})
    return subprocess.check_output([prefix / "bin/repro-wizard", "--version"], text=True).split()[1]


def owned_by_root(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    return entry.replace(uid=0, gid=0, uname="root", gname="root", mtime=int(entry.mtime), deep=False)


def make_bundle(build: Path, scratch: Path, level: int) -> Path:
    top = scratch / "top"
    name = f"repro-wizard-{install(build, top)}-linux-x86_64"
    shutil.move(top / "share/doc/repro-wizard/README.txt", top)
    archive = scratch / f"{name}.tar.xz"
    with tarfile.open(archive, "w:xz", preset=level) as tar:  # type: ignore[call-overload]
        tar.add(top, name, filter=owned_by_root)
    if archive.stat().st_size > LARGEST_BUNDLE:
        raise SystemExit(f"The bundle has {archive.stat().st_size:,} bytes, and may have {LARGEST_BUNDLE:,}.")
    return archive


def make_deb(build: Path, scratch: Path, level: int) -> Path:
    if not shutil.which("dpkg-deb"):
        raise SystemExit("Making a .deb takes dpkg-deb, which Debian and Ubuntu have.")
    top = scratch / "top"
    version = install(build, top / "usr")
    documents = top / "usr/share/doc/repro-wizard"
    (documents / "README.txt").unlink()
    # Small systems are set up to drop every other file in this folder.
    (documents / "copyright").write_bytes(b"\n".join((documents / name).read_bytes() for name in ("LICENSE", "NOTICE")))
    size = sum(path.stat().st_size for path in top.rglob("*"))
    (top / "DEBIAN").mkdir()
    (top / "DEBIAN/control").write_text(CONTROL.format(version=version, kibibytes=size // 1024))
    archive = scratch / f"repro-wizard_{version}_amd64.deb"
    # Ubuntu's default is zstd, which Debian before 12 cannot read.
    compression = ["-Zxz", f"-z{level}"] if level else ["-Znone"]
    command = ["dpkg-deb", "--root-owner-group", *compression, "--build", str(top), str(archive)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return archive


def main() -> None:
    makers = {"bundle": make_bundle, "deb": make_deb}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=makers)
    parser.add_argument("build", type=Path)
    parser.add_argument("--level", type=int, choices=range(10), default=6, help="of compression")
    parser.add_argument("--output", type=Path, help="the folder to write to, if not the build folder")
    arguments = parser.parse_args()
    output = (arguments.output or arguments.build).resolve()
    os.umask(0o022)
    output.mkdir(parents=True, exist_ok=True)
    # Not in the checkout: a Windows drive keeps no permissions.
    with tempfile.TemporaryDirectory() as scratch:
        archive = makers[arguments.kind](arguments.build, Path(scratch), arguments.level)
        unfinished = Path(shutil.move(archive, output / f"{archive.name}.part"))
        print(unfinished.replace(output / archive.name))


if __name__ == "__main__":
    main()
