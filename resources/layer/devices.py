"""Sends what the code meant for one device to a device that this machine has."""

import os
import re
import subprocess
import sys

from .hooks import after_import, caller_is_project, wrap, wrap_operator

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

FACTORIES = """tensor as_tensor asarray zeros ones empty full eye arange range linspace logspace rand randn randint
randperm normal zeros_like ones_like empty_like full_like rand_like randn_like randint_like sparse_coo_tensor
tril_indices triu_indices hann_window hamming_window"""
METHODS = "new new_tensor new_zeros new_ones new_empty new_full"


def keep_visible(choose):
    # type: (Callable[[str], str]) -> None
    """Puts `choose(value)` in place of what a script or the code sets CUDA_VISIBLE_DEVICES to."""
    name = "CUDA_VISIBLE_DEVICES"
    wrap(
        os.environ.__class__,
        "__setitem__",
        lambda put, self, key, to: put(self, key, choose(to) if key == name else to),
    )
    if name in os.environ:
        os.environ[name] = os.environ[name]


def redirect_torch(torch, choose):
    # type: (Any, Callable[[int], str]) -> None
    """`choose` names the device to use in place of the GPU of that number."""

    def instead(device):
        # type: (Any) -> Any
        if isinstance(device, int) and not isinstance(device, bool):
            return choose(device)
        is_name = isinstance(device, (str, type(b"".decode()), getattr(torch, "device", str)))
        found = re.match(r"cuda(?::(\d+))?$", str(device)) if is_name else None
        # Without a number it is the current GPU, which exists.
        return choose(int(found.group(1) or 0)) if found and (found.group(1) or choose(0) == "cpu") else device

    def by_keyword(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        if "device" in kwargs:
            kwargs["device"] = instead(kwargs["device"])
        return original(*args, **kwargs)

    def by_position(original, self, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        return by_keyword(original, self, *(tuple(map(instead, args[:1])) + args[1:]), **kwargs)

    def load(original, source, map_location=None, *args, **kwargs):
        # type: (Any, Any, Any, *Any, **Any) -> Any
        if choose(0) == "cpu":
            return original(source, lambda storage, _place: storage, *args, **kwargs)
        places = dict(("cuda:%d" % number, choose(number)) for number in range(16))
        return original(source, instead(map_location) or places, *args, **kwargs)

    for name in FACTORIES.split() if hasattr(torch, "device") else ():
        wrap_operator(torch, name, by_keyword)
    for name in METHODS.split() if hasattr(torch, "device") else ():
        wrap(torch.Tensor, name, by_keyword)
    wrap(torch.Tensor, "to", by_position)
    wrap(torch.nn.Module, "to", by_position)
    wrap(torch, "set_default_device", lambda original, device: original(instead(device)))
    wrap(torch, "load", load)


def soften_placement(session):
    # type: (Any) -> None
    """TensorFlow then moves an operation whose device is missing."""

    def start(original, self, target="", graph=None, config=None):
        # type: (Any, Any, str, Any, Any) -> Any
        config = config or session.config_pb2.ConfigProto()
        config.allow_soft_placement = True
        return original(self, target, graph, config)

    wrap(session.BaseSession, "__init__", start)


def say_cpu(_module):
    # type: (Any) -> None
    sys.stderr.write("[Repro Wizard] This environment is for the CPU, so what asks for CUDA runs there.\n")


def torch_on_cpu(torch):
    # type: (Any) -> None
    def answer(value):
        # type: (Any) -> Any
        return lambda *_args, **_kwargs: value

    def plain_types(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        return original(
            *[each.replace("torch.cuda.", "torch.") if isinstance(each, str) else each for each in args], **kwargs
        )

    def on_gloo(original, backend=None, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        kwargs.pop("device_id", None)
        return original("gloo", *args, **kwargs)

    def without_devices(original, self, module, _ids=None, _output=None, *args, **kwargs):
        # type: (Any, Any, Any, Any, Any, *Any, **Any) -> Any
        for name in ("device_ids", "output_device"):
            kwargs.pop(name, None)
        return original(self, module, None, None, *args, **kwargs)

    redirect_torch(torch, lambda _number: "cpu")
    # Before 0.4, tensors had a base class of their own, and Variable was another.
    for owner in (getattr(torch, "_TensorBase", torch.Tensor), torch.autograd.Variable, torch.nn.Module):
        for name in ("cuda", "pin_memory"):
            wrap(owner, name, lambda _original, self, *_args, **_kwargs: self)
        wrap(owner, "type", plain_types)
    wrap(torch, "set_default_tensor_type", plain_types)
    for name in dir(torch.cuda):
        if name.endswith("Tensor") and hasattr(torch, name):
            setattr(torch.cuda, name, getattr(torch, name))
        elif re.match(r"(max_)?memory_(allocated|cached|reserved)$|current_device$", name):
            setattr(torch.cuda, name, answer(0))
        elif re.match(r"set_device$|synchronize$|empty_cache$|reset_\w+_memory_\w+$", name):
            setattr(torch.cuda, name, answer(None))
    # Extensions that were compiled for the CPU refuse a PyTorch that says it has CUDA.
    torch.version.cuda = None
    torch.cuda.get_device_name = answer("CPU")
    wrap(torch.cuda.device, "__enter__", answer(None))
    wrap(torch.cuda.device, "__exit__", answer(False))
    wrap(getattr(torch, "distributed", None), "init_process_group", on_gloo)
    wrap(getattr(torch.nn.parallel, "DistributedDataParallel", None), "__init__", without_devices)
    if hasattr(torch.nn, "SyncBatchNorm"):
        torch.nn.SyncBatchNorm.convert_sync_batchnorm = staticmethod(lambda module, *_args, **_kwargs: module)


def mxnet_on_cpu(mxnet):
    # type: (Any) -> None
    mxnet.gpu = mxnet.context.gpu = mxnet.cpu


def run_cuda_on_cpu(_value):
    # type: (str) -> None
    keep_visible(lambda _wanted: "-1")
    for name, action in (
        ("torch", torch_on_cpu),
        ("mxnet", mxnet_on_cpu),
        ("*.python.client.session", soften_placement),
    ):
        after_import(name, action)
        after_import(name, say_cpu)


def pass_cuda_test(_value):
    # type: (str) -> None
    """For code that refuses to start without CUDA. Libraries still get the true answer."""

    def on_torch(torch):
        # type: (Any) -> None
        wrap(torch.cuda, "is_available", lambda original: caller_is_project() or original())
        wrap(torch.cuda, "device_count", lambda original: 1 if caller_is_project() else original())

    after_import("torch", on_torch)


def existing_gpus(wanted):
    # type: (str) -> str
    if not re.match(r"\d+(, *\d+)*,?$", wanted):
        return wanted
    try:
        count = len(re.findall(b"(?m)^GPU [0-9]", subprocess.check_output(["nvidia-smi", "-L"])))
    except (OSError, subprocess.CalledProcessError):
        return wanted
    numbers = [str(int(number) % max(count, 1)) for number in re.findall(r"\d+", wanted)]
    return ",".join(sorted(set(numbers), key=numbers.index))


def fit_gpu_numbers(_value):
    # type: (str) -> None
    """A GPU number that is too high wraps around. The work never moves to the CPU."""

    def on_torch(torch):
        # type: (Any) -> None
        def fitted(device):
            # type: (Any) -> int
            number = device if isinstance(device, int) else str(device).partition(":")[2] or torch.cuda.current_device()
            return int(int(number) % max(torch.cuda.device_count(), 1))

        def to_gpu(original, self, device=None, *args, **kwargs):
            # type: (Any, Any, Any, *Any, **Any) -> Any
            return original(self, None if device is None else fitted(device), *args, **kwargs)

        def in_parallel(original, self, module, device_ids=None, _output=None, *args, **kwargs):
            # type: (Any, Any, Any, Any, Any, *Any, **Any) -> Any
            kwargs.pop("output_device", None)
            # The first must stay first, since the model is there.
            numbers = [fitted(each) for each in device_ids or ()]
            return original(self, module, sorted(set(numbers), key=numbers.index) or None, None, *args, **kwargs)

        redirect_torch(torch, lambda number: "cuda:%d" % fitted(number))
        wrap(torch.Tensor, "cuda", to_gpu)
        wrap(torch.cuda, "set_device", lambda original, device: original(fitted(device)))
        wrap(torch.nn.DataParallel, "__init__", in_parallel)

    keep_visible(existing_gpus)
    after_import("torch", on_torch)
