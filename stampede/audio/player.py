"""Plays a track a step at a time, as well or as badly as a toy's `music` allows."""

import math
import zlib

import numpy as np

from stampede.audio.conductor import Sixteenth
from stampede.audio.tracks import Track
from stampede.music.synth.shaping import RATE, Samples, fast_length
from stampede.music.synth.stem import sample_of
from stampede.music.timeline import Timeline

JOIN = 384
"""Each step fades in over this many samples, before its time, as the one before fades out."""
FADE_IN: Samples = np.sin(np.linspace(0, np.pi / 2, JOIN, dtype=np.float32)) ** 2

MAX_LAG = 0.0125 * RATE
"""How far a sour player strays from the beat. Straying and coming back is what bends its pitch."""
DULLEST = 540.0
"""The cut-off at its most muffled, in hertz."""
MAX_STUMBLES = 0.55
FLUFFED = 0.12
"""The gain of a note that it stumbles over."""

_MARGIN = 704
"""Read on each side of a step, for a sour player to stray into."""


class Player:
    """One object's playing. Its slips depend only on its name and the step, so they replay."""

    def __init__(self, name: str, timeline: Timeline) -> None:
        self._timeline = timeline
        self._character = zlib.crc32(name.encode(errors="replace"))
        self._lag = 0.0
        self._tail = np.zeros(JOIN, np.float32)

    def window(self, number: int) -> tuple[int, int]:
        """The first sample of the track that a step may need, and how many."""
        first, end = (sample_of(self._timeline, number + n) for n in (0, 1))
        return first - JOIN - _MARGIN, fast_length(end - first + JOIN + 2 * _MARGIN)

    def play(self, track: Track, step: Sixteenth, music: float, gain: float) -> Samples:
        """The `step.length` samples that begin `JOIN` before the step does."""
        sourness = 1.0 - music
        first, end = (sample_of(self._timeline, step.number + n) for n in (0, 1))
        lag = MAX_LAG * sourness**1.5 * self._sway(step.number)
        if sourness < 0.01:
            sound, lag = track.read(first - JOIN, end - first + JOIN), 0.0
        else:
            sound = _muffle(track.read(*self.window(step.number)), sourness)
            sound = _bend(sound, end - first, self._lag, lag)
        self._lag = lag
        if self.stumbles(step.number, sourness):
            gain *= FLUFFED
        block = _fit(sound * np.float32(gain), step.length)
        block[:JOIN] += self._tail
        self._tail = block[step.length :]
        return block[: step.length]

    def _sway(self, number: int) -> float:
        phase = self._character % 1000
        return 0.65 * math.sin(0.57 * number + phase) + 0.35 * math.sin(1.09 * number + 2 * phase)

    def stumbles(self, number: int, sourness: float) -> bool:
        """Whether it fluffs this eighth note. It never misses beats one and three."""
        bar, step = self._timeline.locate(number)
        if step % (2 * self._timeline.metre(bar).steps_per_beat) < 2:
            return False
        luck = np.random.default_rng((self._character, number // 2)).random()
        return luck < MAX_STUMBLES * (sourness - 0.15)


def _muffle(window: Samples, sourness: float) -> Samples:
    """A two-pole low-pass with no delay. The window's margins take up its wrapping round."""
    frequencies = np.fft.rfftfreq(len(window), 1 / RATE).astype(np.float32)
    ratio = frequencies * np.float32(sourness**1.5 / DULLEST)
    response = 1 / np.sqrt(1 + np.square(np.square(ratio)))
    return np.fft.irfft(np.fft.rfft(window) * response).astype(np.float32, copy=False)


def _bend(window: Samples, written: int, lag_before: float, lag_after: float) -> Samples:
    """Read the step out of its window while sliding from one lag to the other."""
    pace = 1 - (lag_after - lag_before) / written
    positions = _MARGIN - lag_before + pace * np.arange(written + JOIN)
    return np.interp(positions, np.arange(len(window)), window).astype(np.float32)


def _fit(sound: Samples, length: int) -> Samples:
    """Cut a step short, or draw it out by repeating its end, and fade both of its edges."""
    block = np.zeros(length + JOIN, np.float32)
    written = len(sound) - JOIN
    extra = max(length - written, 0)
    repeats = math.ceil(extra / (written // 2))
    edges = np.linspace(length - extra, length, repeats + 1).astype(int).tolist()
    at = 0
    for edge in edges:
        count = edge - at
        piece = sound[written - count :] if at else sound[: count + JOIN]
        # Fading what is there out, and the piece in, is right even for one shorter than a join.
        block[at : at + JOIN] *= 1 - FADE_IN
        block[at : at + JOIN] += piece[:JOIN] * FADE_IN
        block[at + JOIN : edge + JOIN] = piece[JOIN:]
        at = edge
    block[length:] *= 1 - FADE_IN
    return block
