"""Which parts of the shadow map, and of the backdrop's kept picture, have gone out of date."""

import itertools
from collections.abc import Collection, Sequence

import numpy as np

from stampede.sim.world.view import WorldView
from stampede.view.looks.look import Look, Shadow
from stampede.view.render.backdrop import Backdrop
from stampede.view.render.geometry import SUN
from stampede.view.render.stage import Glow, Stage

_SETTLING = 6
"""The updates in which a look that has stopped may still ease to rest."""
_WHOLE_EVERY = 12
"""Updates. This catches what is too slight to be watched, such as a sleeper's breath."""
_MAX_PATCHES = 24


class ShadowWatch:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shadows: dict[Look, Shadow] = {}
        self._stirred_at: dict[Look, int] = {}
        self._updates = itertools.count()
        self._resting: set[Look] = set()
        self._light: object = None
        self._mugs: object = None

    def spoil(
        self, backdrop: Backdrop, world: WorldView, looks: Collection[Look], glows: Sequence[Glow]
    ) -> None:
        """Where shadows have moved since they were last drawn, or everywhere if the light has."""
        stage, before, update = self._stage, self._shadows, next(self._updates)
        self._shadows = now = {look: look.shadow for look in looks}
        light, mugs = _brightest(glows), [mug.box for mug in world.mugs.values()]
        is_rearranged = before.keys() != now.keys() or mugs != self._mugs
        if is_rearranged or light != self._light:
            backdrop.spoil()
        self._light, self._mugs = light, mugs
        self._stirred_at = {
            look: when
            for look in looks
            if update - (when := self._last_stirred(look, before, update)) <= _SETTLING
        }
        patches = np.empty((len(self._stirred_at), 4))
        for patch, look in zip(patches, self._stirred_at, strict=True):
            both = np.array(
                [it.span(stage.slant) for it in (now[look], before.get(look, now[look]))]
            )
            patch[:2], patch[2:] = both[:, :2].min(axis=0), both[:, 2:].max(axis=0)
            corners = np.column_stack([patch[[0, 0, 2, 2]], patch[[1, 3, 1, 3]], np.zeros(4)])
            backdrop.spoil(stage.camera.project(corners))
        is_whole = is_rearranged or stage.shadows.is_outdated or update % _WHOLE_EVERY == 0
        if is_whole or len(patches) > _MAX_PATCHES:
            self._leave_out(set())
            return
        stage.shadows.wipe_only(patches)
        spans = np.reshape([shadow.span(stage.slant) for shadow in now.values()], (-1, 1, 4))
        apart = (spans[..., :2] > patches[:, 2:]) | (spans[..., 2:] < patches[:, :2])
        is_clear = np.asarray(apart.any(axis=2)).all(axis=1)
        self._leave_out({look for look, clear in zip(now, is_clear.flat, strict=True) if clear})

    def forget(self) -> None:
        """The whole map is drawn, with nobody watching."""
        self._leave_out(set())
        self._mugs = None

    def _last_stirred(self, look: Look, before: dict[Look, Shadow], update: int) -> int:
        has_moved = before.get(look, self._shadows[look]) != self._shadows[look]
        if has_moved or (look.thing.moving and look.stirs):
            return update
        return self._stirred_at.get(look, -2 * _SETTLING)

    def _leave_out(self, resting: set[Look]) -> None:
        for look in resting ^ self._resting:
            if not look.desk_node.is_empty():  # Its object may have gone since.
                (look.desk_node.hide if look in resting else look.desk_node.show)(SUN)
        self._resting = resting


def _brightest(glows: Sequence[Glow]) -> list[int]:
    """Its position and strength, rounded so that a slight change counts as none."""
    glow = max(glows, key=lambda glow: sum(glow.colour), default=None)
    return [round(100 * it) for it in glow.position] + [round(8 * sum(glow.colour))] if glow else []
