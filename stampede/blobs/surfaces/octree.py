"""Rays through a volume, with a min/max octree that lets them skip what the surface misses."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stampede.blobs.fields.soft import SURFACE
from stampede.blobs.mesh import Floats, unit
from stampede.compute.jit import inline, kernel

Samples = NDArray[np.uint16]
Vector = tuple[float, float, float]

_SHELL = 2  # empty samples on every side, which close the surface and leave room for a gradient
_PROBES = 4  # along a ray's way through one cell
_HAIR = 1e-7


class Octree:
    """Over an n³ volume in the unit cube, whose field is trilinear between samples."""

    def __init__(self, volume: Samples) -> None:
        self._per_unit = len(volume)
        self._samples = np.pad(volume, _SHELL)
        lows, highs = _pyramid(self._samples, np.minimum), _pyramid(self._samples, np.maximum)
        self._sides = np.array([len(nodes) for nodes in lows])
        self._firsts = np.cumsum([0, *self._sides**3])
        self._lows = np.concatenate([nodes.ravel() for nodes in lows])
        self._highs = np.concatenate([nodes.ravel() for nodes in highs])
        self.cells_probed = 0
        """How many cells rays have had to look into so far."""

    def cast(self, origins: ArrayLike, directions: ArrayLike, level: float = SURFACE) -> Floats:
        """How far along each of (n, 3) rays the field first crosses `level`, or infinity."""
        starts, ways = np.broadcast_arrays(np.asarray(origins), np.asarray(directions))
        rays = np.hstack([starts * self._per_unit + _SHELL, ways * self._per_unit], dtype=float)
        distances = np.empty(len(rays))
        nodes = self._lows, self._highs, self._firsts, self._sides
        self.cells_probed += _cast(distances, rays, self._samples, *nodes, float(level))
        return distances

    def normals(self, points: Floats) -> Floats:
        """Unit vectors down the field, taken over a cell each way so that they vary smoothly."""
        from scipy.ndimage import map_coordinates

        def field(shift: Floats) -> Floats:
            at = points * self._per_unit + _SHELL + shift
            return np.asarray(map_coordinates(self._samples, at.T, np.float64, order=1))

        return unit(np.column_stack([field(-axis) - field(axis) for axis in np.eye(3)]))


def _pyramid(samples: Samples, best: np.ufunc) -> list[Samples]:
    """The best sample of each cell, of each block of 2³ cells, and so on up to the whole."""
    nodes = samples
    for _ in range(3):
        nodes = np.moveaxis(best(nodes[:-1], nodes[1:]), 0, -1)
    tiers = [nodes]
    while len(nodes) > 1:
        nodes = np.pad(nodes, (0, len(nodes) % 2), "edge")
        for _ in range(3):
            nodes = np.moveaxis(best(nodes[::2], nodes[1::2]), 0, -1)
        tiers.append(nodes)
    return tiers


@kernel
def _cast(
    distances: Floats,
    rays: Floats,
    samples: Samples,
    lows: Samples,
    highs: Samples,
    firsts: NDArray[np.int64],
    sides: NDArray[np.int64],
    level: float,
) -> int:
    probed = 0
    for index in range(len(rays)):
        ray = rays[index]
        distances[index] = math.inf
        hair = _HAIR / max(abs(ray[3]), abs(ray[4]), abs(ray[5]))
        along, end = _through_cube(ray, 0, 0, 0, sides[0])
        along, tier = max(along, 0.0), len(sides) - 1
        while along + 2 * hair < end:
            x, y, z = _at(ray, along + hair)
            i, j, k = int(x) >> tier, int(y) >> tier, int(z) >> tier
            node = firsts[tier] + (i * sides[tier] + j) * sides[tier] + k
            crossed = lows[node] <= level < highs[node]
            if crossed and tier > 0:
                tier -= 1
                continue
            leave = _through_cube(ray, i << tier, j << tier, k << tier, 1 << tier)[1]
            if crossed:
                probed += 1
                distances[index] = _cross_cell(samples, ray, along, leave, level)
                if distances[index] < math.inf:
                    break
            along, tier = max(leave, along + hair), min(tier + 1, len(sides) - 1)
    return probed


@inline
def _through_cube(ray: Floats, i: int, j: int, k: int, side: int) -> tuple[float, float]:
    """How far along a ray it enters and leaves a cube. It misses if it leaves first."""
    enter, leave = -math.inf, math.inf
    for axis, corner in enumerate((i, j, k)):
        start, way = ray[axis], ray[axis + 3]
        if way != 0:
            near, far = (corner - start) / way, (corner + side - start) / way
            enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
        elif not corner <= start < corner + side:
            leave = -math.inf
    return enter, leave


@inline
def _cross_cell(samples: Samples, ray: Floats, enter: float, leave: float, level: float) -> float:
    was_inside = _trilinear(samples, _at(ray, enter)) > level
    stride = (leave - enter) / _PROBES
    for probe in range(_PROBES):
        before = enter + probe * stride
        if (_trilinear(samples, _at(ray, before + stride)) > level) != was_inside:
            for _ in range(12):
                stride /= 2
                if (_trilinear(samples, _at(ray, before + stride)) > level) == was_inside:
                    before += stride
            return before + stride / 2
    return math.inf


@inline
def _at(ray: Floats, along: float) -> Vector:
    return ray[0] + along * ray[3], ray[1] + along * ray[4], ray[2] + along * ray[5]


@inline
def _trilinear(samples: Samples, point: Vector) -> float:
    last = len(samples) - 2
    x, y, z = point
    i, j, k = min(max(int(x), 0), last), min(max(int(y), 0), last), min(max(int(z), 0), last)
    total = 0.0
    for di, share_x in enumerate((i + 1 - x, x - i)):
        for dj, share_y in enumerate((j + 1 - y, y - j)):
            below, above = samples[i + di, j + dj, k], samples[i + di, j + dj, k + 1]
            total += share_x * share_y * (below * (k + 1 - z) + above * (z - k))
    return total
