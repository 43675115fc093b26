"""Models as the games in saves of format 1 measured them: with trimesh, and sometimes wrongly.

It ignored skins, morph weights and quantisation, and counted stray lines. Such a game goes on as it
was played only with the same measure, so the migration marks each model that measures otherwise
today.
"""

import io
import json
from typing import Any

import numpy as np

from stampede.blobs.mesh import Mesh
from stampede.files.models.gltf.container import Container
from stampede.files.models.gltf.reader import read_model
from stampede.files.models.polygons import check_size, joined, placed
from stampede.files.text import damaged

_MARK = "measured as in Desktop Stampede's save format 1"


def marked(data: bytes, name: str) -> bytes:
    file = Container(data, name)
    file.tree["extras"] = {"note": _MARK, "extras": file.tree.get("extras")}
    return file.to_bytes()


def is_marked(data: bytes) -> bool:
    return _MARK.encode() in data


def extents(data: bytes, name: str) -> tuple[float, float, float]:
    with damaged(name, "glTF"):
        sides = np.asarray_chkfinite(_scene(data, name).extents)
        if sides.max() <= 0:
            raise ValueError("it has no size")
        width, height, depth = sides.tolist()
    return width, depth, height


def triangles(data: bytes, name: str) -> Mesh:
    with damaged(name, "glTF"):
        scene = _scene(data, name)
        hung = (scene.graph[node] for node in scene.graph.nodes_geometry)
        parts = [(scene.geometry[part], matrix) for matrix, part in hung]
        parts = [(part, matrix) for part, matrix in parts if len(getattr(part, "faces", ()))]
        check_size(name, *np.sum([(len(it.vertices), len(it.faces)) for it, _ in parts], axis=0))
        if any(it.faces.min() < 0 or it.faces.max() >= len(it.vertices) for it, _ in parts):
            raise ValueError("a face names a vertex that is not there")
        return joined(placed(Mesh(it.vertices, it.faces), matrix) for it, matrix in parts)


def _scene(data: bytes, name: str) -> Any:
    import trimesh

    read_model(data, name)  # It holds the file to the limits.
    file = Container(data, name)
    is_text = file.binary is None
    source = io.BytesIO(json.dumps(file.tree).encode() if is_text else data)
    form = "gltf" if is_text else "glb"
    return trimesh.load(source, form, force="scene", skip_materials=True, process=False)
