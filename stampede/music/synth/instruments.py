"""The tuned instruments. Each plays one note, from its frequency, length in seconds and force."""

import math
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from stampede.music.general_midi import PROGRAMS
from stampede.music.synth.shaping import (
    Wave,
    decay,
    gate,
    harmonics,
    modes,
    noise,
    phase,
    resonance,
    steady,
    times,
    vibrato,
    without_rumble,
)

Instrument = Callable[[float, float, float, Generator], Wave]


def vibraphone(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """A bar tuned to 1:4:10 over a tube, with a slow motor and a little of a celesta's octave."""
    t = times(seconds + 0.28)
    bar = modes(t, frequency, [(1, 0.7, 1.3), (1, 0.4, 0.12), (2, 0.2, 0.55), (3, 0.07, 0.3)])
    strike = modes(t, frequency, [(4, 0.36, 0.16), (6.01, 0.05, 0.06), (9.96, 0.12, 0.03)])
    mallet = 0.05 * noise(t, 700, 3500, rng) * decay(t, 0.006)
    motor: Wave = 1 - 0.1 * (1 - np.cos(2 * np.pi * 5.6 * t))
    wave: Wave = (bar * motor + force * (strike + mallet)) * gate(t, 0.0015, 0.3)
    return wave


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
        level = math.sin(np.pi * number * 0.17) / number**1.45 * resonance(at, body)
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
    levels = [math.sin(np.pi * n / 4) / n / (1 + (n * frequency / 4200) ** 2) for n in range(1, 24)]
    note = harmonics(vibrato(t, frequency, 12), frequency, levels)
    note *= (0.35 + 0.65 * decay(t, 0.06)) * gate(t, 0.002, 0.04)
    delay = len(times(0.2667))
    wave: Wave = np.pad(note, (0, delay)) + 0.16 * np.pad(note, (delay, 0))
    return wave


def triangle(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """With the faint buzz of a sixteen-level staircase."""
    t = times(seconds)
    levels = [n % 2 * (1 / n**2 + 0.012 * (n in (15, 17))) for n in range(1, 18)]
    tone = harmonics(steady(t, frequency), frequency, levels)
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
    return without_rumble(skin + slap) * gate(t, 0.003, 0.14)


def xylophone(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """A rosewood bar tuned to 1:3:6, under a hard mallet. Nobody damps it."""
    t = times(0.65)
    bar = modes(t, frequency, [(1, 1, 0.16), (3, 0.45 * force, 0.05), (6.1, 0.18 * force, 0.018)])
    mallet = 0.16 * force * noise(t, 900, 4500, rng) * decay(t, 0.004)
    return (bar + mallet) * gate(t, 0.001, 0.25)


def music_box(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.55)
    tooth = modes(t, frequency, [(1, 1, 0.6), (2, 0.12, 0.3), (5.93, 0.2 * force, 0.07)])
    pin = 0.04 * noise(t, 3000, 8000, rng) * decay(t, 0.003)
    return (tooth + pin) * gate(t, 0.001, 0.5)


def piano(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """Stiff strings under felt: a prompt sound, and an aftersound that beats slowly against it."""
    t = times(seconds + 0.22)
    ring = 2.2 * (262 / frequency) ** 0.5
    partials = [(1.0006, 0.3, 1.5 * ring), (2.0014, 0.12, ring)]
    for n in range(1, 11):
        level = math.sin(np.pi * n / 8.3) / n**1.3 / (1 + (n * frequency / (4000 * force)) ** 2)
        partials.append((n * math.sqrt(1 + 0.0003 * (n * n - 1)), 2 * level, ring / (1 + n)))
    hammer = 0.05 * force * noise(t, 150, 1400, rng) * decay(t, 0.012)
    return (modes(t, frequency, partials) + hammer) * gate(t, 0.002, 0.24)


def electric_piano(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.12)
    bark = [(2, 0.45 * force, 0.6), (3, 0.2 * force, 0.3), (4, 0.07, 0.2), (7, 0.06 * force, 0.04)]
    tremolo = 1 - 0.08 * (1 - np.cos(2 * np.pi * 4.4 * t))
    wave: Wave = modes(t, frequency, [(1, 1, 1.7), *bark]) * tremolo
    return wave * gate(t, 0.003, 0.14)


def guitar(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """Nylon strings, under the flesh of the fingers."""
    t = times(seconds + 0.09)
    string = _string(t, frequency, 1.2, 550 + 600 * force, [(110, 0.6), (220, 0.8), (430, 0.5)])
    finger = 0.02 * noise(t, 400, 2500, rng) * decay(t, 0.006)
    return (string + finger) * gate(t, 0.003, 0.1)


def harp(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """Plucked near the middle, and left to ring."""
    t = times(seconds + 0.55)
    partials = [(n, math.sin(np.pi * n * 0.4) / n ** (2.4 - force), 0.9 / n) for n in range(1, 9)]
    return modes(t, frequency, partials) * gate(t, 0.003, 0.5)


def timpani(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.55)
    head = [(1, 1, 0.45), (1.5, 0.45, 0.28), (1.99, 0.35, 0.22), (2.44, 0.15 * force, 0.12)]
    felt = 0.3 * force * noise(t, 80, 900, rng) * decay(t, 0.025)
    return (modes(t, frequency, head) + felt) * gate(t, 0.003, 0.45)


def organ(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    """A soft stop that speaks at once."""
    t = times(seconds + 0.06)
    tone = harmonics(steady(t, frequency), frequency, [1, 0.45, 0.22, 0.14, 0, 0.05, 0, 0.03])
    return tone * gate(t, 0.012, 0.09)


def flute(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.03)
    levels = [1, 0.4 * force, 0.16 * force, 0.06, 0.025]
    tone = harmonics(vibrato(t, frequency, 11, after=0.25), frequency, levels)
    breath = noise(t, 1500, 6000, rng) * (0.018 + 0.08 * decay(t, 0.03))
    return (tone + breath) * (0.75 + 0.25 * decay(t, 0.6)) * gate(t, 0.022, 0.08)


def clarinet(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.02)
    reed = [(1 if n % 2 else 0.1) / n / (1 + (n * frequency / 2400) ** 3) for n in range(1, 12)]
    tone = harmonics(vibrato(t, frequency, 3), frequency, reed)
    return (tone + 0.01 * noise(t, 1000, 4000, rng)) * gate(t, 0.02, 0.07)


def _brass(t: Wave, frequency: float, bright: float, cents: float) -> Wave:
    """Its upper harmonics speak later than its lower ones, flare, and settle."""
    cutoff = bright * (0.25 + 0.75 * (1 - decay(t, 0.02))) * (0.8 + 0.4 * decay(t, 0.18))
    dullness = np.square(frequency / cutoff)
    levels = (n**-0.6 / (1 + n * n * dullness) ** 2 for n in range(1, 13))
    tone = harmonics(vibrato(t, frequency, cents, after=0.3), frequency, levels)
    wave: Wave = tone * (1 + dullness) * (0.75 + 0.25 * decay(t, 0.12))
    return wave


def trumpet(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.01)
    return _brass(t, frequency, 1600 + 2200 * force, 9) * gate(t, 0.012, 0.06)


def horn(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.05)
    return _brass(t, frequency, 700 + 900 * force, 3) * gate(t, 0.03, 0.11)


def tuba(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.01)
    return _brass(t, frequency, 350 + 450 * force, 0) * gate(t, 0.018, 0.07)


def square(frequency: float, seconds: float, force: float, rng: Generator) -> Wave:
    t = times(seconds + 0.01)
    levels = [n % 2 / n / (1 + (n * frequency / 3600) ** 2) for n in range(1, 20)]
    tone = harmonics(steady(t, frequency), frequency, levels)
    return tone * (0.45 + 0.55 * decay(t, 0.07)) * gate(t, 0.002, 0.04)


INSTRUMENTS: dict[str, Instrument] = {name: globals()[name] for name in PROGRAMS}
