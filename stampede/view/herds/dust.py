"""The dust that a stampede raises."""

import numpy as np

from stampede.sim.herd.thunder import thunder_of
from stampede.sim.units import BOID_RADIUS, DT
from stampede.sim.world.view import HerdView
from stampede.view.render.marks.particles import Particles, Sprite

_PUFFS_A_SECOND = 26
_SECONDS = 2.2
_SAND = np.array([0.93, 0.8, 0.64])


def raise_dust(
    particles: Particles, herd: HerdView, ticks: int, random: np.random.Generator
) -> None:
    """For so many ticks just past. Puffs rise from boids at random, and so where they crowd."""
    if not (thunder := thunder_of(herd)):
        return
    seconds = min(ticks * DT, _SECONDS)
    rows = random.integers(herd.count, size=random.poisson(_PUFFS_A_SECOND * thunder * seconds))
    speeds = np.hypot(herd.vx[rows], herd.vy[rows])
    rows = rows[random.random(len(rows)) < speeds / 0.3]
    if not len(rows):
        return
    size = 0.15 * BOID_RADIUS * np.sqrt(herd.count) * random.uniform(0.6, 1.3, len(rows))
    particles.launch(
        Sprite.DUST,
        np.column_stack([herd.x[rows], herd.y[rows], herd.z[rows]]),
        np.column_stack([0.6 * herd.vx[rows], 0.6 * herd.vy[rows], 1.2 * size]),
        _SAND * random.uniform(0.88, 1.04, (len(rows), 1)),
        size=size,
        life=_SECONDS,
        age=random.uniform(0, seconds, len(rows)),
    )
