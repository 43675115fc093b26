"""Circles for the goals and limits that count boids, and pins over the objects that others name."""

import math
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from stampede.sim.challenges.progress import Progress
from stampede.sim.desk.boxes import Box
from stampede.sim.scene import challenge as declared
from stampede.sim.world.view import WorldView
from stampede.view.inks import DANGER
from stampede.view.looks.look import Look
from stampede.view.looks.marks import Mark, ground_under
from stampede.view.overlays.diagrams import edging, herd_ink
from stampede.view.render.marks.lines import CIRCLE, CLOCKWISE, Colour, Lines, at_height, steps_on
from stampede.view.render.marks.pins import ARROW, BARRED, STAR, Pin
from stampede.view.render.stage import Stage

_WANTED, _BONUS, _FORBIDDEN, _PLAYED, _LATER = "#2f7df0", "#ffb000", "#db214d", "#23a846", "#3d4668"
_COUNTED = (0.14, 0.72, 0.3, 1.0)
_FAINT = 0.45
_MAX_PINS = 3
"""Of one goal. A long row of dominoes has one in its middle, since a few would single those out."""


class GoalMarks:
    def __init__(self, stage: Stage, lines: Lines) -> None:
        self._stage, self._lines = stage, lines
        self._washes: list[Mark] = []
        self._used = 0

    def update(
        self, world: WorldView, progress: Progress | None, looks: Mapping[str, Look]
    ) -> list[Pin]:
        """Draw the circles, and return the pins."""
        self._used = 0
        pins: list[Pin] = []
        needed: set[str] = set()
        if progress and not progress.won:
            gathers = [it for it in progress.challenge.goals if isinstance(it, declared.Gather)]
            wanted = {it.place for it in gathers}
            needed = {it.place for it in gathers if not it.bonus}
            for limit in progress.challenge.limits:
                if isinstance(limit, declared.KeepOut):
                    self._circle(world, limit, looks[limit.place], fringe=limit.place in wanted)
            for goal, nearness, waiting in _unfinished(progress):
                if isinstance(goal, declared.Gather):
                    self._circle(world, goal, looks[goal.place], nearness, waiting)
                pins += _pins_for(goal, nearness, waiting, looks)
            for limit in progress.challenge.limits:
                if isinstance(limit, declared.Asleep | declared.Standing):
                    pins += [Pin(name, BARRED, _FORBIDDEN) for name in _some(limit.objects, looks)]
        for wash in self._washes[self._used :]:
            wash.remove()
        # With a star, what is needed to win would be taken for an extra.
        needed |= {pin.over for pin in pins if pin.sign == ARROW}
        return [pin for pin in pins if pin.sign != STAR or pin.over not in needed]

    def _circle(
        self,
        world: WorldView,
        part: declared.Gather | declared.KeepOut,
        look: Look,
        nearness: float = 0.0,
        waiting: bool = False,
        fringe: bool = False,
    ) -> None:
        """It lies at the height that counts, and a gathering's rim fills as the herd arrives.

        Where boids are wanted too, a warning is only a `fringe`, or they would be kept away.
        """
        thing, warns = look.thing, isinstance(part, declared.KeepOut)
        z = max(thing.top if part.level and thing.kind.platform else thing.z, 0.0)
        ink = DANGER if warns else herd_ink(world, part.herd or world.herds[0].name)
        strength = _FAINT if waiting else 1.0
        rim = at_height(part.within * CLOCKWISE + (look.x, look.y), z + 0.002)
        steps = steps_on(world.desk, rim)

        def stroke(kept: NDArray[np.intp], colour: Colour, width: float) -> None:
            self._lines.segments(rim[kept], rim[kept + 1], (*colour[:3], strength), width)

        if fringe:
            stroke(steps[steps % 4 < 2], ink, 13)
            return
        # A warning to only one herd has that herd's colour between its dashes.
        stroke(steps, herd_ink(world, part.herd) if warns and part.herd else edging(ink), 7)
        stroke(steps[steps % 4 < (2 if warns else 3)], ink, 7 if warns else 4.5)
        stroke(steps[steps < math.floor(nearness * len(CIRCLE))], _COUNTED, 4.5)
        if self._used == len(self._washes):
            self._washes.append(Mark(self._stage, self._stage.root, "zone", "zone.frag", ink))
        wash = self._washes[self._used]
        self._used += 1
        box = Box(look.x, look.y, part.within, part.within)
        wash.lay(box, ground_under(world, thing.x, thing.y, z))
        wash.node.set_shader_inputs(
            ink=(*(ink if warns else (1, 1, 1))[:3], strength), hatched=float(warns)
        )


def _unfinished(progress: Progress) -> Iterator[tuple[declared.AnyGoal, float, bool]]:
    """Each goal that is not done, how near it is, and whether it waits its turn."""
    lines = {False: iter(progress.goals), True: iter(progress.bonuses)}
    for row in zip(progress.challenge.goals, progress.nearness, progress.waiting, strict=True):
        if not next(lines[row[0].bonus]).done:
            yield row


def _pins_for(
    goal: declared.AnyGoal, nearness: float, waiting: bool, looks: Mapping[str, Look]
) -> list[Pin]:
    if isinstance(goal, declared.Melody) and not waiting:
        played = round(nearness * len(goal.objects))
        return [
            Pin(name, str(n + 1), _PLAYED if n < played else _WANTED if n == played else _LATER)
            for n, name in enumerate(goal.objects)
        ]
    names: tuple[str, ...] = ()
    match goal:
        case declared.InTune():
            names = tuple(name for name in goal.objects if not looks[name].thing.in_tune)
        case declared.Run():
            names = tuple(name for name in goal.objects if not looks[name].thing.moving)
        case declared.Topple():
            names = _some(goal.objects, looks)
        case declared.Reach():
            names = goal.object, goal.place
        case declared.Gather() if goal.bonus:
            names = (goal.place,)
    sign, colour = (STAR, _BONUS) if goal.bonus else (ARROW, _WANTED)
    return [] if waiting else [Pin(name, sign, colour) for name in names]


def _some(names: tuple[str, ...], looks: Mapping[str, Look]) -> tuple[str, ...]:
    """Of a tower only the top, since a pin lower down would cover it."""
    specs = {name: looks[name].thing.spec for name in names}
    names = tuple({(spec.x, spec.y): name for name, spec in specs.items()}.values())
    return names if len(names) <= _MAX_PINS else names[len(names) // 2 :][:1]
