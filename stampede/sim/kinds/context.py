"""What a behaviour may know of the world, and do to it."""

import functools
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stampede.music.timeline import Timeline
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Assets, Thing
from stampede.sim.events import Event, EventKind
from stampede.sim.herd.herd import Herd
from stampede.sim.physics.bodies import Bodies
from stampede.sim.scene.settings import Desk


class Beat(NamedTuple):
    """Where a tick falls in the song."""

    bar: int
    begins_bar: bool
    ticks_in_bar: int
    phase: float
    """The share of its beat that has gone by."""

    @classmethod
    @functools.lru_cache(maxsize=2)  # A tick ends where the next begins.
    def at(cls, tick: int, timeline: Timeline) -> "Beat":
        bar, start, end = _bar_of(timeline, timeline.step_at(tick))
        return cls(bar, tick == start, end - start, timeline.beats_at(tick) % 1)


@functools.lru_cache(maxsize=8)
def _bar_of(timeline: Timeline, step: int) -> tuple[int, int, int]:
    """With its first tick and the next bar's. It is asked in every tick, and a step has several."""
    bar = timeline.locate(step)[0]
    return bar, timeline.tick_of_bar(bar), timeline.tick_of_bar(bar + 1)


class Context(NamedTuple):
    """It is good for one tick, or one command."""

    tick: int
    desk: Desk
    tabletop: Tabletop
    herds: Sequence[Herd]
    """Their columns are read-only. `Herd.redirect` and `Herd.throw` change boids."""
    bodies: Bodies
    assets: Assets
    beat: Beat
    rng: np.random.Generator
    events: deque[Event]

    @property
    def timeline(self) -> Timeline:
        """The song's beats and bars, in ticks."""
        return self.assets.song.timeline

    @property
    def mug(self) -> Mug:
        """The first herd's, or where that would lie if it has none."""
        return self.tabletop.mug_of(self.herds[0].settings)

    def announce(self, kind: EventKind, delay: int = 0) -> None:
        """Emit an event of the whole desk."""
        middle = self.desk.width / 2, self.desk.depth / 2
        self.events.append(Event(self.tick + delay, kind, "", *middle))

    def emit(self, kind: EventKind, thing: Thing, strength: float = 1.0) -> None:
        self.events.append(
            Event(self.tick, kind, thing.name, thing.x, thing.y, strength, z=thing.z)
        )
