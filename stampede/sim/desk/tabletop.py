"""All that stands on the desk, and where there is room among it."""

import functools
from collections.abc import Iterable, Sequence
from typing import Literal

from stampede.errors import StampedeError, suggestion
from stampede.sim.desk.boxes import Box, Solid, onto_desk, overlap
from stampede.sim.desk.broad_phase import BroadPhase
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.routes import Route, Router, ground_of
from stampede.sim.desk.thing import Thing
from stampede.sim.scene.scene import TrailSpec, length_of
from stampede.sim.scene.settings import BoidSettings, Desk, MugSite

Trait = Literal["solid", "living", "loose"]

_FLUSH = 1e-9


class Tabletop:
    def __init__(
        self,
        desk: Desk,
        sites: Iterable[MugSite],
        things: Iterable[Thing] = (),
        trails: tuple[TrailSpec, ...] = (),
    ) -> None:
        self.desk = desk
        self.mugs = {site: Mug.lying_in(site, desk) for site in sites}
        self.things: dict[str, Thing] = {}
        """Change it only with `add`, `take_off` and `set_things`."""
        self.standing: list[Thing] = []
        self.loose: list[Thing] = []
        """A tick handles these in bulk."""
        self.living: list[Thing] = []
        self.by_behaviour: dict[str, list[Thing]] = {}
        self.trails = trails
        self.routes: dict[str, Route] = {}
        """By herd. It is replaced after each command that puts anything anywhere."""
        self._laid: dict[tuple[Mug, tuple[str, ...], bool], Route] = {}
        self._ground: list[object] = []
        self.floors: tuple[Solid, ...] = ()
        """What can be stood on. Only commands move these."""
        self.steepest = 0.0
        """The slope of the steepest ramp."""
        self._filed: dict[Trait, BroadPhase[Thing]] = {}
        """Each is made when it is first asked for."""
        self._floors_near: BroadPhase[Solid] | None = None
        self._measured: tuple[object, float] = (None, 0.0)
        self._taken_ids: dict[str, int] = {}
        """For each kind, a number up to which all are in use."""
        self.set_things(things)

    def add(self, thing: Thing) -> None:
        self.things[thing.name] = thing
        (self.loose if thing.traits.loose else self.standing).append(thing)
        self.note_move(thing)

    def take_off(self, thing: Thing) -> None:
        self.set_things(other for other in self.things.values() if other is not thing)

    def set_things(self, things: Iterable[Thing]) -> None:
        self.things = {thing.name: thing for thing in things}
        self.standing = [thing for thing in self.things.values() if not thing.traits.loose]
        self.loose = [thing for thing in self.things.values() if thing.traits.loose]
        self._filed.clear()
        self._taken_ids.clear()

    def free_id(self, kind: str) -> int:
        """The lowest that no object of a kind has."""
        taken = self._taken_ids.get(kind, 0)
        while f"{kind}-{taken + 1}" in self.things:
            taken = self._taken_ids[kind] = taken + 1
        return taken + 1

    def note_move(self, thing: Thing) -> None:
        """After an object's place or size has changed."""
        if self.things.get(thing.name) is thing:
            reach = _reach_of(thing)
            for trait, filed in self._filed.items():
                if getattr(thing.traits, trait):
                    filed.put(thing, thing.x, thing.y, reach)

    def near(self, trait: Trait, x: float, y: float, reach: float) -> Sequence[Thing]:
        """At least all with a trait that come so near along x and along y, in the desk's order."""
        return self._filing(trait).near(x, y, reach)

    def _filing(self, trait: Trait) -> BroadPhase[Thing]:
        if (filed := self._filed.get(trait)) is None:
            filed = BroadPhase()
            for thing in self.things.values():
                if getattr(thing.traits, trait):
                    filed.put(thing, thing.x, thing.y, _reach_of(thing))
            self._filed[trait] = filed
        return filed

    @property
    def sugar_used(self) -> float:
        """In metres, of trails and routes."""
        if self._measured[0] is not self.trails:
            size = self.desk.width, self.desk.depth
            self._measured = self.trails, sum(length_of(t.points, *size) for t in self.trails)
        return self._measured[1] + sum(route.sugar for route in self.routes.values())

    def mug_of(self, herd: BoidSettings) -> Mug:
        """Or where that would lie, if it has none."""
        return self.mugs.get(herd.mug) or Mug.lying_in(herd.mug, self.desk)

    def refills(self) -> list[Solid]:
        """The herds' mugs and the spare ones. Boids that pass any of them get their charge back."""
        return self._solids_of(self.find_all("mug"))

    def router(self) -> Router:
        return Router(self.desk, self.mugs.values(), self.things)

    def lay_routes(self, herds: Iterable[BoidSettings]) -> None:
        """Only those are laid anew that something may have changed."""
        wanted = {
            herd.name: (self.mug_of(herd), herd.route, herd.flies)
            for herd in herds
            if herd.route is not None
        }
        if not wanted:
            self.routes = {}
            return
        ground = ground_of(self.desk, self.standing)
        kept = self._laid if ground == self._ground else {}
        router = functools.cache(self.router)
        self._laid = {it: kept.get(it) or router().route(*it) for it in wanted.values()}
        self._ground, self.routes = ground, {name: self._laid[it] for name, it in wanted.items()}

    def find(self, name: str) -> Thing:
        if not isinstance(name, str) or name not in self.things:
            raise StampedeError(f"no object is named '{name}'{suggestion(str(name), self.things)}")
        return self.things[name]

    def find_all(self, behaviour: str) -> Sequence[Thing]:
        return self.by_behaviour.get(behaviour, ())

    def solids(self) -> list[Solid]:
        """The mugs, then the solid objects."""
        return self._solids_of(thing for thing in self.standing if thing.traits.solid)

    def solids_near(self, box: Box, but: Thing | None = None, margin: float = 0.0) -> list[Solid]:
        """Those of `solids` that may be within `margin` of a box."""
        near = self.near("solid", box.x, box.y, box.extent + margin)
        return self._solids_of(thing for thing in near if thing is not but)

    def _solids_of(self, things: Iterable[Thing]) -> list[Solid]:
        mugs = [mug.solid for mug in self.mugs.values()]
        return mugs + [solid for thing in things for solid in thing.solids]

    def in_the_way_of(self, thing: Thing, box: Box) -> list[Box]:
        """What is solid at an object's height, and may meet it if it stood at a box."""
        return [each.box for each in self.solids_near(box, thing) if _is_level_with(each, thing)]

    # Levels

    def support_of(self, thing: Thing) -> Thing | None:
        return self.things[thing.spec.upon] if thing.spec.upon and not thing.traits.loose else None

    def support_box(self, thing: Thing) -> Box | None:
        return support.box if (support := self.support_of(thing)) else None

    def riders_of(self, thing: Thing) -> list[Thing]:
        """Those that stand straight upon it. A loose object is not carried, but falls."""
        return [other for other in self.standing if other.spec.upon == thing.name]

    def floor_under(self, x: float, y: float) -> Solid | None:
        """The highest solid there that can be stood on."""
        if self._floors_near is None:
            self._floors_near = BroadPhase()
            for floor in self.floors:
                self._floors_near.put(floor, floor.box.x, floor.box.y, floor.box.extent)
        floors = (each for each in self._floors_near.near(x, y, 0.0) if not each.box.distance(x, y))
        return max(floors, key=lambda each: each.top_at(x, y), default=None)

    def floor_at(self, x: float, y: float) -> float:
        floor = self.floor_under(x, y)
        return floor.top_at(x, y) if floor else 0.0

    def has_levels(self) -> bool:
        """Whether walkers can leave the desk's surface."""
        return any(thing.traits.gives_height or thing.spec.upon for thing in self.things.values())

    def update_heights(self) -> None:
        """After objects have been put somewhere."""
        self.living = [thing for thing in self.standing if thing.traits.living]
        self.by_behaviour = {}
        for thing in self.standing:
            self.by_behaviour.setdefault(thing.kind.behaviour, []).append(thing)
            thing.z = self.base_of(thing)
        if (floors := tuple([each for each in self.solids() if each.standable])) != self.floors:
            self.floors, self._floors_near = floors, None
            self.steepest = max((each.slope for each in floors), default=0.0)
        for prey in self.find_all("prey"):
            prey.z = self.floor_at(prey.x, prey.y)

    def base_of(self, thing: Thing) -> float:
        support = self.support_of(thing)
        return self.base_of(support) + support.size[2] if support else 0.0

    def is_clear(self, box: Box, but: Thing) -> bool:
        """Whether `but` could stand there: on the desk or its support, and in nothing solid."""
        # Every dancer asks this on every tick, so the distant are ruled out before boxes are made.
        x, y, reach = box.x, box.y, box.half_width + box.half_depth
        for thing in self._filing("solid").beside(but, x, y, reach):
            width, depth, _ = thing.size
            apart = reach + 0.5 * (width + depth)
            near = -apart < thing.y - y < apart and -apart < thing.x - x < apart
            if near and overlap(box, thing.box):
                level = (each.box for each in thing.solids if _is_level_with(each, but))
                if any(overlap(box, other) for other in level):
                    return False
        if but.spec.upon and self.things[but.spec.upon].box.distance(x, y):
            return False
        inland = reach < x < self.desk.width - reach and reach < y < self.desk.depth - reach
        if not inland and onto_desk(box, self.desk) != box:
            return False
        for mug in self.mugs.values():
            is_near = abs(mug.box.x - x) < reach + mug.box.half_width + mug.box.half_depth
            if is_near and but.z < mug.height and overlap(box, mug.box):
                return False
        return True


def _reach_of(thing: Thing) -> float:
    """A loose object may lie on any side."""
    return 2 * max(thing.size) if thing.traits.loose else (thing.size[0] + thing.size[1]) / 2


def _is_level_with(solid: Solid, thing: Thing) -> bool:
    """What it stands on is not, and nor is what stands on it."""
    return max(solid.base, thing.z) < min(solid.top, thing.top) - _FLUSH or solid.base == thing.z
