"""Writes down the notes that the band plays, with no device."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stampede.audio.conductor import Conductor
from stampede.audio.cues import Prompter
from stampede.audio.player import FLUFFED, Player
from stampede.audio.voices import Lineup
from stampede.music.lines import Line, line_of
from stampede.music.song import Note, Role, Song
from stampede.music.synth import effects
from stampede.music.synth.shaping import TICK
from stampede.playthrough import Playthrough
from stampede.sim.events import Event

_EFFECTS = dict.fromkeys(effects.EFFECT_NOTES, ("machines", "kalimba")) | {
    "bar": ("chimes", "xylophone"),
    "plink": ("plinks", "kalimba"),
    "chime": ("bells", "music_box"),
    "boing": ("bounces", "jelly_drum"),
    "drop": ("falls", "ocarina"),
    **{effect.__name__: ("knocks", "xylophone") for effect in effects.KNOCKS},
    **{effect.__name__: ("cat", "ocarina") for effect in effects.CAT},
    "whistle": ("calls", "ocarina"),
    "thump": ("bounces", "jelly_drum"),
}
"""The player and the instrument that each is written for."""
_EFFECT_TICKS = 12
_ROUNDING = 1e-6


class Played(NamedTuple):
    start: float
    duration: float
    """In ticks."""
    pitch: int | str
    force: float
    player: str
    instrument: str


class Transcript(NamedTuple):
    songs: list[tuple[int, Song]]
    """Each with the tick from which it was played."""
    end: int
    notes: list[Played]


class Transcriber:
    """Call `listen` at every tick. A scene's own sounds and the desk's loops have no notes."""

    def __init__(self, game: Playthrough) -> None:
        self._songs: list[tuple[int, Song]] = []
        self._notes: list[Played] = []
        self._end = game.tick
        self._take_up(game.world.song, game.tick)

    def listen(self, game: Playthrough, events: Sequence[Event]) -> None:
        tick, song = game.tick, game.world.song
        if song is not self._songs[-1][1]:
            self._take_up(song, tick)
        for turn, voice in self._lineup.voices(game, events).items():
            if not isinstance(turn.sound, Role):
                continue
            line = line_of(song, turn.sound)
            for start, note in _beginning(line, song, tick):
                step = song.timeline.step_at(start)
                if turn.since <= step < voice.until:
                    force = note.force * (0.5 + 0.5 * voice.music)
                    if Player(turn.player, song.timeline).stumbles(step, 1 - voice.music):
                        force *= FLUFFED
                    played = start, note.duration, note.pitch, force
                    self._notes.append(Played(*played, turn.player, line.instrument))
        self._conductor.follow(tick, tick * TICK)
        for cue in self._prompter.answer(events, game, self._conductor, tick * TICK):
            played = max(cue.start / TICK, tick), _EFFECT_TICKS, cue.note, min(cue.gain, 1)
            if cue.sound.name != "applause":  # It is no note.
                self._notes.append(Played(*played, *_EFFECTS[cue.sound.name]))
        self._end = tick + 1

    def transcript(self) -> Transcript:
        notes = [note for note in self._notes if note.start < self._end - _ROUNDING]
        return Transcript(self._songs, self._end, sorted(notes, key=lambda note: note.start))

    def _take_up(self, song: Song, tick: int) -> None:
        self._songs.append((tick, song))
        self._lineup, self._prompter = Lineup(song, len(self._songs) > 1), Prompter(song)
        self._conductor = Conductor(song.timeline)


def _beginning(line: Line, song: Song, tick: int) -> Iterator[tuple[float, Note]]:
    """The notes that begin during a tick, and when."""
    length = song.timeline.ticks
    for round_ in range(max(int(tick // length) - 1, 0), int((tick + 1) // length) + 1):
        first, end = (
            bisect_left(line.notes, edge - round_ * length - _ROUNDING, key=lambda n: n.start)
            for edge in (tick, tick + 1)
        )
        for note in line.notes[first:end]:
            yield note.start + round_ * length, note
