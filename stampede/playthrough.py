"""The one door to the world: commands go in, ticks pass, and all is recorded."""

import copy
import itertools
import numbers
from array import array
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Self

from stampede.errors import RuleError, StampedeError
from stampede.files.catalogue import assets_for, catalogue
from stampede.sim import RULES_VERSION
from stampede.sim.challenges.progress import Progress
from stampede.sim.commands import Command
from stampede.sim.events import Event
from stampede.sim.herd.own.library import Library
from stampede.sim.saved import read_state, write_state
from stampede.sim.scene.scene import KindSpec, Scene
from stampede.sim.tick import tick as one_tick
from stampede.sim.world.commands import apply_command
from stampede.sim.world.recording import DIGEST_TICKS, Recording, checksum
from stampede.sim.world.snapshot import Snapshot, digest, restore, take
from stampede.sim.world.view import WorldView
from stampede.sim.world.world import Supplies, World


class Playthrough:
    """What the picture, the sound and the exports need of a game. `Game` is its public face."""

    def __init__(self, scene: Scene, seed: int, threads: int | None = None) -> None:
        self.scene = scene
        """The scene as it started. `layout()` gives it as it now stands."""
        self.seed = seed
        self._catalogue: Mapping[str, KindSpec] = catalogue()
        self._origin: tuple[int, str | None] = RULES_VERSION, None
        """The version of the rules that it began under, and the platform if that is another."""
        supplies = Supplies(partial(assets_for, shipped=self._catalogue), threads=threads)
        self._adopt(World(scene, supplies, seed))
        self.log: list[tuple[int, Command]] = []
        self.checksums = array("I")
        """One for each tick so far, taken before that tick's commands."""
        self.digests: dict[int, str] = {}
        self.events: tuple[Event, ...] = ()
        """What happened in the last call of `step`, and in the commands just before it."""
        self.follow(())

    def _adopt(self, world: World) -> None:
        self._world = world
        self._progress = copy.deepcopy(world.progress)

    @property
    def world(self) -> WorldView:
        """For the picture, the sound and the interface. It is not public API."""
        return WorldView(self._world)

    # Time

    @property
    def tick(self) -> int:
        return self._world.tick

    def step(self, ticks: int = 1) -> None:
        """Let so many sixtieths of a second pass.

        If a rule of your own fails, the tick ends without it, and then `RuleError` is raised.
        """
        for _ in range(whole(ticks, "ticks")):
            one_tick(self._world)
            self.checksums.append(checksum(self._world))
            if self.tick % DIGEST_TICKS == 0:
                self.digests[self.tick] = self.digest()
            self._after_tick()
            if self._world.faults:
                break
        self.events = tuple(self._world.events)
        self._world.events.clear()
        self._refresh_progress()
        if faults := self._world.faults:
            self._world.faults = []
            raise min(faults, key=lambda fault: isinstance(fault, RuleError))  # Ctrl-C comes first.

    def _after_tick(self) -> None:
        self._catch_up_with_script()

    def follow(self, script: Iterable[tuple[int, Command]]) -> None:
        """Give each command of a script when its tick comes, in place of any earlier script.

        What is left of a list or a tuple goes into saves and copies. A generator cannot.
        """
        self._keeps_script = isinstance(script, Sequence)
        self._later = iter(script)
        self._script = deque(self._later if self._keeps_script else ())
        self._catch_up_with_script()

    def _catch_up_with_script(self) -> None:
        while True:
            if not self._script:
                self._script.extend(itertools.islice(self._later, 1))
            if not self._script or self._script[0][0] > self.tick:
                return
            self.do(self._script.popleft()[1])

    def do(self, command: Command) -> None:
        """Carry out a command and record it. Every change from outside comes here."""
        apply_command(self._world, command)
        self.log.append((self.tick, command))

    # Readings

    @property
    def progress(self) -> Progress | None:
        """How the challenge stands, if the scene is one. It is a copy that keeps up with play."""
        self._refresh_progress()
        return self._progress

    def _refresh_progress(self) -> None:
        if self._progress:
            write_state(self._progress, read_state(self._world.progress))

    def layout(self) -> Scene:
        """The desk as it now stands, with each object where it was last put."""
        return self._world.layout()

    def snapshot(self) -> Snapshot:
        return take(self._world)

    def digest(self) -> str:
        """A hash of all that affects the future."""
        return digest(self._world)

    # Keeping

    def recording(self) -> Recording:
        """A copy of the game so far."""
        return Recording(
            self.scene,
            self.seed,
            self.snapshot(),
            tuple(self.log),
            self.checksums[:],
            dict(self.digests),
            *self._origin,
            catalogue=dict(self._catalogue),
            script=tuple(self._script) if self._keeps_script else (),
            library=self._world.supplies.library,
        )

    @classmethod
    def resume(cls, recording: Recording) -> Self:
        """Carry on from where a recording ends."""
        game, supplies = cls._unbegun(recording)
        game._adopt(restore(recording.state, supplies))
        game.log, game.digests = list(recording.log), dict(recording.digests)
        game.checksums = array("I", recording.checksums)
        if recording.checksums:  # Or its replay would claim to be exact.
            game._origin = recording.version, recording.platform
        game.follow(recording.script)
        return game

    @classmethod
    def replaying(cls, recording: Recording) -> Self:
        """A recording's game at its start, which gives itself the recorded commands as it steps."""
        game, supplies = cls._unbegun(recording)
        supplies.library.require(recording.rules_used())
        game._adopt(World(game.scene, supplies, game.seed))
        game.follow(recording.log)
        return game

    @classmethod
    def _unbegun(cls, recording: Recording) -> tuple[Self, Supplies]:
        """With nothing laid out yet, since today's catalogue may not be the recording's."""
        game = cls(Scene(), recording.seed)
        game.scene, game._catalogue = recording.scene, {**catalogue(), **recording.catalogue}
        return game, Supplies(
            partial(assets_for, shipped=game._catalogue), Library(recording.library)
        )

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        # The kernels' tables are views of shared memory, which copying would part.
        return vars(self) | {"_world": (self.snapshot(), self._world.supplies)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._adopt(restore(*state["_world"]))


def whole(value: int, name: str, least: int = 0) -> int:
    if not isinstance(value, numbers.Integral) or value < least:
        raise StampedeError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return int(value)
