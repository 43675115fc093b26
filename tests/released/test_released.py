"""What each release stored still opens and plays alike, and its programs still run."""

import json
import runpy
import shutil
from pathlib import Path

import pytest

from stampede import Game, load_scene
from stampede.app.preferences import PreferenceFile
from stampede.files.catalogue import catalogue
from stampede.replay import Replay
from tests.released.interface import public_names
from tests.released.processor import IS_PINNED

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/futures.json"))
SAVES = sorted(HERE.glob("e449aa0/*.stampede"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
each_save = pytest.mark.parametrize("save", SAVES, ids=lambda p: f"{p.parent.name}-{p.stem}")
same_bits = pytest.mark.skipif(not IS_PINNED, reason="bits may differ between platforms")


def read(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def reaches_its_future(game, save):
    future = read(save.parent, "futures")[save.stem]
    game.step(future["tick"] - game.tick)
    return game.digest() == future["digest"]


def test_no_pinned_save_has_gone():
    assert "e449aa0" in [release.name for release in RELEASES]
    listed = {r / f"{name}.stampede" for r in RELEASES for name in read(r, "futures")}
    assert listed == set(SAVES)


@same_bits
@each_save
def test_a_save_verifies_tick_for_tick(save):
    assert Replay(save).verify() is None


@same_bits
@each_save
def test_a_save_carries_on_to_the_same_future(save):
    assert reaches_its_future(Game.load(save), save)


@same_bits
@each_save
def test_a_save_written_again_in_todays_format_is_the_same_game(save, tmp_path):
    Game.load(save).save(again := tmp_path / "again.stampede")
    replay = Replay(again)
    replay.seek(replay.length)
    assert reaches_its_future(replay.game, save)
    assert reaches_its_future(Game.load(again), save)


@same_bits
def test_the_first_file_of_format_1_verifies():
    assert Replay(HERE.parent / "files" / "fixtures" / "format-1.stampede").verify() is None


@each_release
def test_the_settings_are_read_whole(release, tmp_path):
    path = Path(shutil.copy(release / "settings.json", tmp_path))
    then = read(release, "settings")
    del then["version"]
    bonuses = then.pop("bonuses", {})
    then["best"] = {name: [*it, bonuses.get(name, [])] for name, it in then["best"].items()}
    if not then.pop("quality_chosen", False):  # The game picked it, and now does at every start.
        then["quality"] = None
    for _ in ("as released", "as stored again"):
        stored = PreferenceFile(path)
        now = json.loads(stored.preferences.model_dump_json())
        assert {key: now[key] for key in then} == then
        then["volume"] = stored.preferences.volume = 0.05
        stored.write()


@each_release
def test_the_manuals_program_runs(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert runpy.run_path(str(release / "manual.py.txt"))["duet"].progress.won


@each_release
def test_each_shipped_scene_keeps_its_objects(release):
    for name, objects in read(release, "shipped").items():
        assert set(objects) <= {spec.name for spec in load_scene(name).objects}, name


@each_release
def test_each_public_name_takes_what_it_took(release):
    today = public_names()
    for name, parameters in read(release, "interface").items():
        then, now = parameters.split(), today[name].split()
        by_place = [each.rstrip("=") for each in then if not each.startswith("*")]
        now_by_place = [each.rstrip("=") for each in now if not each.startswith("*")]
        assert now_by_place[: len(by_place)] == by_place, name
        assert all(each in now or f"{each}=" in now for each in then), name
        assert all(each in then or each.endswith("=") for each in now), name


@same_bits
def test_a_released_game_keeps_the_boxes_that_it_was_played_with(monkeypatch):
    for name, kind in catalogue().items():
        monkeypatch.setitem(catalogue(), name, kind.model_copy(update={"box": (0.3, 0.3, 0.3)}))
    save = HERE / "e449aa0" / "every-kind.stampede"
    assert Replay(save).verify() is None
    assert reaches_its_future(Game.load(save), save)
