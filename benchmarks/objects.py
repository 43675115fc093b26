"""Ten times the objects of each kind, all at work: reading, starting, a tick and loading."""

import json
import logging
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.timing import in_turn, table
from stampede import Game, load_scene
from stampede.files.catalogue import catalogue
from tests.sim.desks import most_of, rows_of

TICKS = 3
STAGES = ("Reading", "Starting", "Loading", "A tick")


def _stages(kind: str, count: int, folder: Path) -> dict[str, Callable[[], object]]:
    path, save = folder / f"{count}.yaml", folder / f"{count}.stampede"
    path.write_text(json.dumps(rows_of(kind, count)))
    scene = load_scene(path)
    game = Game(scene)
    game.save(save)
    return {
        "Reading": lambda: load_scene(path),
        "Starting": lambda: Game(scene),
        "Loading": lambda: Game.load(save),
        "A tick": lambda: game.step(TICKS),
    }


def run(quick: bool) -> None:
    # Kinds of one behaviour differ only in size and look.
    kinds = {kind.behaviour: name for name, kind in catalogue().items()} | {"toy": "dog"}
    rows = []
    logging.disable()  # The larger mug eases a few objects aside, and says so each time.
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("dog", "lamp", "jelly") if quick else kinds.values():
            number = most_of(kind)
            few, many = (_stages(kind, count, Path(folder)) for count in (number // 10, number))
            ms = {it: in_turn({"few": few[it], "many": many[it]}, 5) for it in STAGES}
            ratios = [taken["many"] / taken["few"] for taken in ms.values()]
            rows.append([kind, number, ms["A tick"]["many"] / TICKS, *ratios])
    header = ["Kind", "Number", "ms a tick", *(f"{stage}, ×" for stage in STAGES)]
    table("Against a tenth as many objects", header, rows)
