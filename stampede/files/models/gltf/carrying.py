"""A model as a scene carries it: standing alone, with no more of its side files than is drawn.

Saves and shared challenges hold these bytes, and a model may name any file on the disk.
"""

import base64
import contextlib
import os
import urllib.parse
from collections import defaultdict
from collections.abc import Sized
from pathlib import Path

import numpy as np

from stampede.blobs.mesh import Flags
from stampede.errors import StampedeError, quote
from stampede.files.models.gltf.container import Container, Entry, Spans
from stampede.files.models.gltf.materials import LEFT_OUT
from stampede.files.models.gltf.reader import model_in
from stampede.files.text import read_ordinary

_IMAGE_TYPES = {"png": "png", "jpg": "jpeg", "jpeg": "jpeg", "webp": "webp", "avif": "avif"}
_WHITE_PIXEL = (
    "data:image/png;base64,"
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg=="
)
"""In place of a picture that is not carried, so that other programs still open the model."""


def standing_alone(data: bytes, path: Path, limit: int, pictures: bool) -> bytes:
    """The model read from `path`. If nothing must be added or removed, it is the same bytes."""
    file = _Linked(data, path, limit)
    with file.at("buffers and images"):
        linked = list(filter(_is_linked, file.all("buffers") + file.all("images")))
        if not (linked or file.all("images")):
            return data
        for entry in linked:
            entry.setdefault("name", _file_name(entry))
        model = model_in(file)
        _ = model.clips
        drawn = {it.image for each in model.materials.values() for it in each.textures.values()}
        if file.refusal:
            raise file.refusal
        before = file.to_bytes()
        _carry_buffers(file, _carry_pictures(file, drawn if pictures else set()))
        after = file.to_bytes()
    return data if after == before else after


class _Linked(Container):
    """It opens a side file when the reader first asks for it."""

    def __init__(self, data: bytes, path: Path, limit: int) -> None:
        super().__init__(data, str(path))
        self._folder, self._limit, self._room = path.parent, limit, limit - len(data)
        self.sides: dict[tuple[str, int], bytes] = {}
        self.refusal: StampedeError | None = None
        """Of the whole model, even if the reader could do without the part that caused it."""

    def contents(self, kind: str, index: int) -> bytes:
        entry = self.entry(kind, index)
        if not _is_linked(entry):
            return super().contents(kind, index)
        if (kind, index) not in self.sides:
            try:
                self.sides[kind, index] = self._read(entry["uri"], kind)
            except StampedeError as error:
                if kind == "images" and self._room >= 0:
                    raise ValueError(
                        f"its side file {quote(_file_name(entry))} is missing"
                    ) from None
                self.refusal = error
                raise
        return self.sides[kind, index]

    def _read(self, uri: str, kind: str) -> bytes:
        name = urllib.parse.unquote(uri).replace("\\", "/")
        if "://" in name or name.startswith("//"):
            raise StampedeError(
                f"{self.name}: links to {quote(name)}, which is not a file beside it"
            )
        path = self._folder / name
        # Any bytes pass for a buffer. A picture must decode, so it may lie anywhere.
        if kind == "buffers" and not _real(path).is_relative_to(_real(self._folder)):
            advice = "move it beside the model, or export a .glb"
            raise StampedeError(
                f"{self.name}: its buffer {quote(name)} is outside its folder; {advice}"
            )
        side = read_ordinary(path, self._limit)
        self._room -= len(side) * 4 // 3
        if self._room < 0:
            size = f"{self._limit >> 20} MB"
            raise StampedeError(f"{self.name}: is larger, with its side files, than {size}")
        return side


def _carry_pictures(file: _Linked, drawn: set[int]) -> Spans:
    """Give the spans of buffers that hold those which are not drawn."""
    unseen: Spans = defaultdict(set)
    for index, entry in enumerate(file.all("images")):
        if index not in drawn:
            with contextlib.suppress(KeyError, TypeError, ValueError, OverflowError):
                view = file.entry("bufferViews", entry.pop("bufferView"))
                start = view.get("byteOffset", 0)
                unseen[view["buffer"]].add((int(start), int(start + view["byteLength"])))
            entry.pop("mimeType", None)
            entry["uri"] = _WHITE_PIXEL
            if index in file.bad_pictures:
                entry[LEFT_OUT] = file.bad_pictures[index]
        elif _is_linked(entry):
            form = _IMAGE_TYPES.get(entry["uri"].rpartition(".")[2].lower())
            entry["uri"] = _uri(file.sides["images", index], form and f"image/{form}")
    return unseen


def _carry_buffers(file: _Linked, unseen: Spans) -> None:
    """What is left out becomes zeros, so that all else stays where it is."""
    for index, entry in enumerate(file.all("buffers")):
        wiped = unseen[index]
        read = file.spans_read[index] - wiped
        if _is_linked(entry):
            whole = file.sides.get(("buffers", index), b"")
            wiped = {(0, len(whole))}
        elif wiped:
            whole = file.contents("buffers", index)
        else:
            continue
        source = np.frombuffer(whole, np.uint8)
        body = np.where(_within(wiped, source) & ~_within(read, source), 0, source).tobytes()
        if "uri" in entry:
            entry["uri"] = _uri(body)
        elif file.binary:
            file.binary = body


def _within(spans: set[tuple[int, int]], data: Sized) -> Flags:
    marked, reached = np.zeros(len(data), bool), 0
    for start, end in sorted(spans):
        marked[max(start, reached) : end], reached = True, max(end, reached)
    return marked


def _is_linked(entry: Entry) -> bool:
    return not entry.get("uri", "data:").startswith("data:")


def _file_name(entry: Entry) -> str:
    return str(entry["uri"].replace("\\", "/").rpartition("/")[2])


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _uri(data: bytes, media_type: str | None = None) -> str:
    return (
        f"data:{media_type or 'application/octet-stream'};base64,{base64.b64encode(data).decode()}"
    )
