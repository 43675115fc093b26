"""Solid objects on a flat desk: no boid ends a tick inside a box or passes through one.

A boid is treated as a point, and each box as wider by the boid's radius. Lanes pick out the few
boids that may have met a box, and those are then dealt with one at a time.
"""

import math

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import inline, kernel
from stampede.compute.simd import (
    LANES,
    bits,
    counting_from,
    first_lane,
    highest,
    how_many,
    load_vectors,
    maximum,
    one_vector,
    where,
)
from stampede.sim.herd.motion import AT_REST
from stampede.sim.herd.obstacles import (
    COS,
    HALF_DEPTH,
    HALF_WIDTH,
    MIDDLE_X,
    MIDDLE_Y,
    RIGID,
    SIN,
    bounds_of,
    boxes_near,
    half_size,
    seen_from_box,
)
from stampede.sim.herd.tables import (
    HEADING,
    LAST_POSITION,
    POSITION,
    VELOCITY,
    FloatTable,
    Table,
    X,
    Y,
)
from stampede.sim.herd.vectors import dot
from stampede.sim.units import BOID_RADIUS, TOUCH_MARGIN

_SKIN = 5e-5
"""A boid is left this far off a face, which is more than float32 can round away on any desk."""
_BOUNCE = 0.3
_TOUCHING = BOID_RADIUS + TOUCH_MARGIN
_AROUND = 2 * BOID_RADIUS
"""A box that is wider by the radius reaches less than this much farther, however it is turned."""


@kernel
def collide(
    start: int,
    stop: int,
    state: Table,
    scratch: Table,
    boxes: FloatTable,
    width: float,
    depth: float,
    touches: NDArray[np.int64],
) -> None:
    """Keep boids out of the rigid boxes, and add up how many touch each."""
    for slot in range(start, stop, LANES):
        real = counting_from(slot) < stop
        position = load_vectors(state, POSITION, slot)
        position = where(real, position, one_vector(state, POSITION, slot))
        moved = abs(position - load_vectors(scratch, LAST_POSITION, slot))
        stride = where(real, moved.x + moved.y, 0.0)
        reach = highest(stride) + _TOUCHING
        bounds = bounds_of(position, reach)

        suspects = 0
        for first in range(0, boxes.shape[1], LANES):
            near = boxes_near(boxes, first, bounds)
            while near:
                box = first + first_lane(near)
                near &= near - 1
                if boxes[RIGID, box]:
                    outside = abs(seen_from_box(boxes, box, position)) - half_size(boxes, box)
                    beyond = maximum(outside, 0.0)
                    touches[box] += how_many(real & (dot(beyond, beyond) < _TOUCHING**2))
                    gap = maximum(outside.x, outside.y) - BOID_RADIUS
                    suspects |= bits(real & (gap < stride + _SKIN))
        while suspects:
            _keep_out(
                slot + first_lane(suspects), state.floats, scratch.floats, boxes, width, depth
            )
            suspects &= suspects - 1


@inline
def _keep_out(
    slot: int, state: FloatTable, scratch: FloatTable, boxes: FloatTable, width: float, depth: float
) -> None:
    """Its whole move stays one straight line that has been checked against every box."""
    x, y = np.float64(scratch[LAST_POSITION, slot]), np.float64(scratch[LAST_POSITION + 1, slot])
    dx, dy = state[X, slot] - x, state[Y, slot] - y
    for attempt in range(2):
        share, nx, ny = _first_hit(boxes, x, y, dx, dy)
        if share < 0:
            # The box came to the boid.
            state[X, slot], state[Y, slot] = _way_out(boxes, x, y, width, depth)
            return
        if share > 1:
            break
        _bounce(state, slot, nx, ny)
        into = -(dx * nx + dy * ny)
        if attempt == 0:
            # Slide along the face.
            lift = into * (1 - share) + _SKIN
            dx, dy = dx + nx * lift, dy + ny * lift
        else:
            share = max(share - _SKIN / into, 0.0)
            dx, dy = dx * share, dy * share
    state[X, slot], state[Y, slot] = x + dx, y + dy


@inline
def _bounce(state: FloatTable, slot: int, nx: float, ny: float) -> None:
    vx, vy = state[VELOCITY, slot], state[VELOCITY + 1, slot]
    rebound = (1 + _BOUNCE) * max(-(vx * nx + vy * ny), 0.0)
    new_x, new_y = vx + nx * rebound, vy + ny * rebound
    state[VELOCITY, slot], state[VELOCITY + 1, slot] = new_x, new_y
    speed = math.sqrt(new_x * new_x + new_y * new_y)
    if speed > AT_REST:
        state[HEADING, slot], state[HEADING + 1, slot] = new_x / speed, new_y / speed


@inline
def _first_hit(
    boxes: FloatTable, x: float, y: float, dx: float, dy: float
) -> tuple[float, float, float]:
    """The share of a move at which it first meets a box, and that face's normal.

    The share is above 1 if it meets none, and below 0 if it starts inside one.
    """
    best, nx, ny = 2.0, 0.0, 0.0
    reach = abs(dx) + abs(dy) + _AROUND
    for first in range(0, boxes.shape[1], LANES):
        near = boxes_near(boxes, first, (x - reach, y - reach, x + reach, y + reach))
        while near:
            box = first + first_lane(near)
            near &= near - 1
            if not boxes[RIGID, box]:
                continue
            # The move is inside the box while it is between both pairs of faces.
            enter, leave, face_x, face_y = -np.inf, np.inf, 0.0, 0.0
            for axis in range(2):
                ax, ay, offset, half = _axis(boxes, box, axis, x, y)
                rate = dx * ax + dy * ay
                if abs(rate) > 1e-12:
                    facing = -math.copysign(1.0, rate)
                    arrival = (facing * half - offset) / rate
                    leave = min(leave, (-facing * half - offset) / rate)
                    if arrival > enter:
                        enter, face_x, face_y = arrival, facing * ax, facing * ay
                elif abs(offset) >= half:
                    leave = -np.inf
            if enter < leave and leave > 0 and enter < best:
                best, nx, ny = enter, face_x, face_y
    return best, nx, ny


@inline
def _axis(
    boxes: FloatTable, box: int, axis: int, x: float, y: float
) -> tuple[float, float, float, float]:
    """One of a box's two axes, a point's offset along it, and the box's widened half-size."""
    cos, sin = np.float64(boxes[COS, box]), np.float64(boxes[SIN, box])
    ax, ay = (-sin, cos) if axis else (cos, sin)
    offset = (x - boxes[MIDDLE_X, box]) * ax + (y - boxes[MIDDLE_Y, box]) * ay
    return ax, ay, offset, boxes[HALF_DEPTH if axis else HALF_WIDTH, box] + BOID_RADIUS


@inline
def _way_out(
    boxes: FloatTable, x: float, y: float, width: float, depth: float
) -> tuple[float, float]:
    """The nearest free place on the desk that lies straight out through the face of a box.

    The search widens until it finds one. On a desk with none, the boid is sent over the edge.
    """
    reach = _AROUND
    while reach < 2 * (width + depth):
        best, best_x, best_y = np.inf, 0.0, 0.0
        for first in range(0, boxes.shape[1], LANES):
            near = boxes_near(boxes, first, (x - reach, y - reach, x + reach, y + reach))
            while near:
                box = first + first_lane(near)
                near &= near - 1
                for face in range(4):
                    ax, ay, offset, half = _axis(boxes, box, face // 2, x, y)
                    shift = (half + _SKIN) * (1 - 2 * (face % 2)) - offset
                    out_x, out_y = x + ax * shift, y + ay * shift
                    if (
                        abs(shift) < best
                        and 0 <= out_x <= width
                        and 0 <= out_y <= depth
                        and _first_hit(boxes, out_x, out_y, 0.0, 0.0)[0] > 1
                    ):
                        best, best_x, best_y = abs(shift), out_x, out_y
        if best < np.inf:
            return best_x, best_y
        reach *= 3
    return -1.0, y
