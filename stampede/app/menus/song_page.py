"""The page that chooses the desk's song: a shipped one, or a MIDI file."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from stampede.app.menus.file_browser import FileBrowser, legible
from stampede.app.session.shell import Part, Shell
from stampede.app.ui.controls import Button, choice_buttons
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Caption, Widget
from stampede.files.songs.loading import MAX_MIDI_BYTES, MIDI_SUFFIXES, read_song, shipped_songs
from stampede.files.text import read_ordinary


def read_midi_file(path: Path) -> tuple[str, bytes]:
    """Its name in a scene, and its contents, once they are known to be a song."""
    name, data = legible(path.name), read_ordinary(path, MAX_MIDI_BYTES)
    read_song(name, data)
    return name, data


class SongPage(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._browser = FileBrowser(shell, "MIDI file", MIDI_SUFFIXES, self._read)

    def open(self) -> None:
        def show(titles: Mapping[str, str]) -> None:
            # The band plays on, so that a song can be chosen by ear.
            self.dialogs.open(Page("Song", partial(self._body, titles), 330, holds_game=False))

        self.loader.load(lambda _: {name: read_song(name).title for name in shipped_songs()}, show)

    def _body(self, titles: Mapping[str, str]) -> list[Widget]:
        scene = self.session.game.world.scene
        entry = partial(Button, icon="note", tall=34, left=True)
        own = scene.song in scene.assets
        text = scene.song if own else "A MIDI file of your own…"
        return [
            *choice_buttons("song ", titles, scene.song, self._play, entry),
            entry("song file", self._browser.open, text, icon="open", chosen=own),
            Caption("Click a toy that is awake to change its pattern."),
        ]

    def _read(self, path: Path) -> None:
        self.loader.load(lambda _: read_midi_file(path), lambda read: self._play(*read))

    def _play(self, name: str, data: bytes | None = None) -> None:
        session = self.session
        if session.choose_song(name, data):
            self._browser.close()
            self.notices.say(f"Now playing {session.game.world.song.title}", "note", "song")
