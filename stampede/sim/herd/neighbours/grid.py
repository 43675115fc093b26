"""Sorting the herd by place, so that those a boid may see lie in three runs of slots.

The desk is cut into rows at least one `vision` high, and columns a quarter as wide. Boids are
stored cell by cell, row by row, so the nearby cells of one row are one run. For flyers the air is
cut into layers too, as thick as a row is high, which makes nine runs.
"""

import functools
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    convert,
    everywhere,
    gather,
    highest,
    is_3d,
    load,
    load_vectors,
    lowest,
    maximum,
    minimum,
    store,
    where,
)
from stampede.sim.herd.tables import (
    CELL,
    CELL_RANGE,
    ORDER,
    POSITION,
    IntTable,
    Table,
)

Starts = NDArray[np.int32]
"""The first slot of each cell, then the number of boids on the desk, then spare room."""

BLOCK = 256
"""Threads share the slots out in multiples of this."""
_COLUMNS_TO_A_ROW_HEIGHT = 4


class Grid(NamedTuple):
    layers: int
    rows: int
    columns: int
    rows_a_metre: float
    """And layers."""
    columns_a_metre: float
    reach: float
    """A little more than `vision`, to allow for rounding."""
    width: float
    depth: float
    wraps: bool

    @property
    def cells(self) -> int:
        return self.layers * self.rows * self.columns

    @classmethod
    @functools.lru_cache(maxsize=16)
    def over(
        cls, width: float, depth: float, air: float, vision: float, boids: int, wraps: bool = False
    ) -> "Grid":
        """`air` is 0 for walkers."""
        reach, boids = vision * 1.0001 + 1e-6 * max(width, depth), max(boids, 256)
        # A few short-sighted boids on a huge desk get larger cells, so that most are not empty.
        roomy = math.sqrt(width * depth / boids)
        # A flock fills little of the air, so its cells stay smaller.
        height = (
            max(reach, roomy / 2, math.cbrt(width * depth * air / (4 * boids)))
            if air
            else max(reach, roomy)
        )
        across = _COLUMNS_TO_A_ROW_HEIGHT / height
        counts = int(air / height) + 1, int(depth / height) + 1, int(width * across) + 1
        return cls(*counts, 1 / height, across, reach, width, depth, wraps)


@kernel
def number_cells(start: int, stop: int, state: Table, scratch: IntTable, grid: Grid) -> None:
    """Fill in CELL, and CELL_RANGE for each block. Over the edge is a cell after the last."""
    beyond = grid.layers * grid.rows * grid.columns
    for block in range(start, stop, BLOCK):
        low, high = everywhere(beyond), everywhere(0)
        for slot in range(block, min(block + BLOCK, stop), LANES):
            at = load_vectors(state, POSITION, slot)
            on_desk = (at.x >= 0.0) & (at.x <= grid.width) & (at.y >= 0.0) & (at.y <= grid.depth)
            at = where(on_desk, at, 0.0)
            row = minimum(convert(at.y * grid.rows_a_metre), grid.rows - 1)
            if is_3d(state) and grid.layers > 1:
                layer = convert(minimum(maximum(at.z * grid.rows_a_metre, 0.0), grid.layers - 0.5))
                row += layer * grid.rows
            column = minimum(convert(at.x * grid.columns_a_metre), grid.columns - 1)
            cell = where(on_desk, row * grid.columns + column, beyond)
            store(scratch, CELL, slot, cell)
            low, high = minimum(low, cell), maximum(high, cell)
        scratch[CELL_RANGE, block // BLOCK * 2] = lowest(low)
        scratch[CELL_RANGE, block // BLOCK * 2 + 1] = highest(high)


@kernel
def sort_by_cell(
    first: int, stop: int, count: int, scratch: IntTable, starts: Starts
) -> tuple[int, int]:
    """A counting sort of the boids in some cells: fill in ORDER for them, and where each cell ends.

    Return their new slots. The herd is nearly in order already, so most blocks can be passed over.
    """
    ends, cells = starts[first + 1 : stop + 1], np.uint32(stop - first)
    for cell in range(len(ends)):
        ends[cell] = 0
    before = 0
    for block in range(0, count, BLOCK):
        slots = range(np.uint64(block), np.uint64(min(block + BLOCK, count)))
        if not _reaches(scratch, block, first, stop):
            before += min(BLOCK, count - block) * (scratch[CELL, block] < first)
            continue
        if _reaches(scratch, block, 0, first):
            for slot in slots:
                before += scratch[CELL, slot] < first
        for slot in slots:
            own = np.uint32(scratch[CELL, slot] - first)
            if own < cells:
                ends[own] += 1
    # Each entry becomes its cell's start, and is moved on to its end as the boids are dealt.
    total = before
    for cell in range(len(ends)):
        ends[cell], total = total, total + ends[cell]
    for block in range(0, count, BLOCK):
        if _reaches(scratch, block, first, stop):
            for slot in range(np.uint64(block), np.uint64(min(block + BLOCK, count))):
                own = np.uint32(scratch[CELL, slot] - first)
                if own < cells:
                    place = np.uint32(ends[own])
                    ends[own] = place + 1
                    scratch[ORDER, place] = slot
    return before, total


@inline
def _reaches(scratch: IntTable, block: int, first: int, stop: int) -> bool:
    at = block // BLOCK * 2
    return bool(scratch[CELL_RANGE, at] < stop and scratch[CELL_RANGE, at + 1] >= first)


@kernel
def reorder(
    start: int, stop: int, old: IntTable, new: IntTable, rows: int, scratch: IntTable
) -> None:
    """`rows` has a bit for each row that is wanted. It writes no slot but these."""
    tail = stop - (stop - start) % LANES
    for row in range(len(old)):
        if rows >> row & 1:
            for slot in range(start, tail, LANES):
                store(new, row, slot, gather(old, row, load(scratch, ORDER, slot)))
            for slot in range(tail, stop):
                new[row, slot] = old[row, scratch[ORDER, slot]]


@inline
def looks_across(grid: Grid, x: float, y: float) -> bool:
    """Whether a boid there could see across a wrapped edge."""
    return grid.wraps and min(x, y, grid.width - x, grid.depth - y) < grid.reach


@inline
def run_near(
    grid: Grid, starts: Starts, layer: int, row: int, left: float, right: float
) -> tuple[int, int]:
    """The slots, in one row, of all that could be seen from between `left` and `right`."""
    if row < 0 or row >= grid.rows or layer < 0 or layer >= grid.layers:
        return 0, 0
    row += layer * grid.rows
    first = max(int((left - grid.reach) * grid.columns_a_metre), 0)
    last = min(int((right + grid.reach) * grid.columns_a_metre), grid.columns - 1)
    return int(starts[row * grid.columns + first]), int(starts[row * grid.columns + last + 1])
