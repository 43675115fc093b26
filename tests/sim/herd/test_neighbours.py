"""Closest neighbours and centres, against a search of every pair."""

import numpy as np
import pytest

from stampede.compute import parallel_for
from stampede.sim.herd import tables
from tests.sim.desks import check_neighbours, game_with, in_sight, running
from tests.sweeps import sampled

MIDDLE = np.array([0.8, 0.45])


def lattice(rng, count):
    return 0.25 + rng.integers(0, 24, (count, 2)) / 64


LAYOUTS = {
    "spread": lambda rng, n: rng.uniform((0.3, 0), (1.6, 0.9), (n, 2)),
    "pile": lambda rng, n: np.clip(rng.normal(MIDDLE, 0.06, (n, 2)), 0, 0.9 + np.array([0.7, 0])),
    "one point": lambda rng, n: np.tile(MIDDLE, (n, 1)),
    "a few points": lambda rng, n: rng.normal(MIDDLE, 0.05, (5, 2))[rng.integers(0, 5, n)],
    "lattice": lattice,
    "line": lambda rng, n: np.column_stack([np.full(n, 1.0), rng.uniform(0, 0.9, n)]),
    "speck and strays": lambda rng, n: rng.normal(MIDDLE, rng.choice([1e-6, 0.08], (n, 1))),
}


def herd_in(layout, count, seed=0, **settings):
    rng = np.random.default_rng(seed)
    game = game_with(rate=0, max_number=count, **settings)
    game.release(LAYOUTS[layout](rng, count), running(rng, count, 0.3))
    return game


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("count", [1, 2, 17, 300, 1500])
@pytest.mark.parametrize("field_of_view", [40, 270, 360])
def test_closest_neighbours_match_brute_force(layout, count, field_of_view, full):
    for seed in range(8 if full else 1):
        game = herd_in(layout, count, seed, field_of_view=field_of_view)
        check_neighbours(game.boids, game.settings)
        game.step(2)
        check_neighbours(game.boids, game.settings)


@pytest.mark.parametrize("vision", [0.005, 0.03, 10])
def test_any_sight_works_as_the_herd_pours_and_falls(vision):
    game = game_with(vision=vision, velocity=2, rate=300, field_of_view=180)
    for _ in range(6):
        game.step(41)
        check_neighbours(game.boids, game.settings)


@pytest.mark.parametrize("layout", sampled(LAYOUTS, ["spread", "a few points"]))
@pytest.mark.parametrize("field_of_view", sampled([1, 7, 20], [1]))
def test_narrow_far_sight_matches_brute_force(layout, field_of_view, full):
    for count in (1100, 2100, 4500) if full else (1500,):
        game = herd_in(layout, count, field_of_view=field_of_view, vision=10)
        check_neighbours(game.boids, game.settings)
        game.step(2)
        check_neighbours(game.boids, game.settings)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("stride", [1, 3])
def test_a_herd_cut_into_many_parts_plays_as_it_does_whole(layout, stride, monkeypatch):
    def digest(threads):
        game = herd_in(layout, 4999, threads=threads, stride=stride, velocity=2, vision=0.04)
        game.step(6)
        return game.digest()

    monkeypatch.setattr(parallel_for, "BOIDS_A_THREAD", 1)
    monkeypatch.setattr(parallel_for, "_LEAST_PART", 1)
    assert digest(1) == digest(2) == digest(7)


def test_boids_on_one_point_choose_by_id():
    assert herd_in("one point", 5).boids.neighbour.tolist() == [1, 2, 0, 0, 0]


@pytest.mark.parametrize("pile", [0, 1100])
def test_a_boid_chosen_by_its_three_nearest_takes_the_fourth(pile):
    game = game_with(rate=0, field_of_view=360, max_number=2000)
    around = [(0.02, 0), (-0.01, 0.018), (-0.01, -0.018), (0, 0), (0.1, 0)] + [(-0.11, 0)] * pile
    game.release(MIDDLE + around, np.zeros((len(around), 2)))
    assert game.boids.neighbour[:5].tolist() == [3, 3, 3, 4, 0]


def centre_errors(game):
    """How far each boid's idea of the centre is from the true one, as a share of its sight."""
    herd, inner = game.boids, game._world.herds[0]
    noted = inner.storage.scratch.floats[tables.CENTRE : tables.CENTRE + 2, : inner.count].T
    noted = noted[np.argsort(inner.id)]
    errors = []
    for row in range(0, len(herd), len(herd) // 300):
        seen, _ = in_sight(herd, row, game.settings)
        centre = herd.position[seen].mean(axis=0, dtype=float) if seen.any() else herd.position[row]
        errors.append(np.hypot(*(herd.position[row] + noted[row] - centre)))
    return np.array(errors) / game.settings.vision


def test_the_centre_is_exact_in_the_open_and_close_in_a_pile():
    assert centre_errors(herd_in("spread", 3000)).max() < 1e-5
    assert centre_errors(herd_in("pile", 1024)).max() < 1e-5
    errors = centre_errors(herd_in("pile", 10_000))
    assert errors.mean() < 0.02
    assert errors.max() < 0.1


@pytest.mark.parametrize("layout", ["spread", "pile"])
def test_with_a_stride_boids_take_turns_and_are_still_never_mutual(layout):
    game = herd_in(layout, 1500, stride=3)
    for _ in range(9):
        before, turn = game.boids, game.tick % 3
        game.step()
        herd = game.boids
        chose = dict(zip(herd.id.tolist(), herd.neighbour.tolist(), strict=True))
        assert not any(chose.get(theirs) == mine for mine, theirs in chose.items())
        was = before.neighbour[np.isin(before.id, herd.id)]
        changed = herd.id[(was != herd.neighbour) & np.isin(was, herd.id)]
        assert set(changed % 3) == {turn}
