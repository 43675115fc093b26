"""Reads score.yaml into notes. The notation is described at the top of that file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import yaml

from stampede.audio.units import STEPS_PER_BAR

SCORE = Path(__file__).with_name("score.yaml")
HALF_BAR = STEPS_PER_BAR // 2

_LETTERS = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True))
_NOTE = re.compile(r"([^!?:]+)([!?]?)(?::(\d+))?")
_PITCH = re.compile(r"(?:([A-G])([#b]?)(\d)|([abcdrf]))([\^_]*)")
_FORCES = {"!": 1.0, "": 0.8, "?": 0.55, "X": 1.0, "x": 0.72, "o": 0.42}


class Chord(NamedTuple):
    root: int
    voicing: tuple[int, ...]

    @property
    def pitch_classes(self) -> list[int]:
        return sorted({note % 12 for note in (self.root, *self.voicing)})


class Note(NamedTuple):
    step: int
    length: int
    pitch: int | str
    """A MIDI note, or the name of a drum."""
    force: float


@dataclass(frozen=True)
class Part:
    instrument: str
    loudness: float
    notes: list[Note]


@dataclass(frozen=True)
class Score:
    swing: float
    chords: list[Chord]
    """One for each half of a bar."""
    parts: dict[str, Part]

    @property
    def steps(self) -> int:
        return len(self.chords) * HALF_BAR


def read_score(path: Path = SCORE) -> Score:
    """Raises ValueError, naming the section and the part, at a mistake."""
    written = yaml.safe_load(path.read_text(encoding="utf-8"))
    shapes = {}
    for name, text in written["chords"].items():
        root, *voicing = (_pitch(word, Chord(0, ())) for word in text.split())
        shapes[name] = Chord(root, tuple(voicing))
    parts = {name: Part(**keys, notes=[]) for name, keys in written["parts"].items()}
    score = Score(written["swing"], [], parts)
    for title in written["form"]:
        section, first = written["sections"][title], score.steps
        for bar in section["chords"].split("|"):
            names = bar.split()
            score.chords.extend((shapes[names[0]], shapes[names[-1]]))
        for name, part in parts.items():
            line = section[name]
            try:
                if isinstance(line, dict):
                    part.notes.extend(_drum_notes(line, first, score))
                else:
                    part.notes.extend(_notes(line, first, score))
            except ValueError as error:
                raise ValueError(f"{path.name}: {title}: {name}: {error}") from None
    return score


def _bars(line: str, first: int, score: Score) -> Iterator[tuple[int, str]]:
    """Each bar's first step and text, repeating the line to the end of the section."""
    bars = line.split("|")
    for index, step in enumerate(range(first, score.steps, STEPS_PER_BAR)):
        yield step, bars[index % len(bars)].strip()


def _notes(line: str, first: int, score: Score) -> Iterator[Note]:
    for start, bar in _bars(line, first, score):
        step = start
        for word in bar.split():
            if not (match := _NOTE.fullmatch(word)):
                raise ValueError(f"'{word}' is not a note")
            length = int(match[3] or 1)
            if match[1] != "-":
                chord = score.chords[step // HALF_BAR % len(score.chords)]
                for name in match[1].split("+"):
                    yield Note(step, length, _pitch(name, chord), _FORCES[match[2]])
            step += length
        if step - start != STEPS_PER_BAR:
            raise ValueError(f"'{bar}' has {step - start} steps, not {STEPS_PER_BAR}")


def _drum_notes(rows: dict[str, str], first: int, score: Score) -> Iterator[Note]:
    for drum, row in rows.items():
        for start, bar in _bars(row, first, score):
            if len(bar) != STEPS_PER_BAR or set(bar) - set("Xxo."):
                raise ValueError(f"'{bar}' is not {STEPS_PER_BAR} of X, x, o and .")
            for step, mark in enumerate(bar, start):
                if mark != ".":
                    yield Note(step, 1, drum, _FORCES[mark])


def _pitch(word: str, chord: Chord) -> int:
    if not (match := _PITCH.fullmatch(word)):
        raise ValueError(f"'{word}' is not a pitch")
    letter, accidental, octave, degree, shifts = match.groups()
    if degree:
        notes = (*chord.voicing, chord.root, chord.root + 7)
        pitch = notes["abcdrf".index(degree)]
    else:
        pitch = 12 * (int(octave) + 1) + _LETTERS[letter] + {"#": 1, "b": -1, "": 0}[accidental]
    return pitch + 12 * (shifts.count("^") - shifts.count("_"))
