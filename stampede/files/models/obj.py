"""Wavefront OBJ. Materials are never opened, so they may be missing.

trimesh would fan concave faces out wrongly, renumber the vertices that anchors name, and count
negative indices from the end of the file.
"""

import re
from array import array

import numpy as np

from stampede.blobs.mesh import Mesh
from stampede.errors import StampedeError, quote
from stampede.files.models.polygons import MAX_SIDES, check_size, triangulate
from stampede.files.text import decode, line_at

_STATEMENT = re.compile(r"^[^\S\n]*+([vf])[^\S\n]((?:[^\n#\\]++|\\[^\S\n]*+\n?)*+)", re.M | re.I)
_NUMBER = r"([-+]?(?:\d++[.,]?\d*+|[.,]\d++)(?:[eE][-+]?\d++)?)"
_POSITION = re.compile(rf"\s*+{_NUMBER},?\s++{_NUMBER},?\s++{_NUMBER}(?:\s|$)")
_INDEX = re.compile(r"([-+]?\d{1,15})(?:[/\s]|,?$)")


def read_obj(data: bytes, name: str) -> Mesh:
    text = decode(data, name)
    positions, corners, sides, offsets = array("d"), array("q"), array("q"), array("q")
    triangles = 0

    def place(offset: int) -> str:
        return f"{name}:{line_at(text, offset)}"

    for statement in _STATEMENT.finditer(text):
        rest = statement[2].replace("\\", " ")
        try:
            if statement[1] in "vV":
                positions.extend(_position(rest))
            else:
                face = [_index(word, len(positions) // 3) for word in rest.split(None, MAX_SIDES)]
                corners.extend(face)
                sides.append(len(face))
                offsets.append(statement.start())
                triangles += max(len(face) - 2, 1)
        except ValueError as error:
            raise StampedeError(f"{place(statement.start())}: {error}") from None
        check_size(name, len(positions) // 3, triangles)
    if not positions:
        raise StampedeError(f"{name}: has no faces, nor any vertices")
    vertices = np.array(positions).reshape(-1, 3)
    polygons = np.array(corners, np.int64), np.array(sides, np.int64)
    return Mesh(vertices, triangulate(vertices, *polygons, lambda face: place(offsets[face]), 1))


def _position(numbers: str) -> list[float]:
    """Without any weight or colour that follows."""
    if not (position := _POSITION.match(numbers)):
        raise ValueError(f"a vertex needs three numbers, not {quote(numbers.strip())}")
    return [float(number.replace(",", ".")) for number in position.groups()]


def _index(corner: str, vertices_so_far: int) -> int:
    """From 1, for a corner such as `7`, `7/2/5` or `-1//-1`."""
    if not (digits := _INDEX.match(corner)):
        raise ValueError(f"{quote(corner)} is not the index of a vertex")
    index = int(digits[1])
    if index < -vertices_so_far:
        raise ValueError(f"the index {index} is out of range for {vertices_so_far} vertices")
    return index + vertices_so_far + 1 if index < 0 else index
