"""Widgets that answer the pointer and the keyboard."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Any, NamedTuple

from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.widgets import Widget

ACTIVATING_KEYS = ("space", "enter")


class Scale(NamedTuple):
    """How a share of a slider becomes a tidy number."""

    low: float
    high: float
    step: float
    """Values are multiples of this."""
    knee: float | None = None
    """If given, the scale is even below about this far above `low`, and logarithmic beyond."""

    def share(self, value: float) -> float:
        """How far along a value lies, from 0 to 1."""
        above, span = min(max(value, self.low), self.high) - self.low, self.high - self.low
        if not above:
            return 0.0
        if self.knee is None:
            return above / span
        return math.log1p(above / self.knee) / math.log1p(span / self.knee)

    def value(self, share: float) -> float:
        if not 0 < share < 1:
            return self.high if share >= 1 else self.low
        span = self.high - self.low
        if self.knee is None:
            rough = self.low + share * span
        else:
            bent = self.low + self.knee * math.expm1(share * math.log1p(span / self.knee))
            rough = float(f"{bent:.2g}")
        return min(max(round(round(rough / self.step) * self.step, 9), self.low), self.high)

    def nudge(self, value: float, direction: int) -> float:
        """The next value up or down, for an arrow key."""
        start = self.share(value)
        for fortieths in range(1, 41):
            nudged = self.value(start + direction * fortieths / 40)
            if (nudged - value) * direction > 0:
                return nudged
        return value


@dataclass
class Control(Widget):
    key: str
    """Names it from one frame to the next."""
    _: KW_ONLY
    enabled: bool = True
    dimmed: bool = False
    """Whether it has no effect for now, though it can still be set."""
    tip: str = ""

    def paint_highlighted(self, canvas: Canvas, rect: Rect, hovered: bool, held: bool) -> None:
        raise NotImplementedError

    def drag(self, rect: Rect, x: float) -> None:
        """The button went down on it, or is still down, with the pointer at `x`."""

    def press(self, rect: Rect, x: float, y: float) -> None:
        """The button went down on it."""

    def pull_out(self) -> object:
        """The pointer has left its card with the button down. Give a `Drag` to take it over."""

    def click(self) -> None:
        """The button went down and came up on it."""

    def press_key(self, key: str) -> bool:
        """Answer a key while it has the focus, and say whether the key was used."""
        return False


@dataclass
class Pressable(Control):
    """A raised slab that does something."""

    action: Callable[[], object] = field(compare=False)

    def click(self) -> None:
        self.action()

    def press_key(self, key: str) -> bool:
        if key in ACTIVATING_KEYS:
            self.action()
        return key in ACTIVATING_KEYS

    def paint_background(
        self, canvas: Canvas, rect: Rect, colour: theme.Colour, hovered: bool, sunk: bool
    ) -> Rect:
        """Paint the slab and return its face. A sunken one reads as chosen without its colour."""
        glow = theme.HONEY if colour == theme.BISCUIT else theme.WHITE
        face = Rect(rect.x, rect.y + (2 if sunk else 0), rect.width, rect.height - 2)
        if not sunk and self.enabled:
            canvas.rounded(rect, 9, theme.mix(colour, theme.INK, 0.2))
        canvas.rounded(face, 9, theme.mix(colour, glow, 0.22) if hovered else colour)
        return face


@dataclass
class Button(Pressable):
    text: str = ""
    icon: str = ""
    _: KW_ONLY
    primary: bool = False
    chosen: bool = False
    style: theme.TextStyle = theme.STRONG
    tall: float = 30
    left: bool = False
    """Whether its content starts at the left, as in a list."""

    def content_width(self) -> float:
        return self._inner_width() + 20 if self.text else self.tall + 2

    def height(self, width: float) -> float:
        return self.tall

    def paint_highlighted(self, canvas: Canvas, rect: Rect, hovered: bool, held: bool) -> None:
        colour, ink = theme.BISCUIT, theme.INK
        if not self.enabled:
            colour, ink = (theme.CRUST, theme.INK) if self.chosen else (colour, theme.FADED)
        elif self.dimmed:
            colour, ink = (theme.CRUST, theme.COCOA) if self.chosen else (colour, theme.FADED)
        elif self.primary or self.chosen:
            colour, ink = theme.TEAL if self.chosen else theme.CORAL, theme.WHITE
        face = self.paint_background(canvas, rect, colour, hovered, held or self.chosen)
        x, y = face.middle
        x = face.x + 12 if self.left else x - min(self._inner_width(), face.width - 6) / 2
        if self.icon:
            canvas.icon(self.icon, x + self._icon_size() / 2, y, self._icon_size(), ink)
            x += self._icon_size() + 6
        for line in theme.wrap(self.text, self.style, face.x + face.width - x - 2, 1):
            canvas.text(line, x, y, self.style, ink)

    def _icon_size(self) -> float:
        return round(self.style.size + (1 if self.text else 3))

    def _inner_width(self) -> float:
        icon = self._icon_size() + (6 if self.text else 0) if self.icon else 0
        return icon + theme.text_width(self.text[:200], self.style)


@dataclass(kw_only=True)
class Chip(Button):
    """A small button, for one of many choices."""

    style: theme.TextStyle = theme.TAG
    tall: float = 26


def choice_buttons(
    prefix: str,
    choices: Mapping[Any, str],
    chosen: object,
    choose: Callable[[Any], object],
    make: Callable[..., Button] = Button,
) -> list[Button]:
    """A button for each value, with its words on it. Its key is the prefix and the value."""
    return [
        make(f"{prefix}{value}", partial(choose, value), text, chosen=value == chosen)
        for value, text in choices.items()
    ]


@dataclass
class Tile(Pressable):
    """A button whose face holds other widgets."""

    content: Widget

    def height(self, width: float) -> float:
        return self.content.height(width - 24) + 16

    def lay_out(self, rect: Rect) -> Iterator[tuple[Widget, Rect]]:
        yield self, rect
        yield from self.content.lay_out(Rect(rect.x + 12, rect.y + 7, *rect.inset(12, 8)[2:]))

    def paint_highlighted(self, canvas: Canvas, rect: Rect, hovered: bool, held: bool) -> None:
        self.paint_background(canvas, rect, theme.BISCUIT, hovered, held)


@dataclass
class Slider(Control):
    change: Callable[[float], object] = field(compare=False)
    title: str
    value: float
    shown: str
    """The value in words, with its unit."""
    scale: Scale

    _KNOB = 8

    def height(self, width: float) -> float:
        return 36

    def paint_highlighted(self, canvas: Canvas, rect: Rect, hovered: bool, held: bool) -> None:
        live = self.enabled and not self.dimmed
        ink, colour = (theme.INK, theme.TEAL) if live else (theme.FADED, theme.FADED)
        room = rect.width - theme.text_width(self.shown, theme.STRONG) - 6
        for line in theme.wrap(self.title, theme.STRONG, room, 1):
            canvas.text(line, rect.x, rect.y + 8, theme.STRONG, ink)
        canvas.text(self.shown, rect.x + rect.width, rect.y + 8, theme.STRONG, colour, 1)
        y = rect.y + 26
        reach = self._KNOB + self.scale.share(self.value) * (rect.width - 2 * self._KNOB)
        canvas.rounded(Rect(rect.x, y - 3, rect.width, 6), 3, theme.CRUST)
        canvas.rounded(Rect(rect.x, y - 3, reach, 6), 3, colour)
        if self.enabled:
            canvas.disc(rect.x + reach, y, self._KNOB + (hovered or held), colour)
            canvas.disc(rect.x + reach, y, self._KNOB - 3, theme.HONEY if held else theme.WHITE)
        else:
            canvas.disc(rect.x + reach, y, self._KNOB + 1, theme.PAPER)
            canvas.icon("lock", rect.x + reach, y, 14, theme.COCOA)

    def drag(self, rect: Rect, x: float) -> None:
        self._choose(self.scale.value((x - rect.x - self._KNOB) / (rect.width - 2 * self._KNOB)))

    def press_key(self, key: str) -> bool:
        direction = {"arrow_left": -1, "arrow_right": 1}.get(key)
        if direction:
            self._choose(self.scale.nudge(self.value, direction))
        return bool(direction) or key in ACTIVATING_KEYS

    def _choose(self, value: float) -> None:
        if value != self.value:
            before, self.value = self.value, value  # Several keys may come before the next frame.
            if self.change(value) is False:  # Refused, so a kept card will not be made afresh.
                self.value = before
