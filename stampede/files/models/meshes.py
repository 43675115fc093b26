"""Reading a mesh from OBJ, STL, PLY, glTF or VRML97. Nothing is ever fetched from the network."""

import pkgutil
from pathlib import PurePath

import numpy as np

from stampede.blobs.mesh import Mesh
from stampede.errors import StampedeError

# By name, so that VRML does not wait for trimesh.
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
