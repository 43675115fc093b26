"""The interface's colours and type."""

import bisect
import functools
from collections.abc import Sequence
from typing import NamedTuple

from stampede.files import fonts

Colour = tuple[int, int, int]

PAPER: Colour = (255, 248, 235)
BISCUIT: Colour = (244, 228, 201)
CRUST: Colour = (222, 197, 160)
FADED: Colour = (163, 141, 120)
COCOA: Colour = (121, 91, 68)
INK: Colour = (66, 41, 28)
WHITE: Colour = (255, 255, 255)
CORAL: Colour = (214, 80, 54)
TEAL: Colour = (23, 128, 124)
HONEY: Colour = (244, 172, 42)
PLUM: Colour = (128, 84, 168)

_MEASURING_SIZE = 100


class TextStyle(NamedTuple):
    """A face at a size."""

    face: str
    size: float

    @property
    def line_height(self) -> float:
        return round(self.size * 1.27)


LOGO = TextStyle(fonts.HEADING, 54)
BANNER = TextStyle(fonts.HEADING, 34)
TITLE = TextStyle(fonts.HEADING, 23)
HEADING = TextStyle(fonts.HEADING, 16)
BODY = TextStyle(fonts.REGULAR, 15)
STRONG = TextStyle(fonts.SEMIBOLD, 14)
SMALL = TextStyle(fonts.REGULAR, 12.5)
TAG = TextStyle(fonts.SEMIBOLD, 12.5)


def from_levels(levels: Sequence[float]) -> Colour:
    """A colour of the 3D picture's, whose levels run from 0 to 1."""
    red, green, blue = (round(255 * level) for level in levels[:3])
    return red, green, blue


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


@functools.lru_cache(maxsize=4096)
def text_width(text: str, style: TextStyle) -> float:
    return fonts.line_width(text, style.face, _MEASURING_SIZE) * style.size / _MEASURING_SIZE


def can_draw(text: str) -> bool:
    """Whether it shows without the system's fonts."""
    return fonts.covers(fonts.SEMIBOLD, text)


@functools.lru_cache(maxsize=1024)
def wrap(text: str, style: TextStyle, width: float, max_lines: int) -> tuple[str, ...]:
    """Break text into lines that fit, ending in an ellipsis if they run out."""
    rest = text.strip()[: 200 * max_lines]
    lines: list[str] = []
    while rest and len(lines) < max_lines:
        paragraph = rest.partition("\n")[0]
        last = len(lines) == max_lines - 1
        if last and (paragraph != rest or text_width(rest, style) > width + 0.5):
            room = width - text_width("…", style)
            return (*lines, paragraph[: _fitting(paragraph, style, room)].rstrip() + "…")
        end = _fitting(paragraph, style, width + 0.5)
        if end < len(paragraph) and (space := paragraph.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return tuple(lines)


def _fitting(text: str, style: TextStyle, width: float) -> int:
    """How many letters fit in a width; at least one, so that wrapping ends."""
    if text_width(text, style) <= width:
        return len(text)
    ends = range(1, len(text))
    return max(bisect.bisect(ends, width, key=lambda end: text_width(text[:end], style)), 1)
