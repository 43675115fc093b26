"""What each command does to the world. One that is refused changes nothing."""

import itertools
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError, quote
from stampede.sim import commands
from stampede.sim.desk.boxes import overlap
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Thing
from stampede.sim.desk.trails import rubbed_out
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.behaviour import behaviour_of
from stampede.sim.scene.behaviours import MAX_BODIES
from stampede.sim.scene.invariants import require_playable
from stampede.sim.scene.scene import MAX_OBJECTS, MAX_TRAILS, ObjectSpec, Scene, length_of
from stampede.sim.scene.settings import BoidSettings
from stampede.sim.world.moving import TUNING, add, carry, changing, lay_out, take_off
from stampede.sim.world.staging import stage
from stampede.sim.world.world import World

MAX_HEIGHT, MAX_CLIMB = 100, 100
"""Of a walker that is let loose, in m and m/s."""
_FARTHEST = 1e4
"""No coordinate or speed in a command may be larger, so that squares stay finite."""


def apply_command(world: World, command: commands.Command) -> None:
    if type(command) not in _COMMANDS:
        raise StampedeError(f"{command!r} is not a command")
    carry_out, disturbs = _COMMANDS[type(command)]
    if isinstance(command, commands.Move) and _is_a_cubes_drag(world, command):
        carry_out(world, command)
        cube, _ = world.earlier.popitem()
        cube.z = world.tabletop.floor_at(cube.x, cube.y)
    elif disturbs:
        with changing(world, keeps_routes=isinstance(command, commands.Move | commands.Turn)):
            carry_out(world, command)
    else:
        carry_out(world, command)


def _is_a_cubes_drag(world: World, command: commands.Move) -> bool:
    """That comes on every tick, and leaves all else alone."""
    return command.upon is None and world.tabletop.find(command.name).kind.behaviour == "prey"


def _move(world: World, command: commands.Move) -> None:
    thing = _movable(world, command.name, command.forced)
    x, y, upon = command.x, command.y, command.upon
    desk, support = world.tabletop.desk, world.tabletop.support_of(thing)
    if upon is None:
        # Taken off one support, it may still be over the one beneath.
        while support and support.box.distance(x * desk.width, y * desk.depth):
            support = world.tabletop.support_of(support)
        upon = support.name if support else None
    elif upon != thing.spec.upon:
        _require_valid(world, thing.spec.revised(upon=world.tabletop.find(upon).name), "upon")
    carry(world, thing, x=x, y=y, upon=upon)


def _turn(world: World, command: commands.Turn) -> None:
    carry(world, _movable(world, command.name, command.forced), angle=command.angle)


def _handle(world: World, command: commands.Handle) -> None:
    # A poke moves nothing, so a lock does not forbid it; and a hand may always let go.
    harmless = command.gesture in ("poke", "let_go")
    thing = world.tabletop.find(command.name) if harmless else _movable(world, command.name)
    if command.gesture not in thing.traits.gestures:
        raise StampedeError(f"{thing.name} does not answer to '{command.gesture}'")
    if len(command.point) != 3 or not all(abs(value) < _FARTHEST for value in command.point):
        raise StampedeError(f"a point is x, y and height in metres, not {command.point!r}")
    behaviour_of(thing).handle(thing, world.context(), command.gesture, command.point)


def _tap(world: World, command: commands.Tap) -> None:
    """A lock does not forbid it, since it moves nothing."""
    thing = world.tabletop.find(command.name)
    if not (thing.traits.taps and thing.left):
        raise StampedeError(f"{thing.name} does not answer a tap; a cube or an eraser does")
    if world.taps_left == 0:
        raise StampedeError(f"there are no taps left in this {_what(world)}")
    behaviour_of(thing).tap(thing, world.context())
    world.taps += 1


def _set(world: World, command: commands.Set) -> None:
    herd = world.find_herd(command.herd)
    settings = herd.settings.changed_in_play(command.settings)
    for key in command.settings:
        if not world.can_set(key):
            raise StampedeError(f"{key} is locked in this {_what(world)}")
    herds = [settings if each is herd else each.settings for each in world.herds]
    has_routes = any(each.route for each in herds)
    objects = tuple(thing.spec for thing in world.things.values()) if has_routes else ()
    require_playable(Scene.model_construct(herds=tuple(herds), objects=objects), world.assets.kinds)
    if settings.route != herd.settings.route:
        before, routes = world.tabletop.sugar_used, world.tabletop.routes
        world.tabletop.lay_routes(herds)
        try:
            world.require_routes(before)
        finally:
            world.tabletop.routes = routes
    if (settings.mug, settings.start) != (herd.settings.mug, herd.settings.start):
        top = world.tabletop
        sites = [each.mug for each in herds if each.has_mug(top.desk)]
        world.tabletop = Tabletop(top.desk, sites, top.things.values(), top.trails)
        mug = world.tabletop.mugs.get(settings.mug)
        for thing in list(world.things.values()):
            if mug and overlap(thing.box, mug.box):
                carry(world, thing)
    _adopt(world, herd, settings)


def _add(world: World, command: commands.Add) -> None:
    spec = command.spec
    _require_editing(world)
    _require_valid(world, spec)
    if spec.id != spec.id.strip():
        raise StampedeError(f"an id is one short line with no space at its ends, not {spec.id!r}")
    add(world, spec)


def _remove(world: World, command: commands.Remove) -> None:
    """What stood upon it comes down."""
    _require_editing(world)
    thing = world.tabletop.find(command.name)
    riders = world.tabletop.riders_of(thing)
    take_off(world, thing)
    for rider in riders:
        carry(world, rider, upon=thing.spec.upon)
    for other in world.things.values():  # Nothing may go on naming it.
        if named := [k for k, v in other.spec if k in ("upon", "powered_by") and v == thing.name]:
            other.spec = other.spec.revised(**dict.fromkeys(named))
    for herd in world.herds:
        if herd.settings.route:
            stops = itertools.groupby(name for name in herd.settings.route if name != thing.name)
            herd.adopt(herd.settings.revised(route=[name for name, _ in stops]))


def _release(world: World, command: commands.Release) -> None:
    _require_editing(world, "boids cannot be released")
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


def _recall(world: World, command: commands.Recall) -> None:
    """An id that is in the mug already stays there."""
    _require_editing(world, "boids cannot be recalled")
    herd = world.find_herd(command.herd)
    _send_home(world, herd, np.flatnonzero(np.isin(herd.id, command.ids)))


def _tune(world: World, command: commands.Tune) -> None:
    """A lock does not forbid it, since it changes only what is heard."""
    thing = world.tabletop.find(command.name)
    for key in command.keys:
        if key not in TUNING or key not in thing.traits.keys.model_fields:
            raise StampedeError(f"{thing.name} has no {quote(key)} to tune")
    spec = thing.spec.revised(**command.keys)
    _require_valid(world, spec, "instrument")
    thing.spec = spec


def _draw(world: World, command: commands.Draw) -> None:
    _require_drawing(world)
    if len(world.tabletop.trails) >= MAX_TRAILS:
        raise StampedeError(f"a desk holds at most {MAX_TRAILS} trails")
    trails = (*world.tabletop.trails, command.trail)
    require_playable(world.layout().model_copy(update={"trails": trails}), world.assets.kinds)
    length = length_of(command.trail.points, world.tabletop.desk.width, world.tabletop.desk.depth)
    if world.tabletop.routes and length > world.sugar_left + 1e-3:
        raise StampedeError(f"the routes leave only {world.sugar_left:.2f} m of sugar")
    world.tabletop.trails = trails


def _rub_out(world: World, command: commands.RubOut) -> None:
    _require_drawing(world)
    if not all(abs(value) < _FARTHEST for value in (command.x, command.y, command.radius)):
        raise StampedeError("the place and the radius to rub out must be finite")
    top = world.tabletop
    circle = command.x * top.desk.width, command.y * top.desk.depth, command.radius
    trails = tuple(rest for trail in top.trails for rest in rubbed_out(trail, top.desk, *circle))
    if len(trails) > MAX_TRAILS:
        raise StampedeError(f"that would cut the trails into more than {MAX_TRAILS} pieces")
    top.trails = trails


def _arrange(world: World, command: commands.Arrange) -> None:
    _require_editing(world)
    scene = command.scene
    if scene.challenge or scene.show:
        what = "challenge" if scene.challenge else "show"
        raise StampedeError(f"a {what} starts from the beginning: open it as a new game")
    assets = world.supplies.assets_for(scene)
    require_playable(scene, assets.kinds)
    lay_out(world, scene, assets)
    present = {herd.name: herd for herd in world.herds}
    world.herds = [present.get(it.name) or Herd(it, world.supplies.threads) for it in scene.herds]
    for herd, settings in zip(world.herds, scene.herds, strict=True):
        _adopt(world, herd, settings)
        if herd.name not in present:
            world.start(herd)


def _choose(world: World, command: commands.Choose) -> None:
    if not world.show:
        raise StampedeError("only a show has gifts to choose")
    herd = world.find_herd(command.herd if command.gift == "beans" else None)
    stage(world, world.show.choose(command.gift, herd, world.context()))


def _use_rules(world: World, command: commands.UseRules) -> None:
    world.use_rules(command.rules)


_COMMANDS: dict[type[commands.Command], tuple[Callable[[World, Any], None], bool]] = {
    commands.Move: (_move, True),
    commands.Turn: (_turn, True),
    commands.Handle: (_handle, False),
    commands.Set: (_set, True),
    commands.Add: (_add, True),
    commands.Remove: (_remove, True),
    commands.Arrange: (_arrange, True),
    commands.Release: (_release, False),
    commands.Recall: (_recall, False),
    commands.Tap: (_tap, False),
    commands.Choose: (_choose, False),
    commands.Tune: (_tune, False),
    commands.Draw: (_draw, False),
    commands.RubOut: (_rub_out, False),
    commands.UseRules: (_use_rules, False),
}
"""What carries each out, and whether that may move something solid."""


def _what(world: World) -> str:
    return "show" if world.show else "challenge"


def _require_editing(world: World, refusal: str = "the desk cannot be edited") -> None:
    if not world.can_edit:
        raise StampedeError(f"{refusal} during a {_what(world)}")


def _require_drawing(world: World) -> None:
    if not world.can_draw:
        raise StampedeError("there is no sugar to draw with here")


def _movable(world: World, name: str, forced: bool = False) -> Thing:
    if not (world.can_move(name) or (forced and world.can_edit)):
        raise StampedeError(f"{name} is locked in place")
    return world.things[name]


def _require_valid(world: World, spec: ObjectSpec, *key: str) -> None:
    """Check a new object, or one key of an object that is on the desk."""
    top = world.tabletop
    is_full = len(top.things) >= MAX_OBJECTS or len(top.loose) >= MAX_BODIES
    if key or is_full or spec.upon or "powered_by" in spec.own or spec.name in top.things:
        others = [it.spec for it in top.things.values() if not key or it.name != spec.name]
        layout = world.layout().model_copy(update={"objects": (*others, spec)})
    else:  # It has nothing to do with the rest, so a crowded desk is no slower to add to.
        others, herds = [], [it.settings.model_copy(update={"route": None}) for it in world.herds]
        layout = world.scene.model_copy(update={"objects": (spec,), "herds": herds, "trails": ()})
    require_playable(layout, world.assets.kinds, ("objects", len(others), *key))


def _adopt(world: World, herd: Herd, settings: BoidSettings) -> None:
    herd.adopt(settings)
    if herd.count > settings.max_number:
        _send_home(world, herd, np.argsort(herd.id)[settings.max_number :])
    elif herd.name in world.rulebooks:  # One that has taken wing has gone back in the mug.
        world.rulebooks[herd.name].forget_absent(herd)


def _send_home(world: World, herd: Herd, slots: NDArray[np.intp]) -> None:
    herd.storage.remove(slots)
    _look_afresh(world, herd)
    if herd.name in world.rulebooks:
        world.rulebooks[herd.name].forget_absent(herd)


def _look_afresh(world: World, herd: Herd) -> None:
    """Choose closest neighbours again, so that none is out of date until the next tick."""
    herd.find_neighbours(world.tabletop.desk, tick=None)
