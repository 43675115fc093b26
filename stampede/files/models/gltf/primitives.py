"""The triangles of a glTF file's meshes, with what each vertex carries."""

import numpy as np

from stampede.blobs.mesh import Indices
from stampede.files.models.gltf.accessors import Accessors, as_stated
from stampede.files.models.gltf.container import Container, Entry, extension
from stampede.files.models.gltf.model import Primitive, Rows

DRACO = "KHR_draco_mesh_compression"

_TRIANGLES, _STRIP, _FAN = 4, 5, 6
MAX_SETS = 8
"""Of texture coordinates, and of joints. A tiny file could name one array any number of times."""
_WIDTHS: dict[str, tuple[int, ...]] = {"POSITION": (3,), "NORMAL": (3,), "COLOR_0": (3, 4)} | {
    f"{name}_{number}": (width,)
    for name, width in (("TEXCOORD", 2), ("JOINTS", 4), ("WEIGHTS", 4))
    for number in range(MAX_SETS)
}


class MeshReader:
    def __init__(self, file: Container, accessors: Accessors) -> None:
        self._file, self._accessors = file, accessors
        self._meshes: dict[int, list[Primitive]] = {}
        self._corners = self._unpacked = 0
        self._finite_arrays: dict[int, Rows] = {}

    def primitives(self, mesh: int) -> list[Primitive]:
        entry = self._file.entry("meshes", mesh)
        if mesh not in self._meshes:
            with self._file.at(f"meshes[{mesh}]"):
                found = map(self._primitive, entry["primitives"])
                self._meshes[mesh] = [each for each in found if each and len(each.faces)]
        return self._meshes[mesh]

    def _primitive(self, entry: Entry) -> Primitive | None:
        mode = entry.get("mode", _TRIANGLES)
        if mode not in (_TRIANGLES, _STRIP, _FAN) or "POSITION" not in entry["attributes"]:
            self._file.left_out.append("points and lines")
            return None
        unpacked: dict[str, Rows] = {}
        corners = None
        if packed := extension(entry, DRACO):
            unpacked, corners = self._unpack(entry, packed)
            mode = _TRIANGLES
        elif "indices" in entry:
            corners = self._accessors.rows(entry["indices"], 1)
        positions = unpacked.get("POSITION")
        if positions is None:
            positions = self._accessors.rows(entry["attributes"]["POSITION"], 3)
        count = len(positions)
        if positions.shape != (count, 3):
            raise ValueError("its positions do not have three axes")
        corners = np.arange(count) if corners is None else corners.ravel().astype(np.int64)
        self._corners += len(corners)
        self._accessors.check_count(self._corners // 3)
        if len(wrong := corners[(corners < 0) | (corners >= count)]):
            raise ValueError(f"the index {wrong[0]} is out of range for {count} vertices")
        attributes = self._attributes(entry["attributes"], count, unpacked)
        targets = [self._attributes(target, count, {}) for target in entry.get("targets") or ()]
        material = entry.get("material")
        return Primitive(
            _triangles(corners, mode),
            attributes | {"POSITION": positions},
            targets,
            material if type(material) is int else None,
        )

    def _attributes(self, given: Entry, count: int, unpacked: dict[str, Rows]) -> dict[str, Rows]:
        found = {}
        for name, index in given.items():
            if widths := _WIDTHS.get(name):
                with self._file.optional(f"the attribute {name}"):
                    rows = (
                        _finite(unpacked[name]) if name in unpacked else self._rows(index, widths)
                    )
                    if len(rows) != count or rows.shape[1] not in widths:
                        raise ValueError("it does not match the positions")
                    found[name] = rows
        return found

    def _rows(self, index: int, widths: tuple[int, ...]) -> Rows:
        """Mended once, however many primitives share it."""
        rows = self._accessors.rows(index, *widths)
        if index not in self._finite_arrays:
            self._finite_arrays[index] = _finite(rows)
        return self._finite_arrays[index]

    def _unpack(self, entry: Entry, packed: Entry) -> tuple[dict[str, Rows], Rows]:
        import DracoPy  # type: ignore[import-not-found]

        mesh = DracoPy.decode(bytes(self._accessors.view(packed["bufferView"])))
        self._unpacked += len(mesh.points)
        self._accessors.check_count(self._unpacked)
        attributes = {
            name: as_stated(
                mesh.get_attribute_by_unique_id(number)["data"],
                self._file.entry("accessors", entry["attributes"][name]),
            )
            for name, number in packed["attributes"].items()
        }
        return attributes, np.asarray(mesh.faces)


def _finite(rows: Rows) -> Rows:
    """Exporters write NaN for the normal of a face with no area."""
    is_finite = np.isfinite(rows)
    return rows if is_finite.all() else np.where(is_finite, rows, 0)


def _triangles(corners: Indices, mode: int) -> Indices:
    if mode == _TRIANGLES or len(corners) < 3:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    faces = np.column_stack([corners[:-2], corners[1:-1], corners[2:]])
    if mode == _FAN:
        faces[:, 0] = corners[0]
    else:
        faces[1::2] = faces[1::2, ::-1]
    return faces
