"""The sizes of musical time, in samples."""

import numpy as np
from numpy.typing import NDArray

from stampede.sim.units import TICKS_PER_BEAT, TICKS_PER_SECOND

RATE = 48_000
TICK = RATE // TICKS_PER_SECOND
BEAT = TICK * TICKS_PER_BEAT

STEPS_PER_BEAT = 4
STEPS_PER_BAR = 16
TICKS_PER_STEP = TICKS_PER_BEAT // STEPS_PER_BEAT
STEP = BEAT // STEPS_PER_BEAT
"""A sixteenth note: the grid that everything sounds on."""

Samples = NDArray[np.float32]
"""Mono sound at `RATE`, from -1 to 1."""


def as_floats(samples: NDArray[np.int16]) -> Samples:
    return np.multiply(samples, 1 / 32768, dtype=np.float32)
