"""Finding the boids of one herd that those of another have caught."""

import numpy as np
from numpy.typing import NDArray

from stampede.compute.jit import kernel
from stampede.sim.herd.herd import Herd
from stampede.sim.scene.settings import BoidSettings, Desk
from stampede.sim.units import BOID_RADIUS

_STRIP = 1000.0
"""Deeper than any desk."""


def reach_of(hunters: BoidSettings, hunted: BoidSettings) -> float:
    """Their bodies touch at this distance."""
    return BOID_RADIUS * (hunters.size + hunted.size)


def within_reach(hunted: Herd, hunters: Herd, desk: Desk) -> NDArray[np.intp]:
    """The slots of the hunted that touch a hunter."""
    reach = reach_of(hunters.settings, hunted.settings)
    jaws = np.column_stack([hunters.x, hunters.y, hunters.z]).astype(float)
    for axis, side in enumerate((desk.width, desk.depth)) if desk.edges == "wrap" else ():
        images = jaws[np.abs(jaws[:, axis] - side / 2) > side / 2 - reach]
        images[:, axis] += np.copysign(side, side / 2 - images[:, axis])
        jaws = np.vstack([jaws, images])
    # Strips as wide as the reach, each in order of y, leave three short runs to try for a boid.
    keys = jaws[:, 0] // reach * _STRIP + jaws[:, 1]
    order = np.argsort(keys)
    return np.flatnonzero(_touch(hunted.x, hunted.y, hunted.z, jaws[order], keys[order], reach))


@kernel
def _touch(
    x: NDArray[np.float32],
    y: NDArray[np.float32],
    z: NDArray[np.float32],
    jaws: NDArray[np.float64],
    keys: NDArray[np.float64],
    reach: float,
) -> NDArray[np.bool_]:
    caught = np.zeros(len(x), np.bool_)
    for slot in range(len(x)):
        for strip in range(-1, 2):
            key = (x[slot] // reach + strip) * _STRIP + y[slot]
            near = np.searchsorted(keys, key - reach)
            while near < len(keys) and keys[near] < key + reach and not caught[slot]:
                dx, dy = jaws[near, 0] - x[slot], jaws[near, 1] - y[slot]
                dz = jaws[near, 2] - z[slot]
                caught[slot] = dx * dx + dy * dy + dz * dz < reach * reach
                near += 1
    return caught
