"""Desktop Stampede: coffee beans flock across a desk and wake a band of toys.

>>> game = Game(load_scene("default"), seed=1)
>>> game.step(60)

Names are imported when first used, so that the command line starts quickly.
"""

import importlib
from typing import TYPE_CHECKING, Any

from stampede.errors import RuleError, StampedeError

if TYPE_CHECKING:
    from stampede.files.assets import load_mesh
    from stampede.files.rules import load_rules
    from stampede.files.scenes.loading import load_scene
    from stampede.game import Game
    from stampede.sim.herd.own.rule import rule
    from stampede.sim.scene.scene import Scene
    from stampede.sweeps import sweep

__all__ = [
    "Game",
    "RuleError",
    "Scene",
    "StampedeError",
    "load_mesh",
    "load_rules",
    "load_scene",
    "rule",
    "sweep",
]

_HOMES = {
    "Game": "game",
    "Scene": "sim.scene.scene",
    "load_mesh": "files.assets",
    "load_rules": "files.rules",
    "load_scene": "files.scenes.loading",
    "rule": "sim.herd.own.rule",
    "sweep": "sweeps",
}


def __getattr__(name: str) -> Any:
    if name == "blobs":
        return importlib.import_module("stampede.blobs")
    if name not in _HOMES:
        raise AttributeError(f"module 'stampede' has no attribute {name!r}")
    return getattr(importlib.import_module(f"stampede.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "blobs"]
