"""Reading a file of limited size, and text however an editor or a spreadsheet saved it."""

import codecs
import contextlib
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from stampede.errors import StampedeError
from stampede.resources import CONFIGS, MODELS, SOUNDS

MEGABYTE = 1 << 20
MAX_TEXT_BYTES = 2 * MEGABYTE
MAX_ASSET_BYTES = 64 * MEGABYTE

# Windows-1252 is left to `_as_windows_1252`, since one file may hold both it and UTF-8.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# chardet expects prose. Shown columns of numbers, it reads unmarked UTF-16 back to front.
_AS_LETTERS = bytes.maketrans(bytes(range(0x21, 0x7F)) + b"\x1a", b"a" * 95)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


@contextlib.contextmanager
def reading(path: str | os.PathLike[str]) -> Iterator[None]:
    """Report the system's refusals as a `StampedeError` about `path`."""
    try:
        if Path(path).is_dir():
            raise StampedeError(f"{path}: is a folder, not a file")
        yield
    except FileNotFoundError:
        raise StampedeError(f"{path}: no such file") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StampedeError(f"{path}: cannot be read: {cause}") from None


@contextlib.contextmanager
def damaged(name: str, form: str, part: str = "") -> Iterator[None]:
    """Report a failure inside a library, which raises whatever the damage happens to cause."""
    try:
        yield
    except StampedeError:
        raise
    except Exception as error:
        where = f"{part}: " if part else ""
        cause = cause_of(error, name)
        raise StampedeError(f"{name}: is a damaged {form} file ({where}{cause})") from None


def cause_of(error: Exception, name: str) -> str:
    """A short phrase, without the name of the file."""
    cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
    return cause.removeprefix(f"{name}: ")[:80]


def check_limit(name: str, count: float, limit: int, what: str) -> None:
    if not count <= limit:
        raise StampedeError(f"{name}: has more than the limit of {limit:,} {what}")


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """The contents of a file of at most `limit` bytes. A larger one is never read whole."""
    with reading(path), Path(path).open("rb") as file:
        too_big = os.fstat(file.fileno()).st_size > limit
        blocks = limit // MEGABYTE + 1
        data = b"" if too_big else b"".join(islice(iter(lambda: file.read(MEGABYTE), b""), blocks))
    if too_big or len(data) > limit:
        raise StampedeError(f"{path}: is larger than the limit of {limit / MEGABYTE:g} MB")
    return data


def read_ordinary(path: Path, limit: int) -> bytes:
    """Read a file that another file names. A pipe or a device is refused, since it may hang."""
    with reading(path):
        if path.exists() and not path.is_file():
            raise StampedeError(f"{path}: is not an ordinary file")
    return read_bytes(path, limit)


def read_text(path: str | os.PathLike[str]) -> str:
    # Loading the detector takes a tenth of a second, which the game's start is spared.
    is_shipped = any(Path(path).is_relative_to(folder) for folder in (CONFIGS, MODELS, SOUNDS))
    return decode(read_bytes(path, MAX_TEXT_BYTES), str(path), "utf-8" if is_shipped else None)


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text of the file called `name`, with no byte-order mark and only \\n between lines."""
    try:
        text = data.decode(encoding or _encoding(data), "stampede-windows").rstrip("\x00\x1a")
    except UnicodeDecodeError:
        raise StampedeError(f"{name}: is not a text file, or is cut short") from None
    text = re.sub(r"\r{1,2}\n|\r", "\n", text).replace("\ufeff", "")
    if code := _CONTROL.search(text):
        cause = f"line {line_at(text, code.start())} has a control code"
        raise StampedeError(f"{name}: is not a text file ({cause}); save it as plain text")
    return text


def _encoding(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data.translate(_AS_LETTERS),
        max_bytes=len(data.rstrip(b"\0")) or 1,  # all of it, but for any padding
        include_encodings=_ENCODINGS,
        no_match_encoding="utf-8",
    )
    return found["encoding"] or "utf-8"  # None means binary, which `decode` refuses


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Read the bytes that are not UTF-8, so that a file edited in both encodings works too."""
    if not isinstance(error, UnicodeDecodeError) or error.encoding != "utf-8":
        raise error
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("stampede-windows", _as_windows_1252)
