"""The fan: its blades spin up, and streaks show where it blows."""

import math

import numpy as np

from stampede.sim.kinds.machines.fan import wind_of
from stampede.view.frame import Frame
from stampede.view.looks.look import TOUCH, Look, approach
from stampede.view.render.marks.lines import Lines

_STREAKS = np.random.default_rng(5).random((22, 3))
"""Each one's place across the wind and up it, and its head start."""
_TAIL = np.linspace(-0.07, 0, 5)
_DEGREES_A_SECOND = 1000


class FanLook(Look):
    def build(self) -> None:
        super().build()
        self.blades = self.part("blades")
        self._power = float(self.thing.moving)
        self._seconds: float | None = None

    def update(self, frame: Frame) -> None:
        # By the game's time, so that it stands still in a pause.
        played = 0 if self._seconds is None else max(frame.seconds - self._seconds, 0)
        self._seconds = frame.seconds
        rate = 7 if self.thing.moving else 2.5
        self._power = approach(self._power, self.thing.moving, -math.expm1(-rate * played))
        self.blades.set_r((self.blades.get_r() + _DEGREES_A_SECOND * self._power * played) % 360)

    def decorate(self, lines: Lines, frame: Frame) -> None:
        box, base, top, *_ = wind_of(self.thing)
        if self._power < 0.05:
            if self._highlight:  # So that it can be aimed before it runs.
                lines.margin(box, 0, TOUCH, 2.5, z=self.thing.z)
            return
        side, level, start = _STREAKS.T[:, :, None]
        age = np.clip((start + 0.7 * frame.seconds) % 1 * 1.07 + _TAIL, 0, 1)
        # They slow as the wind does, and spread from the blades to its whole width.
        run = 1 - (1 - age) ** 1.6
        spread = 0.35 + 0.6 * run
        across = (2 * side - 1) * spread * box.half_width
        along, cos, sin = (2 * run - 1) * box.half_depth, math.cos(box.angle), math.sin(box.angle)
        hub = base + 0.65 * self.thing.size[2]
        z = hub + (base + level * (top - base) - hub) * spread + 0.004 * np.sin(25 * run + 9 * side)
        points = np.dstack(
            [box.x + across * cos - along * sin, box.y + across * sin + along * cos, z]
        )
        starts, ends = points[:, :-1].reshape(-1, 3), points[:, 1:].reshape(-1, 3)
        lines.segments(starts, ends, (0.3, 0.6, 0.85, 0.3 * self._power), 4.5)
        lines.segments(starts, ends, (1, 1, 1, 0.85 * self._power), 2)

    def outline(self, lines: Lines, frame: Frame) -> None:
        super().outline(lines, frame)
        lines.solid(wind_of(self.thing), TOUCH)
