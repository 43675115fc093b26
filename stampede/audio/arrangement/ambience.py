"""The loops under the music: feet, their rumble, wings, a fan's hum and the cat's purr."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from stampede.sim.herd.thunder import thunder_of
from stampede.sim.world.view import HerdView, WorldView


def ambience(world: WorldView) -> Iterator[tuple[str, float, float, float]]:
    """Each loop that sounds, with its x, y and gain. All that make one sound share one loop."""
    for loop, flies in (("patter", False), ("wings", True)):
        if herds := [herd for herd in world.herds if herd.count and herd.flies == flies]:
            x, y, gain = _crowd(herds)
            yield loop, x, y, gain
            if thunder := max(thunder_of(herd) for herd in herds):
                yield "rumble", x, y, gain * thunder
    things = world.things.values()
    resting = [it for it in things if it.kind.behaviour == "cat" and not it.moving]
    makers = {
        "hum": [it for it in things if it.kind.behaviour == "fan" and it.moving],
        "purr": resting if resting and any(it.in_tune for it in things) else [],
    }
    for loop, some in makers.items():
        if some:
            x, y = np.mean([(it.x, it.y) for it in some], axis=0).tolist()
            yield loop, x, y, min(math.sqrt(len(some)), 1.5)


def _crowd(herds: Sequence[HerdView]) -> tuple[float, float, float]:
    """From their middle, louder for more boids and for faster ones."""
    counts, means = [herd.count for herd in herds], []
    for herd in herds:
        some = slice(None, None, herd.count // 64 + 1)
        speeds = np.hypot(herd.vx[some], herd.vy[some])
        means.append((herd.x[some].mean(), herd.y[some].mean(), speeds.mean()))
    x, y, speed = (np.dot(counts, means) / sum(counts)).tolist()
    return x, y, min(math.log1p(sum(counts) / 20) / 3, 1.3) * min(math.sqrt(speed / 0.3), 1.3)
