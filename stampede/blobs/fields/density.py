"""The density of 2D blobs, and what can be told of it round one point.

Kernels take the blobs as rows of x, y, radius and strength, and put no cap on the density.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from stampede.blobs.checks import blob_rows, point_rows
from stampede.blobs.mesh import Floats
from stampede.compute.jit import inline, kernel


def density(
    points: ArrayLike, centres: ArrayLike, radii: ArrayLike, strengths: ArrayLike | None = None
) -> Floats:
    """The summed density at each of (n, 2) points, capped at 1.

    A blob of radius R gives `strength * (1 - d²/R²)⁴` at distance d, and nothing beyond R.
    """
    blobs = blob_rows(centres, radii, strengths, 2)
    x, y = np.array(point_rows(points, "points", 2).T, order="C")
    total = np.zeros(len(x))
    _add_blobs(total, x, y, blobs)
    return np.minimum(total, 1.0, out=total)


@inline
def falloff(share: float) -> float:
    """What a blob of strength 1 gives where d²/R² is `share`."""
    rest = max(1.0 - share, 0.0)
    return (rest * rest) * (rest * rest)


@inline
def density_at(blobs: Floats, x: float, y: float) -> float:
    """The summed density at one point, with no cap."""
    total = 0.0
    for blob in range(len(blobs)):
        squared = (x - blobs[blob, 0]) ** 2 + (y - blobs[blob, 1]) ** 2
        if squared < blobs[blob, 2] ** 2:
            total += blobs[blob, 3] * falloff(squared / blobs[blob, 2] ** 2)
    return total


@kernel
def _add_blobs(total: Floats, x: Floats, y: Floats, blobs: Floats) -> None:
    for blob in range(len(blobs)):
        centre_x, centre_y, radius, strength = blobs[blob]
        for point in range(len(total)):
            squared = (x[point] - centre_x) ** 2 + (y[point] - centre_y) ** 2
            total[point] += strength * falloff(squared / radius**2)


@inline
def gather(discs: Floats, x: float, y: float, reach: float) -> int:
    """Move to the front the rows whose disc comes within `reach` of a point, and count them."""
    count = 0
    for row in range(len(discs)):
        if (x - discs[row, 0]) ** 2 + (y - discs[row, 1]) ** 2 <= (discs[row, 2] + reach) ** 2:
            if row != count:
                for column in range(4):
                    held = discs[count, column]
                    discs[count, column] = discs[row, column]
                    discs[row, column] = held
            count += 1
    return count


@inline
def slope_at(blobs: Floats, x: float, y: float) -> tuple[float, float, float]:
    """The density and the two parts of its gradient."""
    total = slope_x = slope_y = 0.0
    for blob in range(len(blobs)):
        dx, dy, scale = x - blobs[blob, 0], y - blobs[blob, 1], 1 / blobs[blob, 2] ** 2
        rest = max(1 - (dx * dx + dy * dy) * scale, 0.0)
        cubed = blobs[blob, 3] * rest * rest * rest
        total += cubed * rest
        slope_x -= 8 * cubed * scale * dx
        slope_y -= 8 * cubed * scale * dy
    return total, slope_x, slope_y


@inline
def bounds_near(blobs: Floats, x: float, y: float, reach: float) -> tuple[float, float, float]:
    """Within `reach` of a point: the least and most density, and the most bend.

    The bend is the norm of the Hessian, which says how fast the gradient can change.
    """
    least = most = bend = 0.0
    for blob in range(len(blobs)):
        distance = math.sqrt((x - blobs[blob, 0]) ** 2 + (y - blobs[blob, 1]) ** 2)
        scale, strength = 1 / blobs[blob, 2] ** 2, blobs[blob, 3]
        nearest = min(max(distance - reach, 0.0) ** 2 * scale, 1.0)
        least += strength * falloff((distance + reach) ** 2 * scale)
        most += strength * falloff(nearest)
        # With u = d²/R², the Hessian's eigenvalues are 8(1-u)²/R² times (u - 1) and (7u - 1).
        bend += strength * 8 * scale * min(6 * (1 - nearest) ** 2, 1.0)
    return least, most, bend


@inline
def onto_outline(
    blobs: Floats, level: float, x: float, y: float, reach: float
) -> tuple[float, float, float, float]:
    """Newton's method along the gradient, from within `reach` of the outline.

    Returns the point and the gradient there, or a gradient of zero if it does not settle.
    """
    for _ in range(12):
        total, slope_x, slope_y = slope_at(blobs, x, y)
        steepness = slope_x**2 + slope_y**2
        if steepness == 0:
            break
        shift = (level - total) / steepness
        x, y = x + shift * slope_x, y + shift * slope_y
        if shift * shift * steepness < (1e-4 * reach) ** 2:
            return x, y, slope_x, slope_y
    return x, y, 0.0, 0.0
