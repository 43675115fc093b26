"""VRML's primitives as stacks of rings, (rings, points, 3). A closed one repeats a point."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from stampede.blobs.mesh import Floats, Mesh, product, unit
from stampede.files.models.polygons import triangulate

_SEGMENTS = 24
# Rounded, so that a ring closes exactly, and on every machine alike.
_CIRCLE = np.round(
    [(math.sin(turn), math.cos(turn)) for turn in np.linspace(0, math.tau, _SEGMENTS + 1)], 9
)
_SQUARE = np.array([(1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1)], np.float64)


def turned(radii: ArrayLike, heights: ArrayLike, section: Floats = _CIRCLE) -> Floats:
    """About the y axis, from the bottom."""
    x, z = section.T[:, None] * np.reshape(radii, (-1, 1))
    return np.stack(np.broadcast_arrays(x, np.reshape(heights, (-1, 1)), z), axis=-1)


def box(size: Floats) -> Floats:
    return np.asarray(turned([1, 1], [-1, 1], _SQUARE) * size / 2)


def sphere(radius: float) -> Floats:
    sines, cosines = radius * _CIRCLE[: _SEGMENTS // 2 + 1].T
    return turned(sines, -cosines)


def extruded(section: Floats, spine: Floats, scales: Floats, turns: Floats) -> Floats:
    """The section, scaled and turned, in the plane across each point of the spine."""
    distinct = np.append(True, np.diff(spine, axis=0).any(axis=1))
    axes = _spine_axes(spine[distinct])[np.cumsum(distinct) - 1]
    scales, turns = (it[np.minimum(np.arange(len(spine)), len(it) - 1)] for it in (scales, turns))
    flat = np.insert(section * scales[:, None], 1, 0, axis=2)
    return np.asarray(product(flat, product(turns.mT, axes)) + spine[:, None])


def skinned(rings: Floats, side: bool, ends: Sequence[bool], where: Callable[[int], str]) -> Mesh:
    """With faces between the rings if `side`, and across the first and the last as `ends` say."""
    points, number = np.unique(rings.reshape(-1, 3) + 0.0, axis=0, return_inverse=True)
    number = number.reshape(rings.shape[:2])
    a, b, c, d = number[:-1, :-1], number[:-1, 1:], number[1:, 1:], number[1:, :-1]
    faces = [np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)[: None if side else 0]]
    for ring, is_capped in zip((number[:1, ::-1], number[-1:]), ends, strict=True):
        if is_capped:
            corners = ring[0, 1:] if ring[0, 0] == ring[0, -1] else ring[0]
            faces.append(triangulate(points, corners, np.array([len(corners)]), where))
    every = np.concatenate(faces)
    return Mesh(points, every[(every != np.roll(every, 1, axis=1)).all(axis=1)])


def _spine_axes(spine: Floats) -> Floats:
    """Rows x, y and z at each point: y along the spine, and z across the plane of its bend."""
    is_closed = len(spine) > 2 and (spine[0] == spine[-1]).all()
    before = np.vstack([spine[-2 if is_closed else 0], spine[:-1]])
    after = np.vstack([spine[1:], spine[1 if is_closed else -1]])
    along = unit(after - before)
    across = np.cross(unit(after - spine), unit(before - spine))
    bends = np.flatnonzero((across * across).sum(axis=1) > 1e-12)
    if len(bends):
        across = unit(across[bends])
        agrees = np.where((across[1:] * across[:-1]).sum(axis=1) < 0, -1, 1)
        across[1:] *= np.cumprod(agrees)[:, None]
        across = across[(np.searchsorted(bends, np.arange(len(spine)), "right") - 1).clip(0)]
    else:  # Where the shortest turn from the y axis to the spine takes the z axis.
        x, y, z = along[0] if along[0].any() else (0.0, 1.0, 0.0)
        along[:] = x, y, z
        across[:] = (-x * z / (1 + y), -z, 1 - z * z / (1 + y)) if y > -0.999999 else (0, 0, -1)
    return np.stack([np.cross(along, across), along, across], axis=1)
