"""Turns the wall clock's uneven frames into whole ticks, and paces what not every frame needs."""

import math

from stampede.sim.units import DT

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
LONGEST_FRAME = 0.1
"""Time beyond this in one frame is dropped, so nothing leaps after a stall."""
TICKING_BUDGET = 0.04
"""The seconds that one frame may spend on ticks, so that the window keeps answering."""


class Pace:
    def __init__(self, paused: bool = False) -> None:
        self.paused = paused
        self.speed = 1.0
        self.alpha = 1.0
        """How far the picture is from the tick before last to the last."""
        self._tick_cost = 0.0

    def ticks_due(self, seconds: float) -> int:
        """How many ticks to run in a frame that took so long. A slow machine slows the game."""
        if self.paused:
            self.alpha = 1.0  # What is shown is then what the lab's numbers describe.
            return 0
        due, self.alpha = divmod(self.alpha + min(seconds, LONGEST_FRAME) * self.speed / DT, 1)
        affordable = max(TICKING_BUDGET // self._tick_cost, 1) if self._tick_cost else due
        if due > affordable:
            due, self.alpha = affordable, 1.0 - 1e-9
        return int(due)

    def spent(self, ticks: int, seconds: float) -> None:
        """Learn what a tick costs. One slow tick, as when a kernel compiles, is soon forgotten."""
        if ticks:
            self._tick_cost += 0.3 * (min(seconds / ticks, TICKING_BUDGET) - self._tick_cost)

    def shift_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]


class Chore:
    """Work that a fast screen's frames need not all do."""

    def __init__(self, hertz: float) -> None:
        self._period, self._waited = 1 / hertz, math.inf

    def due(self, seconds: float, now: bool = False) -> float | None:
        """After a frame of so many seconds: the time since it was last due, if it is due again."""
        waited = self._waited + seconds
        is_due = now or waited >= self._period
        self._waited = 0.0 if is_due else waited
        return min(waited, seconds + self._period) if is_due else None
