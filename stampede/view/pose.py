"""Where a camera is, and what it sees from there."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float, float]
"""The simulation's x and y, and the height above the desk."""


@dataclass
class Pose:
    x: float
    """Of the point looked at."""
    y: float
    z: float
    heading: float
    """Degrees anticlockwise from above; 0 looks towards the back of the desk."""
    pitch: float
    """Degrees below level."""
    distance: float
    fov: float
    """Degrees across the window's shorter side."""

    def axes(self) -> NDArray[np.float64]:
        """Rows of right, forward and up, in the simulation's x, y and height."""
        return _axes(self.heading, self.pitch)

    def eye(self) -> Point:
        x, y, z = self.axes()[1].tolist()
        return self.x - self.distance * x, self.y - self.distance * y, self.z - self.distance * z

    def half_extent(self, aspect: float) -> tuple[float, float]:
        """Half the width and height of what is seen a metre away."""
        half = math.tan(math.radians(self.fov) / 2)
        return half * max(aspect, 1), half * max(1 / aspect, 1)

    def project(self, points: Any, aspect: float) -> NDArray[np.float64]:
        """Where points (..., 3) fall in the window, from -1 to 1. NaN for those behind."""
        seen = (np.asarray(points) - self.eye()) @ self.axes().T
        depth = np.where(seen[..., 1:2] > 1e-6, seen[..., 1:2], np.nan)
        return np.asarray(seen[..., ::2] / depth / self.half_extent(aspect))

    def is_near(self, other: Pose) -> bool:
        """Whether the two differ by no more than a small part of a pixel."""
        turn = abs(shortest_turn(other.heading - self.heading)) + abs(other.pitch - self.pitch)
        shift = math.dist(self.eye(), other.eye()) / self.distance
        return shift < 1e-4 and turn + abs(other.fov - self.fov) < 0.005


@functools.lru_cache(maxsize=8)
def _axes(heading: float, pitch: float) -> NDArray[np.float64]:
    ax, ay = -math.sin(math.radians(heading)), -math.cos(math.radians(heading))
    cos, sin = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
    axes = np.array([(-ay, ax, 0), (ax * cos, ay * cos, -sin), (ax * sin, ay * sin, cos)])
    axes.flags.writeable = False
    return axes


def blend(start: Pose, end: Pose, share: float) -> Pose:
    return Pose(
        start.x + (end.x - start.x) * share,
        start.y + (end.y - start.y) * share,
        start.z + (end.z - start.z) * share,
        start.heading + shortest_turn(end.heading - start.heading) * share,
        start.pitch + (end.pitch - start.pitch) * share,
        start.distance * (end.distance / start.distance) ** share,
        start.fov + (end.fov - start.fov) * share,
    )


def shortest_turn(degrees: float) -> float:
    return (degrees + 180) % 360 - 180
