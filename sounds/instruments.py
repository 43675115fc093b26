"""The tuned instruments. Each plays one note, from its frequency, length in seconds and force."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from sounds.shaping import (
    Wave,
    decay,
    gate,
    harmonics,
    modes,
    noise,
    phase,
    resonance,
    times,
    vibrato,
)

Instrument = Callable[[float, float, float, Generator], Wave]


def vibraphone(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """A bar tuned to 1:4:10 over a tube, with a slow motor and a little of a celesta's octave."""
    t = times(seconds + 0.28)
    bar = modes(t, frequency, [(1, 0.7, 1.3), (1, 0.4, 0.12), (2, 0.2, 0.55), (3, 0.07, 0.3)])
    strike = modes(t, frequency, [(4, 0.36, 0.16), (6.01, 0.05, 0.06), (9.96, 0.12, 0.03)])
    mallet = 0.05 * noise(t, 700, 3500, rng) * decay(t, 0.006)
    motor: Wave = 1 - 0.1 * (1 - np.cos(2 * np.pi * 5.6 * t))
    return (bar * motor + force * (strike + mallet)) * gate(t, 0.0015, 0.3)


def kalimba(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.15)
    tine = modes(t, frequency, [(1, 1, 0.35), (2, 0.1, 0.15), (3, 0.05, 0.1)])
    thumb = modes(t, frequency, [(6.27, 0.3, 0.03)])
    box = 0.12 * noise(t, 180, 700, rng) * decay(t, 0.012)
    return (tine + force * thumb + box) * gate(t, 0.0015, 0.18)


def _string(
    t: Wave, frequency: float, ring: float, dull: float, body: list[tuple[float, float]]
) -> Wave:
    """Plucked near one end. Its partials die the sooner, the further they are above `dull`."""
    partials = []
    for number in range(1, 28):
        at = number * frequency
        level = np.sin(np.pi * number * 0.17) / number**1.45 * resonance(at, body)
        partials.append((number, level, ring / (1 + (at / dull) ** 1.4)))
    return modes(t, frequency, partials)


def double_bass(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """Rich in low harmonics, so that it carries on a laptop's speakers."""
    t = times(seconds + 0.03)
    string = _string(t, frequency, 1.1, 260 + 200 * force, [(190, 0.7), (420, 0.9), (850, 0.9)])
    finger = 0.07 * noise(t, 120, 1100, rng) * decay(t, 0.014)
    return (string + finger) * gate(t, 0.005, 0.07)


def ukulele(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.2)
    string = _string(t, frequency, 0.55, 800 + 900 * force, [(270, 0.5), (560, 0.4), (2400, 1.0)])
    nail = 0.035 * force * noise(t, 1500, 5000, rng) * decay(t, 0.005)
    return (string + nail) * gate(t, 0.002, 0.2)


def ocarina(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.04)
    tone = harmonics(vibrato(t, frequency, 9), frequency, [1, 0.22, 0.16, 0.04, 0.025])
    breath = noise(t, 1.6 * frequency, 6 * frequency, rng) * (0.014 + 0.07 * decay(t, 0.04))
    swell: Wave = 0.85 + 0.15 * np.sin(np.pi * t / t[-1])
    return (tone + breath) * swell * gate(t, 0.035, 0.09)


def bassoon(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.02)
    reed = [
        resonance(n * frequency, [(480, 2.2), (1150, 1.2)])
        / n**1.7
        * (1 - decay(t, 0.006 * n / force))
        for n in range(1, 13)
    ]
    breath = 0.02 * noise(t, 500, 2200, rng)
    tone = harmonics(vibrato(t, frequency, 6), frequency, reed)
    return (tone + breath) * (0.7 + 0.3 * decay(t, 0.15)) * gate(t, 0.02, 0.07)


def strings(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """Three players a hair apart, whose tone opens and closes over the note."""
    t = times(seconds + 0.22)
    cutoff = 750 + 800 * np.sin(np.pi * t / t[-1])
    levels = [1 / n / (1 + (n * frequency / cutoff) ** 2) for n in range(1, 13)]
    wave = np.zeros_like(t)
    for cents, level in ((-6, 0.4), (0, 1.0), (6, 0.4)):
        angle = vibrato(t, frequency * 2 ** (cents / 1200), 2, after=rng.uniform(0, 0.5))
        wave += level * harmonics(angle + rng.uniform(0, 2 * np.pi), frequency, levels)
    return wave * gate(t, 0.16, 0.36)


def glass(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.2)
    shimmer = 1 + 0.6 * np.sin(2 * np.pi * rng.uniform(2.5, 4) * t)
    levels: list[float | Wave] = [1, 0.25 * shimmer, 0.06, 0.09 * (2 - shimmer), 0, 0.02]
    tone = harmonics(vibrato(t, frequency, 3), frequency, levels)
    return tone * gate(t, 0.3, 0.4)


def pulse(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """A quarter-width pulse with its edge taken off, and one echo."""
    t = times(seconds + 0.01)
    levels = [np.sin(np.pi * n / 4) / n / (1 + (n * frequency / 4200) ** 2) for n in range(1, 24)]
    note = harmonics(vibrato(t, frequency, 12), frequency, levels)
    note *= (0.35 + 0.65 * decay(t, 0.06)) * gate(t, 0.002, 0.04)
    delay = len(times(0.2667))
    return np.pad(note, (0, delay)) + 0.16 * np.pad(note, (delay, 0))


def triangle(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """With the faint buzz of a sixteen-level staircase."""
    t = times(seconds)
    levels = [n % 2 * (1 / n**2 + 0.012 * (n in (15, 17))) for n in range(1, 18)]
    tone = harmonics(2 * np.pi * frequency * t, frequency, levels)
    return tone * (0.4 + 0.6 * decay(t, 0.08)) * gate(t, 0.003, 0.04)


def jelly_drum(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """A slack skin that scoops up to its note, and quivers in tone and pitch as it dies."""
    t = times(seconds + 0.12)
    quiver = np.sin(2 * np.pi * 11.25 * t)
    semitones = -4 * decay(t, 0.014) + 0.55 * quiver * decay(t, 0.22)
    angle = phase(frequency * 2 ** (semitones / 12))
    brightness = 1.7 * force * decay(t, 0.2) * (1 + 0.6 * quiver)
    skin = np.sin(angle + brightness * np.sin(angle)) * decay(t, 0.24)
    slap = 0.1 * noise(t, 300, 1600, rng) * decay(t, 0.008)
    return (skin + slap) * gate(t, 0.003, 0.14)


INSTRUMENTS: dict[str, Instrument] = {
    play.__name__: play
    for play in (
        *(vibraphone, kalimba, double_bass, ukulele, ocarina, bassoon),
        *(strings, glass, pulse, triangle, jelly_drum),
    )
}
