"""A zip of JSON, arrays and plain bytes, whose reader unpacks no more than a stated size."""

import contextlib
import io
import os
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.errors import StampedeError
from stampede.files.atomic import write_atomically
from stampede.files.text import MEGABYTE, reading

MAX_UNPACKED_BYTES = 512 * MEGABYTE
MAX_JSON_BYTES = 16 * MEGABYTE
"""Of one JSON value. Parsed, it can take twenty times its size."""
_LARGEST_READ = 4 * MEGABYTE
_TOO_LARGE = f"is larger, unpacked, than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB"


def write_archive(path: str | os.PathLike[str], members: Mapping[str, bytes], begun: bytes) -> None:
    """`begun` is a zip of more members, or empty."""
    packed = extended(begun, members)
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise StampedeError(f"{path}: not written, because it {_TOO_LARGE}")
    write_atomically(path, packed)


def extended(packed: bytes, members: Mapping[str, bytes]) -> bytes:
    """A zip with more members. Those that it had are not packed again."""
    with zipfile.ZipFile(file := io.BytesIO(packed), "a") as archive:
        for name, data in members.items():
            # With no date, the same game always gives the same file.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return file.getvalue()


def array_bytes(array: NDArray[Any]) -> bytes:
    file = io.BytesIO()
    little_endian = np.asarray(array, array.dtype.newbyteorder("<"), order="C")
    np.lib.format.write_array(file, little_endian, (1, 0), allow_pickle=False)
    return file.getvalue()


class Archive:
    """An open zip. Damage raises whatever it happens to, for the caller to word."""

    def __init__(self, contents: zipfile.ZipFile) -> None:
        self._zip, self.names = contents, contents.namelist()

    def read(self, name: str, limit: int = MAX_UNPACKED_BYTES) -> bytes:
        if self._zip.getinfo(name).file_size > limit:
            raise ValueError(f"{name} is larger than the limit of {limit // MEGABYTE} MB")
        with self._zip.open(name) as member:
            return b"".join(iter(lambda: member.read(MEGABYTE), b""))

    def lines(self, name: str) -> Iterator[bytes]:
        with io.BufferedReader(self._zip.open(name)) as member:  # type: ignore[type-var]
            yield from iter(lambda: member.readline(MAX_JSON_BYTES), b"")

    def array(self, name: str) -> NDArray[Any]:
        """Unlike `numpy.load`, this allocates nothing on the word of the array's header."""
        data = self.read(name)
        header = io.BytesIO(data)
        np.lib.format.read_magic(header)
        shape, is_transposed, dtype = np.lib.format.read_array_header_1_0(header)
        if is_transposed or dtype.kind not in "biuf":
            raise ValueError(f"{name} is not a plain array of numbers")
        array = np.frombuffer(data, dtype, offset=header.tell()).reshape(shape)
        return array.astype(dtype.newbyteorder("="), copy=False)


@contextlib.contextmanager
def open_archive(path: str | os.PathLike[str]) -> Iterator[Archive]:
    with reading(path):
        file = _SmallReads(io.FileIO(path))
    with file, zipfile.ZipFile(file) as contents:
        members = contents.infolist()
        # zipfile unpacks no more than each member's stated size, provided that it is deflated.
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise StampedeError(f"{path}: {_TOO_LARGE}")
        if {m.compress_type for m in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise ValueError("it is packed in an unknown way")
        yield Archive(contents)


class _SmallReads(io.BufferedReader):
    """zipfile reads a zip's list of members in one go, however long the zip says that it is."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _LARGEST_READ:
            raise ValueError("it lists too many members")
        return super().read(size)
