"""Bringing a save of any released format up to today's, one format at a time."""

import contextlib
import dataclasses
from collections.abc import Callable
from typing import Any

from stampede.errors import StampedeError
from stampede.files.catalogue import parsed_mesh
from stampede.sim.declarations.saved import read_state
from stampede.sim.kinds.jelly.shape import MESH_SIZE, shape_for
from stampede.sim.world.snapshot import Snapshot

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


def refit_jellies(state: Snapshot, version: int) -> Snapshot:
    """Up to format 2, some glTF and VRML files gave other meshes, and so other cages, than today.

    Such a jelly is put down afresh where it was, and keeps its meters.
    """
    arrays = dict(state.arrays)
    for number, spec in enumerate(state.layout.objects):
        if not spec.mesh or version > 2:
            continue
        # A damaged state is refused when it is restored, and its commands may still be replayed.
        with contextlib.suppress(LookupError, TypeError, ValueError, StampedeError):
            saved, folder = state.values["things"][number], f"things/{number}/"
            shape = shape_for(parsed_mesh(state.layout.assets[spec.mesh], spec.mesh), spec)
            fresh = shape.put_down(spec.size or MESH_SIZE, saved["x"], saved["y"], saved["angle"])
            if not fresh.has_cage(arrays[f"{folder}home"]):
                outline = {"outline": arrays[f"{folder}outline"]}  # Until its next tick.
                arrays |= {folder + name: it for name, it in (read_state(fresh) | outline).items()}
    return dataclasses.replace(state, arrays=arrays)
