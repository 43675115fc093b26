"""A challenge's solution, as the commands that a player's hand would give."""

import math
from collections.abc import Iterator

from stampede.sim.challenge import Challenge
from stampede.sim.commands import Command, Move, Set
from stampede.sim.scene import Scene
from stampede.sim.units import DT, TICKS_PER_SECOND


def moves(scene: Scene, challenge: Challenge) -> Iterator[tuple[int, Command]]:
    """Each command with its tick. There is one hand, so a drag waits for the one before it."""
    places = {spec.name: (spec.x, spec.y) for spec in scene.objects}
    tick = 0
    for step in challenge.solution:
        tick = max(tick, round(step.at * TICKS_PER_SECOND))
        if step.set:
            yield tick, Set(step.set)
        if step.move is None:
            continue
        (x0, y0), (x1, y1) = places[step.move], step.to
        length = math.hypot((x1 - x0) * scene.desk.width, (y1 - y0) * scene.desk.depth)
        # While the desk is being arranged the clock stands still, however long the hand takes.
        ticks = 0 if challenge.arrange else math.ceil(length / (step.speed * DT))
        for done in range(1, ticks):
            share = done / ticks
            yield tick + done, Move(step.move, x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
        tick += ticks
        yield tick, Move(step.move, x1, y1)
        places[step.move] = step.to
