"""Changes a library as soon as it has been imported, so that none is imported for our sake."""

import functools
import importlib
import os
import sys

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

WAITING = []  # type: list[tuple[Callable[[str], Any], Callable[[Any], None]]]


def run_waiting(name, module):
    # type: (str, Any) -> None
    for matches, action in WAITING:
        if matches(name):
            action(module)


class Finder(object):
    """Finds nothing itself. It lets the other finders load a module, and then runs what waits for it."""

    def __init__(self):
        # type: () -> None
        self.busy = set()  # type: set[str]

    def wants(self, name):
        # type: (str) -> bool
        return name not in self.busy and any(matches(name) for matches, _ in WAITING)

    def find_spec(self, name, path=None, target=None):
        # type: (str, Any, Any) -> Any
        if not self.wants(name):
            return None
        self.busy.add(name)
        try:
            specs = (each.find_spec(name, path, target) for each in sys.meta_path if hasattr(each, "find_spec"))
            spec = next((each for each in specs if each is not None), None)  # type: Any
        finally:
            self.busy.discard(name)
        # Only a loader of files serves one module alone.
        if spec is not None and getattr(spec.loader, "name", None) == name:
            execute = spec.loader.exec_module

            def exec_module(module):
                # type: (Any) -> None
                execute(module)
                run_waiting(name, sys.modules.get(name, module))

            spec.loader.exec_module = exec_module
        return spec

    def find_module(self, name, path=None):
        # type: (str, Any) -> Any
        """For Python 2, which also asks for names that do not exist."""
        if sys.version_info[0] > 2 or not self.wants(name):
            return None
        try:
            importlib.import_module("imp").find_module(name.rpartition(".")[2], path)
        except ImportError:
            return None
        return self

    def load_module(self, name):
        # type: (str) -> Any
        self.busy.add(name)
        try:
            module = importlib.import_module(name)
        finally:
            self.busy.discard(name)
        run_waiting(name, module)
        return module


def after_import(name, action):
    # type: (str, Callable[[Any], None]) -> None
    """A "*" at the start of `name` stands for any package, since TensorFlow and Keras have moved theirs."""
    if not WAITING:
        sys.meta_path.insert(0, Finder())
    if name.startswith("*"):
        WAITING.append((lambda imported: ("." + imported).endswith(name[1:]), action))
    else:
        WAITING.append((lambda imported: imported == name, action))
        if name in sys.modules:
            action(sys.modules[name])


def import_instead(name, other, first):
    # type: (str, str, str) -> None
    """Answers an import of the package `name`, or of a part of it, with `other`. `first` is imported before."""

    class Substitute(object):
        def find_spec(self, wanted, path=None, target=None):
            # type: (str, Any, Any) -> Any
            is_ours = (wanted + ".").startswith(name + ".")
            return importlib.import_module("importlib.util").spec_from_loader(wanted, self) if is_ours else None

        def create_module(self, _spec):
            # type: (Any) -> None
            return None

        def exec_module(self, module):
            # type: (Any) -> None
            importlib.import_module(first)
            sys.modules[module.__name__] = importlib.import_module(other + module.__name__[len(name) :])

    sys.meta_path.insert(0, Substitute())


class BuiltIn(functools.partial):  # type: ignore[type-arg]
    """Like a built-in function, it does not become a method when a class keeps it, and is pickled by name."""

    def __reduce__(self):
        # type: () -> Any
        return self.func.__name__


def wrap(owner, name, around):
    # type: (Any, str, Callable[..., Any]) -> None
    """Puts `around(original, ...)` in place of a function or method, if this release has it."""
    original = getattr(owner, name, None)  # type: Any
    if owner is None or original is None or around in getattr(original, "repro_wizard_wrappers", ()):
        return

    def wrapper(*args, **kwargs):
        # type: (*Any, **Any) -> Any
        return around(original, *args, **kwargs)

    copied = [each for each in functools.WRAPPER_ASSIGNMENTS if hasattr(original, each)]
    functools.update_wrapper(wrapper, original, copied, ["__dict__"] if hasattr(original, "__code__") else [])
    wrapper.__dict__["repro_wizard_wrappers"] = getattr(original, "repro_wizard_wrappers", ()) + (around,)
    if isinstance(owner, type(sys)):
        # Pickle looks for a function under these names.
        wrapper.__module__, wrapper.__name__, wrapper.__qualname__ = owner.__name__, name, name
    is_builtin = isinstance(original, type(len)) and not isinstance(owner, type)
    stand_in = functools.update_wrapper(BuiltIn(wrapper), wrapper) if is_builtin else wrapper
    setattr(owner, name, stand_in)


def wrap_operator(torch, name, around):
    # type: (Any, str, Callable[..., Any]) -> None
    """TorchScript knows PyTorch's functions by identity, so it must learn their stand-ins."""
    wrap(torch, name, around)
    register = getattr(sys.modules.get("torch.jit._builtins", sys.modules.get("torch.jit")), "_register_builtin", None)
    if register and hasattr(torch, name):
        register(getattr(torch, name), "aten::" + name)


def caller_is_project():
    # type: () -> bool
    """Whether the call came from code that is neither Python's nor an installed package's."""
    frame = sys._getframe(1)  # type: Any
    while frame is not None and frame.f_globals.get("__name__", "").startswith("repro_wizard_layer"):
        frame = frame.f_back
    file = "<frozen>" if frame is None else frame.f_code.co_filename
    return "site-packages" not in file and not file.startswith(("<frozen", os.path.dirname(os.__file__)))
