"""The catapult: on the beat, it throws whoever is on it towards its front."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Indices
from stampede.sim.desk.thing import Thing, ThingView
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines.power import is_powered, standing_on, switch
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
        if _is_due(thing, context) and len(
            loaded := context.bodies.over(thing.box, thing.z, 0.004)
        ):
            context.bodies.throw(loaded, np.array(throw_of(thing)))
            _fire(thing, context, len(loaded))

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        for thing in things:
            if _is_due(thing, context) and len(loaded := standing_on(thing, herd)):
                herd.throw(loaded, np.array(throw_of(thing)))
                _fire(thing, context, len(loaded))


def throw_of(thing: Thing | ThingView) -> tuple[float, float, float]:
    """The velocity that lands `reach` away, on its own level."""
    reach = thing.keys.reach or REACH
    up = math.sqrt(2 * GRAVITY * APEX * reach)
    along = reach * GRAVITY / (2 * up)
    return -math.sin(thing.angle) * along, math.cos(thing.angle) * along, up


def _is_due(thing: Thing, context: Context) -> bool:
    return thing.moving and context.timeline.next_beat(context.tick) == context.tick


def _fire(thing: Thing[Arm], context: Context, load: int) -> None:
    if thing.state.fired[0] != context.tick:
        thing.state.fired[0] = context.tick
        context.emit("throw", thing, min(load / 12, 1.0))
