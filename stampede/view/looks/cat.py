"""The cat: it dozes, or watches, holds its paw over the spot that it has marked, and swats."""

import math

import numpy as np
from panda3d.core import LPoint3f

from stampede.sim.desk.boxes import Box
from stampede.sim.kinds.machines.cat import PAW, REACH, WARNING_TICKS
from stampede.view.frame import Frame
from stampede.view.inks import DANGER, TOUCH
from stampede.view.looks.look import Look, Shadow, approach
from stampede.view.looks.marks import Mark, ground_under
from stampede.view.render.geometry import SUN
from stampede.view.render.marks.lines import Lines

_TICKS = (-WARNING_TICKS, -50, -8, -4, 0, 12, 40)
"""From the swat. At each, how far out the paw is and how high."""
_OUT = (0, 0.45, 0.6, 0.75, 1, 1, 0)
_UP = (0, 0.13, 0.19, 0.18, 0, 0, 0)
_FORELEG = 0.05
"""Its length in the model."""
_MARK_TICKS = 12
"""For which its mark stays after the swat."""


class CatLook(Look):
    snores = True

    def build(self) -> None:
        super().build()
        self._head, self._tail = self.part("head"), self.part("tail")
        self._foreleg, self.paw = self.part("foreleg"), self.part("paw")
        self._open_eyes, self._shut_eyes = self.part("awake"), self.part("asleep")
        self._open_eyes.hide(SUN)
        self._shut_eyes.hide(SUN)
        self._paw_at_rest = LPoint3f(self.paw.get_pos())
        self._awake = float(self.thing.moving)
        self._mark = Mark(self.stage, self.desk_node, "ring", "paw.frag", DANGER)

    def update(self, frame: Frame) -> None:
        thing, seconds = self.thing, frame.seconds
        watching = self._is_watching(frame)
        self._awake = awake = approach(self._awake, watching, -math.expm1(-6 * frame.dt))
        (self._open_eyes if watching else self._shut_eyes).unstash()
        (self._shut_eyes if watching else self._open_eyes).stash()
        since = frame.ticks - int(thing.state.swat[0]) if thing.moving else math.inf
        x, y, z = thing.state.target.tolist()
        out, up = (float(np.interp(since, _TICKS, keys)) for keys in (_OUT, _UP))

        across, along = self.drawn_box.to_local(x, y)
        gaze = min(max(math.degrees(math.atan2(across, along)), -70), 70) * min(2.2 * out, 1)
        breath = math.sin(1.9 * seconds)
        idle = 7 * awake * (1 - out) * math.sin(0.9 * seconds)
        self._head.set_hpr(gaze + idle, -9 * awake + (1 - awake) * (6 + breath), 9 * (1 - awake))
        self._tail.set_p(
            -awake * (14 + 10 * math.sin(4 * seconds) + 10 * out * math.sin(15 * seconds))
        )
        self.node.set_sz(1 + 0.012 * (1 - awake) * breath)
        self._reach(
            LPoint3f(x, -y, z + 0.025), out, up + 0.006 * (up > 0.1) * math.sin(30 * seconds)
        )

        if -WARNING_TICKS <= since < _MARK_TICKS and frame.marks:
            self._mark.lay(Box(x, y, PAW, PAW, thing.angle), ground_under(frame.world, x, y, z))
            self._mark.node.set_shader_input("due", min(1 + since / WARNING_TICKS, 1.0))
        else:
            self._mark.remove()

    @property
    def shadow(self) -> Shadow:
        """It takes in the paw, however far that reaches."""
        body, (x, y, _) = super().shadow, self.paw.get_pos(self.stage.root)
        return body._replace(radius=max(body.radius, math.dist((x, -y), (self.x, self.y)) + PAW))

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """Its reach while it is awake, and under the pointer how far it hears."""
        thing, desk = self.thing, frame.world.desk
        if self._is_watching(frame):
            reach, ink = thing.keys.reach or REACH, (*DANGER[:3], 0.7)
            lines.circle(thing.x, thing.y, reach, ink, 3, dashed=True, z=thing.z, on=desk)
        if self._highlight:
            lines.circle(
                thing.x, thing.y, thing.keys.hearing, TOUCH, 2, dashed=True, z=thing.z, on=desk
            )

    def outline(self, lines: Lines, frame: Frame) -> None:
        super().outline(lines, frame)
        thing = self.thing
        lines.circle(thing.x, thing.y, thing.keys.reach or REACH, DANGER, z=thing.z)
        lines.circle(thing.x, thing.y, thing.keys.hearing, TOUCH, 1.5, dashed=True, z=thing.z)
        if thing.moving and thing.state.swat[0] >= frame.world.tick:
            lines.reach(tuple(thing.state.target.tolist()), PAW, DANGER, sphere=True)

    def _is_watching(self, frame: Frame) -> bool:
        """It wakes in the first tick, which a brief comes before."""
        return self.thing.moving or not (frame.world.tick or self.thing.keys.powered_by)

    def _reach(self, target: LPoint3f, out: float, up: float) -> None:
        body = self.paw.get_parent()
        rest = self.stage.root.get_relative_point(body, self._paw_at_rest)
        position = rest + (target - rest) * out + (0, 0, up)
        position = body.get_relative_point(self.stage.root, position)
        # A model's front is -Y, so each part turns its back on where it points.
        back = self._foreleg.get_pos() - position
        heading = math.degrees(math.atan2(-back.x, back.y))
        pitch = math.degrees(math.atan2(back.z, back.xy.length()))
        self._foreleg.set_hpr_scale(heading, pitch, 0, 1, max(back.length() / _FORELEG, 0.01), 1)
        self.paw.set_pos_hpr_scale(position, (heading, 0.5 * pitch, 0), (1 + 1.1 * out,) * 3)
