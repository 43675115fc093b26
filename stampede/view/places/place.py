"""What a file in models/places says. Lengths are metres, for the default desk."""

import functools
from typing import Literal

import yaml

from stampede.resources import MODELS
from stampede.view.render.stage import Light, Pair, Row

Side = Literal["back", "left", "front", "right"]
OUTWARDS: dict[Side, tuple[int, int]] = {
    "back": (0, 1),
    "left": (-1, 0),
    "front": (0, -1),
    "right": (1, 0),
}
"""In Panda's axes."""


class Skirt(Row):
    picture: str
    tile: float
    drop: float


class Table(Row):
    picture: str
    tile: Pair | None = None
    """The size at which the picture repeats. Left out, it covers the table once."""
    edge: str | None = None
    """A paint. Left out, it is the top's own wood."""
    legs: str | None = None
    skirt: Skirt | None = None


class Floor(Row):
    picture: str
    tile: float | None = None


class Wall(Row):
    picture: str
    tile: float | None = None
    gap: float = 1.75
    """From the table's edge."""


class Piece(Row):
    """A model of models/decor, which faces the table."""

    model: str
    side: Side = "back"
    along: float = 0.0
    """From the middle of that side, to the right as seen from the table."""
    gap: float
    """From the table's edge to its middle."""
    base: float
    """Above the table's top."""
    turn: float = 0.0
    size: float = 1.0
    row: float | None = None
    """Copies fill the whole side, and run on this far beyond its ends."""
    halo: float = 0.0
    """The radius of the light round its part named `glow`."""


class Place(Row):
    light: Light
    table: Table
    floor: Floor
    walls: dict[Side, Wall]
    decor: tuple[Piece, ...] = ()


@functools.cache
def read_place(name: str) -> Place:
    text = (MODELS / "places" / f"{name}.yaml").read_text("utf-8")
    return Place.model_validate(yaml.safe_load(text))
