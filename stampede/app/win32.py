"""What Panda3D does not do on Windows: find a window's monitor, and go on while it is dragged."""

import ctypes
import functools
import sys
from collections.abc import Callable
from ctypes import wintypes

assert sys.platform == "win32"

_NEAREST_MONITOR, _IN_MOVE_OR_SIZE, _IN_MENU = 2, 0x2, 0x4
_TIMER_MILLISECONDS = 30
_TimerProcedure = ctypes.WINFUNCTYPE(
    None, wintypes.HWND, wintypes.UINT, ctypes.c_size_t, wintypes.DWORD
)


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("whole", wintypes.RECT),
        ("work", wintypes.RECT),
        ("flags", wintypes.DWORD),
    )


class _ThreadInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("flags", wintypes.DWORD),
        ("windows", wintypes.HWND * 6),
        ("caret", wintypes.RECT),
    )


def monitor_of(window: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """The origin and the size of the monitor that holds most of a window."""
    user32, info = _user32(), _MonitorInfo(ctypes.sizeof(_MonitorInfo))
    monitor = user32.MonitorFromWindow(wintypes.HWND(window), _NEAREST_MONITOR)
    user32.GetMonitorInfoW(wintypes.HMONITOR(monitor), ctypes.byref(info))
    whole = info.whole
    return (whole.left, whole.top), (whole.right - whole.left, whole.bottom - whole.top)


def call_while_dragged(window: int, action: Callable[[], None]) -> object:
    """Windows keeps the thread while a window is moved or sized, and runs only its timers.

    The result must be kept for as long as the window is open.
    """

    def on_timer(*_: object) -> None:
        info = _ThreadInfo(ctypes.sizeof(_ThreadInfo))
        thread = ctypes.windll.kernel32.GetCurrentThreadId()
        _user32().GetGUIThreadInfo(thread, ctypes.byref(info))
        if info.flags & (_IN_MOVE_OR_SIZE | _IN_MENU):
            action()

    procedure = _TimerProcedure(on_timer)
    _user32().SetTimer(wintypes.HWND(window), ctypes.c_size_t(1), _TIMER_MILLISECONDS, procedure)
    return procedure


@functools.cache
def _user32() -> ctypes.CDLL:
    user32 = ctypes.WinDLL("user32")
    user32.MonitorFromWindow.restype = wintypes.HMONITOR
    return user32
