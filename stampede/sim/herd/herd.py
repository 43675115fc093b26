"""One herd, and the kernels that change it, in the order of a tick."""

import functools
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from stampede.compute.parallel_for import BOIDS_A_THREAD, ParallelFor
from stampede.compute.simd import LANES
from stampede.sim.desk.mug import Mug
from stampede.sim.herd import collision, edges, motion, pouring, tables
from stampede.sim.herd.neighbours import closest, listing, piles, search
from stampede.sim.herd.neighbours.grid import BLOCK, Grid, Starts
from stampede.sim.herd.neighbours.sightings import FieldOfView, mark_seen
from stampede.sim.herd.steering import arbitration, senses
from stampede.sim.herd.steering.inputs import Inputs
from stampede.sim.herd.storage import COLUMNS, Storage
from stampede.sim.herd.tables import FloatTable
from stampede.sim.saved import Saved
from stampede.sim.scene.settings import BoidSettings, Desk
from stampede.sim.units import DT, GRAVITY

Result = TypeVar("Result")
Counts = NDArray[np.int64]
Slots = NDArray[np.int32]

BOIDS_TO_A_STRIDE = 250_000
"""`stride: auto` grows by one for each of these."""


class Sight(NamedTuple):
    """All that it takes to list who sees whom."""

    state: tables.Table
    grid: Grid
    starts: Starts
    view: FieldOfView


class _Column:
    """One quantity of every boid, as a read-only view that is good until the next sort."""

    def __init__(self, name: str, table: str = "state") -> None:
        self._table, (self._member, self._row) = table, COLUMNS[name]

    def __get__(self, herd: "Herd", owner: type) -> NDArray[Any]:
        storage = herd.storage
        rows: NDArray[Any] = getattr(getattr(storage, self._table), self._member)
        if not len(rows):  # The z of a herd that has none.
            return _zeros(storage.count.bit_length())[: storage.count]
        return storage.read_only[id(rows)][self._row, : storage.count]


@functools.cache
def _zeros(bits: int) -> NDArray[np.float32]:
    return np.frombuffer(bytes(4 << bits), np.float32)


def stride_for(settings: BoidSettings, count: int) -> int:
    auto = 1 + max(count - 1, 0) // BOIDS_TO_A_STRIDE
    return auto if settings.stride == "auto" else settings.stride


class Herd:
    x, y, z = _Column("x"), _Column("y"), _Column("z")
    vx, vy, vz = _Column("vx"), _Column("vy"), _Column("vz")
    hx, hy, hz = _Column("hx"), _Column("hy"), _Column("hz")
    ax, ay, az = _Column("ax"), _Column("ay"), _Column("az")
    """A walker's `az` is gravity while it is in the air, and otherwise 0."""
    crowd, nearest, fright = _Column("crowd"), _Column("nearest"), _Column("fright")
    spent = _Column("spent")
    id, neighbour = _Column("id"), _Column("neighbour")
    last_x, last_y = _Column("x", "scratch"), _Column("y", "scratch")

    owed: Annotated[float, Saved("owed", -1e-6, 1)]
    """The fraction of a boid that the mug has yet to let out."""
    fallen: Annotated[int, Saved("fallen", 0)]
    caught: Annotated[int, Saved("caught", 0)]

    def __init__(self, settings: BoidSettings, threads: int | None = None) -> None:
        self.name, self.settings = settings.name, settings
        self.owed, self.fallen, self.caught = 0.0, 0, 0
        self.flies, self.storage = settings.flies, Storage(settings.flies)
        self._parallel = ParallelFor(threads)
        self._view = FieldOfView.of(settings.vision, settings.field_of_view)
        self._grid: Grid | None = None
        self._steered_by: tuple[Inputs, FloatTable] | tuple[()] | None = None
        """What the present accelerations were worked out from, while the scratch still matches.

        It is empty if no built-in step had a part in them.
        """

    @property
    def count(self) -> int:
        return self.storage.count

    def place_of(self, slot: int | np.intp) -> tuple[float, float, float]:
        return float(self.x[slot]), float(self.y[slot]), float(self.z[slot])

    # A tick

    def move(self) -> None:
        storage = self.storage
        state, scratch = map(storage.steering_space, (storage.state, storage.scratch))
        self._each(storage.calls[motion.integrate], state, scratch, self.settings.velocity)
        if self.settings.mode == "own":
            self._each(motion.shorten_moves, state, scratch, self.settings.velocity)

    def due(self) -> int:
        """How many are to come onto the desk in this tick."""
        settings = self.settings
        self.owed += settings.rate * DT
        # The allowance makes up for rounding, so that 30 a second is 30 after one second.
        due = int(self.owed + 1e-9)
        self.owed -= due
        return min(due, settings.max_number - self.count)

    def pour(self, mug: Mug, count: int, rng: np.random.Generator) -> None:
        leave = pouring.take_wing if self.flies else pouring.pour
        self.storage.add(leave(mug, count, self.settings.velocity, rng))

    def redirections(self) -> NDArray[np.float32]:
        """Room for a row of `redirect` for every boid. It is good until the next sort."""
        return self.storage.spare.floats.reshape(-1)[: 5 * self.count].reshape(-1, 5)

    def redirect(self, boids: NDArray[np.float32]) -> None:
        """Change some boids, from rows of slot, x, y, vx and vy."""
        if len(boids):
            motion.redirect(self.storage.state.floats, boids)

    def throw(self, slots: NDArray[np.intp], velocity: NDArray[np.float64]) -> None:
        """Send some boids through the air. The herd must have height."""
        columns = self.storage.columns()
        for name, values in zip(("vx", "vy", "vz"), velocity.T, strict=True):
            columns[name][slots] = values
        if not self.flies:
            columns["ax"][slots], columns["ay"][slots], columns["az"][slots] = 0, 0, -GRAVITY

    def feeds(self, likes: str | None) -> bool:
        """Whether its mere touch feeds a toy. A herd with charge gives that instead."""
        return likes in (None, self.name) and not self.settings.charge

    def recharge(self, slots: NDArray[np.intp] | slice) -> None:
        self.storage.state.floats[tables.SPENT, slots] = 0

    def frighten(self, slots: NDArray[np.intp]) -> None:
        if not self.flies:
            self.storage.columns()["fright"][slots] = 1

    def collide(self, boxes: FloatTable, desk: Desk) -> NDArray[np.int64]:
        """Keep boids out of the boxes, and return how many touch each."""
        storage = self.storage
        space = collision.Space.of(desk, self.settings, storage.has_height)
        within_edges = storage.state.floats, desk.width, desk.depth

        def part(start: int, stop: int) -> Counts:
            touches = np.zeros(boxes.shape[1], np.int64)
            storage.calls[collision.collide](
                start, stop, storage.state, storage.scratch, boxes, space, touches
            )
            return touches

        if desk.edges == "wall":  # First, so that the move that is checked is the one made.
            self._each(edges.rebound, *within_edges, True)
        first, *rest = self._each(part)
        if desk.edges == "wall":
            self._each(edges.rebound, *within_edges, False)
        elif desk.edges == "wrap":
            self._each(edges.wrap, *within_edges)
        return sum(rest, first)

    def find_neighbours(self, desk: Desk, tick: int | None) -> NDArray[np.float32]:
        """Find what boids see, and their closest neighbours. With no tick, all of them look.

        Those that have crossed the edge go back in the mug. Return their x, y, vx, vy and z.
        """
        settings, storage = self.settings, self.storage
        stride = 1 if tick is None else stride_for(settings, self.count)
        air = desk.air if self.flies else 0.0
        wraps = desk.edges == "wrap"
        grid = Grid.over(desk.width, desk.depth, air, settings.vision, self.count, wraps)
        self._grid = grid
        moods = self._moods() if stride == 1 and tick is not None else None
        fallen = storage.sort(grid, moods, self._each)
        if tick is not None:
            self.fallen += len(fallen)

        self._view, self._steered_by = FieldOfView.of(settings.vision, settings.field_of_view), None
        common = storage.state, storage.scratch, grid, storage.starts, self._view
        turn = (tick or 0) % stride
        crowded = sum(self._each(storage.calls[search.look], *common, self.flies, stride, turn))
        tree = piles.look(*common, storage.spare, self._parallel) if crowded else None
        if wraps:
            labels = np.arange(self.count + LANES, dtype=np.int32)[np.newaxis]
            self._each(listing.look_across_edges, labels, *common)
        self._choose_closest(grid, tree)
        return fallen

    def steer(self, inputs: Inputs, boxes: FloatTable) -> None:
        storage, calls = self.storage, self.storage.calls
        calls[senses.note_moods](storage.count, storage.state, storage.scratch, self._moods())
        self._each(calls[arbitration.steer], *self._tables(), inputs, boxes, arbitration.NO_LEDGER)
        self._steered_by = inputs, boxes

    def coast(self) -> None:
        """In place of `steer`, for a herd that has only its own rules."""
        state = self.storage.state
        state.floats[tables.ACCELERATION : tables.HELD + 2, : self.count] = 0
        state.floats[tables.FRIGHT : tables.PROGRESS + 1, : self.count] = 0
        if self.flies:
            state.z[tables.AZ :, : self.count] = 0
        self._steered_by = ()

    def accelerate(
        self, slots: NDArray[np.intp], extra: NDArray[np.float64], budget: float
    ) -> NDArray[np.float64]:
        return motion.accelerate(self.storage.state, slots, extra, budget)

    def sight(self) -> Sight:
        """A copy, from when the boids last looked."""
        assert self._grid
        state, grid, rows = self.storage.state, self._grid, tables.HEADING + 2
        floats = state.floats[:rows].copy()
        table = type(state)(floats, floats.view(np.int32), state.z[: rows // 2].copy())
        return Sight(table, grid, self.storage.starts.copy(), self._view)

    def _moods(self) -> int:
        """A bit for the row of each that its boids can have."""
        settings, walks = self.settings, not self.flies
        has_word = walks and settings.prey_range is not None
        has_route = settings.route is not None
        return walks << tables.FRIGHT | has_word << tables.INTEREST | has_route << tables.PROGRESS

    def _tables(self) -> tuple[tables.Table, tables.Table, tables.Table]:
        storage = self.storage
        return storage.state, storage.steering_space(storage.state), storage.scratch

    def _each(self, work: Callable[..., Result], *arguments: object) -> list[Result]:
        """Run a kernel over every slot."""
        count = self.storage.count
        if count < BOIDS_A_THREAD:
            return [work(0, count, *arguments)]
        return self._parallel.share(
            lambda start, stop: work(start, stop, *arguments), count, BLOCK, count
        )

    def _choose_closest(self, grid: Grid, tree: piles.Tree | None) -> None:
        state, scratch = self.storage.state, self.storage.scratch
        common = state, scratch, grid, self.storage.starts, self._view, tree
        calls = self.storage.calls
        settle = closest.settle if tree else calls[closest.settle]

        def part(start: int, stop: int) -> Slots:
            waiting = calls[closest.list_conflicts](start, stop, state, scratch)
            put_off = settle(start, stop, waiting, *common)
            return scratch.ints[tables.PUT_OFF, start : start + put_off]

        if len(parts := self._each(part)) > 1:
            put_off = np.concatenate(parts)
            scratch.ints[tables.QUEUE, : len(put_off)] = put_off
            closest.settle(0, self.count, len(put_off), *common)

    # Changing

    def adopt(self, settings: BoidSettings) -> None:
        """Walkers that are to fly, or flyers that are to walk, go back in the mug first."""
        if settings.flies != self.flies:
            self.storage, self._steered_by = Storage(settings.flies), None
        elif self.settings.mode == "own" != settings.mode:
            self.coast()  # Nothing would check the move that an unbudgeted acceleration causes.
            self._steered_by = None
        if not settings.charge:
            self.recharge(slice(None))
        self.settings, self.flies = settings, settings.flies

    # Explaining

    @property
    def is_explained(self) -> bool:
        """Whether the parts of the present accelerations are known."""
        return self._steered_by is not None

    def seen_by(self, slot: int, desk: Desk) -> NDArray[np.intp]:
        """The slots of those that one boid sees."""
        seen = np.zeros(self.count + LANES, np.int32)
        sides = (desk.width, desk.depth) if desk.edges == "wrap" else (0.0, 0.0)
        mark_seen(slot, self.count, self.storage.state, self._view, *sides, seen[np.newaxis])
        return np.flatnonzero(seen[: self.count])

    def terms_of(self, slot: int) -> dict[str, NDArray[np.float32]]:
        """The parts of one boid's acceleration, from the kernel that worked it out."""
        ledger, lane = arbitration.new_ledger(), slot % LANES
        if not self._steered_by:
            held = np.array([self.ax[slot], self.ay[slot], self.az[slot]][: 2 + self.flies])
            steps = arbitration.terms_in(ledger[:, lane], 0, self.flies)
            return ({} if self.settings.mode == "own" else steps) | {
                arbitration.HELD_TERM: np.zeros_like(held) if self.is_explained else held
            }
        stop = min(slot - lane + LANES, self.count)
        arbitration.steer(slot - lane, stop, *self._tables(), *self._steered_by, ledger)
        return arbitration.terms_in(ledger[:, lane], self._steered_by[0].budget, self.flies)
