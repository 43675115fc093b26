"""How boids come onto the desk: from the mug, or scattered over it."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.mug import Mug
from stampede.sim.scene.settings import BoidSettings, Desk
from stampede.sim.units import BOID_HEIGHT, BOID_RADIUS, DT

_SCATTERING_TRIES = 30
"""After so many, those that are still inside something are left for it to push out."""
_PACE = 0.9
"""The share of its top speed at which a boid arrives."""
_CLEAR = 1.1 * BOID_RADIUS
"""How far in front of the mug's box boids appear."""
_MOUTH = 0.7
"""The share of the mug's width that they leave by."""
_FAN = 0.5
"""The slant of those that leave by the side of the mouth."""
_CLIMB, _TAKE_OFF = (0.1, 0.7), (0.15, 0.45)
"""The least and the range of a flyer's slope, and of its height as a share of the mug's."""


def pour(mug: Mug, count: int, speed: float, rng: np.random.Generator) -> NDArray[np.float32]:
    """Rows of x, y, vx and vy for `count` boids that fan out from the mouth."""
    boids = np.empty((count, 4), np.float32)
    front = -math.sin(mug.box.angle), math.cos(mug.box.angle)
    clear = mug.box.half_depth + _CLEAR
    mouth = mug.box.x + front[0] * clear, mug.box.y + front[1] * clear
    _fan_out(boids, rng.random((count, 3)), mouth, front, _MOUTH * mug.box.half_width, speed)
    return boids


def take_wing(mug: Mug, count: int, speed: float, rng: np.random.Generator) -> NDArray[np.float32]:
    """Rows of a position and a velocity in 3D, for flyers that fan out upwards too."""
    x, y, vx, vy = pour(mug, count, speed, rng).T
    share = rng.random(count)
    slope = _CLIMB[0] + _CLIMB[1] * share
    level = 1 / np.sqrt(1 + slope * slope)
    z = (_TAKE_OFF[0] + _TAKE_OFF[1] * share) * mug.height
    rows = x, y, z, vx * level, vy * level, _PACE * speed * slope * level
    return np.column_stack(rows).astype(np.float32)


def scatter(
    count: int,
    settings: BoidSettings,
    desk: Desk,
    solids: Sequence[Solid],
    rng: np.random.Generator,
) -> NDArray[np.float32]:
    """Rows of a position and a velocity, spread evenly over the free room and heading every way."""
    axes = 2 + settings.flies
    size = np.array([desk.width, desk.depth, desk.air - BOID_HEIGHT][:axes])
    position, waiting = np.zeros((count, 3)), np.arange(count)
    for _ in range(_SCATTERING_TRIES):
        position[waiting, :axes] = rng.random((len(waiting), axes)) * size
        x, y, z = position[waiting].T
        inside = np.zeros(len(waiting), bool)
        for solid in solids:
            box = solid.box
            across, along = np.abs(box.to_local(x, y)) - BOID_RADIUS
            level = (z < solid.top) & (z + BOID_HEIGHT > solid.base)
            inside |= level & (across < box.half_width) & (along < box.half_depth)
        if not len(waiting := waiting[inside]):
            break
    ahead = rng.standard_normal((count, axes))
    ahead /= np.maximum(np.sqrt((ahead * ahead).sum(axis=1, keepdims=True)), 1e-12)
    return np.hstack([position[:, :axes], _PACE * settings.velocity * ahead]).astype(np.float32)


@kernel
def _fan_out(
    boids: NDArray[np.float32],
    chances: NDArray[np.float64],
    mouth: tuple[float, float],
    front: tuple[float, float],
    half_width: float,
    speed: float,
) -> None:
    side = front[1], -front[0]
    for boid in range(len(boids)):
        across, head_start = 2 * chances[boid, 0] - 1, chances[boid, 1] * speed * DT
        slant = _FAN * (across + chances[boid, 2] - 0.5)
        pace = _PACE * speed / math.sqrt(1 + slant * slant)
        for axis in range(2):
            offset = front[axis] * head_start + side[axis] * across * half_width
            boids[boid, axis] = mouth[axis] + offset
            boids[boid, 2 + axis] = (front[axis] + side[axis] * slant) * pace
