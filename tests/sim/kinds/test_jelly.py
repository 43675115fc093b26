"""The jelly on the desk, played through commands."""

import itertools

import numpy as np
import pytest
from scipy.spatial import ConvexHull, KDTree

from stampede.errors import StampedeError
from stampede.files.scenes.loading import load_scene
from stampede.game import Game
from stampede.sim.commands import Handle
from stampede.sim.desk.boxes import overlap
from stampede.sim.units import BOID_RADIUS
from tests.blobs.jelly_shapes import L_FACES, L_POINTS, SHAPES, ball, obj_text, theirs
from tests.sim.desks import TICKS_PER_BEAT
from tests.sim.kinds.jelly_desks import JELLY, desk, skin_of, thing_of, volume

LOOSE = {"max_number": 400, "rate": 0, "mode": "boid", "velocity": 2, "avoid_weight": 0}


def shaped(mesh, *others, **keys):
    assets = {"shape.obj": obj_text(mesh.vertices, mesh.faces).encode()}
    return desk(*others, mesh="shape.obj", assets=assets, **keys)


def throw(game, velocity, name=JELLY, ticks=12):
    thing = game._world.things[name]
    start = np.array([thing.x, thing.y, thing.size[2]])
    game.do(Handle(name, "grab", tuple(start)))
    for tick in range(ticks):
        game.do(Handle(name, "pull", tuple(start + np.multiply(velocity, (tick + 1) / 60))))
        game.step()
    game.do(Handle(name, "let_go", tuple(start)))


def impacts(game, ticks):
    game.step(ticks)
    return [event for event in game.events if event.kind == "impact"]


@pytest.mark.parametrize("stiffness", [0.1, 1, 10])
def test_left_alone_it_keeps_its_place_and_shape_and_falls_asleep(stiffness):
    game = desk(stiffness=stiffness)
    start, faces = skin_of(game)
    assert np.ptp(start, axis=0) == pytest.approx((0.115, 0.12, 0.085), abs=0.001)
    assert not impacts(game, 300)
    settled = skin_of(game)[0]
    assert np.abs(settled - start).max() < 0.002
    assert volume(settled, faces) == pytest.approx(volume(start, faces), rel=0.05)
    game.step(60)
    assert np.array_equal(skin_of(game)[0], settled)


SAMPLE = [("ring", 0.1), ("loose parts", 1), ("coincident", 10), ("rod", 10), ("plate", 0.1)]
SWEEP = [
    pytest.param(*case, marks=() if case in SAMPLE else pytest.mark.full)
    for case in itertools.product(SHAPES, [0.1, 1, 10])
]


@pytest.mark.parametrize(("shape", "stiffness"), SWEEP)
def test_it_recovers_from_any_abuse_at_any_stiffness(shape, stiffness):
    game = shaped(SHAPES[shape](), stiffness=stiffness)
    game.step(120)
    settled = volume(*skin_of(game))
    for abuse in [(1, 1, 0), (5, 1, 1), (-1, 1, 1), (1, -1, 1), (1, 1, -1), (0, 0, 0)]:
        body = thing_of(game).state
        centre = body.points.mean(axis=0)
        body.points[:] = centre + (body.points - centre) * abuse
        body.calm[0] = 0
        game.step(240)
        assert volume(*skin_of(game)) == pytest.approx(settled, rel=0.05), abuse


def test_a_pull_stretches_it_and_it_wobbles_and_settles():
    game = desk()
    game.step(120)
    rest = skin_of(game)[0]
    top, base = rest[:, 2].argmax(), rest[:, 2].argmin()
    game.do(Handle(JELLY, "grab", tuple(rest[top])))
    game.do(Handle(JELLY, "pull", tuple(rest[top] + (0.03, 0, 0))))
    game.step(60)
    moved = skin_of(game)[0] - rest
    assert moved[top, 0] > 0.02
    assert moved[top, 0] - moved[base, 0] > 0.012
    game.do(Handle(JELLY, "let_go", (0, 0, 0)))
    lean = []
    for _ in range(420):
        game.step()
        moved = skin_of(game)[0] - rest
        lean.append(moved[top, 0] - moved[base, 0])
    swings = np.diff(np.sign(np.array(lean[:60]) - lean[-1])) != 0
    assert swings.sum() >= 4
    assert np.ptp(lean[-30:]) < 1e-4


def test_a_throw_carries_it_and_a_harder_one_lands_louder():
    results = []
    for speed in (0.5, 1.3):
        game = desk(x=0.25)
        throw(game, (speed, 0, speed))
        released = thing_of(game).x
        loudest = max(event.strength for event in impacts(game, 240))
        results.append((thing_of(game).x - released, loudest))
    assert 0.05 < results[0][0] < results[1][0]
    assert 0 < results[0][1] < results[1][1] <= 1


def test_it_is_squashed_between_a_wall_and_the_edge_and_enters_neither():
    game = desk({"kind": "wall", "x": 0.55, "y": 0.79 / 0.9, "angle": 12}, x=0.25, y=0.93)
    thing, wall = thing_of(game), game._world.things["wall-1"]
    narrowest = depth = thing.size[1]
    throw(game, (3, 0, 0))
    for _ in range(90):
        game.step()
        narrowest = min(narrowest, thing.size[1])
        assert np.hypot(*overlap(thing.box, wall.box) or (0, 0)) < 0.002
        assert skin_of(game)[0][:, 1].max() < 0.902
    assert narrowest < 0.8 * depth


def test_it_never_leaves_the_desk_or_enters_an_object(full):
    others = [
        {"kind": "books", "x": 0.7, "y": 0.3, "angle": 30},
        {"kind": "pencil", "x": 0.3, "y": 0.5, "angle": 80},
        {"kind": "dog", "x": 0.75, "y": 0.75, "energy": 1},
        {"kind": "jelly", "id": "2", "x": 0.45, "y": 0.8},
    ]
    game, rng = desk(*others), np.random.default_rng(3)
    thing, world = thing_of(game), game._world
    for _ in range(200 if full else 10):
        throw(game, rng.uniform((-4, -4, -0.5), (4, 4, 1.5)), ticks=rng.integers(4, 20))
        for _ in range(100):
            game.step()
            skin = skin_of(game)[0]
            assert (skin[:, :2] > -0.002).all()
            assert (skin[:, :2] < (1.602, 0.902)).all()
            for other in world.things.values():
                if other is not thing and skin[:, 2].min() < other.size[2] - 0.012:
                    assert np.hypot(*overlap(thing.box, other.box) or (0, 0)) < 0.004
    game.step(400)
    assert world.tabletop.is_clear(thing.box, but=thing)
    assert skin_of(game)[0][:, 2].min() < 0.002


def test_a_pencil_stops_it_sliding():
    game = desk({"kind": "pencil", "x": 0.62, "y": 0.5, "angle": 90})
    thing_of(game).state.velocities[:, 0] = 2.5
    assert impacts(game, 120)
    assert thing_of(game).x < 0.62 * 1.6 - 0.05


def test_dropped_on_the_books_it_slides_off():
    game = desk({"kind": "books", "x": 0.7, "y": 0.5})
    throw(game, (0, 0, 0.5), ticks=30)
    thing_of(game).state.points[:, 0] += 0.2 * 1.6 - 0.01
    game.step(400)
    assert game._world.tabletop.is_clear(thing_of(game).box, but=thing_of(game))
    assert skin_of(game)[0][:, 2].min() < 0.002


def test_an_object_dents_it_before_touching():
    game = desk({"kind": "stapler", "x": 0.8, "y": 0.5}, anchors="top")
    game.step(120)
    before = skin_of(game)[0]
    game.move("stapler-1", (before[:, 0].max() + 0.07 + 0.004) / 1.6, 0.5)
    game.step(120)
    moved = np.linalg.norm(skin_of(game)[0] - before, axis=1)
    assert moved[before[:, 0].argmax()] > 0.003
    assert moved[before[:, 0].argmax()] > 3 * moved[before[:, 0].argmin()]


def test_with_energy_it_hops_and_lands_on_the_beat():
    game = desk(energy=1)
    landings = impacts(game, 8 * TICKS_PER_BEAT + 8)
    assert len(landings) == 8
    assert all(abs((event.tick + 16) % TICKS_PER_BEAT - 16) <= 2 for event in landings)
    assert game.objects[JELLY].playing
    assert (thing_of(game).x, thing_of(game).y) == pytest.approx((0.8, 0.45), abs=0.01)


@pytest.mark.parametrize("count", [60, 300])
def test_the_herd_pushes_it_after_the_sugar_cube_and_leaves_it_there(count):
    game = desk({"kind": "prey", "x": 0.3, "y": 0.4}, boids={"max_number": count}, x=0.3, y=0.4)
    thing, goal = thing_of(game), np.array([1.0, 0.6])
    for _ in range(25):
        way = goal - (thing.x, thing.y)
        ahead = (thing.x, thing.y) + way * min(0.08 / np.linalg.norm(way), 1)
        game.move("prey-1", *ahead / (1.6, 0.9))
        game.step(60)
    assert (thing.x, thing.y) == pytest.approx(goal, abs=0.02)
    assert game.objects[JELLY].playing


def test_a_few_strays_dent_it_but_do_not_shift_it():
    game = desk(boids=LOOSE | {"velocity": 0.3, "wander_weight": 0})
    game.step(120)
    before, deepest = skin_of(game)[0], 0
    game.release([(0.7, 0.44), (0.68, 0.46)], [(0.3, 0), (0.3, 0)])
    for _ in range(60):
        game.step()
        deepest = max(deepest, np.abs(skin_of(game)[0] - before).max())
    assert deepest > 0.001
    assert (thing_of(game).x, thing_of(game).y) == pytest.approx((0.8, 0.45), abs=0.004)


def _low_surface(game):
    """Points all over the triangles that are low enough for a bean to meet."""
    vertices, faces = skin_of(game)
    shares = np.array([(a, b, 3 - a - b) for a in range(4) for b in range(4 - a)]) / 3
    points = (shares @ vertices[faces[vertices[faces, 2].min(axis=1) < 0.016]]).reshape(-1, 3)
    return KDTree(points[points[:, 2] < 0.015, :2])


def _charge(game, rng, count=200):
    thing, turn = thing_of(game), rng.uniform(0, 2 * np.pi, count)
    way = np.column_stack([np.cos(turn), np.sin(turn)])
    game.release((thing.x, thing.y) + way * rng.uniform(0, 0.3, (count, 1)), -2 * way)


@pytest.mark.parametrize("shape", ["pudding", "L", "wall", "ring"])
def test_no_boid_ends_a_tick_in_the_shape_as_it_now_is(shape):
    if shape == "pudding":
        game = desk(boids=LOOSE, angle=20)
    elif shape == "L":
        assets = {"l.obj": obj_text(np.array(L_POINTS)[:, [0, 2, 1]], L_FACES).encode()}
        game = desk(boids=LOOSE, mesh="l.obj", assets=assets, angle=-50)
    else:
        mesh = SHAPES["ring"]() if shape == "ring" else SHAPES["box"](1, 0.3, 0.01)
        game = shaped(mesh, boids=LOOSE, size=0.25, stiffness=0.2)
    rng, touches = np.random.default_rng(4), 0
    for tick in range(45):
        if tick % 15 == 0:
            _charge(game, rng, 130)
        game.step()
        touches += thing_of(game).touches
        assert _low_surface(game).query(game.boids.position)[0].min() > BOID_RADIUS - 1e-4
    assert touches > 100


def test_no_boid_passes_through_a_thin_wall_at_top_speed():
    game = shaped(SHAPES["box"](1, 0.1, 0.004), boids=LOOSE, size=0.8, anchors="base")
    across = np.linspace(0.6, 1.0, 100)
    game.release(np.column_stack([across, 0.3 + across / 10]), np.tile((0, 2.0), (100, 1)))
    furthest = np.zeros(100)
    for _ in range(8):
        game.step()
        furthest = np.maximum(furthest, game.boids.position[:, 1])
    assert 0.4 < furthest.min() < furthest.max() < 0.45


def test_boids_reach_into_a_hollow_and_run_under_a_jelly_in_the_air():
    game = shaped(SHAPES["ring"](), boids=LOOSE | {"velocity": 0.05}, size=0.3)
    game.release([(0.8, 0.45)], [(0, 0)])
    game.step()
    assert game.boids.position[0] == pytest.approx((0.8, 0.45), abs=0.002)
    assert not thing_of(game).touches

    game = desk(boids=LOOSE | {"velocity": 0.05})
    throw(game, (0, 0, 0.6), ticks=30)
    game.release([(0.8, 0.45)], [(0, 0)])
    game.step()
    assert game.boids.position[0] == pytest.approx((0.8, 0.45), abs=0.002)


def test_its_footprint_is_the_box_round_its_skin():
    game = shaped(SHAPES["loose parts"](), angle=35)
    throw(game, (1, 0.3, 0.2))
    hull = ConvexHull(game.objects[JELLY].footprint)
    beyond = skin_of(game)[0][:, :2] @ hull.equations[:, :2].T + hull.equations[:, 2]
    assert beyond.max(axis=0) == pytest.approx(0, abs=1e-5)


def test_moving_and_turning_carry_the_whole_body():
    game = shaped(SHAPES["rod"]())
    game.move(JELLY, 0.25, 0.6)
    game.turn(JELLY, 90)
    game.step(200)
    skin = skin_of(game)[0]
    assert skin.mean(axis=0)[:2] == pytest.approx((0.4, 0.54), abs=0.004)
    assert np.ptp(skin, axis=0)[:2] == pytest.approx((0.01, 0.16), abs=0.004)


@pytest.mark.parametrize(("name", "tall"), [("a.obj", 0.16), ("a.STL", 0.04)])
def test_a_mesh_stands_upright_and_is_not_mirrored(name, tall):
    mesh = theirs(SHAPES["tetrahedron"]()).apply_scale((200, 400, 100))
    data = mesh.export(file_type=name[2:].lower())
    game = desk(mesh=name, assets={name: data if isinstance(data, bytes) else data.encode()})
    skin = skin_of(game)[0]
    assert (skin[:, 2].min(), skin[:, 2].max()) == pytest.approx((0, tall))
    corner = skin[skin[:, 2].argmax(), :2]
    # Seen from the front, a file's +x is to the right; STL's +y is away, and OBJ's +z is towards.
    assert skin[:, 0].max() - corner[0] == pytest.approx(0.08)
    assert (skin[:, 1] - corner[1]).mean() * (1 if name == "a.obj" else -1) > 0


@pytest.mark.parametrize("anchors", ["base", "top", "left", "right", (0, 5)])
def test_anchors_never_move(anchors):
    mesh = SHAPES["box"]()
    game = shaped(mesh, anchors=anchors, boids=LOOSE, energy=1, angle=0)
    before = skin_of(game)[0]
    if isinstance(anchors, str):
        along = before[:, 0 if anchors in ("left", "right") else 2]
        held = np.isclose(along, along.min() if anchors in ("base", "left") else along.max())
    else:
        corners = mesh.vertices[list(anchors)][:, [0, 2, 1]] * 0.16 + (0.8, 0.45, 0.08)
        held = KDTree(before).query(corners)[1]
    _charge(game, np.random.default_rng(5))
    throw(game, (1, 1, 0))
    moved = np.linalg.norm(skin_of(game)[0] - before, axis=1)
    assert moved[held].max() < 1e-12
    assert moved.max() > 0.005


def test_an_anchor_that_the_mesh_lacks_is_refused():
    with pytest.raises(StampedeError, match=r"vertex 8, but .* 0 to 7"):
        shaped(SHAPES["box"](), anchors=(8,))


def test_the_gate_opens_for_the_herd_and_swings_shut():
    game = Game(load_scene("gate"))
    assert game.layout() == game.scene
    gate = game._world.things["jelly-gate"]
    shut, widest = gate.state.points.copy(), 0
    for _ in range(45):
        game.step(20)
        moved = np.linalg.norm(gate.state.points - shut, axis=1)
        widest = max(widest, moved.max())
        assert not moved[shut[:, 0] > shut[:, 0].max() - 0.03].any()
    assert widest > 0.08
    assert (game.boids.position[:, 1] > 0.5).mean() > 0.5
    game.set(max_number=0)
    game.step(400)
    assert np.abs(gate.state.points - shut)[:, 1].max() < 0.015


def test_a_save_in_mid_stretch_has_the_same_future(tmp_path):
    game = shaped(SHAPES["ring"](), {"kind": "prey", "x": 0.5, "y": 0.5}, boids={"rate": 200})
    game.step(200)
    game.do(Handle(JELLY, "grab", (0.8, 0.45, 0.05)))
    game.do(Handle(JELLY, "pull", (0.9, 0.5, 0.05)))
    game.step(5)
    game.save(tmp_path / "a.stampede")
    resumed = Game.load(tmp_path / "a.stampede")
    game.step(90)
    for _ in range(9):
        resumed.step(10)
    assert resumed.digest() == game.digest()


def test_a_dense_mesh_collides_by_a_thinned_shell():
    game = shaped(ball(5), boids=LOOSE)
    _charge(game, np.random.default_rng(8))
    game.step(6)
    assert thing_of(game).touches
    skin = skin_of(game)[0]
    size = (*np.ptp(skin[:, :2], axis=0), skin[:, 2].max())
    assert thing_of(game).size == pytest.approx(size, abs=0.002)
    assert _low_surface(game).query(game.boids.position)[0].min() > BOID_RADIUS / 2


def test_a_damaged_save_cannot_make_a_tick_endless():
    game = desk()
    thing_of(game).state.hold[:] = 1e30
    game.step(2)
    assert np.isfinite(skin_of(game)[0]).all()
