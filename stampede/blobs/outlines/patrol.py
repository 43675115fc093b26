"""Border patrol: walking round each loop of an outline, with no grid.

No stride is longer than the gradient divided by the most that it can bend, so within a stride the
outline is one gentle arc. The walk therefore cannot jump a neck or cut a corner, and any start
within a stride of it is on the same loop: that is how it knows that it is home, and which other
starts it need not try.

It sets out from at least one point on every loop. These starts are rows of x, y, a radius of 0 and
the row's own number, so that `gather` can sort them.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.fields.density import bounds_near, density_at, gather, onto_outline, slope_at
from stampede.blobs.mesh import Floats
from stampede.compute.jit import inline, kernel
from stampede.errors import StampedeError

MAX_POINTS = 20_000_000

_OUT_OF_ROOM, _LOST = -1, -2
_MAX_TURN = 0.3  # radians in a stride
_MAX_TURN_DRAWN = 0.06  # between two points of the result; an area is then within 0.1%
_NEARBY = 12  # in strides: how far the walk goes before it looks again for the blobs round it
# At a level that passes exactly through a saddle the outline crosses itself, and strides shrink to
# nothing. The walk is then tried again at a level higher by these shares.
_NUDGES = (0.0, 1e-9, 1e-7, 1e-5, 1e-4)

_DEEPEST_SEARCH = 256
"""Rows enough for `_search_for_loops` to halve the largest layout down to the smallest blob."""
_BOXES_FOR_EACH_START = 3


class Patrol(NamedTuple):
    starts: Floats
    """(n, 2) points from which a walk could have set out."""
    waypoints: Floats
    """Every loop's footfalls, as rows of x, y and the unit direction of the walk."""
    ends: NDArray[np.int64]
    """For each loop, the row after its last."""

    def loops(self, step: float) -> list[Floats]:
        """Each loop, with points no further than `step` apart on curves through its footfalls."""
        pieces = np.empty(len(self.waypoints), np.int64)
        total = _count_pieces(pieces, self.waypoints, self.ends, step)
        if total > MAX_POINTS:
            raise StampedeError(f"a step of {step:g} would give over {MAX_POINTS:,} points")
        points, ends = np.empty((total, 2)), self.ends.copy()
        _fill_in(points, ends, self.waypoints, pieces)
        return split_loops(points, ends)


def split_loops(points: Floats, ends: NDArray[np.int64]) -> list[Floats]:
    stops = ends.tolist()
    return [points[first:last] for first, last in zip([0, *stops], stops, strict=False)]


def patrol(blobs: Floats, level: float) -> Patrol:
    """Walk every loop once, with the inside on the side that makes an island's area positive."""
    # Far from the origin, rounding would swamp a short stride.
    origin = np.array([*blobs[0, :2], 0.0, 0.0]) if len(blobs) else np.zeros(4)
    centred = blobs - origin
    # A low level lies near the blobs' rims, where strides are short.
    usual_room = int((2048 + 128 * len(blobs)) / level**0.25)
    for nudge in _NUDGES:
        for room in (usual_room, 16 * usual_room):
            found = _try_patrol(centred, level * (1 + nudge), room, origin)
            if isinstance(found, Patrol):
                return found
            if found == _LOST:
                break
    raise StampedeError("these blobs are too small, for how far apart they are, to be traced")


def _try_patrol(blobs: Floats, level: float, room: int, origin: Floats) -> Patrol | int:
    starts, nearest_first = np.empty((room, 4)), blobs.copy()
    count = _walk_out(starts, blobs, nearest_first, level)
    count = _search_for_loops(starts, count, nearest_first, level, np.empty((_DEEPEST_SEARCH, 4)))
    if count == _OUT_OF_ROOM:
        return count
    starts = starts[:count]
    waypoints, ends = np.empty((room, 4)), np.empty(count, np.int64)
    met = np.zeros(count, np.bool_)
    loops = _walk_loops(waypoints, ends, nearest_first, level, starts, starts.copy(), met)
    if loops < 0:
        return loops
    footfalls = ends[loops - 1] if loops else 0
    return Patrol(starts[:, :2] + origin[:2], waypoints[:footfalls] + origin, ends[:loops])


@kernel
def _walk_loops(
    waypoints: Floats,
    ends: NDArray[np.int64],
    blobs: Floats,
    level: float,
    starts: Floats,
    sorted_starts: Floats,
    met: NDArray[np.bool_],
) -> int:
    loops = count = 0
    for start in range(len(starts)):
        if not met[start]:
            x, y = starts[start, 0], starts[start, 1]
            count = _walk_loop(waypoints, count, blobs, level, x, y, sorted_starts, met)
            if count < 0:
                return count
            ends[loops] = count
            loops += 1
    return loops


@inline
def _walk_loop(
    waypoints: Floats,
    first: int,
    blobs: Floats,
    level: float,
    home_x: float,
    home_y: float,
    starts: Floats,
    met: NDArray[np.bool_],
) -> int:
    """Write one loop's waypoints from the row `first`, and return the row after its last."""
    x, y = home_x, home_y
    _, slope_x, slope_y = slope_at(blobs, x, y)
    stride = _MAX_TURN * math.sqrt(slope_x**2 + slope_y**2) / bounds_near(blobs, x, y, 0.0)[2]
    near_blobs = near_starts = 0
    leash = 0.0
    for row in range(first, len(waypoints)):
        if leash < 1.5 * stride:
            leash = _NEARBY * stride
            near_blobs, near_starts = gather(blobs, x, y, leash), gather(starts, x, y, leash)
        near, steepness = blobs[:near_blobs], math.sqrt(slope_x**2 + slope_y**2)
        stride = _safe_stride(near, x, y, steepness, stride)
        if not stride * steepness > 1e-13 * level:
            return _LOST
        ahead_x, ahead_y = slope_y / steepness, -slope_x / steepness
        waypoints[row, 0], waypoints[row, 1] = x, y
        waypoints[row, 2], waypoints[row, 3] = ahead_x, ahead_y

        within = (1.2 * stride) ** 2
        for start in range(near_starts):
            if (starts[start, 0] - x) ** 2 + (starts[start, 1] - y) ** 2 < within:
                met[int(starts[start, 3])] = True
        home_is_ahead = (home_x - x) * ahead_x + (home_y - y) * ahead_y > 0
        if home_is_ahead and (home_x - x) ** 2 + (home_y - y) ** 2 < within:
            return row + 1

        x, y = x + stride * ahead_x, y + stride * ahead_y
        x, y, slope_x, slope_y = onto_outline(near, level, x, y, stride)
        leash -= 1.1 * stride
        stride *= 1.3
    return _OUT_OF_ROOM


@inline
def _safe_stride(blobs: Floats, x: float, y: float, steepness: float, stride: float) -> float:
    """The longest stride, up to the one given, over which the outline can turn but little."""
    for _ in range(200):
        safe = _MAX_TURN * steepness / bounds_near(blobs, x, y, 1.5 * stride)[2]
        if safe > stride / 2:
            return min(safe, stride)
        # A small blob may lie at the far end of the stride, so half as far may be wholly safe.
        stride /= 2
    return 0.0


@kernel
def _count_pieces(
    pieces: NDArray[np.int64], waypoints: Floats, ends: NDArray[np.int64], step: float
) -> int:
    total = first = 0
    for end in ends:
        for row in range(first, end):
            here, there = waypoints[row], waypoints[row + 1 if row + 1 < end else first]
            chord = math.sqrt((there[0] - here[0]) ** 2 + (there[1] - here[1]) ** 2)
            turn = math.sqrt((there[2] - here[2]) ** 2 + (there[3] - here[3]) ** 2)
            needed = max(1.02 * chord / step, turn / _MAX_TURN_DRAWN)
            pieces[row] = 1 + int(min(needed, MAX_POINTS))
            total += pieces[row]
        first = end
    return total


@kernel
def _fill_in(
    points: Floats, ends: NDArray[np.int64], waypoints: Floats, pieces: NDArray[np.int64]
) -> None:
    """Follow a cubic Hermite curve along each stride, and point `ends` at the rows of `points`."""
    count = first = 0
    for loop in range(len(ends)):
        end = ends[loop]
        for row in range(first, end):
            here, there = waypoints[row], waypoints[row + 1 if row + 1 < end else first]
            chord = math.sqrt((there[0] - here[0]) ** 2 + (there[1] - here[1]) ** 2)
            cos_turn = here[2] * there[2] + here[3] * there[3]
            length = chord * (1 + (1 - cos_turn) / 8)  # what fits a circle's arc best
            share = 1 / pieces[row]
            for axis in range(2):
                origin, across = here[axis], there[axis] - here[axis]
                leaving, arriving = length * here[axis + 2], length * there[axis + 2]
                square, cube = 3 * across - 2 * leaving - arriving, leaving + arriving - 2 * across
                for piece in range(pieces[row]):
                    t = piece * share
                    points[count + piece, axis] = origin + t * (leaving + t * (square + t * cube))
            count += pieces[row]
        first, ends[loop] = end, count


@kernel
def _walk_out(starts: Floats, blobs: Floats, sorted_blobs: Floats, level: float) -> int:
    """From each centre that is inside, walk to the right as far as the outline."""
    count = 0
    for blob in range(len(blobs)):
        inside, y, stride = blobs[blob, 0], blobs[blob, 1], blobs[blob, 2] / 2
        if density_at(blobs, inside, y) <= level:
            continue
        while density_at(blobs, inside + stride, y) > level:
            inside, stride = inside + stride, stride * 2
        near = sorted_blobs[: gather(sorted_blobs, inside + stride / 2, y, stride / 2)]
        while inside + stride > inside:
            stride /= 2
            if density_at(near, inside + stride, y) > level:
                inside += stride
        count = _note(starts, count, inside, y)
    return count


@kernel
def _search_for_loops(
    starts: Floats, count: int, blobs: Floats, level: float, waiting: Floats
) -> int:
    """Add starts on the loops that no centre leads to: holes, and islands between blobs.

    Every loop has a rightmost point, where the density is the level and does not change with y.
    A region is dropped once bounds prove that it has no such point, and is halved until it is
    known to hold one arc at most. So no loop is too small to find, and there is no sampling grid.
    """
    half = 0.0
    for blob in range(len(blobs)):
        half = max(half, max(abs(blobs[blob, 0]), abs(blobs[blob, 1])) + blobs[blob, 2])
    depth = _wait(waiting, 0, 0.0, 0.0, half, len(blobs))
    for _ in range(_BOXES_FOR_EACH_START * len(starts)):
        if depth == 0:
            return count
        depth -= 1
        x, y, half = waiting[depth, 0], waiting[depth, 1], waiting[depth, 2]
        reach = half * math.sqrt(2)
        # A region's blobs stay at the front, so its quarters need look at no others.
        near = blobs[: gather(blobs[: int(waiting[depth, 3])], x, y, 2 * reach)]
        least, most, bend = bounds_near(near, x, y, reach)
        if not least <= level < most:
            continue
        total, slope_x, slope_y = slope_at(near, x, y)
        steepness, change = math.sqrt(slope_x**2 + slope_y**2), bend * reach
        if abs(slope_y) > change or abs(total - level) > (steepness + change / 2) * reach:
            continue
        if 3 * change < steepness and 3 * bounds_near(near, x, y, 2 * reach)[2] * reach < steepness:
            x, y, slope_x, slope_y = onto_outline(near, level, x, y, reach)
            if count == len(starts):
                break
            if slope_x or slope_y:
                count = _note(starts, count, x, y)
        elif change * reach > 1e-14 * level and depth + 4 <= len(waiting):
            for right, down in ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)):
                depth = _wait(
                    waiting, depth, x + right * half, y + down * half, half / 2, len(near)
                )
    return _OUT_OF_ROOM


@inline
def _note(starts: Floats, count: int, x: float, y: float) -> int:
    starts[count, 0], starts[count, 1], starts[count, 2], starts[count, 3] = x, y, 0.0, count
    return count + 1


@inline
def _wait(waiting: Floats, depth: int, x: float, y: float, half: float, blobs: int) -> int:
    waiting[depth, 0], waiting[depth, 1], waiting[depth, 2], waiting[depth, 3] = x, y, half, blobs
    return depth + 1
