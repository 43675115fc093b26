"""The rows of the herd's tables. A boid's column is its *slot*, which changes every tick.

Each table is four bytes an element, and is seen both as float32 and as int32. A vector takes two
rows, x and then y. In a `Table3D` its z is in a second array, at half its row.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import aligned_rows, inline
from stampede.compute.simd import LANES, is_3d

FloatTable = NDArray[np.float32]
IntTable = NDArray[np.int32]

# The state, which is saved.
POSITION = X = 0
Y = 1
VELOCITY = 2
HEADING = 4
"""A unit vector."""
ID = 6
ACCELERATION = 7
HELD = 9
"""The sum of steps b to e, kept for the ticks between a boid's strides."""
NEIGHBOUR = 11
"""The closest neighbour's id, or NOBODY."""
CROWD = 12
"""How many it sees."""
NEAREST = 13
"""The distance to the nearest that it sees."""
FRIGHT = 14
"""From 0 for a boid that ambles, to 1."""
INTEREST = 15
"""In a prey of short range: 1 within that range, and 0 once it is forgotten."""
PROGRESS = 16
"""The share of its route that it has run, or 0 if it is off that."""
SPENT = 17
"""1 for a boid that has given its charge, and else 0."""
STATE_ROWS = 18
CARRIED_ROWS = (1 << ACCELERATION) - 1 | 1 << SPENT
"""A bit for each. A boid that looks works out the rest afresh, but for its moods."""

# Scratch, which lasts for one tick.
LAST_POSITION = 0
CENTRE = 2
"""From a boid to the centre of those that it sees."""
CELL = 4
ORDER = 5
"""For each slot, the one that its boid had before the sort."""
LOOKERS = 6
"""The slots of the boids whose turn it is to look."""
RANKED = 7
"""Three rows: the slots of the three nearest that it sees, or NOBODY."""
CHOICE = 10
"""The closest neighbour's slot, NOBODY or RESTING."""
CELL_RANGE = LOOKERS
"""While sorting, the least and the greatest CELL of each block of slots."""
# Moving, sorting and looking are over by the time that these are needed.
QUEUE, QUEUED, PUT_OFF = CELL, ORDER, LOOKERS
MEAN_VELOCITY = LAST_POSITION
"""Of those that a flyer sees."""
LAST_FRIGHT, LAST_INTEREST, LAST_PROGRESS = 11, 12, 13
"""What neighbours catch, so that it does not matter who steers first."""
FRIGHTENED = QUEUE
"""It begins with the four sides of a rectangle round all who are frightened."""
SCRATCH_ROWS = 14

# Rows of `z`.
Z, VZ, AZ = POSITION // 2, VELOCITY // 2, ACCELERATION // 2
STATE_VECTORS, SCRATCH_VECTORS = 5, 2

NOBODY = -1
RESTING = -2
"""In place of a choice, for a boid between its strides."""


class _Arrays(NamedTuple):
    floats: FloatTable
    ints: IntTable
    z: FloatTable


class Table(_Arrays):
    AXES = 2


class Table3D(Table):
    """Kernels are compiled apart for it, and its vectors have a z."""

    AXES = 3


def new_table(rows: int, slots: int, z_rows: int = 0) -> Table:
    """In 3D if it has rows for z."""
    floats, z = (aligned_rows(count, slots + LANES, np.float32) for count in (rows, z_rows))
    return (Table3D if z_rows else Table)(floats, floats.view(np.int32), z)


@inline
def axes(table: Table) -> int:
    return 3 if is_3d(table) else 2


@inline
def component(table: Table, row: int, axis: int, column: int | np.uint32) -> float:
    """Of one vector."""
    value: float = table.z[row // 2, column] if axis == 2 else table.floats[row + axis, column]
    return value


@inline
def set_component(table: Table, row: int, axis: int, column: int | np.uint32, value: float) -> None:
    if axis == 2:
        table.z[row // 2, column] = value
    else:
        table.floats[row + axis, column] = value
