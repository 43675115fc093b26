"""The solids of a desk and the tests of a boid against them, from the manual's words alone."""

from typing import NamedTuple

import numpy as np

RADIUS, HEIGHT, STEP = 0.008, 0.016, 0.004
HEIGHTS = {
    "books": 0.075 / 0.21,
    "pencil": 0.014 / 0.2,
    "stapler": 0.055 / 0.14,
    "dog": 0.13 / 0.155,
}


class Block(NamedTuple):
    corners: np.ndarray
    """Back left, back right, front right, front left."""
    base: float
    back: float
    front: float
    standable: bool

    def locate(self, points):
        """How far each point is inside it, seen from above, and the height of its top there."""
        across, along = self.corners[1] - self.corners[0], self.corners[3] - self.corners[0]
        width, depth = np.linalg.norm(across), np.linalg.norm(along)
        offset = points[..., :2] - self.corners[0]
        u, v = offset @ across / width, offset @ along / depth
        inside = np.minimum(np.minimum(u, width - u), np.minimum(v, depth - v))
        return inside, self.back + (self.front - self.back) * np.clip(v / depth, 0, 1)


def blocks_of(game):
    blocks = []
    for spec in game.layout().objects:
        thing = game.objects[spec.name]
        corners, z = thing.footprint, thing.z
        if spec.kind == "ramp":
            blocks.append(Block(corners, z, z + spec.own["rise"], z, True))
        elif spec.kind == "bridge":
            top, along = z + spec.own["rise"], corners[3] - corners[0]
            pier = along * min(0.03 / np.linalg.norm(along), 1 / 6)
            blocks.append(Block(corners, top - 0.004, top, top, True))
            for a, b, way in ((*corners[:2], pier), (corners[3] - pier, corners[2] - pier, pier)):
                blocks.append(Block(np.array([a, b, b + way, a + way]), z, top, top, True))
        elif spec.kind in HEIGHTS:
            top = z + HEIGHTS[spec.kind] * spec.size
            blocks.append(Block(corners, z, top, top, spec.kind == "books"))
    return blocks


def within(blocks, points):
    """Which boids have their middles inside a block."""
    found = np.zeros(points.shape[:-1], bool)
    for block in blocks:
        inside, top = block.locate(points)
        z = points[..., 2]
        found |= (inside > 0) & (z < top - STEP - 1e-4) & (z + HEIGHT > block.base + 1e-4)
    return found


def supported(blocks, points):
    """Which boids stand on the desk, or on a top that is under some of their body."""
    found = points[:, 2] == 0
    for block in blocks:
        inside, top = block.locate(points)
        found |= block.standable & (inside > -RADIUS - 1e-4) & (np.abs(points[:, 2] - top) < 1e-4)
    return found
