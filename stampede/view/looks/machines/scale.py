"""The scale: it shows its count over what it needs, and its pan turns green when pressed."""

import numpy as np

from stampede.view.frame import Frame
from stampede.view.looks.look import PadLook
from stampede.view.render.geometry import Surface, linear
from stampede.view.render.marks.lines import CIRCLE, Lines, at_height
from stampede.view.render.marks.numerals import numerals
from stampede.view.render.masks import SUN

# The readout and the pan of scripts/modelling/machines.py, in its metres.
_READOUT = (0, 0.0646, 0.0448)
_READOUT_TILT, _READOUT_SIZE = -40, (0.108, 0.027)
_PAN_OFFSET, _PAN_RADIUS, _SIDE = 0.008, 0.066, 0.17
_WAITING, _PRESSED = "#ffc52e", "#5ff07a"


class ScaleLook(PadLook):
    def build(self) -> None:
        super().build()
        self._digits = Surface(self.model, "readout")
        node = self._digits.node
        node.set_pos_hpr(_READOUT, (0, _READOUT_TILT, 0))
        node.wrt_reparent_to(self.node)
        node.set_shader_input("emission", 0.9)
        node.hide(SUN)
        self.reading = ""
        self._pressed: bool | None = None

    def update(self, frame: Frame) -> None:
        thing = self.thing
        reading = f"{round(float(thing.state.count[0]))}/{thing.keys.needs}"
        if (reading, thing.moving) == (self.reading, self._pressed):
            return
        self.reading, self._pressed = reading, thing.moving
        ink = (*linear(_PRESSED if thing.moving else _WAITING), 0)
        self._digits.set(*numerals(reading, *_READOUT_SIZE), (0, -1, 0), ink)
        self.paint("#8cf09c" if thing.moving else "#ffffff")

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """The pan's rim fills as the count nears what it needs."""
        thing = self.thing
        share = min(float(thing.state.count[0]) / thing.keys.needs, 1)
        if steps := round(share * len(CIRCLE)):
            scale = thing.size[0] / _SIDE
            rim = np.roll(CIRCLE, len(CIRCLE) // 4, axis=0)[np.arange(steps + 1) % len(CIRCLE)]
            rim = _PAN_RADIUS * scale * rim + self.drawn_box.to_desk(0, _PAN_OFFSET * scale)
            ink = (0.1, 0.7, 0.25, 1.0) if thing.moving else (1.0, 0.55, 0.1, 1.0)
            lines.path(at_height(rim, self.lift + 0.005 * scale), ink, 6)
