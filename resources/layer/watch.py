"""Runs in every Python of a trial: reports steps, crashes and the files that were looked for in vain."""

import atexit
import os
import sys

from . import adapt, steps
from .events import report_rest, send, send_once
from .hooks import after_import, caller_is_project, wrap

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def note_absent(kind, path):
    # type: (str, Any) -> None
    if caller_is_project():
        # Python 2's str() refuses text that is not ASCII.
        is_unicode = sys.version_info[0] == 2 and isinstance(path, type(b"".decode()))
        send_once(kind, os.path.abspath(path.encode("utf-8") if is_unicode else str(path)))


def searching(original, *args, **kwargs):
    # type: (Any, *Any, **Any) -> Any
    found = original(*args, **kwargs)
    if args and (found is None or (isinstance(found, list) and not found)):
        note_absent("empty", args[0])
    return found


def walking(original, *args, **kwargs):
    # type: (Any, *Any, **Any) -> Any
    if args and not (os.path.isdir(args[0]) and os.listdir(args[0])):
        note_absent("empty", args[0])
    return original(*args, **kwargs)


def globbing(original, folder, pattern, *args, **kwargs):
    # type: (Any, Any, str, *Any, **Any) -> Any
    if next(original(folder, pattern, *args, **kwargs), None) is None:
        note_absent("empty", folder / pattern)
    return original(folder, pattern, *args, **kwargs)


def testing(original, path):
    # type: (Any, Any) -> Any
    exists = original(path)
    if not exists:
        note_absent("absent", path)
    return exists


def report_crash(original, kind, error, trace):
    # type: (Any, Any, Any, Any) -> None
    # The trial's own interrupt would look like an error in the log.
    if not issubclass(kind, KeyboardInterrupt):
        report_rest()
        send("crash", text=os.getcwd())
        original(kind, error, trace)


def exiting(original, status=None):
    # type: (Any, Any) -> None
    if status not in (None, 0) and caller_is_project():
        report_rest()
        send("crash", text=os.getcwd())
    original(status)


def report_exit():
    # type: () -> None
    report_rest()
    send("exit")


def on_pathlib(pathlib):
    # type: (Any) -> None
    wrap(pathlib.Path, "glob", globbing)
    wrap(pathlib.Path, "rglob", globbing)
    for name in ("exists", "is_file", "is_dir"):
        wrap(pathlib.Path, name, lambda original, path, **kwargs: testing(lambda each: original(each, **kwargs), path))


def redirect_editable_installs(view):
    # type: (str) -> None
    """They name the real project, whose code must be imported from its copy. probe_project.py does the same."""

    def in_view(path):
        # type: (str) -> str
        copy = view + os.path.realpath(path)
        return copy if os.path.exists(copy) and os.path.realpath(copy).startswith(view) else path

    sys.path[:] = [in_view(folder) for folder in sys.path]
    for name, finder in list(sys.modules.items()):
        if name.startswith("__editable__"):
            for package, folder in getattr(finder, "MAPPING", {}).items():
                finder.MAPPING[package] = in_view(folder)
            for folders in getattr(finder, "NAMESPACES", {}).values():
                folders[:] = [in_view(folder) for folder in folders]


def install():
    # type: () -> None
    # A Python that another one starts may be killed by it as a matter of course.
    if "REPRO_WIZARD_TRIAL_INSIDE" not in os.environ:
        os.environ["REPRO_WIZARD_TRIAL_INSIDE"] = "1"
        send("start")
    atexit.register(report_exit)
    wrap(sys, "excepthook", report_crash)
    wrap(sys, "exit", exiting)
    steps.install()
    # Without a display nothing can wait on a window, and the trial must meet what a real run would.
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        adapt.open_no_windows()
    if "REPRO_WIZARD_VIEW" in os.environ:
        redirect_editable_installs(os.environ["REPRO_WIZARD_VIEW"])
    wrap(os, "listdir", searching)
    wrap(os, "walk", walking)
    for name in ("exists", "isfile", "isdir"):
        wrap(os.path, name, testing)
    after_import("glob", lambda glob: wrap(glob, "glob", searching))
    after_import("cv2", lambda cv2: wrap(cv2, "imread", searching))
    after_import("pathlib", on_pathlib)
