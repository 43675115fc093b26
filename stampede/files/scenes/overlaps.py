"""Finding the objects that a scene puts on top of each other, without building a world."""

import math
from collections import defaultdict
from collections.abc import Iterator

from stampede.files.catalogue import catalogue, kinds_of, parsed_mesh
from stampede.sim.desk.boxes import Box, fits, onto_desk, overlap
from stampede.sim.desk.broad_phase import BroadPhase
from stampede.sim.desk.mug import Mug
from stampede.sim.desk.thing import size_of
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.sim.scene.scene import KindSpec, ObjectSpec, Scene


def overlaps(scene: Scene) -> Iterator[tuple[int, str]]:
    """The index of each object that the world will ease aside, and the name of what it is on."""
    kinds = kinds_of(scene, catalogue())
    placed: defaultdict[str | None, BroadPhase[tuple[str, Box]]] = defaultdict(BroadPhase)
    for site in scene.mug_sites():
        box = Mug.lying_in(site, scene.desk).box
        placed[None].put(("the mug", box), box.x, box.y, box.extent)
    for index, spec in enumerate(scene.objects):
        kind = kinds[spec.kind]
        if not BEHAVIOURS[kind.behaviour].solid:
            continue
        width, depth = _sides(spec, kind, scene)
        x, y = spec.x * scene.desk.width, spec.y * scene.desk.depth
        box = Box(x, y, width / 2, depth / 2, math.radians(spec.angle))
        if not fits(box, scene.desk):
            yield index, "the desk's edges"
        box = onto_desk(box, scene.desk)
        near = placed[spec.upon].near(box.x, box.y, box.extent)
        if under := next((name for name, other in near if overlap(box, other)), None):
            yield index, under
        placed[spec.upon].put((spec.name, box), box.x, box.y, box.extent)


def _sides(spec: ObjectSpec, kind: KindSpec, scene: Scene) -> tuple[float, float]:
    if mesh := spec.own.get("mesh"):
        from stampede.sim.kinds.jelly.shape import ground_covered

        return ground_covered(spec, parsed_mesh(scene.assets[mesh], mesh))
    return size_of(spec, kind)[:2]
