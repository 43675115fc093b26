"""Goals that nothing can bring about any more. Where there is doubt, the run goes on."""

import functools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.boxes import Box
from stampede.sim.desk.thing import Thing
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.toy import ROAM
from stampede.sim.physics.body import CALM_TICKS, GONE
from stampede.sim.scene import challenge as declared
from stampede.sim.units import BOID_HEIGHT, BOID_RADIUS, STEP_HEIGHT, TOUCH_MARGIN

_INERT = {"prop", "mat", "prey", "predator", "coffee", "chime", "catapult", "fan", "door"}
"""Boids change nothing else by meeting these, so long as no machine is at work."""
_SELF_CONTAINED = {"toy", "monitor"}
_FINEST_CELL, _MOST_CELLS = 0.006, 400
"""Of the grid on which a pen is found: in metres, and along a side."""
_MOUTH = 0.03
"""Boids come onto the desk this near their mug."""


def lost_cause(
    goals: Sequence[declared.AnyGoal], context: Context, challenge: declared.Challenge
) -> str:
    """Why one of these goals, none of which is met now, never will be. Empty if all still may."""
    find = context.tabletop.find
    for goal in goals:
        if isinstance(goal, declared.Reach):
            thing = find(goal.object)
            if _is_gone(thing) and (challenge.arrange or thing.spec.locked):
                return f"The {(thing.kind.title or thing.spec.kind).lower()} fell off the desk"
    if _can_only_steer(challenge, context) and (lively := _lively(context)) is not None:
        for goal in goals:
            match goal:
                case declared.InTune() | declared.Run():
                    is_lost = not lively.issuperset(map(find, goal.objects))
                case declared.Reach():
                    pair = find(goal.object), find(goal.place)
                    is_fixed = challenge.arrange or all(thing.spec.locked for thing in pair)
                    is_lost = is_fixed and lively.isdisjoint(pair)
                case _:
                    is_lost = isinstance(goal, declared.Topple)
            if is_lost:
                return f"All has come to rest, short of “{goal.text}”"
    return ""


def _can_only_steer(challenge: declared.Challenge, context: Context) -> bool:
    """Cubes and trails take a herd nowhere that it could not have wandered by itself."""
    if challenge.arrange:
        return True
    top = context.tabletop
    if challenge.settings or (challenge.taps and top.find_all("predator")):
        return False
    return all(it.spec.locked or it.kind.behaviour == "prey" for it in top.things.values())


def _is_gone(thing: Thing) -> bool:
    return thing.traits.loose and bool(thing.state.pose[2] < GONE)


def _lively(context: Context) -> set[Thing] | None:
    """All that may still stir on a desk left alone, or None if that might set off anything else."""
    top = context.tabletop
    loose = [thing for thing in context.bodies.things if not _is_gone(thing)]
    if any(thing.state.calm[0] < CALM_TICKS for thing in loose) or top.find_all("cat"):
        return None
    if any(_is_at_work(thing) for thing in top.standing):
        return None
    pen = _pen_of_the_herds(context)
    lively = {
        thing
        for thing in (*top.standing, *loose)
        if thing.moving or thing.playing or pen.comes_near(thing.x, thing.y, _sweep_of(thing))
    }
    sources = {thing.spec.own.get("powered_by") for thing in top.standing}
    for thing in lively:
        if thing.kind.behaviour in _INERT:
            continue
        if thing.kind.behaviour not in _SELF_CONTAINED or thing.name in sources:
            return None
        for other in loose:
            apart = math.hypot(other.x - thing.x, other.y - thing.y)
            if apart < _sweep_of(thing) + _sweep_of(other):
                return None
    return lively


def _is_at_work(thing: Thing) -> bool:
    """A machine, a patrol, a scale whose needle may still be rising, or a jelly, which creeps."""
    if thing.kind.behaviour == "scale" and thing.state.count[0] >= 0.5:
        return True
    is_running = thing.moving and not thing.traits.living
    return is_running or bool(thing.spec.own.get("patrol")) or thing.kind.behaviour == "jelly"


def _sweep_of(thing: Thing) -> float:
    """How far from its middle any part of it can be, however it lies or dances."""
    sides = thing.size if thing.traits.loose else thing.size[:2]
    return math.hypot(*sides) / 2 + 2 * ROAM * (thing.kind.behaviour == "toy")


class _Pen:
    """The cells of the desk that walkers can get to from their mugs, between walls."""

    def __init__(
        self, width: float, depth: float, walls: tuple[Box, ...], mugs: tuple[Box, ...]
    ) -> None:
        self.cell = cell = max(_FINEST_CELL, max(width, depth) / _MOST_CELLS)
        x, y = np.ogrid[cell / 2 : width + cell / 2 : cell, cell / 2 : depth + cell / 2 : cell]

        def within(boxes: tuple[Box, ...], margin: float) -> NDArray[np.bool_]:
            cells = np.zeros((x.size, y.size), bool)
            for box in boxes:
                across, along = map(np.abs, box.to_local(x, y))
                cells |= (across < box.half_width + margin) & (along < box.half_depth + margin)
            return cells

        # A cell is shut only if a boid could be nowhere in it, even beside a box's corner.
        free = ~within(walls, (BOID_RADIUS - cell / math.sqrt(2)) / math.sqrt(2))
        self.cells = edge = within(mugs, _MOUTH + cell) & free
        while edge.any():
            near = np.pad(edge, 1)
            near = near[2:, 1:-1] | near[:-2, 1:-1] | near[1:-1, 2:] | near[1:-1, :-2]
            edge = near & free & ~self.cells
            self.cells = self.cells | edge

    def comes_near(self, x: float, y: float, reach: float) -> bool:
        reach += BOID_RADIUS + TOUCH_MARGIN
        across, along = (
            slice(max(int((at - reach) / self.cell), 0), int((at + reach) / self.cell) + 1)
            for at in (x, y)
        )
        return bool(self.cells[across, along].any())

    def holds(self, x: NDArray[np.float32], y: NDArray[np.float32]) -> bool:
        places = (x / self.cell).astype(np.intp), (y / self.cell).astype(np.intp)
        return bool(self.cells.take(np.ravel_multi_index(places, self.cells.shape, "clip")).all())


_pen = functools.lru_cache(maxsize=4)(_Pen)


def _pen_of_the_herds(context: Context) -> _Pen:
    """The whole desk, unless all are walkers that are walled in with their mug."""
    top, desk = context.tabletop, context.desk
    herds = [herd for herd in context.herds if herd.count or herd.settings.max_number]
    shut = [door for door in top.find_all("door") if not door.state.open[0]]
    walls = tuple(
        solid.box
        for thing in (*top.find_all("prop"), *shut)
        for solid in thing.solids
        if solid.base < BOID_HEIGHT and solid.top > STEP_HEIGHT
    )
    wraps = desk.edges == "wrap"
    if not any(wraps or it.flies or it.z.any() or not it.settings.has_mug(desk) for it in herds):
        mugs = tuple(top.mugs[herd.settings.mug].box for herd in herds)
        pen = _pen(desk.width, desk.depth, walls, mugs)
        if all(pen.holds(herd.x, herd.y) for herd in herds):
            return pen
    return _pen(desk.width, desk.depth, (), (Box(0.0, 0.0, math.inf, math.inf),))
