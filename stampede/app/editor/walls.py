"""Drawing walls, and stretching one by its end."""

import math
from collections.abc import Sequence

from stampede.app.editor.workbench import Workbench
from stampede.app.input.drags import Drag
from stampede.app.input.strokes import Point, point_under
from stampede.app.ui.interface import Pixel
from stampede.sim.desk.thing import ThingView
from stampede.sim.scene.scene import ObjectSpec

WALL = "wall"
_SHORTEST, _LONGEST_PIECE, _LONGEST = 0.08, 0.55, 2.0
_JOINT = 0.002
"""Metres between two pieces, so that neither pushes the other aside."""
_SNAP = 3
"""Degrees within which a wall falls into line with the desk."""


def ends_of(wall: ThingView) -> list[Point]:
    angle, half = math.radians(wall.spec.angle), wall.size[0] / 2
    dx, dy = half * math.cos(angle), half * math.sin(angle)
    return [(wall.x - dx, wall.y - dy), (wall.x + dx, wall.y + dy)]


class WallDrag(Drag):
    """A wall from a fixed point to the pointer. It is `stretched`, or else new.

    Size makes a wall thicker and taller too, so a long new one is laid in pieces.
    """

    def __init__(self, bench: Workbench, fixed: Point, stretched: ObjectSpec | None = None) -> None:
        self._bench, self._fixed, self._stretched = bench, fixed, stretched
        # Each move starts from this, so that what was pushed aside comes back.
        self._before, self._laid = bench.work, list[ObjectSpec]()

    def move(self, pointer: Pixel) -> None:
        point = point_under(self._bench.session, self._bench.picker, pointer)
        if point is None or (walls := self._walls(point)) == self._laid:
            return
        self._laid = walls
        objects = {spec.name: spec for spec in (*self._before.objects, *walls)}
        update = {"objects": tuple(objects.values())}
        if self._bench.revise(lambda work: work.model_copy(update=update), self._before):
            self._bench.chosen = walls[-1].name

    def _walls(self, end: Point) -> list[ObjectSpec]:
        x, y = self._fixed
        length = max(round(math.dist(end, self._fixed), 2), _SHORTEST)
        angle = round(math.degrees(math.atan2(end[1] - y, end[0] - x)))
        if abs(askew := math.remainder(angle, 90)) <= _SNAP:
            angle -= round(askew)
        specs = [self._stretched] if self._stretched else self._new(length)
        each = min(length / len(specs), _LONGEST)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        walls = []
        for index, spec in enumerate(specs):
            along = (index + 0.5) * each
            across, down = self._bench.session.fractions(x + along * cos, y + along * sin, 4)
            size = round(each - _JOINT, 3)
            walls.append(spec.revised(x=across, y=down, angle=angle % 360, size=size))
        return walls

    def _new(self, length: float) -> Sequence[ObjectSpec]:
        count, taken = math.ceil(length / _LONGEST_PIECE), {it.name for it in self._before.objects}
        ids = [n for n in range(1, len(taken) + count + 1) if f"{WALL}-{n}" not in taken]
        return [ObjectSpec(kind=WALL, id=str(number), x=0, y=0) for number in ids[:count]]
