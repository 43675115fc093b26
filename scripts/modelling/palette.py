"""The one set of paints that every model uses."""

from typing import NamedTuple


class Paint(NamedTuple):
    colour: str
    """sRGB, as '#rrggbb'."""
    gloss: float = 0.5
    """0 for felt, 1 for glaze."""

    def glazed(self) -> "Paint":
        return self._replace(gloss=1.0)

    def matt(self) -> "Paint":
        return self._replace(gloss=0.15)


CORAL = Paint("#ee5a52")
TERRACOTTA = Paint("#d96c43", 0.35)
ORANGE = Paint("#ff9626")
SUN = Paint("#ffc52e")
LEAF = Paint("#5cb544")
TEAL = Paint("#1fa9a0")
BLUE = Paint("#3f86e0")
NAVY = Paint("#2b3a5e", 0.65)
VIOLET = Paint("#8659d6")
PINK = Paint("#ff85a6", 0.3)
BLUSH = Paint("#ff9a8c", 0.3)
CREAM = Paint("#fff3dc")
WHITE = Paint("#ffffff")
INK = Paint("#1c1620", 0.9)
CARAMEL = Paint("#dc9048", 0.4)
COCOA = Paint("#74401f", 0.4)
COFFEE = Paint("#4d250e", 1.0)
PINE = Paint("#ecc692", 0.2)
CORK = Paint("#c08a52", 0.1)
STEEL = Paint("#c3cad4", 1.0)
