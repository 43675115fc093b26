"""A xylophone bar, in the colour of its note, that lights as it is struck."""

import math

from stampede.sim.units import DT
from stampede.view.frame import Frame
from stampede.view.looks.look import PadLook
from stampede.view.render.geometry import linear
from stampede.view.render.stage import Glow

_RAINBOW = (
    *("#e8413c", "#f57d20", "#ffc21e", "#a9d02f", "#35b04f"),
    *("#17b3ab", "#2f93e8", "#4a57d6", "#9650d8", "#f066b4"),
)
_FADE_SECONDS = 0.22


def colour_of_note(note: int) -> str:
    return _RAINBOW[note]


class ChimeLook(PadLook):
    def build(self) -> None:
        super().build()
        self.colour = ""
        self._light = 0.0

    def update(self, frame: Frame) -> None:
        if (colour := colour_of_note(self.thing.keys.note)) != self.colour:
            self.colour = colour
            self.paint(colour)
        age = (frame.ticks - int(self.thing.state.struck[0])) * DT
        light = math.exp(-age / _FADE_SECONDS) if 0 <= age < 5 * _FADE_SECONDS else 0.0
        if light != self._light:
            self._light = light
            self.node.set_shader_input("emission", 2.5 * light)
            swell = 1 + 0.16 * light * math.cos(40 * age)
            self.node.set_scale(swell, 1 + 0.04 * light, 1)

    def glow(self) -> Glow | None:
        if not self._light:
            return None
        red, green, blue = (3 * self._light * level for level in linear(self.colour))
        return Glow(
            (self.x, self.y, self.lift + 0.03), (red, green, blue), 1.3 * self.thing.size[1]
        )
