"""What the world asks of a kind of object. The answers given here are a still prop's."""

import functools
import pkgutil
from collections.abc import Sequence
from typing import Any

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.context import Context
from stampede.sim.scene.behaviours import Gesture, Point


class Behaviour:
    """One instance serves every object of a behaviour, so all state lives in the `Thing`."""

    moves = False
    """Whether `tick` may change its `shape`."""

    def create(self, thing: Thing, context: Context) -> None:
        """Give a new object any `state`, and its `size` or `parts` if it is not its kind's box.

        The world then finds it room, and calls `put` if that is somewhere else.
        """

    def shape(self, thing: Thing) -> object:
        """All that `obstacles` and `boxes` depend on, and that a tick may change."""
        return thing.box

    def obstacles(self, thing: Thing) -> Sequence[Solid]:
        """What boids and loose objects meet just now, if it is solid."""
        return thing.solids

    def boxes(self, thing: Thing) -> Sequence[Box]:
        """What walkers on the desk steer round, if it is not rigid."""
        return (thing.box,)

    def put(self, thing: Thing, context: Context, box: Box) -> None:
        """Put it at a clear spot and angle, as a command asks."""
        thing.x, thing.y, thing.angle = box.x, box.y, box.angle

    def handle(self, thing: Thing, context: Context, gesture: Gesture, point: Point) -> None:
        """Answer the player's hand."""

    def tap(self, thing: Thing, context: Context) -> None:
        """Answer a click."""

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        """Act on one herd, for all objects of this behaviour at once, and add to their `touches`.

        The boids have just moved from `herd.last_x` and `herd.last_y`. Rigid boxes come afterwards.
        """

    def tick(self, thing: Thing, context: Context) -> None:
        """Live for one tick, before the herds move. `thing.touches` is from the tick before."""


def behaviour_of(thing: Thing[Any]) -> Behaviour:
    return _instance(thing.traits.code)


@functools.cache
def _instance(code: str) -> Behaviour:
    instance: Behaviour = pkgutil.resolve_name(f"{__package__}.{code}")()
    return instance
