"""A mesh with fewer triangles, or with more."""

import numpy as np

from stampede.blobs.mesh import Floats, Indices, Mesh

_SLACK = 1.15
_HULL_BELOW = 24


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
    used, faces = np.unique(faces, return_inverse=True)
    return Mesh((means / np.bincount(cluster)[:, None])[used], faces.reshape(-1, 3))


def _octahedron(mesh: Mesh) -> Mesh:
    low, high = np.percentile(mesh.vertices, [3, 97], axis=0)
    corners = (low + high) / 2 + 0.6 * np.vstack([np.diag(high - low), np.diag(low - high)])
    upper = np.array([(0, 1, 2), (1, 3, 2), (3, 4, 2), (4, 0, 2)])
    return Mesh(corners, np.vstack([upper, np.where(upper == 2, 5, upper)[:, ::-1]]))
