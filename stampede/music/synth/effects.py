"""The short sounds that the game pitches to the chord as it plays, and loops such as patter."""

import zlib

import numpy as np
from numpy.random import Generator

from stampede.music.synth.instruments import jelly_drum, kalimba, xylophone
from stampede.music.synth.percussion import Recipe
from stampede.music.synth.shaping import (
    RATE,
    Wave,
    decay,
    gate,
    harmonics,
    hertz,
    modes,
    noise,
    phase,
    times,
)

_NOTE = 69
"""The sounds of loose things, machines and the cat are made at this."""
_PITCH = hertz(_NOTE)
_LOOP = 3 << 15
"""In samples: a whole number of the noise's own loops, so that its ends meet."""
_BEAT = 25_600


def clack(rng: Generator) -> Wave:
    """Small and hard: a domino."""
    t = times(0.16)
    ring = modes(t, _PITCH, [(1, 1, 0.022), (2.76, 0.5, 0.01), (4.4, 0.3, 0.005)])
    return _struck(t, ring + 0.4 * noise(t, 900, 3500, rng) * decay(t, 0.004))


def thock(rng: Generator) -> Wave:
    """Solid wood: a block."""
    t = times(0.22)
    ring = modes(t, _PITCH, [(1, 1, 0.035), (1.6, 0.4, 0.015), (2.9, 0.25, 0.008)])
    return _struck(t, ring + 0.3 * noise(t, 200, 1500, rng) * decay(t, 0.01))


def bounce(rng: Generator) -> Wave:
    """Hollow rubber: the ball."""
    t = times(0.25)
    angle = phase(_PITCH * (1 + 0.6 * decay(t, 0.008)))
    return _struck(t, (np.sin(angle) + 0.3 * np.sin(2 * angle)) * decay(t, 0.05))


def plop(rng: Generator) -> Wave:
    t = times(0.12)
    return np.sin(phase(_PITCH * (1 - 0.5 * decay(t, 0.01)))) * gate(t, 0.006, 0.1)


def ding(rng: Generator) -> Wave:
    """A latch, and the bell of a shop's scale."""
    t = times(0.7)
    ring = modes(t, _PITCH, [(1, 1, 0.2), (1.004, 0.4, 0.2), (2.7, 0.4, 0.08)])
    return _struck(t, ring + 0.5 * noise(t, 600, 2500, rng) * decay(t, 0.005))


def creak(rng: Generator) -> Wave:
    """A hinge that sticks and slips."""
    t = times(0.55)
    angle = phase(_PITCH * (1 - 0.3 * decay(t, 0.06)))
    slips = (0.5 + 0.5 * np.sin(phase(22 + 60 * t))) ** 3
    return _held(t, harmonics(angle, _PITCH, (1, 0.6, 0.7, 0.4, 0.3, 0.2)) * slips)


def spin_up(rng: Generator) -> Wave:
    t = times(0.8)
    return _motor(t, 1 - 0.7 * decay(t, 0.1), rng) * gate(t, 0.15, 0.35)


def spin_down(rng: Generator) -> Wave:
    t = times(0.9)
    return _motor(t, 1 - 0.7 * (t / t[-1]) ** 3, rng) * gate(t, 0.02, 0.6)


def twang(rng: Generator) -> Wave:
    """A spring let go, and the rush of air after it."""
    t = times(0.7)
    angle = phase(_PITCH * (1 + 0.12 * decay(t, 0.12) * np.sin(2 * np.pi * 24 * t)))
    spring = harmonics(angle, _PITCH, (1, 0.6, 0.4, 0.3, 0.2)) * decay(t, 0.17)
    return _struck(t, spring + 0.15 * noise(t, 1500, 6000, rng) * gate(t, 0.15, 0.5))


def meow(rng: Generator) -> Wave:
    t = times(0.6)
    opening = np.sin(np.pi * t / t[-1]) ** 2
    return _held(t, _throat(1 - 0.25 * decay(t, 0.04) - 0.2 * (t / t[-1]) ** 6, opening))


def yawn(rng: Generator) -> Wave:
    t = times(0.9)
    voice = _throat(1 - 0.4 * (t / t[-1]) ** 4, 0.6 * decay(t, 0.4))
    return (voice + 0.08 * noise(t, 500, 2000, rng)) * gate(t, 0.1, 0.6)


def growl(rng: Generator) -> Wave:
    """It swells into a hiss, and lasts nearly until the swat."""
    t = times(0.7)
    swell = t / t[-1]
    voice = _throat(np.ones_like(t), swell) * (0.6 + 0.4 * np.sin(2 * np.pi * 42 * t))
    return _held(t, voice * (0.4 + 0.6 * swell) + 0.5 * noise(t, 5000, 12000, rng) * swell**3)


def slap(rng: Generator) -> Wave:
    t = times(0.25)
    thump = np.sin(phase(_PITCH * (1 + decay(t, 0.005)))) * decay(t, 0.04)
    return _struck(t, thump + 0.7 * noise(t, 2000, 12000, rng) * decay(t, 0.02))


def crunch(rng: Generator) -> Wave:
    t = times(0.14)
    grains = np.resize(np.repeat(rng.uniform(0, 1, 40) ** 3, RATE // 250), len(t))
    bite = noise(t, 1200, 5000, rng) * grains * decay(t, 0.05)
    return _struck(t, bite + modes(t, _PITCH, [(1, 0.35, 0.04)]))


def whistle(rng: Generator) -> Wave:
    """Between the lips. It scoops up to its note."""
    t = times(0.3)
    angle = phase(_PITCH * (1 - 0.2 * decay(t, 0.018) + 0.004 * np.sin(2 * np.pi * 5 * t)))
    breath = 0.04 * noise(t, 350, 1200, rng)
    return np.asarray((np.sin(angle) + 0.06 * np.sin(2 * angle) + breath) * gate(t, 0.015, 0.2))


def stretch(rng: Generator) -> Wave:
    """Rubber that is wound up."""
    t = times(0.2)
    angle = phase(_PITCH * (1 - 0.5 * decay(t, 0.025)))
    rubbing = 1 + 0.4 * np.sin(2 * np.pi * 55 * t)
    return np.asarray(harmonics(angle, _PITCH, (1, 0.4, 0.25)) * rubbing * gate(t, 0.01, 0.08))


def thump(rng: Generator) -> Wave:
    """The whole desk as a drum, and all on it rattling. It is played two octaves down."""
    t = times(0.14)
    angle = phase(_PITCH * (1 + 1.2 * decay(t, 0.003)))
    # The upper partials are for small speakers.
    drum = (np.sin(angle) + 0.5 * np.sin(2 * angle) + 0.3 * np.sin(3 * angle)) * decay(t, 0.028)
    return _struck(t, drum + 0.35 * noise(t, 1500, 9000, rng) * decay(t, 0.008))


def applause(rng: Generator) -> Wave:
    """Many small hands, which start together and tail off."""
    wave, t = np.zeros(len(times(3.2))), times(0.04)
    claps = [noise(t, low, 3 * low, rng) * decay(t, 0.007) for low in range(700, 1900, 100)]
    for share in rng.beta(1.3, 2.4, 420):
        start = int(share * (len(wave) - len(t)))
        force = rng.uniform(0.3, 1) * (1 - share)
        wave[start : start + len(t)] += force * _struck(t, claps[rng.integers(len(claps))])
    return wave


def squeaks(rng: Generator) -> Wave:
    """Tiny cries, each too quick a glide to have a pitch. It loops."""
    wave, t = np.zeros(_LOOP), times(0.05)
    for start in np.linspace(0, _LOOP, 30, endpoint=False) + rng.uniform(0, RATE / 15, 30):
        cry = np.sin(phase(rng.uniform(1500, 2500) * 2 ** (14 * t))) * gate(t, 0.012, 0.03)
        wave[(int(start) + np.arange(len(t))) % _LOOP] += rng.uniform(0.4, 1) * cry
    return wave


def hum(rng: Generator) -> Wave:
    """A fan: air chopped by blades. It has no pitch, so it suits any chord."""
    t = times(_LOOP / RATE)
    air = noise(t, 120, 420, rng) * (1 + 0.5 * _cycles(36)) + 0.2 * noise(t, 600, 2500, rng)
    return np.asarray(air)


def purr(rng: Generator) -> Wave:
    """A breath out and a softer one in."""
    breath = np.abs(_cycles(1)) * (1 + 0.3 * _cycles(1))
    flutter = (0.5 + 0.5 * _cycles(50)) ** 4
    return np.asarray(noise(times(_LOOP / RATE), 90, 450, rng) * flutter * breath)


def wings(rng: Generator) -> Wave:
    """A few pairs, each beating at its own pace."""
    t = times(_LOOP / RATE)
    pairs = (noise(t, 700, 3200, rng) * (0.5 + 0.5 * _cycles(n)) ** 6 for n in (19, 26, 33))
    return np.asarray(sum(pairs))


def rumble(rng: Generator) -> Wave:
    """Thousands of feet, as the desk itself feels them. It rolls unevenly."""
    t = times(_LOOP / RATE)
    roll = 1 + 0.25 * _cycles(3) + 0.2 * _cycles(17) + 0.15 * _cycles(23)
    # The upper band is for small speakers.
    return (noise(t, 55, 130, rng) + 0.45 * noise(t, 130, 320, rng)) * roll


def _cycles(count: int) -> Wave:
    angle: Wave = np.arange(_LOOP, dtype=np.float32) * (2 * np.pi * count / _LOOP)
    return np.sin(angle)


def _struck(t: Wave, wave: Wave) -> Wave:
    return wave * gate(t, 0.001, 0.05)


def _held(t: Wave, wave: Wave) -> Wave:
    return wave * gate(t, 0.04, 0.12)


def _motor(t: Wave, speed: Wave, rng: Generator) -> Wave:
    angle = phase(_PITCH * speed)
    whine = harmonics(angle, _PITCH, (1, 0.5, 0.3)) * (1 + 0.3 * np.sin(angle / 16))
    return np.asarray(whine + 0.4 * noise(t, 400, 2500, rng) * speed)


def _throat(bend: Wave, opening: Wave) -> Wave:
    """A voice that brightens as the mouth opens."""
    levels: list[float | Wave] = [1.0, *(opening * level for level in (0.9, 0.8, 0.5, 0.3, 0.15))]
    return harmonics(phase(_PITCH * bend), _PITCH, levels)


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


KNOCKS, CAT = (clack, thock, bounce, plop), (meow, yawn, growl)
_MACHINES = (ding, creak, spin_up, spin_down, twang, slap, crunch)
_SHORT = (*KNOCKS, *CAT, *_MACHINES, whistle, stretch, thump)

EFFECT_NOTES = {"plink": 72, "chime": 72, "boing": 50, "drop": 79, "bar": 79} | {
    effect.__name__: _NOTE for effect in (*_SHORT, applause)
}
"""The MIDI note at which each short effect is made. The others are loops."""
_PEAKS: dict[Recipe, float] = {
    **dict.fromkeys((*_SHORT, plink, chime, boing), 0.25),
    bar: 0.3,
    drop: 0.2,
    applause: 0.3,
    patter: 0.04,
    hum: 0.07,
    purr: 0.16,
    wings: 0.035,
    squeaks: 0.05,
    rumble: 0.16,
}


def make_effect(name: str) -> Wave:
    [effect] = (effect for effect in _PEAKS if effect.__name__ == name)
    wave = effect(np.random.default_rng(zlib.crc32(f"effects/{name}".encode())))
    return wave * (_PEAKS[effect] / float(np.abs(wave).max()))
