"""Dominoes, blocks, balls and a scene's own loose props, drawn from their poses."""

import itertools
import math
import zlib

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Quat

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.physics.body import CALM_TICKS, GONE, Shape, rotation
from stampede.view.frame import Frame
from stampede.view.inks import AIM, RESTING, SOLID
from stampede.view.looks.look import Look
from stampede.view.looks.marks import desk_top, ground_under
from stampede.view.render.geometry import SUN
from stampede.view.render.marks.lines import CIRCLE, Lines
from stampede.view.render.ray_casts import hit_solid, hit_sphere

_PAINTS = ("#ee5a52", "#ffb81e", "#5cb544", "#1fa9a0", "#3f86e0", "#8659d6")
_AIM_STEP = 0.016
_CORNERS = np.array(list(itertools.product((-1, 1), repeat=3)))
_EDGES = np.array([(a, a | bit) for a in range(8) for bit in (1, 2, 4) if not a & bit])
_HOOPS = np.array([np.insert(CIRCLE[::3], axis, 0, axis=1) for axis in range(3)])


class LooseLook(Look):
    """Its `node` is at its middle. While it lies still, a frame costs it one comparison."""

    contact = 0.0

    def build(self) -> None:
        super().build()
        thing = self.thing
        self._shape = Shape.of(thing.size, thing.traits.is_round)
        self.model.set_z(self.model.get_z() - thing.size[2] / 2)
        self.paint(_PAINTS[zlib.crc32(thing.name.encode()) % len(_PAINTS)])
        self._patch.remove_node()
        self.pose: NDArray[np.float64] = thing.state.pose.copy()
        """As it is drawn, between ticks."""
        self._before = self._latest = self.pose
        self._tick, self._ticks_between, self._spec = -1, 1, thing.spec
        self._still_at: bytes | None = None
        self._raised = 0.0

    def follow(self, frame: Frame, hovered: bool, lifted: bool, riding: bool = False) -> None:
        thing, tick = self.thing, frame.world.tick
        pose, held = thing.state.pose, hovered or lifted or riding
        if not held and pose.tobytes() == self._still_at:
            self._tick = tick
            return
        if thing.spec is not self._spec or not 0 <= tick - self._tick <= 8:
            self._before = self._latest = pose.copy()
        elif tick != self._tick:
            self._before, self._latest = self._latest, pose.copy()
            self._ticks_between = tick - self._tick
        elif not np.array_equal(pose, self._latest):
            self._before = self._latest = pose.copy()
        self._tick, self._spec = tick, thing.spec
        share = 1 - (1 - frame.alpha) / self._ticks_between
        self.pose = between(self._before, self._latest, share)
        self._raised = self.answer_pointer(frame, self._raised, 0.0, hovered, lifted, riding)
        self._show()
        settled = not (held or self._raised or self._highlight)
        still = settled and np.array_equal(self._before, self._latest)
        self._still_at = pose.tobytes() if still else None

    @property
    def is_under_way(self) -> bool:
        return self._still_at is None

    def hit(self, origin: NDArray[np.float64], direction: NDArray[np.float64]) -> float | None:
        if self._is_gone:
            return None
        x, y, z = self.pose[:3].tolist()
        offset, half = origin - (x, y, z + self._raised), self._shape.half
        # Most are nowhere near, and there may be hundreds.
        if hit_sphere(offset, direction, math.hypot(*half) + 0.02) is None:
            return None
        if self._shape.is_round:
            return hit_sphere(offset, direction, half[0])
        axes = np.array(rotation(*self.pose[3:].tolist()))
        solid = Solid(Box(0, 0, half[0], half[1]), -half[2], half[2])
        return hit_solid(offset @ axes, direction @ axes, solid)

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """Before the start, a ball on a ramp shows its line, up to the first thing in its way."""
        world, thing = frame.world, self.thing
        if not self._shape.is_round or (world.tick and not self._highlight):
            return
        ramp = ground_under(world, thing.x, thing.y, thing.z + self._shape.half[0])
        if not ramp.slope:
            return
        across, along = ramp.box.to_local(thing.x, thing.y)
        radius, desk, way = self._shape.half[0], desk_top(world).box, []
        others = (it for it in world.things.values() if it is not thing)
        walls = [it for it in others if it.traits.solid or it.traits.loose]
        solids = [solid for it in walls for solid in it.solids if solid.box != ramp.box]
        for run in np.arange(radius, 2 * desk.extent, _AIM_STEP):
            x, y = ramp.box.to_desk(across, along + run)
            z = ramp.top_at(x, y) if along + run < ramp.box.half_depth else ramp.base
            met = (
                it.box.distance(x, y) < radius for it in solids if it.base - 2 * radius < z < it.top
            )
            if desk.distance(x, y) or any(met):
                break
            way.append((x, y, z + 0.003))
        if len(way) > 1:
            lines.arrow(way, AIM, 3)

    def outline(self, lines: Lines, frame: Frame) -> None:
        if self._is_gone:
            return
        axes = (np.array(rotation(*self.pose[3:].tolist())) * self._shape.half).T
        if self._shape.is_round:
            starts, ends = (np.roll(_HOOPS, n, axis=1).reshape(-1, 3) for n in (0, 1))
        else:
            starts, ends = _CORNERS[_EDGES.T]
        ink = RESTING if self.thing.state.calm[0] >= CALM_TICKS else SOLID
        lines.segments(starts @ axes + self.pose[:3], ends @ axes + self.pose[:3], ink)

    @property
    def _is_gone(self) -> bool:
        return bool(self._latest[2] <= GONE)

    def _show(self) -> None:
        x, y, z, w, i, j, k = self.pose.tolist()
        self.x, self.y, self.angle = x, y, self.thing.angle
        self.lift = self.thing.z + self._raised
        self.desk_node.set_z(self.lift)
        # Panda's Y is the desk's -y, and a mirror reverses the turns about the other two axes.
        self.node.set_pos_quat((x, -y, z - self.thing.z), Quat(w, -i, j, -k))
        (self.node.stash if self._is_gone else self.node.unstash)()
        (self.node.hide if z < 0 else self.node.show)(SUN)


def between(
    start: NDArray[np.float64], end: NDArray[np.float64], share: float
) -> NDArray[np.float64]:
    """A pose part of the way from one to another, turning the short way round."""
    if start[3:] @ end[3:] < 0:
        start = start * (1, 1, 1, -1, -1, -1, -1)
    pose = start + (end - start) * share
    pose[3:] /= max(math.hypot(*pose[3:].tolist()), 1e-9)
    return pose
