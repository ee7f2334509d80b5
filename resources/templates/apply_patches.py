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

PATCHES = []  # type: list[dict[str, str]]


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


def encode_like(text, model):
    # type: (str, bytes) -> bytes
    if b"\r\n" in model:
        text = text.replace("\n", "\r\n")
    for encoding in "utf-8", "gb18030":
        try:
            model.decode(encoding)
        except UnicodeDecodeError:
            continue
        return text.encode(encoding)
    return text.encode("latin-1", "replace")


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
    find, replace = encode_like(patch["find"], contents), encode_like(patch["replace"], contents)
    # Either text may contain the other, so "already applied" goes by the longer one.
    if replace in contents and (find not in contents or find in replace):
        return "applied already"
    if contents.count(find) != 1:
        message = "The patch %s does not fit: its text must occur once, and occurs %d times."
        sys.exit(message % (patch["id"], contents.count(find)))
    replace_file(path, contents.replace(find, replace))
    return "applied"


if __name__ == "__main__":
    for each in PATCHES:
        print("Patch %s: %s" % (each["id"], apply_patch(each)))
