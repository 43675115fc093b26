"""The surfaces that can be stood on, for the herds' shaders to tilt beans and lay shadows by."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d import core

from stampede.sim.desk.boxes import Solid
from stampede.view.render.geometry import as_array
from stampede.view.render.stage import Stage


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
        self._texture.setup_buffer_texture(
            len(numbers) // 4,
            core.Texture.T_float,
            core.Texture.F_rgba32,
            core.GeomEnums.UH_dynamic,
        )
        as_array(self._texture.modify_ram_image(), np.float32)[:] = numbers
