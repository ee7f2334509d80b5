"""Imports each module or project file of a request in a process of its own, and reports those that fail."""

import importlib
import json
import os
import signal
import sys
import traceback

from probe_report import report

SECONDS_EACH = 180
TRACEBACK_PATH = os.path.abspath("probe-traceback.txt")


def import_file(relative, search_path):
    # type: (str, list[str]) -> None
    """A file is used either as part of a package or as a script beside its siblings."""
    path = os.path.join(search_path[0], relative[: -len(".py")])
    homes = [folder.rstrip("/") for folder in search_path if path.startswith(folder.rstrip("/") + "/")]
    outside_packages = [home for home in homes if not os.path.exists(os.path.join(home, "__init__.py"))]
    home = max(outside_packages or homes[:1], key=len)
    sys.path[:0] = [home, search_path[0]]
    sys.path.extend(search_path)
    importlib.import_module(path[len(home) + 1 :].replace("/", "."))


def attempt(module, search_path):
    # type: (str, list[str]) -> str
    """The traceback, or "" if it imports. Apart, one module's flags, exit or crash cannot affect the next."""
    sys.stdout.flush()
    open(TRACEBACK_PATH, "w").close()
    child = os.fork()
    if child == 0:
        try:
            signal.alarm(SECONDS_EACH)
            if search_path:
                import_file(module, search_path)
            else:
                importlib.import_module(module)
        except BaseException:
            with open(TRACEBACK_PATH, "w") as output:
                traceback.print_exc(file=output)
        finally:
            sys.stdout.flush()
            os._exit(0)
    status = os.waitpid(child, 0)[1]
    if os.WIFSIGNALED(status):
        return "Timed out" if os.WTERMSIG(status) == signal.SIGALRM else "Ended by signal %d" % os.WTERMSIG(status)
    if os.WEXITSTATUS(status):
        return "Ended with status %d" % os.WEXITSTATUS(status)
    with open(TRACEBACK_PATH, "rb") as written:
        return written.read().decode("utf-8", "replace")


def native(text):
    # type: (str) -> str
    return text if isinstance(text, str) else text.encode("utf-8")  # Python 2 imports by bytes.


def in_view(path):
    # type: (str) -> str
    view = os.environ["REPRO_WIZARD_VIEW"]
    copy = view + os.path.realpath(path)
    return copy if os.path.exists(copy) and os.path.realpath(copy).startswith(view) else path


def redirect_editable_installs():
    # type: () -> None
    """They name the real project, whose code must be imported from its copy."""
    sys.path[:] = [in_view(folder) for folder in sys.path]
    for name, finder in list(sys.modules.items()):
        if name.startswith("__editable__"):
            for package, folder in getattr(finder, "MAPPING", {}).items():
                finder.MAPPING[package] = in_view(folder)
            for folders in getattr(finder, "NAMESPACES", {}).values():
                folders[:] = [in_view(folder) for folder in folders]


def main():
    # type: () -> None
    with open(sys.argv[1], "rb") as source:
        request = json.loads(source.read().decode("utf-8"))
    del sys.argv[1:]
    sys.dont_write_bytecode = True
    os.environ.setdefault("MPLBACKEND", "Agg")
    if "REPRO_WIZARD_VIEW" in os.environ:
        redirect_editable_installs()
    if request["framework"]:
        importlib.import_module(request["framework"])  # Once, since it is slow.
    failures = []
    for module in request["modules"]:
        problem = attempt(native(module), [native(folder) for folder in request["path"]])
        print("import " + json.dumps(module) + (": failed" if problem else ""))
        if problem:
            print(problem.encode("ascii", "replace").decode("ascii"))
            failures.append({"module": module, "traceback": problem})
    report({"failures": failures})


if __name__ == "__main__":
    main()
