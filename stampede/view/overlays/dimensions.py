"""The parts of the dimension view that belong to no object: the desk, the air, and the herds."""

import numpy as np

from stampede.sim.herd.surroundings import Ring
from stampede.sim.world.view import WorldView
from stampede.view.looks.look import DANGER, SOLID, TOUCH
from stampede.view.looks.marks import desk_top, ground_under
from stampede.view.render.marks.lines import CIRCLE, Lines

_MAX_FEARED = 8
"""Of a herd that another flees, so many show their range."""


def outline_desk(lines: Lines, world: WorldView) -> None:
    edge = desk_top(world).box
    colour = {"fall": DANGER, "wall": SOLID, "wrap": TOUCH}[world.desk.edges]
    if any(herd.flies for herd in world.herds):
        lines.box(edge, world.desk.air, colour)
    else:
        lines.path(edge.corners(), colour, closed=True)
    for mug in world.mugs.values():
        lines.solid(mug.solid, SOLID)
    for herd in world.herds:
        for ring in world.rings(herd):
            _outline_ring(lines, world, ring, herd.flies)
        if herd.settings.flees:
            feared = world.find_herd(herd.settings.flees)
            for slot in np.flatnonzero(feared.id < _MAX_FEARED):
                place = float(feared.x[slot]), float(feared.y[slot]), float(feared.z[slot])
                is_3d = herd.has_height or feared.has_height
                lines.reach(place, herd.settings.predator_range, DANGER, sphere=is_3d)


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
        lines.path(np.column_stack([plan, level]), TOUCH, 3, closed=True, dashed=True)
