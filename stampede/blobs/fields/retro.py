"""The retro picture of 2D blobs: 16 levels of density, one for each pixel."""

import functools
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stampede.blobs.checks import blob_rows, check_method, picture_size
from stampede.blobs.fields.density import falloff
from stampede.blobs.mesh import Floats
from stampede.compute.jit import kernel
from stampede.errors import StampedeError

LEVELS = 16
PALETTE = np.frombuffer(
    bytes.fromhex(
        "0b0624 1b0f4d 301578 4e1a9b 7420ad 9c27ae c230a0 e13f88"
        "f5576c fd7752 ff9742 ffb640 ffd350 ffe877 fff6b0 ffffff"
    ),
    np.uint8,
).reshape(LEVELS, 3)
"""The red, green and blue of each level."""

LARGEST_SPRITE = 2048
_FULL = 256**4 - 1
_UNIT_STRENGTH = 256


def raster(
    centres: ArrayLike,
    radii: ArrayLike,
    size: tuple[int, int] = (320, 200),
    method: Literal["exact", "table"] = "exact",
    strengths: ArrayLike | None = None,
) -> NDArray[np.uint8]:
    """The level, from 0 to 15, at each pixel [y, x] of a picture of (width, height).

    The table method uses integers only. It rounds centres and radii to whole pixels, and
    strengths to 256ths.
    """
    blobs = blob_rows(centres, radii, strengths, 2)
    width, height = picture_size(size)
    check_method(method, ("exact", "table"))
    levels = np.empty((height, width), np.uint8)
    if method == "exact":
        _draw_exactly(levels, blobs, np.empty(width))
    else:
        _draw_from_sprites(levels, blobs)
    return levels


@kernel
def _draw_exactly(levels: NDArray[np.uint8], blobs: Floats, row: Floats) -> None:
    for y in range(len(levels)):
        row[:] = 0.0
        for blob in range(len(blobs)):
            centre_x, centre_y, radius, strength = blobs[blob]
            if abs(y - centre_y) < radius:
                left = max(int(centre_x - radius), 0)
                span = row[left : max(int(centre_x + radius) + 1, 0)]
                for x in range(len(span)):
                    squared = (left + x - centre_x) ** 2 + (y - centre_y) ** 2
                    span[x] += strength * falloff(squared / radius**2)
        for x in range(len(row)):
            levels[y, x] = int(min(LEVELS * row[x], LEVELS - 1))


def _draw_from_sprites(levels: NDArray[np.uint8], blobs: Floats) -> None:
    if (blobs[:, 2] > LARGEST_SPRITE).any():
        raise StampedeError(
            f"the table method takes radii up to {LARGEST_SPRITE} pixels; use the exact method"
        )
    # Any stronger, and the centre of a sprite would overflow 64 bits.
    blobs[:, 3] = np.minimum(blobs[:, 3], 2**22) * _UNIT_STRENGTH
    total = np.zeros(levels.shape, np.uint32)
    for x, y, radius, strength in np.rint(blobs).astype(np.int64).tolist():
        _add_sprite(total, _sprite(max(radius, 1)), x, y, strength)
    np.right_shift(total, 28, out=levels, casting="unsafe")


@functools.lru_cache(maxsize=16)
def _sprite(radius: int) -> NDArray[np.int64]:
    """[dy, dx + radius] for the lower half of a blob. The upper half is its mirror image."""
    dy, dx = np.ogrid[: radius + 1, -radius : radius + 1]
    rest = 256 - np.minimum(256 * (dx * dx + dy * dy).astype(np.int64) // radius**2, 256)
    return np.asarray(rest**4)


@kernel
def _add_sprite(
    total: NDArray[np.uint32], sprite: NDArray[np.int64], x: int, y: int, strength: int
) -> None:
    radius = len(sprite) - 1
    left, right = max(x - radius, 0), min(x + radius + 1, total.shape[1])
    if left < right:
        for row in range(max(y - radius, 0), min(y + radius + 1, len(total))):
            span, source = total[row, left:right], sprite[abs(row - y), left - x + radius :]
            for pixel in range(len(span)):
                span[pixel] = min(span[pixel] + (source[pixel] * strength >> 8), _FULL)
