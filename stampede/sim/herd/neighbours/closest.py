"""The closest neighbour, which is never mutual.

Boids choose in order of id, and pass over any that has chosen them. Visiting them in that order
would jump all over memory. Instead each starts with its nearest, and those in conflict choose
again until none is. A choice depends only on those of lower ids, so this ends in the same place.

So threads may each settle a part of the herd. A boid that must ask one in another part is put off
until they have all finished.
"""

import numpy as np

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    bits,
    counting_from,
    gather,
    how_many,
    lane,
    load,
    load_vectors,
    lowest,
    one_vector,
    store,
    true_lanes,
    where,
)
from stampede.sim.herd.neighbours.grid import Grid, Starts, looks_across, run_near
from stampede.sim.herd.neighbours.piles import Tree, nearest_free
from stampede.sim.herd.neighbours.sightings import (
    MAX_CANDIDATES,
    FieldOfView,
    beats,
    either,
    has_chosen,
    sees,
    unranked,
)
from stampede.sim.herd.tables import (
    CHOICE,
    HEADING,
    ID,
    NEIGHBOUR,
    NOBODY,
    POSITION,
    PUT_OFF,
    QUEUE,
    QUEUED,
    RANKED,
    RESTING,
    Table,
    X,
)
from stampede.sim.herd.vectors import dot, short_way

_LAST = 0x7FFFFFFF
_UNDECIDED = -4


@kernel
def list_conflicts(start: int, stop: int, state: Table, scratch: Table) -> int:
    """Note each boid's nearest as its neighbour, and queue those that may have to choose again."""
    noted, ids = scratch.ints, state.ints
    waiting = 0
    for slot in range(start, stop, LANES):
        slots, me = counting_from(slot), load(ids, ID, slot)
        nearest = where(slots < stop, load(noted, CHOICE, slot), NOBODY)
        inside = (nearest >= start) & (nearest < stop)
        theirs = gather(noted, CHOICE, where(inside, nearest, slots))
        their_id = gather(ids, ID, where(nearest >= 0, nearest, slots))
        taken = (theirs == slots) & (their_id < me)
        neighbour = where(nearest >= 0, their_id, NOBODY)
        if bits((nearest == RESTING) | (theirs == RESTING)):
            earlier = gather(ids, NEIGHBOUR, where(inside, nearest, slots))
            taken |= (theirs == RESTING) & (earlier == me)
            neighbour = where(nearest == RESTING, earlier, neighbour)
        store(ids, NEIGHBOUR, slot, neighbour)
        queued = (nearest >= 0) & (taken | ~inside)
        store(noted, QUEUED, slot, where(queued, 1, 0))
        store(noted, QUEUE, start + waiting, true_lanes(queued) + slot)
        waiting += how_many(queued)
    return waiting


@kernel
def settle(
    start: int,
    stop: int,
    waiting: int,
    state: Table,
    scratch: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
    tree: Tree | None,
) -> int:
    """Let those in the QUEUE, which begins at `start`, choose again until none is in conflict.

    Return how many are listed from there in PUT_OFF. With the whole herd, none is.
    """
    noted, ids = scratch.ints, state.ints
    is_whole = stop - start == starts[grid.layers * grid.rows * grid.columns]
    head, tail, put_off = start, start + waiting, 0
    while waiting:
        slot = np.uint32(noted[QUEUE, np.uint32(head)])
        head, waiting = head + 1 if head + 1 < stop else start, waiting - 1
        old, new = int(noted[CHOICE, slot]), _choose(slot, start, stop, state, scratch)
        if new == _UNDECIDED:
            if not is_whole:
                noted[PUT_OFF, start + put_off] = slot
                put_off += 1
                continue
            new = _search(int(np.int64(slot)), state, scratch, grid, starts, view, tree)
        noted[QUEUED, slot] = False
        if new == old:
            continue
        noted[CHOICE, slot] = new
        # With nobody, the boid stands in for the other, and its own id is no higher than itself.
        was, now = np.uint32(old if old >= 0 else slot), np.uint32(new if new >= 0 else slot)
        ids[NEIGHBOUR, slot] = ids[ID, now] if new >= 0 else NOBODY
        # The one let go may have passed over this boid, and the one taken up may now have to.
        freed = (noted[CHOICE, was] != noted[RANKED, was]) & (noted[CHOICE, was] != RESTING)
        for other, affected in ((was, freed), (now, noted[CHOICE, now] == slot)):
            if affected & (ids[ID, other] > ids[ID, slot]) and not noted[QUEUED, other]:
                tail = tail if tail < stop else start
                noted[QUEUE, tail], noted[QUEUED, other] = other, True
                tail, waiting = tail + 1, waiting + 1
    return put_off


@inline
def _choose(slot: np.uint32, start: int, stop: int, state: Table, scratch: Table) -> int:
    """The first of its nearest three that is free, if that can be told within a part."""
    for rank in range(3):
        other = int(scratch.ints[RANKED + rank, slot])
        if other == NOBODY:
            return other
        if not start <= other < stop:
            break
        if not has_chosen(state, scratch, other, slot):
            return other
    return _UNDECIDED


@inline
def _search(
    slot: int,
    state: Table,
    scratch: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
    tree: Tree | None,
) -> int:
    """For the rare boid whose nearest three have all chosen it. Here the lanes hold the others."""
    position, heading = one_vector(state, POSITION, slot), one_vector(state, HEADING, slot)
    x, me, scale = state.floats[X, slot], state.ints[ID, slot], np.float32(grid.rows_a_metre)
    own_row = min(int(lane(position.y, 0) * scale), grid.rows - 1)
    own_layer = min(max(int(lane(position.z, 0) * scale), 0), grid.layers - 1)
    best = unranked()[0]
    across = looks_across(grid, x, lane(position.y, 0))
    for run in range(1 if across else 9):
        start, stop = run_near(grid, starts, own_layer + run // 3 - 1, own_row + run % 3 - 1, x, x)
        if across:  # That is rarer still, so it may as well try everyone.
            start, stop = 0, int(starts[grid.layers * grid.rows * grid.columns])
        elif tree is not None and stop - start > MAX_CANDIDATES:  # So it was CROWDED.
            return nearest_free(slot, state, scratch, tree, view)
        for at in range(start, stop, LANES):
            others, ids = counting_from(at), load(state.ints, ID, at)
            offset = load_vectors(state, POSITION, at) - position
            if across:
                offset = short_way(offset, grid.width, grid.depth)
            choice = load(scratch.ints, CHOICE, at)
            taken = (choice == slot) & (ids < me)
            taken |= (choice == RESTING) & (load(state.ints, NEIGHBOUR, at) == me)
            free = (others < stop) & (others != slot) & ~taken & sees(view, heading, offset)
            squared = dot(offset, offset)
            best = either(free & beats(squared, ids, best), (squared, ids, others), best)
    nearest = best[0] == lowest(best[0])
    winner = nearest & (best[1] == lowest(where(nearest, best[1], _LAST)))
    return int(lowest(where(winner, best[2], _LAST)))
