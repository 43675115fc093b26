"""One sixtieth of a second, as its list of stages."""

import itertools

import numpy as np

from stampede.sim.events import Event
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.hunting import within_reach
from stampede.sim.herd.own.flock import Moment
from stampede.sim.herd.rings import heeded
from stampede.sim.herd.surroundings import Surroundings, budget_of
from stampede.sim.herd.tables import FloatTable
from stampede.sim.kinds.charge import CHARGE_TICKS, pass_charge
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.obstacles import Owners
from stampede.sim.world.staging import stage
from stampede.sim.world.world import Meeting, World

MAX_FALL_EVENTS = 8
"""Of one herd in one tick, and as many of those that are caught."""


def tick(world: World) -> None:
    context = world.context()
    live(world, context)
    for number, herd in enumerate(world.herds):
        herd.move()
        pour(world, herd)
        around = world.surroundings[herd.name]
        fed = around.survey(world.tabletop, herd, world.tick)
        boxes, owners = world.obstacles.for_herd(herd, fed)
        collide(context, herd, world.meeting, boxes, owners)
        if herd.settings.charge and (world.tick + number) % CHARGE_TICKS == 0:
            pass_charge(herd, context)
        catch(world, herd)
        look(world, herd)
        steer(world, herd, around, boxes)
    tumble(world, context)
    world.tick += 1
    judge(world)


def live(world: World, context: Context) -> None:
    """Each object acts on the last tick's touches. What moves wakes the loose things beside it."""
    tabletop, was_in_tune = world.tabletop, _is_in_tune(world)
    for thing, behaviour in world.acting:
        shape = behaviour.moves and behaviour.shape(thing)
        can_wake = behaviour.moves and world.bodies.things and thing.traits.solid
        before = behaviour.obstacles(thing) if can_wake else ()
        behaviour.tick(thing, context)
        thing.touches = 0
        if behaviour.moves and behaviour.shape(thing) != shape:
            tabletop.note_move(thing)
            world.obstacles.note_change(thing)
            if can_wake and (after := behaviour.obstacles(thing)) != before:
                world.bodies.wake_near((*before, *after))
    if not was_in_tune and _is_in_tune(world):
        context.announce("band", delay=1)


def _is_in_tune(world: World) -> bool:
    """Whether the whole band is. One toy alone is no band."""
    band = () if world.show else world.tabletop.living  # A show stops for no performance.
    return len(band) > 1 and all(thing.in_tune for thing in band)


def pour(world: World, herd: Herd) -> None:
    """Those that are due come onto the desk."""
    if not (due := herd.due()):
        return
    if herd.settings.has_mug(world.tabletop.desk):
        herd.pour(world.tabletop.mugs[herd.settings.mug], due, world.rng)
    else:
        world.scatter(herd, due)


def collide(
    context: Context, herd: Herd, meeting: Meeting, boxes: FloatTable, owners: Owners
) -> None:
    """The herd meets what is soft, then loose, then rigid."""
    for behaviour, things in meeting:
        behaviour.meet_herd(things, herd, context)
    if context.bodies.things:
        context.bodies.meet_herd(herd, context.tick)

    in_the_air = (herd.az < 0).nonzero()[0] if herd.storage.has_height and not herd.flies else ()
    touches = herd.collide(boxes, context.desk).tolist()
    for owner, count in itertools.compress(zip(owners, touches, strict=False), touches):
        if owner and herd.feeds(owner.spec.own.get("likes")):
            owner.touches += count
    if len(in_the_air) and len(landed := np.compress(herd.az[in_the_air] == 0, in_the_air)):
        x, y, z = herd.place_of(landed[0])
        context.events.append(Event(context.tick, "land", herd.name, x, y, len(landed), z=z))


def catch(world: World, herd: Herd) -> None:
    """Those that a hunter has reached go back in the mug."""
    for hunters in world.herds:
        if hunters.settings.catches and hunters.settings.chases == herd.name:
            slots = within_reach(herd, hunters, world.tabletop.desk)
            for slot in slots[:MAX_FALL_EVENTS].tolist():
                x, y, z = herd.place_of(slot)
                world.events.append(Event(world.tick, "caught", herd.name, x, y, z=z))
            herd.caught += len(slots)
            herd.storage.remove(slots)


def look(world: World, herd: Herd) -> None:
    """Each boid finds those that it sees. One that has crossed the edge goes back in the mug."""
    fallen = herd.find_neighbours(world.tabletop.desk, world.tick)
    for x, y, vx, vy, z in fallen[:MAX_FALL_EVENTS].tolist():
        world.events.append(Event(world.tick, "fall", herd.name, x, y, 1.0, vx, vy, z))


def steer(world: World, herd: Herd, around: Surroundings, boxes: FloatTable) -> None:
    """The built-in steps, and then the user's own rules, give the next acceleration."""
    is_own = herd.settings.mode == "own"
    if is_own:
        herd.coast()
    else:
        herd.steer(around.inputs(world.herds, world.whim), boxes)
    if rulebook := world.rulebooks.get(herd.name):
        prey, predators = (
            [(each.x, each.y, each.z) for each in heeded(world.tabletop, lure, herd)]
            for lure in ("prey", "predator")
        )
        desk = world.tabletop.desk
        moment = Moment(world.tick + 1, desk, world.rng, prey, predators, world.herds)
        world.faults += rulebook.steer(herd, moment, None if is_own else budget_of(herd.settings))


def tumble(world: World, context: Context) -> None:
    """Loose objects move."""
    if world.bodies.things:
        for thing in world.bodies.step(context.desk, world.met_by_bodies, context.emit):
            world.tabletop.note_move(thing)


def judge(world: World) -> None:
    context = world.context()
    for thing in world.tabletop.living:
        if thing.touches:
            context.emit("touch", thing, thing.touches)
    if world.progress:
        world.progress.judge(context)
    if world.show and (changes := world.show.advance(context)):
        stage(world, changes)
