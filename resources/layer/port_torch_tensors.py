"""How PyTorch's tensors used to behave."""

import ctypes
import numbers
import os

from .hooks import caller_is_project, wrap, wrap_operator
from .restoring import rule

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def stop_being_sequence(kind):
    # type: (Any) -> None
    """A __getitem__ written in Python makes C code take the class for a sequence. PyTorch would then read an index
    tensor as a tuple, and refuse a list of scalar tensors. No Python statement undoes that, so the slot is cleared."""
    tp_as_sequence, sq_item = 13, 3  # Their places in CPython's structures, counted in pointers.
    slots = ctypes.cast(id(kind), ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))
    slots[tp_as_sequence][sq_item] = None
    for subclass in kind.__subclasses__():
        stop_being_sequence(subclass)


@rule("torch-scalar-index", "torch")
def index_scalars(torch):
    # type: (Any) -> None
    def index(original, tensor, key):
        # type: (Any, Any, Any) -> Any
        return tensor.item() if type(key) is int and key == 0 and tensor.dim() == 0 else original(tensor, key)

    wrap(torch.Tensor, "__getitem__", index)
    stop_being_sequence(torch.Tensor)


@rule("torch-volatile", "torch")
def spread_volatile(torch):
    # type: (Any) -> None
    class Volatile(torch.Tensor):  # type: ignore[misc]
        """Whatever is computed from it is volatile too, and has no gradient."""

        @classmethod
        def __torch_function__(cls, function, kinds, args=(), kwargs=None):
            # type: (Any, Any, Any, Any) -> Any
            with torch.no_grad():
                return super(Volatile, cls).__torch_function__(function, (cls,), args, kwargs or {})

        data = property(lambda self: torch.Tensor.as_subclass(self.detach(), torch.Tensor))
        volatile = property(lambda self: True, lambda self, stays: None if stays else self.settle())

        def settle(self):
            # type: () -> None
            self.__class__ = torch.Tensor

    def create(cls, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        is_volatile = kwargs.pop("volatile", False)
        variable = torch._C._LegacyVariableBase.__new__(cls, *args, **kwargs)
        return variable.detach().as_subclass(Volatile) if is_volatile else variable

    torch.autograd.Variable.__new__ = staticmethod(create)


@rule("torch-integer-division", "torch")
def divide_integers(torch):
    # type: (Any) -> None
    # Before 0.4, a sum or an element was a Python number, which Python divided.
    scalars_are_numbers = "REPRO_WIZARD_SCALARS_ARE_NUMBERS" in os.environ

    def is_whole(value):
        # type: (Any) -> bool
        if isinstance(value, torch.Tensor):
            return not (value.is_floating_point() or value.is_complex())
        return isinstance(value, numbers.Integral)

    def truncates(left, right, kwargs):
        # type: (Any, Any, dict[str, Any]) -> bool
        if kwargs or not isinstance(left, torch.Tensor) or not is_whole(left) or not is_whole(right):
            return False
        return not (scalars_are_numbers and left.dim() == 0) and caller_is_project()

    def quotient(left, right):
        # type: (Any, Any) -> Any
        # Without the remainder, it does not matter which way this release's "//" rounds.
        left = left.byte() if left.dtype == torch.bool else left
        return (left - torch.fmod(left, right)) // right

    def divide(original, left, other, **kwargs):
        # type: (Any, Any, Any, **Any) -> Any
        return quotient(left, other) if truncates(left, other, kwargs) else original(left, other, **kwargs)

    def divide_in_place(original, left, other, **kwargs):
        # type: (Any, Any, Any, **Any) -> Any
        return left.copy_(quotient(left, other)) if truncates(left, other, kwargs) else original(left, other, **kwargs)

    for name in ("__truediv__", "div"):
        wrap(torch.Tensor, name, divide)
    for name in ("__itruediv__", "div_"):
        wrap(torch.Tensor, name, divide_in_place)
    wrap_operator(torch, "div", divide)


@rule("torch-mask-arithmetic", "torch")
def count_with_masks(torch):
    # type: (Any) -> None
    def is_flags(value):
        # type: (Any) -> bool
        return isinstance(value, torch.Tensor) and value.dtype == torch.bool

    def as_bytes(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        if any(map(is_flags, args)) and caller_is_project():
            args = tuple(each.byte() if is_flags(each) else each for each in args)
        return original(*args, **kwargs)

    def in_place(plain):
        # type: (Any) -> Any
        """A tensor of flags cannot hold a count, so its name gets a new one."""
        return lambda original, left, right: as_bytes(plain if is_flags(left) else original, left, right)

    def invert(original, tensor):
        # type: (Any, Any) -> Any
        return 1 - tensor if tensor.dtype == torch.uint8 and caller_is_project() else original(tensor)

    wrap(torch.Tensor, "__iadd__", in_place(torch.Tensor.__add__))
    wrap(torch.Tensor, "__isub__", in_place(torch.Tensor.__sub__))
    for name in ("__add__", "__radd__", "__sub__", "__rsub__", "add", "sub", "argmax", "argmin", "topk"):
        wrap(torch.Tensor, name, as_bytes)
    wrap(torch.Tensor, "__invert__", invert)


@rule("torch-byte-masks", "torch")
def accept_byte_masks(torch):
    # type: (Any) -> None
    def flags(value):
        # type: (Any) -> Any
        return value.bool() if isinstance(value, torch.Tensor) and value.dtype == torch.uint8 else value

    def masking(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        if "mask" in kwargs:
            kwargs["mask"] = flags(kwargs["mask"])
        return original(*(args[:1] + tuple(map(flags, args[1:2])) + args[2:]), **kwargs)

    for name in ("masked_fill", "masked_fill_", "masked_select", "masked_scatter", "masked_scatter_"):
        wrap(torch.Tensor, name, masking)
    wrap_operator(torch, "masked_select", masking)


@rule("torch-view", "torch")
def view_any_layout(torch):
    # type: (Any) -> None
    def view(original, tensor, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        try:
            return original(tensor, *args, **kwargs)
        except RuntimeError as error:
            if "view size is not compatible" not in str(error):
                raise
        return original(tensor.contiguous(), *args, **kwargs)

    wrap(torch.Tensor, "view", view)


@rule("torch-full", "torch")
def fill_with_floats(torch):
    # type: (Any) -> None
    def full(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        if kwargs.get("dtype") is None and "out" not in kwargs and caller_is_project():
            kwargs["dtype"] = torch.get_default_dtype()
        return original(*args, **kwargs)

    wrap_operator(torch, "full", full)
