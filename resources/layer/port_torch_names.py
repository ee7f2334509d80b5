"""Functions and modules that PyTorch and torchvision have dropped."""

import collections
import importlib
import itertools
import math
import os
import types

from .hooks import wrap
from .restoring import facade, renaming, resolve, rule, supply

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def with_metaclass(meta, *bases):
    # type: (Any, *Any) -> Any
    return meta("Base", bases, {})


@rule("torch-internals", "torch")
def restore_internals(torch):
    # type: (Any) -> None
    def zero_gradients(tensors):
        # type: (Any) -> None
        for tensor in [tensors] if isinstance(tensors, torch.Tensor) else tensors:
            if tensor.grad is not None:
                tensor.grad.detach_().zero_()

    facade(
        "torch._six",
        container_abcs=importlib.import_module("collections.abc"),
        string_classes=(str, bytes),
        int_classes=int,
        inf=math.inf,
        nan=math.nan,
        PY2=False,
        PY3=True,
        PY37=True,
        FileNotFoundError=FileNotFoundError,
        queue=importlib.import_module("queue"),
        builtins=importlib.import_module("builtins"),
        imap=map,
        with_metaclass=with_metaclass,
    )
    supply(torch._utils, _accumulate=itertools.accumulate)
    supply(resolve("torch.autograd.gradcheck"), zero_gradients=zero_gradients)
    supply(torch.nn.modules.linear, _LinearWithBias=torch.nn.Linear)
    loading = resolve("torch.utils.data.dataloader")
    supply(getattr(loading, "_BaseDataLoaderIter", None) or loading._DataLoaderIter, next=lambda self: next(self))


@rule("torch-fft", "torch")
def restore_fft(torch):
    # type: (Any) -> None
    """A complex number was a last dimension of two."""
    fft = importlib.import_module("torch.fft")

    def options(signal_ndim, normalized):
        # type: (int, bool) -> dict[str, Any]
        return {"dim": tuple(range(-signal_ndim, 0)), "norm": "ortho" if normalized else "backward"}

    def of_pairs(transform):
        # type: (Any) -> Any
        return lambda input, signal_ndim, normalized=False: torch.view_as_real(
            transform(torch.view_as_complex(input.contiguous()), **options(signal_ndim, normalized))
        )

    def rfft(input, signal_ndim, normalized=False, onesided=True):
        # type: (Any, int, bool, bool) -> Any
        return torch.view_as_real((fft.rfftn if onesided else fft.fftn)(input, **options(signal_ndim, normalized)))

    def irfft(input, signal_ndim, normalized=False, onesided=True, signal_sizes=None):
        # type: (Any, int, bool, bool, Any) -> Any
        spectrum = torch.view_as_complex(input.contiguous())
        sizes = list(signal_sizes or spectrum.shape[-signal_ndim:])
        if onesided and not signal_sizes:
            sizes[-1] = 2 * (sizes[-1] - 1)
        return fft.irfftn(spectrum, sizes, **options(signal_ndim, normalized))

    fft.__class__ = type("CallableModule", (types.ModuleType,), {"__call__": staticmethod(of_pairs(fft.fftn))})
    for owner in (torch, torch.Tensor):
        supply(owner, fft=of_pairs(fft.fftn), ifft=of_pairs(fft.ifftn), rfft=rfft, irfft=irfft)


Solved = collections.namedtuple("Solved", "solution LU")
Fitted = collections.namedtuple("Fitted", "solution QR")
Eigen = collections.namedtuple("Eigen", "eigenvalues eigenvectors")


@rule("torch-lapack-names", "torch")
def restore_lapack_names(torch):
    # type: (Any) -> None
    def cholesky(a, upper=True):
        # type: (Any, bool) -> Any
        return torch.cholesky(a, upper)

    def solve(b, a):
        # type: (Any, Any) -> Any
        columns = b.unsqueeze(-1) if b.dim() == 1 else b
        factors, pivots = torch.lu(a)
        return Solved(a.inverse().matmul(columns) if a.requires_grad else columns.lu_solve(factors, pivots), factors)

    for owner in (torch, torch.Tensor):
        supply(
            owner,
            gesv=solve,
            potrf=cholesky,
            potrs=lambda b, u, upper=True: torch.cholesky_solve(b, u, upper),
            trtrs=lambda *args, **kwargs: torch.triangular_solve(*args, **kwargs),
            btrifact=lambda a, pivot=True: torch.lu(a, pivot),
        )


@rule("torch-linalg", "torch")
def restore_linear_algebra(torch):
    # type: (Any) -> None
    """These names are still there, but only to raise an error."""
    linalg = torch.linalg

    def solve(input, A):
        # type: (Any, Any) -> Any
        return Solved(linalg.solve(A, input), linalg.lu_factor(A.detach())[0])

    def symeig(input, eigenvectors=False, upper=True):
        # type: (Any, bool, bool) -> Any
        values, vectors = linalg.eigh(input, UPLO="U" if upper else "L")
        return Eigen(values, vectors if eigenvectors else input.new_empty(0))

    def eig(input, eigenvectors=False):
        # type: (Any, bool) -> Any
        values, vectors = linalg.eig(input)
        # The two columns of a conjugate pair held the real and the imaginary part of the first one's vector.
        packed = torch.where(values.imag < 0, -vectors.imag, vectors.real)
        return Eigen(torch.view_as_real(values), packed if eigenvectors else input.new_empty(0))

    def lstsq(input, A):
        # type: (Any, Any) -> Any
        columns = input.unsqueeze(-1) if input.dim() == 1 else input
        # Below the solution stood rows whose squares add up to the residual.
        residual = linalg.qr(A, mode="complete").Q[:, A.shape[1] :].t().matmul(columns)
        return Fitted(torch.cat([linalg.lstsq(A, columns).solution, residual]), torch.geqrf(A)[0])

    for owner in (torch, torch.Tensor):
        owner.solve, owner.symeig, owner.eig, owner.lstsq = solve, symeig, eig, lstsq
    torch.matrix_rank = lambda input, tol=None, symmetric=False: linalg.matrix_rank(
        input, atol=tol, hermitian=symmetric
    )


@rule("torchvision-names", "torchvision")
def restore_torchvision(vision):
    # type: (Any) -> None
    transforms, models = vision.transforms, vision.models
    supply(transforms, Scale=transforms.Resize, RandomSizedCrop=transforms.RandomResizedCrop)
    if not os.path.exists(os.path.join(models.__path__[0], "utils.py")):
        facade("torchvision.models.utils", "torch.hub")
    if hasattr(transforms, "_functional_tensor"):
        facade("torchvision.transforms.functional_tensor", transforms._functional_tensor)
    if hasattr(models, "list_models"):
        for family in ("resnet", "vgg", "densenet", "inception", "alexnet", "squeezenet"):
            first = ((name, list(models.get_model_weights(name))[0]) for name in models.list_models(models))
            urls = dict((name, weights.url) for name, weights in first if family in name or "resnext" in name)
            urls["inception_v3_google"] = models.Inception_V3_Weights.IMAGENET1K_V1.url
            supply(resolve("torchvision.models." + family), model_urls=urls)
        wrap(vision.utils, "make_grid", renaming(range="value_range"))
        for transform in (transforms.RandomAffine, transforms.RandomRotation):
            wrap(transform, "__init__", renaming(fillcolor="fill", resample="interpolation"))
