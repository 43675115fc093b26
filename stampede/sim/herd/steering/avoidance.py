"""Sensing the objects, edges and ledges that a boid must swerve from, for step a."""

from stampede.compute.jit import inline
from stampede.compute.simd import (
    LANES,
    Floats,
    Mask,
    Vectors,
    bits,
    everywhere,
    first_lane,
    is_3d,
    like,
    maximum,
    minimum,
    vectors,
    vectors_like,
    where,
)
from stampede.sim.herd.obstacles import (
    BASE,
    LURE,
    STANDABLE,
    bounds_of,
    boxes_near,
    half_size,
    seen_from_box,
    top_at,
    turned_to_box,
    turned_to_desk,
)
from stampede.sim.herd.steering.inputs import SLOPE, Inputs, nearest_target, of_target
from stampede.sim.herd.tables import FloatTable
from stampede.sim.herd.vectors import TINY, dot, length, limit, ramp, sideways, turn_to, unit
from stampede.sim.units import BOID_HEIGHT, BOID_RADIUS, STEP_HEIGHT

CLEARANCE = 0.022
"""Boids shy from a box when their bodies are this near it."""
WALL_ZONE = 0.06
LOOK_AHEAD = 0.25
"""In seconds."""
EDGE_MARGIN = 0.06
EDGE_URGE = 0.45
"""Less than half of the budget, so that panic can outbid it."""
SIDE_MARGIN = 0.25
"""Flyers begin to turn back this share of the desk's shorter side from an edge."""
_FEELER_COS, _FEELER_SIN = 0.8, 0.6


@inline
def sense_obstacles(
    inputs: Inputs,
    boxes: FloatTable,
    position: Vectors,
    velocity: Vectors,
    heading: Vectors,
    leaps: Mask,
) -> tuple[Vectors, Floats]:
    """The swerve from all boxes that are near, and from the edge. Also how far in the open it is.

    That is 0 against a box. A boid there forgets the prey and follows the wall, out of any pocket.
    """
    flies, room = is_3d(heading), everywhere(WALL_ZONE)
    place = like(position, heading)
    if inputs.wraps:  # Everywhere is as far from the edges as the middle is.
        place = vectors_like(inputs.desk_width / 2, inputs.desk_depth / 2, position.z, heading)
    if flies:
        urge = _turn_back(inputs, place, heading)
    else:
        urge = _shy_from_edge(inputs, place, heading)
        if is_3d(position) and bits(position.z > STEP_HEIGHT):
            shyness = _shy_from_ledge(inputs, boxes, position, heading)
            urge += like(where(leaps, 0.0, shyness), heading)

    bounds = bounds_of(position, 2 * BOID_RADIUS + max(WALL_ZONE, inputs.top_speed * LOOK_AHEAD))
    for first in range(0, boxes.shape[1], LANES):
        near = boxes_near(boxes, first, bounds)
        while near:
            box = first + first_lane(near)
            near &= near - 1
            at = seen_from_box(boxes, box, position)
            swerve, alarm, gap = _avoid_box(boxes, box, at, velocity, heading)
            swerve = vectors_like(swerve.x, swerve.y, alarm, heading)
            if is_3d(position):
                share = _in_the_way(inputs, boxes, box, at, position.z, gap, flies)
                swerve, gap = swerve * share, where(share > 0.0, gap, WALL_ZONE)
            if boxes[LURE, box]:
                urge += swerve * 0.25
            else:
                urge, room = urge + swerve, minimum(room, gap)
    if is_3d(position):
        urge += 0.0  # A box that only another lane is near must not change the sign of a zero.
    return urge, ramp(room * (2 / WALL_ZONE) - 1.0)


@inline
def _avoid_box(
    boxes: FloatTable, box: int, at: Vectors, velocity: Vectors, heading: Vectors
) -> tuple[Vectors, Floats, Floats]:
    """Seen from above: back off from a box that is close, and swerve along one in the way.

    Also how hard a flyer should climb, and the gap to the box.
    """
    half = half_size(boxes, box)
    from_box = at - minimum(maximum(at, -half), half)
    away, gap = unit(from_box), length(from_box) - BOID_RADIUS
    closeness = ramp(1.0 - gap * (1 / CLEARANCE))

    # The path meets the box if the box, seen along the path, covers it.
    forward = turned_to_box(boxes, box, heading)
    across = sideways(forward)
    in_the_way = abs(dot(at, across)) < dot(half, abs(across)) + BOID_RADIUS
    closing = maximum(-dot(turned_to_box(boxes, box, velocity), away), TINY)
    danger = where(in_the_way, ramp(1.0 - maximum(gap, TINY) / (closing * LOOK_AHEAD)), 0.0)
    along = where(dot(forward, sideways(away)) < 0.0, -sideways(away), sideways(away))

    urge = away * (closeness * closeness) + (along * 0.7 + away * 0.6) * danger
    return turned_to_desk(boxes, box, urge), maximum(closeness, danger) * 0.5, gap


@inline
def _in_the_way(
    inputs: Inputs, boxes: FloatTable, box: int, at: Vectors, z: Floats, gap: Floats, flies: bool
) -> Floats:
    """From 0 for a box that is above or below a boid, or that it can walk onto, to 1 for a wall."""
    rise = top_at(boxes, box, at) - z
    if flies:
        share = ramp(rise * (1 / (2 * CLEARANCE)) + 1.0)
    elif boxes[STANDABLE, box]:
        # A ramp may yet bring it up to the top.
        within_reach = maximum(gap + 2 * BOID_RADIUS, 0.0) * inputs.steepest + STEP_HEIGHT
        share = where(rise > within_reach, 1.0, 0.0)
    else:
        share = where(rise > 0.0, 1.0, 0.0)
    return where(z + BOID_HEIGHT > boxes[BASE, box], share, 0.0)


@inline
def _braking_distance(inputs: Inputs) -> float:
    return inputs.top_speed * inputs.top_speed / (2 * EDGE_URGE * inputs.budget)


@inline
def _shy_from_edge(inputs: Inputs, position: Vectors, heading: Vectors) -> Vectors:
    """The zone deepens with speed, but not by enough to turn the fastest when they run at it."""
    zone = EDGE_MARGIN + 1.1 * _braking_distance(inputs)
    far_corner = vectors_like(inputs.desk_width, inputs.desk_depth, 0.0, position)
    inward = maximum(zone - position, 0.0) - maximum(zone - (far_corner - position), 0.0)
    if not bits((inward.x != 0.0) | (inward.y != 0.0)):
        return inward
    leaving = ramp(-dot(heading, unit(inward)))
    swerve = turn_to(inward, heading) * (2.0 * leaving) * length(inward)
    return limit((inward + swerve) * (EDGE_URGE / EDGE_MARGIN), EDGE_URGE)


@inline
def _shy_from_ledge(
    inputs: Inputs, boxes: FloatTable, position: Vectors, heading: Vectors
) -> Vectors:
    """It feels for the floor ahead to left and right. With prey below and beyond, it leaps."""
    reach = 0.02 + 2 * _braking_distance(inputs)
    ahead = vectors(heading.x, heading.y)
    left = ahead * _FEELER_COS - sideways(ahead) * _FEELER_SIN
    right = ahead * _FEELER_COS + sideways(ahead) * _FEELER_SIN
    over_left, over_right = _are_over_a_drop(inputs, boxes, position, left * reach, right * reach)
    outward = where(over_left, left, 0.0) + where(over_right, right, 0.0)
    if inputs.rings.size:
        ring, prey = nearest_target(inputs.rings, position)
        to_prey = like(prey - position, ahead)
        downhill = length(to_prey) * of_target(inputs.rings, SLOPE, ring) + 2 * STEP_HEIGHT
        beyond = (position.z - prey.z > downhill) & (dot(to_prey, outward) > 0.0)
        outward = where(beyond, 0.0, outward)
    # With a drop straight ahead it turns, since one that only braked would stand at the brink.
    return unit(where(over_left & over_right, sideways(outward), 0.0) - outward) * EDGE_URGE


@inline
def _are_over_a_drop(
    inputs: Inputs, boxes: FloatTable, position: Vectors, left: Vectors, right: Vectors
) -> tuple[Mask, Mask]:
    """Whether nothing at two offsets is near its own level. A wall there is no drop."""
    reach = 0.02 + 2 * _braking_distance(inputs)
    lowest_floor = position.z - (reach * inputs.steepest + 2 * STEP_HEIGHT)
    over_left = over_right = lowest_floor > 0.0
    place, bounds = like(position, left), bounds_of(position, reach + 2 * BOID_RADIUS)
    for first in range(0, boxes.shape[1], LANES):
        near = boxes_near(boxes, first, bounds)
        while near:
            box = first + first_lane(near)
            near &= near - 1
            level = position.z + BOID_HEIGHT > boxes[BASE, box]
            over_left &= ~(level & _reaches(boxes, box, place + left, lowest_floor))
            over_right &= ~(level & _reaches(boxes, box, place + right, lowest_floor))
    return over_left, over_right


@inline
def _reaches(boxes: FloatTable, box: int, place: Vectors, height: Floats) -> Mask:
    at = seen_from_box(boxes, box, place)
    outside = abs(at) - half_size(boxes, box)
    return (maximum(outside.x, outside.y) < BOID_RADIUS) & (top_at(boxes, box, at) >= height)


@inline
def _turn_back(inputs: Inputs, position: Vectors, heading: Vectors) -> Vectors:
    """A flyer wheels round well short of the sides, and levels out under the ceiling."""
    side = SIDE_MARGIN * min(inputs.desk_width, inputs.desk_depth)
    below = min(0.03 + 3 * _braking_distance(inputs), inputs.air / 4)
    near_zone = vectors_like(side, side, below, position)
    far_zone = vectors_like(side, side, inputs.air / 4, position)
    far_corner = vectors_like(inputs.desk_width, inputs.desk_depth, inputs.air, position)
    inward = ramp(1.0 - position / near_zone) - ramp(1.0 - (far_corner - position) / far_zone)
    depth = length(inward)
    # What would turn it round within the margin, and all the urge that there is at the very edge.
    gentle = min(2 * inputs.top_speed * inputs.top_speed / (side * inputs.budget), EDGE_URGE)
    urgency = depth * gentle + depth * depth * depth * EDGE_URGE
    leaving = ramp(0.5 - dot(heading, unit(inward)))
    return (
        limit(turn_to(unit(inward), heading) * leaving + unit(inward) * (0.3 * depth), 1.0)
        * urgency
    )
