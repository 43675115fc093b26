"""Marching squares: sample a grid, then follow each loop from cell to cell.

Only one bit of each sample is kept, which says whether it is inside. The few samples beside the
outline are worked out again, in full precision, to place the crossings.
"""

import math

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.fields.bitmask import WORD, Words, bits_above, count_bits
from stampede.blobs.fields.density import density_at, gather
from stampede.blobs.fields.soft import span
from stampede.blobs.mesh import Floats
from stampede.blobs.outlines.patrol import MAX_POINTS, split_loops
from stampede.compute.jit import inline, kernel
from stampede.compute.simd import LANES, convert, counting_from, first_lane, load, maximum, store
from stampede.errors import StampedeError

MAX_SAMPLES = 1_000_000_000
_NEARBY = 48  # in cells: how far a loop is followed before looking again for the blobs round it


def march_squares(blobs: Floats, level: float, step: float) -> list[Floats]:
    """The loops on a grid whose samples lie at whole multiples of `step`."""
    if not len(blobs):
        return []
    # From here on, lengths are in cells, from the corner of a grid with a clear border.
    cells = blobs / (step, step, step, 1)
    centres, radii = cells[:, :2], cells[:, 2:3]
    corner = np.floor((centres - radii).min(axis=0)) - 1
    columns, rows = (centres + radii).max(axis=0) - corner + 3
    centres -= corner
    if max(columns, WORD) * rows > MAX_SAMPLES or columns > MAX_POINTS:
        raise _too_fine(step)
    inside = np.zeros((int(rows), int(columns) // WORD + 1), np.int64)
    count = _sample(inside, np.zeros((1, inside.shape[1] * WORD), np.float32), cells, level)
    if count > MAX_POINTS:
        raise _too_fine(step)
    points, ends = np.empty((count, 2)), np.empty(count // 4, np.int64)
    loops = _link(points, ends, inside, np.zeros_like(inside), cells, level)
    return split_loops((points + corner) * step, ends[:loops])


def _too_fine(step: float) -> StampedeError:
    return StampedeError(
        f"a step of {step:g} makes too large a grid for these blobs; "
        "use a larger step, or border patrol, which needs no grid"
    )


@kernel
def _sample(inside: Words, sums: NDArray[np.float32], blobs: Floats, level: float) -> int:
    """Fill in the bits, and count the edges whose ends differ."""
    count, row = 0, sums[0]
    for y in range(1, len(inside)):
        for blob in range(len(blobs)):
            centre_x, centre_y, radius = blobs[blob, 0], blobs[blob, 1], blobs[blob, 2]
            if abs(y - centre_y) < radius:
                first, end = span(centre_x, math.sqrt(radius**2 - (y - centre_y) ** 2), len(row))
                scale, strength = 1 / radius, blobs[blob, 3]
                across = ((y - centre_y) * scale) ** 2
                for x in range(first - first % LANES, end, LANES):
                    along = (convert(counting_from(x - first)) + (first - centre_x)) * scale
                    rest = maximum((1 - across) - along * along, 0.0)
                    store(sums, 0, x, load(sums, 0, x) + (rest * rest) * (rest * rest) * strength)
        carried = 0
        for word in range(inside.shape[1]):
            bits = inside[y, word] = bits_above(row, word * WORD, level)
            count += count_bits(bits ^ (bits << 1 | carried))
            count += count_bits(bits ^ inside[y - 1, word])
            carried = bits >> WORD - 1 & 1
        for x in range(len(row)):
            row[x] = 0
    return count


@kernel
def _link(
    points: Floats, ends: Words, inside: Words, passed: Words, blobs: Floats, level: float
) -> int:
    """Follow a loop from each sample that is inside, with one outside on its left, not yet met."""
    count = loops = 0
    for y in range(len(inside)):
        carried = 0
        for word in range(inside.shape[1]):
            bits = inside[y, word]
            entries, carried = bits & ~(bits << 1 | carried), bits >> WORD - 1 & 1
            while entries & ~passed[y, word]:
                x = word * WORD + first_lane(entries & ~passed[y, word])
                count = ends[loops] = _follow(points, count, inside, passed, blobs, level, x, y)
                loops += 1
    return loops


@inline
def _follow(
    points: Floats,
    first: int,
    inside: Words,
    passed: Words,
    blobs: Floats,
    level: float,
    home_x: int,
    home_y: int,
) -> int:
    """Step from edge to edge. (x, y) is an edge's inside end, and (out_x, out_y) leads out."""
    x, y, out_x, out_y = home_x, home_y, -1, 0
    within, without = density_at(blobs, x, y), density_at(blobs, x - 1, y)
    near_count = 0
    for point in range(first, len(points)):
        if (point - first) % _NEARBY == 0:
            near_count = gather(blobs, x, y, _NEARBY + 2)
        near = blobs[:near_count]
        # The bits came from float32 sums, which may differ about a sample that equals the level.
        share = min(max((within - level) / max(within - without, 1e-300), 1e-6), 1 - 1e-6)
        points[point, 0], points[point, 1] = x + share * out_x, y + share * out_y
        if out_x == -1:
            passed[y, x // WORD] |= 1 << x % WORD

        on_x, on_y = x - out_y, y + out_x
        inner, outer = _is_set(inside, on_x, on_y), _is_set(inside, on_x + out_x, on_y + out_y)
        if outer and not inner:  # A saddle: the middle of the cell says which corners are joined.
            outer = density_at(near, (x + on_x + out_x) / 2, (y + on_y + out_y) / 2) > level
        if outer:
            x, y, out_x, out_y = on_x + out_x, on_y + out_y, out_y, -out_x
        elif inner:
            x, y = on_x, on_y
        else:
            out_x, out_y = -out_y, out_x
        if x == home_x and y == home_y and out_x == -1:
            return point + 1
        if inner or outer:
            within = density_at(near, x, y)
        if not outer:
            without = density_at(near, x + out_x, y + out_y)
    return len(points)


@inline
def _is_set(bits: Words, x: int, y: int) -> bool:
    return bool(bits[y, x // WORD] >> x % WORD & 1)
