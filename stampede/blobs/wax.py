"""The shape of the wax: a soft object at each parcel, pressed flat where it meets the glass."""

import math

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.fields.soft import SATURATED, sample_soft
from stampede.blobs.lava import Glass, Lava
from stampede.blobs.mesh import Floats, Mesh
from stampede.blobs.surfaces.marching_cubes import isosurface
from stampede.compute.jit import kernel

# A wide, weak influence smooths a clump into one blob. A lone parcel keeps about its own radius.
_INFLUENCE, _STRENGTH = 2.6, 0.72
_SWELLING = 1.25  # a blob holds this much more than its parcels, to fill the gaps between them
_BINS = 64
_HIGHEST = 0.62  # of the levels, so that a lone parcel never fades away
_MARGIN = 0.5  # in samples, beyond the glass, whose floor and top then lie between two layers


def wax_volume(lava: Lava) -> float:
    return _SWELLING * 4 / 3 * math.pi * float((lava.radius**3).sum())


def wax_grid(glass: Glass, per_unit: int) -> tuple[tuple[int, int, int], Floats]:
    """The shape of the volume that `wax_surface` samples, and where its first sample lies."""
    radius = max(glass.floor_radius, glass.top_radius)
    half = np.array([radius, min(radius, glass.half_depth + 0.05), 0.5])
    x, y, z = np.ceil(2 * (half * per_unit + _MARGIN) + 1).astype(int).tolist()
    return (x, y, z), np.array([0, 0, 0.5]) - (np.array([x, y, z]) - 1) / (2 * per_unit)


def wax_surface(
    lava: Lava, glass: Glass, per_unit: int
) -> tuple[Mesh, NDArray[np.float32], NDArray[np.float32]]:
    """The wax in the glass's own space, with the normal and the temperature at each vertex.

    `per_unit` is the number of samples in the height of the glass.
    """
    shape, corner = wax_grid(glass, per_unit)
    strengths = np.full_like(lava.radius, _STRENGTH)
    blobs = np.column_stack([lava.position - corner, lava.radius * _INFLUENCE, strengths])
    volume = sample_soft(blobs, shape, per_unit)
    wanted = wax_volume(lava) * per_unit**3
    walls = glass.floor_radius * per_unit, glass.top_radius - glass.floor_radius
    mesh = isosurface(volume, _level_holding(wanted, volume, corner * per_unit, *walls))
    normals, warmth = np.empty_like(mesh.vertices), np.empty(len(mesh.vertices), np.float32)
    sides = np.array(shape) / per_unit
    _finish(mesh.vertices, normals, warmth, blobs, lava.temperature, sides, corner, glass)
    return mesh, normals, warmth


@kernel
def _level_holding(
    wanted: float, volume: NDArray[np.uint16], corner: Floats, floor_radius: float, taper: float
) -> float:
    """The level with `wanted` samples above it inside the glass. Lengths here are in samples.

    At a fixed level, wax would seem to shrink as it packed into a pool and grow as it left.
    """
    tally = np.zeros(_BINS, np.int64)
    width, top = (SATURATED + 1) // _BINS, volume.shape[2] - 1 + 2 * corner[2]
    for i in range(volume.shape[0]):
        for j in range(volume.shape[1]):
            spare = floor_radius - math.sqrt((i + corner[0]) ** 2 + (j + corner[1]) ** 2)
            for k in range(volume.shape[2]):
                height = k + corner[2]
                if volume[i, j, k] >= width and 0 < height < top and spare + taper * height > 0:
                    tally[volume[i, j, k] // width] += 1
    for band in range(_BINS - 1, 0, -1):
        if tally[band] >= wanted:
            return min(float(band + 1 - wanted / tally[band]), _HIGHEST * _BINS) * width
        wanted -= tally[band]
    return width


@kernel
def _finish(
    vertices: NDArray[np.float32],
    normals: NDArray[np.float32],
    warmth: NDArray[np.float32],
    blobs: Floats,
    temperature: Floats,
    sides: Floats,
    corner: Floats,
    glass: Glass,
) -> None:
    """Take normals from the field itself, and move vertices from the unit cube into the glass."""
    for vertex in range(len(vertices)):
        x, y = vertices[vertex, 0] * sides[0], vertices[vertex, 1] * sides[1]
        z = vertices[vertex, 2] * sides[2]
        out_x = out_y = out_z = heat = weight = 1e-12
        for blob in range(len(blobs)):
            dx, dy, dz = x - blobs[blob, 0], y - blobs[blob, 1], z - blobs[blob, 2]
            squared, radius = dx * dx + dy * dy + dz * dz, blobs[blob, 3]
            if squared < radius * radius:
                # The slope of t²(3 - 2t), over the distance, is in proportion to t / R².
                share = (radius - math.sqrt(squared)) / radius**3
                out_x, out_y, out_z = out_x + share * dx, out_y + share * dy, out_z + share * dz
                heat, weight = heat + share * temperature[blob], weight + share
        x, y, z = x + corner[0], y + corner[1], min(max(z + corner[2], 0.0), 1.0)
        room = glass.floor_radius + (glass.top_radius - glass.floor_radius) * z
        squeeze = min(room / math.sqrt(x * x + y * y + 1e-18), 1.0)
        length = math.sqrt(out_x * out_x + out_y * out_y + out_z * out_z)
        vertices[vertex, 0], vertices[vertex, 1], vertices[vertex, 2] = x * squeeze, y * squeeze, z
        normals[vertex, 0], normals[vertex, 1] = out_x / length, out_y / length
        normals[vertex, 2], warmth[vertex] = out_z / length, heat / weight
