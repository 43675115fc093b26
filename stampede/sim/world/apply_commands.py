"""What each command does to the world. One that is refused changes nothing."""

import contextlib
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from pydantic import BaseModel, ValidationError

from stampede.errors import StampedeError, quote, suggestion
from stampede.sim.commands import (
    Add,
    Command,
    Draw,
    Handle,
    Move,
    Release,
    Remove,
    RubOut,
    Set,
    Tune,
    Turn,
)
from stampede.sim.desk.assets import Assets
from stampede.sim.desk.boxes import Solid, carried, overlap
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Thing
from stampede.sim.desk.trails import rubbed_out
from stampede.sim.herd.herd import Herd
from stampede.sim.invariants import require_playable, require_valid
from stampede.sim.kinds.behaviour import behaviour_of
from stampede.sim.kinds.loose import extent_of
from stampede.sim.scene import MAX_TRAILS, ObjectSpec, Scene, TrailSpec
from stampede.sim.settings import MODEL_KEYS, BoidSettings
from stampede.sim.world.snapshot import rollback_on_refusal
from stampede.sim.world.world import World, from_the_bottom

Model = TypeVar("Model", bound=BaseModel)

_PLACE = ("x", "y", "angle", "upon")
_TUNING = ("part", "instrument", "pattern", "note")
MAX_HEIGHT, MAX_CLIMB = 100, 100
"""Of a released walker, in m and m/s."""
_FARTHEST = 1e4
"""No coordinate or speed in a command may be larger, so that squares stay finite."""


def apply_command(world: World, command: Command) -> None:
    """Carry out any command but `Arrange` and `UseRules`, which need more than the world has."""
    if _is_gentle(world, command):
        _apply(world, command)
        world.tabletop.update_heights()
        return
    with _disturbing(world):
        _apply(world, command)


def _is_gentle(world: World, command: Command) -> bool:
    """Whether it leaves all that is solid alone, as the drag of a cube on every tick does."""
    if isinstance(command, Move) and command.upon is None:
        return world.tabletop.find(command.name).kind.behaviour == "prey"
    return isinstance(command, Draw | RubOut | Tune)


@contextlib.contextmanager
def _disturbing(world: World) -> Iterator[None]:
    """Loose objects wake where anything has come or gone, and get out of its way."""
    before = _shapes(world) if world.bodies.things else set()
    yield
    if before and (changed := before ^ _shapes(world)):
        _lift_clear(world, [solid for solid in world.tabletop.solids() if solid in changed])
    world.update_heights()
    if before:
        world.bodies.wake_near(before ^ _shapes(world))


def _shapes(world: World) -> set[Solid]:
    loose = (thing for thing in world.things.values() if thing.traits.loose)
    return {*world.tabletop.solids(), *(Solid(thing.box, thing.z, thing.top) for thing in loose)}


def _lift_clear(world: World, solids: Sequence[Solid]) -> None:
    for thing in [thing for thing in world.things.values() if thing.traits.loose and solids]:
        box, low, high = extent_of(thing)
        level = (
            each for each in solids if each.base < high and each.top_at(box.x, box.y) > low + 0.002
        )
        if any(overlap(box, each.box) for each in level):
            _put(world, thing)


def _apply(world: World, command: Command) -> None:
    match command:
        case Move(name, x, y, upon, forced):
            _move(world, _movable(world, name, forced), x, y, upon)
        case Turn(name, angle, forced):
            _carry(world, _movable(world, name, forced), angle=angle)
        case Handle():
            _handle(world, command)
        case Set(changes, herd):
            _set(world, world.find_herd(herd), changes)
        case Add(spec):
            _add(world, spec)
        case Remove(name):
            _remove(world, name)
        case Release():
            _release(world, command)
        case Tune(name, keys):
            _tune(world, world.tabletop.find(name), keys)
        case Draw(trail):
            _draw(world, trail)
        case RubOut():
            _rub_out(world, command)
        case _:
            raise StampedeError(f"{command!r} is not a command")


def checked(model: type[Model], values: Mapping[str, Any]) -> Model:
    """Validate a declaration, and word its mistakes for the user."""
    for key in values:
        if key not in model.model_fields:
            raise StampedeError(f"unknown key '{key}'{suggestion(key, model.model_fields)}")
    plain = {key: v.item() if isinstance(v, np.generic) else v for key, v in values.items()}
    try:
        return model.model_validate(plain)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].replace("Input should", "should")
        raise StampedeError(f"{first['loc'][0]} {cause}, not {first['input']!r:.80}") from None


def arrange(world: World, scene: Scene, assets: Assets) -> None:
    """Make the desk match `scene`. Objects that it only moves keep their meters."""
    _require_editing(world)
    if scene.challenge:
        raise StampedeError("a challenge starts from the beginning: open it as a new game")
    require_playable(scene, assets.kinds)
    with _disturbing(world):
        _arrange(world, scene, assets)


def _arrange(world: World, scene: Scene, assets: Assets) -> None:
    herds = scene.all_herds()
    with rollback_on_refusal(world):
        old_scene, old, before = world.scene, world.tabletop, world.things
        world.scene, world.assets = scene, assets
        world.tabletop = Tabletop(scene.desk, scene.mug_sites(), (), scene.trails)
        same_ground = (old.desk, old.mugs) == (scene.desk, world.tabletop.mugs)
        kept = {
            spec.name: before[spec.name]
            for spec in scene.objects
            if spec.name in before
            and _same_but_for_place(before[spec.name], spec, old_scene, world)
        }
        # Those that stay put keep their room, and the rest fit round them.
        for spec in from_the_bottom(scene.objects, assets.kinds):
            if spec.name in kept:
                tuning = {key: getattr(spec, key) for key in _TUNING}
                kept[spec.name].spec = kept[spec.name].spec.model_copy(update=tuning)
            stays = same_ground and spec.name in kept and kept[spec.name].spec == spec
            if stays and (spec.upon is None or spec.upon in world.things):
                world.tabletop.add(kept[spec.name])
        for spec in from_the_bottom(scene.objects, assets.kinds):
            if spec.name not in world.things:
                thing = kept.get(spec.name) or world.create(spec)
                _put(world, thing, **{key: getattr(spec, key) for key in _PLACE})
                world.tabletop.add(thing)
        world.tabletop.set_things([world.things[spec.name] for spec in scene.objects])
    present = {herd.name: herd for herd in world.herds}
    world.herds = [present.get(name) or Herd(name, herds[name], world.threads) for name in herds]
    for herd in world.herds:
        _adopt(world, herd, herds[herd.name])
        if herd.name not in present:
            world.start(herd)


def _same_but_for_place(thing: Thing, spec: ObjectSpec, old: Scene, world: World) -> bool:
    moved = thing.spec.model_copy(update={key: getattr(spec, key) for key in _PLACE + _TUNING})
    files = filter(None, (spec.mesh, thing.kind.model, thing.kind.sound))
    return (
        moved == spec
        and thing.kind == world.assets.kinds.get(spec.kind)
        and all(old.assets.get(name) == world.scene.assets.get(name) for name in files)
    )


def _require_editing(world: World) -> None:
    if not world.can_edit:
        raise StampedeError("the desk cannot be edited during a challenge")


def _movable(world: World, name: str, forced: bool = False) -> Thing:
    if not (world.can_move(name) or (forced and world.can_edit)):
        raise StampedeError(f"{name} is locked in place")
    return world.things[name]


def _move(world: World, thing: Thing, x: float, y: float, upon: str | None) -> None:
    desk, support = world.tabletop.desk, world.tabletop.support_of(thing)
    if upon is None:
        # Taken off one support, it may still be over the one beneath.
        while support and support.box.distance(x * desk.width, y * desk.depth):
            support = world.tabletop.support_of(support)
        upon = support.name if support else None
    elif upon != thing.spec.upon:
        _require_valid(
            world, thing.spec.model_copy(update={"upon": world.tabletop.find(upon).name}), "upon"
        )
    _carry(world, thing, x=x, y=y, upon=upon)


def _carry(world: World, thing: Thing, **place: Any) -> None:
    """Put an object somewhere, with all that stands upon it."""
    if not (riders := _stack_on(world, thing)):
        _put(world, thing, **place)
        return
    desk, order = world.tabletop.desk, list(world.things)
    before = {each.name: each.box for each in (thing, *riders)}
    with rollback_on_refusal(world):
        for rider in riders:  # They are in nobody's way while they travel.
            world.tabletop.take_off(rider)
        _put(world, thing, **place)
        for rider in riders:
            support = world.things[rider.spec.upon or ""]
            box = carried(rider.box, before[support.name], support.box)
            x, y = (min(max(share, 0.0), 1.0) for share in (box.x / desk.width, box.y / desk.depth))
            turn = math.degrees(support.angle - before[support.name].angle)
            _put(
                world,
                rider,
                x=x,
                y=y,
                **({"angle": (rider.spec.angle + turn) % 360} if turn else {}),
            )
            world.tabletop.add(rider)
        world.tabletop.set_things([world.things[name] for name in order])


def _stack_on(world: World, thing: Thing) -> list[Thing]:
    """All that it bears, each after its own support."""
    riders = world.tabletop.riders_of(thing)
    return [each for rider in riders for each in (rider, *_stack_on(world, rider))]


def _remove(world: World, name: str) -> None:
    """What stood upon it comes down."""
    _require_editing(world)
    thing = world.tabletop.find(name)
    riders = world.tabletop.riders_of(thing)
    with rollback_on_refusal(world):
        world.tabletop.take_off(thing)
        for rider in riders:
            _carry(world, rider, upon=thing.spec.upon)
    for other in world.things.values():  # Nothing may go on naming it.
        named = [key for key in ("upon", "powered_by") if getattr(other.spec, key) == name]
        if named:
            other.spec = other.spec.model_copy(update=dict.fromkeys(named))


def _tune(world: World, thing: Thing, keys: Mapping[str, Any]) -> None:
    """A lock does not forbid it, since it changes only what is heard."""
    for key in keys:
        if key not in _TUNING or key not in thing.traits.keys.model_fields:
            raise StampedeError(f"{thing.name} has no {quote(key)} to tune")
    spec = checked(ObjectSpec, {**dict(thing.spec), **keys})
    _require_valid(world, spec, "instrument")
    thing.spec = spec


def _require_valid(world: World, spec: ObjectSpec, *key: str) -> None:
    """Check a new object, or one key of an object that is on the desk."""
    others = [thing.spec for thing in world.things.values() if not key or thing.name != spec.name]
    layout = world.layout().model_copy(update={"objects": (*others, spec)})
    require_valid(layout, world.assets.kinds, ("objects", len(others), *key))


def _put(world: World, thing: Thing, **place: Any) -> None:
    before, z = thing.spec, thing.z
    here = {"x": thing.x / world.tabletop.desk.width, "y": thing.y / world.tabletop.desk.depth}
    spec = checked(ObjectSpec, {**dict(before), **here, **place})
    box = thing.box.at(spec.x * world.tabletop.desk.width, spec.y * world.tabletop.desk.depth)
    if "angle" in place or thing.traits.loose:
        box = box._replace(angle=math.radians(spec.angle))
    thing.spec = spec
    try:
        world.settle(thing, box)
    except StampedeError:
        thing.spec, thing.z = before, z
        raise


def _handle(world: World, command: Handle) -> None:
    # A poke moves nothing, so a lock does not forbid it; and a hand may always let go.
    harmless = command.gesture in ("poke", "let_go")
    thing = world.tabletop.find(command.name) if harmless else _movable(world, command.name)
    if command.gesture not in thing.traits.gestures:
        raise StampedeError(f"{thing.name} does not answer to '{command.gesture}'")
    if len(command.point) != 3 or not all(abs(value) < _FARTHEST for value in command.point):
        raise StampedeError(f"a point is x, y and height in metres, not {command.point!r}")
    behaviour_of(thing).handle(thing, world.context(), command.gesture, command.point)


def _set(world: World, herd: Herd, changes: Mapping[str, Any]) -> None:
    settings = checked(BoidSettings, {**dict(herd.settings), **changes})
    for key in changes:
        if not world.can_set(key):
            raise StampedeError(f"{key} is locked in this challenge")
        if key in MODEL_KEYS and getattr(settings, key) != getattr(herd.settings, key):
            raise StampedeError(f"a herd's {key} is chosen by its scene, which holds the file")
    herds = {each.name: settings if each is herd else each.settings for each in world.herds}
    require_playable(Scene().with_herds(herds), {})
    if (settings.mug, settings.start) != (herd.settings.mug, herd.settings.start):
        with rollback_on_refusal(world):
            top = world.tabletop
            sites = [each.mug for each in herds.values() if each.has_mug(top.desk)]
            world.tabletop = Tabletop(top.desk, sites, top.things.values(), top.trails)
            mug = world.tabletop.mugs.get(settings.mug)
            for thing in list(world.things.values()):
                if mug and overlap(thing.box, mug.box):
                    _carry(world, thing)
    _adopt(world, herd, settings)


def _adopt(world: World, herd: Herd, settings: BoidSettings) -> None:
    herd.adopt(settings)
    if herd.count > settings.max_number:
        herd.storage.cull(settings.max_number)
        _look_afresh(world, herd)
    if herd.name in world.rulebooks:
        world.rulebooks[herd.name].forget_absent(herd)


def _add(world: World, spec: ObjectSpec) -> None:
    _require_editing(world)
    _require_valid(world, spec)
    if spec.id != spec.id.strip():
        raise StampedeError(f"an id is one short line with no space at its ends, not {spec.id!r}")
    with rollback_on_refusal(world):
        thing = world.create(spec)
        world.settle(thing, thing.box)
        world.tabletop.add(thing)


def _draw(world: World, trail: TrailSpec) -> None:
    _require_drawing(world)
    if len(world.tabletop.trails) >= MAX_TRAILS:
        raise StampedeError(f"a desk holds at most {MAX_TRAILS} trails")
    trails = (*world.tabletop.trails, trail)
    require_playable(world.layout().model_copy(update={"trails": trails}), world.assets.kinds)
    world.tabletop.trails = trails


def _rub_out(world: World, command: RubOut) -> None:
    _require_drawing(world)
    if not all(abs(value) < _FARTHEST for value in (command.x, command.y, command.radius)):
        raise StampedeError("the place and the radius to rub out must be finite")
    top = world.tabletop
    circle = command.x * top.desk.width, command.y * top.desk.depth, command.radius
    trails = tuple(rest for trail in top.trails for rest in rubbed_out(trail, top.desk, *circle))
    if len(trails) > MAX_TRAILS:
        raise StampedeError(f"that would cut the trails into more than {MAX_TRAILS} pieces")
    top.trails = trails


def _require_drawing(world: World) -> None:
    if not world.can_draw:
        raise StampedeError("there is no sugar to draw with here")


def _release(world: World, command: Release) -> None:
    if not world.can_edit:
        raise StampedeError("boids cannot be released during a challenge")
    position, velocity, herd = command.position, command.velocity, world.find_herd(command.herd)
    if position.shape[1:] not in ((2,), (3,)) or velocity.shape != position.shape:
        shapes = f"(n, 2) or (n, 3), not {position.shape} and {velocity.shape}"
        raise StampedeError(f"position and velocity must both have shape {shapes}")
    if not (np.abs(velocity) < _FARTHEST).all():
        raise StampedeError(f"every velocity must be finite, and below {_FARTHEST:g} m/s")
    size = np.array([world.tabletop.desk.width, world.tabletop.desk.depth], np.float32)
    if not ((position[:, :2] >= 0) & (position[:, :2] <= size)).all():
        raise StampedeError(f"every position must be on the desk, {size[0]:g} m by {size[1]:g} m")
    z, vz = position[:, 2:], velocity[:, 2:]
    ceiling = world.tabletop.desk.air if herd.flies else MAX_HEIGHT
    if not ((z >= 0) & (z <= np.float32(ceiling))).all():
        raise StampedeError(f"every height must be from 0 to {ceiling:g} m")
    if not (np.abs(vz) <= MAX_CLIMB).all():
        raise StampedeError(f"no boid may rise or fall at more than {MAX_CLIMB:g} m/s")
    if z.any() or vz.any():
        herd.storage.gain_height()
    room = herd.settings.max_number - herd.count
    herd.storage.add(np.hstack([position[:room], velocity[:room]]).astype(np.float32, order="C"))
    _look_afresh(world, herd)


def _look_afresh(world: World, herd: Herd) -> None:
    """Choose closest neighbours again, so that none is out of date until the next tick."""
    herd.find_neighbours(world.tabletop.desk, tick=None)
