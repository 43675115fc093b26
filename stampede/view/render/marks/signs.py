"""Symbols, digits and bars, at one size on the screen, and any number in one draw call."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from panda3d import core

from stampede.view.pose import Point
from stampede.view.render import geometry
from stampede.view.render.marks.lines import Colour
from stampede.view.render.stage import Stage

Outline = Sequence[tuple[float, float]]
_CELL, _FINE = 64, 3
_ROOM = 1.4
"""A cell is so much wider than its glyph, to hold a white rim."""


def _round(*radii: float) -> Outline:
    turns = np.linspace(0, math.tau, len(radii), endpoint=False).tolist()
    return [(it * math.sin(a), it * math.cos(a)) for it, a in zip(radii, turns, strict=True)]


def _heart(turn: float) -> tuple[float, float]:
    up = sum(size * math.cos(n * turn) for n, size in enumerate((13, -5, -2, -1), 1))
    return math.sin(turn) ** 3, (up + 2.5) / 15


OUTLINES: dict[str, Outline] = {
    "circle": _round(*[0.92] * 32),
    "square": [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    "triangle": [(-1, -0.8), (1, -0.8), (0, 1)],
    "diamond": _round(1.08, 0.9, 1.08, 0.9),
    "star": _round(*[1.08, 0.5] * 5),
    "heart": [_heart(math.tau * n / 40) for n in range(40)],
    "arrow": [(1, 0), (-0.9, 0.95), (-0.45, 0), (-0.9, -0.95)],
}
"""Polygons from about -1 to 1, with y upwards."""
_GLYPHS = (*OUTLINES, *"0123456789?")
BAR = "bar"


class Sign(NamedTuple):
    glyph: str
    """One of `OUTLINES`, a digit, "?", or `BAR`, which has round corners and any shape."""
    colour: Colour
    half_width: float
    half_height: float
    x: float = 0.0
    y: float = 0.0
    """Rightwards and upwards from where it stands. Lengths are pixels of a picture 720 high."""
    angle: float = 0.0
    throb: float = 0.0
    """By what share it swells, twice a second."""


def sign_rows(at: Point, signs: Sequence[Sign]) -> list[tuple[float, ...]]:
    """As `Signs.show` takes them."""
    return [
        (*at, *colour, _GLYPHS.index(glyph) if glyph != BAR else -1, *rest)
        for glyph, colour, *rest in signs
    ]


class Signs:
    """Upright ones face the eye, over everything. Others lie on the ground, under the beans."""

    def __init__(self, stage: Stage, parent: geometry.Node, *, upright: bool) -> None:
        self._surface = geometry.Surface(parent, "signs", uv_columns=4)
        self.node = node = self._surface.node
        shader = stage.shader("sign.vert", "sign.frag", *["UPRIGHT"] * upright)
        geometry.see_through(node, shader, "fixed" if upright else "ground", 24)
        if upright:
            stage.keep_sharp(node)
            node.set_depth_test(False)
        node.set_two_sided(True)
        geometry.never_cull(node)
        node.stash()

    def show(self, rows: Sequence[tuple[float, ...]]) -> None:
        """In place of the last lot. Later ones cover earlier ones."""
        if not rows:
            self.node.stash()
            return
        table = np.repeat(np.array(rows, np.float32), 4, axis=0)
        cell, half, angle = table[:, 7], table[:, 8:10], table[:, 12]
        corners = np.tile(geometry.CORNERS, (len(rows), 1))
        is_bar = cell[:, None] < 0
        local = corners * np.where(is_bar, half + 1, _ROOM * half)
        turned = (local @ (1, 1j)) * np.exp(1j * angle) + table[:, 10:12] @ (1, 1j)
        offsets = np.column_stack([turned.real, turned.imag, table[:, 13]])
        in_cell = (corners / 2 + 0.5 + np.outer(cell, (1, 0))) / (len(_GLYPHS), 1)
        uvs = np.hstack([np.where(is_bar, local, in_cell), half * is_bar])
        places = table[:, :3] * (1, -1, 1)
        self._surface.set(places, geometry.quad_faces(len(rows)), offsets, table[:, 3:7], uvs)
        self.node.set_shader_input("glyphs", _atlas())
        self.node.unstash()


@functools.cache
def _atlas() -> core.Texture:
    """A row of cells. Red covers a glyph, and green covers it with its rim."""
    from PIL import Image, ImageDraw, ImageFont

    side = _CELL * _FINE
    image = Image.new("RGB", (side * len(_GLYPHS), side))
    draw, unit = ImageDraw.Draw(image), side / 2 / _ROOM
    font = ImageFont.load_default(2.5 * unit)
    for cell, glyph in enumerate(_GLYPHS):
        x, y = (cell + 0.5) * side, side / 2
        if outline := [(x + unit * dx, y - unit * dy) for dx, dy in OUTLINES.get(glyph, ())]:
            draw.line([*outline, *outline[:2]], "#0f0", round(0.5 * unit), "curve")
            draw.polygon(outline, "#ff0")
        else:
            draw.text((x, y), glyph, "#ff0", font, "mm", stroke_width=round(0.09 * unit))
    image = image.reduce(_FINE).convert("RGBA")
    return geometry.mipmapped(image.size, image.tobytes("raw", "RGBA", 0, -1))
