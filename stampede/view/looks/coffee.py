"""Spilled coffee, drawn inside the traced outline of the very density that slows the herd."""

import functools

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import TransparencyAttrib

from stampede.blobs import fill
from stampede.blobs.field import density
from stampede.blobs.patrol import patrol
from stampede.sim.kinds.coffee import DEEP, RIM, Coffee, puddle_blobs
from stampede.sim.settings import Desk
from stampede.sim.thing import Thing
from stampede.sim.world import World, behaviour_of
from stampede.view.frame import Frame
from stampede.view.geometry import Surface
from stampede.view.lines import Colour, Lines
from stampede.view.looks.look import DANGER, Look
from stampede.view.stage import SUN

Loops = list[NDArray[np.float64]]

_STEP = 0.02
# The rim in section, from outside: how far in, in metres, and how steep the surface is there.
_INSETS = np.array([-0.0012, 0.0, 0.0018, 0.0045])
_SLOPES = np.array([0.0, 1.3, 0.45, 0.0])
_DEPTH = 0.0007
_HELD: Colour = (1.0, 0.93, 0.75, 0.9)


class CoffeeLook(Look):
    """Puddles run together, so each draws whichever pools of them all lie nearest to it."""

    contact = 0.0
    pick_first = -2

    @classmethod
    def warm_up(cls, thing: Thing, world: World) -> None:
        _pools(puddle_blobs([thing]).tobytes(), RIM)
        _wetness(thing, (thing.x, thing.y))

    def build(self) -> None:
        self._pool, self._rim = Surface(self.desk_node, "pool"), Surface(self.desk_node, "rim")
        self._rim.node.set_transparency(TransparencyAttrib.M_alpha, 1)
        self._rim.node.set_depth_write(False)
        self.desk_node.set_shader(self.stage.shader("model.vert", "coffee.frag"))
        self.desk_node.set_two_sided(True)
        self.desk_node.hide(SUN)
        self._drawn: tuple[object, ...] = ()
        self._held = False
        self.loops: Loops = []
        """The rims that this puddle draws."""

    def place(self, frame: Frame, hovered: bool, lifted: bool) -> None:
        self._held = hovered or lifted
        super().place(frame, hovered=False, lifted=False)

    def update(self, frame: Frame) -> None:
        puddles = _puddles(frame.world)
        layout = (frame.world.desk, *((p.name, p.x, p.y, p.angle, p.size) for p in puddles))
        if layout != self._drawn:
            self._drawn = layout
            middles = np.array([(puddle.x, puddle.y) for puddle in puddles])
            pools = [
                pool
                for pool in _pools(puddle_blobs(puddles).tobytes(), RIM)
                if puddles[np.hypot(*(middles - pool[0][0]).T).argmin()] is self.thing
            ]
            self._mesh(pools, frame.world.desk)

    def decorate(self, lines: Lines, frame: Frame) -> None:
        if self._held:
            for pool in _pools(puddle_blobs([self.thing]).tobytes(), RIM / 1.6):
                lines.path(pool[0], _HELD, 2.5, closed=True)

    def outline(self, lines: Lines, frame: Frame) -> None:
        """Where boids begin to slow, and where they are slowest."""
        for loop in self.loops:
            lines.path(loop, DANGER, closed=True)
        puddles = _puddles(frame.world)
        if puddles[0] is self.thing:
            for pool in _pools(puddle_blobs(puddles).tobytes(), DEEP):
                for loop in pool:
                    lines.path(loop, DANGER, 1, closed=True)

    def hit(self, origin: NDArray[np.float64], direction: NDArray[np.float64]) -> float | None:
        if direction[2] >= 0:
            return None
        distance = float(-origin[2] / direction[2])
        wetness = _wetness(self.thing, (origin + distance * direction)[:2])
        # Where two overlap, the one that is deeper there counts as nearer.
        return distance - 0.001 * wetness if wetness > RIM / 2 else None

    def _mesh(self, pools: list[Loops], desk: Desk) -> None:
        self.loops = [loop for pool in pools for loop in pool]

        def on_desk(points: NDArray[np.float64], height: float) -> NDArray[np.float64]:
            x, y = np.clip(points, 0, (desk.width, desk.depth)).reshape(-1, 2).T
            return np.column_stack([x, -y, np.full(len(x), height)])

        points, after, faces = fill.fill(pools)
        self._pool.set(on_desk(points, _DEPTH), faces, (0, 0, 1), uvs=(3, 1))

        out = fill.outwards(points, after)
        rings = points - _INSETS[:, None, None] * out
        lean = (_SLOPES[:, None, None] * out * (1, -1)).reshape(-1, 2)
        normals = np.column_stack([lean, np.ones(len(lean))])
        # The shader gets the ring's number, and its opacity.
        uvs = np.repeat([(0, 0), (1, 1), (2, 1), (3, 0)], len(points), axis=0)
        self._rim.set(on_desk(rings, 1.5 * _DEPTH), fill.band(after, len(rings)), normals, uvs=uvs)


def _wetness(puddle: Thing, point: ArrayLike) -> float:
    blobs = puddle_blobs([puddle])
    return float(density(np.atleast_2d(point), blobs[:, :2], blobs[:, 2])[0])


def _puddles(world: World) -> list[Thing]:
    return [thing for thing in world.things.values() if isinstance(behaviour_of(thing), Coffee)]


@functools.lru_cache(maxsize=4)
def _pools(blobs: bytes, level: float) -> list[Loops]:
    """Traced once for all the puddles that ask."""
    return fill.islands(patrol(np.frombuffer(blobs).reshape(-1, 4), level).loops(_STEP))
