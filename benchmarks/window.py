"""The real window, on a display of its own: how soon it starts, and how fast it draws."""

import contextlib
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.timing import table
from tests.app.player import x_server

SIZE = "1280x720"
DESKS = [("default", 12, quality) for quality in ("low", "medium", "high")]
DESKS.append(("stampede", 20, "low"))


def _watch(skip_seconds: int, frames: int, *arguments: str) -> None:
    """Run the game in this process, and print a line as each frame is drawn."""
    from stampede.app.window import Window
    from stampede.cli import main

    draw, drawn = Window.draw, []

    def draw_and_tell(window: Window) -> None:
        draw(window)
        # Only the App, and not the screen that comes before it, has a game.
        current = getattr(sys._getframe(1).f_locals.get("self"), "current", None)
        game = current and current.session.game
        if game and not drawn:
            game.step(skip_seconds * 60)
        drawn.extend([game] if game else [])
        print(game.tick if game else -1, flush=True)
        if len(drawn) == frames:
            os._exit(0)

    Window.draw = draw_and_tell
    main(["play", "--size", SIZE, *arguments])


def _play(environment: dict[str, str], *arguments: object) -> list[tuple[float, int]]:
    """The time and tick of each frame, from the start of the process."""
    command = [sys.executable, "-m", __name__, *map(str, arguments)]
    start = time.perf_counter()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **pipes) as game:
        frames = [(time.perf_counter() - start, int(line)) for line in game.stdout]
    end_helpers(game)
    return frames


def end_helpers(game: subprocess.Popen) -> None:
    """Of a game in a session of its own. What they compile unseen would slow the next timing."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(game.pid, signal.SIGKILL)


def run(quick: bool) -> None:
    with x_server(SIZE) as display, tempfile.TemporaryDirectory() as home:
        kept = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
        ours = {"DISPLAY": display, "HOME": home, "NUMBA_CACHE_DIR": home, "ALSOFT_DRIVERS": "null"}
        starts = [_play(kept | ours, 0, 1) for _ in range(2 if quick else 4)]
        cold, *warm = [(frames[0][0], frames[-1][0]) for frames in starts]
        rows = [["first, compiling", *cold], ["warm", *statistics.median_low(warm)]]
        table("Starting the default desk", ["Start", "s to the window", "s to play"], rows)

        _play(kept | ours, 0, 1, "stampede")  # It needs kernels of its own.
        rows = []
        for desk, seconds, quality in DESKS:
            count = 20 if quick else 150 if (desk, quality) == ("default", "low") else 40
            frames = _play(kept | ours, seconds, count + 10, desk, "--quality", quality)[-count:]
            (start, first_tick), (end, last_tick) = frames[0], frames[-1]
            rate, speed = (count - 1) / (end - start), (last_tick - first_tick) / (end - start) / 60
            rows.append([desk, quality, 1000 / rate, rate, speed])
        header = ["Desk", "Quality", "ms a frame", "Frames a second", "Game speed"]
        table(f"Whole frames at {SIZE}, with ticks, sound and interface", header, rows)


if __name__ == "__main__":
    _watch(int(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:])
