"""Where a model's vertices are in a pose. A rigid part is a skin with one bone."""

import itertools
from collections.abc import Sequence

import numpy as np

from stampede.blobs.mesh import Floats, Indices, cofactors, determinants, product, unit
from stampede.files.models.gltf.model import Model, Part, Pose, Rows


class Skin:
    """Some of a model's parts as one mesh, so that the cost of posing them is in their vertices."""

    def __init__(self, model: Model, parts: Sequence[Part]) -> None:
        from scipy import sparse

        self._parts = parts
        sizes = [len(part.primitive.positions) for part in parts]
        self._starts = np.cumsum([0, *sizes])
        influences = [_influences(part) for part in parts]
        which, shares = (np.concatenate([each[n].ravel() for each in influences]) for n in (0, 1))
        counts = np.repeat([each[0].shape[1] for each in influences], sizes)
        self._bones, columns = np.unique(which, return_inverse=True)
        self._shares = sparse.csr_array((shares, columns, np.cumsum(np.append(0, counts))))
        self._shares.eliminate_zeros()
        self._rest = np.hstack([self.attribute("POSITION"), self.attribute("NORMAL")])
        self._targets = [
            (slot, slice(start, end), column, target[name])
            for part, (start, end) in zip(parts, itertools.pairwise(self._starts), strict=True)
            for slot, target in zip(part.weights, part.primitive.targets, strict=False)
            for name, column in (("POSITION", slice(0, 3)), ("NORMAL", slice(3, 6)))
            if name in target
        ]
        self._faces: Indices = np.concatenate(
            [part.primitive.faces + start for part, start in zip(parts, self._starts, strict=False)]
        )
        self.faces = self.facing_out(model.bones_at_rest)

    def facing_out(self, bones: Floats) -> Indices:
        """Its faces in a pose. A bone that mirrors would turn its own inside out."""
        signs = determinants(bones[self._bones, :3, :3])
        if not (signs < 0).any():
            return self._faces
        mirrored = (self._mixed(signs) < 0)[self._faces[:, :1]]
        return np.where(mirrored, self._faces[:, ::-1], self._faces)

    def sort_outwards(self, model: Model) -> None:
        """Put the faces nearest to its middle first, so that a shell is drawn over its core."""
        with np.errstate(all="ignore"):
            points = self.posed(model.rest, model.bones_at_rest)[0]
            spokes = points - (points.min(axis=0) + points.max(axis=0)) / 2
            order = np.argsort((spokes**2).sum(axis=1)[self._faces].max(axis=1), kind="stable")
        self._faces, self.faces = self._faces[order], self.faces[order]

    def attribute(self, name: str, default: Sequence[float] = (0, 0, 0)) -> Floats:
        """Of every vertex. `default` fills in for a part, or a column, that lacks it."""
        table = np.tile(np.asarray(default, np.float64), (self._starts[-1], 1))
        for part, start in zip(self._parts, self._starts, strict=False):
            if (rows := part.primitive.attributes.get(name)) is not None:
                table[start : start + len(rows), : rows.shape[1]] = rows
        return table

    def posed(self, pose: Pose, bones: Floats) -> tuple[Floats, Floats]:
        """Positions and normals, given the pose and `model.bones` of it."""
        rows = self._rest.copy() if self._targets else self._rest
        for slot, vertices, columns, change in self._targets:
            if pose[slot]:
                rows[vertices, columns] += pose[slot] * change
        own = bones[self._bones, :3]
        placing = self._mixed(own.reshape(-1, 12)).reshape(-1, 3, 4)
        turning = self._mixed(_for_normals(own[:, :, :3])).reshape(-1, 3, 3)
        positions = product(placing[:, :, :3], rows[:, :3, None])[:, :, 0] + placing[:, :, 3]
        return positions, unit(product(turning, rows[:, 3:, None])[:, :, 0])

    def _mixed(self, of_bones: Floats) -> Floats:
        """For each vertex. The matrix is sparse, so this is scipy's plain loop and not BLAS."""
        return np.asarray(self._shares @ of_bones)


def _influences(part: Part) -> tuple[Indices, Rows]:
    """The bones of each vertex, and their shares, which add up to 1."""
    attributes = part.primitive.attributes
    if part.joints is None:
        shape = len(part.primitive.positions), 1
        return np.full(shape, part.node), np.ones(shape)
    sets = part.primitive.joint_sets
    joints = np.hstack([attributes[f"JOINTS{n}"] for n in sets]).astype(np.int64)
    shares = np.hstack([attributes[f"WEIGHTS{n}"] for n in sets]).astype(np.float64).clip(0)
    shares[shares.sum(axis=1) == 0, 0] = 1
    shares /= shares.sum(axis=1, keepdims=True)
    return part.joints.start + joints.clip(0, len(part.joints) - 1), shares


def _for_normals(matrices: Floats) -> Floats:
    """Inverse transposes but for their size. Cofactors serve where a part is scaled flat too."""
    signs = np.where(determinants(matrices) < 0, -1, 1)
    return unit(cofactors(matrices).reshape(-1, 9)) * signs[:, None]
