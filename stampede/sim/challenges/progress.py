"""How far a challenge has come: its goals, its limits, its clock and its score."""

import math
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from stampede.sim.challenges.goals import count_of, nearness_of, use_of
from stampede.sim.challenges.lost_causes import lost_cause
from stampede.sim.kinds.context import Context
from stampede.sim.saved import Saved
from stampede.sim.scene.challenge import (
    AnyGoal,
    AnyLimit,
    Asleep,
    Challenge,
    InTune,
    Melody,
    Standing,
    Sugar,
    Time,
)
from stampede.sim.units import DT, TICKS_PER_SECOND

POINTS_A_SECOND = 10
"""For each part that is in tune."""
POINTS_A_PART = 200
"""For each part that is in tune at the moment of winning."""
_LOOK_EVERY = 20
"""In ticks, for a lost cause."""
_SLACK = 1e-9
"""For the rounding error in a figure that should be whole."""


class Line(NamedTuple):
    """A goal or a limit, as the player is shown it."""

    text: str
    fraction: float
    """How much of a goal is done, or of a limit is used up."""
    figure: str
    """The same in words, such as '4 of 10 s'."""
    done: bool
    """Whether a goal is achieved, or a limit broken."""


@dataclass
class Progress:
    challenge: Challenge
    outcome: Annotated[Literal["won", "lost"] | None, Saved("outcome")] = None
    reason: Annotated[str, Saved("reason")] = ""
    """Why it was lost."""
    ticks: Annotated[int, Saved("ticks", 0)] = 0
    """How long the clock has run. It stops at the outcome, though the desk plays on."""
    points: Annotated[float, Saved("points", 0)] = 0.0
    held: Annotated[list[int], Saved("held", 0)] = field(default_factory=list)
    """For how many ticks each goal has been met."""
    nearness: Annotated[list[float], Saved("nearness", -1, 2)] = field(default_factory=list)
    """How near each goal is to being met, from 0 to 1. After the outcome, the nearest it came."""
    used: Annotated[list[float], Saved("used", 0)] = field(default_factory=list)
    """How much of each limit is used: boids fallen, say, or a sleeper's share of waking."""
    best: Annotated[list[float], Saved("best", -1, 2)] = field(default_factory=list)
    """The nearest that each goal has come."""

    def __post_init__(self) -> None:
        self.held = self.held or [0] * len(self.challenge.goals)
        self.nearness = self.nearness or [0.0] * len(self.challenge.goals)
        self.used = self.used or [0.0] * len(self.challenge.limits)
        self.best = self.best or list(self.nearness)

    @property
    def won(self) -> bool:
        return self.outcome == "won"

    @property
    def score(self) -> int:
        return round(self.points)

    @property
    def stars(self) -> int:
        if not self.won:
            return 0
        if bonuses := self.bonuses:
            return 3 - sum(not line.done for line in bonuses)
        return 1 + sum(self.score >= needed for needed in self.challenge.stars)

    @property
    def seconds_left(self) -> float:
        return max(self.challenge.seconds - self.ticks / TICKS_PER_SECOND, 0.0)

    @property
    def goals(self) -> list[Line]:
        """Those that are needed to win."""
        return self._goal_lines(bonus=False)

    @property
    def limits(self) -> list[Line]:
        """Those that it is lost by breaking."""
        return self._limit_lines(bonus=False)

    @property
    def bonuses(self) -> list[Line]:
        """What earns a star. Each is `done` if a win at this moment would earn it."""
        kept = (line._replace(done=not line.done) for line in self._limit_lines(bonus=True))
        return [*self._goal_lines(bonus=True), *kept]

    @property
    def waiting(self) -> list[bool]:
        """For each of the challenge's goals, whether its turn is still to come."""
        waiting, unfinished, barred = [], False, False
        for goal, held in zip(self.challenge.goals, self.held, strict=True):
            barred |= goal.then and unfinished
            waiting.append(barred)
            unfinished |= held < _needed(goal) and not goal.bonus
        return waiting

    def _goal_lines(self, *, bonus: bool) -> list[Line]:
        rows = zip(self.challenge.goals, self.held, self.nearness, self.waiting, strict=True)
        return [_goal_line(*row, over=bool(self.outcome)) for row in rows if row[0].bonus == bonus]

    def _limit_lines(self, *, bonus: bool) -> list[Line]:
        rows = zip(self.challenge.limits, self.used, strict=True)
        return [_limit_line(*row) for row in rows if row[0].bonus == bonus]

    def judge(self, context: Context) -> None:
        """Take account of the tick that has just ended."""
        if self.won:  # The band plays on, through its curtain call.
            for thing in context.tabletop.living:
                thing.energy = 1.0 if thing.in_tune else thing.energy
        if self.outcome:
            return
        self.ticks += 1
        parts = sum(thing.in_tune for thing in context.tabletop.living)
        self.points += parts * POINTS_A_SECOND * DT
        last = self.nearness
        goals = zip(self.challenge.goals, last, self.waiting, strict=True)
        self.nearness = [
            0.0 if waits else nearness_of(goal, context, before) for goal, before, waits in goals
        ]
        self.best = list(map(max, self.best, self.nearness))
        self.held = [
            held + (near >= 1) for held, near in zip(self.held, self.nearness, strict=True)
        ]
        self.used = [
            max(use_of(limit, context, before), before * _is_broken(limit, before))
            for limit, before in zip(self.challenge.limits, self.used, strict=True)
        ]

        limits = zip(self.challenge.limits, self.used, strict=True)
        held = zip(self.challenge.goals, self.held, strict=True)
        if broken := [it.text for it, used in limits if _is_broken(it, used) and not it.bonus]:
            self.outcome, self.reason = "lost", broken[0]
        elif slip := self._slip(last, context):
            self.outcome, self.reason = "lost", slip
        elif all(goal.bonus or ticks >= _needed(goal) for goal, ticks in held):
            # A second saved is worth more than the band could earn in it, so delay never pays.
            band = len(context.tabletop.living)
            self.points += parts * POINTS_A_PART + self.seconds_left * POINTS_A_SECOND * (band + 1)
            self.outcome = "won"
        elif self.seconds_left <= 0:
            self.outcome, self.reason = "lost", "Time ran out"
        elif self.ticks % _LOOK_EVERY == 0 and (reason := self._lost_cause(context)):
            self.outcome, self.reason = "lost", reason
        if self.outcome:
            self.nearness = self.best
            context.announce(self.outcome)

    def _slip(self, last: list[float], context: Context) -> str:
        """Which chime has just spoiled a strict melody, or nothing."""
        for goal, before, now in zip(self.challenge.goals, last, self.nearness, strict=True):
            if isinstance(goal, Melody) and goal.strict and not goal.bonus and now < before:
                due = round(before * len(goal.objects))
                for number, name in enumerate(goal.objects, 1):
                    sounds = context.tabletop.find(name).state.struck[0] == context.tick
                    if sounds and name not in goal.objects[: due + 1]:
                        return f"Chime {number} was struck before chime {due + 1}"
        return ""

    def _lost_cause(self, context: Context) -> str:
        """Why it can no longer be won, or nothing."""
        challenge, unmet = self.challenge, []
        times = [it.seconds for it in challenge.limits if isinstance(it, Time) and not it.bonus]
        left = math.ceil(min([challenge.seconds, *times]) * TICKS_PER_SECOND) - self.ticks
        start = end = 0  # In ticks from now, the soonest that a goal can begin, and all so far end.
        for goal, held in zip(challenge.goals, self.held, strict=True):
            start = end if goal.then else start
            if goal.bonus or held >= _needed(goal):
                continue
            end = max(end, start + _needed(goal) - held)
            if goal.seconds and end > left:
                return f"Too little time is left for “{goal.text}”"
            if nearness_of(goal, context, 0.0) < 1:  # Afresh, since it may still wait its turn.
                unmet.append(goal)
        return lost_cause(unmet, context, challenge)


def _needed(goal: AnyGoal) -> int:
    return max(round(goal.seconds * TICKS_PER_SECOND), 1)


def _goal_line(goal: AnyGoal, held: int, nearness: float, waiting: bool, *, over: bool) -> Line:
    if held >= _needed(goal):
        return Line(goal.text, 1.0, "done", True)
    if waiting:
        return Line(goal.text, 0.0, "later", False)
    count = count_of(goal)
    if goal.seconds and (nearness >= 1 or (held and not count)):
        figure = f"{held // TICKS_PER_SECOND} of {goal.seconds:g} s"
        return Line(goal.text, held / _needed(goal), figure, False)
    reached = math.floor(nearness * count + _SLACK)
    figure = f"{reached:,} of {count:,}" if count else f"{nearness:.0%}"
    if isinstance(goal, InTune):
        figure += " in tune"
    if over:
        figure = f"at best {figure}" if reached or (nearness and not count) else figure
    elif goal.seconds:
        figure += f", hold {math.ceil((_needed(goal) - held) / TICKS_PER_SECOND)} s"
    return Line(goal.text, nearness, figure, False)


def _rounded(used: float, places: int, *, up: bool) -> str:
    """Away from the limit, so that one just broken never reads as kept."""
    scaled = used * 10**places
    whole = math.ceil(scaled - _SLACK) if up else math.floor(scaled + _SLACK)
    return f"{whole / 10**places:.{places}f}"


def _is_broken(limit: AnyLimit, used: float) -> bool:
    return used >= 1 if type(limit) is Asleep else used > _allowance(limit)


def _allowance(limit: AnyLimit) -> float:
    keys = vars(limit)
    return float(keys.get("most") or keys.get("metres") or keys.get("seconds") or 0)


def _limit_line(limit: AnyLimit, used: float) -> Line:
    broken, most = _is_broken(limit, used), _allowance(limit)
    match limit:
        case Asleep():
            figure = "awake" if broken else "stirring" if used > 0.5 else "asleep"
        case Standing():
            figure = "down" if broken else "standing"
        case Sugar():
            figure = f"{_rounded(used, 2 if broken else 1, up=broken)} of {most:g} m"
        case Time():
            figure = f"{_rounded(used, 1 if broken else 0, up=broken)} of {most:g} s"
        case _:
            figure = f"{used:.0f} of {most:.0f}" if most else f"{used:.0f}" if used else "none"
    full = max(most, 0.01) if isinstance(limit, Sugar | Time) else most + 1
    return Line(limit.text, min(used / full, 1.0), figure, broken)
