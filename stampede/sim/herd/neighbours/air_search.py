"""What each flyer sees: the centre and mean velocity of those in sight, and the nearest three.

It goes as `search` does, but nine runs of the grid hold many more that are out of everyone's reach.
So a set of flyers is crowded only if too many are left after sifting.
"""

import numpy as np

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    MAX_LANES,
    Vectors,
    bits,
    counting_from,
    everywhere,
    highest,
    how_many,
    lane,
    load_vectors,
    lowest,
    maximum,
    minimum,
    one_vector,
    store,
    true_lanes,
    vectors_like,
    where,
)
from stampede.sim.herd.neighbours.field_of_view import FieldOfView, sees
from stampede.sim.herd.neighbours.grid import Grid, Starts, run_near
from stampede.sim.herd.neighbours.sightings import (
    MAX_CANDIDATES,
    SLOTS,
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
    scatter,
)
from stampede.sim.herd.tables import (
    MEAN_VELOCITY,
    POSITION,
    VELOCITY,
    IntTable,
    Table,
)
from stampede.sim.herd.vectors import all_axes, dot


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
    """Rows are counted through all the layers. Return how many flyers are left as CROWDED."""
    crowded, candidates = 0, np.zeros((1, MAX_CANDIDATES + LANES), np.int32)
    for line in range(grid.layers * grid.rows):
        start, stop = int(starts[line * grid.columns]), int(starts[(line + 1) * grid.columns])
        if not first_slot <= start < stop_slot:
            continue
        if stride > 1:
            stop = list_lookers(start, stop, state, scratch, stride, turn)
        for first in range(start, stop, MAX_LANES):
            end = min(first + MAX_LANES, stop)
            bounds = _bounds(state, scratch, stride, first, end)
            count = _sift(state, grid, starts, line, bounds, candidates)
            if count > MAX_CANDIDATES:
                crowded += leave_as_crowded(scratch, stride, first, end)
                continue
            for at in range(first, end, LANES):
                real = counting_from(at) < end
                lookers = lookers_at(state, scratch, stride, at, real)
                _look_in_lanes(state, scratch, view, (candidates, count), lookers, bits(real))
    return crowded


@inline
def _bounds(
    state: Table, scratch: Table, stride: int, first: int, end: int
) -> tuple[Vectors, Vectors]:
    """The corners of a box round some lookers, in every lane."""
    low = high = one_vector(state, POSITION, looker(scratch, first, stride))
    for at in range(first, end, LANES):
        real = counting_from(at) < end
        position = where(real, lookers_at(state, scratch, stride, at, real)[1], low)
        low, high = minimum(low, position), maximum(high, position)
    return (
        vectors_like(lowest(low.x), lowest(low.y), lowest(low.z), low),
        vectors_like(highest(high.x), highest(high.y), highest(high.z), high),
    )


@inline
def _sift(
    state: Table,
    grid: Grid,
    starts: Starts,
    line: int,
    bounds: tuple[Vectors, Vectors],
    candidates: IntTable,
) -> int:
    """List the slots within reach of a box, and return how many. It gives up past the most."""
    low, high = bounds
    own_layer, own_row = line // grid.rows, line % grid.rows
    count = 0
    for layer in range(own_layer - 1, own_layer + 2):
        for row in range(own_row - 1, own_row + 2):
            start, stop = run_near(grid, starts, layer, row, lane(low.x, 0), lane(high.x, 0))
            for at in range(start, stop, LANES):
                slots, position = counting_from(at), load_vectors(state, POSITION, at)
                gap = maximum(maximum(low - position, position - high), 0.0)
                near = (slots < stop) & (dot(gap, gap) < grid.reach * grid.reach)
                store(candidates, SLOTS, count, true_lanes(near) + at)
                count += int(how_many(near))
                if count > MAX_CANDIDATES:
                    return count
    return count


@inline
def _look_in_lanes(
    state: Table,
    scratch: Table,
    view: FieldOfView,
    sifted: Sifted,
    lookers: Lookers,
    lanes: int,
) -> None:
    (slots, position, heading), (candidates, listed) = lookers, sifted
    total = velocities = all_axes(0.0, position)
    count, keys = everywhere(0.0), no_keys()
    for number in range(np.uint64(listed)):
        other = np.uint32(candidates[SLOTS, number])
        offset = one_vector(state, POSITION, other) - position
        seen = sees(view, heading, offset) & (slots != other)
        total = where(seen, total + offset, total)
        velocities = where(seen, velocities + one_vector(state, VELOCITY, other), velocities)
        count = where(seen, count + 1.0, count)
        keys = keyed(keys, seen, dot(offset, offset), number)
    nearest = nearest_by(keys, state, view, lookers, sifted)
    note_sight(state, scratch, slots, lanes, total, count, nearest)
    scatter(scratch, MEAN_VELOCITY, slots, lanes, velocities * (1.0 / maximum(count, 1.0)))
