"""What Panda3D does not tell of X11: whether a window is destroyed, and where dead keys are."""

import ctypes
import functools

_ATTRIBUTES_BYTES = 256
"""More than an XWindowAttributes takes."""
_FIRST_DEAD_KEY, _ACCENTS = 0xFE50, "`\u00b4^~¯˘˙¨˚˝ˇ\u00b8˛"
"""The keysyms from dead_grave to dead_ogonek."""


def is_destroyed(window_id: int) -> bool:
    """The error that a missing window causes goes to Panda's handler, which lets it pass."""
    xlib, display = _connection()
    attributes = ctypes.create_string_buffer(_ATTRIBUTES_BYTES)
    return bool(display) and not xlib.XGetWindowAttributes(
        display, ctypes.c_ulong(window_id), attributes
    )


def accent_on(keycode: int) -> str:
    """What is printed on a key, if it is a dead one."""
    xlib, display = _connection()
    width = ctypes.c_int()
    if not (
        symbols := display and xlib.XGetKeyboardMapping(display, keycode, 1, ctypes.byref(width))
    ):
        return ""
    index = symbols[0] - _FIRST_DEAD_KEY
    xlib.XFree(symbols)
    return _ACCENTS[index] if 0 <= index < len(_ACCENTS) else ""


@functools.cache
def _connection() -> tuple[ctypes.CDLL, ctypes.c_void_p]:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XGetKeyboardMapping.restype = ctypes.POINTER(ctypes.c_ulong)
    return xlib, ctypes.c_void_p(xlib.XOpenDisplay(None))
