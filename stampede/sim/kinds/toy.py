"""A toy: once awake, it dances about near where it was last put."""

import math
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import numpy as np

from stampede.blobs.mesh import Floats
from stampede.sim.desk.boxes import Box
from stampede.sim.desk.thing import Thing
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.meters import run_meters
from stampede.sim.saved import Saved
from stampede.sim.scene.scene import Gait
from stampede.sim.units import DT

ROAM = 0.045
"""How far from home a toy strays, in metres."""
_TURN_RATE = 4.0


class _Footwork(NamedTuple):
    speed: float
    """In metres a second, while its feet are moving."""
    duty: float
    """The share of each beat for which they are."""
    lean: float
    """How far it turns from facing the front towards where it is going, in radians."""
    spins: bool = False
    """Whether it makes a whole turn in every fourth bar."""


_GAITS: dict[Gait, _Footwork] = {
    "twirl": _Footwork(speed=0.015, duty=1.0, lean=0.4, spins=True),
    "waddle": _Footwork(speed=0.04, duty=0.6, lean=0.6),
    "trot": _Footwork(speed=0.05, duty=1.0, lean=0.9),
    "hop": _Footwork(speed=0.06, duty=0.5, lean=0.25),
}


@dataclass(frozen=True)
class Dance:
    errand: Annotated[Floats, Saved("errand", -1, 1)]
    """Where it is going, from home, and how far it leans on the way."""


class Toy(Behaviour):
    moves = True

    def create(self, thing: Thing[Dance], context: Context) -> None:
        thing.state = Dance(np.zeros(3))

    def tick(self, thing: Thing[Dance], context: Context) -> None:
        run_meters(thing, context)
        if thing.moving:
            _dance(thing, context, _GAITS[thing.kind.gait])
        elif abs(turn := _turn_towards(thing, math.radians(thing.spec.angle))) > 1e-6:
            _try(thing, context, 0.0, 0.0, turn / 4)


def _dance(thing: Thing[Dance], context: Context, steps: _Footwork) -> None:
    errand = thing.state.errand
    if context.beat.begins_bar:
        across, along = context.rng.uniform(-1, 1, 2)
        errand[:] = across * ROAM / math.sqrt(2), along * ROAM / math.sqrt(2), -across * steps.lean
    offset_x, offset_y, lean = errand.tolist()

    dx = thing.spec.x * context.desk.width + offset_x - thing.x
    dy = thing.spec.y * context.desk.depth + offset_y - thing.y
    stepping = context.beat.phase < steps.duty
    stride = steps.speed * DT
    share = stepping * stride / max(math.hypot(dx, dy), stride)

    if steps.spins and context.beat.bar % 4 == 3:
        turn = math.tau / context.beat.ticks_in_bar
    else:
        turn = _turn_towards(thing, math.radians(thing.spec.angle) + lean)
    if not _try(thing, context, dx * share, dy * share, turn):
        _try(thing, context, dx * share, dy * share, 0.0)


def _turn_towards(thing: Thing[Dance], angle: float) -> float:
    """This tick's part of an eased turn."""
    return math.remainder(angle - thing.angle, math.tau) * _TURN_RATE * DT


def _try(thing: Thing[Dance], context: Context, dx: float, dy: float, turn: float) -> bool:
    """Take a step, unless that would leave the desk or run into something."""
    box = Box(thing.x + dx, thing.y + dy, thing.size[0] / 2, thing.size[1] / 2, thing.angle + turn)
    if clear := context.tabletop.is_clear(box, but=thing):
        thing.stand_at(box)
    return clear
