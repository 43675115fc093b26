"""The one module that touches PyOpenAL: a device with a clock, and sources that start on it."""

import ctypes
import ctypes.util
import importlib.util
import math
import os
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import byref, c_float, c_int, c_int64, c_uint, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from stampede.errors import StampedeError
from stampede.music.synth.shaping import RATE, Samples

# From OpenAL Soft's extensions, which PyOpenAL does not declare.
_FORMAT_MONO_FLOAT32 = 0x10010
_CONNECTED, _DEVICE_CLOCK, _OUTPUT_LIMITER = 0x313, 0x1600, 0x199A
_FORMAT_CHANNELS, _STEREO, _FORMAT_TYPE, _FLOAT = 0x1990, 0x1501, 0x1991, 0x1406
_HRTF, _ALL_DEVICES = 0x1992, 0x1013
_EFFECT_TYPE, _EFFECT_REVERB, _SLOT_EFFECT, _SEND_FILTER = 0x8001, 0x1, 0x1, 0x20006
_ROOM = {
    0x1: 0.6,  # density
    0x3: 0.3,  # gain; more smears the pitch of short bass notes
    0x4: 0.55,  # gain of high frequencies
    0x5: 1.1,  # decay time, s
    0x6: 0.6,  # decay of high frequencies, as a share of that
    0x7: 0.25,  # gain of the first reflections
    0x9: 0.8,  # gain of the late ones
    0xA: 0.02,  # their delay, s
}

LONGEST_WAIT = 4 * RATE
"""A source waits for its time by playing the end of this much silence."""
_LIBRARY_NAMES = ("libopenal.so.1", "libopenal*.dylib", "soft_oal.dll", "[Oo]pen[Aa][Ll]32*.dll")


class NoDeviceError(StampedeError):
    """OpenAL works, but has nothing to play on for now."""


def _bundled_library() -> str | None:
    """The OpenAL Soft inside pyalsoft or cyal, found without importing either."""
    for package in ("pyalsoft", "cyal"):
        spec = importlib.util.find_spec(package)
        for folder in (spec and spec.submodule_search_locations) or ():
            for name in _LIBRARY_NAMES:
                for path in Path(folder).rglob(name):
                    with suppress(OSError):
                        ctypes.CDLL(str(path))
                        return str(path)
    return None


@cache
def _bindings() -> tuple[Any, Any]:
    """PyOpenAL's `al` and `alc`, on the bundled library, or else on the system's."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    find_library, search_path = ctypes.util.find_library, os.environ.get("PATH", os.defpath)
    os.environ["PATH"] = search_path
    if bundled := _bundled_library():
        ctypes.util.find_library = lambda name: bundled
    try:
        from openal import al, alc
    except Exception as error:  # Its own class of error cannot be imported when it fails.
        raise StampedeError(
            "OpenAL could not be loaded; install OpenAL Soft (on Debian, libopenal1)"
        ) from error
    finally:
        ctypes.util.find_library = find_library
        os.environ["PATH"] = search_path  # PyOpenAL appends to it, with Windows' separator.
    _silence_alsa()
    return al, alc


def _silence_alsa() -> None:
    """Or it would complain at every try for a device. Its errors go to a function that is idle."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


@contextmanager
def _hushed() -> Iterator[None]:
    """Keep ALSA and JACK from printing a page about each sound card that is not there."""
    if threading.current_thread() is not threading.main_thread():
        yield  # The game's own messages would be lost meanwhile.
        return
    try:
        saved = os.dup(2)
    except OSError:  # There is no standard error, as under pythonw.
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


class Device:
    """The speakers, or with `loopback` a device that mixes only when `render` asks."""

    def __init__(self, *, loopback: bool = False) -> None:
        self.al, self._alc = al, alc = _bindings()
        self.loopback = loopback
        self._default: bytes | None = None
        self.notice = 0 if loopback else RATE // 20
        """How far ahead of the clock a sound must be started, to be sure of being on time."""
        self._device = self._context = None
        # For headphones OpenAL Soft would turn on HRTF, which makes the mix harsher.
        attributes = {_OUTPUT_LIMITER: 1, _HRTF: 0}
        try:
            with _hushed():
                if loopback:
                    attributes |= {alc.ALC_FREQUENCY: RATE}
                    attributes |= {_FORMAT_CHANNELS: _STEREO, _FORMAT_TYPE: _FLOAT}
                    self._device = self._extension("alcLoopbackOpenDeviceSOFT", c_void_p)(None)
                else:
                    self._default = self._name_default()
                    self._device = alc.alcOpenDevice(None)
                if not self._device:
                    raise alc.ALCError
                flat = [number for pair in attributes.items() for number in pair]
                self._context = alc.alcCreateContext(self._device, (c_int * (len(flat) + 1))(*flat))
            if not self._context:
                raise alc.ALCError
            self._get_int64 = self._extension(
                "alcGetInteger64vSOFT", c_void_p, c_int, c_int, c_void_p
            )
            self.select()
            al.alDistanceModel(al.AL_NONE)
            self.room = self._make_room()
            self.silence = self.make_buffer(np.zeros(LONGEST_WAIT, np.float32))
        except (alc.ALCError, al.ALError):
            self.close()
            raise NoDeviceError("no sound device could be opened") from None
        except StampedeError:
            self.close()
            raise

    def select(self) -> None:
        """Direct the calls that follow at this device, as a process may have several."""
        self._alc.alcMakeContextCurrent(self._context)

    @property
    def clock(self) -> int:
        """How much has been mixed, in samples at `RATE`."""
        nanoseconds = c_int64()
        self._get_int64(self._device, _DEVICE_CLOCK, 1, byref(nanoseconds))
        return round(nanoseconds.value * RATE / 1e9)

    @property
    def connected(self) -> bool:
        answer = c_int(1)
        self._alc.alcGetIntegerv(self._device, _CONNECTED, 1, byref(answer))
        return bool(answer.value)

    @property
    def is_default(self) -> bool:
        """Whether the system's default is still what it was at the opening. It is slow to ask."""
        return self.loopback or self._name_default() == self._default

    def set_gain(self, gain: float) -> None:
        self.al.alListenerf(self.al.AL_GAIN, gain)

    def make_buffer(self, samples: Samples) -> int:
        """A buffer, which lasts until it is deleted or the device is closed."""
        name, data = c_uint(), samples.tobytes()
        self.al.alGenBuffers(1, byref(name))
        self.al.alBufferData(name, _FORMAT_MONO_FLOAT32, data, len(data), RATE)
        return name.value

    def make_source(self) -> "Source | None":
        """A new source, or None if the device has no more."""
        name = c_uint()
        try:
            self.al.alGenSources(1, byref(name))
        except self.al.ALError:
            return None
        return Source(self, name)

    def render(self, count: int) -> Samples:
        """Mix the next `count` stereo frames of a loopback device."""
        frames = np.empty((count, 2), np.float32)
        mix = self._extension("alcRenderSamplesSOFT", c_void_p, c_void_p, c_int)
        mix(self._device, frames.ctypes.data, count)
        return frames

    def close(self) -> None:
        """Close it, with all of its sources and buffers."""
        if self._context:
            self._alc.alcMakeContextCurrent(None)
            self._alc.alcDestroyContext(self._context)
        if self._device:
            self._alc.alcCloseDevice(self._device)
        self._device = self._context = None

    def _name_default(self) -> bytes | None:
        """It heads the list of all devices. Asking for it by itself gives a stale answer."""
        try:
            return bytes(self._alc.alcGetString(None, _ALL_DEVICES) or b"")
        except self._alc.ALCError:
            return None

    def _extension(self, name: str, *arguments: Any) -> Any:
        if not (address := self._alc.alcGetProcAddress(self._device, name.encode())):
            raise StampedeError("this OpenAL is too old; install OpenAL Soft 1.19 or later")
        return ctypes.CFUNCTYPE(c_void_p, *arguments)(address)

    def _make_room(self) -> int:
        """An effect slot holding a small room's reverb."""
        effect, slot = c_uint(), c_uint()
        self._extension("alGenEffects", c_int, c_void_p)(1, byref(effect))
        self._extension("alEffecti", c_uint, c_int, c_int)(effect, _EFFECT_TYPE, _EFFECT_REVERB)
        for parameter, value in _ROOM.items():
            self._extension("alEffectf", c_uint, c_int, c_float)(effect, parameter, value)
        self._extension("alGenAuxiliaryEffectSlots", c_int, c_void_p)(1, byref(slot))
        attach = self._extension("alAuxiliaryEffectSloti", c_uint, c_int, c_int)
        attach(slot, _SLOT_EFFECT, effect.value)
        # A user's configuration may rule reverb out, and the band then plays dry.
        return 0 if self.al.alGetError() else slot.value


class Source:
    """A positioned mono sound, made of buffers played end to end."""

    def __init__(self, device: Device, name: c_uint) -> None:
        self._device, self._al, self._name = device, device.al, name
        self._queued: deque[c_uint | None] = deque()
        """For each buffer in the queue, its name if it is this source's to delete."""
        if device.room:
            self._al.alSource3i(name, _SEND_FILTER, device.room, 0, 0)
        self._al.alSourcef(name, self._al.AL_MAX_GAIN, 2.0)
        self.queue_shared(device.silence)

    def queue(self, samples: Samples) -> None:
        if self._integer(self._al.AL_SOURCE_STATE) == self._al.AL_PLAYING:
            self._drop(self._integer(self._al.AL_BUFFERS_PROCESSED))
        buffer = c_uint(self._device.make_buffer(samples))
        self._al.alSourceQueueBuffers(self._name, 1, byref(buffer))
        self._queued.append(buffer)

    def queue_shared(self, buffer: int) -> None:
        self._al.alSourceQueueBuffers(self._name, 1, byref(c_uint(buffer)))
        self._queued.append(None)

    def start(self, when: int, pitch: float = 1.0) -> bool:
        """Play what is queued from an exact time. False if it has passed: it then plays at once."""
        al = self._al
        al.alSourcef(self._name, al.AL_PITCH, pitch)
        for _ in range(4):
            now = self._device.clock
            wait = min(max(round((when - now) * pitch), 0), LONGEST_WAIT)
            al.alSourcei(self._name, al.AL_SAMPLE_OFFSET, LONGEST_WAIT - wait)
            if self._integer(al.AL_SOURCE_STATE) != al.AL_PLAYING:
                al.alSourcePlay(self._name)
            if self._device.clock == now:  # Otherwise the mixer ran meanwhile, and the wait is out.
                return when >= now
        return False

    def pan(self, bearing: float, gain: float) -> None:
        """Put it `bearing` radians to the listener's right."""
        al = self._al
        al.alSource3f(self._name, al.AL_POSITION, math.sin(bearing), 0.0, -math.cos(bearing))
        al.alSourcef(self._name, al.AL_GAIN, gain)

    @property
    def finished(self) -> bool:
        return bool(self._integer(self._al.AL_SOURCE_STATE) == self._al.AL_STOPPED)

    def close(self) -> None:
        self._al.alSourceStop(self._name)
        self._al.alDeleteSources(1, byref(self._name))
        for buffer in filter(None, self._queued):
            self._al.alDeleteBuffers(1, byref(buffer))

    def _drop(self, count: int) -> None:
        for _ in range(count):
            self._al.alSourceUnqueueBuffers(self._name, 1, byref(c_uint()))
            if buffer := self._queued.popleft():
                self._al.alDeleteBuffers(1, byref(buffer))

    def _integer(self, parameter: int) -> int:
        value = c_int()
        self._al.alGetSourcei(self._name, parameter, byref(value))
        return value.value
