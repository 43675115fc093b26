"""Reading scores."""

import pytest

from stampede.errors import StampedeError
from stampede.files.songs.loading import read_song
from stampede.music.lines import line_of
from stampede.music.song import ROLES, Role
from stampede.resources import SOUNDS
from tests.docs.test_manual import blocks

CUP = (SOUNDS / "second_cup.yaml").read_text(encoding="utf-8")
SHORT = """\
tempo: 90
metre: 3/4
sections:
  verse:
    chords: Am | F E7
    melody: A4:4 C5+E5!:4 -:2 F5?:2 | ~:4 t:4 a^:4
    pad: r+a:12
"""


def pitches(song, part):
    return [note[:3] for note in line_of(song, Role(part)).notes]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_notes_ties_and_degrees(encoding):
    song = read_song("my tune.yaml", SHORT.replace("\n", "\r\n").encode(encoding))
    assert (song.title, song.timeline.ticks, song.timeline.bars) == ("my tune", 240, 2)
    tune = [(0, 4, 69), (4, 4, 72), (4, 4, 76), (10, 6, 77), (16, 4, 77), (20, 4, 68)]
    assert pitches(song, "melody") == tune
    held = [(0, 12, 45), (0, 12, 57), (12, 8, 41), (12, 8, 57), (20, 4, 40), (20, 4, 56)]
    assert pitches(song, "pad") == held


@pytest.mark.parametrize("metre", ["2/4", "3/4", "4/4", "5/4", "6/8", "7/8", "12/8", "3/2"])
def test_chords_alone_are_a_song_in_any_metre(metre):
    text = f"{{tempo: 240, metre: {metre}, sections: {{a: {{chords: Dm | A7}}}}}}"
    song = read_song("a.yml", text.encode())
    for role in ROLES:
        assert (notes := line_of(song, role).notes)
        assert all(note.step + note.length <= song.timeline.steps for note in notes)


def test_the_manual_s_example_is_a_song():
    assert read_song("a.yaml", blocks("making/songs.md", "yaml")[0].encode()).timeline.bars == 12


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("G#5!:6", "G#5!:5", "tune: melody: .* has 15 steps"),
        ("G#5!:6", "H5:6", "tune: melody: 'H5' is not a pitch"),
        ("X.....x.x.......", "X.....x.x", "tune: drums: .* is not 16"),
    ],
)
def test_a_slip_in_the_score_is_named(right, wrong, message):
    with pytest.raises(StampedeError, match=message):
        read_song("score.yaml", CUP.replace(right, wrong, 1).encode())


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("90", "9000", "1: tempo must be at most 240"),
        ("tempo: 90\n", "", "1: tempo is missing"),
        ("3/4", "3/5", "2: metre: '3/5' is not a metre"),
        ("metre: 3/4", "key: H", "2: key: 'H' is not a key"),
        ("metre: 3/4", "form: [verse, vers]", "2: form: unknown section 'vers'; did you mean"),
        ("metre: 3/4", "parts: {bass: {instrument: tuber}}", "2: .*did you mean 'tuba'"),
        ("metre: 3/4", "chords: {Am: A2 C4}", "2: chords: Am: must be a root and four notes"),
        ("E7", "E13", "5: verse: chords: 'E13' is not a chord"),
        ("F E7", "F F F F", "5: .*from 1 to 3 chords"),
        ("chords: Am | F E7", "bass: r:12", "4: verse: chords: every section needs them"),
        ("pad: r+a:12", "pads: r:12", "7: .*did you mean 'pad'"),
        ("r+a:12", "r:12 | r:12 | r:12", "7: .*has 3 bars, but the section's chords have 2"),
        ("r+a:12", "r:0 r:12", "7: .*'r:0' is not a note"),
        ("r+a:12", "{cowbell: x...........}", "7: .*unknown drum 'cowbell'"),
        ("r+a:12", "a+" * 8 + "a:12", "7: .*limit of 8 notes"),
        ("Am |", "Am |" * 1000, "1: the song has 1,001 bars; the limit is 1,000"),
        (SHORT, "", " is empty"),
        (SHORT, "# nothing", "1: tempo is missing"),
        (SHORT, "\1\2\3", " is not a text file"),
        ("90", "90" + " " * (1 << 18), " is larger than the limit of 0.25 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_refused_with_its_line(right, wrong, message):
    with pytest.raises(StampedeError, match=f"(?m)^a.yaml:{message}"):
        read_song("a.yaml", SHORT.replace(right, wrong).encode())


def test_a_shipped_song_is_found_however_its_name_is_typed():
    assert read_song("Tin Parade") is read_song("tin_parade")
    with pytest.raises(StampedeError, match="did you mean 'lamplight'"):
        read_song("lamplite")
    with pytest.raises(StampedeError, match="only a MIDI file has tracks"):
        read_song("lamplight", tracks={"bass": 1})
