"""The time to hand a large herd to the renderer."""

import math

import numpy as np
from panda3d.core import NodePath

from benchmarks.frames import SIZE
from benchmarks.timing import in_turn, table
from stampede.game import Game
from stampede.sim.scene.scene import Scene
from stampede.sim.units import DT
from stampede.view.film import Film
from stampede.view.frame import Frame


def run(quick: bool) -> None:
    hand_off((10_000,) if quick else (10_000, 100_000), rounds=3 if quick else 15)


def hand_off(counts, rounds):
    table(
        "Handing the herd to the renderer (the upload itself is part of drawing)",
        ["Boids", "Hand-off ms", "Tick ms", "Share of a tick", "A node each ms", "Times faster"],
        [hand_off_row(count, rounds) for count in counts],
    )


def hand_off_row(count, rounds):
    side = 6.5 * math.sqrt(count / 100_000)
    boids = {"max_number": count, "rate": 0, "vision": 0.06, "stride": 1}
    game = Game(Scene(desk={"width": side, "depth": side}, boids=boids), threads=1)
    random = np.random.default_rng(1)
    game.release(random.uniform(0.05, 0.95, (count, 2)) * side, random.normal(0, 0.2, (count, 2)))
    film = Film(game, SIZE, quality="low")
    view, herd = film.view, game.world.herd
    root = NodePath("a node each")
    nodes = [root.attach_new_node("bean") for _ in range(count)]

    def place_nodes():
        headings = np.degrees(np.arctan2(-herd.hx, -herd.hy)).tolist()
        for node, x, y, turn in zip(
            nodes, herd.x.tolist(), herd.y.tolist(), headings, strict=False
        ):
            node.set_pos_hpr(x, -y, 0, turn, 0, 0)

    rivals = {
        "tick": game.step,
        "ours": lambda: view.herd.update(Frame(game.world, 1.0, DT, ()), view.camera, "roast"),
        "nodes": place_nodes,
    }
    tick, ours, each = in_turn(rivals, rounds).values()
    film.close()
    return [count, ours, tick, ours / tick, each, each / ours]
