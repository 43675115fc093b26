"""What a player reads from: a line of the song, or a loop. Times are samples from tick 0."""

import math
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from stampede.audio.library import Library, Sound, as_floats
from stampede.music.song import Role, Song
from stampede.music.synth.shaping import RATE, TICK, Samples
from stampede.music.synth.stem import FOREVER, Stem
from stampede.music.timeline import Timeline

LOOK_AHEAD = 2 * RATE
"""Tones are ordered this long before they are played."""


class Track(Protocol):
    def read(self, first: int, count: int) -> Samples: ...


class LineTrack:
    def __init__(self, stem: Stem, library: Library) -> None:
        self.steps = FOREVER
        """Only the notes that begin within these are played."""
        self._stem, self._library = stem, library
        self._ordered_until = 0

    def order(self, first: int, count: int) -> bool:
        """Have the tones of a stretch made, and say whether to go ahead with it."""
        ready = [self._library.order(tone) for tone in self._stem.tones(first, count, self.steps)]
        return all(ready)

    def order_after(self, first: int, count: int) -> None:
        """Keep the library ahead of a stretch that is being played."""
        since = max(self._ordered_until, first + count)
        if since < first + count + LOOK_AHEAD - RATE // 2:
            # It gets ahead by degrees, so that players who are yet to come in are served too.
            self.order(since, RATE // 2)
            self._ordered_until = since + RATE // 2

    def read(self, first: int, count: int) -> Samples:
        return self._stem.read(first, count, self.steps, self._library.tone)


class Loop:
    """A sound played end to end."""

    def __init__(self, samples: NDArray[np.int16]) -> None:
        self._samples = samples

    def read(self, first: int, count: int) -> Samples:
        return as_floats(self._samples[np.arange(first, first + count) % len(self._samples)])


class BeatLoop:
    """A sound that starts again on a beat, after as many whole beats as it takes."""

    def __init__(self, samples: NDArray[np.int16], timeline: Timeline) -> None:
        self._samples, self._timeline = samples, timeline
        # A slight excess rings on over the next start.
        self.beats = max(math.ceil(len(samples) / (timeline.ticks_per_beat * TICK) - 0.1), 1)

    def read(self, first: int, count: int) -> Samples:
        mix = np.zeros(count, np.float32)
        since, until = (
            math.floor(self._timeline.beats_at(sample / TICK) / self.beats)
            for sample in (first - len(self._samples), first + count)
        )
        for round_ in range(max(since, 0), until + 1):
            start = round(self._timeline.tick_of_beat(round_ * self.beats) * TICK)
            piece = self._samples[max(first - start, 0) : max(first + count - start, 0)]
            mix[max(start - first, 0) :][: len(piece)] += as_floats(piece)
        return mix


def open_track(library: Library, song: Song, sound: Sound | Role) -> Track | None:
    """None if it is not ready, or cannot be read."""
    if isinstance(sound, Role):
        stem = library.stem(song, sound)
        return LineTrack(stem, library) if stem else None
    if (samples := library.get(sound)) is None:
        return None
    return Loop(samples) if sound.data is None else BeatLoop(samples, song.timeline)
