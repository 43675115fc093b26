"""Run by `under_wine.py` with Windows' Python. Each check prints what it saw, as JSON."""

import ctypes
import json
import sys
import threading
import time
from ctypes import wintypes
from pathlib import Path

from stampede.app.window import Window
from stampede.view.render.display import open_display

user32 = ctypes.windll.user32
KEY_DOWN, SYSTEM_COMMAND, MOVE, ESCAPE = 0x100, 0x112, 0xF010, 0x1B


def opened(size=(320, 200)):
    window = Window(open_display(size))
    settle(window)
    return window, wintypes.HWND(window._handle)


def settle(window):
    inputs = []
    for _ in range(8):
        window.draw()
        inputs += window.poll()
        time.sleep(0.03)
    return inputs


def placing():
    window, handle = opened((2560, 800))

    def place():
        settle(window)
        corner, inside = wintypes.POINT(), wintypes.RECT()
        user32.ClientToScreen(handle, ctypes.byref(corner))
        user32.GetClientRect(handle, ctypes.byref(inside))
        return (corner.x, corner.y), (inside.right, inside.bottom)

    window.fit_screen(grow=False)
    centred = place()
    window.fullscreen = True
    full = place()
    window.fullscreen = False
    return full, place(), centred


def moving():
    """The ticks that pass inside drawing: as usual, and while the window is moved for 2 s."""
    from stampede.app import play
    from stampede.app.session.desk_loader import open_session
    from stampede.files.scenes.loading import find_scene

    def prepare(notices, report):
        return open_session(find_scene("classic"), 1, notices, report)

    with play._opened(prepare, play.Options((320, 200))) as app:
        game, handle = app.current.session.game, wintypes.HWND(app.window._handle)
        app.frame(0.1)
        first = game.tick
        settle(app.window)
        second = game.tick
        user32.PostMessageW(handle, SYSTEM_COMMAND, MOVE, 0)
        threading.Timer(2, user32.PostMessageW, (handle, KEY_DOWN, ESCAPE, 0)).start()
        settle(app.window)
        ticks = second - first, game.tick - second
        app.frame(0.1)
    return ticks


def composing():
    (window, handle), imm32 = opened(), ctypes.windll.imm32
    imm32.ImmGetContext.restype = wintypes.HANDLE
    user32.SetFocus(handle)
    context = wintypes.HANDLE(imm32.ImmGetContext(handle))
    imm32.ImmSetOpenStatus(context, True)
    imm32.ImmSetCompositionStringW(context, 0x9, "日本", 4, None, 0)  # SCS_SETSTR
    settle(window)
    imm32.ImmNotifyIME(context, 0x15, 1, 0)  # NI_COMPOSITIONSTR, CPS_COMPLETE
    return "".join(each.name for each in settle(window) if each.kind == "typed")


def drives():
    from stampede.app.menus.file_browser import list_folder

    top = Path("C:/")
    return [str(top / name) for name in list_folder(top, ()).folders]


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]]()))
