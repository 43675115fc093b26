"""Each command and each call that users make, on a small desk and on a large one."""

import copy
import functools
import itertools
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.herd import desk_for
from benchmarks.timing import in_turn, table
from stampede import Game, Scene, load_scene

Timed = dict[str, Callable[[], object]]


def dominoes(count: int) -> list[dict[str, Any]]:
    return [
        {"kind": "domino", "id": n, "x": 0.5 + n % 20 / 45, "y": 0.1 + n // 20 / 19}
        for n in range(count)
    ]


def desk(objects: list[dict[str, Any]], **keys: Any) -> Game:
    scene = Scene.model_validate({"desk": {"width": 3, "depth": 2}, "objects": objects, **keys})
    game = Game(scene)
    game.step(600)
    return game


def dragging(game: Game, name: str, x: float = 0.2) -> Callable[[], None]:
    ticks = itertools.count()

    def tick() -> None:
        game.move(name, x + 0.1 * math.sin(next(ticks) / 50), 0.5)
        game.step()

    return tick


def adding(count: int) -> None:
    game = Game(Scene.model_validate({"desk": {"width": 3, "depth": 2}}))
    for keys in dominoes(count):
        game.add("domino", keys["x"], keys["y"])


def editing(rounds: int) -> None:
    books = [{"kind": "books", "x": 0.2, "y": 0.5}, {"kind": "ramp", "x": 0.1, "y": 0.9}]
    books.append({"kind": "prey", "x": 0.15, "y": 0.2})  # It keeps the herd off the dominoes.
    corners = itertools.product(range(10), range(6))
    trails = [{"points": [(x / 11, y / 7), (x / 11 + 0.06, y / 7 + 0.08)]} for x, y in corners]
    crowded, drawn_on = desk(books + dominoes(300)), desk(books, trails=trails)
    work = {
        "A tick among 300 dominoes": crowded.step,
        "That, while books are dragged": dragging(crowded, "books-1"),
        "A tick among 60 trails": drawn_on.step,
        "That, while books are dragged across them": dragging(drawn_on, "books-1", 0.4),
        "Adding 30 dominoes": functools.partial(adding, 30),
        "Adding 300": functools.partial(adding, 300),
    }
    table("Changing a desk", ["Work", "ms"], [*in_turn(work, 3 * rounds, rewarm=True).items()])


def calls(game: Game, save: Path) -> Timed:
    game.step(300)
    game.save(save)
    layout = game.layout()
    return {
        "step()": game.step,
        "boids": lambda: game.boids,
        "objects": lambda: game.objects,
        "measures()": game.measures,
        "explain()": lambda: game.explain(0),
        "digest()": game.digest,
        "set()": lambda: game.set(velocity=0.3),
        "arrange()": lambda: game.arrange(layout),
        "save()": lambda: game.save(save),
        "Game.load()": lambda: Game.load(save),
        "copy.copy()": lambda: copy.copy(game),
        "picture()": game.picture,
        "film(0.5, quality='low')": lambda: game.film(0.5, quality="low"),
    }


def commands(folder: Path) -> Timed:
    def command(line: str) -> None:
        words = [sys.executable, "-m", "stampede", *line.split()]
        subprocess.run(words, cwd=folder, check=True, capture_output=True)

    lines = (
        "list --json",
        "list",
        "check default",
        "run playground",
        "run playground --csv a.csv",
        "run playground --paths a.npz",
        "run playground --paths a.csv",
        "run encore",
        "run reynolds --rules reynolds --seconds 10",
        "blob ring -o a.svg",
        "replay small.stampede --verify",
        "render default --seconds 2 -o a.png",
    )
    return {f"`{line}`": functools.partial(command, line) for line in lines}


def run(quick: bool) -> None:
    rounds = 1 if quick else 2
    editing(rounds)
    with tempfile.TemporaryDirectory() as name:
        folder, large = Path(name), desk_for(10_000 if quick else 100_000)
        small = in_turn(calls(Game(load_scene()), folder / "small.stampede"), rounds, rewarm=True)
        big = in_turn(calls(large, folder / "large.stampede"), rounds, rewarm=True)
        rows = [[f"`{call}`", ms, big[call]] for call, ms in small.items()]
        table("Python, in ms", ["Call", "The default desk", f"{len(large.boids):,} boids"], rows)
        rows = [[line, ms / 1000] for line, ms in in_turn(commands(folder), rounds).items()]
        table("Commands, from start to end", ["Command", "s"], rows)
