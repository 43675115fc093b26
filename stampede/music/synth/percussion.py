"""The drums."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from stampede.music.general_midi import DRUM_KEYS
from stampede.music.synth.shaping import (
    Wave,
    decay,
    gate,
    hertz,
    modes,
    noise,
    phase,
    times,
    without_rumble,
)

Recipe = Callable[[Generator], Wave]


def _skin(t: Wave, note: int, bend: float, ring: float) -> Wave:
    """A drumhead, which starts sharp as the blow stretches it."""
    angle = phase(hertz(note) * (1 + bend * decay(t, 0.02)))
    overtones = 0.35 * np.sin(1.59 * angle) + 0.2 * np.sin(2.14 * angle)
    wave: Wave = np.sin(angle) * decay(t, ring) + overtones * decay(t, ring / 3)
    return wave


def kick(rng: Generator) -> Wave:
    t = times(0.3)
    beater = 0.2 * noise(t, 300, 2200, rng) * decay(t, 0.007)
    head = np.tanh(1.6 * _skin(t, 33, 2.2, 0.065))
    return 0.55 * without_rumble(head + beater) * gate(t, 0.001, 0.1)


def brush(rng: Generator) -> Wave:
    t = times(0.3)
    wires = noise(t, 1100, 7000, rng) * (0.2 * decay(t, 0.028) + 0.07 * decay(t, 0.1))
    return (wires + 0.36 * _skin(t, 55, 0.15, 0.04)) * gate(t, 0.003, 0.1)


def sweep(rng: Generator) -> Wave:
    t = times(0.5)
    return 0.05 * noise(t, 1800, 6500, rng) * gate(t, 0.09, 0.4)


def hat(rng: Generator) -> Wave:
    t = times(0.1)
    return 0.13 * noise(t, 6000, 12000, rng) * decay(t, 0.018) * gate(t, 0.001, 0.03)


def ride(rng: Generator) -> Wave:
    t = times(1.2)
    metal = np.random.default_rng(7)
    partials = [(metal.uniform(1, 3.4), 0.013, metal.uniform(0.1, 0.45)) for _ in range(50)]
    stick = 0.05 * noise(t, 4500, 11000, rng) * (decay(t, 0.02) + 0.35 * decay(t, 0.3))
    return (modes(t, 3100, partials) + stick) * gate(t, 0.001, 0.4)


def rim(rng: Generator) -> Wave:
    t = times(0.12)
    wood = modes(t, 440, [(1, 0.4, 0.022), (2.7, 0.3, 0.014), (4.1, 0.2, 0.008)])
    return (wood + 0.1 * noise(t, 1500, 5000, rng) * decay(t, 0.005)) * gate(t, 0.0008, 0.04)


def _tom(note: int, ring: float) -> Recipe:
    def hit(rng: Generator) -> Wave:
        t = times(4 * ring)
        stick = 0.1 * noise(t, 600, 3500, rng) * decay(t, 0.01)
        return 0.55 * (_skin(t, note, 0.3, ring) + stick) * gate(t, 0.001, ring)

    return hit


def shaker(rng: Generator) -> Wave:
    t = times(0.11)
    return 0.17 * noise(t, 4200, 9500, rng) * decay(t, 0.028) * gate(t, 0.012, 0.04)


def block(rng: Generator) -> Wave:
    t = times(0.14)
    wood = modes(t, hertz(79), [(1, 0.55, 0.024), (2.42, 0.2, 0.012), (3.9, 0.08, 0.006)])
    return (wood + 0.05 * noise(t, 1200, 4000, rng) * decay(t, 0.004)) * gate(t, 0.0008, 0.04)


def snare(rng: Generator) -> Wave:
    t = times(0.26)
    wires = noise(t, 1300, 8500, rng) * (0.2 * decay(t, 0.02) + 0.13 * decay(t, 0.065))
    return (wires + 0.34 * _skin(t, 57, 0.2, 0.03)) * gate(t, 0.0008, 0.08)


def bell(rng: Generator) -> Wave:
    """An orchestra's triangle."""
    t = times(1.3)
    partials = [(1, 0.03, 0.5), (2.76, 0.07, 0.45), (4.07, 0.06, 0.4), (5.43, 0.05, 0.3)]
    return modes(t, 1560, partials) * gate(t, 0.0008, 0.5)


def crash(rng: Generator) -> Wave:
    t = times(1.9)
    metal = np.random.default_rng(11)
    partials = [(metal.uniform(1, 9), 0.008, metal.uniform(0.2, 0.6)) for _ in range(24)]
    wash = noise(t, 2800, 11000, rng) * (0.09 * decay(t, 0.07) + 0.075 * decay(t, 0.5))
    return (modes(t, 620, partials) + wash) * gate(t, 0.002, 0.8)


tom, floor_tom, bongo = _tom(50, 0.1), _tom(43, 0.13), _tom(64, 0.045)

DRUMS: dict[str, Recipe] = {name: globals()[name] for name in DRUM_KEYS}
