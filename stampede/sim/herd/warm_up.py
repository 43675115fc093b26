"""Compiling a herd's kernels ahead of play, in stages that share none."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from stampede.sim.desk.mug import Mug
from stampede.sim.desk.tabletop import Tabletop
from stampede.sim.desk.trails import laid
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.neighbours.sightings import MAX_CANDIDATES
from stampede.sim.herd.obstacles import obstacle_table
from stampede.sim.herd.paths import passes_near
from stampede.sim.herd.steering.inputs import NOTHING
from stampede.sim.herd.surroundings import Surroundings
from stampede.sim.scene.settings import BoidSettings, Desk


class Stage(NamedTuple):
    name: str
    flies: bool = False
    has_height: bool = False

    def run(self) -> None:
        herd = Herd(BoidSettings(body="bird" if self.flies else "bean"), threads=1)
        if self.has_height:
            herd.storage.gain_height()
        _STAGES[self.name](herd)


def stages_for(settings: BoidSettings, has_height: bool, desk: Desk) -> list[Stage]:
    """Those that a herd's next tick may need."""
    names = ["move", "collide", "look", "steer"]
    if settings.max_number > MAX_CANDIDATES:
        names.append("crowd")
    names += ["edges"] * (desk.edges != "fall")
    return [Stage(name, settings.flies, has_height) for name in names]


def _move(herd: Herd) -> None:
    herd.storage.add(np.zeros((2, 4), np.float32))
    herd.pour(Mug.lying_in("lefttop", Desk()), 1, np.random.default_rng(0))
    herd.move()
    herd.seen_by(0, Desk())
    herd.redirect(np.zeros((1, 5), np.float32))


def _steer(herd: Herd) -> None:
    around, tabletop = Surroundings(), Tabletop(Desk(), ())
    around.survey(tabletop, herd, tick=0)
    herd.steer(around.inputs((), seed=0), obstacle_table([]))
    passes_near(NOTHING, 0.0, 0.0, 0.0, 0.0)
    laid(((0.0, 0.0), (0.1, 0.1)), Desk(), [Mug.lying_in("lefttop", Desk()).solid])


def _look(herd: Herd) -> None:
    herd.find_neighbours(Desk(), tick=0)


def _crowd(herd: Herd) -> None:
    herd.storage.add(np.full((MAX_CANDIDATES + 2, 4), 0.1, np.float32))
    _look(herd)


def _edges(herd: Herd) -> None:
    for desk in (Desk(edges="wall"), Desk(edges="wrap")):
        herd.collide(obstacle_table([]), desk)
        herd.find_neighbours(desk, tick=0)


_STAGES: dict[str, Callable[[Herd], object]] = {
    "move": _move,
    "collide": lambda herd: herd.collide(obstacle_table([]), Desk()),
    "look": _look,
    "steer": _steer,
    "crowd": _crowd,
    "edges": _edges,
}
