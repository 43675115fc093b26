"""A challenge's solution, as the commands that a player's hand would give, and back again."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from stampede.sim.commands import Command, Draw, Handle, Move, RubOut, Set, Tap, Turn
from stampede.sim.scene.challenge import Challenge, Spot, Step
from stampede.sim.scene.scene import Scene, TrailSpec, length_of
from stampede.sim.scene.settings import Desk
from stampede.sim.units import DT, TICKS_PER_SECOND

_LONGEST_REST = 20
"""In ticks. After a longer one, a recorded drag goes on as a new step."""


def moves(scene: Scene, challenge: Challenge) -> Iterator[tuple[int, Command]]:
    """Each command with its tick. There is one hand, so a drag waits for the one before it."""
    places, desk = {spec.name: (spec.x, spec.y) for spec in scene.objects}, scene.desk
    # While the desk is being arranged the clock stands still, however long the hand takes.
    timed = not challenge.arrange
    tick = 0
    for step in challenge.solution:
        tick = max(tick, round(step.at * TICKS_PER_SECOND))
        if step.set:
            yield tick, Set(step.set, step.herd)
        if step.rub_out:
            yield tick, RubOut(*step.rub_out)
        if step.draw:
            length = 0 if step.at_once else length_of(step.draw, desk.width, desk.depth)
            tick += timed * math.ceil(length / (step.speed * DT))
            yield tick, Draw(TrailSpec(points=step.draw, herd=step.herd))
        if step.move:
            for spot in _on_the_way(places[step.move], step, desk) if timed else ():
                if spot:
                    yield tick, Move(step.move, *spot)
                tick += 1
            yield tick, Move(step.move, *step.to, step.upon)
            places[step.move] = step.to
        if step.turn:
            yield tick, Turn(step.turn, step.angle)
        if step.handle:
            yield tick, Handle(*step.handle[:2], step.handle[2:])
        if step.tap:
            yield tick, Tap(step.tap)


def steps_of(log: Sequence[tuple[int, Command]], *, arrange: bool = False) -> tuple[Step, ...]:
    """Steps whose `moves` are this log of a challenge, but for tuning, which is only heard.

    Arranging takes no time anyway, so there the hand is left to be shown at its usual speed.
    """
    steps: list[dict[str, Any]] = []
    last = 0
    for tick, command in log:
        step: dict[str, Any] = {"at": round(tick / TICKS_PER_SECOND, 3)}
        match command:
            case Move(name, x, y, upon):
                drag = steps[-1] if steps else {}
                if (
                    drag.get("move") == name
                    and not drag["upon"]
                    and 0 < tick - last <= _LONGEST_REST
                ):
                    step = steps.pop()
                    step["path"] += [step["to"], *[None] * (tick - last - 1)]
                step["at_once"] = not (arrange or step.get("path"))
                step |= {"move": name, "path": step.get("path", []), "to": (x, y), "upon": upon}
            case Turn(name, angle):
                step |= {"turn": name, "angle": angle}
            case Set(settings, herd):
                step |= {"set": settings, "herd": herd}
            case Draw(trail):
                step |= {"draw": trail.points, "herd": trail.herd, "at_once": not arrange}
            case RubOut(x, y, radius):
                step |= {"rub_out": (x, y, radius)}
            case Handle(name, gesture, point):
                step |= {"handle": (name, gesture, *point)}
            case Tap(name):
                step |= {"tap": name}
            case _:
                continue
        steps.append(step)
        last = tick
    return tuple(map(Step.model_validate, steps))


def thinned(log: Sequence[tuple[int, Command]]) -> list[tuple[int, Command]]:
    """A log with one move of a drag for each tick, which names a support only on reaching it.

    It nearly always plays the same, but what was brushed against during a pause no longer is.
    """
    kept: list[tuple[int, Command]] = []
    for tick, command in log:
        if kept and kept[-1][0] == tick and _same_drag(kept[-1][1], command):
            kept.pop()
        kept.append((tick, command))
    for index in range(len(kept) - 1, 0, -1):
        (_, before), (tick, move) = kept[index - 1 : index + 1]
        if isinstance(move, Move) and isinstance(before, Move) and _same_drag(before, move):
            upon = None if move.upon == before.upon else move.upon
            kept[index] = tick, Move(move.name, move.x, move.y, upon)
    return kept


def _same_drag(first: Command, second: Command) -> bool:
    return isinstance(first, Move) and isinstance(second, Move) and first.name == second.name


def _on_the_way(start: Spot, step: Step, desk: Desk) -> Iterator[Spot | None]:
    """A place for each tick of a drag but its last. None is the tick of taking hold."""
    if step.path or step.at_once:
        yield from step.path
        return
    x0, y0 = start
    for leg, (x1, y1) in enumerate((*step.via, step.to)):
        length = math.hypot((x1 - x0) * desk.width, (y1 - y0) * desk.depth)
        ticks = math.ceil(length / (step.speed * DT))
        for done in range(ticks):
            share = done / ticks
            yield (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) if leg or done else None
        x0, y0 = x1, y1
