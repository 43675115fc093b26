"""A glTF file's JSON and binary chunk, and making a model stand alone."""

import base64
import contextlib
import json
import struct
import urllib.parse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from stampede.errors import StampedeError, quote
from stampede.files.text import damaged, decode, read_ordinary

MODEL_SUFFIXES = (".glb", ".gltf")
MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")

Entry = dict[str, Any]

_HEADER = struct.Struct("<4sII")
"""A binary file's magic, version and length."""
_CHUNK = struct.Struct("<I4s")
_IMAGE_TYPES = {"png": "png", "jpg": "jpeg", "jpeg": "jpeg", "webp": "webp", "avif": "avif"}


class Container:
    """Raises whatever damage happens to cause, which `at` turns into a `StampedeError`."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.tree, self.binary = _parse(data, name)
        self.left_out: list[str] = []
        """What the file has that will not be shown, each as a phrase."""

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
            self.left_out.append(f"{what} ({str(error).removeprefix(f'{self.name}: ')[:80]})")

    def embedded(self, entry: Entry) -> bytes:
        """What the `uri` of a buffer or an image holds."""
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


def embed_side_files(data: bytes, path: Path, limit: int) -> bytes:
    """The model read from `path`, with the buffers and images that it names put inside it.

    An image that cannot be read keeps its name, by which the reader warns of it.
    """
    file, room = Container(data, str(path)), limit - len(data)
    with file.at("buffers and images"):
        linked = [
            (kind, entry)
            for kind in ("buffers", "images")
            for entry in file.all(kind)
            if not entry.get("uri", "data:").startswith("data:")
        ]
    for kind, entry in linked:
        try:
            side = _side_file(entry["uri"], path, limit)
        except StampedeError:
            if kind == "images" or extension(entry, *MESHOPT).get("fallback"):
                continue
            raise
        room -= len(side) * 4 // 3
        if room < 0:
            raise StampedeError(f"{path}: is larger, with its side files, than {limit >> 20} MB")
        entry.setdefault("name", entry["uri"])
        entry["uri"] = f"data:{_media_type(kind, entry)};base64,{base64.b64encode(side).decode()}"
    return file.to_bytes() if linked else data


def _media_type(kind: str, entry: Entry) -> str:
    form = _IMAGE_TYPES.get(entry["uri"].rpartition(".")[2].lower()) if kind == "images" else None
    return f"image/{form}" if form else "application/octet-stream"


def _side_file(uri: str, path: Path, limit: int) -> bytes:
    name = urllib.parse.unquote(uri).replace("\\", "/")
    if "://" in name or name.startswith("//"):
        raise StampedeError(f"{path}: links to {quote(name)}, which is not a file beside it")
    return read_ordinary(path.parent / name, limit)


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
