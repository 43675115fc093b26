"""Cubes with a range, several cubes, and sugar trails."""

import numpy as np
import pytest

from stampede import Game, Scene, StampedeError
from tests.sim.desks import game_with


def near(game, name, reach=0.45, herd="beans"):
    place = game.objects[name].footprint.mean(axis=0)
    return np.hypot(*(game.herds[herd].position[:, :2] - place).T) < reach


def gathered(*cubes, seed=1, desk=(2.8, 1.4), **settings):
    """Three hundred beans that wheel round (0.5, 0.7) metres."""
    lures = [("prey", 0.5 / desk[0], 0.7 / desk[1])] * len(cubes or [1])
    game = game_with(*lures, desk=desk, seed=seed, rate=100)
    game.step(600)
    game.set(prey_range=0.2, rate=0, **settings)
    game.step(240)
    return game


def led(speed, seed, **settings):
    game = gathered(seed=seed, **settings)
    for x in np.arange(0.5, 2.3, speed / 60):
        game.move("prey-1", x / 2.8, 0.5)
        game.step()
    game.step(120)
    return near(game, "prey-1", 0.3).sum() / 300


def test_a_herd_follows_a_cube_unless_it_is_hurried_or_blind(full):
    for seed in range(1, 6 if full else 2):
        assert led(0.12, seed) >= 0.85
        assert led(0.45, seed) < 0.3
        assert led(0.12, seed, vision=0.005) < 0.5


def test_only_those_in_range_notice():
    game = game_with(("prey", 0.5, 0.5), rate=0, prey_range=0.2, vision=0.005)
    game.release([[0.8, 0.26], [0.8, 0.66]], [[-0.27, 0], [0.27, 0]])
    game.step()
    assert [bool(game.explain(boid).terms["b. seek"].any()) for boid in (0, 1)] == [True, False]


def test_two_cubes_drawn_apart_split_the_herd(full):
    for seed in range(1, 6 if full else 2):
        game = gathered(1, 2, seed=seed)
        for gap in np.arange(0, 0.5, 0.08 / 60):
            for name, side in (("prey-1", -1), ("prey-2", 1)):
                game.move(name, 0.5 / 2.8, (0.7 + side * gap) / 1.4)
            game.step()
        game.step(180)
        assert min(near(game, "prey-1").sum(), near(game, "prey-2").sum()) >= 40


def test_a_direct_approach_heads_straight_at_the_prey():
    def miss(approach):
        game = game_with(("prey", 0.7, 0.5), rate=0, approach=approach)
        game.release([[0.4, 0.3]], [[0.27, 0]])
        gaps = []
        for _ in range(240):
            game.step()
            gaps.append(np.hypot(*(game.boids.position[0] - (1.12, 0.45))))
        return min(gaps)

    assert miss("direct") < 0.004 < 0.01 < miss("ring")


def roasts(*objects, **more):
    herds = [{"name": "dark", "max_number": 80, "mug": "lefttop"}]
    return Game(Scene(boids={"max_number": 80}, herds=herds, objects=objects, **more))


def test_cubes_sort_herds_and_a_toy_likes_only_one():
    game = roasts(
        {"kind": "prey", "id": 1, "x": 0.3, "y": 0.7, "herd": "beans"},
        {"kind": "prey", "id": 2, "x": 0.75, "y": 0.4, "herd": "dark"},
        {"kind": "dog", "x": 0.3, "y": 0.7, "likes": "dark"},
        {"kind": "penguin", "x": 0.75, "y": 0.4, "likes": "dark"},
    )
    game.step(1200)
    assert near(game, "prey-1").all() and near(game, "prey-2", herd="dark").all()
    assert game.objects["penguin-1"].moving and game.objects["dog-1"].energy == 0


def test_each_eraser_keeps_beans_off():
    erasers = [("predator", x, 0.5) for x in (0.3, 0.7)]
    game = game_with(*erasers, follow="flock")
    for _ in range(30):
        game.step(30)
        assert not (near(game, "predator-1", 0.08) | near(game, "predator-2", 0.08)).any()


def test_a_herd_eats_one_cube_and_goes_on_to_the_next():
    game = game_with(("prey", 0.3, 0.4, {"meal": 5}), ("prey", 0.8, 0.6), max_number=100)
    game.step(5 * 60)
    assert 0 < game.objects["prey-1"].left < 1
    game.step(6 * 60)
    assert game.objects["prey-1"].left == 0
    game.step(8 * 60)
    assert near(game, "prey-2").all()


def loop(x=0.5, y=0.5, across=0.3, along=0.28):
    turn = np.linspace(0, 2 * np.pi, 40)
    return np.column_stack([x + across * np.cos(turn), y + along * np.sin(turn)])


@pytest.mark.parametrize("way", [1, -1])
def test_a_looped_trail_holds_the_herd_the_way_that_it_was_drawn(way):
    game = game_with(("prey", 0.5, 0.5), rate=100)
    game.trail(loop()[::way])
    game.step(600)
    game.move("prey-1", 0.95, 0.9)
    line = loop() * (1.6, 0.9)
    for _ in range(60):
        game.step(60)
        herd = game.boids
        gaps = np.linalg.norm(herd.position[:, None] - line, axis=2).min(axis=1)
        assert (gaps < 0.12).sum() >= 270
    offset = herd.position - (0.8, 0.45)
    turning = offset[:, 0] * herd.velocity[:, 1] - offset[:, 1] * herd.velocity[:, 0]
    assert (np.sign(turning) == way).mean() > 0.9


def test_an_open_trail_lets_go_at_its_end_and_a_crossing_is_passed():
    game = game_with(rate=0, vision=0.005)
    game.trail([(0.1, 0.5), (0.5, 0.5), (0.6, 0.3), (0.4, 0.15), (0.3, 0.3), (0.3, 0.7)])
    game.release([[0.2, 0.47]], [[0.27, 0]])
    path = []
    for _ in range(480):
        game.step()
        path.append(game.boids.position[0] / (1.6, 0.9))
    visits = [np.linalg.norm(np.subtract(path, at), axis=1) for at in ((0.6, 0.3), (0.3, 0.8))]
    assert max(gaps.min() for gaps in visits) < 0.06
    assert visits[0].argmin() < visits[1].argmin()


def test_rubbing_out_cuts_a_trail_and_gives_the_sugar_back():
    game = game_with()
    game.trail([(0.1, 0.2), (0.9, 0.2)])
    game.trail(loop(y=0.7, along=0.1))
    whole, left = game.layout(), game.world.sugar_left
    game.rub_out(0.5, 0.2, 0.1)
    game.rub_out(0.5, 0.8, 0.05)
    assert len(game.layout().trails) == 3
    assert game.world.sugar_left - left == pytest.approx(0.3, abs=0.05)
    game.rub_out()
    assert game.layout().trails == ()
    game.arrange(whole)
    assert game.layout() == whole


@pytest.mark.parametrize("sugar", [None, 0.5])
def test_a_challenge_has_only_the_sugar_that_it_states(sugar):
    goals = [{"goal": "form", "state": "mill", "text": "Mill"}]
    game = Game(Scene(desk={"sugar": sugar}, challenge={"brief": "", "goals": goals}))
    if sugar:
        game.trail([(0.1, 0.5), (0.4, 0.5)])
    with pytest.raises(StampedeError, match="sugar"):
        game.trail([(0.1, 0.2), (0.2, 0.2)])


def test_with_no_sugar_the_scenes_own_trail_is_followed_and_cannot_be_changed(tmp_path):
    trails = [{"points": [(0.1, 0.2), (0.2, 0.5), (0.9, 0.5)]}]
    game = Game(Scene(desk={"sugar": 0}, boids={"max_number": 30}, trails=trails))
    game.step(240)
    assert np.median(np.abs(game.boids.position[:, 1] - 0.45)) < 0.04
    for change in (game.rub_out, lambda: game.trail([(0.1, 0.2), (0.2, 0.2)])):
        with pytest.raises(StampedeError, match="no sugar"):
            change()
    game.save(tmp_path / "a.stampede")
    assert Game.load(tmp_path / "a.stampede").layout().trails == game.scene.trails
