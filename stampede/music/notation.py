"""Reads the bars of a score (see docs/making/songs.md). A mistake raises ValueError."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from stampede.errors import quote, suggestion
from stampede.music.general_midi import DRUM_KEYS
from stampede.music.harmony import read_pitch

TIE = "~"
DEGREES = "abcdrmftuo"
MAX_CHORD = 8

_WORD = re.compile(r"([^!?:]+)([!?]?)(?::([1-9][0-9]{0,2}))?")
_PITCH = re.compile(r"(.+?)([\^_]{0,3})")
_FORCES = {"!": 1.0, "": 0.8, "?": 0.55, "X": 1.0, "x": 0.72, "o": 0.42}


class Degree(NamedTuple):
    """A pitch that depends on the chord."""

    letter: str
    octaves: int


class Mark(NamedTuple):
    """A written note or chord, in steps from the start of its bar."""

    step: int
    length: int
    pitches: tuple[int | Degree | str, ...]
    """Text is the name of a drum, or a tie."""
    force: float


Figure = tuple[Mark, ...]
"""One bar of one line."""


def read_line(line: str | Mapping[str, str], steps: int, bars: int) -> list[Figure]:
    """Notes, or a row for each drum, repeated or cut to `bars` bars of `steps` steps."""
    if isinstance(line, str):
        rows = [[_notes(bar, steps) for bar in split_bars(line)]]
    else:
        rows = [[_hits(drum, bar, steps) for bar in split_bars(row)] for drum, row in line.items()]
    return [sum((row[bar % len(row)] for row in rows), ()) for bar in range(bars)]


def split_bars(line: str) -> list[str]:
    return [bar.strip() for bar in line.strip().strip("|").split("|")]


def _notes(bar: str, steps: int) -> Figure:
    marks, step = [], 0
    for word in bar.split():
        if not (match := _WORD.fullmatch(word)):
            raise ValueError(f"{quote(word)} is not a note")
        names, length = match[1].split("+"), int(match[3] or 1)
        if len(names) > MAX_CHORD:
            raise ValueError(f"{quote(word)} has more than the limit of {MAX_CHORD} notes")
        if match[1] != "-":
            pitches = (TIE,) if match[1] == TIE else tuple(map(_pitch, names))
            marks.append(Mark(step, length, pitches, _FORCES[match[2]]))
        step += length
    if step != steps:
        raise ValueError(f"{quote(bar)} has {step} steps, not {steps}")
    return tuple(marks)


def _hits(drum: str, bar: str, steps: int) -> Figure:
    if drum not in DRUM_KEYS:
        raise ValueError(f"unknown drum {quote(drum)}{suggestion(drum[:60], DRUM_KEYS)}")
    hits = "".join(bar.split())
    if len(hits) != steps or set(hits) - set("Xxo."):
        raise ValueError(f"{quote(bar)} is not {steps} of X, x, o and .")
    return tuple(Mark(at, 1, (drum,), _FORCES[hit]) for at, hit in enumerate(hits) if hit != ".")


def _pitch(word: str) -> int | Degree:
    match = _PITCH.fullmatch(word)
    name, shifts = match.groups() if match else (word, "")
    octaves = shifts.count("^") - shifts.count("_")
    if len(name) == 1 and name in DEGREES:
        return Degree(name, octaves)
    return read_pitch(name) + 12 * octaves
