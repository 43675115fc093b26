"""The models, sounds and meshes that a scene names."""

import os
from pathlib import Path

from stampede.blobs.mesh import Mesh
from stampede.files.models.gltf.carrying import standing_alone
from stampede.files.models.gltf.container import MODEL_SUFFIXES
from stampede.files.models.meshes import read_mesh
from stampede.files.paths import as_path
from stampede.files.text import MAX_ASSET_BYTES, MEGABYTE, read_ordinary

MAX_BYTES_OF_ALL_ASSETS = 256 * MEGABYTE


def read_asset(folder: Path, name: str, pictures: bool = True) -> bytes:
    """A file that a scene in `folder` names, standing alone. A jelly draws no `pictures`."""
    path = folder / name.replace("\\", "/")
    data = read_ordinary(path, MAX_ASSET_BYTES)
    if path.suffix.lower() in MODEL_SUFFIXES:
        return standing_alone(data, path, MAX_ASSET_BYTES, pictures)
    return data


def load_mesh(path: str | os.PathLike[str]) -> Mesh:
    """The triangles of an OBJ, STL, PLY, glTF or VRML97 file, in the file's own axes and units."""
    name = str(as_path(path))
    return read_mesh(read_asset(Path(), name), name)
