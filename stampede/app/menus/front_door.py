"""The title's cards: the game's name and a few buttons. They show before numba has loaded."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Column, Label, Row

Action = Callable[[], object]

_MOTTO = "Lead a living crowd, and keep the band playing."


class Ways(NamedTuple):
    """What the title's buttons do."""

    resume: Action | None
    campaign: Action
    encore: Action
    free_play: Action
    menu: Action

    def choose_first(self) -> None:
        (self.resume or self.campaign)()

    def cards(self) -> list[Card]:
        name = Row(
            [Label("Desktop", theme.LOGO), Label("Stampede", theme.LOGO, theme.CORAL)], gap=14
        )
        words = Column([name, Label(_MOTTO, theme.HEADING, theme.COCOA, 0.5)], -4)
        ways = [
            *([("Continue", "play", self.resume)] if self.resume else []),
            ("Campaign", "flag", self.campaign),
            ("Encore", "note", self.encore),
            ("Free play", "pointer", self.free_play),
        ]
        button = partial(Button, style=theme.TITLE, tall=52)
        row = [
            button(f"title {text.lower()}", action, text, icon, primary=not index, width=184)
            for index, (text, icon, action) in enumerate(ways)
        ]
        row.append(button("menu", self.menu, icon="menu", tip="Menu"))
        return [
            Card("title", Face(words, (34, 10), 26), Dock.TOP, reserves="top"),
            Card("front door", Face(Row(row, 10), (14, 12), 22), Dock.BOTTOM, reserves="bottom"),
        ]
