"""Figures that describe the herd as a whole."""

import math
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.sim.herd.edges import wrapped_mean
from stampede.sim.herd.herd import Herd
from stampede.sim.scene.settings import Desk

State = Literal["parallel", "mill", "swarm", "changing"]

# The thresholds of Tunstrøm and others (2013).
ORDERED, DISORDERED = 0.65, 0.35


class Measures(NamedTuple):
    polarisation: float
    """The length of the mean unit heading."""
    rotation: float
    """The size of the mean cross product of unit offset from the herd's centre and heading."""
    nearest: float
    """The mean distance to the nearest boid in sight, in metres, of those that see one."""

    @property
    def state(self) -> State:
        if self.rotation < DISORDERED and self.polarisation > ORDERED:
            return "parallel"
        if self.polarisation < DISORDERED and self.rotation > ORDERED:
            return "mill"
        return "swarm" if max(self.polarisation, self.rotation) < DISORDERED else "changing"


def _from_middle(places: NDArray[np.float32], side: float) -> NDArray[Any]:
    return (places - wrapped_mean(places, side) + side / 2) % side - side / 2


def measure(herd: Herd, desk: Desk) -> Measures:
    if not herd.count:
        return Measures(0.0, 0.0, 0.0)
    dx, dy = herd.x - herd.x.mean(), herd.y - herd.y.mean()
    if desk.edges == "wrap":
        dx, dy = _from_middle(herd.x, desk.width), _from_middle(herd.y, desk.depth)
    # Walkers are measured from above, whatever level they are on.
    dz = herd.z - herd.z.mean() if herd.flies else np.float32(0)
    offset = np.maximum(np.sqrt(dx * dx + dy * dy + dz * dz), 1e-12)
    headings, turns = [herd.hx, herd.hy], [dx * herd.hy - dy * herd.hx]
    if herd.flies:
        headings.append(herd.hz)
        turns += [dy * herd.hz - dz * herd.hy, dz * herd.hx - dx * herd.hz]
    gaps = herd.nearest[herd.crowd > 0]
    return Measures(
        polarisation=min(math.hypot(*(each.mean() for each in headings)), 1.0),
        rotation=min(math.hypot(*((turn / offset).mean() for turn in turns)), 1.0),
        nearest=float(gaps.mean()) if len(gaps) else 0.0,
    )
