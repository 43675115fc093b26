"""The kept picture of the room, against drawing the room afresh."""

from unittest import mock

import pytest

from stampede.files.catalogue import catalogue
from stampede.game import Game
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.sim.scene.scene import Scene
from stampede.sim.units import DT
from stampede.view.render.geometry import SUN
from tests.sweeps import sampled
from tests.view.helpers import changed


@pytest.mark.parametrize(
    "place", sampled(["study", "kitchen", "playroom", "attic", "stage"], ["attic"])
)
def test_it_looks_the_same_and_keeps_up_with_shadows_the_camera_and_the_views(film_of, place):
    objects = [{"kind": "books", "x": 0.3, "y": 0.5}, {"kind": "coaster", "x": 0.6, "y": 0.3}]
    game = Game(Scene(desk={"place": place}, boids={"rate": 0}, objects=objects))
    plain, live = film_of(game), film_of(game)
    live.view.is_live = True

    def compare():
        for _ in range(8):  # Too few for every band to have had its turn.
            game.step()
            kept = live.frame()
            plain.advance(0)
        assert live.view.room.backdrop.is_shown
        assert changed(kept, plain.frame(), by=3).sum() < 10  # Where a cloth meets the top.
        return kept

    before = compare()
    game.move("books-1", 0.7, 0.7)
    assert changed(before, compare()).sum() > 500
    for film in (plain, live):
        film.view.camera.orbit(40, -20)
        film.view.camera.snap()
    compare()
    plain.view.state.dimension_view = live.view.state.dimension_view = True
    compare()


def test_the_kept_desk_hides_what_has_fallen_behind_it(film_of):
    game = Game(Scene(boids={"rate": 0}, objects=[{"kind": "books", "x": 0.5, "y": 0.5}]))
    film = film_of(game)
    film.view.is_live = True
    pictures = []
    books = film.view.looks["books-1"].model
    books.hide(SUN)
    for height in (-0.1, -50):
        books.set_z(height)
        for _ in range(10):
            game.step()
            picture = film.frame()
        pictures.append(picture)
    assert film.view.room.backdrop.is_shown
    assert not changed(*pictures).any()


def running_frame(film, ticks):
    """`Film.frame` would look like a pause, in which everything is drawn afresh."""
    film.advance(ticks * DT, film.view.game.events)
    with mock.patch.object(film.view, "update"):
        return film.frame()


BUSY = sampled(list(catalogue()), ["dog", "cat", "jelly", "domino"])


@pytest.mark.parametrize("kind", BUSY)
def test_a_shadow_map_that_is_patched_matches_one_drawn_whole(film_of, kind):
    living = BEHAVIOURS[catalogue()[kind].behaviour].living
    objects = [
        {"kind": kind, "id": 9, "x": 0.45, "y": 0.5} | ({"energy": 1.0} if living else {}),
        {"kind": "books", "x": 0.7, "y": 0.6},
        {"kind": "stapler", "x": 0.92, "y": 0.9},
        {"kind": "prey", "x": 0.2, "y": 0.5},
    ]
    game = Game(Scene(boids={"rate": 200, "max_number": 60}, objects=objects))
    plain, live = film_of(game), film_of(game)
    live.view.is_live = True
    live.view.room.backdrop.update = lambda seen: None  # So that the map alone is tried.
    game.step(60)
    left_out = 0
    for turn in range(20):
        if turn == 16:
            game.move(f"{kind}-9", 0.5, 0.35)
        game.step(7)
        assert changed(running_frame(plain, 7), running_frame(live, 7), by=12).sum() < 5, turn
        left_out += any(look.desk_node.is_hidden(SUN) for look in live.view.looks.values())
    assert left_out > 12


def test_a_pause_brings_back_the_shadows_that_were_resting_even_if_one_has_gone(film_of):
    objects = [{"kind": "books", "x": 0.3, "y": 0.5}, {"kind": "stapler", "x": 0.7, "y": 0.5}]
    game = Game(Scene(boids={"rate": 0}, objects=objects))
    plain, live = film_of(game), film_of(game)
    live.view.is_live = True
    for _ in range(3):
        game.step(7)
        running_frame(live, 7)
    assert live.view.looks["stapler-1"].desk_node.is_hidden(SUN)
    game.remove("books-1")
    assert not changed(live.frame(), plain.frame(), by=3).any()
