"""The steering steps. Each gives an urge: a direction, with 1 as the length of the whole budget.

`sim/scene/steering.py` lists them, with their weights and priorities. Each serves
walkers, whose heading is in 2D, and flyers, whose heading is in 3D.
"""

from stampede.compute.jit import inline
from stampede.compute.simd import (
    Ints,
    Vectors,
    bits,
    convert,
    is_3d,
    like,
    maximum,
    sqrt,
    vectors_like,
    where,
)
from stampede.sim.herd.steering.inputs import (
    EYE,
    INVERSE_RADIUS,
    MIDDLE,
    RADIUS,
    SPREAD,
    THICKNESS,
    Boid,
    Inputs,
    nearest_target,
    of_target,
)
from stampede.sim.herd.vectors import (
    TINY,
    all_axes,
    dot,
    length,
    level,
    limit,
    ramp,
    short_way,
    sideways,
    turn_to,
    unit,
)

CRUISING_SPEED = 0.9
"""As a share of the top speed."""


@inline
def avoidance(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step a. `avoidance.py` has the geometry."""
    return boid.swerve * weight


@inline
def cohesion(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step b: a trail that it has met, or else the nearest prey in range, or else the centre.

    Against a wall a boid forgets the prey and follows the wall, out of any pocket.
    """
    urge = _head_for_centre(boid, inputs, weight)
    if inputs.quarry.size:
        to_quarry = nearest_target(inputs.quarry, boid.position)[1] - boid.position
        urge = _run_at(boid, to_quarry) * weight * boid.in_the_open
    elif inputs.rings.size:
        ring, prey = nearest_target(inputs.rings, boid.position)
        to_prey = prey - boid.position
        pull = _run_at(boid, to_prey) if inputs.is_direct else _join_ring(boid, inputs, ring)
        notices = dot(to_prey, to_prey) < inputs.prey_range * inputs.prey_range
        urge = where(notices, pull * weight * boid.in_the_open, urge)
    if inputs.trails.size:
        pull = turn_to(boid.along_trail, boid.heading) * (0.7 * weight)
        urge = where(dot(boid.along_trail, boid.along_trail) > 0.0, pull, urge)
    return urge


@inline
def _run_at(boid: Boid, offset: Vectors) -> Vectors:
    return turn_to(unit(like(offset, boid.heading)), boid.heading) * 0.5


@inline
def _head_for_centre(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """It runs at the centre. One that only leant towards it would swing past."""
    keenness = ramp(length(boid.to_centre) * (2 / inputs.vision))
    course = unit(boid.to_centre) * CRUISING_SPEED
    # The pull that gathers careless boids would crush those that try to keep their distance.
    # In the air it comes from every side, so must be gentler still.
    gentle = 0.025 if is_3d(boid.heading) else 0.16
    pull = gentle if inputs.keeps_distance else 0.6
    return (course - boid.velocity * (1 / inputs.top_speed)) * keenness * (pull * weight)


@inline
def _join_ring(boid: Boid, inputs: Inputs, ring: Ints) -> Vectors:
    """Seeking the prey itself would make a heap, so join a ring that runs round it."""
    rings = inputs.rings
    x, y = of_target(rings, MIDDLE, ring), of_target(rings, MIDDLE + 1, ring)
    place = vectors_like(x, y, of_target(rings, MIDDLE + 2, ring), boid.position)
    # Steps of the golden ratio give each boid a track of its own, spread evenly over the ring.
    track = convert((boid.id * 40503) & 0xFFFF) * (1 / 0x10000)
    share = sqrt(of_target(rings, EYE, ring) + track * of_target(rings, SPREAD, ring))
    radius = share * of_target(rings, RADIUS, ring) + TINY
    to_prey = like(place - boid.position, boid.heading)
    inward, distance = unit(level(to_prey)), length(level(to_prey))
    astray = (distance - radius) * of_target(rings, INVERSE_RADIUS, ring)
    course = unit(inward * astray + sideways(inward) * (1.0 / maximum(astray, 1.0)))
    if is_3d(boid.heading):  # A flyer's track has a height of its own too.
        storey = convert((boid.id * 27146) & 0xFFFF) * (1 / 0x10000) - 0.5
        climb = (to_prey.z + storey * of_target(rings, THICKNESS, ring)) / maximum(distance, radius)
        course = unit(course + vectors_like(0.0, 0.0, climb * 1.5, course))

    # Running in a circle takes v² / r towards its middle.
    circling = dot(boid.velocity, sideways(inward))
    bend = circling * circling / (maximum(distance, radius) * inputs.budget)
    return limit(turn_to(course, boid.heading) * 0.4 + inward * bend, 0.6)


@inline
def separation(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step c. A neighbour on the very same point is left by stepping aside."""
    if weight == 0:
        return all_axes(0.0, boid.heading)
    gap = length(boid.to_neighbour)
    away = where(gap > TINY, -like(unit(boid.to_neighbour), boid.heading), sideways(boid.heading))
    intrusion = ramp((inputs.distance - gap) * (1 / max(inputs.distance, TINY)))
    return where(boid.has_neighbour, away * intrusion * (0.9 * weight), 0.0)


@inline
def alignment(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step d. Matching one neighbour alone would tear a flock in the air to crumbs."""
    if weight == 0:
        return all_axes(0.0, boid.heading)
    difference = boid.neighbours_velocity - boid.velocity
    has_company = boid.sees_any if is_3d(boid.heading) else boid.has_neighbour
    return where(has_company, difference * (weight / inputs.top_speed), 0.0)


@inline
def fleeing(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step e. The fright is real at the very rim of the range, and total by half-way in."""
    if not (inputs.predators.size and inputs.predator_range):
        return all_axes(0.0, boid.heading)
    from_predator = boid.position - nearest_target(inputs.predators, boid.position)[1]
    if not bits(dot(from_predator, from_predator) < (1.001 * inputs.predator_range + TINY) ** 2):
        return like(from_predator, boid.heading) * 0.0 * weight  # Zero, with the signs as below.
    depth = 1.0 - length(from_predator) * (1 / max(inputs.predator_range, TINY))
    fright = where(depth > 0.0, ramp(0.4 + 1.5 * depth), 0.0)
    return like(unit(from_predator), boid.heading) * fright * weight


@inline
def cruising(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Boids never stand still."""
    shortfall = CRUISING_SPEED - length(boid.velocity) * (1 / inputs.top_speed)
    return boid.heading * (shortfall * weight)


@inline
def wandering(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """A turn to left or right, hashed from the id and the whim of the moment."""
    if weight == 0:
        return all_axes(0.0, boid.heading)
    mixed = (boid.id * 0x2C1B3C6D + inputs.whim) * 0x297A2D39
    mixed = (mixed ^ (mixed >> 15)) * 0x2C1B3C6D
    mixed = (mixed ^ (mixed >> 13)) * 0x297A2D39
    turn = sideways(boid.heading) * (convert(mixed) * (0.4 * weight / 2**31))
    if is_3d(boid.heading):
        turn += vectors_like(0.0, 0.0, convert(mixed * 0x10001) * (0.3 * weight / 2**31), turn)
    return turn


@inline
def levelling(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Flyers would rather fly level, which makes a flock broader than it is tall.

    With nothing to follow they drift to the middle of the air.
    """
    roams = not (inputs.rings.size or inputs.quarry.size)
    climb = (0.55 - boid.position.z * (1 / inputs.air)) * (0.3 * roams)
    return vectors_like(0.0, 0.0, (climb - boid.heading.z) * (0.05 * weight), boid.heading)


@inline
def closing_up(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """A flyer on the rim turns to the middle of the flock, after Hoetzlein's Flock2 (2024).

    On a flat face of the flock, the centre of those in sight is 3/8 of `vision` away.
    """
    if inputs.rings.size or inputs.quarry.size:
        return all_axes(0.0, boid.heading)
    exposure = where(boid.sees_any, ramp(length(boid.to_centre) * (8 / 3 / inputs.vision)), 1.0)
    x, y, z = inputs.middle
    to_middle = vectors_like(x, y, z, boid.position) - boid.position
    if inputs.wraps:
        to_middle = short_way(to_middle, inputs.desk_width, inputs.desk_depth)
    course = unit(like(to_middle, boid.heading))
    return turn_to(course, boid.heading) * (exposure * exposure * (0.08 * weight))
