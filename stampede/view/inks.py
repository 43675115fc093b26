"""The colours of lines that explain the desk. The dimension view's legend names its own."""

from typing import NamedTuple

from stampede.sim.scene.settings import BoidSettings
from stampede.view.render.marks.lines import Colour

SOLID: Colour = (0.05, 0.27, 0.75, 1.0)
"""For what collides."""
RESTING: Colour = (0.42, 0.5, 0.66, 1.0)
"""For a loose thing that the physics has put to sleep."""
TOUCH: Colour = (0.0, 0.55, 0.42, 1.0)
"""For what touches or attracts."""
DANGER: Colour = (0.86, 0.13, 0.3, 1.0)
"""For what repels."""
WHEEL: Colour = (0.5, 0.15, 0.8, 1.0)
"""For the room that a flock takes."""
BITE: Colour = (0.1, 0.08, 0.1, 1.0)
"""For a hunter's reach."""
AIM: Colour = (0.93, 0.3, 0.25, 1.0)
"""For where something will throw, blow or roll."""
WARM: Colour = (1.0, 0.45, 0.12, 1.0)
SQUEEZED: Colour = (0.0, 0.6, 0.9, 1.0)
STRETCHED: Colour = (1.0, 0.42, 0.0, 1.0)
HIDDEN: Colour = (0.5, 0.15, 0.8, 1.0)
CHARGE: Colour = (0.75, 0.3, 0.0, 1.0)
"""For where charge is given or fetched, and for a boid that has none."""
ALARM: Colour = (0.9, 0.09, 0.13, 1.0)
"""For a toy in trouble, and a route that there is no sugar for. No route has it otherwise."""
EDGES = {"fall": DANGER, "wall": SOLID, "wrap": TOUCH}


class RouteSign(NamedTuple):
    colour: str
    """Written "#rrggbb"."""
    symbol: str
    """`render.marks.signs.OUTLINES` has its polygon."""


_ROUTE_SIGNS = {
    "plain": RouteSign("#1673f0", "circle"),
    "dark": RouteSign("#a82bd1", "square"),
    "light": RouteSign("#ffb300", "triangle"),
    "green": RouteSign("#0aa862", "diamond"),
    "flyers": RouteSign("#12b5cb", "star"),
}
SYMBOLS = [sign.symbol for sign in _ROUTE_SIGNS.values()]
"""In the order of the patterns in shaders/marks/route.frag."""


def route_sign(settings: BoidSettings) -> RouteSign:
    """How a herd's route is told from the others."""
    sign = _ROUTE_SIGNS["flyers" if settings.flies else settings.look]
    return sign._replace(colour=settings.colour) if settings.colour else sign
