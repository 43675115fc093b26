"""Sight in a pile, where showing everyone to everyone would take quadratic time.

Boids of one leaf fill the lanes, and walk the k-d tree together. The nearest three are exact. For
the centre, a node no wider than `CLUMP` of `vision` counts as all its boids standing at their mean.
"""

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    Floats,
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
    one_vector,
    vectors_like,
    where,
)
from stampede.sim.herd.neighbours.kd_tree import (
    HIGH,
    LEAF,
    LEAST_ID,
    LOW,
    MEAN,
    MEMBER_ID,
    MEMBER_POSITION,
    MEMBER_SLOT,
    MEMBERS_VELOCITY,
    START,
    STOP,
    longest_side,
)
from stampede.sim.herd.neighbours.sightings import (
    CROWDED,
    FieldOfView,
    Lookers,
    Nearest,
    Totals,
    beats,
    nearest_of,
    note_sight,
    ranked,
    sees,
    unranked,
)
from stampede.sim.herd.tables import (
    CHOICE,
    HEADING,
    POSITION,
    VELOCITY,
    Table,
)
from stampede.sim.herd.vectors import all_axes, dot, length

CLUMP = 0.25
_DEEPEST = 64
"""More levels than any tree has."""

Stack = NDArray[np.int64]


@kernel
def look(
    start: int,
    stop: int,
    state: Table,
    scratch: Table,
    members: Table,
    nodes: Table,
    view: FieldOfView,
) -> None:
    """Do for the CROWDED among these members what `search.look` did for the rest."""
    stack = np.empty(_DEEPEST, np.int64)
    for at in range(start, stop, LANES):
        real = counting_from(at) < stop
        slots = where(real, load(members.ints, MEMBER_SLOT, at), members.ints[MEMBER_SLOT, at])
        asking = real & (gather(scratch.ints, CHOICE, slots) == CROWDED)
        if bits(asking):
            position = gather_vectors(state, POSITION, slots)
            lookers = slots, position, gather_vectors(state, HEADING, slots)
            nearest = _nearest(members, nodes, stack, view, lookers, asking)
            offsets, velocities, count = _totals(state, members, nodes, stack, view, lookers)
            # A clump may stand in for boids that are seen, or for the looker alone.
            count = where(nearest[0] >= 0, maximum(count, 1.0), 0.0)
            totals = where(nearest[0] >= 0, offsets, 0.0), velocities, count
            note_sight(state, scratch, slots, bits(asking), totals, nearest)


@inline
def _nearest(
    members: Table, nodes: Table, stack: Stack, view: FieldOfView, lookers: Lookers, asking: Mask
) -> Nearest:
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
def _totals(
    state: Table, members: Table, nodes: Table, stack: Stack, view: FieldOfView, lookers: Lookers
) -> Totals:
    slots, position, heading = lookers
    total = velocities = all_axes(0.0, position)
    count = everywhere(0.0)
    stack[0], waiting = 1, 1
    while waiting:
        waiting -= 1
        node = stack[waiting]
        start, stop = nodes.ints[START, node], nodes.ints[STOP, node]
        if longest_side(nodes, node)[1] <= CLUMP * view.vision:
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
    slack = (abs(ahead) + aside + radius) * 2e-3  # for the rounding in `sees`
    return aside * view.half_cos - ahead * view.half_sin <= radius + slack
