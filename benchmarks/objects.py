"""Ten times the objects of each kind, all at work: reading, starting, a tick and loading."""

import functools
import gc
import json
import logging
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from benchmarks.timing import in_turn, table
from stampede import Game, load_scene
from stampede.files.catalogue import catalogue
from tests.sim.desks import most_of, rows_of

Result = TypeVar("Result")

TICKS = 3
STAGES = ("Reading", "Starting", "Loading", "A tick")


def _timed(work: Callable[[], Result]) -> tuple[Result, float]:
    gc.collect()
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def _set_up(kind: str, count: int, folder: Path) -> tuple[Game, list[float]]:
    """A game, and the seconds that reading, starting and loading it took."""
    path, save = folder / "desk.yaml", folder / "desk.stampede"
    path.write_text(json.dumps(rows_of(kind, count)))
    scene, reading = _timed(lambda: load_scene(path))
    game, starting = _timed(lambda: Game(scene))
    game.save(save)
    return game, [reading, starting, _timed(lambda: Game.load(save))[1]]


def run(quick: bool) -> None:
    # Kinds of one behaviour differ only in size and look.
    kinds = {kind.behaviour: name for name, kind in catalogue().items()} | {"toy": "dog"}
    rows = []
    logging.disable()  # The larger mug eases a few objects aside, and says so each time.
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("dog", "lamp", "jelly") if quick else kinds.values():
            few, many = most_of(kind) // 10, most_of(kind)
            # The first only warms up. The small desk is timed before and after the large.
            counts = few, few, many, few
            _, (small, a), (large, once), (_, b) = (_set_up(kind, n, Path(folder)) for n in counts)
            ratios = [2 * taken / (x + y) for taken, x, y in zip(once, a, b, strict=True)]
            games = {"few": small, "many": large}
            ms = in_turn({key: functools.partial(it.step, TICKS) for key, it in games.items()}, 3)
            rows.append([kind, many, ms["many"] / TICKS, *ratios, ms["many"] / ms["few"]])
    header = ["Kind", "Number", "ms a tick", *(f"{stage}, ×" for stage in STAGES)]
    table("Against a tenth as many objects", header, rows)
