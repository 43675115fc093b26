"""The whole state of a game. `sim/tick.py` and the commands change it."""

import functools
from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np

from stampede.errors import StampedeError, quote, suggestion
from stampede.sim.challenges.progress import Progress
from stampede.sim.desk.boxes import Box, Solid, carried, find_room, onto_support
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Assets, Thing, new_thing
from stampede.sim.events import Event
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.own.library import Library
from stampede.sim.herd.own.rule import Rule, RuleName
from stampede.sim.herd.own.rulebook import Rulebook
from stampede.sim.herd.pouring import scatter
from stampede.sim.herd.surroundings import WHIMS, Surroundings
from stampede.sim.kinds.behaviour import Behaviour, behaviour_of
from stampede.sim.kinds.context import Beat, Context
from stampede.sim.kinds.loose import extent_of
from stampede.sim.kinds.meters import start_meters
from stampede.sim.kinds.obstacles import Obstacles
from stampede.sim.physics.bodies import Bodies
from stampede.sim.saved import Saved
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.sim.scene.invariants import require_playable
from stampede.sim.scene.scene import KindSpec, ObjectSpec, Scene
from stampede.sim.show.show import Show

MAX_EVENTS = 4096

Meeting = list[tuple[Behaviour, Sequence[Thing]]]
"""The behaviours that act on herds, each with its objects."""


class Earlier(NamedTuple):
    spec: ObjectSpec
    values: dict[str, Any]
    arrays: dict[str, Any]
    shapes: Sequence[Solid]


class Supplies(NamedTuple):
    """What a world is given from outside, and no snapshot holds."""

    assets_for: Callable[[Scene], Assets]
    library: Library = Library()
    threads: int | None = None


def from_the_bottom(
    objects: Sequence[ObjectSpec], kinds: Mapping[str, KindSpec]
) -> list[ObjectSpec]:
    """In their own order, but each after what it stands on, and the loose last."""
    supports = {spec.name: spec.upon for spec in objects}

    def storey(name: str | None) -> int:
        return 1 + storey(supports[name]) if name else 0

    def order(spec: ObjectSpec) -> tuple[bool, int]:
        return BEHAVIOURS[kinds[spec.kind].behaviour].loose, storey(spec.upon)

    return sorted(objects, key=order)


class World:
    tick: Annotated[int, Saved("tick", 0)]
    whim: Annotated[int, Saved("whim", 0, WHIMS)]
    """Seeds the boids' wandering."""
    taps: Annotated[int, Saved("taps", 0)]
    """How often a cube or an eraser has been clicked."""

    def __init__(self, scene: Scene, supplies: Supplies, seed: int, *, empty: bool = False) -> None:
        """With `empty`, no herd is scattered."""
        self.supplies = supplies
        self.assets = assets = supplies.assets_for(scene)
        require_playable(scene, assets.kinds)
        self.scene = scene
        """What the desk was last laid out from. `layout()` gives it as it now stands."""
        self.herds = [Herd(settings, supplies.threads) for settings in scene.herds]
        self.tabletop = Tabletop(scene.desk, scene.mug_sites(), (), scene.trails)
        self.rulebooks: dict[str, Rulebook] = {}
        """By herd. One outlasts its herd, so that undo brings both back."""
        self.faults: list[BaseException] = []
        """What the user's own rules raised in the last tick, for the game to raise in turn."""
        self.rng = np.random.default_rng(seed)
        self.tick = self.taps = 0
        self.whim = int(self.rng.integers(WHIMS))
        self.progress = Progress(scene.challenge) if scene.challenge else None
        self.events: deque[Event] = deque(maxlen=MAX_EVENTS)
        self.bodies = Bodies()
        self.surroundings = defaultdict[str, Surroundings](Surroundings)
        """By herd."""
        self.earlier: dict[Thing, Earlier] = {}
        """The objects that the command in hand has changed, as they were before it."""
        wanted: dict[str, Box] = {}
        for spec in from_the_bottom(scene.objects, assets.kinds):
            thing = self.create(spec)
            box = wanted[spec.name] = thing.box
            if support := self.tabletop.support_of(thing):
                box = carried(box, wanted[support.name], support.box)
            self.settle(thing, box)
            self.tabletop.add(thing)
        self.tabletop.set_things([self.things[spec.name] for spec in scene.objects])
        self.take_stock()
        self.show: Show | None = None
        if scene.show:
            silences = [0] * len(self.tabletop.living)
            self.show = Show(scene.show, silences, int(self.rng.integers(2**31)))
        if not empty:
            self.require_routes(0.0)
            for herd in self.herds:
                self.start(herd)

    def start(self, herd: Herd) -> None:
        """Bring out a new herd, if it does not begin in the mug."""
        if herd.settings.start == "scattered" and herd.settings.max_number:
            self.scatter(herd, herd.settings.max_number)
            herd.find_neighbours(self.tabletop.desk, tick=None)

    def scatter(self, herd: Herd, count: int) -> None:
        top = self.tabletop
        loose = [Solid(it.box, it.z, it.top) for it in top.loose]
        herd.storage.add(scatter(count, herd.settings, top.desk, top.solids() + loose, self.rng))

    def use_rules(self, wanted: Sequence[RuleName]) -> None:
        """A herd that goes on having rules keeps the values that they kept."""
        rules = self.supplies.library.require(wanted)
        names = dict.fromkeys(rule.herd for rule in rules)
        self.rulebooks = {name: self.rulebooks.get(name) or Rulebook() for name in names}
        for name, book in self.rulebooks.items():
            book.rules = tuple(rule for rule in rules if rule.herd == name)

    @property
    def rules(self) -> list[Rule]:
        return [rule for book in self.rulebooks.values() for rule in book.rules]

    def take_stock(self) -> None:
        """Bring all that follows from the objects and the herds up to date."""
        top = self.tabletop
        top.update_heights()
        top.lay_routes(herd.settings for herd in self.herds)
        self.obstacles = Obstacles(top)
        self.acting = [(thing, behaviour_of(thing)) for thing in top.standing]
        groups = ((behaviour_of(things[0]), things) for things in top.by_behaviour.values())
        self.meeting: Meeting = [
            it for it in groups if type(it[0]).meet_herd is not Behaviour.meet_herd
        ]
        self.bodies.follow(top.loose, self.earlier)
        flat = [herd.storage for herd in self.herds if not herd.storage.has_height]
        for storage in flat if flat and top.has_levels() else ():
            storage.gain_height()

    def require_routes(self, sugar_before: float) -> None:
        """Each must reach its stops, and they may not have grown beyond the sugar."""
        routes, used, sugar = self.tabletop.routes, self.tabletop.sugar_used, self.scene.sugar
        for route in routes.values():
            if route.unreached:
                raise StampedeError(f"there is no way for a route to reach {route.unreached}")
        if routes and used > max(sugar, sugar_before) + 1e-6:
            raise StampedeError(
                f"the routes would take {used:.2f} m of sugar, and there is only {sugar:g} m in all"
            )

    def find_herd(self, name: str | None) -> Herd:
        """With no name, the first."""
        for herd in self.herds:
            if name is None or herd.name == name:
                return herd
        advice = suggestion(str(name)[:60], [herd.name for herd in self.herds])
        raise StampedeError(f"no herd is named {quote(name)}{advice}")

    @property
    def things(self) -> dict[str, Thing]:
        return self.tabletop.things

    def context(self) -> Context:
        top = self.tabletop
        beat = Beat.at(self.tick, self.assets.song.timeline)
        return Context(
            self.tick,
            top.desk,
            top,
            self.herds,
            self.bodies,
            self.assets,
            beat,
            self.rng,
            self.events,
        )

    def met_by_bodies(self) -> list[tuple[Solid, Thing | None]]:
        met: list[tuple[Solid, Thing | None]]
        met = [(mug.solid, None) for mug in self.tabletop.mugs.values()]
        for thing in self.tabletop.standing:
            if thing.traits.solid:
                met += [(solid, thing) for solid in behaviour_of(thing).obstacles(thing)]
        return met

    def create(self, spec: ObjectSpec) -> Thing:
        """A new object, not yet on the desk."""
        if (mesh := spec.own.get("mesh")) is not None and mesh not in self.assets.meshes:
            raise StampedeError(f"the scene has no mesh '{mesh}'; name it in the scene file")
        thing = new_thing(spec, self.assets.kinds[spec.kind], self.tabletop.desk)
        if thing.traits.living:
            start_meters(thing)
        behaviour_of(thing).create(thing, self.context())
        return thing

    def settle(self, thing: Thing, wanted: Box) -> None:
        """Put an object as near `wanted` as there is room."""
        top = self.tabletop
        desk, support = top.desk, top.support_box(thing)
        box, thing.z = onto_support(wanted, support) if support else wanted, top.base_of(thing)
        if thing.traits.solid:
            found = find_room(box, functools.partial(self._in_the_way, thing), desk, support)
            if found is None:
                ground = thing.spec.upon or "the desk"
                raise StampedeError(f"there is no room on {ground} for {thing.name}")
            box = found
        if thing.traits.loose:  # It may stand on anything, but not within a toy or a mug.
            box = find_room(box, self._walls_near, desk) or box
        if box != thing.box or thing.traits.loose:
            behaviour_of(thing).put(thing, self.context(), box)
            top.note_move(thing)
        declared = thing.spec.x * desk.width, thing.spec.y * desk.depth
        if box != wanted or (support and box[:2] != declared):
            home = {"x": box.x / desk.width, "y": box.y / desk.depth}
            thing.spec = thing.spec.model_copy(update=home)

    def _walls_near(self, box: Box) -> list[Box]:
        return [solid.box for solid in self.tabletop.solids_near(box) if not solid.standable]

    def _in_the_way(self, thing: Thing, box: Box) -> list[Box]:
        """Loose objects make way for what is put down, but locked ones may not be pushed so."""
        top = self.tabletop
        loose = () if thing.spec.locked else top.near("loose", box.x, box.y, box.extent)
        extents = (extent_of(each) for each in loose if each.spec.locked)
        locked = [other for other, low, high in extents if low < thing.top and high > thing.z]
        return top.in_the_way_of(thing, box) + locked

    def layout(self) -> Scene:
        """The desk as it now stands, with each object where it was last put."""
        objects = tuple(thing.spec for thing in self.things.values())
        herds, trails = tuple(herd.settings for herd in self.herds), self.tabletop.trails
        return self.scene.model_copy(update={"herds": herds, "objects": objects, "trails": trails})

    @property
    def can_edit(self) -> bool:
        """Whether objects may be added and removed."""
        return not (self.scene.challenge or self.scene.show)

    def can_move(self, name: str) -> bool:
        return not (self.tabletop.find(name).spec.locked or self._hands_off)

    @property
    def sugar_left(self) -> float:
        """How many more metres of trail may be drawn."""
        return max(self.scene.sugar - self.tabletop.sugar_used, 0.0)

    @property
    def can_draw(self) -> bool:
        return self.scene.sugar > 0 and not self._hands_off

    @property
    def taps_left(self) -> int | None:
        """None if there is no end to them."""
        if self.show:
            return max(self.show.spec.taps * (1 + self.show.sets) - self.taps, 0)
        if (challenge := self.scene.challenge) is None:
            return None
        return 0 if self._hands_off else max(challenge.taps - self.taps, 0)

    def can_set(self, key: str) -> bool:
        if key == "route":
            return self.can_draw
        if challenge := self.scene.challenge:
            return key in challenge.settings and not self._hands_off
        return self.can_edit

    @property
    def _hands_off(self) -> bool:
        return bool(self.scene.challenge and self.scene.challenge.arrange and self.tick > 0)
