"""All the loose objects of a desk, stepped together. Those at rest cost almost nothing."""

import math
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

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
    def __init__(
        self, things: Sequence[Thing[BodyState]] = (), before: "Bodies | None" = None
    ) -> None:
        """Each thing's state becomes a view of a row here."""
        self.things = things
        self._shapes = [Shape.of(thing.size, thing.traits.is_round) for thing in things]
        self._engine: Engine | None = before._engine if before else None
        count = len(things)
        self.mass = np.array([shape.mass for shape in self._shapes])
        self._arrays = arrays = contacts.Arrays(
            np.array([thing.state.pose for thing in things]).reshape(count, 7),
            np.array([thing.state.velocity for thing in things]).reshape(count, 6),
            np.array([thing.state.calm for thing in things], np.int64).reshape(count, 1),
            np.array([thing.state.anchor for thing in things]).reshape(count, 7),
            np.array([shape.half for shape in self._shapes]).reshape(count, 3),
            np.array([shape.is_round for shape in self._shapes], bool),
            self.mass,
            np.zeros((count, 6)),
            aligned_rows(6, count + LANES, np.float32),
        )
        arrays.bounds[:] = -1e9
        self._active = np.empty(count, np.int64)
        self._hops = np.empty((_MAX_HOPS, 4))
        self._is_loaded = False
        self._rows = {thing: row for row, thing in enumerate(things)}
        self._perches = np.array([thing.state.perch[0] for thing in things])
        for row, thing in enumerate(things):
            thing.adopt(replace(thing.state, **{key: getattr(arrays, key)[row] for key in _SHARED}))
        if things:
            self._measure(np.arange(count))

    @property
    def middles(self) -> Floats:
        return self._arrays.pose[:, :3]

    def checksum(self) -> int:
        return zlib.crc32(self._arrays.pose.data) if self.things else 0

    # From outside

    def meet_herd(self, herd: Herd, tick: int) -> None:
        if herd.flies and herd.z.min(initial=math.inf) > self._arrays.bounds[5].max():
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
        down = tipped | (self._arrays.bounds[2, :count] < self._perches - _DROP)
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
    ) -> None:
        """`solids` gives what they meet, each with the object that it belongs to."""
        arrays = self._arrays
        if self._is_loaded:
            contacts.weigh_loads(arrays)
        if count := contacts.list_active(arrays, self._active):
            self._advance(np.sort(self._active[:count]), desk, solids(), emit)
        if self._is_loaded:
            arrays.load[:], self._is_loaded = 0.0, False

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
            if (
                toy
                and toy.traits.living
                and speeds[body] > _HIT_SPEED
                and not (toy.moving or toy.playing)
            ):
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
