"""Writing a file so that a kill or a full disk never costs the one that was there.

It is written as a hidden partial file, and then renamed. That file's name says which machine and
process is writing it, so those that a kill has left can be cleared with no lock.
"""

import contextlib
import os
import re
import secrets
import shutil
import socket
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from stampede.errors import StampedeError

_HELD_OPEN = (5, 32, 33)
"""Windows' codes for access denied, a sharing violation and a lock violation."""
_PAUSES = (0.01, 0.02, 0.07, 0.1, 0.3, *[0.5] * 5)
"""In seconds, three in all."""
MAX_IDLE_SECONDS = 24 * 3600
"""For another machine's partial file, whose writer cannot be looked up."""

_PARTIAL = re.compile(
    r"\..{1,40}\.(?P<machine>[0-9a-f]{8})-(?P<pid>[0-9]{1,10})-[0-9a-f]{8}\.part", re.DOTALL
)


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that replaces `path` once the block has ended well. Folders are made."""
    with writing_to(path):
        if Path(path).exists() and not Path(path).is_file():
            # A device or a pipe is written to, never replaced. A folder is refused by `open`.
            with Path(path).open("wb") as file:
                yield file
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        _clear_abandoned(target.parent)
        partial = _partial_of(target)
        try:
            with partial.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if os.name != "nt":  # There the mode says only "read-only", which would pin the file.
                with contextlib.suppress(OSError):
                    shutil.copymode(target, partial)
            rename(partial, target)
        finally:
            with contextlib.suppress(OSError):  # One that stays is cleared as abandoned.
                remove(partial)


def rename(source: Path, target: Path) -> None:
    """Over any file of that name."""
    _when_let_go(lambda: source.replace(target))


def remove(path: Path) -> None:
    """If it is there."""
    _when_let_go(lambda: path.unlink(missing_ok=True))


def _when_let_go(change: Callable[[], object]) -> None:
    """Windows cannot move an open file, and virus scanners and indexers open each new one."""
    for pause in _PAUSES:
        try:
            change()
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        time.sleep(pause)
    change()


@contextlib.contextmanager
def writing_to(path: str | os.PathLike[str]) -> Iterator[None]:
    """Report the system's refusals as a `StampedeError` about `path`."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StampedeError(f"{path}: cannot be written: {error.strerror or error}") from None


def _partial_of(target: Path) -> Path:
    writer = f"{_machine()}-{os.getpid()}"
    return target.with_name(f".{target.name[:40]}.{writer}-{secrets.token_hex(4)}.part")


def scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    """A virus scanner may hold a file there at the end, which is no reason for the work to fail."""
    return tempfile.TemporaryDirectory(prefix="stampede-", ignore_cleanup_errors=True)


def _clear_abandoned(folder: Path) -> None:
    """What cannot be listed or removed stays, since that is no reason for a save to fail."""
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError, OverflowError):
                if _is_abandoned(entry):
                    Path(entry).unlink()


def _is_abandoned(entry: os.DirEntry[str]) -> bool:
    partial = _PARTIAL.fullmatch(entry.name)
    if not partial or not entry.is_file(follow_symlinks=False):
        return False
    if partial["machine"] != _machine():
        return time.time() - entry.stat().st_mtime > MAX_IDLE_SECONDS
    import psutil

    return not psutil.pid_exists(int(partial["pid"]))


def _machine() -> str:
    # Windows and the Linux inside it share a name and folders, but not processes.
    return f"{zlib.crc32(os.fsencode(socket.gethostname() + sys.platform)):08x}"
