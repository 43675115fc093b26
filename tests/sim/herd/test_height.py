"""Walkers climb, fall and land, and nobody is ever inside a solid."""

import contextlib

import numpy as np
import pytest

from stampede import StampedeError
from tests.sim.desks import game_with, running
from tests.sim.herd.solids import blocks_of, supported, within

G, DT = 5.0, 1 / 60
NO_STEERING = {"rate": 0, "mode": "boid", "avoid_weight": 0} | {
    "mode": "target",
    "cruise_weight": 0,
}
STAIRS = (
    ("books", 0.5, 0.2),
    ("penguin", 0.5, 0.2, {"upon": "books-1"}),
    ("ramp", 0.5, 0.506, {"size": 0.4, "rise": 0.075}),
)


@pytest.mark.parametrize("speed", [0.1, 0.3, 2])
def test_a_leap_is_a_parabola(speed):
    game = game_with(
        ("books", 0.2, 0.5, {"size": 0.42}), desk=(3, 1), velocity=speed, **NO_STEERING
    )
    game.release([[0.8, 0.5, 0.15]], [[0.9 * speed, 0, 0]])
    while (herd := game.herds["beans"]).acceleration[0, 2] == 0:
        assert herd.position[0, 2] == pytest.approx(0.15) and herd.position[0, 0] < 0.81 + 0.009
        game.step()
    start, velocity, ticks = herd.position[0].astype(float), herd.velocity[0], 0
    while herd.position[0, 2] > 0:
        t = ticks * DT
        expected = start + velocity * t - (0, 0, G * t * t / 2)
        np.testing.assert_allclose(herd.position[0], expected, atol=2e-6)
        game.step()
        herd, ticks = game.herds["beans"], ticks + 1
    assert ticks * DT == pytest.approx(np.sqrt(2 * 0.15 / G), abs=1.5 * DT)
    game.step(5)
    assert game.herds["beans"].velocity[0] == pytest.approx((0.9 * speed, 0, 0), abs=1e-4)
    assert game.fallen == 0


@pytest.mark.parametrize("speed", [0.1, 2])
@pytest.mark.parametrize("length", [0.1, 0.4])
def test_a_ramp_leads_up_onto_books(length, speed):
    ramp = ("ramp", 0.5, (0.476 + length / 2) / 2, {"size": length, "rise": 0.075})
    game = game_with(("books", 0.5, 0.2), ramp, desk=(2, 2), velocity=speed, **NO_STEERING)
    game.release([[1, 0.5 + length]], [[0, -0.9 * speed]])
    while (place := game.herds["beans"].position[0])[1] > 0.45:
        if 0.49 < place[1] < 0.476 + length:
            assert place[2] == pytest.approx(0.075 * (1 - (place[1] - 0.476) / length), abs=1e-5)
        assert game.tick < 600
        game.step()
    assert place[2] >= np.float32(0.075)


def test_a_herd_on_a_bridge_passes_over_one_beneath():
    game = game_with(("bridge", 0.5, 0.5, {"rise": 0.2}), vision=0.12, **NO_STEERING)
    game.release([[0.8, 0.35, 0.2], [0.7, 0.45, 0]], [[0, 0.27, 0], [0.27, 0, 0]])
    for _ in range(44):
        game.step()
        assert game.herds["beans"].neighbour.tolist() == [-1, -1]
    expected = [[0.8, 0.548, 0.2], [0.898, 0.45, 0]]
    np.testing.assert_allclose(game.herds["beans"].position, expected, atol=1e-3)


def test_beans_keep_to_a_top_until_the_prey_is_beyond_the_ledge():
    game = game_with(("books", 0.3, 0.5, {"size": 0.5}), ("prey", 0.3, 0.5), rate=0)
    rng = np.random.default_rng(1)
    top = 0.075 * 0.5 / 0.21
    places = rng.uniform((0.38, 0.35, top), (0.58, 0.55, top), (40, 3))
    game.release(places, np.pad(running(rng, 40, 0.3), ((0, 0), (0, 1))))
    game.step(600)
    assert (game.herds["beans"].position[:, 2] > 0.17).mean() >= 0.9
    game.move("prey-1", 0.75, 0.5)
    game.step(180)
    assert not game.herds["beans"].position[:, 2].any()
    assert game.fallen == 0


def test_with_no_prey_a_ledge_turns_most_back():
    def still_on_top(avoid_weight):
        game = game_with(
            ("books", 0.5, 0.5, {"size": 0.7}), **NO_STEERING | {"avoid_weight": avoid_weight}
        )
        game.release(
            np.tile((0.8, 0.45, 0.25), (50, 1)),
            np.pad(running(np.random.default_rng(1), 50, 0.3), ((0, 0), (0, 1))),
        )
        game.step(300)
        return (game.herds["beans"].position[:, 2] > 0.2).sum() / 50

    assert still_on_top(0) == 0
    assert still_on_top(1) > 0.7


def test_a_toy_on_books_wakes_from_the_ramp_and_not_from_the_foot():
    foot = game_with(*STAIRS[:2], ("prey", 0.5, 0.2))
    for _ in range(30):
        foot.step(60)
        assert foot.objects["penguin-1"].energy == 0
    assert (np.hypot(*(foot.boids.position - (0.8, 0.18)).T) < 0.2).sum() > 100

    led = game_with(*STAIRS, ("prey", 0.5, 0.85))
    led.step(600)
    for y in np.linspace(0.85, 0.2, 480):
        led.move("prey-1", 0.5, y)
        led.step()
    led.step(900)
    assert led.objects["penguin-1"].in_tune
    assert led.objects["penguin-1"].z == pytest.approx(0.075)


def test_a_toy_on_books_wakes_when_moths_come():
    game = game_with(*STAIRS[:2], ("prey", 0.5, 0.2), body="moth", max_number=60)
    game.step(1200)
    assert game.objects["penguin-1"].in_tune


def jumble(seed, body):
    """Random stacks, ramps and bridges, with boids dropped over them at the top speed."""
    rng = np.random.default_rng(seed)
    game = game_with(seed=seed, desk=(1.8, 1.2), velocity=2, rate=200, max_number=400, body=body)
    for _ in range(16):
        kind = rng.choice(["books", "books", "ramp", "ramp", "bridge", "pencil", "stapler", "dog"])
        keys = {"size": rng.uniform(0.12, 0.4), "angle": rng.uniform(0, 360)}
        if kind in ("ramp", "bridge"):
            keys["rise"] = rng.uniform(0.01, 0.74 * keys["size"])
        x, y = rng.random(2)
        tops = [thing for thing in game.objects.values() if thing.kind in ("books", "bridge")]
        if tops and rng.random() < 0.4:
            below = tops[rng.integers(len(tops))]
            x, y, keys["upon"] = below.x, below.y, below.name
        with contextlib.suppress(StampedeError):
            game.add(str(kind), x, y, **keys)
    places = rng.uniform((0, 0, 0), (1.8, 1.2, 0.6), (300, 3))
    game.release(places, np.pad(running(rng, 300, 2), ((0, 0), (0, 1))))
    game.step()
    return game, rng


def disturb(game, rng):
    name = rng.choice(list(game.objects)).item()
    thing, choice = game.objects[name], rng.random()
    with contextlib.suppress(StampedeError):
        if choice < 0.15 and len(game.objects) > 5:
            game.remove(name)
        elif choice < 0.4:
            game.turn(name, rng.uniform(0, 360))
        else:
            game.move(name, *np.clip(rng.normal((thing.x, thing.y), 0.08), 0, 1))


@pytest.mark.parametrize("body", ["bean", "bird"])
def test_no_boid_is_inside_or_through_a_solid_or_floats_or_sticks(body, full):
    raised = 0
    for seed in range(60 if full else 4):
        game, rng = jumble(seed, body)
        blocks, before = blocks_of(game), game.herds["beans"]
        stillness = np.zeros(400)
        for tick in range(240):
            if disturbed := tick % 30 == 29:
                disturb(game, rng)
                blocks = blocks_of(game)
            for thing in game._world.things.values():
                thing.energy = 0.0  # A toy that danced would leave its block behind.
            game.step()
            herd = game.herds["beans"]
            position = herd.position.astype(float)
            assert np.isfinite([position, herd.velocity, herd.acceleration]).all()
            assert not within(blocks, position).any(), (seed, tick)
            if body == "bean":
                falling = herd.acceleration[:, 2] == -G
                assert (falling | supported(blocks, position)).all(), (seed, tick)
                raised += np.count_nonzero(~falling & (position[:, 2] > 0))
            else:
                assert ((position >= 0) & (position <= np.float32((1.8, 1.2, 0.9)))).all()

            ids, now, then = np.intersect1d(herd.id, before.id, return_indices=True)
            moves = position[now] - before.position[then]
            # One that has just left the mug again has not travelled there.
            ran = np.linalg.norm(moves, axis=1) < 0.07
            if not disturbed:
                ends = position[now][ran], before.position[then][ran]
                assert not crosses(blocks, *ends).any(), (seed, tick)
            stillness[ids] = np.where(np.linalg.norm(moves, axis=1) < 1e-4, stillness[ids] + 1, 0)
            assert stillness.max() < 30, (seed, tick)
            before = herd
    assert body == "bird" or raised > 3000


def crosses(blocks, starts, ends):
    """Which moves pass through a block's core. One that slides round a corner may clip that."""
    points = starts + np.linspace(0, 1, 12)[:, None, None] * (ends - starts)
    found = np.zeros(len(starts), bool)
    for block in blocks:
        inside, top = block.locate(points)
        core = inside > min(0.006, np.linalg.norm(block.corners[3] - block.corners[0]) / 4)
        z = points[..., 2]
        found |= (core & (z < top - 0.008) & (z > block.base - 0.008)).any(axis=0)
    return found


def test_beans_fall_when_their_support_goes():
    game = game_with(("books", 0.5, 0.5, {"size": 0.6}), ("ramp", 0.1, 0.7), velocity=0.05, rate=0)
    game.release([[0.8, 0.45, 0.075 * 0.6 / 0.21]], [[0.04, 0, 0]])
    game.step(10)
    assert game.herds["beans"].position[0, 2] > 0.21
    game.remove("books-1")
    game.step(19)
    assert game.herds["beans"].position[0, 2] == 0


@pytest.mark.parametrize("kind", ["dog", "jelly"])
def test_a_bean_that_falls_on_a_toy_hops_off(kind):
    game = game_with((kind, 0.5, 0.5), rate=0)
    game.release([[0.8, 0.45, 0.3]], [[0, 0, 0]])
    game.step(20)
    assert game.herds["beans"].position[0, 2] > 0.07
    game.step(70)
    assert game.herds["beans"].position[0, 2] == 0
