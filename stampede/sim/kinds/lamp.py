"""The lava lamp: the herd heats it, and it stores the heat and feeds its neighbours."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from stampede.blobs.lava import Glass, Lava
from stampede.blobs.mesh import Flags, Floats, Indices
from stampede.sim.desk.thing import Thing, ThingView
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.meters import STOP_MOVING, run_energy, run_music
from stampede.sim.saved import Saved
from stampede.sim.scene.behaviours import Gesture, Point

Object = TypeVar("Object", Thing, ThingView)

FEED_RANGE = 0.3
"""A warm lamp feeds whatever lives and has any of its box this near the lamp's middle."""
FEED_RATE = 0.06
"""More than moving costs, so that it keeps a toy in tune, but half of what the herd gives."""
HEATING = 0.08
WARM_SECONDS = 155
"""How long a full lamp circulates. Its music has died away within three minutes."""

GLASS = Glass(floor_radius=0.25, top_radius=0.135, half_depth=0.25)
GLASS_FLOOR, GLASS_HEIGHT = 0.29, 0.6
"""In shares of the lamp's height."""
_PARCELS, _PARCEL_RADIUS = 28, 0.058


@dataclass(frozen=True)
class Wax:
    """The arrays of its `Lava`."""

    position: Annotated[Floats, Saved("position", -2, 2)]
    velocity: Annotated[Floats, Saved("velocity", -100, 100)]
    radius: Annotated[Floats, Saved("radius", _PARCEL_RADIUS / 2, 2 * _PARCEL_RADIUS)]
    temperature: Annotated[Floats, Saved("temperature", -2, 2)]
    joined: Annotated[Flags, Saved("joined")]
    clump: Annotated[Indices, Saved("clump", 0, _PARCELS - 1)]


class Lamp(Behaviour):
    def create(self, thing: Thing[Wax], context: Context) -> None:
        lava = Lava.poured(GLASS, _PARCELS, _PARCEL_RADIUS, context.rng)
        if thing.moving:
            lava.run(GLASS, _heater(thing.energy, True), seconds=25)
        thing.state = Wax(**lava._asdict())

    def tick(self, thing: Thing[Wax], context: Context) -> None:
        run_energy(thing, context, HEATING, (1 - STOP_MOVING) / WARM_SECONDS)
        run_music(thing, context)
        if change := lava_of(thing).step(GLASS, _heater(thing.energy, thing.moving)):
            context.emit("split" if change > 0 else "merge", thing)
        if thing.moving:
            near = context.tabletop.near("living", thing.x, thing.y, FEED_RANGE)
            for neighbour in fed_by(thing, near):
                neighbour.fed += FEED_RATE

    def handle(self, thing: Thing[Wax], context: Context, gesture: Gesture, point: Point) -> None:
        height = thing.size[2] * GLASS_HEIGHT
        x, y = (point[0] - thing.x) / height, (point[1] - thing.y) / height
        z = min(max((point[2] - thing.z - thing.size[2] * GLASS_FLOOR) / height, 0.0), 1.0)
        # A poke on the outside of the glass reaches the wax behind it.
        room = GLASS.floor_radius + (GLASS.top_radius - GLASS.floor_radius) * z - _PARCEL_RADIUS
        inwards = min(room / max(math.hypot(x, y), 1e-9), 1.0)
        lava_of(thing).poke((x * inwards, y * inwards, z))
        context.emit("poke", thing)


def lava_of(lamp: Thing[Wax] | ThingView[Wax]) -> Lava:
    """Its wax, in the desk's axes: turning the lamp does not turn the liquid."""
    return Lava(**vars(lamp.state))


def fed_by(lamp: Object, things: Iterable[Object]) -> list[Object]:
    """What a lamp feeds while it is warm. No lamp feeds a lamp, or two would never cool."""
    return [
        thing
        for thing in things
        if thing.traits.living
        and thing.traits is not lamp.traits
        and thing.box.distance(lamp.x, lamp.y) <= FEED_RANGE
    ]


def _heater(energy: float, circulating: bool) -> float:
    """The wax rises only while the lamp counts as moving, and more briskly the fuller it is."""
    return 0.86 + 0.1 * energy if circulating else energy
