"""Oscillators, envelopes and noise, which the instruments are built from.

Waves are single precision, whose sines are several times quicker. Phases are worked out in double.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.music.timeline import TICKS_PER_SECOND

RATE = 48_000
TICK = RATE // TICKS_PER_SECOND
Samples = NDArray[np.float32]
"""Mono sound at `RATE`, from -1 to 1."""
Wave = NDArray[Any]
HIGHEST = 13_000
"""No partial is made above this, in hertz."""
_NOISE = 1 << 15
_SILENT = 12
"""After this many time constants, a decay is over."""


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def decay(t: Wave, seconds: float) -> Wave:
    # The floor keeps clear of subnormal numbers, which are very slow.
    return np.exp(np.maximum(t * (-1 / seconds), -2 * _SILENT))


def gate(t: Wave, attack: float, release: float) -> Wave:
    """Rises smoothly from nothing, and falls back to nothing at the end of `t`."""
    shape = np.ones_like(t)
    for edge, seconds in ((shape, attack), (shape[::-1], release)):
        ramp = t[: math.ceil(seconds * RATE)]
        edge[: len(ramp)] *= np.sin(ramp * (np.pi / 2 / seconds)) ** 2
    return shape


def phase(frequency: Wave) -> Wave:
    """Of a tone whose frequency changes."""
    return 2 * np.pi / RATE * np.cumsum(frequency, dtype=np.float64)


def steady(t: Wave, frequency: float) -> Wave:
    """The phase of a tone whose frequency does not change."""
    return np.arange(len(t)) * (2 * np.pi * frequency / RATE)


def vibrato(t: Wave, frequency: float, cents: float, after: float = 0.18) -> Wave:
    """The phase of a note that starts straight and then begins to sing."""
    depth = cents * math.log(2) / 1200 * np.clip((t - after) / 0.3, 0, 1)
    return phase(frequency * (1 + depth * np.sin(2 * np.pi * 5.4 * t)))


def harmonics(angle: Wave, frequency: float, levels: Iterable[float | Wave]) -> Wave:
    """A held tone, from the level of each harmonic in turn."""
    angle = _wrapped(angle)
    wave = np.zeros_like(angle)
    for number, level in enumerate(levels, 1):
        if number * frequency < HIGHEST and np.any(level):
            wave += level * np.sin(number * angle + 0.7 * number**2)
    return wave


def modes(t: Wave, frequency: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """Something struck, from each partial's ratio, level and time to decay."""
    wave = np.zeros_like(t)
    fundamental = _wrapped(steady(t, frequency))
    for ratio, level, seconds in partials:
        if ratio * frequency < HIGHEST:
            ringing = t[: math.ceil(_SILENT * seconds * RATE)]
            if ratio % 1:
                angle = _wrapped(steady(ringing, ratio * frequency))
            else:
                angle = ratio * fundamental[: len(ringing)]
            wave[: len(ringing)] += level * np.exp(ringing * (-1 / seconds)) * np.sin(angle)
    return wave


def noise(t: Wave, low: float, high: float, rng: np.random.Generator) -> Wave:
    """Between two frequencies, with an RMS level of 1."""
    return np.resize(np.roll(_noise_loop(low, high), rng.integers(_NOISE)), len(t))


def without_rumble(wave: Wave) -> Wave:
    """Through a two-pole high-pass at 35 Hz."""
    size = fast_length(len(wave) + RATE // 10)
    s = 1j * np.fft.rfftfreq(size, 35 / RATE)
    filtered = np.fft.irfft(np.fft.rfft(wave, size) * s**2 / (s**2 + math.sqrt(2) * s + 1))
    return filtered[: len(wave)]


def fast_length(count: int) -> int:
    """At least `count`, and quick to transform."""
    unit = 1 << max(count.bit_length() - 3, 1)
    return -(-count // unit) * unit


def resonance(frequency: float, peaks: Iterable[tuple[float, float]]) -> float:
    """How much a body with these peaks, each a frequency and a boost, lifts a partial."""
    return 1 + sum(boost / (1 + (3 * math.log2(frequency / at)) ** 2) for at, boost in peaks)


def _wrapped(angle: Wave) -> Wave:
    turns = angle * (1 / (2 * np.pi))
    turns -= np.rint(turns)
    return turns.astype(np.float32) * (2 * np.pi)


@lru_cache(maxsize=128)
def _noise_loop(low: float, high: float) -> Wave:
    """White noise through a two-pole Butterworth band-pass."""
    at = np.tan(np.pi * np.arange(1, _NOISE // 2) / _NOISE)
    low, high = np.tan(np.pi * np.minimum((low, high), (0.4 * RATE, 0.45 * RATE)) / RATE)
    response = 1 / np.sqrt(1 + ((at * at - low * high) / (at * (high - low))) ** 4)
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(_NOISE))
    wave = np.fft.irfft(white * np.pad(response, 1))
    loop: Wave = (wave / wave.std()).astype(np.float32)
    return loop
