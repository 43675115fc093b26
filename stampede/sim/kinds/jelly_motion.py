"""One tick of a jelly's nodes on the desk. Each has unit mass, so a force is an acceleration."""

import math

from stampede.blobs.jelly.cage import MEMORY
from stampede.blobs.jelly.forces import repel, seek_lengths
from stampede.blobs.mesh import Flags, Floats, Indices
from stampede.jit import inline, kernel
from stampede.sim.units import DT

GRAVITY = 5.0
"""About half the real thing, at which a hop as small as a pudding's would be too quick to see."""
TOP_SPEED = 3.0
DAMPING = 2.6
"""A second, of motion within the body. It leaves the body's own momentum alone."""
VISCOSITY = 0.5
"""A second, between the ends of an edge. It stills shivers sooner than wobbles."""

_CUSHION = 0.002


def substeps_for(stiffest: float, stiffest_at_unit: float) -> int:
    """Enough for stability, given bounds on the squares of the fastest vibration and of that at
    unit stiffness, which also bounds the damping."""
    damping = DAMPING + VISCOSITY * stiffest_at_unit
    return math.ceil(DT * (damping + math.sqrt(damping * damping + 4 * stiffest)) / 3.6)


@kernel
def advance(
    points: Floats,
    velocities: Floats,
    facing: Floats,
    edges: Indices,
    nominal: Floats,
    spokes: Floats,
    hub: Floats,
    movable: Flags,
    stiffness: float,
    repulsion: float,
    core: float,
    outside: Floats,
    tethers: Floats,
    friction: Floats,
    walls: Floats,
    floor: float,
    standing: float,
    substeps: int,
    scratch: Floats,
    force: Floats,
) -> bool:
    """Move the nodes, and say whether any met the floor or a wall.

    The force on a node from outside is `outside - tethers * position`. A row of `walls` is a
    direction (x, y) and the least that a node may lie along it. `standing` is the height of the
    body's centre at rest; there its weight counts as borne, so even the softest keeps its shape.
    """
    dt = DT / substeps
    touched = False
    for _ in range(substeps):
        repel(points, repulsion, core, scratch, force)
        seek_lengths(points, edges, nominal, stiffness, force)
        _recall_shape(points, spokes, hub, MEMORY * stiffness, facing, force)
        _damp(velocities, edges, force)
        weight = GRAVITY * min(max((_mean(points, 2) - standing) / _CUSHION + 0.25, 0.0), 1.0)
        for i in range(len(points)):
            if movable[i]:
                force[i, 2] -= weight
                for axis in range(3):
                    pull = outside[i, axis] - tethers[i] * points[i, axis]
                    velocities[i, axis] += (force[i, axis] + pull) * dt
                _slow(velocities, i, friction[i] * dt)
                for axis in range(3):
                    points[i, axis] += velocities[i, axis] * dt
                touched |= _confine(points, velocities, i, walls, floor)
    return touched


@inline
def _mean(vectors: Floats, axis: int) -> float:
    total = 0.0
    for i in range(len(vectors)):
        total += vectors[i, axis]
    return total / len(vectors)


@inline
def _recall_shape(
    points: Floats, spokes: Floats, hub: Floats, stiffness: float, facing: Floats, force: Floats
) -> None:
    """Pull each node to its place in the rest shape, turned about the vertical to fit best.

    `spokes` reach out from the mean of the nodes, weighted by `hub`, about which it turns.
    The result is never a mirror image, and never lies on its side: a jelly always rights itself.
    """
    x = y = z = cos = sin = 0.0
    for i in range(len(points)):
        x, y, z = x + hub[i] * points[i, 0], y + hub[i] * points[i, 1], z + hub[i] * points[i, 2]
    for i in range(len(points)):
        dx, dy = points[i, 0] - x, points[i, 1] - y
        cos += spokes[i, 0] * dx + spokes[i, 1] * dy
        sin += spokes[i, 0] * dy - spokes[i, 1] * dx
    length = math.sqrt(cos * cos + sin * sin)
    if length > 0:
        facing[0], facing[1] = cos / length, sin / length
    cos, sin = facing[0], facing[1]
    for i in range(len(points)):
        force[i, 0] += stiffness * (x + cos * spokes[i, 0] - sin * spokes[i, 1] - points[i, 0])
        force[i, 1] += stiffness * (y + sin * spokes[i, 0] + cos * spokes[i, 1] - points[i, 1])
        force[i, 2] += stiffness * (z + spokes[i, 2] - points[i, 2])


@inline
def _damp(velocities: Floats, edges: Indices, force: Floats) -> None:
    for axis in range(3):
        drift = _mean(velocities, axis)
        for i in range(len(velocities)):
            force[i, axis] += DAMPING * (drift - velocities[i, axis])
        for edge in range(len(edges)):
            a, b = edges[edge, 0], edges[edge, 1]
            drag = VISCOSITY * (velocities[b, axis] - velocities[a, axis])
            force[a, axis] += drag
            force[b, axis] -= drag


@inline
def _slow(velocities: Floats, i: int, friction: float) -> None:
    """Take `friction` off a node's speed across the desk, and keep it under the top speed."""
    vx, vy, vz = velocities[i, 0], velocities[i, 1], velocities[i, 2]
    speed = math.sqrt(vx * vx + vy * vy)
    kept = min(speed - friction, TOP_SPEED) / speed if speed > friction else 0.0
    velocities[i, 0], velocities[i, 1] = kept * vx, kept * vy
    velocities[i, 2] = min(max(vz, -TOP_SPEED), TOP_SPEED)


@inline
def _confine(points: Floats, velocities: Floats, i: int, walls: Floats, floor: float) -> bool:
    touched = False
    if points[i, 2] < floor:
        points[i, 2], velocities[i, 2], touched = floor, 0.0, True
    for wall in range(len(walls)):
        nx, ny = walls[wall, 0], walls[wall, 1]
        depth = walls[wall, 2] - points[i, 0] * nx - points[i, 1] * ny
        if depth > 0:
            closing = min(velocities[i, 0] * nx + velocities[i, 1] * ny, 0.0)
            points[i, 0] += depth * nx
            points[i, 1] += depth * ny
            velocities[i, 0] -= closing * nx
            velocities[i, 1] -= closing * ny
            touched = True
    return touched
