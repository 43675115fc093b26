"""What each walker sees: the centre of those in sight, and the nearest three.

Boids of one row of the grid fill the lanes, and each boid that any of them might see is shown to
them all at once. The candidates are first sifted, by their distance from a box round the lookers.
Where there are too many to show, `dense_search` takes over.
"""

import numpy as np

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    MAX_LANES,
    Floats,
    Vectors,
    bits,
    counting_from,
    everywhere,
    highest,
    how_many,
    is_3d,
    lane,
    like,
    load,
    load_vectors,
    lowest,
    maximum,
    minimum,
    one_vector,
    store,
    true_lanes,
    vectors,
    where,
)
from stampede.sim.herd.neighbours.field_of_view import FieldOfView, sees
from stampede.sim.herd.neighbours.grid import Grid, Starts, run_near
from stampede.sim.herd.neighbours.sightings import (
    MAX_CANDIDATES,
    SLOTS,
    Keys,
    Lookers,
    Sifted,
    keyed,
    leave_as_crowded,
    list_lookers,
    looker,
    lookers_at,
    nearest_by,
    no_keys,
    note_sight,
)
from stampede.sim.herd.tables import (
    POSITION,
    IntTable,
    Table,
    X,
    Z,
)
from stampede.sim.herd.vectors import all_axes, dot

Runs = tuple[tuple[int, int], tuple[int, int], tuple[int, int]]

_NUMBERS = 1
"""A row that only counts: a register is filled more cheaply from memory than from a counter."""


@kernel
def look(
    first_slot: int,
    stop_slot: int,
    state: Table,
    scratch: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
    stride: int,
    turn: int,
) -> int:
    """Let the boids whose `id % stride` is `turn` look. Return how many are left as CROWDED.

    It takes the rows of the grid that begin among these slots.
    """
    crowded, candidates = 0, np.zeros((2, MAX_CANDIDATES + LANES), np.int32)
    for number in range(0, MAX_CANDIDATES, LANES):
        store(candidates, _NUMBERS, number, counting_from(number))
    for row in range(grid.rows):
        start, stop = int(starts[row * grid.columns]), int(starts[(row + 1) * grid.columns])
        if not first_slot <= start < stop_slot:
            continue
        if stride > 1:
            stop = list_lookers(start, stop, state, scratch, stride, turn)
        for first in range(start, stop, MAX_LANES):
            end = min(first + MAX_LANES, stop)
            ends = looker(scratch, first, stride), looker(scratch, end - 1, stride)
            if _is_crowded(state, grid, starts, row, ends[0], ends[1]):
                crowded += leave_as_crowded(scratch, stride, first, end)
                continue
            for at in range(first, end, LANES):
                _look_in_lanes(state, scratch, grid, starts, view, stride, row, at, end, candidates)
    return crowded


@inline
def _is_crowded(state: Table, grid: Grid, starts: Starts, row: int, first: int, last: int) -> bool:
    """Whether the boids from one slot to another have too many candidates between them."""
    # They are in order of column, but in no order within one.
    slack = 1.1 / grid.columns_a_metre
    left, right = state.floats[X, first] - slack, state.floats[X, last] + slack
    above, beside, below = _runs_near(grid, starts, row, left, right)
    return _size(above) + _size(beside) + _size(below) > MAX_CANDIDATES


@inline
def _look_in_lanes(
    state: Table,
    scratch: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
    stride: int,
    row: int,
    at: int,
    stop: int,
    candidates: IntTable,
) -> None:
    real = counting_from(at) < stop
    slots, position, heading = lookers_at(state, scratch, stride, at, real)
    level = vectors(heading.x, heading.y)  # A walker never looks up, which spares that axis.
    x, y = (
        where(real, position.x, lane(position.x, 0)),
        where(real, position.y, lane(position.y, 0)),
    )
    left, right = lowest(x), highest(x)
    runs = _runs_near(grid, starts, row, left, right)
    low, high = vectors(left, lowest(y)), vectors(right, highest(y))
    sifted = candidates, _sift(state, runs, low, high, grid.reach, candidates)
    if is_3d(state) and _are_level(state, runs):  # As most are, even among ramps. It is quicker.
        flat, count, keys = _glance(state, sifted, view, (slots, like(position, level), level))
        total = like(flat, position)
    else:
        total, count, keys = _glance(state, sifted, view, (slots, position, level))
    nearest = nearest_by(keys, state, view, (slots, position, level), sifted)
    note_sight(state, scratch, slots, bits(real), total, count, nearest)


@inline
def _runs_near(grid: Grid, starts: Starts, row: int, left: float, right: float) -> Runs:
    return (
        run_near(grid, starts, 0, row - 1, left, right),
        run_near(grid, starts, 0, row, left, right),
        run_near(grid, starts, 0, row + 1, left, right),
    )


@inline
def _size(run: tuple[int, int]) -> int:
    return run[1] - run[0]


@inline
def _are_level(state: Table, runs: Runs) -> bool:
    """Whether all the candidates are at one height."""
    height, others = state.z[Z, runs[1][0]], 0
    for start, stop in runs:
        for at in range(start, stop, LANES):
            others |= bits((load(state.z, Z, at) != height) & (counting_from(at) < stop))
    return not others


@inline
def _sift(
    state: Table, runs: Runs, low: Vectors, high: Vectors, reach: float, candidates: IntTable
) -> int:
    """List those within reach of a box, and say how many."""
    count = 0
    for start, stop in runs:
        for at in range(start, stop, LANES):
            place = like(load_vectors(state, POSITION, at), low)
            gap = place - minimum(maximum(place, low), high)
            near = (counting_from(0) < stop - at) & (dot(gap, gap) < reach * reach)
            store(candidates, SLOTS, count, true_lanes(near) + at)
            count += how_many(near)
    return count


@inline
def _glance(
    state: Table, sifted: Sifted, view: FieldOfView, lookers: Lookers
) -> tuple[Vectors, Floats, Keys]:
    """The sum of offsets to those seen, their number, and the nearest.

    This is the hottest loop of the game.
    """
    (slots, position, heading), (candidates, listed) = lookers, sifted
    total, count, keys = all_axes(0.0, position), everywhere(0.0), no_keys()
    for index in range(np.uint64(listed)):
        other = np.uint32(candidates[SLOTS, index])
        offset = like(one_vector(state, POSITION, other), position) - position
        seen = sees(view, heading, offset) & (slots != other)
        total = where(seen, total + offset, total)
        count = where(seen, count + 1.0, count)
        keys = keyed(keys, seen, dot(offset, offset), candidates[_NUMBERS, index])
    return total, count, keys
