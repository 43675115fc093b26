"""Sight in a pile, where showing everyone to everyone would take quadratic time.

A k-d tree is built over the crowded boids and all that they might see, its *members*. Node 1 is the
root, and node n has children 2n and 2n + 1. Boids on one point are split by id.

Boids of one leaf fill the lanes, and walk the tree together. The nearest three are exact. For the
centre, a node no wider than `CLUMP` of `vision` counts as all its boids standing at their mean.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.parallel_for import ParallelFor
from stampede.compute.simd import (
    LANES,
    MAX_LANES,
    Floats,
    Mask,
    Vectors,
    bits,
    counting_from,
    everywhere,
    first_lane,
    gather,
    gather_vectors,
    highest,
    is_3d,
    lane,
    load,
    load_vectors,
    lowest,
    maximum,
    one_vector,
    vectors_like,
    where,
)
from stampede.sim.herd.neighbours.grid import Grid, Starts, run_near
from stampede.sim.herd.neighbours.sightings import (
    CROWDED,
    FieldOfView,
    Lookers,
    Nearest,
    Totals,
    beats,
    has_chosen,
    nearest_of,
    note_sight,
    ranked,
    sees,
    unranked,
)
from stampede.sim.herd.tables import (
    CHOICE,
    HEADING,
    ID,
    NOBODY,
    POSITION,
    VELOCITY,
    Table,
    X,
    axes,
    component,
    new_table,
    set_component,
)
from stampede.sim.herd.vectors import all_axes, dot, length

CLUMP = 0.25
LEAF = MAX_LANES
"""Every leaf but the last holds so many."""
_DEEPEST = 64
_WORK_A_MEMBER = 4
"""A boid in a pile is several times the work of one in the open."""
_LEAST_SHARED = 4096
"""Below a node with so few members, one thread builds all."""
_ROUNDING = 1e-5
"""As a share of a distance, more than float32 loses in working one out."""

# The rows of the members' table, in which each node's boids are one run of columns.
MEMBER_POSITION, MEMBER_ID, MEMBER_SLOT, MEMBER_ROWS = 0, 2, 3, 4
# The rows of the nodes' table. The first four are vectors.
LOW, HIGH, MEAN, MEMBERS_VELOCITY, START, STOP, LEAST_ID = 0, 2, 4, 6, 8, 9, 10
NODE_ROWS, NODE_VECTORS = 11, 4

Keys = NDArray[np.int64]
Stack = NDArray[np.int64]
Tree = tuple[Table, Table, Stack]
"""The members, the nodes, and room for one thread to walk them."""


def look(
    state: Table,
    scratch: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
    members: Table,
    parallel: ParallelFor,
) -> Tree:
    """Do for the CROWDED what `search.look` did for the rest. `members` is a spare state."""
    keys = members.ints[MEMBER_ROWS:][:2].reshape(-1).view(np.int64)
    count = _list_members(state, scratch, grid, starts, members)
    levels, top = 1 + (count // LEAF).bit_length(), (count // _LEAST_SHARED).bit_length()
    nodes = new_table(NODE_ROWS, 1 << levels, NODE_VECTORS * bool(len(state.z)))
    nodes.ints[STOP, 1] = count

    def build(level: int, start: int, stop: int) -> None:
        first, deep = 1 << level, 1 if level < top else levels - top
        _build(first + start, first + stop, deep, state, members, nodes, keys)

    def walk(start: int, stop: int) -> None:
        _walk(start, stop, state, scratch, (members, nodes, np.empty(_DEEPEST, np.int64)), view)

    for level in range(top + 1):
        parallel.share(functools.partial(build, level), 1 << level, 1, _WORK_A_MEMBER * count)
    parallel.share(walk, count, LANES, _WORK_A_MEMBER * count)
    return members, nodes, np.empty(_DEEPEST, np.int64)


# Building the tree


@kernel
def _list_members(state: Table, scratch: Table, grid: Grid, starts: Starts, members: Table) -> int:
    """Write down the slot of every boid near a crowded one, and return how many there are."""
    lines = grid.layers * grid.rows
    spans = np.empty((lines, 2))
    for line in range(lines):
        low, high = everywhere(np.inf), everywhere(-np.inf)
        stop = int(starts[(line + 1) * grid.columns])
        for at in range(starts[line * grid.columns], stop, LANES):
            crowded = (load(scratch.ints, CHOICE, at) == CROWDED) & (counting_from(at) < stop)
            if bits(crowded):
                x = load(state.floats, X, at)
                low, high = where(crowded & (x < low), x, low), where(crowded & (x > high), x, high)
        spans[line, 0], spans[line, 1] = lowest(low), highest(high)
    count = 0
    for line in range(lines):
        # The span of the crowded in this row and those round it.
        layer, row = line // grid.rows, line % grid.rows
        left, right = np.inf, -np.inf
        for near in range(max(layer - 1, 0), min(layer + 2, grid.layers)):
            for beside in range(max(row - 1, 0), min(row + 2, grid.rows)):
                other = near * grid.rows + beside
                left, right = min(left, spans[other, 0]), max(right, spans[other, 1])
        if left <= right:
            start, stop = run_near(grid, starts, layer, row, left, right)
            for slot in range(start, stop):
                members.ints[MEMBER_SLOT, count] = slot
                count += 1
    return count


@kernel
def _build(
    first: int, stop: int, levels: int, state: Table, members: Table, nodes: Table, keys: Keys
) -> None:
    """Fill in some nodes of one level, and what is under them, for so many levels in all."""
    for level in range(levels):
        for node in range(first << level, stop << level):
            if nodes.ints[STOP, node] > nodes.ints[START, node]:
                _split(node, state, members, nodes, keys)


@inline
def _split(node: int, state: Table, members: Table, nodes: Table, keys: Keys) -> None:
    """At the median of its longest side. A leaf takes copies of its members instead."""
    start, stop = int(nodes.ints[START, node]), int(nodes.ints[STOP, node])
    _bound(node, start, stop, state, members, nodes)
    if stop - start <= LEAF:
        for at in range(start, stop):
            slot = members.ints[MEMBER_SLOT, at]
            for axis in range(axes(state)):
                own = component(state, POSITION, axis, slot)
                set_component(members, MEMBER_POSITION, axis, at, own)
            members.ints[MEMBER_ID, at] = state.ints[ID, slot]
        return
    axis = _longest_side(nodes, node)[0]
    for at in range(start, stop):
        slot = members.ints[MEMBER_SLOT, at]
        # Without its sign, a coordinate's bits sort as it does.
        place = np.int64(
            np.float32(component(state, POSITION, axis, slot)).view(np.int32) & 0x7FFFFFFF
        )
        keys[at] = place << 32 | state.ints[ID, slot]
    middle = start + (stop - start + 2 * LEAF - 1) // (2 * LEAF) * LEAF
    _select(keys, members, start, stop, middle)
    nodes.ints[START, 2 * node], nodes.ints[STOP, 2 * node] = start, middle
    nodes.ints[START, 2 * node + 1], nodes.ints[STOP, 2 * node + 1] = middle, stop


@inline
def _bound(node: int, start: int, stop: int, state: Table, members: Table, nodes: Table) -> None:
    for axis in range(axes(state)):
        low, high, places, rates = np.inf, -np.inf, 0.0, 0.0
        for at in range(start, stop):
            slot = np.uint32(members.ints[MEMBER_SLOT, at])
            place = component(state, POSITION, axis, slot)
            low, high, places = min(low, place), max(high, place), places + place
            if is_3d(state):
                rates += component(state, VELOCITY, axis, slot)
        set_component(nodes, LOW, axis, node, low)
        set_component(nodes, HIGH, axis, node, high)
        set_component(nodes, MEAN, axis, node, places / (stop - start))
        set_component(nodes, MEMBERS_VELOCITY, axis, node, rates / (stop - start))
    least = np.int32(0x7FFFFFFF)
    for at in range(start, stop):
        least = min(least, state.ints[ID, np.uint32(members.ints[MEMBER_SLOT, at])])
    nodes.ints[LEAST_ID, node] = least


@inline
def _longest_side(nodes: Table, node: int) -> tuple[int, float]:
    """Its axis, and its length."""
    longest, most = 0, -1.0
    for axis in range(axes(nodes)):
        side = component(nodes, HIGH, axis, node) - component(nodes, LOW, axis, node)
        if side > most:
            longest, most = axis, side
    return longest, most


@inline
def _select(keys: Keys, members: Table, start: int, stop: int, middle: int) -> None:
    """Quickselect: put the lesser keys, and their slots, before `middle`. No two are equal."""
    chance = 12345
    while start < middle < stop:
        chance = (chance * 1103515245 + 12345) & 0x7FFFFFFF
        a, b = keys[start + chance % (stop - start)], keys[middle]
        c = keys[start + (chance >> 8) % (stop - start)]
        pivot = max(min(a, b), min(max(a, b), c))
        lesser = np.uint64(start)
        # Swapping every time costs less than a branch that cannot be predicted.
        for at in range(np.uint64(start), np.uint64(stop)):
            key, slot = keys[at], members.ints[MEMBER_SLOT, at]
            keys[at], members.ints[MEMBER_SLOT, at] = (
                keys[lesser],
                members.ints[MEMBER_SLOT, lesser],
            )
            keys[lesser], members.ints[MEMBER_SLOT, lesser] = key, slot
            lesser += np.uint64(key < pivot)
        cut = int(np.int64(lesser))
        start, stop = (cut, stop) if cut <= middle else (start, cut)


# Walking it


@kernel
def _walk(
    start: int, stop: int, state: Table, scratch: Table, tree: Tree, view: FieldOfView
) -> None:
    members = tree[0]
    for at in range(start, stop, LANES):
        real = counting_from(at) < stop
        slots = where(real, load(members.ints, MEMBER_SLOT, at), members.ints[MEMBER_SLOT, at])
        asking = real & (gather(scratch.ints, CHOICE, slots) == CROWDED)
        if bits(asking):
            position = gather_vectors(state, POSITION, slots)
            lookers = slots, position, gather_vectors(state, HEADING, slots)
            nearest = _nearest(state, scratch, tree, view, lookers, asking, NOBODY)
            offsets, velocities, count = _totals(state, tree, view, lookers)
            # A clump may stand in for boids that are seen, or for the looker alone.
            count = where(nearest[0] >= 0, maximum(count, 1.0), 0.0)
            totals = where(nearest[0] >= 0, offsets, 0.0), velocities, count
            note_sight(state, scratch, slots, bits(asking), totals, nearest)


@inline
def nearest_free(slot: int, state: Table, scratch: Table, tree: Tree, view: FieldOfView) -> int:
    """The nearest that a boid in a pile sees, of those that have not chosen it."""
    position, heading = one_vector(state, POSITION, slot), one_vector(state, HEADING, slot)
    lookers, asking = (everywhere(slot), position, heading), counting_from(0) == 0
    return int(lane(_nearest(state, scratch, tree, view, lookers, asking, slot)[0], 0))


@inline
def _nearest(
    state: Table,
    scratch: Table,
    tree: Tree,
    view: FieldOfView,
    lookers: Lookers,
    asking: Mask,
    chosen: int,
) -> Nearest:
    """It passes over those that have chosen the boid in slot `chosen`, unless that is NOBODY."""
    members, nodes, stack = tree
    (slots, position, heading), ranking = lookers, unranked()
    stack[0], waiting = 1, 1
    while waiting:
        waiting -= 1
        node = stack[waiting]
        gap = _squared_gap(nodes, node, position)
        hopeful = asking & (gap < view.vision * view.vision)
        hopeful &= beats(gap, everywhere(nodes.ints[LEAST_ID, node]), ranking[2])
        if not bits(hopeful):
            continue
        hopeful &= _in_view(nodes, node, view, position, heading)
        if not bits(hopeful):
            continue
        start, stop = nodes.ints[START, node], nodes.ints[STOP, node]
        if stop - start > LEAF:
            # The nearer child first, and on one point the one with the lower ids.
            left = lane(_squared_gap(nodes, 2 * node, position), 0)
            right_first = lane(_squared_gap(nodes, 2 * node + 1, position), 0) < left
            stack[waiting], stack[waiting + 1] = 2 * node + 1 - right_first, 2 * node + right_first
            waiting += 2
            continue
        for first in range(start, stop, LANES):
            wanted = _worth_ranking(members, first, view, lookers, bits(hopeful), ranking[2][0])
            wanted &= bits(counting_from(first) < stop)
            while wanted:
                at = first + first_lane(wanted)
                wanted &= wanted - 1
                id, slot = members.ints[MEMBER_ID, at], members.ints[MEMBER_SLOT, at]
                if chosen != NOBODY and has_chosen(state, scratch, slot, np.uint32(chosen)):
                    continue
                offset = one_vector(members, MEMBER_POSITION, at) - position
                seen = sees(view, heading, offset) & (slots != slot)
                ranking = ranked(ranking, seen, dot(offset, offset), id, slot)
    return nearest_of(ranking)


@inline
def _worth_ranking(
    members: Table, first: int, view: FieldOfView, lookers: Lookers, lanes: int, third: Floats
) -> int:
    """A bit for each member from `first` on that some of the lookers see, as near as their third.

    Here the lanes hold the members, since with narrow sight few lookers have hopes of one leaf.
    """
    places, wanted = load_vectors(members, MEMBER_POSITION, first), 0
    while lanes:
        index = first_lane(lanes)
        lanes &= lanes - 1
        offset = places - _of_lane(lookers[1], index)
        near = dot(offset, offset) <= lane(third, index)
        wanted |= bits(near & sees(view, _of_lane(lookers[2], index), offset))
    return wanted


@inline
def _of_lane(v: Vectors, index: int) -> Vectors:
    return vectors_like(lane(v.x, index), lane(v.y, index), lane(v.z, index), v)


@inline
def _totals(state: Table, tree: Tree, view: FieldOfView, lookers: Lookers) -> Totals:
    (members, nodes, stack), (slots, position, heading) = tree, lookers
    total = velocities = all_axes(0.0, position)
    count = everywhere(0.0)
    stack[0], waiting = 1, 1
    while waiting:
        waiting -= 1
        node = stack[waiting]
        start, stop = nodes.ints[START, node], nodes.ints[STOP, node]
        if _longest_side(nodes, node)[1] <= CLUMP * view.vision:
            offset = one_vector(nodes, MEAN, node) - position
            weight = where(sees(view, heading, offset), float(stop - start), 0.0)
            total, count = total + offset * weight, count + weight
            velocities += one_vector(nodes, MEMBERS_VELOCITY, node) * weight
        elif not bits(_squared_gap(nodes, node, position) < view.vision * view.vision):
            continue
        elif stop - start > LEAF:
            stack[waiting], stack[waiting + 1] = 2 * node, 2 * node + 1
            waiting += 2
        else:
            for at in range(np.uint64(start), np.uint64(stop)):
                other = one_vector(members, MEMBER_POSITION, at)
                offset = other - position
                seen = sees(view, heading, offset) & (slots != members.ints[MEMBER_SLOT, at])
                total, count = where(seen, total + offset, total), where(seen, count + 1.0, count)
                theirs = one_vector(state, VELOCITY, members.ints[MEMBER_SLOT, at])
                velocities = where(seen, velocities + theirs, velocities)
    return total, velocities, count


@inline
def _squared_gap(nodes: Table, node: int, position: Vectors) -> Floats:
    """To a node's box. It is rounded as distances are, so is never more than one of them."""
    low, high = one_vector(nodes, LOW, node), one_vector(nodes, HIGH, node)
    gap = maximum(maximum(low - position, position - high), 0.0)
    return dot(gap, gap)


@inline
def _in_view(
    nodes: Table, node: int, view: FieldOfView, position: Vectors, heading: Vectors
) -> Mask:
    """False only where a sphere round a node's box is wholly outside the field of view."""
    low, high = one_vector(nodes, LOW, node) - position, one_vector(nodes, HIGH, node) - position
    middle, radius = (low + high) * 0.5, length(high - low) * 0.5
    ahead = dot(middle, heading)
    aside = length(middle - heading * ahead)
    slack = (abs(ahead) + aside + radius) * _ROUNDING
    return aside * view.half_cos - ahead * view.half_sin <= radius + slack
