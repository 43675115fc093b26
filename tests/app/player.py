"""A player at a real window: xdotool for hands, and `host.py` for eyes."""

import contextlib
import json
import os
import select
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from PIL import ImageGrab

from tests.app.window_manager import window_manager

ROOT = Path(__file__).parents[2]
SMALL = ("--size", "720x440")
PATIENCE = int(os.environ.get("STAMPEDE_TEST_PATIENCE", 240))
"""Seconds. Only a failing test waits this long; a cold start on a loaded machine may come near."""


@contextlib.contextmanager
def x_server(size="1280x800"):
    """The name of a display of our own."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    server = subprocess.Popen([*command, "-noreset"], pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    try:
        with os.fdopen(read) as pipe:
            yield f":{int(pipe.readline())}"
    finally:
        server.terminate()
        server.wait()


class Player:
    PYTHON = (sys.executable,)
    MODULE = "tests.app.host"

    def __init__(self, display, home, *arguments):
        self.home = Path(home)
        self.home.mkdir(exist_ok=True)
        kept = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
        self._environment = kept | {"DISPLAY": display, "HOME": str(home), "ALSOFT_DRIVERS": "null"}
        self._errors = self.home / f"stderr-{len(list(self.home.glob('stderr-*')))}.txt"
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*self.PYTHON, "-m", self.MODULE, *map(str, arguments)],
                cwd=ROOT,
                env=self._environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        try:
            self._find_window()
        except BaseException:
            self.kill()
            raise

    def _find_window(self):
        self.look()
        own = "--all", "--pid", self.process.pid, "--name", "Desktop Stampede"
        self.window = self.xdo("search", *own).split()[0]
        self.xdo("windowmove", self.window, 0, 0)
        self.come_to_front()

    def come_to_front(self):
        return self.do("windowraise", self.window, "windowfocus", self.window)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def errors(self):
        return self._errors.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.close()

    def look(self):
        """The app's state, once it has dealt with all input so far."""
        with contextlib.suppress(BrokenPipeError):
            print(file=self.process.stdin, flush=True)
        ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
        line = self.process.stdout.readline() if ready else ""
        assert line, f"the game stopped answering:\n{self.errors}"
        return SimpleNamespace(**json.loads(line))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE / 2
        while not condition(state := self.look()):
            assert time.monotonic() < deadline, f"it never happened:\n{state.text}\n{self.errors}"
        return state

    def xdo(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def do(self, *words):
        self.xdo(*words)
        return self.look()

    def key(self, *keys):
        return self.do("key", *keys)

    def point(self, x, y):
        return self.do("mousemove", round(x), round(y))

    def click_at(self, x, y):
        return self.do("mousemove", round(x), round(y), "click", 1)

    def place_of(self, control, share=0.5):
        x, y, width, height = self.until(lambda s: control in s.controls).controls[control]["rect"]
        return x + share * width, y + 0.7 * height

    def click(self, control, share=0.5):
        return self.click_at(*self.place_of(control, share))

    def take(self, start, button=1):
        return self.do("mousemove", *map(round, start), "mousedown", button)

    def drag(self, start, end, button=1):
        self.take(start, button)
        self.point((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        return self.do("mousemove", *map(round, end), "mouseup", button)

    def press_close_button(self):
        with window_manager(self._environment["DISPLAY"]) as manager:
            manager.press_close_button(int(self.window))

    def screenshot(self):
        self.look()
        return ImageGrab.grab(xdisplay=self._environment["DISPLAY"]).convert("RGB")

    def view(self, number):
        self.key(number)
        return self.until(lambda state: state.settled)


class Bystander(Player):
    """Runs the plain command, which cannot be looked into."""

    MODULE = "stampede"

    def _find_window(self):
        self.window = None
