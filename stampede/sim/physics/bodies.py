"""All the loose objects of a desk, stepped together. Those at rest cost almost nothing."""

import math
import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from stampede.blobs.mesh import Floats, Indices
from stampede.compute.jit import aligned_rows
from stampede.compute.simd import LANES
from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.desk.thing import Thing
from stampede.sim.events import EventKind
from stampede.sim.herd.herd import Herd
from stampede.sim.physics import contacts
from stampede.sim.physics.body import BodyState, Shape
from stampede.sim.scene.behaviours import MAX_BODIES
from stampede.sim.scene.settings import Desk

if TYPE_CHECKING:
    from stampede.sim.physics.engine import Engine

JOLT = 0.5
"""The energy that a hit gives a sleeping toy. A dancer that kicked things must not feed itself."""
_HIT_SPEED = 0.06
_KNOCK_SPEED, _HARDEST_KNOCK = 0.09, 0.9
_MAX_KNOCKS, _MAX_HOPS = 4, 64
_TIPPED, _DROP = math.sin(math.radians(35) / 2) ** 2, 0.02
_SHARED = "pose", "velocity", "calm", "anchor"

Emit = Callable[[EventKind, Thing, float], None]


class Bodies:
    def __init__(self) -> None:
        self._engine: Engine | None = None
        self._hops = np.empty((_MAX_HOPS, 4))
        self._is_loaded = False
        self._clear(0)

    def _clear(self, room: int) -> None:
        self.things: list[Thing[BodyState]] = []
        self._shapes: list[Shape] = []
        self._rows: dict[Thing, int] = {}
        self._perches = np.zeros(room)
        self._arrays = self._room = contacts.Arrays(
            np.zeros((room, 7)),
            np.zeros((room, 6)),
            np.zeros((room, 1), np.int64),
            np.zeros((room, 7)),
            np.zeros((room, 3)),
            np.zeros(room, bool),
            np.zeros(room),
            np.zeros((room, 6)),
            aligned_rows(6, room + LANES, np.float32),
        )
        self._room.bounds[:] = -1e9

    def follow(self, things: list[Thing[BodyState]], moved: Iterable[Thing]) -> None:
        """These are all that there are now. Each one's state becomes a view of a row here."""
        if not (things or self.things):
            return
        if not self.things or things[: len(self.things)] != self.things:
            self._clear(MAX_BODIES)
        room, new = self._room, things[len(self.things) :]
        for row, thing in enumerate(new, len(self.things)):
            shape = Shape.of(thing.size, thing.traits.is_round)
            room.half[row], room.is_round[row], room.mass[row] = shape
            views = {key: getattr(room, key)[row] for key in _SHARED}
            for key, view in views.items():
                view[:] = getattr(thing.state, key)
            thing.adopt(BodyState(**views, perch=thing.state.perch))
            self._shapes.append(shape)
            self._rows[thing] = row
        self.things += new
        in_use: list[Any] = [rows[: len(things)] for rows in room[:-1]]
        self._arrays = contacts.Arrays(*in_use, room.bounds)  # type: ignore[call-arg]
        self._active = np.empty(len(things), np.int64)
        if rows := [self._rows[thing] for thing in (*new, *moved) if thing in self._rows]:
            self._perches[rows] = [self.things[row].state.perch[0] for row in rows]
            self._measure(np.array(rows, np.int64))

    @property
    def mass(self) -> Floats:
        return self._arrays.mass

    @property
    def middles(self) -> Floats:
        return self._arrays.pose[:, :3]

    def checksum(self) -> int:
        return zlib.crc32(self._arrays.pose.data) if self.things else 0

    # From outside

    def meet_herd(self, herd: Herd, tick: int) -> None:
        if contacts.are_all_above(herd.z, self._arrays.bounds) and herd.flies:
            return
        # Flyers are kept out, but are too light to move anything.
        force = 0.0 if herd.flies else contacts.LONE_SHOVE
        columns = herd.x, herd.y, herd.z, herd.vx, herd.vy, herd.vz, herd.az
        who = herd.last_x, herd.last_y, herd.id, herd.crowd
        crowd = contacts.Crowd(*columns, *who, herd.settings.velocity, force, tick)
        blocked = herd.redirections()
        count, hoppers = contacts.shove(self._arrays, crowd, blocked, self._hops)
        if count:
            herd.redirect(blocked[:count])
            self._is_loaded = True
        if hoppers:
            herd.throw(self._hops[:hoppers, 0].astype(np.intp), self._hops[:hoppers, 1:])

    def over(self, box: Box, z: float, height: float) -> Indices:
        """Those whose middles are over a box, and whose lowest points are within `height` of z."""
        if not self.things:
            return np.empty(0, np.int64)
        across, along = box.to_local(*self.middles.T[:2])
        inside = (np.abs(across) < box.half_width) & (np.abs(along) < box.half_depth)
        return np.flatnonzero(inside & (np.abs(self._arrays.bounds[2, : len(inside)] - z) < height))

    def count_down(self, among: Sequence[Thing[BodyState]]) -> int:
        """How many of these, or of all, have tipped over or dropped from where they were put."""
        pose, count = self._arrays.pose, len(self.things)
        tipped = (pose[:, 4] ** 2 + pose[:, 5] ** 2 > _TIPPED) & ~self._arrays.is_round
        down = tipped | (self._arrays.bounds[2, :count] < self._perches[:count] - _DROP)
        return int(np.count_nonzero(down[[self._rows[t] for t in among]] if among else down))

    def push(self, which: Indices, force: Floats) -> None:
        """For this tick, in newtons."""
        self._arrays.load[which, :3] += force
        self._is_loaded = True

    def throw(self, which: Indices, velocity: Floats) -> None:
        self._arrays.velocity[which, :3], self._arrays.calm[which] = velocity, 0

    def wake_near(self, solids: Iterable[Solid]) -> None:
        bounds, calm = self._arrays.bounds, self._arrays.calm
        for box, *_ in solids:
            across, down = box.reach(1, 0) + 0.005, box.reach(0, 1) + 0.005
            contacts.wake_within(
                bounds, calm, box.x - across, box.y - down, box.x + across, box.y + down
            )

    # A tick

    def step(
        self, desk: Desk, solids: Callable[[], list[tuple[Solid, Thing | None]]], emit: Emit
    ) -> list[Thing]:
        """Return those that moved. `solids` gives what they meet, each with its object."""
        arrays = self._arrays
        if self._is_loaded:
            contacts.weigh_loads(arrays)
        if count := contacts.list_active(arrays, self._active):
            self._advance(np.sort(self._active[:count]), desk, solids(), emit)
        if self._is_loaded:
            arrays.load[:], self._is_loaded = 0.0, False
        return [self.things[row] for row in self._active[:count].tolist()]

    def _advance(
        self, active: Indices, desk: Desk, solids: list[tuple[Solid, Thing | None]], emit: Emit
    ) -> None:
        from stampede.sim.physics.engine import Engine, Motion

        arrays, self._engine = self._arrays, self._engine or Engine()
        motion = Motion(arrays.pose[active], arrays.velocity[active], arrays.load[active])
        shapes = tuple([self._shapes[row] for row in active.tolist()])
        touching = self._engine.step(desk, [solid for solid, _ in solids], shapes, motion)
        speeds, jolts = np.empty((2, len(active)))
        contacts.settle(arrays, active, motion.pose, motion.velocity, speeds, jolts)
        self._measure(active, desk)

        for body, solid in touching:
            toy = solids[solid][1]
            is_hit = speeds[body] > _HIT_SPEED
            if is_hit and toy and toy.traits.living and not (toy.moving or toy.playing):
                toy.energy = min(toy.energy + JOLT, 1.0)
        for body in np.flatnonzero(jolts > _KNOCK_SPEED)[:_MAX_KNOCKS].tolist():
            emit("knock", self.things[active[body]], min(jolts[body] / _HARDEST_KNOCK, 1.0))

    def _measure(self, which: Indices, desk: Desk | None = None) -> None:
        """Bring their bounds, and their things' places, up to date."""
        arrays = self._arrays
        contacts.measure(arrays, which)
        lowest = arrays.bounds[2, which].tolist()
        for row, (x, y, _, w, a, b, c), z in zip(
            which.tolist(), arrays.pose[which].tolist(), lowest, strict=True
        ):
            thing = self.things[row]
            thing.z = z
            if desk:
                thing.x, thing.y = min(max(x, 0.0), desk.width), min(max(y, 0.0), desk.depth)
                thing.angle = math.atan2(2 * (a * b + w * c), 1 - 2 * (b * b + c * c))
