"""What a challenge asks for can be read off the desk."""

import numpy as np
import pytest

from stampede import load_scene
from stampede.game import Game
from stampede.sim.scene.scene import Scene
from stampede.view.render.marks.pins import ARROW, BARRED, STAR
from tests.view.helpers import middle_of, on_desk

JAR, DOG = {"kind": "jar", "x": 0.5, "y": 0.5}, {"kind": "dog", "x": 0.1, "y": 0.8}
GATHER = {"goal": "gather", "place": "jar-1", "number": 2, "within": 0.3}
NEVER = {"goal": "form", "state": "mill"}


def challenge(objects, goals, limits=(), **boids):
    parts = {"goals": goals, "limits": limits}
    rules = {key: [{"text": "So", **row} for row in rows] for key, rows in parts.items()}
    boids = {"rate": 0, **boids}
    return Game(Scene(objects=objects, boids=boids, challenge={"brief": "Go", **rules}))


def marks(film_of, goals, limits=(), **boids):
    """The picture from above, how much the goals change each pixel, and the film."""
    film = film_of(challenge([JAR], goals, limits, **boids), view=2)
    picture, plain = film.frame(), film_of(challenge([JAR], [NEVER], **boids), view=2).frame()
    return picture, np.abs(picture.astype(int) - plain).max(axis=2), film


def signs(film):
    return [(pin.over, pin.sign) for pin in film.view.pins.shown]


def test_a_gathering_is_ringed_at_its_radius_in_its_herds_colour(film_of):
    picture, _, film = marks(film_of, [GATHER], colour="#0000ff")
    blue = (picture[..., 2] > 200) & (picture[..., 0] < 90)
    radii = np.hypot(*(on_desk(film, blue) - (0.8, 0.45)).T)
    assert len(radii) > 50 and radii == pytest.approx(0.3, abs=0.01)


def test_a_gathering_is_faint_while_it_waits_and_gone_when_done(film_of):
    _, present, _ = marks(film_of, [GATHER, NEVER])
    _, waiting, _ = marks(film_of, [NEVER, GATHER | {"then": True}])
    assert 0.2 * present.sum() < waiting.sum() < 0.6 * present.sum()
    cube, pictures = {"kind": "prey", "x": 0.5, "y": 0.5}, []
    for goals in ([GATHER, NEVER], [NEVER]):
        game = challenge([JAR, cube], goals, rate=60, max_number=9)
        game.step(300)
        pictures.append(film_of(game).frame())
    assert np.array_equal(*pictures)


def test_a_place_to_keep_out_of_is_red_up_to_its_radius(film_of):
    limit = {"limit": "keep_out", "place": "jar-1", "within": 0.25}
    picture, change, film = marks(film_of, [NEVER], [limit])
    assert np.hypot(*(on_desk(film, change > 8) - (0.8, 0.45)).T).max() == pytest.approx(0.25, 0.05)
    red, green, _ = picture[change > 60].T.astype(int)
    assert (red > 2 * green).sum() > 100


def test_pins_stand_over_what_is_wanted_now_what_earns_a_star_and_what_must_sleep(film_of):
    toys = [
        {"kind": kind, "x": x, "y": 0.5}
        for kind, x in (("flower", 0.3), ("notes", 0.6), ("penguin", 0.8))
    ]
    goals = [
        {"goal": "in_tune", "objects": ["dog-1"]},
        {"goal": "in_tune", "objects": ["flower-1"], "bonus": True},
        {"goal": "in_tune", "objects": ["notes-1"], "then": True},
    ]
    limits = [{"limit": "asleep", "objects": ["penguin-1"]}]
    film = film_of(challenge([DOG, *toys], goals, limits))
    assert signs(film) == [("dog-1", ARROW), ("flower-1", STAR), ("penguin-1", BARRED)]
    picture = film.frame()
    across, up = middle_of(np.abs(picture - np.array([47, 125, 240])).max(axis=2) < 6)
    top = film.view.to_screen(0.16, 0.72, 0.13)
    assert across == pytest.approx(top[0], abs=0.02) and 0 < up - top[1] < 0.15


def test_a_place_that_is_needed_for_the_win_has_no_star_for_a_larger_crowd(film_of):
    crowds = [("dog-1", 10, False), ("dog-1", 20, True), ("flower-1", 10, True)]
    goals = [{"goal": "gather", "place": at, "number": n, "bonus": more} for at, n, more in crowds]
    film = film_of(challenge([DOG, {"kind": "flower", "x": 0.6, "y": 0.5}], goals))
    assert signs(film) == [("flower-1", STAR)]


def test_a_melodys_chimes_are_numbered_in_its_order_and_turn_as_they_are_played(film_of):
    chimes = [
        {"kind": "chime", "id": n, "x": 0.25 * n, "y": 0.5 if n == 2 else 0.9} for n in (1, 2, 3)
    ]
    cube = {"kind": "prey", "x": 0.5, "y": 0.5}
    order = ["chime-2", "chime-3", "chime-1", "chime-2"]
    game = challenge(
        [*chimes, cube],
        [{"goal": "melody", "objects": order}],
        rate=60,
        max_number=3,
        approach="direct",
    )
    film = film_of(game)
    assert signs(film) == list(zip(order, "1234", strict=True))
    due, later, *_ = (pin.colour for pin in film.view.pins.shown)
    game.step(400)
    film.advance(1)
    first, second, third, _ = (pin.colour for pin in film.view.pins.shown)
    assert (second, third) == (due, later) and first not in (due, later)


def test_a_toy_that_the_herd_must_reach_wears_no_star(film_of):
    film = film_of(Game(load_scene("hold_the_door")))
    assert [pin.over for pin in film.view.pins.shown if pin.sign == "star"] == ["dog-1"]
