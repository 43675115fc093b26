"""The instruments, one note at a time, and any part on any of them."""

import numpy as np
import pyloudnorm
import pytest

from stampede.files.songs.loading import read_song
from stampede.music.general_midi import DRUM_KEYS, INSTRUMENTS, PROGRAMS
from stampede.music.song import PARTS, Role
from stampede.music.synth.stem import Tone, energy, make_tone, stem_of
from tests.audio.studio import RATE, cents_off, level

SONG = read_song(
    "a.yaml", b"{tempo: 140, sections: {a: {chords: C | G7, melody: E5:4 D5:4 C5:2 G4:6}}}"
)


@pytest.mark.parametrize("instrument", PROGRAMS)
def test_an_instrument_is_in_tune_and_starts_and_ends_in_silence(instrument):
    for pitch in (45, 60, 84):
        sound = make_tone(Tone(instrument, pitch, 0.5, 0.75))
        assert abs(cents_off(sound, pitch)) < (25 if instrument == "jelly_drum" else 5)
    for tone in (Tone(instrument, p, seconds, 0.25) for p in (0, 127) for seconds in (0.04, 1)):
        sound = make_tone(tone)
        assert np.isfinite(sound).all() and sound.any() and len(sound) <= tone.samples
        assert sound[0] == sound[-1] == 0


@pytest.mark.parametrize("drum", DRUM_KEYS)
def test_a_drum_starts_and_ends_in_silence(drum):
    sound = make_tone(tone := Tone("drums", drum))
    assert sound.any() and sound[0] == sound[-1] == 0 and len(sound) <= tone.samples


@pytest.mark.parametrize("pitch", [33, 60, 100])
def test_loudness_is_measured_as_the_standard_says(pitch):
    sound = make_tone(Tone("organ", pitch, 3))
    ours = 10 * np.log10(energy(sound) / len(sound)) - 0.691
    assert ours == pytest.approx(pyloudnorm.Meter(RATE).integrated_loudness(sound), abs=0.3)


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_any_part_on_any_instrument_is_about_as_loud_as_on_its_own(instrument):
    meter = pyloudnorm.Meter(RATE)
    for part in PARTS:
        sound = stem_of(SONG, Role(part, instrument=instrument)).read(0, 7 * RATE // 2)
        assert np.abs(sound).max() < 0.8
        assert meter.integrated_loudness(sound) == pytest.approx(SONG.parts[part].loudness, abs=6)


def test_a_stem_is_the_same_however_it_is_cut():
    stem = stem_of(SONG, Role("pad"))
    pieces = [stem.read(first, 7001) for first in range(0, 7001 * 60, 7001)]
    assert np.array_equal(np.concatenate(pieces), stem.read(0, 7001 * 60))
    assert level(pieces[-1]) > -40
