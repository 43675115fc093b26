"""Each mode does what its name says, by a measured figure."""

import numpy as np
import pytest

from tests.sim.desks import game_with, in_sight, nearest, scatter

PREY = ("prey", 0.5, 0.5)


def settled(*objects, seconds=20, **settings):
    game = game_with(*objects, **settings)
    scatter(game, 300)
    game.step(round(seconds * 60))
    return game


def median_gap(game):
    return np.median(nearest(game.boids)[0])


def test_in_boid_mode_boids_ignore_each_other_and_the_prey():
    alone, among = game_with(mode="boid", rate=0), game_with(PREY, mode="boid", rate=0)
    for game in (alone, among):
        game.release([[0.7, 0.4]], [[0.2, 0.1]])
    scatter(among, 200)
    alone.step(300)
    among.step(300)
    np.testing.assert_array_equal(alone.boids.position[0], among.boids.position[0])


def test_flocking_gathers():
    assert median_gap(settled(mode="flocking")) < median_gap(settled(mode="boid")) / 2


@pytest.mark.parametrize(("top_speed", "orbit"), [(0.1, 0.11), (0.3, 0.11), (2, 0.18)])
def test_target_arrives(top_speed, orbit):
    game = settled(("prey", 0.7, 0.6), mode="target", velocity=top_speed)
    assert np.hypot(*(game.boids.position - (1.12, 0.54)).T).mean() < orbit


@pytest.mark.parametrize(("objects", "without"), [((PREY,), "target"), ((), "flocking")])
def test_avoid_distance_spreads(objects, without):
    spread = median_gap(settled(*objects, mode="avoid_distance"))
    assert spread > 2 * median_gap(settled(*objects, mode=without))


def test_a_greater_distance_spreads_them_more():
    assert median_gap(settled(PREY, distance=0.07)) > 1.3 * median_gap(settled(PREY))


def test_velocity_matching_aligns():
    matched, unmatched = (
        nearest(settled(mode=mode).boids)[1].mean()
        for mode in ("velocity_matching", "avoid_distance")
    )
    assert matched > 0.75
    assert matched > unmatched + 0.2


def test_following_the_flock_ignores_the_prey():
    with_prey, without = settled(PREY, follow="flock", seconds=3), settled(seconds=3)
    np.testing.assert_array_equal(with_prey.boids.position, without.boids.position)


@pytest.mark.parametrize("mode", ["boid", "flocking", "target", "velocity_matching"])
def test_the_predator_clears_its_range(mode):
    game = game_with(("prey", 0.55, 0.5), ("predator", 0.5, 0.5), mode=mode)
    scatter(game, 300)

    def within(radius):
        return np.count_nonzero(np.hypot(*(game.boids.position - (0.8, 0.45)).T) < radius)

    assert within(0.15) > 20
    game.step(300)
    assert within(0.15) == 0
    assert within(0.2) < 20


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_ring_is_a_whirlpool_and_not_a_heap(seed):
    game = game_with(PREY, seed=seed, approach="ring")
    game.step(900)
    for _ in range(5):
        game.step(300)
        gaps, cosines = nearest(game.boids)
        assert len(gaps) == 300
        assert cosines.mean() >= 0.8
        assert np.median(gaps) >= 0.016
        assert (gaps < 0.008).mean() <= 0.05


def test_boids_prey_and_predator_on_one_point_part():
    game = game_with(PREY, ("predator", 0.5, 0.5), rate=0)
    game.release(np.tile([0.8, 0.45], (100, 1)), np.zeros((100, 2)))
    game.step(600)
    assert np.isfinite(game.boids.acceleration).all()
    assert median_gap(game) > 0.01


def test_a_herd_pinned_between_predator_and_object_gets_out():
    wall = ("books", 0.5, 0.5, {"angle": 90, "size": 0.45})
    game = game_with(wall, ("predator", 0.29, 0.5), rate=0)
    scatter(game, 60, (0.54, 0.4), (0.62, 0.5))
    game.step(360)
    x, y = game.boids.position.T
    assert np.count_nonzero((x > 0.46) & (x < 0.64) & (abs(y - 0.45) < 0.12)) == 0


@pytest.mark.parametrize("stride", [1, 3])
def test_the_explained_terms_sum_to_the_acceleration(stride):
    objects = (PREY, ("predator", 0.7, 0.5), ("books", 0.4, 0.4))
    game = settled(*objects, seconds=0.2, stride=stride, wander_weight=1)
    game.move("prey-1", 0.1, 0.9)  # Too late to have had a say.
    herd, used = game.boids, set()
    for row, boid in enumerate(herd.id):
        why = game.explain(boid)
        np.testing.assert_allclose(sum(why.terms.values()), herd.acceleration[row], atol=1e-5)
        assert why.neighbour == herd.neighbour[row]
        assert sorted(why.seen) == herd.id[in_sight(herd, row, game.settings)[0]].tolist()
        used |= {label for label, term in why.terms.items() if term.any()}
    assert used == set(why.terms) - ({"held"} if stride == 1 else set())
    assert game.explain(9999) is None


def test_measures_match_their_definitions():
    game = game_with(rate=0, field_of_view=360)
    angle = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    ring = np.column_stack([np.cos(angle), np.sin(angle)])
    game.release((0.8, 0.45) + 0.2 * ring, 0.2 * ring[:, ::-1] * (1, -1))
    assert game.measures() == pytest.approx((0, 1, 0.4 * np.sin(np.pi / 60)), abs=1e-5)
    assert game.measures().state == "mill"
