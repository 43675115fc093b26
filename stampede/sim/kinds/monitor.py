"""The blob screen: while it is awake, each of its blobs follows one bean of the herd."""

import math
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Floats
from stampede.compute.jit import kernel
from stampede.sim.desk.thing import Thing
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.meters import run_meters
from stampede.sim.saved import Saved
from stampede.sim.units import DT

SCREEN = (320, 200)
RADII = (124, 108, 96, 86, 78, 70, 62)
"""In pixels. Blob n follows the boid with the id n, and coasts while that is in the mug."""

_SPREAD = 0.38  # the screen zooms so that its beans are about this share of it from their middle
_CLOSEST_ZOOM = 0.04  # in metres, so that a tight knot of beans does not shake the picture
_SPRING, _DAMPING = 9.0, 4.0
_COASTING_SPEED = 45.0


@dataclass(frozen=True)
class ScreenBlobs:
    centres: Annotated[Floats, Saved("centres", 0, max(SCREEN))]
    velocities: Annotated[Floats, Saved("velocities", -1e9, 1e9)]


class Monitor(Behaviour):
    def create(self, thing: Thing[ScreenBlobs], context: Context) -> None:
        thing.state = ScreenBlobs(
            context.rng.uniform(0.2, 0.8, (len(RADII), 2)) * SCREEN,
            context.rng.uniform(-1, 1, (len(RADII), 2)) * _COASTING_SPEED,
        )

    def tick(self, thing: Thing[ScreenBlobs], context: Context) -> None:
        run_meters(thing, context)
        if thing.moving:
            herd, desk = context.herds[0], context.desk
            centres, velocities = thing.state.centres, thing.state.velocities
            beans = np.full_like(centres, np.nan)
            _find_beans(beans, herd.id, herd.x, herd.y)
            _follow(centres, velocities, beans, float(desk.width), float(desk.depth))


@kernel
def _find_beans(
    beans: NDArray[np.float64],
    ids: NDArray[np.int32],
    x: NDArray[np.float32],
    y: NDArray[np.float32],
) -> None:
    for boid in range(len(ids)):
        if ids[boid] < len(beans):
            beans[ids[boid], 0], beans[ids[boid], 1] = x[boid], y[boid]


@kernel
def _follow(
    centres: NDArray[np.float64],
    velocities: NDArray[np.float64],
    beans: NDArray[np.float64],
    desk_width: float,
    desk_depth: float,
) -> None:
    """Spring each blob towards its bean. The screen shows a map of the desk, zoomed on them."""
    found, middle_x, middle_y, squares = 0, 0.0, 0.0, 0.0
    for blob in range(len(beans)):
        if not math.isnan(beans[blob, 0]):
            found += 1
            middle_x += beans[blob, 0]
            middle_y += beans[blob, 1]
            squares += beans[blob, 0] ** 2 + beans[blob, 1] ** 2
    middle = (middle_x / max(found, 1), middle_y / max(found, 1))
    variance = squares / max(found, 1) - middle[0] ** 2 - middle[1] ** 2
    zoom = _SPREAD / math.sqrt(max(variance, _CLOSEST_ZOOM**2))
    for blob in range(len(beans)):
        speed = math.sqrt(velocities[blob, 0] ** 2 + velocities[blob, 1] ** 2)
        for axis, extent in enumerate((desk_width, desk_depth)):
            place, velocity = centres[blob, axis], velocities[blob, axis]
            if math.isnan(beans[blob, 0]):
                velocity += velocity * (_COASTING_SPEED / max(speed, 1.0) - 1) * DT
            else:
                goal = 0.25 + 0.5 * middle[axis] / extent
                goal = SCREEN[axis] * (goal + (beans[blob, axis] - middle[axis]) * zoom)
                velocity += (_SPRING * (goal - place) - _DAMPING * velocity) * DT
            place += velocity * DT
            centres[blob, axis] = min(max(place, 0.0), SCREEN[axis])
            velocities[blob, axis] = velocity if centres[blob, axis] == place else -velocity
