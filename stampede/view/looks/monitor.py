"""The blob screen: a sleeping face until it wakes, and then the retro effect, live."""

import math

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from stampede.blobs.fields.retro import LEVELS, PALETTE, raster
from stampede.sim.desk.thing import ThingView
from stampede.sim.kinds.monitor import RADII, SCREEN
from stampede.sim.world.view import WorldView
from stampede.view.frame import Frame
from stampede.view.inks import TOUCH
from stampede.view.looks.look import Look, approach
from stampede.view.render.display import clamped_texture
from stampede.view.render.geometry import SUN, as_array, zero_vectors
from stampede.view.render.marks.lines import Lines
from stampede.view.render.stage import Glow

_BGRA = np.column_stack([PALETTE[:, ::-1], np.full(LEVELS, 255, np.uint8)]).copy().view(np.uint32)
_STRENGTH = 0.6  # so that only an overlap reaches white
_TICKS_A_PICTURE = {"low": 4, "medium": 2, "high": 1}
_TICKS_A_FAR_PICTURE = 12


class MonitorLook(Look):
    snores = True
    stirs = False

    @classmethod
    def warm_up(cls, thing: ThingView, world: WorldView) -> None:
        _levels(thing)

    def build(self) -> None:
        super().build()
        self.picture = clamped_texture("blobs")
        self.picture.setup_2d_texture(*SCREEN, core.Texture.T_unsigned_byte, core.Texture.F_rgba8)
        self.picture.set_magfilter(core.SamplerState.FT_nearest)
        self._state = zero_vectors(1)
        screen = self.model.find("**/screen")
        bounds = screen.get_tight_bounds(screen)
        assert bounds is not None
        low, high = bounds
        screen.set_shader(self.stage.shader("monitor.vert", "monitor.frag"))
        screen.set_shader_inputs(
            picture=self.picture, tube=self._state, corners=(low.x, high.z, high.x, low.z)
        )
        screen.hide(SUN)
        self._awake = float(self.thing.moving)
        self._drawn_at = -1
        self._draw()

    def update(self, frame: Frame) -> None:
        self._awake = approach(self._awake, self.thing.moving, -math.expm1(-6 * frame.dt))
        self._state[0] = core.LVecBase4f(self._awake, min(self.thing.music / 0.9, 1), 0, 0)
        ticks = _TICKS_A_FAR_PICTURE if self.is_far else _TICKS_A_PICTURE[self.stage.quality]
        turn = (frame.world.tick + round(97 * self.thing.spec.x)) // ticks  # Screens take turns.
        if self.thing.moving and turn != self._drawn_at:
            self._drawn_at = turn
            self._draw()

    def glow(self) -> Glow | None:
        if self._awake < 0.02:
            return None
        width, depth, height = self.thing.size
        x, y = self.x - depth * math.sin(self.angle), self.y + depth * math.cos(self.angle)
        colour = [self._awake * part for part in (0.3, 0.08, 0.5)]
        return Glow((x, y, self.lift + height / 3), colour, 0.8 * width)

    def outline(self, lines: Lines, frame: Frame) -> None:
        """With a ring round each bean that a blob is following."""
        super().outline(lines, frame)
        if self.thing.moving:
            herd = frame.world.herd
            for boid in np.flatnonzero(herd.id < len(RADII)):
                x, y, z = (float(column[boid]) for column in (herd.x, herd.y, herd.z))
                lines.circle(x, y, 0.016, TOUCH, 1.5, z=z)

    def _draw(self) -> None:
        self.picture.release_all()  # Or the driver would wait for all drawing that uses the old.
        pixels = as_array(self.picture.modify_ram_image(), np.uint32)
        _BGRA.take(_levels(self.thing).ravel(), out=pixels, mode="clip")


def _levels(monitor: ThingView) -> NDArray[np.uint8]:
    return raster(monitor.state.centres, RADII, SCREEN, "table", _STRENGTH)
