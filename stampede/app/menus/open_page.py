"""The one page that opens things: the shipped desks, the player's own, saves, and any file."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from stampede.app import user_folders
from stampede.app.campaign.entries import Entry, Reader, desk_groups, own_desks
from stampede.app.campaign.postcards import preview
from stampede.app.campaign.road import Postcard
from stampede.app.keys.keymap import key_name
from stampede.app.session.autosave import Saver
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Tile, choice_buttons
from stampede.app.ui.dialogs import Page, Pager
from stampede.app.ui.widgets import Caption, Column, Label, Row, Space, Widget
from stampede.files.scenes.loading import SAVE_SUFFIX

_WIDTH, _HEIGHT, _WORDS_HEIGHT = 960, 460, 102
_SAVES = "Saves"


class OpenPage(Part):
    def __init__(
        self, shell: Shell, saver: Saver, browse: Callable[[], None], new_desk: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self._saver, self._browse, self._new_desk = saver, browse, new_desk

    def open(self) -> None:
        self._desks, self._reader = desk_groups() | {"Yours": own_desks()}, Reader()
        self._saves = user_folders.newest_first(user_folders.saves(), SAVE_SUFFIX)
        self._show(next(iter(self._desks)))
        self.dialogs.open(Page("Open", self._body, _WIDTH))

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._pager = Pager("saves", 2, 7) if tab == _SAVES else Pager("desks", 5, 2)

    def _body(self) -> list[Widget]:
        button, names = partial(Button, tall=34, width=116), [*self._desks, _SAVES]
        tabs = [
            *choice_buttons("open ", {it: it for it in names}, self._tab, self._show, button),
            Widget(grow=True),
            button("open file", self._browse, "A file…", "open"),
            button("open new", self._new_desk, "New desk", "pencil"),
        ]
        if self._tab == _SAVES:
            cells = self._pager.show(self._saves, lambda it: self._save(*it))
            empty = (
                f"{key_name('quick_save')} makes a quick save, and Save in the menu a named one."
            )
        else:
            cells = self._pager.show(self._desks[self._tab], self._desk)
            empty = f"Make a new desk, or put one in {user_folders.short(user_folders.desks())}"
        shown = Column(cells or [Label(empty, colour=theme.COCOA)], 8, grow=True)
        return [Row(tabs), Row([shown, Space(_HEIGHT)], 0, align=0)]

    def _desk(self, entry: Entry) -> Postcard:
        scene = None if entry.picture else self._reader.scene(entry)
        detail = Caption(entry.advice or entry.name * entry.own, lines=5)
        words = Column([Label(entry.label, theme.HEADING), detail], 0, grow=True)
        face = Column([preview(entry, scene), Row([words, Space(_WORDS_HEIGHT)], 0, align=0)], 2)
        key = f"{'own ' * entry.own}desk {entry.name}"
        return Postcard(key, partial(self.loader.open, entry.path), face)

    def _save(self, path: Path, written: float) -> Row:
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(written))
        words = Column([Label(path.stem, theme.HEADING), Caption(when)], 0)
        load = Tile(f"load {path.stem}", partial(self._saver.load, path), words, grow=True)
        watch = partial(self.loader.watch, path)
        return Row([load, Button(f"watch {path.stem}", watch, "Watch", "eye", tall=52)])
