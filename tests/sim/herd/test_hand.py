"""Fright, the stomp, the call, feeding, and shoving."""

import copy

import numpy as np
import pytest
from scipy.spatial import cKDTree

from stampede import Game, Scene, StampedeError
from stampede.replay import Replay
from tests.sim.desks import game_with, scatter
from tests.sim.herd import shapes
from tests.sweeps import sampled

each_seed = pytest.mark.parametrize("seed", sampled(range(1, 6), [1]))
CUBE = ("prey", 0.5, 0.5)


def turned_from_afar(flock, match_weight):
    """The most that a sweep turns by 30° at once, of those never within twice its range.

    A turn must last three ticks, which a jostle from a neighbour does not.
    """
    game = copy.copy(flock)
    game.set(match_weight=match_weight, flee_weight=1)
    unafraid = copy.copy(game)
    unafraid.set(flee_weight=0)
    start = flock.boids.position[flock.boids.position[:, 0].argmax()] + (0.2, 0)
    nearest, most, ticks_turned = np.inf, 0, 0
    for tick in range(60):
        eraser = start - (0.25 * tick / 60, 0)
        for each in (game, unafraid):
            each.move("predator-1", *eraser / (3.2, 1.8))
            each.step()
        herd = game.boids
        nearest = np.minimum(nearest, np.hypot(*(herd.position - eraser).T))
        is_turned = np.cos(herd.heading - unafraid.boids.heading) < np.cos(np.radians(30))
        ticks_turned = (ticks_turned + 1) * is_turned
        most = max(most, np.count_nonzero((ticks_turned >= 3) & (nearest > 0.4)))
        assert match_weight or not herd.fright[nearest > 0.25].any()
    return most, game


@each_seed
def test_fright_spreads_by_matching_beyond_twice_the_range_and_the_flock_closes_again(seed):
    objects = CUBE, ("predator", 0.95, 0.95)
    flock = game_with(*objects, seed=seed, desk=(3.2, 1.8), rate=300, max_number=500, flee_weight=0)
    flock.step(1200)
    assert turned_from_afar(flock, match_weight=0)[0] == 0
    turned, game = turned_from_afar(flock, match_weight=1)
    assert turned >= 10

    x, y = game.objects["predator-1"].x, game.objects["predator-1"].y
    for step in np.linspace(x, 0.03, 180):
        game.move("predator-1", step, y)
        game.step()
    game.step(600)
    shares = [len(shapes.groups(game.step(30) or game.boids)[0]) / 500 for _ in range(10)]
    assert np.mean(shares) >= 0.9
    assert not game.boids.fright.any()


def test_beans_amble_until_they_are_frightened_and_then_bolt():
    game = game_with(("predator", 0.9, 0.9), desk=(4, 4), rate=0)
    game.release([[2, 2]], [[0.1, 0]])
    game.step(30)
    assert np.linalg.norm(game.boids.velocity) == pytest.approx(0.195, abs=1e-3)
    game.move("predator-1", *(game.boids.position[0] + (0.19, 0.01)) / 4)
    game.step(30)
    assert np.linalg.norm(game.boids.velocity) == pytest.approx(0.3, abs=1e-3)
    assert game.boids.velocity[0, 0] < -0.25 and game.boids.fright[0] > 0.5
    game.step(90)
    assert np.linalg.norm(game.boids.velocity) == pytest.approx(0.195, abs=1e-3)


def test_a_stomp_throws_those_near_outwards_on_the_beat(tmp_path):
    game = game_with(("predator", 0.5, 0.5), desk=(2, 2), rate=0, flee_weight=0, mode="target")
    scatter(game, 300, (0.5, 0.5), (1.5, 1.5))
    game.step(40)
    game.tap("predator-1")
    game.step(64 - game.tick)
    before = game.herds["beans"]
    assert not before.position[:, 2].any()
    game.step()  # The default song has a beat every 32 ticks.
    assert [event.kind for event in game.events].count("stomp") == 1
    herd, offset = game.herds["beans"], before.position[:, :2] - 1
    thrown = herd.velocity[:, 2] > 0
    np.testing.assert_array_equal(thrown, np.hypot(*offset.T) < 0.3)
    assert ((herd.velocity[:, :2] * offset).sum(axis=1)[thrown] > 0).all()
    game.step(30)
    assert not game.herds["beans"].position[:, 2].any()
    game.save(tmp_path / "a.stampede")
    assert Replay(tmp_path / "a.stampede").verify() is None


def test_a_call_fetches_strays_from_any_distance_for_a_few_seconds():
    game = game_with(CUBE, ("prey", 0.1, 0.1), desk=(4, 4), rate=0, prey_range=0.1, vision=0.005)
    game.trail([(0.7, 0.3), (0.7, 0.7)])
    game.release([[1.2, 1.2], [2.8, 1.5]], [[-0.2, 0], [0, 0.2]])
    game.tap("prey-1")
    game.step(236)
    assert (np.hypot(*(game.boids.position - 2).T) < 0.3).all()
    game.move("prey-1", 0.9, 0.9)
    game.step(6)
    assert not any(game.explain(boid).terms["b. seek"].any() for boid in (0, 1))


def test_a_challenge_rations_taps_and_has_none_unless_it_says_so():
    def challenge(**keys):
        goal = {"goal": "form", "state": "mill", "text": "Mill"}
        objects = [{"kind": kind, "x": 0.5, "y": 0.5, "locked": True} for kind in ("prey", "dog")]
        return Game(Scene(objects=objects, challenge={"brief": "", "goals": [goal], **keys}))

    with pytest.raises(StampedeError, match="no taps left"):
        challenge().tap("prey-1")
    game = challenge(taps=2, solution=[{"at": 1, "tap": "prey-1"}])
    with pytest.raises(StampedeError, match="dog-1 does not answer a tap"):
        game.tap("dog-1")
    game.follow_solution()
    game.step(61)
    game.tap("prey-1")
    with pytest.raises(StampedeError, match="no taps left"):
        copy.copy(game).tap("prey-1")


def seconds_to_tune(number, seed):
    """From the first touch, until it moves and until it is in tune."""
    game = game_with(("prey", 0.15, 0.5), ("penguin", 0.8, 0.5), seed=seed, desk=(3, 1))
    game.set(max_number=number, rate=200)
    game.step(600)
    game.move("prey-1", 0.8, 0.5)
    toy, ticks = game.world.things["penguin-1"], []
    for has_come in (lambda: toy.touches, lambda: toy.moving, lambda: toy.in_tune):
        while not has_come():
            assert game.tick < 3000 and (toy.moving or not toy.music)
            game.step()
        ticks.append(game.tick)
    return (ticks[2] - ticks[0]) / 60


@each_seed
def test_a_crowd_tunes_a_toy_within_five_seconds_and_a_trickle_in_about_ten(seed):
    assert max(seconds_to_tune(number, seed) for number in (100, 300, 1000)) < 5
    assert 7 < seconds_to_tune(4, seed) < 14


@pytest.mark.parametrize("body", ["bean", "bird"])
def test_boids_on_one_point_with_one_velocity_part_within_a_second(body):
    game = game_with(rate=0, body=body)
    game.release(np.tile([0.8, 0.45, 0.3 * (body == "bird")], (100, 1)), [[0.2, 0, 0]] * 100)
    game.step(60)
    position = game.herds["beans"].position
    assert cKDTree(position).query(position, 2)[0][:, 1].min() > shapes.BODY / 2


@pytest.mark.parametrize("speed", [0.2, 0.6, 3])
def test_a_toy_dragged_along_dominoes_shoves_them_and_wears_none(speed):
    row = [("domino", 0.4 + 0.025 * n, 0.5, {"angle": 90}) for n in range(8)]
    game = game_with(*row, ("penguin", 0.2, 0.5), max_number=0)
    for x in np.arange(0.2, 0.7, speed / 60 / 1.6):
        game.move("penguin-1", x, 0.5)
        game.step()
    game.step(120)
    dominoes = [it for it in game.objects.values() if it.kind == "domino"]
    assert max(it.z for it in dominoes) < 0.04
    assert (
        sum(
            it.tilt > 30 or np.hypot(it.x - spec[1], it.y - 0.5) > 0.02
            for it, spec in zip(dominoes, row, strict=True)
        )
        == 8
    )
    assert sum(it.tilt > 30 for it in dominoes) >= (4 if speed < 1 else 0)
