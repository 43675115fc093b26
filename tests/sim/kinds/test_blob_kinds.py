import numpy as np
import pytest

from stampede import blobs
from stampede.game import Game
from stampede.sim.commands import Handle
from stampede.sim.kinds.coffee import DEEP, RIM, WADING_SPEED, puddle_blobs
from stampede.sim.kinds.lamp import GLASS_FLOOR, GLASS_HEIGHT, lava_of
from stampede.sim.kinds.monitor import SCREEN
from tests.blobs.desks import game_with
from tests.blobs.oracles import area

WARM = {"energy": 1, "music": 1}


def heights(game, name="lamp-1"):
    return lava_of(game._world.things[name]).position[:, 2]


def test_the_herd_heats_a_lamp_until_its_wax_circulates_and_chimes():
    game = game_with(("lamp", 0.3, 0.4), ("prey", 0.3, 0.4), rate=30, max_number=150)
    assert heights(game).max() < 0.15
    game.step(30 * 60)
    assert game._world.things["lamp-1"].in_tune
    assert heights(game).max() > 0.6
    assert {"merge", "split"} <= {event.kind for event in game.events}


def test_a_lamp_can_start_warm_and_stores_heat_for_under_three_minutes():
    game = game_with(("lamp", 0.5, 0.5, WARM), ("lamp", 0.6, 0.5, WARM))
    assert heights(game).max() > 0.6
    game.step(150 * 60)
    assert game.objects["lamp-1"].moving
    game.step(30 * 60)
    assert not any(lamp.moving or lamp.playing for lamp in game.objects.values())


def test_a_warm_lamp_keeps_a_near_toy_in_tune_and_not_a_far_one():
    near, far = ("flower", 0.62, 0.5), ("flower", 0.2, 0.5)
    game = game_with(("lamp", 0.5, 0.5, WARM), near, far)
    game.step(20 * 60)
    for _ in range(10):
        assert game._world.things["flower-2"].in_tune
        game.step(10 * 60)
    assert game.objects["flower-3"].energy == 0


def test_a_cold_lamp_feeds_nothing():
    game = game_with(("lamp", 0.5, 0.5), ("flower", 0.6, 0.5))
    game.step(300)
    assert game.objects["flower-2"].energy == 0


def test_a_poke_stirs_only_the_wax_under_it():
    game = game_with(("lamp", 0.5, 0.5, WARM))
    lamp = game._world.things["lamp-1"]
    before, top = lava_of(lamp).velocity.copy(), heights(game).max()
    height = lamp.size[2] * (GLASS_FLOOR + GLASS_HEIGHT * top)
    game.do(Handle("lamp-1", "poke", (lamp.x, lamp.y + 0.05, height)))
    kick = np.linalg.norm(lava_of(lamp).velocity - before, axis=1)
    assert kick[heights(game).argmax()] > 0.1
    assert not kick[heights(game) < top - 0.3].any()
    game.step()
    assert "poke" in [event.kind for event in game.events]


def test_the_screen_is_still_until_it_wakes_and_runs_with_no_herd():
    game = game_with(("monitor", 0.3, 0.3), ("monitor", 0.7, 0.3, WARM))
    asleep, awake = (thing.state.centres for thing in game._world.things.values())
    before = asleep.copy(), awake.copy()
    game.step(600)
    assert (asleep == before[0]).all()
    assert (awake != before[1]).all()
    assert ((awake >= 0) & (awake <= SCREEN)).all()


def test_the_screens_blobs_follow_the_herd():
    middles = []
    for x in (0.2, 0.8):
        game = game_with(("monitor", 0.5, 0.1, WARM), ("prey", x, 0.6), rate=60, max_number=60)
        game.step(900)
        middles.append(game._world.things["monitor-1"].state.centres[:, 0].mean())
    assert middles[0] < 135 and middles[1] > 185


def rims(game):
    drawn = puddle_blobs(list(game._world.things.values()))
    return blobs.outline(drawn[:, :2], drawn[:, 2], RIM, 0.01)


def test_boids_wade_exactly_where_the_summed_density_says():
    game = game_with(
        ("coffee", 0.44, 0.5), ("coffee", 0.55, 0.5, {"size": 0.25}), mode="boid", max_number=2000
    )
    places = np.random.default_rng(1).uniform((0.55, 0.25), (1.1, 0.65), (2000, 2))
    game.release(places, np.tile((0.3, 0), (2000, 1)))
    game.step()
    drawn, herd = puddle_blobs(list(game._world.things.values())), game.boids
    wetness = blobs.density(herd.position, drawn[:, :2], drawn[:, 2])
    expected = 0.3 * np.interp(wetness, (RIM, DEEP), (1, WADING_SPEED))
    assert min((wetness > DEEP).sum(), (wetness < RIM).sum()) > 200
    assert np.linalg.norm(herd.velocity, axis=1) == pytest.approx(expected, abs=1e-4)


def test_crossing_the_coffee_takes_longer():
    travelled = []
    for objects in ([], [("coffee", 0.3, 0.5)]):
        game = game_with(*objects, mode="target")
        game.release([(0.3, 0.45)], [(0.3, 0)])
        game.step(240)
        travelled.append(game.boids.position[0, 0] - 0.3)
    assert 0.3 < travelled[1] < travelled[0] - 0.08


def test_puddles_merge_as_they_are_dragged_together():
    game = game_with(("coffee", 0.3, 0.5), ("coffee", 0.7, 0.5))
    assert sum(area(loop) > 0.005 for loop in rims(game)) == 2
    game.move("coffee-2", 0.38, 0.5)
    assert sum(area(loop) > 0.005 for loop in rims(game)) == 1


@pytest.mark.parametrize("name", ["1", "2", "spill", "Zoë"])
def test_a_puddle_fits_its_box_at_any_size_and_angle(name):
    game = game_with(("coffee", 0.5, 0.5, {"id": name, "size": 0.4, "angle": 30}))
    [puddle] = game._world.things.values()
    points = np.concatenate(rims(game))
    assert max(puddle.box.distance(*point) for point in points) < 0.002
    assert np.ptp(points, axis=0).min() > 0.33


def test_all_three_resume_into_the_same_future():
    things = ("lamp", 0.3, 0.3, WARM), ("monitor", 0.7, 0.2, WARM), ("coffee", 0.2, 0.3)
    game = game_with(*things, rate=30)
    game.step(200)
    resumed = Game.resume(game.recording())
    for each in (game, resumed):
        each.step(200)
    assert resumed.digest() == game.digest()
