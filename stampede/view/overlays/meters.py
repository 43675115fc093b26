"""The one indicator that a living object wears, and which pins it keeps beside that."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.thing import IN_TUNE, ThingView
from stampede.sim.kinds.meters import START_MOVING
from stampede.sim.world.view import WorldView
from stampede.view.frame import Meters, ViewState
from stampede.view.looks.look import Look
from stampede.view.pose import Pose
from stampede.view.render.geometry import srgb
from stampede.view.render.marks.lines import Colour, Lines, at_height
from stampede.view.render.marks.pins import ARROW, STAR, Pin
from stampede.view.render.ray_casts import hit_solid

MAX_METERS = 24
"""On a crowded desk only the nearest show, so that they do not bury it."""
WAKING, TUNING, TUNED = (1.0, 0.68, 0.1, 1.0), (0.96, 0.4, 0.22, 1.0), (0.05, 0.72, 0.62, 1.0)
_RIM, _TRACK = (1.0, 0.98, 0.93, 1.0), (0.36, 0.27, 0.22, 1.0)
_WAKING_SHARE = 0.3
_NEARER, _CLEARANCE = 0.026, 0.004
_LEAST = 0.02
_STEPS, _STRETCH = 24, 6
_SWEEP = np.linspace(-0.95, 0.95, _STEPS + 1)


def level_of(thing: ThingView) -> float:
    """How far it has come from asleep to in tune. Energy wakes it, and then music tunes it."""
    if thing.in_tune:
        return 1.0
    awake = 1.0 if thing.moving else min(thing.energy / START_MOVING, 1.0)
    return _WAKING_SHARE * awake + (1 - _WAKING_SHARE) * min(thing.music / IN_TUNE, 1.0)


def read_meters(things: Iterable[ThingView]) -> Meters:
    """Of those that have stirred."""
    return {
        it.name: (level, TUNED if it.in_tune else TUNING if it.playing else WAKING)
        for it in things
        if it.traits.living and (level := level_of(it)) > _LEAST
    }


def draw_meters(
    lines: Lines,
    world: WorldView,
    looks: Mapping[str, Look],
    pins: Sequence[Pin],
    pose: Pose,
    state: ViewState,
) -> list[Pin]:
    """Return the pins that are left. An object's pin becomes the rim of its meter."""
    meters = state.held_meters or read_meters(look.thing for look in looks.values())
    stirred = [looks[name] for name in meters if name in looks]
    eye, has_flyers = pose.eye(), any(herd.flies for herd in world.herds)
    stirred.sort(key=lambda look: math.dist(eye[:2], (look.x, look.y)))
    telling, metered = _most_telling(pins), set()
    lures = [it for it in world.things.values() if it.traits.taps] if has_flyers and stirred else []
    for look in stirred[:MAX_METERS]:
        metered.add(name := look.thing.name)
        pin, arc = telling.get(name), _arc(look, pose)
        if has_flyers:
            near = [*world.near("solid", look.x, look.y, world.desk.air), *lures]
            others = [looks[it.name] for it in near if it.name != name]
            arc = _before_flyers(arc, np.array(eye), others, world)
        _draw_meter(lines, arc, (*srgb(pin.colour), 1.0) if pin else _RIM, *meters[name])
    return [pin for pin in pins if pin.over == state.hovered or pin.over not in metered]


def fewest_pins(pins: Sequence[Pin], looks: Mapping[str, Look], hovered: str | None) -> list[Pin]:
    """A living object keeps one until it is pointed at."""
    telling = _most_telling(pins)
    return [
        pin
        for pin in pins
        if pin == telling[pin.over]
        or pin.over == hovered
        or not looks[pin.over].thing.traits.living
    ]


def _most_telling(pins: Sequence[Pin]) -> dict[str, Pin]:
    """Of each object's. One that gives a rule says more than an arrow or a star."""
    return {pin.over: pin for pin in sorted(pins, key=lambda pin: pin.sign not in (ARROW, STAR))}


def _arc(look: Look, pose: Pose) -> NDArray[np.float64]:
    """On the ground at its feet. There it covers no face, and objects that are nearer hide it."""
    thing = look.thing
    turns = math.radians(90 - pose.heading) - _SWEEP
    radius = 0.5 * math.hypot(*thing.size[:2]) if look.boxy else 0.56 * max(thing.size[:2])
    plan = (radius + 0.008) * np.column_stack([np.cos(turns), np.sin(turns)]) + (look.x, look.y)
    # It is brought along the line of sight, so that it looks the same and beans run beneath it.
    arc: NDArray[np.float64] = at_height(plan, look.lift) - pose.axes()[1] * _NEARER
    arc[:, 2] += _CLEARANCE
    return arc


def _before_flyers(
    arc: NDArray[np.float64], eye: NDArray[np.float64], others: Sequence[Look], world: WorldView
) -> NDArray[np.float64]:
    """Bring each stretch that no object hides halfway to the eye, from where it looks the same."""
    clear = []
    for ray in arc[::_STRETCH] - eye:
        far = float(np.linalg.norm(ray))
        hits = [other.hit(eye, ray / far) for other in others]
        hits += [hit_solid(eye, ray / far, mug.solid) for mug in world.mugs.values()]
        clear.append(all(hit is None or hit >= far for hit in hits))
    is_clear = np.interp(range(len(arc)), range(0, len(arc), _STRETCH), clear) == 1
    return np.where(is_clear[:, None], (arc + eye) / 2, arc)


def _draw_meter(
    lines: Lines, arc: NDArray[np.float64], rim: Colour, level: float, ink: Colour
) -> None:
    lines.path(arc, rim, 8.5)
    lines.path(arc[1:-1], _TRACK, 5)
    if steps := round(level * (_STEPS - 2)):
        lines.path(arc[1 : steps + 2], ink, 5)
