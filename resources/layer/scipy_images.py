"""The image functions of scipy.misc. Unlike their successors, they stretch other types than bytes over 0 to 255."""

import numpy
from PIL import Image

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

FILTERS = {"nearest": 0, "lanczos": 1, "bilinear": 2, "bicubic": 3, "cubic": 3}


def bytescale(data, cmin=None, cmax=None, high=255, low=0):
    # type: (Any, Any, Any, int, int) -> Any
    if data.dtype == numpy.uint8:
        return data
    least, most = data.min() if cmin is None else cmin, data.max() if cmax is None else cmax
    stretched = (data - least) * (float(high - low) / (most - least or 1)) + low
    return (stretched.clip(low, high) + 0.5).astype(numpy.uint8)


def toimage(arr, high=255, low=0, cmin=None, cmax=None, mode=None, channel_axis=None):
    # type: (Any, int, int, Any, Any, Any, Any) -> Any
    data = numpy.asarray(arr)
    if mode == "F":
        return Image.fromarray(data.astype(numpy.float32))
    if data.ndim == 3:
        channels = data.shape.index(3 if 3 in data.shape else 4) if channel_axis is None else channel_axis
        data = numpy.moveaxis(data, channels, -1)
    pixels = bytescale(data, cmin, cmax, high, low)
    usual = "L" if data.ndim == 2 else "RGBA"[: data.shape[2]]
    return Image.frombytes(mode or usual, data.shape[1::-1], pixels.tobytes())


def fromimage(im, flatten=False, mode=None):
    # type: (Any, bool, Any) -> Any
    if mode is None and im.mode == "P":
        mode = "RGBA" if "transparency" in im.info else "RGB"
    image = im.convert(mode) if mode else im
    return numpy.array(image.convert("F") if flatten else image.convert("L") if image.mode == "1" else image)


def imread(name, flatten=False, mode=None):
    # type: (Any, bool, Any) -> Any
    return fromimage(Image.open(name), flatten, mode)


def imsave(name, arr, format=None):
    # type: (Any, Any, Any) -> None
    toimage(arr, channel_axis=2).save(name, format)


def imresize(arr, size, interp="bilinear", mode=None):
    # type: (Any, Any, str, Any) -> Any
    """A whole number is a percentage, and any other a factor."""
    image = toimage(arr, mode=mode)
    if numpy.isscalar(size):
        factor = size / 100.0 if numpy.issubdtype(type(size), numpy.integer) else size
        size = [int(side * factor) for side in reversed(image.size)]
    return fromimage(image.resize((size[1], size[0]), FILTERS[interp]))
