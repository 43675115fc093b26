"""The path that a caller means, and names that every system takes."""

import os
import re
from pathlib import Path

from stampede.errors import StampedeError

_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.I)
_LONGEST_NAME = 240
"""In bytes. Systems take 255, which leaves room to number a copy."""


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
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's own raises for an unknown user)
    # Plain `nul` is meant as the device, but `nul.png` is not. Windows 11 takes it as a file.
    if os.name == "nt" and path.suffix and _DEVICE.match(path.name) and _is_device(path):
        raise StampedeError(f"{typed}: Windows keeps this name for a device; choose another")
    return path


def _is_device(path: Path) -> bool:
    return os.path.abspath(path).startswith("\\\\.\\")  # noqa: PTH100 (only this asks Windows)


def portable_name(name: str) -> str:
    """The nearest name that one file or folder can have on any system, since files get shared."""
    name = _FORBIDDEN.sub("-", name).rstrip(" .")
    if device := _DEVICE.match(name):
        name = f"{device[0]}_{name[device.end() :]}"
    stem, suffix = os.path.splitext(name)  # noqa: PTH122 (Path would take an empty name for ".")
    while len(os.fsencode(stem + suffix)) > _LONGEST_NAME:
        stem, suffix = (stem[:-1], suffix) if len(stem) > len(suffix) else (stem, suffix[:-1])
    return (stem + suffix).rstrip(" .") or "-"
