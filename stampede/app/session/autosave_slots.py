"""Where autosaves go, so that no window writes over another's.

A window locks a numbered slot at its first autosave, and holds it until it ends. The next start
moves that game aside, in place of the slot's game before. So there are at most two files a slot.
"""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from stampede.app import user_folders
from stampede.app.locks import file_lock
from stampede.errors import StampedeError
from stampede.files.atomic import remove, rename, write_atomically, writing_to
from stampede.files.scenes.loading import SAVE_SUFFIX

MAX_WINDOWS = 20


class _Slot(NamedTuple):
    autosave: Path
    last_time: Path
    running: Path
    """It is there from the first autosave until the player quits, so a crash leaves it behind."""
    lock: Path

    @classmethod
    def numbered(cls, folder: Path, number: int) -> "_Slot":
        """The first keeps the names that version 1.0 gave to its only one."""
        tag = f" (window {number})" if number > 1 else ""
        saves = (folder / f"{name}{tag}{SAVE_SUFFIX}" for name in ("Autosave", "Last time"))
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
