"""What the herds steer round in one tick, and whose each piece is."""

from collections.abc import Iterator, Set

from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.edges import images_of
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.obstacles import LURE, Obstacle, obstacle_table
from stampede.sim.herd.tables import FloatTable
from stampede.sim.kinds.behaviour import behaviour_of
from stampede.sim.units import BOID_HEIGHT

Owners = list[Thing | None]


class Obstacles:
    """Nothing moves while the herds take their turns, so those that are alike share a table."""

    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self._tables: dict[tuple[bool, bool], tuple[FloatTable, Owners, list[str]]] = {}

    def for_herd(self, herd: Herd, fed: Set[str]) -> tuple[FloatTable, Owners]:
        """`fed` names the objects that it dares to brush."""
        alike = herd.flies, herd.storage.has_height
        if alike not in self._tables:
            found, desk = list(self._pieces(*alike)), self._tabletop.desk
            for (solid, rigid), owner in found[:] if desk.edges == "wrap" else ():
                found += [((image, rigid), owner) for image in images_of(solid, desk)]
            owners = [owner for _, owner in found]
            names = [owner.name if owner else "" for owner in owners]
            self._tables[alike] = obstacle_table([piece for piece, _ in found]), owners, names
        boxes, owners, names = self._tables[alike]
        if fed:
            boxes = boxes.copy()
            boxes[LURE, : len(names)] = [name in fed for name in names]
        return boxes, owners

    def _pieces(self, flies: bool, has_height: bool) -> Iterator[tuple[Obstacle, Thing | None]]:
        for mug in self._tabletop.mugs.values():
            yield (mug.solid, True), None
        for thing in self._tabletop.standing:
            if not thing.traits.solid:
                continue
            if thing.traits.rigid or flies:
                for solid in behaviour_of(thing).obstacles(thing):
                    yield (solid, True), thing
                continue
            # Walkers on the desk meet a soft thing's own outline. To those above, it is a box.
            for box in behaviour_of(thing).boxes(thing):
                yield (Solid(box, 0.0, BOID_HEIGHT), False), thing
            if has_height:
                yield (Solid(thing.box, BOID_HEIGHT + 1e-6, thing.top, springy=True), True), thing
