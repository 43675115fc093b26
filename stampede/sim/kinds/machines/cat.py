"""The cat: a paw that gives fair warning, then swats where the herd is thickest."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Floats, Indices
from stampede.sim.desk.boxes import Box
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.blows import Blow
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines.power import is_powered, switch
from stampede.sim.saved import Saved

REACH = 0.45
PAW = 0.09
"""The radius of a swat."""
WARNING_TICKS, RESTING_TICKS = 75, 120
LEAST_CROWD = 5
_SWAT = Blow(outwards=0.9, upwards=0.9)


@dataclass(frozen=True)
class Paw:
    swat: Annotated[Indices, Saved("swat")]
    """The tick of its next swat while it warns, and afterwards of its last."""
    target: Annotated[Floats, Saved("target", -1e3, 1e3)]


class Cat(Behaviour):
    """It is `moving` while it is awake."""

    def create(self, thing: Thing[Paw], context: Context) -> None:
        thing.state = Paw(np.full(1, -RESTING_TICKS, np.int64), np.zeros(3))

    def tick(self, thing: Thing[Paw], context: Context) -> None:
        hearing = thing.keys.hearing
        band = context.tabletop.near("living", thing.x, thing.y, hearing)
        lulled = any(toy.in_tune and toy.box.distance(thing.x, thing.y) < hearing for toy in band)
        switch(thing, context, is_powered(thing, context) and not lulled)
        paw = thing.state
        if not thing.moving:
            if paw.swat[0] >= context.tick:
                paw.swat[0] = context.tick - RESTING_TICKS
        elif context.tick == paw.swat[0]:
            _swat(thing, context)
        elif context.tick >= paw.swat[0] + RESTING_TICKS and (target := _thickest(thing, context)):
            paw.swat[0], paw.target[:] = context.tick + WARNING_TICKS, target
            context.emit("warn", thing)


def _thickest(cat: Thing, context: Context) -> tuple[float, float, float] | None:
    """The walker in reach that sees the most others."""
    most, place = LEAST_CROWD - 1.0, None
    for herd in context.herds:
        dx, dy = herd.x - cat.x, herd.y - cat.y
        near = np.flatnonzero(dx * dx + dy * dy < (cat.keys.reach or REACH) ** 2)
        if len(near) and not herd.flies:
            slot = near[herd.crowd[near].argmax()]
            if herd.crowd[slot] > most:
                most, place = herd.crowd[slot], herd.place_of(slot)
    return place


def _swat(cat: Thing[Paw], context: Context) -> None:
    x, y, z = cat.state.target.tolist()
    for herd in context.herds:
        _SWAT.strike(herd, (x, y, z), PAW)
    if len(hit := context.bodies.over(Box(x, y, PAW, PAW), z, PAW)):
        dx, dy = (context.bodies.middles[hit, :2] - (x, y)).T
        context.bodies.throw(hit, _SWAT.velocities(dx, dy, PAW))
    context.emit("swat", cat)
