"""What the window shows until its first desk is ready, which a first start has to compile.

The title and its pages already work. What needs a desk is done as soon as there is one.
"""

import contextlib
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stampede.app import user_folders
from stampede.app.jobs import Job, Report, Result
from stampede.app.menus.front_door import Ways
from stampede.app.preferences import Preferences
from stampede.app.session.loading import progress_card
from stampede.app.ui.board import scale_for
from stampede.app.ui.card import Card
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Dialogs, Page
from stampede.app.ui.interface import Interface
from stampede.app.ui.overlay import Overlay
from stampede.app.ui.widgets import Label, Widget
from stampede.app.window import Input, Window
from stampede.files.scenes.loading import SAVE_SUFFIX
from stampede.view.render.display import DrawingError, WindowClosedError

if TYPE_CHECKING:
    from stampede.app.app import App

_QUICK_START, _SLOW_START = 1.5, 4.0
_IDLE_FRAME, _BUSY_FRAME = 0.12, 0.02
"""Few frames while the player only waits, to leave the processor to the compiler."""
_BUSY_FOR = 0.5


class StartScreen:
    def __init__(
        self, window: Window, overlay: Overlay, preferences: Preferences, *, has_title: bool
    ) -> None:
        self._window, self._overlay, self._preferences = window, overlay, preferences
        self.interface, self._dialogs = Interface(), Dialogs()
        self._menu = Page("Desktop Stampede", self._menu_body)
        self._ways = self._title() if has_title else None
        self._app: App | None = None
        self._choice: Callable[[App], object] | None = None
        self._began, self._pointer = time.monotonic(), window.pointer

    def wait_for(self, work: Callable[[Report], Result]) -> Result:
        """Raises WindowClosedError if the player quits first."""
        if self._ways:  # Before the work can slow it.
            self._draw(self._ways.cards())
        job, stirred = Job(work), 0.0
        while True:
            if self._take_input():
                stirred = time.monotonic()
            self._draw(self._cards(job))
            frame = _BUSY_FRAME if time.monotonic() < stirred + _BUSY_FOR else _IDLE_FRAME
            if job.wait(frame) and not self.interface.held:  # A click must not be cut in two.
                return job.result()

    def hand_over(self, app: "App") -> None:
        self._app = app
        app.interface.focused = self.interface.focused
        if self._dialogs.top is self._menu:
            app.features.menu.open()
        elif self._dialogs.top:
            app.dialogs.open(self._dialogs.top)
        elif self._choice:
            self._choice(app)

    def _title(self) -> Ways:
        saves = user_folders.newest_first(user_folders.saves(), SAVE_SUFFIX)
        has_game = any(path.name.startswith(user_folders.AUTOSAVES) for path, _ in saves)

        def resume() -> None:
            self._choose(lambda app: app.features.title.choose_first())

        def free_play() -> None:
            self._choose(lambda app: app.features.title.dismiss())

        return Ways(resume if has_game else None, self._map, self._places, free_play, self._escape)

    def _map(self) -> None:
        from stampede.app.campaign.map_page import MapPage
        from stampede.app.campaign.unlocking import Campaign

        self._dialogs.open(MapPage(Campaign(self._preferences), "", self._open).page())

    def _places(self) -> None:
        from stampede.app.show.places import places_page

        self._dialogs.open(places_page(self._preferences, self._open))

    def _escape(self) -> None:
        if self._dialogs.top:
            self._dialogs.back()
        else:
            self._dialogs.open(self._menu)

    def _menu_body(self) -> list[Widget]:
        def leave() -> None:
            raise WindowClosedError

        words = Label("The rest of the menu comes when the desk is ready.", lines=2)
        return [words, Button("menu quit", leave, "Quit", "power", tall=40)]

    def _open(self, path: Path) -> None:
        self._choose(lambda app: app.loader.open(path))

    def _choose(self, action: Callable[["App"], object]) -> None:
        if self._app:  # From a page that was handed over.
            action(self._app)
        else:
            self._dialogs.close()
            self._choice = action

    def _take_input(self) -> bool:
        """Say whether there was any."""
        events, before = self._window.poll(), self._pointer
        if self._window.closed or any(event.kind == "close" for event in events):
            raise WindowClosedError
        self._pointer = self._window.pointer
        for event in events if self._ways else ():
            self._route(event)
        self.interface.point(self._pointer)
        return bool(events) or self._pointer != before

    def _route(self, event: Input) -> None:
        interface, pointer = self.interface, event.pixel or self._pointer
        if event.name == "mouse1" and event.kind == "down" and pointer:
            interface.press(pointer)
        elif event.name == "mouse1" or event.kind == "blur":
            interface.release(pointer if event.kind == "up" else None)
        elif event.kind == "down" and not interface.press_key(event.name):
            if event.name == "escape":
                self._escape()
            elif event.name == "enter" and self._ways and not self._dialogs.top:
                self._ways.choose_first()

    def _cards(self, job: Job[Any]) -> list[Card]:
        if self._dialogs.top:
            return self._dialogs.cards()
        cards, waited = self._ways.cards() if self._ways else [], time.monotonic() - self._began
        if self._ways and not self._choice and waited < _QUICK_START:
            return cards
        title = "Your game is next" if self._choice else "Laying the desk"
        note = "The first start compiles the simulation. Later ones are quick."
        card = progress_card(job, title, note * (waited > _SLOW_START))
        return [*cards, replace(card, modal=False)]

    def _draw(self, cards: list[Card]) -> None:
        size = self._window.size
        scale = scale_for(size, self._preferences.zoom)
        self.interface.board.arrange([*cards, *self.interface.tip()], size, scale)
        self._overlay.draw(self.interface, size, 1.0)
        with contextlib.suppress(DrawingError):  # The game will meet it again, and step down.
            self._window.draw()
