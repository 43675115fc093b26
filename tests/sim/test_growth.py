"""Ten times the objects are at most twelve times the work, counted in lines of Python run."""

import functools
import json
import random
import sys

import pytest

from stampede import Game, load_scene
from stampede.files.catalogue import catalogue
from stampede.sim.desk.broad_phase import BroadPhase
from tests.sim.desks import most_of, rows_of
from tests.sweeps import sampled


def lines_run(work):
    lines, before = 0, sys.gettrace()

    def count(frame, event, argument):
        nonlocal lines
        lines += 1
        return count

    sys.settrace(count)
    try:
        work()
    finally:
        sys.settrace(before)
    return lines


def costs(kind, count, folder):
    path, save = folder / f"{count}.yaml", folder / f"{count}.stampede"
    path.write_text(json.dumps(rows_of(kind, count)))
    scene = load_scene(path)
    game = Game(scene)
    game.step(2)
    game.save(save)
    works = {
        "reading": functools.partial(load_scene, path),
        "starting": functools.partial(Game, scene),
        "a tick": functools.partial(game.step, 2),
        "loading": functools.partial(Game.load, save),
    }
    return {name: lines_run(work) for name, work in works.items()}


@pytest.mark.parametrize("kind", sampled(catalogue(), ["dog", "scale"]))
def test_work_keeps_in_step_with_the_number_of_objects(kind, tmp_path, full):
    many = most_of(kind) if full else 150
    few, many = (costs(kind, count, tmp_path) for count in (many // 10, many))
    assert not {name: many[name] / few[name] for name in few if many[name] > 12 * few[name]}


def test_the_broad_phase_misses_nothing_and_keeps_the_order():
    rng, index, places = random.Random(1), BroadPhase(), {}
    for _ in range(3000):
        item = rng.randrange(60)
        x, y, reach = places.get(item) or (rng.uniform(-1, 3), rng.uniform(-1, 3), 0.1)
        step = rng.choice([0.01, 0.03, 0.3])
        x, y, reach = (value + rng.uniform(-step, step) for value in (x, y, reach))
        places[item] = x, y, min(abs(reach), 0.5)
        index.put(item, *places[item])
        x, y, reach = round(x, 1), round(y, 1), rng.choice([0, 0.2])
        gaps = {key: max(abs(x - p[0]), abs(y - p[1])) - p[2] - reach for key, p in places.items()}
        near = index.near(x, y, reach)
        assert [key for key in near if gaps[key] <= 0] == [key for key in gaps if gaps[key] <= 0]
        assert all(gaps[key] < 1 for key in near)
