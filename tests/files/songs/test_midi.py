"""Reading MIDI files. tests/audio/test_midi_tunes.py listens to them."""

import random
import time

import pytest

from stampede.errors import StampedeError
from stampede.files.songs.loading import read_song
from stampede.music.lines import line_of
from stampede.music.song import ROLES, Role
from tests.files.songs.midi_files import (
    chunk,
    control,
    events,
    meta,
    metre,
    midi,
    tempo,
    track,
)

TUNE = [(72, 0, 1), (76, 1, 1), (79, 2, 2)]
PLAIN = track(events(TUNE))
SECONDS = [(72, 0, 0.5), (76, 0.5, 0.5), (79, 1, 1)]
ON, OFF = b"\x90\x48\x64", b"\x80\x48\x00"


def notes(data, part="melody", **tracks):
    line = read_song("a.mid", data, tracks).notes[part]
    return [(n.pitch, round(n.start / 60, 3), round(n.duration / 60, 3)) for n in line]


def with_event(event):
    return midi(track([*events(TUNE), (240, event)]))


@pytest.mark.parametrize(
    "data",
    [
        with_event(b"\xff\x60\x01\x00"),
        with_event(b"\xff\x59\x02\x08\x00"),
        with_event(b"\xff\x59\x02\x80\xff"),
        with_event(b"\xff\x51\x03\0\0\0"),
        with_event(b"\xff\x58\x01\x04"),
        with_event(b"\xff\x58\x04\x00\xff\x18\x08"),
        with_event(b"\xff\x03\x81\x48" + "曲".encode("shift_jis") * 100),
        with_event(b"\xf0\x03\x41\xff\xf7"),
        with_event(b"\xb0\x07\xff"),
        with_event(b"\xd0\x40"),
        with_event(b"\x80\x30\x00"),
        midi(chunk(b"XFIH", b"MTrk and more") + PLAIN),
        midi(track([]) + b"\0\0\0", PLAIN) + b"\x1a" * 50,
        midi(track([]), PLAIN, count=1),
        midi(PLAIN[:7] + b"\x05" + PLAIN[8:]),
        b"RIFF\0\0\0\0RMIDdata\0\0\0\0" + midi(PLAIN),
        midi(PLAIN, division=-24 << 8 | 40),
        midi(track(events(TUNE[:2])), track(events([(79, 0, 2)])), form=2),
    ],
    ids=lambda data: None if not isinstance(data, bytes) else f"{len(data)} bytes",
)
def test_what_other_players_forgive_changes_no_note(data):
    assert notes(data, melody="channel 1") == SECONDS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (midi(PLAIN, count=3), "1 of the 3 tracks"),
        (midi(track(events(TUNE), end=b"")), "track 1 has no End of Track"),
        *((midi(PLAIN)[:-cut], "track 1 has no End of Track") for cut in (2, 3, 4)),
        (midi(track([tempo(0, 120)])[:-4], PLAIN), "track 1 has no End of Track"),
    ],
    ids=range(6),
)
def test_a_file_with_all_its_notes_but_a_wrong_end_plays_with_a_warning(data, cause, caplog):
    assert read_song("odd.mid", data).notes == read_song("a.mid", midi(PLAIN)).notes
    [warning] = caplog.messages
    assert warning.startswith("odd.mid: ") and cause in warning


@pytest.mark.parametrize(
    ("head", "start", "first"),
    [([], 32, 0), ([], 35, 1.5), ([metre(0, 3, 4)], 7, 0.5), ([metre(5, 7, 8)], 13, 0.5)],
)
def test_whole_empty_bars_at_the_start_are_skipped(head, start, first):
    muted = track([control(0, 7, 0, 1), *events([(50, 0, 1)], 1)])
    data = midi(track([tempo(0, 4), tempo(4, 120), *head]), track(events([(72, start, 1)])), muted)
    assert notes(data) == [(72, first, 0.5)]
    assert read_song("a.mid", data).timeline.bars == 1


@pytest.mark.parametrize(("late", "seconds"), [(9000, 2), (100, 2), (20, 10), (40, 14)])
def test_a_late_release_adds_no_long_silence(late, seconds):
    data = midi(PLAIN, track(events([(36, 2, late - 2)], 1)))
    assert read_song("a.mid", data).timeline.ticks / 60 == pytest.approx(seconds)
    assert notes(data, "bass", bass=2) == [(36, 1, min(seconds - 1, 12))]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Flûte", "utf-8"), ("Flûte", "cp1252"), ("笛", "utf-8"), ("フルート", "shift_jis")],
)
def test_a_track_is_known_by_its_name_in_any_usual_encoding(name, encoding):
    data = midi(PLAIN, track([meta(0, 3, name.encode(encoding)), *events([(60, 0, 1)], 1)]))
    song = read_song("a.mid", data, {"melody": name})
    assert song.tracks[1] == (f"track 2 ({name}), channel 2", "melody")


def test_running_status_carries_on_after_a_meta_event_or_a_sysex():
    body = b"\0" + ON + b"\0\xff\x01\x01a\x83\x60\x48\0\0\xf0\x01\xf7\0\x4c\x64\x83\x60\x4c\0"
    assert notes(midi(chunk(b"MTrk", body))) == SECONDS[:2]


@pytest.mark.parametrize(
    ("timed", "spans"),
    [
        ([(0, ON), (480, ON), (480, OFF), (960, OFF)], [(0, 0.5), (0.5, 0.5)]),
        ([(0, ON), (480, ON), (1440, OFF)], [(0, 0.5), (0.5, 1)]),
        ([(480, ON)], [(0.5, 1.5)]),
        ([(0, ON), control(2, 123, 0)], [(0, 1)]),
        ([(0, ON), control(0.5, 64, 127), (480, OFF), control(3, 64, 0)], [(0, 1.5)]),
        ([(0, ON), (480, OFF), control(1.5, 64, 127), control(3, 64, 0)], [(0, 0.5)]),
        ([control(0, 64, 64), (0, ON), (9, OFF), (960, ON), (969, OFF)], [(0, 1), (1, 1)]),
    ],
    ids=["overlap", "restruck", "hanging", "all off", "pedal", "late pedal", "pedal left down"],
)
def test_presses_and_releases_are_paired(timed, spans):
    assert notes(midi(track(timed))) == [(72, *span) for span in spans]


@pytest.mark.parametrize(
    ("head", "end", "bars", "seconds"),
    [
        ([], 4, 1, 2),
        ([], 4.1, 1, 2),
        ([], 5, 2, 4),
        ([metre(0, 3, 4)], 7, 3, 4.5),
        ([metre(0, 6, 8), tempo(3, 60)], 5, 2, 4.5),
        ([metre(0, 1, 4), metre(1, 7, 8)], 4, 2, 2.25),
        ([tempo(0, 6)], 3, 1, 40),
        ([tempo(0, 3000)], 8, 2, 0.16),
    ],
)
def test_it_loops_on_whole_bars(head, end, bars, seconds):
    song = read_song("a.mid", midi(track(head), track(events([(72, 0, end)]))))
    assert (song.timeline.bars, song.timeline.ticks / 60) == (bars, pytest.approx(seconds))
    assert line_of(song, Role("bass")).notes


def band():
    eighths = [(60 + 4 * (n % 2), n / 2, 0.5) for n in range(16)]
    chords = [(pitch, start, 4) for start in (0, 4) for pitch in (84, 88, 91)]
    return midi(
        track(events([(36, 0, 4), (43, 4, 4)], 1)),
        track([meta(0, 3, b"Plucked"), *events(eighths, 2)]),
        track(events([(36, 0, 0), (38, 1, 0)], 9)),
        track(events(chords, 3)),
        track(events([(76 + n % 3, n, 1) for n in range(8)], 4)),
        track(events([(110, 0, 0.25)], 5)),
    )


def test_tracks_are_dealt_by_range_and_role():
    song = read_song("a.mid", band())
    parts = [part for _, part in song.tracks]
    assert parts == ["bass", "arpeggio", "drums", "pad", "melody", "chip"]
    assert [note.pitch for note in song.notes["drums"]] == ["kick", "snare"]


def test_a_scene_can_deal_them_otherwise():
    tracks = {"Melody": "plucked", "wobble": [1], "silent": "channel 10", "pad": "track 6"}
    dealt = [part for _, part in read_song("a.mid", band(), tracks).tracks]
    assert dealt == ["wobble", "melody", "silent", "arpeggio", "arpeggio", "pad"]


@pytest.mark.parametrize(
    ("tracks", "cause"),
    [
        ({"melodie": 1}, "did you mean 'melody'"),
        ({"bass": 9}, r"no notes in '9'; it has track 1, channel 2; track 2 \(Plucked\)"),
        ({"bass": 1, "pad": "channel 2"}, "both bass and pad"),
    ],
)
def test_a_deal_that_makes_no_sense_is_refused(tracks, cause):
    with pytest.raises(StampedeError, match=f"a.mid: .*{cause}"):
        read_song("a.mid", band(), tracks)


@pytest.mark.parametrize("tonic", range(12))
@pytest.mark.parametrize("minor", [False, True])
def test_parts_with_no_track_accompany_in_its_key(tonic, minor):
    scale = (0, 2, 3, 5, 7, 8, 10) if minor else (0, 2, 4, 5, 7, 9, 11)
    degrees = (0, 2, 4, 2, 3, 5, 3, 0, 4, 6, 1, 4, 2, 1, 0, 0)
    tune = [(66 + tonic + scale[degree], at, 1) for at, degree in enumerate(degrees)]
    song = read_song("a.mid", midi(track([meta(0, 0x59, [0, 0]), *events(tune)])))
    assert song.key == ((66 + tonic) % 12, minor)
    played = {n.pitch for r in ROLES if r.part != "drums" for n in line_of(song, r).notes}
    assert {(pitch - 66 - tonic) % 12 for pitch in played} <= set(scale)
    bass = {note.step: note.pitch for note in line_of(song, Role("bass")).notes}
    assert [(bass[step] - 66 - tonic) % 12 for step in (0, 16, 32)] == [0, 5, 7]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "is not a MIDI file"),
        (midi(PLAIN)[:10], "is cut short"),
        (midi(PLAIN)[:-6], "is cut short, in track 1"),
        (midi(PLAIN, division=0), "damaged header"),
        (midi(track([tempo(0, 90)])), "has no notes"),
        (midi(chunk(b"MTrk", b"\0\x48\x64")), "track 1 is damaged"),
        (midi(chunk(b"MTrk", b"\xff" * 900_000)), "too long"),
        (midi(PLAIN) + bytes(1 << 20), "limit of 1 MB"),
        (midi(*[PLAIN] * 257), "limit of 256 tracks"),
        (midi(track(events([*TUNE, (72, 500_000, 1)]))), "limit of 30 minutes"),
        (midi(track([tempo(0, 6e7), *events([*TUNE, (72, 500_000, 1)])])), "limit of 5,000 bars"),
        (midi(track(events([(n % 100, n / 800, 0.001) for n in range(1200)]))), "notes a second"),
        (midi(chunk(b"MTrk", b"\0" + ON + b"\x09\x48\x64" * 340_000)), "limit of 50,000 notes"),
        (midi(chunk(b"MTrk", b"\0" + OFF + b"\x09\x48\0" * 340_000)), "150,000 messages"),
        (
            midi(track([metre(0, 255, 1), tempo(0, 1e6), (0, ON), (6_000_000, ON)]), division=1),
            "5,000 bars",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_quickly_with_the_cause(data, cause):
    start = time.process_time()
    with pytest.raises(StampedeError, match=f"^a.mid: .*{cause}"):
        read_song("a.mid", data)
    assert time.process_time() - start < 3


def test_any_damage_gives_a_song_or_a_refusal(full):
    rng, read = random.Random(1), 0
    head = track([tempo(0, 100), metre(0, 3, 4), tempo(2, 200), meta(0, 0x59, [2, 0])])
    for _ in range(5000 if full else 100):
        data = bytearray(band() + head)
        for _ in range(rng.randint(1, 4)):
            data[rng.choice([rng.randrange(len(data)), -rng.randrange(40)])] = rng.randrange(256)
        try:
            song = read_song("a.mid", bytes(data))
        except StampedeError:
            continue
        read += bool(line_of(song, Role("wobble")).notes)
    assert read > 30
