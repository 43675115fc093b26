"""Loose things, machines and chimes show what the simulation has them do."""

import numpy as np
import pytest

from stampede.sim.kinds.machines.cat import PAW
from tests.view.helpers import changed, desk, look_at, on_desk, play

SCALE = {"kind": "scale", "x": 0.25, "y": 0.5, "needs": 3}


def crowd(game, x, y, count):
    places = [(x + 0.017 * (n % 4 - 1.5), y + 0.017 * (n // 4)) for n in range(count)]
    game.release(places, [(0, 0.001)] * count)


def height_of(film, name):
    low, high = film.view.looks[name].node.get_tight_bounds(film.view.overlay)
    return high.z - low.z


def test_a_scale_counts_and_its_cable_lights_as_the_door_sinks(film_of):
    door = {"kind": "door", "x": 0.75, "y": 0.5, "powered_by": "scale-1"}
    game = desk(SCALE, door, velocity=0.05)
    film = film_of(game, view=2, size=(640, 360))
    before = film.frame()
    assert film.view.looks["scale-1"].reading == "0/3"
    assert height_of(film, "door-1") == pytest.approx(0.08, rel=0.05)
    crowd(game, 0.4, 0.45, 4)
    play(game, film, 60)
    assert film.view.looks["scale-1"].reading == "4/3"
    assert height_of(film, "door-1") < 0.005
    red, green, _ = film.frame()[:, 400:].astype(int).T
    assert (green > red + 60).sum() > 200, "an open door is green"
    assert (before[:, 400:, 1].astype(int) > before[:, 400:, 0] + 60.0).sum() < 200
    between = np.s_[150:210, 260:380]
    assert before[between].max(axis=2).min() < 120  # The dead cable is dark.
    assert changed(before[between], film.frame()[between], by=60).sum() > 100


@pytest.mark.parametrize(("kind", "weight"), [("domino", 24), ("dog", 100)])
def test_before_the_start_a_scale_already_shows_what_is_put_on_it(film_of, kind, weight):
    game = desk(SCALE, {"kind": kind, "x": 0.75, "y": 0.5})
    film = film_of(game)
    game.move(f"{kind}-1", SCALE["x"], SCALE["y"])
    film.frame()
    assert (game.tick, film.view.looks["scale-1"].reading) == (0, f"{weight}/3")


def test_a_fan_turns_only_while_it_is_powered(film_of):
    fans = [
        {"kind": "fan", "id": 1, "x": 0.6, "y": 0.2},
        {"kind": "fan", "id": 2, "x": 0.8, "y": 0.2, "powered_by": "scale-1"},
    ]
    game = desk(SCALE, *fans)
    film = film_of(game)
    play(game, film, 12)
    running, idle = (film.view.looks[f"fan-{n}"].blades.get_r() for n in (1, 2))
    assert running > 20 and idle == 0


def test_a_catapults_tray_snaps_up_and_its_arc_ends_where_a_bean_lands(film_of):
    game = desk({"kind": "catapult", "x": 0.3, "y": 0.5, "angle": -90}, velocity=0.05)
    film = film_of(game)
    look, tilts, heights = film.view.looks["catapult-1"], [], [0.0]
    game.release([(0.48, 0.45)], [(0, 0.001)])
    while not (max(heights) > 0.02 and heights[-1] == 0) and len(tilts) < 200:
        play(game, film, 1)
        tilts.append(look.tray.get_p())
        heights.append(game.herds["beans"].position[0, 2])
    assert max(tilts) > 45
    assert game.boids.position[0] == pytest.approx(look.arc()[-1, :2], abs=0.06)


def test_the_cat_marks_the_place_and_then_its_paw_lands_there(film_of):
    game = desk({"kind": "cat", "x": 0.5, "y": 0.2}, velocity=0.05)
    film = film_of(game, view=2)
    crowd(game, 0.85, 0.44, 12)
    state = game.world.things["cat-1"].state
    while state.swat[0] - game.tick != 30 and game.tick < 600:
        play(game, film, 1)
    picture = film.frame().astype(int)
    marked = on_desk(film, (picture[..., 0] > 200) & (picture[..., 2] > picture[..., 1] + 12))
    away = np.hypot(*(marked - state.target[:2]).T)
    assert (away < 1.1 * PAW).sum() > 40
    paw = film.view.looks["cat-1"].paw
    assert paw.get_z(film.view.overlay) > 0.1
    play(game, film, 32)
    x, y, z = paw.get_pos(film.view.overlay)
    assert (x, -y, z) == pytest.approx(state.target, abs=0.03)


def test_a_chime_lights_when_it_is_struck_and_changes_colour_with_its_note(film_of):
    chimes = [{"kind": "chime", "id": n, "x": 0.5, "y": 0.3 * n, "note": 3 * n} for n in (1, 2)]
    game = desk(*chimes)
    film = film_of(game, view=2)

    def colour(y):
        across, up = film.view.to_screen(0.8, y)
        return film.frame()[int((1 - up) * 90), int((1 + across) * 160)].astype(int)

    quiet, other = colour(0.31), colour(0.58)
    assert np.abs(quiet - other).max() > 60
    game.release([(0.77, 0.23)], [(0.2, 0)])
    while game.world.things["chime-1"].state.struck[0] != game.tick and game.tick < 60:
        play(game, film, 1)
    assert colour(0.31).sum() > quiet.sum() + 60


def test_a_loose_thing_is_drawn_as_it_lies_after_a_fall(film_of):
    game = desk(
        {"kind": "domino", "x": 0.5, "y": 0.5, "angle": 90}, {"kind": "prey", "x": 0.9, "y": 0.5}
    )
    film = film_of(game)
    game.release(
        [(0.6 + 0.017 * (n // 3), 0.433 + 0.017 * (n % 3)) for n in range(30)], [(0.4, 0)] * 30
    )
    play(game, film, 100)
    domino = game.objects["domino-1"]
    assert domino.tilt > 80
    low, high = film.view.looks["domino-1"].node.get_tight_bounds(film.view.overlay)
    assert high.z < 0.02 and low.z == pytest.approx(domino.z, abs=0.002)
    assert (low.x + high.x) / 2 == pytest.approx(game.world.things["domino-1"].x, abs=0.003)
    assert (
        film.view.pick(film.view.to_screen(*film.view.looks["domino-1"].pose[:3])).name
        == "domino-1"
    )


def test_a_candle_lights_the_desk_round_it(film_of):
    game = desk()
    film = film_of(game)
    look_at(film, 0.8, 0.45, 1.5)
    sunward = np.s_[85:95, 125:140]
    before = film.frame()[sunward].mean()
    game.add("candle", 0.5, 0.5)
    assert film.frame()[sunward].mean() > before + 8
