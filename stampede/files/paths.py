"""The path that a caller means."""

import os
from pathlib import Path

from stampede.errors import StampedeError


def as_path(path: str | os.PathLike[str]) -> Path:
    """With `~` expanded, which Windows, Python scripts and `--csv=~/x` all leave undone."""
    try:
        typed = os.fsdecode(path)
    except TypeError:
        raise StampedeError(f"a file's name must be text, not {type(path).__name__}") from None
    if not typed:
        raise StampedeError("the file's name is empty")
    if "\0" in typed:
        raise StampedeError(f"{typed!r} cannot be a file's name")
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's own raises for an unknown user)
