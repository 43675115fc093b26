"""The desk as one herd's steering sees it."""

import functools
import math
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.herd.edges import wrapped_mean
from stampede.sim.herd.herd import Herd, stride_for
from stampede.sim.herd.paths import Paths, trail_reach
from stampede.sim.herd.rings import KEEPING_DISTANCE, Ring, heeded, is_direct, rings_round_prey
from stampede.sim.herd.steering.inputs import MIDDLE, NOTHING, PLACE, Inputs, target_table
from stampede.sim.herd.tables import FloatTable
from stampede.sim.scene.settings import BoidSettings, Desk
from stampede.sim.scene.steering import STEPS
from stampede.sim.units import DT

MAX_NOTICED = 512
"""Of a larger herd, those that chase or flee it know only of about so many."""
WHIMS = 1 << 30
WHIM_TICKS, HAUNT_TICKS = 20, 600
"""How long a boid wanders one way, and a swarm drifts to one spot."""
RESTLESSNESS = 0.5
"""Added to `wander_weight` in the mode `boid`, or the mug's stream would never spread."""
Column = NDArray[np.float32]


def budget_of(settings: BoidSettings) -> float:
    """It grows faster than speed, so that fast boids still turn."""
    return settings.velocity * (9.0 + 5.0 * settings.velocity)


class Surroundings:
    """It lasts from tick to tick, since only commands change most of it."""

    def __init__(self) -> None:
        self._paths = Paths()
        self._sources: tuple[object, ...] = (None,)
        self._steady_for: tuple[object, ...] = ()

    def survey(self, tabletop: Tabletop, herd: Herd, tick: int) -> frozenset[str]:
        """Return the objects that it dares to brush: those with its prey or trail at them."""
        sources = herd.settings, herd.storage.has_height, tabletop.trails, tabletop.routes
        if not all(map(operator.is_, sources, self._sources)):
            self._paths.lay(tabletop, herd)
            if (steady := (herd.settings, tabletop.desk, tabletop.steepest)) != self._steady_for:
                self._steady_for, self._steady = steady, _steady_inputs(*steady)
            self._sources = sources
            self._stops = frozenset(herd.settings.route or ())
        self._tabletop, self._herd, self._tick = tabletop, herd, tick
        self._rings, self._is_called = rings_round_prey(tabletop, herd, tick)
        return self._stops.union(
            [it.fed for it in self._rings if it.fed], self._paths.passed(tabletop)
        )

    def inputs(self, herds: Sequence[Herd], seed: int) -> Inputs:
        """After `survey`. `seed` is for the herd's whims."""
        tabletop, herd, is_called = self._tabletop, self._herd, self._is_called
        settings, desk, trails = herd.settings, tabletop.desk, self._paths.trails
        erasers = heeded(tabletop, "predator", herd)
        predators = target_table(*[(each.x, each.y, each.z) for each in erasers])
        if settings.flees:
            predators = np.hstack([predators.reshape(3, -1), _places(herds, settings.flees)])
        rings = target_table(*map(_ring_column, self._rings))
        quarry = _places(herds, settings.chases) if settings.chases and not is_called else NOTHING
        if is_called and not settings.charge:  # The spent heed no call.
            trails = NOTHING
        middle = (0.0, 0.0, 0.0)
        if herd.flies and not (rings.size or quarry.size):
            middle = _middle(herd.x, herd.y, herd.z)
        if desk.edges == "wrap":
            rings = _with_images(rings, desk, (PLACE, MIDDLE))
            predators, quarry, trails = (_with_images(t, desk) for t in (predators, quarry, trails))
            if herd.flies:
                x, y = wrapped_mean(herd.x, desk.width), wrapped_mean(herd.y, desk.depth)
                middle = x, y, middle[2]
        is_boundless = is_called or settings.prey_range is None
        stride = stride_for(settings, herd.count)
        return Inputs(  # type: ignore[misc]
            *self._steady,
            keenest=settings.velocity / (budget_of(settings) * DT * stride),
            whim=(seed + self._tick // WHIM_TICKS) % WHIMS,
            haunt=_haunt(seed + self._tick // HAUNT_TICKS, desk.width, desk.depth, desk.air),
            rings=rings,
            prey_range=math.inf if is_boundless else settings.prey_range or 0.0,
            is_called=is_called,
            trails=trails,
            home=self._paths.home,
            predators=predators,
            quarry=quarry,
            middle=middle,
        )


def _steady_inputs(settings: BoidSettings, desk: Desk, steepest: float) -> tuple[Any, ...]:
    """The first fields of `Inputs`."""
    matches = settings.mode == "velocity_matching"
    fields = {
        "top_speed": settings.velocity,
        "budget": budget_of(settings),
        "vision": settings.vision,
        "distance": settings.distance,
        "desk_width": desk.width,
        "desk_depth": desk.depth,
        "air": desk.air,
        "wraps": desk.edges == "wrap",
        "steepest": steepest,
        "predator_range": settings.predator_range,
        "alarm": min(settings.flee_weight, 1.0),
        "contagion": min(settings.match_weight, 1.0) * matches,
        "keeps_distance": settings.mode in KEEPING_DISTANCE and settings.distance_weight > 0,
        "matches": matches,
        "weights": _weights(settings),
        "is_direct": is_direct(settings),
        "has_route": settings.route is not None,
        "trail_reach": trail_reach(settings),
    }
    return tuple([fields[name] for name in Inputs._fields[: len(fields)]])


@functools.lru_cache(maxsize=4)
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
