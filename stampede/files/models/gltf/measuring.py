"""A glTF model at rest: its size as a toy, and its triangles as a jelly."""

import functools
import logging
from collections.abc import Iterator

import numpy as np

from stampede.blobs.mesh import Mesh
from stampede.errors import StampedeError
from stampede.files.models.gltf.clips import Clip
from stampede.files.models.gltf.model import Model
from stampede.files.models.gltf.reader import read_model
from stampede.files.models.gltf.skinning import Skin
from stampede.files.models.polygons import check_size, joined, placed

_LARGEST, _SMALLEST = 1e30, 1e-30
_MOST_NAMED = 8

_log = logging.getLogger(__name__)


@functools.lru_cache(maxsize=128)
def check_model(data: bytes, name: str) -> list[Clip]:
    """Read all that drawing will need, warn once of what it will leave out, and give its clips."""
    extents(data, name)
    model = read_model(data, name)
    _ = model.materials, model.clips
    if left_out := list(dict.fromkeys(model.left_out)):
        more = [f"{len(left_out) - _MOST_NAMED} more"] * (len(left_out) > _MOST_NAMED)
        _log.warning("%s: drawn without %s", name, ", ".join(left_out[:_MOST_NAMED] + more))
    return model.clips


@functools.lru_cache(maxsize=128)
def extents(data: bytes, name: str) -> tuple[float, float, float]:
    """The width, depth and height of a model that stands alone, in its own units."""
    with np.errstate(all="ignore"):
        corners = [
            limit(mesh.vertices, axis=0)
            for mesh in _at_rest(read_model(data, name), compact=True)
            for limit in (np.min, np.max)
        ]
    if not (np.abs(corners) < _LARGEST).all():
        raise StampedeError(f"{name}: has a vertex that is not a number, or is beyond {_LARGEST:g}")
    width, height, depth = np.ptp(corners, axis=0).tolist()
    if max(width, height, depth) < _SMALLEST:
        raise StampedeError(f"{name}: has no faces to draw")
    return width, depth, height


def read_gltf(data: bytes, name: str) -> Mesh:
    """Every part of the model's scene, where its node or its skin puts it."""
    model = read_model(data, name)
    sizes = [(len(part.primitive.positions), len(part.primitive.faces)) for part in model.parts]
    check_size(name, *np.sum(sizes, axis=0))
    return joined(_at_rest(model, compact=False))


def _at_rest(model: Model, compact: bool) -> Iterator[Mesh]:
    bones = model.bones_at_rest
    for part in model.parts:
        if compact:
            part = part._replace(primitive=part.primitive.compact)
        if part.joints or model.rest[part.weights].any():
            skin = Skin(model, [part])
            yield Mesh(skin.posed(model.rest, bones)[0], skin.faces)
        else:
            shape = Mesh(part.primitive.positions, part.primitive.faces)
            yield placed(shape, bones[part.node])
