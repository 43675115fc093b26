"""Lines that explain a desk: what objects are tied to, and the dimension view's own parts."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.boxes import Box
from stampede.sim.herd.hunting import reach_of
from stampede.sim.herd.paths import trail_reach
from stampede.sim.herd.rings import Ring, is_direct
from stampede.sim.kinds.charge import charging_radius
from stampede.sim.scene.scene import TrailSpec
from stampede.sim.units import BOID_RADIUS
from stampede.sim.world.view import HerdView, WorldView
from stampede.view.frame import Frame
from stampede.view.herds.bodies import colour_of
from stampede.view.inks import BITE, CHARGE, DANGER, EDGES, SOLID, WHEEL
from stampede.view.looks.look import Look
from stampede.view.looks.marks import desk_top, ground_under
from stampede.view.render.geometry import srgb
from stampede.view.render.marks.lines import CIRCLE, Colour, Lines
from stampede.view.render.marks.pins import Pin

_SHEATH, _DEAD, _LIVE = (0.14, 0.15, 0.22, 1.0), (0.42, 0.44, 0.52, 1.0), (1.0, 0.72, 0.1, 1.0)
_WHITE = (1.0, 1.0, 1.0, 1.0)
_STEP, _MAX_STEPS = 0.012, 200

_COUNT = "#008c6b"
_MAX_FRIGHTENED = 1000
_MAX_HUNTERS = 8
"""Of a herd that hunts or is fled, so many show their range."""


def herd_ink(world: WorldView, herd: str) -> Colour:
    return *srgb(colour_of(world.find_herd(herd).settings)), 1.0


def herd_pins(world: WorldView, over: str, herd: str) -> list[Pin]:
    """A picture of the herd, unless it is the only one of beans, which would go without saying."""
    if [each.name for each in world.herds if not each.flies] == [herd]:
        return []
    settings = world.find_herd(herd).settings
    return [Pin(over, f"{settings.look} {settings.body}", colour_of(settings))]


def edging(ink: Colour) -> Colour:
    """What to set an ink off with, so that it shows on any ground."""
    return _SHEATH if sum(ink[:3]) > 1.7 else _WHITE


def draw_collar(lines: Lines, frame: Frame, look: Look, herd: str) -> None:
    """A band round its base, in a herd's colour."""
    ink = herd_ink(frame.world, herd)
    for colour, width in ((edging(ink), 10), (ink, 6.5)):
        lines.margin(look.drawn_box, 0.008, colour, width, z=look.lift + 0.002)


def draw_ghost(lines: Lines, path: Sequence[tuple[float, ...]]) -> None:
    """Faint, with a small ring where it ended."""
    if len(path) > 1:
        x, y, *z = path[-1]
        for colour, width in (((*_SHEATH[:3], 0.16), 5), ((*_WHITE[:3], 0.55), 2.5)):
            lines.path(path, colour, width)
            lines.circle(x, y, 0.012, colour, width, z=sum(z))


def draw_cable(lines: Lines, frame: Frame, machine: Look, source: Look) -> None:
    """It lies in slack curves. While it is live, pulses run along it to the machine."""
    start, span = np.array([source.x, source.y]), (machine.x - source.x, machine.y - source.y)
    length = float(np.hypot(*span))
    share = np.linspace(0, 1, min(int(length / _STEP), _MAX_STEPS) + 2)[:, None]
    slack = np.sin(np.pi * share) * np.sin(2 * np.pi * share) * min(0.1, 0.05 / max(length, 0.01))
    plan = start + share * span + slack * (-span[1], span[0])
    outside = ~(_within(source.drawn_box, plan) | _within(machine.drawn_box, plan))
    plan = plan[np.convolve(outside, (1, 1, 1))[1:-1] > 0]
    if len(plan) < 2:
        return
    raised = source.thing.z or machine.thing.z
    heights = [frame.world.floor_at(x, y) + 0.003 if raised else 0 for x, y in plan.tolist()]
    points = np.column_stack([plan, heights])
    live = source.thing.playing if source.thing.traits.living else source.thing.moving
    lines.path(points, _SHEATH, 5.5)
    lines.path(points, _LIVE if live else _DEAD, 3 if live else 1.5)
    if live and frame.marks:
        first = int(24 * frame.seconds) % 6
        lines.segments(points[:-1][first::6], points[1:][first::6], _WHITE, 4.5)


def _within(box: Box, plan: NDArray[np.float64]) -> NDArray[np.bool_]:
    across, along = box.to_local(plan[:, 0], plan[:, 1])
    return np.asarray((abs(across) < box.half_width) & (abs(along) < box.half_depth))


def outline_desk(lines: Lines, world: WorldView) -> None:
    edge = desk_top(world).box
    colour = EDGES[world.desk.edges]
    if any(herd.flies for herd in world.herds):
        lines.box(edge, world.desk.air, colour)
    else:
        lines.path(edge.corners(), colour, closed=True)
    for mug in world.mugs.values():
        lines.solid(mug.solid, SOLID)
    if any(herd.settings.charge for herd in world.herds):
        stations = [(mug.box, mug.base) for mug in world.refills()]
        stations += [(it.box, it.z) for it in world.things.values() if it.traits.living]
        for box, z in stations:
            lines.circle(box.x, box.y, charging_radius(box), CHARGE, z=z, dashed=True)
    for herd in world.herds:
        for ring in world.rings(herd):
            if is_direct(herd.settings):
                lines.reach(ring.source, ring.radius, WHEEL, sphere=herd.flies)
            else:
                _outline_ring(lines, world, ring, herd.flies)
        _mark_fright(lines, herd)
        _mark_charge(lines, world, herd)
        if herd.settings.flees:
            feared = world.find_herd(herd.settings.flees)
            _outline_hunters(lines, feared, herd, herd.settings.predator_range, DANGER)
        if herd.settings.catches and herd.settings.chases:
            hunted = world.find_herd(herd.settings.chases)
            reach = reach_of(herd.settings, hunted.settings)
            _outline_hunters(lines, herd, hunted, reach, BITE)


def touch_pins(world: WorldView) -> list[Pin]:
    """How many boids are touching each living object."""
    touched = (it for it in world.things.values() if it.traits.living and it.touches)
    return [Pin(thing.name, str(thing.touches), _COUNT) for thing in touched]


def _mark_fright(lines: Lines, herd: HerdView) -> None:
    """A stroke over each, as tall as it is frightened."""
    slots = np.flatnonzero(herd.fright)
    slots = slots[herd.id[slots] % (len(slots) // _MAX_FRIGHTENED + 1) == 0]
    heads = np.column_stack([herd.x[slots], herd.y[slots], herd.z[slots] + 2 * BOID_RADIUS])
    # It leans back, so that it shows from above too.
    lines.segments(heads, heads + np.outer(herd.fright[slots], (0, -0.02, 0.02)), DANGER, 2.5)


def _mark_charge(lines: Lines, world: WorldView, herd: HerdView) -> None:
    """A cross on each that is spent, and a line from each stray to the route that it makes for."""
    shown = herd.id % (herd.count // _MAX_FRIGHTENED + 1) == 0
    places = np.column_stack([herd.x, herd.y, herd.z])[shown]
    spent = places[herd.spent[shown] != 0]
    for arm in 1.3 * BOID_RADIUS * np.array([(1, 1, 0), (1, -1, 0)]) if len(spent) else ():
        lines.segments(spent - arm, spent + arm, CHARGE, 1.5)
    if (route := world.routes.get(herd.name)) and len(places):
        samples = world.laid(TrailSpec.model_construct(points=route.points))
        gaps = np.linalg.norm(places[:, None, :2] - samples[:, :2], axis=2)
        astray = gaps.min(axis=1) > trail_reach(herd.settings)
        lines.segments(places[astray], samples[gaps.argmin(axis=1)[astray]], WHEEL, 1.5)


def _outline_hunters(
    lines: Lines, hunters: HerdView, hunted: HerdView, reach: float, ink: Colour
) -> None:
    for slot in np.argsort(hunters.id)[:_MAX_HUNTERS]:
        position = float(hunters.x[slot]), float(hunters.y[slot]), float(hunters.z[slot])
        lines.reach(position, reach, ink, sphere=hunters.has_height or hunted.has_height)


def _outline_ring(lines: Lines, world: WorldView, ring: Ring, flies: bool) -> None:
    """Flyers have a highest track and a lowest. A walkers' ring lies along its ramp."""
    plan = ring.radius * CIRCLE + (ring.x, ring.y)
    if flies:
        levels = [np.full(len(plan), ring.z + side * ring.thickness / 2) for side in (-1, 1)]
    elif ring.slope:
        ramp = ground_under(world, ring.x, ring.y, ring.z)
        levels = [np.array([ramp.top_at(x, y) for x, y in plan.tolist()])]
    else:
        levels = [np.full(len(plan), ring.z)]
    for level in levels:
        lines.path(np.column_stack([plan, level]), WHEEL, 3, closed=True, dashed=True)
