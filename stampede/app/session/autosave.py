"""Saves: named, quick and automatic, and carrying on after a crash.

So that no window writes over another's autosave, each locks a numbered slot until it ends. The next
start moves that game aside, over the slot's game before. So there are at most two files a slot.
"""

import contextlib
import logging
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from stampede.app import user_folders
from stampede.app.keys.keymap import key_name
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Label, Row
from stampede.app.user_folders import file_lock
from stampede.errors import StampedeError
from stampede.files.atomic import remove, rename, write_atomically, writing_to
from stampede.files.saves.save_file import SaveWriter
from stampede.files.scenes.loading import SAVE_SUFFIX
from stampede.sim.commands import UseRules

MAX_WINDOWS = 20
AUTOSAVE_SECONDS = 20.0
_OFFER_SECONDS = 30.0
_OFFER_IN_PLAY = 5.0
_COMMANDS_A_FRAME = 250
QUICK = "Quick save"
_TOPIC = "saves"
_log = logging.getLogger(__name__)


class _Slot(NamedTuple):
    autosave: Path
    last_time: Path
    running: Path
    """It is there from the first autosave until the player quits, so a crash leaves it behind."""
    lock: Path

    @classmethod
    def numbered(cls, folder: Path, number: int) -> "_Slot":
        tag = f" (window {number})" if number > 1 else ""
        saves = (folder / f"{name}{tag}{SAVE_SUFFIX}" for name in user_folders.AUTOSAVES)
        return cls(next(saves), next(saves), folder / f".running{tag}", folder / f".lock{tag}")


class AutosaveSlots:
    def __init__(self, folder: Path) -> None:
        self._slots = [_Slot.numbered(folder, number + 1) for number in range(MAX_WINDOWS)]
        self._own: _Slot | None = None
        self._held = contextlib.ExitStack()
        crashed = [slot.last_time for slot in self._slots if _put_aside(slot)]
        dated = user_folders.newest_first(folder, SAVE_SUFFIX)
        wanted = crashed or [slot.last_time for slot in self._slots]
        self.last_game = next((path for path, _ in dated if path in wanted), None)
        """The newest game that a crash cut short or, if there is none, the newest that ended."""
        self.cut_short = self.last_game in crashed

    def write(self, write_to: Callable[[Path], None]) -> None:
        slot = self._own = self._own or self._claim()
        write_to(slot.autosave)
        write_atomically(slot.running, b"")

    def release(self, *, cleanly: bool) -> None:
        if cleanly and self._own:
            with contextlib.suppress(OSError):
                remove(self._own.running)
        self._own = None
        self._held.close()

    def _claim(self) -> _Slot:
        for slot in self._slots:
            with writing_to(slot.autosave), contextlib.suppress(TimeoutError):
                self._held.enter_context(file_lock(slot.lock, 0))
                # A window that has ended since this one began may have left its game here.
                if not user_folders.exists(slot.autosave):
                    return slot
                self._held.close()
        raise StampedeError(f"at most {MAX_WINDOWS} windows can autosave at once")


def _put_aside(slot: _Slot) -> bool:
    """Free a slot whose window has ended, and say whether it crashed."""
    if not (user_folders.exists(slot.autosave) or user_folders.exists(slot.running)):
        return False
    # A window that is still open holds the lock, and TimeoutError is an OSError.
    with contextlib.suppress(OSError), file_lock(slot.lock, 0):
        crashed = user_folders.exists(slot.running)
        with contextlib.suppress(FileNotFoundError):
            rename(slot.autosave, slot.last_time)
        remove(slot.running)
        return crashed
    return False


def save_path(name: str) -> Path:
    return user_folders.named_file(user_folders.saves(), name, SAVE_SUFFIX)


class Saver(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._slots = AutosaveSlots(user_folders.saves())
        self._writer = SaveWriter()
        self._wait = AUTOSAVE_SECONDS
        self._autosaved: tuple[object, ...] | None = None
        self._failure = ""
        self.last_game = self._slots.last_game
        self._offer_left = _OFFER_SECONDS if self._slots.cut_short else 0.0

    def save(self, path: Path) -> None:
        session = self.current.kept
        if session.watching:
            self.notices.say("Only your own game can be saved.", "eye", _TOPIC)
            return
        write, said = self._writing(session), f"Saved as “{path.stem}”"
        self.jobs.start(
            _TOPIC, lambda _: write(path), lambda _: self.notices.say(said, topic=_TOPIC)
        )

    def load(self, path: Path, then: Callable[[], object] | None = None) -> None:
        self.jobs.finish(_TOPIC)
        self._offer_left = 0.0
        self.loader.open(path, f"Loaded “{path.stem}”", then)

    def quick_save(self) -> None:
        self.save(save_path(QUICK))

    def quick_load(self) -> None:
        self.jobs.finish(_TOPIC)
        if user_folders.exists(save_path(QUICK)):
            self.load(save_path(QUICK))
        else:
            advice = f"There is no quick save yet. {key_name('quick_save')} makes one."
            self.notices.say(advice, "help", _TOPIC)

    def resume_last(self, then: Callable[[], object] | None = None) -> None:
        if self.last_game:
            self.load(self.last_game, then)

    def update(self, seconds: float) -> None:
        self._offer_left -= seconds
        if self._offer_left > _OFFER_IN_PLAY and _is_touched(self.current.kept):
            self._offer_left = _OFFER_IN_PLAY
        self._wait -= seconds
        if self.jobs.get(_TOPIC) or (session := self.current.kept).watching:
            return
        # A thread that encoded a long game would keep the frames waiting for Python's lock.
        if self._writer.encode(session.game.log, _COMMANDS_A_FRAME) and self._wait <= 0:
            self._wait = AUTOSAVE_SECONDS
            self._autosave()

    def autosave_now(self) -> str:
        """Wait until it is written. If the last autosave failed, return a sentence on why."""
        self.jobs.finish(_TOPIC)
        self._autosave()
        self.jobs.finish(_TOPIC)
        return self._failure and f"The last autosave failed. {self._failure}."

    def close(self, *, cleanly: bool) -> None:
        if cleanly:
            self.autosave_now()
        self.jobs.finish(_TOPIC)
        if self._failure:
            _log.warning("the last autosave failed: %s", self._failure)
        self._slots.release(cleanly=cleanly)

    def cards(self) -> list[Card]:
        if self._offer_left <= 0:
            return []
        offer = [
            Label("Your last game was cut short.", theme.STRONG),
            Button("continue", self.resume_last, "Continue it", "play", primary=True),
            Button("no thanks", lambda: setattr(self, "_offer_left", 0.0), icon="close"),
        ]
        return [Card("continue", Face(Row(offer, 10), (14, 8)), Dock.BOTTOM)]

    def _writing(self, session: Session) -> Callable[[Path], None]:
        """For another thread, while the game goes on."""
        recording, drafts = session.game.recording(), (session.editor.draft, session.editor.show)
        return lambda path: self._writer.write(path, recording, *drafts)

    def _autosave(self) -> None:
        """A desk that the player never touched should not replace the last one."""
        session = self.current.kept
        state = id(session.game), session.game.tick, len(session.game.log), session.editor.draft
        if not _is_touched(session) or session.watching or state == self._autosaved:
            return
        write = self._writing(session)

        def done(_: None) -> None:
            if self._failure:
                self.notices.say("Autosave works again.", topic="autosave")
            self._autosaved, self._failure = state, ""

        def failed(error: StampedeError) -> None:
            if not self._failure:  # Only a change is told, or a full disk would nag at every try.
                self.notices.warn(f"Autosave failed, and will try again. {error}", "autosave")
            self._failure = str(error)

        self.jobs.start(_TOPIC, lambda _: self._slots.write(write), done, failed)


def _is_touched(session: Session) -> bool:
    commands = (command for _, command in session.game.log)
    return session.editor.unsaved or any(not isinstance(it, UseRules) for it in commands)
