"""A model once it is read: nodes, what hangs on them, and how they may move. Y is up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Floats, Indices, product, unit
from stampede.files.models.gltf.clips import Clip
from stampede.files.models.gltf.materials import Material

Rows = NDArray[Any]
Pose = Floats
"""Ten numbers for each node, as glTF orders them, and then every morph weight."""
TRANSLATION, ROTATION, SCALE = slice(0, 3), slice(3, 7), slice(7, 10)
NODE_NUMBERS = 10


@dataclass(frozen=True, eq=False)
class Primitive:
    """Triangles of one material. Its arrays may be shared, and hold rows that it does not use."""

    faces: Indices
    attributes: dict[str, Rows]
    """By their names in glTF, such as POSITION."""
    targets: Sequence[dict[str, Rows]] = ()
    """What each morph target adds to them."""
    material: int | None = None

    @cached_property
    def compact(self) -> "Primitive":
        """With only the rows that it uses, and with normals: flat ones, if the file gave none."""
        normals = self.attributes.get("NORMAL")
        used, faces = np.unique(self.faces, return_inverse=True)
        if is_flat := normals is None or not normals[used].any():
            used, faces = self.faces.ravel(), np.arange(self.faces.size)
        attributes, *targets = (
            {name: rows[used] for name, rows in table.items()}
            for table in (self.attributes, *self.targets)
        )
        if is_flat:
            a, b, c = attributes["POSITION"].astype(np.float64).reshape(-1, 3, 3).swapaxes(0, 1)
            attributes["NORMAL"] = np.repeat(unit(np.cross(b - a, c - a)), 3, axis=0)
        return replace(self, faces=faces.reshape(-1, 3), attributes=attributes, targets=targets)

    @property
    def positions(self) -> Rows:
        return self.attributes["POSITION"]

    @property
    def joint_sets(self) -> list[str]:
        """The ending, such as `_0`, of each attribute of joints. Its weights have the same."""
        names = self.attributes
        return [name.removeprefix("JOINTS") for name in names if name.startswith("JOINTS")]


class Node(NamedTuple):
    name: str
    parent: int
    """An earlier node, or -1."""
    matrix: Floats
    """Applied after its translation, rotation and scale. A node seldom has both."""


class Part(NamedTuple):
    """A primitive where one node puts it."""

    primitive: Primitive
    node: int
    joints: range | None
    """The bones of its skin."""
    weights: range
    """Where a pose holds the weights of its morph targets."""


@dataclass(frozen=True, eq=False)
class Model:
    """A bone is what moves vertices: each node is one, and so is each joint of each skin."""

    nodes: Sequence[Node]
    parts: Sequence[Part]
    rest: Pose
    joint_nodes: Indices
    inverse_binds: Floats
    read_materials: Callable[[], dict[int | None, Material]] = field(repr=False)
    read_clips: Callable[[], list[Clip]] = field(repr=False)
    left_out: list[str]
    """Whole once `materials` and `clips` have been asked for."""

    @cached_property
    def materials(self) -> dict[int | None, Material]:
        return self.read_materials()

    @cached_property
    def clips(self) -> list[Clip]:
        return self.read_clips()

    @cached_property
    def bones_at_rest(self) -> Floats:
        with np.errstate(all="ignore"):
            return self.bones(self.rest)

    def transforms(self, pose: Pose) -> Floats:
        """A view of a pose, with a row for each node."""
        return pose[: NODE_NUMBERS * len(self.nodes)].reshape(-1, NODE_NUMBERS)

    def local_matrices(self, pose: Pose) -> Floats:
        rows, local = self.transforms(pose), np.zeros((len(self.nodes), 4, 4))
        local[:, :3, :3] = rotations(rows[:, ROTATION]) * rows[:, None, SCALE]
        local[:, :3, 3], local[:, 3, 3] = rows[:, TRANSLATION], 1
        return product(self._matrices, local)

    def bones(self, pose: Pose) -> Floats:
        """A matrix for each, into the model's own space."""
        world = self.local_matrices(pose)
        for children, parents in self._generations:
            world[children] = product(world[parents], world[children])
        return np.concatenate([world, product(world[self.joint_nodes], self.inverse_binds)])

    @np.errstate(all="ignore")  # A damaged node may hold any number, and still be drawn.
    def blend(self, one: Pose, other: Pose, share: float) -> Pose:
        """Part of the way between two poses, turning each node the short way."""
        other = other.copy()
        start, end = self.transforms(one)[:, ROTATION], self.transforms(other)[:, ROTATION]
        end[(start * end).sum(axis=1) < 0] *= -1
        return one + share * (other - one)

    @cached_property
    def _matrices(self) -> Floats:
        return np.array([node.matrix for node in self.nodes])

    @cached_property
    def _generations(self) -> list[tuple[Indices, Indices]]:
        parents = np.array([node.parent for node in self.nodes])
        found, members = [], np.flatnonzero(parents < 0)
        while len(members := np.flatnonzero(np.isin(parents, members))):
            found.append((members, parents[members]))
        return found


def rotations(quaternions: Floats) -> Floats:
    """The matrices of quaternions (x, y, z, w) of any length."""
    x, y, z, w = np.sqrt(2) * unit(quaternions).T
    rows = [
        [1 - y * y - z * z, x * y - z * w, x * z + y * w],
        [x * y + z * w, 1 - x * x - z * z, y * z - x * w],
        [x * z - y * w, y * z + x * w, 1 - x * x - y * y],
    ]
    return np.array(rows).transpose(2, 0, 1)
