"""Putting objects somewhere else: with what stands on them, and out of each other's way."""

import contextlib
import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any

from stampede.errors import StampedeError
from stampede.sim.desk.boxes import (
    Box,
    Solid,
    carried,
    find_room,
    fractions_of,
    overlap,
    slide_clear,
)
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Assets, Thing
from stampede.sim.kinds.loose import extent_of
from stampede.sim.saved import read_state, write_state
from stampede.sim.scene.scene import ObjectSpec, Scene
from stampede.sim.units import DT
from stampede.sim.world.world import Earlier, World, from_the_bottom

TUNING = ("part", "instrument", "pattern", "note")
"""The keys that change only what is heard."""
_POSE = ("x", "y", "angle", "upon")


def remember(world: World, thing: Thing) -> None:
    """Before an object is changed, added or taken off, within `changing`."""
    if thing not in world.earlier:
        arrays = {name: array.copy() for name, array in read_state(thing.state).items()}
        world.earlier[thing] = Earlier(thing.spec, read_state(thing), arrays, _shapes(world, thing))


def put(world: World, thing: Thing, **pose: Any) -> None:
    desk = world.tabletop.desk
    spec = thing.spec.posed(**{"x": thing.x / desk.width, "y": thing.y / desk.depth} | pose)
    remember(world, thing)
    thing.spec = spec
    box = thing.box.at(spec.x * desk.width, spec.y * desk.depth)
    if "angle" in pose or thing.traits.loose:
        box = box._replace(angle=math.radians(spec.angle))
    world.settle(thing, box)


def add(world: World, spec: ObjectSpec) -> Thing:
    remember(world, thing := world.create(spec))
    world.settle(thing, thing.box)
    world.tabletop.add(thing)
    return thing


def take_off(world: World, thing: Thing) -> None:
    remember(world, thing)
    world.tabletop.take_off(thing)


def carry(world: World, thing: Thing, **pose: Any) -> None:
    """Put an object somewhere, with all that stands upon it."""
    if not (riders := _stack_on(world, thing)):
        put(world, thing, **pose)
        return
    desk, order = world.tabletop.desk, list(world.things)
    before = {each.name: each.box for each in (thing, *riders)}
    for rider in riders:  # They are in nobody's way while they travel.
        take_off(world, rider)
    put(world, thing, **pose)
    for rider in riders:
        support = world.things[rider.spec.upon or ""]
        box = carried(rider.box, before[support.name], support.box)
        x, y = fractions_of(box.x, box.y, desk)
        turn = math.degrees(support.angle - before[support.name].angle)
        put(world, rider, x=x, y=y, **({"angle": (rider.spec.angle + turn) % 360} if turn else {}))
        world.tabletop.add(rider)
    world.tabletop.set_things([world.things[name] for name in order])


def _stack_on(world: World, thing: Thing) -> list[Thing]:
    """All that it bears, each after its own support."""
    riders = world.tabletop.riders_of(thing)
    return [each for rider in riders for each in (rider, *_stack_on(world, rider))]


def lay_out(world: World, scene: Scene, assets: Assets) -> None:
    """Make the objects match a scene. Those that it only moves or tunes keep their meters."""
    for each in world.things.values():
        remember(world, each)
    old_scene, old, before = world.scene, world.tabletop, world.things
    world.scene, world.assets = scene, assets
    world.tabletop = Tabletop(scene.desk, scene.mug_sites(), (), scene.trails)
    same_ground = (old.desk, old.mugs) == (scene.desk, world.tabletop.mugs)
    kept = {
        spec.name: before[spec.name]
        for spec in scene.objects
        if spec.name in before and _is_the_same(before[spec.name], spec, old_scene, world)
    }
    # Those that stay put keep their room, and the rest fit round them.
    for spec in from_the_bottom(scene.objects, assets.kinds):
        if thing := kept.get(spec.name):
            thing.spec = spec.model_copy(update=_pose_of(thing.spec))
            is_borne = spec.upon is None or spec.upon in world.things
            if same_ground and thing.spec == spec and is_borne:
                world.tabletop.add(thing)
    for spec in from_the_bottom(scene.objects, assets.kinds):
        if spec.name not in world.things:
            thing = kept.get(spec.name) or world.create(spec)
            put(world, thing, **_pose_of(spec))
            world.tabletop.add(thing)
    world.tabletop.set_things([world.things[spec.name] for spec in scene.objects])


def _pose_of(spec: ObjectSpec) -> dict[str, Any]:
    return {key: getattr(spec, key) for key in _POSE}


def _is_the_same(thing: Thing, spec: ObjectSpec, old: Scene, world: World) -> bool:
    then, now = ({k: v for k, v in it if k not in _POSE + TUNING} for it in (thing.spec, spec))
    files = filter(None, (spec.own.get("mesh"), thing.kind.model, thing.kind.sound))
    return (
        then == now
        and thing.kind == world.assets.kinds.get(spec.kind)
        and all(old.assets.get(name) == world.scene.assets.get(name) for name in files)
    )


@contextlib.contextmanager
def changing(world: World, keeps_routes: bool = False) -> Iterator[None]:
    """If a change is refused part-way, the objects go back as they were.

    With `keeps_routes`, routes may bend, but not beyond the sugar or out of reach of their stops.
    """
    layout, rng = (world.scene, world.assets, world.tabletop), world.rng.bit_generator.state
    things, sugar = list(world.things.values()), world.tabletop.sugar_used
    try:
        yield
        world.take_stock()
        if keeps_routes:
            world.require_routes(sugar)
    except StampedeError:
        (world.scene, world.assets, world.tabletop), world.rng.bit_generator.state = layout, rng
        for thing, earlier in world.earlier.items():
            thing.spec = earlier.spec
            write_state(thing, earlier.values)
            write_state(thing.state, earlier.arrays)
        world.tabletop.set_things(things)
        world.take_stock()
        raise
    else:
        if world.bodies.things:
            _disturb(world, layout[2])
    finally:
        world.earlier.clear()


def _disturb(world: World, old: Tabletop) -> None:
    """Loose objects get out of the way of what has come, and wake where anything has changed."""

    def changes() -> set[Solid]:
        then = {solid for earlier in world.earlier.values() for solid in earlier.shapes}
        now = {solid for thing in world.earlier for solid in _shapes(world, thing)}
        then |= {mug.solid for mug in old.mugs.values()}
        now |= {mug.solid for mug in world.tabletop.mugs.values()}
        return then ^ now

    changed = changes()
    if met := [solid for solid in world.tabletop.solids() if solid in changed]:
        for solid in met:
            _make_way(world, solid)
        world.bodies.follow(world.tabletop.loose, world.earlier)
        changed = changes()
    world.bodies.wake_near(changed)


def _shapes(world: World, thing: Thing) -> Sequence[Solid]:
    if world.things.get(thing.name) is not thing:
        return ()
    if thing.traits.loose:
        return (Solid(thing.box, thing.z, thing.top),)
    return thing.solids if thing.traits.solid else ()


SHOVING_SPEED = 0.45
"""The most that a shove gives, in metres a second. It is enough to topple a domino."""
LONGEST_SHOVE = 0.03
"""What is further inside a solid has had that dropped on it, and is set down beside it."""


def _make_way(world: World, solid: Solid) -> None:
    """Shove aside each loose object that a solid has met. One with nowhere to go is put on top."""
    top = world.tabletop
    for thing in top.near("loose", solid.box.x, solid.box.y, solid.box.extent):
        box, low, high = extent_of(thing)
        if not _meets(solid, box, low, high):
            continue
        remember(world, thing)
        in_the_way = functools.partial(_in_the_way, top, thing)
        clear, rate = slide_clear(box, functools.partial(in_the_way, False), top.desk), 0.0
        if clear and (shove := math.dist(clear[:2], box[:2])) < LONGEST_SHOVE:
            rate = min(1 / DT, SHOVING_SPEED / max(shove, 1e-9))
        elif not (clear := find_room(box, functools.partial(in_the_way, True), top.desk)):
            put(world, thing)
            continue
        dx, dy, thing.x, thing.y = clear.x - box.x, clear.y - box.y, clear.x, clear.y
        thing.state.pose[:2] += dx, dy
        thing.state.velocity[:2], thing.state.calm[:] = (dx * rate, dy * rate), 0
        top.note_move(thing)


def _in_the_way(top: Tabletop, thing: Thing, loose_too: bool, box: Box) -> list[Box]:
    _, low, high = extent_of(thing)
    solids = top.solids_near(box)
    for other in top.near("loose", box.x, box.y, box.extent) if loose_too else ():
        solids += [Solid(*extent_of(other))] * (other is not thing)
    return [solid.box for solid in solids if _meets(solid, box, low, high)]


def _meets(solid: Solid, box: Box, low: float, high: float) -> bool:
    is_level = solid.base < high and solid.top_at(box.x, box.y) > low + 0.002
    return is_level and bool(overlap(box, solid.box))
