"""Ten times the objects of each kind, all at work: reading, starting, a tick and loading."""

import functools
import json
import tempfile
from pathlib import Path

from benchmarks.timing import in_turn, table
from stampede import Game, load_scene
from stampede.files.catalogue import catalogue
from tests.sim.desks import most_of, rows_of

TICKS = 3
STAGES = ("Reading", "Starting", "A tick", "Loading")


def _works(kind: str, count: int, folder: Path) -> dict[str, functools.partial]:
    path, save = folder / f"{count}.yaml", folder / f"{count}.stampede"
    path.write_text(json.dumps(rows_of(kind, count)))
    scene = load_scene(path)
    game = Game(scene)
    game.save(save)
    calls = (load_scene, path), (Game, scene), (game.step, TICKS), (Game.load, save)
    return {
        f"{stage} {count}": functools.partial(*call)
        for stage, call in zip(STAGES, calls, strict=True)
    }


def run(quick: bool) -> None:
    # Kinds of one behaviour differ only in size and look.
    kinds = {kind.behaviour: name for name, kind in catalogue().items()} | {"toy": "dog"}
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("dog", "lamp", "jelly") if quick else kinds.values():
            few, many = most_of(kind) // 10, most_of(kind)
            works = _works(kind, few, Path(folder)) | _works(kind, many, Path(folder))
            ms = in_turn(works, rounds=3)
            ratios = [ms[f"{stage} {many}"] / ms[f"{stage} {few}"] for stage in STAGES]
            rows.append([kind, many, ms[f"A tick {many}"] / TICKS, *ratios])
    header = ["Kind", "Number", "ms a tick", *(f"{stage}, ×" for stage in STAGES)]
    table("Against a tenth as many objects", header, rows)
