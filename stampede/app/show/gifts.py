"""The gifts on offer. Routes can still be changed while the show waits for a choice."""

from dataclasses import dataclass
from functools import partial

from stampede.app.session.session import Session
from stampede.app.show.cards import roast_chip
from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button, Tile
from stampede.app.ui.widgets import Column, Label, Picture, Row, Widget
from stampede.sim.commands import Choose
from stampede.sim.scene.show import Gifts
from stampede.sim.world.readings import ShowReading

_WIDTH, _PICTURE = 290, 64
_THUMBNAILS = {"sugar": "prey", "mug": "mug", "ramp": "ramp", "catapult": "catapult"}
_WORDS = {
    "beans": ("{} more beans", "For one roast. Take them when a route is short of beans."),
    "sugar": ("{:g} m of sugar", "Routes are made of it. Take it when little is left."),
    "roast": (
        "A new roast",
        "{} beans with a route of their own. Two short loops beat a long one.",
    ),
    "mug": ("A spare mug", "Beans recharge at it. Put it halfway round a long route."),
    "ramp": ("A ramp", "Routes run up it and over a wall, and not the long way round."),
    "catapult": ("A catapult", "It throws beans to the next stop. A long leg then takes no sugar."),
    "moths": ("{} moths", "They need no route, and fly a charge to the neediest toy."),
}
_CROWDS: dict[str, theme.Colour] = {
    "beans": (119, 69, 35),
    "roast": (127, 160, 70),
    "moths": (165, 127, 240),
}


@dataclass
class Crowd(Picture):
    """Three of the boids that a gift brings, which have no thumbnail."""

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.rounded(rect, 9, self.colour)
        coat = _CROWDS[self.name]
        for across, down in ((-15, -10), (15, -7), (-1, 12)):
            x, y = rect.middle[0] + across, rect.middle[1] + down
            if self.name == "moths":
                for side in (-1, 1):
                    canvas.disc(x + 7 * side, y - 3, 7, coat)
                    canvas.disc(x + 5 * side, y + 5, 5, coat)
                canvas.rounded(Rect(x - 2, y - 8, 4, 17), 2, theme.INK)
                continue
            canvas.rounded(Rect(x - 10, y - 13, 20, 26), 10, coat)
            for side in (-4, 4):
                canvas.disc(x + side, y - 4, 4, theme.WHITE)
                canvas.disc(x + side, y - 3, 2, theme.INK)


class GiftCard:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.asks_roast = False

    def card(self, show: ShowReading) -> Card:
        session, spec = self._session, self._session.game.scene.show
        assert spec
        heading: list[Widget] = [Label("Choose a gift", theme.HEADING, theme.PLUM, grow=True)]
        choices: list[Widget] = [self._tile(gift, spec.gifts, show) for gift in show.offer]
        if self.asks_roast:
            words = f"Which roast gets the {spec.gifts.beans} beans?"
            back = partial(setattr, self, "asks_roast", False)
            heading = [
                Label(words, theme.HEADING, theme.PLUM, grow=True),
                Button("other gift", back, "Back", "back", tall=24),
            ]
            choices = [
                roast_chip(session, it, "beans for", partial(self._take, "beans", it.name))
                for it in session.routes.herds
            ]
        content = Column([Row(heading), Row(choices, 8, top=True)], 5)
        return Card("gifts", Face(content, (12, 9), 18), Dock.BOTTOM)

    def _tile(self, gift: str, gifts: Gifts, show: ShowReading) -> Tile:
        name, line = (words.format(getattr(gifts, gift)) for words in _WORDS[gift])
        picture = Crowd(gift, theme.PAPER, _PICTURE)
        if gift in _THUMBNAILS:
            picture = Picture(_THUMBNAILS[gift], theme.TEAL, _PICTURE)  # type: ignore[assignment]
        words = [Label(name, theme.HEADING), Label(line, theme.SMALL, theme.COCOA, lines=3)]
        content = Row([picture, Column(words, 0, grow=True)], 10)
        asks = gift == "beans" and len(show.roasts) > 1
        action = partial(setattr, self, "asks_roast", True) if asks else partial(self._take, gift)
        return Tile(f"gift {gift}", action, content, width=_WIDTH)

    def _take(self, gift: str, herd: str | None = None) -> None:
        session, self.asks_roast = self._session, False
        before = len(session.routes.herds)
        if session.do(Choose(gift, herd)) and (new := session.routes.herds[before:]):
            session.choose_herd(new[0].name)
