"""What Python itself used to do."""

import collections
import io
import os
import sys

from .hooks import caller_is_project, wrap
from .restoring import resolve, rule, supply

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


@rule("python-2-imports", "builtins")
def import_siblings(builtins):
    # type: (Any) -> None
    plain_import = builtins.__import__

    def sibling_first(name, globals=None, locals=None, fromlist=(), level=0):
        # type: (str, Any, Any, Any, int) -> Any
        file = (globals or {}).get("__file__")
        if level == 0 and file and globals.get("__package__") and "absolute_import" not in globals:
            sibling = os.path.join(os.path.dirname(file), name.partition(".")[0])
            files = (sibling + ".py", os.path.join(sibling, "__init__.py"))
            if not file.startswith(sys.prefix) and file != files[0] and any(map(os.path.isfile, files)):
                level = 1
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = sibling_first


@rule("python-2-pickles", "pickle")
def read_old_pickles(pickle):
    # type: (Any) -> None
    def binary(file):
        # type: (Any) -> Any
        return file.buffer if isinstance(file, io.TextIOWrapper) else file

    def load(original, file, **options):
        # type: (Any, Any, **Any) -> Any
        # Latin-1 keeps every byte, which NumPy's arrays need.
        return original(binary(file), **dict({"encoding": "latin1"} if caller_is_project() else {}, **options))

    wrap(pickle, "load", load)
    wrap(pickle, "loads", load)
    wrap(pickle, "dump", lambda original, obj, file, *args, **options: original(obj, binary(file), *args, **options))


@rule("python-2-pickles", "numpy")
def read_old_arrays(numpy):
    # type: (Any) -> None
    wrap(numpy, "load", lambda original, *args, **options: original(*args, **dict({"encoding": "latin1"}, **options)))


@rule("python-old-names", "collections")
def restore_abstract_classes(module):
    # type: (Any) -> None
    abstract = resolve("collections.abc")
    supply(module, **dict((name, getattr(abstract, name)) for name in abstract.__all__ if name != "ByteString"))


@rule("python-old-names", "inspect")
def restore_argument_lists(inspect):
    # type: (Any) -> None
    ArgSpec = collections.namedtuple("ArgSpec", "args varargs keywords defaults")
    supply(inspect, ArgSpec=ArgSpec, getargspec=lambda function: ArgSpec(*inspect.getfullargspec(function)[:4]))


@rule("python-old-names", "fractions")
def restore_gcd(fractions):
    # type: (Any) -> None
    def gcd(a, b):
        # type: (Any, Any) -> Any
        """Unlike math.gcd, it keeps the sign of b."""
        return gcd(b, a % b) if b else a

    supply(fractions, gcd=gcd)


@rule("python-old-names", "threading")
def restore_is_alive(threading):
    # type: (Any) -> None
    supply(threading.Thread, isAlive=threading.Thread.is_alive)
