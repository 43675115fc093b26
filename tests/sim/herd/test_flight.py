"""Flyers see, steer and flock in three dimensions, and herds answer each other."""

import numpy as np
import pytest
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

from stampede import Game, Scene, load_scene
from stampede.replay import Replay
from stampede.sim.scene.steering import MODES
from tests.sim.desks import game_with


def directions(rng, count):
    ways = rng.normal(size=(count, 3))
    return ways / np.linalg.norm(ways, axis=1, keepdims=True)


def loose(game, count, low=(0.2, 0.1, 0.1), high=(1.4, 0.8, 0.7), seed=0, herd="beans"):
    rng = np.random.default_rng(seed)
    velocity = 0.9 * game.herds[herd].settings.velocity * directions(rng, count)
    game.release(rng.uniform(low, high, (count, 3)), velocity, herd=herd)


def in_sight(herd, row):
    """By angles in double precision; and those too near a limit to call."""
    settings, offset = herd.settings, herd.position.astype(float) - herd.position[row]
    ahead = herd.velocity[row] * (1, 1, settings.flies)
    distance = np.linalg.norm(offset, axis=1)
    angle = np.arctan2(np.linalg.norm(np.cross(offset, ahead), axis=1), offset @ ahead)
    beyond = np.where(distance > 0, angle - np.radians(settings.field_of_view) / 2, -1)
    seen = (distance < settings.vision) & (beyond <= 0)
    seen[row] = False
    return seen, (np.abs(distance / settings.vision - 1) < 1e-6) | (np.abs(beyond) < 1e-5)


LAYOUTS = {
    "spread": [(700, (0.2, 0.1, 0.1), (0.8, 0.6, 0.6))],
    "coincident": [(200, (0.4, 0.4, 0.3), (0.6, 0.6, 0.5)), (90, (0.5, 0.5, 0.4), (0.5, 0.5, 0.4))],
    "pile": [(1500, (0.5, 0.5, 0.3), (0.56, 0.56, 0.36)), (300, (0.3, 0.3, 0.1), (0.8, 0.8, 0.6))],
    "column": [(1300, (0.5, 0.5, 0.3), (0.5, 0.5, 0.35))],
    "one point": [(1200, (0.5, 0.5, 0.3), (0.5, 0.5, 0.3))],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("body", "view"), [("bird", 270), ("bird", 60), ("bean", 200)])
def test_closest_neighbours_match_brute_force(layout, body, view):
    game = game_with(body=body, rate=0, max_number=2000, field_of_view=view)
    for seed, (count, low, high) in enumerate(LAYOUTS[layout]):
        loose(game, count, low, high, seed)
    check_neighbours(game.herds["beans"])


@pytest.mark.parametrize("view", [4, 20])
def test_narrow_far_sight_matches_brute_force(view):
    game = game_with(body="bird", rate=0, max_number=1500, field_of_view=view, vision=10)
    loose(game, 1500)
    check_neighbours(game.herds["beans"])


def check_neighbours(herd):
    for row in range(len(herd)):
        seen, doubtful = in_sight(herd, row)
        seen[:row] &= herd.neighbour[:row] != herd.id[row]
        squared = np.square(herd.position - herd.position[row]).sum(axis=1)
        expected = herd.id[np.argmin(np.where(seen, squared, np.inf))] if seen.any() else -1
        if herd.neighbour[row] != expected:
            assert doubtful[np.isin(herd.id, [expected, herd.neighbour[row]])].any(), row
    assert (herd.neighbour >= 0).mean() > 0.1


@pytest.mark.parametrize("stride", [1, 3])
def test_the_closest_neighbour_is_never_mutual(stride):
    game = game_with(body="moth", rate=0, max_number=600, stride=stride, follow="flock")
    loose(game, 600)
    for _ in range(30):
        game.step()
        herd = game.herds["beans"]
        chosen = herd.neighbour >= 0
        assert not (herd.neighbour[herd.neighbour[chosen]] == herd.id[chosen]).any()
    assert chosen.mean() > 0.8


def test_flyers_keep_the_integrator():
    game = game_with(body="bird", rate=0, follow="flock")
    loose(game, 200, (0.4, 0.3, 0.3), (1.0, 0.6, 0.6))
    game.step(3)
    before = game.herds["beans"]
    game.step()
    after, dt = game.herds["beans"], 1 / 60
    expected = before.position + before.velocity * dt + before.acceleration * dt * dt / 2
    np.testing.assert_allclose(after.position, expected, atol=1e-6)
    velocity = before.velocity + before.acceleration * dt
    velocity *= np.minimum(0.3 / np.linalg.norm(velocity, axis=1, keepdims=True), 1)
    np.testing.assert_allclose(after.velocity, velocity, atol=1e-6)


@pytest.mark.parametrize("mode", MODES)
def test_explain_gives_the_steps_of_each_mode(mode):
    game = game_with(("predator", 0.3, 0.5), body="bird", rate=0, mode=mode, max_number=900)
    loose(game, 900, (0.3, 0.3, 0.1), (0.8, 0.6, 0.4))
    game.step(2)
    herd, used = game.herds["beans"], set()
    for row in range(0, 900, 9):
        why = game.explain(row)
        np.testing.assert_allclose(sum(why.terms.values()), herd.acceleration[row], atol=1e-5)
        seen, doubtful = in_sight(herd, row)
        assert not (np.isin(herd.id, why.seen) != seen)[~doubtful].any()
        used |= {label[0] for label, term in why.terms.items() if label[1] == "." and term[2]}
        if (match := why.terms["d. match"]).any():
            wanted = herd.velocity[seen].mean(axis=0) - herd.velocity[row]
            assert match @ wanted == pytest.approx(
                np.linalg.norm(match) * np.linalg.norm(wanted), rel=1e-3
            )
    steps = {"boid": "", "flocking": "b", "target": "b", "avoid_distance": "bc"}.get(mode, "bcd")
    assert used == set("ae" + steps)


def test_measures_are_in_3d():
    game = game_with(body="bird", rate=0)
    turn = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    upright = np.column_stack([np.cos(turn), 0 * turn, np.sin(turn)])
    game.release((0.8, 0.45, 0.4) + 0.2 * upright, 0.2 * np.cross(upright, (0, 1, 0)))
    assert game.measures()[:2] == pytest.approx((0, 1), abs=1e-5)


def test_flyers_clear_a_wall_and_turn_back_softly():
    wall = [("books", 0.5, y, {"angle": 90, "size": 0.29}) for y in (1 / 6, 0.5, 5 / 6)]
    game = game_with(*wall, ("prey", 0.85, 0.5), body="moth", max_number=150)
    game.step(900)
    for _ in range(60):
        game.step(5)
        position = game.herds["beans"].position
        assert ((position > 0.005) & (position < (1.595, 0.895, 0.87))).all()
    assert (position[:, 0] > 1).mean() > 0.95
    assert game.fallen == 0


@pytest.mark.parametrize(("energy", "least", "most"), [(1, 0.9, 1), (0, 0, 0.5)])
def test_moths_circle_a_lamp_while_it_is_warm(energy, least, most):
    game = game_with(("lamp", 0.7, 0.5, {"energy": energy}), body="moth", max_number=60)
    game.step(600)
    near = []
    for _ in range(10):
        game.step(30)
        near.append(np.hypot(*(game.boids.position - (1.12, 0.45)).T) < 0.25)
    assert least <= np.mean(near) <= most
    offset, velocity = game.boids.position - (1.12, 0.45), game.boids.velocity
    round_it = (offset[:, 1] * velocity[:, 0] - offset[:, 0] * velocity[:, 1]) / np.hypot(*offset.T)
    assert not energy or round_it.mean() > 0.2


def test_moths_heat_a_lamp_that_has_the_sugar_on_it():
    game = game_with(("lamp", 0.5, 0.5), ("prey", 0.5, 0.5), body="moth", max_number=20)
    game.set(match_weight=0, wander_weight=1)
    game.step(900)
    assert game.objects["lamp-1"].energy > 0.6


def two_herds(first, second, seed=1):
    herds = [{"name": "others", "mug": "rightbottom"} | second]
    return Game(Scene(boids=first, herds=herds, desk={"width": 2.4, "depth": 1.5}), seed)


def mean_gap(game):
    """From each of the others to the nearest bean, and the share of beans that are close to one."""
    game.step(600)
    gaps, close = [], []
    for _ in range(20):
        game.step(30)
        beans, others = (herd.position for herd in game.herds.values())
        gaps.append(cKDTree(beans).query(others)[0].mean())
        close.append((cKDTree(others).query(beans)[0] < 0.08).mean())
    return np.mean(gaps), np.mean(close)


def test_a_herd_can_chase_and_flee_another():
    few = {"max_number": 5, "velocity": 0.35}
    apart, _ = mean_gap(two_herds({}, few))
    chasing, caught = mean_gap(two_herds({}, few | {"chases": "beans"}))
    _, escaping = mean_gap(two_herds({"flees": "others"}, few | {"chases": "beans"}))
    assert chasing < apart / 4
    assert escaping < caught / 3


def test_each_herd_has_its_own_settings_and_mug():
    game = two_herds({"max_number": 20}, {"body": "moth", "max_number": 7, "velocity": 0.1})
    game.set(herd="others", max_number=9)
    game.step(45)
    beans, moths = game.herds.values()
    assert (len(beans), len(moths), list(game.herds)) == (20, 9, ["beans", "others"])
    assert beans.position[:, 0].max() < 0.6 < 1.9 < moths.position[:, 0].min()
    assert not beans.position[:, 2].any() and moths.position[:, 2].all()
    assert game.layout().herds[1].max_number == 9
    assert game.release(np.ones((3, 2)), np.zeros((3, 2)), herd="others") == 0
    game.set(herd="others", body="bean")
    assert game.release(np.ones((30, 2)), np.zeros((30, 2)), herd="others") == 9


def mixed_desk(threads=None, boids=2000):
    herds = [
        {
            "name": "birds",
            "body": "bird",
            "max_number": 2 * boids,
            "vision": 0.08,
            "flees": "beans",
        },
        {"name": "moths", "body": "moth", "max_number": 333, "stride": 3, "rate": 900},
    ]
    objects = [
        {"kind": "books", "x": 0.5, "y": 0.4, "size": 0.6},
        {"kind": "dog", "x": 0.5, "y": 0.4, "upon": "books-1", "energy": 1},
        {"kind": "ramp", "x": 0.5, "y": 0.72, "size": 0.7, "rise": 0.21},
        {"kind": "bridge", "x": 0.2, "y": 0.5, "size": 0.8},
        {"kind": "prey", "x": 0.8, "y": 0.5},
    ]
    first = {"max_number": boids, "vision": 0.05, "velocity": 1, "rate": 0}
    trails = [{"points": [(0.5, 0.95), (0.5, 0.1)]}]
    desk = {"width": 3, "depth": 2}
    game = Game(
        Scene(desk=desk, boids=first, herds=herds, objects=objects, trails=trails), threads=threads
    )
    loose(game, boids, (0, 0, 0), (3, 2, 0.3))
    loose(game, boids, (0, 0, 0), (3, 2, 0.9), herd="birds")
    loose(game, 1500, (1, 1, 0.5), (1.05, 1.05, 0.55), herd="birds")
    return game


def test_results_do_not_depend_on_threads_or_batches():
    def digest(threads, batches):
        game = mixed_desk(threads, 41_000)
        for ticks in batches:
            game.step(ticks)
            game.explain(0, "birds")
        return game.digest()

    assert digest(1, [6]) == digest(2, [1] * 6) == digest(4, [2, 4])


def test_a_save_in_mid_air_resumes_and_replays(tmp_path):
    game = mixed_desk()
    game.step(8)
    game.set(herd="moths", velocity=0.5)
    game.move("dog-1", 0.2, 0.5, upon="bridge-1")
    game.step(2)
    assert (game.herds["beans"].acceleration[:, 2] < 0).any()
    game.save(path := tmp_path / "a.stampede")
    loaded = Game.load(path)
    for each in (game, loaded):
        each.step(30)
    assert loaded.digest() == game.digest()
    assert Replay(path).verify() is None


def largest_group(position, reach):
    pairs = cKDTree(position).query_pairs(reach, output_type="ndarray")
    graph = coo_matrix((np.ones(len(pairs), bool), pairs.T), (len(position),) * 2)
    return np.bincount(connected_components(graph, directed=False)[1]).max() / len(position)


def test_the_murmuration_holds_together_and_closes_behind_the_plane(full):
    for seed in range(1, 6 if full else 2):
        game, figures, passes = Game(load_scene("murmuration"), seed), [], []
        for _ in range(40):
            game.step(30)
            birds, plane = game.herds["birds"], game.herds["plane"].position
            spread = birds.position.std(axis=0)
            broad = np.sqrt((spread[0] ** 2 + spread[1] ** 2) / 2) / spread[2]
            group = largest_group(birds.position, birds.settings.vision)
            figures.append((group, game.measures("birds").polarisation, broad))
            if len(plane):
                passes.append(np.sort(np.linalg.norm(birds.position - plane, axis=1))[200])
        group, polarisation, broad = np.mean(figures, axis=0)
        assert len(birds) >= 10_000
        assert group >= 0.9 and polarisation >= 0.6 and broad > 1, seed
        assert min(passes) < 0.5, "the plane reaches the flock"
        game.set(herd="plane", max_number=0)
        game.step(360)
        assert largest_group(game.herds["birds"].position, birds.settings.vision) > 0.97, seed


def test_a_predator_opens_a_hole_that_closes_behind_it():
    hunter = {"name": "plane", "body": "plane", "rate": 0, "velocity": 1.5, "mode": "boid"}
    birds = {"body": "bird", "rate": 0, "max_number": 4000, "follow": "flock", "flees": "plane"}
    game = Game(
        Scene(
            desk={"width": 9, "depth": 9, "air": 4},
            boids=birds | {"distance": 0.06},
            herds=[hunter],
        )
    )
    places = np.random.default_rng(1).uniform((4, 4, 1.7), (5, 5, 2.3), (4000, 3))
    game.release(places, np.tile((0, 0.27, 0), (4000, 1)))
    game.step(60)

    def hollow():
        """The distance from the flock's middle to the tenth nearest bird."""
        position = game.herds["beans"].position
        return np.sort(np.linalg.norm(position - position.mean(axis=0), axis=1))[10]

    usual, middle = hollow(), game.herds["beans"].position.mean(axis=0)
    game.set(herd="plane", velocity=0.3)
    game.release([middle], [(0, 0.27, 0)], herd="plane")
    game.step(40)
    assert hollow() > 1.7 * usual
    game.set(herd="plane", max_number=0)
    game.step(420)
    assert hollow() < 1.3 * usual
