"""Where a song's bars, beats and steps fall among the game's ticks.

A step is a sixteenth note. All are counted from 0 at tick 0, and count on as the song repeats. None
need last a whole number of ticks.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

TICKS_PER_SECOND = 60
SHORTEST_STEP, LONGEST_STEP = 2.4, 30.0
"""In ticks."""
_ROUNDING = 1e-6


class Metre(NamedTuple):
    top: int
    bottom: int

    @property
    def steps(self) -> int:
        return self.top * 16 // self.bottom

    @property
    def steps_per_beat(self) -> int:
        """A beat is a quarter note, which is dotted in 3/8, 6/8, 9/8 and 12/8."""
        return 6 if self.bottom == 8 and self.top % 3 == 0 else 4


class _Ruler:
    """Marks that repeat without end. The last of `marks` is the first of the next round."""

    def __init__(self, marks: Sequence[float]) -> None:
        self._marks, self._count, self._length = tuple(marks), len(marks) - 1, marks[-1]

    def position(self, number: float) -> float:
        rounds, index = divmod(math.floor(number), self._count)
        start, end = self._marks[index : index + 2]
        return rounds * self._length + start + number % 1 * (end - start)

    def number(self, position: float) -> float:
        rounds, rest = divmod(position, self._length)
        index = min(bisect_right(self._marks, rest), self._count) - 1
        start, end = self._marks[index : index + 2]
        return rounds * self._count + index + (rest - start) / (end - start)


class Timeline:
    def __init__(self, metres: Sequence[Metre], step_ticks: Sequence[float]) -> None:
        """From each bar's metre, and the tick of each step and of the end."""
        self.metres = tuple(metres)
        firsts = list(accumulate((metre.steps for metre in metres), initial=0))
        self.bars, self.steps, self.ticks = len(metres), firsts[-1], step_ticks[-1]
        """The length of the song, once through."""
        bars = list(zip(firsts, firsts[1:], metres, strict=False))
        beats = [step for a, b, metre in bars for step in range(a, b, metre.steps_per_beat)]
        eighths = [step for a, b, _ in bars for step in range(a, b, 2)]
        self.ticks_per_beat = self.ticks / len(beats)
        """The mean, if the tempo changes."""
        self._steps, self._bars = _Ruler(step_ticks), _Ruler(firsts)
        self._beats, self._eighths = _Ruler([*beats, self.steps]), _Ruler([*eighths, self.steps])

    @classmethod
    def steady(cls, tempo: float, metre: Metre, bars: int) -> "Timeline":
        """`tempo` is in beats a minute."""
        step = 60 * TICKS_PER_SECOND / metre.steps_per_beat / tempo
        return cls([metre] * bars, [number * step for number in range(bars * metre.steps + 1)])

    @property
    def tempo(self) -> float:
        return 60 * TICKS_PER_SECOND / self.ticks_per_beat

    def steps_at(self, tick: float) -> float:
        """How many steps have gone by."""
        return self._steps.number(tick)

    def beats_at(self, tick: float) -> float:
        return self._beats.number(self.steps_at(tick))

    def step_at(self, tick: float) -> int:
        """The step that is sounding."""
        return math.floor(self.steps_at(tick) + _ROUNDING)

    def bar_at(self, tick: float) -> int:
        return self.locate(self.step_at(tick))[0]

    def locate(self, step: int) -> tuple[int, int]:
        """A step's bar, and how many steps into that it is."""
        bar = math.floor(self._bars.number(step))
        return bar, step - self.first_step(bar)

    def first_step(self, bar: int) -> int:
        return round(self._bars.position(bar))

    def metre(self, bar: int) -> Metre:
        return self.metres[bar % self.bars]

    def tick_of_step(self, step: float) -> float:
        return self._steps.position(step)

    def tick_of_beat(self, beat: float) -> float:
        return self.tick_of_step(self._beats.position(beat))

    def tick_of_bar(self, bar: int) -> int:
        """The first whole tick of a bar."""
        return math.ceil(self.tick_of_step(self.first_step(bar)) - _ROUNDING)

    def next_half_beat(self, tick: int) -> int:
        """The first tick from `tick` on that begins an eighth note: a third of a dotted beat."""
        return self._next(self._eighths, tick)

    def next_beat(self, tick: int) -> int:
        """The first tick from `tick` on that begins a beat."""
        return self._next(self._beats, tick)

    def next_bar(self, tick: int) -> int:
        """The first tick from `tick` on that begins a bar."""
        return self._next(self._bars, tick)

    def _next(self, ruler: _Ruler, tick: int) -> int:
        number = math.floor(ruler.number(self.step_at(tick - 1))) + 1
        return math.ceil(self.tick_of_step(ruler.position(number)) - _ROUNDING)
