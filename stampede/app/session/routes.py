"""Changes to routes: what one would cost, laying it, and taking it back."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from stampede.app.session.editing import Editing
from stampede.sim.commands import Command, Set
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.routes import Route, home_of
from stampede.sim.desk.thing import ThingView
from stampede.sim.desk.trails import Spot
from stampede.sim.world.view import HerdView, WorldView

Stops = tuple[str, ...]
_CANDIDATES = 3
"""Of the legs that are nearest to a new stop as the crow flies, so many may be tried."""
_WORTH_SAVING = 0.2
_ARC = 0.1
"""About what going round a stop adds, in metres."""


class Plan(NamedTuple):
    herd: str
    route: Route
    stops: Mapping[str, Stops]
    """For that herd, and for each that gives up a toy to it. Those come first."""
    sugar: float
    """The metres that it takes, or gives back if that is below 0."""
    refusal: str
    """Why it cannot be laid, if it cannot."""

    @property
    def in_words(self) -> str:
        cost = f"{'Takes' if self.sugar > 0 else 'Saves'} {abs(self.sugar):.1f} m of sugar"
        return self.refusal.partition(". ")[0] or cost


def can_stop_at(thing: ThingView, herd: str | None = None) -> bool:
    """Whether a hand may make it a stop, of one herd's route or of any."""
    if thing.traits.living:
        return herd is None or thing.keys.likes in (None, herd)
    return thing.traits.refills or thing.kind.behaviour in ("catapult", "coffee")


def title_of(thing: ThingView) -> str:
    return (thing.kind.title or thing.spec.kind)[:24].lower()


class Routes:
    """By hand, a toy is on one route at a time. A spare mug may be on several."""

    def __init__(self, editing: Editing, do: Callable[[Command], bool]) -> None:
        self._editing, self._do = editing, do
        self.sketched: Plan | None = None
        """What letting go would lay."""
        self._known: dict[tuple[str, Stops], Route] = {}
        self._known_for: object = None
        self._past: list[Mapping[str, Stops]] = []
        self._future: list[Mapping[str, Stops]] = []

    @property
    def _world(self) -> WorldView:
        return self._editing.game.world

    @property
    def herds(self) -> list[HerdView]:
        """Those that a hand may route. A show's moths find their own way."""
        world = self._world
        return [it for it in world.herds if not (it.flies and world.scene.show)]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def of(self, herd: str) -> Stops:
        return self._world.find_herd(herd).settings.route or ()

    def mug_of(self, herd: str) -> Mug:
        world = self._world
        return world.mugs.get(world.find_herd(herd).settings.mug, world.mug)

    def serving(self, name: str) -> list[str]:
        return [herd.name for herd in self.herds if name in (herd.settings.route or ())]

    def adding(self, herd: str, stops: Sequence[str], names: Iterable[str]) -> Stops:
        """With each put in where it takes the least sugar."""
        world, stops = self._world, tuple(stops)
        new = [name for name in names if name not in stops]
        mug = self.mug_of(herd).box[:2]
        for name in new:
            here, *spots = (home_of(world.things[it], world.desk)[:2] for it in (name, *stops))
            detours = [
                math.dist(start, here) + math.dist(here, end) - math.dist(start, end)
                for start, end in itertools.pairwise([mug, *spots, mug])
            ]
            legs = sorted(range(len(detours)), key=lambda leg: (round(detours[leg], 6), -leg))
            options = [((*stops[:leg], name, *stops[leg:]), detours[leg]) for leg in legs]
            # Really trying for each of many would hold up the frame.
            stops = self._cheapest(herd, stops, options) if len(new) == 1 else options[0][0]
        return stops

    def shortened(self, herd: str) -> Plan | None:
        """The same stops in a better order, if there is one. Refills keep their share of them."""
        world, stops = self._world, self.of(herd)
        mug = self.mug_of(herd).box[:2]
        things = [world.things[name] for name in stops]
        spots = mug, *(home_of(it, world.desk)[:2] for it in things), mug
        fixed = [0, *(n for n, it in enumerate(things, 1) if not it.traits.living), len(spots) - 1]
        runs = ((a, _short_order(spots[a : b + 1])) for a, b in itertools.pairwise(fixed))
        order = [first + n for first, run in runs for n in run[1:]][:-1]
        plan = self.plan(herd, [stops[n - 1] for n in order])
        return plan if plan.sugar < -_WORTH_SAVING and not plan.refusal else None

    def _cheapest(self, herd: str, before: Stops, options: list[tuple[Stops, float]]) -> Stops:
        """Each option has its detour as the crow flies, which it cannot do much better than."""
        best = self._route(herd, options[0][0])
        for stops, detour in options[1:_CANDIDATES]:
            if best.unreached or self._route(herd, before).sugar + detour < best.sugar - _ARC:
                rivals = best, self._route(herd, stops)
                best = min(rivals, key=lambda it: (bool(it.unreached), it.sugar))
        return best.stops

    def _route(self, herd: str, stops: Stops) -> Route:
        """Each is worked out once, until a command or an arrival may have changed the desk."""
        world = self._world
        if (state := (len(self._editing.game.log), len(world.things))) != self._known_for:
            self._known_for = state
            self._known = {(name, it.stops): it for name, it in world.routes.items()}
        if (herd, stops) not in self._known:
            self._known[herd, stops] = world.route_past(stops, world.find_herd(herd))
        return self._known[herd, stops]

    def plan(self, herd: str, stops: Sequence[str]) -> Plan:
        world, before, changes = self._world, self.of(herd), dict[str, Stops]()
        taken = {it for it in stops if it not in before and world.things[it].traits.living}
        for other in self.herds:
            if taken.intersection(other.settings.route or ()):
                changes[other.name] = without(other.settings.route or (), taken)
        changes[herd] = tuple(stops)
        routes = {name: self._route(name, it) for name, it in changes.items()}
        laid = world.routes
        sugar = sum(it.sugar for it in routes.values())
        sugar -= sum(laid[name].sugar for name in routes if name in laid)
        refusal = ""
        if unreached := next(filter(None, (it.unreached for it in routes.values())), None):
            what = title_of(world.things[unreached])
            refusal = f"There is no way for a route to reach the {what}."
        elif sugar > world.sugar_left + 1e-6:
            short = math.ceil(10 * (sugar - world.sugar_left)) / 10
            refusal = f"Not enough sugar: it is {short:.1f} m short. Shorten a route first."
        return Plan(herd, routes[herd], changes, sugar, refusal)

    def lay(self, stops: Mapping[str, Stops]) -> None:
        if before := self._swap(stops):
            self._past.append(before)
            self._future.clear()

    def undo(self) -> None:
        """For a show or a challenge. Other desks are undone as a whole."""
        if self._past and (before := self._swap(self._past.pop())):
            self._future.append(before)

    def redo(self) -> None:
        if self._future and (before := self._swap(self._future.pop())):
            self._past.append(before)

    def _swap(self, stops: Mapping[str, Stops]) -> dict[str, Stops]:
        """Returns what was there, the last first, so that going back frees sugar in time too."""
        before: dict[str, Stops] = {}
        for herd, new in stops.items():
            # With no stops a roast waits round its mug, but any other herd goes free.
            route = list(new) if new or self._world.scene.show else None
            if (old := self.of(herd)) != new:
                if not self._do(Set({"route": route}, herd)):
                    break
                before = {herd: old} | before
        return before


@functools.lru_cache(maxsize=32)
def _short_order(spots: tuple[Spot, ...]) -> list[int]:
    """The ends stay. It turns stretches round, or moves one spot, for as long as that gains."""
    order, gains = list(range(len(spots))), True

    def length(*way: int) -> float:
        return sum(math.dist(spots[a], spots[b]) for a, b in itertools.pairwise(way))

    while gains:
        gains = False
        for a, b in itertools.combinations(range(1, len(spots) - 1), 2):
            before, run, after = order[a - 1], order[a : b + 1], order[b + 1]
            others = run[::-1], run[1:] + run[:1], run[-1:] + run[:-1]
            best = min(others, key=lambda it: length(before, *it, after))
            if length(before, *best, after) < length(before, *run, after) - 1e-6:
                order[a : b + 1], gains = best, True
    return order


def without(stops: Iterable[str], names: Iterable[str]) -> Stops:
    """What is left may not stop at one object twice running."""
    gone = set(names)
    return tuple(name for name, _ in itertools.groupby(it for it in stops if it not in gone))
