"""How each kind of goal and limit is read off the desk."""

import numpy as np

from stampede.sim.desk.thing import IN_TUNE, Thing
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.measures import ORDERED, measure
from stampede.sim.kinds.context import Context
from stampede.sim.kinds.meters import START_MOVING
from stampede.sim.scene import challenge as declared
from stampede.sim.units import TICKS_PER_SECOND

_NEARLY = 0.99
_WAKING = 0.3
"""The share of tuning a toy that is waking it."""
_LEVEL = 0.02
"""Boids this near an object's base, or its top if that can be stood on, are at its height."""


def count_of(goal: declared.AnyGoal) -> int:
    """The number that its nearness is a share of, or 0 if it is no count."""
    match goal:
        case declared.Gather() | declared.Topple():
            return goal.number
        case declared.Run(objects=[_]) | declared.InTune(objects=[_]):
            return 0
        case declared.Run() | declared.InTune() | declared.Melody():
            return len(goal.objects)
    return 0


def nearness_of(goal: declared.AnyGoal, context: Context, before: float) -> float:
    """1 while the goal is met, and less the farther it is from that."""
    things = [context.tabletop.find(name) for name in vars(goal).get("objects", ())]
    match goal:
        case declared.InTune():
            # The rest make up less than one more, so the share tells how many are in tune.
            rest = [_tuning(thing) for thing in things if not thing.in_tune]
            return (len(things) - len(rest) + sum(rest) / max(len(rest), 1)) / len(things)
        case declared.Reach():
            return _approach(goal, context)
        case declared.Gather():
            return min(_boids_near(goal, context) / goal.number, 1.0)
        case declared.Form():
            return _form(goal, _herd(goal.herd, context), context)
        case declared.Topple():
            return min(context.bodies.count_down(things) / goal.number, 1.0)
        case declared.Run(objects=[_]) if things[0].kind.behaviour == "scale":
            share = round(things[0].state.count[0]) / things[0].keys.needs
            return 1.0 if things[0].moving else float(min(share, _NEARLY))
        case declared.Run():
            return sum(thing.moving for thing in things) / len(things)
        case declared.Melody():
            return _notes_played(things, round(before * len(things)), context.tick) / len(things)


def use_of(limit: declared.AnyLimit, context: Context, before: float) -> float:
    """How much of a limit is used, in its own unit."""
    things = [context.tabletop.find(name) for name in vars(limit).get("objects", ())]
    match limit:
        case declared.Fallen():
            return float(sum(herd.fallen for herd in context.herds))
        case declared.Asleep():
            return max(1.0 if t.moving else _NEARLY * t.energy / START_MOVING for t in things)
        case declared.Standing():
            return float(context.bodies.count_down(things))
        case declared.KeepOut():
            return float(_boids_near(limit, context))
        case declared.Swats():
            cats = context.tabletop.find_all("cat")
            return before + sum(int(cat.state.swat[0]) == context.tick - 1 for cat in cats)
        case declared.Sugar():
            return max(before, context.tabletop.sugar_used)
        case declared.Time():
            return context.tick / TICKS_PER_SECOND


def _tuning(thing: Thing) -> float:
    awake = 1.0 if thing.moving else min(thing.energy / START_MOVING, 1.0)
    return _NEARLY * (_WAKING * awake + (1 - _WAKING) * min(thing.music / IN_TUNE, 1.0))


def _herd(name: str | None, context: Context) -> Herd:
    return next(herd for herd in context.herds if name in (None, herd.name))


def _boids_near(part: declared.Gather | declared.KeepOut, context: Context) -> int:
    herd, spot = _herd(part.herd, context), context.tabletop.find(part.place)
    near = (herd.x - spot.x) ** 2 + (herd.y - spot.y) ** 2 < part.within**2
    if part.level:
        near &= np.abs(herd.z - (spot.top if spot.kind.platform else spot.z)) < _LEVEL
    return int(np.count_nonzero(near))


def _approach(goal: declared.Reach, context: Context) -> float:
    thing, place = context.tabletop.find(goal.object), context.tabletop.find(goal.place).box
    start = place.distance(thing.spec.x * context.desk.width, thing.spec.y * context.desk.depth)
    gap = place.distance(thing.x, thing.y)
    if thing.z < -_LEVEL:  # What has fallen off keeps a place at the desk's edge.
        return 0.0
    return 1.0 if gap == 0 else _NEARLY * (1 - gap / max(start, gap))


def _form(goal: declared.Form, herd: Herd, context: Context) -> float:
    measures = measure(herd, context.desk)
    if measures.state == goal.state and herd.count >= goal.number:
        return 1.0
    p, m = measures.polarisation, measures.rotation
    order = {"mill": m, "parallel": p, "swarm": 1 - max(p, m)}[goal.state]
    return _NEARLY * min(order / ORDERED, herd.count / goal.number, 1.0)


def _notes_played(chimes: list[Thing], played: int, tick: int) -> int:
    """A herd is long, so a chime that it has begun to pass may sound again without harm."""
    if played == len(chimes):
        return played
    sounding = {chime for chime in chimes if chime.state.struck[0] == tick}
    while played < len(chimes) and chimes[played] in sounding:
        sounding.remove(chimes[played])
        played += 1
    return played if sounding <= set(chimes[:played]) else 0
