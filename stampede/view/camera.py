"""The camera: it circles a point on the desk, eases to where it is sent, and cannot get lost."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Camera, NodePath, PerspectiveLens

from stampede.sim.desk.mug import Mug
from stampede.sim.scene.settings import Desk
from stampede.sim.world.view import WorldView
from stampede.view.framing import FROM_MUG, OVERVIEW, RIDING, Framing, stage_in_use
from stampede.view.pose import Point, Pose, blend, shortest_turn

NEAREST = 0.12
LOWEST_PITCH = 6.0
_EASE_RATE, _DRIFT_RATE = 9.0, 2.2
_AMONG_FLYERS = 1.6
"""The `scale` of a moth or more."""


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
        self.framing = Framing(desk, mug, aspect)
        self._aimed_for: object = None
        self._untouched = True
        self._ease_rate = _EASE_RATE
        self._ride_heading: float | None = None
        self.goal = self._pose_for(OVERVIEW)
        self.snap()

    @property
    def aspect(self) -> float:
        return self.framing.aspect

    @property
    def half_extent(self) -> tuple[float, float]:
        return self.pose.half_extent(self.aspect)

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

    def reframe(self, **changes: Any) -> None:
        """Change the `framing`. A view that the player has left alone keeps up with it."""
        before = self.framing
        if all(getattr(before, key) == value for key, value in changes.items()):
            return
        self.framing = replace(before, **changes)
        if self._untouched and self.view != RIDING:
            self.goal = self._pose_for(self.view)
            if self.framing.stage != before.stage:
                self._ease_rate = _DRIFT_RATE
            if self.aspect != before.aspect:
                self.snap()
        elif self.framing.desk != before.desk:
            self._steer()

    def visit(self, x: float, y: float, z: float, distance: float) -> None:
        """Drift in to look at a point."""
        self._leave_bean()
        self._steer(x=x, y=y, z=z, pitch=32, distance=distance)
        self._ease_rate = 1.6 * _DRIFT_RATE

    def snap(self) -> None:
        """Arrive at once."""
        self.pose = replace(self.directed or self.goal)
        self._aim()

    def ride(self, centre: Point, hx: float, hy: float, dt: float, scale: float = 1.0) -> None:
        """Keep behind a boid with this position and heading, which is `scale` beans wide."""
        heading = math.degrees(math.atan2(-hx, -hy))
        if self._ride_heading is None:
            self.goal.heading = self._ride_heading = heading
            # Among flyers the nearest would fill the picture, so it rides above and behind them.
            is_aloft = centre[2] > 0 and scale > _AMONG_FLYERS
            self.goal.distance *= scale * (3.2 if is_aloft else 1)
            self.goal.pitch += 7 * is_aloft
        elif (desk := self.framing.desk).edges == "wrap":
            # It wraps too, rather than sweep the desk.
            self.pose.x += desk.width * round((centre[0] - self.goal.x) / desk.width)
            self.pose.y += desk.depth * round((centre[1] - self.goal.y) / desk.depth)
        # A bean jinks; the rider only follows its drift.
        turn = shortest_turn(heading - self._ride_heading) * -math.expm1(-3 * dt)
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
        across, up = self.half_extent
        direction = np.array([screen[0] * across, 1.0, screen[1] * up]) @ self.pose.axes()
        return np.asarray(direction / np.linalg.norm(direction))

    def project(self, points: Any) -> NDArray[np.float64]:
        return self.pose.project(points, self.aspect)

    def _pose_for(self, view: int) -> Pose:
        if view == RIDING:
            return Pose(self.pose.x, self.pose.y, 0.03, self.pose.heading, 21, 0.26, 48)
        return self.framing.pose_for(view)

    def _leave_bean(self) -> None:
        if self.view == RIDING:
            self.view, self.followed = FROM_MUG, None

    def _steer(self, **changes: float) -> None:
        goal = replace(self.goal, **changes)
        desk = self.framing.desk
        goal.x = min(max(goal.x, 0.0), desk.width)
        goal.y = min(max(goal.y, 0.0), desk.depth)
        goal.pitch = min(max(goal.pitch, LOWEST_PITCH), 90.0)
        farthest = 4 * max(desk.width, desk.depth, 0.8)
        goal.distance = min(max(goal.distance, NEAREST), max(farthest, self.goal.distance))
        self.goal, self._untouched, self._ease_rate = goal, False, _EASE_RATE

    def _aim(self) -> None:
        if (seen := (*vars(self.pose).values(), self.aspect, self.framing.desk)) == self._aimed_for:
            return
        self._aimed_for = seen
        x, y, height = self.position
        self.node.set_pos_hpr((x, -y, height), (self.pose.heading, -self.pose.pitch, 0))
        across, up = (2 * math.degrees(math.atan(half)) for half in self.half_extent)
        self._lens.set_fov(across, up)
        reach = 12 * max(self.framing.desk.width, self.framing.desk.depth, 1.6)
        self._lens.set_near_far(min(0.12 * self.pose.distance, 0.5 * height), reach)


def framed_camera(
    world: WorldView, aspect: float, view: int = OVERVIEW, faces_front: bool = False
) -> CameraRig:
    """The camera as a game begins. It needs no OpenGL."""
    camera = CameraRig(NodePath("unstaged"), world.desk, world.mug, aspect)
    camera.reframe(faces_front=faces_front)
    frame_objects(camera, world)
    camera.set_view(view)
    camera.snap()
    return camera


def frame_objects(camera: CameraRig, world: WorldView) -> None:
    """Only as a game begins, since a camera that followed every move would never rest."""
    tops = [(it.x, it.y - it.size[1] / 4, it.top) for it in world.things.values()]
    loose = (it for it in world.things.values() if it.traits.loose)  # Such as a ball on a ramp.
    tops += [(it.x + way * it.size[0] / 2, it.y, it.top) for it in loose for way in (-1, 1)]
    tops += [(mug.box.x, mug.box.y, mug.height) for mug in world.mugs.values()]
    roam = any(herd.flies and not world.rings(herd) for herd in world.herds)
    levels = any(thing.traits.walkway for thing in world.things.values())
    named = world.things.values() if world.scene.challenge else ()
    pinned = [(it.x, it.y, it.top) for it in named if it.traits.living]
    stage = stage_in_use(world, show) if (show := world.show) else None
    camera.reframe(tops=tops, pinned=pinned, shows_air=roam, shows_levels=levels, stage=stage)
