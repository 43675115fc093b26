"""Decoding the player's own sounds, whatever their names say that they are.

libsndfile reads a file that it knows and whose header gives its length. FFmpeg, which is slower to
load, reads the rest: what was recorded to a pipe or never closed, FLAC in Ogg, M4A and WebM.
"""

import io
import re
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError

SOUND_SUFFIXES = (
    *(".wav", ".aif", ".aiff", ".flac"),
    *(".ogg", ".oga", ".opus", ".mp3", ".m4a", ".aac", ".webm"),
)
LONGEST_SOUND = 300
"""In seconds, of stereo at 48 kHz."""
_MAX_SAMPLES = LONGEST_SOUND * 48_000 * 2
MAX_RATE = 768_000
_UNKNOWN_LENGTH = 1 << 62
# Others of FFmpeg's formats, such as playlists, would open the files and addresses that they name.
_FFMPEG_FORMATS = "wav,w64,aiff,caf,flac,ogg,mp3,aac,mov,matroska"
_MARKS = (b"RIFF", b"RF64", b"FORM", b"fLaC", b"OggS", b"ID3", b"\x1aE\xdf\xa3")
_MP3_COUNT = re.compile(rb"\xff[\xe0-\xff].{11,36}(Xing|Info)\0\0\0", re.DOTALL)
_DAMAGED = "is cut short, or is damaged"


class Decoded(NamedTuple):
    samples: NDArray[np.float32]
    """With a column for each channel."""
    rate: int


class _File(io.BytesIO):
    """A damaged header sends a library anywhere, and an exception cannot pass back through C."""

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        try:
            return super().seek(offset, whence)
        except (ValueError, OverflowError):
            return super().seek(0, io.SEEK_END)


def decode_sound(data: bytes, name: str) -> Decoded:
    sound = _by_libsndfile(data, name) or _by_ffmpeg(data, name)
    if not sound or not len(sound.samples):
        raise StampedeError(f"{name}: has no sound in it")
    if not np.isfinite(sound.samples).all():
        raise StampedeError(f"{name}: has samples that are not numbers")
    if sound.rate > MAX_RATE:  # Resampling takes memory in step with the rate.
        raise StampedeError(f"{name}: its rate is above the limit of {MAX_RATE:,} Hz")
    return sound


def _by_libsndfile(data: bytes, name: str) -> Decoded | None:
    import soundfile

    try:
        file = soundfile.SoundFile(_File(data))
    except soundfile.SoundFileError:
        return None
    with file:
        # An MP3 with no count of its frames has its length guessed from the first.
        guessed = file.format == "MP3" and not _MP3_COUNT.search(data)
        if guessed or not 0 < file.frames < _UNKNOWN_LENGTH:
            return None
        _check_length(name, file.frames, file.channels, file.samplerate)
        try:
            return Decoded(file.read(file.frames, "float32", always_2d=True), file.samplerate)
        except soundfile.SoundFileError:
            raise StampedeError(f"{name}: {_DAMAGED}") from None


def _by_ffmpeg(data: bytes, name: str) -> Decoded | None:
    import av

    options = {"format_whitelist": _FFMPEG_FORMATS, "ignore_length": "1"}
    # Before version 19, PyAV has to be told to put up with tags that are not UTF-8.
    is_strict = int(av.__version__.split(".")[0]) < 19
    lenient: dict[str, Any] = {"metadata_errors": "replace"} if is_strict else {}
    try:
        file = av.open(_File(data), "r", options=options, **lenient)
    except (av.FFmpegError, OSError, ValueError):
        is_known = data.startswith(_MARKS) or data[4:8] == b"ftyp"
        unknown = "is not a WAV, AIFF, FLAC, Ogg, Opus, MP3, M4A or WebM sound"
        raise StampedeError(f"{name}: {_DAMAGED if is_known else unknown}") from None
    pieces, length = [], 0
    with file:
        if not file.streams.audio:
            return None
        if file.streams.audio[0].codec_context is None:
            raise StampedeError(f"{name}: is encoded in a way that cannot be read")
        resampler = av.AudioResampler("flt")
        try:
            for frame in file.decode(audio=0):
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray().reshape(piece.samples, -1))
                    length, rate = length + piece.samples, piece.sample_rate
                    _check_length(name, length, pieces[-1].shape[1], rate)
            return Decoded(np.concatenate(pieces, dtype=np.float32), rate) if pieces else None
        except (av.FFmpegError, OSError, ValueError):
            raise StampedeError(f"{name}: {_DAMAGED}") from None


def _check_length(name: str, frames: int, channels: int, rate: int) -> None:
    if frames > LONGEST_SOUND * rate or frames * channels > _MAX_SAMPLES:
        raise StampedeError(f"{name}: is longer than the limit of {LONGEST_SOUND} s")
