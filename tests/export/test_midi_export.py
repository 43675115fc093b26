"""The notes that were played, read back by mido's own reader."""

import mido
import pytest

from stampede import Game
from stampede.app.session.export_job import export_in_background
from stampede.audio.transcriber import Transcriber
from stampede.cli import main
from stampede.export.midi import as_midi
from stampede.export.render import render
from stampede.sim.commands import Add
from stampede.sim.scene.scene import ObjectSpec
from tests.audio.studio import choose, desk, song_keys
from tests.audio.test_any_song import chime_at
from tests.export.test_export import AWAKE, game_of
from tests.files.songs.midi_files import events, metre, midi, tempo, track

FLOWER = {"kind": "flower", "x": 0.3, "y": 0.5, **AWAKE}


def presses(file, channel=0):
    seconds, found = 0, []
    for message in file:
        seconds += message.time
        if message.type == "note_on" and message.channel == channel:
            found.append((message.note, pytest.approx(seconds, abs=0.002)))
    return found


def rendered(game, tmp_path, seconds):
    render(game, tmp_path / "a.mid", seconds=seconds)
    return mido.MidiFile(tmp_path / "a.mid")


def test_the_command_writes_the_tune_with_its_tempo_and_key(tmp_path):
    (tmp_path / "a.yaml").write_text(f"{{boids: {{max_number: 0}}, objects: [{FLOWER}]}}")
    arguments = ["render", tmp_path / "a.yaml", "-o", tmp_path / "a.mid", "--seconds", 2]
    assert main(list(map(str, arguments))) == 0
    file = mido.MidiFile(tmp_path / "a.mid")
    steps = [(76, 0), (79, 2), (79, 6), (81, 8), (79, 11.14), (76, 14)]
    assert presses(file) == [(pitch, step * 8 / 60) for pitch, step in steps]
    assert file.length == pytest.approx(2, abs=0.002)
    assert [each.name for each in file.tracks][:2] == ["Second Cup", "flower-1"]
    head = {message.type: message for message in file.tracks[0]}
    assert (head["set_tempo"].tempo, head["key_signature"].key) == (533_333, "C")


def test_a_toy_is_written_only_while_it_plays_and_drums_go_on_channel_10(tmp_path):
    game = game_of()
    game.follow([(60, Add(ObjectSpec(kind="dog", x=0.5, y=0.5, **AWAKE)))])
    kicks = [time for key, time in presses(rendered(game, tmp_path, 2.5), 9) if key == 36]
    assert kicks == [64 / 60, 128 / 60]
    assert not presses(rendered(game_of(), tmp_path, 1))


def test_a_midi_song_comes_back_through_its_changes_of_tempo_and_metre(tmp_path):
    head = track([metre(0, 3, 4), tempo(1.1, 80), metre(3, 6, 8), tempo(4, 170)])
    data = midi(head, track(events([(60 + n, n * 0.7, 0.5) for n in range(8)])))
    (tmp_path / "in.mid").write_bytes(data)
    file = rendered(game_of(FLOWER, **song_keys(data)), tmp_path, 3.3)
    expected = [(key, time.expected) for key, time in presses(mido.MidiFile(tmp_path / "in.mid"))]
    assert presses(file) == expected
    metres = [(m.numerator, m.denominator) for m in file.tracks[0] if m.type == "time_signature"]
    assert metres == [(3, 4), (6, 8)]


def test_chimes_and_changes_of_pattern_and_song_are_written():
    game = desk("bass")
    transcriber = Transcriber(game)
    for game._world.tick in range(300):
        if game.tick == 50:
            game.tune("notes-0", pattern=2)
        if game.tick == 200:
            game.tune("notes-0", pattern=1)
            choose(game, "lamplight")
        transcriber.listen(game, [chime_at(32, 1, 2)] * (game.tick == 20))
    file = as_midi(transcriber.transcript())
    assert presses(file, 1) == [(72, 32 / 60)]
    walking, waltz = [(40, 128 / 60), (47, 160 / 60), (52, 192 / 60)], 60 / 84
    assert presses(file)[6:] == [*walking, (52, 5 * waltz), (35, 6 * waltz)]


def test_a_clip_holds_only_its_stretch_with_the_performance_that_began_before_it(tmp_path):
    game = game_of(FLOWER, {"kind": "notes", "x": 0.7, "y": 0.5, **AWAKE, "music": 0.89})
    while not any(event.kind == "band" for event in game.events):
        assert game.tick < 120
        game.step()
    job = export_in_background(game, tmp_path / "clip.mid", ticks=range(128, 256))
    assert job.wait(120) and job.error is None
    clip = mido.MidiFile(job.path)
    assert clip.length == pytest.approx(128 / 60, abs=0.002)
    assert {"flower-1", "guest bass", "guest cymbal"} <= {each.name for each in clip.tracks}
    whole = presses(rendered(Game(game.scene), tmp_path, 256 / 60))
    later = [(key, at.expected - 128 / 60) for key, at in whole if at.expected > 127.9 / 60]
    assert later and presses(clip) == later
