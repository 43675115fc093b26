"""Wavefront OBJ. Materials are never opened, so they may be missing.

trimesh reads the vertices. The faces are read here, because it would fan concave ones out wrongly,
renumber the vertices that anchors name, and count negative indices from the end of the file.
"""

import io
import re
from array import array

import numpy as np
from trimesh.exchange.obj import load_obj

from stampede.blobs.mesh import Mesh
from stampede.errors import StampedeError, quote
from stampede.files.models.polygons import MAX_SIDES, check_size, triangulate
from stampede.files.text import damaged, decode

_STATEMENT = re.compile(r"^[^\S\n]*+([vf])[^\S\n]((?:[^\n#\\]++|\\[^\S\n]*+\n?)*+)", re.M | re.I)
_NUMBER = r"([-+]?(?:\d++[.,]?\d*+|[.,]\d++)(?:[eE][-+]?\d++)?)"
_POSITION = re.compile(rf"\s*+{_NUMBER},?\s++{_NUMBER},?\s++{_NUMBER}(?:\s|$)")
_INDEX = re.compile(r"([-+]?\d{1,15})(?:[/\s]|,?$)")


def read_obj(data: bytes, name: str) -> Mesh:
    text = decode(data, name)
    positions: list[str] = []
    corners, sides, offsets = array("q"), array("q"), array("q")
    triangles = 0

    def place(offset: int) -> str:
        line = text.count("\n", 0, offset) + 1
        return f"{name}:{line}"

    for statement in _STATEMENT.finditer(text):
        rest = statement[2].replace("\\", " ")
        try:
            if statement[1] in "vV":
                positions.append(_position(rest))
            else:
                face = [_index(word, len(positions)) for word in rest.split(None, MAX_SIDES)]
                corners.extend(face)
                sides.append(len(face))
                offsets.append(statement.start())
                triangles += max(len(face) - 2, 1)
        except ValueError as error:
            raise StampedeError(f"{place(statement.start())}: {error}") from None
        check_size(name, len(positions), triangles)
    if not positions:
        raise StampedeError(f"{name}: has no faces, nor any vertices")
    with damaged(name, "OBJ"):
        vertices = np.asarray(load_obj(io.StringIO("".join(positions)))["vertices"], np.float64)
    polygons = np.array(corners, np.int64), np.array(sides, np.int64)
    return Mesh(vertices, triangulate(vertices, *polygons, lambda face: place(offsets[face]), 1))


def _position(numbers: str) -> str:
    """The statement in its plainest form, without a weight, a colour or decimal commas."""
    if not (position := _POSITION.match(numbers)):
        raise ValueError(f"a vertex needs three numbers, not {quote(numbers.strip())}")
    return "v {} {} {}\n".format(*position.groups()).replace(",", ".")


def _index(corner: str, vertices_so_far: int) -> int:
    """From 1, for a corner such as `7`, `7/2/5` or `-1//-1`."""
    if not (digits := _INDEX.match(corner)):
        raise ValueError(f"{quote(corner)} is not the index of a vertex")
    index = int(digits[1])
    if index < -vertices_so_far:
        raise ValueError(f"the index {index} is out of range for {vertices_so_far} vertices")
    return index + vertices_so_far + 1 if index < 0 else index
