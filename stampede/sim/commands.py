"""Everything that can be done to the world from outside. A recording is a list of these.

A save spells each with its class's name and its fields' names, so renaming one takes a migration.
A `herd` of None is the first.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.sim.herd.own.rule import RuleName
from stampede.sim.scene.behaviours import Gesture, Point
from stampede.sim.scene.scene import ObjectSpec, Scene, TrailSpec


@dataclass(frozen=True)
class Move:
    name: str
    x: float
    """In fractions of the desk."""
    y: float
    upon: str | None = None
    """What to stand it on. Left out, it keeps to its support while it is over that."""
    forced: bool = False
    """Whether a lock gives way, as it does in the editor. In a challenge it never does."""


@dataclass(frozen=True)
class Turn:
    name: str
    angle: float
    """The new angle, in degrees."""
    forced: bool = False


@dataclass(frozen=True)
class Handle:
    name: str
    gesture: Gesture
    point: Point


@dataclass(frozen=True)
class Tap:
    """A click: a cube calls, and an eraser stomps."""

    name: str


@dataclass(frozen=True)
class Set:
    settings: dict[str, Any]
    herd: str | None = None


@dataclass(frozen=True)
class Add:
    spec: ObjectSpec


@dataclass(frozen=True)
class Remove:
    name: str


@dataclass(frozen=True, eq=False)
class Release:
    position: NDArray[np.float32]
    velocity: NDArray[np.float32]
    herd: str | None = None


@dataclass(frozen=True)
class Recall:
    """Send boids back to their mug."""

    ids: tuple[int, ...]
    herd: str | None = None


@dataclass(frozen=True)
class Tune:
    """Change any of an object's `part`, `instrument` and `pattern`, or a chime's `note`."""

    name: str
    keys: dict[str, Any]


@dataclass(frozen=True)
class Draw:
    """Lay a sugar trail."""

    trail: TrailSpec


@dataclass(frozen=True)
class RubOut:
    """Take away all trail within `radius` metres of a place, given in fractions of the desk."""

    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Choose:
    """Take one of a show's gifts. `herd` is for one that goes to a roast."""

    gift: str
    herd: str | None = None


@dataclass(frozen=True)
class Arrange:
    """Make the desk match a scene, keeping the herd and the meters of the objects that stay."""

    scene: Scene


@dataclass(frozen=True)
class UseRules:
    """Replace the user's own rules. It holds no code, and only names what the game was given."""

    rules: tuple[RuleName, ...]


Command = (
    Move
    | Turn
    | Handle
    | Tap
    | Choose
    | Recall
    | Set
    | Add
    | Remove
    | Release
    | Arrange
    | Draw
    | RubOut
    | Tune
    | UseRules
)
