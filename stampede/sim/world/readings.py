"""What the Python API hands out: copies that later ticks leave alone."""

import copyreg
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.errors import quote
from stampede.sim.desk.boxes import Box
from stampede.sim.desk.thing import Thing, read_only
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.own.rulebook import Rulebook
from stampede.sim.physics.body import tilt_of
from stampede.sim.scene.scene import ObjectSpec
from stampede.sim.scene.settings import BoidSettings, Desk
from stampede.sim.units import DT
from stampede.sim.world.world import World


def _frozen(items: dict[str, Any]) -> Mapping[str, Any]:
    return MappingProxyType(items)


# Readings can be pickled, which a read-only mapping cannot be without this.
copyreg.pickle(MappingProxyType, lambda proxy: (_frozen, (dict(proxy),)))  # type: ignore[arg-type,return-value]


@dataclass(frozen=True, eq=False)
class Boids:
    """One herd's boids on the desk, in order of id, in metres and seconds.

    In 3D, z is up from the desk to a boid's underside. A falling walker accelerates with gravity.
    """

    name: str
    settings: BoidSettings
    fallen: int
    caught: int
    """How often one has gone over the edge, and how often a hunter has caught one."""
    id: NDArray[np.int32]
    position: NDArray[np.float32]
    velocity: NDArray[np.float32]
    acceleration: NDArray[np.float32]
    heading: NDArray[np.float32]
    """Radians from +x towards +y."""
    neighbour: NDArray[np.int32]
    """The closest neighbour's id, or -1."""
    fright: NDArray[np.float32]
    """From 0 for one that is calm, to 1."""
    charged: NDArray[np.bool_]
    """False for one that has given its charge."""
    kept: Mapping[str, NDArray[Any]]
    """The values that its own rules keep. One that a boid does not have yet is NaN, or False."""

    def __len__(self) -> int:
        return len(self.id)

    def table(self) -> dict[str, NDArray[Any]]:
        """Flat columns by name, as `pandas.DataFrame` takes them."""
        columns: dict[str, NDArray[Any]] = {"id": self.id}
        by_prefix = {"": self.position, "v": self.velocity, "a": self.acceleration}
        for prefix, vectors in by_prefix.items():
            columns |= {prefix + axis: each for axis, each in zip("xyz", vectors.T, strict=False)}
        columns |= {"heading": self.heading, "neighbour": self.neighbour}
        for name, rows in self.kept.items():
            flat = {name: rows}
            if rows.ndim > 1:
                flat = {f"{name}_{n}": each for n, each in enumerate(rows.T)}
            columns |= {f"kept_{key}" if key in columns else key: flat[key] for key in flat}
        return {name: column.copy() for name, column in columns.items()}

    def __repr__(self) -> str:
        return f"<Boids {quote(self.name)}: {len(self):,} in {self.position.shape[1]}D>"

    @classmethod
    def of(cls, herd: Herd, book: Rulebook | None, axes: int) -> "Boids":
        # One longer than it need be, so that the id -1 has no slot either.
        slots = np.full(max(herd.id.max(initial=0), herd.neighbour.max(initial=0)) + 2, -1)
        slots[herd.id] = np.arange(herd.count)
        order = slots[slots >= 0]

        def vectors(*columns: NDArray[np.float32]) -> NDArray[np.float32]:
            return np.column_stack(columns[:axes]).take(order, axis=0)

        neighbour = herd.neighbour.take(order)
        columns = {
            "id": herd.id.take(order),
            "position": vectors(herd.x, herd.y, herd.z),
            "velocity": vectors(herd.vx, herd.vy, herd.vz),
            "acceleration": vectors(herd.ax, herd.ay, herd.az),
            "fright": herd.fright.take(order),
            "charged": (herd.spent == 0).take(order),
            "heading": np.arctan2(herd.hy, herd.hx).take(order),
            # Between its strides a boid may still have in mind one that has fallen.
            "neighbour": np.where(slots.take(neighbour, mode="wrap") >= 0, neighbour, np.int32(-1)),
        }
        rows: dict[str, Any] = {name: read_only(column) for name, column in columns.items()}
        kept = book.kept if book else {}
        values = {name: read_only(each.rows_for(rows["id"])) for name, each in kept.items()}
        return cls(herd.name, herd.settings, herd.fallen, herd.caught, **rows, kept=_frozen(values))


@dataclass(frozen=True, eq=False)
class DeskObject:
    name: str
    kind: str
    x: float
    """In fractions of the desk."""
    y: float
    energy: float
    music: float
    moving: bool
    playing: bool
    in_tune: bool
    _box: Box
    z: float
    """The height of its lowest point, in metres."""
    tilt: float
    """Degrees from upright."""
    upon: str | None
    left: float
    """The share of it that has not been eaten."""

    @property
    def footprint(self) -> NDArray[np.float64]:
        """(4, 2) corners of its box, in order, in metres."""
        return read_only(self._box.corners())

    def __repr__(self) -> str:
        has_meters = self.energy or self.music
        meters = f", energy {self.energy:.2f}, music {self.music:.2f}" if has_meters else ""
        return f"<DeskObject {quote(self.name)} at {self.x:.2f}, {self.y:.2f}{meters}>"

    @classmethod
    def of(cls, thing: Thing, desk: Desk) -> "DeskObject":
        return cls(
            name=thing.name,
            kind=thing.spec.kind,
            x=float(thing.x / desk.width),
            y=float(thing.y / desk.depth),
            energy=float(thing.energy),
            music=float(thing.music),
            moving=bool(thing.moving),
            playing=bool(thing.playing),
            in_tune=bool(thing.in_tune),
            _box=thing.box,
            z=float(thing.z),
            tilt=tilt_of(thing.state.pose) if thing.traits.loose else 0.0,
            upon=thing.spec.upon,
            left=thing.left,
        )


@dataclass(frozen=True, eq=False)
class Explanation:
    """Why one boid accelerates as it does. Vectors are in 2D for a walker, and 3D for a flyer."""

    id: int
    position: NDArray[np.float32]
    velocity: NDArray[np.float32]
    acceleration: NDArray[np.float32]
    heading: float
    neighbour: int
    """The closest neighbour's id, or -1."""
    neighbour_position: NDArray[np.float32] | None
    seen: NDArray[np.int32]
    """The ids of those that it sees."""
    seen_positions: NDArray[np.float32]
    terms: dict[str, NDArray[np.float32]]
    """Each urge after the budget, by its label. They sum to `acceleration`."""
    z: float
    pitch: float
    """Radians above level, of the way that it looks."""
    neighbour_z: float
    seen_z: NDArray[np.float32]
    kept: dict[str, Any]
    """Its own share of the values that rules keep."""

    def __repr__(self) -> str:
        sizes = ((label, float(np.linalg.norm(term))) for label, term in self.terms.items())
        urges = "".join(f", {label} {size:.2f}" for label, size in sizes if size)
        return f"<Explanation of boid {self.id}: sees {len(self.seen):,}{urges}>"

    @classmethod
    def of(cls, herd: Herd, slot: int, desk: Desk, book: Rulebook | None) -> "Explanation":
        axes = 3 if herd.flies else 2
        position = np.column_stack((herd.x, herd.y, herd.z)[:axes])
        if desk.edges == "wrap":  # Each is where this boid sees it, which may be off the desk.
            sides = np.array([desk.width, desk.depth], np.float32)
            position[:, :2] -= np.round((position[:, :2] - position[slot, :2]) / sides) * sides
        seen, closest = herd.seen_by(slot, desk), np.flatnonzero(herd.id == herd.neighbour[slot])
        boid = int(herd.id[slot])
        kept = book.kept.items() if book else ()
        return cls(
            id=boid,
            position=position[slot],
            velocity=np.array([herd.vx[slot], herd.vy[slot], herd.vz[slot]][:axes]),
            acceleration=np.array([herd.ax[slot], herd.ay[slot], herd.az[slot]][:axes]),
            heading=float(np.arctan2(herd.hy[slot], herd.hx[slot])),
            neighbour=int(herd.neighbour[slot]) if len(closest) else -1,
            neighbour_position=position[closest[0]] if len(closest) else None,
            seen=herd.id[seen],
            seen_positions=position[seen],
            terms=herd.terms_of(slot) | (book.terms_of(boid, herd) if book else {}),
            z=float(herd.z[slot]),
            pitch=float(np.arcsin(np.clip(herd.hz[slot], -1, 1))),
            neighbour_z=float(herd.z[closest[0]]) if len(closest) else 0.0,
            seen_z=herd.z[seen],
            kept={name: each.rows_for(herd.id[[slot]])[0] for name, each in kept},
        )


@dataclass(frozen=True)
class ShowReading:
    """A show as it stands."""

    band: tuple[str, ...]
    """The toys' names, in order of arrival."""
    roasts: tuple[str, ...]
    """The herds that the player gives routes to."""
    mug: tuple[float, float]
    """In fractions of the desk."""
    offer: tuple[str, ...]
    over: bool
    score: int
    seconds: float
    sugar_left: float
    countdowns: dict[str, float]
    """For each silent toy, the seconds until it ends the show."""
    culprit: str | None
    """The toy that did."""
    sets: int
    arrivals: int
    bars_to_gift: int
    bars_to_arrival: int
    ghosts: tuple[ObjectSpec, ...]
    """What is about to arrive."""
    stage: Box
    """The part of the desk that is in use, in metres."""

    def __repr__(self) -> str:
        state = "over" if self.over else f"offering {', '.join(self.offer)}" if self.offer else "on"
        return f"<Show of {len(self.band)} at {self.seconds:.0f} s, score {self.score:,}, {state}>"

    @classmethod
    def of(cls, world: World) -> "ShowReading | None":
        if not (show := world.show):
            return None
        context, spec, band = world.context(), show.spec, world.tabletop.living
        mug = context.mug.box
        silences = zip(band, show.silences, strict=True)
        return cls(
            band=tuple(toy.name for toy in band),
            roasts=tuple(herd.name for herd in world.herds if not herd.flies),
            mug=(mug.x / context.desk.width, mug.y / context.desk.depth),
            offer=show.offer,
            over=show.over,
            score=show.score,
            seconds=show.ticks * DT,
            sugar_left=world.sugar_left,
            countdowns={toy.name: spec.patience - ticks * DT for toy, ticks in silences if ticks},
            culprit=show.culprit or None,
            sets=show.sets,
            arrivals=show.arrivals,
            bars_to_gift=spec.bar_of(spec.set * (show.sets + 1)) - show.bars,
            bars_to_arrival=spec.bar_of(show.arrivals + 1) - show.bars,
            ghosts=tuple(show.ghosts(context)),
            stage=show.stage(context),
        )
