"""A route runs from a mug past its stops and back, and its herd runs along it."""

import copy
import itertools
import math

import numpy as np
import pytest
from scipy.sparse import csgraph
from scipy.spatial import cKDTree

import stampede
from stampede import StampedeError
from tests.files.samples import load
from tests.sim.desks import game_with

SIZE = np.array([2.4, 1.4])
MIDDLE = {"x": 0.5, "y": 0.5, "angle": 0}


def desk(*objects, **keys):
    herd = {"mug": MIDDLE, "max_number": 80, "velocity": 0.5, "distance": 0.03, "charge": True}
    return game_with(*objects, desk=tuple(SIZE.tolist()), **herd | keys)


def samples(game, herd="beans"):
    points = np.array(game.world.routes[herd].points) * SIZE
    legs = itertools.pairwise(points)
    return np.concatenate([np.linspace(a, b, 2 + int(math.dist(a, b) / 0.004)) for a, b in legs])


def inside(points, corners):
    sides = np.roll(corners, -1, axis=0) - corners
    offsets = points[:, None] - corners
    turns = sides[:, 0] * offsets[..., 1] - sides[:, 1] * offsets[..., 0]
    return (turns > 0).all(axis=1) | (turns < 0).all(axis=1)


def cluttered(seed):
    """Four toys and four walls, each in a cell of its own."""
    rng = np.random.default_rng(seed)
    cells = rng.permutation([(x, y) for x in (0.14, 0.34, 0.66, 0.86) for y in (0.27, 0.73)])
    walls = [
        ("wall", *at, {"size": 0.34, "angle": rng.uniform(0, 180)}) for at in cells[:4].tolist()
    ]
    game = desk(*walls, *(("flower", *at) for at in cells[4:].tolist()))
    game.route(stops := [f"flower-{n}" for n in (1, 2, 3)])
    return game, stops


@pytest.mark.parametrize("seed", range(12))
def test_a_route_is_closed_passes_its_stops_in_order_and_enters_nothing(seed):
    game, stops = cluttered(seed)
    way, route = samples(game), game.world.routes["beans"]
    assert way[0] == pytest.approx(way[-1])
    assert ((way > 0) & (way < SIZE)).all()
    assert not any(inside(way, thing.footprint).any() for thing in game.objects.values())
    assert not inside(way, game.world.mug.box.corners()).any()
    assert list(route.arrivals) == sorted(route.arrivals)
    for stop, index in zip(stops, route.arrivals, strict=True):
        middle = game.objects[stop].footprint.mean(axis=0)
        assert math.dist(route.points[index] * SIZE, middle) < 0.13
    length = np.linalg.norm(np.diff(way, axis=0), axis=1).sum()
    assert game.sugar_for(stops) == pytest.approx(length)


def test_the_way_round_a_wall_is_as_short_as_a_search_of_a_fine_grid_finds():
    game = desk(("wall", 0.7, 0.42, {"size": 0.8, "angle": 90}), ("coaster", 0.9, 0.45))
    game.route(["coaster-1"])
    route = game.world.routes["beans"]
    start, *_, end = points = np.array(route.points[route.arrivals[0] :]) * SIZE
    grid = np.mgrid[1.0:2.3:0.012, 0.05:1.35:0.012].reshape(2, -1).T
    wall = game.objects["wall-1"].footprint
    is_free = ((grid < wall.min(axis=0) - 0.035) | (grid > wall.max(axis=0) + 0.035)).any(axis=1)
    tree = cKDTree(grid[is_free])
    first, last = tree.query([start, end])[1]
    shortest = csgraph.dijkstra(tree.sparse_distance_matrix(tree, 0.04), indices=first)[last]
    assert shortest > 1.1 * math.dist(start, end)
    assert np.linalg.norm(np.diff(points, axis=0), axis=1).sum() == pytest.approx(
        shortest, rel=0.04
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_herd_keeps_every_stop_playing_though_the_route_crosses_itself(seed):
    game, stops = cluttered(seed)
    game.step(25 * 60)
    assert all(game.objects[stop].playing for stop in stops)
    gaps = cKDTree(samples(game)).query(game.boids.position)[0]
    assert np.mean(gaps < 0.1) > 0.9


def test_a_route_that_runs_back_beside_itself_is_run_to_its_end():
    gate = [("wall", 0.75, y, {"size": 0.62, "angle": 90}) for y in (0.235, 0.765)]
    game = desk(*gate, ("flower", 0.92, 0.5))
    game.route(["flower-1"])
    game.step(600)
    visits = set()
    for _ in range(60):
        game.step(10)
        visits.update(game.boids.id[game.boids.position[:, 0] > 2.1].tolist())
    assert len(visits) > 70


def test_strays_make_for_their_route():
    game = desk(("flower", 0.2, 0.5), rate=0)
    game.route(["flower-1"])
    game.release([(2.2, 0.2), (2.2, 1.2), (1.9, 0.7)], [(0.3, 0)] * 3)
    game.step(8 * 60)
    assert (cKDTree(samples(game)).query(game.boids.position)[0] < 0.1).tolist() == [True] * 3


def test_a_route_climbs_a_ramp_to_a_toy_on_books():
    books = ("books", 0.2, 0.35, {"size": 0.36})
    toy = ("flower", 0.175, 0.35, {"upon": "books-1"})
    game = desk(books, toy)
    with pytest.raises(StampedeError, match="no way for a route to reach flower-1"):
        game.route(["flower-1"])
    assert game.sugar_for(["flower-1"]) == math.inf
    front, height = game.objects["books-1"].footprint[:, 1].max(), game.objects["flower-1"].z
    game.add("ramp", 0.24, (front + 0.111) / SIZE[1], size=0.22, width=0.14, rise=height)
    game.route(["flower-1"])
    game.step(15 * 60)
    assert game.objects["flower-1"].in_tune


def test_a_catapult_on_a_route_saves_sugar_and_throws_along_it():
    game = desk(("catapult", 0.1, 0.2), ("flower", 0.6, 0.15), ("coaster", 0.1, 0.2))
    assert (
        game.sugar_for(["catapult-1", "flower-1"]) < game.sugar_for(["coaster-1", "flower-1"]) - 1
    )
    game.route(["catapult-1", "flower-1"])
    game.step(15 * 60)
    landings = [(event.x, event.y) for event in game.events if event.kind == "land"]
    assert math.dist(np.median(landings, axis=0), (0.6, 0.15) * SIZE) < 0.25


def test_a_route_that_needs_too_much_sugar_is_refused_and_the_last_stays(tmp_path):
    text = (
        "desk: {sugar: 2.5}\nobjects:\n- {kind: dog, x: 0.3, y: 0.4}\n- {kind: dog, x: 0.9, y: 0.8}"
    )
    game = stampede.Game(load(tmp_path, "desk.yaml", text))
    game.route(["dog-1"])
    before = game.digest(), game.world.routes
    with pytest.raises(StampedeError, match=r"there is only 2\.5 m"):
        game.route(["dog-1", "dog-2"])
    with pytest.raises(StampedeError, match="sugar"):
        game.move("dog-1", 0.9, 0.2)
    with pytest.raises(StampedeError, match="did you mean 'dog-1'"):
        game.route(["dgo-1"])
    assert (game.digest(), game.world.routes) == before


def test_a_route_follows_its_stops_as_they_move_and_go():
    game = desk(("flower", 0.2, 0.5), ("dog", 0.8, 0.5))
    game.route(["flower-1", "dog-1"])
    game.move("dog-1", 0.8, 0.2)
    assert cKDTree(samples(game)).query((0.8, 0.2) * SIZE)[0] < 0.14
    game.remove("flower-1")
    assert game.settings.route == ("dog-1",)
    game.route(None)
    assert not game.world.routes


def test_a_mistake_in_a_route_gets_its_line(tmp_path):
    text = "objects:\n- {kind: dog, x: 0.5, y: 0.5}\nboids:\n  route:\n  - Dog-1\n  - cat-1"
    with pytest.raises(StampedeError, match=r"desk\.yaml:6: .*'cat-1'") as refusal:
        load(tmp_path, "desk.yaml", text)
    assert "\n" not in str(refusal.value)


def test_a_herd_whose_mug_is_hemmed_in_still_has_a_route_to_run():
    walls = [{"kind": "books", "x": 0.2, "y": 0.13, "size": 0.3}]
    walls += [{"kind": "books", "id": 2, "x": 0.1, "y": 0.33, "size": 0.3}]
    game = stampede.Game(stampede.Scene.model_validate({"boids": {"route": []}, "objects": walls}))
    game.step(30)
    assert len(set(game.world.routes["beans"].points)) == 2
    assert np.isfinite(game.boids.position).all()


def test_a_route_round_a_hopping_jelly_is_the_same_in_a_copy():
    game = game_with(("jelly", 0.5, 0.5, {"energy": 1}), route=["jelly-1"])
    for _ in range(4):
        game.step(25)
        assert copy.copy(game).world.routes == game.world.routes


def test_a_route_never_doubles_back_at_a_point_where_beans_would_lose_it():
    toys = {"monitor": (0.7, 0.69), "penguin": (0.68, 0.59), "dog": (0.65, 0.43)}
    objects = [(kind, *at, {"size": 0.15, "energy": 1}) for kind, at in toys.items()]
    stops, mug = [f"{kind}-1" for kind in toys], {"x": 0.5, "y": 0.5}
    game = game_with(*objects, desk=(3.2, 1.8), route=stops, mug=mug, charge=True)
    points = np.array(game.world.routes["beans"].points) * (3.2, 1.8)
    legs = np.diff(points, axis=0)
    legs = legs[np.hypot(*legs.T) > 1e-6]
    turns = np.diff(np.unwrap(np.arctan2(*legs.T)))
    assert np.degrees(np.abs(turns)).max() < 120
    for at in toys.values():
        assert np.hypot(*(points - np.multiply(at, (3.2, 1.8))).T).min() < 0.15


@pytest.mark.parametrize("stops", ["flower-1", 5])
@pytest.mark.parametrize("call", ["route", "sugar_for"])
def test_stops_that_are_no_list_are_refused_as_such(call, stops):
    with pytest.raises(StampedeError, match="stops are a list of names"):
        getattr(desk(), call)(stops)
