"""A herd as a rule is handed it."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stampede.errors import StampedeError, quote, suggestion
from stampede.sim.desk.thing import read_only
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.own.kept import MAX_NAMES, Kept, first_values
from stampede.sim.herd.own.pairs import Bounds, Rows, add_up, differences, find_pairs, slots_by_id
from stampede.sim.scene.behaviours import Point
from stampede.sim.scene.settings import Desk
from stampede.sim.units import DT

Vectors = NDArray[np.float32]


class Moment(NamedTuple):
    """What rules know of the world beyond their herd."""

    tick: int
    desk: Desk
    rng: np.random.Generator
    prey: list[Point]
    predators: list[Point]
    herds: Sequence[Herd]


class Other(NamedTuple):
    """Another herd, in order of id, with as many axes as the herd that looks at it."""

    id: NDArray[np.int32]
    position: Vectors
    velocity: Vectors

    def __repr__(self) -> str:
        return f"<Other herd of {len(self.id):,}>"


class _Others(Mapping[str, Other]):
    def __init__(self, herds: Iterable[Herd], axes: int) -> None:
        self._herds, self._axes = {herd.name: herd for herd in herds}, axes
        self._copied: dict[str, Other] = {}

    def __getitem__(self, name: str) -> Other:
        if name not in self._herds:
            raise _NoSuchHerd(f"no other herd is named {quote(name)}{suggestion(str(name), self)}")
        if name not in self._copied:  # Only on demand, since it may be vast.
            herd, axes = self._herds[name], self._axes
            slots = slots_by_id(herd.id)
            position = _in_rows(slots, axes, herd.x, herd.y, herd.z)
            velocity = _in_rows(slots, axes, herd.vx, herd.vy, herd.vz)
            self._copied[name] = Other(read_only(herd.id[slots]), position, velocity)
        return self._copied[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._herds)

    def __len__(self) -> int:
        return len(self._herds)


class _NoSuchHerd(StampedeError, KeyError):
    __str__ = StampedeError.__str__  # A KeyError would put its whole message in quotes.


class Flock:
    """Read-only copies, with a row for each of n boids in order of id, in metres and seconds.

    Vectors have d columns: 2 for walkers and 3 for flyers.
    """

    dt = DT
    """The seconds in a tick."""

    def __init__(self, herd: Herd, moment: Moment, kept: Mapping[str, Kept]) -> None:
        self._slots, self._axes = slots_by_id(herd.id), 2 + herd.flies
        self._sight, self._expected = herd.sight(), int(herd.crowd.sum(dtype=float))
        self._moment, self._kept = moment, kept
        self._lent: dict[str, NDArray[Any]] = {}
        self.id: NDArray[np.int32] = read_only(herd.id[self._slots])
        self.position = _in_rows(self._slots, self._axes, herd.x, herd.y, herd.z)
        self.velocity = _in_rows(self._slots, self._axes, herd.vx, herd.vy, herd.vz)
        self.forward = _in_rows(self._slots, self._axes, herd.hx, herd.hy, herd.hz)
        """Unit vectors. A boid at rest has the one that it last had."""
        self.others: Mapping[str, Other] = _Others(
            (it for it in moment.herds if it is not herd), self._axes
        )
        self.name, self.settings = herd.name, herd.settings
        self.tick, self.desk, self.rng = moment.tick, moment.desk, moment.rng

    def __len__(self) -> int:
        return len(self.id)

    def __repr__(self) -> str:
        return f"<Herd {quote(self.name)} of {len(self):,}, at tick {self.tick:,}>"

    def __setattr__(self, name: str, value: object) -> None:
        # Or `herd.velocity = ...` would do nothing, in silence, but mislead the next rule.
        if not name.startswith("_") and (name in vars(self) or hasattr(Flock, name)):
            raise AttributeError(f"herd.{name} is read-only; a rule returns an acceleration")
        vars(self)[name] = value

    # Who sees whom

    @cached_property
    def pairs(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Row numbers i and j, where i sees j, in order of i."""
        lookers = np.repeat(np.arange(len(self)), self.crowd)
        return read_only(lookers), read_only(self._seen[1].astype(np.intp))

    @cached_property
    def crowd(self) -> NDArray[np.int64]:
        """How many each boid sees."""
        return read_only(np.diff(self._seen[0]))

    @cached_property
    def offset(self) -> Vectors:
        """For each pair, from i to j, the short way across a wrapped edge."""
        return read_only(differences(self.position, *self._seen, *self._period))

    @cached_property
    def distance(self) -> NDArray[np.float32]:
        """For each pair, the length of `offset`."""
        return read_only(np.sqrt(np.einsum("pd,pd->p", self.offset, self.offset)))

    @cached_property
    def direction(self) -> Vectors:
        """For each pair, `offset` as a unit vector. It is zero for two boids on one point."""
        return read_only(self.offset / np.maximum(self.distance, np.float32(1e-30))[:, None])

    @cached_property
    def relative_velocity(self) -> Vectors:
        """For each pair, j's velocity less i's."""
        return read_only(differences(self.velocity, *self._seen, math.inf, math.inf))

    def theirs(self, values: ArrayLike) -> NDArray[Any]:
        """From a row for each boid, j's row for each pair. It is a quicker `values[j]`."""
        return _with_rows(values, len(self), "theirs", "boids").take(self.pairs[1], axis=0)

    def sum(self, values: ArrayLike, where: ArrayLike | None = None) -> NDArray[np.float64]:
        """From a row for each pair, each boid's total. `where` picks the pairs that count."""
        bounds, seen = self._seen
        given = _with_rows(values, len(seen), "sum or mean", "pairs")
        columns = given.reshape(len(seen), math.prod(given.shape[1:]))
        if where is not None:
            chosen = _with_rows(where, len(seen), "sum or mean's where", "pairs")
            columns = np.where(chosen.reshape(len(seen), 1), columns, 0)
        # Kernels are compiled apart for each type, and for arrays that may be written.
        exact = np.ascontiguousarray(columns, np.float32 if given.dtype == np.float32 else float)
        return add_up(read_only(exact), bounds).reshape(len(self), *given.shape[1:])

    def mean(self, values: ArrayLike, where: ArrayLike | None = None) -> NDArray[np.float64]:
        """The same, as a mean. It is zero for a boid that has no pairs."""
        total = self.sum(values, where)
        count = self.crowd if where is None else self.sum(np.ravel(where) != 0)
        total.T[...] /= np.maximum(count, 1.0)
        return total

    # The rest of the desk

    @cached_property
    def prey(self) -> Vectors:
        """The place of each sugar cube that is for this herd, and of each boid that it chases."""
        return self._places(self._moment.prey, self.settings.chases)

    @cached_property
    def predators(self) -> Vectors:
        return self._places(self._moment.predators, self.settings.flees)

    def towards(self, places: ArrayLike) -> NDArray[np.float64]:
        """From each boid to the nearest of some places, the short way. Zero if there are none."""
        from scipy.spatial import cKDTree

        if not np.size(places):
            return np.zeros(self.position.shape)
        spots, wraps = np.atleast_2d(np.asarray(places, float)), self.desk.edges == "wrap"
        if wraps:  # With the eight copies of each that lie across the edges.
            shifts = np.zeros((9, 1, self._axes))
            shifts[:, 0, :2] = [*itertools.product(*((0, -side, side) for side in self._period))]
            spots = (spots + shifts).reshape(-1, self._axes)
        offsets: NDArray[np.float64] = spots[cKDTree(spots).query(self.position)[1]] - self.position
        return offsets

    # Arithmetic and memory

    @staticmethod
    def unit(vectors: ArrayLike) -> NDArray[np.float64]:
        """Each row at a length of 1. Zero stays zero."""
        rows = np.asarray(vectors, float)
        lengths = np.sqrt(np.einsum("...d,...d->...", rows, rows))
        units: NDArray[np.float64] = rows / np.maximum(lengths, 1e-150)[..., None]
        return units

    def keep(self, name: str, first: ArrayLike | None = None) -> NDArray[Any]:
        """A row for each boid, to change in place. It lasts from tick to tick, and is saved.

        A boid that has no such value yet gets `first`: a number, its own row of an array, or zero.
        """
        if name not in self._lent:
            rows = first_values(name, 0.0 if first is None else first, len(self))
            before = self._kept.get(name)
            if len({*self._kept, *self._lent, name}) > MAX_NAMES:
                raise StampedeError(f"a herd's rules may keep at most {MAX_NAMES} values")
            if before and first is None:  # Another rule may ask for it by its name alone.
                rows = np.zeros((len(self), *before.values.shape[1:]), before.values.dtype)
            if before and before.values.shape[1:] == rows.shape[1:]:
                before.fill(self.id, rows)
            self._lent[name] = rows
        return self._lent[name]

    @cached_property
    def _seen(self) -> tuple[Bounds, Rows]:
        return find_pairs(self._sight, self._slots, self._expected)

    @property
    def _period(self) -> tuple[float, float]:
        wraps = self.desk.edges == "wrap"
        return (self.desk.width, self.desk.depth) if wraps else (math.inf, math.inf)

    def _places(self, objects: list[Point], herd: str | None) -> Vectors:
        rows = np.array(objects, np.float32).reshape(-1, 3)[:, : self._axes]
        return read_only(np.vstack([rows, *([self.others[herd].position] if herd else [])]))


def _in_rows(slots: NDArray[np.intp], axes: int, *columns: NDArray[np.float32]) -> Vectors:
    return read_only(np.column_stack(columns[:axes]).take(slots, axis=0))


def _with_rows(values: ArrayLike, count: int, user: str, each: str) -> NDArray[Any]:
    array = np.asarray(values)
    if array.shape[:1] != (count,):
        advice = "; herd.theirs(values) has one for each pair" if each == "pairs" else ""
        raise StampedeError(
            f"{user} takes a row for each of the {count:,} {each}, not shape {array.shape}{advice}"
        )
    return array
