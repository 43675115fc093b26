"""The pace, sessions, preferences and files of the app, with no window."""

import json
import os
import random
import subprocess
import sys

import pytest

from stampede import load_scene
from stampede.app import user_folders
from stampede.app.jobs import Jobs
from stampede.app.lab import SAMPLE_TICKS, Trace
from stampede.app.notices import Notices
from stampede.app.preferences import Best, PreferenceFile, Preferences
from stampede.app.session.desk_loader import open_session
from stampede.app.session.export_job import ExportJob
from stampede.app.session.exports import time_left
from stampede.app.session.pace import LONGEST_FRAME, TICKING_BUDGET, Pace
from stampede.app.session.reloading import FileWatch
from stampede.app.session.session import Session
from stampede.errors import StampedeError
from stampede.export.render import Style
from stampede.game import Game
from stampede.sim.commands import Add, Handle, Move, Remove, Set, Turn
from stampede.sim.scene.scene import ObjectSpec, Scene

DESK = Scene(
    objects=(ObjectSpec(kind="dog", x=0.5, y=0.5), ObjectSpec(kind="prey", x=0.3, y=0.5)),
)


@pytest.mark.parametrize("rate", [11, 30, 59.94, 144])
@pytest.mark.parametrize("speed", [0.25, 1, 4])
def test_the_picture_keeps_to_the_clock_at_any_frame_rate(rate, speed):
    pace, ticks = Pace(), 0
    pace.speed = speed
    for frame in range(1, 300):
        ticks += pace.ticks_due(1 / rate)
        assert 0 <= pace.alpha < 1
        assert ticks - 1 + pace.alpha == pytest.approx(frame / rate * 60 * speed)


def test_nothing_leaps_after_a_stall():
    pace = Pace()
    assert pace.ticks_due(3600) <= LONGEST_FRAME * 60 + 1
    assert pace.ticks_due(1 / 60) == 1


@pytest.mark.parametrize("cost", [0.012, 0.03, 0.5])
def test_slow_ticks_slow_the_game_and_not_the_window(cost):
    pace, frame = Pace(), 0.016
    pace.speed = 8
    for _ in range(40):
        ticks = pace.ticks_due(frame)
        pace.spent(ticks, ticks * cost)
        frame = 0.016 + ticks * cost
    assert ticks >= 1
    assert ticks * cost <= max(TICKING_BUDGET, cost)


def test_the_frame_rate_does_not_change_the_game():
    session, uneven = Session(Game(DESK), Notices()), random.Random(1)
    while session.game.tick < 120:
        session.advance(uneven.uniform(0.001, 0.2))
    steady = Game(DESK)
    steady.step(session.game.tick)
    assert session.game.digest() == steady.digest()


def test_undo_and_redo_walk_through_every_kind_of_edit():
    session = Session(Game(DESK), Notices())
    steps = [
        [Add(ObjectSpec(kind="books", x=0.8, y=0.3))],
        [Move("dog-1", 0.5, y / 10) for y in range(2, 8)],
        [Turn("books-1", 45)],
        [Set({"mug": "rightbottom"})],
        [Remove("prey-1")],
    ]
    layouts = [session.game.layout()]
    for commands in steps:
        assert all(map(session.do, commands))
        session.history.end_step()
        session.game.step(3)
        layouts.append(session.game.layout())
    for layout in layouts[-2::-1]:
        session.history.undo()
        assert session.game.layout() == layout
    assert not session.history.can_undo
    for layout in layouts[1:]:
        session.history.redo()
        assert session.game.layout() == layout
    session.history.undo()
    session.do(Turn("dog-1", 10))
    session.history.redo()
    assert "prey-1" in session.game.objects


def test_a_refusal_is_shown_and_is_not_a_step():
    notices = Notices()
    session = Session(Game(DESK), notices)
    assert not session.do(Add(ObjectSpec(kind="prey", id="1", x=0.5, y=0.5)))
    session.history.end_step()
    assert "prey-1" in notices.showing[0].text
    assert not session.history.can_undo


@pytest.mark.parametrize("editing", [False, True])
def test_a_restart_forgets_play_but_keeps_the_editors_work(editing):
    session = Session(Game(DESK), Notices())
    session.editor.is_open = editing
    session.do(Move("dog-1", 0.75, 0.5))
    session.history.end_step()
    again = session.restart()
    assert again.game.objects["dog-1"].x == pytest.approx(0.75 if editing else 0.5)
    assert again.editor.unsaved == editing
    again.history.undo()
    assert again.game.objects["dog-1"].x == pytest.approx(0.5 if editing else 0.75)


def test_the_plots_keep_the_games_time_at_any_speed():
    game, trace = Game(DESK), Trace()
    for ticks in (0, 1, 5, 50, 0, 0, 64):
        game.step(ticks)
        trace.follow(game)
    assert len(trace.samples) == 1 + 120 // SAMPLE_TICKS
    assert trace.samples[-1] == game.measures()
    trace.follow(Game(DESK))
    assert len(trace.samples) == 1


def test_preferences_are_remembered_and_only_a_better_result_counts(tmp_path):
    stored = PreferenceFile(tmp_path / "new" / "settings.json")
    stored.preferences.volume = 0.25
    results = [Best(2, 900), Best(2, 800), Best(3, 1000)]
    assert [stored.preferences.record("duet", result) for result in results] == [True, False, True]
    stored.write()
    again = PreferenceFile(tmp_path / "new" / "settings.json").preferences
    assert (again.volume, again.best) == (0.25, {"duet": Best(3, 1000)})


@pytest.mark.parametrize(
    "damage",
    [b"", b"{", b"[1]", b"\xff\xfe\x00", b"[" * 100_000, b'{"volume": NaN}', b'{"size": [0, 0]}'],
    ids=range(7),
)
def test_damaged_preferences_give_defaults_and_are_kept_aside(tmp_path, caplog, damage):
    (tmp_path / "settings.json").write_bytes(damage)
    assert PreferenceFile(tmp_path / "settings.json").preferences == Preferences()
    assert (tmp_path / "settings.damaged").read_bytes() == damage
    assert "damaged" in caplog.text


def test_one_bad_value_costs_neither_the_stars_nor_a_later_versions_keys(tmp_path):
    path = tmp_path / "settings.json"
    best = {"duet": [3, 10], "spill": "yes"}
    path.write_text(json.dumps({"version": 9, "volume": "loud", "best": best, "skin": "oak"}))
    stored = PreferenceFile(path)
    stored.preferences.muted = True
    stored.write()
    written = json.loads(path.read_text())
    assert (written["best"], written["skin"], written["version"]) == (
        {"duet": [3, 10, []]},
        "oak",
        9,
    )


def test_preferences_that_cannot_be_written_cost_one_warning(tmp_path, caplog):
    (tmp_path / "file").touch()
    stored = PreferenceFile(tmp_path / "file" / "settings.json")
    for volume in (0.1, 0.2):
        stored.preferences.volume = volume
        stored.write()
    assert len(caplog.records) == 1


@pytest.mark.parametrize(
    "name",
    ["../up", "a/b", "C:\\x", " Zoë's desk. ", "x.yaml", "a\0b", "con", "Nul.txt", "é" * 300],
)
def test_a_typed_name_stays_in_its_folder(tmp_path, name):
    path = user_folders.named_file(tmp_path, name, ".yaml")
    path.touch()
    assert [each.suffixes[-1:] for each in tmp_path.iterdir()] == [[".yaml"]]
    assert not path.name.endswith(".yaml.yaml")


def test_a_devices_name_is_changed_unless_a_file_has_it(tmp_path):
    assert user_folders.named_file(tmp_path, "con", ".yaml") == tmp_path / "con_.yaml"
    if os.name != "nt":
        (tmp_path / "con.yaml").touch()
        assert user_folders.named_file(tmp_path, "con", ".yaml") == tmp_path / "con.yaml"


def test_dated_files_never_share_a_name(tmp_path):
    for _ in range(3):
        user_folders.dated_file(tmp_path, ".png").touch(exist_ok=False)
    assert len(user_folders.newest_first(tmp_path, ".png")) == 3


def test_a_watched_file_is_told_once_when_it_has_settled(tmp_path):
    path = tmp_path / "desk.txt"
    path.write_text("rate 1")
    watch = FileWatch(path)
    path.unlink()
    assert not any(watch.changed() for _ in range(3))
    path.write_text("rate 2")
    os.utime(path, (5, 5))
    assert [watch.changed() for _ in range(3)] == [False, True, False]


def test_jobs_end_in_order_and_their_refusals_are_reported():
    heard = []
    jobs = Jobs(lambda error: heard.append(str(error)))

    def refuse(report):
        raise StampedeError("the disk is full")

    jobs.start("saves", refuse, heard.append)
    jobs.start("saves", lambda report: "saved", heard.append)
    jobs.finish("saves")
    assert heard == ["the disk is full", "saved"]


@pytest.mark.parametrize("module", ["play", "campaign.map_page", "show.places"])
def test_the_window_and_the_titles_pages_can_open_before_numba_loads(module):
    check = f"import sys, stampede.app.{module}; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_an_export_guesses_its_time_from_its_pace_and_not_from_its_start(monkeypatch, tmp_path):
    monkeypatch.setattr(ExportJob, "_run", lambda *_: None)
    job = ExportJob(None, tmp_path / "film.mp4", range(0), Style())
    job._note_progress(0.01, 500.0)
    assert time_left(job.seconds_left) == "starting"
    job._note_progress(0.11, 530.0)
    assert job.seconds_left == pytest.approx(267)
    assert list(map(time_left, (0, 12, 267, 9000))) == [
        f"{words} left" for words in ("5 s", "15 s", "5 min", "2.5 h")
    ]


def test_a_jelly_saved_in_mid_stretch_is_let_go_on_loading(tmp_path):
    game = Game(load_scene())
    jelly = game.world.things["jelly-1"]
    game.do(Handle(jelly.name, "grab", (jelly.x, jelly.y, 0.08)))
    game.do(Handle(jelly.name, "pull", (jelly.x, jelly.y, 0.3)))
    game.step(30)
    assert jelly.size[2] > 0.2
    game.save(tmp_path / "held.stampede")
    loaded = open_session(tmp_path / "held.stampede", 1, Notices(), lambda *_: None).game
    loaded.step(180)
    assert loaded.world.things["jelly-1"].size[2] < 0.1
