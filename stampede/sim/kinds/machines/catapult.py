"""The catapult: on the beat, it throws whoever is on it towards its front."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Indices
from stampede.sim.desk.thing import Thing, ThingView
from stampede.sim.desk.trails import Spot
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines.power import is_powered, lying_on, standing_on, switch
from stampede.sim.saved import Saved
from stampede.sim.units import GRAVITY

REACH = 0.5
APEX = 0.45
"""The height of the arc, as a share of its length."""


@dataclass(frozen=True)
class Arm:
    fired: Annotated[Indices, Saved("fired")]
    """The tick of its last throw."""


class Catapult(Behaviour):
    def create(self, thing: Thing[Arm], context: Context) -> None:
        thing.state = Arm(np.full(1, -1000, np.int64))

    def tick(self, thing: Thing[Arm], context: Context) -> None:
        switch(thing, context, is_powered(thing, context))
        if _is_due(thing, context) and len(loaded := lying_on(thing, context)):
            context.bodies.throw(loaded, np.array(throw_of(thing)))
            _fire(thing, context, len(loaded))

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        for thing in things:
            if _is_due(thing, context) and len(loaded := standing_on(thing, herd)):
                route = context.tabletop.routes.get(herd.name)
                landing = route.leaps.get(thing.name) if route else None
                herd.throw(loaded, np.array(throw_of(thing, landing)))
                _fire(thing, context, len(loaded))


def throw_of(thing: Thing | ThingView, landing: Spot | None = None) -> tuple[float, float, float]:
    """The velocity that lands `reach` ahead on its own level, or where a route goes on."""
    reach, angle = thing.keys.reach or REACH, thing.angle
    if landing:
        reach = max(math.dist(landing, (thing.x, thing.y)), 0.05)
        angle = math.atan2(thing.x - landing[0], landing[1] - thing.y)
    up = math.sqrt(2 * GRAVITY * APEX * reach)
    along = reach * GRAVITY / (2 * up)
    return -math.sin(angle) * along, math.cos(angle) * along, up


def _is_due(thing: Thing, context: Context) -> bool:
    return thing.moving and context.timeline.next_beat(context.tick) == context.tick


def _fire(thing: Thing[Arm], context: Context, load: int) -> None:
    if thing.state.fired[0] != context.tick:
        thing.state.fired[0] = context.tick
        context.emit("throw", thing, min(load / 12, 1.0))
