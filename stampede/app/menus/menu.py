"""The menu that Escape opens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from stampede.app.campaign.entries import has_encore, result_key
from stampede.app.campaign.map_page import MapPage
from stampede.app.campaign.unlocking import Campaign
from stampede.app.menus.export_page import ExportPage
from stampede.app.menus.keys_page import help_page
from stampede.app.menus.open_page import OpenPage
from stampede.app.menus.save_pages import save_game_page
from stampede.app.menus.settings_page import SettingsPage
from stampede.app.session.autosave import Saver
from stampede.app.session.desk_loader import UNSAVED, DeskLoader
from stampede.app.session.exports import Exports
from stampede.app.session.session import Current
from stampede.app.ui import theme
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Dialogs, Page
from stampede.app.ui.widgets import Widget, grid

_QUIT = "Quit?"


@dataclass(eq=False)
class Menu:
    _current: Current
    _dialogs: Dialogs
    _campaign: Campaign
    _loader: DeskLoader
    _saver: Saver
    _exports: Exports
    _settings_page: SettingsPage
    _browse: Callable[[], None]
    _new_desk: Callable[[], None]
    open_encore: Callable[[], None]
    quitting: bool = False

    def escape(self) -> None:
        if self._dialogs.top:
            self._dialogs.back()
        else:
            self.open()

    def open(self) -> None:
        self._dialogs.open(Page("Desktop Stampede", self._body, 320))

    def campaign(self) -> None:
        scene, dialogs = self._current.session.game.scene, self._dialogs
        playing = result_key(scene) if scene.challenge else ""
        dialogs.open(MapPage(self._campaign, playing, self._loader.open).page())

    def export(self) -> None:
        self._dialogs.open(ExportPage(self._current, self._dialogs, self._exports).page())

    def help(self) -> None:
        page = help_page(in_show=bool(self._current.session.game.scene.show))
        page.keys = {"help": self._dialogs.back}
        self._dialogs.open(page)

    def quit(self) -> None:
        losses = [UNSAVED] if self._current.kept.editor.unsaved else []
        if self._exports.job:
            losses.append("An export has not finished.")
        # Now, while there is still a window in which to tell of a failure.
        if failure := self._saver.autosave_now():
            losses.append(failure)
        leave = partial(setattr, self, "quitting", True)
        # Closing the window a second time answers the question.
        if losses and not (self._dialogs.top and self._dialogs.top.title == _QUIT):
            self._dialogs.ask(_QUIT, " ".join(losses), "Quit anyway", leave)
        else:
            leave()

    def _body(self) -> list[Widget]:
        session = self._current.session
        save = partial(save_game_page, self._dialogs, self._saver, session.game.scene.title)
        opener = partial(OpenPage, self._loader, self._saver, self._browse, self._new_desk)

        def opens(page: Callable[[], Page]) -> Callable[[], None]:
            return lambda: self._dialogs.open(page())

        large = partial(Button, style=theme.TITLE, tall=54)
        entries = [
            _entry("Open", "open", opens(lambda: opener().page())),
            _entry("Save", "save", opens(save), not session.watching),
            _entry("Export", "play", self.export, self._exports.job is None),
            _entry("Settings", "sliders", opens(self._settings_page.page)),
        ]
        return [
            large("menu campaign", self.campaign, "Campaign", "flag", primary=True),
            *[large("menu encore", self.open_encore, "Encore", "note")] * has_encore(),
            grid(entries, 2, 8),
            _entry("Quit", "power", self.quit),
        ]


def _entry(text: str, icon: str, action: Callable[[], object], enabled: bool = True) -> Button:
    key = f"menu {text.lower()}"
    return Button(key, action, text, icon, enabled=enabled, style=theme.HEADING, tall=40)
