"""A show's one line of text, and the hand that shows what to drag."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from stampede.app.hud.settings_controls import herd_label
from stampede.app.keys.keymap import KEYS
from stampede.app.picker import Picker
from stampede.app.session.routes import can_stop_at, title_of
from stampede.app.session.session import Session
from stampede.app.show.advice import foretold, supply, trouble_with
from stampede.app.ui import theme
from stampede.app.ui.card import Anchor, Card, Dock, Face
from stampede.app.ui.widgets import Icon, Label, Row
from stampede.sim.desk.thing import ThingView
from stampede.sim.world.readings import ShowReading
from stampede.view.render.marks.lines import Lines

Point = tuple[float, float, float]

_LEG_SECONDS, _REST_SECONDS = 0.9, 0.8
_TAUGHT_TOYS = 5
"""Once the band is larger, a new toy needs no words."""
_SPARE = 1.5
"""A route with so much supply can take over a toy."""
_GIFT_SECONDS, _LAST_SECONDS = 25.0, 9.0
_GOLD, _SHADE = (1.0, 0.85, 0.3, 1.0), (0.26, 0.16, 0.11, 0.55)


class Line(NamedTuple):
    text: str
    is_urgent: bool = False
    path: Sequence[Point] = ()
    """Of the hand."""
    subject: ThingView | None = None
    """What to ring."""


class Coach:
    def __init__(self, session: Session, picker: Picker) -> None:
        self._session, self._picker = session, picker
        self._known = dict.fromkeys(session.game.world.things, -math.inf)
        """When each object came, in the show's seconds."""
        self._line: Line | None = None
        self._seconds = 0.0

    def update(self, show: ShowReading, seconds: float, marks: Lines) -> None:
        for name in self._session.game.world.things:
            self._known.setdefault(name, show.seconds)
        before, self._line = self._line, None if show.over else self._advice(show)
        is_same = before and self._line and before.text == self._line.text
        self._seconds = self._seconds + seconds if is_same else 0.0
        if self._line is None or self._session.routes.sketched:
            return
        if thing := self._line.subject:
            gap = 0.035 + 0.012 * math.sin(5 * self._seconds)
            marks.margin(thing.box, gap, _SHADE, 8, z=thing.z)
            marks.margin(thing.box, gap, _GOLD, 5, z=thing.z)
        if len(trace := self._trace()) > 1:
            marks.path(trace, (1.0, 1.0, 1.0, 0.75), 6)

    def cards(self, asks_roast: bool) -> list[Card]:
        if (line := Line("Click the roast that gets them") if asks_roast else self._line) is None:
            return []
        icon = Icon("warning", theme.WHITE) if line.is_urgent else Icon("bulb", theme.HONEY)
        row = Row([icon, Label(line.text, theme.HEADING, theme.WHITE)], 8)
        colour = theme.CORAL if line.is_urgent else theme.INK
        return [Card("line", Face(row, (14, 6), 16, colour), Dock.BOTTOM)]

    def hand(self) -> list[Card]:
        trace = [] if self._session.routes.sketched else self._trace()
        if not (pixel := self._picker.pixel(*trace[-1]) if trace else None):
            return []
        face = Face(Icon("pointer", theme.WHITE, 20), (4, 4), 14, theme.CORAL)
        return [Card("hand", face, Anchor(*pixel, 0.1, 0.1))]

    def _trace(self) -> list[Point]:
        """As far as the hand has got."""
        if not (path := self._line.path if self._line else ()):
            return []
        legs = self._seconds % ((len(path) - 1) * _LEG_SECONDS + _REST_SECONDS) / _LEG_SECONDS
        trace = [path[0]]
        for leg, (start, end) in enumerate(itertools.pairwise(path)):
            if (share := min(legs - leg, 1)) > 0:
                x, y, z = (a + share * (b - a) for a, b in zip(start, end, strict=True))
                trace.append((x, y, z))
        return trace

    def _advice(self, show: ShowReading) -> Line | None:
        """The most pressing thing that there is to say."""
        world, routes = self._session.game.world, self._session.routes
        if show.offer:
            return Line("The show waits: choose one of the gifts at the top")
        band = [world.things[name] for name in show.band]
        unserved = [toy for toy in band if not routes.serving(toy.name)]
        if band and len(unserved) == len(band):
            path = [(*world.mug.box[:2], 0.05), *((it.x, it.y, it.z + 0.05) for it in band[:3])]
            words = "Drag from the mug through the toys, so that beans bring them charge"
            return Line(words, bool(show.countdowns), path)
        if show.countdowns:
            toy = world.things[min(show.countdowns, key=show.countdowns.__getitem__)]
            if world.taps_left and show.countdowns[toy.name] < _LAST_SECONDS:
                return Line("Drop the cube on the silent toy, and call the beans to it", True)
            return Line(f"A silent toy will end the show: {trouble_with(world, toy)[0]}", True)
        if words := foretold(world, show.ghosts):
            return Line(words)
        for herd in routes.herds:
            if not herd.settings.route:
                name, is_chosen = herd_label(herd), herd.name == self._session.herd.name
                how = "Drag from the mug through" if is_chosen else "Choose it below, then click"
                return Line(f"{name} has no route. {how} the toys that it should take over")
        for thing in world.things.values():
            is_new = show.seconds - self._known[thing.name] < _GIFT_SECONDS
            if is_new and thing.kind.behaviour == "predator":
                return Line(
                    "Beans that the eraser frightens drop their charge: drag it away", subject=thing
                )
            if is_new and not thing.spec.locked and not routes.serving(thing.name):
                how = ", then click it to add it to the chosen route" * can_stop_at(thing)
                return Line(f"Drag the new {title_of(thing)} where you like{how}", subject=thing)
        if unserved and len(band) <= _TAUGHT_TOYS:
            words = "Click the new toy to add it to the route, or drag the line onto it"
            pausing = f". {key} pauses" if (key := KEYS.name("pause")) else ""
            return Line(words + pausing, subject=unserved[0])
        if not show.sets:
            return Line("Every toy that has charge scores a point for each bar that it plays")
        laid = world.routes
        shares = {herd: supply(world, herd, laid[herd.name]) or 1 for herd in routes.herds}
        if shares and shares[worst := min(shares, key=shares.__getitem__)] < 1:
            if shares[best := max(shares, key=shares.__getitem__)] > _SPARE:
                how = f"Choose {herd_label(best)}, and click a toy to take it over"
                return Line(f"{herd_label(worst)} cannot keep up. {how}")
            return Line(f"{herd_label(worst)}'s loop is too long for its beans: toys will run dry")
        return None
