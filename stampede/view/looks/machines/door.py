"""The door: its leaf sinks into its sill."""

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.boxes import Solid
from stampede.sim.kinds.machines.switches import DOOR_SECONDS
from stampede.sim.units import DT
from stampede.view.frame import Frame
from stampede.view.looks.look import SOLID, TOUCH, Look
from stampede.view.render.marks.lines import Lines
from stampede.view.render.ray_casts import hit_solid

_FLUSH = 0.03
"""The share of its height that still shows when it is open."""


class DoorLook(Look):
    contact = 0.0
    boxy = True

    def build(self) -> None:
        super().build()
        self._standing = 1.0

    def update(self, frame: Frame) -> None:
        sunk = float(self.thing.state.open[0])
        if 0 < sunk < 1:
            sunk -= (1 - frame.alpha) * DT / DOOR_SECONDS * (1 if self.thing.moving else -1)
        # Its slats are upright, so to shorten them is to sink them, with nothing under the desk.
        self._standing = min(max(1 - sunk, _FLUSH), 1)
        self.node.set_sz(self._standing)

    def hit(self, origin: NDArray[np.float64], direction: NDArray[np.float64]) -> float | None:
        top = self.lift + self._standing * self.thing.size[2]
        return hit_solid(origin, direction, Solid(self.thing.box, self.lift, top))

    def outline(self, lines: Lines, frame: Frame) -> None:
        lines.box(self.thing.box, 0, TOUCH, z=self.thing.z)
        for solid in frame.world.obstacles(self.thing.name):
            lines.solid(solid._replace(base=self.thing.z), SOLID)
