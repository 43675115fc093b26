"""Playing a recording again from its start: stepping, seeking and verifying."""

import bisect
import contextlib
import dataclasses
import functools
import logging
import math
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from stampede.errors import RuleError, StampedeError
from stampede.files.saves.save_file import read_save, this_platform
from stampede.game import Game
from stampede.sim import RULES_VERSION
from stampede.sim.commands import Command
from stampede.sim.events import Event
from stampede.sim.herd.own.library import Given, Library, as_rules
from stampede.sim.units import DT
from stampede.sim.world.snapshot import Snapshot
from stampede.sim.world.world import MAX_EVENTS

BOOKMARK_TICKS = 30
MAX_BOOKMARK_BYTES = 256 << 20
MAX_BOOKMARKS = 512
"""Past either limit, bookmarks are thinned out, except just round the tick that is playing."""
_JUMP_TICKS = 5
"""A jump to a bookmark costs about as much as playing so many."""

_log = logging.getLogger(__name__)


class Difference(NamedTuple):
    """Where a replay parts from its recording."""

    tick: int
    """The first tick that is seen to differ."""
    since: int | None = None
    """If only the hash of the whole state differs, the last tick at which that agreed."""

    def __str__(self) -> str:
        if self.since is None:
            return f"first differs at tick {self.tick}"
        return (
            f"first differs between ticks {self.since} and {self.tick}, "
            "in something other than positions and meters"
        )


class _Bookmarks:
    """States to seek from. The first is kept whatever its size."""

    def __init__(self) -> None:
        self._ticks: list[int] = []
        self.states: dict[int, Snapshot] = {}
        self._bytes = 0

    def before(self, tick: int) -> int:
        """The last at or before a tick."""
        return self._ticks[bisect.bisect(self._ticks, tick) - 1]

    def add(self, tick: int, state: Snapshot) -> None:
        bisect.insort(self._ticks, tick)
        self.states[tick] = state
        self._bytes += _size_of(state)
        while len(self._ticks) > 1 and (
            self._bytes > MAX_BOOKMARK_BYTES or len(self._ticks) > MAX_BOOKMARKS
        ):
            self._bytes -= _size_of(self.states.pop(self._ticks.pop(self._least_missed(tick))))

    def _least_missed(self, now: int) -> int:
        """The index of the one that leaves the shortest gap, sparing the eighth nearest to now."""
        ticks = [*self._ticks, math.inf]
        here, spared = bisect.bisect_left(ticks, now), len(self._ticks) // 8
        return min(
            range(1, len(self._ticks)),
            key=lambda n: (here - spared < n <= here, ticks[n + 1] - ticks[n - 1]),
        )


def _size_of(state: Snapshot) -> int:
    return sum(array.nbytes for array in state.arrays.values())


class _ReplayedGame(Game):
    """It plays on whatever happens, and notes where it parts from its recording."""

    recorded: Sequence[int] = ()
    on_difference: Callable[[int], None]
    _failed: frozenset[str] = frozenset()

    def do(self, command: Command) -> None:
        # On another platform, or under other rules, a recorded command may no longer be possible.
        with contextlib.suppress(StampedeError):
            super().do(command)

    def _after_tick(self) -> None:
        if self.tick <= len(self.recorded) and self.checksums[-1] != self.recorded[self.tick - 1]:
            self.on_difference(self.tick)
        # A rule that failed in the game fails here too, and that tick went on without it.
        faults = self._world.faults
        for fault in [fault for fault in faults if isinstance(fault, RuleError)]:
            faults.remove(fault)
            if fault.rule not in self._failed:
                self._failed |= {fault.rule}
                _log.warning("at tick %d, %s", self.tick, fault)
        super()._after_tick()


class Replay:
    def __init__(self, path: str | os.PathLike[str], *, rules: Given | None = None) -> None:
        """A recording that was made with rules of your own must be given each version of them."""
        self._library = Library(as_rules(rules))
        self.recording = dataclasses.replace(read_save(path), library=self._library)
        self.length = len(self.recording.checksums)
        """In ticks."""
        self.parted_at: int | None = None
        """The first tick, of those played so far, that is not as it was recorded."""
        self.announce: Callable[[str], object] = functools.partial(_log.warning, "%s")
        """It is told of that tick, once."""
        try:
            self.game = self._watched(_ReplayedGame.replaying(self.recording))
            """It gives itself the recorded commands as it steps. Seeking may replace it."""
        except StampedeError as error:
            raise StampedeError(f"{path}: this recording cannot be played: {error}") from None
        self._bookmarks = _Bookmarks()
        self._mark()

    @property
    def tick(self) -> int:
        return self.game.tick

    @property
    def finished(self) -> bool:
        return self.tick >= self.length

    @property
    def notice(self) -> str | None:
        """Where it has parted from its recording, or else why it may."""
        if (tick := self.parted_at) is not None:
            since = f"From {tick * DT:.1f} s (tick {tick}) on"
            return f"{since}, the same commands give another game than the one recorded."
        version, platform = self.recording.version, self.recording.platform
        reasons = [f"on {platform}"] if platform != this_platform(self.recording) else []
        if version != RULES_VERSION:
            reasons.append(f"under {'older' if version < RULES_VERSION else 'newer'} rules")
        made = " and ".join(reasons)
        notice = f"This recording was made {made}, so it may play differently." if made else ""
        changed = self._library.changed(self.recording.rules_used())
        return f"{notice} {changed}".strip() or None

    def step(self, ticks: int = 1) -> None:
        """Play on, but not past the end."""
        stop, events = min(self.tick + max(ticks, 0), self.length), list[Event]()
        while self.tick < stop:
            self.game.step(min(stop - self.tick, BOOKMARK_TICKS - self.tick % BOOKMARK_TICKS))
            events = [*events, *self.game.events][-MAX_EVENTS:]
            self._mark()
        self.game.events = tuple(events)

    def seek(self, tick: int) -> None:
        """Go to a tick, from the nearest bookmark before it."""
        while not self.step_towards(tick):
            pass

    def step_towards(self, tick: int) -> bool:
        """Do the least part of a seek, which is one jump or one tick. Say whether it is there."""
        tick = min(max(tick, 0), self.length)
        bookmark = self._bookmarks.before(tick)
        if not bookmark - _JUMP_TICKS <= self.tick <= tick:
            self._return_to(bookmark)
        elif self.tick < tick:
            self.step()
        return self.tick == tick

    def verify(self, on_tick: Callable[[], object] = lambda: None) -> Difference | None:
        """Play it all from the start, and stop where it first differs from the recording."""
        self.seek(0)
        game, recorded = self.game, self.recording
        # Other rules hash other state.
        digests, agreed = recorded.digests if recorded.version == RULES_VERSION else {}, 0
        for checksum in recorded.checksums:
            game.step()
            on_tick()
            if game.checksums[-1] != checksum:
                return Difference(game.tick)
            if game.tick in game.digests and game.tick in digests:
                if game.digests[game.tick] != digests[game.tick]:
                    return Difference(game.tick, agreed)
                agreed = game.tick
        return None if game.digest() == recorded.state.digest() else Difference(game.tick, agreed)

    def _watched(self, game: _ReplayedGame) -> Game:
        game.recorded, game.on_difference = self.recording.checksums, self._part
        return game

    def _part(self, tick: int) -> None:
        if self.parted_at is None:
            self.parted_at = tick
            self.announce(self.notice or "")

    def _mark(self) -> None:
        if self.tick % BOOKMARK_TICKS == 0 and self.tick not in self._bookmarks.states:
            self._bookmarks.add(self.tick, self.game.snapshot())

    def _return_to(self, tick: int) -> None:
        log = self.recording.log
        given = bisect.bisect_right(log, tick, key=lambda entry: entry[0])
        so_far = dataclasses.replace(
            self.recording,
            state=self._bookmarks.states[tick],
            log=log[:given],
            script=log[given:],
            checksums=self.recording.checksums[:tick],
            digests={at: digest for at, digest in self.recording.digests.items() if at <= tick},
        )
        self.game = self._watched(_ReplayedGame.resume(so_far))
