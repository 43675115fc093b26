"""Every song, its patterns, chimes and the performance, once OpenAL has mixed them."""

import threading
import time
from contextlib import closing
from functools import partial

import numpy as np
import pyloudnorm
import pytest

from stampede.audio import library
from stampede.audio.band import Band, Recorder
from stampede.audio.mixer import Listener
from stampede.audio.openal import Device
from stampede.files.songs.loading import read_song, shipped_songs
from stampede.sim.events import Event
from tests.audio.studio import (
    BAR_TICKS,
    FRONT,
    PARTS,
    RATE,
    SECOND_CUP,
    TICK,
    band_event,
    cents_off,
    choose,
    desk,
    lag,
    level,
    loudest_click,
    mono,
    record,
    take,
    written,
)
from tests.audio.test_events import onsets, stirring
from tests.audio.test_following import NO_CLICK, live

SONGS = shipped_songs()
WALTZ = read_song("lamplight")
each_new_song = pytest.mark.parametrize("song", SONGS[1:])


def chime_at(tick, strength, note):
    return Event(tick, "chime", "", 0.8, 0.45, strength, note=note)


def loudness(sound):
    return pyloudnorm.Meter(RATE).integrated_loudness(sound)


def shares(sound, first, lines, song=SECOND_CUP):
    """How strongly each line is in a sound that starts at tick `first`."""
    stems = [written(line, first * TICK - 48, len(sound), song) for line in lines]
    stack = np.array(stems, float)
    return np.linalg.lstsq(stack @ stack.T, stack @ sound)[0]


def test_all_songs_are_equally_loud(full):
    levels = []
    for song in SONGS:
        for pattern in range(3 if full else 1):
            game = desk(*PARTS, song=song)
            for name in game.objects:
                game.tune(name, pattern=pattern + 1)
            ticks = round(game.world.song.timeline.ticks) if full else 260
            levels.append(loudness(record(game, ticks)))
    assert np.ptp(levels) < 2


@pytest.mark.parametrize(
    "song", [pytest.param(s, marks=[pytest.mark.full] * (s != "full_tilt")) for s in SONGS]
)
def test_nothing_clips_with_everything_sounding(song, full):
    game, song = desk(*PARTS * 4, song=song), read_song(song)
    for i in range(28):
        game.tune(f"notes-{i}", pattern=i // 7 % 3 + 1)

    def chimes(tick):
        struck = song.timeline.next_half_beat(tick)
        return [chime_at(struck, 1.0, note) for note in range(8)] + band_event(0)(tick)

    ticks = round(song.timeline.ticks) if full else 130
    sound = record(game, ticks, Listener(0.8, 0.5, 0.1), events=chimes)
    assert level(sound) > -25
    assert np.mean(np.abs(sound) > 0.9) < 1e-3 and np.abs(sound).max() < 0.98


@each_new_song
def test_a_duet_is_as_written_far_into_any_song(song):
    game, song = desk("melody", "melody", song=song), read_song(song)
    game._world.tick = first = 1_000_003
    sound = mono(record(game, 150))
    assert shares(sound, first, ["melody", "harmony/melody"], song).min() > 0.5


@each_new_song
def test_poor_playing_and_other_speeds_work_in_any_song(song):
    sweet, sour = (mono(record(desk("melody", music=m, song=song), 150)) for m in (1, 0.15))
    game, song = partial(desk, "pad", song=song), read_song(song)
    assert lag(sweet, "melody", 0, song=song)[1] > 0.9 > 0.7 > lag(sour, "melody", 0, song=song)[1]
    for speed in (0.3, 4.0):
        with closing(Recorder()) as recorder:
            assert level(live(recorder, game(), 1.5, speed)[-RATE // 2 :]) > -35


@pytest.mark.parametrize("notice", [100, 15, 1])
def test_a_pattern_changes_at_the_next_bar_however_late_it_is_chosen(notice):
    game = desk("arpeggio")
    with closing(Recorder()) as recorder:
        before = take(recorder, game, BAR_TICKS - notice + 1)
        game.tune("notes-0", pattern=3)
        sound = mono(np.concatenate([before, take(recorder, game, notice + 60)]))
    lines, bar = ["arpeggio", "arpeggio/3"], BAR_TICKS * TICK
    old, new = shares(sound[:bar], 0, lines)
    assert old > 0.7 and abs(new) < 0.1
    old, new = shares(sound[bar:], BAR_TICKS, lines)
    assert abs(old) < 0.2 and new > 0.7


def test_no_click_when_the_pattern_the_instrument_or_the_song_changes(full):
    game, rng = desk("pad", "pad"), np.random.default_rng(3)

    def fiddle(index):
        if index % 37 == 36:
            instrument = str(rng.choice(["strings", "glass"]))
            game.tune(f"notes-{index % 2}", pattern=int(rng.integers(3)) + 1, instrument=instrument)
        if index % 290 == 289:
            choose(game, SONGS[index // 290 % 2 * 2 + 1])

    sound = record(game, 1000 if full else 700, each=fiddle)
    assert loudest_click(sound) < NO_CLICK and level(sound[-RATE:]) > -35


def test_another_song_takes_over_at_once():
    game = desk("melody")
    with closing(Recorder()) as recorder:
        take(recorder, game, 50)
        choose(game, "lamplight")
        sound = mono(take(recorder, game, 120))
    assert lag(sound, "melody", 50 * TICK, song=WALTZ) == pytest.approx((48, 1), abs=0.1)


def test_short_sounds_are_on_the_chord_of_any_song():
    game = stirring("lamplight")
    game._world.tick = 260  # The third bar, whose chord is B7.
    touch = [Event(260, "touch", "notes-0", 0.8, 0.45)]
    sound = mono(record(game, 40, events=lambda tick: touch * (tick == 260)))
    note = 69 + 12 * np.log2(np.abs(np.fft.rfft(sound, RATE)).argmax() / 440)
    assert round(note, 1) % 12 in (11, 3, 6, 9)


@pytest.mark.parametrize(
    ("route", "tune"), [((0, 1, 2, 3), (64, 67, 71, 76)), ((3, 0, 4, 1), (76, 64, 81, 69))]
)
def test_chimes_sound_the_chord_on_the_half_beat_on_a_sleeping_desk(route, tune):
    """The waltz's first bar is E minor and its second A minor, at 84 beats a minute."""
    crossings = (5, 30, 50, 95) if route[0] == 0 else (5, 50, 115, 160)
    notes = dict(zip(crossings, route, strict=True))

    def chimes(tick):
        struck = WALTZ.timeline.next_half_beat(tick)
        return [chime_at(struck, 0.8, notes[tick])] if tick in notes else []

    sound = mono(record(desk("pad", music=0, song="lamplight"), 200, events=chimes))
    half = RATE * 30 / 84
    starts = [np.ceil(tick * TICK / half) * half for tick in crossings]
    assert list(onsets(sound)) == pytest.approx(starts, abs=0.01 * RATE)
    for start, pitch in zip(map(round, starts), tune, strict=True):
        spectrum = np.abs(np.fft.rfft(sound[start:][: RATE // 5], RATE))
        assert round(69 + 12 * np.log2(spectrum.argmax() / 440)) == pitch
        assert abs(cents_off(sound[start:][: RATE // 5], pitch)) < 10


def test_a_chime_is_louder_for_more_beans_and_sounds_once():
    def strike(strength, times=1):
        chime = chime_at(16, strength, 2)
        return record(stirring(), 50, events=lambda tick: [chime] * (tick < times))

    assert level(strike(1)) > level(strike(0.1)) + 6
    assert np.array_equal(strike(1), strike(1, times=9))


def test_a_performance_is_eight_bars_of_every_part_in_tune():
    song = read_song("full_tilt")
    game, ticks = desk("melody", music=0.3, song="full_tilt"), song.performance(20)
    sound = mono(record(game, ticks.stop + 260, events=band_event(20)))
    lines = [*PARTS, *(f"harmony/{part}" for part in PARTS)]
    for first in (ticks.start, ticks.stop - 180):
        assert shares(sound[first * TICK :][: 170 * TICK], first, lines, song).min() > 0.35
    others = np.s_[1:]
    assert np.abs(shares(sound[: ticks.start * TICK], 0, lines, song)[others]).max() < 0.2
    assert level(sound[-60 * TICK :]) < level(sound[ticks.start * TICK : ticks.stop * TICK]) - 3


def test_a_skipped_performance_leaves_the_toys_playing_alone():
    game = desk("melody")
    with closing(Recorder()) as recorder:
        before = mono(take(recorder, game, 90, events=band_event(0)))
        recorder.band.perform(range(0))
        after = mono(take(recorder, game, 120))[30 * TICK :]
    assert shares(before, 0, PARTS).min() > 0.35
    melody, *others = shares(after, 120, PARTS)
    assert melody > 0.7 and np.abs(others).max() < 0.1


def test_no_player_runs_dry_when_the_synthesiser_s_thread_falls_behind(monkeypatch):
    stuck, go_on, make = threading.Event(), threading.Event(), library.make_tone

    def slowly(tone):
        if stuck.is_set() and threading.current_thread() is not threading.main_thread():
            go_on.wait(0.05)
        return make(tone)

    monkeypatch.setattr(library, "make_tone", slowly)
    device, game = Device(loopback=True), desk(*PARTS)
    with closing(Band(lambda: device)) as band:
        band.update(game, (), FRONT)
        assert band.players == 0
        while band.players < len(PARTS):
            time.sleep(0.01)
            band.update(game, (), FRONT)
        stuck.set()
        blocks = []
        for game._world.tick in range(240):
            band.update(game, (), FRONT)
            blocks.append(device.render(TICK))
        go_on.set()
        assert (band.players, band.dropouts) == (len(PARTS), 0)
    assert shares(mono(np.concatenate(blocks[140:])), 140, PARTS).min() > 0.5
