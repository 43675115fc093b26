"""The dimension view's legend. It names only what this desk can draw."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.widgets import Column, Label, Row, Widget
from stampede.sim.herd.rings import is_direct
from stampede.sim.world.view import WorldView
from stampede.view import inks
from stampede.view.desk_view import DeskView
from stampede.view.render.marks.lines import Colour

_SIDE = 14
_WORDS = theme.SMALL._replace(size=11.5)
_CIRCLE = [(math.cos(n * math.pi / 24), math.sin(n * math.pi / 24)) for n in range(48)]
_SQUARE = [(0.9 * x / (far := max(abs(x), abs(y))), 0.9 * y / far) for x, y in _CIRCLE]
_LINE = [(n / 8, 0.0) for n in range(-8, 9)]
_SHAPES = {
    "box": _SQUARE,
    "circle": _CIRCLE,
    "dashed": [point for n, point in enumerate(_CIRCLE) if n % 8 < 3],
    "spokes": [(x * n / 8, y * n / 8) for x, y in _CIRCLE[::6] for n in range(4, 9)],
    "line": _LINE,
    "stroke": [(y, x) for x, y in _LINE],
    "cross": [(x, side * x) for x, _ in _LINE for side in (-1, 1)],
    "diamond": [(x, side * (1 - abs(x))) for x, _ in _LINE for side in (-1, 1)],
}
"""Dots, from -1 to 1, that run together into lines."""


@dataclass
class Swatch(Widget):
    shape: str
    ink: Colour

    def height(self, width: float) -> float:
        return _SIDE

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        (left, top), reach = rect.middle, _SIDE / 2 - 1
        colour = theme.from_levels(self.ink)
        for x, y in _SHAPES[self.shape]:
            canvas.disc(left + reach * x, top + reach * y, 0.9, colour)


def legend_cards(view: DeskView) -> list[Card]:
    if not view.state.dimension_view:
        return []
    rows = [
        Row([Swatch(shape, ink, width=_SIDE), Label(words, _WORDS)])
        for shape, ink, words in entries(view.game.world)
    ]
    return [Card("legend", Face(Column(rows, 1), (10, 8), 12), Dock.BOTTOM_RIGHT, reserves="right")]


def entries(world: WorldView) -> Iterator[tuple[str, Colour, str]]:
    """A shape, its colour and its meaning."""
    things, herds = world.things.values(), [herd.settings for herd in world.herds]
    present = {thing.kind.behaviour for thing in things}
    is_living = any(thing.traits.living for thing in things)
    led = {is_direct(herd.settings) for herd in world.herds if world.rings(herd)}
    scares = "predator" in present or any(herd.flees for herd in herds)
    edge = {"fall": "boids fall", "wall": "a wall", "wrap": "it wraps"}[world.desk.edges]
    for shows, shape, ink, words in (
        (True, "box", inks.SOLID, "Solid"),
        (present & {"loose", "ball"}, "box", inks.RESTING, "Loose, and at rest"),
        (is_living, "box", inks.TOUCH, "Touching, and how many"),
        (not is_living and present, "box", inks.TOUCH, "Where it acts"),
        (True, "line", inks.EDGES[world.desk.edges], f"The edge: {edge}"),
        ("coffee" in present, "line", inks.DANGER, "Coffee slows them"),
        ("prey" in present, "circle", inks.TOUCH, "A cube's range"),
        ("prey" in present, "spokes", inks.TOUCH, "It calls them all"),
        (True in led, "circle", inks.WHEEL, "The flock wheels here"),
        (False in led, "dashed", inks.WHEEL, "The herd's track"),
        (scares, "circle", inks.DANGER, "They flee from here"),
        ("predator" in present, "dashed", inks.DANGER, "A stomp's reach"),
        (scares or "cat" in present, "stroke", inks.DANGER, "Frightened"),
        (any(herd.catches for herd in herds), "circle", inks.BITE, "A hunter's reach"),
        (any(herd.charge for herd in herds), "dashed", inks.CHARGE, "Charge passes here"),
        (any(herd.charge for herd in herds), "cross", inks.CHARGE, "Spent"),
        (world.routes, "line", inks.WHEEL, "A stray makes for its route"),
        ("cat" in present, "circle", inks.DANGER, "The cat's reach and paw"),
        ("cat" in present, "dashed", inks.TOUCH, "The cat hears this far"),
        ("catapult" in present, "line", inks.TOUCH, "A throw"),
        ("lamp" in present, "circle", inks.WARM, "The lamp's warmth"),
        (present & {"lamp", "monitor"}, "circle", inks.TOUCH, "A blob, or its bean"),
        ("jelly" in present, "line", inks.SQUEEZED, "Jelly, squeezed"),
        ("jelly" in present, "line", inks.STRETCHED, "Jelly, stretched"),
        ("jelly" in present, "cross", inks.DANGER, "Its anchors"),
        ("jelly" in present, "diamond", inks.HIDDEN, "Its hidden nodes"),
    ):
        if shows:
            yield shape, ink, words
