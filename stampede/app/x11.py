"""Telling a destroyed X11 window from a hidden one, which Panda3D does not."""

import ctypes
import functools

_ATTRIBUTES_BYTES = 256
"""More than an XWindowAttributes takes."""


def is_destroyed(window_id: int) -> bool:
    """The error that a missing window causes goes to Panda's handler, which lets it pass."""
    xlib, display = _connection()
    attributes = ctypes.create_string_buffer(_ATTRIBUTES_BYTES)
    return bool(display) and not xlib.XGetWindowAttributes(
        display, ctypes.c_ulong(window_id), attributes
    )


@functools.cache
def _connection() -> tuple[ctypes.CDLL, ctypes.c_void_p]:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    return xlib, ctypes.c_void_p(xlib.XOpenDisplay(None))
