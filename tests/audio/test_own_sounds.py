"""A scene's own sound files."""

import io
import logging

import numpy as np
import pytest
import soundfile

from stampede.audio.library import Library, Sound, read_sound
from stampede.audio.tracks import BeatLoop
from stampede.errors import StampedeError
from tests.audio.studio import BEAT, SECOND_CUP, cents_off, desk, level, mono, record


def tone(seconds=0.8, rate=44_100, channels=(1,), format="WAV", subtype=None):
    wave = 0.4 * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)
    file = io.BytesIO()
    soundfile.write(file, np.outer(wave, channels), rate, subtype, format=format)
    return file.getvalue()


def playing(data, song="second_cup"):
    game = desk("pad", places=[(0.9, 0.5)], song=song)
    game.tune("notes-0", part=None)
    thing = game._world.things["notes-0"]
    thing.kind = thing.kind.model_copy(update={"sound": "hum.wav", "part": None})
    game._world.scene.assets["hum.wav"] = data
    return game


@pytest.mark.parametrize(
    "file",
    [
        {"rate": 8000, "subtype": "PCM_U8"},
        {"rate": 96_000, "subtype": "PCM_24", "channels": (1, 0)},
        {"rate": 48_000, "subtype": "FLOAT", "channels": (1, -1)},
        {"format": "FLAC", "channels": (1, 1, 0, 0, 1, 1)},
        {"format": "OGG", "rate": 22_050, "channels": (0.05, 0.05)},
        {"format": "OGG", "subtype": "OPUS", "rate": 48_000},
        {"format": "MP3"},
    ],
)
def test_any_file_plays_in_tune_from_its_toy_and_loops_on_the_beat(file):
    sound = record(playing(tone(**file)), 4 * 32)
    assert abs(cents_off(mono(sound[:BEAT]), 69)) < 2
    assert level(sound[:, 1]) > level(sound[:, 0]) + 3
    assert -27 < level(sound[:BEAT]) < -15
    # A beat and a half of tone is padded to two.
    assert level(sound[2 * BEAT - 4000 : 2 * BEAT]) < level(sound[2 * BEAT :][:4000]) - 15


@pytest.mark.parametrize(("seconds", "beats"), [(1 / 44_100, 1), (1.07, 2), (1.2, 3)])
def test_a_loop_is_whole_beats(seconds, beats):
    assert BeatLoop(read_sound(Sound("a.wav", tone(seconds))), SECOND_CUP.timeline).beats == beats


def test_a_loop_keeps_to_the_beat_of_any_song():
    game, beat = playing(tone(0.2), "lamplight"), 48_000 * 60 / 84
    game._world.tick = 42_840  # Just before the thousandth beat.
    sound = np.abs(mono(record(game, 90)))
    for number in (1000, 1001):
        at = round(number * beat) - 42_840 * 800
        assert np.argmax(sound[at - 2400 :] > 0.1) == pytest.approx(2400, abs=240)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"hello", "not a WAV"), (tone(0), "no sound"), (tone(301, rate=100), "limit of 300 s")],
    ids=["text", "empty", "long"],
)
def test_a_bad_file_stops_an_export_but_only_warns_in_play(data, cause, caplog):
    with pytest.raises(StampedeError, match=f"hum.wav: .*{cause}"):
        record(playing(data), 1)
    library, sound = Library(patient=False), Sound("hum.wav", data)
    with caplog.at_level(logging.WARNING):
        library.fetch(sound).result()
        assert library.get(sound) is library.get(sound) is None
    assert len(caplog.records) == 1
    library.close()
