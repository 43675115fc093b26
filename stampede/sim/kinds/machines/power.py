"""What machines share: their power, and the boids and loose objects that are on them."""

import math

import numpy as np

from stampede.blobs.mesh import Indices
from stampede.compute.jit import kernel
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.tables import AZ, POSITION, FloatTable, Z
from stampede.sim.kinds.context import Context
from stampede.sim.units import STEP_HEIGHT


def is_powered(thing: Thing, context: Context, alone: bool = True) -> bool:
    """By a toy that is playing, or a scale that is pressed. `alone` is for one with no cable."""
    if thing.keys.powered_by is None:
        return alone
    source = context.tabletop.things[thing.keys.powered_by]
    return source.playing if source.traits.living else source.moving


def switch(thing: Thing, context: Context, on: bool) -> None:
    """A machine is `moving` while it is at work."""
    if on != thing.moving:
        thing.moving = on
        context.emit("on" if on else "off", thing)


def lying_on(thing: Thing, context: Context) -> Indices:
    """The loose objects on a flat one, as rows of `context.bodies`."""
    return context.bodies.over(thing.box, thing.z, STEP_HEIGHT)


def standing_on(thing: Thing, herd: Herd, *, before: bool = False) -> Indices:
    """The slots of the walkers on a flat object: now, or before they last moved."""
    if herd.flies:
        return np.empty(0, np.int64)
    box, storage = thing.box, herd.storage
    shape = (*box[:4], math.cos(box.angle), math.sin(box.angle), thing.z)
    places = (storage.scratch if before else storage.state).floats
    return _on_box(places, storage.state.z, herd.count, np.array(shape, np.float32))


@kernel
def _on_box(places: FloatTable, z: FloatTable, count: int, shape: FloatTable) -> Indices:
    x, y, half_width, half_depth, cos, sin, level = shape
    slots, found = np.empty(count, np.int64), 0
    for slot in range(count):
        dx, dy = places[POSITION, slot] - x, places[POSITION + 1, slot] - y
        height, falling = (z[Z, slot], z[AZ, slot] != 0) if len(z) else (np.float32(0), False)
        over = abs(dx * cos + dy * sin) < half_width and abs(dy * cos - dx * sin) < half_depth
        if over and abs(height - level) < np.float32(STEP_HEIGHT) and not falling:
            slots[found], found = slot, found + 1
    return slots[:found]
