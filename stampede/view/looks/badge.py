"""The badge on which a player of the band shows its pattern."""

from __future__ import annotations

from typing import Any

from panda3d import core

from stampede.sim.desk.thing import ThingView
from stampede.view.frame import Frame
from stampede.view.render.geometry import square
from stampede.view.render.masks import SUN
from stampede.view.render.stage import Stage

_RADIUS = 0.016


class Badge:
    def __init__(self, stage: Stage, parent: core.NodePath[Any], thing: ThingView) -> None:
        self._thing, self._pattern = thing, thing.keys.pattern
        self._wait = range(0)
        self._state: object = None
        self._numbers = core.PTA_LVecBase2f.empty_array(1)
        self._pin = parent.attach_new_node("badge")
        self._pin.set_billboard_point_eye()
        self._face = face = square(self._pin, "face")
        face.set_p(90)
        face.set_shader(stage.shader("ring.vert", "badge.frag"))
        face.set_shader_input("badge", self._numbers)
        face.set_transparency(core.TransparencyAttrib.M_alpha)
        stage.keep_sharp(face)
        face.set_depth_write(False)
        face.set_bin("fixed", 15)
        face.hide(SUN)

    def update(self, frame: Frame, x: float, y: float, hovered: bool) -> None:
        """A toy that sleeps on its first pattern shows none, unless it is under the pointer."""
        thing, tick = self._thing, frame.world.tick
        if thing.keys.pattern != self._pattern:
            self._pattern = thing.keys.pattern
            self._wait = range(tick, frame.world.song.timeline.next_bar(tick))
        waiting = tick in self._wait
        shows = thing.playing or hovered or waiting or self._pattern > 1
        gone = self._wait.index(tick) / len(self._wait) if waiting else 1
        if (state := shows and (self._pattern, gone, x, y, thing.size)) == self._state:
            return
        self._state = state
        (self._pin.unstash if shows else self._pin.stash)()
        self._numbers[0] = core.LVecBase2f(self._pattern, gone)
        width, depth, height = thing.size
        side = max(width, depth)
        radius = _RADIUS * max(side / 0.2, 1) * (1.25 if waiting else 1)
        self._pin.set_pos(x, -y, 0.45 * height)
        # Beside it and nearer the eye, from wherever it is seen.
        self._face.set_pos(0.4 * side + radius / 2, -0.6 * side, 0)
        self._face.set_scale(radius)
