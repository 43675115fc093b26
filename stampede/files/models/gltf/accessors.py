"""A glTF file's arrays: interleaved, sparse, quantised or compressed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError
from stampede.files.models.gltf.container import MESHOPT, Container, Entry, extension

MAX_ELEMENTS = 10_000_000
"""Of all the arrays in a model together. A tiny file can ask for any number of zeros."""
MAX_UNPACKED_BYTES = 512 << 20

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5124: "<i4", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT2": 4, "MAT3": 9, "MAT4": 16}


class Accessors:
    """Each array is read when it is first asked for, so damage to an unused one does no harm."""

    def __init__(self, file: Container) -> None:
        self._file = file
        self._buffers: dict[int, bytes] = {}
        self._views: dict[int, memoryview] = {}
        self._arrays: dict[int, NDArray[Any]] = {}
        self._unpacked = 0
        with file.at("accessors"):
            self.check_count(sum(abs(entry["count"]) for entry in file.all("accessors")))

    def check_count(self, elements: int) -> None:
        if not elements <= MAX_ELEMENTS:
            limit = f"the limit of {MAX_ELEMENTS:,} elements"
            raise StampedeError(f"{self._file.name}: holds more than {limit}")

    def rows(self, index: int, *widths: int) -> NDArray[Any]:
        """A row for each element, of one of these widths. Normalised integers become fractions."""
        entry = self._file.entry("accessors", index)
        if _WIDTHS.get(entry["type"]) not in widths:
            raise ValueError(f"accessors[{index}] cannot be a {entry['type']} here")
        if index not in self._arrays:
            with self._file.at(f"accessors[{index}]"):
                self._arrays[index] = as_stated(self._read(entry), entry)
        return self._arrays[index]

    def view(self, index: int) -> memoryview:
        entry = self._file.entry("bufferViews", index)
        if index not in self._views:
            packed = extension(entry, *MESHOPT)
            self._views[index] = self._unpack(packed) if packed else self._slice(entry)
        return self._views[index]

    def _read(self, entry: Entry) -> NDArray[Any]:
        width = _WIDTHS[entry["type"]]
        if "bufferView" in entry:
            values = self._stored(entry, entry["count"], width, _dtype(entry))
        else:
            values = np.zeros((entry["count"], width), _dtype(entry))
        if sparse := entry.get("sparse"):
            where, count = sparse["indices"], sparse["count"]
            rows = self._stored(where, count, 1, _dtype(where))[:, 0]
            values[rows] = self._stored(sparse["values"], count, width, values.dtype)
        return values

    def _stored(self, entry: Entry, count: int, width: int, dtype: np.dtype[Any]) -> NDArray[Any]:
        data, size = self.view(entry["bufferView"]), width * dtype.itemsize
        stride = self._file.entry("bufferViews", entry["bufferView"]).get("byteStride") or size
        start = entry.get("byteOffset", 0)
        if not count:
            return np.zeros((0, width), dtype)
        if min(start, count, stride - size) < 0 or start + (count - 1) * stride + size > len(data):
            raise ValueError("it runs past the end of its buffer view")
        return np.ndarray((count, width), dtype, data, start, (stride, dtype.itemsize)).copy()

    def _slice(self, view: Entry) -> memoryview:
        index, start, length = view["buffer"], view.get("byteOffset", 0), view["byteLength"]
        entry = self._file.entry("buffers", index)
        if index not in self._buffers:
            self._buffers[index] = self._file.contents("buffers", index)
        if min(start, length) < 0 or start + length > len(self._buffers[index]):
            raise ValueError(f"its buffer {entry.get('name', index)!r} is cut short")
        data = memoryview(self._buffers[index])[start : start + length]
        self._file.spans_read[index].add((start, start + length))
        return data

    def _unpack(self, packed: Entry) -> memoryview:
        import meshopt  # type: ignore[import-untyped]

        count, stride = packed["count"], packed["byteStride"]
        self._unpacked += abs(count * stride)
        if self._unpacked > MAX_UNPACKED_BYTES:
            limit = f"the limit of {MAX_UNPACKED_BYTES >> 20} MB"
            raise StampedeError(f"{self._file.name}: unpacks to more than {limit}")
        # The decoder takes these on trust.
        if packed["mode"] != "ATTRIBUTES" and stride not in (2, 4):
            raise ValueError(f"compressed indices cannot be {stride} bytes each")
        if packed["mode"] == "TRIANGLES" and count % 3:
            raise ValueError("its compressed triangles do not come in threes")
        data, filtering = bytes(self._slice(packed)), packed.get("filter")
        rows = meshopt.decode_gltf_buffer(data, count, stride, packed["mode"], filtering)
        return memoryview(rows.tobytes())


def as_stated(values: NDArray[Any], accessor: Entry) -> NDArray[Any]:
    if values.dtype.kind == "f" or not accessor.get("normalized"):
        return values
    return np.asarray(np.maximum(values / np.float32(np.iinfo(values.dtype).max), -1))


def _dtype(entry: Entry) -> np.dtype[Any]:
    if entry["componentType"] not in _TYPES:
        raise ValueError(f"there is no component type {entry['componentType']}")
    return np.dtype(_TYPES[entry["componentType"]])
