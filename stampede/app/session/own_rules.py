"""The rules files named with --rules: giving them to each desk, and following their edits."""

import contextlib
import functools
from collections.abc import Sequence
from pathlib import Path

from stampede.app import user_folders
from stampede.app.jobs import Job, Report
from stampede.app.notices import message
from stampede.app.session.pace import Chore
from stampede.app.session.reloading import POLL_RATE, FileWatch
from stampede.app.session.shell import Part, Shell
from stampede.app.ui.card import Card, Dock
from stampede.errors import RuleError, StampedeError, quote
from stampede.files.atomic import write_atomically
from stampede.files.rules import RuleFile, read_rules
from stampede.game import Game
from stampede.sim.herd.own.library import assigned, newest
from stampede.sim.herd.own.rule import Rule
from stampede.sim.world.recording import Recording

REHEARSAL_TICKS = 4
TRIAL_TICKS = 300
"""A version that fails within so many ticks gives way to the one before it."""
_SHOWN_TICKS = 120
"""A failure that has stopped is shown for so much longer."""
_TOPIC = "own rules"


def rules_for(game: Game, files: Sequence[RuleFile]) -> list[Rule]:
    """Those whose herds are on its desk."""
    herds = {herd.name for herd in game.world.herds}
    given = assigned((rule for file in files for rule in file.rules), game.settings.name)
    return newest(rule for rule in given if rule.herd in herds)


def rehearse(recording: Recording, files: Sequence[RuleFile]) -> None:
    """Try rules on a copy of a game, which also compiles what they call. It is slow."""
    game = Game.resume(recording)
    game.use_rules(rules_for(game, files))
    game.step(REHEARSAL_TICKS)


def kept_copy(file: RuleFile) -> Path:
    """A recording needs each version that ran in it, and the user's editor keeps only the last."""
    return user_folders.saves() / "rules" / f"{file.path.stem}-{file.version}.py"


class OwnRules(Part):
    def __init__(self, shell: Shell, files: Sequence[RuleFile]) -> None:
        super().__init__(shell)
        self._first = self.session
        self._files = list(files)
        self._watches = [FileWatch(file.path) for file in files]
        self._reading: dict[int, Job[RuleFile]] = {}
        self._poll = Chore(POLL_RATE)
        self._given: tuple[Game, list[Rule]] | None = None
        self._on_trial: tuple[int, RuleFile, int] | None = None
        """Which file was last reloaded, what it replaced, and the tick at which it is trusted."""
        self._mistakes: dict[int, StampedeError] = {}
        """Why a file, as it now stands, is not running."""
        self._failure: tuple[StampedeError, int] | None = None
        """How the running rules last failed, and at which tick."""
        for file in files:
            self._remember(file)

    def update(self, seconds: float) -> None:
        """Call it before a desk's first tick, so that none starts without its rules."""
        if not self._files:
            return
        self._heed_failure()
        if self._poll.due(seconds) is not None and self._are_welcome:
            self._read_edits()
        for index in [index for index, job in self._reading.items() if job.wait()]:
            self._take(index, self._reading.pop(index))
        if self._are_welcome:
            self._give()

    def cards(self) -> list[Card]:
        if self._mistakes:
            text = f"The last good rules are still running.\n{[*self._mistakes.values()][-1]}"
        elif self._failure:
            text = f"The herd goes on without it.\n{self._failure[0]}"
        else:
            return []
        for file in self._files:
            text = text.replace(str(file.path), file.path.name)
        return [Card("rule mistake", message(text, "warning", lines=8), Dock.BOTTOM)]

    @property
    def _are_welcome(self) -> bool:
        """A challenge gets them only if it was named along with them."""
        session, first = self.session, self._first
        named = session.scene is first.scene or (first.source and session.source == first.source)
        return not session.watching and bool(named or not session.scene.challenge)

    def _give(self) -> None:
        game = self.session.game
        wanted = rules_for(game, self._files)
        if (game, wanted) == self._given:
            return
        self._given, self._failure = (game, wanted), None
        given = {"", *(rule.herd for rule in wanted)}
        for rule in (it for file in self._files for it in file.rules if it.herd not in given):
            name, herd = quote(rule.name), quote(rule.herd)
            words = f"The rule {name} is for {herd}, a herd that is not here."
            self.notices.warn(words, f"{_TOPIC} herd")
        if {rule.named for rule in wanted} != {rule.named for rule in game.world.rules}:
            try:
                game.use_rules(wanted)
            except StampedeError as error:
                self.notices.warn(error, _TOPIC)

    def _read_edits(self) -> None:
        for index, watch in enumerate(self._watches):
            if watch.changed():
                # An earlier reading is dropped, not waited for: its code may never return.
                recording, files = self.session.game.recording(), list(self._files)
                self._reading[index] = Job(functools.partial(_reread, index, files, recording))

    def _take(self, index: int, job: Job[RuleFile]) -> None:
        self._mistakes.pop(index, None)
        try:
            file = job.result()
        except StampedeError as error:
            self._mistakes[index] = error
            return
        before, self._files[index] = self._files[index], file
        until = self.session.game.tick + TRIAL_TICKS
        self._on_trial = None if self._failure else (index, before, until)
        self._remember(file)
        self.notices.say(f"Reloaded {file.path.name}", topic=_TOPIC)

    def _remember(self, file: RuleFile) -> None:
        self.current.library = self.current.library.plus(file.rules)
        if not (self._first.watching or user_folders.exists(kept_copy(file))):
            try:
                write_atomically(kept_copy(file), file.text.encode())
            except StampedeError as error:
                self.notices.warn(error, f"{_TOPIC} copy")

    def _heed_failure(self) -> None:
        session = self.session
        tick, fault, session.fault = session.game.tick, session.fault, None
        if self._on_trial and tick > self._on_trial[2]:
            self._on_trial = None
        if fault is None:
            if self._failure and tick > self._failure[1] + _SHOWN_TICKS:
                self._failure = None
        elif self._on_trial and _is_of(self._files[self._on_trial[0]], fault):
            index, self._files[index], _ = self._on_trial
            self._mistakes[index], self._on_trial = fault, None
        else:
            self._failure = fault, tick


def _is_of(file: RuleFile, fault: RuleError) -> bool:
    return any(rule.name == fault.rule for rule in file.rules)


def _reread(index: int, files: list[RuleFile], recording: Recording, _: Report) -> RuleFile:
    file = files[index] = read_rules(files[index].path)
    try:
        rehearse(recording, files)
    except StampedeError as error:
        if not isinstance(error, RuleError) or _is_of(file, error):  # Not another file's.
            raise
    return file


def warm_up(game: Game, files: Sequence[RuleFile]) -> None:
    """A mistake in them is left for the window to show."""
    with contextlib.suppress(StampedeError):
        rehearse(game.recording(), files)
