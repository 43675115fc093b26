"""Keeps the music's beat on the game's, however fast the game really runs.

The device plays by its own clock, so the music is planned a little ahead, a step at a time. While
the game keeps time every step has its written length. When it does not, steps are drawn out or
cut short, which changes the tempo and leaves the pitch alone.
"""

from collections import deque
from typing import NamedTuple

from stampede.music.synth.shaping import RATE, TICK
from stampede.music.synth.stem import sample_of
from stampede.music.timeline import Timeline

SHORTEST_PLAN, LONGEST_PLAN = round(0.3 * RATE), RATE
"""How far ahead to plan: enough to outlast a slow frame."""
MEMORY = round(1.5 * RATE)
SETTLING = RATE // 4
"""Frames and the device's clock both move in jerks, which even out over this long."""
ASTRAY, ON_TIME = 0.045 * RATE, 0.008 * RATE
"""The music starts to catch up when it is out by the first, and stops when within the second."""
LOST = 0.6 * RATE
SLOWEST, FASTEST = 0.1, 4.5
SHORTEST = 400
"""No step is cut shorter, which leaves a player room to join it to the next."""


class Sixteenth(NamedTuple):
    """One sixteenth note of the piece, and when the device plays it."""

    number: int
    start: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.length


class Conductor:
    """Times are samples of the device's clock."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.plan: deque[Sixteenth] = deque()
        """The step now sounding and those to come. Empty while there is no beat to follow."""
        self.ahead = SHORTEST_PLAN
        self._seen: deque[tuple[int, int]] = deque()
        self._catching_up = False

    def stop(self) -> None:
        self.plan.clear()
        self._seen.clear()

    def follow(self, tick: int, now: int) -> bool:
        """Plan on from `tick`. False if the plan so far was given up, as after a seek."""
        if self._seen and self._jumped(tick, now):
            self.stop()
        self._remember(tick, now)
        speed = self._speed()
        recent = [(clock, at) for clock, at in self._seen if now - clock <= SETTLING]
        origin = sum(clock - at * TICK / speed for clock, at in recent) / len(recent)

        def due(number: int) -> float:
            return origin + sample_of(self.timeline, number) / speed

        while self.plan and self.plan[0].end <= now:
            self.plan.popleft()
        if not SLOWEST <= speed <= FASTEST or (
            self.plan and abs(self.plan[0].start - due(self.plan[0].number)) > LOST
        ):
            self.plan.clear()
        unbroken = bool(self.plan)
        if not unbroken and SLOWEST <= speed <= FASTEST:
            number = self.timeline.step_at(tick)
            start = now - round((tick * TICK - sample_of(self.timeline, number)) / speed)
            length = max(round(self.written(number) / speed), SHORTEST)
            self.plan.append(Sixteenth(number, start, length))
            self._catching_up = False
        while self.plan and (last := self.plan[-1]).end < now + self.ahead:
            usual = self.written(last.number + 1) / speed
            length = max(self._length(usual, late=last.end - due(last.number + 1)), SHORTEST)
            self.plan.append(Sixteenth(last.number + 1, last.end, length))
        return unbroken

    def written(self, number: int) -> int:
        """The length of a step when the game keeps time."""
        return sample_of(self.timeline, number + 1) - sample_of(self.timeline, number)

    def next_step(self, after: int, every: int) -> Sixteenth | None:
        """The first step from `after` on that is a multiple of `every` steps into its bar."""
        if not self.plan:
            return None
        step = self.plan[0]
        while step.start < after or self.timeline.locate(step.number)[1] % every:
            step = self.step(step.number + 1)
        return step

    def step(self, number: int) -> Sixteenth:
        """As planned, or else as it would fall at the pace of the nearest that is."""
        near = self.plan[min(max(number - self.plan[0].number, 0), len(self.plan) - 1)]
        pace = near.length / self.written(near.number)
        gap = sample_of(self.timeline, number) - sample_of(self.timeline, near.number)
        return Sixteenth(number, near.start + round(gap * pace), round(self.written(number) * pace))

    def _jumped(self, tick: int, now: int) -> bool:
        then, last_tick = self._seen[-1]
        gained = (tick - last_tick) * TICK - (now - then) * self._speed()
        return tick < last_tick or abs(gained) > LOST

    def _remember(self, tick: int, now: int) -> None:
        if self._seen:
            frame = now - self._seen[-1][0]
            wanted = max(3 * frame, self.ahead - frame // 10)
            self.ahead = min(max(wanted, SHORTEST_PLAN), LONGEST_PLAN)
            if frame == 0:  # The clock moves in blocks, and may stand still between quick frames.
                self._seen.pop()
        self._seen.append((now, tick))
        while len(self._seen) > 2 and now - self._seen[0][0] > MEMORY:
            self._seen.popleft()

    def _speed(self) -> float:
        """Seconds of the game in a second of the device: exactly 1 unless it is clearly not."""
        (then, first), (now, last) = self._seen[0], self._seen[-1]
        played, passed = (last - first) * TICK, now - then
        if passed < SETTLING or abs(played - passed) < 2 * ASTRAY:
            return 1.0
        return max(played, 1) / passed

    def _length(self, usual: float, late: float) -> int:
        self._catching_up = abs(late) > (ON_TIME if self._catching_up else ASTRAY)
        if not self._catching_up:
            return round(usual)
        return round(min(max(usual - late / 2, usual / 2), usual * 2))
