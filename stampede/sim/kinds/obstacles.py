"""What the herds steer round, and whose each piece is."""

from typing import NamedTuple

from stampede.sim.desk.boxes import Solid
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.thing import Thing
from stampede.sim.herd.edges import images_of
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.obstacles import LURE, obstacle_column, obstacle_table
from stampede.sim.herd.tables import FloatTable
from stampede.sim.kinds.behaviour import behaviour_of
from stampede.sim.units import BOID_HEIGHT

Owners = list[Thing | None]
Outlook = tuple[bool, bool]
"""Whether a herd flies, and whether it has height. Only soft things differ by that."""


class _Table(NamedTuple):
    boxes: FloatTable
    owners: Owners
    with_lures: dict[frozenset[str], FloatTable]


class Obstacles:
    """It is good until a command changes the desk. Most objects stand still, so it keeps much."""

    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self._columns: dict[Thing, dict[Outlook | None, tuple[list[bytes], list[bytes]]]] = {}
        self._tables: dict[Outlook, _Table] = {}

    def note_change(self, thing: Thing) -> None:
        """After a tick has changed its shape."""
        if self._columns.pop(thing, None):
            self._tables.clear()

    def for_herd(self, herd: Herd, fed: frozenset[str]) -> tuple[FloatTable, Owners]:
        """`fed` names the objects that it dares to brush."""
        outlook = herd.flies, herd.storage.has_height
        if (table := self._tables.get(outlook)) is None:
            table = self._tables[outlook] = self._table(outlook)
        if (boxes := table.with_lures.get(fed) if fed else table.boxes) is None:
            boxes = table.with_lures[fed] = table.boxes.copy()
            boxes[LURE, : len(table.owners)] = [bool(it and it.name in fed) for it in table.owners]
        return boxes, table.owners

    def _table(self, outlook: Outlook) -> _Table:
        mugs = [(mug.solid, True) for mug in self._tabletop.mugs.values()]
        columns, images = self._with_images(mugs)
        owners, images_owners = Owners([None] * len(columns)), Owners([None] * len(images))
        for thing in self._tabletop.standing:
            if thing.traits.solid:
                kept = self._columns.setdefault(thing, {})
                key = None if thing.traits.rigid else outlook
                if key not in kept:
                    kept[key] = self._with_images(_pieces(thing, *outlook))
                own, beyond = kept[key]
                columns += own
                owners += [thing] * len(own)
                if beyond:
                    images += beyond
                    images_owners += [thing] * len(beyond)
        return _Table(obstacle_table(columns + images), owners + images_owners, {})

    def _with_images(self, pieces: list[tuple[Solid, bool]]) -> tuple[list[bytes], list[bytes]]:
        """Their columns, and those of their copies beyond the edges of a wrapped desk."""
        desk, own = self._tabletop.desk, [obstacle_column(*piece) for piece in pieces]
        if desk.edges != "wrap":
            return own, []
        return own, [
            obstacle_column(it, rigid) for solid, rigid in pieces for it in images_of(solid, desk)
        ]


def _pieces(thing: Thing, flies: bool, has_height: bool) -> list[tuple[Solid, bool]]:
    """Each with whether it is rigid."""
    behaviour = behaviour_of(thing)
    if thing.traits.rigid or flies:
        return [(solid, True) for solid in behaviour.obstacles(thing)]
    # Walkers on the desk meet a soft thing's own outline. To those above, it is a box.
    cushion = Solid(thing.box, BOID_HEIGHT + 1e-6, thing.top, springy=True), True
    low = [(Solid(box, 0.0, BOID_HEIGHT), False) for box in behaviour.boxes(thing)]
    return low + [cushion] * has_height
