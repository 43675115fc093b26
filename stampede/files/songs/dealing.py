"""Deals a MIDI file's tracks and channels to the parts, by range and role."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple

from stampede.errors import quote, suggestion
from stampede.files.songs.midi_channels import Timbre
from stampede.files.songs.midi_notes import NAME_ENCODINGS, Stream, name_in
from stampede.files.songs.tune import BASS_PROGRAMS, find_tune, phrases
from stampede.files.spelling import recognise, squash
from stampede.music.song import PARTS, SILENT, Note
from stampede.music.timeline import Timeline

_HIGHEST_BASS = 55
_LONG_NOTE = 6
"""In steps."""
_STAND_INS = {
    "melody": ("chip", "arpeggio", "pad", "wobble", "bass"),
    "bass": ("wobble", "arpeggio", "pad", "chip"),
    "drums": ("wobble",),
    "arpeggio": ("chip", "pad", "wobble"),
    "pad": ("arpeggio", "chip", "wobble"),
    "chip": ("arpeggio", "pad", "wobble"),
    "wobble": ("arpeggio", "chip", "pad"),
}
"""Who plays a part that has no toy, the best first. Accompaniment would bury a tune or a bass."""


class Share(NamedTuple):
    """The notes of a stream that one part plays."""

    stream: Stream
    part: str
    notes: Sequence[Note]
    borrowed: bool = False
    """Whether they are only the phrases that fill the tune's rests."""

    def __str__(self) -> str:
        if self.part == SILENT and not self.stream.is_music:
            return f"{self.stream}, {'muted' if self.stream.muted else self.stream.timbre.value}"
        return f"{self.stream}{', where the tune rests' * self.borrowed}"


class Deal(NamedTuple):
    shares: list[Share]
    chosen: set[str]
    """The parts whose tracks the scene names."""


class _Traits(NamedTuple):
    pitch: float
    onsets: int
    sustained: bool
    chordal: bool


def deal(
    notes: Mapping[Stream, Sequence[Note]], choices: Iterable[tuple[str, str]], timeline: Timeline
) -> Deal:
    """Raises ValueError for a choice of (part, track) that names nothing."""
    dealt: dict[Stream, str] = {}
    for typed, track in choices:
        if not (part := recognise(typed, [*PARTS, SILENT])):
            raise ValueError(f"unknown part {quote(typed)}{suggestion(typed[:60], PARTS)}")
        for stream in _named(track, list(notes)):
            if dealt.setdefault(stream, part) != part:
                raise ValueError(f"{stream} is dealt to both {dealt[stream]} and {part}")
    chosen = set(dealt.values())
    has_music = any(stream.is_music for stream in notes)
    for stream in notes:
        if not notes[stream] or (has_music and not stream.is_music):
            dealt.setdefault(stream, SILENT)
        elif stream.timbre is Timbre.DRUMS:
            dealt.setdefault(stream, "drums")
    free = {stream: notes[stream] for stream in notes if stream not in dealt}
    tune = find_tune(free, timeline) if free and "melody" not in chosen else None
    if tune:
        dealt[tune] = "melody"
        del free[tune]
    dealt |= _accompaniment(free, chosen)
    borrowed: dict[Stream, set[Note]] = {}
    lenders = {stream: free[stream] for stream in free if dealt[stream] != "bass"}
    for stream, phrase in phrases(notes[tune], lenders, timeline) if tune else ():
        borrowed.setdefault(stream, set()).update(phrase)
    shares = [
        Share(stream, dealt[stream], [n for n in line if n not in borrowed.get(stream, ())])
        for stream, line in notes.items()
    ]
    shares += [Share(s, "melody", sorted(borrowed[s]), True) for s in notes if s in borrowed]
    return Deal([share for share in shares if share.notes or share.part == SILENT], chosen)


def stand_ins(parts: Iterable[str], chosen: Collection[str]) -> dict[str, tuple[str, ...]]:
    """For each of `parts`, those that may play it. One that a scene has dealt gets no more."""
    return {part: tuple(p for p in _STAND_INS[part] if p not in chosen) for part in parts}


def _accompaniment(notes: Mapping[Stream, Sequence[Note]], chosen: set[str]) -> dict[Stream, str]:
    dealt = {}
    left = {stream: _traits(line) for stream, line in notes.items()}
    # A few stray notes are not the bass, however low.
    busiest = max((traits.onsets for traits in left.values()), default=0)
    low = [s for s in left if s.program in BASS_PROGRAMS or left[s].pitch <= _HIGHEST_BASS]
    if low and "bass" not in chosen:
        bass = min(low, key=lambda s: (left[s].onsets * 16 < busiest, left[s].pitch))
        for stream in low:
            if stream is bass or stream.program in BASS_PROGRAMS:
                dealt[stream] = "bass"
                del left[stream]
    moving = [stream for stream in left if not left[stream].sustained]
    moving.sort(key=lambda stream: (not left[stream].chordal, left[stream].pitch))
    for stream in left:
        if stream not in moving:
            order = "pad", "arpeggio", "chip"
        elif 2 * moving.index(stream) < len(moving):
            order = "arpeggio", "chip", "pad"
        else:
            order = "chip", "arpeggio", "pad"
        dealt[stream] = next((part for part in order if part not in chosen), order[0])
    return dealt


def _traits(notes: Sequence[Note]) -> _Traits:
    onsets = len({round(2 * note.step) for note in notes})
    sustained = median(note.length for note in notes) >= _LONG_NOTE
    return _Traits(fmean(int(n.pitch) for n in notes), onsets, sustained, len(notes) >= 2 * onsets)


def _named(text: str, streams: list[Stream]) -> list[Stream]:
    def names(stream: Stream) -> set[str]:
        track, channel = stream.track, stream.channel + 1
        numbered = f"{track}", f"track{track}", f"channel{channel}", f"track{track}channel{channel}"
        # A short name can be read in more ways than one, and the scene's is the right one.
        readings = (name_in(stream.written_name, code) for code in (*NAME_ENCODINGS, "latin-1"))
        return {*numbered, *(squash(name.replace(",", "")) for name in readings)} - {""}

    if found := [stream for stream in streams if squash(text.replace(",", "")) in names(stream)]:
        return found
    held = "; ".join(map(str, streams[:20])) + "; and more" * (len(streams) > 20)
    raise ValueError(f"has no notes in {quote(text)}; it has {held}")
