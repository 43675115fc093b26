"""Finding the objects that a scene puts on top of each other, without building a world."""

import math
from collections.abc import Iterator

from stampede.files.kit import kinds_of
from stampede.sim.boxes import Box, onto_desk, overlap
from stampede.sim.kinds import behaviour
from stampede.sim.mug import Mug
from stampede.sim.scene import Scene


def overlaps(scene: Scene) -> Iterator[tuple[int, str]]:
    """The index of each object that the world will ease aside, and the name of what it is on."""
    kinds = kinds_of(scene)
    placed = [("the mug", "prop", Mug.lying_in(scene.boids.mug, scene.desk).box)]
    for index, spec in enumerate(scene.objects):
        kind = kinds[spec.kind]
        if kind.box is None or spec.mesh:  # a mesh's box is not known until it is a jelly
            continue
        half = (spec.size / max(kind.box) if spec.size else 1.0) / 2
        x, y = spec.x * scene.desk.width, spec.y * scene.desk.depth
        box = Box(x, y, kind.box[0] * half, kind.box[1] * half, math.radians(spec.angle))
        box = onto_desk(box, scene.desk)
        for name, role, other in placed:
            # A behaviour is asked last, since it may bring numba with it.
            if overlap(box, other) and behaviour(role).solid and behaviour(kind.behaviour).solid:
                yield index, name
                break
        placed.append((spec.name, kind.behaviour, box))
