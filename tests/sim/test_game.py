"""The Python API: commands, readings and the digest."""

import copy
import re
import subprocess
import sys
from typing import get_args

import numpy as np
import pytest

from stampede import Game, StampedeError, load_scene
from stampede.files.catalogue import catalogue
from stampede.sim.commands import Gesture, Handle
from tests.sim.desks import depth_inside, game_with, scatter


def play(batches, seed=1):
    game = Game(load_scene("default"), seed)
    for act in (
        lambda: game.move("prey-1", 0.6, 0.6),
        lambda: game.set(mode="flocking", velocity=0.5),
        lambda: game.remove(game.add("penguin", 0.2, 0.5)),
    ):
        for ticks in batches:
            game.step(ticks)
            game.explain(0)
        act()
    return game.digest()


def test_the_digest_depends_on_the_seed_but_not_on_batching():
    assert play([120]) == play([1] * 120) == play([7, 0, 100, 13])
    assert play([120]) != play([120], seed=2)
    assert play([120]) != play([121])


def test_the_digest_is_the_same_on_one_thread_or_several():
    def digest(threads):
        objects = ("books", 0.5, 0.5), ("predator", 0.3, 0.3), ("dog", 0.7, 0.4)
        game = game_with(*objects, desk=(4, 4), threads=threads, max_number=60_000, vision=0.06)
        scatter(game, 45_000, (0, 0), (4, 4))
        scatter(game, 12_000, (1, 3), (1.1, 3.1))
        game.step(20)
        return game.digest()

    assert digest(1) == digest(2) == digest(4)


def test_importing_loads_no_window_or_sound():
    code = (
        "import sys, stampede; stampede.Game(stampede.load_scene('default')).step(2);"
        "print({'panda3d', 'openal', 'trimesh', 'av'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_readings_are_read_only_copies():
    game = game_with(("dog", 0.5, 0.5))
    game.step(30)
    herd = game.boids
    position = herd.position.copy()
    game.step(30)
    np.testing.assert_array_equal(herd.position, position)
    arrays = (
        herd.id,
        herd.position,
        herd.velocity,
        herd.acceleration,
        herd.heading,
        herd.neighbour,
    )
    for array in (*arrays, game.objects["dog-1"].footprint):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0


def test_commands_apply_at_once():
    game = game_with(("dog", 0.5, 0.5), max_number=3)
    game.move("dog-1", 0.25, 0.75)
    game.turn("dog-1", 90)
    dog = game.objects["dog-1"]
    assert (dog.x, dog.y) == pytest.approx((0.25, 0.75))
    width, depth, _ = catalogue()["dog"].box
    np.testing.assert_allclose(np.ptp(dog.footprint, axis=0), (depth, width))
    assert game.add("dog", 0.8, 0.2) == "dog-2"
    assert game.add("dog", 0.8, 0.8, id="rex", energy=1) == "dog-rex"
    assert game.objects["dog-rex"].moving
    game.set(mode="Avoid-distance", mug="top right")
    assert (game.settings.mode, game.settings.mug) == ("avoid_distance", "righttop")
    game.release([], [])
    scatter(game, 10)
    assert (len(game.boids), game.tick) == (3, 0)


def test_a_scene_built_in_code_cannot_repeat_a_name():
    with pytest.raises(StampedeError, match="already a dog-1"):
        game_with(("dog", 0.3, 0.5), ("dog", 0.7, 0.5, {"id": 1}))


REFUSED = {
    "did you mean 'dog-1'": lambda game: game.move("dgo-1", 0.5, 0.5),
    "x should be less than or equal to 1": lambda game: game.move("dog-1", 1.5, 0.5),
    "y should be a finite number": lambda game: game.move("dog-1", 0.5, np.nan),
    "x must be a number": lambda game: game.move("dog-1", "left", 0.5),
    "locked": lambda game: game.move("books-1", 0.5, 0.5),
    "did you mean 'velocity'": lambda game: game.set(velocty=1),
    "velocity should be less": lambda game: game.set(mode="boid", velocity=9),
    "mug.x should be a valid number": lambda game: game.set(mug={"x": "left", "y": 0.5}),
    "mug.y is missing": lambda game: game.set(mug={"x": 0.5}),
    "ids must be whole numbers": lambda game: game.recall([[1], [1, 2]]),
    "did you mean 'penguin'": lambda game: game.add("pengiun", 0.5, 0.5),
    "no herd is named 'moths'": lambda game: game.set(herd="moths", velocity=1),
    "unknown herd": lambda game: game.set(flees="moths"),
    "chosen by its scene": lambda game: game.set(model="duck.glb"),
    "no flat top": lambda game: game.move("prey-1", 0.5, 0.5, upon="dog-1"),
    "too steep": lambda game: game.add("ramp", 0.2, 0.2, rise=0.5),
    "has sugar for 10 m": lambda game: game.trail([(0, 0), (1, 1)] * 4),
    "two different points": lambda game: game.trail([(0, 0), (0, 0)]),
    "height must be": lambda game: game.release([[0.5, 0.5, -1]], [[0, 0, 0]]),
    "already a dog-1": lambda game: game.add("dog", 0.5, 0.5, id=1),
    "takes no 'stiffness'": lambda game: game.add("dog", 0.5, 0.5, stiffness=2),
    "no room": lambda game: game.add("books", 0.5, 0.5, size=2),
    "no object is named": lambda game: game.remove("cat-1"),
    "does not answer": lambda game: game.do(Handle("dog-1", "poke", (0, 0, 0))),
    r"shape \(n, 2\)": lambda game: game.release([0.5, 0.5], [0, 0]),
    "on the desk": lambda game: game.release([[np.nan, 0.5]], [[0, 0]]),
    "finite": lambda game: game.release([[0.5, 0.5]], [[np.inf, 0]]),
    "angle should be less": lambda game: game.turn("dog-1", 1e300),
    "x is too large": lambda game: game.move("dog-1", 10**400, 0),
    "one short line": lambda game: game.add("dog", 0.2, 0.2, id="a\nb"),
    "no room on the desk for pencil": lambda game: game.add("pencil", 0.5, 0.8, size=2),
    "is not a Scene": lambda game: game.arrange("default"),
    "whole number": lambda game: game.step(-1),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refused_command_says_why_and_changes_nothing(message):
    game = game_with(("dog", 0.5, 0.5), ("prey", 0.2, 0.5), ("books", 0.8, 0.8, {"locked": True}))
    game.step(20)
    digest = game.digest()
    with pytest.raises(StampedeError, match=message):
        REFUSED[message](game)
    assert (game.digest(), game.log) == (digest, [])


def test_arranging_undoes_edits_and_keeps_the_herd_and_meters():
    game = game_with(("dog", 0.5, 0.5, {"energy": 1}), ("books", 0.92, 0.88), ("prey", 0.3, 0.6))
    game.step(120)
    layout, music, herd = game.layout(), game.objects["dog-1"].music, game.boids
    game.move("dog-1", 0.2, 0.8)
    game.remove("prey-1")
    game.add("flower", 0.5, 0.5)
    game.set(mug="rightbottom")
    assert game.layout().objects[1] != layout.objects[1], "the mug moves it aside"
    game.arrange(layout)
    assert game.layout() == layout
    assert game.objects["dog-1"].music == music > 0
    np.testing.assert_array_equal(game.boids.position, herd.position)


EXPECTED_REFUSALS = (
    "no room|upon|on the desk|sugar|tune|trails|does not answer|itself|power|route|-1'"
)


def pull_together(herd):
    return herd.mean(herd.offset)


def test_random_commands_keep_every_invariant(full):
    """An hour of play with --full, and 20 s without."""
    game, rng = Game(load_scene("default")), np.random.default_rng(3)
    layouts, size = [game.layout()], (game.scene.desk.width, game.scene.desk.depth)
    settings = {
        "mode": ["boid", "flocking", "target", "avoid_distance", "velocity_matching"],
        "mug": ["lefttop", "leftbottom", "righttop", "rightbottom"],
        "velocity": [0.05, 0.3, 2],
        "max_number": [0, 50, 300, 1500],
        "rate": [0, 30, 2000],
        "stride": [1, 4, "auto"],
        "vision": [0.005, 0.12, 1],
        "distance": [0, 0.035, 1],
        "field_of_view": [1, 270, 360],
        "prey_range": [None, 0, 0.2],
        "approach": ["ring", "direct"],
        "follow": ["prey", "flock"],
        "chases": [None, "moths", "beans"],
        "flees": [None, "moths", "beans"],
        "charge": [False, True],
        "catches": [False, True],
    }
    rules = [pull_together]

    def pick(choices):
        return list(choices)[rng.integers(len(choices))]

    def on_another_desk():
        keys = {"edges": pick(["fall", "wall", "wrap"]), "air": pick([0.8, 0.9])}
        song = pick(["second_cup", "full_tilt"])
        layout = game.layout()
        return layout.model_copy(update={"desk": layout.desk.model_copy(update=keys), "song": song})

    def add_a_machine():
        kind = pick(["door", "fan", "catapult", "cat"])
        game.add(kind, *rng.random(2), powered_by=pick(game.objects))

    tunings = [{"note": 7}, {"part": "bass"}, {"instrument": "kalimba"}]
    acts = [
        *[lambda: game.move(pick(game.objects), *rng.random(2))] * 4,
        *[lambda: game.set(**{(key := pick(settings)): pick(settings[key])})] * 3,
        lambda: game.turn(pick(game.objects), rng.uniform(-360, 360)),
        lambda: game.move(pick(game.objects), *rng.random(2), upon=pick(game.objects)),
        lambda: game.set(herd="moths", **{(key := pick(settings)): pick(settings[key])}),
        lambda: game.trail(rng.random((3, 2))),
        lambda: game.rub_out(*rng.random(2), 0.4),
        lambda: game.tune(pick(game.objects), pattern=pick([1, 2, 3])),
        lambda: len(game.objects) < 26 and game.add(pick(catalogue()), *rng.random(2)),
        lambda: len(game.objects) > 5 and game.remove(pick(game.objects)),
        lambda: scatter(game, 30, seed=game.tick),
        lambda: layouts.append(game.layout()),
        lambda: game.arrange(pick(layouts)),
        lambda: game.arrange(on_another_desk()),
        lambda: game.do(Handle(pick(game.objects), pick(get_args(Gesture)), tuple(rng.random(3)))),
        lambda: game.tune(pick(game.objects), **pick(tunings)),
        lambda: game.release(rng.random((9, 3)) * 0.8, rng.normal(0, 0.02, (9, 3)), herd="moths"),
        lambda: game.set(herd="moths", body=pick(["moth", "bird", "plane"])),
        lambda: game.tap(pick(["prey-1", "predator-1", *game.objects][:4])),
        lambda: game.recall(rng.integers(300, size=20), herd=pick(game.herds)),
        lambda: game.route(pick([None, [], [pick(game.objects), pick(game.objects)]])),
        lambda: game.use_rules(pick([None, rules, {"moths": rules}])),
        lambda: len(game.objects) < 26 and add_a_machine(),
    ]
    while game.tick < (3600 if full else 20) * 60:
        before = game.digest()
        try:
            pick(acts)()
        except StampedeError as error:
            assert re.search(EXPECTED_REFUSALS, str(error))
            assert game.digest() == before, error
        # A copy keeps nothing from earlier ticks, so it shows up whatever has gone stale.
        twin = copy.copy(game) if rng.random() < (0.05 if full else 0.4) else None
        game.step(ticks := rng.integers(0, 39))
        if twin:
            twin.step(ticks)
            assert twin.digest() == game.digest(), game.log[-3:]
        # A thrown bean keeps its speed until the tick after it lands.
        aloft = {name: herd.id[herd.position[:, 2] > 0] for name, herd in game.herds.items()}
        game.step()
        for name, herd in game.herds.items():
            keys = game.herds[name].settings
            assert len(herd) == len(set(herd.id)) <= keys.max_number
            assert np.isfinite(herd.acceleration).all()
            assert ((herd.position >= 0) & (herd.position <= np.float32([*size, 9]))).all()
            thrown = np.isin(herd.id, aloft[name]) | (herd.acceleration[:, 2] < 0)
            speeds = np.hypot(*herd.velocity[~thrown, :2].T)
            assert (speeds <= keys.velocity * 1.0001).all()
        beans = game.herds["beans"].position
        for thing in game.objects.values():
            assert all(0 <= n <= 1 for n in (thing.x, thing.y, thing.energy, thing.music)), thing
            kind = catalogue()[thing.kind]
            if kind.behaviour in ("prop", "toy", "predator", "lamp", "monitor", "fan", "cat"):
                level = (beans[:, 2] >= thing.z) & (beans[:, 2] < thing.z + kind.box[2] / 2)
                assert (depth_inside(beans[level, :2], thing.footprint) < 0).all(), thing.name

    again = Game(game.scene, rules={"beans": rules, "moths": rules})
    again.use_rules(None)  # It knows them now, and the log says when each is in use.
    again.follow(game.log)
    again.step(game.tick)
    assert again.checksums == game.checksums
    assert again.digests == game.digests
    assert again.digest() == game.digest()
