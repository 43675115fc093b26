"""What the steps are given, in forms that kernels can take."""

import functools
from typing import NamedTuple

import numpy as np

from stampede.compute.jit import inline
from stampede.compute.simd import (
    Floats,
    Ints,
    Mask,
    Vectors,
    everywhere,
    gather,
    minimum,
    vectors_like,
    where,
)
from stampede.sim.herd.tables import FloatTable
from stampede.sim.herd.vectors import dot

# The rows of a table of targets, which has a column for each. All begin with a place.
PLACE = 0
MIDDLE, RADIUS, INVERSE_RADIUS, EYE, SPREAD, THICKNESS, SLOPE = 3, *range(6, 12)
"""Of a ring."""
AHEAD, LEAPS = 3, 5
"""Of a sample of a trail: the way that it leads, in 2D, and whether a drop is near."""
SHARE, STRETCH = 6, 7
"""Of a sample of a route: how far round it is, and how much of the way counts as near it."""


class Inputs(NamedTuple):
    """What is the same for the whole herd."""

    top_speed: float
    budget: float
    """The greatest acceleration."""
    vision: float
    distance: float
    desk_width: float
    desk_depth: float
    air: float
    wraps: bool
    """Whether the edges do. Each table of targets then has their nearest copies too."""
    steepest: float
    """The slope of the steepest ramp."""
    predator_range: float
    alarm: float
    """The fright that a predator gives."""
    contagion: float
    """The share of a neighbour's fright or interest that a walker catches."""
    keeps_distance: bool
    matches: bool
    weights: tuple[float, ...]
    """For each of `STEPS`. One that the mode leaves out has 0."""
    is_direct: bool
    has_route: bool
    trail_reach: float
    # The rest may change in any tick.
    keenest: float
    """The urge, for a difference of one top speed, that makes it up before the boid next looks."""
    whim: int
    """It changes now and then, and with it each boid's wandering."""
    haunt: tuple[float, float, float]
    """A spot that changes more slowly, which swarms drift to."""
    rings: FloatTable
    """Round the prey. With none, cohesion heads for the centre of those in sight."""
    prey_range: float
    is_called: bool
    trails: FloatTable
    home: FloatTable
    """What strays make for."""
    predators: FloatTable
    quarry: FloatTable
    """Boids of the herd that it chases."""
    middle: tuple[float, float, float]
    """Of all the herd, if it flies and has nothing to follow."""


class Boid(NamedTuple):
    """What the boids in one set of lanes know.

    A walker steers in the plane, so only places and offsets may have a z for it.
    """

    id: Ints
    position: Vectors
    velocity: Vectors
    heading: Vectors
    to_centre: Vectors
    """Of those that it sees."""
    sees_any: Mask
    has_neighbour: Mask
    to_neighbour: Vectors
    neighbours_velocity: Vectors
    """For a flyer, the mean of all that it sees."""
    neighbours_fright: Floats
    ring: Ints
    """The column of the nearest prey."""
    to_prey: Vectors
    interest: Floats
    notices_prey: Mask
    from_predator: Vectors
    is_threatened: Mask
    fright: Floats
    panic: Floats
    """From 0 to 1: how far fright has taken over."""
    pace: Floats
    """The share of the top speed that it wants."""
    along_trail: Vectors
    is_on_trail: Mask
    progress: Floats
    swerve: Vectors
    """Away from the objects and edges that are near."""
    in_the_open: Floats
    """0 against a wall, and 1 well clear of any."""


@functools.lru_cache(maxsize=64)
def target_table(*targets: tuple[float, ...]) -> FloatTable:
    return np.array(targets, np.float32).T.copy() if targets else NOTHING


NOTHING = np.zeros((0, 0), np.float32)


@inline
def nearest_target(targets: FloatTable, position: Vectors) -> tuple[Ints, Vectors]:
    """Its column, and its place."""
    best, place = everywhere(0), place_of_target(targets, 0, position)
    least = dot(place - position, place - position)
    for column in range(1, targets.shape[1]):
        other = place_of_target(targets, column, position)
        squared = dot(other - position, other - position)
        nearer = squared < least
        best, place = where(nearer, column, best), where(nearer, other, place)
        least = minimum(least, squared)
    return best, place


@inline
def place_of_target(targets: FloatTable, column: int, example: Vectors) -> Vectors:
    x, y, z = targets[PLACE, column], targets[PLACE + 1, column], targets[PLACE + 2, column]
    return vectors_like(x, y, z, example)


@inline
def of_target(targets: FloatTable, row: int, columns: Ints) -> Floats:
    return gather(targets, row, columns) if targets.shape[1] > 1 else everywhere(targets[row, 0])
