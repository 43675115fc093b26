"""Spilled coffee: puddles of 2D blobs, which run together and slow the boids that wade in."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.fields.density import density_at
from stampede.blobs.mesh import Floats
from stampede.compute.jit import kernel
from stampede.sim.desk.thing import Thing, ThingView
from stampede.sim.herd.herd import Herd
from stampede.sim.kinds.behaviour import Behaviour
from stampede.sim.kinds.context import Context
from stampede.sim.saved import Saved

RIM = 0.3
"""The density at a puddle's edge. Boids are slowed inside that outline and nowhere else."""
DEEP = 0.5
"""The density from which they are slowed in full."""
WADING_SPEED = 0.3
"""As a share of the top speed."""

# A body, its lobes and two drops, as x, y and radius in widths of the puddle's box.
_SPLASH = np.array(
    [
        (0.0, 0.0, 0.62),
        (0.26, -0.09, 0.38),
        (0.12, 0.3, 0.31),
        (-0.24, 0.2, 0.37),
        (-0.3, -0.16, 0.26),
        (0.0, -0.33, 0.27),
        (0.42, 0.33, 0.1),
        (-0.33, -0.42, 0.075),
    ]
)
_REACH = 1.3  # in radii of the body: no lobe or drop has any density further from its centre


@dataclass(frozen=True)
class Puddle:
    splash: Annotated[Floats, Saved("splash", -1, 1)]


class Coffee(Behaviour):
    def create(self, thing: Thing, context: Context) -> None:
        # Each puddle has its own shape, and the same one whatever the seed.
        variety = zlib.crc32(thing.name.encode())
        splash = _SPLASH * (1 - 2 * (variety & 1), 1 - (variety & 2), 1)
        splash[:, 2] *= [0.94 + 0.03 * (variety >> 2 * n + 2 & 3) for n in range(len(splash))]
        thing.state = Puddle(splash)

    def meet_herd(self, things: Sequence[Thing], herd: Herd, context: Context) -> None:
        if herd.flies:
            return
        slowed, boids = herd.redirections(), (herd.x, herd.y, herd.z, herd.vx, herd.vy)
        wading = slowed[: _wade(*boids, puddle_blobs(things), herd.settings.velocity, slowed)]
        herd.redirect(wading)
        if herd.settings.charge and len(wading):
            herd.recharge(wading[:, 0].astype(np.intp))


def puddle_blobs(puddles: Sequence[Thing[Puddle] | ThingView[Puddle]]) -> NDArray[np.float64]:
    """The blobs that are both felt and drawn, as rows of x, y, radius and strength."""
    blobs = np.empty((len(puddles), len(_SPLASH), 4))
    for rows, puddle in zip(blobs, puddles, strict=True):
        turn = math.cos(puddle.angle), math.sin(puddle.angle)
        _spill(rows, puddle.state.splash, puddle.x, puddle.y, *turn, puddle.size[0])
    return blobs.reshape(-1, 4)


@kernel
def _spill(
    blobs: NDArray[np.float64],
    splash: NDArray[np.float64],
    x: float,
    y: float,
    cos: float,
    sin: float,
    width: float,
) -> None:
    for blob in range(len(splash)):
        blobs[blob, 0] = x + width * (splash[blob, 0] * cos - splash[blob, 1] * sin)
        blobs[blob, 1] = y + width * (splash[blob, 0] * sin + splash[blob, 1] * cos)
        blobs[blob, 2], blobs[blob, 3] = width * splash[blob, 2], 1.0


@kernel
def _wade(
    x: NDArray[np.float32],
    y: NDArray[np.float32],
    z: NDArray[np.float32],
    vx: NDArray[np.float32],
    vy: NDArray[np.float32],
    blobs: NDArray[np.float64],
    top_speed: float,
    slowed: NDArray[np.float32],
) -> int:
    """Fill in a row for each boid that is slowed, and return how many are."""
    count = 0
    for boid in range(len(x)):
        total = 0.0
        for body in range(0, len(blobs), len(_SPLASH)):
            squared = (x[boid] - blobs[body, 0]) ** 2 + (y[boid] - blobs[body, 1]) ** 2
            if squared < (_REACH * blobs[body, 2]) ** 2:
                total += density_at(blobs[body : body + len(_SPLASH)], x[boid], y[boid])
        depth = (total - RIM) / (DEEP - RIM)
        if depth > 0 and z[boid] <= 0:
            limit = top_speed * (1 - (1 - WADING_SPEED) * min(depth, 1.0))
            speed = math.sqrt(vx[boid] ** 2 + vy[boid] ** 2)
            if speed > limit:
                row, share = slowed[count], limit / speed
                row[0], row[1], row[2] = boid, x[boid], y[boid]
                row[3], row[4] = vx[boid] * share, vy[boid] * share
                count += 1
    return count
