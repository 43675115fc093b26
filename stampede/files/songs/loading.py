"""Finds and reads a song, shipped or a scene's own."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import PurePath

from stampede.errors import StampedeError, quote, suggestion
from stampede.files.songs.score import read_score
from stampede.files.spelling import recognise
from stampede.files.text import MEGABYTE, decode, read_text
from stampede.music.song import DEFAULT_SONG, Song
from stampede.resources import SOUNDS

MIDI_SUFFIXES = (".mid", ".midi", ".kar", ".rmi")
SCORE_SUFFIXES = (".yaml", ".yml", ".json")
SONG_SUFFIXES = (*MIDI_SUFFIXES, *SCORE_SUFFIXES)
MAX_MIDI_BYTES = MEGABYTE
MAX_SCORE_BYTES = MEGABYTE // 4

Tracks = Mapping[str, int | str | Sequence[int | str]]
"""For a part, or for `silent`: a track's number from 1, its name, `channel N`, or several."""


def shipped_songs() -> list[str]:
    """Their names, the default first."""
    names = (path.stem for path in SOUNDS.glob("*.yaml"))
    return sorted(names, key=lambda name: (name != DEFAULT_SONG, name))


def read_song(name: str, data: bytes | None = None, tracks: Tracks | None = None) -> Song:
    """A shipped song, or the one in `data`, which is the contents of the file called `name`.

    `tracks` overrides how a MIDI file is dealt to the parts. The last few songs are remembered, so
    the same arguments give the very same `Song`.
    """
    is_midi = data is not None and (
        PurePath(name).suffix.lower() in MIDI_SUFFIXES or data.startswith((b"MThd", b"RIFF"))
    )
    if tracks and not is_midi:
        raise StampedeError(f"{name}: only a MIDI file has tracks to deal")
    if data is None:
        return _shipped(name)
    limit = MAX_MIDI_BYTES if is_midi else MAX_SCORE_BYTES
    if len(data) > limit:
        raise StampedeError(f"{name}: is larger than the limit of {limit / MEGABYTE:g} MB")
    if not data:
        raise StampedeError(f"{name}: is empty")
    choices = tuple(
        (part, str(track))
        for part, chosen in (tracks or {}).items()
        for track in ([chosen] if isinstance(chosen, int | str) else chosen)
    )
    return _own(name, data, is_midi, choices)


@cache
def _shipped(typed: str) -> Song:
    names = shipped_songs()
    if not (name := recognise(typed, names)):
        raise StampedeError(f"unknown song {quote(typed)}{suggestion(typed[:60], names)}")
    if name != typed:
        return _shipped(name)
    return read_score(read_text(SOUNDS / f"{name}.yaml"), f"{name}.yaml")


@lru_cache(maxsize=8)
def _own(name: str, data: bytes, is_midi: bool, choices: tuple[tuple[str, str], ...]) -> Song:
    if not is_midi:
        return read_score(decode(data, name), name)
    from stampede.files.songs.midi import read_midi

    return read_midi(data, name, choices)
