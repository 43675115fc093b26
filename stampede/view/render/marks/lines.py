"""Smooth lines of any width, drawn as thin quadrilaterals since core OpenGL has no wide lines."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.scene.settings import Desk
from stampede.view.render.geometry import Node, Surface, never_cull, quad_faces, see_through
from stampede.view.render.glsl import shader

Colour = tuple[float, float, float, float]
"""sRGB and opacity, from 0 to 1."""

_CLEARANCE = 0.0025
_ARROWHEAD = 0.03
_ENDS, _SIDES = np.array([(0, 1, 1, 0), (-1, -1, 1, 1)], np.float32)
_NEXT = [1, 2, 3, 0]
_TURN = np.linspace(0, 2 * np.pi, 96, endpoint=False)
CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])
CLOCKWISE = np.roll(CIRCLE, len(CIRCLE) // 4, axis=0)[[*range(len(CIRCLE)), 0]]


class Lines:
    """Add lines, then `show` them in place of the last lot.

    Points are the simulation's x and y, with or without a height. Widths are pixels of a picture
    720 high. `parent` is an unmoved node of the scene, such as `DeskView.overlay`.
    """

    def __init__(self, parent: Node, *, on_top: bool = True) -> None:
        self._surface = Surface(parent, "lines")
        self._rows: list[NDArray[np.float32]] = []
        self._empty = True
        self.node = self._surface.node
        see_through(self.node, shader("line.vert", "line.frag", "low"), "fixed", 20)
        self.node.set_two_sided(True)
        self.node.set_depth_test(not on_top)
        never_cull(self.node)

    def segments(
        self, starts: ArrayLike, ends: ArrayLike, colour: Colour, width: float = 2
    ) -> None:
        """Separate strokes, from each start to its end."""
        first, last = _in_panda_axes(starts), _in_panda_axes(ends)
        rows = np.empty((len(first), 11), np.float32)
        rows[:, :3], rows[:, 3:6], rows[:, 6:10], rows[:, 10] = first, last, colour, width
        self._rows.append(rows)

    def path(
        self,
        points: ArrayLike,
        colour: Colour,
        width: float = 2,
        *,
        closed: bool = False,
        dashed: bool = False,
    ) -> None:
        """A line through the points. `dashed` leaves out every other stretch."""
        chain = np.asarray(points)
        if closed:
            chain = np.concatenate([chain, chain[:1]])
        step = 2 if dashed else 1
        self.segments(chain[:-1:step], chain[1::step], colour, width)

    def arrow(self, points: ArrayLike, colour: Colour, width: float = 2) -> None:
        """A dashed line through points with heights, and a head on the last, all edged in white."""
        chain = np.asarray(points)
        back = chain[-2] - chain[-1]
        back *= _ARROWHEAD / max(float(np.linalg.norm(back)), 1e-9)
        aside = np.cross(back, (0, 0, 0.7))
        for ink, across in (((1, 1, 1, 0.7), width + 3), (colour, width)):
            self.path(chain, ink, across, dashed=True)
            self.path(chain[-1] + [back + aside, (0, 0, 0), back - aside], ink, across)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        colour: Colour,
        width: float = 2,
        *,
        dashed: bool = False,
        z: float = 0.0,
        on: Desk | None = None,
    ) -> None:
        """Given a desk to be `on`, it stops at the edges."""
        rim = at_height(CLOCKWISE * radius + (x, y), z)
        steps = steps_on(on, rim) if on else np.arange(len(CIRCLE))
        steps = steps[steps % 2 == 0] if dashed else steps
        self.segments(rim[steps], rim[steps + 1], colour, width)

    def reach(
        self, centre: tuple[float, float, float], radius: float, colour: Colour, *, sphere: bool
    ) -> None:
        """A range round a point: a level circle, and for a sphere four upright ones too."""
        x, y, z = centre
        self.circle(x, y, radius, colour, z=z)
        for turn in np.arange(4 * sphere) * np.pi / 4:
            axes = np.array([(np.cos(turn), np.sin(turn), 0), (0, 0, 1)])
            hoop = radius * CIRCLE @ axes + centre
            after = np.roll(hoop, -1, axis=0)
            above = np.maximum(hoop[:, 2], after[:, 2]) > 0
            self.segments(hoop[above], after[above], colour, 1)

    def box(
        self, box: Box, height: float, colour: Colour, width: float = 2, *, z: float = 0.0
    ) -> None:
        """The twelve edges of a box whose base is at `z`."""
        self.solid(Solid(box, z, z + height), colour, width)

    def solid(self, solid: Solid, colour: Colour, width: float = 2) -> None:
        corners = solid.box.corners()
        low = at_height(corners, solid.base)
        high = np.column_stack([corners, [solid.top_at(x, y) for x, y in corners.tolist()]])
        starts = np.concatenate([low, high, low])
        self.segments(starts, np.concatenate([low[_NEXT], high[_NEXT], high]), colour, width)

    def margin(
        self, box: Box, distance: float, colour: Colour, width: float = 2, *, z: float = 0.0
    ) -> None:
        """The points at one height that are `distance` from a box."""
        turns = box.angle + np.pi * (1 + (np.arange(4)[:, None] + np.linspace(0, 1, 7)) / 2)
        arcs = box.corners()[:, None] + distance * np.stack([np.cos(turns), np.sin(turns)], -1)
        self.path(at_height(arcs.reshape(-1, 2), z), colour, width, closed=True)

    def show(self) -> None:
        if self._empty and not self._rows:
            return
        self._empty = not self._rows
        strokes = np.concatenate(self._rows) if self._rows else np.empty((0, 11), np.float32)
        self._rows = []
        rows = np.repeat(strokes, 4, axis=0)
        # Every corner knows both ends, which end it is at, and its signed width.
        corners = np.empty((len(strokes), 4, 2), np.float32)
        corners[..., 0], corners[..., 1] = _ENDS, strokes[:, 10:] * _SIDES
        faces = quad_faces(len(strokes))
        self._surface.set(rows[:, :3], faces, rows[:, 3:6], rows[:, 6:10], corners.reshape(-1, 2))


def steps_on(desk: Desk, points: NDArray[Any]) -> NDArray[np.intp]:
    """Which stretches of a path have both ends over the desk."""
    x, y = points[:, 0], points[:, 1]
    over = (x >= 0) & (x <= desk.width) & (y >= 0) & (y <= desk.depth)
    return np.flatnonzero(over[:-1] & over[1:])


def at_height(plan: NDArray[Any], z: float) -> NDArray[Any]:
    return np.column_stack([plan, np.full(len(plan), z)])


def _in_panda_axes(points: ArrayLike) -> NDArray[np.float32]:
    given = np.atleast_2d(np.asarray(points, np.float32))
    result = np.zeros((len(given), 3), np.float32)
    result[:, : given.shape[1]] = given
    result[:, 1] *= -1
    np.maximum(result[:, 2], _CLEARANCE, out=result[:, 2])
    return result
