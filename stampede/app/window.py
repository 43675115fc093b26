"""The operating system's window: its size, its input as plain values, and its picture."""

import signal
import sys
import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, ModifierButtons, Texture, WindowProperties
from PIL import Image

from stampede.app import x11
from stampede.app.keys.chords import TYPING_ROWS
from stampede.app.keys.keymap import Layout
from stampede.app.ui import theme
from stampede.app.ui.interface import Pixel
from stampede.errors import StampedeError
from stampede.interrupts import held_interrupt
from stampede.view.render.display import draw_frame, flush, size_of

if sys.platform == "win32":
    from stampede.app import win32

Kind = Literal["down", "repeat", "up", "typed", "blur", "close"]

# Panda reports these twice: once with the side and once without.
_SIDED = {side + key for side in "lr" for key in ("shift", "control", "alt", "meta")}
_MOUSE = ("mouse", "wheel")
_X11_KEYCODES = {
    position: code
    for row, first in zip(TYPING_ROWS, (10, 24, 38, 51), strict=True)
    for code, position in enumerate(row, first)
}
_KEYPAD = {
    *(("2", "arrow_down"), ("4", "arrow_left"), ("6", "arrow_right"), ("8", "arrow_up")),
    *(("1", "end"), ("3", "page_down"), ("7", "home"), ("9", "page_up")),
    *(("0", "insert"), (".", "delete")),
}
"""Without Num Lock, a key of the keypad is reported both by its position and by what it does."""
_CENTRED = (-2, -2)
_CHECK_SECONDS = 1.0
"""Asking whether the window still exists waits on the X server, which may be far away."""


class Input(NamedTuple):
    kind: Kind
    name: str = ""
    """The button, the key as `keys.chords` names it, or the letter typed."""
    pixel: Pixel | None = None
    """Where the pointer was when a button of the mouse changed, if that is known."""
    seconds: float = 0.0
    """When a notch of the wheel came, as nearly as can be told."""
    path: tuple[Pixel, ...] = ()
    """Where the pointer went on its way to `pixel`, since the last poll or button."""


class Window:
    def __init__(self, base: ShowBase) -> None:
        assert isinstance(base.win, GraphicsWindow)
        self.base = base
        self._native = base.win
        self.closed = False
        self._next_check = 0.0
        self._inputs: list[Input] = []
        self.focused = False
        self._before_fullscreen: WindowProperties | None = None
        self._last_reported: Pixel | None = None
        self._pointer: Pixel | None = None
        self.path: tuple[Pixel, ...] = ()
        """Where the pointer went before the last poll, after that poll's last button."""
        self._pointer_has_moved = True
        self._polled_at = time.monotonic()
        self._layout: Layout = {}
        self._layout_expires = 0.0
        self._listen()

    @property
    def size(self) -> tuple[int, int]:
        return size_of(self._native)

    @property
    def minimised(self) -> bool:
        return bool(self._native.get_properties().minimized)

    @property
    def pointer(self) -> Pixel | None:
        """Pixels from the top left. During a drag it may lie outside the window."""
        if self._pointer_has_moved or sys.platform != "linux":  # Asking waits on the X server.
            pointer, self._pointer_has_moved = self._native.get_pointer(0), False
            self._pointer = (pointer.x, pointer.y) if pointer.in_window else None
        return self._pointer

    @property
    def layout(self) -> Layout:
        """No event tells of a change, so it is read again now and then, and for each key."""
        if time.monotonic() >= self._layout_expires and not self.closed:
            self._layout_expires = time.monotonic() + _CHECK_SECONDS
            self._layout = self._read_layout()
        return self._layout

    def poll(self) -> list[Input]:
        """What the player has done since the last call, in order."""
        # Elsewhere a press would be placed where the pointer was before it moved.
        *stops, self.path = self._pointer_paths() if sys.platform == "linux" else [()]
        # In place of Panda's task manager, which would draw too soon and swallow a Ctrl-C.
        self.base.dgTrav.traverse(self.base.dataRootNode)
        self.base.eventMgr.doEvents()
        if sys.platform == "linux" and not self.closed:
            self._notice_destruction()
        inputs, self._inputs = self._inputs, []
        clicks = [index for index, event in enumerate(inputs) if event.name.startswith(_MOUSE)]
        if len(stops) >= len(clicks):
            for index, path in zip(reversed(clicks), reversed(stops), strict=False):
                inputs[index] = inputs[index]._replace(pixel=path[-1], path=path)
        # Panda gives all of a frame's events one time, so notches are spread over the frame.
        notches = [at for at in clicks if inputs[at].kind == "down" and "wheel" in inputs[at].name]
        since, self._polled_at = self._polled_at, time.monotonic()
        for count, index in enumerate(notches, 1):
            seconds = since + (self._polled_at - since) * count / len(notches)
            inputs[index] = inputs[index]._replace(seconds=seconds)
        return inputs

    def draw(self) -> None:
        """It also fetches the system's events, so a minimised window needs it too."""
        # Panda calls back into Python while it draws, and prints what is raised there.
        with held_interrupt() as interrupted:
            draw_frame(self._native)
        if interrupted.is_set():
            signal.raise_signal(signal.SIGINT)
        flush()

    def call_while_dragged(self, action: Callable[[], None]) -> None:
        """On Windows, `draw` does not return until the title bar or a border is let go."""
        if sys.platform == "win32":
            self._timer = win32.call_while_dragged(self._handle, action)

    def copy(self, text: str) -> None:
        """To the system's clipboard."""
        import copykitten

        try:
            copykitten.copy(text)
        except copykitten.CopykittenError as error:
            raise StampedeError(f"the clipboard cannot be reached: {error}") from None

    def screenshot(self) -> Image.Image:
        """Draw a frame and keep it."""
        self.draw()
        shot: Texture = self._native.get_screenshot()
        size = shot.get_x_size(), shot.get_y_size()
        return Image.frombytes(
            "RGB", size, bytes(shot.get_ram_image_as("RGB")), "raw", "RGB", 0, -1
        )

    @property
    def fullscreen(self) -> bool:
        return self._before_fullscreen is not None

    @fullscreen.setter
    def fullscreen(self, wanted: bool) -> None:
        if wanted == self.fullscreen:
            return
        if self._before_fullscreen is not None:
            self._native.request_properties(self._before_fullscreen)
            self._before_fullscreen = None
            return
        now = WindowProperties(self._native.get_properties())
        now.add_properties(self._native.get_requested_properties())
        if sys.platform == "win32":
            # Panda's own full screen goes to the first monitor, and is minimised when left.
            origin, size = win32.monitor_of(self._handle)
            full = WindowProperties(undecorated=True, origin=origin, size=size)
            before = WindowProperties(undecorated=False, origin=now.origin, size=now.size)
        else:
            full = WindowProperties(fullscreen=True, size=self._screen)
            before = WindowProperties(fullscreen=False, size=now.size)
        self._before_fullscreen = before
        self._native.request_properties(full)

    def fit_screen(self, *, grow: bool) -> None:
        """Shrink to fit the screen. With `grow`, take two thirds of a dense one."""
        fitting = min(side / own for side, own in zip(self._screen, self.size, strict=True))
        factor = min(fitting, max(fitting * 2 / 3, 1) if grow else 1)
        if factor not in (0, 1):
            width, height = (max(round(side * factor), 1) for side in self.size)
            self._native.request_properties(WindowProperties(size=(width, height), origin=_CENTRED))

    @property
    def _handle(self) -> int:
        return self._native.get_window_handle().get_int_handle()

    @property
    def _screen(self) -> tuple[int, int]:
        return self._native.pipe.get_display_width(), self._native.pipe.get_display_height()

    def close(self) -> None:
        self._listener.ignore_all()
        self.base.destroy()

    def _listen(self) -> None:
        thrower = self.base.buttonThrowers[0].node()  # type: ignore[attr-defined]
        # With no modifiers to watch, Shift leaves `w` as `w`.
        thrower.set_modifier_buttons(ModifierButtons())
        thrower.set_specific_flag(False)
        thrower.set_button_down_event("stampede-down")
        thrower.set_button_repeat_event("stampede-repeat")
        thrower.set_button_up_event("stampede-up")
        thrower.set_raw_button_down_event("stampede-raw-down")
        thrower.set_raw_button_up_event("stampede-raw-up")
        thrower.set_keystroke_event("stampede-typed")
        self._native.set_close_request_event("stampede-close")
        self._native.enable_pointer_events(0)
        self._listener = DirectObject()
        for kind in ("down", "repeat", "up", "typed", "close"):
            self._listener.accept(f"stampede-{kind}", self._record, [kind])
        for kind in ("down", "up"):
            self._listener.accept(f"stampede-raw-{kind}", self._record_position, [kind])
        self._listener.accept("window-event", self._notice_focus)
        # A window that is destroyed outright would otherwise end the process from inside Panda.
        self.base.finalizeExit = lambda: setattr(self, "closed", True)  # type: ignore[method-assign]

    def _pointer_paths(self) -> list[tuple[Pixel, ...]]:
        """The pointer's way to each change of a button since the last poll, and on from there.

        In a slow frame it may since have gone far. Panda gives a button no position, but does
        report the pointer along with it, so a pixel that repeats in the trail marks a button.
        """
        trail = self._native.get_input_device(0).get_pointer_events()
        paths: list[list[Pixel]] = [[]]
        for index in range(trail.get_num_events() if trail else 0):
            pixel = trail.get_xpos(index), trail.get_ypos(index)
            inside = pixel if trail.get_in_window(index) else None
            self._pointer_has_moved |= inside != self._pointer
            paths[-1].append(pixel)
            if pixel == self._last_reported:
                paths.append([])
            self._last_reported = pixel
        return [*map(tuple, paths)]

    def _record(self, kind: Kind, name: str = "") -> None:
        """Keys that do not type go by their meaning, so a Caps Lock made into Escape is Escape."""
        if kind == "typed" or (len(name) != 1 and name not in _SIDED):
            if self._inputs and (self._inputs[-1].name, name) in _KEYPAD and self._just(kind):
                self._inputs.pop()
            self._inputs.append(Input(kind, name))

    def _record_position(self, kind: Kind, name: str) -> None:
        if len(name) == 1 and not (self._just(kind) and (name, self._inputs[-1].name) in _KEYPAD):
            self._inputs.append(Input(kind, name))
            self._layout_expires = 0.0

    def _just(self, kind: Kind) -> bool:
        """Whether this is a press, and so was the input before it."""
        return kind == "down" and bool(self._inputs) and self._inputs[-1].kind == "down"

    def _read_layout(self) -> Layout:
        """A script that our fonts lack is left out. Its keyboards bear the US letters too."""
        keys, layout = self._native.get_keyboard_map(), {}
        for position, keycode in _X11_KEYCODES.items():
            try:
                label = keys.get_mapped_button_label(position)
            except UnicodeDecodeError:  # X11 gives it in the locale's encoding.
                label = ""
            if not label and sys.platform == "linux":
                label = x11.accent_on(keycode)
            if not label and len(name := keys.get_mapped_button(position).name) == 1:
                label = name  # A Mac gives no labels.
            if label and theme.can_draw(label):
                layout[position] = label
        return layout

    def _notice_focus(self, window: GraphicsWindow) -> None:
        properties = window.get_properties()
        focused = bool(properties.foreground) and not properties.minimized
        if self.focused and not focused:
            self._inputs.append(Input("blur"))
        self.focused = focused

    def _notice_destruction(self) -> None:
        """Panda takes a destroyed X11 window for minimised, or for open if it never showed."""
        if self.minimised or time.monotonic() >= self._next_check:
            self._next_check = time.monotonic() + _CHECK_SECONDS
            self.closed = x11.is_destroyed(self._handle)
