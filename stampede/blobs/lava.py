"""The wax of a lava lamp: parcels that cling to each other, warm, rise, cool and sink.

A blob is a clump of parcels, so merging and splitting need no rules of their own, and no wax is
ever made or lost. Lengths are in heights of the glass, with z up from the middle of its floor.
Temperatures run from 0, the room's, to 1, the heater's.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel

STEP = 1 / 60
"""The seconds that pass in one call of `Lava.step`."""

NEUTRAL = 0.5
"""The temperature at which wax is as dense as the liquid."""
_RISE = 0.3  # a parcel's final speed, for each unit of temperature above neutral
_FASTEST_SINKING = 0.07
_INERTIA = 0.25  # the seconds in which the liquid brings a parcel to its final speed

_HEATED_LAYER = 0.17
BULB_SPACING = 0.52
"""A wide vessel has a row of bulbs under it."""
_BULB_RADIUS = 0.07
_DISH = 0.04  # the floor slopes down to each bulb
_HEATING = 2.5
_COOLING, _COOLING_AT_TOP = 0.011, 0.09
_CONDUCTION = 0.17
_WETTING = 0.11  # how hard the floor holds the wax, so that it leaves well above neutral

# Distances between two parcels, in the sum of their radii.
_RESTING, _TOUCHING, _PARTED = 0.68, 1.15, 1.45
_PRESSURE, _COHESION, _VISCOSITY = 0.5, 0.12, 0.2
_MISMATCH = 0.08  # the difference in temperature at which two parcels cling half as hard

_POKE_REACH, _POKE_SPEED = 0.24, 0.9


class Glass(NamedTuple):
    """A tapered vessel, 1 high. A `half_depth` below its radius flattens it, front and back."""

    floor_radius: float
    top_radius: float
    half_depth: float


class Lava(NamedTuple):
    """The whole state of the wax, which its methods change in place."""

    position: NDArray[np.float64]
    velocity: NDArray[np.float64]
    radius: NDArray[np.float64]
    temperature: NDArray[np.float64]
    joined: NDArray[np.bool_]
    """[a, b], with a < b: whether two parcels have touched and not yet parted."""
    clump: NDArray[np.int64]
    """For each parcel, the first parcel of its blob."""

    @classmethod
    def poured(cls, glass: Glass, parcels: int, radius: float, rng: np.random.Generator) -> "Lava":
        """Cold wax, settled into a pool, in parcels of about the given radius."""
        half = np.array([glass.floor_radius, glass.half_depth, 0.1]) * 0.7
        lava = cls(
            position=rng.uniform(-half, half, (parcels, 3)) + np.array([0, 0, 0.12]),
            velocity=np.zeros((parcels, 3)),
            radius=radius * rng.uniform(0.8, 1.2, parcels),
            temperature=np.zeros(parcels),
            joined=np.zeros((parcels, parcels), np.bool_),
            clump=np.arange(parcels, dtype=np.int64),
        )
        lava.run(glass, heater=0.0, seconds=8)
        return lava

    def step(self, glass: Glass, heater: float) -> int:
        """Move on, with the heater from 0 to 1. Returns the change in the number of blobs."""
        return _step(self, glass, heater)

    def run(self, glass: Glass, heater: float, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.step(glass, heater)

    def poke(self, point: tuple[float, float, float]) -> None:
        """Scatter the wax round a point."""
        away = self.position - point
        distance = np.sqrt((away * away).sum(axis=1, keepdims=True))
        nearness = np.maximum(1 - distance / _POKE_REACH, 0)
        self.velocity[:] += away / np.maximum(distance, 1e-9) * (nearness * _POKE_SPEED)


@kernel
def _step(lava: Lava, glass: Glass, heater: float) -> int:
    radius, joined, clump = lava.radius, lava.joined, lava.clump
    change = 0
    for a in range(len(radius)):
        change -= clump[a] == a
        clump[a] = a
    for a in range(len(radius)):
        for b in range(a + 1, len(radius)):
            gap = _cling(lava, a, b)
            joined[a, b] = gap < (_PARTED if joined[a, b] else _TOUCHING)
            if joined[a, b]:
                first, second = _first_of_clump(clump, a), _first_of_clump(clump, b)
                clump[max(first, second)] = min(first, second)
    for a in range(len(radius)):
        _convect(lava, a, heater)
        _keep_in_glass(lava, a, glass)
        clump[a] = _first_of_clump(clump, a)
        change += clump[a] == a
    return change


@inline
def _first_of_clump(clump: NDArray[np.int64], parcel: int) -> int:
    while clump[parcel] != parcel:
        parcel = clump[parcel]
    return parcel


@inline
def _cling(lava: Lava, a: int, b: int) -> float:
    """Let two parcels push, pull, drag and warm each other. Returns how far apart they are."""
    position, velocity, radius, temperature, _, _ = lava
    squared = 1e-18
    for axis in range(3):
        squared += (position[b, axis] - position[a, axis]) ** 2
    if squared > (_PARTED * (radius[a] + radius[b])) ** 2:
        return _PARTED
    distance = math.sqrt(squared)
    gap: float = distance / (radius[a] + radius[b])
    warmer = temperature[b] - temperature[a]
    contact = (1 - gap / _PARTED) / (1 + (warmer / _MISMATCH) ** 2)
    pull = (gap - _RESTING) * (_PRESSURE if gap < _RESTING else _COHESION * contact)
    for axis in range(3):
        force = pull * (position[b, axis] - position[a, axis]) / distance
        force += _VISCOSITY * contact * (velocity[b, axis] - velocity[a, axis])
        velocity[a, axis] += force * (STEP / _INERTIA)
        velocity[b, axis] -= force * (STEP / _INERTIA)
    temperature[a] += _CONDUCTION * STEP * contact * warmer
    temperature[b] -= _CONDUCTION * STEP * contact * warmer
    return gap


@inline
def _convect(lava: Lava, parcel: int, heater: float) -> None:
    """Warm a parcel at the floor, cool it towards the top, and let buoyancy and drag move it."""
    position, velocity, temperature = lava.position, lava.velocity, lava.temperature
    height = position[parcel, 2]
    on_floor = max(1 - height / _HEATED_LAYER, 0.0)
    x, y = position[parcel, 0], position[parcel, 1]
    x -= BULB_SPACING * math.floor(x / BULB_SPACING + 0.5)
    over_bulb = max(1 - (x * x + y * y) / _BULB_RADIUS**2, 0.0)
    heating = _HEATING * on_floor * over_bulb * (heater - temperature[parcel])
    cooling = (_COOLING + _COOLING_AT_TOP * height**4) * temperature[parcel]
    temperature[parcel] += (heating - cooling) * STEP
    buoyancy = max(_RISE * (temperature[parcel] - NEUTRAL), -_FASTEST_SINKING)
    dish = _DISH * on_floor
    for axis, force in enumerate((-dish * x, -dish * y, buoyancy - _WETTING * on_floor)):
        velocity[parcel, axis] += (force - velocity[parcel, axis]) * (STEP / _INERTIA)
        position[parcel, axis] += velocity[parcel, axis] * STEP


@inline
def _keep_in_glass(lava: Lava, parcel: int, glass: Glass) -> None:
    """Wax flattens against the floor and the top, so it comes closer to them than to the wall."""
    position, velocity, radius = lava.position, lava.velocity, lava.radius[parcel]
    x, y, z = position[parcel, 0], position[parcel, 1], position[parcel, 2]
    z = min(max(z, radius / 2), 1 - radius / 2)
    y = min(max(y, radius - glass.half_depth), glass.half_depth - radius)
    room = glass.floor_radius + (glass.top_radius - glass.floor_radius) * z - radius
    squeeze = min(room / math.sqrt(x * x + y * y + 1e-18), 1.0)
    for axis, kept in enumerate((x * squeeze, y * squeeze, z)):
        # The wall takes the speed that it stopped, but a sudden shift must not fling the parcel.
        stopped = (kept - position[parcel, axis]) / STEP
        most = abs(velocity[parcel, axis])
        velocity[parcel, axis] += min(max(stopped, -most), most)
        position[parcel, axis] = kept
