"""A song, whether it came from a score or from a MIDI file."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from stampede.music.harmony import Chord, Key
from stampede.music.notation import Figure
from stampede.music.timeline import Timeline

DEFAULT_SONG = "second_cup"
PARTS = ("melody", "bass", "drums", "arpeggio", "pad", "chip", "wobble")
SILENT = "silent"
"""In place of a part, for a track of a MIDI file that nobody is to play."""
PATTERNS = 3
PERFORMANCE_BARS = 8
LONGEST_NOTE = 12
"""In seconds."""
SHORTEST_NOTE = 2.0
"""In ticks. Drums, and some programs' staccato, are written with no length at all."""
LOWEST_CHIME, HIGHEST_CHIME = 64, 105


class Role(NamedTuple):
    """What one player plays."""

    part: str
    pattern: int = 0
    """From 0 to `PATTERNS` - 1."""
    instrument: str | None = None
    """Left out, it is the song's choice."""
    harmony: bool = False
    """Whether it is the second player's line, which is the same for every pattern."""
    covers: tuple[str, ...] = ()
    """Other parts of a MIDI file that it plays as well, because they have no toy."""

    @property
    def seat(self) -> str:
        """Its name among a song's `parts`."""
        return f"harmony/{self.part}" if self.harmony else self.part

    @property
    def line(self) -> str:
        """Its name in a score, such as bass, bass/2 or harmony/bass."""
        return self.seat if self.harmony or not self.pattern else f"{self.part}/{self.pattern + 1}"


ROLES = tuple(
    role
    for part in PARTS
    for role in (*(Role(part, pattern) for pattern in range(PATTERNS)), Role(part, harmony=True))
)
"""One for each line of a song."""


class Part(NamedTuple):
    instrument: str
    loudness: float
    """In LUFS, over the bars in which it plays."""


class Note(NamedTuple):
    step: float
    length: float
    """As written, in steps."""
    pitch: int | str
    """A MIDI note, or the name of a drum."""
    force: float
    start: float
    duration: float
    """As played, with any swing and strum, in ticks."""


@dataclass(frozen=True, eq=False, repr=False)
class Song:
    title: str
    timeline: Timeline
    key: Key
    chords: tuple[Chord, ...]
    """One for each step."""
    parts: Mapping[str, Part]
    """By `Role.seat`."""
    figures: Mapping[str, tuple[Figure | None, ...]] = field(default_factory=dict)
    """A score's lines, bar by bar. The stock accompaniment plays whatever is left out."""
    notes: Mapping[str, tuple[Note, ...]] = field(default_factory=dict)
    """A MIDI file's lines."""
    swing: float = 0.0
    """How late every second step falls, as a share of a step."""
    tracks: tuple[tuple[str, str], ...] = ()
    """Each track of a MIDI file, in words, and the part that it was dealt to."""
    stand_ins: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each of a MIDI file's lines, the parts that may play it in its place, the best first."""

    def covers(self, part: str, present: Collection[str]) -> tuple[str, ...]:
        """The lines that a part takes on, on a desk that has toys for only the `present` parts."""
        return tuple(
            line
            for line, others in self.stand_ins.items()
            if line not in present and next((p for p in others if p in present), None) == part
        )

    def chord_of_step(self, step: int) -> Chord:
        return self.chords[step % len(self.chords)]

    def chime_pitch(self, tick: float, note: int) -> int:
        """What a chime sounds: a note of the chord, counted upwards from 0."""
        pitch = self.chord_of_step(self.timeline.step_at(tick)).note(note, LOWEST_CHIME)
        return min(pitch, HIGHEST_CHIME - (HIGHEST_CHIME - pitch) % 12)

    def performance(self, tick: int) -> range:
        """The ticks of a performance that begins at the first bar from `tick` on."""
        first = self.timeline.next_bar(tick)
        last_bar = self.timeline.bar_at(first) + PERFORMANCE_BARS
        return range(first, self.timeline.tick_of_bar(last_bar))
