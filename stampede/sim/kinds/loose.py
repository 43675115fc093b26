"""Dominoes, blocks and balls: putting them down. `sim/physics` moves them."""

import math

import numpy as np

from stampede.sim.desk.boxes import Box, overlap
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Thing
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.physics.body import BodyState, Shape, rotation

_SNUG = 1e-4


class Loose(Behaviour):
    def create(self, thing: Thing[BodyState], context: Context) -> None:
        thing.state = BodyState(
            np.zeros(7), np.zeros(6), np.zeros(1, np.int64), np.zeros(7), np.zeros(1)
        )

    def put(self, thing: Thing[BodyState], context: Context, box: Box) -> None:
        """Upright and at rest, on top of whatever is there."""
        super().put(thing, context, box)
        thing.z = _top_under(box, context.tabletop, thing)
        middle = box.x, box.y, thing.z + Shape.of(thing.size, thing.traits.is_round).half[2]
        thing.state.pose[:] = *middle, math.cos(box.angle / 2), 0, 0, math.sin(box.angle / 2)
        thing.state.velocity[:], thing.state.calm[:], thing.state.perch[:] = 0, 0, thing.z


def extent_of(thing: Thing[BodyState]) -> tuple[Box, float, float]:
    """A box round it as seen from above, however it lies; its lowest point; and its highest."""
    x, y, z, w, a, b, c = thing.state.pose.tolist()
    shape = Shape.of(thing.size, thing.traits.is_round)
    if shape.is_round:
        return Box(x, y, *shape.half[:2]), z - shape.half[0], z + shape.half[0]
    cos, sin = math.cos(thing.angle), math.sin(thing.angle)
    across = along = up = 0.0
    for half, east, south, high in zip(shape.half, *rotation(w, a, b, c), strict=True):
        across += abs(east * half * cos + south * half * sin)
        along += abs(south * half * cos - east * half * sin)
        up += abs(high * half)
    return Box(x, y, across, along, thing.angle), z - up, z + up


def _top_under(box: Box, tabletop: Tabletop, thing: Thing) -> float:
    # A little smaller, so that it does not climb onto what it only stands against.
    box = box.widened(-_SNUG)
    corners, reach = box.corners().tolist(), max(thing.size)
    tops = [
        solid.top_at(*corner)
        for solid in tabletop.solids_near(box)
        if overlap(box, solid.box)
        for corner in corners
    ]
    for other in tabletop.near("loose", box.x, box.y, box.extent):
        near = abs(other.x - box.x) + abs(other.y - box.y) < 2 * (reach + max(other.size))
        if near and other is not thing:
            around, _, top = extent_of(other)
            tops += [top] * bool(overlap(box, around))
    return max([0.0, *tops])
