"""Oscillators, envelopes and noise, which the instruments are built from."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from stampede.audio.units import RATE

Wave = NDArray[np.float64]
HIGHEST = 13_000
"""No partial is made above this, in hertz."""


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def decay(t: Wave, seconds: float) -> Wave:
    return np.exp(-t / seconds)


def gate(t: Wave, attack: float, release: float) -> Wave:
    """Rises smoothly from nothing, and falls back to nothing at the end of `t`."""
    rise, fall = np.minimum(t / attack, 1), np.minimum((t[-1] - t) / release, 1)
    shape: Wave = np.sin(rise * np.pi / 2) ** 2 * np.sin(fall * np.pi / 2) ** 2
    return shape


def phase(frequency: Wave) -> Wave:
    """Of a tone whose frequency changes."""
    return 2 * np.pi * np.cumsum(frequency) / RATE


def vibrato(t: Wave, frequency: float, cents: float, after: float = 0.18) -> Wave:
    """The phase of a note that starts straight and then begins to sing."""
    depth = cents * np.clip((t - after) / 0.3, 0, 1)
    return phase(frequency * 2 ** (depth * np.sin(2 * np.pi * 5.4 * t) / 1200))


def harmonics(angle: Wave, frequency: float, levels: Iterable[float | Wave]) -> Wave:
    """A held tone, from the level of each harmonic in turn."""
    wave = np.zeros_like(angle)
    for number, level in enumerate(levels, 1):
        if number * frequency < HIGHEST:
            wave += level * np.sin(number * angle + 0.7 * number**2)
    return wave


def modes(t: Wave, frequency: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """Something struck, from each partial's ratio, level and time to decay."""
    wave = np.zeros_like(t)
    for ratio, level, seconds in partials:
        if ratio * frequency < HIGHEST:
            wave += level * decay(t, seconds) * np.sin(2 * np.pi * ratio * frequency * t)
    return wave


def noise(t: Wave, low: float, high: float, rng: np.random.Generator) -> Wave:
    """Between two frequencies, with an RMS level of 1."""
    band = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    wave: Wave = signal.sosfilt(band, rng.standard_normal(len(t)))
    wave /= wave.std()
    return wave


def resonance(frequency: float, peaks: Iterable[tuple[float, float]]) -> float:
    """How much a body with these peaks, each a frequency and a boost, lifts a partial."""
    return 1 + sum(boost / (1 + (3 * math.log2(frequency / at)) ** 2) for at, boost in peaks)
