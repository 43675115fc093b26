"""A toy's own clips: one while it sleeps, and one that it dances to the beat."""

from __future__ import annotations

from typing import Any

import numpy as np
from panda3d.core import NodePath

from stampede.files.models.gltf.clips import NO_CLIP
from stampede.sim.scene.scene import KindSpec
from stampede.view.frame import Frame
from stampede.view.render.models.animation import Loop, loop_of
from stampede.view.render.models.own import OwnModel


def loops_of(own: OwnModel, kind: KindSpec) -> tuple[Loop, Loop]:
    return loop_of(own, "sleep", kind.sleep_clip), loop_of(own, "dance", kind.dance_clip)


class Puppet:
    def __init__(self, own: OwnModel, copy: NodePath[Any], kind: KindSpec) -> None:
        self._own, self._body = own, copy.get_child(0)
        self._meshes = own.meshes_of(copy)
        self._sleep, self._dance = loops_of(own, kind)
        # With no clip for sleep it stands as its dance begins, since at rest its arms may be out.
        self._is_frozen = not self._sleep.clip and (kind.sleep_clip or "").lower() != NO_CLIP
        self._shown: tuple[float, ...] = ()

    @property
    def dances(self) -> bool:
        return self._dance.clip is not None

    def update(self, frame: Frame, seconds: float, awake: float) -> None:
        """`awake` runs from 0 to 1 as it wakes."""
        dance, sleep = self._dance, self._dance if self._is_frozen else self._sleep
        if not (dance.clip or sleep.clip):
            return
        danced = frame.beats / dance.beats(frame.world.song.timeline.tempo) % 1 if awake else 0.0
        slept = seconds / self._sleep.seconds % 1 if self._sleep.seconds and awake < 1 else 0.0
        if not dance.clip:  # Its gait does the dancing.
            dance, danced = sleep, slept
        if (moment := (danced, slept, awake)) == self._shown:
            return
        self._shown = moment
        poses = sleep.pose(slept), dance.pose(danced)
        blended = self._own.model.blend(*poses, awake)
        pose = np.where(sleep.swaps | dance.swaps, poses[round(awake)], blended)
        self._own.move(self._meshes, pose)
        asleep = sleep.placing(slept, may_leap=not self._is_frozen)
        *shift, scale = (1 - awake) * asleep + awake * dance.placing(danced)
        self._body.set_pos(*shift)
        self._body.set_scale(scale)
