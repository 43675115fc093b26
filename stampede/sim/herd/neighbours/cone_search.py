"""The nearest three in a pile, for boids with a narrow field of view.

Such boids look far, and each along a line of its own, so `dense_search` would show every lane all
that lies round it. Here one boid at a time walks the tree, as a ray tracer would. The lanes hold a
node's descendants some levels down, which are numbered in a row, or else a leaf's members.
"""

import math

import numpy as np

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    Floats,
    Vectors,
    bits,
    counting_from,
    everywhere,
    first_lane,
    is_3d,
    lane,
    load,
    load_vectors,
    lowest,
    maximum,
    minimum,
    one_vector,
    sqrt,
    store,
    sum_of_axes,
    vectors_like,
    where,
)
from stampede.sim.herd.neighbours.field_of_view import (
    FieldOfView,
    Ranking,
    beats,
    ranked,
    sees,
    unranked,
)
from stampede.sim.herd.neighbours.kd_tree import (
    HIGH,
    LEAST_ID,
    LOW,
    MEMBER_ID,
    MEMBER_POSITION,
    MEMBER_SLOT,
    START,
    STOP,
)
from stampede.sim.herd.neighbours.sightings import CROWDED
from stampede.sim.herd.tables import CHOICE, HEADING, NEAREST, POSITION, RANKED, FloatTable, Table
from stampede.sim.herd.vectors import TINY, dot, unit

WIDEST = 20
"""The field of view, in degrees, up to which this is the quicker way."""

_LEVELS_A_STEP = LANES.bit_length() - 1
_MAX_STEPS = 16


@kernel
def rank_nearest(
    start: int,
    stop: int,
    state: Table,
    scratch: Table,
    members: Table,
    nodes: Table,
    depth: int,
    view: FieldOfView,
) -> None:
    """For the CROWDED among these members, fill in RANKED, and NEAREST with a squared distance.

    `depth` is that of the tree's last full level.
    """
    bounds = np.empty((_MAX_STEPS, LANES), np.float32)
    for at in range(start, stop):
        slot = members.ints[MEMBER_SLOT, at]
        if scratch.ints[CHOICE, slot] == CROWDED:
            first, second, third = _walk(slot, state, members, nodes, depth, view, bounds)
            state.floats[NEAREST, slot] = lane(first[0], 0)
            scratch.ints[RANKED, slot] = lane(first[2], 0)
            scratch.ints[RANKED + 1, slot] = lane(second[2], 0)
            scratch.ints[RANKED + 2, slot] = lane(third[2], 0)


@inline
def _walk(
    slot: int,
    state: Table,
    members: Table,
    nodes: Table,
    depth: int,
    view: FieldOfView,
    bounds: FloatTable,
) -> Ranking:
    """Nearest first. `bounds` has a row for each step down, with infinity for what is done."""
    position, heading = one_vector(state, POSITION, slot), one_vector(state, HEADING, slot)
    ranking = unranked(), unranked(), unranked()
    line, spread = unit(heading), _spread(view, heading)
    x, y, z = _inverse(line.x), _inverse(line.y), _inverse(line.z)
    ray = position, line, vectors_like(x, y, z, line)

    step, first, top = 0, 0, 1 << depth % _LEVELS_A_STEP
    on_top = (counting_from(0) >= top) & (counting_from(0) < 2 * top)
    least = _least_squared(nodes, first, ray, spread, everywhere(view.vision))
    store(bounds, step, 0, where(on_top, least, np.inf))
    while step >= 0:
        least = load(bounds, step, 0)
        hopeful = (least < np.inf) & beats(least, load(nodes.ints, LEAST_ID, first), ranking[2])
        if not bits(hopeful):
            step, first = step - 1, first >> _LEVELS_A_STEP & -LANES
            continue
        node = first + first_lane(bits(hopeful & (least == lowest(where(hopeful, least, np.inf)))))
        store(bounds, step, 0, where(counting_from(first) == node, np.inf, least))
        if not node >> depth:
            step, first = step + 1, node << _LEVELS_A_STEP
            reach = minimum(sqrt(ranking[2][0]), view.vision)
            store(bounds, step, 0, _least_squared(nodes, first, ray, spread, reach))
            continue
        stop = nodes.ints[STOP, node]
        for at in range(nodes.ints[START, node], stop, LANES):
            offset = load_vectors(members, MEMBER_POSITION, at) - position
            others = (counting_from(at) < stop) & (load(members.ints, MEMBER_SLOT, at) != slot)
            squared = dot(offset, offset)
            seen = bits(others & sees(view, heading, offset) & (squared <= ranking[2][0]))
            while seen:
                index = first_lane(seen)
                seen &= seen - 1
                id, other = (
                    members.ints[MEMBER_ID, at + index],
                    members.ints[MEMBER_SLOT, at + index],
                )
                apart = everywhere(lane(squared, index))
                ranking = ranked(ranking, apart >= 0.0, apart, id, other)
    return ranking


@inline
def _spread(view: FieldOfView, heading: Vectors) -> float:
    """The tangent of half the field of view, and more than rounding in `sees` could add to it."""
    cos_squared = view.cone / max(lane(dot(heading, heading), 0), TINY)
    return math.sqrt(max(1 / cos_squared - 1, 0.0) + 1e-5)


@inline
def _inverse(part: Floats) -> Floats:
    return 1.0 / where(abs(part) < TINY, TINY, part)


@inline
def _least_squared(
    nodes: Table, first: int, ray: tuple[Vectors, Vectors, Vectors], spread: float, reach: Floats
) -> Floats:
    """No more than the squared distance to anyone seen in a node, or infinity if none can be.

    The line of sight must meet the node's box, widened by the cone's radius at its far side.
    """
    position, line, inverse = ray
    low = load_vectors(nodes, LOW, first) - position
    high = load_vectors(nodes, HIGH, first) - position
    far = minimum(sum_of_axes(maximum(low * line, high * line)), reach) * 1.001
    radius = maximum(far, 0.0) * spread + TINY
    to_low, to_high = (low - radius) * inverse, (high + radius) * inverse
    enters, leaves = minimum(to_low, to_high), maximum(to_low, to_high)
    enter = maximum(maximum(enters.x, enters.y), 0.0)
    leave = minimum(minimum(leaves.x, leaves.y), far + TINY)
    if is_3d(position):
        enter, leave = maximum(enter, enters.z), minimum(leave, leaves.z)
    gap = maximum(maximum(low, -high), 0.0)
    return where(enter <= leave, maximum(dot(gap, gap), enter * enter * 0.998), np.inf)
