"""What every search for neighbours shares: whose turn it is, and what they have seen so far."""

import numpy as np

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    Floats,
    Ints,
    Mask,
    Vectors,
    bits,
    counting_from,
    everywhere,
    first_lane,
    gather,
    gather_vectors,
    lane,
    load,
    load_vectors,
    maximum,
    minimum,
    one_vector,
    reinterpret,
    sqrt,
    store,
    where,
)
from stampede.sim.herd.neighbours.field_of_view import FieldOfView, Ranking, ranked, sees, unranked
from stampede.sim.herd.tables import (
    CENTRE,
    CHOICE,
    CROWD,
    HEADING,
    ID,
    LOOKERS,
    NEAREST,
    NOBODY,
    POSITION,
    RANKED,
    RESTING,
    IntTable,
    Table,
    axes,
    set_component,
)
from stampede.sim.herd.vectors import dot, short_way

MAX_CANDIDATES = 1024
"""The most that are shown to one set of lanes. A power of two."""
CROWDED = -3
"""In place of a choice, for a boid that is left to `dense_search`."""

NUMBER = MAX_CANDIDATES - 1
UNSEEN = 0x7FFFFFFF
_MASKS_ARE_FREE = LANES > 8
"""With AVX-512, any instruction can leave some lanes alone."""

SLOTS = 0
"""The row of a table of candidates that lists them. A candidate's number is its place there."""

Sifted = tuple[IntTable, int]
"""A table of candidates, and how many it lists."""
Lookers = tuple[Ints, Vectors, Vectors]
"""The slots, positions and headings of one set."""
Nearest = tuple[Ints, Ints, Ints, Floats]
"""The slots of the nearest three, and the squared distance to the first, to four figures."""


Keys = tuple[Ints, Ints, Ints, Ints]
"""Of the nearest four. A key is a squared distance, with its last bits replaced by the candidate's
number, so that plain minima and maxima carry both."""


@inline
def no_keys() -> Keys:
    return everywhere(UNSEEN), everywhere(UNSEEN), everywhere(UNSEEN), everywhere(UNSEEN)


@inline
def keyed(keys: Keys, seen: Mask, squared: Floats, number: int) -> Keys:
    """With one more candidate in its place, in the lanes that see it."""
    key = reinterpret(squared) & ~NUMBER | number
    if not _MASKS_ARE_FREE:
        key, seen = where(seen, key, UNSEEN), everywhere(0) == 0
    first, key = where(seen, minimum(keys[0], key), keys[0]), maximum(keys[0], key)
    second, key = where(seen, minimum(keys[1], key), keys[1]), maximum(keys[1], key)
    third, key = where(seen, minimum(keys[2], key), keys[2]), maximum(keys[2], key)
    return first, second, third, where(seen, minimum(keys[3], key), keys[3])


@inline
def nearest_by(
    keys: Keys, state: Table, view: FieldOfView, lookers: Lookers, sifted: Sifted
) -> Nearest:
    """Where two keys differ only in their numbers, those up to the third are ranked exactly."""
    (slots, position, heading), (candidates, count) = lookers, sifted
    first, second, third = _slot(keys[0], sifted), _slot(keys[1], sifted), _slot(keys[2], sifted)
    unsure = _tied(keys[0], keys[1]) | _tied(keys[1], keys[2]) | _tied(keys[2], keys[3])
    if bits(unsure):
        ranking, limit = (unranked(), unranked(), unranked()), where(unsure, keys[2] | NUMBER, -1)
        for index in range(np.uint64(count)):
            other = candidates[SLOTS, index]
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
    return where(key == UNSEEN, NOBODY, gather(sifted[0], SLOTS, key & NUMBER))


@inline
def _tied(key: Ints, following: Ints) -> Mask:
    return ((key ^ following) <= NUMBER) & (following != UNSEEN)


@inline
def lookers_at(state: Table, scratch: Table, stride: int, at: int, real: Mask) -> Lookers:
    if stride > 1:
        slots = where(real, load(scratch.ints, LOOKERS, at), scratch.ints[LOOKERS, at])
        return slots, gather_vectors(state, POSITION, slots), gather_vectors(state, HEADING, slots)
    return counting_from(at), load_vectors(state, POSITION, at), load_vectors(state, HEADING, at)


@inline
def leave_as_crowded(scratch: Table, stride: int, first: int, end: int) -> int:
    for at in range(first, end):
        scratch.ints[CHOICE, looker(scratch, at, stride)] = CROWDED
    return end - first


@inline
def scatter(table: Table, row: int, slots: Ints, lanes: int, value: Vectors) -> None:
    """Write the vectors of some lanes, each to its own slot."""
    if _are_in_a_row(slots, lanes):
        store(table, row, lane(slots, 0), value)
        return
    while lanes:
        index = first_lane(lanes)
        lanes &= lanes - 1
        parts = lane(value.x, index), lane(value.y, index), lane(value.z, index)
        for axis in range(axes(table)):
            set_component(table, row, axis, lane(slots, index), parts[axis])


@inline
def _are_in_a_row(slots: Ints, lanes: int) -> bool:
    return bool(lanes == bits(slots == counting_from(lane(slots, 0))) == (1 << LANES) - 1)


@inline
def list_lookers(
    start: int, stop: int, state: Table, scratch: Table, stride: int, turn: int
) -> int:
    listed = start
    for slot in range(start, stop):
        scratch.ints[CHOICE, slot] = RESTING
        scratch.ints[LOOKERS, listed] = slot
        listed += np.uint32(state.ints[ID, slot]) % np.uint32(stride) == turn
    return listed


@inline
def looker(scratch: Table, at: int, stride: int) -> int:
    return int(scratch.ints[LOOKERS, at]) if stride > 1 else at


@inline
def nearest_of(ranking: Ranking) -> Nearest:
    return ranking[0][2], ranking[1][2], ranking[2][2], ranking[0][0]


@inline
def note_sight(
    state: Table,
    scratch: Table,
    slots: Ints,
    lanes: int,
    total: Vectors,
    count: Floats,
    nearest: Nearest,
) -> None:
    """Write down what some lanes saw. Each chooses its nearest, until `closest` settles it."""
    scatter(scratch, CENTRE, slots, lanes, total * (1.0 / maximum(count, 1.0)))
    # Cut to the bits that a glance keeps, so that it is the same however it was found.
    gap = where(nearest[0] >= 0, sqrt(reinterpret(reinterpret(nearest[3]) & ~NUMBER)), 0.0)
    slot = lane(slots, 0)
    if _are_in_a_row(slots, lanes):
        store(state.floats, CROWD, slot, count)
        store(state.floats, NEAREST, slot, gap)
        store(scratch.ints, CHOICE, slot, nearest[0])
        store(scratch.ints, RANKED, slot, nearest[0])
        store(scratch.ints, RANKED + 1, slot, nearest[1])
        store(scratch.ints, RANKED + 2, slot, nearest[2])
        return
    while lanes:
        index = first_lane(lanes)
        lanes &= lanes - 1
        slot = lane(slots, index)
        state.floats[CROWD, slot], state.floats[NEAREST, slot] = (
            lane(count, index),
            lane(gap, index),
        )
        scratch.ints[CHOICE, slot] = scratch.ints[RANKED, slot] = lane(nearest[0], index)
        scratch.ints[RANKED + 1, slot] = lane(nearest[1], index)
        scratch.ints[RANKED + 2, slot] = lane(nearest[2], index)


@kernel
def mark_seen(
    slot: int,
    count: int,
    state: Table,
    view: FieldOfView,
    width: float,
    depth: float,
    marks: IntTable,
) -> None:
    """Set a 1 in the first row of `marks` for each boid that the one in `slot` sees.

    The sides are 0 unless they wrap.
    """
    position = one_vector(state, POSITION, slot)
    heading = one_vector(state, HEADING, slot)
    for at in range(0, count, LANES):
        offset = short_way(load_vectors(state, POSITION, at) - position, width, depth)
        seen = sees(view, heading, offset)
        store(marks, 0, at, where(seen & (counting_from(at) != slot), 1, 0))
