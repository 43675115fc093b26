"""Sugar trails as they lie on the desk: over ramps, under bridges and off ledges."""

import functools
import itertools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
from stampede.sim.desk.boxes import Solid
from stampede.sim.scene.scene import MAX_TRAIL_POINTS, MAX_TRAILS, TrailSpec, length_of
from stampede.sim.scene.settings import Desk
from stampede.sim.units import BOID_HEIGHT

Spot = tuple[float, float]
Points = tuple[Spot, ...]

_SPACING, _WIDEST_SPACING, _USUAL_SAMPLES = 0.02, 0.05, 250
"""A long trail has sparser samples, but never so sparse that a boid between two could lose it."""
_SHORTEST_PIECE = 0.03
_CLOSING_GAP = 0.05
"""A trail whose ends are this near, in metres, is a loop."""


def is_loop(points: Points, desk: Desk) -> bool:
    gap = length_of((points[0], points[-1]), desk.width, desk.depth)
    return gap <= _CLOSING_GAP < length_of(points, desk.width, desk.depth) / 3


def laid(points: Points, desk: Desk, floors: Sequence[Solid]) -> NDArray[np.float64]:
    """Even samples along a trail, as rows of x, y and z. `floors` are what can be stood on."""
    samples = samples_along(points, desk)
    return np.column_stack([samples, heights_of(samples, np.arange(len(samples)) == 0, floors)])


def heights_of(
    samples: NDArray[np.float64], are_first: NDArray[np.bool_], floors: Sequence[Solid]
) -> NDArray[np.float64]:
    """For the samples of any number of trails, one after another."""
    if not floors:
        return np.zeros(len(samples))
    rows = [
        (*it.box[:4], math.cos(it.box.angle), math.sin(it.box.angle), *it[1:4]) for it in floors
    ]
    return _climb(samples, are_first, np.array(rows))


@kernel
def _climb(
    samples: NDArray[np.float64], are_first: NDArray[np.bool_], floors: NDArray[np.float64]
) -> NDArray[np.float64]:
    heights = np.zeros(len(samples))
    for index in range(len(samples)):
        # It keeps to its own level, so passes under a bridge that it is not already on.
        reach = math.inf if are_first[index] else heights[index - 1] + BOID_HEIGHT
        for floor in range(len(floors)):
            x, y, half_width, half_depth, cos, sin, base, top, slope = floors[floor]
            dx, dy = samples[index, 0] - x, samples[index, 1] - y
            across, along = dx * cos + dy * sin, dy * cos - dx * sin
            if abs(across) <= half_width and abs(along) <= half_depth and base < reach:
                heights[index] = max(heights[index], top - slope * (along + half_depth))
    return heights


def rubbed_out(trail: TrailSpec, desk: Desk, x: float, y: float, radius: float) -> list[TrailSpec]:
    """What is left of a trail outside a circle, given in metres."""
    loop = is_loop(trail.points, desk)
    pieces = [[trail.points[0]]]
    for start, end in itertools.pairwise(trail.points + trail.points[:1] * loop):
        dx, dy = (end[0] - start[0]) * desk.width, (end[1] - start[1]) * desk.depth
        offset = start[0] * desk.width - x, start[1] * desk.depth - y
        enters, leaves = _within(*offset, dx, dy, radius)
        if enters < leaves:
            pieces[-1] += [_between(start, end, enters)] * (enters > 0)
            pieces.append([_between(start, end, leaves)] * (leaves < 1))
        pieces[-1].append(end)
    if len(pieces) == 1:
        return [trail]
    if loop:  # A loop that is cut once is still one trail.
        pieces[0] = pieces.pop()[:-1] + pieces[0]
    kept = (each for each in pieces if length_of(each, desk.width, desk.depth) > _SHORTEST_PIECE)
    # A cut can add two points, so a trail that had the most loses as many.
    fitted = ((each[0], *each[1:][1 - MAX_TRAIL_POINTS :]) for each in kept)
    return [trail.model_copy(update={"points": points}) for points in fitted]


def _within(x: float, y: float, dx: float, dy: float, radius: float) -> tuple[float, float]:
    """The shares of a step from (x, y) between which it is inside a circle round the origin."""
    squared, towards = dx * dx + dy * dy, -(x * dx + y * dy)
    depth = towards * towards - squared * (x * x + y * y - radius * abs(radius))
    if depth <= 0:
        return 0.0, 0.0
    half = math.sqrt(depth)
    return max((towards - half) / squared, 0.0), min((towards + half) / squared, 1.0)


def _between(start: Spot, end: Spot, share: float) -> Spot:
    x, y = (round(a + (b - a) * share, 7) for a, b in zip(start, end, strict=True))
    return x, y


@functools.lru_cache(maxsize=4 * MAX_TRAILS)
def samples_along(points: Points, desk: Desk) -> NDArray[np.float64]:
    """Rows of x and y. They are shared, so must not be changed."""
    places = np.array(points + points[:1] * is_loop(points, desk)) * (desk.width, desk.depth)
    steps = np.diff(places, axis=0, prepend=places[:1])
    along = np.sqrt(steps[:, 0] * steps[:, 0] + steps[:, 1] * steps[:, 1]).cumsum()
    spacing = min(max(along[-1] / _USUAL_SAMPLES, _SPACING), _WIDEST_SPACING)
    marks = np.linspace(0, along[-1], math.ceil(along[-1] / spacing) + 1)
    # Rounded, because a processor may fuse the interpolation's multiply and add.
    return np.column_stack([np.interp(marks, along, axis) for axis in places.T]).round(7)
