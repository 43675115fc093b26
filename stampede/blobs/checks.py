"""Turning callers' arguments into arrays and numbers that kernels can trust."""

import math
import numbers
from collections.abc import Collection

import numpy as np
from numpy.typing import ArrayLike

from stampede.blobs.mesh import Floats
from stampede.errors import StampedeError, suggestion
from stampede.pictures import LARGEST_SIDE

# Within these, no square or product in a kernel overflows or vanishes.
_LARGEST, _SMALLEST = 1e12, 1e-9


def blob_rows(
    centres: ArrayLike, radii: ArrayLike, strengths: ArrayLike | None, dimensions: int
) -> Floats:
    """A new array with a row for each blob: its centre, its radius and its strength."""
    places = point_rows(centres, "centres", dimensions)
    blobs = np.empty((len(places), dimensions + 2))
    blobs[:, :dimensions] = places
    blobs[:, -2] = _for_each(radii, "radii", len(places))
    blobs[:, -1] = 1.0 if strengths is None else _for_each(strengths, "strengths", len(places))
    return blobs


def point_rows(points: ArrayLike, name: str, dimensions: int) -> Floats:
    array = floats(points, name)
    if array.shape == (0,):
        return array.reshape(0, dimensions)
    if array.ndim != 2 or array.shape[1] != dimensions:
        raise StampedeError(f"{name} must have the shape (n, {dimensions}), not {array.shape}")
    if not np.abs(array).max(initial=0.0) <= _LARGEST:
        raise StampedeError(f"{name} must be finite, and within {_LARGEST:g} of 0")
    return array


def number(value: object, name: str, least: float = -math.inf, most: float = math.inf) -> float:
    if isinstance(value, numbers.Real) and math.isfinite(value) and least <= float(value) <= most:
        return float(value)
    span = f"number from {least:g} to {most:g}" if math.isfinite(least) else "finite number"
    raise StampedeError(f"{name} must be a {span}, not {value!r}")


def whole_number(value: object, name: str, least: int, most: int) -> int:
    if isinstance(value, numbers.Real) and least <= float(value) <= most and value % 1 == 0:
        return int(float(value))
    raise StampedeError(f"{name} must be a whole number from {least} to {most}, not {value!r}")


def picture_size(size: object) -> tuple[int, int]:
    if not isinstance(size, Collection) or len(size) != 2:
        raise StampedeError(f"size must be a width and a height, not {size!r}")
    width, height = size
    return (
        whole_number(width, "the width", 1, LARGEST_SIDE),
        whole_number(height, "the height", 1, LARGEST_SIDE),
    )


def check_method(method: object, methods: Collection[str]) -> None:
    if not isinstance(method, str) or method not in methods:
        raise StampedeError(f"unknown method {method!r}{suggestion(str(method), methods)}")


def floats(values: ArrayLike, name: str) -> Floats:
    try:
        return np.asarray(values, np.float64)
    except (TypeError, ValueError, OverflowError):
        raise StampedeError(f"{name} must be an array of numbers") from None


def _for_each(values: ArrayLike, name: str, count: int) -> Floats:
    array = floats(values, name)
    if array.shape not in ((), (count,)):
        raise StampedeError(
            f"{name} must be one number, or one for each of the {count} centres, "
            f"not of the shape {array.shape}"
        )
    if array.size and not (array.min() >= _SMALLEST and array.max() <= _LARGEST):
        raise StampedeError(f"{name} must be positive, from {_SMALLEST:g} to {_LARGEST:g}")
    return array
