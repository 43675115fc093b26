"""A glTF file's JSON and binary chunk."""

import base64
import contextlib
import json
import struct
import urllib.parse
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from stampede.errors import StampedeError, quote
from stampede.files.text import cause_of, damaged, decode

MODEL_SUFFIXES = (".glb", ".gltf")
MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")

Entry = dict[str, Any]
Spans = defaultdict[int, set[tuple[int, int]]]
"""The starts and ends of parts of each buffer."""

_HEADER = struct.Struct("<4sII")
"""A binary file's magic, version and length."""
_CHUNK = struct.Struct("<I4s")


class Container:
    """Raises whatever damage happens to cause, which `at` turns into a `StampedeError`."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.tree, self.binary = _parse(data, name)
        self.left_out: list[str] = []
        """What the file has that will not be shown, each as a phrase."""
        self.spans_read: Spans = defaultdict(set)
        self.bad_pictures: dict[int, str] = {}
        """The images that were wanted and could not be had, and why."""

    def all(self, kind: str) -> list[Entry]:
        return list(self.tree.get(kind) or ())

    def entry(self, kind: str, index: object) -> Entry:
        entries = self.tree.get(kind) or ()
        if type(index) is not int or not 0 <= index < len(entries):
            raise ValueError(f"there is no {kind}[{index}]")
        return dict(entries[index])

    def at(self, place: str) -> contextlib.AbstractContextManager[None]:
        """Report a failure as damage to this part of the file."""
        return damaged(self.name, "glTF", place)

    @contextlib.contextmanager
    def optional(self, what: str) -> Iterator[None]:
        """For a part that the model is still worth having without."""
        try:
            yield
        except Exception as error:
            self.left_out.append(f"{what} ({cause_of(error, self.name)})")

    def contents(self, kind: str, index: int) -> bytes:
        """Of one of the `buffers`, or of one of the `images` that is in no buffer."""
        entry = self.entry(kind, index)
        if "uri" not in entry:
            return self.binary or b""
        head, _, body = entry["uri"].partition(",")
        if not head.startswith("data:"):
            raise StampedeError(f"{self.name}: its side file {quote(entry['uri'])} is missing")
        data = urllib.parse.unquote_to_bytes(body) if "%" in body else body.encode()
        return base64.b64decode(data + b"==") if head.endswith("base64") else data

    def to_bytes(self) -> bytes:
        text = json.dumps(self.tree).encode()
        if self.binary is None:
            return text
        chunks = b"".join(
            _CHUNK.pack(len(body) + -len(body) % 4, kind) + body + pad * (-len(body) % 4)
            for kind, body, pad in ((b"JSON", text, b" "), (b"BIN\0", self.binary, b"\0"))
        )
        return _HEADER.pack(b"glTF", 2, _HEADER.size + len(chunks)) + chunks


def extension(entry: Entry, *names: str) -> Entry:
    """The first of these that an entry has, or an empty one."""
    given = entry.get("extensions") or {}
    return next((dict(given[name]) for name in names if name in given), {})


def _parse(data: bytes, name: str) -> tuple[Entry, bytes | None]:
    """The model's JSON and, if the file is binary, its buffer."""
    with contextlib.suppress(
        ValueError, TypeError, KeyError, RecursionError, struct.error, StampedeError
    ):
        if data.startswith(b"glTF"):
            start = _HEADER.size + _CHUNK.size
            end = start + _CHUNK.unpack_from(data, _HEADER.size)[0]
            tree, binary = json.loads(data[start:end].rstrip(b"\0")), data[end + _CHUNK.size :]
        else:
            tree, binary = json.loads(decode(data, name)), None
        if str(tree["asset"]["version"]).startswith("2"):
            return tree, binary
    raise StampedeError(f"{name}: is not a glTF 2 model, or is damaged")
