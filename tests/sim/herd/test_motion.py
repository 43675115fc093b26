"""The integrator, the mug and the edge."""

import numpy as np
import pytest

from tests.sim.desks import game_with, scatter

DT = 1 / 60


@pytest.mark.parametrize("top_speed", [0.05, 0.3, 2])
def test_a_tick_follows_the_formula(top_speed):
    game = game_with(("prey", 0.5, 0.5), desk=(8, 8), rate=0, velocity=top_speed)
    scatter(game, 200, (3.6, 3.6), (4.4, 4.4))
    for _ in range(30):
        before = game.boids
        game.step()
        after = game.boids
        p, v, a = (x.astype(float) for x in (before.position, before.velocity, before.acceleration))
        np.testing.assert_allclose(after.position, p + v * DT + a * DT**2 / 2, atol=5e-7)
        v += a * DT
        v *= np.minimum(1, top_speed / np.hypot(*v.T))[:, None]
        np.testing.assert_allclose(after.velocity, v, atol=2e-6 * top_speed)
        np.testing.assert_allclose(
            np.cos(after.heading - np.arctan2(v[:, 1], v[:, 0])), 1, atol=1e-6
        )
    assert np.abs(a).max() * DT**2 / 2 > 1e-5, "the test must be able to miss the last term"


def test_speed_is_limited_after_the_move():
    game = game_with(rate=0)
    game.release([[0.8, 0.45]], [[0, 3.0]])
    game.step()
    np.testing.assert_allclose(game.boids.position, [[0.8, 0.5]], atol=1e-6)
    np.testing.assert_allclose(game.boids.velocity, [[0, 0.3]], atol=1e-6)


def test_a_boid_at_rest_keeps_its_heading_and_sets_off_again():
    game = game_with(rate=0)
    game.release([[0.8, 0.45]], [[0, 0.2]])
    game._world.herds[0].storage.columns()["vy"][:] = 0
    game.step()
    assert game.boids.heading[0] == pytest.approx(np.pi / 2)
    game.step(30)
    assert game.boids.velocity[0, 1] > 0.19


@pytest.mark.parametrize(
    ("corner", "x", "y"),
    [("lefttop", 0, 0), ("leftbottom", 0, 0.9), ("righttop", 1.6, 0), ("rightbottom", 1.6, 0.9)],
)
def test_boids_leave_the_mugs_corner_at_the_rate(corner, x, y):
    game = game_with(mug=corner, rate=30, max_number=45)
    game.step(10)
    assert np.hypot(*(game.boids.position - (x, y)).T).max() < 0.3
    game.step(50)
    assert game.boids.id.tolist() == list(range(30))
    game.step(120)
    assert len(game.boids) == 45


@pytest.mark.parametrize("settings", [{"rate": 0}, {"max_number": 0}])
def test_the_mug_can_stay_shut(settings):
    game = game_with(**settings)
    game.step(100)
    assert len(game.boids) == 0
    assert game.measures() == (0, 0, 0)


def test_a_fallen_boid_is_seen_to_fall_and_leaves_the_mug_again():
    game = game_with(max_number=1, velocity=2, rate=10)
    game.release([[1.59, 0.45]], [[2, 0]])
    game.step()
    assert (len(game.boids), game.fallen) == (0, 1)
    assert [(event.kind, event.vx) for event in game.events] == [("fall", 2)]
    game.step(6)
    assert game.boids.id.tolist() == [0]
    assert game.boids.position[0, 0] < 0.3


@pytest.mark.parametrize("top_speed", [0.3, 2])
def test_a_herd_with_no_prey_loses_some_but_keeps_most(top_speed):
    game = game_with(velocity=top_speed)
    game.step(2400)
    assert game.fallen > 0
    assert len(game.boids) > 270


def test_lowering_the_number_takes_boids_away_at_once():
    game = game_with(rate=600)
    game.step(60)
    before = game.boids
    game.set(max_number=40)
    herd = game.boids
    np.testing.assert_array_equal(herd.position, before.position[:40])
    assert set(herd.neighbour) <= {-1, *herd.id}
    game.set(max_number=50)
    game.step(5)
    assert game.boids.id.tolist() == list(range(50))
