"""The trails and the route that a herd follows, as the tables that its steering reads."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
from stampede.compute.simd import MAX_LANES
from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.trails import Points, heights_of, is_loop, laid, samples_along
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.rings import FEEDING_REACH
from stampede.sim.herd.steering.inputs import AHEAD, LEAPS, PLACE, SHARE, STRETCH, target_table
from stampede.sim.herd.tables import FloatTable
from stampede.sim.scene.scene import length_of
from stampede.sim.scene.settings import BoidSettings, Desk

FLIGHT_LEVEL = 0.07
"""Of flyers above their route."""
_LEAP_SAMPLES = 5
_STRETCH = 0.2
"""A boid keeps to within this many metres of where it was on its route."""
_ALONE = ("boid", "own")


class _Plan(NamedTuple):
    """A herd's trails as seen from above, which dragging a platform does not change."""

    table: FloatTable
    samples: NDArray[np.float64]
    are_first: NDArray[np.bool_]
    own: NDArray[np.intp]
    soon: NDArray[np.intp]
    """For each column of the table, its sample, and the one to which it may have to leap."""

    @classmethod
    def of(cls, trails: Sequence[Points], route: Points, desk: Desk) -> "_Plan":
        columns, every, own, soon, firsts = [], [], [], [], [0]
        for points in filter(None, (*trails, route)):
            every.append(samples := samples_along(points, desk))
            rows, last = np.zeros((len(samples), 8)), len(samples) - 1
            ahead = np.diff(samples, axis=0)
            ahead /= np.maximum(np.sqrt((ahead * ahead).sum(axis=1, keepdims=True)), 1e-9)
            rows[:, :2], rows[:-1, AHEAD : AHEAD + 2] = samples, ahead
            if points is route:
                rows[:-1, SHARE] = np.arange(1, last + 1) / last
                rows[:-1, STRETCH] = _STRETCH / length_of(route, desk.width, desk.depth)
            # The end of an open trail points nowhere, which lets boids go.
            kept = np.arange(len(samples) - is_loop(points, desk))
            columns.append(rows[kept])
            own.append(firsts[-1] + kept)
            soon.append(firsts[-1] + np.minimum(kept + _LEAP_SAMPLES, last))
            firsts.append(firsts[-1] + len(samples))
        # Padded to whole lanes with samples that nothing is near.
        columns.append(np.full((-sum(map(len, columns)) % MAX_LANES, 8), -1e6))
        table = np.concatenate(columns).T.astype(np.float32, order="C")
        are_first = np.isin(np.arange(firsts[-1]), firsts)
        return cls(table, np.vstack(every), are_first, np.hstack(own), np.hstack(soon))

    def over(self, floors: Sequence[Solid], lift: float) -> FloatTable:
        table, heights = self.table.copy(), heights_of(self.samples, self.are_first, floors) + lift
        table[PLACE + 2, : len(self.own)] = z = heights[self.own]
        table[LEAPS, : len(self.own)] = z - heights[self.soon] > 0.01
        return table


class Paths:
    def __init__(self) -> None:
        self.trails = self.home = target_table()
        """Strays make for `home`: their route or, if they have none and are spent, a mug."""
        self._planned: tuple[object, _Plan] | None = None

    def lay(self, tabletop: Tabletop, herd: Herd) -> None:
        settings, desk = herd.settings, tabletop.desk
        self.trails = self.home = target_table()
        if settings.mode in _ALONE:
            return
        # A trail is for the herd that it names, or else for all that walk.
        named = (herd.name,) if herd.flies else (herd.name, None)
        trails = [trail.points for trail in tabletop.trails if trail.herd in named]
        route = tabletop.routes[herd.name].points if herd.name in tabletop.routes else ()
        lift = FLIGHT_LEVEL * herd.flies
        if trails or route:
            if not self._planned or self._planned[0] != (trails, route, desk):
                self._planned = (trails, route, desk), _Plan.of(trails, route, desk)
            floors = tabletop.floors if herd.storage.has_height else ()
            self.trails = self._planned[1].over(floors, lift if route else 0.0)
        if route:
            samples = laid(route, desk, () if herd.flies else tabletop.floors)[::4]
            # A walker that made for a part up on the books would wait below it for ever.
            samples = samples[samples[:, 2] == samples[:, 2].min()] + (0, 0, lift)
            self.home = np.ascontiguousarray(samples.T, np.float32)
        elif settings.charge:
            self.home = target_table(*[(mug.box.x, mug.box.y, lift) for mug in tabletop.refills()])

    def passed(self, tabletop: Tabletop) -> Iterator[str]:
        """The living objects that its trails run past."""
        for thing in tabletop.living if tabletop.trails and self.trails.size else ():
            reach = max(thing.size[:2]) / 2 + FEEDING_REACH
            if passes_near(self.trails, thing.x, thing.y, thing.z, reach):
                yield thing.name


@kernel
def passes_near(trails: FloatTable, x: float, y: float, z: float, reach: float) -> bool:
    for sample in range(trails.shape[1]):
        dx, dy, dz = trails[0, sample] - x, trails[1, sample] - y, trails[2, sample] - z
        if dx * dx + dy * dy + dz * dz < reach * reach:
            return True
    return False


def trail_reach(settings: BoidSettings) -> float:
    """How near a boid must be to a trail to follow it. The quick swing wider at its bends."""
    return max(0.1, 0.25 * settings.velocity)
