"""A lit picture of a soft-object volume, ray-traced through its octree. Z is up."""

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Floats, unit
from stampede.blobs.surfaces.octree import Octree

_FORWARD = unit(np.array([-0.22, 1.0, -0.42]))
_RIGHT = unit(np.cross(_FORWARD, (0, 0, 1)))
_UP = np.cross(_RIGHT, _FORWARD)
_SUN = unit(np.array([-0.45, -0.45, 0.85]))
_KEY, _SKY = np.array([0.8, 0.72, 0.58]), np.array([0.3, 0.33, 0.42])
_FLOOR = np.array([0.86, 0.82, 0.78])
_DISTANCE = 5.0  # in radii of the body
_SUN_WIDTH = 0.16
_RAYS_A_SIDE = 3
_RAYS_AT_ONCE = 200_000


def portrait(
    volume: NDArray[np.uint16], level: float, size: tuple[int, int], colour: Floats
) -> NDArray[np.uint8]:
    """(height, width, 3) sRGB of the body over a floor. Its colour is sRGB from 0 to 1."""
    octree, (width, height) = Octree(volume), size
    low, high = _extent(volume, level)
    radius = np.linalg.norm(high - low) / 2
    eye = (low + high) / 2 - _DISTANCE * radius * _FORWARD
    pixel = 2.1 / _DISTANCE / min(size)
    rays = _RAYS_A_SIDE**2
    within = (np.indices((_RAYS_A_SIDE,) * 2).reshape(2, -1) + 0.5) / _RAYS_A_SIDE
    picture = np.empty((height * width, 3), np.uint8)
    for first in range(0, len(picture), _RAYS_AT_ONCE // rays):
        pixels = np.arange(first, min(first + _RAYS_AT_ONCE // rays, len(picture)))
        across = (pixels[:, None] % width + within[0] - width / 2).reshape(-1, 1)
        down = (pixels[:, None] // width + within[1] - height / 2).reshape(-1, 1)
        ways = unit(_FORWARD + pixel * (across * _RIGHT - down * _UP))
        light = _trace(octree, level, eye, ways, low[2] - 0.1 * radius, colour**2.2)
        mean = np.clip(light.reshape(-1, rays, 3).mean(axis=1), 0, 1)
        picture[pixels] = np.rint(255 * mean ** (1 / 2.2))
    return picture.reshape(height, width, 3)


def _extent(volume: NDArray[np.uint16], level: float) -> tuple[Floats, Floats]:
    """Opposite corners of a box round the body, or of the unit cube if there is none."""
    inside = volume > level
    if not inside.any():
        return np.zeros(3), np.ones(3)
    spans = [np.flatnonzero(inside.any(axis=axes))[[0, -1]] for axes in ((1, 2), (0, 2), (0, 1))]
    low, high = (np.array(spans) + np.array([-1, 1])).T / len(volume)
    return low, high


def _trace(
    octree: Octree, level: float, eye: Floats, ways: Floats, floor: float, albedo: Floats
) -> Floats:
    distances = octree.cast(eye, ways, level)
    on_body = np.isfinite(distances)
    distances[~on_body] = (floor - eye[2]) / np.minimum(ways[~on_body, 2], -1e-3)
    points = eye + distances[:, None] * ways
    normals = np.tile([0.0, 0.0, 1.0], (len(ways), 1))
    normals[on_body] = octree.normals(points[on_body])

    # Each ray of a pixel sees another part of the sun, which softens the shadows.
    turns = 2.39996 * np.arange(len(ways))[:, None]
    spread = _SUN_WIDTH * np.sqrt((np.arange(len(ways))[:, None] % _RAYS_A_SIDE**2 + 0.5) / 9)
    to_sun = _SUN + spread * (np.cos(turns) * _RIGHT + np.sin(turns) * _FORWARD)
    sunlit = np.isinf(octree.cast(points + 0.004 * normals, to_sun, level))[:, None]

    key = np.maximum(normals @ _SUN, 0)[:, None] * sunlit
    light = _KEY * key + _SKY * (0.8 + 0.2 * normals[:, 2:])
    shine = np.maximum((normals * unit(_SUN - ways)).sum(axis=1, keepdims=True), 0) ** 70
    edge = (1 + np.minimum((normals * ways).sum(axis=1, keepdims=True), 0)) ** 4
    body = albedo * light * 1.15 + 0.8 * _KEY * shine * sunlit + 0.45 * _SKY * edge
    return np.asarray(np.where(on_body[:, None], body, _FLOOR * light))
