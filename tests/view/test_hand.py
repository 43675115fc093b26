"""Fright, the stomp, the call, feeding and catches, and their shapes in the dimension view."""

import numpy as np
import pytest

from stampede import Game, Scene
from stampede.app.hud.legend import entries
from stampede.sim.events import Event
from stampede.view import inks
from stampede.view.render.marks.lines import Lines
from stampede.view.render.marks.particles import Sprite
from tests.view.helpers import alive, changed, desk, look_at, middle_of, on_desk, play

MIDDLE = (0.8, 0.45)


def radii(film, mask):
    return np.hypot(*(on_desk(film, mask) - MIDDLE).T)


def inked(picture, ink):
    return np.abs(picture - 255 * np.array(ink[:3])).max(axis=2) < 40


@pytest.mark.parametrize("distance", [0.4, 2.0], ids=["modelled", "painted"])
def test_a_frightened_bean_has_wider_eyes_and_a_streak_behind_it(film_of, distance):
    game = desk()
    game.release([MIDDLE], [(0.1, 0)])
    film = film_of(game, view=2, size=(640, 360))
    look_at(film, *MIDDLE, distance)
    calm = film.frame().astype(int)
    game._world.herds[0].frighten(np.array([0]))
    scared = film.frame().astype(int)
    assert (scared.min(axis=2) > 200).sum() > 1.15 * (calm.min(axis=2) > 200).sum() > 0
    streak = on_desk(film, changed(calm, scared) & (scared[..., 0] > 220) & (scared[..., 1] < 170))
    assert streak[:, 0].mean() < MIDDLE[0] - 0.012


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_the_eraser_faces_and_lunges_at_a_near_bean_and_ignores_a_far_one(film_of, way):
    game = desk({"kind": "predator", "x": 0.5, "y": 0.5, "angle": 70}, predator_range=0.1)
    film, way = film_of(game), np.array(way)
    body, root = film.view.looks["predator-1"].body, film.view.stage.root
    game.release([MIDDLE + 0.3 * way], [(0, 0.001)])
    film.advance(1)
    assert body.get_transform().is_identity()
    game.release([MIDDLE + 0.09 * way], [(0, 0.001)])
    film.advance(1)
    (x, y, _), (up_x, up_y, _) = body.get_pos(root), body.get_quat(root).get_up()
    assert (np.subtract((x, -y), MIDDLE)) @ way > 0.01 and np.dot((up_x, -up_y), way) > 0.2
    assert (game.world.things["predator-1"].x, game.world.things["predator-1"].y) == MIDDLE
    nose = np.add((x, -y), 0.02 * way)
    assert film.view.pick(film.view.to_screen(*nose, 0.03)).name == "predator-1"


@pytest.mark.parametrize("tapped_at", [1, 22, 23])
def test_the_eraser_crouches_leaps_and_lands_on_the_beat_in_a_ring_of_dust(film_of, tapped_at):
    game = desk("predator")
    film = film_of(game)
    play(game, film, tapped_at)
    game.tap("predator-1")
    film.advance(0)
    body, beat = film.view.looks["predator-1"].body, 32 if tapped_at < 23 else 64
    poses = []
    while game.tick < beat:
        play(game, film, 1)
        poses.append((body.get_z(), body.get_sz()))
    rise, tall = np.transpose(poses)
    assert tall[: rise.nonzero()[0][0]].min() < 0.6 and rise.max() > 0.05
    assert rise[-2] > 0.01 and rise[-1] < 1e-6 and not alive(film.view, Sprite.PUFF)
    play(game, film, 1)
    assert alive(film.view, Sprite.PUFF) > 20


def test_rings_spread_from_a_cube_only_while_it_calls(film_of):
    game = desk("prey")
    film = film_of(game, view=2)
    quiet = film.frame()
    game.tap("prey-1")
    reached = []
    for _ in range(2):
        play(game, film, 15)
        reached.append(radii(film, changed(quiet, film.frame())).max())
    assert 0.1 < reached[0] < reached[1] - 0.08
    play(game, film, 215)
    assert radii(film, changed(quiet, film.frame())).max(initial=0) < 0.06


def test_a_crowd_throws_more_sparks_than_a_trickle(film_of):
    def sparks(touches):
        game = desk("dog")
        film = film_of(game)
        game._world.things["dog-1"].touches = touches
        film.advance(0, [Event(0, "touch", "dog-1", *MIDDLE, touches)])
        return alive(film.view, Sprite.SPARK)

    assert 0 < 4 * sparks(2) < sparks(14)


def test_a_caught_boid_goes_with_a_puff(film_of):
    film = film_of(desk(), view=2)
    before = film.frame()
    film.advance(0, [Event(0, "caught", "beans", 0.4, 0.3)])
    film.advance(0.2)
    puff = middle_of(changed(before, film.frame()))
    assert puff == pytest.approx(film.view.to_screen(0.4, 0.3), abs=0.03)
    film.advance(1)
    assert not changed(before, film.frame()).any()


def test_the_dimension_view_has_the_stomps_reach_and_marks_the_frightened(film_of):
    game = desk("predator", predator_range=0.12)
    game.release([(1.2, 0.45), (0.3, 0.45)], [(0, 0.1)] * 2)
    game._world.herds[0].frighten(np.flatnonzero(game.world.herd.x > 1))
    film = film_of(game, view=2, size=(640, 360), bounds=True)
    red = on_desk(film, inked(film.frame(), inks.DANGER)) - MIDDLE
    red = red[(abs(red) < (0.7, 0.4)).all(axis=1)]
    ranged, stomped, marked = (abs(np.hypot(*red.T) - r) < 0.02 for r in (0.12, 0.18, 0.4))
    assert ranged.any() and stomped.any() and (ranged | stomped | marked).all()
    assert marked.any() and (red[marked, 0] > 0).all()


def test_a_flock_has_a_whole_circle_at_its_cube_and_only_a_ring_has_a_track(film_of):
    def purple(approach):
        game = desk({"kind": "prey", "x": 0.1, "y": 0.5}, approach=approach)
        game.release(
            np.random.default_rng(0).uniform((1.2, 0.1), (1.5, 0.8), (100, 2)), np.ones((100, 2))
        )
        film = film_of(game, view=2, size=(1280, 720), bounds=True)
        return on_desk(film, inked(film.frame(), inks.WHEEL))

    wheel, track = purple("direct"), purple("ring")
    assert wheel.mean(axis=0) == pytest.approx((0.16, 0.45), abs=0.005)
    assert track.mean(axis=0)[0] > 0.17


def test_the_legend_has_every_colour_that_the_dimension_view_draws(film_of, monkeypatch):
    kinds = ("prey", "predator", "dog", "cat", "catapult", "fan", "scale", "lamp", "coffee")
    objects = [
        {"kind": kind, "x": 0.1 + 0.1 * n, "y": 0.25 + n % 2 / 2} for n, kind in enumerate(kinds)
    ]
    hunters = [{"name": "hunters", "chases": "beans", "catches": True, "rate": 0}]
    game = Game(Scene(boids={"rate": 0}, herds=hunters, objects=objects))
    game.release([(0.1, 0.1)], [(0, 0.1)], herd="hunters")
    game._world.things["dog-1"].touches = 7
    film, drawn = film_of(game, bounds=True), set()

    def note(lines, starts, ends, colour, width=2):
        drawn.update([colour] * (lines is film.view._dimensions and min(colour[:3]) < 1))

    monkeypatch.setattr(Lines, "segments", note)
    film.advance(0)
    assert drawn == {ink for _, ink, _ in entries(game.world)} > {inks.BITE}
    assert [(pin.over, pin.sign) for pin in film.view.pins.shown] == [("dog-1", "7")]
