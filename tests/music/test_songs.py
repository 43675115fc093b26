"""The written music, and the synthesiser's performance of it."""

import itertools

import numpy as np
import pytest
import yaml

from stampede.files.catalogue import catalogue
from stampede.files.songs.loading import read_song, shipped_songs
from stampede.music.lines import line_of
from stampede.music.song import ROLES, Role
from stampede.resources import SOUNDS
from tests.audio.studio import LINES, PARTS, SECOND_CUP, STEP, level, stem

each_song = pytest.mark.parametrize("song", [*map(read_song, shipped_songs())], ids=shipped_songs())


def tuned(song):
    return [(r, n) for r in ROLES if r.part != "drums" for n in line_of(song, r).notes]


def test_there_are_five_songs_unlike_each_other():
    songs = [read_song(name) for name in shipped_songs()]
    assert len(songs) == 5 and songs[0] is SECOND_CUP
    assert len({song.timeline.tempo for song in songs}) == len({song.key for song in songs}) == 5
    assert {song.timeline.metre(0) for song in songs} == {(4, 4), (3, 4), (6, 8)}


@pytest.mark.parametrize("name", shipped_songs())
def test_a_song_plays_at_least_three_sections(name):
    score = yaml.safe_load((SOUNDS / f"{name}.yaml").read_text(encoding="utf-8"))
    assert len(set(score.get("form") or score["sections"])) >= 3


@each_song
def test_every_part_in_the_catalogue_is_written_with_three_patterns_and_a_harmony(song):
    assert {kind.part for kind in catalogue().values()} - {None} == set(PARTS)
    assert set(song.parts) == {*PARTS, *(f"harmony/{part}" for part in PARTS)}
    assert song.timeline.bars >= 32
    assert all(None not in song.figures[line] for line in LINES)
    for part in PARTS:
        lines = [line_of(song, role).notes for role in ROLES if role.part == part]
        for one, other in itertools.combinations([{note[:3] for note in n} for n in lines], 2):
            assert len(one & other) < 0.6 * len(one | other), part


@each_song
def test_every_line_plays_in_every_bar(song):
    for role in ROLES:
        bars = {song.timeline.locate(note.step)[0] for note in line_of(song, role).notes}
        held = {song.timeline.locate(n.step + n.length - 1)[0] for n in line_of(song, role).notes}
        assert len(bars | held) == song.timeline.bars, role.line


@pytest.mark.parametrize("name", [*PARTS, *(f"harmony/{part}" for part in PARTS)])
def test_a_part_of_second_cup_is_heard_in_every_bar_and_does_not_clip(name):
    sound = stem(name)
    assert len(sound) == 40 * 16 * STEP
    assert min(map(level, sound.reshape(-1, 16 * STEP))) > level(sound) - 10
    assert np.abs(sound).max() < 0.8


@each_song
def test_no_two_parts_hold_a_semitone_clash_in_any_mix_of_patterns(song):
    sounding = [set() for _ in range(song.timeline.steps)]
    for _, note in tuned(song):
        for step in range(note.step, note.step + note.length):
            sounding[step].add(note.pitch)
    for step in range(song.timeline.steps - 2):
        held = set.intersection(*sounding[step : step + 3])
        bar = song.timeline.locate(step)[0] + 1
        assert not any(pitch + gap in held for pitch in held for gap in (1, 13)), bar


@each_song
def test_every_line_keeps_to_the_chords(song):
    fits = {role: [] for role in ROLES if role.part != "drums"}
    for role, note in tuned(song):
        steps = range(note.step, note.step + note.length)
        fits[role] += (note.pitch % 12 in song.chords[step].pitch_classes for step in steps)
    assert {role.line for role, fit in fits.items() if np.mean(fit) < 0.8} == set()


@each_song
def test_the_tune_can_be_sung(song):
    pitches = np.array([note.pitch for note in line_of(song, Role("melody")).notes])
    assert np.ptp(pitches) <= 21
    assert np.mean(np.abs(np.diff(pitches)) <= 5) > 0.75
