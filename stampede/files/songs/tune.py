"""Finds the tune among a MIDI file's tracks, and the phrases that carry it on where it rests."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, pstdev

from stampede.files.songs.midi_notes import Stream
from stampede.music.song import Note
from stampede.music.timeline import Timeline

BASS_PROGRAMS = range(32, 40)
_LONG_REST = 2
"""In bars. The tune keeps a shorter one as a breath."""
_TUNE_NAMES = re.compile(
    r"m[eé]lod|vocal|\bvox\b|\bvoice\b|singer|\blead\b|\btune\b|メロ|ボーカル|主旋律", re.IGNORECASE
)
_BACKING_NAMES = re.compile(r"back|harmon|counter|echo|\bsub|\bbg|サブ", re.IGNORECASE)
_NAMED = 4
"""How many times likelier a track is to be the tune if its name says so."""
_MOST_LENDERS = 64
"""Every rest looks at each of them."""
_TOGETHER = 0.4
"""Notes that begin within this many steps are a chord."""
_FOURTH = 5
_LOWEST_VOICE, _HIGHEST_VOICE = 60, 84
_FEWEST_PITCHES = 6
_SPREAD = 5
"""The standard deviation, in semitones, within which a sung line keeps."""
_BUSIEST = 0.6
"""In notes a step. A line that moves faster than this is more likely a figure than a tune."""


def find_tune(notes: Mapping[Stream, Sequence[Note]], timeline: Timeline) -> Stream:
    def likelihood(stream: Stream) -> float:
        named = _TUNE_NAMES.search(stream.name) and not _BACKING_NAMES.search(stream.name)
        return _tunefulness(stream, notes[stream], timeline) * (_NAMED if named else 1)

    return max(notes, key=likelihood)


def phrases(
    tune: Sequence[Note], others: Mapping[Stream, Sequence[Note]], timeline: Timeline
) -> Iterator[tuple[Stream, list[Note]]]:
    """For each long rest of a tune, the top line of whichever stream is most like a tune there."""
    busiest = sorted(others, key=lambda stream: -len(others[stream]))[:_MOST_LENDERS]
    starts = {stream: [note.step for note in others[stream]] for stream in busiest}
    rests = list(_long_rests(tune, 0, timeline.steps, timeline))
    while rests:
        first, end = rests.pop()
        within = {
            stream: others[stream][bisect_left(steps, first) : bisect_left(steps, end)]
            for stream, steps in starts.items()
        }
        if playing := [stream for stream, notes in within.items() if notes]:
            best = max(playing, key=lambda stream: _tunefulness(stream, within[stream], timeline))
            phrase = [chord[0] for chord in _chords(within[best])]
            yield best, phrase
            rests += _long_rests(phrase, first, end, timeline)


def _long_rests(
    notes: Sequence[Note], first: float, end: float, timeline: Timeline
) -> Iterator[tuple[float, float]]:
    """Those between two steps. Each stops short of the next note, so as not to double it."""
    for start, length in [*((note.step, note.length) for note in notes), (end, 0)]:
        if start - first >= _LONG_REST * timeline.metre(timeline.locate(int(first))[0]).steps:
            yield first, start - _TOGETHER
        first = max(first, start + length)


def _tunefulness(stream: Stream, notes: Sequence[Note], timeline: Timeline) -> float:
    """A tune plays in many bars, a note at a time, and moves by small steps among many pitches.

    It lies in a voice's range, at a pace that could be sung. Of two alike, it is the higher and
    the louder.
    """
    chords = _chords(notes)
    tops = [int(chord[0].pitch) for chord in chords]
    moves = [abs(after - before) for before, after in pairwise(tops)]
    height = fmean(tops)
    bars = {timeline.locate(math.floor(chord[0].step))[0] for chord in chords}
    pace = len(chords) / sum(timeline.metre(bar).steps for bar in bars)
    return (
        len(bars)
        * _share([len({int(note.pitch) % 12 for note in chord}) == 1 for chord in chords]) ** 2
        * _share([move <= _FOURTH for move in moves])
        * min(3 * _share([move > 0 for move in moves]), 1)
        * _SPREAD
        / max(pstdev(tops), _SPREAD)
        * min(len(set(tops)) / _FEWEST_PITCHES, 1)
        * min(2 ** ((height - _LOWEST_VOICE) / 6), 1)
        * 2 ** (-abs(height - _HIGHEST_VOICE) / 60)
        * min(_BUSIEST / pace, pace * 8, 1)
        * math.sqrt(fmean(chord[0].force for chord in chords))
        * (0.2 if stream.program in BASS_PROGRAMS else 1)
    )


def _share(truths: Sequence[bool]) -> float:
    """Never quite 0, so that the other traits still count."""
    return 0.1 + 0.9 * sum(truths) / (len(truths) + 1)


def _chords(notes: Sequence[Note]) -> list[list[Note]]:
    """The notes that begin together, each lot from the top down."""
    chords: list[list[Note]] = []
    for note in notes:
        if not chords or note.step - chords[-1][0].step > _TOGETHER:
            chords.append([])
        chords[-1].append(note)
    return [sorted(chord, key=lambda note: -int(note.pitch)) for chord in chords]
