"""A boid's mesh as the herd's shaders take it, and a mesh with fewer triangles or more."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Floats, Indices, Mesh
from stampede.view.render.geometry import fan_faces

Piece = tuple[NDArray[Any], NDArray[Any]]
"""Rows of vertices, and triangles."""

SHADOW = 3
"""A part, as the shaders of both beans and flyers number it."""

_VERTICES_AN_INSTANCE = 256
"""Tiny instances leave most of a GPU idle, so a small mesh holds several boids."""

_SLACK = 1.15
_HULL_BELOW = 24


class BoidMesh(NamedTuple):
    rows: NDArray[np.float32]
    """(n, 12): position, normal, paint, its share of a limb's swing, its part, and its copy."""
    faces: NDArray[np.int64]
    copies: int
    shader: str
    least_pixels: float
    """How wide a boid must look to deserve it."""
    defined: tuple[str, ...] = ()
    """For its shaders."""
    is_recognisable: bool = False
    stride: NDArray[np.float32] | None = None
    """(poses, vertices, 3): how a clip moves a scene's own model."""
    stride_seconds: float = 0.0

    @property
    def triangles(self) -> int:
        """Of one boid."""
        return len(self.faces) // self.copies

    @classmethod
    def of(cls, pieces: list[Piece], shader: str, least_pixels: float, *defined: str) -> "BoidMesh":
        rows, faces = _joined(pieces)
        copies = max(_VERTICES_AN_INSTANCE // len(rows), 1)
        every, faces = _joined([(rows, faces)] * copies)
        every[:, 11] = np.repeat(np.arange(copies), len(rows))
        return cls(every, faces, copies, shader, least_pixels, defined)


def vertex_rows(
    part: int, points: Any, normals: Any, paint: Any, swing: Any = 0
) -> NDArray[np.float32]:
    rows = np.zeros((len(points), 12), np.float32)
    rows[:, :3], rows[:, 3:6], rows[:, 6:9], rows[:, 9] = points, normals, paint, swing
    rows[:, 10] = part
    return rows


def round_shadow(sides: int, radii: Any) -> Piece:
    turn = np.arange(sides) * 2 * np.pi / sides
    rim = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn]) / np.cos(np.pi / sides)
    return vertex_rows(SHADOW, radii * rim, rim, rim), fan_faces(sides)


def without_strays(vertices: NDArray[Any], faces: Indices) -> Mesh:
    """With only the vertices that some face uses."""
    used, faces = np.unique(faces, return_inverse=True)
    return Mesh(vertices[used], faces.reshape(-1, 3))


def _joined(pieces: list[Piece]) -> Piece:
    starts = np.cumsum([0] + [len(rows) for rows, _ in pieces[:-1]])
    faces = [faces + start for (_, faces), start in zip(pieces, starts, strict=True)]
    return np.concatenate([rows for rows, _ in pieces]), np.concatenate(faces)


def simplified(mesh: Mesh, triangles: int) -> Mesh:
    """About so many triangles at most, for a mesh whose longest side is about 1."""
    import fast_simplification  # type: ignore[import-untyped]

    if triangles < _HULL_BELOW:
        return _octahedron(mesh)
    mesh = _clustered(mesh, 1e-3)  # Seams must be closed, or they open into cracks.
    cell = 0.004
    while len(mesh.faces) > _SLACK * triangles:
        fewer = Mesh(
            *fast_simplification.simplify(mesh.vertices, mesh.faces, target_count=triangles)
        )
        if 0 < len(fewer.faces) <= _SLACK * triangles and np.isfinite(fewer.vertices).all():
            return _clustered(fewer, 1e-6)
        # It stops short on a mesh of many loose parts, until those are merged.
        mesh, cell = _clustered(mesh, cell), 1.5 * cell
    return mesh


def subdivision(faces: Indices, cuts: int) -> tuple[Indices, Floats, Indices]:
    """With each side cut in so many: each vertex's three corners, their shares, and the faces."""
    i, j = np.nonzero(np.add.outer(*[np.arange(cuts + 1)] * 2) <= cuts)
    number = np.full((cuts + 2, cuts + 2), -1)
    number[i, j] = np.arange(len(i))
    upright = np.column_stack([number[i, j], number[i + 1, j], number[i, j + 1]])
    inverted = np.column_stack([number[i + 1, j], number[i + 1, j + 1], number[i, j + 1]])
    small = np.vstack([upright, inverted])
    small = small[(small >= 0).all(axis=1)]
    shares = np.column_stack([cuts - i - j, i, j]) / cuts
    every = (len(i) * np.arange(len(faces))[:, None, None] + small).reshape(-1, 3)
    return np.repeat(faces, len(i), axis=0), np.tile(shares, (len(faces), 1)), every


def _clustered(mesh: Mesh, cell: float) -> Mesh:
    """The vertices in each cell of a grid become one. If that leaves nothing, an octahedron."""
    cells = np.round((mesh.vertices - mesh.vertices.min(axis=0)) / cell).astype(np.int64)
    _, cluster = np.unique(
        np.ravel_multi_index(tuple(cells.T), cells.max(0) + 1), return_inverse=True
    )
    faces = cluster[mesh.faces]
    faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
    if not len(faces):
        return _octahedron(mesh)
    faces = faces[np.unique(np.sort(faces, axis=1), axis=0, return_index=True)[1]]
    means = np.column_stack([np.bincount(cluster, axis) for axis in mesh.vertices.T])
    return without_strays(means / np.bincount(cluster)[:, None], faces)


def _octahedron(mesh: Mesh) -> Mesh:
    low, high = np.percentile(mesh.vertices, [3, 97], axis=0)
    corners = (low + high) / 2 + 0.6 * np.vstack([np.diag(high - low), np.diag(low - high)])
    upper = np.array([(0, 1, 2), (1, 3, 2), (3, 4, 2), (4, 0, 2)])
    return Mesh(corners, np.vstack([upper, np.where(upper == 2, 5, upper)[:, ::-1]]))
