"""What the port_ modules share. Each of their rules gives code the behaviour of the release that it was written for.

The rules' reasons, releases and examples are in resources/porting, under the same ids.
"""

import importlib
import sys
import types

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

RULES = []  # type: list[tuple[str, str, Callable[[Any], None]]]


def rule(name, *modules):
    # type: (str, *str) -> Callable[[Callable[[Any], None]], Callable[[Any], None]]
    """Runs the function on each of these modules once it is imported, if the rule is switched on."""

    def register(restore):
        # type: (Callable[[Any], None]) -> Callable[[Any], None]
        RULES.extend((name, module, restore) for module in modules)
        return restore

    return register


def supply(owner, **names):
    # type: (Any, **Any) -> None
    """Adds those of the names that this release lacks."""
    for name, value in names.items():
        # Asking a module for a removed name can print a warning.
        if name not in vars(owner) if isinstance(owner, types.ModuleType) else not hasattr(owner, name):
            setattr(owner, name, value)


def resolve(source):
    # type: (Any) -> Any
    """A text names a module, and after a colon something in it."""
    if not isinstance(source, str):
        return source
    module, _, path = source.partition(":")
    found = importlib.import_module(module)
    for name in path.split(".") if path else ():
        found = getattr(found, name)
    return found


class Facade(types.ModuleType):
    """A module that is gone. Its names are looked up in its successors, which are imported only then."""

    def __init__(self, name, sources):
        # type: (str, tuple[Any, ...]) -> None
        types.ModuleType.__init__(self, name)
        self.__path__ = []
        self._sources = sources

    def __getattr__(self, name):
        # type: (str) -> Any
        if name == "__all__":
            names = [each for source in self._sources for each in dir(resolve(source))] + list(vars(self))
            return [each for each in names if not each.startswith("_")]
        reason = ""
        for source in () if name.startswith("__") else self._sources:
            try:
                return getattr(resolve(source), name)
            except (ImportError, AttributeError) as error:
                reason = " (%s)" % error
        raise AttributeError("module '%s' has no attribute '%s'%s" % (self.__name__, name, reason))


def facade(name, *sources, **names):
    # type: (str, *Any, **Any) -> Any
    """Makes `name` importable, with the packages above it. If it is there already, it only gains `names`."""
    if name not in sys.modules:
        parent, _, child = name.rpartition(".")
        sys.modules[name] = Facade(name, sources)
        setattr(facade(parent), child, sys.modules[name])
    supply(sys.modules[name], **names)
    return sys.modules[name]


def renaming(**new_names):
    # type: (**str) -> Callable[..., Any]
    """For wrap(): passes each of these keywords under its new name."""

    def around(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        return original(*args, **dict((new_names.get(name, name), value) for name, value in kwargs.items()))

    return around


def defaulting(position, keyword, value):
    # type: (int, str, Any) -> Callable[..., Any]
    """For wrap(): gives an argument its old default."""

    def around(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        if len(args) <= position:
            kwargs.setdefault(keyword, value)
        return original(*args, **kwargs)

    return around
