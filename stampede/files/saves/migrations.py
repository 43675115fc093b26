"""Bringing a save of any released format up to today's, one format at a time."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from stampede.files.models.gltf import format_1, measuring
from stampede.files.models.gltf.container import MODEL_SUFFIXES
from stampede.sim.scene import Scene

Header = dict[str, Any]

FORMAT_1_CATALOGUE: dict[str, dict[str, Any]] = {
    "flower": {"behaviour": "toy", "box": [0.11, 0.085, 0.2], "gait": "twirl"},
    "penguin": {"behaviour": "toy", "box": [0.115, 0.095, 0.145], "gait": "waddle"},
    "dog": {"behaviour": "toy", "box": [0.09, 0.155, 0.13], "gait": "trot"},
    "notes": {"behaviour": "toy", "box": [0.12, 0.055, 0.13], "gait": "hop"},
    "lamp": {"behaviour": "lamp", "box": [0.1, 0.1, 0.31]},
    "monitor": {"behaviour": "monitor", "box": [0.24, 0.11, 0.21]},
    "coffee": {"behaviour": "coffee", "box": [0.18, 0.18, 0.002]},
    "jelly": {"behaviour": "jelly", "box": [0.12, 0.12, 0.085]},
    "books": {"behaviour": "prop", "box": [0.21, 0.15, 0.075]},
    "pencil": {"behaviour": "prop", "box": [0.2, 0.014, 0.014]},
    "stapler": {"behaviour": "prop", "box": [0.14, 0.04, 0.055]},
    "coaster": {"behaviour": "mat", "box": [0.17, 0.17, 0.002]},
    "prey": {"behaviour": "prey", "box": [0.036, 0.036, 0.036]},
    "predator": {"behaviour": "predator", "box": [0.075, 0.04, 0.024]},
}
"""What every save of format 1 was played with. It did not say so itself."""


def _from_format_1(header: Header) -> Header:
    return header | {"catalogue": FORMAT_1_CATALOGUE, "script": 0}


_MIGRATIONS: tuple[Callable[[Header], Header], ...] = (_from_format_1,)
FORMAT_VERSION = len(_MIGRATIONS) + 1


def migrate(header: Header) -> Header:
    for migration in _MIGRATIONS[max(header["format"], 1) - 1 :]:
        header = migration(header)
    return header


def migrate_scene(scene: Scene, version: int) -> Scene:
    """Each of a save's scenes. A model goes on being measured as it was when it was played."""
    if version > 1:
        return scene
    meshes = {spec.mesh for spec in scene.objects if spec.mesh}
    meshes = {name for name in meshes if name.lower().endswith(MODEL_SUFFIXES)}
    models = {kind.model for kind in scene.kinds.values() if kind.model and not kind.box}
    played = {
        name: _as_played(scene.assets[name], name, name in meshes) for name in meshes | models
    }
    return scene.model_copy(update={"assets": scene.assets | played})


@functools.lru_cache(maxsize=16)
def _as_played(data: bytes, name: str, is_mesh: bool) -> bytes:
    sides = format_1.extents(data, name), measuring.extents(data, name)
    is_same = np.allclose(*sides, rtol=1e-12, atol=0)
    if is_same and is_mesh:
        then, now = format_1.triangles(data, name), measuring.read_gltf(data, name)
        is_same = all(map(np.array_equal, (then.vertices, then.faces), (now.vertices, now.faces)))
    return data if is_same else format_1.marked(data, name)
