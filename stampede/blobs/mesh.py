"""A triangle mesh."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray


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
