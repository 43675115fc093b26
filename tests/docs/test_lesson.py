"""Each claim of the lesson, on the desk and in the order that it gives."""

import runpy

import numpy as np
import pytest

from stampede import Game, load_scene
from tests.docs.test_manual import blocks, run_examples


def after(game, **clicks):
    """The mean measures over twenty seconds, once the herd has had its ten to settle."""
    game.set(**clicks)
    game.step(600)
    samples = game.sample(1200, every=30)
    return {key: samples[key].mean() for key in ("polarisation", "rotation", "nearest")}


def near_the_cube(game):
    return np.mean(np.linalg.norm(game.boids.position - (0.8, 0.45), axis=1) < 0.1)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 6))]
)
def test_the_clicks_give_what_it_describes(seed):
    game = Game(load_scene("lesson"), seed)
    alone = after(game)
    assert alone["polarisation"] < 0.2
    assert alone["nearest"] > 0.040
    assert near_the_cube(game) < 0.1
    swarms = after(game, mode="flocking")
    assert swarms["nearest"] < 0.020 and swarms["polarisation"] < 0.2
    scrum = after(game, mode="target")["nearest"]
    assert scrum < 0.010
    assert near_the_cube(game) > 0.5
    assert after(game, mode="avoid_distance")["nearest"] > 2 * scrum
    game.set(mode="velocity_matching")
    wheeling = game.sample(1800, every=10)["polarisation"][60:]
    assert wheeling.max() > 0.8 and np.ptp(wheeling) > 0.05
    game.set(follow="flock")
    assert game.sample(3600, every=30)["polarisation"].max() > 0.9
    assert after(game, match_weight=0)["polarisation"] < 0.2

    assert after(game, match_weight=1, vision=0.005)["polarisation"] < 0.35
    blind = after(game, follow="prey")
    assert max(blind["polarisation"], blind["rotation"]) < 0.35
    assert after(game, approach="ring")["rotation"] > 0.9


def test_the_sweep_shows_order_rising(tmp_path, monkeypatch):
    order = run_examples("playing/lesson.md", tmp_path, monkeypatch)["order"]
    assert order[0] < 0.2 < 0.8 < order[-1]
    assert (tmp_path / "sweep.png").read_bytes().startswith(b"\x89PNG")


def test_the_readers_rule_makes_a_flock_in_the_first_mode(tmp_path):
    (tmp_path / "mine.py").write_text(blocks("playing/lesson.md", "python")[-1])
    game = Game(load_scene("lesson"), rules=[runpy.run_path(str(tmp_path / "mine.py"))["copy_all"]])
    assert after(game)["polarisation"] > 0.8
