"""The camera: it circles a point on the desk, eases to where it is sent, and cannot get lost."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Camera, NodePath, PerspectiveLens

from stampede.sim.desk.boxes import Box
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.thing import size_of
from stampede.sim.scene.settings import Desk
from stampede.sim.world.readings import ShowReading
from stampede.sim.world.view import WorldView

Point = tuple[float, float, float]
"""The simulation's x and y, and the height above the desk."""

OVERVIEW, TOP_DOWN, FROM_MUG, RIDING = 1, 2, 3, 4
NEAREST = 0.12
LOWEST_PITCH = 6.0
PIN = 0.062
"""The room that a pin takes over its object, as a share of the window's shorter side."""
_EASE_RATE, _DRIFT_RATE = 9.0, 2.2
_AMONG_FLYERS = 1.6
"""The `scale` of a moth or more."""
_MARGIN = 0.1
_MAX_COVERED = 0.35
_WIDEST_FIT = 1.5
"""As `half_extent`. In a sliver of a window, centring on more would go under the desk."""
_STAGE_PITCH = 56.0
"""From so high, a route shows behind a toy."""
_HEADROOM = 0.22
"""The overview leaves space for toys this tall at the back of the desk."""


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

    def is_near(self, other: Pose) -> bool:
        """Whether the two differ by no more than a small part of a pixel."""
        turn = abs(_shortest(other.heading - self.heading)) + abs(other.pitch - self.pitch)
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
        start.heading + _shortest(end.heading - start.heading) * share,
        start.pitch + (end.pitch - start.pitch) * share,
        start.distance * (end.distance / start.distance) ** share,
        start.fov + (end.fov - start.fov) * share,
    )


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


class CameraRig:
    """Controls change `goal`, and `pose` eases after it."""

    def __init__(self, parent: NodePath[Any], desk: Desk, mug: Mug, aspect: float) -> None:
        self._lens = PerspectiveLens()
        self.node = parent.attach_new_node(Camera("camera", self._lens))
        self.view = OVERVIEW
        self.followed: int | None = None
        """The id of the boid that view 4 rides behind. Left as None, the view picks one."""
        self.followed_herd: str | None = None
        self.detour: Pose | None = None
        """Where to be for now, in place of `goal`."""
        self.directed: Pose | None = None
        """Where a director has put it. That is not eased, so that it can cut."""
        self.faces_front = False
        """Whether view 1 keeps to the front, even where the desk would fill more from its end."""
        self._desk, self._mug, self._aspect = desk, mug, aspect
        self._aimed_for: object = None
        self._untouched = True
        self._shows_air = self._shows_levels = False
        self._covered = (0.0, 0.0, 0.0, 0.0)
        self._corners = (0.0, 0.0)
        self._tops: list[Point] = []
        self._pinned: list[Point] = []
        self._stage: Box | None = None
        self._ease_rate = _EASE_RATE
        self._ride_heading: float | None = None
        self.goal = self._pose_for(OVERVIEW)
        self.snap()

    @property
    def aspect(self) -> float:
        return self._aspect

    @property
    def position(self) -> Point:
        return self.pose.eye()

    @property
    def facing(self) -> Point:
        x, y, height = self.pose.axes()[1].tolist()
        return x, y, height

    @property
    def is_at_rest(self) -> bool:
        return not self.directed and self.pose == (self.detour or self.goal)

    def set_view(self, view: int) -> None:
        """1 is three-quarter, 2 top-down, 3 low from the mug, and 4 rides behind a bean."""
        self.view, self.followed, self._ride_heading = view, None, None
        self.followed_herd, self._untouched, self._ease_rate = None, True, _EASE_RATE
        self.goal = self._pose_for(view)

    def follow(self, boid_id: int, herd: str | None = None) -> None:
        """Ride behind a chosen boid."""
        self.set_view(RIDING)
        self.followed, self.followed_herd = boid_id, herd

    def pan(self, right: float, forward: float) -> None:
        """Slide over the desk, in units of the distance to the point looked at."""
        rx, ry, _ = self.goal.axes()[0] * self.goal.distance
        self._leave_bean()
        self._steer(
            x=self.goal.x + right * rx + forward * ry, y=self.goal.y + right * ry - forward * rx
        )

    def shift(self, dx: float, dy: float) -> None:
        """Slide by metres at once, with no easing, so as to keep pace with a drag."""
        self._leave_bean()
        before = self.goal
        self._steer(x=before.x + dx, y=before.y + dy)
        self.pose.x += self.goal.x - before.x
        self.pose.y += self.goal.y - before.y
        self._aim()

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        """Slide so that the desk keeps under a pointer that goes from `start` to `end`."""
        before, after = self.ray(start), self.ray(end)
        # Near the horizon a pixel covers a vast stretch, so there rays are taken to dip a little.
        dips = np.maximum([-before[2], -after[2]], 0.12)
        dx, dy = self.position[2] * (before[:2] / dips[0] - after[:2] / dips[1])
        self.shift(float(dx), float(dy))

    def orbit(self, turn: float, tilt: float = 0.0) -> None:
        """Degrees anticlockwise round the point looked at, and up towards overhead."""
        self._steer(heading=self.goal.heading + turn, pitch=self.goal.pitch + tilt)

    def zoom(self, factor: float) -> None:
        """Come `factor` times nearer."""
        self._steer(distance=self.goal.distance / factor)

    def raise_by(self, amount: float) -> None:
        """Go straight up by a share of the distance, looking at the same point."""
        pitch = math.radians(self.goal.pitch)
        across = math.cos(pitch)
        up = max(math.sin(pitch) + amount, across * math.tan(math.radians(LOWEST_PITCH)), 0.05)
        self._steer(
            pitch=math.degrees(math.atan2(up, across)),
            distance=self.goal.distance * math.hypot(up, across),
        )

    def keep_clear(self, left: float, top: float, right: float, bottom: float) -> None:
        """Fit the desk between shares of the window that the interface covers."""
        left, top, right, bottom = (min(each, _MAX_COVERED) for each in (left, top, right, bottom))
        if (left, top, right, bottom) != self._covered:
            self._covered = (left, top, right, bottom)
            self._refit()

    def keep_below_corners(self, across: float, down: float) -> None:
        """Have the overview keep what is in sight from under these shares of both top corners."""
        if (across, down) != self._corners:
            self._corners = across, down
            self._refit()

    def keep_in_sight(
        self,
        tops: Iterable[Point],
        pinned: Iterable[Point] = (),
        air: bool = False,
        levels: bool = False,
    ) -> None:
        """Have the overview take in these points too, however high they are, and maybe the air.

        It leaves room for a pin over the `pinned`, and looks at `levels` from lower down, or their
        heights would not show.
        """
        self._pinned = list(pinned)
        self._tops, self._shows_air, self._shows_levels = list(tops), air, levels
        self._refit()

    def keep_to(self, stage: Box | None) -> None:
        """Have views 1 and 2 take in only this part of the desk. They drift there slowly."""
        if stage != self._stage:
            self._stage = stage
            self._refit()
            self._ease_rate = _DRIFT_RATE if self._untouched else _EASE_RATE

    def visit(self, x: float, y: float, z: float, distance: float) -> None:
        """Drift in to look at a point."""
        self._leave_bean()
        self._steer(x=x, y=y, z=z, pitch=32, distance=distance)
        self._ease_rate = 1.6 * _DRIFT_RATE

    def snap(self) -> None:
        """Arrive at once."""
        self.pose = replace(self.directed or self.goal)
        self._aim()

    def frame(self, desk: Desk, mug: Mug, aspect: float) -> None:
        """Keep up with the desk and the window's shape."""
        if (desk, mug, aspect) == (self._desk, self._mug, self._aspect):
            return
        resized = aspect != self._aspect
        self._desk, self._mug, self._aspect = desk, mug, aspect
        if self._untouched and self.view != RIDING:
            self.goal = self._pose_for(self.view)
            if resized:
                self.snap()
        else:
            self._steer()

    def ride(self, centre: Point, hx: float, hy: float, dt: float, scale: float = 1.0) -> None:
        """Keep behind a boid with this position and heading, which is `scale` beans wide."""
        heading = math.degrees(math.atan2(-hx, -hy))
        if self._ride_heading is None:
            self.goal.heading = self._ride_heading = heading
            # Among flyers the nearest would fill the picture, so it rides above and behind them.
            is_aloft = centre[2] > 0 and scale > _AMONG_FLYERS
            self.goal.distance *= scale * (3.2 if is_aloft else 1)
            self.goal.pitch += 7 * is_aloft
        elif (desk := self._desk).edges == "wrap":  # It wraps too, rather than sweep the desk.
            self.pose.x += desk.width * round((centre[0] - self.goal.x) / desk.width)
            self.pose.y += desk.depth * round((centre[1] - self.goal.y) / desk.depth)
        # A bean jinks; the rider only follows its drift.
        turn = _shortest(heading - self._ride_heading) * -math.expm1(-3 * dt)
        self._ride_heading += turn
        self.goal.heading += turn
        self.goal.x, self.goal.y, self.goal.z = centre[0], centre[1], centre[2] + 0.03 * scale**0.5

    def update(self, dt: float) -> None:
        if self.directed:
            self.pose = replace(self.directed)
        elif not self.is_at_rest:
            goal = self.detour or self.goal
            self.pose = blend(self.pose, goal, -math.expm1(-self._ease_rate * dt))
            if self.pose.is_near(goal):
                self.pose = replace(goal)
        self._aim()

    def ray(self, screen: tuple[float, float]) -> NDArray[np.float64]:
        """The unit direction from `position` through a point of the window, from -1 to 1."""
        across, up = self.half_extent(self.pose)
        direction = np.array([screen[0] * across, 1.0, screen[1] * up]) @ self.pose.axes()
        return np.asarray(direction / np.linalg.norm(direction))

    def project(self, points: Any, pose: Pose | None = None) -> NDArray[np.float64]:
        """Where points (..., 3) fall in the window, from -1 to 1. NaN for those behind."""
        pose = pose or self.pose
        seen = (np.asarray(points) - pose.eye()) @ pose.axes().T
        depth = np.where(seen[..., 1:2] > 1e-6, seen[..., 1:2], np.nan)
        return np.asarray(seen[..., ::2] / depth / self.half_extent(pose))

    def half_extent(self, pose: Pose) -> tuple[float, float]:
        return pose.half_extent(self._aspect)

    def _refit(self) -> None:
        if self._untouched and self.view != RIDING:
            self.goal = self._pose_for(self.view)

    def _leave_bean(self) -> None:
        if self.view == RIDING:
            self.view, self.followed = FROM_MUG, None

    def _steer(self, **changes: float) -> None:
        goal = replace(self.goal, **changes)
        goal.x = min(max(goal.x, 0.0), self._desk.width)
        goal.y = min(max(goal.y, 0.0), self._desk.depth)
        goal.pitch = min(max(goal.pitch, LOWEST_PITCH), 90.0)
        farthest = 4 * max(self._desk.width, self._desk.depth, 0.8)
        goal.distance = min(max(goal.distance, NEAREST), max(farthest, self.goal.distance))
        self.goal, self._untouched, self._ease_rate = goal, False, _EASE_RATE

    def _aim(self) -> None:
        if (seen := (*vars(self.pose).values(), self._aspect, self._desk)) == self._aimed_for:
            return
        self._aimed_for = seen
        x, y, height = self.position
        self.node.set_pos_hpr((x, -y, height), (self.pose.heading, -self.pose.pitch, 0))
        across, up = (2 * math.degrees(math.atan(half)) for half in self.half_extent(self.pose))
        self._lens.set_fov(across, up)
        reach = 12 * max(self._desk.width, self._desk.depth, 1.6)
        self._lens.set_near_far(min(0.12 * self.pose.distance, 0.5 * height), reach)

    def _pose_for(self, view: int) -> Pose:
        desk = self._desk
        if view == RIDING:
            return Pose(self.pose.x, self.pose.y, 0.03, self.pose.heading, 21, 0.26, 48)
        if view == FROM_MUG:
            box, scale = self._mug
            dx, dy = desk.width / 2 - box.x, desk.depth / 2 - box.y
            away = math.hypot(dx, dy)
            # From beside it and towards the front, so that the herd pours across the picture.
            heading = math.degrees(math.atan2(-dx, -dy))
            heading -= math.copysign(50, heading)
            ahead = min(0.3 * scale / away, 1)
            x, y = box.x + dx * ahead, box.y + dy * ahead
            return Pose(x, y, 0.04 * scale, heading, 19, 0.74 * scale, 46)
        # In a window of the other shape, the desk fills more when seen from its end.
        sideways = (self._aspect - 1) * (desk.width - desk.depth) < 0 and (
            max(self._aspect, 1 / self._aspect) > 1.2
        )
        heading = 90.0 if sideways else 0.0
        if view == TOP_DOWN:
            return self._fitted(heading, 90, headroom=0, fill=0.95)
        heading *= not self.faces_front
        if self._stage:
            return self._fitted(heading, _STAGE_PITCH, 0, 0.99)
        if self._shows_air:
            return self._facing_the_air(heading)
        pitch = float(np.interp(self._aspect, (0.6, 1.0, 1.8, 3.5), (52, 56, 46, 27)))
        headroom = min(_HEADROOM, 0.3 * max(desk.width, desk.depth))
        return self._fitted(heading, pitch * (0.74 if self._shows_levels else 1), headroom, 0.99)

    def _facing_the_air(self, heading: float) -> Pose:
        """Low enough to part flyers from their shadows, yet with the pale desk behind them."""
        width, depth = self._desk.width, self._desk.depth
        air = min(self._desk.air, max(width, depth))
        pose = Pose(width / 2, depth / 2, 0.4 * air, heading, 21, 3 * max(width, depth), 30)
        flat = np.array([(0, 0, 0), (width, 0, 0), (width, depth, 0), (0, depth, 0)], float)
        # Flyers turn back before they reach the corners.
        inner = 0.85 * flat + 0.15 * flat.mean(axis=0)
        return self._taking_in(
            pose, np.vstack([inner, np.add(inner, (0, 0, 0.8 * air)), *self._tops]), 1
        )

    def _fitted(self, heading: float, pitch: float, headroom: float, fill: float) -> Pose:
        """The pose that shows the whole desk, or the stage."""
        width, depth = self._desk.width, self._desk.depth
        pose = Pose(width / 2, depth / 2, 0, heading, pitch, 3 * max(width, depth), 21)
        if self._stage:
            flat = np.insert(self._stage.corners(), 2, 0, axis=1)
            # A toy stands well inside it, so only a little of its height is beyond.
            return self._taking_in(pose, np.vstack([flat, np.add(flat, (0, 0, 0.05))]), fill)
        flat = np.array([(0, 0, 0), (width, 0, 0), (width, depth, 0), (0, depth, 0)], float)
        tops = 0.8 * flat + 0.2 * flat.mean(axis=0) + (0, 0, headroom)
        handle = (self._mug.box.x, self._mug.box.y, self._mug.height)
        tall = [handle, *(self._tops if headroom else ())]
        corners = np.concatenate([flat - (0, 0, 0.15 * headroom), flat, tops, tall])
        pose = self._taking_in(pose, corners, fill)
        for _ in range(2 if headroom else 0):  # The room that they need grows as it backs away.
            pose = self._taking_in(pose, np.vstack([corners, self._room_above(pose)]), fill)
        return pose

    def _room_above(self, pose: Pose) -> NDArray[np.float64]:
        """Points over what is in sight, as far up the picture as its pin and a card there reach."""
        points, (across, down) = np.reshape([*self._tops, *self._pinned], (-1, 3)), self._corners
        is_cornered = abs(self.project(points, pose)[:, 0]) > 1 - 2 * across - PIN
        shares = is_cornered * max(min(down, _MAX_COVERED) - self._covered[1], 0.0)
        shares[len(self._tops) :] += PIN * min(self._aspect, 1)
        _, forward, up = pose.axes()
        heights = 2 * min(self.half_extent(pose)[1], _WIDEST_FIT) * (points - pose.eye()) @ forward
        return np.asarray(points + np.outer(shares * heights, up))

    def _taking_in(self, pose: Pose, corners: NDArray[np.float64], fill: float) -> Pose:
        """The pose, moved so that the points are centred in what is clear of the window."""
        right, forward, up = pose.axes()
        half_x, half_y = (min(half, _WIDEST_FIT) for half in self.half_extent(pose))
        left, top, far_right, bottom = (fill - 2 * share for share in self._covered)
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


def framed_camera(
    world: WorldView, aspect: float, view: int = OVERVIEW, faces_front: bool = False
) -> CameraRig:
    """The camera as a game begins. It needs no OpenGL."""
    camera = CameraRig(NodePath("unstaged"), world.desk, world.mug, aspect)
    camera.faces_front = faces_front
    frame_objects(camera, world)
    camera.set_view(view)
    camera.snap()
    return camera


def frame_objects(camera: CameraRig, world: WorldView) -> None:
    """Only as a game begins, since a camera that followed every move would never rest."""
    tops = [(it.x, it.y - it.size[1] / 4, it.top) for it in world.things.values()]
    tops += [(mug.box.x, mug.box.y, mug.height) for mug in world.mugs.values()]
    roam = any(herd.flies and not world.rings(herd) for herd in world.herds)
    levels = any(thing.traits.walkway for thing in world.things.values())
    named = world.things.values() if world.scene.challenge else ()
    pinned = [(it.x, it.y, it.top) for it in named if it.traits.living]
    camera.keep_in_sight(tops, pinned, air=roam, levels=levels)
    show = world.show
    camera.keep_to(stage_in_use(world, show) if show else None)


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


def _shortest(degrees: float) -> float:
    return (degrees + 180) % 360 - 180
