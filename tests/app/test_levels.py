"""Stacks and several herds, in the real window."""

import math
import subprocess
import sys

import pytest

from stampede.app.input.drags import flush_with_a_platform
from tests.app.player import SMALL
from tests.sim.desks import game_with

FLAT = """
boids: {max_number: 20}
objects:
  - {kind: books, x: 0.6, y: 0.55, size: 0.36}
  - {kind: stapler, x: 0.2, y: 0.7}
  - {kind: prey, x: 0.35, y: 0.3}
"""
HERDS = """
boids: {max_number: 5}
herds:
  - {name: moths, body: moth, max_number: 12, mug: righttop}
  - {name: dark, look: dark, max_number: 5, mug: righttop}
objects: [{kind: prey, x: 0.5, y: 0.6}]
"""


def opened(start, tmp_path, text):
    (tmp_path / "desk.yaml").write_text(text)
    return start(tmp_path / "desk.yaml", *SMALL)


def test_dragging_stacks_carries_and_rides_over_ramps(start, tmp_path):
    player = opened(start, tmp_path, FLAT)

    def drag(name, to, by="drawn"):
        player.until(lambda state: state.settled and not state.loading)
        player.drag(player.look().objects[name][by], to)
        return player.until(lambda state: not state.loading).objects

    before = player.until(lambda state: state.settled).objects
    top = before["books-1"]["top"]
    things = drag("stapler-1", (top[0] + 20, top[1] - 8))
    assert things["stapler-1"]["upon"] == "books-1"
    assert math.dist(things["stapler-1"]["aloft"], (top[0] + 20, top[1] - 8)) < 4
    tick = player.look().tick
    player.until(lambda state: state.tick > tick)

    # The books pass under their own rider without climbing on it, and take it along.
    player.drag((top[0] - 35, top[1]), (top[0] + 25, top[1]))
    moved = player.look().objects
    assert moved["books-1"]["upon"] is None
    shifts = [moved[name]["x"] - things[name]["x"] for name in ("books-1", "stapler-1")]
    assert shifts[0] > 0.1 and shifts[1] == pytest.approx(shifts[0], abs=1e-3)
    assert drag("stapler-1", before["stapler-1"]["aloft"], "aloft")["stapler-1"]["z"] == 0

    player.key("e")
    player.click("group Levels")
    player.click("add ramp")
    ramp = player.until(lambda s: "ramp-1" in s.objects and s.settled).objects["ramp-1"]
    things = drag("prey-1", ramp["aloft"])
    assert 0.01 < things["prey-1"]["z"] < 0.07
    assert math.dist(things["prey-1"]["aloft"], ramp["aloft"]) < 4

    drag("stapler-1", things["books-1"]["top"])
    assert player.key("ctrl+d").objects["stapler-2"]["upon"] == "books-1"
    top = player.look().objects["books-1"]["top"]
    player.click_at(top[0] - 30, top[1] + 30)
    left = player.key("Delete").objects
    assert "books-1" not in left and left["stapler-1"]["z"] == left["stapler-2"]["z"] == 0


def test_the_panel_the_lab_and_the_mugs_serve_each_herd(start, tmp_path):
    player = opened(start, tmp_path, HERDS)
    state = player.click("more")
    assert state.herd == "moths" and {"level_weight", "rim_weight"} <= set(state.controls)
    herds = player.click("rim_weight", 0.9).herds
    assert herds["moths"]["settings"]["rim_weight"] > 2 > herds["beans"]["settings"]["rim_weight"]
    assert player.click("reset").herds["moths"]["settings"]["rim_weight"] == 1
    assert "rim_weight" not in player.click("panel herd dark").controls
    player.click("more")

    player.until(lambda state: state.tick > 200)
    assert player.key("space", "l").controls["lab herd dark"]["chosen"]
    moths = player.until(lambda state: state.settled).herds["moths"]["boids"]
    state = player.click_at(*min(moths, key=lambda pixel: pixel[1]))
    assert state.herd == "moths" and state.text["bean"][0] == f"Moth {state.inspected}"
    assert player.click("ride").ridden == "moths"
    assert player.click("lab herd beans").inspected is None

    player.key("l", "e")
    state = player.view(1)
    herds = player.drag(state.herds["moths"]["mug"], state.corners[-1]).herds
    corners = [herd["settings"]["mug"] for herd in herds.values()]
    assert corners == ["lefttop", "rightbottom", "rightbottom"]


WARMING = """
import gc
from numba.core.dispatcher import Dispatcher
from stampede import Game, load_scene
from stampede.app.session import loading

def compiled():
    kernels = (it for it in gc.get_objects() if isinstance(it, Dispatcher))
    return {(it.__name__, len(it.signatures)) for it in kernels}

loading.prepare(load_scene("classic"), lambda *_: None)
game = Game(load_scene("classic"))
game.step(240)
assert not loading.cold_herds(game)
game.add("ramp", 0.5, 0.5)
assert loading.cold_herds(game)
loading.warm_up_herds(loading.cold_herds(game), lambda *_: None)
before = compiled()
game.step(60)
game.explain(0)
assert compiled() == before, compiled() - before
"""


def test_once_warmed_for_a_first_ramp_a_tick_compiles_nothing():
    """In a process of its own, since this one may have compiled everything already."""
    done = subprocess.run([sys.executable, "-c", WARMING], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(("gap", "left"), [(0.04, 0.0), (0.15, 0.15)])
def test_a_ramp_that_is_held_near_a_platform_of_its_height_closes_the_gap(gap, left):
    world = game_with(("books", 0.5, 0.2), ("ramp", 0.5, 0.7, {"rise": 0.075})).world
    books, ramp = world.things.values()
    touching = books.y + books.size[1] / 2 + ramp.size[1] / 2
    spot = flush_with_a_platform(world, ramp, books.x, touching + gap)
    assert spot == pytest.approx((books.x, touching + left))
