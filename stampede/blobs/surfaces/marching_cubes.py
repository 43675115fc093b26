"""Marching cubes, visiting only the cells that the surface crosses.

The volume is taken to lie in a shell of outside samples, so every surface is closed. Indices here
count that shell: sample 1 is the volume's first. Each row along z is packed into words with a bit
for each inside sample. A word shares its last sample with the next, and so holds 63 whole cells.

The 256 cases are worked out rather than listed.
Corner c of a cube is at (c & 1, c >> 1 & 1, c >> 2), and a case has bit c set if that corner is
inside. Edge 8 * axis + c runs from corner c along that axis.

On each face, the surface cuts off every run of inside corners. That depends on the face alone, so
the two cubes that share it agree, and the mesh has no cracks. The cuts join into loops.
"""

import functools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stampede.blobs.checks import number
from stampede.blobs.fields.bitmask import WORD, Words, bits_above, count_bits, low_bits
from stampede.blobs.fields.soft import SATURATED, SURFACE
from stampede.blobs.mesh import Floats, Mesh
from stampede.compute.jit import inline, kernel
from stampede.compute.simd import first_lane
from stampede.errors import StampedeError

_CELLS = WORD - 1
_OWN = (1 << _CELLS) - 1
_MARGIN = 1e-3
"""A vertex keeps this share of its edge from either end, so that no two fall on one point."""

EDGE_NUMBERS = 24


def isosurface(volume: ArrayLike, level: float = SURFACE) -> Mesh:
    """The surface round the samples above `level`: closed, facing out, and in the unit cube.

    Sample (i, j, k) of an n³ volume lies at (i, j, k) / n. A body is capped at the volume's border.
    """
    level = number(level, "level")
    samples = checked_volume(volume)
    if samples.dtype == np.uint16 and not 0 <= level <= SATURATED:
        samples = samples.astype(np.float64)
    threshold = math.floor(level) if samples.dtype == np.uint16 else level
    width, depth, height = samples.shape
    inside = np.zeros((width + 2, depth + 2, height // _CELLS + 1), np.int64)
    flat = samples.reshape(-1)
    count = _pack(inside, flat, height, threshold)
    vertices = np.empty((count, 3), np.float32)
    # Each vertex is on four cells' loops, and a loop of n has n - 2 triangles, and at most 7.
    corners = np.empty(9 * count + 16, np.int32)
    numbers = np.empty(2 * (depth + 2) * (height + 2) * 3, np.int32)
    (xs, ys, zs), offsets = _layout(samples.shape)
    cases = case_table()
    used = _march(vertices, corners, numbers, inside, flat, level, xs, ys, zs, offsets, cases)
    return Mesh(vertices, corners[:used].reshape(-1, 3))


def checked_volume(volume: ArrayLike) -> NDArray[Any]:
    """A contiguous 3D array of uint16, or else of float64."""
    try:
        samples = np.asarray(volume)
    except ValueError:
        samples = np.asarray(None)
    if samples.ndim != 3 or samples.dtype.kind not in "buif" or not samples.size:
        raise StampedeError("volume must be a 3D array of numbers, with at least one sample")
    if samples.dtype == np.uint16:
        return np.ascontiguousarray(samples)
    if not np.isfinite(samples).all():
        raise StampedeError("volume must be finite")
    return np.ascontiguousarray(samples, np.float64)


@functools.lru_cache(maxsize=8)
def _layout(shape: tuple[int, int, int]) -> tuple[list[Floats], NDArray[np.uint64]]:
    """Where the samples are on each axis, and where a cell's edges are among the numbers.

    The numbers of vertices are kept for two planes, as [x % 2, y, z, axis].
    """
    axes = [np.concatenate([[0, _MARGIN], np.arange(1, side + 1)]) / side for side in shape]
    axis, corner = np.divmod(np.arange(EDGE_NUMBERS), 8)
    plane = (np.arange(2)[:, None] + corner) % 2
    row = plane * (shape[1] + 2) + (corner >> 1 & 1)
    return axes, ((row * (shape[2] + 2) + (corner >> 2)) * 3 + axis).astype(np.uint64)


@kernel
def _pack(inside: Words, samples: NDArray[Any], height: int, threshold: float) -> int:
    """Fill in the bits, and count the edges whose ends differ."""
    width, depth, words = inside.shape[0] - 2, inside.shape[1] - 2, inside.shape[2]
    for word in range(words):
        real = low_bits(height + 1 - word * _CELLS) & (-1 if word else -2)
        for i in range(width):
            for j in range(depth):
                start = (i * depth + j) * height + word * _CELLS - 1
                inside[i + 1, j + 1, word] = bits_above(samples, start, threshold) & real
    flat, count = inside.reshape(-1), 0
    next_x, next_y = flat[(depth + 2) * words :], flat[words:]
    for at in range(len(next_x)):
        count += count_bits((flat[at] ^ next_x[at]) & _OWN)
        count += count_bits((flat[at] ^ next_y[at]) & _OWN)
        count += count_bits((flat[at] ^ flat[at] >> 1) & _OWN)
    return count


@kernel
def _march(
    vertices: NDArray[np.float32],
    corners: NDArray[np.int32],
    numbers: NDArray[np.int32],
    inside: Words,
    samples: NDArray[Any],
    level: float,
    xs: Floats,
    ys: Floats,
    zs: Floats,
    offsets: NDArray[np.uint64],
    cases: NDArray[np.uint8],
) -> int:
    count = used = 0
    for i in range(len(inside)):
        if i + 1 < len(inside):
            count = _place_vertices(vertices, count, numbers, inside, i, samples, level, xs, ys, zs)
        if i > 0:
            used = _join(corners, used, numbers, inside, i - 1, len(zs), offsets[1 - i % 2], cases)
    return used


@inline
def _place_vertices(
    vertices: NDArray[np.float32],
    count: int,
    numbers: NDArray[np.int32],
    inside: Words,
    i: int,
    samples: NDArray[Any],
    level: float,
    xs: Floats,
    ys: Floats,
    zs: Floats,
) -> int:
    """Put a vertex on each crossed edge that starts in plane i, and note its number."""
    depth, height = len(ys) - 2, len(zs) - 2
    for j in range(depth + 1):
        for word in range(inside.shape[2]):
            here, next_x, next_y = (
                inside[i, j, word],
                inside[i + 1, j, word],
                inside[i, j + 1, word],
            )
            if not here | next_x | next_y:
                continue
            row = ((i - 1) * depth + j - 1) * height - 1
            slot = (i % 2 * len(ys) + j) * len(zs) * 3
            crossed = (here ^ next_x) & _OWN
            while crossed:
                k = word * _CELLS + first_lane(crossed)
                x = _crossing(samples, row + k, depth * height, level, xs, i)
                count = _add_vertex(vertices, count, numbers, slot + 3 * k, x, ys[j], zs[k])
                crossed &= crossed - 1
            crossed = (here ^ next_y) & _OWN
            while crossed:
                k = word * _CELLS + first_lane(crossed)
                y = _crossing(samples, row + k, height, level, ys, j)
                count = _add_vertex(vertices, count, numbers, slot + 3 * k + 1, xs[i], y, zs[k])
                crossed &= crossed - 1
            crossed = (here ^ here >> 1) & _OWN
            while crossed:
                k = word * _CELLS + first_lane(crossed)
                z = _crossing(samples, row + k, 1, level, zs, k)
                count = _add_vertex(vertices, count, numbers, slot + 3 * k + 2, xs[i], ys[j], z)
                crossed &= crossed - 1
    return count


@inline
def _crossing(
    samples: NDArray[Any], at: int, stride: int, level: float, axis: Floats, index: int
) -> float:
    """Where the level falls on the edge from `axis[index]` to the next."""
    if index == 0:
        return 0.0
    near = np.float64(samples[np.uint64(at)])
    shell = 0.0 if level > 0 else level - 1
    far = np.float64(samples[np.uint64(at + stride)]) if index < len(axis) - 2 else shell
    share = min(max((level - near) / (far - near), _MARGIN), 1 - _MARGIN)
    start, end = axis[np.uint64(index)], axis[np.uint64(index + 1)]
    return float(start + share * (end - start))


@inline
def _add_vertex(
    vertices: NDArray[np.float32],
    count: int,
    numbers: NDArray[np.int32],
    slot: int,
    x: float,
    y: float,
    z: float,
) -> int:
    row = np.uint64(count)  # Unsigned indices spare numba its check for negative ones.
    vertices[row, 0], vertices[row, 1], vertices[row, 2] = x, y, z
    numbers[np.uint64(slot)] = count
    return count + 1


@inline
def _join(
    corners: NDArray[np.int32],
    used: int,
    numbers: NDArray[np.int32],
    inside: Words,
    i: int,
    columns: int,
    offsets: NDArray[np.uint64],
    cases: NDArray[np.uint8],
) -> int:
    """Write the triangles of each crossed cell between planes i and i + 1."""
    for j in range(inside.shape[1] - 1):
        for word in range(inside.shape[2]):
            a, b = inside[i, j, word], inside[i + 1, j, word]
            c, d = inside[i, j + 1, word], inside[i + 1, j + 1, word]
            some, every = a | b | c | d, a & b & c & d
            crossed = (some | some >> 1) & ~(every & every >> 1) & _OWN
            while crossed:
                bit = first_lane(crossed)
                crossed &= crossed - 1
                pairs = (a >> bit & 3) | (b >> bit & 3) << 2
                pairs |= (c >> bit & 3) << 4 | (d >> bit & 3) << 6
                edges = cases[np.uint64(_CASE_OF_PAIRS[np.uint64(pairs)])]
                cell = np.uint64((j * columns + word * _CELLS + bit) * 3)
                # Most cells have three triangles or fewer. Writing three is quicker than asking.
                for corner in range(9):
                    corners[np.uint64(used + corner)] = numbers[cell + offsets[edges[corner]]]
                for corner in range(9, edges[15]):
                    corners[used + corner] = numbers[cell + offsets[edges[corner]]]
                used += edges[15]
    return used


_CASE_OF_PAIRS = np.array(
    [sum((pairs >> 2 * (c & 3) + (c >> 2) & 1) << c for c in range(8)) for pairs in range(256)],
    np.uint8,
)
"""A cell's case, given the two bits of each of its four rows."""


@functools.cache
def case_table() -> NDArray[np.uint8]:
    """For each case: the edges of up to five triangles, and in the last column how many edges."""
    table = np.zeros((256, 16), np.uint8)
    for case in range(256):
        edges = [edge for loop in _loops(case) for edge in _fan(loop)]
        table[case, : len(edges)], table[case, -1] = edges, len(edges)
    return table


@functools.cache
def _faces() -> list[list[tuple[int, int]]]:
    """Each face's corners, anticlockwise seen from outside, each with the edge that leaves it."""
    faces = []
    for axis in range(3):
        across, up = 1 << (axis + 1) % 3, 1 << (axis + 2) % 3
        near = [0, up, across + up, across]
        for corners in (near, [corner + (1 << axis) for corner in reversed(near)]):
            pairs = zip(corners, corners[1:] + corners[:1], strict=True)
            faces.append([(a, 8 * ((a ^ b) >> 1) + min(a, b)) for a, b in pairs])
    return faces


def _loops(case: int) -> Iterator[list[int]]:
    following = {}
    for face in _faces():
        inside = [case >> corner & 1 for corner, _ in face]
        crossed = [side for side in range(4) if inside[side] != inside[side - 3]]
        for entering, leaving in zip(crossed, crossed[1:] + crossed[:1], strict=True):
            if not inside[entering]:
                following[face[entering][1]] = face[leaving][1]
    while following:
        loop = [min(following)]
        while (edge := following.pop(loop[-1])) != loop[0]:
            loop.append(edge)
        yield loop


def _fan(loop: list[int]) -> list[int]:
    """Triangles with no diagonal in a face, where the next cube might put the same diagonal."""
    turns = (loop[first:] + loop[:first] for first in range(len(loop)))
    hub, *rim = next(t for t in turns if not any(_share_a_face(t[0], far) for far in t[2:-1]))
    return [edge for blade in range(len(rim) - 1) for edge in (hub, rim[blade], rim[blade + 1])]


@functools.cache
def _share_a_face(edge: int, other: int) -> bool:
    return any({edge, other} <= {side for _, side in face} for face in _faces())
