"""From a glTF file that stands alone to a `Model`: its scene's nodes, skins and animations."""

import functools
from typing import Any

import numpy as np

from stampede.blobs.mesh import Floats
from stampede.errors import StampedeError, quote
from stampede.files.models.gltf.accessors import Accessors
from stampede.files.models.gltf.clips import Channel, Clip
from stampede.files.models.gltf.container import MESHOPT, Container, Entry, extension
from stampede.files.models.gltf.materials import MaterialReader
from stampede.files.models.gltf.model import (
    NODE_NUMBERS,
    ROTATION,
    SCALE,
    TRANSLATION,
    Model,
    Node,
    Part,
    Primitive,
)
from stampede.files.models.gltf.primitives import DRACO, MeshReader
from stampede.files.text import check_limit

MAX_NODES = 100_000
"""Also of parts, joints and morph weights, each counted with every copy."""
MAX_DEPTH = 1000
MAX_DRAWN_TRIANGLES = 5_000_000

_PATHS = {"translation": TRANSLATION, "rotation": ROTATION, "scale": SCALE}
_STILL = (0, 0, 0, 0, 0, 0, 1, 1, 1, 1)
_EXTENSIONS = {
    DRACO,
    *MESHOPT,
    "EXT_mesh_gpu_instancing",
    "EXT_texture_avif",
    "EXT_texture_webp",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_node_visibility",
    "KHR_texture_transform",
}


@functools.lru_cache(maxsize=8)
def read_model(data: bytes, name: str) -> Model:
    return model_in(Container(data, name))


def model_in(file: Container) -> Model:
    """Damage to its shape is an error. Damage to its looks or its clips leaves those out."""
    with file.at("the scene"), np.errstate(all="ignore"):
        # A model that hides all of itself until a clip plays is better shown than refused.
        model = _Reader(file, hiding=True).model() or _Reader(file, hiding=False).model()
    if model is None:
        raise StampedeError(f"{file.name}: has no faces to draw")
    return model


class _Reader:
    def __init__(self, file: Container, hiding: bool) -> None:
        self._hiding, self._limit = hiding, functools.partial(check_limit, file.name)
        self._file, self._accessors = file, Accessors(file)
        self._meshes = MeshReader(file, self._accessors)
        self._nodes: list[Node] = []
        self._transforms: list[Floats] = []
        self._slots: dict[int, int] = {}
        """Where each node of the file is among ours."""
        self._weights: list[float] = []
        self._weights_of: dict[int, range] = {}
        self._hung: list[tuple[Primitive, int, int | None, range]] = []
        self._triangles = 0
        self._keys = functools.cache(self._read_keys)  # Any number of channels may share them.
        self._joints: list[int] = []
        self._binds: list[Floats] = [np.empty((0, 4, 4))]

    def model(self) -> Model | None:
        file = self._file
        self._check_extensions()
        if not file.all("nodes"):
            file.tree["nodes"] = [{"mesh": index} for index in range(len(file.all("meshes")))]
        children = {child for node in file.all("nodes") for child in node.get("children", ())}
        roots = [index for index in range(len(file.all("nodes"))) if index not in children]
        scene = file.entry("scenes", file.tree.get("scene", 0)) if file.all("scenes") else {}
        self._walk(scene.get("nodes", roots), shown=True)
        if not self._hung:
            return None
        skins = sorted({skin for _, _, skin, _ in self._hung if skin is not None})
        if skins:  # A skeleton need not be in the scene.
            self._walk([root for root in roots if root not in self._slots], shown=False)
        joints = {skin: self._skin(skin) for skin in skins}
        if len(file.all("scenes")) > 1:
            file.left_out.append("its other scenes")
        parts = [
            Part(primitive, node, None if skin is None else joints[skin], self._in_pose(weights))
            for primitive, node, skin, weights in self._hung
        ]
        materials = {part.primitive.material for part in parts}
        return Model(
            self._nodes,
            parts,
            np.concatenate([*self._transforms, self._weights]),
            np.array(self._joints, np.int64),
            np.concatenate(self._binds),
            functools.partial(MaterialReader(file, self._accessors).read, materials),
            self._clips,
            file.left_out,
        )

    def _check_extensions(self) -> None:
        tree = self._file.tree
        required = tree.get("extensionsRequired", [])
        for name in dict.fromkeys([*required, *(tree.get("extensionsUsed") or ())]):
            if name not in _EXTENSIONS:
                if name in required and "compression" in name:
                    advice = "export it with Draco, meshopt or no compression"
                    raise StampedeError(f"{self._file.name}: needs {quote(name)}; {advice}")
                self._file.left_out.append(quote(name))

    def _walk(self, roots: list[int], shown: bool) -> None:
        """The last child comes first. A jelly's `anchors` count its vertices in this order."""
        waiting = [(root, -1, 0, shown) for root in dict.fromkeys(roots)]
        while waiting:
            index, parent, depth, shown = waiting.pop()
            entry = self._file.entry("nodes", index)
            with self._file.at(f"nodes[{index}]"):
                if depth > MAX_DEPTH:
                    raise ValueError(f"it is inside itself, or more than {MAX_DEPTH:,} deep")
                self._slots[index] = slot = self._add(entry, parent)
                if self._hiding and extension(entry, "KHR_node_visibility").get("visible") is False:
                    shown = False
                if shown and "mesh" in entry:
                    self._hang(index, entry)
                children = dict.fromkeys(entry.get("children", ()))
                waiting += [(child, slot, depth + 1, shown) for child in children]
                self._limit(len(self._nodes) + len(waiting), MAX_NODES, "nodes")

    def _add(self, entry: Entry, parent: int) -> int:
        self._limit(len(self._nodes) + 1, MAX_NODES, "nodes")
        transform = np.array(_STILL, np.float64)
        for path, columns in _PATHS.items():
            if path in entry:
                transform[columns] = _numbers(entry[path], columns.stop - columns.start)
        matrix = _numbers(entry["matrix"], 16).reshape(4, 4).T if "matrix" in entry else np.eye(4)
        matrix[3] = 0, 0, 0, 1
        self._nodes.append(Node(str(entry.get("name", "")), parent, matrix))
        self._transforms.append(transform)
        return len(self._nodes) - 1

    def _hang(self, index: int, entry: Entry) -> None:
        """Put a node's mesh on it, or on each of its instances."""
        primitives = self._meshes.primitives(entry["mesh"])
        count = max((len(primitive.targets) for primitive in primitives), default=0)
        given = entry.get("weights") or self._file.entry("meshes", entry["mesh"]).get("weights")
        self._weights_of[index] = weights = range(len(self._weights), len(self._weights) + count)
        self._weights += _numbers([*(given or ()), *[0] * count][:count], count).tolist()
        self._limit(len(self._weights), MAX_NODES, "morph weights")
        slots = [self._slots[index]]
        copies = extension(entry, "EXT_mesh_gpu_instancing").get("attributes") or {}
        if paths := [path for path in _PATHS if path.upper() in copies]:
            columns = [self._accessors.rows(copies[path.upper()], 3, 4) for path in paths]
            rows = zip(*columns, strict=True)
            slots = [self._add(dict(zip(paths, row, strict=True)), slots[0]) for row in rows]
        for slot in slots:
            for primitive in primitives:
                skin = entry.get("skin") if _has_joints(primitive) else None
                self._hung.append((primitive, slot, skin, weights))
                # Each few morph targets cost as much as drawing it again.
                self._triangles += len(primitive.faces) * (1 + len(primitive.targets) // 4)
            self._limit(len(self._hung), MAX_NODES, "parts")
            self._limit(self._triangles, MAX_DRAWN_TRIANGLES, "triangles")

    def _skin(self, index: int) -> range | None:
        with self._file.optional(f"skins[{index}]"):
            entry = self._file.entry("skins", index)
            joints = [self._slots[joint] for joint in entry["joints"]]
            binds = np.tile(np.eye(4), (len(joints), 1, 1))
            if "inverseBindMatrices" in entry:
                rows = self._accessors.rows(entry["inverseBindMatrices"], 16)[: len(joints)]
                binds[:, :3] = _numbers(rows, binds.size).reshape(-1, 4, 4).mT[:, :3]
            self._limit(len(self._joints) + len(joints), MAX_NODES, "joints")
            first = len(self._nodes) + len(self._joints)
            self._joints += joints
            self._binds.append(binds)
            return range(first, first + len(joints)) or None
        return None

    def _in_pose(self, weights: range) -> range:
        first = NODE_NUMBERS * len(self._nodes)
        return range(first + weights.start, first + weights.stop)

    def _clips(self) -> list[Clip]:
        clips = []
        with self._file.optional("its animations"):
            for index, entry in enumerate(self._file.all("animations")):
                with self._file.optional(f"animations[{index}]"), np.errstate(all="ignore"):
                    found = (self._channel(entry, channel) for channel in entry["channels"])
                    if channels := tuple(channel for channel in found if channel):
                        clips.append(Clip(str(entry.get("name") or index + 1), channels))
        return clips

    def _channel(self, animation: Entry, channel: Entry) -> Channel | None:
        node, path = channel["target"].get("node"), channel["target"]["path"]
        if path == "weights" and self._weights_of.get(node):
            numbers = self._in_pose(self._weights_of[node])
        elif path in _PATHS and node in self._slots:
            first = NODE_NUMBERS * self._slots[node]
            numbers = range(first, first + NODE_NUMBERS)[_PATHS[path]]
        else:
            return None
        sampler = animation["samplers"][channel["sampler"]]
        interpolation = str(sampler.get("interpolation"))
        times, values = self._keys(sampler["input"], sampler["output"])
        shape = len(times), 3 if interpolation == "CUBICSPLINE" else 1, len(numbers)
        if not len(times) or values.size != np.prod(shape):
            raise ValueError("its times do not match its values")
        values = np.broadcast_to(values.reshape(shape), (len(times), 3, len(numbers)))
        columns = slice(numbers.start, numbers.stop)
        return Channel(columns, times, values, interpolation, path == "rotation")

    def _read_keys(self, times_at: int, values_at: int) -> tuple[Floats, Floats]:
        times = np.asarray_chkfinite(self._accessors.rows(times_at, 1)[:, 0])
        if (np.diff(times) < 0).any():
            raise ValueError("its times are out of order")
        return times, np.asarray_chkfinite(self._accessors.rows(values_at, 1, 3, 4))


def _has_joints(primitive: Primitive) -> bool:
    sets = primitive.joint_sets
    return bool(sets) and all(f"WEIGHTS{n}" in primitive.attributes for n in sets)


def _numbers(values: Any, count: int) -> Floats:
    """They need not be finite, unless they place a vertex."""
    numbers = np.array(values, np.float64).ravel()
    if len(numbers) != count:
        raise ValueError(f"it needs {count} numbers here")
    return numbers
