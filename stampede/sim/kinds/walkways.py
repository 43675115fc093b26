"""Ramps and bridges, which join the desk's levels."""

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.desk.thing import Thing
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context

DECK = 0.004
"""The thickness of a bridge's ruler."""
PIER = 0.03
"""The depth of the support under each end, unless that is over a sixth of its length."""


class Ramp(Behaviour):
    """A wedge, which rises from its front to its back."""

    def create(self, thing: Thing, context: Context) -> None:
        width, depth, height = thing.size
        thing.parts = (Solid(Box(0, 0, width / 2, depth / 2), 0.0, height, height / depth, True),)


class Bridge(Behaviour):
    """A deck that runs from front to back, on a pier at each end."""

    def create(self, thing: Thing, context: Context) -> None:
        width, depth, height = thing.size
        pier, underside = min(PIER, depth / 6), max(height - DECK, 0.0)
        deck = Solid(Box(0, 0, width / 2, depth / 2), underside, height, standable=True)
        piers = (Box(0, end * (depth - pier) / 2, width / 2, pier / 2) for end in (-1, 1))
        thing.parts = deck, *(Solid(box, 0.0, underside, standable=True) for box in piers)
