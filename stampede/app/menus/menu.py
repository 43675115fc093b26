"""The menu that Escape opens."""

from collections.abc import Callable
from functools import partial

from stampede.app.campaign.entries import result_key
from stampede.app.campaign.map_page import MapPage
from stampede.app.campaign.unlocking import Campaign
from stampede.app.menus.export_page import ExportPage
from stampede.app.menus.keys_page import help_page
from stampede.app.menus.save_pages import save_game_page
from stampede.app.menus.settings_page import SettingsPage
from stampede.app.session.autosave import Saver
from stampede.app.session.desk_loader import UNSAVED
from stampede.app.session.exports import Exports
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Widget, grid

_QUIT = "Quit?"


class Menu(Part):
    def __init__(
        self,
        shell: Shell,
        saver: Saver,
        exports: Exports,
        settings_page: SettingsPage,
        open_anything: Callable[[], object],
        open_encore: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self._saver, self._exports, self._settings_page = saver, exports, settings_page
        self._open_anything, self.open_encore = open_anything, open_encore
        self.quitting = False

    def escape(self) -> None:
        if self.dialogs.top:
            self.dialogs.back()
        else:
            self.open()

    def open(self) -> None:
        self.dialogs.open(Page("Desktop Stampede", self._body, 320))

    def campaign(self) -> None:
        scene = self.session.game.scene
        playing = result_key(scene) if scene.challenge else ""
        self.dialogs.open(MapPage(Campaign(self.preferences), playing, self.loader.open).page())

    def export(self) -> None:
        ExportPage(self, self._exports).open()

    def help(self) -> None:
        page = help_page(in_show=bool(self.session.game.scene.show))
        page.keys = {"help": self.dialogs.back}
        self.dialogs.open(page)

    def quit(self) -> None:
        losses = [UNSAVED] if self.current.kept.editor.unsaved else []
        if self._exports.job:
            losses.append("An export has not finished.")
        # Now, while there is still a window in which to tell of a failure.
        if failure := self._saver.autosave_now():
            losses.append(failure)
        leave = partial(setattr, self, "quitting", True)
        # Closing the window a second time answers the question.
        if losses and not (self.dialogs.top and self.dialogs.top.title == _QUIT):
            self.dialogs.ask(_QUIT, " ".join(losses), "Quit anyway", leave)
        else:
            leave()

    def _body(self) -> list[Widget]:
        large = partial(Button, style=theme.TITLE, tall=54)
        entries = [
            _entry("Open", "open", self._open_anything),
            _entry("Save", "save", self._save, not self.session.watching),
            _entry("Export", "play", self.export, self._exports.job is None),
            _entry("Settings", "sliders", self._settings_page.open),
        ]
        return [
            large("menu campaign", self.campaign, "Campaign", "flag", primary=True),
            large("menu encore", self.open_encore, "Encore", "note"),
            grid(entries, 2, 8),
            _entry("Quit", "power", self.quit),
        ]

    def _save(self) -> None:
        self.dialogs.open(save_game_page(self.dialogs, self._saver, self.session.game.scene.title))


def _entry(text: str, icon: str, action: Callable[[], object], enabled: bool = True) -> Button:
    key = f"menu {text.lower()}"
    return Button(key, action, text, icon, enabled=enabled, style=theme.HEADING, tall=40)
