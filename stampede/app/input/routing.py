"""Routes by hand: drags from a mug, a stretch or a toy, and clicks on a toy.

No drag leaves a toy without a route, so a slip costs only sugar, and that can be undone.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.app.input.drags import Drag
from stampede.app.keys.keymap import key_name
from stampede.app.notices import Notices
from stampede.app.picker import Picker
from stampede.app.session.routes import Plan, Stops, can_stop_at, title_of, without
from stampede.app.session.session import Session
from stampede.app.ui.interface import Pixel
from stampede.sim.desk.boxes import Box
from stampede.sim.desk.routes import home_of
from stampede.sim.desk.thing import ThingView
from stampede.sim.scene.settings import MugSite
from stampede.view.frame import RouteSketch, ViewState
from stampede.view.picking import Pick

_SNAP, _ON_LINE, _NEAR_LINE = 32, 9, 20
"""In pixels of a window 720 high."""
_MARGIN, _WIDEST = 0.035, 0.09
"""In metres."""
_TOPIC = "refusal"


class Stretch(NamedTuple):
    herd: str
    leg: int
    """0 runs from the mug to the first stop."""


def gaps_to(points: NDArray[Any], starts: NDArray[Any], ends: NDArray[Any]) -> tuple[Any, Any]:
    """From points to segments: how far, and at what share of the way along."""
    along = ends - starts
    lengths = np.maximum((along * along).sum(-1), 1e-9)
    shares = np.clip(((points - starts) * along).sum(-1) / lengths, 0, 1)
    gaps = np.linalg.norm(starts + shares[..., None] * along - points, axis=-1)
    return np.nan_to_num(gaps, nan=np.inf), shares


class Hand(NamedTuple):
    """What is near the pointer, as it is seen, and what a press there does to the routes."""

    session: Session
    picker: Picker
    state: ViewState
    notices: Notices

    def drag_from(self, pixel: Pixel, pick: Pick | None, mug: MugSite | None) -> Drag | None:
        session, world = self.session, self.session.game.world
        if not session.can_draw or (mug and session.editor.is_open):
            return None
        in_show = bool(world.scene.show)
        if pick:
            thing = world.things[pick.name]
            is_fixed = not session.can_move(pick.name) and (in_show or bool(world.routes))
            if is_fixed and can_stop_at(thing):
                return CarryStop(self, pixel, pick.name)
            if not (is_fixed and in_show):  # A wall or books may hide a stretch.
                return None
        if mug:
            return self._from_mug(mug, pixel)
        stretch = self.stretch_at(pixel, _ON_LINE)
        if in_show and not stretch and self.is_at_mug(pixel, session.herd.name):
            return self._from_mug(session.herd.settings.mug, pixel)
        if in_show and not stretch and (name := self.stop_at(pixel)):
            return CarryStop(self, pixel, name)
        if stretch := stretch or self.stretch_at(pixel, _NEAR_LINE):
            return PullLine(self, pixel, *stretch)
        return CarryStop(self, pixel, None) if in_show else None

    def click(self, pixel: Pixel, pick: Pick | None) -> bool:
        """In a show a toy joins the chosen roast's route. Says whether the click was used."""
        session, world = self.session, self.session.game.world
        if not (session.can_draw and world.scene.show):
            return False
        stretch = None if pick else self.stretch_at(pixel, _ON_LINE)
        name = pick.name if pick else self.stop_at(pixel) or self._gauge_at(pixel)
        if stretch and session.routes.serving(name or ""):
            name = None
        if name and (herd := joins(session, world.things[name])):
            routes = session.routes
            self.lay(routes.plan(herd, routes.adding(herd, routes.of(herd), [name])))
            return True
        if stretch:
            session.choose_herd(stretch.herd)
        return False

    def take_off(self, pixel: Pixel, pick: Pick | None) -> None:
        """From the chosen herd's route, if it is on several."""
        session, routes = self.session, self.session.routes
        name = pick.name if pick else self.stop_at(pixel)
        if name and session.can_draw and (herds := routes.serving(name)):
            herd = session.herd.name if session.herd.name in herds else herds[0]
            if self.lay(routes.plan(herd, without(routes.of(herd), [name]))):
                what = title_of(session.game.world.things[name])
                said = f"Took the {what} off its route. {key_name('undo')} puts it back."
                self.notices.say(said, "undo", _TOPIC)

    def lay(self, plan: Plan) -> bool:
        if plan.refusal:
            self.notices.warn(plan.refusal, _TOPIC)
        else:
            self.session.routes.lay(plan.stops)
        return not plan.refusal

    def stops_along(self, start: Pixel, end: Pixel) -> list[str]:
        """All that the pointer passes, in order. Each may be met at its feet or at its head."""
        world = self.session.game.world
        things = [it for it in world.things.values() if can_stop_at(it)]
        points = [
            (*home_of(it, world.desk)[:2], it.z + share * it.size[2])
            for it in things
            for share in (0.1, 0.7)
        ]
        gaps, shares = gaps_to(self.picker.project(points), np.array(start), np.array(end))
        met = sorted(zip(shares.tolist(), (-gaps).tolist(), range(len(points)), strict=True))
        reaches = [self._reach_of(it.box) for it in things]
        names = [things[at // 2].name for _, gap, at in met if -gap < reaches[at // 2]]
        return list(dict.fromkeys(names[::-1]))[::-1]

    def stop_at(self, pixel: Pixel) -> str | None:
        return next(reversed(self.stops_along(pixel, pixel)), None)

    def is_at_mug(self, pixel: Pixel, herd: str) -> bool:
        mug = self.session.routes.mug_of(herd)
        (middle,) = self.picker.project([(*mug.box[:2], mug.height / 2)])
        return math.dist(middle, pixel) < self._reach_of(mug.box)

    def stretch_at(self, pixel: Pixel, reach: float) -> Stretch | None:
        """Where routes run together, the chosen herd's is on top."""
        session, world, found = self.session, self.session.game.world, []
        routes, size = world.routes, (world.desk.width, world.desk.depth)
        for herd in session.routes.herds:
            if route := routes.get(herd.name):
                spots = (np.array(route.points) * size).tolist()
                line = self.picker.project([(x, y, world.floor_at(x, y)) for x, y in spots])
                gaps, _ = gaps_to(np.array(pixel), line[:-1], line[1:])
                index = int(gaps.argmin())
                leg = sum(arrival <= index for arrival in route.arrivals)
                if gaps[index] < self._pixels(reach):
                    lead = self._pixels(3) * (herd.name == session.herd.name)
                    found.append((gaps[index] - lead, Stretch(herd.name, leg)))
        return min(found)[1] if found else None

    def _gauge_at(self, pixel: Pixel) -> str | None:
        """A toy wears it just below its feet."""
        return self.stop_at((pixel[0], pixel[1] - self._pixels(_SNAP)))

    def _from_mug(self, site: MugSite, pixel: Pixel) -> Drag | None:
        herds = [it.name for it in self.session.routes.herds if it.settings.mug == site]
        herds.sort(key=lambda name: name != self.session.herd.name)
        return PullLine(self, pixel, herds[0], None) if herds else None

    def _reach_of(self, box: Box) -> float:
        """In pixels: a little beyond its edge, and never too small to hit."""
        radius = min(max(box.half_width, box.half_depth), _WIDEST) + _MARGIN
        metres = max(self.picker.metres_a_pixel(box.x, box.y), 1e-6)
        return max(self._pixels(_SNAP), radius / metres)

    def _pixels(self, length: float) -> float:
        return length * self.picker.size[1] / 720


def joins(session: Session, thing: ThingView) -> str | None:
    """The roast whose route a click would add an object to."""
    if not (session.can_draw and session.game.scene.show and can_stop_at(thing)):
        return None
    herd: str = thing.spec.own.get("likes") or session.herd.name
    return None if thing.name in session.routes.of(herd) else herd


class RouteDrag(Drag):
    """It shows a sketch, which is worked out only when the stops change, and lays it at the end."""

    def __init__(self, hand: Hand, start: Pixel) -> None:
        self._hand, self._routes, self._last = hand, hand.session.routes, start
        self._caught: list[str] = []
        self._fussy: ThingView | None = None
        """A toy that was passed over, since it likes another herd."""

    def pass_over(self, pointer: Pixel) -> None:
        if pointer != self._last:
            for name in self._hand.stops_along(self._last, pointer):
                self._meet(name)
            self._last = pointer

    def drop(self) -> None:
        if plan := self._routes.sketched:
            self._hand.session.choose_herd(plan.herd)
            if not self._hand.lay(plan):
                return
        if toy := self._fussy:
            said = f"The {title_of(toy)} takes a charge only from the roast that it likes."
            self._hand.notices.say(said, "help", _TOPIC)

    def end(self) -> None:
        self._hand.state.route_sketch = self._routes.sketched = None

    def _meet(self, name: str) -> None:
        raise NotImplementedError

    def _stops(self, herd: str, names: Stops) -> Stops:
        raise NotImplementedError

    def _plan(self, herd: str, names: Sequence[str]) -> Plan:
        things, suited = self._hand.session.game.world.things, []
        self._fussy = None
        for thing in (things[name] for name in names if name in things):
            if can_stop_at(thing, herd):
                suited.append(thing.name)
            else:
                self._fussy = thing
        return self._routes.plan(herd, self._stops(herd, tuple(suited)))

    def _show(self, plan: Plan, pointer: Pixel | None, leg: int) -> None:
        point = pointer and self._hand.picker.desk_point(pointer)
        self._routes.sketched = plan
        self._hand.state.route_sketch = RouteSketch(
            plan.herd, plan.route, point, min(leg, len(plan.route.stops)), not plan.refusal
        )


class PullLine(RouteDrag):
    """From one leg of a route or, with none, from the mug. It catches each stop that it passes."""

    def __init__(self, hand: Hand, start: Pixel, herd: str, leg: int | None) -> None:
        super().__init__(hand, start)
        self._herd, self._leg, self._start = herd, leg, start
        self._backed_out: list[str] = []
        self._at = set(hand.stops_along(start, start))
        """What the pointer is still at, and so cannot meet again."""
        hand.session.choose_herd(herd)

    def pass_over(self, pointer: Pixel) -> None:
        hand, was_away = self._hand, pointer != self._last
        super().pass_over(pointer)
        self._at = set(hand.stops_along(pointer, pointer))
        if self._leg is not None:  # A stretch takes another's toy only by being let go on it.
            self._caught = [it for it in self._caught if it in self._at or self._is_free(it)]
        if self._leg is None and hand.is_at_mug(pointer, self._herd):
            # The way home may cross the last stop but one, and that is no change of mind.
            self._caught, self._backed_out = [*self._caught, *self._backed_out[::-1]], []
        is_back = self._leg is not None and math.dist(pointer, self._start) < _NEAR_LINE
        if is_back and was_away and not self._at and len(self._caught) == 1:
            self._caught = []

    def move(self, pointer: Pixel) -> None:
        self.pass_over(pointer)
        plan = self._plan(self._herd, self._caught)
        stops = plan.route.stops
        held = [name for name in self._caught if name in stops]
        leg = stops.index(held[-1]) + 1 if held else self._leg or 0
        is_home = bool(held) and self._hand.is_at_mug(pointer, self._herd)
        self.aimed_at = next((name for name in held if name in self._at), None)
        self._show(plan, None if self.aimed_at or is_home else pointer, leg)

    def _meet(self, name: str) -> None:
        if name in self._at:
            return
        if self._caught[-2:-1] == [name]:
            self._backed_out.append(self._caught.pop())
        elif name not in self._caught and (
            self._leg is None or name not in self._routes.of(self._herd)
        ):
            self._caught.append(name)
            self._backed_out = []

    def _is_free(self, name: str) -> bool:
        thing = self._hand.session.game.world.things.get(name)
        return not (thing and thing.traits.living and self._routes.serving(name))

    def _stops(self, herd: str, names: Stops) -> Stops:
        routes, before = self._routes, self._routes.of(herd)
        if self._leg is not None:
            new = (name for name in names if name not in before)
            return (*before[: self._leg], *new, *before[self._leg :])
        # A drag through most of its stops says what order. One through a few is on its way.
        if not before or len(set(names) & set(before)) > max(len(before) / 2, 1):
            return routes.adding(herd, names, dict.fromkeys(before))
        return routes.adding(herd, before, names)


class CarryStop(RouteDrag):
    """A toy goes to the route that it is let go on, with any unserved toys that it met."""

    def __init__(self, hand: Hand, start: Pixel, name: str | None) -> None:
        super().__init__(hand, start)
        self._caught = [name] if name else []
        likes = name and hand.session.game.world.things[name].spec.own.get("likes")
        own = self._routes.serving(name or "")
        self._usual: str = own[0] if own else likes or hand.session.herd.name

    def move(self, pointer: Pixel) -> None:
        self.pass_over(pointer)
        hand = self._hand
        herd, name = self._usual, hand.stop_at(pointer)
        if name and name not in self._caught and (herds := self._routes.serving(name)):
            herd = herds[0]
        elif hand.is_at_mug(pointer, hand.session.herd.name):
            herd = hand.session.herd.name
        elif not name and (stretch := hand.stretch_at(pointer, _NEAR_LINE)):
            herd = stretch.herd
        plan = self._plan(herd, self._caught)
        held = [it for it in self._caught if it in plan.route.stops]
        if held:
            is_as_it_was = plan.route.stops == self._routes.of(herd)
            leg = plan.route.stops.index(held[-1]) + 1
            self._show(plan, pointer if is_as_it_was else None, leg)
        else:
            self.end()

    def _meet(self, name: str) -> None:
        if name not in self._caught and not self._routes.serving(name):
            self._caught.append(name)

    def _stops(self, herd: str, names: Stops) -> Stops:
        return self._routes.adding(herd, self._routes.of(herd), names)
