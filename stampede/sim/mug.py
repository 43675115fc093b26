"""Where the mug lies, and how boids leave it."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.sim.boxes import Box
from stampede.sim.settings import Corner, Desk
from stampede.sim.units import BOID_RADIUS, DT

MUG_SIZE = (0.1, 0.12, 0.135)
"""Width, depth from base to mouth, and height with the handle uppermost, on the default desk."""


class Mug(NamedTuple):
    box: Box
    """Its mouth is the box's front, as an object's face is."""
    scale: float
    """A banquet table has a bigger mug."""

    @classmethod
    def lying_in(cls, corner: Corner, desk: Desk) -> "Mug":
        scale = max(1.0, min(desk.width, desk.depth) / Desk().depth)
        inset = 0.1 * scale
        x = inset if corner.startswith("left") else desk.width - inset
        y = inset if corner.endswith("top") else desk.depth - inset
        angle = math.atan2(x - desk.width / 2, desk.depth / 2 - y)
        return cls(Box(x, y, MUG_SIZE[0] * scale / 2, MUG_SIZE[1] * scale / 2, angle), scale)

    def pour(
        self, count: int, speed: float, rng: np.random.Generator
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The positions and velocities of `count` boids fanning out from the mouth."""
        box = self.box
        front = np.array([-math.sin(box.angle), math.cos(box.angle)])
        side = np.array([front[1], -front[0]])
        across, head_start, swerve = rng.uniform((-1, 0, -0.25), (1, 1, 0.25), (count, 3)).T
        ahead = box.half_depth + 1.1 * BOID_RADIUS + head_start * speed * DT
        position = np.outer(ahead, front) + np.outer(across * 0.7 * box.half_width, side)
        direction = front + np.outer(0.5 * across + swerve, side)
        length = np.sqrt((direction * direction).sum(axis=1, keepdims=True))
        return position + np.array([box.x, box.y]), 0.9 * speed * direction / length
