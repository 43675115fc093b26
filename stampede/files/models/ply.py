"""PLY, as text or binary.

trimesh cannot read a binary file whose faces differ in their number of sides, and would fan concave
ones out wrongly.
"""

import io
import re
import struct
from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from stampede.blobs.mesh import Floats, Indices, Mesh
from stampede.errors import StampedeError
from stampede.files.models.polygons import MAX_SIDES, check_size, triangulate
from stampede.files.text import damaged, decode

_BINARY = re.compile(rb"^format binary_(little|big)_endian", re.MULTILINE)
_END_OF_HEADER = re.compile(rb"^[ \t]*end_header[ \t]*\r?\n", re.MULTILINE | re.IGNORECASE)
_C_NAMES = ("char", "uchar", "short", "ushort", "int", "uint", "float", "double")
_TYPES = dict(zip(_C_NAMES, "bBhHiIfd", strict=True))
_TYPES |= {np.dtype(code).name: code for code in "bBhHiIqQefd"}
_LONGEST_HEADER = 1 << 16

Take = Callable[[str, int], Sequence[float | bytes]]
"""Gives the next so many numbers of a PLY type."""


class _Element(NamedTuple):
    name: str
    length: int
    properties: list[list[str]]
    """Each is a type and a name, or `list`, the types of its count and its items, and a name."""


def read_ply(data: bytes, name: str) -> Mesh:
    binary = _BINARY.search(data, 0, _LONGEST_HEADER)
    if not binary:
        data = decode(data, name).replace("\xa0", " ").encode() + b"\n"
    end = _END_OF_HEADER.search(data, 0, _LONGEST_HEADER)
    if not end or not data.lstrip().lower().startswith(b"ply"):
        raise StampedeError(f"{name}: is not a PLY file")
    body = io.BytesIO(data[end.end() :])
    order = ("<" if binary[1] == b"little" else ">") if binary else ""
    vertices, polygons = np.empty((0, 3)), (np.empty(0, np.int64), np.empty(0, np.int64))
    with damaged(name, "PLY"):
        for element in _elements(data[: end.start()].decode("latin-1"), name):
            if element.name == "vertex" and element.length:
                vertices = _vertices(element, body, order, name)
            else:
                found = _polygons(element, _rows(body, order), name)
                polygons = found if element.name == "face" else polygons
    return Mesh(vertices, triangulate(vertices, *polygons, lambda face: f"{name}: face {face}"))


def _elements(header: str, name: str) -> list[_Element]:
    """Those up to the last that matters."""
    elements = []
    for words in map(str.split, header.lower().split("\n")):
        if words[:1] == ["element"]:
            elements.append(_Element(words[1], max(int(words[2]), 0), []))
        elif words[:1] == ["property"]:
            elements[-1].properties.append(words[1:])
    while elements and elements[-1].name not in ("vertex", "face"):
        elements.pop()
    faces = sum(element.length for element in elements if element.name == "face")
    check_size(name, sum(element.length for element in elements) - faces, faces)
    return [element for element in elements if element.properties]


def _cut_short(name: str, element: _Element, held: int) -> StampedeError:
    rows = {"vertex": "vertices", "face": "faces"}.get(element.name, f"of '{element.name}'")
    promise = f"its header promises {element.length:,} {rows}, and it holds {held:,}"
    return StampedeError(f"{name}: is cut short: {promise}")


def _vertices(element: _Element, body: io.BytesIO, order: str, name: str) -> Floats:
    """A `float` is rounded in text too, so that both forms of a file give the same mesh."""
    types = [order + _TYPES[kind] for kind, _ in element.properties]
    columns = {field: column for column, (_, field) in enumerate(element.properties)}
    axes = [columns[axis] for axis in "xyz"]
    if order:
        record = np.dtype(",".join(types))
        data = body.read(record.itemsize * element.length)
        rows = np.frombuffer(data, record, len(data) // record.itemsize)[[f"f{n}" for n in axes]]
    else:
        lines = list(islice(_lines(body), element.length))
        if lines and len(lines[-1].split()) < len(types):
            lines.pop()
        record = np.dtype(",".join("f" if types[n] == "f" else "d" for n in axes))
        rows = np.loadtxt(lines, record, usecols=axes, ndmin=1) if lines else np.empty(0, record)
    if len(rows) < element.length:
        raise _cut_short(name, element, len(rows))
    return np.asarray(structured_to_unstructured(rows, np.float64))


def _lines(body: io.BytesIO) -> Iterator[bytes]:
    return (line for line in body if not line.isspace())


def _rows(body: io.BytesIO, order: str) -> Iterator[Take]:
    """A way to take the numbers of each row in turn. It raises EOFError where the file ends."""

    def unpack(kind: str, count: int) -> Sequence[float]:
        form = f"{order}{count}{_TYPES[kind]}"
        numbers = body.read(size := struct.calcsize(form))
        if len(numbers) < size:
            raise EOFError
        return struct.unpack(form, numbers)

    def split(kind: str, count: int) -> Sequence[bytes]:
        if count > len(words):
            raise ValueError("a row is too short") if any(lines) else EOFError
        return [words.pop() for _ in range(count)]

    lines = _lines(body)
    while True:
        words = [] if order else next(lines, b"").split()[::-1]
        yield unpack if order else split


def _polygons(element: _Element, rows: Iterator[Take], name: str) -> tuple[Indices, Indices]:
    corners, sides = array("q"), array("q")
    for row, take in zip(range(element.length), rows, strict=False):
        try:
            polygon = _polygon(element, take)
        except EOFError:
            raise _cut_short(name, element, row) from None
        if polygon is not None:
            corners.extend(map(int, polygon))
            sides.append(len(polygon))
        check_size(name, triangles=len(corners) - 2 * len(sides))
    return np.array(corners, np.int64), np.array(sides, np.int64)


def _polygon(element: _Element, take: Take) -> Sequence[float | bytes] | None:
    """Take one row, and give its corners if it has any."""
    polygon = None
    for kind, *rest in element.properties:
        if kind != "list":
            take(kind, 1)
            continue
        count = int(take(rest[0], 1)[0])
        if not 0 <= count <= 2 * MAX_SIDES:
            raise ValueError(f"a face has {count:,} sides, and the limit is {MAX_SIDES:,}")
        items = take(rest[1], count)
        if rest[2] in ("vertex_index", "vertex_indices"):
            polygon = items
    return polygon
