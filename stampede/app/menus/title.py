"""The title, which stands over the default desk as it plays."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from stampede.app.campaign.entries import shipped_entries
from stampede.app.campaign.unlocking import Campaign
from stampede.app.menus.front_door import Ways
from stampede.app.menus.menu import Menu
from stampede.app.session.autosave import Saver
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui.card import Card
from stampede.sim.events import Event

if TYPE_CHECKING:
    from stampede.view.director.director import Director

_FILMED_AFTER = 5.0
"""Seconds without input."""


class Title(Part):
    def __init__(self, shell: Shell, saver: Saver, menu: Menu, over: Session | None) -> None:
        super().__init__(shell)
        self._saver, self._menu, self._campaign = saver, menu, Campaign(self.preferences)
        self._over = over
        """The session that it stands over. It goes with that, or when it is dismissed."""
        self._idle = 0.0
        self._director: Director | None = None

    @property
    def is_up(self) -> bool:
        return self._over is self.session

    def dismiss(self) -> None:
        self._over = None

    def choose_first(self) -> None:
        self._ways().choose_first()

    def film(self, events: Sequence[Event], seconds: float, stirred: bool) -> None:
        """Left alone, the desk is filmed. A stir brings all of it back, to be touched."""
        session, view = self.session, self.view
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
        has_game = self._saver.last_game or (self._campaign.total and self._campaign.up_next())
        resume, menu = self._continue if has_game else None, self._menu
        return Ways(resume, menu.campaign, menu.open_encore, self.dismiss, menu.escape)

    def _continue(self) -> None:
        if self._saver.last_game:
            self._saver.resume_last(then=self._move_on)
        else:
            self._open_next()

    def _move_on(self) -> None:
        """A challenge that was left after its end has nothing more to play."""
        progress = self.session.game.progress
        if progress and progress.outcome and not (progress.won and self._open_next()):
            self.loader.restart()

    def _open_next(self) -> bool:
        if name := self._campaign.up_next():
            self.loader.open(shipped_entries("challenges")[name].path)
        return bool(name)
