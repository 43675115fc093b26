"""The scale: pressed by enough beans or by a weight, it powers what is cabled to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Floats
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines.power import is_powered, standing_on, switch
from stampede.sim.saved import Saved
from stampede.sim.units import DT

BEAN_MASS = 0.0004
"""In kg. A domino weighs as much as 24, and a ball as 25."""
OBJECT_WEIGHT = 100
"""In beans, of a toy or a prop that is put on it."""
LETS_GO = 0.7
"""The share of `needs` below which it rises again."""
_SETTLING = 5 * DT


@dataclass(frozen=True)
class Dial:
    count: Annotated[Floats, Saved("count", 0)]
    """What it shows, in beans. It swings after the true load, as a needle does."""


class Scale(Behaviour):
    def create(self, thing: Thing[Dial], context: Context) -> None:
        thing.state = Dial(np.zeros(1))

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        for thing in things:
            thing.touches += len(standing_on(thing, herd))

    def tick(self, thing: Thing[Dial], context: Context) -> None:
        bodies, box = context.bodies, thing.box
        load = (
            thing.touches + float(bodies.mass[bodies.over(box, thing.z, 0.004)].sum()) / BEAN_MASS
        )
        for other in context.tabletop.near("solid", box.x, box.y, box.extent):
            if other.z == thing.z and not box.distance(other.x, other.y):
                load += OBJECT_WEIGHT
        count = thing.state.count
        count += (load - count) * _SETTLING
        enough = round(float(count[0])) >= thing.keys.needs * (LETS_GO if thing.moving else 1)
        switch(thing, context, enough and is_powered(thing, context))
