"""The drums, and the short effects that the game pitches to the chord as it plays."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from sounds.instruments import jelly_drum, kalimba
from sounds.shaping import Wave, decay, gate, hertz, modes, noise, phase, times
from stampede.audio.cues import EFFECT_NOTES
from stampede.audio.units import BEAT, RATE

Sound = Callable[[Generator], Wave]


def _skin(t: Wave, note: int, bend: float, ring: float) -> Wave:
    """A drumhead, which starts sharp as the blow stretches it."""
    angle = phase(hertz(note) * (1 + bend * decay(t, 0.02)))
    overtones = 0.35 * np.sin(1.59 * angle) + 0.2 * np.sin(2.14 * angle)
    return np.sin(angle) * decay(t, ring) + overtones * decay(t, ring / 3)


def kick(rng: Generator) -> Wave:
    t = times(0.3)
    beater = 0.2 * noise(t, 300, 2200, rng) * decay(t, 0.007)
    return 0.55 * (np.tanh(1.6 * _skin(t, 33, 2.2, 0.065)) + beater) * gate(t, 0.001, 0.1)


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


def _tom(note: int, ring: float) -> Sound:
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


DRUMS: dict[str, Sound] = {
    **{hit.__name__: hit for hit in (kick, brush, sweep, hat, ride, rim, shaker, block)},
    "tom": _tom(50, 0.1),
    "floor_tom": _tom(43, 0.13),
    "bongo": _tom(64, 0.045),
}


def plink(rng: Generator) -> Wave:
    return kalimba(hertz(EFFECT_NOTES["plink"]), 0.25, 0.8, rng)


def chime(rng: Generator) -> Wave:
    t = times(1.6)
    partials = [
        (1, 1, 0.5),
        (2, 0.3, 0.35),
        (2.004, 0.15, 0.4),
        (4.0, 0.14, 0.15),
        (5.4, 0.1, 0.05),
    ]
    return modes(t, hertz(EFFECT_NOTES["chime"]), partials) * gate(t, 0.002, 0.7)


def boing(rng: Generator) -> Wave:
    return jelly_drum(hertz(EFFECT_NOTES["boing"]), 0.4, 1.0, rng)


def drop(rng: Generator) -> Wave:
    """A slide whistle that falls an octave."""
    t = times(0.42)
    angle = phase(hertz(EFFECT_NOTES["drop"]) * 2 ** -((t / t[-1]) ** 2))
    whistle = np.sin(angle) + 0.15 * np.sin(2 * angle) + 0.03 * noise(t, 900, 3000, rng)
    return whistle * gate(t, 0.015, 0.3)


def patter(rng: Generator) -> Wave:
    """Two bars of tiny feet on wood, which bunch a little towards each beat. It loops."""
    wave = np.zeros(8 * BEAT)
    t = times(0.025)
    for start in rng.integers(len(wave), size=8 * BEAT * 75 // RATE):
        foot = modes(t, rng.uniform(900, 2400), [(1, 1, 0.003), (2.3, 0.4, 0.0015)])
        force = rng.uniform(0.25, 1) ** 2 * (1 + 0.4 * np.cos(2 * np.pi * start / BEAT))
        wave[(start + np.arange(len(t))) % len(wave)] += force * foot * gate(t, 0.0008, 0.01)
    return wave


EFFECTS: dict[Sound, float] = {plink: 0.25, chime: 0.25, boing: 0.25, drop: 0.2, patter: 0.04}
"""Each with its peak level."""
