"""A blow on the desk, such as a stomp or a swat, which throws those near it outwards in an arc."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.sim.herd.herd import Herd
from stampede.sim.scene.behaviours import Point


class Blow(NamedTuple):
    outwards: float
    upwards: float
    """In metres a second, at its middle."""
    at_the_rim: float = 1.0
    """The share of those speeds that is left at its radius."""

    def velocities(self, dx: NDArray[Any], dy: NDArray[Any], radius: float) -> NDArray[np.float64]:
        """For what lies at these offsets from it."""
        distance = np.sqrt(dx * dx + dy * dy + 1e-4)
        share = 1 - (1 - self.at_the_rim) * np.minimum(distance / radius, 1)
        away = self.outwards * share / distance
        return np.column_stack([dx * away, dy * away, self.upwards * share])

    def strike(self, herd: Herd, at: Point, radius: float) -> None:
        dx, dy, dz = herd.x - at[0], herd.y - at[1], herd.z - at[2]
        if len(hit := np.flatnonzero(dx * dx + dy * dy + dz * dz < radius * radius)):
            herd.throw(hit, self.velocities(dx[hit], dy[hit], radius))
            herd.frighten(hit)
