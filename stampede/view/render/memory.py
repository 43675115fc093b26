"""Giving back the memory that Panda3D and the C library would otherwise keep."""

import ctypes
import platform

from panda3d.core import RenderState, TransformState

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_LARGE, _USUAL = 128 << 10, 32 << 20


def free_states() -> int:
    """Panda3D keeps every transform and state, and the textures that those name, until asked.

    Says how many went. Each of them may have held others, which go at the next call.
    """
    return TransformState.garbage_collect() + RenderState.garbage_collect()


def map_large_blocks(wanted: bool) -> None:
    """Have glibc keep large blocks out of its heap.

    A software renderer's buffers are aligned, and glibc cannot fit one into the hole that another
    of its size has left. So the heap would grow by all of a picture's buffers for every picture.
    """
    if libc := _glibc():
        libc.mallopt(_MMAP_THRESHOLD, _LARGE if wanted else _USUAL)
        libc.mallopt(_TRIM_THRESHOLD, 2 * _USUAL)


def trim_heap() -> None:
    """glibc keeps freed pages, so without this the process swells a little with every desk."""
    if libc := _glibc():
        libc.malloc_trim(0)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
