"""Routes: a loop of sugar from a mug past some objects and back, like a belt round pulleys."""

import functools
import heapq
import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from stampede.sim.desk.boxes import Box
from stampede.sim.desk.broad_phase import BroadPhase
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.thing import Thing, ThingView, size_of
from stampede.sim.desk.trails import Points, Spot
from stampede.sim.scene.settings import Desk

CLEARANCE = 0.035
"""Between a route and what it passes."""
EDGE_CLEARANCE = 0.04
LONGEST_LEAP = 1.5
"""From a catapult, in metres."""
_SIDES = 8
_TO_A_CORNER = 1.001 / math.cos(math.pi / _SIDES)
_ARC_STEP = math.pi / 6
_SHARPEST = math.cos(math.radians(110))
_RUN_UP, _LANDING = 0.07, 0.13
"""Before a ramp's foot, and beyond a drop."""
_PASSABLE = ("door", "predator", "bridge")
"""Doors open, erasers roam, and routes pass under bridges."""


class Route(NamedTuple):
    stops: tuple[str, ...]
    points: Points
    """In fractions of the desk. The last is the first."""
    arrivals: tuple[int, ...]
    """For each stop, the index of the point at which it is reached."""
    sugar: float
    """The metres that it takes."""
    leaps: Mapping[str, Spot]
    """Where each of its catapults throws to, in metres."""
    unreached: str | None
    """A stop that there is no way to. The route then runs straight at it."""


class _Fence(NamedTuple):
    """A convex outline that a route keeps out of, within a circle."""

    middle: Spot
    radius: float
    corners: Points

    def is_crossed(self, start: Spot, end: Spot) -> bool:
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        mx, my = self.middle[0] - x, self.middle[1] - y
        share = (mx * dx + my * dy) / (dx * dx + dy * dy + 1e-18)
        share = 0.0 if share < 0.0 else 1.0 if share > 1.0 else share
        if math.hypot(mx - share * dx, my - share * dy) > self.radius:
            return False
        enters, leaves = 0.0, 1.0
        for (ax, ay), (bx, by) in zip(self.corners, self.corners[1:] + self.corners, strict=False):
            # Each side is drawn in by a hair, so that a route may run along it.
            depth = (bx - ax) * (y - ay) - (by - ay) * (x - ax) - 1e-9
            if rate := (bx - ax) * dy - (by - ay) * dx:
                enters = max(enters, -depth / rate) if rate > 0 else enters
                leaves = min(leaves, -depth / rate) if rate < 0 else leaves
            elif depth < 0:
                return False
        return enters < leaves


def radius_round(box: Box) -> float:
    """Of the arc that a route makes round a toy or a mug."""
    return (math.hypot(box.half_width, box.half_depth) + CLEARANCE) * _TO_A_CORNER


def home_of(thing: Thing | ThingView, desk: Desk) -> Box:
    """Its box where it was put. A route takes no notice of dancing or wobbling."""
    spec = thing.spec
    if not thing.traits.living:
        return thing.box
    width, depth, _ = size_of(spec, thing.kind)
    return Box(
        spec.x * desk.width, spec.y * desk.depth, width / 2, depth / 2, math.radians(spec.angle)
    )


def ground_of(desk: Desk, things: Iterable[Thing]) -> list[object]:
    """All that routes depend on, but their mugs and stops."""
    fixed = (thing for thing in things if not thing.traits.taps)
    return [(it.spec, it.kind, it.z, home_of(it, desk)) for it in fixed]


@functools.lru_cache(maxsize=1024)
def _fence_round(box: Box, is_round: bool) -> _Fence:
    if is_round:
        radius = radius_round(box) / 1.001
        angles = (math.tau * n / _SIDES for n in range(_SIDES))
        return _Fence(box[:2], radius, tuple(_on_circle(box, radius, it) for it in angles))
    wide = box.widened(CLEARANCE)
    corners = tuple((x, y) for x, y in wide.corners().tolist())
    return _Fence(box[:2], math.hypot(wide.half_width, wide.half_depth), corners)


def _on_circle(box: Box, radius: float, angle: float) -> Spot:
    return box.x + radius * math.cos(angle), box.y + radius * math.sin(angle)


class Router:
    """It is good while nothing solid is moved."""

    def __init__(self, desk: Desk, mugs: Iterable[Mug], things: Mapping[str, Thing]) -> None:
        self._desk, self._things = desk, things
        self._fences = [_fence_round(mug.box, True) for mug in mugs]
        self._ramps: list[Thing] = []
        for thing in things.values():
            behaviour = thing.kind.behaviour
            if thing.traits.solid and not thing.spec.upon and behaviour not in _PASSABLE:
                self._fences.append(_fence_round(home_of(thing, desk), _is_a_pulley(thing)))
                self._ramps += [thing] * (behaviour == "ramp")
        self._filed = BroadPhase[int]()
        for number, fence in enumerate(self._fences):
            self._filed.put(number, *fence.middle, fence.radius)
        ends = ((_beyond(it, 1, _RUN_UP), _beyond(it, -1, _LANDING)) for it in self._ramps)
        self._shortcuts = {
            foot: end for foot, end in ends if self._is_free(foot) and self._is_free(end)
        }
        """Up a ramp, and off its top over whatever it leans on."""

    def route(self, mug: Mug, stops: Sequence[str], flies: bool = False) -> Route:
        desk, things = self._desk, [self._things[name] for name in stops]
        boxes = [mug.box, *(home_of(thing, desk) for thing in things)]
        passes = [self._round(boxes[-1], boxes[0], boxes[1 % len(boxes)])]
        unreached: list[str] = []
        for thing, before, box, after in zip(
            things, boxes, boxes[1:], boxes[2:] + boxes, strict=False
        ):
            if thing.spec.upon and not flies:
                way_up = self._up_to(thing, box)
                unreached += [thing.name] * (not way_up)
                passes.append(way_up or [box[:2]])
            else:
                passes.append(self._round(before, box, after) if thing.traits.solid else [box[:2]])

        points, arrivals, leaps, leapt = list(passes[0]), list[int](), dict[str, Spot](), 0.0
        for index, spots in enumerate([*passes[1:], passes[0][:1]]):
            if index and not flies and things[index - 1].kind.behaviour == "catapult":
                landing = leaps[stops[index - 1]] = _towards(points[-1], spots[0], LONGEST_LEAP)
                leapt += math.dist(points[-1], landing)
                points.append(landing)
            way = self._way(points[-1], spots[0])
            if way is None and stops and not flies:
                unreached.append(stops[min(index, len(stops) - 1)])
            points += way or ()
            arrivals.append(len(points))
            points += spots
        if not flies:
            pulleys = [home_of(it, desk) for it in things if _is_a_pulley(it) and not it.spec.upon]
            self._blunt(points, arrivals, pulleys)
        if len(set(points)) == 1:  # The mug is hemmed in, but a route must lead somewhere.
            points.insert(-1, _towards(points[0], (desk.width / 2 + 1e-3, desk.depth / 2), _RUN_UP))
        walked = sum(itertools.starmap(math.dist, itertools.pairwise(points))) - leapt
        return Route(
            tuple(stops),
            tuple((x / desk.width, y / desk.depth) for x, y in points),
            tuple(arrivals[:-1]),
            walked if stops and not flies else 0.0,
            leaps,
            next(iter(unreached), None),
        )

    def _blunt(self, points: list[Spot], arrivals: list[int], pulleys: Sequence[Box]) -> None:
        """Take out the spikes where a way reached a stop's arc from behind. Beans lose those."""
        index = 1
        while index < len(points) - 1:
            a, b, c = points[index - 1 : index + 2]
            ahead = (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1])
            is_a_spike = ahead <= _SHARPEST * math.dist(a, b) * math.dist(b, c)
            near = [it for it in pulleys if _is_at(b, it)] if is_a_spike else []
            is_spare = near and all(_is_at(a, it) or _is_at(c, it) for it in near)
            if is_spare and self._way(a, c) == []:
                del points[index]
                arrivals[:] = [it - (it > index) for it in arrivals]
                index = max(index - 1, 1)
            else:
                index += 1

    def _round(self, before: Box, box: Box, after: Box) -> list[Spot]:
        """An arc round the outside of the turn at a box, as far as there is room."""
        radius = radius_round(box)
        coming = math.atan2(box.y - before.y, box.x - before.x)
        turn = math.remainder(math.atan2(after.y - box.y, after.x - box.x) - coming, math.tau)
        if before == box or abs(turn) > math.pi - 1e-6:  # Alone, or straight back the same way.
            turn = math.tau - _ARC_STEP if before == box else math.pi
        first, steps = coming - math.copysign(math.pi / 2, turn), math.ceil(abs(turn) / _ARC_STEP)
        arc = [_on_circle(box, radius, first + turn * n / max(steps, 1)) for n in range(steps + 1)]
        if not (free := list(filter(self._is_free, arc))):
            circle = (_on_circle(box, radius, _ARC_STEP * n) for n in range(12))
            nearest = sorted(circle, key=lambda spot: math.dist(spot, before[:2]))
            return [next(filter(self._is_free, nearest), nearest[0])]
        spots = free[:1]
        for spot in free[1:]:
            if (way := self._way(spots[-1], spot)) is not None:
                spots += [*way, spot]
        return spots

    def _up_to(self, thing: Thing, box: Box) -> list[Spot] | None:
        """Up a ramp that leans on its support, past it, and off the far side."""
        support = self._things[thing.spec.upon or ""]
        for ramp in self._ramps:
            top = _beyond(ramp, -1, 0.0)
            if support.box.distance(*top) < 0.02 and abs(ramp.top - support.top) < 0.005:
                beside = _towards(box[:2], _abreast(ramp.box, box), radius_round(box))
                ahead = (_beyond(ramp, -1, 0.02 * n) for n in itertools.count(1))
                off = next(it for it in ahead if support.box.distance(*it) > _LANDING)
                return [_beyond(ramp, 1, _RUN_UP), top, beside, off]
        return None

    def _is_free(self, spot: Spot) -> bool:
        (x, y), desk, margin = spot, self._desk, EDGE_CLEARANCE
        inland = margin < x < desk.width - margin and margin < y < desk.depth - margin
        return inland and not any(
            math.dist(spot, fence.middle) < fence.radius and fence.is_crossed(spot, spot)
            for fence in self._fences_near(spot, spot)
        )

    def _fences_near(self, start: Spot, end: Spot) -> list[_Fence]:
        (x, y), dx, dy = start, (end[0] - start[0]) / 2, (end[1] - start[1]) / 2
        return [self._fences[it] for it in self._filed.near(x + dx, y + dy, max(abs(dx), abs(dy)))]

    def _way(self, start: Spot, end: Spot) -> list[Spot] | None:
        """The corners of the shortest way, or None. Only fences that prove to be in it count."""
        met, passed = list[_Fence](), list[_Fence]()
        way: list[Spot] | None = [start, end]
        while way:
            legs = [leg for leg in itertools.pairwise(way) if self._shortcuts.get(leg[0]) != leg[1]]
            near = ((it, leg) for leg in legs for it in self._fences_near(*leg))
            crossed = {it for it, leg in near if it.is_crossed(*leg)}.difference(met, passed)
            if not crossed:
                return way[1:-1]
            for fence in sorted(crossed):  # One that holds an end cannot be gone round.
                holds = fence.is_crossed(start, start) or fence.is_crossed(end, end)
                (passed if holds else met).append(fence)
            way = self._search(start, end, met)
        return None

    def _search(self, start: Spot, end: Spot, fences: Sequence[_Fence]) -> list[Spot] | None:
        """A*, among the corners of some fences."""
        corners = (corner for fence in fences for corner in fence.corners)
        spots = [end, *filter(self._is_free, corners), *self._shortcuts]
        queue, reached = [(0.0, 0.0, [start])], set[Spot]()
        while queue:
            _, length, way = heapq.heappop(queue)
            if (here := way[-1]) in reached:
                continue
            is_a_shortcut = len(way) == 1 or self._shortcuts.get(way[-2]) == here
            if not is_a_shortcut and any(fence.is_crossed(way[-2], here) for fence in fences):
                continue
            if here == end:
                return way
            reached.add(here)
            for spot in (*spots, self._shortcuts.get(here, here)):
                if spot not in reached:
                    further = length + math.dist(here, spot)
                    heapq.heappush(queue, (further + math.dist(spot, end), further, [*way, spot]))
        return None


def _is_a_pulley(thing: Thing) -> bool:
    return thing.traits.living or thing.traits.refills


def _is_at(spot: Spot, box: Box) -> bool:
    return math.dist(spot, box[:2]) < 1.01 * radius_round(box)


def _beyond(ramp: Thing, end: int, distance: float) -> Spot:
    """On its axis, past its foot if `end` is 1, or past its top if that is -1."""
    return ramp.box.to_desk(0.0, end * (ramp.box.half_depth + distance))


def _abreast(ramp: Box, box: Box) -> Spot:
    """On a ramp's axis, level with a box."""
    return ramp.to_desk(0.0, ramp.to_local(box.x, box.y)[1])


def _towards(start: Spot, end: Spot, most: float) -> Spot:
    share = min(most / max(math.dist(start, end), 1e-9), 1.0)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
