"""A scene's picture for its postcard, or else a plan of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from stampede.app.campaign.entries import Entry
from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.widgets import Widget
from stampede.errors import StampedeError
from stampede.resources import THUMBNAILS
from stampede.sim.scene.scene import Scene

PLACE_COLOURS: dict[str, theme.Colour] = {
    "study": (104, 170, 156),
    "kitchen": (240, 200, 104),
    "playroom": (128, 180, 228),
    "attic": (132, 112, 164),
    "stage": (190, 84, 92),
}
_MAX_SKETCHED = 40


@dataclass
class Preview(Widget):
    file: Path | None
    colour: theme.Colour = theme.CRUST
    objects: tuple[tuple[str, float, float], ...] = ()
    """Each one's kind, and its position in desk fractions."""
    badge: str = ""
    """An icon to show in the middle, over a faded picture."""
    result: Widget | None = None
    """What to show in its corner."""

    def height(self, width: float) -> float:
        return round(width * 9 / 16)

    def lay_out(self, rect: Rect) -> Iterator[tuple[Widget, Rect]]:
        yield self, rect
        if self.result:
            yield from self.result.lay_out(_corner(rect, self.result))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if self.file:
            canvas.photo(self.file, rect, 7, faded=bool(self.badge))
        else:
            self._paint_plan(canvas, rect)
        if self.badge:
            canvas.disc(*rect.middle, 20, theme.PAPER)
            canvas.icon(self.badge, *rect.middle, 22, theme.COCOA)
        if self.result:
            canvas.rounded(_corner(rect, self.result).inset(-6, -3), 11, theme.PAPER)

    def _paint_plan(self, canvas: Canvas, rect: Rect) -> None:
        canvas.rounded(rect, 7, self.colour)
        canvas.rounded(rect.inset(9, 8), 6, theme.mix(theme.CRUST, theme.HONEY, 0.2))
        left, top, width, depth = rect.inset(22, 20)
        for kind, x, y in sorted(self.objects, key=lambda each: each[2]):
            if (file := THUMBNAILS / f"{kind}.png").exists():
                canvas.picture(file, left + x * width, top + y * depth, 0.24 * rect.height)


def _corner(rect: Rect, widget: Widget) -> Rect:
    height = widget.height(width := widget.wanted_width())
    return Rect(rect.x + rect.width - width - 9, rect.y + rect.height - height - 6, width, height)


def preview(entry: Entry, scene: Scene | StampedeError | None, *, locked: bool = False) -> Preview:
    badge = "warning" if isinstance(scene, StampedeError) else "lock" if locked else ""
    if entry.picture or not isinstance(scene, Scene):
        return Preview(entry.picture, badge=badge)
    shipped = (spec for spec in scene.objects if spec.kind not in scene.kinds)
    objects = tuple((spec.kind, spec.x, spec.y) for spec in shipped)[:_MAX_SKETCHED]
    return Preview(None, PLACE_COLOURS[scene.desk.place], objects, badge)
