"""Where the player hears from, and how a place on the desk sounds from there."""

import math
from typing import NamedTuple

from stampede.sim.settings import Desk

WIDEST = math.radians(25)
"""Stereo speakers stand at 30°. Stopping short of them leaves every part in both ears."""
FAINTEST, LOUDEST = 0.65, 1.15


class Listener(NamedTuple):
    """The camera, in the simulation's metres."""

    x: float
    y: float
    height: float
    facing_x: float = 0.0
    """The direction on the desk that is up the screen, of any length."""
    facing_y: float = -1.0

    def hear(self, x: float, y: float, desk: Desk) -> tuple[float, float]:
        """The bearing of a point, in radians to the right, and its gain.

        Distance is measured against the desk's own, so that a band is as loud on a large desk
        as on a small one, and zooming out loses nobody.
        """
        dx, dy = x - self.x, y - self.y
        distance = max(math.hypot(dx, dy, self.height), 1e-3)
        facing = math.hypot(self.facing_x, self.facing_y) or 1.0
        rightwards = (dy * self.facing_x - dx * self.facing_y) / facing / distance
        usual = math.hypot(desk.width / 2 - self.x, desk.depth / 2 - self.y, self.height)
        gain = min(max(math.sqrt(usual / distance), FAINTEST), LOUDEST)
        return WIDEST * math.tanh(3 * rightwards), gain
