"""What a loose object is to the physics."""

import math
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from stampede.blobs.mesh import Floats, Indices
from stampede.sim.saved import Saved

DENSITY, HOLLOW_DENSITY = 600.0, 150.0
"""In kg/m³: wood, and a ball."""
GONE = -0.6
"""A body that has fallen to this height is out of the game."""
CALM_TICKS = 24
"""After so long at rest, a body sleeps."""


class Shape(NamedTuple):
    half: tuple[float, float, float]
    is_round: bool
    mass: float

    @classmethod
    def of(cls, size: tuple[float, float, float], is_round: bool) -> "Shape":
        width, depth, height = (max(size),) * 3 if is_round else size
        density = HOLLOW_DENSITY * math.pi / 6 if is_round else DENSITY
        return cls((width / 2, depth / 2, height / 2), is_round, width * depth * height * density)


@dataclass(frozen=True)
class BodyState:
    pose: Annotated[Floats, Saved("pose", -1e3, 1e3)]
    """Its middle, then the quaternion w, x, y, z that turns it from upright and facing front."""
    velocity: Annotated[Floats, Saved("velocity", -1e3, 1e3)]
    """Of its middle, then its spin in its own axes."""
    calm: Annotated[Indices, Saved("calm", 0, CALM_TICKS)]
    """For how many ticks it has stayed at `anchor`."""
    anchor: Annotated[Floats, Saved("anchor", -1e3, 1e3)]
    """A recent pose. Judged by speed alone, a body that shivers on the spot would never sleep."""
    perch: Annotated[Floats, Saved("perch", -1e3, 1e3)]
    """The height at which it was last put down."""


def rotation(w: float, x: float, y: float, z: float) -> tuple[tuple[float, float, float], ...]:
    """The rows of a quaternion's matrix, which takes a body's axes to the desk's."""
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )


def tilt_of(pose: Floats) -> float:
    """Degrees from upright."""
    return math.degrees(math.acos(min(max(1 - 2 * (pose[4] ** 2 + pose[5] ** 2), -1), 1)))
