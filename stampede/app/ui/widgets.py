"""Widgets that only show something, and the rows and columns that arrange them."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass

from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.theme import Colour, TextStyle
from stampede.resources import THUMBNAILS


@dataclass
class Widget:
    """Empty room in a row, and the base of all the others."""

    _: KW_ONLY
    width: float | None = None
    """In a row, its width. Left out, it is the width that its content needs."""
    grow: bool = False
    """In a row, whether it takes an equal share of what the others leave."""

    def content_width(self) -> float:
        return 0.0

    def wanted_width(self) -> float:
        return self.content_width() if self.width is None else self.width

    def height(self, width: float) -> float:
        return 0.0

    def lay_out(self, rect: Rect) -> Iterator[tuple["Widget", Rect]]:
        """Each widget to paint, from back to front, and where."""
        yield self, rect

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        pass


@dataclass
class Space(Widget):
    """Empty room in a column, or the least height of a row."""

    tall: float

    def height(self, width: float) -> float:
        return max(self.tall, 0)


@dataclass
class Row(Widget):
    children: Sequence[Widget]
    gap: float = 6
    align: float = 0.5
    """At 0 children hang from the top, and at 1 they stand on the bottom."""

    def content_width(self) -> float:
        return sum(child.wanted_width() + self.gap for child in self.children) - self.gap

    def height(self, width: float) -> float:
        return max((child.height(share) for child, share in self._shares(width)), default=0)

    def lay_out(self, rect: Rect) -> Iterator[tuple[Widget, Rect]]:
        x = rect.x
        for child, share in self._shares(rect.width):
            height = child.height(share)
            y = rect.y + self.align * (rect.height - height)
            yield from child.lay_out(Rect(x, y, share, height))
            x += share + self.gap

    def _shares(self, width: float) -> list[tuple[Widget, float]]:
        fixed = sum(child.wanted_width() for child in self.children if not child.grow)
        growing = max(sum(child.grow for child in self.children), 1)
        share = max(width - fixed - self.gap * (len(self.children) - 1), 0) / growing
        return [(child, share if child.grow else child.wanted_width()) for child in self.children]


@dataclass
class Column(Widget):
    children: Sequence[Widget]
    gap: float = 6

    def content_width(self) -> float:
        return max((child.wanted_width() for child in self.children), default=0)

    def height(self, width: float) -> float:
        return max(sum(child.height(width) + self.gap for child in self.children) - self.gap, 0)

    def lay_out(self, rect: Rect) -> Iterator[tuple[Widget, Rect]]:
        y = rect.y
        for child in self.children:
            height = child.height(rect.width)
            yield from child.lay_out(Rect(rect.x, y, rect.width, height))
            y += height + self.gap


def grid(cells: Sequence[Widget], columns: int, gap: float = 6) -> Column:
    """Cells of equal width, in reading order."""
    padded = [*cells, *(Widget() for _ in range(-len(cells) % columns))]
    for cell in padded:
        cell.grow = True
    rows = [Row(padded[start : start + columns], gap) for start in range(0, len(padded), columns)]
    return Column(rows, gap)


def centred(*widgets: Widget, gap: float = 6) -> Row:
    return Row([Widget(grow=True), *widgets, Widget(grow=True)], gap)


@dataclass
class Label(Widget):
    """Plain text: nothing in it is markup."""

    text: str
    style: TextStyle = theme.BODY
    colour: Colour = theme.INK
    align: float = 0
    lines: int = 1
    """The most that it wraps to."""

    def content_width(self) -> float:
        return theme.text_width(self.text[:200], self.style)

    def height(self, width: float) -> float:
        count = 1 if self.lines == 1 else len(theme.wrap(self.text, self.style, width, self.lines))
        return count * self.style.line_height

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        for index, line in enumerate(theme.wrap(self.text, self.style, rect.width, self.lines)):
            x, y = rect.x + self.align * rect.width, rect.y + (index + 0.5) * self.style.line_height
            canvas.text(line, x, y, self.style, self.colour, self.align)


@dataclass(kw_only=True)
class Caption(Label):
    """Small, pale words that go with something else."""

    style: TextStyle = theme.SMALL
    colour: Colour = theme.COCOA


@dataclass
class Icon(Widget):
    name: str
    colour: Colour = theme.INK
    size: float = 16

    def content_width(self) -> float:
        return self.size

    def height(self, width: float) -> float:
        return self.size

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.icon(self.name, *rect.middle, self.size, self.colour)


@dataclass
class Picture(Icon):
    """The thumbnail of the shipped kind that it names, on a ground of its colour."""

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.rounded(rect, 9, self.colour)
        canvas.picture(THUMBNAILS / f"{self.name}.png", *rect.middle, 0.8 * self.size)


def stars(earned: int, size: float) -> Row:
    """Three stars, of which those not earned are hollow."""
    full, hollow = ("star", theme.HONEY), ("no star", theme.CRUST)
    return Row([Icon(*(full if star < earned else hollow), size) for star in range(3)], size / 8)


@dataclass
class Bar(Widget):
    share: float
    colour: Colour = theme.TEAL
    thickness: float = 7

    def __post_init__(self) -> None:
        # A change too small to see should not cost a repaint.
        steps = self.width or 200
        self.share = round(min(max(self.share, 0), 1) * steps) / steps

    def height(self, width: float) -> float:
        return self.thickness

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.rounded(rect, self.thickness, theme.CRUST)
        if self.share:
            filled = max(self.share * rect.width, self.thickness)
            canvas.rounded(rect._replace(width=filled), self.thickness, self.colour)


@dataclass
class Plot(Widget):
    """Recent values from 0 to 1, the newest at the right, with level lines at the `marks`."""

    values: tuple[float, ...]
    capacity: int
    colour: Colour
    marks: tuple[float, ...] = ()

    def height(self, width: float) -> float:
        return 40

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.rounded(rect, 7, theme.BISCUIT)
        inner = rect.inset(4, 3)
        for mark in self.marks:
            line = Rect(inner.x, inner.y + (1 - mark) * inner.height, inner.width, 1)
            canvas.rounded(line, 0, theme.CRUST)
        canvas.curve(inner, self.values, inner.width / (self.capacity - 1), self.colour)


@dataclass
class KeyCap(Widget):
    text: str

    def content_width(self) -> float:
        return max(theme.text_width(self.text, theme.TAG) + 12, 22)

    def height(self, width: float) -> float:
        return 21

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.rounded(rect, 6, theme.CRUST)
        face = rect._replace(height=rect.height - 2)
        canvas.rounded(face, 6, theme.BISCUIT)
        canvas.text(self.text, *face.middle, theme.TAG, theme.INK, 0.5)
