"""Sounds as recorders, phones and converters really leave them."""

import io
from types import SimpleNamespace

import av
import numpy as np
import pytest
import soundfile

from stampede.errors import StampedeError
from stampede.files import sounds
from stampede.files.sounds import decode_sound

RATE = 48_000
TIME = np.arange(72_000) / RATE
TONES = np.stack([0.4 * np.sin(2 * np.pi * 440 * TIME), 0.2 * np.sin(2 * np.pi * 660 * TIME)], 1)


def written(form, subtype=None, **options):
    file = io.BytesIO()
    soundfile.write(file, TONES, RATE, subtype, format=form, **options)
    return file.getvalue()


def encoded(form, codec, piped=False, layout="stereo", **options):
    """A pipe cannot seek, so the length never reaches the header."""
    file = io.BytesIO()
    with av.open(SimpleNamespace(write=file.write) if piped else file, "w", form, options) as out:
        stream = out.add_stream(codec, RATE, layout=layout)
        channels = np.tile(TONES, len(av.AudioLayout(layout).channels) // 2).astype(np.float32)
        frame = av.AudioFrame.from_ndarray(channels.reshape(1, -1), "flt", layout)
        frame.sample_rate, frame.pts = RATE, 0
        out.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def never_closed(riff, data):
    wav = written("WAV")
    return wav[:4] + riff.to_bytes(4, "little") + wav[8:40] + data.to_bytes(4, "little") + wav[44:]


def uncounted_mp3():
    """A varying bit rate, without the first frame, which holds the count."""
    mp3 = written("MP3", bitrate_mode="VARIABLE", compression_level=0.5)
    return mp3[mp3.index(b"\xff\xfb", mp3.index(b"Xing")) :]


LOSSLESS = {
    "wav": lambda: written("WAV"),
    "aiff": lambda: written("AIFF"),
    "flac": lambda: written("FLAC"),
    "wav of size 0": lambda: never_closed(36, 0),
    "wav with both sizes 0": lambda: never_closed(0, 0),
    "wav of the largest size": lambda: never_closed(2**32 - 1, 2**32 - 1),
    "piped wav": lambda: encoded("wav", "pcm_s24le", piped=True),
    "piped rf64": lambda: encoded("wav", "pcm_s16le", piped=True, rf64="always"),
    "piped aiff": lambda: encoded("aiff", "pcm_s16be", piped=True),
    "piped flac": lambda: encoded("flac", "flac", piped=True),
    "a tag in latin-1": lambda: encoded("flac", "flac", piped=True).replace(b"Lavf", b"Zo\xebs"),
    "piped flac in 7.1": lambda: encoded("flac", "flac", piped=True, layout="7.1"),
    "flac in ogg": lambda: encoded("ogg", "flac"),
    "alac": lambda: encoded("ipod", "alac"),
}
LOSSY = {
    "vorbis": lambda: written("OGG"),
    "opus": lambda: written("OGG", "OPUS"),
    "mp3": lambda: written("MP3"),
    "uncounted mp3": uncounted_mp3,
    "m4a": lambda: encoded("ipod", "aac"),
    "aac": lambda: encoded("adts", "aac", piped=True),
    "piped webm": lambda: encoded("webm", "libopus", piped=True),
}
FILES = LOSSLESS | LOSSY


@pytest.mark.parametrize("kind", LOSSLESS)
def test_a_lossless_sound_is_read_sample_for_sample(kind):
    samples, rate = decode_sound(LOSSLESS[kind](), "a")
    assert (rate, samples.dtype, len(samples)) == (RATE, np.float32, len(TONES))
    assert np.abs(samples[:, :2] - TONES).max() < 1e-4


@pytest.mark.parametrize("kind", LOSSY)
def test_a_lossy_sound_keeps_its_length_and_each_channel_its_pitch_and_level(kind):
    samples, rate = decode_sound(LOSSY[kind](), "a")
    assert len(samples) / rate == pytest.approx(1.5, abs=0.05)
    second = samples[rate // 4 :][:rate]
    assert np.abs(np.fft.rfft(second, axis=0)).argmax(axis=0).tolist() == [440, 660]
    assert second.std(axis=0) == pytest.approx(TONES.std(axis=0), rel=0.1)


@pytest.mark.parametrize("kind", ["wav", "piped flac", "m4a"])
@pytest.mark.parametrize(("limit", "value"), [("LONGEST_SOUND", 1), ("_MAX_SAMPLES", 140_000)])
def test_the_limits_hold_with_a_stated_length_or_without(kind, limit, value, monkeypatch):
    monkeypatch.setattr(sounds, limit, value)
    with pytest.raises(StampedeError, match="a: is longer than the limit"):
        decode_sound(FILES[kind](), "a")


def test_an_absurd_rate_is_refused():
    wav = written("WAV")
    with pytest.raises(StampedeError, match="a: its rate is above the limit of 768,000 Hz"):
        decode_sound(wav[:24] + (2**31 - 1).to_bytes(4, "little") + wav[28:], "a")


@pytest.mark.parametrize(
    ("kind", "kept"), [("flac", 0.5), ("piped flac", 0.5), ("m4a", 0.5), ("wav", 0.0001)]
)
def test_a_sound_that_is_cut_short_is_called_so(kind, kept):
    data = FILES[kind]()
    with pytest.raises(StampedeError, match="a: is cut short"):
        decode_sound(data[: int(len(data) * kept)], "a")


def test_a_playlist_is_no_sound_and_the_refusal_names_what_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(written("WAV"))
    with pytest.raises(StampedeError, match=r"a: is not a WAV.*Opus, MP3"):
        decode_sound(b"ffconcat version 1.0\nfile other.wav\n", "a")


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("kind", FILES)
def test_a_damaged_sound_gives_samples_or_a_refusal(kind, full):
    whole, rng = FILES[kind](), np.random.default_rng(3)
    for _ in range(300 if full else 3):
        data = bytearray(whole[: rng.integers(2 * len(whole))])
        for at in rng.integers(min(len(data), 200) + 1, size=3):
            data[at : at + 1] = rng.bytes(1)
        try:
            samples, rate = decode_sound(bytes(data), "a")
        except StampedeError:
            continue
        assert rate > 0 and samples.ndim == 2 and np.isfinite(samples).all()
