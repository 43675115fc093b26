"""Small signs that hover over objects, at one size on the screen however far away they are."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from panda3d import core

from stampede.view.pose import Point
from stampede.view.render.geometry import Node, mipmapped, never_cull, see_through, square
from stampede.view.render.stage import Stage

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

ARROW, STAR, BARRED = "arrow", "star", "barred"
_SIDE = 128
_STAR = [
    (64 + reach * math.sin(n * math.pi / 5), 68 - reach * math.cos(n * math.pi / 5))
    for n, reach in enumerate([56, 29] * 5)
]
_OUTLINES: dict[str, Sequence[tuple[float, float]]] = {
    ARROW: [(46, 22), (82, 22), (82, 60), (106, 60), (64, 116), (22, 60), (46, 60)],
    STAR: _STAR,
}


class Pin(NamedTuple):
    over: str
    """The object's name."""
    sign: str
    """`ARROW`, `STAR`, `BARRED`, a number to write on a disc, or a boid such as "dark bean"."""
    colour: str


class Pins:
    def __init__(self, stage: Stage) -> None:
        self._root = root = stage.root.attach_new_node("pins")
        see_through(root, stage.shader("pin.vert", "pin.frag"), "fixed", 25)
        stage.keep_sharp(root)
        root.set_depth_test(False)
        self._nodes: list[Node] = []
        self.shown: list[Pin] = []

    def show(self, pins: list[Pin], positions: Sequence[Point]) -> None:
        """Those over one object stand side by side."""
        if pins != self.shown:
            self.shown = pins
            self._root.node().remove_all_children()
            self._nodes = [square(self._root, "pin") for _ in pins]
            names = [pin.over for pin in pins]
            for index, (node, pin) in enumerate(zip(self._nodes, pins, strict=True)):
                aside = names[:index].count(pin.over) - (names.count(pin.over) - 1) / 2
                style = aside, float(pin.sign in _OUTLINES)
                node.set_shader_inputs(picture=_picture(pin.sign, pin.colour), pin=style)
                never_cull(node)
        for node, (x, y, z) in zip(self._nodes, positions, strict=True):
            node.set_pos(x, -y, z)


@functools.lru_cache(maxsize=256)
def _picture(sign: str, colour: str) -> core.Texture:
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("RGBA", (_SIDE, _SIDE), (255, 255, 255, 0))
    draw = ImageDraw.Draw(image)
    if outline := _OUTLINES.get(sign):
        closed = [*outline, *outline[:2]]
        draw.line(closed, "white", 20, "curve")
        draw.polygon(outline, colour)
    elif " " in sign:
        look, body = sign.split()
        _draw_boid(draw, look, body, colour)
    else:
        draw.ellipse((10, 10, 118, 118), colour, "white", 8)
        if sign == BARRED:
            draw.rounded_rectangle((32, 54, 96, 74), 4, "white")
        else:
            font = ImageFont.load_default(110 / (len(sign) + 1) ** 0.55)
            draw.text((64, 63), sign, "white", font, "mm", stroke_width=2)
    return mipmapped(image.size, image.tobytes("raw", "RGBA", 0, -1))


def _draw_boid(draw: ImageDraw, look: str, body: str, colour: str) -> None:
    """In a speech bubble, with the markings that tell the roasts apart."""
    ink = "#2a1a14"
    draw.ellipse((4, 4, 124, 110), "white", ink, 4)
    draw.polygon([(48, 102), (64, 127), (80, 102)], "white")
    if body == "bean":
        draw.ellipse((20, 29, 108, 87), colour, ink, 3)
    else:
        for side in (-1, 1):
            wing = [(64, 50), (64 + 44 * side, 30), (64 + 34 * side, 84), (64, 72)]
            draw.polygon(wing, colour, ink, 3)
    if look == "dark":
        draw.line((28, 58, 78, 58), "#f3dfbc", 10)
    if look == "light" and body == "bean":
        draw.chord((20, 29, 108, 87), 115, 245, "#f3dfbc", ink, 3)
        draw.line((46, 58, 78, 58), ink, 4)
    if look == "green" and body == "bean":
        draw.line((56, 32, 56, 84), "#f3dfbc", 14)
    for x, y in ((90, 47), (90, 69)) if body == "bean" else ():
        draw.circle((x, y), 11, "white", ink, 2)
        draw.circle((x + 3, y), 5, ink)
