"""A boid's mesh as the herd's shaders take it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Piece = tuple[NDArray[Any], NDArray[Any]]
"""Rows of vertices, and triangles."""

_VERTICES_AN_INSTANCE = 256
"""Tiny instances leave most of a GPU idle, so a small mesh holds several boids."""


class BoidMesh(NamedTuple):
    rows: NDArray[np.float32]
    """(n, 12): position, normal, paint, its share of a limb's swing, its part, and its copy."""
    faces: NDArray[np.int64]
    copies: int
    is_recognisable: bool
    stride: NDArray[np.float32] | None = None
    """(poses, vertices, 3): how a clip moves a scene's own model."""
    stride_seconds: float = 0.0
    shader: str = ""
    """In place of its body's."""
    defined: tuple[str, ...] = ()
    """For its shaders."""

    @property
    def triangles(self) -> int:
        """Of one boid."""
        return len(self.faces) // self.copies

    @classmethod
    def of(cls, pieces: list[Piece], is_recognisable: bool = False) -> "BoidMesh":
        rows, faces = _joined(pieces)
        copies = max(_VERTICES_AN_INSTANCE // len(rows), 1)
        every, faces = _joined([(rows, faces)] * copies)
        every[:, 11] = np.repeat(np.arange(copies), len(rows))
        return cls(every, faces, copies, is_recognisable)


def vertex_rows(
    part: int, points: Any, normals: Any, paint: Any, swing: Any = 0
) -> NDArray[np.float32]:
    rows = np.zeros((len(points), 12), np.float32)
    rows[:, :3], rows[:, 3:6], rows[:, 6:9], rows[:, 9] = points, normals, paint, swing
    rows[:, 10] = part
    return rows


def _joined(pieces: list[Piece]) -> Piece:
    starts = np.cumsum([0] + [len(rows) for rows, _ in pieces[:-1]])
    faces = [faces + start for (_, faces), start in zip(pieces, starts, strict=True)]
    return np.concatenate([rows for rows, _ in pieces]), np.concatenate(faces)
