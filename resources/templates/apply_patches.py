# -*- coding: utf-8 -*-
"""Written by Repro Wizard. Run it with the environment's own Python; a second run changes nothing."""

from __future__ import print_function, unicode_literals

import glob
import os
import re
import shutil
import sys
import sysconfig

from pip._vendor.packaging.specifiers import SpecifierSet

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

PATCHES = []  # type: list[dict[str, str]]
# Files for site-packages, which adapt the code where a REPRO_WIZARD_ADAPT_ variable asks for it.
LAYER = {}  # type: dict[str, str]
PROJECT_EDITS = []  # type: list[dict[str, Any]]


def native(path):
    # type: (str) -> str
    """Python 2 cannot join text with a folder whose name is not ASCII."""
    return path if sys.version_info[0] > 2 else path.encode("utf-8")  # type: ignore[return-value]


def installed_version(package, site):
    # type: (str, str) -> str
    for entry in os.listdir(site):
        found = re.match(r"([^-]+)-([^-]+).*\.(dist|egg)-info$", entry)
        if found and re.sub(r"[_.]+", "-", found.group(1)).lower() == package:
            return found.group(2)
    return ""


def replace_file(path, contents):
    # type: (str, bytes) -> None
    """Writes a new file, since the old one may be a hard link into a package cache."""
    new = path + native(".patched")
    with open(new, "wb") as file:
        file.write(contents)
    shutil.copymode(path, new)
    os.rename(new, path)
    # Python tells a stale .pyc by whole seconds, which a patch right after an install can beat.
    folder, name = os.path.split(path)
    os.chdir(folder)
    for pattern in "%s.pyc", "__pycache__/%s.*.pyc":
        for compiled in glob.glob(native(pattern) % os.path.splitext(name)[0]):
            os.remove(compiled)


def apply_patch(patch):
    # type: (dict[str, str]) -> str
    site = sysconfig.get_paths()["purelib"]
    version = installed_version(patch["package"], site)
    if not version or not SpecifierSet(patch["versions"]).contains(version, prereleases=True):
        return "skipped, as it is not for what is installed"
    root = sys.prefix if patch["file"].startswith("bin/") else site
    path = os.path.realpath(os.path.join(root, native(patch["file"])))
    if not path.startswith(os.path.realpath(sys.prefix) + os.sep) or not os.path.isfile(path):
        sys.exit("The patch %s does not fit: its file is not in this environment." % patch["id"])
    with open(path, "rb") as file:
        contents = file.read()
    line_end = "\r\n" if b"\r\n" in contents else "\n"
    find, replace = (patch[key].replace("\n", line_end).encode("utf-8") for key in ("find", "replace"))
    if re.search(b"[\x80-\xff]", find + replace) and contents.decode("utf-8", "ignore").encode("utf-8") != contents:
        sys.exit("The patch %s does not fit: its text is not ASCII, and its file is not UTF-8." % patch["id"])
    # Either text may contain the other, so "already applied" goes by the longer one.
    if replace in contents and (find not in contents or find in replace):
        return "applied already"
    if contents.count(find) != 1:
        message = "The patch %s does not fit: its text must occur once, and occurs %d times."
        sys.exit(message % (patch["id"], contents.count(find)))
    replace_file(path, contents.replace(find, replace))
    return "applied"


def add_layer():
    # type: () -> None
    for name in sorted(LAYER, reverse=True):
        path = os.path.join(sysconfig.get_paths()["purelib"], native(name))
        if not os.path.isdir(os.path.dirname(path)):
            os.mkdir(os.path.dirname(path))
        with open(path, "wb") as file:
            file.write(LAYER[name].encode("utf-8"))


def edit_project(project, edit):
    # type: (str, dict[str, Any]) -> str
    """Each letter of an edit's lines stands for one byte."""
    path = os.path.realpath(os.path.join(project, native(edit["file"])))
    if not path.startswith(project + os.sep) or not os.path.isfile(path):
        sys.exit("There is no %s here. Run this in the project's top folder." % edit["file"])
    with open(path, "rb") as file:
        lines = file.read().decode("latin-1").split("\n")
    start, plain = edit["line"] - 1, [line.rstrip("\r") for line in lines]
    fits = start < len(lines) and plain[start : start + len(edit["before"])] == edit["before"]
    if plain[start : start + len(edit["after"])] == edit["after"] if edit["after"] else not fits:
        return "applied already"
    if not fits:
        sys.exit("The patch does not fit line %d of %s." % (edit["line"], edit["file"]))
    lines[start : start + len(edit["before"])] = [line + lines[start][len(plain[start]) :] for line in edit["after"]]
    replace_file(path, "\n".join(lines).encode("latin-1"))
    return "applied"


if __name__ == "__main__":
    top = os.path.realpath(os.getcwd())
    add_layer()
    for each in PATCHES:
        print("Patch %s: %s" % (each["id"], apply_patch(each)))
    for change in [] if "--no-project" in sys.argv else PROJECT_EDITS:
        print("Patch of line %d in %r: %s" % (change["line"], change["file"], edit_project(top, change)))
