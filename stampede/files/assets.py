"""The models, sounds and meshes that a scene names. Nothing is ever fetched from the network."""

import os
import pkgutil
from pathlib import Path, PurePath

import numpy as np

from stampede.blobs.mesh import Mesh
from stampede.errors import StampedeError
from stampede.files.models.gltf.carrying import standing_alone
from stampede.files.models.gltf.container import MODEL_SUFFIXES
from stampede.files.paths import as_path
from stampede.files.text import MAX_ASSET_BYTES, MEGABYTE, read_ordinary

MAX_BYTES_OF_ALL_ASSETS = 256 * MEGABYTE

# By name, so that a desk with no mesh loads none of them.
_READERS = {
    ".obj": "obj:read_obj",
    ".stl": "stl:read_stl",
    ".ply": "ply:read_ply",
    ".glb": "gltf.measuring:read_gltf",
    ".gltf": "gltf.measuring:read_gltf",
    ".wrl": "vrml:read_vrml",
    ".wrz": "vrml:read_vrml",
    ".vrml": "vrml:read_vrml",
}
MESH_SUFFIXES = tuple(_READERS)

_LARGEST, _SMALLEST = 1e15, 1e-15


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


def read_mesh(data: bytes, name: str) -> Mesh:
    """The triangles in the contents of the file called `name`."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in _READERS:
        raise StampedeError(f"{name}: a mesh's name must end in one of {', '.join(_READERS)}")
    # Overflow in a file's transforms shows as infinity, which is refused below.
    with np.errstate(all="ignore"):
        mesh: Mesh = pkgutil.resolve_name(f"stampede.files.models.{_READERS[suffix]}")(data, name)
    if not len(mesh.faces):
        raise StampedeError(f"{name}: has no faces")
    if not (np.abs(mesh.vertices) < _LARGEST).all():
        raise StampedeError(f"{name}: has a vertex that is not a number, or is beyond {_LARGEST:g}")
    a, b, c = mesh.vertices[mesh.faces].swapaxes(0, 1)
    if np.abs(np.cross(b - a, c - a)).max() < _SMALLEST**2:
        raise StampedeError(f"{name}: has no faces, only points and lines")
    return mesh
