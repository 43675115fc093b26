"""The things that a held mouse button can be doing."""

import math
from typing import get_args

from stampede.app.picker import Picker
from stampede.app.session.session import Session
from stampede.app.ui.interface import Pixel
from stampede.app.window import Window
from stampede.sim.commands import Handle, Move, Set, Turn
from stampede.sim.desk.boxes import overlap
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.thing import ThingView
from stampede.sim.scene.settings import Corner, MugSite, MugSpot
from stampede.sim.world.view import WorldView
from stampede.view.camera import CameraRig
from stampede.view.desk_view import DeskView
from stampede.view.framing import RIDING
from stampede.view.picking import Pick

Sides = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_DEGREES_A_WINDOW = 160
_HIGHEST_PULL = 0.12
_LEVEL = 0.015
_SNAP = 0.09
_RAMP_SNAP = 0.1
_NOTCH = 5
"""Degrees."""
_CAMERA_SHARE = 0.3
"""Of the pointer's displacement."""
_MARGIN = 0.003
"""Metres by which the desk's edge stops short of a card or the window's."""


def pick_centre(thing: ThingView) -> Pick:
    return Pick(thing.name, (thing.x, thing.y, thing.z + thing.size[2] / 2))


def floors_of(world: WorldView) -> list[ThingView]:
    """What can be walked upon."""
    fixed = (thing for thing in world.things.values() if not thing.traits.loose)
    return [thing for thing in fixed if thing.solids[0].standable]


def can_stand_upon(world: WorldView, thing: ThingView, other: ThingView) -> bool:
    """Never upon itself, nor upon what it bears. Only the loose stand upon the loose."""
    if other.traits.loose and not thing.traits.loose:
        return False
    below: ThingView | None = other
    while below and below.name != thing.name:
        below = world.things.get(below.spec.upon or "")
    return thing.traits.stackable and other.kind.platform and below is None


def flush_with_a_platform(
    world: WorldView, ramp: ThingView, x: float, y: float
) -> tuple[float, float]:
    """Where a ramp goes that is held there. A small gap cannot be seen, but stops every bean."""
    box = ramp.box.at(x, y)
    top = box.to_desk(0, -box.half_depth)
    level = (it for it in floors_of(world) if it.kind.platform and abs(it.top - ramp.top) < _LEVEL)
    gap = min((it.box.distance(*top) for it in level), default=0.0)
    return box.to_desk(0, -gap) if gap < _RAMP_SNAP else (x, y)


class Drag:
    """It begins once the pointer has left where it was pressed, and hears of it every frame."""

    lifted: str | None = None
    """The object that it holds off the desk."""
    aimed_at: str | None = None
    """The object that this would be dropped on."""

    def move(self, pointer: Pixel) -> None:
        """The plain one holds nothing."""

    def pass_over(self, pointer: Pixel) -> None:
        """It hears of each place that the pointer went through between two frames."""

    def drop(self) -> None:
        """The player has let go on purpose. `end` follows."""

    def end(self) -> None:
        """It is over, for whatever reason."""


class Orbit(Drag):
    def __init__(self, camera: CameraRig, window: Window, start: Pixel) -> None:
        self._camera, self._window, self._last = camera, window, start

    def move(self, pointer: Pixel) -> None:
        if pointer != self._last:
            rate = _DEGREES_A_WINDOW / min(self._window.size)
            across, down = pointer[0] - self._last[0], pointer[1] - self._last[1]
            self._camera.orbit(-rate * across, 0.6 * rate * down)
            self._last = pointer


class Pan(Drag):
    """The desk follows the pointer."""

    def __init__(self, camera: CameraRig, picker: Picker, start: Pixel) -> None:
        self._camera, self._picker, self._last = camera, picker, start

    def move(self, pointer: Pixel) -> None:
        if pointer != self._last:
            ends = map(self._picker.to_screen, (self._last, pointer))
            self._camera.drag(*ends)
            self._last = pointer


class Carry(Drag):
    """An object stays under the pointer, held by the point where it was picked.

    It goes upon the platform that its base is then seen to be over.
    """

    def __init__(
        self, session: Session, view: DeskView, picker: Picker, pick: Pick, start: Pixel
    ) -> None:
        self._session, self._picker = session, picker
        self.lifted = self._name = pick.name
        thing = session.game.world.things[pick.name]
        # Taken off a toy's head it comes down to the desk, and must stay under the pointer there.
        if (look := view.looks.get(pick.name)) and look.perched:
            pick = pick_centre(thing)
        self._target, self._upon = (thing.x, thing.y), thing.spec.upon
        x, y, self._height = pick.point
        self._offset = thing.x - x, thing.y - y, thing.z - self._height
        """From the hand to the middle of its base."""
        in_front = picker.meets(self._floors(), start, self._offset)
        self._hiding = {each.name for each in in_front if each.point[2] > thing.z + _LEVEL}
        """What it was picked up from behind or beneath. It must come out before it climbs on."""
        if view.camera.view == RIDING:
            view.camera.shift(0, 0)  # Get off the bean, so that the desk holds still.

    def move(self, pointer: Pixel) -> None:
        met = self._picker.meets(self._floors(), pointer, self._offset)
        self._hiding &= {each.name for each in met}
        if floor := next((each for each in met if each.name not in self._hiding), None):
            self._put(*floor.point[:2], floor.name)
        elif point := self._picker.desk_point(pointer, -self._offset[2]):
            self._put(point[0] + self._offset[0], point[1] + self._offset[1])

    def _floors(self) -> list[ThingView]:
        world = self._session.game.world
        thing = world.things[self._name]
        return [other for other in world.things.values() if can_stand_upon(world, thing, other)]

    def _put(self, x: float, y: float, upon: str | None = None) -> None:
        session = self._session
        desk = session.game.world.desk
        target = min(max(x, 0), desk.width), min(max(y, 0), desk.depth)
        if math.dist(target, self._target) > 1e-4 or upon not in (None, self._upon):
            self._target, self._upon = target, upon
            # The prey needs no support: it takes the height of whatever is under it.
            thing = session.game.world.things[self._name]
            if thing.kind.behaviour == "ramp":
                target = flush_with_a_platform(session.game.world, thing, *target)
            upon = upon if thing.traits.solid else None
            session.do(Move(self._name, *session.fractions(*target), upon))


class CarryPrey(Carry):
    """It rides over ramps too. Dropped on a toy's face, it lands on the toy, and not on the desk
    far behind it."""

    def move(self, pointer: Pixel) -> None:
        super().move(pointer)
        things = self._session.game.world.things
        living = (name for name, thing in things.items() if thing.traits.living)
        self.aimed_at = self._picker.first_of(living, pointer)

    def drop(self) -> None:
        toy = self._session.game.world.things.get(self.aimed_at or "")
        if toy and toy.box.distance(*self._target) > 0:
            self._put(toy.x, toy.y)

    def _floors(self) -> list[ThingView]:
        return floors_of(self._session.game.world)


class CarryLoose(Carry):
    """It is held upright over whatever is there, and is left to the physics on letting go."""

    def drop(self) -> None:
        # Beans may have shoved it while the hand was still.
        thing = self._session.game.world.things[self._name]
        if math.dist(self._target, (thing.x, thing.y)) > 1e-3:
            self._session.do(Move(self._name, *self._session.fractions(*self._target)))


class WithCamera(Drag):
    """The camera comes part of the way with what is carried, which stays under the pointer."""

    def __init__(self, carry: Carry, view: DeskView, start: Pixel, covered: Sides) -> None:
        self._carry, self._camera, self._picker = carry, view.camera, Picker(view)
        self._desk, self._last, self._covered = view.game.world.desk, start, covered
        self.lifted = carry.lifted

    def move(self, pointer: Pixel) -> None:
        start, end = (self._picker.desk_point(at) for at in (self._last, pointer))
        self._last = pointer
        if start and end and start != end:
            dx, dy = (self._allowed(axis, end[axis] - start[axis]) for axis in (0, 1))
            self._camera.shift(dx, dy)
        self._carry.move(pointer)
        self.aimed_at = self._carry.aimed_at

    def drop(self) -> None:
        self._carry.drop()

    def _allowed(self, axis: int, displacement: float) -> float:
        """A desk that fits between the cards stays there. One that overfills them still does."""
        pose, half = self._camera.pose, (self._desk.width, self._desk.depth)[axis] / 2
        (right, _, up), (across, down) = pose.axes(), pose.half_extent(self._camera.aspect)
        left, top, far_right, bottom = self._covered
        wide, high = (pose.distance * float(it[axis]) for it in (right * across, up * down))
        seen = abs(wide) * (1 - left - far_right) + abs(high) * (1 - top - bottom)
        middle = (pose.x, pose.y)[axis] + wide * (left - far_right) + high * (bottom - top)
        slack, off_centre = max(abs(seen - half) - _MARGIN, 0), middle - half
        least, most = min(-slack - off_centre, 0), max(slack - off_centre, 0)
        return min(max(_CAMERA_SHARE * displacement, least), most)


class Swivel(Drag):
    """An object's front turns to face the pointer."""

    def __init__(self, session: Session, picker: Picker, name: str) -> None:
        self._session, self._picker, self._name = session, picker, name
        self._asked = session.game.world.things[name].spec.angle

    def move(self, pointer: Pixel) -> None:
        thing = self._session.game.world.things.get(self._name)
        point = thing and self._picker.desk_point(pointer, thing.z)
        if thing and point and self._session.can_move(self._name):
            facing = math.degrees(math.atan2(thing.x - point[0], point[1] - thing.y))
            if (angle := round(facing / _NOTCH) * _NOTCH % 360) != self._asked:
                self._asked = angle
                self._session.do(Turn(self._name, angle))


class Tug(Drag):
    """Part of a soft body follows the pointer, rising as it is pulled further."""

    def __init__(self, session: Session, picker: Picker, pick: Pick) -> None:
        self._session, self._picker = session, picker
        self._pick, self._point = pick, pick.point
        self._session.do(Handle(pick.name, "grab", pick.point))

    def move(self, pointer: Pixel) -> None:
        picker, desk = self._picker, self._session.game.world.desk
        *grabbed, height = self._pick.point
        if level := picker.desk_point(pointer, height):
            height += min(0.45 * math.dist(level, grabbed), _HIGHEST_PULL)
            x, y = picker.desk_point(pointer, height) or level
            point = min(max(x, 0), desk.width), min(max(y, 0), desk.depth), height
            if point != self._point:
                self._point = point
                self._session.do(Handle(self._pick.name, "pull", point))

    def end(self) -> None:
        if self._pick.name in self._session.game.world.things:
            self._session.do(Handle(self._pick.name, "let_go", self._point))


class MoveMug(Drag):
    """The mug goes with the pointer, and so do the herds that use it. Near a corner it snaps."""

    def __init__(self, session: Session, picker: Picker, site: MugSite, start: Pixel) -> None:
        self._session, self._picker = session, picker
        self._herds = session.herds_from(site)
        self._angle = site.angle if isinstance(site, MugSpot) else None
        mug = session.game.world.mugs[site]
        self._height = mug.height / 2
        x, y = picker.desk_point(start, self._height) or mug.box[:2]
        self._offset = mug.box.x - x, mug.box.y - y

    def move(self, pointer: Pixel) -> None:
        session = self._session
        point = self._picker.desk_point(pointer, self._height)
        if point and (site := self._site(point[0] + self._offset[0], point[1] + self._offset[1])):
            for herd in session.game.world.herds:
                if herd.name in self._herds and herd.settings.mug != site:
                    session.do(Set({"mug": site}, herd.name))

    def _site(self, x: float, y: float) -> MugSite | None:
        """None over an object or another mug, which a mug on its way should leave alone."""
        world = self._session.game.world
        across, down = self._session.fractions(x, y, 3)
        spot = MugSpot(x=across, y=down, angle=self._angle)
        mug = Mug.lying_in(spot, world.desk)
        corners: tuple[Corner, ...] = get_args(Corner)
        for corner in corners:
            if math.dist(Mug.lying_in(corner, world.desk).box[:2], mug.box[:2]) < _SNAP * mug.scale:
                return corner
        others = (herd.settings.mug for herd in world.herds if herd.name not in self._herds)
        boxes = [world.mugs[site].box for site in others if site in world.mugs]
        boxes += [thing.box for thing in world.things.values() if thing.traits.solid]
        return None if any(overlap(mug.box, box) for box in boxes) else spot
