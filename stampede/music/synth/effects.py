"""The short sounds that the game pitches to the chord as it plays, and loops such as patter."""

import zlib

import numpy as np
from numpy.random import Generator

from stampede.music.synth import foley
from stampede.music.synth.instruments import jelly_drum, kalimba, xylophone
from stampede.music.synth.percussion import Sound
from stampede.music.synth.shaping import RATE, Wave, gate, hertz, modes, noise, phase, times

EFFECT_NOTES = {"plink": 72, "chime": 72, "boing": 50, "drop": 79, "bar": 79} | {
    effect.__name__: foley.NOTE for effect in foley.SHORT
}
"""The MIDI note at which each short effect is made. The others are loops."""
_BEAT = 25_600


def bar(rng: Generator) -> Wave:
    return xylophone(hertz(EFFECT_NOTES["bar"]), 0.25, 0.9, rng)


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
    wave: Wave = whistle * gate(t, 0.015, 0.3)
    return wave


def patter(rng: Generator) -> Wave:
    """Two bars of tiny feet on wood, which bunch a little towards each beat. It loops."""
    wave = np.zeros(8 * _BEAT)
    t = times(0.025)
    for start in rng.integers(len(wave), size=8 * _BEAT * 75 // RATE):
        foot = modes(t, rng.uniform(900, 2400), [(1, 1, 0.003), (2.3, 0.4, 0.0015)])
        force = rng.uniform(0.25, 1) ** 2 * (1 + 0.4 * np.cos(2 * np.pi * start / _BEAT))
        wave[(start + np.arange(len(t))) % len(wave)] += force * foot * gate(t, 0.0008, 0.01)
    return wave


_PEAKS: dict[Sound, float] = {
    bar: 0.3,
    plink: 0.25,
    chime: 0.25,
    boing: 0.25,
    drop: 0.2,
    patter: 0.04,
    foley.hum: 0.07,
    foley.purr: 0.16,
    foley.wings: 0.035,
    foley.rumble: 0.16,
    **dict.fromkeys(foley.SHORT, 0.25),
}


def make_effect(name: str) -> Wave:
    [effect] = (effect for effect in _PEAKS if effect.__name__ == name)
    wave = effect(np.random.default_rng(zlib.crc32(f"effects/{name}".encode())))
    return wave * (_PEAKS[effect] / float(np.abs(wave).max()))
