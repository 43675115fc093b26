"""The notes that a role plays in a song, worked out when they are first wanted."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from stampede.music.accompaniment import stock_figure
from stampede.music.general_midi import DRUM_KEYS, KIT, within_midi
from stampede.music.harmony import Chord
from stampede.music.notation import TIE, Degree, Mark
from stampede.music.song import LONGEST_NOTE, SHORTEST_NOTE, Note, Part, Role, Song
from stampede.music.timeline import TICKS_PER_SECOND

CYMBAL = Role("cymbal")
"""A crash at the start of every bar, of which a performance plays a few."""
STRUM = 0.375
"""The ticks between one note of a chord and the next."""
MAX_POLYPHONY = 24
"""Of a part. Another note ends the oldest, as on a keyboard."""
_PROMPT_INSTRUMENTS = {"arpeggio": "guitar", "pad": "organ"}
"""For a file's own notes, which must speak at once and last as long as they are held."""
_CYMBAL_PART = Part(KIT, -29)
_TUNE = Role("melody")
_MIDDLE_OF_A_TUNE = 76
_DRUMS_BY_HEIGHT = ("kick", "floor_tom", "tom", "brush", "bongo", "rim", "block", "shaker", "hat")


class Line(NamedTuple):
    instrument: str
    loudness: float
    notes: tuple[Note, ...]
    """Once through the song, in order of time."""


@lru_cache(maxsize=128)
def line_of(song: Song, role: Role) -> Line:
    part = _CYMBAL_PART if role == CYMBAL else song.parts[role.seat]
    own = song.notes.get(role.line, ())
    if role.covers:
        own = playable(
            note for line in (role.line, *role.covers) for note in song.notes.get(line, ())
        )
    prompt = _PROMPT_INSTRUMENTS.get(role.line) if own else None
    instrument = role.instrument or prompt or part.instrument
    notes = own or _timed(song, _written(song, role))
    return Line(instrument, part.loudness, _adapted(song, notes, instrument))


def playable(line: Iterable[Note]) -> tuple[Note, ...]:
    """In order of time, with unisons made one, and no more at once than a part can hold."""
    notes: list[Note] = []
    seen: set[tuple[float, int | str]] = set()
    sounding: list[int] = []
    for note in sorted(line, key=lambda note: (note.start, -note.duration, -note.force)):
        if (note.start, note.pitch) in seen:
            continue
        seen.add((note.start, note.pitch))
        sounding = [i for i in sounding if notes[i].start + notes[i].duration > note.start]
        if len(sounding) == MAX_POLYPHONY:
            oldest = notes[index := sounding.pop(0)]
            share = max(note.start - oldest.start, SHORTEST_NOTE) / oldest.duration
            notes[index] = oldest._replace(
                length=oldest.length * share, duration=oldest.duration * share
            )
        sounding.append(len(notes))
        notes.append(note)
    return tuple(notes)


def _written(song: Song, role: Role) -> list[Note]:
    notes: list[Note] = []
    held = 0
    tune = [] if role.line == _TUNE.line else _tune(song)
    for mark in _marks(song, role):
        if mark.pitches != (TIE,):
            held = len(notes)
            for pitch in mark.pitches:
                notes.extend(_sounded(song, mark, pitch, tune))
            continue
        for index, note in enumerate(notes[held:], held):
            if note.step + note.length == mark.step:
                notes[index] = note._replace(length=note.length + mark.length)
    return sorted(notes, key=lambda note: note.step)


def _marks(song: Song, role: Role) -> Iterator[Mark]:
    """With their steps counted from the start of the song."""
    figures = song.figures.get(role.line, (None,) * song.timeline.bars)
    for bar, metre in enumerate(song.timeline.metres):
        figure = (Mark(0, 1, ("crash",), 1.0),) if role == CYMBAL else figures[bar]
        first = song.timeline.first_step(bar)
        for mark in stock_figure(role.line, metre) if figure is None else figure:
            yield mark._replace(step=first + mark.step)


@lru_cache(maxsize=4)
def _tune(song: Song) -> list[tuple[int, int]]:
    """The step and top pitch of each of the tune's notes."""
    notes = song.notes.get(_TUNE.line) or _written(song, _TUNE)
    return sorted((round(note.step), note.pitch) for note in notes if isinstance(note.pitch, int))


def _sounded(
    song: Song, mark: Mark, pitch: int | Degree | str, tune: list[tuple[int, int]]
) -> Iterator[Note]:
    """A held note of the chord moves when the chord does, unless it is nearly over."""
    if not isinstance(pitch, Degree):
        yield Note(mark.step, mark.length, pitch, mark.force, 0, 0)
        return
    start, end = mark.step, mark.step + mark.length
    chord = song.chord_of_step(start)
    note = _resolve(pitch, chord, start, tune)
    for step in range(start + 1, end - 2):
        if song.chords[step] != chord:
            chord = song.chords[step]
            if note % 12 not in chord.pitch_classes:
                yield Note(start, step - start, note, mark.force, 0, 0)
                start, note = step, _resolve(pitch, chord, step, tune)
    yield Note(start, end - start, note, mark.force, 0, 0)


def _resolve(degree: Degree, chord: Chord, step: int, tune: list[tuple[int, int]]) -> int:
    match degree.letter:
        case "r":
            note = chord.root
        case "m":
            note = chord.above_root(4, 3, 5, 2)
        case "f":
            note = chord.above_root(7, 6, 8)
        case "t" | "u" | "o":
            at = max(bisect_right(tune, (step, 128)) - 1, 0)
            near = tune[at][1] if tune else _MIDDLE_OF_A_TUNE
            classes = {voice % 12 for voice in chord.voicing}
            note = _nearest(classes, near, (0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6))
            if degree.letter != "t":
                way = 1 if degree.letter == "o" else -1
                note = _nearest(classes, note, range(3 * way, 13 * way, way))
        case letter:
            note = chord.voicing["abcd".index(letter)]
    return note + 12 * degree.octaves


def _nearest(classes: set[int], pitch: int, moves: tuple[int, ...] | range) -> int:
    return next(pitch + move for move in moves if (pitch + move) % 12 in classes)


def _timed(song: Song, notes: list[Note]) -> tuple[Note, ...]:
    @cache
    def tick(step: float) -> float:
        late = song.swing and song.swing * (song.timeline.locate(int(step))[1] % 2)
        return song.timeline.tick_of_step(step + late)

    timed = []
    for step, together in groupby(notes, lambda note: note.step):
        start = tick(step)
        for index, note in enumerate(together):
            duration = min(tick(step + note.length) - start, LONGEST_NOTE * TICKS_PER_SECOND)
            strum = 0 if isinstance(note.pitch, str) else index * STRUM
            pitch = note.pitch if isinstance(note.pitch, str) else within_midi(note.pitch)
            timed.append(Note(step, note.length, pitch, note.force, start + strum, duration))
    return tuple(sorted(timed, key=lambda note: note.start))


def _adapted(song: Song, notes: tuple[Note, ...], instrument: str) -> tuple[Note, ...]:
    """Drums play a tune by its height, and a tuned instrument plays drums on the chord."""
    pitches = [note.pitch for note in notes if isinstance(note.pitch, int)]
    low, high = min(pitches, default=0), max(pitches, default=0)
    adapted: dict[tuple[float, int | str], Note] = {}
    for note in notes:
        if instrument == KIT and isinstance(note.pitch, int):
            height = (note.pitch - low) * len(_DRUMS_BY_HEIGHT) // (high - low + 1)
            note = note._replace(pitch=_DRUMS_BY_HEIGHT[height])
        elif instrument != KIT and isinstance(note.pitch, str):
            chord = song.chord_of_step(round(note.step))
            height = list(DRUM_KEYS).index(note.pitch)
            pitch = chord.note(height * 2 // 3, 50) if height else chord.root
            note = note._replace(pitch=pitch, duration=max(note.duration, 6))
        adapted.setdefault((note.step, note.pitch), note)
    return tuple(adapted.values())
