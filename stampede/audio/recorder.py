"""The band on OpenAL's loopback device, for sound that goes to a file."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stampede.audio.arrangement.listener import Listener
from stampede.audio.band import Band
from stampede.audio.openal import Device
from stampede.audio.units import TICK
from stampede.game import Game
from stampede.sim.events import Event

_FULL_SCALE = 32_000
"""The device's limiter holds peaks to 1. This leaves them just clear of the largest sample."""


class Recorder:
    """Needs no sound card. Raises StampedeError if there is no OpenAL."""

    def __init__(self) -> None:
        self._device = Device(loopback=True)
        self.band = Band(lambda: self._device, patient=True)

    def record(
        self,
        game: Game,
        events: Sequence[Event],
        listener: Listener,
        *,
        paused: bool = False,
        samples: int = TICK,
    ) -> NDArray[np.int16]:
        """The stereo sound from this tick until the next, shaped (samples, 2)."""
        self.band.update(game, events, listener, paused)
        frames = np.clip(self._device.render(samples), -1, 1)
        return (frames * _FULL_SCALE).round().astype(np.int16)

    def close(self) -> None:
        self.band.close()
