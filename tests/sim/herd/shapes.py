"""What a herd looks like, in numbers that are worked out with scipy alone."""

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

BODY = 0.016
LINK = 0.06
"""Beans this near each other are of one group."""


def gap(herd):
    """The median distance to the nearest."""
    return np.median(cKDTree(herd.position).query(herd.position, 2)[0][:, 1])


def agreement(herd):
    """The mean cosine between a bean's heading and those of its six nearest."""
    nearest = cKDTree(herd.position).query(herd.position, 7)[1][:, 1:]
    return np.cos(herd.heading[:, None] - herd.heading[nearest]).mean()


def groups(herd):
    """The rows of each, largest first."""
    tree = cKDTree(herd.position)
    count, labels = connected_components(tree.sparse_distance_matrix(tree, LINK), directed=False)
    return sorted((np.flatnonzero(labels == n) for n in range(count)), key=len, reverse=True)


def roundness(points):
    """A group's width over its length: 1 for a disc, and near 0 for a file."""
    width, length = np.sqrt(np.linalg.eigvalsh(np.cov(points.T)).clip(1e-12))
    return width / length


def core(points):
    """The share within half of its mean radius: a ninth for an even disc, and 0 for a doughnut."""
    radius = np.hypot(*(points - points.mean(axis=0)).T)
    return np.mean(radius < radius.mean() / 2)


def spin(herd, rows):
    """1 if they all run one way round their middle."""
    x, y = (herd.position[rows] - herd.position[rows].mean(axis=0)).T
    return abs(np.sin(herd.heading[rows] - np.arctan2(y, x)).mean())


def coverage(herd):
    """The share of the desk's 8 by 4 squares that have a bean."""
    sides = (0, 1.6), (0, 0.9)
    return np.mean(np.histogram2d(*herd.position.T, (8, 4), sides)[0] > 0)
