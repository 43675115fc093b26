"""Gives each input to the interface, the desk or the keys, and to only one of them."""

import sys
from collections.abc import Sequence

from stampede.app.input.drags import Drag
from stampede.app.input.keyboard import MODIFIERS, Keyboard
from stampede.app.input.pointer import LEFT, MIDDLE, RIGHT, DeskPointer
from stampede.app.input.wheel import Wheel
from stampede.app.keys import chords
from stampede.app.session.shell import Part, Shell
from stampede.app.ui.dialogs import Page
from stampede.app.ui.interface import Interface, Pixel
from stampede.app.window import Input

_WHEEL = {"wheel_up": -1, "wheel_down": 1}
_ZOOM = 1.15
"""For a notch."""


class Router(Part):
    def __init__(
        self, shell: Shell, interface: Interface, desk_pointer: DeskPointer, keyboard: Keyboard
    ) -> None:
        super().__init__(shell)
        self._interface, self._desk_pointer, self._keyboard = interface, desk_pointer, keyboard
        self._button: str | None = None
        """The first button to go down owns the pointer until it comes up."""
        self._shortcut = False
        """Whether the last key to change went down and began an action."""
        self._wheel = Wheel()
        self._unscrolled = 0.5
        """Cards scroll by whole notches. Starting halfway treats both directions alike."""

    @property
    def idle(self) -> bool:
        return self._button is None

    def route(self, event: Input, pointer: Pixel | None) -> None:
        if event.kind == "blur":
            self._let_go()
        elif event.kind == "typed":
            # A shortcut's letter may be typed too. But Windows pastes by typing, with Control held.
            if not self._shortcut and (sys.platform == "win32" or not self._keyboard.control):
                self._interface.type(event.name)
        elif event.name in (LEFT, MIDDLE, RIGHT):
            self._route_button(event, pointer)
        elif event.name in _WHEEL:
            if event.kind == "down" and pointer:
                self._route_wheel(event, pointer)
        elif event.kind == "up":
            self._keyboard.release(event.name)
            self._shortcut = False
        elif not event.name.startswith(("mouse", "wheel")):
            self._route_key(event)

    def follow(self, pointer: Pixel | None, path: Sequence[Pixel], seconds: float) -> None:
        """Once a frame, carry on with what is held."""
        interface, desk_pointer = self._interface, self._desk_pointer
        if self.dialogs.top:
            desk_pointer.cancel()
            self._keyboard.stop()
        else:
            self._keyboard.carry_on(self.view.camera, seconds)
        self._hand_over(pointer)
        interface.point(None if desk_pointer.busy else pointer)
        on_desk = desk_pointer.busy or (self.idle and pointer and not interface.covers(pointer))
        desk_pointer.trace(path)
        desk_pointer.update(pointer if on_desk else None, seconds)

    def _route_button(self, event: Input, pointer: Pixel | None) -> None:
        # A second press of the owner means that its release was never reported.
        if event.kind == "down" and pointer and self._button in (None, event.name):
            self._drop_pointer()
            self._button = event.name
            if not self._interface.covers(pointer):
                self._interface.focused = None
                button = self._meaning_of(event.name)
                self._desk_pointer.press(button, pointer, self._interface.board)
            elif event.name == LEFT:
                self._interface.press(pointer)
        elif event.kind == "up" and event.name == self._button:
            self._button = None
            self._hand_over(pointer)
            if self._desk_pointer.busy:
                self._desk_pointer.trace(event.path)
                self._desk_pointer.release(pointer)
            else:
                self._interface.point(pointer)
                self._interface.release(pointer)

    def _hand_over(self, pointer: Pixel | None) -> None:
        """What is dragged out of a card is the desk's from then on."""
        if pointer and isinstance(drag := self._interface.pull_out(pointer), Drag):
            self._desk_pointer.take_over(drag, pointer)

    def _meaning_of(self, button: str) -> str:
        """With a key held, one button does for all three."""
        keyboard = self._keyboard
        if button == LEFT and "alt" in keyboard.modifiers:
            return MIDDLE
        return RIGHT if button == LEFT and (keyboard.shift or keyboard.control) else button

    def _route_wheel(self, event: Input, pointer: Pixel) -> None:
        notches = _WHEEL[event.name] * self._wheel.weigh(event.seconds)
        if self._interface.covers(pointer):
            whole, self._unscrolled = divmod(self._unscrolled + notches, 1)
            self._interface.scroll(pointer, int(whole))
        else:
            self.view.camera.zoom(_ZOOM**-notches)

    def _route_key(self, event: Input) -> None:
        keyboard, key, repeat = self._keyboard, event.name, event.kind == "repeat"
        page, self._shortcut = self.dialogs.top, False
        if key in MODIFIERS:
            keyboard.modifiers.add(key)
        elif repeat and key in ("space", "enter", "escape"):
            return
        elif page and page.capture and key != "escape":
            page.capture(chords.join(key, control=keyboard.control, shift=keyboard.shift))
        elif not self._interface.press_key(key, keyboard.shift) and not repeat:
            self._act(key, page)

    def _act(self, key: str, page: Page | None) -> None:
        action = self._keyboard.action_for(key)
        is_command = self._keyboard.control or key in chords.FUNCTION_KEYS or key == "escape"
        if self._interface.typing and not is_command:
            action = None
        if page and (own := page.keys.get(key) or (action and page.keys.get(action.name))):
            own()
        elif action and (action.everywhere or not page):
            self._shortcut = True
            self._keyboard.begin(key, action)

    def _drop_pointer(self) -> None:
        self._button = None
        self._desk_pointer.cancel()
        self._interface.release(None)

    def _let_go(self) -> None:
        """Another window will get the releases."""
        self._drop_pointer()
        self._keyboard.stop()
        self._keyboard.modifiers.clear()
