"""A page for choosing a file."""

import contextlib
import itertools
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import psutil

from stampede.app import user_folders
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Page, Pager
from stampede.app.ui.widgets import Label, Row, Widget
from stampede.errors import StampedeError

MAX_ENTRIES = 20_000
"""No more of a folder is looked through."""
_COLUMNS, _ROWS = 2, 8


class Listing(NamedTuple):
    folder: Path
    files: list[str]
    folders: list[str]
    is_cut_short: bool


def list_folder(folder: Path, suffixes: tuple[str, ...]) -> Listing:
    """Its folders and its files of some kinds, but for the hidden.

    Windows has nothing above a drive, so the top of each leads to the others.
    """
    try:
        with os.scandir(folder) as scan:
            found = list(itertools.islice(scan, MAX_ENTRIES + 1))
    except OSError as error:
        raise StampedeError(f"{folder}: cannot be opened: {error.strerror}") from None
    files, folders = [], []
    if sys.platform == "win32" and folder.parent == folder:
        drives = (drive.mountpoint for drive in psutil.disk_partitions(all=True))
        folders += [drive for drive in drives if Path(drive) != folder]
    for entry in sorted(found, key=lambda entry: entry.name.casefold()):
        with contextlib.suppress(OSError):  # One link that leads nowhere should hide no others.
            if entry.name.startswith("."):
                continue
            if entry.is_dir():
                folders.append(entry.name)
            elif entry.name.lower().endswith(suffixes):
                files.append(entry.name)
    return Listing(folder, files, folders, len(found) > MAX_ENTRIES)


class FileBrowser(Part):
    """It remembers its folder. A disk may be slow, so folders are read off the frame loop."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        suffixes: tuple[str, ...],
        choose: Callable[[Path], object],
        icon: str = "note",
    ) -> None:
        super().__init__(shell)
        self._suffixes, self._choose, self._icon = suffixes, choose, icon
        self._page = Page(title, self._body, 520)
        self._listing = Listing(Path.home(), [], [], False)
        self._pager = Pager("files", _COLUMNS, _ROWS)

    def open(self, folder: Path | None = None) -> None:
        self.dialogs.open(self._page)
        self._enter(folder or self._listing.folder)

    def close(self) -> None:
        if self.dialogs.top is self._page:
            self.dialogs.back()

    def _enter(self, folder: Path) -> None:
        self.loader.load(lambda _: list_folder(folder, self._suffixes), self._show)

    def _show(self, listing: Listing) -> None:
        self._listing, self._pager = listing, Pager("files", _COLUMNS, _ROWS)

    def _body(self) -> list[Widget]:
        folder, files, folders, is_cut_short = self._listing
        up = partial(self._enter, folder.parent)
        header = [
            Button("folder up", up, "Up", "up", enabled=folder.parent != folder),
            Button("home folder", partial(self._enter, Path.home()), "Home"),
            Label(legible(user_folders.short(folder)), theme.SMALL, lines=2, grow=True),
        ]

        def button(index: int) -> Button:
            is_file = index < len(files)
            name = files[index] if is_file else folders[index - len(files)]
            action, icon = (self._choose, self._icon) if is_file else (self._enter, "open")
            choose = partial(action, folder / name)
            return Button(f"file {name}", choose, legible(name), icon, left=True)

        rows = [Row(header), *self._pager.show(range(len(files) + len(folders)), button)]
        if is_cut_short:
            rows.append(Label(f"Only {MAX_ENTRIES:,} entries were looked at.", colour=theme.CORAL))
        elif not files:
            rows.append(Label(f"No {self._suffixes[0]} files are here.", colour=theme.COCOA))
        return rows


def legible(name: str) -> str:
    """A name on disk need not be valid text."""
    return name.encode(errors="replace").decode()
