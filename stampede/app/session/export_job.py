"""Renders a recording in a child process, so that the window carries on.

The child is this module run as a script. It prints a line of JSON for each step of its progress,
a notice or a refusal. It gives up when its standard input closes, so it never outlives the game.
"""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import cloudpickle

from stampede.errors import StampedeError
from stampede.export.render import Style, check_output, render
from stampede.files.atomic import scratch_folder
from stampede.files.saves.save_file import write_save
from stampede.files.text import reading
from stampede.game import Game
from stampede.replay import Replay
from stampede.sim.herd.own.rule import Rule, in_words
from stampede.sim.units import DT
from stampede.sim.world.recording import Recording

_RULES = "rules.pickle"


class ExportJob:
    """An export under way. Poll `done`, then read `error`."""

    def __init__(self, recording: Recording, path: Path, ticks: range, style: Style) -> None:
        self.path = path.absolute()
        self.progress = 0.0
        """From 0 to 1."""
        self.seconds_left: float | None = None
        """A guess from the pace so far. A film takes far longer than it lasts without a GPU."""
        self._first_news: tuple[float, float] | None = None
        self.error: str | None = None
        """Why there is no file, fit to show to the player."""
        self.notice: str | None = None
        """Where the file parts from the game that was played, if it does."""
        self._cancelled = threading.Event()
        self._child: subprocess.Popen[bytes] | None = None
        arguments = [str(self.path), str(ticks.start), str(ticks.stop), json.dumps(vars(style))]
        self._thread = threading.Thread(target=self._run, args=(recording, arguments), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> bool:
        """Say whether it is done, having waited at most so long."""
        self._thread.join(seconds)
        return self.done

    def cancel(self) -> None:
        """Have it stop soon, and leave any earlier file at `path` as it was."""
        self._cancelled.set()
        if self._child and self._child.stdin:
            self._child.stdin.close()

    def _run(self, recording: Recording, arguments: list[str]) -> None:
        try:
            with scratch_folder() as folder:
                save = Path(folder, "export.stampede")
                write_save(save, recording)
                save.with_name(_RULES).write_bytes(_packed(recording.library, self.path))
                self._watch([sys.executable, "-P", "-m", __name__, str(save), *arguments])
        except StampedeError as error:
            self.error = str(error)
        except OSError as error:
            self.error = f"{self.path}: the export could not start: {error.strerror}"

    def _watch(self, command: list[str]) -> None:
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
            self._child = child
            if self._cancelled.is_set():
                self.cancel()
            for line in child.stdout or ():
                if line.startswith(b'{"'):  # Drivers print lines of their own.
                    news = json.loads(line)
                    if "error" in news:
                        raise StampedeError(news["error"])
                    self.notice = news.get("notice", self.notice)
                    if "progress" in news:
                        self._note_progress(news["progress"], time.monotonic())
        if child.returncode:
            cause = "was cancelled" if self._cancelled.is_set() else "stopped unexpectedly"
            raise StampedeError(f"{self.path}: the export {cause}")

    def _note_progress(self, share: float, now: float) -> None:
        self.progress = share
        # Counted from the first news, since starting up says nothing of the pace.
        self._first_news = self._first_news or (share, now)
        first, since = self._first_news
        if share > first and now - since > 1:
            self.seconds_left = (now - since) * (1 - share) / (share - first)


def export_in_background(
    game: Game, path: str | os.PathLike[str], *, ticks: range | None = None, **keys: Any
) -> ExportJob:
    """Start to render all that has been played so far, in another process.

    With `ticks` it renders only that stretch, and plays on by itself past the present tick.
    `keys` are those of `Style`.
    """
    ticks = range(game.tick) if ticks is None else range(max(ticks.start, 0), ticks.stop)
    check_output(Path(path), len(ticks) * DT, style := Style(**keys))
    return ExportJob(game.recording(), Path(path), ticks, style)


def _packed(rules: Sequence[Rule], output: Path) -> bytes:
    """A save holds no code, so the user's own rules go to the child beside it."""
    try:
        return bytes(cloudpickle.dumps(list(rules)))
    except Exception as error:  # Whatever the user's objects raise.
        cause = f"your rules cannot be sent to another process ({in_words(error)})"
        raise StampedeError(f"{output}: {cause}; save, and use 'stampede render'") from None


def take_stdin() -> int:
    """Move standard input to a descriptor that a thread may wait on.

    On Windows each library asks about descriptor 0 as it loads, and a pipe gives no answer while
    it is being read. So with a thread waiting there, the next import would hang.
    """
    descriptor, null = os.dup(0), os.open(os.devnull, os.O_RDONLY)
    os.dup2(null, 0)
    os.close(null)
    return descriptor


def _tell(**news: object) -> None:
    os.write(sys.stdout.fileno(), json.dumps(news).encode() + b"\n")


def _main(save: str, output: str, start: str, stop: str, style: str) -> int:
    if sys.platform != "win32":
        os.nice(3)
    input_open = threading.Thread(target=os.read, args=(take_stdin(), 1), daemon=True)
    input_open.start()

    def report(share: float) -> None:
        if not input_open.is_alive():
            raise KeyboardInterrupt
        _tell(progress=share)

    try:
        with reading(packed := Path(save).with_name(_RULES)):  # It is gone if the window has quit.
            rules = packed.read_bytes()
        replay = Replay(save, rules=cloudpickle.loads(rules))
        replay.announce = lambda words: _tell(notice=words)
        commands = (*replay.recording.log, *replay.recording.script)
        replay.game.follow([entry for entry in commands if entry[0] > replay.tick])
        keys, seconds = json.loads(style), (int(stop) - int(start)) * DT
        keys["size"] = tuple(keys["size"])
        render(replay.game, output, seconds=seconds, skip=int(start), progress=report, **keys)
    except StampedeError as error:
        _tell(error=str(error))
        return 2
    return 0


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):
        sys.exit(_main(*sys.argv[1:]))
    sys.exit(1)
