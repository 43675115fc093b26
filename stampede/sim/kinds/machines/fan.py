"""The fan: it blows flyers, thrown beans and light things away from its front."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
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
Column = NDArray[np.float32]
Wind = tuple[float, float, float, float, float, float, float, float]
"""Its middle, its direction, its half width and length, and its base and top."""


class Fan(Behaviour):
    def tick(self, thing: Thing, context: Context) -> None:
        switch(thing, context, is_powered(thing, context))
        if thing.moving and context.bodies.things:
            wind = _wind(thing)
            strength = np.array([_strength(wind, *it) for it in context.bodies.middles.tolist()])
            blown = np.flatnonzero(strength)
            context.bodies.push(blown, np.outer(FORCE * strength[blown], (*_ahead(thing), 0)))

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        for thing in things:
            if thing.moving and (herd.storage.has_height or thing.keys.gale):
                felt = 1.0 if herd.flies else GALE * thing.keys.gale
                blown, boids = herd.redirections(), (herd.x, herd.y, herd.z, herd.vx, herd.vy)
                herd.redirect(blown[: _blow(*boids, herd.az, _wind(thing), felt, blown)])


def wind_of(thing: Thing | ThingView) -> Solid:
    """The air that it moves."""
    reach, (width, depth, height) = thing.keys.reach or REACH, thing.size
    box = Box(*thing.box.to_desk(0, (depth + reach) / 2), width, reach / 2, thing.angle)
    return Solid(box, thing.z, thing.z + 1.8 * height)


def _ahead(thing: Thing) -> tuple[float, float]:
    return -math.sin(thing.angle), math.cos(thing.angle)


def _wind(thing: Thing) -> Wind:
    (x, y, half_width, half_depth, _), base, top, *_ = wind_of(thing)
    return x, y, *_ahead(thing), half_width, half_depth, float(base), top


@kernel
def _strength(wind: Wind, x: float, y: float, z: float) -> float:
    middle_x, middle_y, ahead_x, ahead_y, half_width, half_depth, base, top = wind
    dx, dy = x - middle_x, y - middle_y
    across, along = dx * ahead_y - dy * ahead_x, dx * ahead_x + dy * ahead_y
    is_inside = abs(across) < half_width and abs(along) < half_depth and base <= z < top
    return 0.5 - along / (2 * half_depth) if is_inside else 0.0


@kernel
def _blow(
    x: Column,
    y: Column,
    z: Column,
    vx: Column,
    vy: Column,
    az: Column,
    wind: Wind,
    felt: float,
    blown: NDArray[np.float32],
) -> int:
    """Fill in a row for each boid that drifts, and return how many do. Leapers feel all of it."""
    count = 0
    for boid in range(len(x)):
        share = 1.0 if az[boid] < 0 else felt
        drift = share * _strength(wind, x[boid], y[boid], z[boid]) * WIND_SPEED * DT
        if drift:
            row = blown[count]
            row[0], row[1], row[2] = boid, x[boid] + drift * wind[2], y[boid] + drift * wind[3]
            row[3], row[4] = vx[boid], vy[boid]
            count += 1
    return count
