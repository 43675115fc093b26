"""How long the real window takes to open, and to reach play, cold and warm."""

import os
import subprocess
import sys
import tempfile
import time

from benchmarks.timing import table
from tests.app.player import x_server

_WATCHED = """
import os, sys
from stampede.app.window import Window
from stampede.cli import main

def draw(window, draw=Window.draw):
    draw(window)
    playing = sys._getframe(1).f_globals["__name__"] == "stampede.app.app"
    print(playing, flush=True)
    if playing:
        os._exit(0)

Window.draw = draw
main(["play"])
"""


def _start(environment: dict[str, str]) -> list[float]:
    """Seconds to the first frame of any sort, and to the first of the desk."""
    start, command = time.perf_counter(), [sys.executable, "-c", _WATCHED]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as game:
        frames = [time.perf_counter() - start for _ in game.stdout]
    return [frames[0], frames[-1]]


def run(quick: bool) -> None:
    with x_server() as display, tempfile.TemporaryDirectory() as home:
        kept = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
        ours = {"DISPLAY": display, "HOME": home, "NUMBA_CACHE_DIR": home, "ALSOFT_DRIVERS": "null"}
        cold = _start(kept | ours)
        warm = sorted(_start(kept | ours) for _ in range(1 if quick else 3))
    rows = [["first, compiling", *cold], ["warm", *warm[len(warm) // 2]]]
    table("Starting the default desk", ["Start", "s to the window", "s to play"], rows)
