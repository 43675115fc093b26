"""A MIDI file's tempo and metre, as a `Timeline` on which its notes keep their times."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from stampede.files.songs.midi_messages import Messages
from stampede.music.timeline import LONGEST_STEP, SHORTEST_STEP, TICKS_PER_SECOND, Metre, Timeline

MAX_BARS = 5000
_USUAL_TEMPO = 500_000


class Clock:
    """Turns pulses into the game's ticks, from the bar in which the first note starts."""

    def __init__(self, file: Messages, first_start: int) -> None:
        tempos = {0: _USUAL_TEMPO} | {
            pulse: message.tempo
            for pulse, _, _, message in file.messages
            if message.type == "set_tempo" and message.tempo
        }
        self._quarter: float = file.division
        if file.division < 0:  # Time is in frames, and a tempo says only where the beats are.
            frames = -(file.division >> 8)
            per_second = (30 / 1.001 if frames == 29 else frames) * (file.division & 0xFF)
            self._quarter, tempos = per_second * tempos[0] / 1e6, {0: tempos[0]}
        self._pulses = list(tempos)
        self._paces = [tempo * TICKS_PER_SECOND / 1e6 / self._quarter for tempo in tempos.values()]
        self._ticks = [0.0]
        for (since, until), pace in zip(pairwise(self._pulses), self._paces, strict=False):
            self._ticks.append(self._ticks[-1] + (until - since) * pace)
        self._metres: dict[float, Metre] = {0: Metre(4, 4)} | {
            pulse: Metre(message.numerator, message.denominator)
            for pulse, _, _, message in file.messages
            if message.type == "time_signature" and message.numerator and message.denominator <= 64
        }
        changed = max(pulse for pulse in self._metres if pulse <= first_start)
        length = self._length(metre := self._metres[changed])
        first = changed + (first_start - changed) // length * length
        self._metres = {first: metre} | {p: m for p, m in self._metres.items() if p > first}
        origin = self.tick(first)
        self._ticks = [tick - origin for tick in self._ticks]

    def tick(self, pulse: float) -> float:
        index = bisect_right(self._pulses, pulse) - 1
        return self._ticks[index] + (pulse - self._pulses[index]) * self._paces[index]

    def pulse(self, tick: float) -> float:
        index = bisect_right(self._ticks, tick) - 1
        return self._pulses[index] + (tick - self._ticks[index]) / self._paces[index]

    def timeline(self, last_start: int, last_end: float) -> Timeline:
        """Whole bars, enough for the last note. Raises ValueError if they are too many."""
        # A note that hangs a little over a bar line does not earn another bar.
        end = max(last_start, last_end - self._quarter / 4)
        metres: list[Metre] = []
        ticks = [0.0]
        for count, (first, last, metre) in enumerate(self._bars()):
            if first > end and ticks[-1] > self.tick(end):
                break
            if count == MAX_BARS:
                raise ValueError(f"has more than the limit of {MAX_BARS:,} bars")
            if self.tick(last) - ticks[-1] >= SHORTEST_STEP:  # Otherwise it joins the next bar.
                metre, steps = self._steps(ticks[-1], first, last, metre)
                metres.append(metre)
                ticks += steps
        return Timeline(metres, ticks)

    def _bars(self) -> Iterator[tuple[float, float, Metre]]:
        """Each one's first pulse, its end and its metre. A new metre starts a new bar."""
        for (since, metre), until in zip(
            self._metres.items(), [*list(self._metres)[1:], math.inf], strict=True
        ):
            length, count = self._length(metre), 0
            while (first := since + count * length) < until:
                yield first, min(first + length, until), metre
                count += 1

    def _length(self, metre: Metre) -> float:
        return self._quarter * 4 * metre.top / metre.bottom

    def _steps(
        self, start: float, first: float, last: float, metre: Metre
    ) -> tuple[Metre, list[float]]:
        """A bar's metre, and the tick at which each of its steps ends.

        A tempo that no band could count is counted at a multiple, and a wild one evenly.
        """
        count = max(round(4 * (last - first) / self._quarter), 1)
        length = self.tick(last) - start
        while length / count > LONGEST_STEP:
            count *= 2
        while length / count < SHORTEST_STEP:
            count //= 2
        ends = [self.tick(first + (last - first) * (n + 1) / count) for n in range(count)]
        if not all(SHORTEST_STEP <= b - a <= LONGEST_STEP for a, b in pairwise([start, *ends])):
            ends = [start + length * (n + 1) / count for n in range(count)]
        return (metre if metre.steps == count else Metre(count, 16)), ends
