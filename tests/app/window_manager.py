"""Just enough of an X11 window manager to close windows, at the very moment they appear."""

import contextlib
import ctypes
import select
import time

_MAP_REQUEST, _CLIENT_MESSAGE = 20, 33
_SUBSTRUCTURE_REDIRECT = 1 << 20
_Event = ctypes.c_long * 24
_WINDOW_FIELD = 5


@contextlib.contextmanager
def window_manager(display):
    manager = WindowManager(display)
    try:
        yield manager
    finally:
        manager.disconnect()


class WindowManager:
    def __init__(self, display):
        self._x11 = ctypes.CDLL("libX11.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._x11.XDefaultRootWindow.restype = ctypes.c_ulong
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))
        self._protocols, self._delete = (
            self._x11.XInternAtom(self._display, name, 0)
            for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )

    def disconnect(self):
        self._x11.XCloseDisplay(self._display)

    def take_charge(self):
        """From now on, a new window stays hidden until `show` is called."""
        root = self._x11.XDefaultRootWindow(self._display)
        self._tell(self._x11.XSelectInput, root, ctypes.c_long(_SUBSTRUCTURE_REDIRECT))

    def new_windows(self, process, patience):
        """Each window that asks to be shown, until the process ends."""
        deadline, event = time.monotonic() + patience, _Event()
        while process.poll() is None and time.monotonic() < deadline:
            select.select([self._x11.XConnectionNumber(self._display)], [], [], 0.05)
            while self._x11.XCheckTypedEvent(self._display, _MAP_REQUEST, event):
                yield event[_WINDOW_FIELD]

    def show(self, window):
        self._tell(self._x11.XMapWindow, window)

    def destroy(self, window):
        self._tell(self._x11.XDestroyWindow, window)

    def press_close_button(self, window):
        event = _Event(_CLIENT_MESSAGE, 0, 0, 0, window, self._protocols, 32, self._delete)
        self._tell(self._x11.XSendEvent, window, 0, ctypes.c_long(0), event)

    def _tell(self, request, window, *arguments):
        request(self._display, ctypes.c_ulong(window), *arguments)
        self._x11.XSync(self._display, 0)
