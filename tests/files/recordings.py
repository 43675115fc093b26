"""A game that uses every command but a show's, and a way to tamper with its file.

`python -m tests.files.recordings` saves it as the fixture of the present format. A fixture is
remade only until its format is released; after that it must go on opening as it is.
"""

import io
import json
import tempfile
import zipfile
from pathlib import Path

import numpy as np

import stampede
from stampede.files.saves.migrations import FORMAT_VERSION
from stampede.sim.commands import Handle
from tests.files.samples import own_toy

FIXTURES = Path(__file__).parent / "fixtures"
LENGTH = 650


def busy_game():
    """Its scene's files are gone by the time that it starts."""
    with tempfile.TemporaryDirectory() as folder:
        game = stampede.Game(stampede.load_scene(own_toy(Path(folder))), seed=7)
    game.set(max_number=60)
    game.add("prey", 0.3, 0.5)
    game.step(100)
    game.release([[0.8, 0.1], [0.9, 0.1]], [[0.1, 0.0], [0.0, 0.1]])
    game.add("lamp", 0.5, 0.2, energy=1)
    game.add("dog", 0.5, 0.8, id="Zoë", energy=1)
    game.step(100)
    game.do(Handle("lamp-1", "poke", (0.8, 0.2, 0.2)))
    game.turn("robot-1", 30)
    before = game.layout()
    game.remove("dog-Zoë")
    game.step(100)
    game.arrange(before)
    game.set(max_number=70, velocity=0.4)
    game.release([[0.2, 0.8]], [[0.3, 0.0]])
    game.tune("robot-1", pattern=2)
    game.trail([(0.2, 0.2), (0.8, 0.3)])
    game.rub_out(0.5, 0.25, 0.05)
    game.use_rules([])
    game.tap("prey-1")
    game.recall(game.boids.id[:3])
    game.set(charge=True)
    game.route(["lamp-1"])
    game.step(LENGTH - game.tick)
    game.move("prey-1", 0.6, 0.6)
    return game


def tampered(path, copy, member, change):
    """Copy a save with one member changed, in place or by the result. With no change, drop it."""
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as new:
        assert member in old.namelist()
        for name in old.namelist():
            if name != member:
                new.writestr(name, old.read(name))
            elif change:
                new.writestr(name, _changed(name, old.read(name), change))
    return copy


def _changed(name, data, change):
    if name.endswith(".json"):
        header = json.loads(data)
        change(header)
        return json.dumps(header)
    if name.endswith(".npy"):
        file = io.BytesIO()
        np.save(file, change(np.load(io.BytesIO(data))))
        return file.getvalue()
    return change(data)


if __name__ == "__main__":
    busy_game().save(FIXTURES / f"format-{FORMAT_VERSION}.stampede")
