"""A scene as a postcard, with its picture or else a plan of it, and the page of the desks' own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from stampede.app.campaign.entries import Entry, Reader, own_desks, shipped_entries
from stampede.app.campaign.road import Postcard
from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.dialogs import Page, Pager
from stampede.app.ui.widgets import Column, Label, Widget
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

    def height(self, width: float) -> float:
        return round(width * 9 / 16)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if self.file:
            canvas.photo(self.file, rect, 7, faded=bool(self.badge))
        else:
            self._paint_plan(canvas, rect)
        if self.badge:
            canvas.disc(*rect.middle, 20, theme.PAPER)
            canvas.icon(self.badge, *rect.middle, 22, theme.COCOA)

    def _paint_plan(self, canvas: Canvas, rect: Rect) -> None:
        canvas.rounded(rect, 7, self.colour)
        canvas.rounded(rect.inset(9, 8), 6, theme.mix(theme.CRUST, theme.HONEY, 0.2))
        left, top, width, depth = rect.inset(22, 20)
        for kind, x, y in sorted(self.objects, key=lambda each: each[2]):
            if (file := THUMBNAILS / f"{kind}.png").exists():
                canvas.picture(file, left + x * width, top + y * depth, 0.24 * rect.height)


def preview(entry: Entry, scene: Scene | StampedeError | None, *, locked: bool = False) -> Preview:
    badge = "warning" if isinstance(scene, StampedeError) else "lock" if locked else ""
    if entry.picture or not isinstance(scene, Scene):
        return Preview(entry.picture, badge=badge)
    shipped = (spec for spec in scene.objects if spec.kind not in scene.kinds)
    objects = tuple((spec.kind, spec.x, spec.y) for spec in shipped)[:_MAX_SKETCHED]
    return Preview(None, PLACE_COLOURS[scene.desk.place], objects, badge)


def desks_page(play: Callable[[Path], object]) -> Page:
    # The plain desks that each show one mode have no titles, and come after the others.
    shipped = sorted(shipped_entries("desks").values(), key=lambda entry: not entry.title)
    entries, reader = [*shipped, *own_desks()], Reader()
    pager = Pager("desks", columns=5, rows=3)

    def postcard(index: int) -> Postcard:
        entry, detail = entries[index], ""
        scene = reader.scene(entry)
        if entry.own:
            detail = f"Yours: {entry.name}"
        elif isinstance(scene, Scene):
            boids = sum(herd.max_number for herd in scene.herds)
            detail = f"Boids: {boids:,}. Objects: {len(scene.objects)}"
        words = Label(entry.label, theme.HEADING), Label(detail, theme.SMALL, theme.COCOA)
        key = f"{'own ' * entry.own}desk {entry.name}"
        return Postcard(key, partial(play, entry.path), Column([preview(entry, scene), *words], 1))

    return Page("Desks", lambda: pager.show_some(len(entries), postcard), 940)
