"""The formats that hold only triangles, which trimesh reads whole: STL and glTF."""

import contextlib
import io
import re
from collections.abc import Iterator

import numpy as np
from trimesh.exchange import stl

from stampede.blobs.mesh import Mesh
from stampede.errors import StampedeError
from stampede.files.gltf import open_model
from stampede.files.meshes.polygons import check_size, triangulate
from stampede.files.text import decode

_STL_HEADER, _STL_RECORD = 84, 50
_STL_VERTEX = re.compile(r"^[^\S\n]*vertex\b(.*)", re.MULTILINE)


@contextlib.contextmanager
def damaged(name: str, kind: str) -> Iterator[None]:
    """trimesh raises whatever the damage happens to cause."""
    try:
        yield
    except StampedeError:
        raise
    except Exception as error:
        raise StampedeError(f"{name}: is a damaged {kind} file ({str(error)[:80]})") from None


def read_stl(data: bytes, name: str) -> Mesh:
    """STL repeats each corner for every triangle, so those that are equal are joined."""
    count = int.from_bytes(data[_STL_HEADER - 4 : _STL_HEADER], "little")
    length = _STL_HEADER + _STL_RECORD * count
    with damaged(name, "STL"):
        if length <= len(data) < length + _STL_RECORD:
            check_size(name, triangles=count)
            part = stl.load_stl_binary(io.BytesIO(data[:length]))
        else:
            part = stl.load_stl_ascii(io.BytesIO(_plain_stl(data, name)))
        corners = np.asarray(part.get("vertices", ()), np.float64).reshape(-1, 3)
    vertices, faces = np.unique(corners, axis=0, return_inverse=True)
    return Mesh(vertices, faces.reshape(-1, 3))


def _plain_stl(data: bytes, name: str) -> bytes:
    """The vertices of a text STL as one solid, whose name cannot be taken for a keyword."""
    try:
        text = decode(data, name).lower()
    except StampedeError:
        raise StampedeError(f"{name}: is not an STL file, or is cut short") from None
    check_size(name, triangles=text.count("endfacet"), vertices=text.count("vertex") - 1)
    rows = _STL_VERTEX.findall(text.replace(",", "."))
    if rows and (len(rows) % 3 or "endsolid" not in text[text.rfind("endfacet") :]):
        raise StampedeError(f"{name}: is cut short, or has a facet that is not a triangle")
    if any(len(row.split()) != 3 for row in rows):
        raise StampedeError(f"{name}: has a vertex that is not three numbers")
    return "\nvertex ".join(["solid", *rows]).encode() + b"\nendsolid\n"


def read_gltf(data: bytes, name: str) -> Mesh:
    """Every part of the model's scene, where its node puts it."""
    scene = open_model(data, name)
    vertices, faces, offset, total = [np.empty((0, 3))], [np.empty((0, 3), np.int64)], 0, 0
    with damaged(name, "glTF"):
        for node in scene.graph.nodes_geometry:
            matrix, part_name = scene.graph[node]
            part = scene.geometry[part_name]
            if not len(getattr(part, "faces", ())):
                continue
            total += len(part.faces)
            check_size(name, offset + len(part.vertices), total)
            points = np.asarray(part.vertices, np.float64)
            corners, sides = np.asarray(part.faces).ravel(), np.full(len(part.faces), 3)
            triangles = triangulate(points, corners, sides, lambda _: name) + offset
            vertices.append(points @ matrix[:3, :3].T + matrix[:3, 3])
            faces.append(triangles[:, ::-1] if np.linalg.det(matrix) < 0 else triangles)
            offset += len(points)
    return Mesh(np.concatenate(vertices), np.concatenate(faces))
