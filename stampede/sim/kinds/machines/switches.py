"""The scale, which powers what is cabled to it while it is pressed, and the door that it opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Floats
from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines.power import is_powered, lying_on, standing_on, switch
from stampede.sim.saved import Saved
from stampede.sim.units import DT

DOOR_SECONDS = 0.5
"""To open, or to close."""


@dataclass(frozen=True)
class Leaf:
    open: Annotated[Floats, Saved("open", 0, 1)]
    """The share of its height by which it has sunk."""


class Door(Behaviour):
    moves = True

    def create(self, thing: Thing[Leaf], context: Context) -> None:
        thing.state = Leaf(np.zeros(1))

    def tick(self, thing: Thing[Leaf], context: Context) -> None:
        switch(thing, context, is_powered(thing, context, alone=False))
        travel = DT / DOOR_SECONDS if thing.moving else -DT / DOOR_SECONDS
        thing.state.open[0] = min(max(thing.state.open[0] + travel, 0.0), 1.0)

    def shape(self, thing: Thing[Leaf]) -> object:
        return thing.state.open.item()

    def obstacles(self, thing: Thing[Leaf]) -> Sequence[Solid]:
        share = float(thing.state.open[0])
        sunk = share * thing.size[2]
        return [Solid(thing.box, thing.z - sunk, thing.top - sunk)] if share < 1 else []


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
        load = thing.touches + dead_weight(thing, context)
        count = thing.state.count
        count += (load - count) * _SETTLING
        enough = round(float(count[0])) >= thing.keys.needs * (LETS_GO if thing.moving else 1)
        switch(thing, context, enough and is_powered(thing, context))


def dead_weight(scale: Thing, context: Context) -> float:
    """Of the objects on it, in beans."""
    box, mass = scale.box, float(context.bodies.mass[lying_on(scale, context)].sum())
    near = context.tabletop.near("solid", box.x, box.y, box.extent)
    loads = (it for it in near if it.traits.weighs)
    standing = sum(it.z == scale.z and not box.distance(it.x, it.y) for it in loads)
    return mass / BEAN_MASS + OBJECT_WEIGHT * standing
