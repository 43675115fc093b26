"""The door: it sinks into the desk while it is powered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Floats
from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.thing import Thing
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines.power import is_powered, switch
from stampede.sim.saved import Saved
from stampede.sim.units import DT

SECONDS = 0.5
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
        travel = DT / SECONDS if thing.moving else -DT / SECONDS
        thing.state.open[0] = min(max(thing.state.open[0] + travel, 0.0), 1.0)

    def obstacles(self, thing: Thing[Leaf]) -> Sequence[Solid]:
        sunk = float(thing.state.open[0]) * thing.size[2]
        return (
            [Solid(thing.box, thing.z - sunk, thing.top - sunk)] if thing.state.open[0] < 1 else []
        )
