"""A xylophone bar that lies on the desk. Beans that run onto it strike it on the next half beat.

They mark time on it until then. That gathers a small herd and sends it on in step, so a loop of
chimes keeps its rhythm for good.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from stampede.blobs.mesh import Indices
from stampede.sim.desk.thing import Thing
from stampede.sim.events import Event
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines.power import standing_on
from stampede.sim.saved import Saved

NOTICE_TICKS = 4
"""A strike is announced so long before it sounds, for the sound device's sake."""
LOUDEST_CROWD = 8


@dataclass(frozen=True)
class Bar:
    arrivals: Annotated[Indices, Saved("arrivals", 0)]
    """How many have run onto it since the last half beat."""
    struck: Annotated[Indices, Saved("struck")]
    """The tick at which it last sounded, or is about to."""


class Chime(Behaviour):
    def create(self, thing: Thing[Bar], context: Context) -> None:
        thing.state = Bar(np.zeros(1, np.int64), np.full(1, -1000, np.int64))

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        for thing in things:
            if len(now := standing_on(thing, herd)):
                before = standing_on(thing, herd, before=True)
                staying = np.intersect1d(now, before, assume_unique=True)
                thing.state.arrivals[0] += len(now) - len(staying)
                if _is_about_to_sound(thing.state, context):
                    held = (c[staying] for c in (herd.last_x, herd.last_y, herd.vx, herd.vy))
                    herd.redirect(np.column_stack([staying, *held]).astype(np.float32))

    def tick(self, thing: Thing[Bar], context: Context) -> None:
        bar, due = thing.state, context.tick + NOTICE_TICKS
        if not bar.arrivals[0] or context.timeline.next_half_beat(due) != due:
            return
        if _is_free(bar, due, context):
            bar.struck[0], strength = due, min(int(bar.arrivals[0]) / LOUDEST_CROWD, 1.0)
            place = thing.name, thing.x, thing.y
            context.events.append(
                Event(due, "chime", *place, strength, z=thing.z, note=thing.keys.note)
            )
        bar.arrivals[0] = 0


def _is_free(bar: Bar, tick: int, context: Context) -> bool:
    """It rings for a beat, so that one small herd going by is one note."""
    return bool(tick - bar.struck[0] > 1.1 * context.timeline.ticks_per_beat)


def _is_about_to_sound(bar: Bar, context: Context) -> bool:
    due = context.timeline.next_half_beat(context.tick + NOTICE_TICKS)
    return bool(bar.struck[0] > context.tick or (bar.arrivals[0] and _is_free(bar, due, context)))
