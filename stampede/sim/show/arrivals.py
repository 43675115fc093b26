"""What joins a show's desk, and finding it a fair spot: clear, off the routes, and reachable."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, get_args

import numpy as np

from stampede.music.song import PATTERNS
from stampede.sim.desk.boxes import Box, fractions_of, onto_desk, overlap
from stampede.sim.desk.routes import CLEARANCE, EDGE_CLEARANCE, Router, home_of, radius_round
from stampede.sim.desk.thing import Thing, new_thing, size_of
from stampede.sim.desk.trails import samples_along
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.machines import cat
from stampede.sim.kinds.machines.fan import wind_of
from stampede.sim.scene.behaviours import MAX_APPETITE
from stampede.sim.scene.scene import MAX_OBJECTS, ObjectSpec
from stampede.sim.scene.show import Hazard, Performer, ShowSpec

ARRIVING_ENERGY = 0.7
"""With its music full, that gives a toy about fifty seconds."""
_FIRST_STAGE = 0.4
"""The share of the desk's width and depth that is in use at the start."""
VISITOR = "visitor"
"""The id of an eraser that comes and goes."""
_TRIES = 80
_PICKY_DETOUR = 0.7
_HAZARD_REACH = 0.3
_WALL, _WALL_GAP = 0.7, 0.24
_PLATFORM, _RAMP = 0.36, 0.22


class Pose(NamedTuple):
    x: float
    y: float
    """In metres."""
    angle: float
    """In radians. An arrival's wall or ramp lies towards its front."""


def stage_of(spec: ShowSpec, arrivals: int, context: Context) -> Box:
    """The part of the desk that is in use, which widens from round the mug."""
    desk, mug = context.desk, context.mug.box
    share = _FIRST_STAGE + (1 - _FIRST_STAGE) * min(arrivals / spec.widening, 1.0)
    return onto_desk(Box(mug.x, mug.y, share * desk.width / 2, share * desk.depth / 2), desk)


def ensemble(
    spec: ShowSpec, arrival: int, performer: Performer, twist: str, context: Context, pose: Pose
) -> list[ObjectSpec]:
    """The objects of an arrival, each after its support."""
    if twist in get_args(Hazard):
        return [_hazard(twist, pose, context)]
    number = len(context.tabletop.living)
    keys: dict[str, Any] = dict(performer) | {"energy": ARRIVING_ENERGY, "music": 1.0}
    keys["appetite"] = appetite_of(spec.hunger, arrival)
    keys["pattern"] = number // len(spec.cast) % PATTERNS + 1
    roasts = [herd.name for herd in context.herds if not herd.flies]
    if twist == "picky" and len(roasts) > 1:
        keys["likes"] = roasts[arrival % len(roasts)]
    middle, angle = Box(pose.x, pose.y, 0, 0, pose.angle), math.degrees(pose.angle)
    toy = put(context, pose[:2], **keys)
    if twist == "wall":
        wall = put(context, middle.to_desk(0, _WALL_GAP), kind="wall", size=_WALL, angle=angle)
        return [wall, toy]
    if twist == "books":
        books = put(context, pose[:2], kind="books", size=_PLATFORM, angle=angle)
        width, depth, height = size_of(books, context.assets.kinds["books"])
        foot = middle.to_desk(0.26 * width, (depth + _RAMP) / 2 + 0.001)
        ramp = put(context, foot, kind="ramp", size=_RAMP, rise=height, width=0.14, angle=angle)
        toy = put(context, middle.to_desk(-0.17 * width, 0), upon=books.name, **keys)
        return [books, ramp, toy]
    return [toy]


def appetite_of(hunger: float, arrival: int) -> float:
    """It compounds, or gifts of beans would keep up with it for ever."""
    return round(math.exp(min(arrival * math.log1p(hunger), math.log(MAX_APPETITE))), 2)


def _hazard(twist: str, pose: Pose, context: Context) -> ObjectSpec:
    angle, desk = math.degrees(pose.angle), context.desk
    match twist:
        case "eraser":  # It makes laps of the mug, so it troubles each route in turn.
            mug = context.mug.box
            bearing = math.atan2(pose.y - mug.y, pose.x - mug.x)
            angles = (bearing + math.tau * n / 8 for n in range(8))
            across, along = 0.33 * desk.width, 0.33 * desk.depth
            lap = ((mug.x + across * math.cos(it), mug.y + along * math.sin(it)) for it in angles)
            patrol = [fractions_of(x, y, desk) for x, y in lap]
            keys = {"id": VISITOR, "patrol": patrol, "patrol_speed": 0.1, "locked": False}
            return put(context, pose[:2], kind="predator", **keys)
        case "cat":
            return put(context, pose[:2], kind="cat", angle=angle, reach=_HAZARD_REACH, hearing=0)
        case "fan":
            reach = 1.5 * _HAZARD_REACH
            return put(context, pose[:2], kind="fan", angle=angle + 90, gale=True, reach=reach)
    return put(context, pose[:2], kind="coffee", size=0.3)


def put(context: Context, at: tuple[float, float], *, kind: str, **keys: Any) -> ObjectSpec:
    """A new object, which is locked unless `keys` say otherwise."""
    number = context.tabletop.free_id(kind)
    x, y = fractions_of(*at, context.desk)
    return ObjectSpec.checked({"kind": kind, "id": number, "x": x, "y": y, "locked": True, **keys})


def poses_on(stage: Box, context: Context, rng: np.random.Generator) -> Iterator[Pose]:
    """At random, each facing the mug."""
    mug = context.mug.box
    for across, along in rng.uniform(-1, 1, (_TRIES, 2)).tolist():
        x, y = stage.to_desk(across * stage.half_width, along * stage.half_depth)
        yield Pose(x, y, math.atan2(x - mug.x, mug.y - y))


def is_far_from_route(pose: Pose, herd: str, context: Context) -> bool:
    route = context.tabletop.routes.get(herd)
    spots = samples_along(route.points, context.desk).tolist() if route else ()
    return all(math.dist(spot, pose[:2]) > _PICKY_DETOUR for spot in spots)


def is_fair(specs: Sequence[ObjectSpec], context: Context) -> bool:
    top, desk = context.tabletop, context.desk
    if len(top.things) + len(specs) > MAX_OBJECTS:
        return False
    things = [new_thing(spec, context.assets.kinds[spec.kind], desk) for spec in specs]
    if not all(_has_room(thing, context) for thing in things if not thing.spec.upon):
        return False
    router = Router(desk, top.mugs.values(), top.things | {thing.name: thing for thing in things})
    # It may not shut in a toy that is there already, either.
    is_bulky = any(thing.traits.solid and not thing.traits.living for thing in things)
    toys = [thing for thing in (*things, *top.living * is_bulky) if thing.traits.living]
    return not any(router.route(context.mug, [toy.name]).unreached for toy in toys)


def _has_room(thing: Thing, context: Context) -> bool:
    """For itself, and for a route to pass round it."""
    top, desk, box = context.tabletop, context.desk, thing.box
    if thing.traits.living or thing.traits.refills:
        box = Box(box.x, box.y, *[radius_round(box) - CLEARANCE] * 2)
    if onto_desk(wide := box.widened(CLEARANCE + EDGE_CLEARANCE + 0.01), desk) != wide:
        return False
    lane = box.widened(2 * CLEARANCE)
    # Every route passes the mug, so nothing that strikes or blows may reach that.
    margin = 5 * CLEARANCE + _HAZARD_REACH * ("reach" in thing.spec.own)
    if any(overlap(box.widened(margin), mug.box) for mug in top.mugs.values()):
        return False
    others = (it for it in top.standing if not it.spec.own.get("patrol"))
    if any(overlap(lane, home_of(it, desk)) for it in others):
        return False
    pairs = (pair for other in top.standing for pair in ((thing, other), (other, thing)))
    if any(toy.traits.living and _menaces(hazard, home_of(toy, desk)) for hazard, toy in pairs):
        return False
    for route in top.routes.values() if thing.traits.solid else ():
        across, along = np.abs(box.to_local(*samples_along(route.points, desk).T)) - CLEARANCE
        if ((across < box.half_width) & (along < box.half_depth)).any():
            return False
    return True


def _menaces(thing: Thing, box: Box) -> bool:
    """No route could keep out of the way of a cat or a fan that reached a toy itself."""
    if thing.kind.behaviour == "fan":
        return bool(overlap(box, wind_of(thing).box))
    is_a_cat = thing.kind.behaviour == "cat"
    return is_a_cat and box.distance(thing.x, thing.y) < (thing.keys.reach or cat.REACH)
