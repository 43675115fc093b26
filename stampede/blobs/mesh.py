"""A triangle mesh, and arithmetic for it that gives the same bits on every processor.

numpy's `@` and `linalg` go through BLAS and LAPACK, whose rounding depends on the processor. So
whatever may reach the simulation's state is worked out with the functions here.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Flags = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Mesh:
    """Triangles that wind anticlockwise seen from outside."""

    vertices: NDArray[np.floating[Any]]
    """(n, 3) positions."""
    faces: NDArray[np.integer[Any]]
    """(m, 3) indices into `vertices`."""

    @cached_property
    def normals(self) -> NDArray[np.float64]:
        """(n, 3) unit normals, weighted by area. Zero for a vertex that no face uses."""
        a, b, c = (self.vertices[self.faces[:, corner]] for corner in range(3))
        per_corner = np.repeat(np.cross(b - a, c - a), 3, axis=0)
        total = np.column_stack(
            [np.bincount(self.faces.ravel(), axis, len(self.vertices)) for axis in per_corner.T]
        ).astype(np.float64)
        return unit(total)

    @cached_property
    def volume(self) -> float:
        """What the faces enclose, or minus that if they face inwards."""
        corners = self.vertices[self.faces].astype(np.float64)
        corners -= corners[:, 0].mean(axis=0) if len(corners) else 0.0
        return float((corners[:, 0] * np.cross(corners[:, 1], corners[:, 2])).sum() / 6)


@dataclass(frozen=True, eq=False)
class Blob(Mesh):
    """A mesh that brings its own soft structure. A vertex that no face uses is hidden."""

    edges: NDArray[np.integer[Any]]
    """(k, 2) springs, beyond the sides of its faces."""
    movable: NDArray[np.bool_]
    """(n,) False for an anchor."""


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt((vectors * vectors).sum(axis=-1)))


def unit(vectors: Floats) -> Floats:
    """Each at length 1, unless it has none."""
    length = lengths(vectors)[..., None]
    return np.asarray(vectors / np.where(length > 0, length, 1))


def squared_distances(these: Floats, those: Floats) -> Floats:
    """(len(these), len(those))."""
    x, y, z = (these[:, axis, None] - those[:, axis] for axis in range(3))
    return x * x + y * y + z * z


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right`, of matrices or stacks of them."""
    total = left[..., :, :1] * right[..., :1, :]
    for inner in range(1, left.shape[-1]):
        total += left[..., :, inner, None] * right[..., inner, None, :]
    return total


def cofactors(matrices: Floats) -> Floats:
    """Of 3 by 3 matrices: each one's inverse, transposed, times its determinant."""
    return np.cross(matrices[..., [1, 2, 0], :], matrices[..., [2, 0, 1], :])


def determinants(matrices: Floats) -> Floats:
    """Of 3 by 3 matrices."""
    (a, b, c), (d, e, f), (g, h, i) = matrices.T
    return np.asarray(a * (e * i - f * h) + b * (f * g - d * i) + c * (d * h - e * g))
