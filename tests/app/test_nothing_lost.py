"""Two windows, a full disk and a restart cost the player nothing."""

import errno
import json
import os
import shutil
import threading
from pathlib import Path

import pytest

from stampede.app import user_folders
from stampede.app.jobs import Jobs
from stampede.app.notices import Notices
from stampede.app.preferences import Best, PreferenceFile
from stampede.app.session.autosave import AUTOSAVE_SECONDS, Saver
from stampede.app.session.editing import History
from stampede.app.session.session import Session
from stampede.game import Game
from stampede.sim.commands import Move, Set
from stampede.sim.scene.scene import ObjectSpec, Scene
from tests.app.player import SMALL
from tests.app.shells import shell_of

DESK = Scene(objects=(ObjectSpec(kind="dog", x=0.5, y=0.5),))
RELEASED_SAVE = Path(__file__).parents[1] / "files" / "fixtures" / "format-1.stampede"


def test_two_windows_merge_their_settings_and_results(tmp_path):
    path = tmp_path / "settings.json"
    first, second = PreferenceFile(path), PreferenceFile(path)
    first.preferences.record("duet", Best(3, 900))
    first.preferences.record("spill", Best(1, 10))
    first.preferences.record_time("duet", 20.5)
    first.preferences.record_time("spill", 30)
    first.preferences.zoom = 1.25
    first.write()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 9, "skin": "oak"}))
    second.preferences.volume = 0.3
    second.preferences.record("duet", Best(2, 500))
    second.preferences.record("spill", Best(2, 20))
    second.preferences.record_time("duet", 19)
    second.preferences.record_time("spill", 31)
    second.write()
    first.preferences.muted = True
    first.write()
    wanted = {"volume": 0.3, "zoom": 1.25, "muted": True, "version": 9, "skin": "oak"}
    wanted["best"] = {"duet": [3, 900, []], "spill": [2, 20, []]}
    wanted["times"] = {"duet": 19, "spill": 30}
    assert wanted.items() <= json.loads(path.read_text()).items()
    assert second.preferences.best == first.preferences.best
    assert first.preferences.volume == 0.8


def test_results_written_at_the_same_moment_are_all_kept(tmp_path):
    def win(window):
        stored = PreferenceFile(tmp_path / "settings.json")
        for challenge in range(5):
            stored.preferences.record(f"{window} {challenge}", Best(1, 1))
            stored.write()
        stored.close()

    threads = [threading.Thread(target=win, args=(window,)) for window in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(json.loads((tmp_path / "settings.json").read_text())["best"]) == 20


@pytest.fixture
def full_disk():
    """A switch. While it is on, no file can be finished."""

    def refuse(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        yield lambda full: patch.setattr(os, "fsync", refuse) if full else patch.undo()


def test_settings_that_met_a_full_disk_are_written_on_closing(tmp_path, full_disk):
    stored = PreferenceFile(tmp_path / "settings.json")
    stored.preferences.volume = 0.3
    full_disk(True)
    stored.write()
    full_disk(False)
    stored.close()
    assert PreferenceFile(tmp_path / "settings.json").preferences.volume == 0.3


@pytest.fixture
def saves(tmp_path, monkeypatch):
    monkeypatch.setattr(user_folders, "saves", lambda: tmp_path)
    return tmp_path


class Window:
    """A window's saving, with no window. Its game is known by its top speed."""

    def __init__(self):
        self.notices, self.opened = Notices(), None
        self.session, self.jobs = Session(Game(DESK), self.notices), Jobs(self.notices.warn)
        self.saver = Saver(
            shell_of(self.session, jobs=self.jobs, notices=self.notices, loader=self)
        )

    def open(self, path, saying, then):
        self.opened = Game.load(path)

    def play(self, velocity):
        self.session.do(Set({"velocity": velocity}))
        return self.wait()

    def wait(self):
        self.saver.update(AUTOSAVE_SECONDS)
        self.jobs.finish("saves")
        return self

    def quit(self):
        self.saver.close(cleanly=True)

    def crash(self):
        self.saver.close(cleanly=False)

    @property
    def offers(self):
        return bool(self.saver.cards())

    def last_game(self):
        self.saver.resume_last()
        return self.opened


def games_in(folder):
    return sorted(Game.load(path).settings.velocity for path in folder.glob("*.stampede"))


def test_a_crash_beside_a_running_window_is_offered_once(saves):
    first, second = Window().play(0.1), Window().play(0.2)
    second.crash()
    first.play(0.3).quit()
    third = Window()
    assert third.offers
    assert third.last_game().settings.velocity == 0.2
    assert not Window().offers
    assert games_in(saves) == [0.2, 0.3]


def test_the_offer_soon_goes_once_the_player_is_playing(saves):
    Window().play(0.1).crash()
    window = Window()
    window.saver.update(10)
    window.session.do(Set({"velocity": 0.2}))
    offered = []
    for _ in range(7):
        window.saver.update(1)
        offered.append(window.offers)
    assert offered == [True] * 5 + [False] * 2
    assert window.last_game().settings.velocity == 0.1


def test_a_window_does_not_write_over_a_game_that_ended_after_it_opened(saves):
    first, second = Window(), Window()
    first.play(0.1).quit()
    second.play(0.2).quit()
    assert games_in(saves) == [0.1, 0.2]


def test_autosaves_do_not_pile_up(saves):
    counts = []
    for _ in range(4):
        first, second = Window().play(0.1), Window().play(0.2)
        first.crash()
        second.quit()
        counts.append(len(list(saves.iterdir())))
    assert counts[1] == counts[-1]
    assert games_in(saves) == [0.1, 0.1, 0.2, 0.2]


@pytest.mark.parametrize(
    ("left", "offered"),
    [
        (["Autosave.stampede", ".running"], True),
        (["Autosave.stampede"], False),
        (["Last time.stampede"], False),
    ],
)
def test_what_the_release_left_is_still_offered(saves, left, offered):
    shutil.copy(RELEASED_SAVE, saves / left[0])
    for name in left[1:]:
        (saves / name).touch()
    window = Window()
    assert (window.offers, bool(window.saver.last_game)) == (offered, True)
    assert window.play(0.1).last_game().digest() == Game.load(RELEASED_SAVE).digest()


@pytest.mark.parametrize("retry", [Window.wait, Window.quit])
def test_an_autosave_that_met_a_full_disk_is_tried_again(saves, full_disk, caplog, retry):
    window = Window().play(0.1)
    full_disk(True)
    window.play(0.2)
    assert "No space left" in window.notices.showing[-1].text
    assert games_in(saves) == [0.1]
    full_disk(False)
    retry(window)
    assert games_in(saves) == [0.2]
    window.quit()
    assert not caplog.records


def test_undo_crosses_a_restart_and_goes_on_through_earlier_steps():
    session = Session(Game(DESK), Notices())
    for x in (0.6, 0.7):
        session.do(Move("dog-1", x, 0.5))
        session.history.end_step()
    session, places = session.restart().restart(), []
    for step in (History.end_step, *[History.undo] * 4, *[History.redo] * 3):
        step(session.history)
        places.append(session.game.objects["dog-1"].x)
    assert places == pytest.approx([0.5, 0.7, 0.6, 0.5, 0.5, 0.6, 0.7, 0.5])
    assert not session.editor.unsaved


@pytest.fixture
def desk_file(tmp_path):
    (tmp_path / "desk.txt").write_text("dog 1 0.5 0.5\nboids 10 lefttop\n")
    return tmp_path / "desk.txt"


@pytest.mark.full
def test_two_real_windows_keep_both_games_and_both_settings(start, desk_file):
    first = start(desk_file, "--paused", *SMALL)
    first.click("mode target")
    first.until(lambda _: list(first.home.rglob(".running")))
    second = start(desk_file, "--paused", *SMALL)
    assert "continue" not in second.look().cards
    second.click("mode boid")
    volume = second.key("minus").volume
    second.xdo("key", "ctrl+q")
    assert second.process.wait(60) == 0

    first.come_to_front()
    first.key("m")
    settings = json.loads(next(first.home.rglob("settings.json")).read_text())
    assert (settings["volume"], settings["muted"]) == (volume, True)
    first.kill()

    third = start(desk_file, "--paused", *SMALL)
    third.click("continue")
    third.until(lambda state: state.settings["mode"] == "target")
    third.key("Escape")
    third.click("menu open")
    saves = third.click("open Saves").controls.keys()
    assert {"load Last time", "load Last time (window 2)"} <= saves
    third.click("load Last time (window 2)")
    third.until(lambda state: state.settings["mode"] == "boid")


def test_a_real_window_undoes_a_restart_and_tells_of_a_failed_last_save(start, desk_file, tmp_path):
    blocked = tmp_path / "home" / ".local" / "share" / "desktop-stampede" / "saves"
    blocked.parent.mkdir(parents=True)
    blocked.touch()
    player = start(desk_file, "--paused", *SMALL)
    dog = player.view(1).objects["dog-1"]
    x, y = dog["pixel"]
    moved = player.drag((x, y), (x + 80, y)).objects["dog-1"]["x"]
    assert player.key("r").objects["dog-1"]["x"] == dog["x"] != moved
    assert player.key("ctrl+z").objects["dog-1"]["x"] == moved

    state = player.key("ctrl+q")
    assert state.page == "Quit?"
    assert "autosave failed" in str(state.text["dialog"])
    player.press_close_button()
    assert player.process.wait(60) == 0
    assert "autosave failed" in player.errors
