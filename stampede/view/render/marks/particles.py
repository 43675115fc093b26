"""Short-lived sprites. Each is launched once, and shaders/marks/sprite.vert flies it from there."""

import enum

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from stampede.view.render.geometry import as_array, never_cull, see_through, size_buffer, square
from stampede.view.render.stage import Stage

CAPACITY = 2048
DRAG = 1.8
"""As in the shader. A sprite coasts as far as its speed divided by this."""
_CLOCK_LIMIT = 600.0
"""Birth times are float32, so the clock is wound back before they grow coarse."""


class Sprite(enum.IntEnum):
    """The shapes of shaders/marks/sprite.frag."""

    SPARK = 0
    NOTE = 1
    BEAMED_NOTES = 2
    CROOKED_NOTE = 3
    SNORE = 4
    CONFETTI = 5
    DUST = 6
    PUFF = 7
    BOLT = 8


class Particles:
    """All sprites, in one draw call."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.launches = np.empty((0, 16), np.float32)
        """A row for each sprite that has not ended."""
        self._changed = False
        self._clock = 0.0
        self._clock_input = core.PTA_float.empty_array(1)
        self._texture = core.Texture("launches")
        size_buffer(self._texture, 4 * CAPACITY)
        self.node = square(stage.root, "particles")
        see_through(self.node, stage.shader("sprite.vert", "sprite.frag"), "fixed", 10)
        self.node.set_shader_inputs(launches=self._texture, clock=self._clock_input)
        stage.keep_sharp(self.node)
        self.node.set_two_sided(True)
        never_cull(self.node)

    def launch(
        self,
        sprite: Sprite,
        positions: ArrayLike,
        velocities: ArrayLike,
        colours: ArrayLike,
        *,
        size: ArrayLike,
        life: ArrayLike,
        age: ArrayLike = 0.0,
        gravity: float = 0.0,
        scale: float = 1.0,
    ) -> None:
        """One sprite for each velocity, in x, y and height. Colours are sRGB, from 0 to 1.

        `size` is a radius. A negative `age` puts off the start. `scale` enlarges the whole flight.
        """
        if self._stage.calm and sprite in (Sprite.SPARK, Sprite.CONFETTI):  # They flash.
            return
        speeds = scale * np.atleast_2d(velocities)
        rows = np.zeros((len(speeds), 16), np.float32)
        rows[:, 0:3], rows[:, 3] = positions, self._clock - np.asarray(age)
        rows[:, 4:7], rows[:, 7] = speeds, life
        rows[:, 8:11], rows[:, 11] = colours, np.multiply(scale, size)
        rows[:, 12], rows[:, 13] = scale * gravity, sprite
        rows[:, 14] = 977 * speeds.sum(axis=1) % 1
        lasting = rows[self._clock < rows[:, 3] + rows[:, 7]]
        self.launches = np.concatenate([self.launches, lasting])[:CAPACITY]
        self._changed = True

    def advance(self, dt: float) -> None:
        """Let time pass, and forget those that have ended."""
        self._clock += dt
        live = self.launches
        if self._clock > _CLOCK_LIMIT:
            live[:, 3] -= self._clock
            self._clock, self._changed = 0.0, True
        lasting = self._clock < live[:, 3] + live[:, 7]
        if not lasting.all():
            self.launches, self._changed = live[lasting], True

    def show(self) -> None:
        self._clock_input[0] = self._clock
        if not len(self.launches):
            self.node.stash()
        elif self._changed:
            self._changed = False
            stored = as_array(self._texture.modify_ram_image(), np.float32)
            stored[: self.launches.size] = self.launches.ravel()
            self.node.set_instance_count(len(self.launches))
            self.node.unstash()
