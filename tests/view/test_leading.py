"""Ranges, trails, the herd that a thing is for, patterns, and the performance."""

import numpy as np
import pytest

from stampede.game import Game
from stampede.sim.events import Event
from stampede.sim.scene.scene import Scene
from tests.view.helpers import changed, desk, look_at, middle_of, on_desk, play


def test_a_cubes_range_is_shown_and_only_beans_within_it_have_noticed(film_of):
    game = desk("prey")
    film = film_of(game, view=2, size=(640, 360))
    plain = film.frame()
    game.set(prey_range=0.25)
    ringed = film.frame()
    radii = np.hypot(*(on_desk(film, changed(plain, ringed, 70)) - (0.8, 0.45)).T)
    assert len(radii) > 100 and radii == pytest.approx(0.25, abs=0.01)
    game.release([(0.8 - 0.21, 0.45), (0.8 + 0.29, 0.45)], [(0, 0.1)] * 2)
    picture = film.frame().astype(int)
    keen = on_desk(film, changed(ringed, picture) & (picture[..., 1] > picture[..., 0] + 60))
    assert len(keen) > 5 and keen[:, 0] == pytest.approx(0.59, abs=0.03)


def test_a_bean_in_the_air_leaves_no_pool_on_the_desk(film_of):
    def pools(height):
        game = desk("prey", {"kind": "ball", "x": 0.1, "y": 0.1}, prey_range=0.3)
        film = film_of(game, size=(640, 360))
        bare = film.frame()
        game.release([(0.62, 0.45, height)], [(0, 0.1, 0)])
        game.step(2)
        picture = film.frame().astype(int)
        return (changed(bare, picture) & (picture[..., 1] > picture[..., 0] + 60)).sum()

    assert pools(0.12) == 0 < pools(0)


@pytest.mark.parametrize("way", [1, -1])
def test_a_trails_arrows_creep_the_way_it_was_drawn(film_of, way):
    game = desk()
    game.trail([(0.2, 0.5), (0.8, 0.5)][::way])
    film = film_of(game)
    look_at(film, 0.8, 0.45, 0.5)
    before = film.frame()[90, :, 0].astype(float)
    game.step(12)
    after = film.frame()[90, :, 0].astype(float)
    shift = min(range(-14, 15), key=lambda by: np.abs(np.roll(before, by) - after)[20:-20].sum())
    assert shift * way > 2


def test_a_cube_shrinks_as_it_is_eaten(film_of):
    game = desk(
        {"kind": "prey", "x": 0.5, "y": 0.5, "meal": 0.15}, approach="direct", velocity=0.05
    )
    film = film_of(game)
    game.release([(0.79, 0.45), (0.81, 0.45)], [(0, 0.001)] * 2)
    play(game, film, 30)
    left = game.world.things["prey-1"].left
    low, high = film.view.looks["prey-1"].model.get_tight_bounds(film.view.overlay)
    assert 0 < left < 0.9 and high.z - low.z == pytest.approx(0.036 * left**0.5, rel=0.05)


@pytest.mark.parametrize(("kind", "key"), [("prey", "herd"), ("dog", "likes")])
def test_what_is_for_one_herd_wears_its_colour(film_of, kind, key):
    herds = [{"name": "green", "colour": "#00ff00", "rate": 0}]
    for herd in (None, "green"):
        row = {"kind": kind, "x": 0.7, "y": 0.5, key: herd}
        film = film_of(Game(Scene(boids={"rate": 0}, herds=herds, objects=[row])), view=2)
        picture = film.frame().astype(int)
        green = picture[..., 1] > picture[..., ::2].max(axis=2) + 100
        assert green.any() == bool(herd)
    assert middle_of(green) == pytest.approx(film.view.to_screen(1.12, 0.45), abs=0.08)


def test_each_pattern_looks_different_on_a_toy_that_is_pointed_at(film_of):
    toys = [{"kind": "dog", "x": 0.5, "y": 0.5, "pattern": n} for n in (1, 2, 3)]
    films = [film_of(desk(toy)) for toy in toys]
    assert not changed(films[0].frame(), films[2].frame()).any()
    for film in films:
        film.view.game._world.things["dog-1"].moving = True  # Asleep, it takes no clicks.
        film.view.state.hovered = "dog-1"
    one, two, three = (film.frame() for film in films)
    assert min(changed(*pair).sum() for pair in ((one, two), (two, three), (one, three))) > 12


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_performance_dims_the_room_lights_the_band_and_ends_when_skipped(film_of, quality):
    game = desk("penguin")
    film = film_of(game, view=2, quality=quality)
    game.release([(0.3, 0.7)], [(0, 0.001)])
    day = film.frame().astype(int)
    film.advance(0, [Event(0, "band", "", 0, 0)])
    game.step(film.view.state.performance.start + 60)
    film.advance(1)
    night = film.frame().astype(int)
    assert night[:, :80].mean() < 0.75 * day[:, :80].mean()
    assert night[75:105, 145:175].mean() > 1.15 * night[75:105, 60:90].mean()
    home = film.view.camera.position
    film.view.state.sweeping = True
    game.step(len(film.view.state.performance) // 2)
    film.advance(1)
    assert film.view.camera.position[2] < 0.3 * home[2]
    film.view.state.performance = None
    film.advance(3)
    assert film.view.camera.position == pytest.approx(home, abs=1e-3)
    assert film.frame().mean() == pytest.approx(day.mean(), abs=1.5)


def test_at_low_quality_a_shadow_follows_what_is_dragged_in_a_pause(film_of):
    game = desk({"kind": "penguin", "x": 0.3, "y": 0.5})
    film = film_of(game)
    for _ in range(2):  # So that the pause begins between two drawings of the shadows.
        game.step()
        film.frame()
    game.move("penguin-1", 0.7, 0.5)
    there = desk({"kind": "penguin", "x": 0.7, "y": 0.5})
    there.step(2)
    assert changed(film.frame(), film_of(there).frame()).sum() < 30


def test_at_low_quality_several_hundred_beans_keep_their_eyes_and_legs(film_of):
    game = desk(max_number=600)
    places = np.random.default_rng(1).uniform((0.2, 0.1), (1.4, 0.8), (600, 2))
    game.release(places, np.full((600, 2), 0.1))
    film = film_of(game, size=(1280, 720))
    picture = film.frame().astype(int)
    whites = (picture.min(axis=2) > 225) & (np.ptp(picture, axis=2) < 15)
    feet = np.abs(picture - (158, 97, 41)).max(axis=2) < 2
    assert whites.sum() > 3 * 600 and feet.sum() > 2 * 600


def test_without_marks_a_marked_desk_looks_like_a_bare_one(film_of):
    def picture(is_marked, marks, has_trail=True):
        patrol = {"patrol": [(0.2, 0.2), (0.8, 0.2)]} if is_marked else {}
        cube = {"kind": "prey", "x": 0.2, "y": 0.2, **patrol}
        toy = {"kind": "dog", "x": 0.5, "y": 0.6, "pattern": 1 + is_marked}
        eraser = {"kind": "predator", "x": 0.8, "y": 0.7}
        ranges = {"prey_range": 0.3, "predator_range": 0.3} if is_marked else {}
        game = desk(cube, toy, eraser, **ranges)
        game.release([(0.5, 0.2)], [(0, 0.1)])
        film = film_of(game)
        if has_trail:
            game.trail([(0.1, 0.9), (0.9, 0.9)])
        if is_marked:
            film.view.state.ghosts = [[(0.1, 0.5), (1.5, 0.5)]]
        film.view.state.marks = marks
        return film.frame()

    assert changed(picture(True, True), picture(False, True)).sum() > 500
    assert not changed(picture(True, False), picture(False, False), 2).any()
    assert changed(picture(False, False), picture(False, False, has_trail=False)).sum() > 100


def test_a_ghost_lies_along_its_path(film_of):
    film = film_of(desk(), view=2)
    bare = film.frame()
    film.view.state.ghosts = [[(0.4, 0.3), (1.2, 0.3)], []]
    x, y = on_desk(film, changed(bare, film.frame(), 12)).T
    assert (x.min(), x.max()) == pytest.approx((0.4, 1.2), abs=0.03)
    assert y == pytest.approx(0.3, abs=0.03)
