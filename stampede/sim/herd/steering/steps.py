"""The steering steps. Each gives an urge: a direction, with 1 as the length of the whole budget.

`sim/scene/steering.py` lists them, with their weights and priorities. Each serves walkers, whose
heading is in 2D, and flyers, whose heading is in 3D. The numbers beside a step balance it against
the others, so that a weight of 1 is right.
"""

from stampede.compute.jit import inline
from stampede.compute.simd import (
    Vectors,
    bits,
    convert,
    is_3d,
    like,
    maximum,
    minimum,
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

AMBLE, TROT, BOLT = 0.65, 0.9, 1.1
"""Paces, as shares of the top speed. The speed limit holds the last to 1."""


@inline
def avoidance(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step a. `avoidance.py` has the geometry."""
    return boid.swerve * weight


TRAIL_PULL, CHASING_PULL = 0.7, 0.5
TOGETHERNESS = 0.35
"""The share of its pull to the centre that a flock keeps while it heads for the prey."""


@inline
def cohesion(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step b: a trail that it has met, or else the nearest prey in range, or else the centre.

    Against a wall a boid forgets the prey and follows the wall, out of any pocket. In a panic it
    forgets everything.
    """
    urge = _head_for_centre(boid, inputs)
    if inputs.quarry.size:
        to_quarry = nearest_target(inputs.quarry, boid.position)[1] - boid.position
        urge = _run_at(boid, to_quarry) * boid.in_the_open * CHASING_PULL
    elif inputs.rings.size:
        if not inputs.is_direct:
            pull = _join_ring(boid, inputs) * boid.in_the_open
        elif inputs.keeps_distance:
            together = urge * (TOGETHERNESS * inputs.matches)
            pull = _wheel_to_prey(boid, inputs) * boid.in_the_open + together
        else:
            pull = _scrum_round_prey(boid, inputs) * boid.in_the_open
        urge = where(boid.notices_prey, pull, urge)
    if inputs.trails.size or inputs.home.size:
        urge = where(boid.is_on_trail, turn_to(boid.along_trail, boid.heading) * TRAIL_PULL, urge)
    return urge * ((1.0 - boid.panic) * weight)


@inline
def _run_at(boid: Boid, offset: Vectors) -> Vectors:
    return turn_to(unit(like(offset, boid.heading)), boid.heading)


FLOCK_PULL, AIRBORNE_FLOCK_PULL, SWARM_PULL = 0.16, 0.025, 0.3
"""What gathers careless boids would crush those that keep their distance, the more so in 3D."""
SWARM_WIDTH, SWARM_LAG, SWARM_DRIFT = 0.5, 0.2, 0.07
"""As shares of `vision`."""


@inline
def _head_for_centre(boid: Boid, inputs: Inputs) -> Vectors:
    if inputs.keeps_distance:  # It runs at the centre. One that only leant to it would swing past.
        keenness = ramp(length(boid.to_centre) * (2 / inputs.vision))
        is_flyer = is_3d(boid.heading)
        course = unit(boid.to_centre) * (TROT if is_flyer else AMBLE)
        pull = AIRBORNE_FLOCK_PULL if is_flyer else FLOCK_PULL
        return (course - boid.velocity * (1 / inputs.top_speed)) * (keenness * pull)
    # All that it sees lie ahead, so it aims behind them, or they would run in file. It aims wide
    # too, or they would run in a ring. The herd's haunt keeps a swarm from sitting at its mug.
    x, y, z = inputs.haunt
    to_haunt = unit(like(vectors_like(x, y, z, boid.position) - boid.position, boid.heading))
    wide = _whim(boid, inputs) * SWARM_WIDTH - boid.heading * SWARM_LAG + to_haunt * SWARM_DRIFT
    aim = boid.to_centre + wide * inputs.vision
    keenness = where(boid.sees_any, ramp(length(aim) * (4 / inputs.vision)), 0.0)
    return _run_at(boid, aim) * (keenness * SWARM_PULL)


NEAR_BEND, FAR_BEND = 1.1, 3.3
"""How sharply a flock turns near the prey and far from it, against its ring's own curve."""
SHARPEST_BEND = 1 / 0.03


@inline
def _wheel_to_prey(boid: Boid, inputs: Inputs) -> Vectors:
    """A flock turns no tighter than it is wide, so that it sweeps past the prey and comes back."""
    curve = of_target(inputs.rings, INVERSE_RADIUS, boid.ring)
    far = ramp(length(boid.to_prey) * curve * 0.8 - 0.7)
    bend = minimum(curve * (NEAR_BEND + (FAR_BEND - NEAR_BEND) * far), SHARPEST_BEND)
    speed = boid.pace * inputs.top_speed
    # Running in a circle takes v² / r towards its middle.
    return _run_at(boid, boid.to_prey) * minimum(speed * speed * bend * (1 / inputs.budget), 0.6)


SCRUM_PULL = 0.5


@inline
def _scrum_round_prey(boid: Boid, inputs: Inputs) -> Vectors:
    """Each runs at a spot of its own, or all would run one tiny circle."""
    wide = _whim(boid, inputs) * of_target(inputs.rings, RADIUS, boid.ring)
    return _run_at(boid, like(boid.to_prey, wide) + wide) * SCRUM_PULL


@inline
def _join_ring(boid: Boid, inputs: Inputs) -> Vectors:
    """For `approach: ring`: each runs round the prey on a track of its own."""
    rings, ring = inputs.rings, boid.ring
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

    circling = dot(boid.velocity, sideways(inward))
    bend = circling * circling / (maximum(distance, radius) * inputs.budget)
    return limit(turn_to(course, boid.heading) * 0.4 + inward * bend, 0.6)


SEPARATION = 0.85


@inline
def separation(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step c. A neighbour on the very same point is left on a whim."""
    if weight == 0:
        return all_axes(0.0, boid.heading)
    gap = length(boid.to_neighbour)
    away = -like(unit(boid.to_neighbour), boid.heading)
    if bits(gap <= TINY):
        away = where(gap > TINY, away, unit(_whim(boid, inputs)))
    intrusion = ramp((inputs.distance - gap) * (1 / max(inputs.distance, TINY)))
    return where(boid.has_neighbour, away * intrusion * (SEPARATION * weight), 0.0)


MATCHING = 4.2
"""A walker has only one to copy, so does it keenly."""
HEED = 15.0
"""How much more it copies one that is more frightened than itself, and less one that is calmer."""


@inline
def alignment(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step d. Matching one neighbour alone would tear a flock in the air to crumbs.

    A walker that has a predator in range copies nobody, and so shows the others which way to run.
    """
    if weight == 0:
        return all_axes(0.0, boid.heading)
    difference = (boid.neighbours_velocity - boid.velocity) * (1 / inputs.top_speed)
    if is_3d(boid.heading):
        return where(boid.sees_any, difference * weight, 0.0)
    heed = maximum(1.0 + (boid.neighbours_fright - boid.fright) * HEED, 0.0)
    keenness = minimum(heed * (MATCHING * weight), inputs.keenest)
    return where(boid.has_neighbour & ~boid.is_threatened, difference * keenness, 0.0)


@inline
def fleeing(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Step e. The urge is real at the very rim of the range, and total by half-way in."""
    if not bits(boid.is_threatened):
        return all_axes(0.0, boid.heading)
    depth = 1.0 - length(boid.from_predator) * (1 / inputs.predator_range)
    away = like(unit(boid.from_predator), boid.heading)
    if not is_3d(boid.heading):  # It turns tail, where a mere push would slide it round the rim.
        away = away * 1.5 - boid.velocity * (1 / inputs.top_speed)
    return where(boid.is_threatened, away * (ramp(0.4 + 1.5 * depth) * weight), 0.0)


PACING = 2.5
"""A walker backs off from the one in front of it, which would otherwise slow a whole crowd."""


@inline
def cruising(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """Boids never stand still, but a walker does not press on while step a holds it back."""
    shortfall = boid.pace - length(boid.velocity) * (1 / inputs.top_speed)
    if is_3d(boid.heading):
        return boid.heading * (shortfall * weight)
    is_free = ramp(1.0 + 3.0 * dot(boid.swerve, boid.heading))
    return boid.heading * (shortfall * is_free * min(PACING * weight, inputs.keenest))


@inline
def wandering(boid: Boid, inputs: Inputs, weight: float) -> Vectors:
    """A turn to left or right, and for a flyer up or down."""
    if weight == 0:
        return all_axes(0.0, boid.heading)
    whim = _whim(boid, inputs)
    climb = vectors_like(0.0, 0.0, whim.y * 0.3, whim)
    return (sideways(boid.heading) * (whim.x * 0.4) + climb) * weight


@inline
def _whim(boid: Boid, inputs: Inputs) -> Vectors:
    """From -1 to 1 on each axis, hashed from the id and the whim of the moment."""
    mixed = (boid.id * 0x2C1B3C6D + inputs.whim) * 0x297A2D39
    mixed = (mixed ^ (mixed >> 15)) * 0x2C1B3C6D
    mixed = (mixed ^ (mixed >> 13)) * 0x297A2D39
    x, y, z = convert(mixed), convert(mixed * 0x10001), convert(mixed * 0x401)
    return vectors_like(x, y, z, boid.heading) * (1 / 2**31)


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
