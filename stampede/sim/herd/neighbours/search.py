"""What each boid sees: the centre of those in sight, the nearest three, and flyers' mean velocity.

A set of boids from one row of the grid fills the lanes. The runs round it are sifted for those in
reach of a box round the set, and each of these candidates is shown to all the lanes at once. Where
there are too many to show, `piles` takes over.
"""

import numpy as np

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    MAX_LANES,
    Floats,
    Ints,
    Mask,
    Vectors,
    add_where,
    bits,
    counting_from,
    everywhere,
    gather,
    gather_vectors,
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
    reinterpret,
    store,
    true_lanes,
    vectors,
    vectors_like,
    where,
)
from stampede.sim.herd.neighbours.grid import Grid, Starts, run_near
from stampede.sim.herd.neighbours.sightings import (
    CROWDED,
    MAX_CANDIDATES,
    NUMBER,
    FieldOfView,
    Lookers,
    Nearest,
    Totals,
    note_sight,
    ranked,
    sees,
    unranked,
)
from stampede.sim.herd.tables import (
    CHOICE,
    HEADING,
    ID,
    LOOKERS,
    NOBODY,
    POSITION,
    RESTING,
    VELOCITY,
    IntTable,
    Table,
    X,
)
from stampede.sim.herd.vectors import all_axes, dot

Sifted = tuple[IntTable, int]
"""A table of candidates, and how many it lists."""
_SLOTS, _NUMBERS = 0, 1
"""Its rows. The second only counts: lanes are filled more cheaply from memory than a counter."""

Keys = tuple[Ints, Ints, Ints, Ints]
"""Of the nearest four. A key is a squared distance, with its last bits replaced by the candidate's
number, so that plain minima and maxima carry both."""
_UNSEEN = 0x7FFFFFFF
_MASKS_ARE_FREE = LANES > 8
"""With AVX-512, any instruction can leave some lanes alone."""


@kernel
def look(
    first_slot: int,
    stop_slot: int,
    state: Table,
    scratch: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
    flies: bool,
    stride: int,
    turn: int,
) -> int:
    """Let the boids whose `id % stride` is `turn` look. Return how many are left as CROWDED.

    It takes the rows of the grid that begin among these slots, counted through all the layers.
    """
    crowded, candidates = 0, np.zeros((2, 2 * MAX_CANDIDATES + LANES), np.int32)
    for number in range(0, MAX_CANDIDATES, LANES):
        store(candidates, _NUMBERS, number, counting_from(number))
    for line in range(grid.layers * grid.rows):
        start, stop = int(starts[line * grid.columns]), int(starts[(line + 1) * grid.columns])
        if not first_slot <= start < stop_slot:
            continue
        if stride > 1:
            stop = _list_lookers(start, stop, state, scratch, stride, turn)
        for first in range(start, stop, MAX_LANES):
            end = min(first + MAX_LANES, stop)
            listed, are_level = 0, False
            # Fewer lanes sift for themselves, and for the whole set only to see if it is crowded.
            ends = _looker(scratch, first, stride), _looker(scratch, end - 1, stride)
            if LANES == MAX_LANES or _most_near(state, grid, starts, line, ends) > MAX_CANDIDATES:
                box = _box_round(state, scratch, stride, first, end)
                listed, are_level = _sift(state, grid, starts, line, box, candidates)
            if listed > MAX_CANDIDATES:
                for at in range(first, end):
                    scratch.ints[CHOICE, _looker(scratch, at, stride)] = CROWDED
                crowded += end - first
                continue
            for at in range(first, end, LANES):
                if LANES < MAX_LANES:
                    box = _box_round(state, scratch, stride, at, min(at + LANES, end))
                    listed, are_level = _sift(state, grid, starts, line, box, candidates)
                real, sifted = counting_from(at) < end, (candidates, listed)
                lookers = _lookers_at(state, scratch, stride, at, real)
                if is_3d(state) and are_level and not flies:  # As most are, even among ramps.
                    totals, keys = _glance_in_2d(state, sifted, view, lookers)
                else:
                    totals, keys = _glance(state, sifted, view, lookers)
                nearest = _nearest_by(keys, state, sifted, view, lookers)
                note_sight(state, scratch, lookers[0], bits(real), totals, nearest)
    return crowded


@inline
def _list_lookers(
    start: int, stop: int, state: Table, scratch: Table, stride: int, turn: int
) -> int:
    listed = start
    for slot in range(start, stop):
        scratch.ints[CHOICE, slot] = RESTING
        scratch.ints[LOOKERS, listed] = slot
        listed += np.uint32(state.ints[ID, slot]) % np.uint32(stride) == turn
    return listed


@inline
def _looker(scratch: Table, at: int, stride: int) -> int:
    return int(scratch.ints[LOOKERS, at]) if stride > 1 else at


@inline
def _most_near(state: Table, grid: Grid, starts: Starts, line: int, ends: tuple[int, int]) -> int:
    """No fewer than `_sift` reads for the boids from one slot to another."""
    slack = 1.1 / grid.columns_a_metre  # They are in order of column, but in no order within one.
    left, right = state.floats[X, ends[0]] - slack, state.floats[X, ends[1]] + slack
    own_layer, own_row, count = line // grid.rows, line % grid.rows, 0
    for layer in range(max(own_layer - 1, 0), min(own_layer + 2, grid.layers)):
        for row in range(own_row - 1, own_row + 2):
            start, stop = run_near(grid, starts, layer, row, left, right)
            count += stop - start
    return count


@inline
def _lookers_at(state: Table, scratch: Table, stride: int, at: int, real: Mask) -> Lookers:
    if stride > 1:
        slots = where(real, load(scratch.ints, LOOKERS, at), scratch.ints[LOOKERS, at])
        return slots, gather_vectors(state, POSITION, slots), gather_vectors(state, HEADING, slots)
    return counting_from(at), load_vectors(state, POSITION, at), load_vectors(state, HEADING, at)


@inline
def _box_round(
    state: Table, scratch: Table, stride: int, first: int, end: int
) -> tuple[Vectors, Vectors]:
    """Its corners, in every lane."""
    low, high = vectors_like(np.inf, np.inf, np.inf, state), vectors_like(0.0, 0.0, 0.0, state)
    for at in range(first, end, LANES):
        real = counting_from(at) < end
        position = _lookers_at(state, scratch, stride, at, real)[1]
        low = where(real, minimum(low, position), low)
        high = where(real, maximum(high, position), high)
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
    box: tuple[Vectors, Vectors],
    candidates: IntTable,
) -> tuple[int, bool]:
    """List those in reach of a box. Return how many, and whether they are all at one height.

    It gives up on too many, and on too long a run, so a pile nearby is never read through.
    """
    (low, high), own_layer, own_row = box, line // grid.rows, line % grid.rows
    count, uneven = 0, low.z != high.z
    for layer in range(max(own_layer - 1, 0), min(own_layer + 2, grid.layers)):
        for row in range(own_row - 1, own_row + 2):
            start, stop = run_near(grid, starts, layer, row, lane(low.x, 0), lane(high.x, 0))
            if max(count, stop - start) > MAX_CANDIDATES:
                return MAX_CANDIDATES + 1, False
            for at in range(start, stop, LANES):
                place = load_vectors(state, POSITION, at)
                gap = place - minimum(maximum(place, low), high)
                near = (counting_from(0) < stop - at) & (dot(gap, gap) < grid.reach * grid.reach)
                store(candidates, _SLOTS, count, true_lanes(near) + at)
                count, uneven = count + how_many(near), uneven | (near & (gap.z != 0.0))
    return count, not bits(uneven)


@inline
def _glance(
    state: Table, sifted: Sifted, view: FieldOfView, lookers: Lookers
) -> tuple[Totals, Keys]:
    """Show each candidate to the lookers, on as many axes as they have. It is the hottest loop."""
    (slots, position, heading), (candidates, listed) = lookers, sifted
    offsets = velocities = all_axes(0.0, position)
    count, unseen = everywhere(0.0), everywhere(_UNSEEN)
    keys = unseen, unseen, unseen, unseen
    for index in range(np.uint64(listed)):
        other = np.uint32(candidates[_SLOTS, index])
        offset = like(one_vector(state, POSITION, other), position) - position
        seen = sees(view, heading, offset) & (slots != other)
        offsets, count = add_where(seen, offsets, offset), add_where(seen, count, 1.0)
        if is_3d(position):
            theirs = like(one_vector(state, VELOCITY, other), position)
            velocities = add_where(seen, velocities, theirs)
        keys = _keyed(keys, seen, dot(offset, offset), candidates[_NUMBERS, index])
    return (like(offsets, state), like(velocities, state), count), keys


@inline
def _glance_in_2d(
    state: Table, sifted: Sifted, view: FieldOfView, lookers: Lookers
) -> tuple[Totals, Keys]:
    """For walkers that are all at one height it finds the same, sooner."""
    slots, position, heading = lookers
    level = slots, vectors(position.x, position.y), vectors(heading.x, heading.y)
    return _glance(state, sifted, view, level)


@inline
def _keyed(keys: Keys, seen: Mask, squared: Floats, number: int) -> Keys:
    """With one more candidate in its place, in the lanes that see it."""
    key = reinterpret(squared) & ~NUMBER | number
    if not _MASKS_ARE_FREE:
        key, seen = where(seen, key, _UNSEEN), everywhere(0) == 0
    first, key = where(seen, minimum(keys[0], key), keys[0]), maximum(keys[0], key)
    second, key = where(seen, minimum(keys[1], key), keys[1]), maximum(keys[1], key)
    third, key = where(seen, minimum(keys[2], key), keys[2]), maximum(keys[2], key)
    return first, second, third, where(seen, minimum(keys[3], key), keys[3])


@inline
def _nearest_by(
    keys: Keys, state: Table, sifted: Sifted, view: FieldOfView, lookers: Lookers
) -> Nearest:
    """Where two keys differ only in their numbers, those up to the third are ranked exactly."""
    (slots, position, heading), (candidates, listed) = lookers, sifted
    first, second, third = _slot(keys[0], sifted), _slot(keys[1], sifted), _slot(keys[2], sifted)
    unsure = _tied(keys[0], keys[1]) | _tied(keys[1], keys[2]) | _tied(keys[2], keys[3])
    if bits(unsure):
        ranking, limit = unranked(), where(unsure, keys[2] | NUMBER, -1)
        for index in range(np.uint64(listed)):
            other = candidates[_SLOTS, index]
            offset = one_vector(state, POSITION, other) - position
            squared = dot(offset, offset)
            if bits(reinterpret(squared) <= limit):
                seen = sees(view, heading, offset) & (slots != other)
                ranking = ranked(ranking, seen, squared, state.ints[ID, other], other)
        first, second = where(unsure, ranking[0][2], first), where(unsure, ranking[1][2], second)
        third = where(unsure, ranking[2][2], third)
    return first, second, third, reinterpret(keys[0])


@inline
def _slot(key: Ints, sifted: Sifted) -> Ints:
    return where(key == _UNSEEN, NOBODY, gather(sifted[0], _SLOTS, key & NUMBER))


@inline
def _tied(key: Ints, following: Ints) -> Mask:
    return ((key ^ following) <= NUMBER) & (following != _UNSEEN)
