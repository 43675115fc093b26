"""Vector outlines of 2D blobs, by either method."""

from typing import Literal

from numpy.typing import ArrayLike

from stampede.blobs.checks import blob_rows, check_method, number
from stampede.blobs.mesh import Floats
from stampede.blobs.outlines.marching_squares import march_squares
from stampede.blobs.outlines.patrol import patrol

LOWEST_LEVEL = 1e-6


def outline(
    centres: ArrayLike,
    radii: ArrayLike,
    level: float = 0.5,
    step: float = 2.0,
    method: Literal["patrol", "squares"] = "patrol",
    strengths: ArrayLike | None = None,
) -> list[Floats]:
    """The closed loops along which the density equals `level`, each as (m, 2) points.

    The points are about `step` apart or closer, and the first is not repeated at the end. A loop's
    signed area is positive round an island and negative round a hole. Border patrol finds every
    loop, however small; marching squares finds those that its grid, `step` apart, falls inside.
    """
    blobs = blob_rows(centres, radii, strengths, 2)
    level = number(level, "level", LOWEST_LEVEL, 1)
    step = number(step, "step", 1e-12, 1e12)
    check_method(method, ("patrol", "squares"))
    if method == "squares":
        return march_squares(blobs, level, step)
    return patrol(blobs, level).loops(step)
