"""What a left-drag does while a tool is in hand: trails, rows and towers."""

import math
from collections.abc import Iterator

from stampede.app.input.drags import Drag, floors_of
from stampede.app.notices import Notices
from stampede.app.picker import Picker
from stampede.app.session.session import Session
from stampede.app.ui.interface import Pixel
from stampede.sim.commands import Add, Draw, RubOut
from stampede.sim.desk.thing import size_of
from stampede.sim.desk.trails import is_loop
from stampede.sim.scene.behaviours import HIGHEST_NOTE
from stampede.sim.scene.scene import MAX_TRAIL_POINTS, ObjectSpec, TrailSpec, length_of
from stampede.view.desk_view import DeskView

Point = tuple[float, float]
"""In metres."""

RUBBER_RADIUS = 0.04
TALLEST_TOWER = 12
GRAIN = 0.01
"""The length of one piece of a trail, in metres."""
_SHORTEST_TRAIL = 0.03
_DOMINO_GAP = 0.6
"""In heights, so that each falls well upon the next."""
_CHIME_GAP = 1.75
"""In widths."""


def stroke_for(
    session: Session, view: DeskView, picker: Picker, notices: Notices, start: Pixel
) -> Drag | None:
    """None if the hand is empty."""
    stroke: Drag
    match session.tool:
        case "draw":
            stroke = DrawTrail(session, picker, view, notices)
        case "rub out":
            stroke = RubTrail(session, picker)
        case "domino" | "chime":
            stroke = LayRow(session, picker, session.tool)
        case "block":
            stroke = BuildTower(session, picker, start)
        case _:
            return None
    stroke.move(start)
    return stroke


def steps(start: Point, end: Point, length: float) -> Iterator[Point]:
    """Points `length` apart, from just after `start` for as long as they do not pass `end`."""
    distance = math.dist(start, end)
    for step in range(1, int(distance / length) + 1):
        share = step * length / distance
        yield start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def point_under(session: Session, picker: Picker, pixel: Pixel) -> Point | None:
    """On the desk, or on what can be walked upon. Beyond the desk, it is at the edge."""
    world = session.game.world
    met = picker.meets(floors_of(world), pixel)
    if not (met_at := met[0].point[:2] if met else picker.desk_point(pixel)):
        return None
    return min(max(met_at[0], 0), world.desk.width), min(max(met_at[1], 0), world.desk.depth)


class Stroke(Drag):
    """It acts at even steps along the pointer's path, however few frames that took."""

    def __init__(self, session: Session, picker: Picker, spacing: float) -> None:
        self._session, self._picker, self._spacing = session, picker, spacing
        self._last: Point | None = None

    def move(self, pointer: Pixel) -> None:
        if point := point_under(self._session, self._picker, pointer):
            for step in steps(self._last, point, self._spacing) if self._last else [point]:
                self.reach(step)
                self._last = step

    def reach(self, point: Point) -> None:
        raise NotImplementedError


class DrawTrail(Stroke):
    """A sketch, which stops where the sugar runs out and is laid on letting go."""

    def __init__(self, session: Session, picker: Picker, view: DeskView, notices: Notices) -> None:
        super().__init__(session, picker, GRAIN)
        self._view, self._notices = view, notices
        self._points: list[Point] = []
        self._herd = session.trail_herd
        view.state.sketch_herd = self._herd

    def reach(self, point: Point) -> None:
        room = min(self._session.game.world.sugar_left / GRAIN, MAX_TRAIL_POINTS - 1)
        if len(self._points) <= room:
            self._points.append(point)
            self._view.state.sketch = tuple(self._points)

    def drop(self) -> None:
        session = self._session
        if length_of(self._points, 1, 1) >= _SHORTEST_TRAIL:
            shares = tuple(session.fractions(*point, digits=7) for point in self._points)
            trail = TrailSpec(points=shares, herd=self._herd)
            if session.do(Draw(trail)) and is_loop(shares, session.desk):
                self._notices.say("A loop! It keeps the beans going round.", "trail", "trail")
        elif session.game.world.sugar_left < _SHORTEST_TRAIL + GRAIN:
            self._notices.say("No sugar is left. Rub some trail out.", "trail", "trail")

    def end(self) -> None:
        self._view.state.sketch = ()


class RubTrail(Stroke):
    def __init__(self, session: Session, picker: Picker) -> None:
        super().__init__(session, picker, RUBBER_RADIUS / 2)

    def reach(self, point: Point) -> None:
        session, world = self._session, self._session.game.world
        near = (((world.laid(trail)[:, :2] - point) ** 2).sum(1).min() for trail in world.trails)
        if min(near, default=math.inf) <= RUBBER_RADIUS**2:
            session.do(RubOut(*session.fractions(*point), RUBBER_RADIUS))


class LayRow(Stroke):
    """Dominoes that face along the stroke, or chimes that lie across it and rise in note."""

    def __init__(self, session: Session, picker: Picker, name: str) -> None:
        self._spec = ObjectSpec(kind=name, x=0, y=0)
        kind = session.game.world.assets.kinds[name]
        (width, _, height), self._rings = size_of(self._spec, kind), kind.behaviour == "chime"
        spacing = _CHIME_GAP * width if self._rings else _DOMINO_GAP * height
        super().__init__(session, picker, spacing)
        self._laid, self._begun, self._refused = 0, False, False

    def reach(self, point: Point) -> None:
        if self._last is None:
            return  # The first waits until the stroke has a direction.
        heading = math.degrees(math.atan2(point[1] - self._last[1], point[0] - self._last[0]))
        angle = heading if self._rings else heading - 90
        if not self._begun:
            self._lay(self._last, angle)
        self._lay(point, angle)

    def drop(self) -> None:
        if self._last and not self._begun:
            self._lay(self._last, 0)

    def _lay(self, point: Point, angle: float) -> None:
        session, self._begun = self._session, True
        world, clearance = session.game.world, 0.45 * self._spacing
        # It leaves a gap at a toy, and where it crosses a row, in place of piling up.
        boxes = [solid.box for solid in world.solids() if not solid.standable]
        boxes += [it.box for it in world.things.values() if it.spec.kind == self._spec.kind]
        if self._refused or any(box.distance(*point) < clearance for box in boxes):
            return
        note = {"note": self._laid % (HIGHEST_NOTE + 1)} if self._rings else {}
        spec = self._spec.revised(angle=round(angle, 1) % 360, **note)
        self._refused = not session.do(Add(session.placed(spec, *point, digits=5)))
        self._laid += 1


class BuildTower(Drag):
    """It grows on the spot, by a block for each block's length that the pointer has gone."""

    def __init__(self, session: Session, picker: Picker, start: Pixel) -> None:
        self._session, self._picker, self._start = session, picker, start
        self._point = point_under(session, picker, start)
        self._spec = ObjectSpec(kind="block", x=0, y=0)
        self._blocks = 0

    def move(self, pointer: Pixel) -> None:
        session = self._session
        if not self._point:
            return
        side = size_of(self._spec, session.game.world.assets.kinds["block"])[2]
        pulled = math.dist(pointer, self._start) * self._picker.metres_a_pixel(*self._point)
        while self._blocks < min(1 + int(pulled / side), TALLEST_TOWER):
            added = session.do(Add(session.placed(self._spec, *self._point)))
            self._blocks = self._blocks + 1 if added else TALLEST_TOWER
