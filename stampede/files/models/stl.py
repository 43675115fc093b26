"""STL, as text or binary."""

import re

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Floats, Mesh
from stampede.errors import StampedeError
from stampede.files.models.polygons import check_size
from stampede.files.text import damaged, decode

_STL_HEADER = 84
_STL_RECORD = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("colour", "<u2")])
_NO_COUNT = (0, 2**32 - 1)
_FARTHEST = 1e12
_STL_VERTEX = re.compile(r"^[^\S\n]*vertex\b(.*)", re.MULTILINE)


def read_stl(data: bytes, name: str) -> Mesh:
    """STL repeats each corner for every triangle, so those that are equal are joined."""
    stated = int.from_bytes(data[_STL_HEADER - 4 : _STL_HEADER], "little")
    room = (len(data) - _STL_HEADER) // _STL_RECORD.itemsize
    # A binary file may begin with "solid" too, so only its length or its bytes can tell.
    text = None if stated == room else _as_text(data, name)
    with damaged(name, "STL"):
        read = _binary_corners(data, name, stated, room) if text is None else _corners(text, name)
    vertices, faces = np.unique(read.astype(np.float64).reshape(-1, 3), axis=0, return_inverse=True)
    return Mesh(vertices, faces.reshape(-1, 3))


def _as_text(data: bytes, name: str) -> str | None:
    try:
        text = decode(data, name).lower()
    except StampedeError:
        return None
    # Binary numbers can pass for letters in some encoding.
    return text if "facet" in text or "endsolid" in text or b"\0" not in data else None


def _binary_corners(data: bytes, name: str, stated: int, room: int) -> NDArray[np.float32]:
    """Scanners pad a file, or leave its count of triangles at 0 or at all ones."""
    if room < 0:
        raise StampedeError(f"{name}: is not an STL file, or is cut short")
    corners: NDArray[np.float32] = np.frombuffer(data, _STL_RECORD, room, _STL_HEADER)["corners"]
    if stated in _NO_COUNT:
        corners = corners[corners.any(axis=(1, 2))]
    elif stated <= room:
        corners = corners[:stated]
    if stated != room and not _could_be_places(corners):
        raise StampedeError(f"{name}: is not an STL file, or is damaged")
    if stated > room and stated not in _NO_COUNT:
        promise = f"its header promises {stated:,} triangles, and it holds {room:,}"
        raise StampedeError(f"{name}: is cut short: {promise}")
    check_size(name, triangles=len(corners))
    return corners


def _could_be_places(corners: NDArray[np.float32]) -> bool:
    """Other bytes, read as numbers, are absurdly large about one time in three."""
    return bool((np.abs(corners) < _FARTHEST).all())


def _corners(text: str, name: str) -> Floats:
    check_size(name, triangles=text.count("endfacet"), vertices=text.count("vertex") - 1)
    rows = _STL_VERTEX.findall(text.replace(",", ".").replace("\xa0", " "))
    if rows and (len(rows) % 3 or "endsolid" not in text[text.rfind("endfacet") :]):
        raise StampedeError(f"{name}: is cut short, or has a facet that is not a triangle")
    if any(len(row.split()) != 3 for row in rows):
        raise StampedeError(f"{name}: has a vertex that is not three numbers")
    return np.loadtxt(rows) if rows else np.empty(0)
