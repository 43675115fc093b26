"""The time to draw a frame at each quality, and to hand a large herd to the renderer."""

import functools
import math

import numpy as np
from panda3d.core import NodePath

from benchmarks.timing import in_turn, table
from stampede.files.scenes import load_scene
from stampede.game import Game
from stampede.sim.scene import Scene
from stampede.sim.units import DT
from stampede.view.display import renderer_name
from stampede.view.film import Film
from stampede.view.frame import Frame
from stampede.view.quality import BUDGETS

SIZE = (1280, 720)
TICKS_A_FRAME = 2


def run(quick: bool) -> None:
    frames(rounds=3 if quick else 30)
    hand_off((10_000,) if quick else (10_000, 100_000), rounds=3 if quick else 15)


def frames(rounds):
    """Each frame is read back from the renderer, so none of its work is left out."""
    game = Game(load_scene(), seed=1)
    game.step(720)
    films = {quality: Film(game, SIZE, quality=quality) for quality in BUDGETS}

    def frame(film):
        game.step(TICKS_A_FRAME)
        film.advance(TICKS_A_FRAME * DT, game.events)
        film.canvas.draw()

    taken = in_turn({name: functools.partial(frame, film) for name, film in films.items()}, rounds)
    table(
        f"A frame of the default desk at {SIZE[0]}×{SIZE[1]}, with {TICKS_A_FRAME} ticks, "
        f"on {renderer_name(films['low'].canvas)}",
        ["Quality", "ms", "Frames a second"],
        [[quality, ms, 1000 / ms] for quality, ms in taken.items()],
    )
    for film in films.values():
        film.close()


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
