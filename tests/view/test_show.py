"""Routes, charge, and what a show adds to the picture."""

from itertools import pairwise

import numpy as np
import pytest

from stampede.game import Game
from stampede.sim.herd.tables import SPENT
from stampede.sim.scene.scene import Scene
from stampede.view.frame import RouteSketch, ViewState
from stampede.view.inks import ALARM, route_sign
from stampede.view.overlays.routes import lanes_of, path_of
from stampede.view.render.geometry import srgb
from stampede.view.show.gauges import gauges_of
from tests.view.helpers import changed, desk, look_at, on_desk, play

TOYS = [
    {"kind": "flower", "x": 0.36, "y": 0.5, "energy": 0.9, "music": 1},
    {"kind": "dog", "x": 0.64, "y": 0.5, "energy": 0.9, "music": 1, "appetite": 2},
]
SIZE = (480, 270)


def show(toys=TOYS, **spec):
    boids = {"max_number": 0, "mug": {"x": 0.5, "y": 0.5}, "charge": True, "route": ["flower-1"]}
    spec = {"cast": [{"kind": "penguin"}], **spec}
    size = {"width": 3.2, "depth": 1.8, "sugar": 9}
    return Game(Scene(desk=size, boids=boids, objects=toys, show=spec))


def inked(picture, colour):
    return np.abs(picture - 255 * np.array(colour[:3])).max(axis=2) < 25


def test_a_route_is_drawn_where_it_runs_even_without_marks(film_of):
    game = desk({"kind": "flower", "x": 0.7, "y": 0.6}, route=["flower-1"], max_number=0)
    film = film_of(game, (640, 360), view=2, marks=False)
    drawn = on_desk(film, inked(film.frame(), srgb(route_sign(game.settings).colour)))
    corners = np.array(game.world.routes["beans"].points) * (1.6, 0.9)
    line = np.concatenate([np.linspace(*ends, 200) for ends in pairwise(corners)])
    gaps = np.linalg.norm(drawn[:, None] - line[::4], axis=2)
    assert gaps.min(axis=1).max() < 0.04 and np.median(gaps.min(axis=0)) < 0.01


def test_a_sketch_replaces_its_route_and_is_red_without_the_sugar(film_of):
    game = show()
    film, world = film_of(game, SIZE), game.world
    blue, other = srgb(route_sign(game.settings).colour), world.route_past(["dog-1"], world.herd)
    assert np.median(on_desk(film, inked(film.frame(), blue))[:, 0]) < 1.55
    film.view.state.route_sketch = RouteSketch("beans", other, None, 0, True)
    assert np.median(on_desk(film, inked(film.frame(), blue))[:, 0]) > 1.65
    before = inked(film.frame(), ALARM).sum()
    film.view.state.route_sketch = RouteSketch("beans", other, (1.6, 1.2), 1, False)
    assert inked(film.frame(), ALARM).sum() > before + 100


def test_routes_that_share_a_stretch_take_a_lane_each_and_a_leap_is_an_arc():
    things = {"kind": "catapult", "x": 0.4, "y": 0.8}, {"kind": "flower", "x": 0.8, "y": 0.3}
    world = desk(*things, route=["catapult-1", "flower-1"]).world
    route = world.routes["beans"]
    path = path_of(route, np.array(world.laid(route)), world, flies=False)
    assert not lanes_of(path, [np.add(path, (0, 2, 0, 0, 0, 0, 0))]).any()
    assert (np.abs(lanes_of(path, [path, path])) == 2).all()
    top, landing = path[path[:, 2].argmax()], route.leaps["catapult-1"]
    assert top[:2] == pytest.approx(np.add(landing, (0.64, 0.72)) / 2, abs=0.03) and top[2] > 0.1


@pytest.mark.parametrize("look", ["plain", "dark", "light", "green"])
@pytest.mark.parametrize("distance", [0.3, 5])
def test_a_spent_bean_is_paler_and_greyer_than_a_full_one(film_of, look, distance):
    game = desk(charge=True, look=look)
    film = film_of(game, SIZE)
    look_at(film, 0.8, 0.45, distance)
    bare = film.frame()
    game.release([(0.8, 0.45)], [(0.01, 0)])
    full = film.frame()
    game._world.herds[0].storage.state.floats[SPENT] = 1
    spent = film.frame()
    assert changed(full, spent).sum() >= 8
    palest = [it[changed(bare, it)].min(axis=1).mean() for it in (full, spent)]
    assert palest[1] > palest[0] + 20


def test_a_gauge_tells_who_serves_a_toy_and_escalates():
    game = show(patience=9)
    flower, dog = gauges_of(game.world, {}, ViewState()).values()
    assert flower.servers == (route_sign(game.settings),) and not dog.servers
    seen = []
    while not game.show.over:
        game.step(30)
        seen.append([*gauges_of(game.world, game.show.countdowns, ViewState()).values()][1])
    assert [*dict.fromkeys(it.need for it in seen)] == ["fed", "low", "starving", "silent"]
    assert [*dict.fromkeys(it.level for it in seen if it.need == "silent")] == [*range(9, -1, -1)]


def test_a_ghost_stands_in_view_where_its_toy_then_drops(film_of):
    game = show(bars=2, widening=2)
    film = film_of(game, SIZE)
    near = film.view.camera.goal.distance
    while not game.show.ghosts:
        play(game, film, 1)
    film.advance(5)
    [ghost] = film.view.show.ghosts.node.children
    assert film.view.camera.pose.distance > 1.3 * near
    x, y, _ = ghost.get_pos()
    assert np.abs(film.view.to_screen(x, -y)).max() < 1
    while game.show.ghosts:
        play(game, film, 1)
    look = film.view.looks["penguin-1"]
    assert (look.x, look.y) == pytest.approx((x, -y), abs=0.002) and look.lift > 0.2
    play(game, film, 40)
    assert look.lift == 0 and not film.view.show.ghosts.node.get_num_children()


def test_at_the_end_the_camera_finds_the_silent_toy_and_the_others_bow(film_of):
    game = show([TOYS[0], {**TOYS[1], "energy": 0, "music": 0}], patience=1)
    film = film_of(game, SIZE)
    home = film.view.camera.goal
    play(game, film, 150)
    flower, dog = film.view.looks.values()
    assert np.abs(film.view.to_screen(dog.x, dog.y, 0.06)).max() < 0.05
    assert flower.node.get_p() > 30 and dog.node.get_p() == 0
    film.view.set_game(show())
    assert film.view.camera.goal == home


def test_a_large_band_has_fewer_triangles_only_from_afar(film_of):
    rows = [{"kind": "flower", "id": n, "x": 0.05 + 0.08 * n, "y": 0.8} for n in range(12)]
    film = film_of(desk(*rows, width=3.2, depth=1.8))
    mesh = film.view.looks["flower-1"].model.find("**/head/mesh").node()
    far = mesh.get_geom(0).get_primitive(0).get_num_faces()
    look_at(film, 0.2, 1.4, 0.4)
    film.advance(0)
    assert mesh.get_geom(0).get_primitive(0).get_num_faces() > 2 * far


def test_from_afar_a_dancer_is_one_mesh_that_fills_the_same_box(film_of):
    rows = [
        {"kind": "dog", "id": n, "x": 0.05 + 0.08 * n, "y": 0.8, "energy": n % 2} for n in range(12)
    ]
    film = film_of(desk(*rows, width=3.2, depth=1.8))
    sleeper, dancer = (film.view.looks[f"dog-{n}"].node for n in (0, 1))
    assert len(dancer.find_all_matches("**/+GeomNode")) == 1
    assert len(sleeper.find_all_matches("**/+GeomNode")) > 5
    boxes = [np.array(it.get_tight_bounds(it)) for it in (sleeper, dancer)]
    assert boxes[1] == pytest.approx(boxes[0], abs=0.02)
    look_at(film, 0.2, 1.4, 0.4)
    film.advance(0)
    assert len(dancer.find_all_matches("**/+GeomNode")) > 5


def test_the_band_bows_at_a_curtain_call_and_stands_up_after_it(film_of):
    film = film_of(desk({"kind": "flower", "x": 0.5, "y": 0.5}))
    bows = []
    for film.view.state.curtain_call in (True, True, False):
        film.advance(0.7)
        bows.append(film.view.looks["flower-1"].bow)
    assert 0 < bows[0] < bows[1] == 1 and bows[2] == 0
