"""What one boid sees and why it steers as it does, drawn round it."""

from __future__ import annotations

import math
from collections import deque

import numpy as np
from numpy.typing import NDArray

from stampede.sim.scene.settings import BoidSettings
from stampede.sim.units import BOID_RADIUS
from stampede.sim.world.readings import Explanation
from stampede.view.desk_view import DeskView
from stampede.view.herds.bodies import half_width
from stampede.view.pose import Point
from stampede.view.render.marks.lines import CIRCLE, Colour, Lines

TERM_COLOURS: tuple[Colour, ...] = (
    (0.05, 0.33, 0.8, 1.0),
    (0.09, 0.55, 0.2, 1.0),
    (0.8, 0.36, 0.0, 1.0),
    (0.5, 0.25, 0.72, 1.0),
    (0.84, 0.1, 0.3, 1.0),
    (0.0, 0.5, 0.55, 1.0),
    (0.42, 0.36, 0.3, 1.0),
    (0.7, 0.2, 0.6, 1.0),
    (0.5, 0.5, 0.0, 1.0),
    (0.16, 0.17, 0.3, 1.0),
)
_WHITE: Colour = (1.0, 1.0, 1.0, 0.95)
_SIGHT: Colour = (0.09, 0.5, 0.49, 0.9)
_SEEN: Colour = (0.09, 0.5, 0.49, 0.3)
_CLOSEST: Colour = (1.0, 0.72, 0.05, 1.0)
_TRAIL: Colour = (0.26, 0.16, 0.11, 0.65)
_TRAIL_TICKS = 240
_MAX_SEEN = 400
_LONGEST_ARROW = 0.17
"""As a share of the picture's height, so that arrows can be read from any distance."""
_FULL_ARROW = 1.0
"""The m/s² of the longest arrow, unless a term is larger."""
_LEAST_TERM = 0.005
"""The m/s² that rounds to nothing."""


def term_colour(index: int) -> Colour:
    return TERM_COLOURS[index % len(TERM_COLOURS)]


def centre_of(boid: Explanation) -> NDArray[np.float64]:
    """In 3D: a walker's feet, or a flyer's middle."""
    return _in_3d(boid.position, boid.z + BOID_RADIUS * (len(boid.position) == 3))


def _in_3d(vector: NDArray[np.float32], z: float) -> NDArray[np.float64]:
    return np.array([vector[0], vector[1], z], float)


def _padded(vector: NDArray[np.float32]) -> NDArray[np.float64]:
    return _in_3d(vector, vector[2] if len(vector) == 3 else 0.0)


class Inspector:
    def __init__(self, view: DeskView) -> None:
        self._view = view
        self._lines = Lines(view.overlay)
        self._trail: deque[tuple[int, NDArray[np.float64]]] = deque()
        self.name_points: dict[str, Point] = {}
        """Where each arrow's name belongs: in line with it, and beyond all the arrows."""

    def clear(self) -> None:
        self._trail.clear()
        self.name_points, self._view.state.herd_faded = {}, False
        self._lines.show()

    def draw(self, bean: Explanation, settings: BoidSettings, tick: int, behind: float) -> None:
        """`behind` is the seconds by which the picture trails the simulation."""
        centre = centre_of(bean) - _padded(bean.velocity) * behind
        self._draw_trail(bean, tick)
        self._draw_sight(bean, centre, settings)
        self._ring(centre, settings, _WHITE, 2.5)
        self._draw_terms(bean, centre)
        self._view.state.herd_faded = True
        self._lines.show()

    def _draw_trail(self, bean: Explanation, tick: int) -> None:
        trail = self._trail
        if trail and tick < trail[-1][0]:
            trail.clear()
        if not trail or tick != trail[-1][0]:
            trail.append((tick, centre_of(bean)))
        while trail[0][0] < tick - _TRAIL_TICKS:
            trail.popleft()
        points, desk = np.array([point for _, point in trail]), self._view.game.world.desk
        # No line is drawn back across the desk where it has wrapped round.
        ran = (np.abs(np.diff(points[:, :2], axis=0)) < (desk.width / 2, desk.depth / 2)).all(
            axis=1
        )
        if ran.any():
            self._lines.segments(points[:-1][ran], points[1:][ran], _TRAIL, 2)

    def _ring(
        self, centre: NDArray[np.float64], settings: BoidSettings, colour: Colour, width: float
    ) -> None:
        """Round a boid: on the ground, or in the air facing the camera."""
        axes = self._view.camera.pose.axes()[::2] if settings.flies else np.eye(3)[:2]
        radius = half_width(settings) + 0.7 * BOID_RADIUS
        self._lines.path(centre + radius * CIRCLE @ axes, colour, width, closed=True)

    def _draw_sight(
        self, bean: Explanation, centre: NDArray[np.float64], settings: BoidSettings
    ) -> None:
        """A flyer's cone shows as a level section, an upright one, and its rim."""
        cos, sin = math.cos(bean.heading), math.sin(bean.heading)
        level, lift = math.cos(bean.pitch), math.sin(bean.pitch)
        ahead, side = np.array([cos * level, sin * level, lift]), np.array([-sin, cos, 0])
        up = np.cross(ahead, side)
        half, whole = math.radians(settings.field_of_view) / 2, settings.field_of_view == 360
        angles = np.linspace(-half, half, 64)[:, None]
        for across in (side, up) if settings.flies else (side,):
            rim = centre + settings.vision * (np.cos(angles) * ahead + np.sin(angles) * across)
            self._lines.path(rim if whole else np.vstack([centre, rim]), _SIGHT, 2.5, closed=True)
        if settings.flies:
            edge = math.pi / 2 if whole else half
            hoop = math.cos(edge) * ahead + math.sin(edge) * CIRCLE @ (side, up)
            self._lines.path(centre + settings.vision * hoop, _SIGHT, 1.5, closed=True)
        middle = BOID_RADIUS * settings.flies
        seen = np.column_stack([bean.seen_positions[:, :2], bean.seen_z + middle])[:_MAX_SEEN]
        if len(seen):
            self._lines.segments(np.broadcast_to(centre, seen.shape), seen, _SEEN, 1.2)
        if bean.neighbour_position is not None:
            closest = _in_3d(bean.neighbour_position, bean.neighbour_z + middle)
            self._lines.segments(centre, closest, _CLOSEST, 3.5)
            self._ring(closest, settings, _CLOSEST, 3.5)

    def _draw_terms(self, bean: Explanation, centre: NDArray[np.float64]) -> None:
        """One scale serves every arrow. A dotted line leads from each to its name."""
        stage = self._view.stage
        away = math.dist(self._view.camera.position, centre)
        reach = _LONGEST_ARROW * away * stage.pixel * stage.size[1]
        sizes = [math.hypot(*term) for term in bean.terms.values()]
        scale = reach / max(*sizes, _FULL_ARROW)
        self.name_points = {}
        # The longest go first, so that they hide no shorter one.
        terms = zip(sizes, enumerate(bean.terms.items()), strict=True)
        for size, (index, (label, term)) in sorted(terms, key=lambda each: -each[0]):
            if size < _LEAST_TERM:
                continue
            along, colour = _padded(term) / size, term_colour(index)
            tip, name_at = centre + along * size * scale, centre + along * 1.1 * reach
            dots = 2 * math.ceil(12 * (1.1 - size * scale / reach))
            self._lines.path(np.linspace(tip, name_at, dots), colour, 1.5, dashed=True)
            head = min(0.11 * reach, 0.6 * size * scale)
            # A head in the air is turned to the camera, or it could be seen edge on.
            across = np.cross(along, self._view.camera.facing if len(term) == 3 else (0, 0, 1))
            across *= 0.55 / max(math.hypot(*across), 1e-9)
            starts = [centre, tip - head * (along + across), tip - head * (along - across)]
            self._lines.segments(starts, [tip] * 3, _WHITE, 6.5)
            self._lines.segments(starts, [tip] * 3, colour, 4)
            self.name_points[label] = tuple(name_at.tolist())
