"""Triangles for drawing an outline: the area inside its loops, and bands along them."""

from collections.abc import Sequence

import mapbox_earcut
import numpy as np

from stampede.blobs.mesh import Floats, Indices, unit


def signed_area(loop: Floats) -> float:
    x, y = (loop - loop[0]).T
    return float(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2


def islands(loops: Sequence[Floats]) -> list[list[Floats]]:
    """Each outer loop, followed by its holes."""
    areas = [signed_area(loop) for loop in loops]
    found = [[loops[index]] for index in np.argsort(areas) if areas[index] > 0]
    for hole in (loop for loop, area in zip(loops, areas, strict=True) if area < 0):
        # The smallest loop round it comes first.
        next((island for island in found if _encloses(island[0], hole[0])), []).append(hole)
    return found


def fill(shapes: Sequence[Sequence[Floats]]) -> tuple[Floats, Indices, Indices]:
    """The points of some islands, the index of the next point round from each, and triangles."""
    loops = [loop for island in shapes for loop in island]
    lengths = np.array([len(loop) for loop in loops], np.int64)
    after = np.arange(1, lengths.sum() + 1)
    after[lengths.cumsum() - 1] -= lengths
    points, corners, first = np.concatenate([np.empty((0, 2)), *loops]), [after[:0]], 0
    for island in shapes:
        ends = np.cumsum([len(loop) for loop in island], dtype=np.uint32)
        last = first + int(ends[-1])
        corners.append(first + mapbox_earcut.triangulate_float64(points[first:last], ends))
        first = last
    return points, after, np.concatenate(corners).reshape(-1, 3)


def outwards(points: Floats, after: Indices) -> Floats:
    """The unit normal at each point."""
    along = points[after] - points
    along[after] += along.copy()
    return unit(along[:, ::-1] * (1, -1))


def band(after: Indices, rings: int) -> Indices:
    """Triangles that join copies of the points, laid end to end, each to the next."""
    count = len(after)
    here = np.arange(count)
    strip = np.column_stack([here, after, after + count, here, after + count, here + count])
    return np.asarray(strip + count * np.arange(rings - 1)[:, None, None]).reshape(-1, 3)


def _encloses(loop: Floats, point: Floats) -> bool:
    x, y = (loop - point).T
    next_x, next_y = np.roll(x, -1), np.roll(y, -1)
    crosses = ((y > 0) != (next_y > 0)) & ((x * next_y - next_x * y > 0) == (next_y > y))
    return bool(crosses.sum() % 2)
