"""The prey and the predator. The herd's steering answers them; they patrol and answer taps."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Floats, Indices
from stampede.sim.desk.boxes import Box, slide_clear
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.blows import Blow
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.rings import is_heeded, ring_round
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.saved import Saved
from stampede.sim.scene.settings import BoidSettings
from stampede.sim.units import DT

FULL_TABLE = 20
"""More eaters than this are no quicker."""
NEVER = -1_000_000
REST_TICKS = 600
"""A patrol waits so long after a hand has moved it, or moving it would gain nothing."""
CROUCH_TICKS = 10
"""An eraser takes at least so long to leap, before it lands on the beat."""
STOMP_REACH = 1.5
"""In predator ranges. Boids keep out of one, so a stomp must reach further."""
_STOMP = Blow(outwards=0.42, upwards=0.85, at_the_rim=0.6)


@dataclass(frozen=True)
class Patrol:
    leg: Annotated[Floats, Saved("leg", -1e4, 1e4)]
    """Which point it makes for, and how far it would still have to go unhindered."""
    tapped: Annotated[Indices, Saved("tapped")]
    """The tick at which it last began to call, or at which it stomps."""
    handled: Annotated[Indices, Saved("handled")]
    """The tick at which it was last put somewhere."""


@dataclass(frozen=True)
class Meal(Patrol):
    left: Annotated[Floats, Saved("left", 0, 1)]
    """The share of it that is not yet eaten."""


class Lure(Behaviour):
    moves = True

    def create(self, thing: Thing[Patrol], context: Context) -> None:
        thing.state = Patrol(np.array([-1.0, 0.0]), np.array([NEVER]), np.array([NEVER]))

    def put(self, thing: Thing[Patrol], context: Context, box: Box) -> None:
        super().put(thing, context, box)
        thing.state.handled[0] = context.tick

    def tick(self, thing: Thing[Patrol], context: Context) -> None:
        patrol, leg = thing.keys.patrol, thing.state.leg
        if not patrol or 0 < thing.state.handled.item() > context.tick - REST_TICKS:
            return
        # Legs end by distance run, so that a point under another object cannot hold it up.
        turning = leg[1] <= 0
        if turning:
            leg[0] = (leg[0] + 1) % len(patrol)
        goal = patrol[int(leg[0]) % len(patrol)]
        dx, dy = goal[0] * context.desk.width - thing.x, goal[1] * context.desk.depth - thing.y
        distance, stride = math.hypot(dx, dy), thing.keys.patrol_speed * DT
        leg[1] = (distance if turning else leg[1]) - stride
        share = stride / max(distance, stride)
        box = thing.box.at(thing.x + dx * share, thing.y + dy * share)
        top = context.tabletop
        clear: Box | None = box
        if thing.traits.solid:
            others = functools.partial(top.in_the_way_of, thing)
            clear = slide_clear(box, others, context.desk, top.support_box(thing))
        if clear:
            thing.x, thing.y = clear.x, clear.y
        if not thing.traits.solid:
            thing.z = top.floor_at(thing.x, thing.y)


class Predator(Lure):
    def tap(self, thing: Thing[Patrol], context: Context) -> None:
        if thing.state.tapped[0] < context.tick:
            thing.state.tapped[0] = context.timeline.next_beat(context.tick + CROUCH_TICKS)
            context.emit("crouch", thing)
            for herd in context.herds:
                herd.storage.gain_height()

    def tick(self, thing: Thing[Patrol], context: Context) -> None:
        super().tick(thing, context)
        if thing.state.tapped.item() == context.tick:
            for herd in context.herds:
                if is_heeded(thing, herd):
                    herd.storage.gain_height()  # It may have come since the tap.
                    _STOMP.strike(herd, (thing.x, thing.y, thing.z), stomp_radius(herd.settings))
            context.emit("stomp", thing)


def stomp_radius(settings: BoidSettings) -> float:
    return STOMP_REACH * settings.predator_range


class Prey(Lure):
    """One that is eaten up stays on the desk as crumbs, which nothing heeds."""

    def create(self, thing: Thing, context: Context) -> None:
        super().create(thing, context)
        if thing.keys.meal:
            thing.state = Meal(**vars(thing.state), left=np.ones(1))

    def tap(self, thing: Thing[Patrol], context: Context) -> None:
        thing.state.tapped[0] = context.tick
        context.emit("call", thing)

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        for thing in things:
            if thing.keys.meal and thing.left and is_heeded(thing, herd):
                _nibble(thing, herd, context)


def _nibble(prey: Thing[Meal], herd: Herd, context: Context) -> None:
    """All that are close round it eat, since few of a flock can touch it at once."""
    ring = ring_round(prey, context.tabletop, herd)
    dx, dy, dz = herd.x - ring.x, herd.y - ring.y, herd.z - ring.z
    eaters = np.count_nonzero(dx * dx + dy * dy + dz * dz < (ring.radius + prey.size[0]) ** 2)
    bite = min(int(eaters) / FULL_TABLE, 1.0) * DT / (prey.keys.meal or 1.0)
    prey.state.left[0] = max(prey.left - bite, 0.0)
    if not prey.left:
        context.emit("eaten", prey)
