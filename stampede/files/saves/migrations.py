"""Bringing a save of any earlier format up to today's, one format at a time.

A migration changes data alone. Whatever it opens then plays by today's rules.
"""

import contextlib
import dataclasses
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError
from stampede.files.catalogue import parsed_mesh
from stampede.sim.kinds.jelly.shape import MESH_SIZE, shape_for
from stampede.sim.saved import read_state
from stampede.sim.world.snapshot import Snapshot


class Stored(NamedTuple):
    """A save as it was read, before anything in it is checked."""

    header: dict[str, Any]
    arrays: dict[str, NDArray[Any]]
    """The state's, by their paths."""
    commands: list[Any]

    def scenes(self) -> Iterator[dict[str, Any]]:
        yield from (self.header["scene"], self.header["layout"])
        yield from (fields["scene"] for _, name, fields in self.commands if name == "arrange")


_FORMAT_1_CATALOGUE: dict[str, dict[str, Any]] = {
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


def _from_format_1(save: Stored) -> None:
    save.header.update(catalogue=_FORMAT_1_CATALOGUE, script=0)
    for scene in save.scenes():
        scene["boids"]["approach"] = "ring"


def _from_format_2(save: Stored) -> None:
    """Its first herd stood apart from the others, and nothing was frightened, tapped or charged."""
    state = save.header["state"]
    first = {key: state.pop(key) for key in ("owed", "fallen")}
    state.update(
        herds=[it | {"caught": 0} for it in (first, *state.get("herds", ()))], taps=0, show=None
    )
    if progress := state["progress"]:
        progress["best"] = progress["nearness"]
    for path in [path for path in save.arrays if path.startswith("herd/")]:
        save.arrays[path.replace("herd/", "herds/0/")] = save.arrays.pop(path)
    for path, array in list(save.arrays.items()):
        folder, _, name = path.rpartition("/")
        if name == "crowd":
            save.arrays.update(
                {f"{folder}/{it}": 0 * array for it in ("fright", "interest", "progress", "spent")}
            )
        elif name == "leg":
            long_ago = np.array([-1_000_000], np.int64)
            save.arrays.update({f"{folder}/{it}": long_ago for it in ("tapped", "handled")})


_MIGRATIONS = (_from_format_1, _from_format_2)
FORMAT_VERSION = len(_MIGRATIONS) + 1


def migrate(save: Stored) -> None:
    for migration in _MIGRATIONS[max(save.header["format"], 1) - 1 :]:
        migration(save)


def refit_jellies(state: Snapshot, version: int) -> Snapshot:
    """Up to format 2, some glTF and VRML files gave other meshes, and so other cages, than today.

    Such a jelly is put down afresh where it was, and keeps its meters.
    """
    arrays = dict(state.arrays)
    for number, spec in enumerate(state.layout.objects):
        if not (mesh := spec.own.get("mesh")) or version > 2:
            continue
        # A damaged state is refused when it is restored, and its commands may still be replayed.
        with contextlib.suppress(LookupError, TypeError, ValueError, StampedeError):
            saved, folder = state.values["things"][number], f"things/{number}/"
            shape = shape_for(parsed_mesh(state.layout.assets[mesh], mesh), spec)
            fresh = shape.put_down(spec.size or MESH_SIZE, saved["x"], saved["y"], saved["angle"])
            if not fresh.has_cage(arrays[f"{folder}home"]):
                outline = {"outline": arrays[f"{folder}outline"]}  # Until its next tick.
                arrays |= {folder + name: it for name, it in (read_state(fresh) | outline).items()}
    return dataclasses.replace(state, arrays=arrays)
