"""The tables that hold a herd's boids: filling, sorting, saving and restoring them."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.compute.direct import DirectCalls
from stampede.compute.jit import kernel
from stampede.sim.herd import tables
from stampede.sim.herd.motion import AT_REST
from stampede.sim.herd.neighbours.grid import BLOCK, Grid, number_cells, reorder, sort_by_cell
from stampede.sim.herd.tables import IntTable, Table, axes, new_table, set_component
from stampede.sim.scene.settings import MAX_BOIDS
from stampede.sim.units import GRAVITY

_VECTORS = {
    "": tables.POSITION,
    "v": tables.VELOCITY,
    "h": tables.HEADING,
    "a": tables.ACCELERATION,
    "held_": tables.HELD,
}
# Each column's name in a save, its member of the table, and its row there.
COLUMNS = {
    **{f"{name}x": ("floats", row) for name, row in _VECTORS.items()},
    **{f"{name}y": ("floats", row + 1) for name, row in _VECTORS.items()},
    **{f"{name}z": ("z", row // 2) for name, row in _VECTORS.items()},
    "crowd": ("floats", tables.CROWD),
    "nearest": ("floats", tables.NEAREST),
    "fright": ("floats", tables.FRIGHT),
    "interest": ("floats", tables.INTEREST),
    "progress": ("floats", tables.PROGRESS),
    "spent": ("floats", tables.SPENT),
    "id": ("ints", tables.ID),
    "neighbour": ("ints", tables.NEIGHBOUR),
}
_WALKERS_Z = 1 << tables.Z | 1 << tables.VZ | 1 << tables.AZ
"""A bit for each row of z that a walker uses. The rest stay 0."""
_CALLS = defaultdict[tuple[bool, bool], DirectCalls](DirectCalls)
"""By whether a herd flies and whether it has height, which decide the types of its tables."""


class Storage:
    """The boids on the desk, stored by place. Those in the mug are only unused ids."""

    def __init__(self, flies: bool) -> None:
        self.flies = self.has_height = flies
        self.count = self._capacity = 0
        self.state = self.spare = self.scratch = new_table(0, 0)
        self._in_mug = np.zeros(0, bool)
        """By id. Those past its end are in the mug too."""
        self.starts = np.zeros(0, np.int32)
        self.read_only: dict[int, NDArray[Any]] = {}
        """A view of each of the tables' arrays, by its `id`."""
        self._allocate()

    def gain_height(self) -> None:
        """Give walkers a z. Until a desk needs one they have none, and are quicker for it."""
        if not self.has_height:
            self.has_height = True
            self._allocate()

    def steering_space(self, table: Table) -> Table:
        """A table as the integrator and the steps see it. Walkers steer in the plane."""
        return table if self.flies or not self.has_height else self._flat[id(table)]

    def add(self, boids: NDArray[np.float32]) -> None:
        """From rows of a position and a velocity, in 2D or in 3D."""
        self._reserve(self.count + len(boids))
        _admit(self.count, boids, self.state, self.scratch, self._in_mug, self.flies)
        self.count += len(boids)

    def remove(self, slots: NDArray[np.intp]) -> None:
        """Send some back to the mug. The rest must look again before they steer."""
        if len(slots):
            self._in_mug[self.state.ints[tables.ID, slots]] = True
            staying = np.delete(np.arange(self.count), slots)
            for table in (self.state.ints, self.state.z):
                table[:, : len(staying)] = table[:, staying]
            self.count = len(staying)

    def sort(
        self, grid: Grid, moods: int | None, each: Callable[..., object]
    ) -> NDArray[np.float32]:
        """Sort by cell. Those over the edge go back in the mug: return their x, y, vx, vy and z.

        If every boid is about to look and steer, what that replaces is left behind. `moods` then
        has a bit for each row of a mood that is in use.
        """
        if len(self.starts) < (needed := grid.cells + 2):
            self.starts = np.zeros(needed + needed // 4, np.int32)
        before, old, new, order = self.count, self.state, self.spare, self.scratch.ints
        calls, bits = self.calls, self._z_bits
        each(calls[number_cells], old, order, grid)
        # Parts take the cells between evenly spaced boids, so that each has about as many.
        cuts, cells = order[tables.CELL, :before:BLOCK].copy(), grid.cells
        cuts.sort()
        rows = -1 if moods is None else tables.CARRIED_ROWS | moods
        z_rows = (-1 if moods is None else 0b111) if self.flies else _WALKERS_Z

        def part(start: int, stop: int) -> None:
            first = int(cuts[start // BLOCK]) if start else 0
            last = int(cuts[stop // BLOCK]) if stop < before else cells + 1
            slots = calls[sort_by_cell](first, last, before, order, self.starts)
            calls[reorder](*slots, old.ints, new.ints, rows, order)
            if self.has_height:
                calls[reorder](*slots, bits[id(old.z)], bits[id(new.z)], z_rows, order)

        each(part)
        left = int(self.starts[cells])
        self.state, self.spare, self.count = new, old, left
        if left == before:
            return _NOBODY_FELL
        self._in_mug[new.ints[tables.ID, left:before]] = True
        z = new.z[tables.Z, left:before] if self.has_height else np.zeros(before - left, np.float32)
        return np.column_stack([*new.floats[: tables.HEADING, left:before], z])

    def _reserve(self, count: int) -> None:
        if count > self._capacity:
            self._capacity = count + count // 8 + 256
            self._allocate()
            more = np.ones(max(self._capacity - len(self._in_mug), 0), bool)
            self._in_mug = np.concatenate([self._in_mug, more])

    def _allocate(self) -> None:
        def table(rows: int, vectors: int, old: Table | None = None) -> Table:
            new = new_table(rows, self._capacity, vectors * self.has_height)
            for into, kept in ((new.ints, old.ints), (new.z, old.z)) if old else ():
                into[: len(kept), : self.count] = kept[:, : self.count]
            return new

        self.calls = _CALLS[self.flies, self.has_height]
        self.read_only.clear()
        self.state = table(tables.STATE_ROWS, tables.STATE_VECTORS, self.state)
        self.scratch = table(tables.SCRATCH_ROWS, tables.SCRATCH_VECTORS, self.scratch)
        self.spare = table(tables.STATE_ROWS, tables.STATE_VECTORS)
        arrays = (*self.state, *self.spare, *self.scratch)
        self._z_bits = {id(table.z): table.z.view(np.int32) for table in (self.state, self.spare)}
        self._flat = {id(it): Table(*it) for it in (self.state, self.spare, self.scratch)}
        self.read_only |= {id(array): np.broadcast_to(array, array.shape) for array in arrays}

    def columns(self) -> dict[str, NDArray[Any]]:
        """Views of the whole state, by the names that saves give them."""
        return {
            name: getattr(self.state, member)[row, : self.count]
            for name, (member, row) in COLUMNS.items()
            if member != "z" or self.flies or (self.has_height and _WALKERS_Z >> row & 1)
        }

    def restore(self, columns: Mapping[str, NDArray[Any]], most: int) -> None:
        """Fill an empty herd from saved columns. Raise ValueError if no herd could have them."""
        ids = columns["id"]
        if len(ids) > most:
            raise ValueError("there are more boids than max_number")
        if "z" in columns:
            self.gain_height()
        self._reserve(len(ids))
        self.count = len(ids)
        for name, column in self.columns().items():
            saved = columns[name]
            if (saved.shape, saved.dtype) != (column.shape, column.dtype):
                raise ValueError(f"the boids' {name} has the wrong shape or type")
            if not (np.abs(saved.astype(np.float64)) <= MAX_BOIDS).all():
                raise ValueError(f"the boids' {name} is out of range")
            column[:] = saved
        self._in_mug = np.ones(max(self._capacity, ids.max(initial=0) + 1), bool)
        self._in_mug[ids[ids >= 0]] = False
        if np.count_nonzero(~self._in_mug) != len(ids):
            raise ValueError("the boids' ids are not all different")

    def checksum(self) -> int:
        """The sum of the bits of every position, in 32 bits."""
        return _sum_of_positions(self.state.ints, self._z_bits[id(self.state.z)], self.count)


_NOBODY_FELL = np.zeros((0, 5), np.float32)


@kernel
def _admit(
    first_slot: int,
    boids: NDArray[np.float32],
    state: Table,
    scratch: Table,
    in_mug: NDArray[np.bool_],
    flies: bool,
) -> None:
    """Fill slots from rows of a position and a velocity, giving each the lowest free id."""
    id = 0
    for index in range(len(boids)):
        slot = first_slot + index
        while not in_mug[id]:
            id += 1
        in_mug[id] = False
        for row in range(tables.STATE_ROWS):
            state.ints[row, slot] = 0
        state.ints[tables.ID, slot], state.ints[tables.NEIGHBOUR, slot] = id, tables.NOBODY
        count, squares = boids.shape[1] // 2, np.float32(0)
        for axis in range(count if flies else 2):
            squares += boids[index, count + axis] * boids[index, count + axis]
        speed = math.sqrt(squares)
        for row in range(len(state.z)):
            state.z[row, slot] = 0
        for axis in range(min(count, axes(state))):
            place, rate = boids[index, axis], boids[index, count + axis]
            set_component(state, tables.POSITION, axis, slot, place)
            set_component(scratch, tables.LAST_POSITION, axis, slot, place)
            set_component(state, tables.VELOCITY, axis, slot, rate)
            if flies or axis < 2:
                ahead = rate / speed if speed > AT_REST else 0.0 if axis else 1.0
                set_component(state, tables.HEADING, axis, slot, ahead)
            elif rate != 0:
                state.z[tables.AZ, slot] = -GRAVITY


@kernel
def _sum_of_positions(state: IntTable, z: IntTable, count: int) -> int:
    total = 0
    for slot in range(count):
        total += (
            state[tables.X, slot] + state[tables.Y, slot] + (z[tables.Z, slot] if len(z) else 0)
        )
    return total & 0xFFFFFFFF
