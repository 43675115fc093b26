"""What shows that a desk's edges are walls, or that they wrap round."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from stampede.sim.scene.settings import Desk
from stampede.sim.units import BOID_RADIUS
from stampede.view.render.geometry import Surface, linear, quad_faces
from stampede.view.render.stage import Stage

_RAIL = "#c99a62"
_PAIRS = "#2fb8ad", "#f2b134"
"""A boid that leaves by one edge comes back by the other of its colour."""
_DASH, _MAX_DASHES = 0.05, 60
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def mark_edges(stage: Stage, parent: NodePath[Any], desk: Desk, scale: float) -> None:
    """`parent` lies at the middle of the desk. Both kinds of mark are round it, not on it."""
    half = np.array([desk.width, desk.depth]) / 2
    blocks = []
    for axis, side in ((0, -1), (0, 1), (1, -1), (1, 1)):
        reach, length = half[axis], half[1 - axis]
        if desk.edges == "wall":
            # It is a boid's middle that turns back at the edge, so the rail stands off from that.
            ends = length + BOID_RADIUS + 0.014 * scale * axis
            spans, across = [[-ends, ends]], (BOID_RADIUS, BOID_RADIUS + 0.014 * scale)
            heights, colour = (-0.02 * scale, 0.02 * scale), _RAIL
        else:
            count = min(round(length / (_DASH * scale)), _MAX_DASHES)
            spans = np.linspace(-length, length, 2 * max(count, 2)).reshape(-1, 2).tolist()
            across, heights = (0, 0.012 * scale), (-0.012 * scale, 0.001 * scale)
            colour = _PAIRS[axis]
        out = sorted(side * (reach + each) for each in across)
        for span in spans:
            sides = (span, out, heights) if axis else (out, span, heights)
            blocks.append((_faces_of(np.array(sides)), colour))
    corners = np.concatenate([faces for faces, _ in blocks])
    colours = np.repeat([(*linear(colour), 0.2) for _, colour in blocks], 24, axis=0)
    marks = Surface(parent, "edges").set(corners, quad_faces(6 * len(blocks)), colours=colours)
    marks.node.set_shader(stage.shader("plain.vert", "plain.frag"))


def _faces_of(sides: NDArray[Any]) -> NDArray[Any]:
    """The 24 corners of a block's faces, from its two ends along each axis."""
    ends = [
        np.roll(np.column_stack([np.full(4, end), _SQUARE[:: 1 if end else -1]]), axis, axis=1)
        for axis in range(3)
        for end in (0, 1)
    ]
    return np.asarray(sides[np.arange(3), np.concatenate(ends)])
