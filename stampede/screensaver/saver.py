"""The screen saver's window, keys and caption."""

import itertools
import time

from panda3d.core import GraphicsWindow, WindowProperties

from stampede.app.keys.actions import Action, Letter
from stampede.app.keys.keymap import Keymap
from stampede.app.ui import theme
from stampede.app.ui.board import scale_for
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.interface import Interface
from stampede.app.ui.overlay import Overlay
from stampede.app.ui.widgets import Column, KeyCap, Label, Row
from stampede.app.window import Input, Window
from stampede.errors import StampedeError, suggestion
from stampede.screensaver.picture import METHODS, SCHEMES, Picture
from stampede.screensaver.tank import Tank
from stampede.view.render.display import WindowClosedError, open_display

_WINDOW_SIZE = (1280, 720)
_FRAME_SECONDS = 1 / 60
_CAPTION_SECONDS = 5.0
_ACTIONS = (
    *(Action(method, "Method", (str(number),)) for number, method in enumerate(METHODS, 1)),
    Action("samples", "Samples", (Letter("s"), "f1")),
    Action("next", "Colours", (Letter("c"), "arrow_right")),
    Action("previous", "", ("arrow_left",)),
    Action("poke", "Poke", ("mouse1",)),
    Action("pause", "Pause", ("space",)),
    Action("fullscreen", "Full screen", ("f11", Letter("f"))),
    Action("quit", "Quit", ("escape", Letter("q"))),
)
"""The caption shows those that have a title."""


def run_lamp(
    colours: str, method: str, seed: int, size: tuple[int, int] | None, *, fullscreen: bool
) -> None:
    """Show the lamp until Escape is pressed or its window is closed."""
    saver = ScreenSaver(colours, method)
    try:
        window = Window(open_display(size or _WINDOW_SIZE, title="Lava lamp"))
    except WindowClosedError:
        return
    try:
        window.fullscreen = fullscreen
        saver.run(window, seed)
    finally:
        window.close()


class ScreenSaver:
    def __init__(self, colours: str, method: str) -> None:
        if colours.lower() not in SCHEMES:
            raise StampedeError(f"unknown colours '{colours}'{suggestion(colours, SCHEMES)}")
        self.colours, self.method = colours.lower(), method
        self.show_samples = self.paused = False
        self._keymap = Keymap(_ACTIONS)
        self._caption_left = _CAPTION_SECONDS

    def run(self, window: Window, seed: int) -> None:
        assert window.base.win is not None
        tank = Tank(seed, window.size[0] / window.size[1])
        picture = Picture(window.base.win)
        interface, overlay = Interface(), Overlay(window.base.render2d)
        last, pointer = time.monotonic(), window.pointer
        while True:
            for heard in window.poll():
                if heard.kind == "down":
                    self._press(heard, window, tank)
                elif heard.kind == "close":
                    return
            if window.closed:
                return
            if pointer != (pointer := window.pointer):
                self._caption_left = _CAPTION_SECONDS
            now = time.monotonic()
            dt, last = min(now - last, 0.25), now
            self._caption_left -= dt
            if not window.minimised:
                tank.fit(window.size[0] / window.size[1])
                tank.advance(0.0 if self.paused else dt)
                account = picture.draw(tank, SCHEMES[self.colours], self.method, self.show_samples)
                self._keymap.follow(window.layout)
                cards = [self._caption(account)] if self._caption_left > 0 else []
                interface.board.arrange(cards, window.size, scale_for(window.size))
                overlay.draw(interface, window.size, dt)
                _hide_pointer(window, not cards)
            window.draw()
            time.sleep(max(now + _FRAME_SECONDS - time.monotonic(), 0))

    def _press(self, heard: Input, window: Window, tank: Tank) -> None:
        self._caption_left = _CAPTION_SECONDS
        self._keymap.follow(window.layout)
        name = action.name if (action := self._keymap.action_for(heard.name)) else None
        if name == "quit":
            window.closed = True
        elif name in METHODS:
            self.method = name
        elif name == "samples":
            self.show_samples = not self.show_samples
        elif name in ("next", "previous"):
            names = list(SCHEMES)
            onwards = -1 if name == "previous" else 1
            self.colours = names[(names.index(self.colours) + onwards) % len(names)]
        elif name == "pause":
            self.paused = not self.paused
        elif name == "fullscreen":
            window.fullscreen = not window.fullscreen
        elif name == "poke" and (pointer := heard.pixel or window.pointer):
            (x, y), (width, height) = pointer, window.size
            tank.poke((x - width / 2) / height, 1 - y / height)

    def _caption(self, account: str) -> Card:
        keys = []
        for words, group in itertools.groupby(_ACTIONS, lambda action: action.title):
            if words:
                caps = [KeyCap(self._keymap.name(action.name)) for action in group]
                keys.append(Row([*caps, Label(words, theme.SMALL)], 3))
        title = Label(METHODS[self.method], theme.HEADING, theme.CORAL)
        scheme = Label(self.colours.title(), theme.TAG, theme.COCOA)
        heading = Row([title, Label(account, theme.SMALL, grow=True), scheme], 10)
        return Card("caption", Face(Column([heading, Row(keys, 14)])), Dock.BOTTOM)


def _hide_pointer(window: Window, hidden: bool) -> None:
    native = window.base.win
    assert isinstance(native, GraphicsWindow)
    if native.get_properties().cursor_hidden != hidden:
        native.request_properties(WindowProperties(cursor_hidden=hidden))
