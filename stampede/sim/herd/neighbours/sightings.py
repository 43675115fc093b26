"""What every search shares: what it is to see a boid, to rank it, and to note what was seen."""

import functools
import math
from typing import NamedTuple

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
    is_3d,
    lane,
    like,
    load_vectors,
    maximum,
    one_vector,
    reinterpret,
    sqrt,
    store,
    where,
)
from stampede.sim.herd.tables import (
    CENTRE,
    CHOICE,
    CROWD,
    HEADING,
    ID,
    MEAN_VELOCITY,
    NEAREST,
    NEIGHBOUR,
    NOBODY,
    POSITION,
    RANKED,
    RESTING,
    IntTable,
    Table,
)
from stampede.sim.herd.vectors import dot, short_way

MAX_CANDIDATES = 1024
"""The most that are shown to one set of lanes. A power of two."""
NUMBER = MAX_CANDIDATES - 1
"""The bits of a squared distance that `search` gives over to a candidate's number."""
CROWDED = -3
"""In place of a choice, for a boid that is left to `piles`."""
_COSINE_ROUNDING = 2e-6

Lookers = tuple[Ints, Vectors, Vectors]
"""The slots, positions and headings of one set."""
Totals = tuple[Vectors, Vectors, Floats]
"""The sums of the offsets to those in sight and of their velocities, and their number."""
Rank = tuple[Floats, Ints, Ints]
"""A squared distance, an id and a slot."""
Ranking = tuple[Rank, Rank, Rank]
Nearest = tuple[Ints, Ints, Ints, Floats]
"""The slots of the nearest three, and the squared distance to the first, to four figures."""


class FieldOfView(NamedTuple):
    vision: float
    cone: float
    """cos · |cos| of half the field of view."""
    half_cos: float
    half_sin: float
    """These two are of an angle that is wider by more than `sees` can round."""

    @classmethod
    @functools.lru_cache(maxsize=16)
    def of(cls, vision: float, field_of_view: float) -> "FieldOfView":
        cos = round(math.cos(math.radians(field_of_view) / 2), 12)
        # All round means all round, even if a heading's length was rounded up.
        cone = cos * abs(cos) if field_of_view < 360 else -2.0
        wider = math.acos(max(cos - _COSINE_ROUNDING, -1.0))
        return cls(vision, cone, math.cos(wider), math.sin(wider))


@inline
def sees(view: FieldOfView, heading: Vectors, offset: Vectors) -> Mask:
    """Whether a boid at `offset` is nearer than `vision` and inside the field of view.

    The test is ahead / distance ≥ cos, squared with its signs kept. It holds at no distance.
    """
    squared, ahead = dot(offset, offset), dot(like(offset, heading), heading)
    return (squared < view.vision * view.vision) & (ahead * abs(ahead) >= view.cone * squared)


@inline
def unranked() -> Ranking:
    nobody = everywhere(np.inf), everywhere(0), everywhere(NOBODY)
    return nobody, nobody, nobody


@inline
def beats(squared: Floats, id: Ints, rank: Rank) -> Mask:
    """Nearer wins, and equal distances go to the lower id."""
    return (squared < rank[0]) | ((squared == rank[0]) & (id < rank[1]))


@inline
def either(mask: Mask, a: Rank, b: Rank) -> Rank:
    return where(mask, a[0], b[0]), where(mask, a[1], b[1]), where(mask, a[2], b[2])


@inline
def ranked(ranking: Ranking, seen: Mask, squared: Floats, id: int, slot: int) -> Ranking:
    """The ranking with one more boid in its place, in the lanes that see it."""
    first, second, third = ranking
    ids = everywhere(id)
    new = squared, ids, everywhere(slot)
    is_first, is_second = seen & beats(squared, ids, first), seen & beats(squared, ids, second)
    return (
        either(is_first, new, first),
        either(is_first, first, either(is_second, new, second)),
        either(is_second, second, either(seen & beats(squared, ids, third), new, third)),
    )


@inline
def has_chosen(state: Table, scratch: Table, other: int, slot: np.uint32) -> bool:
    """Whether `other` chose this boid first: by its lower id, or at an earlier stride."""
    at, me = np.uint32(other), state.ints[ID, slot]
    choice = scratch.ints[CHOICE, at]
    if choice == RESTING:
        return bool(state.ints[NEIGHBOUR, at] == me)
    return bool((choice == slot) & (state.ints[ID, at] < me))


@inline
def nearest_of(ranking: Ranking) -> Nearest:
    return ranking[0][2], ranking[1][2], ranking[2][2], ranking[0][0]


@inline
def note_sight(
    state: Table, scratch: Table, slots: Ints, lanes: int, totals: Totals, nearest: Nearest
) -> None:
    """Write down what some lanes saw. Each chooses its nearest, until `closest` settles it."""
    offsets, velocities, count = totals
    share = 1.0 / maximum(count, 1.0)
    centre, velocity = offsets * share, velocities * share
    # Cut to the bits that a glance keeps, so that it is the same however it was found.
    gap = where(nearest[0] >= 0, sqrt(reinterpret(reinterpret(nearest[3]) & ~NUMBER)), 0.0)
    slot = lane(slots, 0)
    if lanes == bits(slots == counting_from(slot)) == (1 << LANES) - 1:
        store(scratch, CENTRE, slot, centre)
        if is_3d(state):
            store(scratch, MEAN_VELOCITY, slot, velocity)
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
        _note_vector(scratch, CENTRE, slot, centre, index)
        if is_3d(state):
            _note_vector(scratch, MEAN_VELOCITY, slot, velocity, index)
        state.floats[CROWD, slot] = lane(count, index)
        state.floats[NEAREST, slot] = lane(gap, index)
        scratch.ints[CHOICE, slot] = scratch.ints[RANKED, slot] = lane(nearest[0], index)
        scratch.ints[RANKED + 1, slot] = lane(nearest[1], index)
        scratch.ints[RANKED + 2, slot] = lane(nearest[2], index)


@inline
def _note_vector(table: Table, row: int, slot: int, value: Vectors, index: int) -> None:
    table.floats[row, slot] = lane(value.x, index)
    table.floats[row + 1, slot] = lane(value.y, index)
    if is_3d(table):
        table.z[row // 2, slot] = lane(value.z, index)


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
