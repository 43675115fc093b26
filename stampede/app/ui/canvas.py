"""Anti-aliased shapes and text on a picture, at any scale."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from stampede.app.ui import icons
from stampede.app.ui.theme import CRUST, INK, Colour, TextStyle, text_width
from stampede.files.fonts import line_mask

SHADOW = 10
"""How far a card's shadow reaches beyond it."""
_SUPERSAMPLE = 4


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def overlaps(self, other: "Rect") -> bool:
        across, down = other.x - self.x, other.y - self.y
        return -other.width <= across < self.width and -other.height <= down < self.height

    def inset(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)


class Canvas:
    """A rounded card with its shadow. Points count from the card's own top-left corner."""

    def __init__(self, width: float, height: float, radius: float, colour: Colour, scale: float):
        self.scale = scale
        self.margin = round(SHADOW * scale)
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        self.image = _blank_card(*size, radius * scale, self.margin, colour).copy()

    def rounded(self, rect: Rect, radius: float, colour: Colour) -> None:
        left, top = self._pixel(rect.x, rect.y)
        right, bottom = self._pixel(rect.x + rect.width, rect.y + rect.height)
        if right > left and bottom > top:
            mask = _rounded_mask(right - left, bottom - top, radius * self.scale)
            self._stamp(mask, left, top, colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        side = max(2 * round(radius * self.scale), 2)
        left, top = self._pixel(x, y)
        self._stamp(_rounded_mask(side, side, side), left - side // 2, top - side // 2, colour)

    def text(
        self, text: str, x: float, y: float, style: TextStyle, colour: Colour, align: float = 0
    ) -> None:
        """One line, with its middle at `y`. `align` is 0 to start at `x`, and 1 to end there."""
        mask, rise = _text_mask(text, style, self.scale)
        left, baseline = self._pixel(x, y + 0.33 * style.size)
        self._stamp(mask, left - round(align * mask.width), baseline + rise, colour)

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour) -> None:
        """An icon centred on a point."""
        mask = _icon_mask(name, max(round(size * self.scale), 1))
        self._stamp(mask, *self._pixel(x - size / 2, y - size / 2), colour)

    def polygon(
        self, corners: Sequence[Sequence[float]], x: float, y: float, size: float, colour: Colour
    ) -> None:
        """Centred on a point. Its corners run from -1 to 1, rightwards and upwards."""
        side = max(round(size * self.scale), 1) * _SUPERSAMPLE
        mask = Image.new("L", (side, side))
        points = [((1 + across) * side / 2, (1 - up) * side / 2) for across, up in corners]
        ImageDraw.Draw(mask).polygon(points, fill=255)
        self._stamp(mask.reduce(_SUPERSAMPLE), *self._pixel(x - size / 2, y - size / 2), colour)

    def picture(self, file: Path, x: float, y: float, size: float) -> None:
        """A square picture with a clear ground, centred on a point."""
        picture = _scaled_picture(file, max(round(size * self.scale), 1))
        self.image.alpha_composite(picture, self._pixel(x - size / 2, y - size / 2))

    def photo(self, file: Path, rect: Rect, radius: float, *, faded: bool = False) -> None:
        """A picture that fills a rounded rectangle."""
        left, top = self._pixel(rect.x, rect.y)
        size = max(round(rect.width * self.scale), 1), max(round(rect.height * self.scale), 1)
        mask = _rounded_mask(*size, radius * self.scale)
        self.image.paste(_scaled_photo(file, size, faded), (left, top), mask)

    def curve(self, rect: Rect, heights: Sequence[float], step: float, colour: Colour) -> None:
        """A graph of heights from 0 to 1, `step` apart, that ends at the right of `rect`."""
        fine = 2 * self.scale
        mask = Image.new("L", (round(rect.width * fine) + 2, round(rect.height * fine) + 2))
        start = rect.width - step * (len(heights) - 1)
        points = [
            ((start + index * step) * fine, (1 + (1 - height) * (rect.height - 2)) * fine)
            for index, height in enumerate(heights)
        ]
        ImageDraw.Draw(mask).line(points, fill=255, width=max(round(1.8 * fine), 1))
        self._stamp(mask.reduce(2), *self._pixel(rect.x, rect.y), colour)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return self.margin + round(x * self.scale), self.margin + round(y * self.scale)

    def _stamp(self, mask: Image.Image, left: int, top: int, colour: Colour) -> None:
        self.image.paste((*colour, 255), (left, top), mask)


def _distance_outside(width: int, height: int, radius: float, margin: int = 0) -> np.ndarray:
    """Each pixel's signed distance from a rounded rectangle."""
    radius = min(radius, width / 2, height / 2)
    x, y = (
        np.abs(np.arange(-margin, side + margin, dtype=np.float32) + (1 - side) / 2)
        - (side / 2 - radius)
        for side in (width, height)
    )
    distance: np.ndarray = np.hypot(np.maximum(x, 0), np.maximum(y, 0)[:, None]) - radius
    return distance


def _as_mask(coverage: np.ndarray) -> Image.Image:
    return Image.fromarray((np.clip(coverage, 0, 1) * 255 + 0.5).astype(np.uint8))


@functools.lru_cache(maxsize=256)
def _rounded_mask(width: int, height: int, radius: float) -> Image.Image:
    return _as_mask(0.5 - _distance_outside(width, height, max(radius, 0.5)))


@functools.lru_cache(maxsize=24)
def _blank_card(width: int, height: int, radius: float, margin: int, colour: Colour) -> Image.Image:
    reach = max(0.75 * margin, 1)
    nearness = np.clip(1 - _distance_outside(width, height, radius, margin) / reach, 0, 1.1)
    shadow = _as_mask(0.24 * np.roll(nearness, margin // 4, axis=0) ** 2)
    card = Image.new("RGBA", shadow.size, INK)
    card.putalpha(shadow)
    face = Image.new("RGBA", (width, height), colour)
    face.putalpha(_as_mask(0.5 - _distance_outside(width, height, radius)))
    card.alpha_composite(face, (margin, margin))
    return card


@functools.lru_cache(maxsize=512)
def _text_mask(text: str, style: TextStyle, scale: float) -> tuple[Image.Image, int]:
    """The ink of a line, and how far its top is from the baseline.

    It is drawn at twice the size, since hinting at small sizes spaces letters unevenly.
    """
    mask, ascent = line_mask(text, style.face, 2 * scale * style.size)
    # Hinted letters can be wider than those that the layout measured, by much on some systems.
    if mask.width > (room := round(2 * scale * text_width(text, style)) + 2):
        mask = mask.resize((room, mask.height), Image.Resampling.BILINEAR)
    return mask.reduce(2), -ascent // 2


@functools.lru_cache(maxsize=64)
def _scaled_picture(file: Path, side: int) -> Image.Image:
    with Image.open(file) as stored:
        return stored.convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)


@functools.lru_cache(maxsize=32)
def _scaled_photo(file: Path, size: tuple[int, int], faded: bool) -> Image.Image:
    with Image.open(file) as stored:
        photo = stored.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
    return Image.blend(photo, Image.new("RGBA", size, CRUST), 0.6) if faded else photo


@functools.lru_cache(maxsize=256)
def _icon_mask(name: str, side: int) -> Image.Image:
    mask = Image.new("L", (side * _SUPERSAMPLE,) * 2)
    unit = mask.width / icons.GRID
    draw = ImageDraw.Draw(mask)
    for path in icons.ICONS[name]:
        points = [(x * unit, y * unit) for x, y in path.points]
        if path.filled:
            draw.polygon(points, fill=255)
        draw.line(points, fill=255, width=round(icons.PEN * unit))
        for point in points:
            draw.circle(point, max(icons.PEN * unit / 2 - 0.5, 0), fill=255)
    return mask.reduce(_SUPERSAMPLE)
