"""A triangle mesh."""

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
        length = np.linalg.norm(total, axis=1, keepdims=True)
        return np.asarray(total / np.where(length > 0, length, 1.0))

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
