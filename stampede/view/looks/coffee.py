"""Spilled coffee, drawn inside the traced outline of the very density that slows the herd."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import TransparencyAttrib

from stampede.blobs.fields.density import density
from stampede.blobs.outlines import fill
from stampede.blobs.outlines.patrol import patrol
from stampede.sim.desk.thing import ThingView
from stampede.sim.kinds.coffee import DEEP, RIM, puddle_blobs
from stampede.sim.world.view import WorldView
from stampede.view.frame import Frame
from stampede.view.inks import DANGER
from stampede.view.looks.look import Look
from stampede.view.render.geometry import SUN, Surface
from stampede.view.render.marks.lines import Lines

Loops = list[NDArray[np.float64]]

_SPACING = {"low": 0.006, "medium": 0.003, "high": 0.0015}
# The rim in section, from outside: how far in, in metres, and how steep the surface is there.
_INSETS = np.array([-0.0012, 0.0, 0.0018, 0.0045])
_SLOPES = np.array([0.0, 1.3, 0.45, 0.0])
_DEPTH = 0.0007


class CoffeeLook(Look):
    """Puddles run together, so the first on the desk draws them all."""

    contact = 0.0
    pick_first = -2

    @classmethod
    def warm_up(cls, thing: ThingView, world: WorldView) -> None:
        _trace(puddle_blobs([thing]), RIM, _SPACING["low"])
        _wetness(thing, (thing.x, thing.y))

    def build(self) -> None:
        self._pool, self._rim = Surface(self.desk_node, "pool"), Surface(self.desk_node, "rim")
        self._rim.node.set_transparency(TransparencyAttrib.M_alpha, 1)
        self._rim.node.set_depth_write(False)
        self.desk_node.set_shader(self.stage.shader("model.vert", "coffee.frag"))
        self.desk_node.set_two_sided(True)
        self._pool.node.hide(SUN)
        self._rim.node.hide(SUN)
        self._drawn: tuple[object, ...] = ()
        self._blobs = np.empty((0, 4))
        self._rims: Loops = []

    def follow(self, frame: Frame, hovered: bool, lifted: bool, riding: bool = False) -> None:
        """It stays on the desk when dragged."""
        super().follow(frame, hovered=False, lifted=False)

    def update(self, frame: Frame) -> None:
        things = frame.world.things.values()
        found = (thing for thing in things if thing.traits is self.thing.traits)
        puddles = [self.thing, *found] if next(found) is self.thing else []
        layout = tuple((each.name, each.x, each.y, each.angle, each.size) for each in puddles)
        if layout != self._drawn:
            self._drawn, self._blobs = layout, puddle_blobs(puddles)
            self._rims = _trace(self._blobs, RIM, _SPACING[self.stage.quality])
            self._mesh()

    def outline(self, lines: Lines, frame: Frame) -> None:
        """Where boids begin to slow, and where they are slowest."""
        for loop in self._rims:
            lines.path(loop, DANGER, closed=True)
        for loop in _trace(self._blobs, DEEP, _SPACING["low"]):
            lines.path(loop, DANGER, 1, closed=True)

    def hit(self, origin: NDArray[np.float64], direction: NDArray[np.float64]) -> float | None:
        if direction[2] >= 0:
            return None
        distance = float(-origin[2] / direction[2])
        wetness = _wetness(self.thing, (origin + distance * direction)[:2])
        # Where two overlap, the one that is deeper there counts as nearer.
        return distance - 0.001 * wetness if wetness > RIM / 2 else None

    def _mesh(self) -> None:
        points, after, faces = fill.fill(fill.islands(self._rims))
        self._pool.set(_on_desk(points, _DEPTH), faces, (0, 0, 1), uvs=(3, 1))

        out = fill.outwards(points, after)
        rings = points - _INSETS[:, None, None] * out
        lean = (_SLOPES[:, None, None] * out * (1, -1)).reshape(-1, 2)
        normals = np.column_stack([lean, np.ones(len(lean))])
        # The shader gets the ring's number, and its opacity.
        uvs = np.repeat([(0, 0), (1, 1), (2, 1), (3, 0)], len(points), axis=0)
        self._rim.set(_on_desk(rings, 1.5 * _DEPTH), fill.band(after, len(rings)), normals, uvs=uvs)


def _on_desk(points: NDArray[np.float64], height: float) -> NDArray[np.float64]:
    x, y = points.reshape(-1, 2).T
    return np.column_stack([x, -y, np.full(len(x), height)])


def _wetness(puddle: ThingView, point: ArrayLike) -> float:
    blobs = puddle_blobs([puddle])
    return float(density(np.atleast_2d(point), blobs[:, :2], blobs[:, 2])[0])


def _trace(blobs: NDArray[np.float64], level: float, spacing: float) -> Loops:
    """The outline, thinned to points about `spacing` apart, or closer round a small drop."""
    thinned = []
    for loop in patrol(blobs, level).loops(step=0.02):
        along = np.hypot(*np.diff(loop, axis=0, prepend=loop[:1]).T).cumsum()
        stretch = along // min(spacing, along[-1] / 10)
        thinned.append(loop[np.unique(stretch, return_index=True)[1]])
    return thinned
