"""Puts the packages of a new pack in place of the zeros in a stored one. Usage: fill_pack.py STORED.xz NEW OUT"""

import lzma
import sys
import tarfile
from pathlib import Path

stored, new, out = sys.argv[1:]
contents = bytearray(lzma.decompress(Path(stored).read_bytes()))
with tarfile.open(stored) as hollow, tarfile.open(new) as full:
    for member in hollow:
        if "/" in member.name:
            contents[member.offset_data : member.offset_data + member.size] = full.extractfile(member.name).read()
Path(out).write_bytes(contents)
