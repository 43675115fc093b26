"""A challenge's solution being shown, with the hand that makes it."""

import contextlib
import math
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from stampede.app.notices import Notices
from stampede.app.session.session import Session
from stampede.errors import StampedeError
from stampede.game import Game
from stampede.sim.challenges.solution import moves
from stampede.sim.commands import Command, Draw, Move, RubOut, Turn
from stampede.sim.events import Event
from stampede.sim.scene.challenge import Challenge
from stampede.sim.scene.scene import Scene, length_of
from stampede.sim.units import DT

Point = tuple[float, float]
"""In metres."""

_LINGER = 40
"""The ticks for which the hand stays where it last was."""


class Stroke(NamedTuple):
    """A trail is laid whole, once the hand has had the time to draw it."""

    ticks: range
    points: list[Point]
    herd: str | None

    def drawn_by(self, tick: int) -> list[Point]:
        left = length_of(self.points, 1, 1) * (tick + 1 - self.ticks.start) / len(self.ticks)
        drawn = self.points[:1]
        for x, y in self.points[1:]:
            if (leg := math.dist(drawn[-1], (x, y))) > left:
                (from_x, from_y), share = drawn[-1], left / leg
                return [*drawn, (from_x + (x - from_x) * share, from_y + (y - from_y) * share)]
            drawn.append((x, y))
            left -= leg
        return drawn


class Demonstration(Session):
    """Arranging takes the game no time, so it is first acted out on a copy whose clock stands."""

    def __init__(
        self, scene: Scene, challenge: Challenge, notices: Notices, source: Path | None
    ) -> None:
        super().__init__(Game(scene), notices, source)
        self.watching, self.pace.paused = True, False
        script = list(moves(scene, challenge.model_copy(update={"arrange": False})))
        self._script = deque(script)
        self._tick, self._arranging = 0, challenge.arrange
        self._last: tuple[int, Command] | None = None
        self._strokes = []
        speeds = (step.speed for step in challenge.solution if step.draw)
        for tick, command in script:
            if isinstance(command, Draw):
                points = [self._metres(*point) for point in command.trail.points]
                ticks = math.ceil(length_of(points, 1, 1) / (next(speeds) * DT))
                self._strokes.append(Stroke(range(tick - ticks, tick), points, command.trail.herd))
        if not self._arranging:
            self.game.follow_solution()

    @property
    def stroke(self) -> Stroke | None:
        """The trail that is being drawn, as far as it has come."""
        now = next((it for it in reversed(self._strokes) if self._tick in it.ticks), None)
        return now and now._replace(points=now.drawn_by(self._tick))

    @property
    def hand(self) -> tuple[float, float, float] | None:
        """Where it is, with its height, while it is at work."""
        if stroke := self.stroke:
            return *stroke.points[-1], 0.0
        match self._last[1] if self._last and self._tick < self._last[0] + _LINGER else None:
            case Move(name) | Turn(name):
                thing = self.game.world.things[name]
                return thing.x, thing.y, thing.z
            case RubOut(x, y):
                return *self._metres(x, y), 0.0
        return None

    def advance(self, seconds: float) -> Sequence[Event]:
        arranging = self._arranging
        events = super().advance(seconds)
        return () if arranging else events

    def _step(self, ticks: int) -> None:
        self._tick += ticks
        while self._script and self._script[0][0] <= self._tick:
            self._last = self._script.popleft()
            if self._arranging:
                with contextlib.suppress(StampedeError):  # There may be no room on the way.
                    self.game.do(self._last[1])
        if not self._arranging:
            self.game.step(ticks)
        elif not self._script and self.hand is None:
            self.game = self.editor.game = Game(self.scene)
            self._arranging = False
            self.game.follow_solution()

    def _metres(self, x: float, y: float) -> Point:
        return x * self.desk.width, y * self.desk.depth
