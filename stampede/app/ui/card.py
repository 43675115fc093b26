"""A card: a tree of widgets on a rounded sheet, and where it asks to be."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

from PIL import Image

from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.controls import Control
from stampede.app.ui.widgets import Widget

Side = Literal["left", "top", "right", "bottom"]


class Dock(Enum):
    """A position in the window, as shares of its width and height.

    Cards that share one stack up. Each dock keeps out of the way of those listed before it.
    """

    CENTRE = (0.5, 0.5)
    RIGHT = (1.0, 0.5)
    TOP_LEFT = (0.0, 0.0)
    TOP_RIGHT = (1.0, 0.0)
    TOP = (0.5, 0.0)
    BOTTOM_RIGHT = (1.0, 1.0)
    BOTTOM = (0.5, 1.0)


class Anchor(NamedTuple):
    """A pixel for a card to float at."""

    x: float
    y: float
    rise: float = 1.0
    """The share of the card's height that lies above it."""
    lead: float = 0.5
    """The share of its width that lies to the left of it."""
    otherwise: tuple["Anchor", ...] = ()
    """Where to go if a docked card, or one in front, is in the way."""
    dodges: bool = False
    """Whether it then steps as far aside as it must, to be clear of those."""


class Face(NamedTuple):
    """All that a card's picture depends on, apart from the pointer and the scale."""

    content: Widget
    padding: tuple[float, float] = (14, 12)
    radius: float = 16
    colour: theme.Colour = theme.PAPER


class Highlight(NamedTuple):
    """The keys of the controls that stand out."""

    hovered: str | None = None
    held: str | None = None
    focused: str | None = None


@dataclass
class Card:
    key: str
    face: Face
    at: Dock | Anchor
    """The pointer passes through a card that floats at an anchor."""
    modal: bool = False
    """Whether it takes all input. It dims what is behind it too, unless it reserves a side."""
    reserves: Side | None = None
    """The side of the window that it stays on for long enough that the desk should make room."""
    headroom: float = 0
    """The points that it reserves beyond itself, for what comes and goes there."""
    scroll: Callable[[int], object] | None = None
    """Told of the wheel: 1 for a notch down, -1 for a notch up."""


class CardLayout:
    """A face, laid out."""

    def __init__(self, face: Face) -> None:
        self.face = face
        across, down = face.padding
        width = face.content.wanted_width()
        inner = Rect(across, down, width, face.content.height(width))
        self.width, self.height = inner.inset(-across, -down)[2:]
        self.placed = list(face.content.lay_out(inner))
        self.controls = {w.key: (w, rect) for w, rect in self.placed if isinstance(w, Control)}

    def paint(self, scale: float, highlight: Highlight) -> Image.Image:
        canvas = Canvas(self.width, self.height, self.face.radius, self.face.colour, scale)
        for widget, rect in self.placed:
            if not isinstance(widget, Control):
                widget.paint(canvas, rect)
                continue
            hovered, held, focused = (key == widget.key for key in highlight)
            if focused:
                canvas.rounded(rect.inset(-4, -3.5), 12, theme.INK)
                canvas.rounded(rect.inset(-2, -1.5), 10, self.face.colour)
            widget.paint_highlighted(canvas, rect, hovered and widget.enabled, held)
        return canvas.image
