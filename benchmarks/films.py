"""What a second of film costs, with its sound and its encoding."""

import functools
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.timing import table
from stampede import Game, load_scene
from stampede.export.render import render

FILMS: dict[str, dict[str, Any]] = {
    "1280×720, high, still": {"view": 1},
    "1280×720, high, directed": {},
    "1280×720, medium, directed": {"quality": "medium"},
    "640×360, low, directed": {"size": (640, 360), "quality": "low"},
}


def run(quick: bool) -> None:
    seconds, rows = 1 if quick else 10, []
    with tempfile.TemporaryDirectory() as folder:
        for name, style in FILMS.items():
            game = Game(load_scene())
            game.step(540)
            film = functools.partial(render, game, Path(folder, "a.mp4"), progress=bool, **style)
            film(seconds=0.1)  # Shaders are compiled once.
            processor, wall = time.process_time(), time.perf_counter()
            film(seconds=seconds)
            taken = time.process_time() - processor, time.perf_counter() - wall
            rows.append((name, *(each / seconds for each in taken)))
    table("A second of film of the default desk", ("Film", "Processor, s", "Wall, s"), rows)
