"""Charge: each boid carries one to the first toy that has room, and fetches another from a mug."""

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
from stampede.sim.desk.boxes import Box
from stampede.sim.desk.routes import radius_round
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.tables import FRIGHT, POSITION, SPENT, FloatTable, Z
from stampede.sim.kinds.context import Context
from stampede.sim.units import BOID_HEIGHT, DT

CHARGES_HELD = 24
"""By a toy whose energy is full."""
CHARGE_TICKS = 4
"""Charge passes this often. No boid gets past a toy in between."""
_LEEWAY = 0.04
_SPILLING_FRIGHT = 0.95
"""Only a predator in range or a blow frightens so much."""
_A_MUG = -1.0
"""In place of a toy's room."""


def charging_radius(box: Box) -> float:
    """A boid this near the middle of a toy or a mug is at it. A route passes well within that."""
    return radius_round(box) + _LEEWAY


def pass_charge(herd: Herd, context: Context) -> None:
    top = context.tabletop
    toys = [
        (toy, room)
        for toy in top.living
        if (room := (1 - toy.energy - toy.fed * DT) * CHARGES_HELD) >= 1
        and toy.spec.own.get("likes", herd.name) == herd.name
    ]
    rows = [(toy.x, toy.y, toy.z, toy.top, charging_radius(toy.box), room) for toy, room in toys]
    rows += [
        (*it.box[:2], it.base, it.top, charging_radius(it.box), _A_MUG) for it in top.refills()
    ]
    state = herd.storage.state
    given = _exchange(state.floats, state.z, herd.count, np.array(rows).reshape(-1, 6))
    for (toy, _), charges in zip(toys, given.tolist(), strict=False):
        if charges:
            toy.fed += charges / CHARGES_HELD / DT
            context.emit("charge", toy, charges)


@kernel
def _exchange(
    state: FloatTable, z: FloatTable, count: int, stations: NDArray[np.float64]
) -> NDArray[np.int64]:
    """`stations` has rows of x, y, base, top, radius and room. It returns what each was given."""
    given = np.zeros(len(stations), np.int64)
    for slot in range(count):
        height = z[Z, slot] if len(z) else 0.0
        for station in range(len(stations)):
            x, y, base, top, radius, room = stations[station]
            dx, dy = state[POSITION, slot] - x, state[POSITION + 1, slot] - y
            if dx * dx + dy * dy < radius * radius and base - BOID_HEIGHT < height < top + _LEEWAY:
                if room == _A_MUG:
                    state[SPENT, slot] = 0
                elif not state[SPENT, slot] and given[station] + 1 <= room:
                    state[SPENT, slot] = 1
                    given[station] += 1
        if state[FRIGHT, slot] > _SPILLING_FRIGHT:
            state[SPENT, slot] = 1
    return given
