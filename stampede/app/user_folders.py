"""Where the player's own files go, and the locks with which windows share them."""

import os
import time
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from stampede.errors import StampedeError
from stampede.files.paths import portable_name

if TYPE_CHECKING:
    from filelock import BaseFileLock

_APP = "desktop-stampede"
_FOLDER = "Desktop Stampede"


def settings_file() -> Path:
    return platformdirs.user_config_path(_APP, appauthor=False) / "settings.json"


AUTOSAVES = "Autosave", "Last time"
"""How the names begin, of a window's game and of its game before."""


def saves() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False) / "saves"


def desks() -> Path:
    return platformdirs.user_documents_path() / _FOLDER


def challenges() -> Path:
    """The player's own, and their friends'. The map lists what is here."""
    return desks() / "Challenges"


def shared() -> Path:
    return desks() / "Shared"


def downloads() -> Path:
    return platformdirs.user_downloads_path()


def pictures() -> Path:
    return platformdirs.user_pictures_path() / _FOLDER


def songs() -> Path:
    return platformdirs.user_music_path() / _FOLDER


def films() -> Path:
    return platformdirs.user_videos_path() / _FOLDER


def dated_file(folder: Path, suffix: str) -> Path:
    """A name that nothing has yet."""
    stem = time.strftime("stampede-%Y-%m-%d-%H%M%S")
    path, copy = folder / f"{stem}{suffix}", 1
    while exists(path):
        copy += 1
        path = folder / f"{stem}-{copy}{suffix}"
    return path


def named_file(folder: Path, name: str, suffix: str) -> Path:
    """The file for a name that the player typed. It stays in the folder, on any system."""
    stem = name.strip().removesuffix(suffix).strip(" .")
    if not stem:
        raise StampedeError("Type a name first.")
    typed = folder / f"{stem}{suffix}"
    # A file that is there already keeps its name, even one that another system would refuse.
    if typed.name == f"{stem}{suffix}" and typed in dict(newest_first(folder, suffix)):
        return typed
    return folder / portable_name(f"{stem}{suffix}")


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this leaves a folder that cannot be read for the writer to report."""
    return os.path.lexists(path)


def newest_first(folder: Path, *suffixes: str) -> list[tuple[Path, float]]:
    """A folder's files of some kinds, and when each was written."""
    try:
        found = [path for path in folder.iterdir() if path.suffix.lower() in suffixes]
        dated = [(path, path.stat().st_mtime) for path in found if path.is_file()]
    except OSError:
        return []
    return sorted(dated, key=lambda entry: -entry[1])


def short(path: Path) -> str:
    """A path as the player would say it."""
    return str("~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path)


def file_lock(path: Path, timeout: float) -> "BaseFileLock":
    """Taking it raises TimeoutError if another still holds it after so many seconds.

    The system frees it when its process ends, however it ends.
    """
    from filelock import FileLock  # Too slow to import before the window opens.

    return FileLock(path, timeout=timeout, thread_local=False)
