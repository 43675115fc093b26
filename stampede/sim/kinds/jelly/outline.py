"""A jelly's outline at the height of a bean, and what happens to the beans that meet it.

The outline is a union of convex pieces. Each is known by how far it reaches along sixteen compass
directions, so that `outline[piece, direction]` places one of its sides. A last row bounds them all.
"""

import functools
import math

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Floats, Indices
from stampede.compute.jit import inline, kernel
from stampede.sim.desk.boxes import Box
from stampede.sim.kinds.jelly.shape import DIRECTIONS
from stampede.sim.scene.scene import MAX_OBJECTS
from stampede.sim.units import BOID_RADIUS, TOUCH_MARGIN

NOWHERE = -1e9
"""The reach of a piece that is wholly above the beans."""

_HEADROOM = 0.05
"""Beans run under a jelly that is thrown this high, but not under one that hops."""
_HAIR = 2e-5
"""Wider than the rounding of a boid's float32 position on the largest desk."""
_TURNS = np.arange(DIRECTIONS) * (2 * np.pi / DIRECTIONS)
_COS, _SIN = np.round(np.cos(_TURNS), 12), np.round(np.sin(_TURNS), 12)

Column = NDArray[np.float32]


@functools.lru_cache(maxsize=MAX_OBJECTS)
def compass(angle: float) -> Floats:
    """(2, 16): the x and the y of the directions, for a jelly that was put down at `angle`."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([cos * _COS - sin * _SIN, sin * _COS + cos * _SIN])


def piece_boxes(pieces: Floats, angle: float) -> list[Box]:
    cos, sin = math.cos(angle), math.sin(angle)
    boxes = []
    for right, front, left, back in pieces[:, :: DIRECTIONS // 4].tolist():
        if right > NOWHERE:
            along, across = (right - left) / 2, (front - back) / 2
            x, y = along * cos - across * sin, along * sin + across * cos
            boxes.append(Box(x, y, (right + left) / 2, (front + back) / 2, angle))
    return boxes


def piece_corners(outline: Floats, angle: float) -> Floats:
    """(pieces, 16, 2): where each side of a piece meets the next."""
    reach = outline[:-1][outline[:-1, 0] > NOWHERE]
    (x, y), (next_x, next_y) = compass(angle), np.roll(compass(angle), -1, axis=1)
    next_reach = np.roll(reach, -1, axis=1)
    corners = np.stack([reach * next_y - next_reach * y, next_reach * x - reach * next_x], axis=-1)
    return np.asarray(corners / _SIN[1])


def covers(outline: Floats, box: Box) -> bool:
    """Whether a bean anywhere in a box would be up against the outline, judging by nine points."""
    xs, ys = ((-half, 0.0, half) for half in (box.half_width, box.half_depth))
    points = np.array([box.to_desk(x, y) for x in xs for y in ys])[:, :, None]
    along = (points * compass(box.angle)).sum(axis=1)
    return bool((along[:, None] - outline[:-1]).max(axis=2).min(axis=1).max() < BOID_RADIUS)


@kernel
def trace(shell: Floats, ribs: Indices, rose: Floats, bounds: Floats, outline: Floats) -> None:
    """Fill in the outline of the shell's lowest slice, and `bounds`: the least and the most that
    all of it lies along the first direction, across that, and upwards."""
    for axis in range(3):
        bounds[0, axis], bounds[1, axis] = -NOWHERE, NOWHERE
    for v in range(len(shell)):
        along = shell[v, 0] * rose[0, 0] + shell[v, 1] * rose[1, 0]
        across = shell[v, 1] * rose[0, 0] - shell[v, 0] * rose[1, 0]
        bounds[0, 0], bounds[1, 0] = min(bounds[0, 0], along), max(bounds[1, 0], along)
        bounds[0, 1], bounds[1, 1] = min(bounds[0, 1], across), max(bounds[1, 1], across)
        bounds[0, 2], bounds[1, 2] = min(bounds[0, 2], shell[v, 2]), max(bounds[1, 2], shell[v, 2])
    ceiling = min(max(bounds[0, 2], 0.0) + 2 * BOID_RADIUS, _HEADROOM)
    whole = len(outline) - 1
    for piece in range(whole + 1):
        for d in range(DIRECTIONS):
            outline[piece, d] = NOWHERE
    for rib in range(len(ribs)):
        a, b, piece = ribs[rib, 0], ribs[rib, 1], ribs[rib, 2]
        if shell[a, 2] > shell[b, 2]:
            a, b = b, a
        low, high = shell[a, 2], shell[b, 2]
        if low < ceiling:
            share = (ceiling - low) / (high - low) if high > ceiling else 1.0
            ax, ay = shell[a, 0], shell[a, 1]
            bx, by = ax + share * (shell[b, 0] - ax), ay + share * (shell[b, 1] - ay)
            for d in range(rose.shape[1]):
                reach = max(ax * rose[0, d] + ay * rose[1, d], bx * rose[0, d] + by * rose[1, d])
                outline[piece, d] = max(outline[piece, d], reach)
    for piece in range(whole):
        for d in range(DIRECTIONS):
            outline[whole, d] = max(outline[whole, d], outline[piece, d])


@kernel
def collide(
    x: Column,
    y: Column,
    z: Column,
    vx: Column,
    vy: Column,
    last_x: Column,
    last_y: Column,
    outline: Floats,
    rose: Floats,
    stride: float,
    contacts: Floats,
    blocked: NDArray[np.float32],
) -> tuple[int, int]:
    """Keep boids on the desk, which have moved at most `stride`, out of the outline.

    Return how many touch it, and how many rows of `blocked` it fills for `Herd.redirect`. The first
    few that touch get a row of `contacts`: the point, the way out, and the closing speed.
    """
    whole, quarter = len(outline) - 1, DIRECTIONS // 4
    margin = BOID_RADIUS + TOUCH_MARGIN + stride
    cos, sin = rose[0, 0], rose[1, 0]
    right, front = outline[whole, 0] + margin, outline[whole, quarter] + margin
    left, back = -outline[whole, 2 * quarter] - margin, -outline[whole, 3 * quarter] - margin
    touching = count = 0
    for i in range(len(x)):
        px, py = float(np.float64(x[i])), float(np.float64(y[i]))
        along, across = px * cos + py * sin, py * cos - px * sin
        if not ((along > left) & (along < right) & (across > back) & (across < front)) or z[i] > 0:
            continue
        from_x, from_y = np.float64(last_x[i]), np.float64(last_y[i])
        px, py, is_blocked = _walk(outline, rose, from_x, from_y, px - from_x, py - from_y)
        gap, side = _gap(outline, rose, px, py)
        nx, ny = rose[0, side], rose[1, side]
        closing = 0.0
        if is_blocked:
            closing = max(-(vx[i] * nx + vy[i] * ny), 0.0)
            change = blocked[count]
            change[0], change[1], change[2] = i, px, py
            change[3], change[4] = vx[i] + closing * nx, vy[i] + closing * ny
            count += 1
        if gap < TOUCH_MARGIN:
            if touching < len(contacts):
                row = contacts[touching]
                row[0], row[1] = px - nx * (gap + BOID_RADIUS), py - ny * (gap + BOID_RADIUS)
                row[2], row[3], row[4] = nx, ny, closing
            touching += 1
    return touching, count


@inline
def _gap(outline: Floats, rose: Floats, x: float, y: float) -> tuple[float, int]:
    """From the body of a boid at (x, y) to the nearest piece, and the side that faces it."""
    least, nearest = -NOWHERE, 0
    for piece in range(len(outline) - 1):
        gap, side = NOWHERE, 0
        for d in range(DIRECTIONS):
            beyond = x * rose[0, d] + y * rose[1, d] - outline[piece, d]
            if beyond > gap:
                gap, side = beyond, d
                if gap >= least:
                    break
        if gap < least:
            least, nearest = gap, side
    return least - BOID_RADIUS, nearest


@inline
def _crossing(
    outline: Floats, piece: int, rose: Floats, x: float, y: float, dx: float, dy: float
) -> tuple[float, float, int]:
    """When a boid moving on from (x, y) enters and leaves a piece, and by which side it enters.

    If it misses, it leaves before it enters.
    """
    enters, leaves, side = NOWHERE, -NOWHERE, 0
    for d in range(DIRECTIONS):
        beyond = x * rose[0, d] + y * rose[1, d] - outline[piece, d] - BOID_RADIUS
        rate = dx * rose[0, d] + dy * rose[1, d]
        if beyond > 0 and rate >= 0:
            return -NOWHERE, NOWHERE, 0
        if rate < 0 and -beyond / rate > enters:
            enters, side = -beyond / rate, d
        elif rate > 0:
            leaves = min(leaves, -beyond / rate)
    return enters, leaves, side


@inline
def _escape(outline: Floats, rose: Floats, x: float, y: float) -> tuple[float, float]:
    """The nearest clear point, along a compass direction, for a boid that the jelly has covered."""
    shortest, way = -NOWHERE, 0
    for d in range(DIRECTIONS):
        dx, dy = rose[0, d], rose[1, d]
        distance, covered = 0.0, True
        while covered and distance < shortest:
            covered = False
            for piece in range(len(outline) - 1):
                enters, leaves, _ = _crossing(outline, piece, rose, x, y, dx, dy)
                if enters <= distance < leaves:
                    distance, covered = leaves + _HAIR, True
        if distance < shortest:
            shortest, way = distance, d
    return x + shortest * rose[0, way], y + shortest * rose[1, way]


@inline
def _walk(
    outline: Floats, rose: Floats, x: float, y: float, dx: float, dy: float
) -> tuple[float, float, bool]:
    """Where a step ends, sliding along whatever it meets, and whether it met anything."""
    blocked = False
    for attempt in range(2):
        gap, side = _gap(outline, rose, x, y)
        if gap >= 0:
            break
        blocked = True
        if attempt == 0 and gap > -BOID_RADIUS / 2:
            x, y = x + (_HAIR - gap) * rose[0, side], y + (_HAIR - gap) * rose[1, side]
        else:
            x, y = _escape(outline, rose, x, y)
            break
    for _ in range(2):
        first, side = 1.0, -1
        for piece in range(len(outline) - 1):
            enters, leaves, face = _crossing(outline, piece, rose, x, y, dx, dy)
            if enters < min(first, leaves):
                first, side = enters, face
        if side < 0:
            return x + dx, y + dy, blocked
        blocked = True
        nx, ny = rose[0, side], rose[1, side]
        inward = -(dx * nx + dy * ny)
        if inward > 0:
            # Stopping short along its own path, which is clear, cannot put it in another piece.
            share = max(first - _HAIR / inward, 0.0)
            x, y = x + share * dx, y + share * dy
            dx, dy = (
                (1 - share) * (dx + 1.001 * inward * nx),
                (1 - share) * (dy + 1.001 * inward * ny),
            )
    return x, y, blocked
