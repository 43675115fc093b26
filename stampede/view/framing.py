"""Where the camera must be to take in a desk, in what the interface leaves clear."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.boxes import Box
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.thing import size_of
from stampede.sim.scene.settings import Desk
from stampede.sim.world.readings import ShowReading
from stampede.sim.world.view import WorldView
from stampede.view.pose import Point, Pose

OVERVIEW, TOP_DOWN, FROM_MUG, RIDING = 1, 2, 3, 4
PIN = 0.062
"""The room that a pin takes over its object, as a share of the window's shorter side."""
_MARGIN = 0.1
_MAX_COVERED = 0.35
_WIDEST_FIT = 1.5
"""As `half_extent`. In a sliver of a window, centring on more would go under the desk."""
_STAGE_PITCH = 56.0
"""From so high, a route shows behind a toy."""
_HEADROOM = 0.22
"""The overview leaves space for toys this tall at the back of the desk."""


class _Wedge(NamedTuple):
    """Two lines of sight that just touch some points: side = offset + slope * depth."""

    offsets: tuple[float, float]
    slopes: tuple[float, float]

    @classmethod
    def round(cls, side: NDArray[Any], depth: NDArray[Any], low: float, high: float) -> _Wedge:
        return cls((min(side - low * depth), max(side - high * depth)), (low, high))

    @property
    def apex(self) -> float:
        """The depth at which they meet. An eye there or further back sees every point."""
        return (self.offsets[0] - self.offsets[1]) / (self.slopes[1] - self.slopes[0])

    def middle(self, depth: float) -> float:
        return (sum(self.offsets) + sum(self.slopes) * depth) / 2


@dataclass(frozen=True)
class Framing:
    desk: Desk
    mug: Mug
    aspect: float
    covered: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)
    """The shares of the window that the interface takes at the left, top, right and bottom."""
    corners: tuple[float, float] = (0.0, 0.0)
    """The shares of its width and height that a card takes in each top corner."""
    tops: Sequence[Point] = ()
    """The overview takes these in, however high they are."""
    pinned: Sequence[Point] = ()
    """It leaves room for a pin over these."""
    shows_air: bool = False
    shows_levels: bool = False
    """Whether to look from lower down, where the heights of ramps and bridges show."""
    stage: Box | None = None
    """Views 1 and 2 take in only this part of the desk."""
    faces_front: bool = False
    """Whether view 1 keeps to the front, even where the desk would fill more from its end."""

    def pose_for(self, view: int) -> Pose:
        """For view 1, 2 or 3."""
        desk = self.desk
        if view == FROM_MUG:
            box, scale = self.mug
            dx, dy = desk.width / 2 - box.x, desk.depth / 2 - box.y
            away = math.hypot(dx, dy)
            # From beside it and towards the front, so that the herd pours across the picture.
            heading = math.degrees(math.atan2(-dx, -dy))
            heading -= math.copysign(50, heading)
            ahead = min(0.3 * scale / away, 1)
            x, y = box.x + dx * ahead, box.y + dy * ahead
            return Pose(x, y, 0.04 * scale, heading, 19, 0.74 * scale, 46)
        # In a window of the other shape, the desk fills more when seen from its end.
        sideways = (self.aspect - 1) * (desk.width - desk.depth) < 0 and (
            max(self.aspect, 1 / self.aspect) > 1.2
        )
        heading = 90.0 if sideways else 0.0
        if view == TOP_DOWN:
            return self._fitted(heading, 90, headroom=0, fill=0.95)
        heading *= not self.faces_front
        if self.stage:
            return self._fitted(heading, _STAGE_PITCH, 0, 0.99)
        if self.shows_air:
            return self._facing_the_air(heading)
        pitch = float(np.interp(self.aspect, (0.6, 1.0, 1.8, 3.5), (52, 56, 46, 27)))
        headroom = min(_HEADROOM, 0.3 * max(desk.width, desk.depth))
        return self._fitted(heading, pitch * (0.74 if self.shows_levels else 1), headroom, 0.99)

    @property
    def _flat(self) -> NDArray[np.float64]:
        width, depth = self.desk.width, self.desk.depth
        return np.array([(0, 0, 0), (width, 0, 0), (width, depth, 0), (0, depth, 0)], float)

    def _facing_the_air(self, heading: float) -> Pose:
        """Low enough to part flyers from their shadows, yet with the pale desk behind them."""
        width, depth = self.desk.width, self.desk.depth
        air = min(self.desk.air, max(width, depth))
        pose = Pose(width / 2, depth / 2, 0.4 * air, heading, 21, 3 * max(width, depth), 30)
        flat = self._flat
        # Flyers turn back before they reach the corners.
        inner = 0.85 * flat + 0.15 * flat.mean(axis=0)
        return self._taking_in(
            pose, np.vstack([inner, np.add(inner, (0, 0, 0.8 * air)), *self.tops]), 1
        )

    def _fitted(self, heading: float, pitch: float, headroom: float, fill: float) -> Pose:
        """The pose that shows the whole desk, or the stage."""
        width, depth = self.desk.width, self.desk.depth
        pose = Pose(width / 2, depth / 2, 0, heading, pitch, 3 * max(width, depth), 21)
        if self.stage:
            flat = np.insert(self.stage.corners(), 2, 0, axis=1)
            # A toy stands well inside it, so only a little of its height is beyond.
            return self._taking_in(pose, np.vstack([flat, np.add(flat, (0, 0, 0.05))]), fill)
        flat = self._flat
        tops = 0.8 * flat + 0.2 * flat.mean(axis=0) + (0, 0, headroom)
        handle = (self.mug.box.x, self.mug.box.y, self.mug.height)
        tall = [handle, *(self.tops if headroom else ())]
        corners = np.concatenate([flat - (0, 0, 0.15 * headroom), flat, tops, tall])
        pose = self._taking_in(pose, corners, fill)
        for _ in range(2 if headroom else 0):  # The room that they need grows as it backs away.
            pose = self._taking_in(pose, np.vstack([corners, self._room_above(pose)]), fill)
        return pose

    def _room_above(self, pose: Pose) -> NDArray[np.float64]:
        """Points over what is in sight, as far up the picture as its pin and a card there reach."""
        points, (across, down) = np.reshape([*self.tops, *self.pinned], (-1, 3)), self.corners
        is_cornered = abs(pose.project(points, self.aspect)[:, 0]) > 1 - 2 * across - PIN
        shares = is_cornered * max(min(down, _MAX_COVERED) - self.covered[1], 0.0)
        shares[len(self.tops) :] += PIN * min(self.aspect, 1)
        _, forward, up = pose.axes()
        half = min(pose.half_extent(self.aspect)[1], _WIDEST_FIT)
        heights = 2 * half * (points - pose.eye()) @ forward
        return np.asarray(points + np.outer(shares * heights, up))

    def _taking_in(self, pose: Pose, corners: NDArray[np.float64], fill: float) -> Pose:
        """The pose, moved so that the points are centred in what is clear of the window."""
        right, forward, up = pose.axes()
        half_x, half_y = (min(half, _WIDEST_FIT) for half in pose.half_extent(self.aspect))
        left, top, far_right, bottom = (fill - 2 * min(it, _MAX_COVERED) for it in self.covered)
        across = _Wedge.round(
            corners @ right, corners @ forward, -left * half_x, far_right * half_x
        )
        upright = _Wedge.round(corners @ up, corners @ forward, -bottom * half_y, top * half_y)
        back = min(across.apex, upright.apex)
        eye = right * across.middle(back) + up * upright.middle(back) + forward * back
        if pose.z:  # It circles the middle of the air.
            pose.distance = float(((pose.x, pose.y, pose.z) - eye) @ forward)
            pose.z = float(eye[2] + forward[2] * pose.distance)
        else:
            pose.distance = float(eye[2] / -forward[2])
        pose.x, pose.y, _ = (eye + forward * pose.distance).tolist()
        return pose


def stage_in_use(world: WorldView, show: ShowReading) -> Box:
    """A show's stage, widened to hold what stands on the desk or is about to, with its route."""
    size, kinds = np.array([world.desk.width, world.desk.depth]), world.assets.kinds
    corners = [show.stage.corners()]
    for spec in (*(it.spec for it in world.things.values() if not it.traits.taps), *show.ghosts):
        reach = max(size_of(spec, kinds[spec.kind])[:2]) / 2 + _MARGIN
        corners.append(size * (spec.x, spec.y) + [[-reach], [reach]])
    points = np.vstack(corners).clip(0, size)
    low, high = points.min(axis=0), points.max(axis=0)
    return Box(*((low + high) / 2).tolist(), *((high - low) / 2).tolist())
