"""Which cubes and lamps draw a herd, and the room that it takes round each."""

import math
from typing import NamedTuple

from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Thing, ThingView
from stampede.sim.herd.herd import Herd
from stampede.sim.scene.settings import BoidSettings
from stampede.sim.units import BOID_RADIUS

FEEDING_REACH = 0.04
"""The prey counts as dropped on a living object when this near its box."""
CALL_TICKS = 240
IN_HAND_TICKS, NEEDY = 120, 0.8
"""A herd with a route heeds only a cube that has just been moved, or lies on a needy toy."""
FEEDING_HUDDLE = 0.6
"""The share of its usual room that a flock takes round what it feeds."""
KEEPING_DISTANCE = ("avoid_distance", "velocity_matching")


class Ring(NamedTuple):
    """The room that a herd takes round one prey or lamp. With `approach: ring` it runs round it."""

    x: float
    y: float
    z: float
    radius: float
    fed: str | None
    """The name of the object that the prey lies on."""
    eye: float
    """The share of its inside that is kept clear."""
    thickness: float
    """From its lowest track to its highest, for flyers."""
    source: tuple[float, float, float]
    """The place of the prey or lamp itself, from which it is noticed."""
    slope: float = 0.0
    """Of the ramp that the prey lies on."""


def follows_prey(settings: BoidSettings) -> bool:
    if settings.mode in KEEPING_DISTANCE:
        return settings.follow == "prey"
    return settings.mode == "target"


def is_heeded(lure: Thing, herd: Herd) -> bool:
    return lure.keys.herd in (None, herd.name) and lure.left > 0


def heeded(tabletop: Tabletop, behaviour: str, herd: Herd) -> list[Thing]:
    """The prey or the predators that count for one herd."""
    return [lure for lure in tabletop.find_all(behaviour) if is_heeded(lure, herd)]


def is_direct(settings: BoidSettings) -> bool:
    """Moths circle whatever draws them."""
    return settings.approach == "direct" and settings.body != "moth"


def is_calling(prey: Thing | ThingView, tick: int) -> bool:
    return bool(0 <= tick - prey.state.tapped.item() < CALL_TICKS)


def rings_round_prey(tabletop: Tabletop, herd: Herd, tick: int) -> tuple[list[Ring], bool]:
    """Also whether it is called. It then heeds nothing else, however far off the callers are."""
    settings = herd.settings
    if not follows_prey(settings):
        return [], False
    cubes = heeded(tabletop, "prey", herd)
    cubes = (calling := [prey for prey in cubes if is_calling(prey, tick)]) or cubes
    if settings.route is not None and not calling:
        # Or a cube that was left by a route would hold up all who came by.
        cubes = [cube for cube in cubes if _is_for_a_rescue(cube, tabletop, tick)]
    rings = [ring_round(prey, tabletop, herd, len(cubes)) for prey in cubes]
    if settings.body == "moth" and settings.route is None and not calling:
        warm = (lamp for lamp in tabletop.find_all("lamp") if lamp.energy > 0)
        # A halo would draw them off the sugar that was put there to heat the lamp.
        sugared = {ring.fed for ring in rings}
        rings += [_halo(lamp, herd.count) for lamp in warm if lamp.name not in sugared]
    return rings, bool(calling)


def _is_for_a_rescue(prey: Thing, tabletop: Tabletop, tick: int) -> bool:
    if tick - prey.state.handled.item() < IN_HAND_TICKS:
        return True
    return (fed := _fed_by(prey, tabletop)) is not None and fed.energy < NEEDY


def _fed_by(prey: Thing, tabletop: Tabletop) -> Thing | None:
    fed, least = None, FEEDING_REACH
    for thing in tabletop.near("living", prey.x, prey.y, FEEDING_REACH):
        reach = 0.5 * (thing.size[0] + thing.size[1]) + FEEDING_REACH
        near = -reach < thing.x - prey.x < reach and -reach < thing.y - prey.y < reach
        if near and (gap := thing.box.distance(prey.x, prey.y)) < least:
            fed, least = thing, gap
    return fed


def _halo(lamp: Thing, boids: int) -> Ring:
    """Wide enough that moths seldom brush the glass, or they would keep it warm for ever."""
    radius = 0.75 * max(lamp.size[:2]) + 0.05 + 0.003 * math.sqrt(boids)
    place = lamp.x, lamp.y, lamp.z + 0.7 * lamp.size[2]
    return Ring(*place, radius, None, 0.7, lamp.size[2] / 2, place)


def ring_round(prey: Thing, tabletop: Tabletop, herd: Herd, cubes: int = 1) -> Ring:
    """For a herd that is shared among so many cubes."""
    settings, boids, source = herd.settings, herd.count / cubes, (prey.x, prey.y, prey.z)
    desk, keeps_distance = tabletop.desk, settings.mode in KEEPING_DISTANCE
    # A herd covers about as much desk as its boids need, and a ring runs down the middle of that.
    spacing = max(0.7 * settings.distance * keeps_distance, 1.5 * BOID_RADIUS)
    if settings.flies:
        spacing /= 2
    radius = min(0.03 + 0.28 * spacing * math.sqrt(boids), 0.3 * min(desk.width, desk.depth))

    if settings.prey_range is not None:  # Or its outer tracks would lead out of range.
        radius = max(min(radius, (0.5 if is_direct(settings) else 0.7) * settings.prey_range), 0.01)

    if fed := _fed_by(prey, tabletop):
        radius *= FEEDING_HUDDLE if is_direct(settings) else 0.95
    name = fed.name if fed else None

    climbs = herd.storage.has_height and not herd.flies
    if floor := tabletop.floor_under(prey.x, prey.y) if climbs and prey.z else None:
        # Off the desk's surface it draws in, or its outer tracks would lead over the side.
        radius = min(radius, 0.6 * min(floor.box.half_width, floor.box.half_depth))
        return Ring(*source, radius, name, 0.0, 0.0, source, floor.slope)

    if is_direct(settings):
        return Ring(*source, radius, name, 0.0, 0.0, source)

    # A ring that crossed a predator's range or the desk's edge would jam, so it gives way.
    x, y = prey.x, prey.y
    flees = settings.flee_weight and settings.predator_range
    for predator in heeded(tabletop, "predator", herd) if flees else ():
        if abs(predator.z - prey.z) > settings.predator_range:
            continue
        dx, dy = x - predator.x, y - predator.y
        if not (dx or dy):
            dx = math.copysign(1e-9, desk.width / 2 - x)
        apart = math.hypot(dx, dy)
        retreat = max(settings.predator_range + radius - apart, 0.0) / apart
        x, y = x + dx * retreat, y + dy * retreat
    margin = min(1.25 * radius + 0.06, desk.width / 2, desk.depth / 2)
    x, y = min(max(x, margin), desk.width - margin), min(max(y, margin), desk.depth - margin)
    z, thickness = prey.z, 1.5 * radius
    if settings.flies:
        z = fed.z + 0.6 * fed.size[2] if fed else z + 0.04 + thickness / 2
        thickness = 0.8 * fed.size[2] if fed else thickness
    # The eye closes on what is being fed, so that the inner tracks brush it.
    return Ring(x, y, z, radius, name, 0.0 if fed else 0.3, thickness, source)
