"""The front door: the game's name and a few buttons, over the default desk as it plays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from stampede.app.campaign.entries import has_encore, shipped_entries
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Column, Label, Row

if TYPE_CHECKING:  # The title is on screen before these have loaded numba.
    from stampede.app.campaign.unlocking import Campaign
    from stampede.app.menus.menu import Menu
    from stampede.app.session.autosave import Saver
    from stampede.app.session.desk_loader import DeskLoader
    from stampede.app.session.session import Current, Session
    from stampede.sim.events import Event
    from stampede.view.desk_view import DeskView
    from stampede.view.director.director import Director

Action = Callable[[], object]

_MOTTO = "Lead a living crowd, and keep the band playing."
_FILMED_AFTER = 5.0
"""Seconds without input."""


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
            *[("Encore", "note", self.encore)] * has_encore(),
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


@dataclass(eq=False)
class Title:
    _current: Current
    _loader: DeskLoader
    _saver: Saver
    _campaign: Campaign
    _menu: Menu
    _over: Session | None
    """The session that it stands over. It goes with that, or when it is dismissed."""
    _idle: float = 0.0
    _director: Director | None = None

    @property
    def is_up(self) -> bool:
        return self._over is self._current.session

    def dismiss(self) -> None:
        self._over = None

    def choose_first(self) -> None:
        self._ways().choose_first()

    def film(self, view: DeskView, events: Sequence[Event], seconds: float, stirred: bool) -> None:
        """Left alone, the desk is filmed. A stir brings all of it back, to be touched."""
        session = self._current.session
        is_left_alone = self.is_up and not (stirred or view.state.calm or session.pace.paused)
        self._idle = self._idle + seconds if is_left_alone else 0.0
        if self._idle > _FILMED_AFTER:
            from stampede.view.director.director import Director

            camera = "orbit" if view.quality == "low" else "auto"  # Close-ups would be coarse.
            self._director = self._director or Director(camera)
            aspect = view.stage.size[0] / view.stage.size[1]
            pose = self._director.watch(session.game.world, events, aspect, session.pace.alpha)
            view.camera.directed, view.state.marks = pose, False
        elif self._director:
            self._director, view.camera.directed, view.state.marks = None, None, True
            view.camera.snap()

    def cards(self) -> list[Card]:
        return self._ways().cards()

    def _ways(self) -> Ways:
        has_game = self._saver.last_game or (self._campaign.begun and self._campaign.up_next())
        resume, menu = self._continue if has_game else None, self._menu
        return Ways(resume, menu.campaign, menu.open_encore, self.dismiss, menu.escape)

    def _continue(self) -> None:
        if self._saver.last_game:
            self._saver.resume_last(then=self._move_on)
        else:
            self._open_next()

    def _move_on(self) -> None:
        """A challenge that was left after its end has nothing more to play."""
        progress = self._current.session.game.progress
        if progress and progress.outcome and not (progress.won and self._open_next()):
            self._loader.restart()

    def _open_next(self) -> bool:
        if name := self._campaign.up_next():
            self._loader.open(shipped_entries("challenges")[name].path)
        return bool(name)
