"""Listing each boid that one boid sees, across wrapped edges too.

The other searches know nothing of wrapping, so on a wrapped desk those near an edge look again
here. A user's own rules get their pairs from the same lists.
"""

import math

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    counting_from,
    lane,
    load,
    load_vectors,
    one_vector,
    store_chosen,
)
from stampede.sim.herd.neighbours.grid import Grid, Starts, looks_across, run_near
from stampede.sim.herd.neighbours.sightings import (
    FieldOfView,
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
    POSITION,
    RESTING,
    VELOCITY,
    IntTable,
    Table,
    X,
    Y,
)
from stampede.sim.herd.vectors import all_axes, dot, laps, short_way


@kernel
def list_seen(
    first: int,
    lookers: NDArray[np.intp],
    state: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
    labels: IntTable,
    seen: IntTable,
    bounds: NDArray[np.int64],
    spare: int,
) -> int:
    """From looker `first` on, write the `labels` of all that each sees, between its `bounds`.

    It stops once there is less room than `spare`, and returns the first looker that is not done.
    """
    for index in range(first, len(lookers)):
        if bounds[index] + spare > seen.shape[1]:
            return index
        slot, end = lookers[index], bounds[index]
        bounds[index + 1] = _list(slot, state, grid, starts, view, labels, seen, end)
    return len(lookers)


@kernel
def look_across_edges(
    start: int,
    stop: int,
    labels: IntTable,
    state: Table,
    scratch: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
) -> None:
    """Replace what was noted for each boid that has looked, and is in reach of an edge.

    `labels` is one row that counts up through every slot, and `LANES` more.
    """
    seen = np.empty_like(labels)
    for slot in range(start, stop):
        near = looks_across(grid, state.floats[X, slot], state.floats[Y, slot])
        if not near or scratch.ints[CHOICE, slot] == RESTING:
            continue
        position = one_vector(state, POSITION, slot)
        total = velocities = all_axes(0.0, position)
        ranking = unranked()
        crowd, slots = _list(slot, state, grid, starts, view, labels, seen, 0), counting_from(slot)
        for index in range(crowd):
            other = seen[0, index]
            offset = one_vector(state, POSITION, other) - position
            offset = short_way(offset, grid.width, grid.depth)
            total = total + offset
            velocities = velocities + one_vector(state, VELOCITY, other)
            squared = dot(offset, offset)
            if lane(squared, 0) <= lane(ranking[2][0], 0):
                ranking = ranked(ranking, slots >= 0, squared, state.ints[ID, other], other)
        totals = total, velocities, all_axes(crowd, position).x
        note_sight(state, scratch, slots, 1, totals, nearest_of(ranking))


@inline
def _list(
    slot: int,
    state: Table,
    grid: Grid,
    starts: Starts,
    view: FieldOfView,
    labels: IntTable,
    seen: IntTable,
    end: int,
) -> int:
    """Add to a list that ends at `end`, and return its new end."""
    position, heading = one_vector(state, POSITION, slot), one_vector(state, HEADING, slot)
    x, y = state.floats[X, slot], state.floats[Y, slot]
    own_layer = min(max(int(lane(position.z, 0) * grid.rows_a_metre), 0), grid.layers - 1)
    across = looks_across(grid, x, y)
    # Near an edge it looks from its copies beyond the opposite edge too.
    for lap_y in range(-(across and y > grid.depth - grid.reach), 1 + (across and y < grid.reach)):
        own_row = math.floor((y + lap_y * grid.depth) * grid.rows_a_metre)
        for lap_x in range(
            -(across and x > grid.width - grid.reach), 1 + (across and x < grid.reach)
        ):
            at_x = x + lap_x * grid.width
            for layer in range(max(own_layer - 1, 0), min(own_layer + 2, grid.layers)):
                for row in range(own_row - 1, own_row + 2):
                    start, stop = run_near(grid, starts, layer, row, at_x, at_x)
                    for at in range(start, stop, LANES):
                        others = counting_from(at)
                        offset = load_vectors(state, POSITION, at) - position
                        wanted = (others < stop) & (others != slot)
                        if across:  # Each is listed once, from the copy that is nearest to it.
                            wanted &= laps(offset.x, grid.width) == lap_x
                            wanted &= laps(offset.y, grid.depth) == lap_y
                            offset = short_way(offset, grid.width, grid.depth)
                        wanted &= sees(view, heading, offset)
                        end += store_chosen(seen, 0, end, load(labels, 0, at), wanted)
    return end
