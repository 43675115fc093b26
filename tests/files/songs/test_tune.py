"""Who plays what in a MIDI file: the tune, its rests, and desks with few toys."""

import itertools

import pytest

from stampede.audio.transcriber import Transcriber
from stampede.cli import main
from stampede.files.songs.loading import read_song
from stampede.game import Game
from stampede.music.lines import line_of
from stampede.music.song import PARTS, Role
from stampede.sim.scene.scene import Scene
from tests.files.songs.midi_files import events, meta, midi, program, track

KEYS = [64, 67, 69, 67, 72, 71, 69, 67, 65, 64, 62, 60, 62, 62, 64, 60]


def phrase(bar, up=0, keys=KEYS):
    """Four bars."""
    return [(key + up, 4 * bar + beat, 0.9) for beat, key in enumerate(keys)]


def song_of(*tracks, names=(), **chosen):
    labels = [[meta(0, 3, name.encode())] for name in names] + [[]] * len(tracks)
    written = [track(labels[n] + events(notes, n)) for n, notes in enumerate(tracks)]
    return read_song("a.mid", midi(*written), chosen)


def heard(notes):
    return [(note.pitch, round(note.step / 4, 2)) for note in notes]


def starts(notes):
    return [note[:2] for note in notes]


TUNE = phrase(0) + phrase(4)
BASS = [((36, 43, 45, 41)[beat // 4 % 4], beat, 1) for beat in range(64)]
CHORDS = [(key, beat, 4) for beat in range(0, 32, 4) for key in (76, 79, 84)]
FIGURE = [((73, 80, 85, 80)[n % 4], n / 4, 0.25) for n in range(128)]


@pytest.mark.parametrize(
    "other",
    [
        [(88 + n, 28 + n / 2, 0.5) for n in range(8)],
        BASS[:32],
        CHORDS,
        FIGURE,
        [(84, beat, 0.5) for beat in range(32)],
        phrase(0, -4) + phrase(4, -4),
    ],
    ids=["ornaments", "bass", "chords", "figure", "one note", "a third below"],
)
def test_the_tune_is_told_from_what_goes_with_it(other):
    for tracks in (TUNE, other), (other, TUNE):
        assert heard(song_of(*tracks).notes["melody"]) == starts(TUNE)


@pytest.mark.parametrize(
    "names", [("Singer", "Backing Vocals"), ("Melody", "Flute"), ("メロディ", "サブメロ")]
)
def test_a_name_tips_the_balance(names):
    song = song_of(TUNE, phrase(0, 4) + phrase(4, 4), names=names)
    assert heard(song.notes["melody"]) == starts(TUNE)


def test_a_name_does_not_make_a_few_notes_the_tune():
    song = song_of(TUNE, phrase(0)[:2], names=["Flute", "Lead"])
    assert heard(song.notes["melody"]) == starts(TUNE)


def test_the_melody_takes_the_top_of_another_phrase_in_a_long_rest_and_no_note_is_lost():
    tune, solo, under = phrase(0) + phrase(8) + phrase(12), phrase(4, 12), phrase(4, 5)[::4]
    song = song_of(tune, solo + under, BASS)
    assert heard(song.notes["melody"]) == starts(phrase(0) + solo + tune[16:])
    assert heard(song.notes["arpeggio"]) == starts(under)
    assert heard(song.notes["bass"]) == starts(BASS)
    assert ("track 2, channel 2, where the tune rests", "melody") in song.tracks
    for chosen in {"melody": 1}, {"chip": 2}:
        assert heard(song_of(tune, solo, BASS, **chosen).notes["melody"]) == starts(tune)


def test_a_rest_of_a_bar_is_kept():
    tune = phrase(0) + phrase(5)
    assert heard(song_of(tune, phrase(4, 12)[:4]).notes["melody"]) == starts(tune)


BAND = midi(
    track([meta(0, 3, b"Flute"), *events(TUNE)]),
    track(events(BASS[:32], 1)),
    track(events(CHORDS, 2)),
    track(events(FIGURE, 3)),
    track(events([(key + 13, start, 0.5) for key, start, _ in FIGURE[1::4]], 4)),
    track(events([(38, beat, 0.1) for beat in range(32)], 9)),
    track([program(0, 123, 5), *events(TUNE, 5)]),
)


def test_every_tuned_note_is_played_once_on_any_desk_with_a_toy_that_can_accompany():
    song = read_song("a.mid", BAND)
    wanted = sorted(heard(n for part in set(song.notes) - {"drums"} for n in song.notes[part]))
    for present in itertools.combinations(("melody", "bass", "arpeggio", "pad", "chip"), 3):
        roles = [Role(part, covers=song.covers(part, present)) for part in present]
        assert sorted(heard(n for role in roles for n in line_of(song, role).notes)) == wanted
        assert "melody" not in present or not roles[0].covers


def test_a_part_that_the_scene_has_dealt_stands_in_for_none():
    song = read_song("a.mid", BAND, {"arpeggio": 4})
    assert song.covers("arpeggio", ["melody", "arpeggio"]) == ()
    assert not any(read_song("lamplight").covers(part, [part]) for part in PARTS)


def test_a_toy_that_leaves_hands_on_its_notes_at_the_next_bar():
    toys = [
        {"kind": "notes", "id": n, "x": 0.3 + 0.4 * n, "y": 0.5, "part": part}
        | {"energy": 1, "music": 1}
        for n, part in enumerate(("melody", "chip"))
    ]
    song = {"song": "a.mid", "assets": {"a.mid": midi(track(events(TUNE)))}}
    game = Game(Scene(boids={"max_number": 0}, objects=toys, **song))
    transcriber = Transcriber(game)
    while game.tick < 240:
        if game.tick == 50:
            game.remove("notes-0")
        transcriber.listen(game, ())
        game.step()
    notes = transcriber.transcript().notes
    assert [n.pitch for n in notes if n.player == "notes-0"] == KEYS[:2]
    assert [n.pitch for n in notes if n.player == "notes-1" and n.start >= 120] == KEYS[4:8]


def test_check_says_who_plays_what(tmp_path, capsys):
    (tmp_path / "a.mid").write_bytes(BAND)
    (tmp_path / "desk.yaml").write_text(
        "song: a.mid\nobjects: [{kind: flower, x: 0.3, y: 0.5}, {kind: notes, x: 0.7, y: 0.5}]"
    )
    assert main(["check", str(tmp_path / "desk.yaml")]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  melody: track 1 (Flute), channel 1",
        "  drums: track 6, channel 10, with no toy",
        "  arpeggio: " + "; ".join(f"track {n}, channel {n}" for n in (2, 3, 4, 5)),
        "  silent: track 7, channel 6, sound effects",
    ]
