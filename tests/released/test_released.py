"""What each release stored still opens whole, and its manual's programs still run."""

import json
import runpy
import shutil
from pathlib import Path

import pytest

from stampede import Game, load_rules, load_scene
from stampede.app.preferences import PreferenceFile
from stampede.files.catalogue import catalogue
from stampede.replay import Replay
from tests.files.recordings import FIXTURES
from tests.released.contents import contents

HERE = Path(__file__).parent
RELEASES = [HERE / "e449aa0", HERE / "aa1f605"]
SLOW_PROGRAMS = {"manual.py", "manual-lesson.py"}


def read(folder, name):
    return json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))


def named(path):
    return f"{path.parent.name}-{path.stem}"


SAVES = [
    folder / f"{name}.stampede"
    for folder in (*RELEASES, FIXTURES)
    for name in read(folder, "contents")
]
PROGRAMS = [
    pytest.param(path, id=named(path), marks=[pytest.mark.full] * (path.stem in SLOW_PROGRAMS))
    for path in sorted(HERE.glob("*/manual*.py.txt"))
]


def rules_for(save, folder):
    if (
        "UseRules" not in read(save.parent, "contents")[save.stem]["commands"]
        or save.parent == FIXTURES
    ):
        return None
    return load_rules(shutil.copy(save.with_name("rules.py.txt"), folder / "rules.py"))


def test_every_stored_save_is_tested():
    assert set(HERE.glob("*/*.stampede")) <= set(SAVES)


@pytest.mark.parametrize("save", SAVES, ids=named)
def test_a_save_opens_whole_carries_on_and_saves_again(save, tmp_path):
    rules, held = rules_for(save, tmp_path), read(save.parent, "contents")[save.stem]
    game = Game.load(save, rules=rules)
    assert contents(game) == held

    game.save(path := tmp_path / "again.stampede")
    again = Game.load(path, rules=rules)
    assert contents(again) == held
    for each in (game, again):
        each.step(60)
    assert (again.tick, again.digest()) == (held["tick"] + 60, game.digest())
    assert held["tick"] == 0 or "under older rules" in Replay(path, rules=rules).notice


@pytest.mark.parametrize("save", [r / "every-command.stampede" for r in RELEASES], ids=named)
def test_an_old_recordings_commands_still_play_and_its_first_difference_is_told(save, tmp_path):
    replay, said = Replay(save, rules=rules_for(save, tmp_path)), []
    replay.announce = said.append
    replay.seek(replay.length)
    then, now = read(save.parent, "contents")[save.stem], contents(replay.game)
    assert now["commands"] == then["commands"]
    assert [it["name"] for it in now["objects"]] == [it["name"] for it in then["objects"]]
    pairs = zip(replay.game.checksums, replay.recording.checksums, strict=True)
    first = next((tick for tick, (a, b) in enumerate(pairs, 1) if a != b), None)
    assert (replay.parted_at, len(said)) == (first, first is not None)


@pytest.mark.parametrize("program", PROGRAMS)
def test_the_manuals_program_runs(program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    names = runpy.run_path(shutil.copy(program, "program.py"), run_name="__main__")
    assert "duet" not in names or names["duet"].progress.won


def test_a_rule_is_given_every_name_that_the_manual_showed():
    names = """position velocity forward id crowd pairs offset direction distance relative_velocity
        prey predators dt tick name settings desk rng sum mean theirs towards unit keep"""
    found = set()

    def look(herd):
        found.update(name for name in names.split() if hasattr(herd, name))
        return 0 * herd.position

    Game(load_scene("classic"), rules=[look]).step(10)
    assert found == set(names.split())


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_each_shipped_scene_is_still_there(release):
    for name, objects in read(release, "shipped").items():
        assert set(objects) <= {spec.name for spec in load_scene(name).objects}, name


def test_an_old_game_keeps_the_boxes_that_it_was_played_with(monkeypatch):
    save = HERE / "e449aa0" / "every-kind.stampede"
    before = Game.load(save)
    for name, kind in catalogue().items():
        monkeypatch.setitem(catalogue(), name, kind.model_copy(update={"box": (0.3, 0.3, 0.3)}))
    after = Game.load(save)
    for game in (before, after):
        game.add("penguin", 0.5, 0.5)
        game.step(30)
    assert after.digest() == before.digest()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_the_settings_are_read_whole(release, tmp_path):
    path = Path(shutil.copy(release / "settings.json", tmp_path))
    then = read(release, "settings")
    del then["version"]
    bonuses = then.pop("bonuses", {})
    then["best"] = {name: [*it, bonuses.get(name, [])] for name, it in then["best"].items()}
    if not then.pop("quality_chosen", False):  # The game picked it, and now does at every start.
        then["quality"] = None
    for _ in ("as it was stored", "as it is stored again"):
        stored = PreferenceFile(path)
        now = json.loads(stored.preferences.model_dump_json())
        assert {key: now[key] for key in then} == then
        then["volume"] = stored.preferences.volume = 0.05
        stored.write()
