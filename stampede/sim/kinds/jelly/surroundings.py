"""What the desk's edges and the other objects are to a jelly, for one tick."""

import math
from typing import NamedTuple

import numpy as np

from stampede.blobs.mesh import Floats
from stampede.sim.desk.boxes import Box
from stampede.sim.desk.thing import Thing
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.jelly.motion import TOP_SPEED
from stampede.sim.kinds.jelly.shape import JellyState
from stampede.sim.units import DT

DENT_RANGE = 0.024
"""How near another object must come to dent it. A bean fits in the gap that this keeps."""

_DENT_FORCE = 90.0
_LOOKOUT = 1.5 * TOP_SPEED * DT
_EASING = 0.002
"""How much of an overlap a wall undoes in a tick."""
HIGHER_THAN_A_HOP = 0.04


class Gap(NamedTuple):
    """The widest strip between a jelly's box and something else."""

    width: float
    nx: float
    """The way across it, towards the jelly."""
    ny: float


class Surroundings(NamedTuple):
    gaps: list[Gap]
    """To whatever it might run into."""
    beside: list[Box]
    pressing: list[tuple[Box, float]]
    """What is near enough to dent it, with its height."""
    floor: float
    """The top of whatever it is over, or 0."""


def surroundings_of(thing: Thing[JellyState], context: Context, altitude: float) -> Surroundings:
    box, desk = thing.box, context.desk
    half_x, half_y = box.reach(1, 0), box.reach(0, 1)
    edges = (
        Gap(box.x - half_x, 1.0, 0.0),
        Gap(desk.width - box.x - half_x, -1.0, 0.0),
        Gap(box.y - half_y, 0.0, 1.0),
        Gap(desk.depth - box.y - half_y, 0.0, -1.0),
    )
    gaps = [edge for edge in edges if edge.width < _LOOKOUT]
    beside, pressing, floor = [], [], 0.0
    for other, base, height, *_ in context.tabletop.solids_near(box, thing, _LOOKOUT):
        if base > thing.size[2]:
            continue
        reach = other.half_width + other.half_depth + _LOOKOUT
        if abs(other.x - box.x) > half_x + reach or abs(other.y - box.y) > half_y + reach:
            continue
        gap = _gap(box, other)
        if altitude > height - 1e-6 and (gap.width < 0 or altitude > HIGHER_THAN_A_HOP):
            floor = max(floor, height if gap.width < 0 else 0.0)
        elif gap.width < _LOOKOUT:
            gaps.append(gap)
            beside.append(other)
            if gap.width < DENT_RANGE:
                pressing.append((other, height))
    return Surroundings(gaps, beside, pressing, floor)


def walls(points: Floats, gaps: list[Gap], floor: float) -> Floats:
    """The floor, and planes that let the nodes cross each gap and no more. None can be jumped."""
    planes = [(0.0, 0.0, 1.0, floor)]
    for width, nx, ny in gaps:
        nearest = (points[:, 0] * nx + points[:, 1] * ny).min()
        planes.append((nx, ny, 0.0, nearest - max(width, -_EASING)))
    return np.array(planes)


def dent(points: Floats, box: Box, height: float) -> Floats:
    """The force with which a nearby object holds off each node."""
    cos, sin = math.cos(box.angle), math.sin(box.angle)
    dx, dy = points[:, 0] - box.x, points[:, 1] - box.y
    along, across = dx * cos + dy * sin, dy * cos - dx * sin
    along -= np.minimum(np.maximum(along, -box.half_width), box.half_width)
    across -= np.minimum(np.maximum(across, -box.half_depth), box.half_depth)
    above = np.maximum(points[:, 2] - height, 0.0)
    distance = np.sqrt(along * along + across * across + above * above) + 1e-9
    push = _DENT_FORCE * np.maximum(1 / distance - 1 / DENT_RANGE, 0.0)
    away = along * cos - across * sin, along * sin + across * cos, np.zeros_like(above)
    return np.asarray(np.column_stack(away) * push[:, None])


def _gap(box: Box, other: Box) -> Gap:
    dx, dy = box.x - other.x, box.y - other.y
    gaps = []
    for angle in (box.angle, other.angle):
        cos, sin = math.cos(angle), math.sin(angle)
        for ux, uy in ((cos, sin), (-sin, cos)):
            apart = dx * ux + dy * uy
            sign = math.copysign(1.0, apart)
            width = abs(apart) - box.reach(ux, uy) - other.reach(ux, uy)
            gaps.append(Gap(width, sign * ux, sign * uy))
    return max(gaps)
