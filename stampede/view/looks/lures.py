"""The sugar cube and the eraser: the two things that the player steers the herd with."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.herd.rings import CALL_TICKS, follows_prey, is_calling
from stampede.sim.kinds.lures import CROUCH_TICKS, stomp_radius
from stampede.sim.world.view import HerdView
from stampede.view.frame import Frame
from stampede.view.inks import DANGER, TOUCH
from stampede.view.looks.look import Look, Shadow, approach
from stampede.view.looks.marks import Mark, desk_top, ground_under
from stampede.view.pose import Point
from stampede.view.render.geometry import Node, see_through, zero_vectors
from stampede.view.render.marks.lines import CIRCLE, Colour, Lines, at_height
from stampede.view.render.ray_casts import hit_solid

_DASH = 0.008
"""As a share of the desk's length."""
_MAX_DASHES = 2000
_MAX_HEADROOM = 0.04
_CRUMBS = 9
_HALO = 1.15
"""The radius of a cube's own ring, in widths of the cube."""
_MERGED = 7
"""As many as ring.frag has room for."""

_RIPPLE_TICKS, _TICKS_BETWEEN_RIPPLES = 80, 32
_RIPPLES = (CALL_TICKS - _RIPPLE_TICKS) // _TICKS_BETWEEN_RIPPLES + 1
_SHOCK_TICKS = 22
_MAX_WATCHED = 2000
_NOTICING = (1.15, 2.2)
"""In predator ranges: where a boid has all of the eraser's attention, and where it has none."""
_REARING = 17
_LUNGE = ((0, 0.15, 0.55, 0.86, 1), (1, 0.8, 0, -0.3, 1))
"""Shares of a beat, and how far out it is."""
_LEAP, _LONGEST_LEAP, _LONGEST_WAIT = 0.12, 22, 120
_LANDING = ((0, 4, 10, 15, 20), (0.35, 0.45, 1.25, 0.9, 1))
"""Ticks since it landed, and its height as a share of the usual."""


class LureLook(Look):
    """It has a ring on what it stands on, and shows its patrol."""

    boxy = True
    pick_first = 1
    ink: Colour

    def build(self) -> None:
        super().build()
        self._range, self._range_below = self.new_ring(), self.new_ring()
        self.reach = 0.0
        """The radius of the range that it shows."""
        self._others = zero_vectors(_MERGED)
        self._range.node.set_shader_input("others", self._others)
        self._ripples = Mark(self.stage, self.desk_node, "ripples", "ripple.frag", self.ink)
        self._ripples.remove()

    def new_ring(self) -> Mark:
        ring = Mark(self.stage, self.desk_node, "ring", "ring.frag", self.ink)
        ring.node.set_shader_input("others", zero_vectors(_MERGED))
        return ring

    @property
    def read_at(self) -> list[Point]:
        return [(self.x, self.y, self.lift + self.thing.size[2] / 2)] if self.thing.left else []

    @property
    def meaning(self) -> object:
        """It is equal for those whose ranges do the same to the same boids."""
        return self.ink, self.thing.keys.herd, self.thing.z

    def merge_with(self, others: Sequence["LureLook"]) -> None:
        """Its range fades within theirs, unless it is pointed at."""
        circles = [(it.x, -it.y, it.reach, 0) for it in others if not self._highlight]
        for index in range(_MERGED):
            self._others[index] = circles[index] if index < len(circles) else (0, 0, 0, 0)

    def herd(self, frame: Frame) -> HerdView:
        """The one whose range it shows."""
        return frame.world.find_herd(self.thing.keys.herd) if self.thing.keys.herd else frame.herd

    def herds(self, frame: Frame) -> list[HerdView]:
        """All that heed it."""
        return [herd for herd in frame.world.herds if self.thing.keys.herd in (None, herd.name)]

    def show_range(self, frame: Frame, reach: float | None) -> None:
        """A range is a sphere, so from a height it takes in less of the desk."""
        self.reach = reach = (reach or 0.0) * self.is_marked(frame)
        if not reach:
            self._range.remove()
        else:
            self.show_ring(self._range, reach, self.ground(frame))
        if 0 < (z := self.thing.z) < reach:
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

    def show_ripples(self, frame: Frame, radius: float, age: float, count: int = 1) -> None:
        """`age` is the first one's, as a share of its life."""
        wait = _TICKS_BETWEEN_RIPPLES / _RIPPLE_TICKS
        if 0 <= age < 1 + (count - 1) * wait:
            self.show_ring(self._ripples, radius, self.ground(frame))
            self._ripples.node.set_shader_input("ripple", (age, wait, count))
        else:
            self._ripples.remove()

    def ground(self, frame: Frame) -> Solid:
        return ground_under(frame.world, self.thing.x, self.thing.y, self.thing.z)


class PreyLook(LureLook):
    ink = (0.0, 0.66, 0.62, 1.0)

    def build(self) -> None:
        super().build()
        self._perched, self._may_perch, self._presence = False, True, 1.0
        self._put_at: tuple[float, float] | None = None
        """None while it is in the hand."""
        self.model.set_shader_input("emission", 0.1)
        self._ring = self.new_ring()
        self._cube = self.node.attach_new_node("cube")
        self.model.reparent_to(self._cube)
        self._crumbs = [self._crumb(n) for n in range(_CRUMBS if self.thing.keys.meal else 0)]
        self._hidden = self._cube.attach_new_node("hidden")
        self.model.copy_to(self._hidden)
        self._hidden.set_scale(1.03)  # Or it would be behind itself.
        see_through(self._hidden, self.stage.shader("model.vert", "hidden.frag"), "fixed", 1)
        self._hidden.set_shader(self._hidden.get_shader(), 1)
        self._hidden.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_greater))

    def _crumb(self, number: int) -> Node:
        crumb = self._cube.copy_to(self.node)
        away, turn = 0.24 * self.thing.size[0] * math.sqrt(number + 0.5), 2.4 * number
        position = away * math.cos(turn), away * math.sin(turn), 0
        crumb.set_pos_hpr_scale(position, (70 * number, 0, 0), (0.11 + 0.04 * (number % 3),) * 3)
        return crumb

    def follow(self, frame: Frame, hovered: bool, lifted: bool, riding: bool = False) -> None:
        put_at = None if lifted else (self.thing.x, self.thing.y)
        # In the hand it keeps to the pointer, and what passes over it does not toss it up.
        self._may_perch = not lifted and (self._perched or put_at != self._put_at)
        self._put_at = put_at
        super().follow(frame, hovered, lifted, riding)

    def resting_height(self, frame: Frame) -> float:
        """It floats over whatever it is dropped on, clear of a toy's dance and of its face."""
        thing = self.thing
        # Once up it stays up for longer, so that a toy shuffling beneath does not juggle it.
        near = 0.8 * thing.size[0] * self._perched
        under = [
            other.top
            + other.moving * min(0.25 * other.size[2], _MAX_HEADROOM)
            + other.traits.living * max(thing.y - other.y, 0)
            for other in frame.world.near("solid", thing.x, thing.y, near)
            if not other.solids[0].standable and other.box.distance(thing.x, thing.y) <= near
            if self._may_perch or (self._put_at is None and not other.traits.living)
        ]
        self._perched = bool(under)
        return max([thing.z, *under])

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """One that floats keeps its ring, and a stalk shows what it is over."""
        super().decorate(lines, frame)
        if self._perched:
            ring = at_height(_HALO * self.thing.size[0] * CIRCLE[::4] + (self.x, self.y), self.lift)
            stalk = (self.x, self.y, self.lift - _MAX_HEADROOM), (self.x, self.y, self.lift)
            for ink, width in (((1.0, 1.0, 1.0, 0.8), 5), (self.ink, 2.5)):
                lines.path(ring, ink, width, closed=True)
                lines.path(stalk, ink, width)

    @property
    def shadow(self) -> Shadow:
        still = super().shadow
        return still._replace(top=still.top + self._cube.get_z())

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
        radius = _HALO * self.thing.size[0] * (1 + 0.06 * math.cos(math.pi * frame.beats))
        ground = self.ground(frame)
        left, settings = self.thing.left, self.herd(frame).settings
        # In a show it is only for rescues, and its range would lie over the routes.
        is_wanted = self._highlight or not frame.world.scene.show
        self.show_range(
            frame, settings.prey_range if is_wanted and follows_prey(settings) else None
        )
        if self.is_marked(frame) and (self._highlight or not self._perched):
            self.show_ring(self._ring, radius, ground)
        else:
            self._ring.remove()
        (self._hidden.unstash if self.is_marked(frame) else self._hidden.stash)()
        # Seen from close by, one that floats over a toy would hang in the air.
        is_shown = not (self._perched and frame.is_scenic and not self._highlight)
        self._presence = approach(self._presence, is_shown, -math.expm1(-10 * frame.dt))
        (self.node.show if self._presence else self.node.hide)()
        since, desk = frame.ticks - int(self.thing.state.tapped[0]), frame.world.desk
        self.show_ripples(frame, 0.3 * max(desk.width, desk.depth), since / _RIPPLE_TICKS, _RIPPLES)
        # It jumps as each ring leaves it.
        is_rippling = 0 <= since < _RIPPLES * _TICKS_BETWEEN_RIPPLES
        hop = is_rippling * max(math.sin(math.tau * since / _TICKS_BETWEEN_RIPPLES), 0)
        size = max(math.sqrt(left), 0.15) * max(self._presence, 0.01) * (1 + 0.2 * hop)
        self._cube.set_pos_hpr_scale((0, 0, 0.02 * hop), (25 * hop, 0, 0), (size,) * 3)
        for number, crumb in enumerate(self._crumbs):
            (crumb.unstash if 1 - left > number / _CRUMBS else crumb.stash)()
        # It lies along a ramp.
        turn, tilt = ground.box.angle - self.angle, math.degrees(math.atan(ground.slope))
        tilt *= not self._perched
        self.node.set_hpr(self.node.get_h(), tilt * math.cos(turn), -tilt * math.sin(turn))

    def outline(self, lines: Lines, frame: Frame) -> None:
        lines.solid(self.thing.solids[0], TOUCH, 1.5)
        position = self.thing.x, self.thing.y, self.thing.z
        if is_calling(self.thing, frame.world.tick):  # Its range counts for nothing meanwhile.
            spokes = np.insert(CIRCLE[::8], 2, 0, axis=1)
            lines.segments(position + 0.05 * spokes, position + 0.16 * spokes, TOUCH)
            return
        for reach, is_3d in {(h.settings.prey_range, h.has_height) for h in self.herds(frame)}:
            if reach and self.thing.left:
                lines.reach(position, reach, TOUCH, sphere=is_3d)


class PredatorLook(LureLook):
    """It glares at the nearest boid and lunges at it. Only a stomp is more than show."""

    ink = (0.95, 0.3, 0.45, 1.0)

    def build(self) -> None:
        super().build()
        self.body = self.node.attach_new_node("body")
        self.model.reparent_to(self.body)
        self._gaze = np.zeros(2)
        """Towards the nearest boid, in its own axes. It is 1 long when that is in range."""
        self._lands, self._tapped_at = int(self.thing.state.tapped[0]), -math.inf

    def stomp_reach(self, frame: Frame) -> float:
        return stomp_radius(self.herd(frame).settings)

    def update(self, frame: Frame) -> None:
        if (lands := int(self.thing.state.tapped[0])) != self._lands:
            self._lands, self._tapped_at = lands, frame.ticks
        self.show_range(frame, self.herd(frame).settings.predator_range)
        since = frame.ticks - lands
        self.show_ripples(frame, self.stomp_reach(frame), since / _SHOCK_TICKS)
        self._gaze += (self._nearest(frame) - self._gaze) * -math.expm1(-9 * frame.dt)
        if -self._wait <= since < _LANDING[0][-1]:
            self._stomp(since)
        else:
            self._glare(frame)

    @property
    def shadow(self) -> Shadow:
        still, (x, y, z) = super().shadow, self.body.get_pos()
        return still._replace(radius=still.radius + math.hypot(x, y), top=still.top + z)

    def hit(self, origin: NDArray[np.float64], direction: NDArray[np.float64]) -> float | None:
        """Anywhere that its lunges take it, so that a click need not be timed."""
        out = 0.6 * self.thing.size[0] * math.hypot(*self._gaze)
        swept = Solid(self.drawn_box.widened(out), self.lift, self.lift + self.thing.size[2] + out)
        return hit_solid(origin, direction, swept)

    @property
    def _wait(self) -> float:
        """The ticks from a tap to the landing."""
        return min(max(self._lands - self._tapped_at, CROUCH_TICKS), _LONGEST_WAIT)

    def _nearest(self, frame: Frame) -> NDArray[np.float64]:
        keenest = np.zeros(2)
        for herd in self.herds(frame):
            if not (herd.count and (reach := herd.settings.predator_range)):
                continue
            some = slice(None, None, herd.count // _MAX_WATCHED + 1)
            x, y = herd.x[some], herd.y[some]
            gaps = np.hypot(np.hypot(x - self.x, y - self.y), herd.z[some] - self.thing.z)
            row = gaps.argmin()
            way = np.array(self.drawn_box.to_local(x[row], y[row])) / max(gaps[row], 1e-3)
            way *= np.interp(gaps[row] / reach, _NOTICING, (1, 0))
            keenest = max(keenest, way, key=lambda each: math.hypot(*each))
        return keenest

    def _glare(self, frame: Frame) -> None:
        """Its face is on top, so it rears up to turn that to them. It snaps on the beat."""
        (across, along), (width, depth, _) = self._gaze.tolist(), self.thing.size
        keenness = math.hypot(across, along)
        snap = float(np.interp(frame.beats % 1, *_LUNGE)) * max(2 * keenness - 1, 0)
        pitch, roll = (_REARING * (1 + 0.4 * snap) * way for way in (along, across))
        # Its lower edge stays on the ground.
        rise = math.radians(abs(pitch) * depth + abs(roll) * width) / 2 + 0.012 * max(snap, 0)
        position = 0.4 * width * snap * across, -0.4 * width * snap * along, rise
        swell = 1 + 0.14 * snap
        self.body.set_pos_hpr_scale(position, (30 * across, pitch, roll), (swell,) * 3)

    def _stomp(self, since: float) -> None:
        """It crouches, twirls up, hangs and slams down. `since` is the ticks from its landing."""
        air = min(0.7 * self._wait, _LONGEST_LEAP)
        flown = min(max(1 + since / air, 0), 1)
        ticks = -self._wait, -0.8 * self._wait, -air, -0.85 * air, -0.4 * air, -0.5, *_LANDING[0]
        tall = float(np.interp(since, ticks, (1, 0.55, 0.45, 1.6, 1, 1.7, *_LANDING[1])))
        rise = _LEAP * math.sqrt(air / _LONGEST_LEAP) * (4 * flown**1.3 * (1 - flown**1.3)) ** 0.6
        twirl = 360 * min(flown / 0.7, 1) * (air > CROUCH_TICKS)
        self.body.set_pos_hpr_scale((0, 0, rise), (twirl, 0, 0), (tall**-0.4, tall**-0.4, tall))

    def outline(self, lines: Lines, frame: Frame) -> None:
        super().outline(lines, frame)
        x, y, z = position = self.thing.x, self.thing.y, self.thing.z
        for herd in self.herds(frame):
            lines.reach(position, herd.settings.predator_range, DANGER, sphere=herd.has_height)
            lines.circle(x, y, stomp_radius(herd.settings), DANGER, 1.5, dashed=True, z=z)
