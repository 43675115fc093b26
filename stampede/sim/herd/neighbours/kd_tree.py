"""A k-d tree over the crowded boids and all that they might see.

Node 1 is the root, and node n has children 2n and 2n + 1. A leaf holds up to `LEAF` boids, and
all but the last are full. Boids on one point are split by id, so no pile makes the tree deep.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.parallel_for import ParallelFor
from stampede.compute.simd import (
    LANES,
    MAX_LANES,
    bits,
    counting_from,
    everywhere,
    highest,
    is_3d,
    load,
    lowest,
    where,
)
from stampede.sim.herd.neighbours.grid import Grid, Starts, run_near
from stampede.sim.herd.neighbours.sightings import CROWDED
from stampede.sim.herd.tables import (
    CHOICE,
    ID,
    POSITION,
    VELOCITY,
    Table,
    X,
    axes,
    component,
    new_table,
    set_component,
)

LEAF = MAX_LANES
WORK_A_MEMBER = 4
"""A boid in a crowd is several times the work of one in the open."""
_LEAST_SHARED = 4096

# The rows of the members' table, in which each node's boids are one run of columns.
MEMBER_POSITION, MEMBER_ID, MEMBER_SLOT = 0, 2, 3
MEMBER_ROWS = 4
# The rows of the nodes' table. The first four are vectors.
LOW, HIGH, MEAN, MEMBERS_VELOCITY, START, STOP, LEAST_ID = 0, 2, 4, 6, 8, 9, 10
NODE_ROWS, NODE_VECTORS = 11, 4

Keys = NDArray[np.int64]


def tree_over(count: int, state: Table, members: Table, keys: Keys, parallel: ParallelFor) -> Table:
    """The nodes over listed members. Below the first few levels, each thread builds whole trees."""
    levels = 1 + (count // LEAF).bit_length()
    nodes = new_table(NODE_ROWS, 1 << levels, NODE_VECTORS * bool(len(state.z)))
    nodes.ints[STOP, 1] = count

    def part(first: int, deep: int, start: int, stop: int) -> None:
        build(first + start, first + stop, deep, state, members, nodes, keys)

    top = (count // _LEAST_SHARED).bit_length()
    part(1, 1 if top else levels, 0, 1)
    for level in range(1, top + 1):
        work = functools.partial(part, 1 << level, 1 if level < top else levels - top)
        parallel.share(work, 1 << level, 1, WORK_A_MEMBER * count)
    return nodes


@kernel
def list_members(state: Table, scratch: Table, grid: Grid, starts: Starts, members: Table) -> int:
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
def build(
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
    axis = longest_side(nodes, node)[0]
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
def longest_side(nodes: Table, node: int) -> tuple[int, float]:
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
