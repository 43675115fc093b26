"""No boid is inside an object, passes through one, or stays stuck."""

import itertools

import numpy as np
import pytest
from scipy.spatial import cKDTree

from stampede.sim.desk.boxes import Box, find_room
from stampede.sim.scene.settings import Desk
from tests.sim.desks import depth_inside, game_with, scatter

CLUTTER = (
    ("books", 0.35, 0.4, {"angle": 20}),
    ("pencil", 0.5, 0.5, {"angle": 90}),
    ("pencil", 0.56, 0.38),
    ("pencil", 0.7, 0.75, {"angle": -40}),
    ("stapler", 0.42, 0.6, {"angle": 60}),
    ("penguin", 0.75, 0.35, {"energy": 1}),
    ("dog", 0.25, 0.75, {"energy": 1}),
    ("flower", 0.9, 0.6, {"energy": 1}),
    ("predator", 0.6, 0.15),
    ("prey", 0.53, 0.45),
)


def solids(game):
    return [thing for thing in game.objects.values() if thing.kind != "prey"]


@pytest.mark.parametrize("settings", [{}, {"mode": "boid"}, {"avoid_weight": 0}], ids=str)
def test_at_top_speed_no_boid_is_inside_or_through_an_object(settings, full):
    game = game_with(*CLUTTER, velocity=2, rate=300, **settings)
    along = np.linspace(0, 1, 9)[:, None, None]
    for _ in range(3600 if full else 300):
        before = game.boids
        game.step()
        herd = game.boids
        assert np.isfinite([herd.position, herd.velocity, herd.acceleration]).all()
        _, old, new = np.intersect1d(before.id, herd.id, return_indices=True)
        path = (before.position[old] * (1 - along) + herd.position[new] * along).reshape(-1, 2)
        for thing in solids(game):
            assert depth_inside(herd.position, thing.footprint).max() < -0.0079, thing.name
            if not thing.moving and len(path):
                assert depth_inside(path, thing.footprint).max() < 0, thing.name


@pytest.mark.parametrize("top_speed", [0.3, 2])
def test_no_boid_stays_stuck(top_speed):
    """The prey first packs the herd into a corner between two pencils, and then leads it about."""
    game = game_with(*CLUTTER, velocity=top_speed, rate=300)
    game.step(600)
    for place in [(0.85, 0.8), (0.2, 0.45), (0.55, 0.85)]:
        game.move("prey-1", *place)
        start, roamed = game.boids, np.zeros(300)
        for _ in range(60):
            game.step(10)
            herd = game.boids
            ids, old, new = np.intersect1d(start.id, herd.id, return_indices=True)
            away = np.hypot(*(herd.position[new] - start.position[old]).T)
            roamed[ids] = np.maximum(roamed[ids], away)
        assert roamed[ids].min() > 0.1


def test_objects_dropped_on_the_herd_push_it_out():
    game = game_with(*CLUTTER, max_number=1500, rate=0)
    scatter(game, 1500)
    rng = np.random.default_rng(5)
    for _ in range(150):
        name = rng.choice([thing.name for thing in solids(game)])
        game.move(name, *rng.choice([0, 1, *rng.random(6)], 2))
        game.step()
        for thing in solids(game):
            assert depth_inside(game.boids.position, thing.footprint).max() < -0.0079


def test_objects_stay_on_the_desk_and_out_of_each_other():
    toys = [(kind, 0.5, 0.5, {"energy": 1}) for kind in ("flower", "penguin", "dog", "notes") * 2]
    game = game_with(*toys, ("books", 0.5, 0.5), max_number=0)
    assert len({(thing.x, thing.y) for thing in game.objects.values()}) == 9
    rng = np.random.default_rng(1)
    share = np.linspace(0, 1, 20)[:, None, None]
    for _ in range(60):
        game.move(rng.choice(list(game.objects)), *rng.choice([0, 0.5, 1, rng.random()], 2))
        game.step(20)
        prints = [thing.footprint for thing in game.objects.values()]
        for index, corners in enumerate(prints):
            assert (corners > -1e-9).all()
            assert (corners < np.array([1.6, 0.9]) + 1e-9).all()
            rim = (corners * share + np.roll(corners, 1, axis=0) * (1 - share)).reshape(-1, 2)
            for other in prints[:index] + prints[index + 1 :]:
                assert depth_inside(rim, other).max() < 1e-9


def test_touches_are_the_boids_within_the_margin_of_the_box():
    game = game_with(("dog", 0.5, 0.5, {"angle": 30}), max_number=3000, rate=0, velocity=0.05)
    scatter(game, 3000, (0.65, 0.3), (0.95, 0.6))
    game.step(3)
    corners, share = game.objects["dog-1"].footprint, np.linspace(0, 1, 2000)[:, None, None]
    rim = (corners * share + np.roll(corners, 1, axis=0) * (1 - share)).reshape(-1, 2)
    gaps = cKDTree(rim).query(game.boids.position)[0]
    assert game._world.things["dog-1"].touches == np.count_nonzero(gaps < 0.02) > 100


@pytest.mark.parametrize("gap", [(0, 0), (13, 1), (5, 7), (14, 6), (9, 0)])
def test_the_last_gap_on_a_full_desk_is_found_from_anywhere(gap):
    def cell(column, row, half):
        return Box(0.05 + 0.1 * column, 0.05 + 0.1 * row, half, half)

    cells = set(itertools.product(range(16), range(9))) - {gap}
    others = [cell(*place, 0.05) for place in sorted(cells)]
    for start in [(0, 8), (15, 0), (7, 4)]:
        found = find_room(cell(*start, 0.045), lambda _: others, Desk())
        assert found[:2] == pytest.approx(cell(*gap, 0.045)[:2], abs=0.0051)
    assert find_room(cell(7, 4, 0.051), lambda _: others, Desk()) is None
