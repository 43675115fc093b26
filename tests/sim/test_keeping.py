"""Nothing that is done with a game or its readings loses or changes it."""

import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

from stampede import Game, Scene, StampedeError, load_scene
from stampede.files.catalogue import catalogue
from stampede.replay import Replay
from stampede.sim.commands import Move, Release
from stampede.sim.scene.steering import STEPS
from tests.sim.desks import game_with


def future(game):
    game.step(500)
    return game.digest(), game.fallen


def repickled(value):
    return pickle.loads(pickle.dumps(value))  # noqa: S301


def stepped(name="default"):
    game = Game(load_scene(name))
    if game.progress:
        game.follow_solution()
    game.step(100)
    return game


@pytest.mark.parametrize("name", ["default", "duet"])
@pytest.mark.parametrize("clone", [copy.deepcopy, copy.copy, repickled])
def test_a_copy_has_the_same_future(name, clone):
    game = stepped(name)
    assert future(clone(game)) == future(game) == future(stepped(name))


def test_a_game_plays_on_alike_in_another_process():
    game = stepped()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        elsewhere = pool.submit(copy.copy, game).result()
    assert future(elsewhere) == future(game)


def test_readings_pickle():
    game = stepped("duet")
    assert repickled(game.boids).position.tolist() == game.boids.position.tolist()
    assert repickled(game.objects)["prey-1"].x == game.objects["prey-1"].x
    assert repickled(game.explain(0)).terms.keys() == game.explain(0).terms.keys()
    for reading in (game.progress, game.measures(), game.settings, game.layout(), game.events):
        assert repickled(reading) == reading
    assert dict(repickled(game.assets)) == dict(game.assets)


def test_releasing_nobody_has_no_effect(tmp_path):
    game = stepped()
    digest = game.digest()
    game.release([], [])
    game.save(tmp_path / "a.stampede")
    assert (Game.load(tmp_path / "a.stampede").digest(), game.log) == (digest, [])


def test_a_release_in_double_precision_is_saved(tmp_path):
    game = game_with()
    game.do(Release(np.array([[0.3, 0.3]]), np.array([[0.1, 0.1]])))
    game.step(5)
    game.save(tmp_path / "a.stampede")
    assert Replay(tmp_path / "a.stampede").verify() is None


def test_a_save_in_mid_solution_has_the_same_future(tmp_path):
    game, idle = stepped("spill"), stepped("spill")
    game.save(tmp_path / "a.stampede")
    idle.follow(())
    assert future(Game.load(tmp_path / "a.stampede")) == future(game) != future(idle)
    assert Replay(tmp_path / "a.stampede").verify() is None


def test_an_endless_script_is_followed_and_left_out_of_saves(tmp_path):
    game = game_with(("prey", 0.5, 0.5))
    game.follow((tick, Move("prey-1", 0.5, tick % 10 / 10)) for tick in range(10**12))
    game.step(13)
    game.save(tmp_path / "a.stampede")
    loaded = Game.load(tmp_path / "a.stampede")
    loaded.step(2)
    assert game.objects["prey-1"].y == loaded.objects["prey-1"].y == pytest.approx(0.3)


def test_progress_keeps_up_but_cannot_change_the_game():
    game = stepped("duet")
    progress, digest = game.progress, game.digest()
    progress.points, progress.outcome = 1e6, "won"
    progress.held[0] = 99_999
    assert (game.digest(), game.progress.won) == (digest, False)
    game.step(20)
    assert (progress.ticks, progress.score) == (120, 0)


def test_the_view_of_the_world_is_live_and_read_only():
    game = stepped()
    world, jelly = game.world, game.world.things["jelly-1"]
    for owner, key in ((world, "tick"), (jelly, "x"), (jelly.state, "hold"), (world.herd, "count")):
        with pytest.raises(AttributeError):
            setattr(owner, key, 0)
    for array in (jelly.state.points, world.herd.x):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0
    game.move("jelly-1", 0.5, 0.6)
    middle = pytest.approx(world.desk.width / 2, abs=0.01)
    assert (jelly.x, jelly.state.points[:, 0].mean()) == (middle, middle)


@pytest.mark.parametrize("boid", [[1, 2], "1", None, np.arange(300)])
def test_explain_takes_one_id(boid):
    with pytest.raises(StampedeError, match="a boid's id must be a number"):
        stepped().explain(boid)


def test_explain_has_a_term_for_each_rule_in_the_table():
    assert set(stepped().explain(0).terms) == {
        step.label for step in STEPS if not step.only_flyers
    } | {"held"}


def test_every_setting_that_bears_on_play_is_in_the_digest():
    changes = [{}, {"vision": 0.2}, {"name": "peas"}, {"prey_range": 0.3}, {"wander_weight": 2}]
    assert len({Game(Scene(boids=keys)).digest() for keys in changes}) == len(changes)
    assert Game(Scene(title="Other words")).digest() == Game(Scene()).digest()


def test_remodelling_a_toy_changes_no_old_game(tmp_path, monkeypatch):
    game = game_with(("dog", 0.3, 0.3, {"energy": 1}), ("prey", 0.3, 0.3))
    game.step(100)
    game.save(path := tmp_path / "a.stampede")
    expected = future(game)
    huge = catalogue()["dog"].model_copy(update={"box": (2, 2, 2), "gait": "hop"})
    monkeypatch.setitem(catalogue(), "dog", huge)
    assert Replay(path).verify() is None
    assert future(Game.load(path)) == expected


def test_a_refused_arrangement_leaves_all_as_it_was():
    game, twin = stepped(), stepped()
    *others, last = sorted(game.layout().objects, key=lambda spec: spec.kind == "stapler")
    moved = [spec.model_copy(update={"x": 1 - spec.x}) for spec in others]
    lamp = moved[0].model_copy(update={"kind": "lamp", "id": "new"})
    objects = (*moved, lamp, last.model_copy(update={"size": 2}))
    with pytest.raises(StampedeError, match="no room"):
        game.arrange(game.layout().model_copy(update={"objects": objects}))
    assert future(game) == future(twin)
