"""A score in YAML, as docs/making/songs.md describes it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import Annotated

from pydantic import Field

from stampede.errors import quote
from stampede.files.documents.document import Document
from stampede.files.documents.validation import build, tidy
from stampede.files.documents.yaml_reader import parse_yaml
from stampede.files.spelling import one_of, recognise
from stampede.music.accompaniment import STOCK_PARTS
from stampede.music.general_midi import INSTRUMENTS
from stampede.music.harmony import Chord, Key, read_chord, read_key, read_pitch
from stampede.music.notation import Figure, read_line, split_bars
from stampede.music.song import ROLES, Part, Song
from stampede.music.timeline import Metre, Timeline
from stampede.sim.scene.keys import Declaration, KeyPath

MAX_BARS = 1000
MAX_SECTIONS = 100
MAX_STEPS = 48
"""In a bar."""
_LINES = [role.line for role in ROLES]
_CHORDS = "chords"
_MAX_CHARACTERS = 300_000
"""Of notation, counting each alias as all that it stands for."""

_Lines = dict[str, str | dict[str, str]]


class _Part(Declaration):
    instrument: str | None = None
    loudness: Annotated[float, Field(ge=-60, le=-14)] | None = None


class _Score(Declaration):
    title: str = Field("", max_length=100)
    tempo: float = Field(ge=30, le=240)
    metre: str = "4/4"
    key: str = "C major"
    swing: float = Field(0, ge=0, le=0.5)
    chords: dict[str, str] = Field({})
    parts: dict[str, _Part] = Field({})
    form: list[str] = Field([], max_length=MAX_BARS)
    patterns: _Lines = Field({})
    sections: dict[str, _Lines] = Field(min_length=1, max_length=MAX_SECTIONS)


def read_score(text: str, name: str) -> Song:
    """Raises StampedeError, with a line for each mistake."""
    document = parse_yaml(text.replace("♯", "#").replace("♭", "b"), name)
    score = build(document, _Score, tidy(document, document.root, _Score))
    document.raise_mistakes()
    assert score
    return _Reader(document, score).song()


class _Reader:
    def __init__(self, document: Document, score: _Score) -> None:
        self._document, self._score = document, score
        self._metre = Metre(4, 4)
        self._shapes: dict[str, Chord] = {}
        self._characters = 0

    def song(self) -> Song:
        score, key = self._score, Key(0)
        with self._at("metre"):
            self._metre = _read_metre(score.metre)
        form = self._form()
        self._document.raise_mistakes()
        with self._at("key"):
            key = read_key(score.key)
        for name, spelling in score.chords.items():
            with self._at("chords", name):
                self._shapes[name] = Chord(0, ())
                self._shapes[name] = _spelt_chord(spelling)
        parts = self._parts()
        longest = max(self._bars(name) for name in score.sections)
        usual = self._lines(("patterns",), score.patterns, longest)
        chords = {name: self._chords(name) for name in score.sections}
        lines = {
            name: self._lines(("sections", name), section, self._bars(name))
            for name, section in score.sections.items()
        }
        self._document.raise_mistakes()

        def figures(line: str) -> Iterator[Figure | None]:
            for name, bars in form:
                written = lines[name].get(line) or usual.get(line)
                yield from written[:bars] if written else [None] * bars

        return Song(
            score.title or PurePath(self._document.name).stem,
            Timeline.steady(score.tempo, self._metre, sum(bars for _, bars in form)),
            key,
            tuple(chord for name, _ in form for chord in chords[name]),
            parts,
            {line: tuple(figures(line)) for line in _LINES},
            swing=score.swing,
        )

    @contextmanager
    def _at(self, *keys: str | int) -> Iterator[None]:
        """Note a ValueError as a mistake under these keys, and carry on."""
        try:
            yield
        except ValueError as error:
            words = [word[:60] for word in keys if isinstance(word, str) and word != "sections"]
            self._document.complain(keys, ": ".join([*words, str(error)]))
            self._document.give_up_if_hopeless()

    def _bars(self, section: str) -> int:
        return len(split_bars(str(self._chord_line(section)[1])))

    def _chord_line(self, section: str) -> tuple[str, object]:
        """Its key as it was typed, and its value."""
        lines = self._score.sections[section]
        typed = recognise(_CHORDS, lines) or _CHORDS
        return typed, lines.get(typed)

    def _form(self) -> list[tuple[str, int]]:
        sections, form = self._score.sections, []
        bars = {name: self._bars(name) for name in sections}
        for index, typed in enumerate(self._score.form or sections):
            with self._at("form", index):
                name = one_of(typed, sections, "unknown section")
                form.append((name, bars[name]))
        if (most := max(sum(count for _, count in form), sum(bars.values()))) > MAX_BARS:
            message = f"the song has {most:,} bars; the limit is {MAX_BARS:,}"
            self._document.complain(("form",), message)
        return form

    def _parts(self) -> dict[str, Part]:
        parts = dict(STOCK_PARTS)
        for typed, given in self._score.parts.items():
            with self._at("parts", typed):
                seat = one_of(typed, parts, "unknown part")
                wanted = given.instrument or parts[seat].instrument
                name = one_of(wanted, INSTRUMENTS, "unknown instrument")
                parts[seat] = Part(name, given.loudness or parts[seat].loudness)
        return parts

    def _chords(self, section: str) -> list[Chord]:
        """One for each step. A bar's chords share its beats, and the first have any over."""
        chords: list[Chord] = []
        steps, beat = self._metre.steps, self._metre.steps_per_beat
        beats = -(-steps // beat)
        typed, line = self._chord_line(section)
        with self._at("sections", section, typed):
            if not isinstance(line, str):
                raise ValueError("every section needs them, such as 'chords: C | Am | F G7'")
            for bar in split_bars(line):
                if not 1 <= len(names := bar.split()) <= beats:
                    raise ValueError(f"{quote(bar)} must have from 1 to {beats} chords")
                shapes = [self._shapes.get(name) or read_chord(name) for name in names]
                chords += (shapes[step // beat * len(shapes) // beats] for step in range(steps))
        return chords

    def _lines(self, keys: KeyPath, written: _Lines, bars: int) -> dict[str, list[Figure]]:
        lines: dict[str, list[Figure]] = {}
        in_section = keys[0] == "sections"
        for typed, line in written.items():
            if in_section and recognise(typed, [_CHORDS]):
                continue
            rows = [line] if isinstance(line, str) else list(line.values())
            self._characters += sum(map(len, rows))
            if self._characters > _MAX_CHARACTERS:
                limit = f"{_MAX_CHARACTERS:,} characters of notes"
                self._document.complain(keys, f"the score has more than the limit of {limit}")
                self._document.raise_mistakes()
            with self._at(*keys, typed):
                name = one_of(typed.removesuffix("/1"), _LINES, "unknown line")
                if name in lines:
                    raise ValueError(f"{quote(name)} is given twice")
                most = max((len(split_bars(row)) for row in rows), default=0)
                if in_section and most > bars:
                    raise ValueError(f"has {most} bars, but the section's chords have {bars}")
                lines[name] = read_line(line, self._metre.steps, bars)
        return lines


def _read_metre(text: str) -> Metre:
    match = re.fullmatch(r"([1-9][0-9]?) ?/ ?(2|4|8|16)", text.strip())
    if not match or not 4 <= (metre := Metre(int(match[1]), int(match[2]))).steps <= MAX_STEPS:
        raise ValueError(
            f"{quote(text)} is not a metre such as 4/4, 3/4 or 6/8, of 4 to {MAX_STEPS} sixteenths"
        )
    return metre


def _spelt_chord(text: str) -> Chord:
    if len(words := text.split()) != 5:
        raise ValueError("must be a root and four notes above it, such as C2 G3 C4 E4 G4")
    root, *voicing = map(read_pitch, words)
    return Chord(root, tuple(voicing))
