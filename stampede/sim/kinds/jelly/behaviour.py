"""The jelly on the desk: dented, pushed, stretched and thrown, and hopping when it has energy."""

import math
from collections.abc import Sequence

import numpy as np

from stampede.blobs.jelly.forces import scratch_for
from stampede.sim.desk.boxes import Box, Solid, onto_desk, overlap, slide_clear
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.rings import follows_prey, heeded
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.jelly import forces
from stampede.sim.kinds.jelly.motion import Loads, Material, Nodes, advance, substeps_for
from stampede.sim.kinds.jelly.outline import (
    collide,
    compass,
    covers,
    piece_boxes,
    trace,
)
from stampede.sim.kinds.jelly.shape import (
    TICKS_BETWEEN_IMPACTS,
    JellyShape,
    JellyState,
    drape,
    scale_of,
    shape_of,
    turn,
)
from stampede.sim.kinds.jelly.surroundings import (
    HIGHER_THAN_A_HOP,
    Surroundings,
    dent,
    surroundings_of,
    walls,
)
from stampede.sim.kinds.meters import run_meters
from stampede.sim.scene.behaviours import Gesture, Point
from stampede.sim.units import DT

STIFFNESS = 800.0
"""Of an edge, when a scene's `stiffness` is 1. The pudding then sways about 3 times a second."""
FRICTION = 1.1
"""With the desk, in m/s²."""

_ON_THE_DESK = 0.003
_STILL_SPEED = 0.001
_TICKS_TO_SLEEP = 20
_SOFTEST_IMPACT, _HARDEST_IMPACT = 0.22, 1.5
_MAX_CONTACTS = 96
_MOST_SQUASH = 0.05
"""The share of its width that it may lose in a tick."""
_CORE = 0.7
"""The herd steers round only this much of a plump jelly, so that it brushes the rest."""


class JellyBehaviour(Behaviour):
    moves = True

    def create(self, thing: Thing[JellyState], context: Context) -> None:
        shape = shape_of(thing.spec, context.assets)
        thing.state = shape.put_down(scale_of(thing), thing.x, thing.y, thing.angle)
        _measure(thing, shape)
        thing.state.plump[0] = not shape.anchored and covers(thing.state.outline, _core(thing))

    def shape(self, thing: Thing[JellyState]) -> object:
        return thing.box, thing.size, thing.state.outline.tobytes()

    def obstacles(self, thing: Thing[JellyState]) -> Sequence[Solid]:
        """In whole centimetres, so that its wobbling does not need a new model of the physics."""
        width, depth, height = (math.ceil(side * 100) / 100 for side in thing.size)
        return [Solid(Box(thing.x, thing.y, width / 2, depth / 2, thing.angle), 0.0, height)]

    def boxes(self, thing: Thing[JellyState]) -> Sequence[Box]:
        if thing.state.plump[0]:
            return (_core(thing),)
        return piece_boxes(thing.state.outline[:-1][thing.state.shunned], thing.angle)

    def put(self, thing: Thing[JellyState], context: Context, box: Box) -> None:
        shape, body = shape_of(thing.spec, context.assets), thing.state
        cos, sin = math.cos(box.angle - thing.angle), math.sin(box.angle - thing.angle)
        for nodes in (body.points, body.home):
            nodes -= (thing.x, thing.y, 0.0)
            turn(nodes, cos, sin)
            nodes += (box.x, box.y, 0.0)
        turn(body.facing[None], cos, sin)
        if not shape.anchored:
            body.velocities[:, :2] -= body.velocities[:, :2].mean(axis=0)
            body.velocities[:] += forces.lurch(shape, box.x - thing.x, box.y - thing.y, thing)
        body.calm[0], body.hold[:] = 0, 0.0
        thing.angle = box.angle
        _measure(thing, shape)
        thing.x, thing.y = box.x, box.y

    def handle(
        self, thing: Thing[JellyState], context: Context, gesture: Gesture, point: Point
    ) -> None:
        body = thing.state
        body.hand[:], body.calm[0] = point, 0
        if gesture == "grab":
            forces.take_hold(thing, shape_of(thing.spec, context.assets))
        elif gesture == "let_go":
            body.hold[:] = 0.0

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        if herd.flies or not herd.count:
            return
        contacts, blocked = np.empty((_MAX_CONTACTS, 5)), herd.redirections()
        stride = 2 * DT * herd.settings.velocity
        boids = herd.x, herd.y, herd.z, herd.vx, herd.vy, herd.last_x, herd.last_y
        for thing in things:
            outline = thing.state.outline, compass(thing.angle)
            touches, count = collide(*boids, *outline, stride, contacts, blocked)
            herd.redirect(blocked[:count])
            if touches:
                thing.touches += touches * herd.feeds(thing.keys.likes)
                prey = heeded(context.tabletop, "prey", herd) if follows_prey(herd.settings) else []
                forces.shove(thing, shape_of(thing.spec, context.assets), contacts[:touches], prey)

    def tick(self, thing: Thing[JellyState], context: Context) -> None:
        run_meters(thing, context)
        shape, body = shape_of(thing.spec, context.assets), thing.state
        foot = shape.foot * scale_of(thing)
        altitude = float(body.points[:, 2].min()) - foot
        around = surroundings_of(thing, context, altitude)
        company = sum(sum(box) for box, _ in around.pressing)
        grounded = altitude < around.floor + _ON_THE_DESK
        if thing.moving or company != body.company[0] or around.floor or not grounded:
            body.calm[0] = 0
        body.company[0] = company
        if body.calm[0] >= _TICKS_TO_SLEEP:
            return

        velocities = body.velocities
        if thing.moving and grounded and not body.hold.any():
            forces.hop(thing, shape, context.timeline.next_beat(context.tick) - context.tick)
        impact = _move(thing, shape, context, around, altitude)
        since = context.tick - body.last_impact[0]
        if impact > _SOFTEST_IMPACT and since >= TICKS_BETWEEN_IMPACTS:
            body.last_impact[0] = context.tick
            context.emit("impact", thing, min(impact / _HARDEST_IMPACT, 1.0))
        _measure(thing, shape)
        if not shape.anchored:
            _keep_box_clear(thing, shape, context, around.beside)
        still = np.abs(velocities).max() < _STILL_SPEED and not body.hold.any()
        body.calm[0] = body.calm[0] + 1 if still else 0
        if body.calm[0] == _TICKS_TO_SLEEP:
            velocities[:] = 0.0


def _move(
    thing: Thing[JellyState],
    shape: JellyShape,
    context: Context,
    around: Surroundings,
    altitude: float,
) -> float:
    """Gather the forces from outside and advance the nodes. Return the speed of any impact."""
    body, cage, scale = thing.state, shape.cage, scale_of(thing)
    points, grounded = body.points, altitude < around.floor + _ON_THE_DESK
    outside, tethers = forces.tether(thing, shape)
    outside += body.shove
    body.shove[:] = 0.0
    for box, height in around.pressing:
        outside += dent(points, box, height)
    if around.floor and grounded:
        outside += forces.slide_off(thing, context)
    friction = FRICTION * (forces.SUCTION if body.hold.any() else 1.0)
    # Friction lasts through a hop, or strays would carry off a jelly that is dancing.
    rubs = (grounded or (thing.moving and altitude < HIGHER_THAN_A_HOP)) and not shape.anchored
    stiffness = STIFFNESS * thing.keys.stiffness
    material = Material(
        edges=cage.edges,
        nominal=cage.nominal * scale,
        spokes=shape.spokes * scale,
        hub=shape.hub,
        movable=cage.movable,
        grip=shape.grip,
        stiffness=stiffness,
        repulsion=stiffness * cage.repulsion * scale * scale * scale,
        core=cage.core * scale,
    )
    loads = Loads(
        outside=outside,
        tethers=tethers,
        friction=friction if rubs else 0.0,
        walls=walls(points, around.gaps, around.floor + shape.foot * scale),
        standing=math.inf if shape.anchored else around.floor + shape.centre_height * scale,
    )
    stiffest = stiffness * cage.stiffest_mode + np.abs(tethers).max()
    substeps = substeps_for(stiffest, cage.stiffest_mode)
    nodes = Nodes(points, body.velocities, body.facing, body.tone)
    return advance(nodes, material, loads, substeps, scratch_for(points), np.empty_like(points))


def _measure(thing: Thing[JellyState], shape: JellyShape) -> None:
    """Bring its outline and its box up to date with its nodes."""
    bounds = np.empty((2, 3))
    shell = drape(shape.shell, thing, thing.state.points)
    trace(shell, shape.ribs, compass(thing.angle), bounds, thing.state.outline)
    (left, back, _), (right, front, top) = bounds.tolist()
    along, across = (left + right) / 2, (back + front) / 2
    cos, sin = math.cos(thing.angle), math.sin(thing.angle)
    thing.x, thing.y = along * cos - across * sin, along * sin + across * cos
    thing.size = right - left, front - back, max(top, 0.0)


def _keep_box_clear(
    thing: Thing[JellyState], shape: JellyShape, context: Context, others: list[Box]
) -> None:
    """Walls stop the nodes, but the skin between them, or a corner of its box, may go further."""
    desk = context.desk
    clear = slide_clear(thing.box, lambda _: others, desk) or onto_desk(thing.box, desk)
    if (clear.x, clear.y) != (thing.x, thing.y):
        thing.state.points[:] += (clear.x - thing.x, clear.y - thing.y, 0.0)
        _measure(thing, shape)
    for other in others:
        if shift := overlap(thing.box, other):
            _squash(thing, *shift)
            _measure(thing, shape)


def _squash(thing: Thing[JellyState], dx: float, dy: float) -> None:
    """In a gap too narrow for it, its near side gives way by this much and its far side stays."""
    depth, points = math.hypot(dx, dy), thing.state.points
    ux, uy = dx / depth, dy / depth
    along = points[:, 0] * ux + points[:, 1] * uy
    share = min(depth / (2 * thing.box.reach(ux, uy)), _MOST_SQUASH)
    points += np.outer(share * (along.max() - along), (ux, uy, 0.0))


def _core(thing: Thing[JellyState]) -> Box:
    return Box(thing.x, thing.y, _CORE * thing.size[0] / 2, _CORE * thing.size[1] / 2, thing.angle)
