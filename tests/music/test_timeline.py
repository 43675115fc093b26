"""Bars and beats among ticks, against exact fractions."""

import math
import subprocess
import sys
from fractions import Fraction

import pytest

from stampede.files.songs.loading import read_song
from stampede.music import timeline as module
from stampede.music.timeline import Metre, Timeline
from stampede.sim import units


def test_second_cup_keeps_the_released_beat_exactly():
    timeline = read_song("second_cup").timeline
    assert module.TICKS_PER_SECOND == units.TICKS_PER_SECOND and timeline.ticks_per_beat == 32
    for tick in (*range(300), 5119, 5120, 10**7 + 3):
        assert (timeline.beats_at(tick), timeline.bar_at(tick)) == (tick / 32, tick // 128)
        assert timeline.next_half_beat(tick) == -(-tick // 16) * 16


@pytest.mark.parametrize(
    ("tempo", "metre", "eighths", "beats"),
    [(84, (3, 4), 2, 3), (116, (6, 8), 3, 2), (152, (4, 4), 2, 4), (100, (2, 2), 2, 4)],
)
def test_a_beat_need_not_be_whole_ticks_and_never_drifts(tempo, metre, eighths, beats):
    timeline, beat = Timeline.steady(tempo, Metre(*metre), 3), Fraction(3600, tempo)
    for tick in (*range(700), *range(10**7, 10**7 + 200)):
        assert timeline.beats_at(tick) == pytest.approx(float(tick / beat), abs=1e-6)
        assert timeline.bar_at(tick) == tick // (beat * beats)
        for find, every in (
            (timeline.next_half_beat, beat / eighths),
            (timeline.next_beat, beat),
            (timeline.next_bar, beat * beats),
        ):
            assert find(tick) == math.ceil(((tick - 1) // every + 1) * every)


def test_a_performance_is_eight_bars_from_the_next():
    assert read_song("second_cup").performance(130) == range(256, 256 + 8 * 128)


def test_chimes_count_up_the_chord_and_stay_in_range():
    song = read_song("second_cup")
    assert [song.chime_pitch(0, note) for note in range(5)] == [64, 67, 72, 76, 79]
    assert [song.chime_pitch(128, note) for note in range(3)] == [64, 68, 74]
    assert all(song.chime_pitch(0, note) in (96, 100, 103) for note in range(9, 40))


def test_the_song_as_data_is_light_to_import():
    code = "import sys, stampede.music.song; print({'numpy', 'scipy', 'mido'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
