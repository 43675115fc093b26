"""Which parts of the backdrop's kept picture the shadows and lights have put out of date."""

from collections.abc import Iterable, Sequence

import numpy as np

from stampede.sim.world.view import WorldView
from stampede.view.looks.look import Look, Shadow
from stampede.view.render.backdrop import Backdrop
from stampede.view.render.stage import Glow, Stage


class ShadowWatch:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shadows: dict[Look, Shadow] = {}
        self._light_and_mugs: object = None

    def spoil(
        self, backdrop: Backdrop, world: WorldView, looks: Iterable[Look], glows: Sequence[Glow]
    ) -> None:
        """Where shadows have moved since they were last drawn, or everywhere if the light has."""
        stage, before = self._stage, self._shadows
        self._shadows = now = {look: look.shadow for look in looks}
        light_and_mugs = _brightest(glows), [mug.box for mug in world.mugs.values()]
        if before.keys() != now.keys() or light_and_mugs != self._light_and_mugs:
            self._light_and_mugs = light_and_mugs
            backdrop.spoil()
            return
        for look, shadow in now.items():
            if shadow != before[look] or (look.thing.moving and look.stirs):
                corners = [it.corners(stage.slant) for it in (shadow, before[look])]
                backdrop.spoil(stage.camera.project(np.vstack(corners)))


def _brightest(glows: Sequence[Glow]) -> list[int]:
    """Its place and strength, rounded so that a slight change counts as none."""
    glow = max(glows, key=lambda glow: sum(glow.colour), default=None)
    return [round(100 * it) for it in glow.place] + [round(8 * sum(glow.colour))] if glow else []
