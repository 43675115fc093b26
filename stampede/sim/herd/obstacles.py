"""The table of boxes that the herd steers round and collides with, one to a column."""

import struct
from collections.abc import Sequence
from math import cos, sin

import numpy as np

from stampede.compute.jit import inline
from stampede.compute.simd import (
    LANES,
    Floats,
    Vectors,
    bits,
    highest,
    like,
    load,
    lowest,
    maximum,
    minimum,
    vectors,
)
from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.herd.tables import FloatTable
from stampede.sim.herd.vectors import dot, sideways

MIDDLE_X, MIDDLE_Y, COS, SIN, HALF_WIDTH, HALF_DEPTH, REACH_X, REACH_Y, RIGID, LURE = range(10)
BASE, TOP, SLOPE, STANDABLE, SPRINGY = range(10, 15)
_ROWS = 15
_PACK = struct.Struct(f"{_ROWS}f").pack


Bounds = tuple[float, float, float, float]


def obstacle_column(solid: Solid, is_rigid: bool) -> bytes:
    """Boids steer round every solid, and collide with one that is rigid."""
    (x, y, width, depth, angle), base, top, slope, standable, springy = solid
    c, s = cos(angle), sin(angle)
    reach_x, reach_y = width * abs(c) + depth * abs(s), width * abs(s) + depth * abs(c)
    plan = x, y, c, s, width, depth, reach_x, reach_y
    return _PACK(*plan, is_rigid, False, base, top, slope, standable, springy)


def obstacle_table(columns: Sequence[bytes]) -> FloatTable:
    """Padded to whole lanes with boxes that nothing is near."""
    padding = _NOWHERE * (-len(columns) % LANES)
    return np.frombuffer(b"".join(columns) + padding, np.float32).reshape(-1, _ROWS).T.copy()


_NOWHERE = obstacle_column(Solid(Box(-1e9, -1e9, 0.0, 0.0), 0.0, 0.0), False)


@inline
def boxes_near(boxes: FloatTable, first: int, bounds: Bounds) -> int:
    """A bit for each of `LANES` boxes from `first` on that may reach into a rectangle."""
    left, top, right, bottom = bounds
    x, reach_x = load(boxes, MIDDLE_X, first), load(boxes, REACH_X, first)
    y, reach_y = load(boxes, MIDDLE_Y, first), load(boxes, REACH_Y, first)
    across = (x + reach_x >= left) & (x - reach_x <= right)
    near: int = bits(across & (y + reach_y >= top) & (y - reach_y <= bottom))
    return near


@inline
def turned_to_box(boxes: FloatTable, box: int, v: Vectors) -> Vectors:
    """A direction in the box's own axes, seen from above."""
    axis, v = vectors(boxes[COS, box], boxes[SIN, box]), vectors(v.x, v.y)
    return vectors(dot(v, axis), dot(v, sideways(axis)))


@inline
def turned_to_desk(boxes: FloatTable, box: int, v: Vectors) -> Vectors:
    axis = vectors(boxes[COS, box], boxes[SIN, box])
    return axis * v.x + sideways(axis) * v.y


@inline
def seen_from_box(boxes: FloatTable, box: int, position: Vectors) -> Vectors:
    """A place in the box's own axes, from its middle."""
    middle = vectors(boxes[MIDDLE_X, box], boxes[MIDDLE_Y, box])
    return turned_to_box(boxes, box, like(position, middle) - middle)


@inline
def half_size(boxes: FloatTable, box: int) -> Vectors:
    return vectors(boxes[HALF_WIDTH, box], boxes[HALF_DEPTH, box])


@inline
def top_at(boxes: FloatTable, box: int, at: Vectors) -> Floats:
    """The height of a box's top, at the point of it that is nearest to a place in its own axes."""
    half = boxes[HALF_DEPTH, box]
    return boxes[TOP, box] - (minimum(maximum(at.y, -half), half) + half) * boxes[SLOPE, box]


@inline
def bounds_of(position: Vectors, reach: float) -> Bounds:
    """A rectangle round all the lanes, and `reach` more."""
    left, right = lowest(position.x) - reach, highest(position.x) + reach
    return left, lowest(position.y) - reach, right, highest(position.y) + reach
