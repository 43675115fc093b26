"""The map's picture: a trail of sugar that winds past a postcard of each challenge."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.controls import Tile
from stampede.app.ui.widgets import Widget

STOPS = 6
WIDTH = 940
_HEIGHT, _MARGIN = 466, 10
_CARD_WIDTH, _CARD_HEIGHT = 216, 184
_STRIDE = (WIDTH - 2 * _MARGIN - _CARD_WIDTH) / (STOPS - 1)
_FIRST = _MARGIN + _CARD_WIDTH / 2
_SWING = 19
_SIGN_WIDTH = 128
_BEAN: theme.Colour = (96, 56, 34)


@dataclass
class Postcard(Tile):
    """A tile of pale card, with a coloured edge while it is the one to play next."""

    marked: bool = False

    def height(self, width: float) -> float:
        return self.content.height(width - 14) + 14

    def lay_out(self, rect: Rect) -> Iterator[tuple[Widget, Rect]]:
        yield self, rect
        yield from self.content.lay_out(rect.inset(7, 7))

    def paint_highlighted(self, canvas: Canvas, rect: Rect, hovered: bool, held: bool) -> None:
        if hovered or self.marked:
            canvas.rounded(rect.inset(-3, -3), 12, theme.HONEY if hovered else theme.CORAL)
        self.paint_background(canvas, rect, theme.WHITE, hovered, held)


class Stop(NamedTuple):
    number: int
    postcard: Postcard
    won: bool


@dataclass
class Road(Widget):
    stops: Sequence[Stop]
    colour: theme.Colour
    before: Widget
    """Signs, in the corners that the postcards leave free at each end."""
    after: Widget

    def height(self, width: float) -> float:
        return _HEIGHT

    def lay_out(self, rect: Rect) -> Iterator[tuple[Widget, Rect]]:
        yield self, rect
        top, bottom = rect.y + _MARGIN, rect.y + _HEIGHT - _MARGIN - _CARD_HEIGHT
        for index, stop in enumerate(self.stops):
            x = rect.x + _MARGIN + index * _STRIDE
            card = Rect(x, bottom if index % 2 else top, _CARD_WIDTH, _CARD_HEIGHT)
            yield from stop.postcard.lay_out(card)
        ends = (self.before, _MARGIN, bottom), (self.after, WIDTH - _MARGIN - _SIGN_WIDTH, top)
        for sign, x, y in ends:
            height = sign.height(_SIGN_WIDTH)
            y += (_CARD_HEIGHT - height) / 2
            yield from sign.lay_out(Rect(rect.x + x, y, _SIGN_WIDTH, height))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        ground = theme.mix(self.colour, theme.PAPER, 0.3)
        canvas.rounded(rect, 16, ground)

        def point(x: float, aside: float = 0) -> tuple[float, float]:
            swing = _SWING * math.cos(math.pi * (x - _FIRST) / _STRIDE)
            return rect.x + x, rect.middle[1] - swing + aside

        for step in range(26, WIDTH - 24, 3):
            canvas.disc(*point(step), 15, theme.mix(ground, theme.INK, 0.16))
        for step in range(28, WIDTH - 24, 14):
            canvas.rounded(Rect(*point(step), 0, 0).inset(-3, -3), 1.5, theme.WHITE)
        for index, stop in enumerate(self.stops):
            along = _FIRST + index * _STRIDE
            x, y = point(along)
            ink = theme.CORAL if stop.postcard.marked else theme.TEAL if stop.won else theme.FADED
            canvas.rounded(Rect(x - 2, y if index % 2 else y - 40, 4, 40), 0, theme.WHITE)
            canvas.disc(x, y, 19, theme.WHITE)
            canvas.disc(x, y, 16, ink)
            canvas.text(str(stop.number), x, y, theme.HEADING, theme.WHITE, 0.5)
            for bean in range(6 * stop.postcard.marked):
                _paint_bean(canvas, *point(along - 32 - 12 * bean, 7 if bean % 2 else -7))


def _paint_bean(canvas: Canvas, x: float, y: float) -> None:
    canvas.rounded(Rect(x - 9, y - 6, 18, 12), 6, _BEAN)
    canvas.rounded(Rect(x - 7, y - 0.5, 8, 1.5), 0, theme.CRUST)
    for side in (-2.6, 2.6):
        canvas.disc(x + 5, y + side, 2.6, theme.WHITE)
        canvas.disc(x + 6, y + side, 1.2, theme.INK)
