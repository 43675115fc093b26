"""The page that chooses the desk's song: a shipped one, or a MIDI file."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from stampede.app.menus.file_browser import FileBrowser, legible
from stampede.app.notices import Notices
from stampede.app.session.desk_loader import DeskLoader
from stampede.app.session.session import Current
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, choice_buttons
from stampede.app.ui.dialogs import Dialogs, Page
from stampede.app.ui.widgets import Label, Widget
from stampede.files.songs.loading import MAX_MIDI_BYTES, MIDI_SUFFIXES, read_song, shipped_songs
from stampede.files.text import read_ordinary


def read_midi_file(path: Path) -> tuple[str, bytes]:
    """Its name in a scene, and its contents, once they are known to be a song."""
    name, data = legible(path.name), read_ordinary(path, MAX_MIDI_BYTES)
    read_song(name, data)
    return name, data


class SongPage:
    def __init__(
        self, current: Current, dialogs: Dialogs, loader: DeskLoader, notices: Notices
    ) -> None:
        self._current, self._dialogs = current, dialogs
        self._loader, self._notices = loader, notices
        self._browser = FileBrowser("MIDI file", MIDI_SUFFIXES, dialogs, loader, self._read)

    def open(self) -> None:
        def show(titles: Mapping[str, str]) -> None:
            # The band plays on, so that a song can be chosen by ear.
            self._dialogs.open(Page("Song", partial(self._body, titles), 330, holds_game=False))

        self._loader.load(lambda _: {name: read_song(name).title for name in shipped_songs()}, show)

    def _body(self, titles: Mapping[str, str]) -> list[Widget]:
        scene = self._current.session.game.world.scene
        entry = partial(Button, icon="note", tall=34, left=True)
        own = scene.song in scene.assets
        text = scene.song if own else "A MIDI file of your own…"
        return [
            *choice_buttons("song ", titles, scene.song, self._play, entry),
            entry("song file", self._browser.open, text, icon="open", chosen=own),
            Label("Click a toy that is awake to change its pattern.", theme.SMALL, theme.COCOA),
        ]

    def _read(self, path: Path) -> None:
        self._loader.load(lambda _: read_midi_file(path), lambda read: self._play(*read))

    def _play(self, name: str, data: bytes | None = None) -> None:
        session = self._current.session
        if session.choose_song(name, data):
            self._browser.close()
            self._notices.say(f"Now playing {session.game.world.song.title}", "note", "song")
