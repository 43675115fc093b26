"""Dominoes, blocks and the ball."""

import copy
import subprocess
import sys

import mujoco
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from stampede import Game, Scene, StampedeError, load_scene
from stampede.replay import Replay
from tests.files.samples import load, own_toy
from tests.sim.desks import game_with, scatter

G = 5.0
ROW = [("domino", 0.5 + 0.022 * n, 0.5, {"angle": 90}) for n in range(15)]
TOWER = [("block", 0.5, 0.2, {"size": 0.035})] * 7


def loose(game):
    return [thing for thing in game.world.things.values() if thing.traits.loose]


def poses(game):
    return np.array([thing.state.pose for thing in loose(game)])


def tilts(game, kind):
    return np.array([it.tilt for it in game.objects.values() if it.kind == kind])


def charge(game, y, count=60, x=0.62):
    places = np.random.default_rng(1).uniform((x - 0.15, y - 0.05), (x, y + 0.05), (count, 2))
    game.release(places, np.tile((0.27, 0), (count, 1)))


def energy(game):
    """For each kg, of bodies that are all alike. Spin is counted low."""
    speeds = np.array([thing.state.velocity for thing in loose(game)])
    spin = 0.2 * (min(loose(game)[0].size) / 2) ** 2 * np.square(speeds[:, 3:]).sum()
    return G * poses(game)[:, 2].sum() + 0.5 * np.square(speeds[:, :3]).sum() + spin / 2


def lowest_corners(game):
    signs = np.array(np.meshgrid(*[(-0.5, 0.5)] * 3)).reshape(3, -1).T
    return [
        Rotation.from_quat(thing.state.pose[3:], scalar_first=True)
        .apply(signs * thing.size)[:, 2]
        .min()
        + thing.state.pose[2]
        for thing in loose(game)
    ]


def test_mujoco_loads_only_for_a_desk_with_something_loose():
    code = (
        "import sys, stampede; stampede.Game(stampede.load_scene('classic')).step(2);"
        "print('mujoco' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_row_and_a_tower_stand_untouched_for_a_minute():
    game = game_with(*ROW, *TOWER, ("ball", 0.3, 0.8), max_number=0)
    start = poses(game)
    assert start[15:22, 2] == pytest.approx(0.035 * (np.arange(7) + 0.5))
    game.step(120)
    settled = poses(game)
    game.step(3600)
    np.testing.assert_allclose(settled, start, atol=3e-4)
    np.testing.assert_array_equal(poses(game), settled)


def test_a_charge_topples_a_row_which_wakes_the_toy_at_its_end():
    game = game_with(*ROW, ("dog", 0.87, 0.5), ("prey", 0.52, 0.5), rate=0)
    charge(game, 0.45)
    game.step(180)
    assert (tilts(game, "domino") > 45).all()
    assert game.objects["dog-1"].moving
    assert game.boids.position[:, 0].max() < 1.25, "no bean reached it"
    assert [it.z for it in game.objects.values()][:15] == pytest.approx(
        lowest_corners(game), abs=1e-6
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_charge_topples_a_tower(seed):
    game = game_with(*TOWER, ("prey", 0.7, 0.2), rate=0, approach="direct", seed=seed)
    charge(game, 0.18, 100 + seed)
    game.step(300)
    assert poses(game)[:, 2].max() < 0.1


def test_a_lone_bean_cannot_move_a_block_that_fifty_can():
    def shift(count):
        game = game_with(("block", 0.45, 0.5), ("prey", 0.75, 0.5), rate=0, approach="direct")
        game.release([[0.6, 0.45]], [[0.27, 0]])
        charge(game, 0.45, count - 1)
        game.step(240)
        assert (game.boids.position[:, 0] > 0.85).all(), "none is held up for good"
        return np.linalg.norm(poses(game)[0, :2] - (0.72, 0.45))

    assert shift(1) < 0.0005
    assert shift(50) > 0.03


def test_a_ball_rolls_down_a_ramp_and_off_the_desk():
    ramp = ("ramp", 0.5, 0.6, {"size": 0.5, "rise": 0.15})
    game = game_with(ramp, ("ball", 0.5, 0.4), max_number=0)
    assert game.objects["ball-1"].z > 0.12
    game.step(12)
    before = loose(game)[0].state.velocity[:3].copy()
    game.step(12)
    gain = np.linalg.norm(loose(game)[0].state.velocity[:3]) - np.linalg.norm(before)
    assert gain / 0.2 == pytest.approx(5 / 7 * G * np.sin(np.arctan(0.3)), rel=0.15)
    game.step(240)
    assert game.objects["ball-1"].z < -0.5
    game.move("ball-1", 0.2, 0.5)
    game.step(60)
    assert game.objects["ball-1"].z == pytest.approx(0, abs=3e-4)


@pytest.mark.parametrize("wall", ["books", "dog", "jelly", "door"])
def test_a_ball_meets_what_is_solid(wall):
    ramp = ("ramp", 0.5, 0.25, {"size": 0.3, "rise": 0.05})
    game = game_with(ramp, ("ball", 0.5, 0.15), (wall, 0.5, 0.7), max_number=0)
    for _ in range(100):
        game.step()
        assert game.objects["ball-1"].y < game.objects[f"{wall}-1"].y
    assert game.objects["ball-1"].y > 0.3


@pytest.mark.parametrize("kind", ["domino", "block", "ball"])
def test_a_heap_never_gains_energy_and_comes_to_rest(kind, full):
    for seed in range(10 if full else 1):
        rng = np.random.default_rng(seed)
        heap = [
            (kind, *rng.normal(0.5, 0.006, 2), {"angle": rng.uniform(0, 90)}) for _ in range(12)
        ]
        game = game_with(*heap, desk=(4, 4), max_number=0)
        least = energy(game)
        for _ in range(240 if kind == "ball" else 120):
            game.step(5)
            assert energy(game) < least + 0.05 * G * 0.06 * 12, seed
            least = min(least, energy(game))
        on_desk = [it.z for it in game.objects.values() if it.z > -0.5]
        assert min(on_desk) > -0.001
        resting = poses(game)
        game.step(60)
        np.testing.assert_array_equal(poses(game), resting)


@pytest.mark.parametrize("dropped", ["books", "dog", "jelly", "ramp", "block", "door", "bridge"])
def test_whatever_is_dropped_on_them_they_neither_fly_nor_sink(dropped):
    game = game_with(*ROW, *[("block", 0.6, 0.56)] * 2, (dropped, 0.2, 0.7), max_number=0)
    game.step(60)
    name = list(game.objects)[-1]
    game.move(name, 0.6, 0.52)
    start = poses(game)[:, 2].max()
    for _ in range(240):
        game.step(4)
        assert poses(game)[:, 2].max() < start + 0.01
        assert max(np.abs(thing.state.velocity[:3]).max() for thing in loose(game)) < 1.5
    assert min(lowest_corners(game)) > -0.001
    resting = poses(game)
    game.step(60)
    np.testing.assert_allclose(poses(game), resting, atol=1e-4)


def test_a_sleeping_tower_falls_when_its_base_goes():
    for act in (lambda game: game.remove("block-1"), lambda game: game.move("books-1", 0.2, 0.7)):
        game = game_with(("books", 0.5, 0.2), *TOWER[:3], max_number=0)
        game.step(120)
        top = game.objects["block-3"].z
        act(game)
        game.step(120)
        assert game.objects["block-3"].z < top - 0.03


def test_no_bean_is_trapped_by_a_collapse():
    rubble = [("block", 0.4 + 0.03 * (n % 4), 0.45 + 0.05 * (n // 4 % 3)) for n in range(36)]
    game = game_with(*rubble, *ROW, ("prey", 0.2, 0.5), rate=0)
    scatter(game, 200, (0.55, 0.35), (1.1, 0.55))
    game.step(1200)
    arrived = set()
    for _ in range(20):
        game.step(30)
        herd = game.boids
        arrived.update(herd.id[np.hypot(*(herd.position - (0.32, 0.45)).T) < 0.3])
    assert arrived >= set(game.boids.id)


def test_a_save_in_mid_collapse_resumes_bit_for_bit_and_replays(tmp_path):
    game = game_with(*ROW, *TOWER, ("prey", 0.52, 0.5), rate=0)
    charge(game, 0.45)
    while not 4 < (tilts(game, "domino") > 20).sum() < 12:
        game.step()
    game.save(path := tmp_path / "a.stampede")
    others = [Game.load(path), copy.deepcopy(game)]
    for each in (game, *others):
        each.step(40)
        each.move("block-7", 0.6, 0.5)
        each.step(100)
    assert {each.digest() for each in others} == {game.digest()}
    game.save(path)
    replay = Replay(path)
    assert (replay.verify(), replay.notice) == (None, None)
    assert replay.recording.platform.endswith(f"with MuJoCo {mujoco.__version__}")


def test_undo_stands_a_moved_domino_where_it_was():
    game = game_with(*ROW[:3], max_number=0)
    layout = game.layout()
    game.move("domino-2", 0.2, 0.2)
    game.step(10)
    game.arrange(layout)
    game.step(60)
    np.testing.assert_allclose(poses(game), poses(Game(layout)), atol=3e-4)


def test_a_scenes_own_prop_can_be_loose(tmp_path):
    game = Game(load_scene(own_toy(tmp_path, more="behaviour: loose")))
    game.add("books", 0.5, 0.2)
    game.move("robot-1", 0.575, 0.2)
    game.step(120)
    assert game.objects["robot-1"].z == pytest.approx(0, abs=0.001)
    assert game.objects["robot-1"].tilt > 45


def test_the_limit_on_bodies_is_stated(tmp_path):
    with pytest.raises(StampedeError, match=r"a\.yaml:302: a desk holds at most 300 loose"):
        load(tmp_path, "a.yaml", "objects:\n" + "- {kind: domino, x: 0.5, y: 0.5}\n" * 301)


@pytest.mark.parametrize("kind", ["wall", "books"])
@pytest.mark.parametrize("locked", [True, False])
def test_only_an_unlocked_domino_makes_way_for_a_dragged_object(kind, locked):
    game = game_with(("domino", 0.5, 0.5, {"locked": locked}), (kind, 0.5, 0.2), max_number=0)
    domino = game.world.things["domino-1"]
    before = domino.x, domino.y, domino.z
    for y in np.linspace(0.2, 0.5, 30):
        game.move(f"{kind}-1", 0.5, y)
    assert ((domino.x, domino.y, domino.z) == pytest.approx(before)) == locked


def test_a_body_falls_on_a_desk_with_nothing_solid_on_it():
    blocks = [{"kind": "block", "id": n, "x": 0.5, "y": 0.5 + 0.03 * n} for n in range(3)]
    game = Game(Scene(desk={"edges": "wrap"}, boids={"start": "scattered"}, objects=blocks))
    game.step(120)
    assert game.objects["block-0"].z == pytest.approx(0, abs=2e-3)
