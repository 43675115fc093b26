"""The catapult: its tray snaps up as it throws, and sinks back."""

import numpy as np
from numpy.typing import NDArray

from stampede.sim.kinds.machines.catapult import throw_of
from stampede.sim.units import DT, GRAVITY
from stampede.view.frame import Frame
from stampede.view.looks.look import TOUCH, PadLook
from stampede.view.render.marks.lines import Colour, Lines

_SNAP = ((0, 0.05, 0.12, 0.36), (0, 62, 52, 0))
"""Seconds since a throw, and the tray's angle."""
_LANDING = (0.93, 0.35, 0.32, 0.7)


class CatapultLook(PadLook):
    def build(self) -> None:
        super().build()
        self.tray = self.part("tray")

    def update(self, frame: Frame) -> None:
        age = (frame.ticks + 1 - int(self.thing.state.fired[0])) * DT
        # While it is armed and empty, it twitches on the beat.
        twitch = 5 * self.thing.moving * max(1 - 4 * (frame.beats % 1), 0)
        self.tray.set_p(max(float(np.interp(age, *_SNAP)), twitch))

    def decorate(self, lines: Lines, frame: Frame) -> None:
        if self._highlight:
            self._draw_arc(lines, _LANDING)

    def outline(self, lines: Lines, frame: Frame) -> None:
        super().outline(lines, frame)
        self._draw_arc(lines, TOUCH)

    def arc(self) -> NDArray[np.float64]:
        """The flight from its middle, back down to its own level."""
        velocity = throw_of(self.thing)
        times = np.linspace(0, 2 * velocity[2] / GRAVITY, 40)[:, None]
        start = self.x, self.y, self.thing.z
        return np.asarray(start + times * velocity - times**2 * (0, 0, GRAVITY / 2))

    def _draw_arc(self, lines: Lines, ink: Colour) -> None:
        arc = self.arc()
        lines.path(arc, ink, 3, dashed=True)
        lines.margin(self.drawn_box.at(*arc[-1, :2]), 0.002, ink, z=self.thing.z)
