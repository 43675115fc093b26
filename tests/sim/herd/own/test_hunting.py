"""Herds that see, chase and catch each other."""

import runpy

import numpy as np
import pytest
from scipy.spatial import cKDTree

from stampede import Game, RuleError, Scene, StampedeError
from stampede.files.scenes.shipped import examples
from stampede.replay import Replay


def hunt(rules=None, desk=(), **hawks):
    birds = {"name": "birds", "body": "bird", "start": "scattered", "rate": 0, "flees": "hawks"}
    hunters = {"name": "hawks", "start": "scattered", "max_number": 5, "chases": "birds", **hawks}
    objects = [{"kind": "prey", "x": 0.5, "y": 0.5}]
    return Game(Scene(desk=dict(desk), boids=birds, herds=[hunters], objects=objects), rules=rules)


def test_a_rule_sees_other_herds_with_its_own_axes_and_among_its_prey_and_predators():
    seen = {}

    def watch(herd):
        seen[herd.name] = dict(herd.others), herd.prey, herd.predators
        return 0 * herd.position

    game = hunt({"birds": [watch], "hawks": [watch]})
    game.step()
    birds = game.herds["birds"]
    others, prey, predators = seen["hawks"]
    assert list(others) == ["birds"] and not len(predators)
    np.testing.assert_array_equal(others["birds"].id, birds.id)
    np.testing.assert_array_equal(others["birds"].velocity, birds.velocity[:, :2])
    np.testing.assert_allclose(prey, [(0.8, 0.45), *birds.position[:, :2]])
    others, prey, predators = seen["birds"]
    assert prey.shape == (1, 3)
    np.testing.assert_array_equal(predators, others["hawks"].position)
    assert predators.shape == (5, 3)


def test_an_unknown_herd_is_named():
    with pytest.raises(RuleError, match="no other herd is named 'hawk'; did you mean 'hawks'"):
        hunt([lambda herd: herd.others["hawk"]]).step()


@pytest.mark.parametrize("edges", ["wall", "wrap"])
def test_those_that_a_hunter_touches_go_back_to_the_mug(edges):
    game = hunt(desk={"edges": edges, "air": 0.1}, body="bird", max_number=200, size=3)
    twin = hunt(
        desk={"edges": edges, "air": 0.1}, body="bird", max_number=200, size=3, catches=True
    )
    hawks = game.herds["hawks"].position
    game.step()
    twin.step()
    birds = game.herds["birds"]
    period = (1.6, 0.9, 0) if edges == "wrap" else None
    reached = cKDTree(hawks, boxsize=period).query(birds.position)[0] < 0.008 * (3 + 1)
    assert twin.herds["birds"].caught == reached.sum() > 10
    np.testing.assert_array_equal(twin.herds["birds"].id, birds.id[~reached])
    twin.set(rate=600)
    twin.set(herd="hawks", catches=False)
    twin.step(60)
    assert len(twin.boids) == 300


def test_recall_sends_boids_home_and_replays(tmp_path):
    game = hunt()
    game.step(5)
    game.recall(game.boids.id[::2])
    game.recall([1, 99], herd="hawks")
    game.recall([])
    assert game.boids.id.tolist() == list(range(1, 300, 2))
    assert game.herds["hawks"].id.tolist() == [0, 2, 3, 4]
    with pytest.raises(StampedeError, match="whole numbers"):
        game.recall(game.boids.id > 5)
    game.step(5)
    game.save(tmp_path / "a.stampede")
    assert Replay(tmp_path / "a.stampede").verify() is None


@pytest.mark.parametrize("body", ["bean", "bird"])
def test_in_its_own_mode_no_boid_moves_faster_than_its_limit(body):
    keys = {"mode": "own", "body": body, "start": "scattered", "rate": 0}
    game = Game(Scene(desk={"edges": "wall"}, boids=keys), rules=[lambda herd: 900 * herd.forward])
    for _ in range(20):
        before = game.herds["beans"].position
        game.step()
        speeds = np.linalg.norm(game.herds["beans"].position - before, axis=1) * 60
        assert speeds.max() <= 0.3 * 1.01
    assert np.median(speeds) == pytest.approx(0.3, rel=1e-3)


def test_readings_have_a_short_repr():
    game = hunt()
    game.step()
    for reading in (game.boids, game.herds, game.objects, game.explain(0), game.measures()):
        assert 10 < len(repr(reading)) < 200


def test_the_examples_hawks_catch_birds():
    trial = runpy.run_path(str(examples()["hunt"]))["trial"]
    assert trial(0, seed=1)["caught"] > 20
