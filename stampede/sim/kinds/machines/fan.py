"""The fan: it blows flyers, thrown beans and light things away from its front."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.desk.thing import Thing, ThingView
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines.power import is_powered, switch
from stampede.sim.units import DT

REACH = 0.6
WIND_SPEED = 0.9
"""At the fan. It falls to nothing at its reach."""
GALE = 0.4
"""The share of a gale that walkers feel."""
FORCE = 0.016
"""In newtons, on a body at the fan. That rolls a ball, and no block feels it."""


class Fan(Behaviour):
    def tick(self, thing: Thing, context: Context) -> None:
        switch(thing, context, is_powered(thing, context))
        if thing.moving and context.bodies.things:
            strength = _strength(thing, *context.bodies.middles.T)
            blown = np.flatnonzero(strength)
            context.bodies.push(blown, np.outer(FORCE * strength[blown], (*_ahead(thing), 0)))

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        for thing in things:
            if thing.moving and (herd.storage.has_height or thing.keys.gale):
                felt = np.where(herd.flies | (herd.az < 0), 1.0, GALE * thing.keys.gale)
                strength = _strength(thing, herd.x, herd.y, herd.z) * felt
                blown = np.flatnonzero(strength)
                drift, (across, along) = strength[blown] * (WIND_SPEED * DT), _ahead(thing)
                places = herd.x[blown] + drift * across, herd.y[blown] + drift * along
                rows = np.column_stack([blown, *places, herd.vx[blown], herd.vy[blown]])
                herd.redirect(rows.astype(np.float32))


def wind_of(thing: Thing | ThingView) -> Solid:
    """The air that it moves."""
    reach, (width, depth, height) = thing.keys.reach or REACH, thing.size
    box = Box(*thing.box.to_desk(0, (depth + reach) / 2), width, reach / 2, thing.angle)
    return Solid(box, thing.z, thing.z + 1.8 * height)


def _ahead(thing: Thing) -> tuple[float, float]:
    return -math.sin(thing.angle), math.cos(thing.angle)


def _strength(thing: Thing, x: NDArray[Any], y: NDArray[Any], z: NDArray[Any]) -> NDArray[Any]:
    box, base, top, *_ = wind_of(thing)
    across, along = box.to_local(x, y)
    inside = (np.abs(across) < box.half_width) & (np.abs(along) < box.half_depth)
    return np.where(inside & (z >= base) & (z < top), 0.5 - along / (2 * box.half_depth), 0)
