"""The gifts on offer. They take the score's place, so that the desk stays in sight and in reach."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from stampede.app.session.session import Session
from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button, Tile
from stampede.app.ui.widgets import Caption, Column, Label, Picture, Row, Widget
from stampede.sim.commands import Choose
from stampede.sim.scene.show import Gifts
from stampede.sim.world.readings import ShowReading

_WIDTH, _PICTURE = 304, 50
_THUMBNAILS = {"sugar": "prey", "mug": "mug", "ramp": "ramp", "catapult": "catapult"}
_WORDS = {
    "beans": ("{} more beans", "For a roast that cannot keep up"),
    "sugar": ("{:g} m of sugar", "Routes are made of it. {left:.1f} m is left"),
    "roast": ("A new roast", "{} beans with a route of their own"),
    "mug": ("A spare mug", "Any route that passes it is recharged"),
    "ramp": ("A ramp", "Routes cross a wall instead of going round"),
    "catapult": ("A catapult", "It throws beans on, and saves sugar"),
    "moths": ("{} moths", "They fly charge to the neediest toy"),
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
        for across, down in ((-13, -9), (13, -7), (-1, 10)):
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
        spec = self._session.game.scene.show
        assert spec
        if self.asks_roast:
            question = f"Which roast gets the {spec.gifts.beans} beans?"
            words = Label(question, theme.HEADING, theme.PLUM)
            back = Button("other gift", partial(setattr, self, "asks_roast", False), "Back", "back")
            return Card("gifts", Face(Row([words, back], 12), (14, 10)), Dock.TOP_RIGHT)
        tiles: list[Widget] = [self._tile(gift, spec.gifts, show) for gift in show.offer]
        return Card("gifts", Face(Row(tiles, 6), (6, 6), 16, theme.PLUM), Dock.TOP_RIGHT)

    def taker(self) -> Callable[[str], None] | None:
        """What a click on a roast's chip does, while it asks which."""
        return partial(self._take, "beans") if self.asks_roast else None

    def _tile(self, gift: str, gifts: Gifts, show: ShowReading) -> Tile:
        name, line = (
            words.format(getattr(gifts, gift), left=show.sugar_left) for words in _WORDS[gift]
        )
        picture: Picture = Crowd(gift, theme.PAPER, _PICTURE)
        if gift in _THUMBNAILS:
            picture = Picture(_THUMBNAILS[gift], theme.TEAL, _PICTURE)
        words = [Label(name, theme.HEADING), Caption(line)]
        content = Row([picture, Column(words, 0, grow=True)], 10)
        asks = gift == "beans" and len(show.roasts) > 1
        action = partial(setattr, self, "asks_roast", True) if asks else partial(self._take, gift)
        return Tile(f"gift {gift}", action, content, width=_WIDTH)

    def _take(self, gift: str, herd: str | None = None) -> None:
        session, self.asks_roast = self._session, False
        before = len(session.routes.herds)
        if session.do(Choose(gift, herd)):
            new = [it.name for it in session.routes.herds[before:]]
            session.choose_herd(new[0] if new else herd or session.herd.name)
