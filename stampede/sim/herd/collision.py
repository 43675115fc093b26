"""Solid objects: no boid ends a tick inside one, and walkers climb, fall and land among them.

A boid is an upright line as tall as its body, and each box is wider by the boid's radius. Most
boids are on the desk and far from any box, and are left as the integrator moved them. The rest take
their move again in substeps far shorter than any box is then wide, each only to a free place.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    Floats,
    Mask,
    Vectors,
    bits,
    convert,
    counting_from,
    everywhere,
    first_lane,
    highest,
    how_many,
    is_3d,
    like,
    load,
    load_vectors,
    maximum,
    minimum,
    one_vector,
    store,
    vectors,
    vectors_like,
    where,
)
from stampede.sim.herd.motion import AT_REST
from stampede.sim.herd.obstacles import (
    BASE,
    RIGID,
    SLOPE,
    SPRINGY,
    STANDABLE,
    TOP,
    bounds_of,
    boxes_near,
    half_size,
    seen_from_box,
    top_at,
    turned_to_desk,
)
from stampede.sim.herd.tables import (
    AZ,
    HEADING,
    LAST_POSITION,
    POSITION,
    VELOCITY,
    FloatTable,
    Table,
)
from stampede.sim.herd.vectors import dot, length, limit, unit
from stampede.sim.scene.settings import BoidSettings, Desk
from stampede.sim.units import BOID_HEIGHT, BOID_RADIUS, DT, GRAVITY, STEP_HEIGHT, TOUCH_MARGIN

_SUBSTEP = 0.004
"""On the steepest ramp it rises by less than `STEP_HEIGHT`."""
_LONGEST_MOVE = 1.0
_SKIN = 5e-5
"""A boid that slides draws off the face by this, which is more than float32 rounds on any desk."""
_BOUNCE = 0.3
"""The share of its speed into a face with which a boid comes away."""
_HOP = 0.3
"""In m/s, off a top that cannot be stood on."""
_SPRING = 0.95
"""As `_BOUNCE`, off a springy top."""
_TOUCHING = BOID_RADIUS + TOUCH_MARGIN
_TURNED = 1.5
"""A margin round a turned box reaches up to √2 times as far along the desk's axes."""
_NO_CEILING = 1e5
_FIRST_RING, _RING_GROWTH = 0.001, 1.4
_DIAGONAL = 0.70710678
_WAYS_OUT = (
    (0.0, 0.0, 1.0),
    *((x, 0.0, 0.0) for x in (1.0, -1.0)),
    *((0.0, y, 0.0) for y in (1.0, -1.0)),
    *((x, y, 0.0) for x in (_DIAGONAL, -_DIAGONAL) for y in (_DIAGONAL, -_DIAGONAL)),
)


class Space(NamedTuple):
    """Where a herd may go."""

    width: float
    depth: float
    highest: float
    """That a boid's underside may be."""
    step: float
    """The most that a boid can step up."""
    flies: bool
    walled: bool
    """Whether the desk's sides are walls, as they are to flyers unless they wrap."""
    top_speed: float

    @classmethod
    def of(cls, desk: Desk, settings: BoidSettings, has_height: bool) -> "Space":
        """To a herd with no height, every box is a wall."""
        flies = settings.flies
        ceiling = desk.air if flies else _NO_CEILING
        upwards = (ceiling - BOID_HEIGHT, STEP_HEIGHT) if has_height else (0.0, 0.0)
        walled = flies and desk.edges != "wrap"
        return cls(desk.width, desk.depth, *upwards, flies, walled, settings.velocity)


class Probe(NamedTuple):
    """What is at one place."""

    blocked: Mask
    normal: Vectors
    """Of the wall, if it is blocked."""
    floor: Floats
    uphill: Vectors
    """The floor's gradient."""
    standable: Mask
    springy: Mask
    headroom: Floats
    """The highest that its underside may be."""


class Motion(NamedTuple):
    """`place` and `velocity` are in 2D."""

    place: Vectors
    z: Floats
    velocity: Vectors
    vz: Floats
    airborne: Mask
    """Of walkers."""


@kernel
def collide(
    start: int,
    stop: int,
    state: Table,
    scratch: Table,
    boxes: FloatTable,
    space: Space,
    touches: NDArray[np.int64],
) -> None:
    """Take each boid's move again among the rigid boxes, and add up how many touch each."""
    for slot in range(start, stop, LANES):
        real = counting_from(slot) < stop
        position = where(
            real, load_vectors(state, POSITION, slot), one_vector(state, POSITION, slot)
        )
        last = where(real, load_vectors(scratch, LAST_POSITION, slot), position)
        if not space.flies:  # The integrator moves a walker only in the plane.
            last = vectors_like(last.x, last.y, position.z, last)
        near = _count_touches(boxes, space, real, position, length(position - last), touches)
        airborne = (load(state.z, AZ, slot) if is_3d(state) else everywhere(0.0)) < 0.0
        if space.flies:
            near |= _is_beyond(space, position) | (position.z < 0.0) | (position.z > space.highest)
        else:
            near |= airborne | (position.z > 0.0)
        if not bits(near := near & real):
            continue

        velocity = load_vectors(state, VELOCITY, slot)
        before = Motion(
            vectors(last.x, last.y), last.z, vectors(velocity.x, velocity.y), velocity.z, airborne
        )
        after = _travel(boxes, space, near, before, limit(position - last, _LONGEST_MOVE))

        position = where(near, vectors_like(after.place.x, after.place.y, after.z, last), position)
        arrival = vectors_like(after.velocity.x, after.velocity.y, after.vz, last)
        ahead = arrival if space.flies else like(after.velocity, last)
        heading = load_vectors(state, HEADING, slot)
        store(state, POSITION, slot, position)
        store(state, VELOCITY, slot, where(near, arrival, velocity))
        store(state, HEADING, slot, where(near & (length(ahead) > AT_REST), unit(ahead), heading))
        if is_3d(state) and not space.flies:
            store(state.z, AZ, slot, where(near & after.airborne, -GRAVITY, 0.0))


@inline
def _count_touches(
    boxes: FloatTable,
    space: Space,
    real: Mask,
    position: Vectors,
    moved: Floats,
    touches: NDArray[np.int64],
) -> Mask:
    """Also say which boids may have met a box."""
    bounds, suspects = bounds_of(position, _TURNED * (highest(moved) + _TOUCHING)), ~real & real
    middle = position.z + BOID_RADIUS
    for first in range(0, boxes.shape[1], LANES):
        near = boxes_near(boxes, first, bounds)
        while near:
            box = first + first_lane(near)
            near &= near - 1
            if not boxes[RIGID, box]:
                continue
            outside = abs(seen_from_box(boxes, box, position)) - half_size(boxes, box)
            beyond = maximum(outside, 0.0)
            apart = maximum(maximum(boxes[BASE, box] - middle, middle - boxes[TOP, box]), 0.0)
            touching = real & (dot(beyond, beyond) + apart * apart < _TOUCHING**2)
            if not space.flies:  # A walker cannot reach up to what stands on a higher level.
                touching &= position.z >= boxes[BASE, box] - STEP_HEIGHT
            touches[box] += how_many(touching)
            gap = maximum(maximum(outside.x, outside.y), apart) - BOID_RADIUS
            suspects |= gap < moved + _SKIN
    return suspects


@inline
def _travel(boxes: FloatTable, space: Space, moving: Mask, motion: Motion, move: Vectors) -> Motion:
    """Along `move`, sliding on walls. A walker's z comes from the floor, or from its fall."""
    place, z, velocity, vz, airborne = motion
    z, step = minimum(maximum(z, 0.0), space.highest), everywhere(space.step)
    here = _probe(boxes, space, place, z, step)
    if bits(moving & here.blocked):  # A box came to the boid.
        place, z = _way_out(boxes, space, moving & here.blocked, place, z, _FIRST_RING, True)
        here = _probe(boxes, space, place, z, step)

    substeps = convert(convert(length(move) * (1 / _SUBSTEP)) + 1)
    stride, climb, dt = vectors(move.x, move.y) / substeps, move.z / substeps, DT / substeps
    pace, start, jammed = length(stride), place, moving
    left, tries, last_wall = where(moving, substeps, 0.0), everywhere(0), here.normal
    while bits(left > 0.0):
        going = left > 0.0
        # On a slope the front of its body is higher than its middle, and so is its reach.
        reach = length(here.uphill) * (BOID_RADIUS + _SUBSTEP) + step
        there = _probe(boxes, space, place + stride, z, where(airborne, step, reach))
        free, hit, wall = going & ~there.blocked, going & there.blocked, there.normal
        place, here = where(free, place + stride, place), _either(free, there, here)
        jammed &= ~free

        # A substep that meets a wall is tried again along it, and then straight out of the corner.
        if bits(hit):
            velocity = where(
                hit, velocity + wall * (_into(wall, velocity) * (1 + _BOUNCE)), velocity
            )
            stride = where(hit, stride + wall * (_into(wall, stride) + _SKIN), stride)
            cornered, out = hit & (tries == 1), unit(last_wall + wall)
            velocity = where(cornered, out * length(velocity), velocity)
            stride = where(cornered, out * pace, stride)
        done = free | (hit & (tries == 2))
        tries, last_wall, left = where(done, 0, tries + 1), wall, where(done, left - 1.0, left)

        if space.flies:
            z, vz, lands = _between(here, done, z, vz, z + climb, vz)
            vz = where(lands, maximum(vz, vz * -_BOUNCE), vz)
        elif space.highest:
            airborne |= done & (z - here.floor > reach)
            wanted = where(airborne, z + vz * dt - dt * dt * (GRAVITY / 2), here.floor)
            z, vz, lands = _between(here, done, z, vz, wanted, vz - dt * GRAVITY)
            velocity, vz, hops = _land(here, lands, velocity, vz, space.top_speed)
            airborne = hops | (airborne & ~lands)

    if bits(jammed):  # In a crack narrower than a substep.
        place = _way_out(boxes, space, jammed, place, z, _SUBSTEP, False)[0]
        velocity = where(jammed, unit(place - start) * length(velocity), velocity)
        airborne |= jammed & (z != _probe(boxes, space, place, z, step).floor)
    return Motion(place, z, velocity, vz, airborne)


@inline
def _into(wall: Vectors, v: Vectors) -> Floats:
    return maximum(-dot(v, wall), 0.0)


@inline
def _between(
    here: Probe, moving: Mask, z: Floats, vz: Floats, new_z: Floats, new_vz: Floats
) -> tuple[Floats, Floats, Mask]:
    """The new z and vz, held between the floor and what is overhead, and who is on the floor."""
    new_vz = where(new_z > here.headroom, minimum(new_vz, new_vz * -_BOUNCE), new_vz)
    z = where(moving, maximum(minimum(new_z, here.headroom), here.floor), z)
    return z, where(moving, new_vz, vz), moving & (new_z <= here.floor)


@inline
def _land(
    here: Probe, lands: Mask, velocity: Vectors, vz: Floats, top_speed: float
) -> tuple[Vectors, Floats, Mask]:
    """A walker follows the floor. Where it cannot stand it hops on, at a run: also say who does."""
    hops = lands & ~here.standable
    velocity = where(hops, unit(velocity + vectors(AT_REST, 0.0)) * top_speed, velocity)
    hop = where(here.springy, maximum(vz * -_SPRING, _HOP), _HOP)
    return velocity, where(hops, hop, where(lands, dot(velocity, here.uphill), vz)), hops


@inline
def _probe(boxes: FloatTable, space: Space, place: Vectors, z: Floats, step: Floats) -> Probe:
    """For a boid whose underside is at `z`, and which can step up by `step`."""
    blocked, normal = z < -1.0, vectors(0.0, 0.0)
    floor, uphill, standable = everywhere(0.0), vectors(0.0, 0.0), ~blocked
    springy = ~standable
    headroom, eaves = everywhere(space.highest), normal
    if space.walled:
        blocked = _is_beyond(space, place)
        normal = unit(minimum(maximum(place, 0.0), vectors(space.width, space.depth)) - place)
    bounds = bounds_of(place, 2 * BOID_RADIUS)
    for first in range(0, boxes.shape[1], LANES):
        near = boxes_near(boxes, first, bounds)
        while near:
            box = first + first_lane(near)
            near &= near - 1
            at = seen_from_box(boxes, box, place)
            outside = abs(at) - half_size(boxes, box)
            within = maximum(outside.x, outside.y) < BOID_RADIUS
            if not (boxes[RIGID, box] and bits(within)):
                continue
            outward = where(outside.x > outside.y, vectors(at.x, 0.0), vectors(0.0, at.y))
            face = turned_to_desk(boxes, box, unit(outward))
            top, beneath = top_at(boxes, box, at), everywhere(boxes[BASE, box]) - BOID_HEIGHT
            can_stand = everywhere(boxes[STANDABLE, box]) > 0.0
            under = within & (z <= beneath)
            over = within & ~under & (top <= z + where(can_stand, step, 0.0))
            wall = within & ~under & ~over
            blocked, normal = blocked | wall, where(wall, face, normal)

            lower = under & (beneath < headroom)
            headroom, eaves = where(lower, beneath, headroom), where(lower, face, eaves)
            higher = over & (top >= floor)
            gradient = turned_to_desk(boxes, box, vectors(0.0, -boxes[SLOPE, box]))
            floor, uphill = where(higher, top, floor), where(higher, gradient, uphill)
            standable = (higher & can_stand) | (~higher & standable)
            springy = (higher & (everywhere(boxes[SPRINGY, box]) > 0.0)) | (~higher & springy)
    squeezed = ~blocked & (floor > headroom)
    normal = where(squeezed, unit(eaves * 0.5 - unit(uphill)), normal)
    return Probe(blocked | squeezed, normal, floor, uphill, standable, springy, headroom)


@inline
def _way_out(
    boxes: FloatTable,
    space: Space,
    stuck: Mask,
    place: Vectors,
    z: Floats,
    radius: float,
    may_rise: bool,
) -> tuple[Vectors, Floats]:
    """A near free place, found in widening rings. With none, the boid is sent over the edge."""
    step = everywhere(space.step)
    while bits(stuck) and radius < space.width + space.depth:
        for x, y, up in _WAYS_OUT:
            if up and not may_rise:
                continue
            tried, height = place + vectors(x * radius, y * radius), z + up * radius
            free = stuck & ~_is_beyond(space, tried) & (height <= space.highest)
            free &= ~_probe(boxes, space, tried, height, step).blocked
            place, z, stuck = where(free, tried, place), where(free, height, z), stuck & ~free
        radius *= _RING_GROWTH
    return where(stuck, vectors(-1.0, place.y), place), z


@inline
def _is_beyond(space: Space, place: Vectors) -> Mask:
    return (place.x < 0.0) | (place.x > space.width) | (place.y < 0.0) | (place.y > space.depth)


@inline
def _either(mask: Mask, a: Probe, b: Probe) -> Probe:
    return Probe(
        b.blocked,
        b.normal,
        where(mask, a.floor, b.floor),
        where(mask, a.uphill, b.uphill),
        (mask & a.standable) | (~mask & b.standable),
        (mask & a.springy) | (~mask & b.springy),
        where(mask, a.headroom, b.headroom),
    )
