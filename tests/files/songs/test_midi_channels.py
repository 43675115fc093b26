"""What General MIDI, GM2, GS and XG say that a key sounds as."""

import pytest

from stampede.files.songs.loading import read_song
from tests.files.songs.midi_files import (
    bend,
    control,
    events,
    exclusive,
    meta,
    midi,
    program,
    roland,
    track,
    yamaha,
)

GM, GM2 = exclusive(0, 0x7E, 0x7F, 9, 1), exclusive(0, 0x7E, 0x7F, 9, 3)
GS, XG = roland(0x40, 0, 0x7F, 0), yamaha(0, 0, 0x7E, 0)
OTHER = track(events([(80, 0, 4)], 15))


def bank(number, channel, which=0):
    return [control(0, 0, number, channel), control(0, 32, 0, channel), program(0, which, channel)]


def registered(low, value, kind=(101, 100)):
    return [control(0, kind[0], 0), control(0, kind[1], low), control(0, 6, value)]


def played(setup, notes=((60, 0, 1),)):
    data = midi(track([*setup, *events(notes)]), OTHER)
    return read_song("a.mid", data, {"melody": 1}).notes["melody"]


@pytest.mark.parametrize(
    ("channel", "setup", "sound"),
    [
        (9, [], "snare"),
        (10, [GS, roland(0x40, 0x1A, 0x15, 2)], "snare"),
        (0, [GS, roland(0x40, 0x11, 0x14, 1, 1), *bank(0, 0)], "snare"),
        (9, [GS, roland(0x40, 0x10, 0x15, 0)], 38),
        (9, [roland(0x40, 0x10, 0x15, 0), GS], "snare"),
        (9, [GS, *bank(0, 9)], "snare"),
        (9, bank(0, 9), "snare"),
        (9, [GS, *bank(0, 9, 56)], None),
        (2, [GS, *bank(127, 2)], 38),
        (2, [GM, *bank(127, 2)], 38),
        (2, [GM, XG, *bank(127, 2)], "snare"),
        (2, bank(127, 2), "snare"),
        (2, [XG, control(0, 0, 127, 2)], 38),
        (2, [XG, yamaha(8, 2, 7, 2), program(0, 8, 2)], "snare"),
        (9, [XG, yamaha(8, 9, 7, 0)], 38),
        (9, [XG, *bank(0, 9)], 38),
        (9, [XG, program(0, 8, 9)], "snare"),
        (2, [XG, *bank(126, 2)], None),
        (2, [XG, *bank(64, 2)], None),
        (10, [GM2, *bank(120, 10)], "snare"),
        (9, [GM2, *bank(121, 9)], 38),
        (2, [program(0, 115, 2)], "block"),
        (2, [program(0, 116, 2)], "floor_tom"),
        (2, [program(0, 114, 2)], 38),
        (2, [program(0, 122, 2)], None),
        (9, [program(0, 127, 9)], "snare"),
    ],
)
def test_a_key_is_a_pitch_a_drum_or_no_note(channel, setup, sound):
    data = midi(track(setup), track(events([(38, 0, 1)], channel)), OTHER)
    song = read_song("a.mid", data, {"melody": 3})
    heard = {part: [note.pitch for note in line] for part, line in song.notes.items()}
    part = "drums" if isinstance(sound, str) else "bass"
    assert heard == {"melody": [80]} | ({part: [sound]} if sound else {})


def test_a_track_that_changes_to_a_percussive_program_is_drums_from_then_on():
    data = midi(track([program(1, 115), *events([(72, 0, 0.5), (72, 2, 1)])]))
    heard = {part: line[0].step for part, line in read_song("a.mid", data).notes.items()}
    assert heard == {"melody": 0, "drums": 8}


@pytest.mark.parametrize(
    ("setup", "pitch"),
    [
        (registered(2, 65), 61),
        (registered(1, 0), 59),
        (registered(2, 65, kind=(99, 98)), 60),
        ([*registered(2, 52), *registered(32, 90, kind=(99, 98))], 48),
        ([*registered(2, 66), control(0, 121, 0), control(0, 6, 0)], 62),
        (registered(2, 127) + registered(0, 24) + [bend(0, 1)], 123),
        ([bend(0, 1)], 62),
        ([bend(0, 0.1)], 60),
        ([*registered(0, 12), bend(0, -1)], 48),
        ([bend(0, 1), control(0, 121, 0)], 60),
        ([bend(0, -1), bend(0.1, 0)], 60),
        ([bend(0.1, 1)], 60),
        ([GS, roland(0x40, 0x11, 0x16, 67)], 63),
        ([GS, roland(0x40, 0, 5, 62)], 58),
        ([XG, yamaha(8, 0, 8, 76), yamaha(0, 0, 6, 65)], 73),
        ([exclusive(0, 0x7F, 0x7F, 4, 4, 0, 69)], 65),
    ],
)
def test_tuning_and_bends_move_a_note(setup, pitch):
    assert [note.pitch for note in played(setup)] == [pitch]


def test_drums_are_not_transposed():
    data = midi(track([roland(0x40, 0, 5, 66), *events([(36, 0, 1)], 9)]))
    assert read_song("a.mid", data).notes["drums"][0].pitch == "kick"


@pytest.mark.parametrize(
    ("setup", "shares"),
    [
        ([], [1, 1]),
        ([control(0, 7, 50)], [0.5, 0.5]),
        ([control(0, 7, 50), control(1.5, 11, 64)], [0.5, 0.25]),
        ([control(1.5, 7, 0)], [1]),
        ([control(0, 11, 0), control(0.5, 11, 127)], [1, 1]),
        ([control(0, 11, 0), control(1, 121, 0)], [1]),
        ([roland(0x40, 0x11, 0x19, 25)], [0.25, 0.25]),
        ([exclusive(1.5, 0x7F, 0x7F, 4, 1, 0, 32)], [1, 0.25]),
    ],
)
def test_volume_and_expression_scale_a_note(setup, shares):
    forces = [note.force for note in played(setup, [(60, 0, 1), (62, 2, 1)])]
    assert forces == pytest.approx([share * 100 / 127 for share in shares], abs=0.01)


def test_a_muted_track_is_silent_unless_the_scene_asks_for_it():
    data = midi(track([control(0, 7, 0), *events([(60, 0, 1), (62, 2, 1)])]), OTHER)
    song, asked = read_song("a.mid", data), read_song("a.mid", data, {"chip": 1})
    assert song.tracks[0] == ("track 1, channel 1, muted", "silent")
    assert list(song.notes) == ["melody"]
    assert [note.pitch for note in asked.notes["chip"]] == [60, 62]


@pytest.mark.parametrize(
    ("kind", "ports", "heard"),
    [
        (0x21, (b"\0", b"\1"), (72, 0.125)),
        (0x09, (b"Out A", b"Out B"), (72, 0.125)),
        (0x21, (b"\1", b"\1"), (74, 2)),
    ],
)
def test_each_port_has_channels_of_its_own(kind, ports, heard):
    first = [meta(0, kind, ports[0]), control(0, 64, 127), bend(0, 1), *events([(40, 0, 4)])]
    data = midi(track(first), track([meta(0, kind, ports[1]), *events([(72, 0, 0.25)])]))
    [note] = read_song("a.mid", data, {"melody": 2}).notes["melody"]
    assert (note.pitch, note.duration / 60) == pytest.approx(heard)
