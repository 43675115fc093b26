"""How a surface rides on a cage's nodes."""

from typing import NamedTuple

import numpy as np

from stampede.blobs.mesh import (
    Flags,
    Floats,
    Indices,
    cofactors,
    determinants,
    product,
    squared_distances,
)
from stampede.compute.jit import kernel

_NODES_PER_VERTEX = 10
_CHUNK = 4096


class Skin(NamedTuple):
    """Each vertex is a weighted sum of nearby nodes, plus an offset that turns with the body."""

    nodes: Indices
    """(v, k)."""
    weights: Floats
    """(v, k). A row sums to 1."""
    offsets: Floats
    """(v, 3): what the weights miss at rest. Almost nothing, unless the nodes lie in a plane."""
    held: Flags
    """(v,) vertices that follow an anchor alone, and turn with the anchors."""

    def drape(self, points: Floats, body_frame: Floats, anchor_frame: Floats) -> Floats:
        """The vertices, given the nodes and the matrices that turn the body and its anchors."""
        vertices = np.empty_like(self.offsets)
        _drape(self, points, body_frame, anchor_frame, vertices)
        return vertices

    def part(self, chosen: Indices) -> "Skin":
        return Skin._make(rows[chosen] for rows in self)


def pinned_skin(nodes: Indices) -> Skin:
    """A skin whose vertices are nodes themselves."""
    count = len(nodes)
    return Skin(
        nodes.reshape(-1, 1), np.ones((count, 1)), np.zeros((count, 3)), np.zeros(count, bool)
    )


def fitted_skin(vertices: Floats, held: Flags, rest: Floats, movable: Flags) -> Skin:
    """A skin that bends smoothly with the nodes at `rest`."""
    chunks = [
        _moving_least_squares(vertices[start : start + _CHUNK], rest)
        for start in range(0, len(vertices), _CHUNK)
    ]
    nodes = np.concatenate([nodes for nodes, _ in chunks])
    weights = np.concatenate([weights for _, weights in chunks])
    if held.any():
        nodes[held] = np.flatnonzero(~movable)[0]
        weights[held] = np.eye(weights.shape[1])[0]
    offsets = vertices - product(weights[:, None], rest[nodes])[:, 0]
    return Skin(nodes, weights, offsets, held)


def _moving_least_squares(vertices: Floats, rest: Floats) -> tuple[Indices, Floats]:
    """Nearby nodes, with weights that carry any even stretch or shear over to the vertex."""
    squares = squared_distances(vertices, rest)
    nearest = np.argsort(squares, axis=1, kind="stable")[:, : _NODES_PER_VERTEX + 1]
    squares = np.take_along_axis(squares, nearest, axis=1)
    # A node's say fades to nothing as it drops out of the nearest, so the surface has no creases.
    reach = squares[:, -1:] * 1.001
    nodes, share = nearest[:, :-1], squares[:, :-1] / reach
    say = (1 - share) ** 2 / (share + 0.15)
    say /= say.sum(axis=1, keepdims=True)
    near = rest[nodes]
    middle = product(say[:, None], near)[:, 0]
    spokes = near - middle[:, None]
    spread = product((spokes * say[:, :, None]).mT, spokes)
    spread += 0.004 * reach[:, :, None] * np.eye(3)
    # Cramer's rule, in units that keep the determinant near 1 however large the mesh is.
    spread, offset = spread / reach[:, :, None], (vertices - middle) / reach
    slope = product(cofactors(spread), offset[:, :, None]) / determinants(spread)[:, None, None]
    return nodes, say * (1 + product(spokes, slope)[:, :, 0])


@kernel
def _drape(
    skin: Skin, points: Floats, body_frame: Floats, anchor_frame: Floats, vertices: Floats
) -> None:
    nodes, weights, offsets, held = skin
    for v in range(len(vertices)):
        x = y = z = 0.0
        for k in range(nodes.shape[1]):
            node, weight = np.uint64(nodes[v, k]), weights[v, k]
            x += weight * points[node, 0]
            y += weight * points[node, 1]
            z += weight * points[node, 2]
        for k in range(3):
            x += offsets[v, k] * (anchor_frame[0, k] if held[v] else body_frame[0, k])
            y += offsets[v, k] * (anchor_frame[1, k] if held[v] else body_frame[1, k])
            z += offsets[v, k] * (anchor_frame[2, k] if held[v] else body_frame[2, k])
        vertices[v, 0], vertices[v, 1], vertices[v, 2] = x, y, z
