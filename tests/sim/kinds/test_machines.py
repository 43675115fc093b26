"""The catapult, fan, scale, door and cat, and the power that joins them."""

import numpy as np
import pytest

from stampede import Game, load_scene
from stampede.replay import Replay
from tests.files.samples import mistakes
from tests.sim.desks import game_with, scatter

IDLE = {"rate": 0, "velocity": 0.05, "mode": "boid"}
ON = {"energy": 1, "music": 1}


def events(game, ticks, kind):
    found = []
    for _ in range(ticks):
        game.step()
        found += [event for event in game.events if event.kind == kind]
    return found


@pytest.mark.parametrize("reach", [0.3, 0.8])
def test_a_catapult_throws_on_the_beat_as_far_as_its_reach(reach):
    game = game_with(("catapult", 0.3, 0.5, {"angle": -90, "reach": reach}), **IDLE)
    game.step(5)
    game.release([[0.48, 0.45]], [[0, 0.04]])
    [throw] = events(game, 30, "throw")
    start = game.boids.position[0] - (0, 0)
    [landing] = events(game, 90, "land")
    assert throw.tick == 32
    assert (landing.x, landing.y) == pytest.approx((0.48 + reach, start[1]), abs=0.02)


def test_a_catapult_throws_a_ball_and_only_while_powered():
    def ball_flies(toy):
        catapult = ("catapult", 0.3, 0.5, {"angle": -90, "powered_by": "dog-1"})
        game = game_with(catapult, ("dog", 0.2, 0.8, toy), ("ball", 0.3, 0.5), max_number=0)
        game.step(50)
        return game.objects["ball-1"].x > 0.45

    assert ball_flies(ON) and not ball_flies({})


def test_the_jelly_is_a_trampoline():
    def rebound(kind):
        game = game_with((kind, 0.5, 0.5), **IDLE)
        game.release([[0.8, 0.45, 0.5]], [[0, 0, 0]])
        game.step(30)
        heights = []
        for _ in range(30):
            game.step()
            heights.append(game.herds["beans"].position[0, 2])
        return max(heights)

    assert rebound("jelly") > 0.4 > 0.2 > rebound("dog")


def test_a_fan_blows_flyers_and_a_ball_but_not_walkers_or_a_block():
    def blown(*others, place=(0.5, 0.45, 0.0), **herd):
        def outcome(toy):
            fan = ("fan", 0.2, 0.5, {"angle": -90, "powered_by": "dog-1"})
            game = game_with(fan, ("dog", 0.8, 0.2, toy), *others, **IDLE, **herd)
            game.release([place], [(0.04, 0, 0)])
            game.step(60)
            return game.boids.position[0, 0], 1.6 * list(game.objects.values())[-1].x

        return np.subtract(outcome(ON), outcome({}))

    assert blown(place=(0.5, 0.45, 0.1), body="moth")[0] > 0.2
    assert blown(place=(0.5, 0.75, 0.1), body="moth")[0] == 0
    assert blown()[0] == 0
    assert blown(("ball", 0.4, 0.55))[1] > 0.15
    assert blown(("block", 0.4, 0.55))[1] == pytest.approx(0, abs=5e-4)


def gate(*more, **herd):
    wall = [("books", 0.6, y, {"angle": 90, "size": 0.349}) for y in (0.194, 0.806)]
    door = ("door", 0.6, 0.5, {"angle": 90, "powered_by": "scale-1"})
    return game_with(("scale", 0.3, 0.75), door, *wall, *more, **herd)


@pytest.mark.parametrize(("count", "pressed"), [(14, False), (15, True)])
def test_a_scale_counts_beans(count, pressed):
    game = gate(**IDLE)
    scatter(game, count, (0.47, 0.665), (0.49, 0.685))
    game.step(60)
    assert game.world.things["scale-1"].state.count[0] == pytest.approx(count, abs=0.1)
    assert game.objects["scale-1"].moving == game.objects["door-1"].moving == pressed


@pytest.mark.parametrize("weight", ["block", "ball", "stapler"])
def test_a_weight_opens_the_door_for_as_long_as_it_stays(weight):
    game = gate(("prey", 0.85, 0.5), (weight, 0.2, 0.4), max_number=60)
    game.step(600)
    assert game.boids.position[:, 0].max() < 0.96
    game.move(f"{weight}-1", 0.3, 0.75)
    game.step(900)
    assert (game.boids.position[:, 0] > 1).mean() > 0.8
    game.move(f"{weight}-1", 0.2, 0.3)
    game.step(90)
    beyond = (game.boids.position[:, 0] > 0.96).sum()
    game.move("prey-1", 0.4, 0.5)
    game.step(300)
    assert (game.boids.position[:, 0] > 0.96).sum() >= beyond - game.fallen


def test_a_scale_that_is_pushed_under_a_door_does_not_weigh_it():
    game = gate(**IDLE)
    game.move("scale-1", 0.58, 0.5)
    game.step(60)
    assert not game.objects["scale-1"].moving


def test_the_cat_warns_and_then_swats_the_thickest_of_the_herd():
    game = game_with(("cat", 0.5, 0.2), **IDLE)
    scatter(game, 30, (0.79, 0.44), (0.81, 0.46))
    scatter(game, 8, (0.54, 0.34), (0.56, 0.36))
    [warning] = events(game, 70, "warn")
    assert not game.herds["beans"].position[:, 2].any()
    [swat] = events(game, 12, "swat")
    assert swat.tick - warning.tick >= 60
    flung = game.herds["beans"].position[:, 2] > 0
    assert flung[:30].all() and not flung[30:].any()


def test_music_lulls_the_cat():
    game = game_with(("cat", 0.5, 0.2), ("dog", 0.8, 0.3, ON), ("prey", 0.5, 0.5))
    assert not events(game, 600, "warn")
    game.remove("dog-1")
    assert events(game, 600, "swat")
    assert "powered_by" not in game.layout().objects[0].own


def test_removing_a_source_unplugs_its_cable():
    game = gate()
    game.remove("scale-1")
    assert "powered_by" not in Game(game.layout()).layout().objects[0].own


def test_bad_cables_are_refused_with_their_lines(tmp_path):
    rows = [
        "{kind: door, x: 0, y: 0, powered_by: scale-9}",
        "{kind: scale, x: 0, y: 0, powered_by: scale-2}",
        "{kind: scale, x: 0, y: 0, powered_by: scale-1}",
        "{kind: fan, x: 0, y: 0, powered_by: door-1}",
        "{kind: dog, x: 0, y: 0, powered_by: scale-1}",
    ]
    assert mistakes(tmp_path, "a.yaml", "\n- ".join(["objects:", *rows])) == [
        "a.yaml:2: the desk has no object called 'scale-9'; did you mean 'scale-2'?",
        "a.yaml:3: a loop of power: scale-1 is powered by scale-2 is powered by scale-1",
        "a.yaml:4: a loop of power: scale-2 is powered by scale-1 is powered by scale-2",
        "a.yaml:5: 'door-1' gives no power; name a scale or a toy",
        "a.yaml:6: 'dog' does not take 'powered_by'",
    ]


def test_the_playgrounds_chain_waits_and_then_runs_to_its_end(tmp_path, full):
    for seed in range(1, 6 if full else 2):
        game, order = Game(load_scene("playground"), seed), {}
        game.step((120 if full else 15) * 60)
        assert not any(it.tilt > 1 for it in game.objects.values() if it.kind == "domino"), seed
        game.move("prey-1", game.objects["scale-1"].x, game.objects["scale-1"].y)
        for _ in range(25 * 60):
            game.step()
            for event in game.events:
                if event.kind in ("on", "wake", "throw"):
                    order.setdefault(event.name, event.tick)
        chain = ["scale-1", "door-1", "dog-1", "fan-1", "scale-2", "catapult-1", "penguin-1"]
        assert [name for name in order if name in chain] == chain, seed
        assert max(it.z for it in game.objects.values() if it.kind == "block") < 0.15, seed
    if full:
        game.save(tmp_path / "a.stampede")
        assert Replay(tmp_path / "a.stampede").verify() is None
