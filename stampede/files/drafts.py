"""The hidden files that are written and then renamed, and clearing those that a kill has left.

A draft's name says which machine and process is writing it, so no lock is needed.
"""

import contextlib
import os
import re
import secrets
import socket
import sys
import tempfile
import time
import zlib
from pathlib import Path

MAX_IDLE_SECONDS = 24 * 3600
"""For a draft whose writer cannot be looked up: another machine's, or one from version 1.0."""

_DRAFT = re.compile(
    r"\..{1,40}\.(?:(?P<machine>[0-9a-f]{8})-(?P<pid>[0-9]{1,10})-)?[0-9a-f]{8}\.part", re.DOTALL
)


def draft_of(target: Path) -> Path:
    writer = f"{_machine()}-{os.getpid()}"
    return target.with_name(f".{target.name[:40]}.{writer}-{secrets.token_hex(4)}.part")


def scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    """A virus scanner may hold a file there at the end, which is no reason for the work to fail."""
    return tempfile.TemporaryDirectory(prefix="stampede-", ignore_cleanup_errors=True)


def clear_abandoned_drafts(folder: Path) -> None:
    """What cannot be listed or removed stays, since that is no reason for a save to fail."""
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError, OverflowError):
                if _is_abandoned(entry):
                    Path(entry).unlink()


def _is_abandoned(entry: os.DirEntry[str]) -> bool:
    draft = _DRAFT.fullmatch(entry.name)
    if not draft or not entry.is_file(follow_symlinks=False):
        return False
    if draft["machine"] != _machine():
        return time.time() - entry.stat().st_mtime > MAX_IDLE_SECONDS
    import psutil

    return not psutil.pid_exists(int(draft["pid"]))


def _machine() -> str:
    # Windows and the Linux inside it share a name and folders, but not processes.
    return f"{zlib.crc32(os.fsencode(socket.gethostname() + sys.platform)):08x}"
