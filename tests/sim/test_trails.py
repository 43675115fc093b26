"""Rubbing out sugar, against the distances of points along the trail."""

from itertools import pairwise

import numpy as np
import pytest

from stampede import Game, Scene


def points_along(game):
    desk, points = game.scene.desk, [np.empty((0, 2))]
    for trail in game.layout().trails:
        corners = np.array(trail.points) * (desk.width, desk.depth)
        points += [np.linspace(*ends, 4000) for ends in pairwise(corners)]
    return np.concatenate(points)


@pytest.mark.parametrize("radius", [0.005, 0.04, 1.5])
def test_a_rub_takes_all_that_is_in_its_circle_and_no_more_however_long_the_trail(radius):
    rng = np.random.default_rng(0)
    for x in rng.uniform(0.15, 0.85, 30):
        game = Game(Scene(desk={"width": 40, "depth": 1}, boids={"max_number": 0}))
        game.trail([(0.1, 0.5), (0.9, 0.5)])
        game.rub_out(x, 0.5, radius)
        assert len(game.layout().trails) == 2
        assert np.abs(points_along(game)[:, 0] - 40 * x).min() == pytest.approx(radius, abs=1e-4)
        assert game.world.sugar_left == pytest.approx(game.scene.sugar - 32 + 2 * radius, abs=1e-4)


@pytest.mark.parametrize("at", [(0.2, 0.2), (0.5, 0.2), (0.8, 0.8), (0.21, 0.23)])
def test_a_loop_that_is_cut_once_is_one_trail_with_its_corners(at):
    game = Game(Scene(desk={"width": 1, "depth": 1}, boids={"max_number": 0}))
    game.trail([(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8), (0.2, 0.2)])
    before = points_along(game)
    game.rub_out(*at, 0.1)
    left = 2.4 * np.mean(np.hypot(*(before - at).T) > 0.1)
    assert len(game.layout().trails) == 1
    assert game.scene.sugar - game.world.sugar_left == pytest.approx(left, abs=1e-3)


def test_beans_keep_to_a_very_long_trail():
    game = Game(Scene(desk={"width": 100, "depth": 1}, boids={"max_number": 20, "rate": 0}))
    game.trail([(0.005, 0.5), (0.995, 0.5)])
    game.release([(1 + n / 4, 0.53) for n in range(20)], [(0.2, 0.1)] * 20)
    game.step(600)
    assert np.abs(game.boids.position[:, 1] - 0.5).max() < 0.05
