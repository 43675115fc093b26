"""Kernels for many bodies at once: their bounds, which must wake, and boids that shove them."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Flags, Floats, Indices
from stampede.compute.jit import inline, kernel
from stampede.compute.simd import LANES, bits, first_lane, load
from stampede.sim.physics.body import CALM_TICKS, GONE
from stampede.sim.units import BOID_HEIGHT, BOID_RADIUS, DT, GRAVITY

Column = NDArray[np.float32]

LONE_SHOVE = 0.02
"""In newtons. It is too little to tip a domino."""
MAX_BACKERS = 36
"""A boid shoves harder by a third of `LONE_SHOVE` for each that it sees, up to so many."""
_SHOVING_SPEED = 0.6
"""As a share of their top speed, the fastest that boids can push a body."""
_SHOVING_HEIGHT = 0.02
_GLANCE = 0.12
"""The share of its speed into a body that a boid loses in a tick, so that it slips round."""
_MAX_LOAD = 1.6
"""In weights of a body and all above it, so that no crowd fires a light one across the desk."""
_HEAPED = 0.6
"""The share of a shove that goes to the body above. Pushed at its foot, a tower only slides."""
_LEAST_LOAD = 0.05
"""Less does not wake a box."""
_LEAST_HOP = 0.055
_HELD_UP, _PATIENCE = 0.25, 90
"""A walker that is slowed to this share of its top speed hops, once in so many ticks."""
TOP_SPEED, TOP_SPIN = 4.0, 200.0
_ROLLING = 1 - 0.35 * DT
"""What a ball keeps of its speed from tick to tick."""
_DRIFT = 0.0015
"""How far a body may stray from its anchor, and still count as at rest."""
_CREEP = 0.012
_NEIGHBOURLY = 0.012
_AT_REST = np.zeros(6)


class Arrays(NamedTuple):
    """A row for each body."""

    pose: Floats
    velocity: Floats
    calm: Indices
    anchor: Floats
    half: Floats
    is_round: Flags
    mass: Floats
    load: Floats
    """Force and torque that are to act in this tick."""
    bounds: NDArray[np.float32]
    """A column for each body: the least x, y and z that it reaches, then the most."""


class Crowd(NamedTuple):
    x: Column
    y: Column
    z: Column
    vx: Column
    vy: Column
    vz: Column
    az: Column
    last_x: Column
    last_y: Column
    id: NDArray[np.int32]
    backers: Column
    top_speed: float
    lone_shove: float
    tick: int


@inline
def turned(
    pose: Floats, body: int, x: float, y: float, z: float, way: float
) -> tuple[float, float, float]:
    """From a body's axes to the desk's, or back if `way` is -1."""
    w, a, b, c = pose[body, 3], way * pose[body, 4], way * pose[body, 5], way * pose[body, 6]
    tx, ty, tz = 2 * (b * z - c * y), 2 * (c * x - a * z), 2 * (a * y - b * x)
    return x + w * tx + b * tz - c * ty, y + w * ty + c * tx - a * tz, z + w * tz + a * ty - b * tx


@kernel
def measure(bodies: Arrays, which: Indices) -> None:
    """Bring `bounds` up to date."""
    for body in which:
        half = bodies.half[body]
        across = turned(bodies.pose, body, half[0], 0.0, 0.0, 1.0)
        along = turned(bodies.pose, body, 0.0, half[1], 0.0, 1.0)
        up = turned(bodies.pose, body, 0.0, 0.0, half[2], 1.0)
        for axis in range(3):
            reach = abs(across[axis]) + abs(along[axis]) + abs(up[axis])
            reach = half[0] if bodies.is_round[body] else reach
            bodies.bounds[axis, body] = bodies.pose[body, axis] - reach
            bodies.bounds[3 + axis, body] = bodies.pose[body, axis] + reach


@kernel
def are_all_above(z: Column, bounds: NDArray[np.float32]) -> bool:
    top = -math.inf
    for highest in bounds[5]:
        top = max(top, highest)
    for height in z:  # noqa: SIM110
        if height <= top:
            return False
    return True


@kernel
def weigh_loads(bodies: Arrays) -> None:
    """Limit each load, and wake those that feel theirs."""
    bounds, loads = bodies.bounds, bodies.load
    for body in range(len(loads)):
        force = math.sqrt(loads[body, 0] ** 2 + loads[body, 1] ** 2)
        if not force:
            continue
        mass, next_up = bodies.mass[body], -1
        for other in range(len(loads)):
            above = bounds[2, other] > bodies.pose[body, 2]
            for axis in range(2):
                above &= bounds[axis, body] < bodies.pose[other, axis] < bounds[3 + axis, body]
            mass += bodies.mass[other] * above
            if above and (next_up < 0 or bounds[2, other] < bounds[2, next_up]):
                next_up = other
        weights = force / (mass * GRAVITY)
        for part in range(6):
            loads[body, part] *= min(_MAX_LOAD / weights, 1.0)
        for part in range(2 * (next_up >= 0)):
            loads[next_up, part] += _HEAPED * loads[body, part]
            loads[body, part] *= 1 - _HEAPED
        if weights > _LEAST_LOAD or bodies.is_round[body]:
            bodies.calm[body, 0] = 0


@kernel
def wake_within(
    bounds: NDArray[np.float32],
    calm: NDArray[np.integer],
    left: float,
    back: float,
    right: float,
    front: float,
) -> None:
    for body in range(len(calm)):
        across = bounds[0, body] < right and bounds[3, body] > left
        if across and bounds[1, body] < front and bounds[4, body] > back:
            calm[body] = 0


@kernel
def list_active(bodies: Arrays, active: Indices) -> int:
    """The restless, and all that they touch or are about to, directly or not. Return how many."""
    listed, count, bounds = np.zeros(len(active), np.bool_), 0, bodies.bounds
    for body in range(len(active)):
        if bodies.pose[body, 2] < GONE:
            listed[body] = True
        elif bodies.calm[body, 0] < CALM_TICKS:
            listed[body], active[count] = True, body
            count += 1
    done = 0
    while done < count < len(active):
        body, done = active[done], done + 1
        reach = _NEIGHBOURLY + 2 * DT * _largest(bodies.velocity[body])
        # A domino reaches its neighbour by falling. Waking a row at once saves building it often.
        level_reach = reach + _largest(bodies.half[body])
        for other in range(len(active)):
            near = not listed[other]
            for axis in range(3):
                gap = level_reach if axis < 2 else reach
                near &= bounds[axis, other] < bounds[3 + axis, body] + gap
                near &= bounds[3 + axis, other] > bounds[axis, body] - gap
            if near:
                listed[other], active[count] = True, other
                count += 1
    return count


@kernel
def settle(
    bodies: Arrays, active: Indices, pose: Floats, velocity: Floats, speeds: Floats, jolts: Floats
) -> None:
    """Take in the engine's result. Also give each body's speed before, and how it was knocked."""
    for row, body in enumerate(active):
        radius, now, before = _largest(bodies.half[body]), velocity[row], bodies.velocity[body]
        kept = _ROLLING if bodies.is_round[body] else 1.0
        for part in range(6):
            most = TOP_SPEED if part < 3 else TOP_SPIN
            now[part] = min(max(now[part], -most), most) * kept
        speeds[row] = _extent(before, _AT_REST, radius)
        # Falling alone changes its speed a little.
        jolts[row] = _extent(now, before, radius) - GRAVITY * DT / 2
        pace, asleep = _extent(now, _AT_REST, radius), bodies.calm[body, 0] == CALM_TICKS
        # Friction in MuJoCo lets things creep, so one that sleeps among the restless is held still.
        is_held = asleep and pace < _CREEP and not bodies.is_round[body]
        for part in range(6):
            before[part] = now[part]
        for part in range(0 if is_held else 7):
            bodies.pose[body, part] = pose[row, part]
        drift = _extent(bodies.pose[body], bodies.anchor[body], 2 * radius)
        if pace > 4 * _CREEP or drift > _DRIFT:
            bodies.calm[body, 0] = 0
            for part in range(7):
                bodies.anchor[body, part] = pose[row, part]
        else:
            bodies.calm[body, 0] = min(bodies.calm[body, 0] + 1, CALM_TICKS)


@inline
def _largest(vector: Floats) -> float:
    """Of its first three parts. numba takes long to compile an array's own `max`."""
    return float(max(abs(vector[0]), abs(vector[1]), abs(vector[2])))


@inline
def _extent(now: Floats, before: Floats, radius: float) -> float:
    """About the most that any point of a body moves by: three numbers of shift, then a turn."""
    moved = turn = 0.0
    for part in range(len(now)):
        change = now[part] - before[part]
        moved += change * change * (part < 3)
        turn += change * change * (part >= 3)
    return math.sqrt(moved) + radius * math.sqrt(turn)


@kernel
def shove(
    bodies: Arrays, crowd: Crowd, blocked: NDArray[np.float32], hops: Floats
) -> tuple[int, int]:
    """Add the boids' forces to `load`. Fill rows of `blocked` for `Herd.redirect`, and rows of
    `hops` with a slot and a velocity, and return how many of each."""
    count, hoppers, bounds = 0, 0, bodies.bounds
    for start in range(0, len(crowd.x), 16):
        stop = min(start + 16, len(crowd.x))
        left = right = crowd.x[start]
        back = front = crowd.y[start]
        for boid in range(start, stop):
            left, right = min(left, crowd.x[boid]), max(right, crowd.x[boid])
            back, front = min(back, crowd.y[boid]), max(front, crowd.y[boid])
        moved = 0
        for first in range(0, len(bodies.pose), LANES):
            near = bits(
                (load(bounds, 3, first) > left - BOID_RADIUS)
                & (load(bounds, 0, first) < right + BOID_RADIUS)
                & (load(bounds, 4, first) > back - BOID_RADIUS)
                & (load(bounds, 1, first) < front + BOID_RADIUS)
            )
            while near:
                body = first + first_lane(near)
                near &= near - 1
                for boid in range(start, stop):
                    row = blocked[count + boid - start]
                    if not moved >> (boid - start) & 1:
                        row[0], row[1], row[2] = boid, crowd.x[boid], crowd.y[boid]
                        row[3], row[4] = crowd.vx[boid], crowd.vy[boid]
                    if _meet(bodies, body, crowd, boid, row):
                        moved |= 1 << (boid - start)
        first_row = count
        while moved:
            for column in range(5):
                blocked[count, column] = blocked[first_row + first_lane(moved), column]
            if hoppers < len(hops):
                hoppers += _hop(crowd, blocked[count], hops[hoppers])
            moved &= moved - 1
            count += 1
    return count, hoppers


@inline
def _hop(crowd: Crowd, blocked: Column, row: Floats) -> int:
    """Now and then a walker that is held up scrambles over, so that no rubble traps it. 1 if so."""
    boid = int(blocked[0])
    dx, dy = blocked[1] - crowd.last_x[boid], blocked[2] - crowd.last_y[boid]
    vx, vy, turn = crowd.vx[boid], crowd.vy[boid], crowd.tick + 7 * crowd.id[boid]
    is_free = math.sqrt(dx * dx + dy * dy) > _HELD_UP * crowd.top_speed * DT
    if turn % _PATIENCE or is_free or crowd.az[boid] or not crowd.lone_shove:
        return 0
    scale = crowd.top_speed / (math.sqrt(vx * vx + vy * vy) + 1e-9)
    rise = _LEAST_HOP * (1 + turn // _PATIENCE % 3)
    row[0], row[1], row[2], row[3] = boid, vx * scale, vy * scale, math.sqrt(2 * GRAVITY * rise)
    return 1


@inline
def _meet(bodies: Arrays, body: int, crowd: Crowd, boid: int, row: Column) -> int:
    """Put a boid out of a body, sideways, and have it push. 1 if they meet."""
    pose, half, z = bodies.pose, bodies.half[body], crowd.z[boid]
    if z > bodies.bounds[5, body] or z + BOID_HEIGHT < bodies.bounds[2, body]:
        return 0
    if crowd.az[boid] == -GRAVITY and crowd.vz[boid] > 0:  # It wriggles up through any roof.
        return 0
    dx, dy, dz = row[1] - pose[body, 0], row[2] - pose[body, 1], z + BOID_RADIUS - pose[body, 2]
    if bodies.is_round[body]:
        apart = math.sqrt(dx * dx + dy * dy) + 1e-12
        reach = math.sqrt(max((half[0] + BOID_RADIUS) ** 2 - dz * dz, 0.0))
        depth, nx, ny = reach - apart, (dx + 1e-12) / apart, dy / apart
    else:
        # The face that it can leave by soonest, on a level path.
        local, depth, nx, ny = turned(pose, body, dx, dy, dz, -1.0), math.inf, 0.0, 0.0
        for axis in range(3):
            inside = half[axis] + BOID_RADIUS - abs(local[axis])
            if inside <= 0:
                return 0
            side = math.copysign(1.0, local[axis])
            x, y, _ = turned(
                pose, body, side * (axis == 0), side * (axis == 1), side * (axis == 2), 1.0
            )
            level = math.sqrt(x * x + y * y)
            if inside < depth * level and level > 0.2:
                depth, nx, ny = inside / level, x / level, y / level
    if not 0 < depth < math.inf:
        return 0

    closing = max(-(row[3] * nx + row[4] * ny), 0.0)
    row[1], row[2] = row[1] + nx * depth, row[2] + ny * depth
    aside = math.copysign(0.3, row[4] * nx - row[3] * ny)
    glance = _GLANCE * closing * (crowd.az[boid] != -GRAVITY)
    vx, vy = row[3] + glance * (nx - aside * ny), row[4] + glance * (ny + aside * nx)
    no_faster = min(math.sqrt((row[3] ** 2 + row[4] ** 2) / (vx * vx + vy * vy + 1e-18)), 1.0)
    row[3], row[4] = vx * no_faster, vy * no_faster

    yielding = -(bodies.velocity[body, 0] * nx + bodies.velocity[body, 1] * ny)
    slack = max(yielding, 0.0) / (_SHOVING_SPEED * crowd.top_speed)
    effort = min(closing / crowd.top_speed, 1.0) - slack
    backers = min(crowd.backers[boid], MAX_BACKERS)
    force = crowd.lone_shove * (1 + backers / 3) * effort
    if force > 0:
        fx, fy = -nx * force, -ny * force
        # They clamber on each other, so push from above the ground. A ball is pushed at its middle.
        height = min(z + _SHOVING_HEIGHT * (1 + backers / MAX_BACKERS), bodies.bounds[5, body])
        lever = 0.0 if bodies.is_round[body] else height - pose[body, 2]
        wrench = fx, fy, 0.0, -lever * fy, lever * fx, dx * fy - dy * fx
        for part in range(6):
            bodies.load[body, part] += wrench[part]
    return 1
