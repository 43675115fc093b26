"""Making a mesh finer, coarser or seamless."""

import numpy as np

from stampede.blobs.mesh import Flags, Floats, Indices, Mesh, lengths

_FINEST = 1 / 9
"""Refining leaves no side longer than this share of the mesh's size, if the budget allows."""
_TRIANGLE_BUDGET = 4000


def extent(points: Floats) -> float:
    """The longest side of the box round some points."""
    return float(np.ptp(points, axis=0).max())


def distinct(points: Floats, cell: float) -> tuple[Indices, Indices]:
    """The first point in each cell of a grid, in their order, and which one stands for each."""
    x, y, z = np.rint((points - points.min(axis=0)) / cell).astype(np.int64).T
    key = (x * (y.max() + 1) + y) * (z.max() + 1) + z
    _, first, group = np.unique(key, return_index=True, return_inverse=True)
    order = np.argsort(first)
    return first[order], np.argsort(order)[group]


def weld(points: Floats) -> tuple[Indices, Indices]:
    """As `distinct`, for points that differ only by rounding."""
    return distinct(points, extent(points) * 2.0**-19)


def sides(faces: Indices) -> Indices:
    """(3m, 2): the three sides of each face in turn."""
    return faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)


def simple(edges: Indices) -> Indices:
    """Each edge once, and none from a vertex to itself."""
    low, high = edges.min(axis=1), edges.max(axis=1)
    base = int(high.max(initial=0)) + 1
    return np.column_stack(np.divmod(np.unique((low * base + high)[low != high]), base))


def is_closed(faces: Indices) -> bool:
    """Whether every side is met by another that runs the opposite way."""
    a, b = sides(faces).T
    base = int(faces.max()) + 1
    return np.array_equal(np.sort(a * base + b), np.sort(b * base + a))


def refine(mesh: Mesh, marked: Flags) -> tuple[Mesh, Flags]:
    """The same surface with its seams welded, in triangles small enough to show a dent.

    Each triangle is halved across its longest side until that is short. Two that share a side
    thus cut it at the same points, so no cracks open. A new vertex is marked if it lies among
    marked ones.
    """
    corners = np.column_stack([mesh.vertices, marked]).astype(np.float64)[mesh.faces]
    span = _side_lengths(corners)
    affordable = np.sqrt((span.max(axis=1) ** 2).sum() / _TRIANGLE_BUDGET)
    limit = max(_FINEST * extent(corners.reshape(-1, 4)[:, :3]), affordable)
    done = []
    while len(corners):
        long = span.max(axis=1) > limit
        done.append(corners[~long])
        order = (span[long].argmax(axis=1)[:, None] + np.arange(3)) % 3
        a, b, c = np.take_along_axis(corners[long], order[:, :, None], axis=1).swapaxes(0, 1)
        middle = (a + b) / 2
        corners = np.concatenate([np.stack([a, middle, c], 1), np.stack([middle, b, c], 1)])
        span = _side_lengths(corners)
    points = np.concatenate(done).reshape(-1, 4)
    kept, index = weld(points[:, :3])
    marked = np.bincount(index, points[:, 3] == 1) > 0
    return Mesh(points[kept, :3], index.reshape(-1, 3)), marked


def coarsen(mesh: Mesh, cells: int) -> tuple[Indices, Indices]:
    """Which vertices to keep, one to each cell of a grid `cells` wide, and the faces between them.

    A face may shrink to a line or a point, so that thin parts are not lost.
    """
    points = mesh.vertices.astype(np.float64)
    # The outermost of a cell is kept, so that the shape does not shrink.
    order = np.argsort(-lengths(points - points.mean(axis=0)), kind="stable")
    kept, index = distinct(points[order], extent(points) / cells)
    a, b, c = index[np.argsort(order)][mesh.faces].T
    key = np.unique((a * len(kept) + b) * len(kept) + c)
    return order[kept], np.column_stack(np.unravel_index(key, (len(kept),) * 3))


def _side_lengths(corners: Floats) -> Floats:
    return lengths((np.roll(corners, -1, axis=1) - corners)[:, :, :3])
