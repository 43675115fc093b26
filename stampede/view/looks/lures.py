"""The sugar cube and the eraser: the two things that the player steers the herd with."""

import math

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.herd.surroundings import follows_prey
from stampede.sim.world.view import HerdView
from stampede.view.frame import Frame
from stampede.view.looks.look import DANGER, TOUCH, Look, approach
from stampede.view.looks.marks import Mark, desk_top, ground_under
from stampede.view.render.geometry import Node
from stampede.view.render.marks.lines import Colour, Lines

_DASH = 0.008
"""As a share of the desk's length."""
_MAX_DASHES = 2000
_MAX_HEADROOM = 0.04
_CRUMBS = 9


class LureLook(Look):
    """It has a ring on what it stands on, and shows its patrol."""

    boxy = True
    pick_first = 1
    ink: Colour

    def build(self) -> None:
        super().build()
        self._range, self._range_below = self.new_ring(), self.new_ring()

    def new_ring(self) -> Mark:
        return Mark(self.stage, self.desk_node, "ring", "ring.frag", self.ink)

    def herd(self, frame: Frame) -> HerdView:
        """The one whose range it shows."""
        return frame.world.find_herd(self.thing.keys.herd) if self.thing.keys.herd else frame.herd

    def herds(self, frame: Frame) -> list[HerdView]:
        """All that heed it."""
        return [herd for herd in frame.world.herds if self.thing.keys.herd in (None, herd.name)]

    def show_range(self, frame: Frame, reach: float | None) -> None:
        """A range is a sphere, so from a height it takes in less of the desk."""
        reach = reach if self.is_marked(frame) else None
        if reach is None:
            self._range.remove()
        else:
            self.show_ring(self._range, reach, self.ground(frame))
        if reach and 0 < (z := self.thing.z) < reach:
            self.show_ring(self._range_below, math.sqrt(reach**2 - z**2), desk_top(frame.world))
        else:
            self._range_below.remove()

    def decorate(self, lines: Lines, frame: Frame) -> None:
        if len(patrol := self.thing.keys.patrol) < 2:
            return
        desk = frame.world.desk
        stops = np.array([*patrol, patrol[0]]) * (desk.width, desk.depth)
        travelled = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(stops, axis=0).T))])
        dash = _DASH * max(desk.width, desk.depth)
        dashes = min(math.ceil(travelled[-1] / (2 * dash)) + 1, _MAX_DASHES)
        marks = np.linspace(0, travelled[-1], 2 * dashes + 1)
        points = np.column_stack([np.interp(marks, travelled, axis) for axis in stops.T])
        if frame.world.herd.has_height:
            points = np.column_stack([points, self._heights(frame, points)])
        lines.path(points, (*self.ink[:3], 0.75), 3, dashed=True)

    def _heights(self, frame: Frame, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Of its patrol."""
        return np.full(len(points), self.thing.z)

    def show_ring(self, ring: Mark, radius: float, ground: Solid) -> None:
        ring.lay(Box(self.x, self.y, radius, radius), ground)

    def ground(self, frame: Frame) -> Solid:
        return ground_under(frame.world, self.thing.x, self.thing.y, self.thing.z)


class PreyLook(LureLook):
    ink = (0.0, 0.66, 0.62, 1.0)

    def build(self) -> None:
        super().build()
        self._perched, self._presence = False, 1.0
        self.model.set_shader_input("emission", 0.1)
        self._ring = self.new_ring()
        self._cube = self.node.attach_new_node("cube")
        self.model.reparent_to(self._cube)
        self._crumbs = [self._crumb(n) for n in range(_CRUMBS if self.thing.keys.meal else 0)]

    def _crumb(self, number: int) -> Node:
        crumb = self._cube.copy_to(self.node)
        away, turn = 0.24 * self.thing.size[0] * math.sqrt(number + 0.5), 2.4 * number
        position = away * math.cos(turn), away * math.sin(turn), 0
        crumb.set_pos_hpr_scale(position, (70 * number, 0, 0), (0.11 + 0.04 * (number % 3),) * 3)
        return crumb

    def resting_height(self, frame: Frame) -> float:
        """It floats over whatever it is dropped on, clear of a toy that dances."""
        thing = self.thing
        # Once up it stays up for longer, so that a toy shuffling beneath does not juggle it.
        near = 0.8 * thing.size[0] * self._perched
        under = [
            other.top + other.moving * min(0.25 * other.size[2], _MAX_HEADROOM)
            for other in frame.world.near("solid", thing.x, thing.y, near)
            if not other.solids[0].standable and other.box.distance(thing.x, thing.y) <= near
        ]
        self._perched = bool(under)
        return max([thing.z, *under])

    def _heights(self, frame: Frame, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """It rides over whatever can be stood on."""
        heights = np.zeros(len(points))
        for solid in frame.world.solids():
            if solid.standable:
                box = solid.box
                across, along = box.to_local(points[:, 0], points[:, 1])
                over = (abs(across) <= box.half_width) & (abs(along) <= box.half_depth)
                top = solid.top - solid.slope * (along + box.half_depth)
                heights = np.maximum(heights, top * over)
        return heights

    def update(self, frame: Frame) -> None:
        radius = 1.15 * self.thing.size[0] * (1 + 0.06 * math.cos(math.pi * frame.beats))
        ground = self.ground(frame)
        left, settings = self.thing.left, self.herd(frame).settings
        self.show_range(frame, settings.prey_range if follows_prey(settings) else None)
        if self.is_marked(frame):
            self.show_ring(self._ring, radius, ground)
        else:
            self._ring.remove()
        # Seen from close by, one that floats over a toy would hang in the air.
        is_shown = not (self._perched and frame.is_scenic and not self._highlight)
        self._presence = approach(self._presence, is_shown, -math.expm1(-10 * frame.dt))
        (self.node.show if self._presence else self.node.hide)()
        self._cube.set_scale(max(math.sqrt(left), 0.15) * max(self._presence, 0.01))
        for number, crumb in enumerate(self._crumbs):
            (crumb.unstash if 1 - left > number / _CRUMBS else crumb.stash)()
        # It lies along a ramp.
        turn, tilt = ground.box.angle - self.angle, math.degrees(math.atan(ground.slope))
        tilt *= not self._perched
        self.node.set_hpr(self.node.get_h(), tilt * math.cos(turn), -tilt * math.sin(turn))

    def outline(self, lines: Lines, frame: Frame) -> None:
        lines.solid(self.thing.solids[0], TOUCH, 1.5)
        position = self.thing.x, self.thing.y, self.thing.z
        for reach, is_3d in {(h.settings.prey_range, h.has_height) for h in self.herds(frame)}:
            if reach and self.thing.left:
                lines.reach(position, reach, TOUCH, sphere=is_3d)


class PredatorLook(LureLook):
    ink = (0.95, 0.3, 0.45, 1.0)

    def update(self, frame: Frame) -> None:
        self.show_range(frame, self.herd(frame).settings.predator_range)

    def outline(self, lines: Lines, frame: Frame) -> None:
        super().outline(lines, frame)
        position = self.thing.x, self.thing.y, self.thing.z
        for reach, is_3d in {(h.settings.predator_range, h.has_height) for h in self.herds(frame)}:
            lines.reach(position, reach, DANGER, sphere=is_3d)
