"""The kernels match a page of plain numpy."""

import numpy as np
import pytest

from tests.sim.desks import game_with, running
from tests.sim.herd import plain_boids

DESK, PREY, PREDATOR = np.array([(1.6, 0.9), (0.48, 0.45), (1.28, 0.27)])
BOOKS = np.array([(0.8, 0.63), (0.105, 0.075)])


def flock(seed, **settings):
    """Clear of the books, and of the eraser and the mug, which the page does not steer round."""
    objects = ("prey", 0.3, 0.5), ("predator", 0.8, 0.3), ("books", 0.5, 0.7)
    game = game_with(*objects, rate=0, max_number=500, **settings)
    rng = np.random.default_rng(seed)
    spots = rng.uniform(0.02, DESK - 0.02, (500, 2))
    is_clear = (np.abs(spots - BOOKS[0]) > BOOKS[1] + 0.02).any(axis=1)
    is_clear &= (np.hypot(*(spots - PREDATOR).T) > 0.16) & (np.hypot(*(spots - 0.1).T) > 0.21)
    game.release(spots[is_clear], running(rng, is_clear.sum(), game.settings.velocity))
    game.step()
    return game


@pytest.mark.parametrize("mode", ["avoid_distance", "velocity_matching"])
@pytest.mark.parametrize("seed", [1, 2])
def test_each_step_matches(mode, seed):
    game = flock(seed, mode=mode)
    herd = game.boids
    position, velocity = herd.position.astype(float), herd.velocity.astype(float)
    heading = plain_boids.unit(velocity)
    wanted = plain_boids.steer(
        position, velocity, heading, game.settings, DESK, BOOKS, PREY, PREDATOR
    )
    terms = [game.explain(boid).terms for boid in herd.id]
    for step, expected in wanted.items():
        found = [
            next(it for label, it in each.items() if label.split(".")[0] == step) for each in terms
        ]
        np.testing.assert_allclose(found, expected, atol=2e-3, err_msg=step)
        assert np.abs(expected).max() > 0.1 or (step, mode) == ("d", "avoid_distance")
    np.testing.assert_allclose(herd.acceleration, sum(wanted.values()), atol=2e-3)


def test_the_integrator_matches():
    game = flock(3)
    before = game.boids
    game.step()
    position, velocity, heading = plain_boids.integrate(
        before.position, before.velocity, before.acceleration, game.settings.velocity
    )
    after = game.boids
    np.testing.assert_allclose(after.position, position, atol=1e-6)
    np.testing.assert_allclose(after.velocity, velocity, atol=1e-6)
    np.testing.assert_allclose(np.exp(1j * after.heading), heading @ (1, 1j), atol=1e-5)
    assert np.isclose(plain_boids.length(velocity), game.settings.velocity).any()
