"""The integrator: steps 1 to 4 of a tick."""

import math

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    Mask,
    everywhere,
    is_3d,
    load,
    load_vectors,
    store,
    where,
)
from stampede.sim.herd.tables import (
    ACCELERATION,
    AZ,
    HEADING,
    LAST_POSITION,
    POSITION,
    VELOCITY,
    FloatTable,
    Table,
    component,
    set_component,
)
from stampede.sim.herd.vectors import length, limit, unit
from stampede.sim.units import DT

AT_REST = 1e-6
"""In metres a second."""


@kernel
def integrate(start: int, stop: int, state: Table, scratch: Table, top_speed: float) -> None:
    for slot in range(start, stop, LANES):
        position = load_vectors(state, POSITION, slot)
        velocity = load_vectors(state, VELOCITY, slot)
        acceleration = load_vectors(state, ACCELERATION, slot)
        heading = load_vectors(state, HEADING, slot)
        store(scratch, LAST_POSITION, slot, position)

        position += velocity * DT + acceleration * (DT * DT / 2)
        velocity += acceleration * DT
        velocity = where(_is_thrown(state, slot), velocity, limit(velocity, top_speed))
        heading = where(length(velocity) > AT_REST, unit(velocity), heading)

        store(state, POSITION, slot, position)
        store(state, VELOCITY, slot, velocity)
        store(state, HEADING, slot, heading)


@kernel
def shorten_moves(start: int, stop: int, state: Table, scratch: Table, top_speed: float) -> None:
    """With no budget, `a dt² / 2` alone could carry a boid across the desk."""
    longest = top_speed * DT
    for slot in range(start, stop, LANES):
        position = load_vectors(state, POSITION, slot)
        last = load_vectors(scratch, LAST_POSITION, slot)
        too_far = (length(position - last) > longest) & ~_is_thrown(state, slot)
        shortened = last + limit(position - last, longest)
        store(state, POSITION, slot, where(too_far, shortened, position))


@inline
def _is_thrown(state: Table, slot: int) -> Mask:
    """A walker in the air keeps its speed."""
    has_height = not is_3d(state) and len(state.z) > 0
    return (load(state.z, AZ, slot) if has_height else everywhere(0.0)) < 0.0


@kernel
def redirect(state: FloatTable, boids: FloatTable) -> None:
    """From rows of slot, x, y, vx and vy."""
    for index in range(len(boids)):
        slot = int(boids[index, 0])
        for axis in range(2):
            state[POSITION + axis, slot] = boids[index, 1 + axis]
            state[VELOCITY + axis, slot] = boids[index, 3 + axis]


@kernel
def accelerate(
    state: Table, slots: NDArray[np.intp], extra: NDArray[np.float64], budget: float
) -> NDArray[np.float64]:
    """Add as much of each row as what is left of the budget allows, and return those shares."""
    shares, axes = np.zeros(len(slots)), extra.shape[1]
    for row, slot in enumerate(slots):
        if axes == 2 and len(state.z) and state.z[AZ, slot] < 0:
            continue  # A walker in the air cannot steer.
        spent = wanted = 0.0
        for axis in range(axes):
            spent += float(component(state, ACCELERATION, axis, slot)) ** 2
            wanted += extra[row, axis] ** 2
        room = max(budget - math.sqrt(spent), 0.0)
        shares[row] = share = 1.0 if wanted <= room * room else room / math.sqrt(wanted)
        for axis in range(axes):
            total = component(state, ACCELERATION, axis, slot) + share * extra[row, axis]
            set_component(state, ACCELERATION, axis, slot, total)
    return shares
