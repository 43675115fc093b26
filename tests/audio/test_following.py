"""The music follows the game through pauses, seeks, slow machines and uneven frames."""

from contextlib import closing

import numpy as np
import pytest

from stampede.audio.band import Recorder
from stampede.audio.mixer import Listener
from tests.audio.studio import (
    BAR_TICKS,
    FRONT,
    RATE,
    TICK,
    cents_off,
    desk,
    hold,
    lag,
    level,
    loudest_click,
    mono,
    record,
    take,
)

NO_CLICK = -58


@pytest.fixture
def recorder():
    with closing(Recorder()) as recorder:
        yield recorder


def live(recorder, game, seconds, speed=1.0, frames=(0.008, 0.04), period=1024):
    """As a window would: frames of uneven length, and a device that mixes in blocks."""
    rng = np.random.default_rng(1)
    blocks, wall, mixed, first = [], 0.0, 0, game.tick
    while wall < seconds:
        game._world.tick = first + int(wall * speed * 60)
        wall += rng.uniform(*frames)
        samples = int(wall * RATE) // period * period - mixed
        blocks.append(recorder.record(game, (), FRONT, samples=samples))
        mixed += samples
    return np.concatenate(blocks) / 32768


def test_the_measure_of_clicks_hears_a_bad_splice():
    sound = record(desk("pad"), 120)
    assert loudest_click(sound) < NO_CLICK
    assert loudest_click(np.delete(sound, np.s_[50_000:50_040], axis=0)) > NO_CLICK + 10


def test_no_click_where_the_piece_loops():
    game = desk("pad")
    game._world.tick = 40 * BAR_TICKS - 60
    assert loudest_click(record(game, 120)) < NO_CLICK


def test_no_click_at_any_change(recorder):
    game = desk("pad", "pad", "pad")
    first = game._world.things["notes-0"]
    rng = np.random.default_rng(2)
    takes = []
    for turn in range(48):
        first.music, first.playing = rng.uniform(0.02, 1), turn % 3 != 2
        recorder.band.muted = turn % 11 == 5
        if turn % 7 == 6:
            game._world.tick = int(rng.integers(10_000))
        listener = Listener(rng.uniform(0, 1.6), 1.5, 1.0)
        takes.append(take(recorder, game, 15, listener, paused=turn % 5 == 4))
    assert loudest_click(np.concatenate(takes)) < NO_CLICK


def test_pause_pauses_and_play_carries_on_from_the_same_place(recorder):
    game = desk("melody")
    playing = take(recorder, game, 77)
    paused = take(recorder, game, 120, paused=True)
    resumed = take(recorder, game, 60)
    assert level(paused[RATE // 8 : RATE // 4]) < level(playing) - 15
    assert not paused[-RATE // 4 :].any()
    assert lag(mono(resumed), "melody", 77 * TICK) == pytest.approx((48, 1), abs=0.06)


@pytest.mark.parametrize("target", [0, 190, 260, 3001])
def test_it_follows_a_seek(recorder, target):
    game = desk("melody")
    take(recorder, game, 200)
    game._world.tick = target
    take(recorder, game, 12)
    offset, likeness = lag(mono(take(recorder, game, 90)), "melody", (target + 12) * TICK)
    assert abs(offset - 48) <= 2 and likeness > 0.9


def test_a_new_game_starts_the_piece_again(recorder):
    take(recorder, desk("bass"), 200)
    offset, likeness = lag(mono(take(recorder, desk("melody"), 120)), "melody", 0)
    assert abs(offset - 48) <= 2 and likeness > 0.9


@pytest.mark.parametrize("frames", [(0.004, 0.008), (0.008, 0.04), (0.05, 0.2)])
def test_uneven_frames_leave_the_music_as_written(recorder, frames):
    sound = mono(live(recorder, desk("melody"), 8, frames=frames))
    offset, likeness = lag(sound, "melody", 0)
    assert abs(offset) < 0.03 * RATE and likeness > 0.95


@pytest.mark.parametrize("speed", [0.3, 0.7, 0.96, 2.0])
def test_at_another_speed_the_beat_stays_with_the_game(recorder, speed):
    """The kick that opens a bar comes when the game reaches that bar."""
    bar = BAR_TICKS * TICK / speed
    sound = np.abs(mono(live(recorder, desk("drums"), 4.2 * bar / RATE, speed)))
    for number in (2, 3, 4):
        reach = round(0.075 * RATE)
        around = sound[round(number * bar) - reach : round(number * bar) + reach]
        assert around.max() > 0.2
        assert np.argmax(around > 0.12) > 0.005 * RATE


@pytest.mark.parametrize("speed", [0.5, 2.0])
def test_at_another_speed_the_pitch_holds_and_nothing_clicks(recorder, speed):
    sound = live(recorder, desk("pad"), 2 / speed, speed)
    assert abs(cents_off(mono(sound), 67)) < 35
    assert loudest_click(sound) < NO_CLICK


@pytest.mark.parametrize("stall", [0.2, 0.5, 3.0])
def test_it_comes_back_to_the_game_after_a_stall(recorder, stall):
    game = desk("melody")
    take(recorder, game, 100)
    recorder.record(game, (), FRONT, samples=round(stall * RATE))
    take(recorder, game, 240)
    offset, likeness = lag(mono(take(recorder, game, 60)), "melody", 340 * TICK)
    assert abs(offset) < 0.05 * RATE and likeness > 0.9


def test_running_dry_in_a_stall_does_not_click(recorder):
    game = desk("pad")
    before = take(recorder, game, 100)
    stall = recorder.record(game, (), FRONT, samples=RATE) / 32768
    assert loudest_click(np.concatenate([before, stall, take(recorder, game, 30)])) < NO_CLICK


def test_a_woken_toy_is_heard_at_once_and_a_sleeping_one_dies_away(recorder):
    game = desk("pad", music=0)
    assert not take(recorder, game, 45).any()
    hold(game, 0.12)
    assert level(take(recorder, game, 30)) > -40
    hold(game, 0)
    assert not take(recorder, game, 120)[-RATE // 4 :].any()
