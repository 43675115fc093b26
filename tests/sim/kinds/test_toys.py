"""Touch, energy, moving, music, playing."""

import numpy as np
import pytest

from stampede import Game, load_scene
from tests.sim.desks import game_with
from tests.sweeps import sampled

TOYS = ["flower", "penguin", "dog", "notes"]


def seconds_until(game, condition, most=60):
    start = game.tick
    while not condition() and game.tick - start <= most * 60:
        game.step(3)
    return (game.tick - start) / 60


@pytest.mark.parametrize("kind", TOYS)
def test_the_prey_wakes_a_toy_which_tunes_up_and_then_runs_down(kind):
    game = game_with(
        (kind, 0.5, 0.5), ("dog", 0.5 + 0.65 / 1.6, 0.5), ("prey", 0.5, 0.5), max_number=150
    )

    def toy():
        return game.objects[f"{kind}-1"]

    assert seconds_until(game, lambda: toy().energy > 0) < 5
    waking = seconds_until(game, lambda: toy().moving)
    assert 0.5 < waking < 2.5
    assert toy().music < 0.03
    assert 2.5 < waking + seconds_until(game, lambda: toy().in_tune) < 5

    places = []
    for _ in range(60):
        game.step(20)
        places.append((toy().x * 1.6 - 0.8, toy().y * 0.9 - 0.45))
        assert list(game.objects.values())[1].energy == 0
    assert 0.005 < np.hypot(*np.transpose(places)).max() < 0.06

    game.set(max_number=0)
    assert seconds_until(game, lambda: not toy().moving) > 15
    assert toy().playing
    game.step(30 * 60)
    assert (toy().moving, toy().playing) == (False, False)


@pytest.mark.parametrize("number", [5, 40, 2000])
@pytest.mark.parametrize("place", [(0.5, 0.5), (1, 1), (0.5, 0)])
def test_feeding_works_anywhere_with_any_herd(number, place):
    game = game_with(("penguin", *place), ("prey", 0, 0), max_number=number, rate=200)
    penguin = game.objects["penguin-1"]
    game.move("prey-1", penguin.x, penguin.y)
    assert seconds_until(game, lambda: game.objects["penguin-1"].playing) < 25


def test_starting_and_stopping_levels_differ():
    game = game_with(("dog", 0.3, 0.5, {"energy": 0.3}), ("dog", 0.7, 0.5, {"energy": 0.4}), rate=0)
    game.step(240)
    resting, running = game.objects.values()
    assert running.energy < 0.3
    assert (resting.moving, resting.music) == (False, 0)
    assert running.moving
    assert running.music > 0.3


@pytest.mark.parametrize("seed", sampled(range(1, 6), [1]))
def test_the_default_desk_sleeps_on_until_the_cube_is_put_on_the_flower(seed, full):
    game = Game(load_scene("default"), seed)
    for second in range(300 if full else 40):
        game.step(60)
        assert not any(thing.moving or thing.tilt > 1 for thing in game.objects.values())
        assert not game.boids.fright.any()
        if second == 30:
            lamp = game.world.things["lamp-1"]
            from_lamp = game.herds["moths"].position[:, :2] - (lamp.x, lamp.y)
            assert np.hypot(*from_lamp.T).mean() < 0.25
    game.move("prey-1", game.objects["flower-1"].x, game.objects["flower-1"].y)
    game.step(5 * 60)
    assert game.objects["flower-1"].in_tune


def test_a_patrol_goes_round_its_points_even_past_an_object():
    path = {"patrol": [(0.8, 0.5), (0.8, 0.8), (0.3, 0.5)], "patrol_speed": 0.4}
    game = game_with(("predator", 0.3, 0.5, path), ("books", 0.55, 0.5, {"angle": 30}), rate=0)
    trail = []
    for _ in range(900):
        game.step()
        trail.append((game.objects["predator-1"].x, game.objects["predator-1"].y))
    assert np.hypot(*(np.diff(trail, axis=0) * (1.6, 0.9)).T).max() < 2 * 0.4 / 60, (
        "it slides round"
    )
    assert np.ptp(trail, axis=0)[1] > 0.25
    assert np.ptp(trail[450:], axis=0)[0] > 0.3
