"""Reads the shipped sounds and a scene's own, off the frame loop."""

import logging
import math
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.audio.units import BEAT, RATE, Samples
from stampede.errors import StampedeError
from stampede.files.assets import decode_sound
from stampede.resources import SOUNDS

LOOP_LEVEL, LOOP_PEAK = 0.1, 0.7
"""A scene's own loop is brought to this RMS level, about a shipped part's, or to this peak."""
_EDGE = RATE // 500

_log = logging.getLogger(__name__)


class Sound(NamedTuple):
    name: str
    data: bytes | None = None
    """The contents of a scene's own file. Without them, it is sounds/<name>.ogg."""


class Library:
    """Sounds as 16-bit mono at `RATE`, each read once."""

    def __init__(self, *, patient: bool) -> None:
        """A patient library waits for each sound, and raises StampedeError for a bad one."""
        self._patient = patient
        self._reader = ThreadPoolExecutor(1, "sounds")
        self._sounds: dict[Sound, Future[NDArray[np.int16] | None]] = {}

    def fetch(self, sound: Sound) -> Future[NDArray[np.int16] | None]:
        """Start to read a sound that will be wanted."""
        if sound not in self._sounds:
            self._sounds[sound] = self._reader.submit(self._read, sound)
        return self._sounds[sound]

    def get(self, sound: Sound) -> NDArray[np.int16] | None:
        """A sound, or None if it is not ready or cannot be read."""
        reading = self.fetch(sound)
        return reading.result() if self._patient or reading.done() else None

    def keep_only(self, files: Collection[bytes]) -> None:
        """Let go of other scenes' sounds."""
        for sound in [s for s in self._sounds if s.data is not None and s.data not in files]:
            del self._sounds[sound]

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)
        self._sounds.clear()

    def _read(self, sound: Sound) -> NDArray[np.int16] | None:
        try:
            return read_sound(sound)
        except StampedeError as error:
            if self._patient:
                raise
            _log.warning("%s", error)
            return None


def read_sound(sound: Sound) -> NDArray[np.int16]:
    """A shipped sound as it is, or a scene's own as a loop of whole beats."""
    if sound.data is not None:
        samples = _as_loop(_decode(sound.data, sound.name))
    else:
        path = SOUNDS / f"{sound.name}.ogg"
        try:
            samples = _decode(path.read_bytes(), path.name)
        except OSError as error:
            raise StampedeError(f"{path}: {error.strerror}") from None
        _soften_ends(samples)
    return (np.clip(samples, -1, 1) * 32767).round().astype(np.int16)


def _decode(data: bytes, name: str) -> Samples:
    channels, rate = decode_sound(data, name)
    mono = _mix_down(channels)
    if rate != RATE:
        from scipy.signal import resample_poly

        mono = resample_poly(mono, RATE, rate)
    return mono


def _mix_down(channels: Samples) -> Samples:
    """Only mono can be positioned. Channels that would cancel give way to the loudest."""
    if channels.shape[1] == 1:
        return channels[:, 0]
    mono: Samples = channels.mean(axis=1)
    levels = channels.std(axis=0)
    cancels = mono.std() < levels.max() / (2 * len(levels))
    return channels[:, int(levels.argmax())] if cancels else mono


def _as_loop(samples: Samples) -> Samples:
    """Pad to whole beats, or trim a slight excess, with soft ends and a part's loudness."""
    loop = np.zeros(max(math.ceil(len(samples) / BEAT - 0.1), 1) * BEAT, np.float32)
    sound = loop[: len(samples)]
    sound[:] = samples[: len(loop)] - samples.mean()
    _soften_ends(sound)
    if (peak := float(np.abs(sound).max())) > 1e-4:
        sound *= min(LOOP_LEVEL / float(sound.std()), LOOP_PEAK / peak)
    return loop


def _soften_ends(samples: Samples) -> None:
    """A file's two ends seldom meet exactly, least of all after lossy coding."""
    edge = np.sin(np.linspace(0, np.pi / 2, min(_EDGE, len(samples)), dtype=np.float32)) ** 2
    samples[: len(edge)] *= edge
    samples[-len(edge) :] *= edge[::-1]
