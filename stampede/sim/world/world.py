"""The whole state of a game, and the order in which one tick changes it."""

import functools
import math
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Annotated

import numpy as np

from stampede.errors import StampedeError, quote, suggestion
from stampede.sim.declarations.behaviours import BEHAVIOURS
from stampede.sim.declarations.saved import Saved
from stampede.sim.desk.assets import Assets
from stampede.sim.desk.boxes import Box, Solid, carried, find_room, onto_support
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Thing, size_of
from stampede.sim.events import Event
from stampede.sim.herd.edges import images_of
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.obstacles import Obstacle, obstacle_table
from stampede.sim.herd.own.flock import Moment
from stampede.sim.herd.own.rule import Rule
from stampede.sim.herd.own.rulebook import Rulebook
from stampede.sim.herd.pouring import scatter
from stampede.sim.herd.surroundings import (
    Ring,
    budget_of,
    fed_objects,
    heeded,
    rings_round_prey,
    steering_inputs,
)
from stampede.sim.invariants import require_playable
from stampede.sim.kinds.behaviour import Behaviour, behaviour_of
from stampede.sim.kinds.context import Beat, Context
from stampede.sim.kinds.loose import extent_of
from stampede.sim.kinds.meters import start_meters
from stampede.sim.physics.bodies import Bodies
from stampede.sim.progress import Progress
from stampede.sim.scene import KindSpec, ObjectSpec, Scene
from stampede.sim.units import BOID_HEIGHT

MAX_EVENTS = 4096
MAX_FALL_EVENTS = 8
"""Of one herd in one tick."""
_LOOSE = [name for name, traits in BEHAVIOURS.items() if traits.loose]
_WHIMS = 1 << 30
_WHIM_TICKS = 20


def from_the_bottom(
    objects: Sequence[ObjectSpec], kinds: Mapping[str, KindSpec]
) -> list[ObjectSpec]:
    """In their own order, but each after what it stands on, and the loose last."""
    supports = {spec.name: spec.upon for spec in objects}

    def storey(name: str | None) -> int:
        return 1 + storey(supports[name]) if name else 0

    return sorted(
        objects, key=lambda spec: (kinds[spec.kind].behaviour in _LOOSE, storey(spec.upon))
    )


class World:
    tick: Annotated[int, Saved("tick", 0)]
    whim: Annotated[int, Saved("whim", 0, _WHIMS)]
    """Seeds the boids' wandering."""

    def __init__(
        self,
        scene: Scene,
        assets: Assets,
        seed: int,
        threads: int | None = None,
        *,
        empty: bool = False,
    ) -> None:
        """With `empty`, no herd is scattered."""
        require_playable(scene, assets.kinds)
        self.scene = scene
        """What the desk was last laid out from. `layout()` gives it as it now stands."""
        self.assets = assets
        self.herds = [Herd(*named, threads) for named in scene.all_herds().items()]
        self.threads = threads
        self.tabletop = Tabletop(scene.desk, scene.mug_sites(), (), scene.trails)
        self.rulebooks: dict[str, Rulebook] = {}
        """By herd. One outlasts its herd, so that undo brings both back."""
        self.faults: list[BaseException] = []
        """What the user's own rules raised in the last tick, for the game to raise in turn."""
        self.rng = np.random.default_rng(seed)
        self.tick = 0
        self.whim = int(self.rng.integers(_WHIMS))
        self.progress = Progress(scene.challenge) if scene.challenge else None
        self.events: deque[Event] = deque(maxlen=MAX_EVENTS)
        self.bodies = Bodies()
        wanted: dict[str, Box] = {}
        for spec in from_the_bottom(scene.objects, assets.kinds):
            thing = self.create(spec)
            box = wanted[spec.name] = thing.box
            if support := self.tabletop.support_of(thing):
                box = carried(box, wanted[support.name], support.box)
            self.settle(thing, box)
            self.tabletop.add(thing)
        self.tabletop.set_things([self.things[spec.name] for spec in scene.objects])
        self.update_heights()
        for herd in () if empty else self.herds:
            self.start(herd)

    def start(self, herd: Herd) -> None:
        """Bring out a new herd, if it does not begin in the mug."""
        if herd.settings.start == "scattered" and herd.settings.max_number:
            self._scatter(herd, herd.settings.max_number)
            herd.find_neighbours(self.tabletop.desk, tick=None)

    def _scatter(self, herd: Herd, count: int) -> None:
        top = self.tabletop
        loose = [Solid(it.box, it.z, it.top) for it in self.things.values() if it.traits.loose]
        herd.storage.add(scatter(count, herd.settings, top.desk, top.solids() + loose, self.rng))

    def use_rules(self, rules: Sequence[Rule]) -> None:
        """A herd that goes on having rules keeps the values that they kept."""
        names = dict.fromkeys(rule.herd for rule in rules)
        self.rulebooks = {name: self.rulebooks.get(name) or Rulebook() for name in names}
        for name, book in self.rulebooks.items():
            book.rules = tuple(rule for rule in rules if rule.herd == name)

    @property
    def rules(self) -> list[Rule]:
        return [rule for book in self.rulebooks.values() for rule in book.rules]

    def update_heights(self) -> None:
        self.tabletop.update_heights()
        loose = [thing for thing in self.things.values() if thing.traits.loose]
        if loose or self.bodies.things:
            self.bodies = Bodies(loose, self.bodies)
        if self.tabletop.has_levels():
            for herd in self.herds:
                herd.storage.gain_height()

    def find_herd(self, name: str) -> Herd:
        for herd in self.herds:
            if herd.name == name:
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

    def step(self) -> None:
        context, standing, bodies = self.context(), self.tabletop.standing, self.bodies
        groups: dict[Behaviour, list[Thing]] = {}
        was_in_tune = self._is_in_tune()
        movers = [it for it in standing if behaviour_of(it).moves] if bodies.things else []
        before = self._solids_of(movers)
        for thing in standing:
            behaviour, place = behaviour_of(thing), (thing.x, thing.y, thing.size)
            behaviour.tick(thing, context)
            if (thing.x, thing.y, thing.size) != place:
                self.tabletop.note_move(thing)
            thing.touches = 0
            groups.setdefault(behaviour, []).append(thing)

        for herd in self.herds:
            herd.move()
            if due := herd.due():
                if herd.settings.has_mug(context.desk):
                    herd.pour(self.tabletop.mugs[herd.settings.mug], due, self.rng)
                else:
                    self._scatter(herd, due)
            for behaviour, things in groups.items():
                behaviour.meet_herd(things, herd, context)
            if bodies.things:
                bodies.meet_herd(herd, self.tick)
            self._steer(herd)
        if bodies.things:
            if (after := self._solids_of(movers)) != before:
                bodies.wake_near(set(before).symmetric_difference(after))
            bodies.step(self.tabletop.desk, self._met_by_bodies, context.emit)
            self.tabletop.note_loose_moves()

        self.tick += 1
        context = Context(self.tick, *context[1:])
        for thing in standing:
            if thing.touches and thing.traits.living:
                context.emit("touch", thing, thing.touches)
        if not was_in_tune and self._is_in_tune():
            self.events.append(
                Event(self.tick, "band", "", context.desk.width / 2, context.desk.depth / 2)
            )
        if self.progress:
            self.progress.judge(context)

    def _is_in_tune(self) -> bool:
        """Whether the whole band is. One toy alone is no band."""
        players = 0
        for thing in self.tabletop.standing:
            if thing.traits.living:
                if not thing.in_tune:
                    return False
                players += 1
        return players > 1

    @staticmethod
    def _solids_of(movers: list[Thing]) -> list[Solid]:
        return [solid for thing in movers for solid in behaviour_of(thing).obstacles(thing)]

    def _met_by_bodies(self) -> list[tuple[Solid, Thing | None]]:
        met: list[tuple[Solid, Thing | None]] = [
            (mug.solid, None) for mug in self.tabletop.mugs.values()
        ]
        for thing in self.tabletop.standing:
            if thing.traits.solid:
                met += [(solid, thing) for solid in behaviour_of(thing).obstacles(thing)]
        return met

    def _steer(self, herd: Herd) -> None:
        """Keep a herd out of what is solid, let it look about, and work out its accelerations."""
        desk = self.tabletop.desk
        rings = rings_round_prey(self.tabletop, herd)
        obstacles, owners = self._obstacles(herd, rings)
        if desk.edges == "wrap":
            for (solid, rigid, lure), owner in list(zip(obstacles, owners, strict=True)):
                for image in images_of(solid, desk):
                    obstacles.append((image, rigid, lure))
                    owners.append(owner)
        boxes = obstacle_table(obstacles)
        in_the_air = herd.az < 0 if herd.storage.has_height and not herd.flies else None
        for owner, touches in zip(owners, herd.collide(boxes, desk).tolist(), strict=False):
            if touches and owner and owner.spec.likes in (None, herd.name):
                owner.touches += touches
        name = "" if herd is self.herds[0] else herd.name
        if in_the_air is not None and len(landed := np.flatnonzero(in_the_air & (herd.az == 0))):
            x, y, z = (float(column[landed[0]]) for column in (herd.x, herd.y, herd.z))
            self.events.append(Event(self.tick, "land", name, x, y, len(landed), z=z))
        for x, y, vx, vy, z in herd.find_neighbours(desk, self.tick)[:MAX_FALL_EVENTS].tolist():
            self.events.append(Event(self.tick, "fall", name, x, y, 1.0, vx, vy, z))
        if herd.settings.mode == "own":
            herd.coast()
        else:
            whim = (self.whim + self.tick // _WHIM_TICKS) % _WHIMS
            herd.steer(steering_inputs(self.tabletop, herd, self.herds, rings, whim), boxes)
        if herd.name in self.rulebooks:
            self._follow_own_rules(herd)

    def _follow_own_rules(self, herd: Herd) -> None:
        prey, predators = (
            [(each.x, each.y, each.z) for each in heeded(self.tabletop, lure, herd)]
            for lure in ("prey", "predator")
        )
        moment = Moment(self.tick + 1, self.tabletop.desk, self.rng, prey, predators)
        budget = None if herd.settings.mode == "own" else budget_of(herd.settings)
        self.faults += self.rulebooks[herd.name].steer(herd, moment, budget)

    def _obstacles(
        self, herd: Herd, rings: Sequence[Ring]
    ) -> tuple[list[Obstacle], list[Thing | None]]:
        """Each solid that a herd steers round, and the object that it belongs to."""
        fed = fed_objects(self.tabletop, herd, rings)
        obstacles: list[Obstacle] = [
            (mug.solid, True, False) for mug in self.tabletop.mugs.values()
        ]
        owners: list[Thing | None] = [None] * len(obstacles)
        for thing in self.tabletop.standing:
            name = thing.name
            if not thing.traits.solid:
                continue
            if thing.traits.rigid or herd.flies:
                for solid in behaviour_of(thing).obstacles(thing):
                    obstacles.append((solid, True, name in fed))
                    owners.append(thing)
                continue
            # Walkers on the desk meet its own outline. To those above, it is a plain box.
            soft = [
                (Solid(box, 0.0, BOID_HEIGHT), False, name in fed)
                for box in behaviour_of(thing).boxes(thing)
            ]
            if herd.storage.has_height:
                soft.append(
                    (
                        Solid(thing.box, BOID_HEIGHT + 1e-6, thing.top, springy=True),
                        True,
                        name in fed,
                    )
                )
            obstacles += soft
            owners += [thing] * len(soft)
        return obstacles, owners

    def create(self, spec: ObjectSpec) -> Thing:
        """A new object, not yet on the desk."""
        kind, desk = self.assets.kinds[spec.kind], self.tabletop.desk
        if spec.mesh is not None and spec.mesh not in self.assets.meshes:
            raise StampedeError(f"the scene has no mesh '{spec.mesh}'; name it in the scene file")
        place = spec.x * desk.width, spec.y * desk.depth, math.radians(spec.angle)
        thing: Thing = Thing(spec, kind, BEHAVIOURS[kind.behaviour], size_of(spec, kind), *place)
        if thing.traits.living:
            start_meters(thing)
        behaviour_of(thing).create(thing, self.context())
        return thing

    def settle(self, thing: Thing, wanted: Box) -> None:
        """Put an object as near `wanted` as there is room."""
        top = self.tabletop
        desk, support = top.desk, top.support_box(thing)
        place, thing.z = onto_support(wanted, support) if support else wanted, top.base_of(thing)
        if thing.traits.solid:
            found = find_room(place, functools.partial(self._in_the_way, thing), desk, support)
            if found is None:
                raise StampedeError(
                    f"there is no room on {thing.spec.upon or 'the desk'} for {thing.name}"
                )
            place = found
        if thing.traits.loose:  # It may stand on anything, but not within a toy or a mug.
            place = find_room(place, self._walls_near, desk) or place
        if place != thing.box or thing.traits.loose:
            behaviour_of(thing).place(thing, self.context(), place)
            top.note_move(thing)
        if place != wanted or (
            support and place[:2] != (thing.spec.x * desk.width, thing.spec.y * desk.depth)
        ):
            home = {"x": place.x / desk.width, "y": place.y / desk.depth}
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
        scene = self.scene.with_herds({herd.name: herd.settings for herd in self.herds})
        return scene.model_copy(update={"objects": objects, "trails": self.tabletop.trails})

    @property
    def can_edit(self) -> bool:
        """Whether objects may be added and removed."""
        return self.scene.challenge is None

    def can_move(self, name: str) -> bool:
        return not (self.tabletop.find(name).spec.locked or self._hands_off)

    @property
    def sugar_left(self) -> float:
        """How many more metres of trail may be drawn."""
        return max(self.scene.sugar - self.tabletop.sugar_used, 0.0)

    @property
    def can_draw(self) -> bool:
        return self.scene.sugar > 0 and not self._hands_off

    def can_set(self, key: str) -> bool:
        challenge = self.scene.challenge
        return challenge is None or (key in challenge.settings and not self._hands_off)

    @property
    def _hands_off(self) -> bool:
        return bool(self.scene.challenge and self.scene.challenge.arrange and self.tick > 0)
