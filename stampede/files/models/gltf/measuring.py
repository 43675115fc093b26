"""A glTF model at rest: its size as a toy, and its triangles as a jelly."""

import functools
import logging
from collections.abc import Iterator

import numpy as np

from stampede.blobs.mesh import Floats, Mesh
from stampede.errors import StampedeError
from stampede.files.models.gltf import format_1
from stampede.files.models.gltf.clips import Clip
from stampede.files.models.gltf.model import ROTATION, SCALE, TRANSLATION, Model, Part
from stampede.files.models.gltf.reader import read_model
from stampede.files.models.gltf.skinning import Skin
from stampede.files.models.polygons import check_size, joined, placed

_LARGEST, _SMALLEST = 1e30, 1e-30
_LONGEST_CHAIN = 40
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
    if format_1.is_marked(data):
        return format_1.extents(data, name)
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
    if format_1.is_marked(data):
        return format_1.triangles(data, name)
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
            yield placed(shape, _matrix(model, part, bones))


def _matrix(model: Model, part: Part, bones: Floats) -> Floats:
    """`bones[part.node]`, rounded as trimesh rounds it. A jelly's future hangs on the last bit."""
    from trimesh import transformations

    chain, index = list[Floats](), part.node
    while index >= 0 and len(chain) <= _LONGEST_CHAIN:
        node, row = model.nodes[index], model.transforms(model.rest)[index]
        local = node.matrix @ transformations.translation_matrix(row[TRANSLATION])
        local = local @ transformations.quaternion_matrix(np.roll(row[ROTATION], 1))
        chain.insert(0, local @ np.diag([*row[SCALE], 1]))
        index = node.parent
    if index >= 0 or not np.isfinite(bones[part.node]).all():
        return np.asarray(bones[part.node])
    if len(chain) > 1:
        chain = [each for each in chain if np.abs(each - np.eye(4)).max() > 1e-8] or [np.eye(4)]
    matrix = np.linalg.multi_dot(chain) if len(chain) > 1 else chain[0]
    return np.asarray(transformations.fix_rigid(matrix, max_deviance=1e-5))
