"""Edges that are walls or that wrap."""

import math

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
from stampede.sim.desk.boxes import Solid
from stampede.sim.herd.tables import HEADING, POSITION, VELOCITY, FloatTable
from stampede.sim.scene.settings import Desk

_CUTS = 16
_NOTICED = 0.6
"""No boid heeds a solid that is farther off than this, in metres."""


def wrapped_mean(places: NDArray[np.float32], side: float) -> float:
    """The middle of some places on a wrapped side, which is cut where they are fewest."""
    if not len(places):
        return 0.0
    parts = np.minimum((places * (_CUTS / side)).astype(np.intp), _CUTS - 1)
    apart = np.abs(np.arange(_CUTS) - np.arange(_CUTS)[:, None])
    nearness = (_CUTS // 2 - np.minimum(apart, _CUTS - apart)) ** 2
    cut = (int(np.argmin(nearness @ np.bincount(parts, minlength=_CUTS))) + 0.5) * side / _CUTS
    return float(places.mean(dtype=float) + side * (places < cut).mean()) % side


def images_of(solid: Solid, desk: Desk) -> list[Solid]:
    """Its copies beyond the edges of a wrapped desk, if they are near enough to matter."""
    box = solid.box
    reach = box.half_width + box.half_depth + _NOTICED
    other_x = box.x + math.copysign(desk.width, desk.width / 2 - box.x)
    other_y = box.y + math.copysign(desk.depth, desk.depth / 2 - box.y)
    return [
        solid._replace(box=box.at(x, y))
        for x, y in ((other_x, box.y), (box.x, other_y), (other_x, other_y))
        if -reach < x < desk.width + reach and -reach < y < desk.depth + reach
    ]


@kernel
def wrap(start: int, stop: int, state: FloatTable, width: float, depth: float) -> None:
    for axis, side in enumerate((np.float32(width), np.float32(depth))):
        for slot in range(start, stop):
            place = state[POSITION + axis, slot]
            if not 0 <= place <= side:
                place -= side * np.floor(place / side)
                state[POSITION + axis, slot] = min(max(place, 0), side)


@kernel
def rebound(
    start: int, stop: int, state: FloatTable, width: float, depth: float, mirror: bool
) -> None:
    """Turn back those that are past a wall. They end as far inside it, or else against it."""
    for axis, side in enumerate((np.float32(width), np.float32(depth))):
        for slot in range(start, stop):
            place = state[POSITION + axis, slot]
            if 0 <= place <= side:
                continue
            inward = 1 if place < 0 else -1
            if mirror:
                place = -place if place < 0 else 2 * side - place
            state[POSITION + axis, slot] = min(max(place, 0), side)
            for row in (VELOCITY + axis, HEADING + axis):
                state[row, slot] = inward * abs(state[row, slot])
