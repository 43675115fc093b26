"""The trails and the route that a herd follows, as the tables that its steering reads."""

import functools
import operator
import weakref
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stampede.compute.jit import kernel
from stampede.compute.simd import MAX_LANES
from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.trails import Points, is_loop, laid
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.rings import FEEDING_REACH, Ring
from stampede.sim.herd.steering.inputs import target_table
from stampede.sim.herd.tables import FloatTable
from stampede.sim.scene.scene import length_of
from stampede.sim.scene.settings import BoidSettings, Desk

FLIGHT_LEVEL = 0.07
"""Of flyers above their route."""
_LEAP_SAMPLES = 5
_STRETCH = 0.2
"""A boid keeps to within this many metres of where it was on its route."""
_ALONE = ("boid", "own")


@functools.lru_cache(maxsize=16)
def _trail_table(
    trails: tuple[Points, ...], route: Points, desk: Desk, floors: tuple[Solid, ...], lift: float
) -> FloatTable:
    columns = []
    for points in filter(None, (*trails, route)):
        samples = laid(points, desk, floors) + np.array([0, 0, lift])
        ahead = np.diff(samples[:, :2], axis=0)
        ahead /= np.maximum(np.sqrt((ahead * ahead).sum(axis=1, keepdims=True)), 1e-9)
        soon = samples[np.minimum(np.arange(len(ahead)) + _LEAP_SAMPLES, len(ahead)), 2]
        leaps, shares = samples[:-1, 2] - soon > 0.01, np.zeros((len(ahead), 2))
        if points is route:
            shares[:, 0] = np.arange(1, len(ahead) + 1) / len(ahead)
            shares[:, 1] = _STRETCH / length_of(route, desk.width, desk.depth)
        columns.append(np.column_stack([samples[:-1], ahead, leaps, shares]))
        if not is_loop(points, desk):  # Its end points nowhere, which lets boids go.
            columns.append(np.array([[*samples[-1], 0, 0, 0, 0, 0]]))
    # Padded to whole lanes with samples that nothing is near.
    columns.append(np.full((-sum(map(len, columns)) % MAX_LANES, 8), -1e6))
    return np.concatenate(columns).T.astype(np.float32, order="C")


def fed_objects(tabletop: Tabletop, herd: Herd, rings: Sequence[Ring]) -> set[str]:
    """The living objects that a herd dares to brush: those with its prey or its trail at them."""
    fed = {ring.fed for ring in rings if ring.fed}
    if route := tabletop.routes.get(herd.name):
        fed.update(route.stops)
    if tabletop.trails and (table := paths_of(tabletop, herd).trails).size:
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


class Paths(NamedTuple):
    trails: FloatTable
    home: FloatTable


def paths_of(tabletop: Tabletop, herd: Herd) -> Paths:
    """They are kept until a command changes the desk or the herd."""
    sources = herd.settings, herd.storage.has_height, tabletop.trails, tabletop.routes
    kept = _KEPT.get(herd)
    if not kept or not all(map(operator.is_, kept[0], sources)):
        kept = _KEPT[herd] = sources, Paths(_trails(tabletop, herd), _home(tabletop, herd))
    return kept[1]


_KEPT = weakref.WeakKeyDictionary[Herd, tuple[tuple[object, ...], Paths]]()


def _trails(tabletop: Tabletop, herd: Herd) -> FloatTable:
    # A trail is for the herd that it names, or else for all that walk.
    named = (herd.name,) if herd.flies else (herd.name, None)
    trails = tuple(trail.points for trail in tabletop.trails if trail.herd in named)
    route = tabletop.routes[herd.name].points if herd.name in tabletop.routes else ()
    if herd.settings.mode in _ALONE or not (trails or route):
        return target_table()
    floors = tabletop.floors if herd.storage.has_height else ()
    lift = FLIGHT_LEVEL if herd.flies and route else 0.0
    return _trail_table(trails, route, tabletop.desk, floors, lift)


def _home(tabletop: Tabletop, herd: Herd) -> FloatTable:
    """What strays make for: their route or, if they have none and are spent, a mug."""
    settings = herd.settings
    if settings.mode in _ALONE or not (settings.charge or settings.route is not None):
        return target_table()
    if route := tabletop.routes.get(herd.name):
        samples = laid(route.points, tabletop.desk, () if herd.flies else tabletop.floors)[::4]
        # A walker that made for a part up on the books would wait below it for ever.
        samples = samples[samples[:, 2] == samples[:, 2].min()] + (0, 0, FLIGHT_LEVEL * herd.flies)
        return np.ascontiguousarray(samples.T, np.float32)
    mugs = [it.box for it in tabletop.mugs.values()] + [it.box for it in tabletop.find_all("mug")]
    return target_table(*[(box.x, box.y, FLIGHT_LEVEL * herd.flies) for box in mugs])


def trail_reach(settings: BoidSettings) -> float:
    """How near a boid must be to a trail to follow it. The quick swing wider at its bends."""
    return max(0.1, 0.25 * settings.velocity)
