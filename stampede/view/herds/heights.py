"""What shaders need beside the columns: the floors, and who has just landed or refilled."""

import math
from collections.abc import Sequence
from typing import Any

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
_FLASH_SECONDS = 0.45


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


class _Stopwatches:
    """For each boid, by its id, the seconds since something was last so of it."""

    def __init__(self) -> None:
        self._since = np.zeros(0, np.float32)
        self._seconds = 0.0

    def _read(self, ids: NDArray[Any], now: NDArray[Any], seconds: float) -> NDArray[np.float32]:
        passed, self._seconds = seconds - self._seconds, seconds
        if (short := ids.max(initial=0) + 1 - len(self._since)) > 0:
            self._since = np.pad(self._since, (0, short + 256), constant_values=_LONG_AGO)
        self._since += passed if passed >= 0 else _LONG_AGO
        self._since[ids[now]] = 0
        return np.asarray(self._since[ids])


class Landings(_Stopwatches):
    def ages(self, herd: HerdView, seconds: float) -> NDArray[np.float32]:
        """For each slot, the seconds since it landed, or -1 while it is in the air."""
        aloft = np.flatnonzero(herd.az < 0)
        ages = self._read(herd.id, aloft[herd.vz[aloft] < _HARD_FALL], seconds)
        ages[aloft] = -1
        return ages


class Refills(_Stopwatches):
    def charges(self, herd: HerdView, seconds: float, calm: bool) -> NDArray[np.float32]:
        """For each slot, 0 if it is spent or else 1, and up to 1 more while it flashes."""
        spent = herd.spent != 0
        flash = np.maximum(1 - self._read(herd.id, spent, seconds) / _FLASH_SECONDS, 0)
        return np.where(spent, 0, 1 + flash * (not calm)).astype(np.float32)
