"""Distances, by arithmetic that gives the same bits on every machine."""

import numpy as np

from stampede.blobs.mesh import Floats


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt((vectors * vectors).sum(axis=-1)))


def squared_distances(these: Floats, those: Floats) -> Floats:
    """(len(these), len(those))."""
    x, y, z = (these[:, axis, None] - those[:, axis] for axis in range(3))
    return x * x + y * y + z * z
