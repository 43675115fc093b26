"""The desk as one herd's steering sees it in one tick."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
from stampede.compute.simd import MAX_LANES
from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Thing, ThingView
from stampede.sim.desk.trails import Points, is_loop, laid
from stampede.sim.herd.edges import wrapped_mean
from stampede.sim.herd.herd import Herd, stride_for
from stampede.sim.herd.steering.inputs import MIDDLE, PLACE, Inputs, target_table
from stampede.sim.herd.tables import FloatTable
from stampede.sim.scene.settings import BoidSettings, Desk
from stampede.sim.scene.steering import STEPS
from stampede.sim.units import BOID_RADIUS, DT

FEEDING_REACH = 0.04
"""The prey counts as dropped on a living object when this near its box."""
MAX_NOTICED = 512
"""Of a larger herd, those that chase or flee it know only of about so many."""
CALL_TICKS = 240
WHIMS = 1 << 30
WHIM_TICKS, HAUNT_TICKS = 20, 600
"""How long a boid wanders one way, and a swarm drifts to one spot."""
RESTLESSNESS = 0.5
"""Added to `wander_weight` in the mode `boid`, or the mug's stream would never spread."""
FEEDING_HUDDLE = 0.6
"""The share of its usual room that a flock takes round what it feeds."""
Column = NDArray[np.float32]
_LEAP_SAMPLES = 5
_KEEPING_DISTANCE = ("avoid_distance", "velocity_matching")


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
    if settings.mode in _KEEPING_DISTANCE:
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
    return bool(0 <= tick - prey.state.tapped[0] < CALL_TICKS)


def callers(tabletop: Tabletop, herd: Herd, tick: int) -> list[Thing]:
    """While there are any, the herd heeds nothing else, however far off they are."""
    cubes = heeded(tabletop, "prey", herd) if follows_prey(herd.settings) else ()
    return [prey for prey in cubes if is_calling(prey, tick)]


def rings_round_prey(tabletop: Tabletop, herd: Herd, calling: Sequence[Thing]) -> list[Ring]:
    settings = herd.settings
    if not follows_prey(settings):
        return []
    cubes = calling or heeded(tabletop, "prey", herd)
    rings = [ring_round(prey, tabletop, herd, len(cubes)) for prey in cubes]
    if settings.body == "moth" and not calling:
        warm = (lamp for lamp in tabletop.find_all("lamp") if lamp.energy > 0)
        # A halo would draw them off the sugar that was put there to heat the lamp.
        sugared = {ring.fed for ring in rings}
        rings += [_halo(lamp, herd.count) for lamp in warm if lamp.name not in sugared]
    return rings


def _halo(lamp: Thing, boids: int) -> Ring:
    """Wide enough that moths seldom brush the glass, or they would keep it warm for ever."""
    radius = 0.75 * max(lamp.size[:2]) + 0.05 + 0.003 * math.sqrt(boids)
    place = lamp.x, lamp.y, lamp.z + 0.7 * lamp.size[2]
    return Ring(*place, radius, None, 0.7, lamp.size[2] / 2, place)


def ring_round(prey: Thing, tabletop: Tabletop, herd: Herd, cubes: int = 1) -> Ring:
    """For a herd that is shared among so many cubes."""
    settings, boids, source = herd.settings, herd.count / cubes, (prey.x, prey.y, prey.z)
    desk, keeps_distance = tabletop.desk, settings.mode in _KEEPING_DISTANCE
    # A herd covers about as much desk as its boids need, and a ring runs down the middle of that.
    spacing = max(0.7 * settings.distance * keeps_distance, 1.5 * BOID_RADIUS)
    if settings.flies:
        spacing /= 2
    radius = min(0.03 + 0.28 * spacing * math.sqrt(boids), 0.3 * min(desk.width, desk.depth))

    if settings.prey_range is not None:  # Or its outer tracks would lead out of range.
        radius = max(min(radius, (0.5 if is_direct(settings) else 0.7) * settings.prey_range), 0.01)

    fed, least = None, FEEDING_REACH
    for thing in tabletop.near("living", prey.x, prey.y, FEEDING_REACH):
        reach = 0.5 * (thing.size[0] + thing.size[1]) + FEEDING_REACH
        near = -reach < thing.x - prey.x < reach and -reach < thing.y - prey.y < reach
        if near and (gap := thing.box.distance(prey.x, prey.y)) < least:
            fed, least = thing, gap
    if fed:
        radius *= FEEDING_HUDDLE if is_direct(settings) else 0.95

    climbs = herd.storage.has_height and not herd.flies
    if floor := tabletop.floor_under(prey.x, prey.y) if climbs and prey.z else None:
        # Off the desk's surface it draws in, or its outer tracks would lead over the side.
        radius = min(radius, 0.6 * min(floor.box.half_width, floor.box.half_depth))
        return Ring(
            prey.x, prey.y, prey.z, radius, fed.name if fed else None, 0.0, 0.0, source, floor.slope
        )

    if is_direct(settings):
        return Ring(*source, radius, fed.name if fed else None, 0.0, 0.0, source)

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
    return Ring(x, y, z, radius, fed.name if fed else None, 0.0 if fed else 0.3, thickness, source)


def budget_of(settings: BoidSettings) -> float:
    """It grows faster than speed, so that fast boids still turn."""
    return settings.velocity * (9.0 + 5.0 * settings.velocity)


class Surroundings:
    def __init__(self, tabletop: Tabletop, herd: Herd, herds: Sequence[Herd], tick: int) -> None:
        self._tabletop, self._herd, self._herds, self._tick = tabletop, herd, herds, tick
        self._calling = callers(tabletop, herd, tick)
        self.rings = rings_round_prey(tabletop, herd, self._calling)
        self.fed = _fed_objects(tabletop, herd, self.rings)

    def inputs(self, seed: int) -> Inputs:
        """`seed` is for the herd's whims."""
        tabletop, herd, is_called = self._tabletop, self._herd, bool(self._calling)
        settings, desk, nothing = herd.settings, tabletop.desk, target_table()
        erasers = heeded(tabletop, "predator", herd)
        predators = target_table(*[(each.x, each.y, each.z) for each in erasers])
        if settings.flees:
            predators = np.hstack([predators.reshape(3, -1), _places(self._herds, settings.flees)])
        rings = target_table(*[_ring_column(ring) for ring in self.rings])
        quarry = _places(self._herds, settings.chases) if settings.chases else nothing
        trails = _trails(tabletop, herd) if tabletop.trails else nothing
        if is_called:
            quarry = trails = nothing
        middle = _middle(herd.x, herd.y, herd.z) if herd.flies else (0.0, 0.0, 0.0)
        if wraps := desk.edges == "wrap":
            rings = _with_images(rings, desk, (PLACE, MIDDLE))
            predators, quarry, trails = (_with_images(t, desk) for t in (predators, quarry, trails))
            if herd.flies:
                x, y = wrapped_mean(herd.x, desk.width), wrapped_mean(herd.y, desk.depth)
                middle = x, y, middle[2]
        budget, matches = budget_of(settings), settings.mode == "velocity_matching"
        return Inputs(
            top_speed=settings.velocity,
            budget=budget,
            vision=settings.vision,
            distance=settings.distance,
            desk_width=desk.width,
            desk_depth=desk.depth,
            air=desk.air,
            wraps=wraps,
            steepest=tabletop.steepest,
            predator_range=settings.predator_range,
            alarm=min(settings.flee_weight, 1.0),
            contagion=min(settings.match_weight, 1.0) * matches,
            any_fright=bool(herd.fright.any()),
            matches=matches,
            keenest=settings.velocity / (budget * DT * stride_for(settings, herd.count)),
            keeps_distance=settings.mode in _KEEPING_DISTANCE and settings.distance_weight > 0,
            whim=(seed + self._tick // WHIM_TICKS) % WHIMS,
            haunt=_haunt(seed + self._tick // HAUNT_TICKS, desk.width, desk.depth, desk.air),
            weights=_weights(settings),
            rings=rings,
            prey_range=math.inf
            if is_called or settings.prey_range is None
            else settings.prey_range,
            is_called=is_called,
            is_direct=is_direct(settings),
            trails=trails,
            trail_reach=trail_reach(settings),
            predators=predators,
            quarry=quarry,
            middle=middle,
        )


def _haunt(number: int, width: float, depth: float, air: float) -> tuple[float, float, float]:
    """Irrational steps put each spot far from the last."""
    x, y = (0.2 + 0.6 * (number * step % 1) for step in (0.7548776662, 0.5698402910))
    return x * width, y * depth, air / 2


def _with_images(targets: FloatTable, desk: Desk, places: Sequence[int] = (PLACE,)) -> FloatTable:
    """With the three copies of each that may be nearer, across the edges of a wrapped desk."""
    if not targets.size:
        return targets
    for axis, side in enumerate((desk.width, desk.depth)):
        copies = targets.copy()
        shift = np.copysign(np.float32(side), side / 2 - targets[PLACE + axis])
        copies[[place + axis for place in places]] += shift
        targets = np.hstack([targets, copies])
    return targets


def _places(herds: Sequence[Herd], name: str) -> FloatTable:
    """Where another herd's boids are, or an even sample of them by id."""
    herd = next(herd for herd in herds if herd.name == name)
    chosen = np.flatnonzero(herd.id % (1 + max(herd.count - 1, 0) // MAX_NOTICED) == 0)
    return np.stack([column[chosen[: 2 * MAX_NOTICED]] for column in (herd.x, herd.y, herd.z)])


@kernel
def _middle(x: Column, y: Column, z: Column) -> tuple[float, float, float]:
    sum_x = sum_y = sum_z = 0.0
    for slot in range(len(x)):
        sum_x, sum_y, sum_z = sum_x + x[slot], sum_y + y[slot], sum_z + z[slot]
    count = max(len(x), 1)
    return sum_x / count, sum_y / count, sum_z / count


def _weights(settings: BoidSettings) -> tuple[float, ...]:
    values, mode = vars(settings), settings.mode
    if mode == "boid":
        values = values | {"wander_weight": settings.wander_weight + RESTLESSNESS}
    return tuple([values[step.weight.key] * (mode in step.modes) for step in STEPS])


def _ring_column(ring: Ring) -> tuple[float, ...]:
    x, y, z, radius, _, eye, thickness, source, slope = ring
    return *source, x, y, z, radius, 1 / radius, eye, 2 - 2 * eye, thickness, slope


@functools.lru_cache(maxsize=16)
def _trail_table(trails: tuple[Points, ...], desk: Desk, floors: tuple[Solid, ...]) -> FloatTable:
    columns = []
    for points in trails:
        samples = laid(points, desk, floors)
        ahead = np.diff(samples[:, :2], axis=0)
        ahead /= np.maximum(np.sqrt((ahead * ahead).sum(axis=1, keepdims=True)), 1e-9)
        soon = samples[np.minimum(np.arange(len(ahead)) + _LEAP_SAMPLES, len(ahead)), 2]
        columns.append(np.column_stack([samples[:-1], ahead, samples[:-1, 2] - soon > 0.01]))
        if not is_loop(points, desk):  # Its end points nowhere, which lets boids go.
            columns.append(np.array([[*samples[-1], 0, 0, 0]]))
    # Padded to whole lanes with samples that nothing is near.
    columns.append(np.full((-sum(map(len, columns)) % MAX_LANES, 6), -1e6))
    return np.concatenate(columns).T.astype(np.float32, order="C")


def _followed(tabletop: Tabletop, herd: Herd) -> tuple[Points, ...]:
    """A trail is for the herd that it names, or else for all that walk."""
    named = (herd.name,) if herd.flies else (herd.name, None)
    trails = tabletop.trails if herd.settings.mode not in ("boid", "own") else ()
    return tuple(trail.points for trail in trails if trail.herd in named)


def _fed_objects(tabletop: Tabletop, herd: Herd, rings: Sequence[Ring]) -> set[str]:
    """The living objects that a herd dares to brush: those with its prey or its trail at them."""
    fed = {ring.fed for ring in rings if ring.fed}
    if tabletop.trails and (table := _trails(tabletop, herd)).size:
        for thing in tabletop.standing:
            reach = max(thing.size[:2]) / 2 + FEEDING_REACH
            if thing.traits.living and passes_near(table, thing.x, thing.y, thing.z, reach):
                fed.add(thing.name)
    return fed


@kernel
def passes_near(trails: FloatTable, x: float, y: float, z: float, reach: float) -> bool:
    for sample in range(trails.shape[1]):
        dx, dy, dz = trails[0, sample] - x, trails[1, sample] - y, trails[2, sample] - z
        if dx * dx + dy * dy + dz * dz < reach * reach:
            return True
    return False


def _trails(tabletop: Tabletop, herd: Herd) -> FloatTable:
    if not (trails := _followed(tabletop, herd)):
        return target_table()
    return _trail_table(trails, tabletop.desk, tabletop.floors if herd.storage.has_height else ())


def trail_reach(settings: BoidSettings) -> float:
    """How near a boid must be to a trail to follow it. The quick swing wider at its bends."""
    return max(0.1, 0.25 * settings.velocity)
