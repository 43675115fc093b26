"""What the shaders need for a herd with height: its floors, and who has just landed."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from stampede.sim.desk.boxes import Solid
from stampede.sim.world.view import HerdView
from stampede.view.render.geometry import as_array, size_buffer
from stampede.view.render.stage import Stage

_HARD_FALL = -0.25
"""In m/s. Stepping down off a ruler is no fall."""
_LONG_AGO = 1.0


class Floors:
    def __init__(self, stage: Stage) -> None:
        self._texture = core.Texture("floors")
        self._shown: list[Solid] | None = None
        self.update(())
        stage.root.set_shader_input("floors", self._texture)

    def update(self, solids: Sequence[Solid]) -> None:
        floors = [solid for solid in solids if solid.standable]
        if floors == self._shown:
            return
        self._shown = floors
        numbers: list[float] = [len(floors), 0, 0, 0]
        for box, _, top, slope, *_ in floors:
            middle = top - slope * box.half_depth
            numbers += [*box[:4], math.cos(box.angle), math.sin(box.angle), middle, slope]
        size_buffer(self._texture, len(numbers) // 4)
        as_array(self._texture.modify_ram_image(), np.float32)[:] = numbers


class Landings:
    def __init__(self) -> None:
        self._since = np.zeros(0, np.float32)
        """By id, the seconds since it was last seen falling."""
        self._seconds = 0.0

    def ages(self, herd: HerdView, seconds: float) -> NDArray[np.float32]:
        """For each slot, the seconds since it landed, or -1 while it is in the air."""
        ids, passed, self._seconds = herd.id, seconds - self._seconds, seconds
        if (short := ids.max(initial=0) + 1 - len(self._since)) > 0:
            self._since = np.pad(self._since, (0, short + 256), constant_values=_LONG_AGO)
        self._since += passed if passed >= 0 else _LONG_AGO
        aloft = np.flatnonzero(herd.az < 0)
        self._since[ids[aloft[herd.vz[aloft] < _HARD_FALL]]] = 0
        ages: NDArray[np.float32] = self._since[ids]
        ages[aloft] = -1
        return ages
