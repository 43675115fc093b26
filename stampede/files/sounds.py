"""Decoding the player's own sounds."""

import io

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError

LONGEST_SOUND = 300
"""In seconds, of stereo at 48 kHz."""
_MAX_SAMPLES = LONGEST_SOUND * 48_000 * 2


def decode_sound(data: bytes, name: str) -> tuple[NDArray[np.float32], int]:
    """A sound's samples, with a column for each channel, and its rate."""
    import soundfile

    try:
        with soundfile.SoundFile(io.BytesIO(data)) as sound:
            frames, rate = sound.frames, sound.samplerate
            if frames >= 1 << 62:  # libsndfile's mark of a length that it cannot find
                raise StampedeError(f"{name}: is cut short")
            if frames > LONGEST_SOUND * rate or frames * sound.channels > _MAX_SAMPLES:
                raise StampedeError(f"{name}: is longer than the limit of {LONGEST_SOUND} s")
            samples = sound.read(frames, dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        raise StampedeError(f"{name}: is not a WAV, OGG or FLAC sound, or is damaged") from None
    if not len(samples):
        raise StampedeError(f"{name}: has no sound in it")
    if not np.isfinite(samples).all():
        raise StampedeError(f"{name}: has samples that are not numbers")
    return samples, rate
