"""Lets code that was written for one machine run on another. Each variable switches one adaptation on."""

import errno
import io
import multiprocessing
import os
import sys

from . import (  # noqa: F401
    devices,
    port_keras,
    port_libraries,
    port_python,
    port_tensorflow,
    port_torch_names,
    port_torch_tensors,
    port_torch_training,
)
from .hooks import after_import, wrap
from .restoring import RULES

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def make_parent(path):
    # type: (Any) -> None
    """Only for a relative path or one below the working folder: any other belongs to the authors' machine."""
    path = path.__fspath__() if hasattr(path, "__fspath__") else path
    if not isinstance(path, (str, type(b"".decode()))):
        return
    parent = os.path.dirname(os.path.abspath(path))
    if not os.path.isdir(parent) and (not os.path.isabs(path) or parent.startswith(os.getcwd() + os.sep)):
        try:
            os.makedirs(parent)
        except OSError as error:
            if error.errno != errno.EEXIST:
                raise


def making_parent(position, keyword, mode_position=None):
    # type: (int, str, int | None) -> Any
    """For a function that writes to the path in that argument, or with a `mode_position` may write there."""

    def around(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        mode = "w"
        if mode_position is not None:
            mode = str(args[mode_position] if len(args) > mode_position else kwargs.get("mode", "r"))
        if set(mode) & set("wax"):
            make_parent(args[position] if len(args) > position else kwargs.get(keyword))
        return original(*args, **kwargs)

    return around


def make_output_folders(_value):
    # type: (str) -> None
    wrap(io, "open", making_parent(0, "file", 1))
    wrap(sys.modules[len.__module__], "open", making_parent(0, "file", 1))
    wrap(os, "mkdir", making_parent(0, "path"))
    after_import("torch", lambda torch: wrap(torch, "save", making_parent(1, "f")))
    after_import("h5py", lambda h5py: wrap(h5py.File, "__init__", making_parent(1, "name", 2)))
    after_import("pandas", lambda pandas: wrap(pandas.DataFrame, "to_csv", making_parent(1, "path_or_buf")))
    after_import("*.python.training.saver", lambda saver: wrap(saver.Saver, "save", making_parent(2, "save_path")))


def find_own_modules(value):
    # type: (str) -> None
    """Each entry is a module's path from the project's top, which is looked for above the working folder."""
    for module in value.split(":"):
        top = os.getcwd()
        while top != os.sep and not any(os.path.exists(os.path.join(top, module + end)) for end in ("", ".py")):
            top = os.path.dirname(top)
        if top != os.sep:
            sys.path.append(os.path.dirname(os.path.join(top, module)))


def work_without_display(_value):
    # type: (str) -> None
    if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        open_no_windows()


def open_no_windows():
    # type: () -> None
    def on_opencv(cv2):
        # type: (Any) -> None
        for name in ("imshow", "namedWindow", "waitKey", "destroyAllWindows"):
            wrap(cv2, name, lambda *_args, **_kwargs: -1)

    os.environ["MPLBACKEND"] = "Agg"
    after_import("matplotlib", lambda matplotlib: wrap(matplotlib, "use", lambda use, *_args, **_kwargs: use("Agg")))
    after_import("cv2", on_opencv)


def fit_workers(_value):
    # type: (str) -> None
    def limit(original, loader, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        # Workers hand their batches over in shared memory, of which a container may have only 64 MB.
        shared = os.statvfs("/dev/shm")
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else multiprocessing.cpu_count()
        most = min(cores // 2, shared.f_bavail * shared.f_frsize >> 30)
        if kwargs.get("num_workers", 0) > most:
            kwargs["num_workers"] = most
            for name in () if most else ("prefetch_factor", "persistent_workers", "timeout"):
                kwargs.pop(name, None)
        return original(loader, *args, **kwargs)

    after_import("torch.utils.data.dataloader", lambda module: wrap(module.DataLoader, "__init__", limit))


def install():
    # type: () -> None
    adaptations = (
        ("CUDA_ON_CPU", devices.run_cuda_on_cpu),
        ("CUDA_TEST", devices.pass_cuda_test),
        ("GPU_NUMBER", devices.fit_gpu_numbers),
        ("OUTPUT_FOLDERS", make_output_folders),
        ("OWN_MODULES", find_own_modules),
        ("NO_DISPLAY", work_without_display),
        ("WORKERS", fit_workers),
    )
    for name, switch_on in adaptations:
        value = os.environ.get("REPRO_WIZARD_ADAPT_" + name, "0")
        if value != "0":
            switch_on(value)
    for name, module, restore in RULES:
        if os.environ.get("REPRO_WIZARD_ADAPT_" + name.upper().replace("-", "_"), "0") != "0":
            after_import(module, restore)
