"""The models, sounds and meshes that a scene names."""

import io
from pathlib import Path

from stampede.errors import StampedeError
from stampede.files.gltf import MODEL_SUFFIXES, embed_side_files
from stampede.files.text import MEGABYTE, read_ordinary

MOST_ASSET_BYTES = 64 * MEGABYTE
MOST_BYTES_OF_ALL_ASSETS = 256 * MEGABYTE
LONGEST_SOUND = 300
"""In seconds, of stereo at 48 kHz."""


def read_asset(folder: Path, name: str) -> bytes:
    """A file that a scene in `folder` names, standing alone."""
    path = folder / name.replace("\\", "/")
    data = read_ordinary(path, MOST_ASSET_BYTES)
    if path.suffix.lower() in MODEL_SUFFIXES:
        return embed_side_files(data, path, MOST_ASSET_BYTES)
    return data


def check_sound(data: bytes, name: str) -> None:
    """Refuse a sound that could not be played to its end."""
    import numpy as np
    import soundfile

    room = LONGEST_SOUND * 48_000 * 2
    frames = 0
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as sound:
            if sound.frames >= 1 << 62:  # libsndfile's mark of a length that it cannot find
                raise StampedeError(f"{name}: is cut short")
            if (
                sound.frames * sound.channels > room
                or sound.frames > LONGEST_SOUND * sound.samplerate
            ):
                raise StampedeError(f"{name}: is longer than the limit of {LONGEST_SOUND} s")
            while len(block := sound.read(1 << 14, dtype="float32")):
                frames += len(block)
                if not np.isfinite(block).all():
                    raise StampedeError(f"{name}: has samples that are not numbers")
    except soundfile.SoundFileError:
        raise StampedeError(f"{name}: is not a WAV, OGG or FLAC sound, or is damaged") from None
    if not frames:
        raise StampedeError(f"{name}: has no sound in it")
