"""The faces in a VRML97 file: every kind of solid geometry, where its Transforms put it."""

import math
import re
import zlib
from collections.abc import Sequence
from typing import NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from stampede.blobs.mesh import Blob, Floats, Indices, Mesh, product
from stampede.errors import StampedeError, quote
from stampede.files.models import solids
from stampede.files.models.polygons import (
    MAX_TRIANGLES,
    check_range,
    check_size,
    placed,
    triangulate,
)
from stampede.files.models.vrml_syntax import DEEPEST, MAX_NODES, Parser, Token, Values, VrmlNode
from stampede.files.text import MAX_ASSET_BYTES, decode

MAX_NUMBERS = 20 * MAX_TRIANGLES

_FACE_SETS = frozenset({"IndexedFaceSet", "Blob"})
_PRIMITIVES = frozenset({"Box", "Cone", "Cylinder", "Sphere", "ElevationGrid", "Extrusion"})
_HEADER = re.compile(r"\s*#\s*VRML\s*V?(\d)", re.IGNORECASE)
_COMMENT = re.compile(r"#.*")
_CHUNK = re.compile(r".{1,1000000}\S*", re.DOTALL)
_NO_EDGES = np.empty((0, 2), np.int64)

Number = TypeVar("Number", np.float64, np.int64)


def read_vrml(data: bytes, name: str) -> Mesh:
    """A `Blob` if the file has one in it."""
    text = decode(_unzipped(data, name), name)
    header = _HEADER.match(text)
    if header and header[1] == "1":
        raise StampedeError(f"{name}:1: is VRML 1.0; export it as VRML97 (VRML 2.0)")
    if not header:
        raise StampedeError(f"{name}:1: is not VRML97, which begins with '#VRML V2.0 utf8'")
    parser = Parser(text, name, _FACE_SETS)
    gatherer = _Gatherer(parser, name)
    gatherer.visit(parser.parse(), np.eye(4), 0)
    return gatherer.mesh()


def _unzipped(data: bytes, name: str) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    unzip = zlib.decompressobj(wbits=31)
    try:
        data = unzip.decompress(data, MAX_ASSET_BYTES + 1)
    except zlib.error:
        raise StampedeError(f"{name}: is a damaged gzip file") from None
    if len(data) > MAX_ASSET_BYTES:
        raise StampedeError(f"{name}: unpacks to more than the limit of {MAX_ASSET_BYTES >> 20} MB")
    if not unzip.eof:
        raise StampedeError(f"{name}: is cut short")
    return data


class _Gatherer:
    """Walks the tree. A node is worked out once, however often it is USEd."""

    def __init__(self, parser: Parser, name: str) -> None:
        self._parser, self._name = parser, name
        self._matrices: dict[VrmlNode, Floats] = {}
        self._parts: dict[VrmlNode, Blob] = {}
        """Each geometry node, in its own coordinates."""
        self._points: dict[VrmlNode, Floats] = {}
        self._placed: list[tuple[Blob, Floats, int]] = []
        self._primitives: list[tuple[VrmlNode, Floats]] = []
        self._offsets: dict[tuple[int, bytes], int] = {}
        self._visits = self._numbers_read = self._vertices = self._triangles = 0

    def visit(self, node: VrmlNode, matrix: Floats, depth: int) -> None:
        if depth > DEEPEST:
            self._parser.refuse(node.offset, f"USE nests nodes deeper than the limit of {DEEPEST}")
        if node.kind in _FACE_SETS:
            self._place(node, matrix)
        elif node.kind in _PRIMITIVES:
            self._primitives.append((node, matrix))
        elif node.kind == "Transform":
            if node not in self._matrices:
                self._matrices[node] = self._transform(node)
            matrix = product(matrix, self._matrices[node])
        for child in self._shown(node):
            self._visits += 1
            if self._visits > MAX_NODES:
                cause = f"USE expands to more than the limit of {MAX_NODES:,} nodes"
                self._parser.refuse(node.offset, cause)
            if isinstance(child, VrmlNode):
                self.visit(child, matrix, depth + 1)

    def mesh(self) -> Mesh:
        # These come last, so that `anchors` can count the vertices that the file lists.
        for node, matrix in self._primitives:
            self._place(node, matrix)
        if not self._triangles:
            raise StampedeError(
                f"{self._name}: has no faces; it needs a Shape with a solid geometry"
            )
        vertices, movable = np.empty((self._vertices, 3)), np.ones(self._vertices, bool)
        faces, edges = [], []
        for part, matrix, offset in self._placed:
            own = slice(offset, offset + len(part.vertices))
            moved = placed(part, matrix)
            vertices[own] = moved.vertices
            movable[own] &= part.movable
            faces.append(moved.faces + offset)
            edges.append(part.edges + offset)
        if any(node.kind == "Blob" for node in self._parts):
            return Blob(vertices, np.concatenate(faces), np.concatenate(edges), movable)
        return Mesh(vertices, np.concatenate(faces))

    def _shown(self, node: VrmlNode) -> Values:
        fields = node.fields
        if node.kind == "Switch":
            choice = int(np.clip(self._scalar(node, "whichChoice", -1), -1, MAX_NODES))
            return fields.get("choice", fields.get("children", []))[choice : choice + 1]
        if node.kind == "LOD":
            return fields.get("level", fields.get("children", []))[:1]
        return fields.get("geometry" if node.kind == "Shape" else "children", [])

    def _place(self, node: VrmlNode, matrix: Floats) -> None:
        if node not in self._parts:
            self._parts[node] = (self._part if node.kind in _FACE_SETS else self._primitive)(node)
        part = self._parts[node]
        # Faces that share a Coordinate in one place share its vertices, and so stay joined.
        key = id(part.vertices), matrix.tobytes()
        if key not in self._offsets:
            self._offsets[key] = self._vertices
            self._vertices += len(part.vertices)
        self._triangles += len(part.faces)
        check_size(self._name, self._vertices, self._triangles)
        self._spend(node, len(part.vertices) // 10 + part.edges.size)
        self._placed.append((part, matrix, self._offsets[key]))

    def _part(self, node: VrmlNode) -> Blob:
        points = np.empty((0, 3))
        for coord in node.fields.get("coord", [])[:1]:
            if isinstance(coord, VrmlNode):
                if coord not in self._points:
                    numbers = self._numbers(coord, "point")
                    self._points[coord] = self._rows(coord, "point", numbers, 3)
                points = self._points[coord]
        listed = self._integers(node, "coordIndex")
        sides = np.diff(np.flatnonzero(listed == -1), prepend=-1, append=len(listed)) - 1
        check_size(self._name, len(points), int(np.maximum(sides - 2, 0).sum()))
        faces = triangulate(
            points, listed[listed != -1], sides, lambda _: self._where(node, "coordIndex")
        )
        if not self._flag(node, "ccw"):
            faces = faces[:, ::-1]
        edges, movable = _NO_EDGES, np.ones(len(points), bool)
        if node.kind == "Blob":
            key = "Edges" if "Edges" in node.fields else "edges"
            edges = self._rows(node, key, self._vertices_named(node, key, len(points)), 2)
            if "nodeIndex" in node.fields:
                movable[:] = False
                movable[self._vertices_named(node, "nodeIndex", len(points))] = True
        return Blob(points, faces, edges, movable)

    def _primitive(self, node: VrmlNode) -> Blob:
        """Each is a stack of rings, whose ends may be capped."""
        ends = [self._flag(node, key) for key in ("bottom", "top")]
        if node.kind == "Box":
            rings = solids.box(self._vector(node, "size", 2, 2, 2))
        elif node.kind == "Sphere":
            rings, ends = solids.sphere(self._scalar(node, "radius", 1)), [False, False]
        elif node.kind == "Cylinder":
            radius, height = self._scalar(node, "radius", 1), self._scalar(node, "height", 2)
            rings = solids.turned([radius, radius], [-height / 2, height / 2])
        elif node.kind == "Cone":
            radius, height = self._scalar(node, "bottomRadius", 1), self._scalar(node, "height", 2)
            rings, ends[1] = solids.turned([radius, 0], [-height / 2, height / 2]), False
        elif node.kind == "ElevationGrid":
            rings, ends = self._elevations(node), [False, False]
        else:
            rings = self._extrusion(node)
            ends = [self._flag(node, key) for key in ("beginCap", "endCap")]
        mesh = solids.skinned(
            rings, self._flag(node, "side"), ends, lambda _: self._where(node, "")
        )
        faces = mesh.faces if self._flag(node, "ccw") else mesh.faces[:, ::-1]
        return Blob(mesh.vertices, faces, _NO_EDGES, np.ones(len(mesh.vertices), bool))

    def _elevations(self, node: VrmlNode) -> Floats:
        heights = self._numbers(node, "height")
        across, deep = (self._scalar(node, f"{axis}Dimension", 0) for axis in "xz")
        if not (across == int(across) >= 0 <= deep == int(deep) and across * deep <= len(heights)):
            self._refuse(node, "height", "height needs xDimension times zDimension numbers")
        check_size(self._name, triangles=2 * (across - 1) * (deep - 1))
        z, x = np.indices((int(deep), int(across)) if across * deep else (0, 0))[:, ::-1]
        wide, long = (self._scalar(node, f"{axis}Spacing", 1) for axis in "xz")
        return np.stack([x * wide, heights[z * int(across) + x], z * long], axis=-1)

    def _extrusion(self, node: VrmlNode) -> Floats:
        def rows(key: str, *default: Sequence[float]) -> Floats:
            given = self._rows(node, key, self._numbers(node, key), len(default[0]))
            return given if len(given) else np.array(default, np.float64)

        section = rows("crossSection", (1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1))
        spine, turns = rows("spine", (0, 0, 0), (0, 1, 0)), rows("orientation", (0, 0, 1, 0))
        check_size(self._name, len(section) * len(spine), 2 * (len(section) - 1) * (len(spine) - 1))
        self._spend(node, 100 * len(turns))
        return solids.extruded(
            section, spine, rows("scale", (1, 1)), np.array([*map(_rotation, turns)])
        )

    def _flag(self, node: VrmlNode, key: str) -> bool:
        """Of one that is TRUE if it is left out."""
        given = node.fields.get(key, [])[:1]
        return not any(isinstance(it, Token) and it.text.upper() == "FALSE" for it in given)

    def _transform(self, node: VrmlNode) -> Floats:
        """Scale along the turned axes, then rotate, both about the centre; then translate."""
        centre = self._vector(node, "center", 0, 0, 0)
        axes = _rotation(self._vector(node, "scaleOrientation", 0, 0, 1, 0))
        stretch = product(axes * self._vector(node, "scale", 1, 1, 1), axes.T)
        matrix = np.eye(4)
        matrix[:3, :3] = product(_rotation(self._vector(node, "rotation", 0, 0, 1, 0)), stretch)
        shift = centre - (matrix[:3, :3] * centre).sum(axis=1)
        matrix[:3, 3] = self._vector(node, "translation", 0, 0, 0) + shift
        return matrix

    def _where(self, node: VrmlNode, key: str) -> str:
        return self._parser.place([*node.fields.get(key, [])[:1], node][0].offset)

    def _refuse(self, node: VrmlNode, key: str, cause: str) -> NoReturn:
        raise StampedeError(f"{self._where(node, key)}: {cause}")

    def _spend(self, node: VrmlNode, numbers: int) -> None:
        self._numbers_read += numbers
        if self._numbers_read > MAX_NUMBERS:
            self._parser.refuse(node.offset, f"more than the limit of {MAX_NUMBERS:,} numbers")

    def _numbers(self, node: VrmlNode, key: str) -> Floats:
        numbers = [np.empty(0)]
        for value in node.fields.get(key, []):
            if not isinstance(value, Token) or value.kind != "numbers":
                self._parser.refuse(value.offset, f"{key} must be numbers")
            self._spend(node, len(value.text) // 8)
            for chunk in _CHUNK.finditer(_COMMENT.sub("", value.text).replace(",", " ")):
                words = chunk[0].split()
                self._spend(node, len(words) - len(chunk[0]) // 8)
                try:
                    numbers.append(np.array(words, np.float64))
                except ValueError:
                    numbers.append(np.array([self._number(word, value) for word in words]))
        every = np.concatenate(numbers)
        if not np.isfinite(every).all():
            self._refuse(node, key, f"{key} has a number that is not finite")
        return every

    def _number(self, word: str, run: Token) -> float:
        try:
            return float(int(word, 16) if "x" in word.lower() else word)
        except (ValueError, OverflowError):
            self._parser.refuse(run.offset + run.text.find(word), f"{quote(word)} is not a number")

    def _vector(self, node: VrmlNode, key: str, *default: float) -> Floats:
        if key not in node.fields:
            return np.array(default, np.float64)
        numbers = self._numbers(node, key)
        if len(numbers) != len(default):
            self._refuse(node, key, f"{key} needs {len(default)} numbers, not {len(numbers)}")
        return numbers

    def _scalar(self, node: VrmlNode, key: str, default: float) -> float:
        return float(self._vector(node, key, default)[0])

    def _integers(self, node: VrmlNode, key: str) -> Indices:
        numbers = self._numbers(node, key)
        for wrong in numbers[(numbers != np.rint(numbers)) | (np.abs(numbers) > 2**53)][:1]:
            self._refuse(node, key, f"{wrong:g} is not the index of a vertex")
        return numbers.astype(np.int64)

    def _vertices_named(self, node: VrmlNode, key: str, count: int) -> Indices:
        indices = self._integers(node, key)
        indices = np.asarray(indices[indices != -1])
        check_range(indices, count, lambda _: self._where(node, key))
        return indices

    def _rows(
        self, node: VrmlNode, key: str, numbers: NDArray[Number], width: int
    ) -> NDArray[Number]:
        if len(numbers) % width:
            cause = f"{key} has {len(numbers)} numbers, which do not make groups of {width}"
            self._refuse(node, key, cause)
        return numbers.reshape(-1, width)


def _rotation(axis_and_angle: Floats) -> Floats:
    """Rodrigues's formula. Exporters write `0 0 0 0` for none."""
    x, y, z, angle = axis_and_angle
    length = np.sqrt(x * x + y * y + z * z)
    cross = np.array([(0, -z, y), (z, 0, -x), (-y, x, 0)]) / (length or 1.0)
    sin, cos = math.sin(angle), math.cos(angle)
    return np.asarray(np.eye(3) + sin * cross + (1 - cos) * product(cross, cross))
