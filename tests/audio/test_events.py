"""Plinks, chimes, drums and patter."""

import numpy as np
import pytest
from scipy import signal

from stampede.audio.arrangement.cues import MOTIFS
from stampede.sim.events import Event
from tests.audio.studio import BAR_TICKS, RATE, SECOND_CUP, STEP, TICK, desk, level, mono, record


def stirring(song="second_cup"):
    """A desk whose one toy moves but does not yet play, so that only events are heard."""
    game = desk("pad", music=0, song=song)
    game._world.things["notes-0"].moving = True
    return game


def at(ticks, kind, strength=1.0, x=0.8):
    return lambda tick: [Event(tick, kind, "notes-0", x, 0.45, strength)] * (tick in ticks)


def onsets(sound):
    envelope = np.abs(sound[: len(sound) // 400 * 400]).reshape(-1, 400).max(axis=1)
    rises = np.diff(envelope, prepend=[0, 0])
    return (signal.find_peaks(rises, height=0.3 * envelope.max(), distance=12)[0] - 1) * 400


@pytest.mark.parametrize("kind", MOTIFS)
def test_an_event_sounds_on_a_waking_desk_and_only_a_verdict_on_a_sleeping_one(kind):
    assert np.abs(record(stirring(), 40, events=at([5], kind))).max() > 0.03
    asleep = record(desk("pad", music=0), 40, events=at([5], kind))
    assert asleep.any() == (kind in ("won", "lost"))


def test_a_storm_of_touches_plinks_at_a_limited_rate_on_the_grid():
    def storm(tick):
        return [Event(tick, "touch", "notes-0", 0.8, 0.45, 9.0)] * 20

    starts = onsets(mono(record(stirring(), 240, events=storm)))
    assert 6 <= len(starts) <= 12
    assert np.all(starts % STEP <= 400)


@pytest.mark.parametrize("kind", ["touch", "merge", "split"])
def test_plinks_and_chimes_are_notes_of_the_chord(kind):
    for bar in (0, 1, 6, 13):
        game = stirring()
        game._world.tick = bar * BAR_TICKS
        sound = mono(record(game, 50, events=at([game.tick + 3], kind)))
        frequency = np.abs(np.fft.rfft(sound, 8 * RATE)).argmax() / 8
        note = 69 + 12 * np.log2(frequency / 440)
        assert abs(note - round(note)) < 0.1
        assert round(note) % 12 in SECOND_CUP.chords[16 * bar].pitch_classes


@pytest.mark.parametrize("tick", [1, 9, 16, 30])
def test_an_impact_waits_for_the_next_half_beat(tick):
    sound = mono(record(stirring(), 60, events=at([tick], "impact")))
    assert np.argmax(np.abs(sound) > 0.01) == pytest.approx(-(-tick // 16) * 16 * TICK, abs=200)


def test_a_harder_impact_is_louder_and_comes_from_its_place():
    soft, hard = (record(stirring(), 40, events=at([1], "impact", s, x=0.1)) for s in (0.1, 1.0))
    assert level(hard) > level(soft) + 4
    assert level(hard[:, 0]) > level(hard[:, 1]) + 3


def test_the_herd_patters_under_the_music_from_where_it_is():
    def patter(count, game):
        game.set(max_number=count, rate=0)
        places = np.random.default_rng(0).uniform((0.05, 0.1), (0.3, 0.8), (count, 2))
        game.release(places, np.tile((0.3, 0.0), (count, 1)))
        return record(game, 60)

    few, many = patter(10, stirring()), patter(300, stirring())
    assert level(few) + 10 < level(many) < level(record(desk("pad"), 60)) - 10
    assert level(many[:, 0]) > level(many[:, 1]) + 3
    assert not patter(300, desk("pad", music=0)).any()
