"""What a shot can be of. Each subject says, when asked, which points are to be seen."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.thing import ThingView
from stampede.sim.units import BOID_RADIUS, DT
from stampede.sim.world.view import HerdView, WorldView
from stampede.view.herds.bodies import half_width

Points = NDArray[np.float64]
"""Rows of x, y and height."""

_MOST_POINTS = 48
_MOST_WATCHED = 3000
"""Of a larger herd, a sample stands for the whole."""
_CORNERS = np.array([*itertools.product((-1, 1), repeat=3)])
_TUMBLING = 0.04
"""Metres a second."""
_LEAP = 0.04
"""Metres above a desk of the usual size."""
_FARTHEST_TURN = 45.0
"""Degrees from the front, so that left and right stay as they sound."""


class Subject:
    """`name` is its kind, and then which one of that kind it is."""

    pitch = 24.0
    fov = 30.0
    fill = 0.85
    """The share of the picture that it may take up."""
    drift = 3.0
    """Degrees a second that the camera goes round it."""
    approach = 0.12
    """The shot begins this much farther off, and moves in."""
    arc = 62.0
    """Degrees from the front that the camera keeps within, so that toys face it."""

    def __init__(self, *name: str) -> None:
        self.name = name
        self.points: Points = np.empty((0, 3))
        """They must be in the picture, and unhidden."""
        self._around: Points | None = None
        self.parts: set[str] = set()
        """The objects that belong to it, and so cannot hide it."""
        self.least = 0.1
        """The picture takes in at least so many metres round its middle."""
        self.velocity = np.zeros(3)

    def find(self, world: WorldView, seconds: float) -> None:
        """Bring `points` up to date, so long after the last time. If it has gone, they stay."""

    def framed(self) -> Points:
        """What the picture is fitted round."""
        return self.points if self._around is None else self._around

    def heading(self, usual: float) -> float:
        """The best to begin with."""
        return usual

    def turn(self, heading: float) -> float:
        """Degrees a second that the camera should add to its drift."""
        return 0.0


class Desk(Subject):
    """All of the desk that is in use."""

    pitch, fill, drift, approach = 31.0, 0.88, 2.0, 0.06

    def __init__(self) -> None:
        super().__init__("desk")
        self.least = 0.3

    def find(self, world: WorldView, seconds: float) -> None:
        band, desk = band_of(world), world.desk
        tops = [(it.x, it.y, it.top) for it in band]
        tops += [(mug.box.x, mug.box.y, 1.01 * mug.height) for mug in world.mugs.values()]
        self.points = np.array(tops or [(desk.width / 2, desk.depth / 2, 0.0)])
        self.parts = {it.name for it in band}
        used = [self.points, *(corners_of(it.solids[0]) for it in world.things.values())]
        used += [world.laid(trail) for trail in world.trails]
        herd = largest_herd(world)
        if herd.flies or not band:  # Then the herd may be anywhere.
            middle = (
                np.array([desk.width, desk.depth, 0.6 * min(desk.air, desk.width) * herd.flies]) / 2
            )
            used.append(middle * (1 + _CORNERS * (0.7, 0.7, 1)))
        self._around = np.vstack(used)

    def heading(self, usual: float) -> float:
        return 0.4 * usual


class Crowd(Subject):
    """So many of a herd as are nearest to a spot, which is carried along with them."""

    def __init__(self, kind: str, herd: HerdView, share: float = 0.8) -> None:
        super().__init__(kind, herd.name)
        self._spot: NDArray[np.float64] | None = None
        self._is_close = kind != "herd" and not herd.flies
        self._share = 0.92 if herd.flies else share
        # A picture that is all boids says nothing, so a vast herd is seen from farther off.
        unit = half_width(herd.settings) * max(herd.settings.max_number / 300, 1) ** 0.22
        self.least, self.pitch, self.fill = 22 * unit, 25.0, 0.8
        if herd.flies:
            self.pitch, self.fov = 22.0, 36.0
        elif self._is_close:
            self.least, self.pitch, self.fill = 12 * unit, 14.0, 0.9
        elif herd.settings.route is not None:  # Every lap turns tightly, behind the mug.
            self.least, self.pitch, self.fov = 45 * unit, 80.0, 18.0
            self._share = 0.9  # A part of it would leap from one convoy to the next.

    def number(self, count: int) -> float:
        return 2.2 * math.sqrt(count) if self._is_close else self._share * count

    def among(self, world: WorldView, herd: HerdView) -> NDArray[np.intp]:
        return watched(herd)

    def find(self, world: WorldView, seconds: float) -> None:
        herd = next((it for it in world.herds if it.name == self.name[1]), world.herd)
        rows = self.among(world, herd)
        if not len(rows):
            self.velocity = np.zeros(3)
            if not len(self.points):
                box, scale = world.mugs.get(herd.settings.mug, world.mug)
                self.points = np.array([(*box.to_desk(0, 0.11 * scale), 0.03 * scale)])
            return
        positions = positions_of(herd, rows)
        if self._spot is None:
            self._spot = positions[_thickest(positions)]
        away = np.square(positions - self._spot - seconds * self.velocity).sum(axis=1)
        nearest = np.argsort(away, kind="stable")[
            : math.ceil(self.number(herd.count) / _stride(herd))
        ]
        self._spot, chosen = positions[nearest].mean(axis=0), rows[nearest]
        self.velocity = np.array([it[chosen].mean() for it in (herd.vx, herd.vy, herd.vz)], float)
        self.points = positions[nearest[:: math.ceil(len(nearest) / _MOST_POINTS)]]
        self.parts = _trodden(world, self._spot, self.least)

    def heading(self, usual: float) -> float:
        """To meet them, and see their faces."""
        x, y, _ = self.velocity
        return usual if y < 0.3 * abs(x) else _towards_front(math.degrees(math.atan2(x, y)))


class Leap(Crowd):
    """Walkers on their way down."""

    def __init__(self, herd: HerdView) -> None:
        super().__init__("leap", herd)
        self.least, self.pitch, self.fill = 0.22, 20.0, 0.75

    def among(self, world: WorldView, herd: HerdView) -> NDArray[np.intp]:
        rows = leaping(world, herd)
        rows = rows[herd.vz[rows] < 0]
        if self._spot is None:
            return rows
        return rows.compress(np.linalg.norm(positions_of(herd, rows) - self._spot, axis=1) < 0.15)

    def number(self, count: int) -> float:
        return count

    def find(self, world: WorldView, seconds: float) -> None:
        if self._spot is None:
            super().find(world, seconds)  # This finds where most of them are.
        super().find(world, 0.0)
        self.velocity[:] = 0  # They fall, but the place of their fall stays.


class Ride(Crowd):
    """From behind, in the thick of a herd. Flyers are trailed from outside their flock."""

    drift, approach, arc = 0.0, 0.0, math.inf

    def __init__(self, herd: HerdView) -> None:
        super().__init__("ride", herd)
        self.pitch, self.fov = 23.0, 46.0

    def heading(self, usual: float) -> float:
        x, y, _ = self.velocity
        return math.degrees(math.atan2(-x, -y)) if x or y else usual

    def turn(self, heading: float) -> float:
        return min(max(1.2 * math.remainder(self.heading(heading) - heading, 360), -50), 50)


class Player(Subject):
    """One object, from in front."""

    pitch, fill, approach = 17.0, 0.8, 0.3

    def __init__(self, thing: ThingView) -> None:
        super().__init__("player", thing.name)
        self.parts, self._angle = {thing.name}, thing.angle

    def find(self, world: WorldView, seconds: float) -> None:
        if thing := world.things.get(self.name[1]):
            self.points = corners_of(thing.solids[0], 0.5)
            self._around = corners_of(thing.solids[0], 1.1)

    def heading(self, usual: float) -> float:
        return _towards_front(0.5 * usual - math.degrees(math.remainder(self._angle, math.tau)))


class Topple(Subject):
    """The loose things that are on the move, near where they last were."""

    pitch, fill = 34.0, 0.6

    def __init__(self) -> None:
        super().__init__("topple")

    def find(self, world: WorldView, seconds: float) -> None:
        self.parts = {it.name for it in world.things.values() if it.traits.loose}
        before, self.velocity = self.points, np.zeros(3)
        if len(before):
            self.parts |= _trodden(world, before.mean(axis=0), self.least)
        if not (moving := tumbling(world)):
            return
        points = np.array([it.state.pose[:3] for it in moving])
        spot = before.mean(axis=0) if len(before) else points[_thickest(points)]
        self.least = max(self.least, 0.14, 2.4 * max(max(it.size) for it in moving))
        near = np.linalg.norm(points - spot, axis=1) < 2 * self.least
        if near.any():
            self.points = points[near]
            self.velocity = np.mean([it.state.velocity[:3] for it in moving], axis=0) * (1, 1, 0)


class Band(Subject):
    """The sweep along the players, from left to right, for the ticks of a performance."""

    pitch, fov, approach = 22.0, 27.0, 0.0

    def __init__(self, ticks: range, band: Sequence[ThingView], right: Any = (1, 0, 0)) -> None:
        super().__init__("band")
        self.ticks, self.drift = ticks, 44 / (len(ticks) * DT)
        self._order = [
            it.name for it in sorted(band, key=lambda it: np.dot((it.x, it.y, 0), right))
        ]

    def find(self, world: WorldView, seconds: float) -> None:
        if band := [world.things[name] for name in self._order if name in world.things]:
            self.pass_along(band, world.tick)

    def pass_along(self, band: Sequence[ThingView], tick: float) -> None:
        """It dwells on each player in turn, and draws back between two so as to keep both."""
        band = sorted(band, key=lambda it: self._order.index(it.name))
        share = (tick - self.ticks.start) / len(self.ticks)
        gaps = (np.linspace(0.15, 0.85, len(band)) - share) / max(0.6 / len(band), 0.08)
        weights = np.exp((gaps**2).min() - gaps**2)
        weights /= weights.sum()
        positions = np.array([(it.x, it.y, (it.z + it.top) / 2) for it in band])
        middle = weights @ positions
        spread = np.sqrt(weights @ np.square(positions - middle))
        sizes = weights @ [it.size for it in band]
        self._around = middle + _CORNERS * np.hypot(0.62 * sizes, spread)
        player = band[int(weights.argmax())]
        self.points, self.parts = corners_of(player.solids[0], 0.5), {player.name}

    def heading(self, usual: float) -> float:
        return -22.0


def band_of(world: WorldView) -> list[ThingView]:
    return [thing for thing in world.things.values() if thing.traits.living]


def largest_herd(world: WorldView) -> HerdView:
    return max(world.herds, key=lambda herd: herd.settings.max_number)


def tumbling(world: WorldView) -> list[ThingView]:
    loose = (
        thing for thing in world.things.values() if thing.traits.loose and thing.state.pose[2] > 0
    )
    return [it for it in loose if math.hypot(*it.state.velocity[:3]) > _TUMBLING]


def leaping(world: WorldView, herd: HerdView) -> NDArray[np.intp]:
    rows = watched(herd)
    if herd.flies or not herd.has_height:
        return rows[:0]
    return rows[(herd.az[rows] < 0) & (herd.z[rows] > _LEAP * world.mug.scale)]


def watched(herd: HerdView) -> NDArray[np.intp]:
    return np.flatnonzero(herd.id % _stride(herd) == 0)


def positions_of(herd: HerdView, rows: NDArray[np.intp]) -> Points:
    return np.array([herd.x[rows], herd.y[rows], herd.z[rows] + BOID_RADIUS], float).T


def thick_of(herd: HerdView) -> int:
    """The row of a boid that is in plenty of company. The herd must have one."""
    return _thickest(positions_of(herd, np.arange(herd.count)))


def corners_of(solid: Solid, scale: float = 1.0) -> Points:
    """Of a box, grown or shrunk about a point a little above its middle."""
    box, height = solid.box, solid.top - solid.base
    across, along, up = (scale * _CORNERS * (box.half_width, box.half_depth, height / 2)).T
    plan = [box.to_desk(*each) for each in zip(across, along, strict=True)]
    return np.asarray(np.column_stack([plan, solid.base + 0.6 * height + up]))


def _trodden(world: WorldView, spot: NDArray[np.float64], reach: float) -> set[str]:
    """Cubes, scales and the like near a spot. They are one sight with what runs over them."""
    passable = (it for it in world.things.values() if not (it.traits.solid or it.traits.loose))
    return {it.name for it in passable if it.box.distance(spot[0], spot[1]) < reach}


def _stride(herd: HerdView) -> int:
    return max(math.ceil(herd.count / _MOST_WATCHED), 1)


def _thickest(positions: Points) -> int:
    """The index of the point, of a sample, that is closest to its nearest fifth of the others."""
    step = math.ceil(len(positions) / 200)
    sample = positions[::step]
    gaps = np.sort(np.linalg.norm(sample[:, None] - sample, axis=2), axis=1)
    return step * int(gaps[:, : len(sample) // 5 + 2].sum(axis=1).argmin())


def _towards_front(heading: float) -> float:
    return min(max(heading, -_FARTHEST_TURN), _FARTHEST_TURN)
