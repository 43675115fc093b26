"""Turned rectangles on the desk: what objects are to the herd and to each other."""

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from stampede.sim.scene.settings import Desk

Coordinate = TypeVar("Coordinate", float, NDArray[Any])

_HAIR = 1e-6
_LAST_TRIES_A_SIDE = 24


class Box(NamedTuple):
    x: float
    y: float
    half_width: float
    half_depth: float
    angle: float = 0.0
    """Radians from +x towards +y, which is clockwise seen from above."""

    @property
    def extent(self) -> float:
        """It reaches no farther than this along x or y, however it is turned."""
        return self.half_width + self.half_depth

    def corners(self) -> NDArray[np.float64]:
        """(4, 2), in order round the box."""
        signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
        return np.array([self.to_desk(x * self.half_width, y * self.half_depth) for x, y in signs])

    def reach(self, ux: float, uy: float) -> float:
        """How far the box extends from its centre along a unit direction."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        across, along = abs(ux * cos + uy * sin), abs(uy * cos - ux * sin)
        return self.half_width * across + self.half_depth * along

    def distance(self, x: float, y: float) -> float:
        """From a point to the box; 0 inside it."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        dx, dy = x - self.x, y - self.y
        across = abs(dx * cos + dy * sin) - self.half_width
        along = abs(dy * cos - dx * sin) - self.half_depth
        return math.hypot(max(across, 0.0), max(along, 0.0))

    def at(self, x: float, y: float) -> "Box":
        return Box(x, y, self.half_width, self.half_depth, self.angle)

    def widened(self, margin: float) -> "Box":
        return Box(self.x, self.y, self.half_width + margin, self.half_depth + margin, self.angle)

    def to_local(self, x: Coordinate, y: Coordinate) -> tuple[Coordinate, Coordinate]:
        """A point, or arrays of them, in its own axes, from its middle."""
        cos, sin, dx, dy = math.cos(self.angle), math.sin(self.angle), x - self.x, y - self.y
        return dx * cos + dy * sin, dy * cos - dx * sin

    def to_desk(self, across: float, along: float) -> tuple[float, float]:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + across * cos - along * sin, self.y + across * sin + along * cos


Others = Callable[[Box], Iterable[Box]]
"""At least all that a box would overlap there, always in the same order."""


class Solid(NamedTuple):
    """An upright box, whose top may slope."""

    box: Box
    base: float
    top: float
    """At its back."""
    slope: float = 0.0
    """How far the top falls in each metre towards the front."""
    standable: bool = False
    springy: bool = False
    """Whether a walker that falls on it bounces as high again."""

    def top_at(self, x: float, y: float) -> float:
        half = self.box.half_depth
        return self.top - self.slope * (min(max(self.box.to_local(x, y)[1], -half), half) + half)


def overlap(box: Box, other: Box) -> tuple[float, float] | None:
    """The shortest shift that takes `box` clear of `other`, or None if it is clear already."""
    dx, dy = box.x - other.x, box.y - other.y
    apart = box.half_width + box.half_depth + other.half_width + other.half_depth
    if abs(dx) > apart or abs(dy) > apart:
        return None
    least, shift = math.inf, (0.0, 0.0)
    for angle in (other.angle, box.angle):
        cos, sin = math.cos(angle), math.sin(angle)
        for ux, uy in ((cos, sin), (-sin, cos)):
            gap = dx * ux + dy * uy
            depth = box.reach(ux, uy) + other.reach(ux, uy) - abs(gap)
            if depth <= 0:
                return None
            if depth < least:
                push = math.copysign(depth + _HAIR, gap)
                least, shift = depth, (push * ux, push * uy)
    return shift


def fits(box: Box, desk: Desk) -> bool:
    return 2 * box.reach(1, 0) <= desk.width and 2 * box.reach(0, 1) <= desk.depth


def onto_desk(box: Box, desk: Desk) -> Box:
    """The box, moved as little as will put all of it on the desk."""
    half_x = min(box.reach(1, 0), desk.width / 2)
    half_y = min(box.reach(0, 1), desk.depth / 2)
    return box.at(
        min(max(box.x, half_x), desk.width - half_x), min(max(box.y, half_y), desk.depth - half_y)
    )


def fractions_of(x: float, y: float, desk: Desk) -> tuple[float, float]:
    """A place in metres as fractions of the desk, held within its edges."""
    return min(max(x / desk.width, 0.0), 1.0), min(max(y / desk.depth, 0.0), 1.0)


def carried(box: Box, before: Box, after: Box) -> Box:
    """Where a box goes when its support moves."""
    if before == after:
        return box
    moved = box.at(*after.to_desk(*before.to_local(box.x, box.y)))
    return moved._replace(angle=box.angle + after.angle - before.angle)


def onto_support(box: Box, support: Box) -> Box:
    """The box, moved as little as will put its middle over a support."""
    if not support.distance(box.x, box.y):
        return box
    across, along = support.to_local(box.x, box.y)
    width, depth = support.half_width - _HAIR, support.half_depth - _HAIR
    return box.at(*support.to_desk(min(max(across, -width), width), min(max(along, -depth), depth)))


def slide_clear(box: Box, others: Others, desk: Desk, support: Box | None = None) -> Box | None:
    """The box after a few short shifts off the others, or None if those do not free it."""
    for _ in range(4):
        box = onto_desk(box, desk)
        box = onto_support(box, support) if support else box
        shift = next(filter(None, (overlap(box, other) for other in others(box))), None)
        if shift is None:
            return box
        box = box.at(box.x + shift[0], box.y + shift[1])
    return None


def find_room(box: Box, others: Others, desk: Desk, support: Box | None = None) -> Box | None:
    """The box at a clear place near its own, or None if the desk has no room for it."""
    if not fits(box, desk):
        return None
    stride = max(min(box.half_width, box.half_depth), 0.02)
    radius = 0.0
    while radius < desk.width + desk.depth:
        for turn in range(12 if radius else 1):
            angle = (turn + radius) * math.tau / 12
            tried = box.at(box.x + radius * math.cos(angle), box.y + radius * math.sin(angle))
            if found := slide_clear(tried, others, desk, support):
                return found
        radius = radius * 1.2 + stride
    # Those rings thin out with distance, and may miss the last gap on a crowded desk.
    shares = np.linspace(0, 1, _LAST_TRIES_A_SIDE).tolist()
    places = [(x * desk.width, y * desk.depth) for x in shares for y in shares]
    places.sort(key=lambda place: math.dist(place, box[:2]))
    cleared = (slide_clear(box.at(*place), others, desk, support) for place in places)
    return next(filter(None, cleared), None)
