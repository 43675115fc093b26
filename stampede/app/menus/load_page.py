"""The menu's list of saves."""

import time
from functools import partial

from stampede.app import user_folders
from stampede.app.keys.keymap import key_name
from stampede.app.session.autosave import Saver
from stampede.app.session.desk_loader import DeskLoader
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Tile
from stampede.app.ui.dialogs import Page, Pager
from stampede.app.ui.widgets import Column, Label, Row, Widget
from stampede.files.scenes.loading import SAVE_SUFFIX


def load_page(loader: DeskLoader, saver: Saver) -> Page:
    rows: list[Widget] = []
    for path, written in user_folders.newest_first(user_folders.saves(), SAVE_SUFFIX):
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(written))
        load = Tile(
            f"load {path.stem}", partial(saver.load, path), _titled(path.stem, when), grow=True
        )
        watch = Button(f"watch {path.stem}", partial(loader.watch, path), "Watch", "eye", tall=52)
        rows.append(Row([load, watch]))
    pager = Pager("saves", columns=1, rows=6)
    advice = f"Nothing is saved yet. {key_name('quick_save')} makes a quick save."
    empty = [Label(advice, lines=2, colour=theme.COCOA)]
    return Page("Load", lambda: pager.show(rows) if rows else empty, 400)


def _titled(title: str, detail: str) -> Column:
    lines = [Label(title, theme.HEADING), Label(detail, theme.SMALL, theme.COCOA)]
    return Column(lines, 0, grow=True)
