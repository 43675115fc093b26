"""Where each card goes in the window, and its picture, made again only when it must be."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import get_args

from PIL import Image

from stampede.app.ui.canvas import Rect
from stampede.app.ui.card import Anchor, Card, CardLayout, Dock, Highlight, Side

EDGE = 12
GAP = 8
ROOM = (1040, 700)
"""The points that the fullest layout needs."""
SMALLEST_SCALE = 0.62
"""Below this text cannot be read, so cards overlap rather than shrink."""
_TIGHTEST = 0.6
"""A card overlaps its neighbours rather than shrink to less than this share."""
_MAX_RESERVED = 0.3
_SPARE = 6
"""The room that a card wants before it goes back to a better position, so that it does not flit."""


def scale_for(size: tuple[int, int], zoom: float = 1.0) -> float:
    """Pixels to a point. It follows the window's size, so a dense screen gets sharper cards."""
    fitting = min(size[0] / ROOM[0], size[1] / ROOM[1])
    scale = min(zoom * (fitting if fitting < 1 else 1 + 0.8 * (fitting - 1)), 1.25 * fitting)
    return max(math.floor(scale * 16) / 16, SMALLEST_SCALE)


class PlacedCard:
    """One card on the board."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self._layout = CardLayout(card.face)
        self.rect = Rect(0, 0, 0, 0)
        """In pixels, without the shadow."""
        self.scale = 1.0
        self.option = 0
        """Which of its anchor's options it floats at."""
        self._picture: tuple[float, Highlight, Image.Image] | None = None

    @property
    def size(self) -> tuple[float, float]:
        return self._layout.width, self._layout.height

    def renew(self, card: Card) -> None:
        self.card = card
        if card.face is not self._layout.face and card.face != self._layout.face:
            self._layout, self._picture = CardLayout(card.face), None

    def layout(self) -> CardLayout:
        """The layout of this very frame, whose controls hold this frame's actions."""
        if self._layout.face is not self.card.face:
            self._layout = CardLayout(self.card.face)
        return self._layout

    def to_pixels(self, rect: Rect) -> Rect:
        x, y, width, height = (length * self.scale for length in rect)
        return Rect(self.rect.x + x, self.rect.y + y, width, height)

    def to_points(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.rect.x) / self.scale, (y - self.rect.y) / self.scale

    def picture(self, highlight: Highlight) -> Image.Image:
        """The same image as last time, unless something on the card has changed."""
        own = Highlight(*(key if key in self._layout.controls else None for key in highlight))
        if self._picture is None or self._picture[:2] != (self.scale, own):
            self._picture = self.scale, own, self._layout.paint(self.scale, own)
        return self._picture[2]


class Board:
    def __init__(self) -> None:
        self.placed: dict[str, PlacedCard] = {}
        """From back to front."""
        self.reachable: list[PlacedCard] = []
        """Those that take input: the docked cards, or the foremost modal one."""

    def arrange(self, cards: Sequence[Card], size: tuple[int, int], scale: float) -> None:
        before, self.placed = self.placed, {}
        docks: dict[Dock, list[PlacedCard]] = defaultdict(list)
        for card in cards:
            placed = self.placed[card.key] = before.get(card.key) or PlacedCard(card)
            placed.renew(card)
            if isinstance(card.at, Dock):
                docks[card.at].append(placed)
        docked = [each for each in self.placed.values() if isinstance(each.card.at, Dock)]
        self.reachable = [each for each in docked if each.card.modal][-1:] or docked
        taken: list[Rect] = []
        for dock in Dock:
            if stack := docks[dock]:
                _stack(stack, dock, size, scale, taken)
                taken += [placed.rect for placed in stack if not placed.card.modal]
        floating: list[Rect] = []
        for placed in reversed(self.placed.values()):
            if isinstance(at := placed.card.at, Anchor):
                _float(placed, at, size, scale, taken, floating)
                floating.append(placed.rect)

    def reserved(self, size: tuple[int, int]) -> tuple[float, float, float, float]:
        """The shares of the window that lasting cards cover, at its left, top, right and bottom."""
        shares = dict.fromkeys(get_args(Side), 0.0)
        for placed in self.placed.values():
            if side := placed.card.reserves:
                more = placed.card.headroom * placed.scale
                x, y, width, height = placed.rect.inset(-more, -more)
                reach = {
                    "left": (x + width) / size[0],
                    "top": (y + height) / size[1],
                    "right": 1 - x / size[0],
                    "bottom": 1 - y / size[1],
                }[side]
                shares[side] = max(shares[side], min(reach, _MAX_RESERVED))
        return shares["left"], shares["top"], shares["right"], shares["bottom"]


def _float(
    placed: PlacedCard,
    at: Anchor,
    size: tuple[int, int],
    scale: float,
    docked: Sequence[Rect],
    floating: Sequence[Rect],
) -> None:
    """Take the first of an anchor's options that is clear, or at least clear of docked cards."""
    width, height = (length * scale for length in placed.size)
    rects = []
    for anchor in (at, *at.otherwise):
        x = max(min(anchor.x - anchor.lead * width, size[0] - width), 0)
        y = max(min(anchor.y - anchor.rise * height, size[1] - height), 0)
        rects.append(Rect(round(x), round(y), width, height))

    def covered(index: int) -> tuple[bool, bool]:
        spare = _SPARE * scale * (index < placed.option)
        overlaps = rects[index].inset(-spare, -spare).overlaps
        return any(map(overlaps, docked)), any(map(overlaps, floating))

    placed.option = min(range(len(rects)), key=covered) if any(covered(0)) else 0
    placed.scale, placed.rect = scale, rects[placed.option]
    if at.dodges:
        placed.rect = _nearest_clear(placed.rect, [*docked, *floating], size)


def _nearest_clear(rect: Rect, others: Sequence[Rect], size: tuple[int, int]) -> Rect:
    """The nearest position in the window that is clear of the others, if there is one."""
    if not any(map(rect.overlaps, others)):
        return rect
    xs, ys = {rect.x}, {rect.y}
    for other in others:
        xs |= {round(other.x - rect.width) - 2, round(other.x + other.width) + 2}
        ys |= {round(other.y - rect.height) - 2, round(other.y + other.height) + 2}
    rects = [
        rect._replace(x=x, y=y)
        for x, y in itertools.product(xs, ys)
        if 0 <= x <= size[0] - rect.width and 0 <= y <= size[1] - rect.height
    ]
    rects.sort(key=lambda each: math.dist(each[:2], rect[:2]))
    return next((each for each in rects if not any(map(each.overlaps, others))), rect)


def _stack(
    stack: list[PlacedCard], dock: Dock, size: tuple[int, int], scale: float, taken: list[Rect]
) -> None:
    """Stack cards away from their dock's edge, shrinking them where there is too little room."""
    tall = sum(placed.size[1] + GAP for placed in stack) - GAP + 2 * EDGE
    scale = min(scale, size[1] / tall)
    across, down = dock.value
    y = size[1] - EDGE * scale if down == 1 else EDGE * scale + down * (size[1] - tall * scale)
    for placed in stack:
        width, height = placed.size
        top = y - height * scale if down == 1 else y
        left, right = _free_span(top, height * scale, size, taken)
        if right - left < _TIGHTEST * (width + 2 * EDGE) * scale:
            left, right = 0, size[0]
        placed.scale = min(scale, (right - left) / (width + 2 * EDGE))
        width, height, edge = (length * placed.scale for length in (width, height, EDGE))
        x = min(max(across * (size[0] - width), left + edge), right - edge - width)
        placed.rect = Rect(round(x), round(y - height if down == 1 else y), width, height)
        y += (height + GAP * scale) * (-1 if down == 1 else 1)


def _free_span(
    top: float, height: float, size: tuple[int, int], taken: list[Rect]
) -> tuple[float, float]:
    """The stretch of a band across the window that lies between the cards at its two sides."""
    beside = [rect for rect in taken if rect.y < top + height and top < rect.y + rect.height]
    lefts = (rect.x + rect.width for rect in beside if rect.middle[0] < size[0] / 2)
    rights = (rect.x for rect in beside if rect.middle[0] >= size[0] / 2)
    return max(lefts, default=0), min(rights, default=size[0])
