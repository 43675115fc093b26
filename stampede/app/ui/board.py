"""Where each card goes in the window, and its picture, made again only when it must be."""

import math
from collections import defaultdict
from collections.abc import Sequence

from PIL import Image

from stampede.app.ui.canvas import Rect
from stampede.app.ui.card import Card, Dock, Lighting, Sheet

EDGE = 12
GAP = 8
ROOM = (1000, 700)
"""The points that the fullest layout needs."""
SMALLEST_SCALE = 0.62
"""Below this text cannot be read, so cards overlap rather than shrink."""


def scale_for(size: tuple[int, int], zoom: float = 1.0) -> float:
    """Pixels to a point. It follows the window's size, so a dense screen gets sharper cards."""
    fitting = min(size[0] / ROOM[0], size[1] / ROOM[1])
    scale = min(zoom * (fitting if fitting < 1 else 1 + 0.8 * (fitting - 1)), 1.25 * fitting)
    return max(math.floor(scale * 16) / 16, SMALLEST_SCALE)


class Pinned:
    """One card on the board."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self._sheet = Sheet(card.face)
        self.rect = Rect(0, 0, 0, 0)
        """In pixels, without the shadow."""
        self.scale = 1.0
        self._picture: tuple[float, Lighting, Image.Image] | None = None

    @property
    def size(self) -> tuple[float, float]:
        return self._sheet.width, self._sheet.height

    def renew(self, card: Card) -> None:
        self.card = card
        if card.face != self._sheet.face:
            self._sheet, self._picture = Sheet(card.face), None

    def sheet(self) -> Sheet:
        """The layout of this very frame, whose controls hold this frame's actions."""
        if self._sheet.face is not self.card.face:
            self._sheet = Sheet(self.card.face)
        return self._sheet

    def to_pixels(self, rect: Rect) -> Rect:
        x, y, width, height = (length * self.scale for length in rect)
        return Rect(self.rect.x + x, self.rect.y + y, width, height)

    def to_points(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.rect.x) / self.scale, (y - self.rect.y) / self.scale

    def picture(self, lighting: Lighting) -> Image.Image:
        """The same image as last time, unless something on the card has changed."""
        own = Lighting(*(key if key in self._sheet.controls else None for key in lighting))
        if self._picture is None or self._picture[:2] != (self.scale, own):
            self._picture = self.scale, own, self._sheet.paint(self.scale, own)
        return self._picture[2]


class Board:
    def __init__(self) -> None:
        self.pinned: dict[str, Pinned] = {}
        """From back to front."""

    def arrange(self, cards: Sequence[Card], size: tuple[int, int], scale: float) -> None:
        before, self.pinned = self.pinned, {}
        docks: dict[Dock, list[Pinned]] = defaultdict(list)
        for card in {card.key: card for card in cards}.values():
            pinned = self.pinned[card.key] = before.get(card.key) or Pinned(card)
            pinned.renew(card)
            if isinstance(card.at, Dock):
                docks[card.at].append(pinned)
            else:
                _float(pinned, card.at, size, scale)
        for dock, stack in docks.items():
            _stack(stack, dock, size, scale)


def _float(pinned: Pinned, at: tuple[float, float], size: tuple[int, int], scale: float) -> None:
    width, height = (length * scale for length in pinned.size)
    x = max(min(at[0] - width / 2, size[0] - width), 0)
    pinned.scale, pinned.rect = scale, Rect(round(x), round(max(at[1] - height, 0)), width, height)


def _stack(stack: list[Pinned], dock: Dock, size: tuple[int, int], scale: float) -> None:
    """Stack cards away from their dock's edge, shrinking them if the window is too small."""
    widest = max(pinned.size[0] for pinned in stack)
    tall = sum(pinned.size[1] + GAP for pinned in stack) - GAP
    scale = min(scale, size[0] / (widest + 2 * EDGE), size[1] / (tall + 2 * EDGE))
    across, down = dock.value
    y = EDGE * scale + down * (size[1] - (tall + 2 * EDGE) * scale)
    for pinned in reversed(stack) if down == 1 else stack:
        width, height = (length * scale for length in pinned.size)
        x = EDGE * scale + across * (size[0] - width - 2 * EDGE * scale)
        pinned.scale, pinned.rect = scale, Rect(round(x), round(y), width, height)
        y += height + GAP * scale
