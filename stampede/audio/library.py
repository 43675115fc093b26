"""Makes the band's tones and reads a scene's own sounds, off the frame loop."""

import logging
from collections import OrderedDict
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError
from stampede.files.sounds import decode_sound
from stampede.music.song import Role, Song
from stampede.music.synth.effects import EFFECT_NOTES, make_effect
from stampede.music.synth.shaping import RATE, Samples
from stampede.music.synth.stem import Stem, Tone, make_tone, stem_of

KEPT_SAMPLES = 600 * RATE
"""Past this, the tones that have gone longest unused are forgotten."""
LOOP_LEVEL, LOOP_PEAK = 0.1, 0.7
"""A scene's own loop is brought to this RMS level, about a shipped part's, or to this peak."""
_EDGE = RATE // 500

_log = logging.getLogger(__name__)


class Sound(NamedTuple):
    name: str
    data: bytes | None = None
    """The contents of a scene's own file. Without them, it is one of the synthesiser's effects."""


class Library:
    """Sounds as 16-bit mono at `RATE`, stems and tones, each made once and in the order asked."""

    def __init__(self, *, patient: bool) -> None:
        """A patient library waits for each sound, and raises StampedeError for a bad one."""
        self.patient = patient
        self._reader = ThreadPoolExecutor(1, "sounds")
        self._sounds: dict[Sound, Future[NDArray[np.int16] | None]] = {}
        self._stems: dict[tuple[Song, Role], Future[Stem]] = {}
        self._tones: OrderedDict[Tone, Future[Samples]] = OrderedDict()
        self._kept = 0

    def fetch(self, sound: Sound) -> Future[NDArray[np.int16] | None]:
        """Start to read a sound that will be wanted."""
        if sound not in self._sounds:
            self._sounds[sound] = self._reader.submit(self._read, sound)
        return self._sounds[sound]

    def get(self, sound: Sound) -> NDArray[np.int16] | None:
        """A sound, or None if it is not ready or cannot be read."""
        reading = self.fetch(sound)
        return reading.result() if self.patient or reading.done() else None

    def stem(self, song: Song, role: Role) -> Stem | None:
        """None if it is not ready."""
        if (song, role) not in self._stems:
            self._stems[song, role] = self._reader.submit(stem_of, song, role)
        making = self._stems[song, role]
        return making.result() if self.patient or making.done() else None

    def order(self, tone: Tone) -> bool:
        """Start to make a tone that will be wanted, and say whether to go ahead with it."""
        if tone not in self._tones:
            self._tones[tone] = self._reader.submit(make_tone, tone)
            self._kept += tone.samples
        self._tones.move_to_end(tone)
        while self._kept > KEPT_SAMPLES:
            self._forget(next(iter(self._tones)))
        return self.patient or self._tones[tone].done()

    def tone(self, tone: Tone) -> Samples:
        """At once: if its turn has not come, it is made here and now."""
        self.order(tone)
        if self._tones[tone].cancel():
            self._tones[tone] = Future()
            self._tones[tone].set_result(make_tone(tone))
        return self._tones[tone].result()

    def keep_only(self, song: Song, files: Collection[bytes]) -> None:
        """Let go of other songs and other scenes' sounds, so that no work on them comes first."""
        for key in [key for key in self._stems if key[0] is not song]:
            self._stems.pop(key).cancel()
        for tone in [tone for tone, making in self._tones.items() if not making.done()]:
            self._forget(tone)
        for sound in [s for s in self._sounds if s.data is not None and s.data not in files]:
            del self._sounds[sound]

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)
        for made in (self._sounds, self._stems, self._tones):
            made.clear()

    def _forget(self, tone: Tone) -> None:
        self._tones.pop(tone).cancel()
        self._kept -= tone.samples

    def _read(self, sound: Sound) -> NDArray[np.int16] | None:
        try:
            return read_sound(sound)
        except StampedeError as error:
            if self.patient:
                raise
            _log.warning("%s", error)
            return None


def read_sound(sound: Sound) -> NDArray[np.int16]:
    """An effect as it is, or a scene's own sound with soft ends and a part's loudness."""
    if sound.data is not None:
        samples = _levelled(_decode(sound.data, sound.name))
    else:
        samples = make_effect(sound.name).astype(np.float32)
        if sound.name in EFFECT_NOTES:
            _soften_ends(samples)
    return (np.clip(samples, -1, 1) * 32767).round().astype(np.int16)


def as_floats(samples: NDArray[np.int16]) -> Samples:
    return np.multiply(samples, 1 / 32768, dtype=np.float32)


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


def _levelled(samples: Samples) -> Samples:
    sound: Samples = (samples - samples.mean()).astype(np.float32)
    _soften_ends(sound)
    if (peak := float(np.abs(sound).max())) > 1e-4:
        sound *= min(LOOP_LEVEL / float(sound.std()), LOOP_PEAK / peak)
    return sound


def _soften_ends(samples: Samples) -> None:
    """A file's two ends seldom meet exactly, least of all after lossy coding."""
    edge = np.sin(np.linspace(0, np.pi / 2, min(_EDGE, len(samples)), dtype=np.float32)) ** 2
    samples[: len(edge)] *= edge
    samples[-len(edge) :] *= edge[::-1]
