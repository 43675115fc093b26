"""What a toy wears, what close-ups leave out, and the lines of what is aimed."""

import numpy as np
import pytest

from stampede import Game, Scene, load_scene
from stampede.view.framing import RIDING
from stampede.view.inks import AIM, DANGER
from stampede.view.looks.lures import PreyLook
from stampede.view.overlays.meters import TUNED, TUNING, WAKING
from stampede.view.render.marks.lines import Lines
from tests.view.helpers import changed, desk, look_at

DOG = {"kind": "dog", "x": 0.5, "y": 0.5}


def meter(film):
    """The picture, and which of its pixels are the meters'."""
    film.view.state.meters = False
    bare = film.frame()
    film.view.state.meters = True
    picture = film.frame()
    return picture, changed(bare, picture)


def challenge(*objects, **more):
    goal = {"goal": "in_tune", "objects": ["dog-1"], "text": "Tune it"}
    rules = {"brief": "Go.", "goals": [goal]}
    return Game(Scene(boids={"rate": 0}, objects=objects, challenge=rules, **more))


@pytest.fixture
def strokes(monkeypatch):
    """Gives the ends of all strokes that a film draws in one colour."""

    def of(film, ink):
        ends = [np.empty((0, 3))]

        def note(lines, starts, stops, colour, width=2):
            ends.extend([stops] * (colour[:3] == ink[:3]))

        monkeypatch.setattr(Lines, "segments", note)
        film.advance(0)
        return np.vstack(ends)

    return of


def test_one_meter_fills_from_asleep_to_in_tune(film_of):
    filled = []
    stages = [(0.1, 0, WAKING), (0.3, 0, WAKING), (1, 0.5, TUNING), (1, 1, TUNED)]
    for energy, music, ink in stages:
        film = film_of(desk(DOG | {"energy": energy, "music": music}), size=(640, 360))
        picture, mask = meter(film)
        filled.append((mask & (abs(picture - 255 * np.array(ink[:3])).max(axis=2) < 30)).sum())
    assert filled[0] > 0 and (np.diff(filled) > 0).all()
    assert not meter(film_of(desk(DOG)))[1].any()


@pytest.mark.parametrize(
    ("body", "low", "high"),
    [("bean", (0.7, 0.5), (0.9, 0.58)), ("moth", (0.72, 0.55, 0.05), (0.88, 0.7, 0.2))],
)
def test_books_hide_a_meter_and_boids_do_not(film_of, body, low, high):
    def seen(*others, boids=0):
        game = desk(DOG | {"energy": 0.3}, *others, max_number=300, body=body)
        places = np.random.default_rng(0).uniform(low, high, (boids, len(low)))
        game.release(places, np.full(places.shape, 0.1))
        return meter(film_of(game, size=(640, 360)))[1].sum()

    assert seen(boids=250) > 0.8 * seen() > 50
    assert seen({"kind": "books", "x": 0.5, "y": 0.8, "size": 0.42}) < 0.1 * seen()


def test_a_toy_keeps_one_pin_until_it_is_pointed_at_and_a_meter_replaces_it(film_of):
    def signs(toy, hovered=None):
        film = film_of(challenge(DOG | toy, herds=[{"name": "dark", "look": "dark"}]))
        film.view.state.meters, film.view.state.hovered = True, hovered
        film.advance(0)
        return {pin.sign for pin in film.view.pins.shown}

    assert signs({}) == {"arrow"} and not signs({"energy": 0.3})
    assert signs({"likes": "dark"}) == {"dark bean"}
    assert not signs({"likes": "dark", "energy": 0.3})
    assert signs({"likes": "dark", "energy": 0.3}, "dog-1") == {"dark bean", "arrow"}


def test_a_pin_stands_clear_of_a_cube_on_its_toy(film_of):
    film = film_of(challenge(DOG, {"kind": "prey", "x": 0.5, "y": 0.5}))
    [pin] = film.view.stage.root.find_all_matches("**/pin")
    assert pin.get_z() == pytest.approx(film.view.looks["prey-1"].crown[2])


def test_a_cube_that_floats_over_a_toy_keeps_a_ring_at_its_own_height(film_of, strokes):
    film = film_of(desk(DOG, DOG | {"kind": "prey"}))
    cube, ends = film.view.looks["prey-1"], strokes(film, PreyLook.ink)
    assert cube.lift > 0.05 and len(ends) > 10 and ends[:, 2] == pytest.approx(cube.lift)
    assert not len(strokes(film_of(desk(DOG | {"kind": "prey"})), PreyLook.ink))


def test_a_cube_floats_only_over_a_toy_that_it_is_let_go_on(film_of):
    game = desk(DOG, {"kind": "prey", "x": 0.2, "y": 0.5}, {"kind": "predator", "x": 0.8, "y": 0.2})
    film = film_of(game)

    def floats(lifted=None):
        film.view.state.lifted = lifted
        film.advance(1)
        return film.view.looks["prey-1"].perched

    game.move("predator-1", 0.2, 0.5)
    film.advance(1)
    assert film.view.looks["prey-1"].lift == film.view.looks["prey-1"].thing.z
    game.move("predator-1", 0.8, 0.2)
    game.move("dog-1", 0.2, 0.5)
    assert [floats(), floats("prey-1"), floats(), floats()] == [False, False, True, True]
    assert not floats("prey-1")


@pytest.mark.parametrize(
    ("energy", "lifted", "shown"), [(1, None, 1), (0, None, 0), (1, "prey-1", 0)]
)
def test_a_toy_shows_its_pattern_only_where_a_click_would_change_it(film_of, energy, lifted, shown):
    game = desk(DOG | {"energy": energy}, {"kind": "prey", "x": 0.2, "y": 0.5})
    game.step()
    film = film_of(game)
    film.view.state.hovered, film.view.state.lifted = "dog-1", lifted
    film.advance(0)
    assert len(film.view.stage.root.find_all_matches("**/badge")) == shown


def test_a_rider_sees_no_rings_meters_or_floating_cube(film_of):
    def picture(*extra, **boids):
        game = desk(DOG | {"energy": 0.3}, *extra, **boids)
        game.release([(0.8, 0.75)], [(0, -0.1)])
        film = film_of(game)
        film.view.state.meters = bool(extra)
        film.view.camera.set_view(RIDING)
        for _ in range(3):
            film.advance(2)
        return film.frame()

    assert not changed(picture(), picture(DOG | {"kind": "prey"}, prey_range=0.35)).any()


def test_a_rider_is_not_blinded_by_the_birds_before_it(film_of):
    game = desk(body="bird", depth=1.6)
    game.release([(0.8, 0.45, 0.2)], [(0, -0.1, 0)])
    film = film_of(game)
    film.view.camera.follow(0)
    for _ in range(3):
        film.advance(2)
    alone = film.frame()
    game.release([np.add(film.view.camera.position, (0.8, 0.45, 0.2)) / 2], [(0, -0.1, 0)])
    assert not changed(alone, film.frame())[:120].any()
    film.view.camera.shift(0, 0)  # It gets off.
    assert changed(alone, film.frame())[:120].any()


def test_a_distant_bird_that_is_seen_edge_on_still_shows_its_wings(film_of):
    def pixels(pitch):
        game = desk(body="bird", size=2)
        film = film_of(game)
        film.view.camera.goal.z = 0.4
        look_at(film, 0.8, 0.45, 2, pitch)
        empty = film.frame()
        game.release([(0.8, 0.45, 0.4)], [(0.1, 0, 0)])
        return changed(empty, film.frame())[70:110, 140:180].sum()

    assert pixels(6) > 0.6 * pixels(90) > 15


@pytest.mark.parametrize(("kind", "front"), [("catapult", 0.08), ("fan", 0.035)])
def test_what_the_player_may_aim_in_a_challenge_shows_where(film_of, strokes, kind, front):
    row = {"kind": kind, "x": 0.1, "y": 0.5, "angle": -90, "reach": 0.4, "powered_by": "dog-1"}
    aim = strokes(film_of(challenge(DOG, row)), AIM)
    assert aim[:, 0].max() == pytest.approx(0.16 + front + 0.4, abs=0.005)


def test_a_locked_catapult_shows_its_arc_until_it_throws_and_a_locked_fan_never(film_of, strokes):
    place = {"x": 0.1, "y": 0.5, "angle": -90, "locked": True}
    fan = challenge(DOG, place | {"kind": "fan", "powered_by": "dog-1"})
    assert not len(strokes(film_of(fan), AIM))
    game = challenge(DOG, place | {"kind": "catapult"}, {"kind": "ball", "x": 0.1, "y": 0.5})
    assert len(strokes(film_of(game), AIM))
    game.step(90)
    assert not len(strokes(film_of(game), AIM))


def test_a_ball_on_a_ramp_shows_the_line_that_it_then_rolls_along(film_of, strokes):
    ramp = {"kind": "ramp", "x": 0.15, "y": 0.5, "angle": -90, "size": 0.3, "rise": 0.1}
    wall = {"kind": "wall", "x": 0.6, "y": 0.5, "angle": 90}
    game = desk(ramp, {"kind": "ball", "x": 0.1, "y": 0.5}, wall)
    aim, rolled = strokes(film_of(game), AIM), []
    for _ in range(120):
        game.step()
        rolled.append(game.world.things["ball-1"].box[:2])
    assert aim[aim[:, 0].argmax(), :2] == pytest.approx(max(rolled), abs=0.025)


def test_the_cats_ring_stops_at_the_desks_edge(film_of, strokes):
    film = film_of(desk({"kind": "cat", "x": 0.1, "y": 0.8}))
    ring = strokes(film, DANGER)
    assert len(ring) > 10 and ring[:, 0].min() >= 0 and ring[:, 1].max() <= 0.9


def test_while_a_desk_is_arranged_a_toy_with_a_head_start_shows_what_it_likes(film_of):
    film = film_of(Game(load_scene("cat_and_mouse")))
    film.view.state.meters = True
    film.advance(0)
    picky = {it.name for it in film.view.game.scene.objects if it.own.get("likes") and it.energy}
    assert picky and picky <= {pin.over for pin in film.view.pins.shown}


def test_the_lights_stay_up_for_a_performance_until_the_challenge_is_won(film_of):
    def dimming(game):
        film = film_of(game)
        before = film.frame().mean()
        film.view.state.performance = range(-300, 300)
        film.advance(0)
        return 1 - film.frame().mean() / before

    assert dimming(challenge(DOG)) == 0 and dimming(desk(DOG)) > 0.2
