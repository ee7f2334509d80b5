"""Checks that a framework computes correctly on a device, or how much faster the GPU is.

Usage: python probe_compute.py MODULE cpu|gpu compare|speed

Runs inside the student's environment, so it must work from Python 2.7 on.
"""

import argparse
import os
from timeit import default_timer

import numpy
from probe_frameworks import ADAPTERS, CONVOLUTION, LEARNING_RATE, MATMUL, NoDeviceError, open_adapter
from probe_report import report

MYPY = False
if MYPY:
    from typing import Any, Iterator  # noqa: F401

    from probe_frameworks import Adapter  # noqa: F401

# Smaller products can be served by generic kernels that work even where cuBLAS's tuned ones do not.
MATRIX_SHAPE = (1024, 1024)
IMAGES_SHAPE = (8, 32, 32, 32)
FILTERS_SHAPE = (64, 32, 3, 3)
# Well above the rounding of TF32, which recent GPUs use by default, and far below a broken kernel's error.
TOLERANCE = 1e-2
WARM_UP_RUNS = 3
TIMED_RUNS = 10


def operands(operation):
    # type: (str) -> list[Any]
    generator = numpy.random.RandomState(0)
    shapes = (MATRIX_SHAPE, MATRIX_SHAPE) if operation == MATMUL else (IMAGES_SHAPE, FILTERS_SHAPE)
    return [generator.standard_normal(shape).astype("float32") for shape in shapes]


def reference(operation, left, right):
    # type: (str, Any, Any) -> Any
    """The result in double precision. einsum avoids the BLAS library, which the framework may share."""
    left, right = left.astype("float64"), right.astype("float64")
    if operation == MATMUL:
        return numpy.einsum("ij,jk->ik", left, right)
    height = left.shape[2] - right.shape[2] + 1
    width = left.shape[3] - right.shape[3] + 1
    return sum(
        numpy.einsum("nchw,oc->nohw", left[:, :, y : y + height, x : x + width], right[:, :, y, x])
        for y, x in numpy.ndindex(*right.shape[2:])
    )


def reference_step(images, filters):
    # type: (Any, Any) -> Any
    """What one step of plain gradient descent takes off the filters."""
    result = reference(CONVOLUTION, images, filters)
    height, width = result.shape[2:]
    gradient = numpy.zeros(filters.shape)
    for y, x in numpy.ndindex(*filters.shape[2:]):
        gradient[:, :, y, x] = numpy.einsum("nchw,nohw->oc", images[:, :, y : y + height, x : x + width], result)
    return LEARNING_RATE * 2 * gradient / result.size


def results(adapter):
    # type: (Adapter) -> Iterator[tuple[str, Any, Any]]
    for operation in (MATMUL, CONVOLUTION):
        left, right = operands(operation)
        yield operation, adapter.prepare(operation, left, right).fetch(), reference(operation, left, right)
    images, filters = operands(CONVOLUTION)
    trained = adapter.train(images, filters.copy())
    if trained is not None:
        yield "step", filters - trained, reference_step(images, filters)


def compare(adapter):
    # type: (Adapter) -> dict[str, Any]
    errors = {}
    for operation, computed, expected in results(adapter):
        actual = numpy.asarray(computed, dtype="float64")
        if not numpy.isfinite(actual).all():
            return {"status": "not-finite", "operation": operation, "error": None}
        if actual.shape != expected.shape:
            return {"status": "wrong", "operation": operation, "error": None}
        # Relative to the largest element, because some elements are close to zero by chance.
        errors[operation] = float(numpy.abs(actual - expected).max() / numpy.abs(expected).max())
        if errors[operation] > TOLERANCE:
            return {"status": "wrong", "operation": operation, "error": errors[operation]}
    return {"status": "ok", "error": max(errors.values()), "trained": "step" in errors}


def product_seconds(adapter):
    # type: (Adapter) -> float
    product = adapter.prepare(MATMUL, *operands(MATMUL))
    durations = []
    for _ in range(WARM_UP_RUNS + TIMED_RUNS):
        start = default_timer()
        product.run()
        durations.append(default_timer() - start)
    return min(durations[WARM_UP_RUNS:])


def probe(module, device, stage):
    # type: (str, str, str) -> dict[str, Any]
    if module not in ADAPTERS:
        return {"status": "no-adapter", "error": None}
    try:
        adapter = open_adapter(module, device == "gpu")
    except NoDeviceError:
        return {"status": "no-device", "error": None}
    if stage == "compare":
        return compare(adapter)
    gpu_seconds = product_seconds(adapter)
    return {"status": "ok", "cpu_seconds": product_seconds(open_adapter(module, False)), "gpu_seconds": gpu_seconds}


def main():
    # type: () -> None
    parser = argparse.ArgumentParser(description="Check a framework's arithmetic on one device.")
    parser.add_argument("module")
    parser.add_argument("device", choices=["cpu", "gpu"])
    parser.add_argument("stage", choices=["compare", "speed"])
    arguments = parser.parse_args()
    if arguments.stage == "speed" and arguments.device != "gpu":
        parser.error("the speed stage needs the gpu device")
    if arguments.device == "cpu":
        os.environ["CUDA_VISIBLE_DEVICES"] = ""  # A check that runs beside this one may need the whole card.
    report(probe(arguments.module, arguments.device, arguments.stage))


if __name__ == "__main__":
    main()
