"""Where the mug lies."""

import math
from typing import NamedTuple

from stampede.sim.desk.boxes import Box, Solid, onto_desk
from stampede.sim.scene.settings import Desk, MugSite, MugSpot

MUG_SIZE = (0.1, 0.12, 0.135)
"""Width, depth from base to mouth, and height with the handle uppermost, on the default desk."""


class Mug(NamedTuple):
    box: Box
    """Its mouth is the box's front, as an object's face is."""
    scale: float
    """A banquet table has a bigger mug."""

    @property
    def height(self) -> float:
        return MUG_SIZE[2] * self.scale

    @property
    def solid(self) -> Solid:
        return Solid(self.box, 0.0, self.height)

    @classmethod
    def lying_in(cls, site: MugSite, desk: Desk) -> "Mug":
        scale = max(1.0, min(desk.width, desk.depth) / Desk().depth)
        if isinstance(site, MugSpot):
            x, y = site.x * desk.width, site.y * desk.depth
        else:
            inset = 0.1 * scale
            x = inset if site.startswith("left") else desk.width - inset
            y = inset if site.endswith("top") else desk.depth - inset
        angle = math.atan2(x - desk.width / 2, desk.depth / 2 - y)
        box = Box(x, y, MUG_SIZE[0] * scale / 2, MUG_SIZE[1] * scale / 2, angle)
        if isinstance(site, MugSpot):
            turned = box if site.angle is None else box._replace(angle=math.radians(site.angle))
            box = onto_desk(turned, desk)
        return cls(box, scale)
