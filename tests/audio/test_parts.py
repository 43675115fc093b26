"""What the toys' parts sound like once OpenAL has mixed them."""

import itertools
from contextlib import closing

import numpy as np
import pytest
from scipy import signal

from stampede.audio.band import Band, Recorder
from stampede.audio.mixer import Listener
from stampede.audio.openal import Device
from stampede.music.lines import line_of
from stampede.music.song import Role
from tests.audio.studio import (
    BAR_TICKS,
    BEAT,
    FRONT,
    PARTS,
    RATE,
    SECOND_CUP,
    STEP,
    TICK,
    cents_off,
    desk,
    hold,
    lag,
    level,
    mono,
    record,
    take,
)


def errors_in_cents(part, music, bars=4):
    """For each note that is written to sound alone, over its second step."""
    sound = mono(record(desk(part, music=music), bars * BAR_TICKS))
    notes = [
        n for n in line_of(SECOND_CUP, Role(part)).notes if n.step < 16 * bars and n.length >= 2
    ]
    spans = [(n, sound[n.step * STEP + 2000 : (n.step + n.length) * STEP]) for n in notes]
    return np.abs([cents_off(span, note.pitch) for note, span in spans])


@pytest.mark.parametrize("part", ["melody", "bass", "arpeggio", "pad", "chip"])
def test_at_full_music_every_note_is_within_ten_cents(part):
    errors = errors_in_cents(part, 1.0)
    assert len(errors) and errors.max() < 10


def test_a_toy_goes_out_of_tune_as_its_music_falls():
    errors = [errors_in_cents("melody", music).mean() for music in (0.15, 0.5, 0.9)]
    assert errors[0] > 30 > errors[1] > 10 > errors[2]


@pytest.mark.parametrize(
    "part",
    [
        "melody",
        "bass",
        pytest.param("drums", marks=pytest.mark.full),
        pytest.param("chip", marks=pytest.mark.full),
    ],
)
def test_quality_rises_with_music(part):
    def spectrogram(music):
        sound = mono(record(desk(part, music=music), 2 * BAR_TICKS))
        return np.sqrt(np.abs(signal.stft(sound, nperseg=4096)[2])).ravel()

    best = spectrogram(1.0)
    likeness = [np.corrcoef(spectrogram(m), best)[0, 1] for m in (0.15, 0.4, 0.65, 0.9)]
    assert all(worse < better for worse, better in itertools.pairwise(likeness))
    assert likeness[0] < 0.93 and likeness[-1] > 0.98


def test_a_sour_toy_is_muffled_and_stumbles():
    sour, sweet = (mono(record(desk("pad", music=m), 4 * BAR_TICKS)) for m in (0.15, 1.0))
    high = signal.butter(4, 2000, "highpass", fs=RATE, output="sos")
    brightness = [level(signal.sosfilt(high, sound)) - level(sound) for sound in (sour, sweet)]
    assert brightness[0] < brightness[1] - 12
    eighths = np.array([[level(e) for e in s.reshape(-1, 2 * STEP)] for s in (sour, sweet)])
    dropped = eighths[0] - eighths[1] < np.max(eighths[0] - eighths[1]) - 8
    assert 0.1 < dropped.mean() < 0.6
    assert not dropped[::4].any()


def test_no_part_drifts_however_badly_it_has_played(full):
    """One toy joins late and one wanders in quality, across the end of the piece."""
    game = desk("melody", "arpeggio", "drums")
    _, late, wanderer = game._world.things.values()
    late.playing = False
    game._world.tick = 0 if full else 34 * BAR_TICKS
    with closing(Recorder()) as recorder:
        for second in range(600 if full else 15):
            wanderer.music = 0.55 + 0.45 * np.cos(second)
            late.playing = second >= 7
            take(recorder, game, 60)
        hold(game, 1.0)
        take(recorder, game, 40)
        start = game.tick * TICK
        sound = mono(take(recorder, game, 2 * BAR_TICKS))
    assert game.tick > SECOND_CUP.timeline.steps * 8
    lags = [lag(sound, part, start)[0] for part in ("melody", "arpeggio", "drums")]
    # The device's limiter looks one millisecond ahead.
    assert lags == pytest.approx([48] * 3, abs=2)


def test_a_sour_toy_keeps_the_beat():
    sound = mono(record(desk("drums", music=0.12), 4 * BAR_TICKS))
    for bar in range(1, 4):
        around = np.abs(sound[4 * bar * BEAT - 2400 : 4 * bar * BEAT + 2400])
        assert abs(np.argmax(around > around.max() / 2) - 2400) < 0.012 * RATE


@pytest.mark.parametrize(
    ("listener", "place", "louder"),
    [
        (FRONT, (0.1, 0.5), 0),
        (FRONT, (0.9, 0.5), 1),
        (Listener(0.8, 0.45, 2.0), (0.1, 0.5), 0),
        (Listener(0.8, -1.0, 1.0, 0, 1), (0.1, 0.5), 1),
        (Listener(-1.0, 0.45, 0.3, 5, 0), (0.5, 0.95), 1),
    ],
)
def test_a_part_comes_from_its_object_s_side(listener, place, louder):
    sound = record(desk("melody", places=[place]), 90, listener)
    assert 3 < level(sound[:, louder]) - level(sound[:, 1 - louder]) < 12


def test_a_second_of_a_kind_plays_the_harmony_and_takes_over_the_tune():
    game = desk("melody", "melody")
    with closing(Recorder()) as recorder:
        duet = mono(take(recorder, game, BAR_TICKS))
        game._world.things["notes-0"].playing = False
        take(recorder, game, BAR_TICKS)
        solo = mono(take(recorder, game, BAR_TICKS))
    assert lag(duet, "melody", 0)[1] > 0.7
    assert lag(duet, "harmony/melody", 0)[1] > 0.4
    assert lag(solo, "melody", 8 * BEAT)[1] > 0.95


@pytest.mark.parametrize(
    "parts", [pytest.param((PARTS * 3)[:20], marks=pytest.mark.full), ["drums"] * 20, PARTS * 9]
)
def test_a_crowd_does_not_clip(parts, full):
    close = Listener(0.8, 0.5, 0.1)
    game = desk(*parts)
    game._world.tick = 0 if full else 32 * BAR_TICKS
    sound = record(game, (40 if full else 2) * BAR_TICKS, close)
    assert level(sound) > -30
    assert np.mean(np.abs(sound) > 0.9) < 1e-4
    assert np.abs(sound).max() < 0.98


def test_more_players_than_sources_play_on_and_free_their_sources():
    device = Device(loopback=True)
    all_sources = list(iter(device.make_source, None))
    for source in all_sources[:4]:
        source.close()
    game = desk(*PARTS * 2)
    with closing(Band(lambda: device, patient=True)) as band:
        for round_ in range(6):
            hold(game, round_ % 2)
            for _ in range(40):
                band.update(game, (), FRONT)
                game._world.tick += 1
                sound = device.render(TICK)
            assert (level(sound) > -35) == bool(round_ % 2)
        assert device.make_source() is None


def test_volume_and_mute():
    def loudness(volume, muted):
        with closing(Recorder()) as recorder:
            recorder.band.volume, recorder.band.muted = volume, muted
            return level(take(recorder, desk("pad"), 60))

    assert loudness(0.5, False) == pytest.approx(loudness(1, False) - 12, abs=0.5)
    assert loudness(0, False) == loudness(1, True) == level(np.zeros(1))
