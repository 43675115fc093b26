"""What moves a jelly from outside: the herd, the player's hand, and its own high spirits."""

import functools
import math
from collections.abc import Sequence

import numpy as np

from stampede.blobs.mesh import Floats, lengths, squared_distances
from stampede.sim.desk.boxes import find_room
from stampede.sim.desk.thing import Thing
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.jelly.shape import JellyShape, JellyState, scale_of
from stampede.sim.units import BOID_RADIUS, DT, GRAVITY

SUCTION = 6.0
"""How many times harder it sticks to the desk while it is pulled, so that it stretches."""

# The herd's forces are accelerations of the whole of a jelly of the usual size.
_USUAL_SIZE = 0.12
_LEAN = 0.06
_HEAVE = 0.42
_MAX_SHOVE = 2.6
_LEVERAGE = 2.2
"""An anchored jelly cannot be carried off, so it can afford to give more."""
_BEAN_MASS = 0.02
_DENT_WIDTH = 0.13
_CARRYING_SPEED = 0.09
"""The herd can push it no faster."""

_HAND_STIFFNESS = 5000.0
_HAND_DRAG = 5.0
_LONGEST_STRETCH = 1.1
_HINGE_STIFFNESS = 9.0
_HOP_TICKS = 11
_BOB = 6.0


def shove(
    thing: Thing[JellyState], shape: JellyShape, contacts: Floats, followed: Sequence[Thing]
) -> None:
    """Boids dent it where they touch. Those with the prey beyond it heave, as ants shift a crumb.

    Friction holds it against a few.
    """
    body, scale = thing.state, scale_of(thing)
    inward, closing = -contacts[:, 2:4], contacts[:, 4:]
    push = inward * (_LEAN + closing * (_BEAN_MASS / DT))
    if followed:
        prey = min(followed, key=lambda each: math.dist((each.x, each.y), (thing.x, thing.y)))
        start = contacts[:, :2] if shape.anchored else np.array([(thing.x, thing.y)])
        way = (prey.x, prey.y) - start
        way /= np.maximum(lengths(way), 0.15 * scale)[:, None]
        speed = (body.velocities[:, :2].mean(axis=0) * way).sum(axis=1, keepdims=True)
        behind = np.minimum(np.maximum((inward * way).sum(axis=1, keepdims=True) + 0.5, 0.0), 1.0)
        push += way * behind * _HEAVE * np.minimum(np.maximum(1 - speed / _CARRYING_SPEED, 0), 1)
    push *= 1.0 if shape.anchored else _USUAL_SIZE / scale
    push *= min(1.0, _MAX_SHOVE / float(lengths(push).sum())) * (
        _LEVERAGE if shape.anchored else 1.0
    )

    spots = np.column_stack([contacts[:, :2], np.full(len(contacts), BOID_RADIUS)])
    spread = squared_distances(spots, body.points) + (_DENT_WIDTH * scale) ** 2
    share = 1 / (spread * spread)
    share *= len(body.points) / share.sum(axis=1, keepdims=True)
    force = (share[:, :, None] * push[:, None]).sum(axis=0)
    # Another herd may have pushed already.
    body.shove[:, :2] = force + body.shove[:, :2] if body.shove.any() else force
    body.calm[0] = 0


def take_hold(thing: Thing[JellyState], shape: JellyShape) -> None:
    """Pinch the nodes round the one nearest to the hand."""
    body = thing.state
    points = body.points
    nearest = squared_distances(body.hand[None], points).argmin()
    radius = 3.2 * shape.cage.core * scale_of(thing)
    near = np.maximum(1 - squared_distances(points[None, nearest], points)[0] / radius**2, 0.0)
    body.hold[:] = near * near
    body.reach[:] = points - body.hand


def tether(thing: Thing[JellyState], shape: JellyShape) -> tuple[Floats, Floats]:
    """Springs from the nodes to the hand and, if it is anchored, to home.

    The force on a node is the first result, less the second times its position.
    """
    body = thing.state
    hinge = _HINGE_STIFFNESS * shape.anchored
    pull, stiffness = hinge * body.home, hinge + _HAND_STIFFNESS * body.hold
    if body.hold.any():
        scale, pinched = scale_of(thing), body.hold.argmax()
        # A hand that runs ahead of it, or pulls at it when it is stuck, stretches it only so far.
        centre = (body.home if shape.anchored else body.points).mean(axis=0)
        lead = body.hand + body.reach[pinched] - centre
        slack = (float(lengths(shape.cage.spokes[pinched])) + _LONGEST_STRETCH) * scale
        lead *= slack / max(float(lengths(lead)), slack)
        targets = centre + lead + body.reach - body.reach[pinched]
        pull += _HAND_STIFFNESS * body.hold[:, None] * targets
        pull -= _HAND_DRAG * body.velocities
    return pull, stiffness


def hop(thing: Thing[JellyState], shape: JellyShape, to_beat: int) -> None:
    """Spring up so as to land on the beat. An anchored jelly can only bob."""
    points, velocities = thing.state.points, thing.state.velocities
    if shape.anchored and to_beat == 0:
        velocities[:, 2] -= _BOB * min(1.0, _USUAL_SIZE / scale_of(thing)) * points[:, 2]
    elif not shape.anchored and to_beat == _HOP_TICKS:
        velocities[:, 2] += GRAVITY * _HOP_TICKS * DT / 2 - velocities[:, 2].mean()


def lurch(shape: JellyShape, dx: float, dy: float, thing: Thing[JellyState]) -> Floats:
    """The velocities with which its top lags when its base is moved by (dx, dy)."""
    lag = 9.0 * min(1.0, 0.3 * scale_of(thing) / (math.hypot(dx, dy) + 1e-9))
    return np.outer(shape.cage.spokes[:, 2], (-lag * dx, -lag * dy, 0.0))


def slide_off(thing: Thing[JellyState], context: Context) -> Floats:
    """The force that takes a jelly off the object that it has landed on."""
    others = functools.partial(context.tabletop.in_the_way_of, thing)
    room = find_room(thing.box, others, context.desk) or thing.box
    way = np.array([room.x - thing.x, room.y - thing.y, 0.0])
    drift = thing.state.velocities.mean(axis=0) * (1.0, 1.0, 0.0)
    return np.asarray(_MAX_SHOVE * way / max(float(lengths(way)), 1e-9) - 6.0 * drift)
