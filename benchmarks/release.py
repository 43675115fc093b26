"""The start, the frame and the tick against the released commit's, in turn, on its own desks.

Run as a script in either tree, it times the frames of a desk, or a tick each time that it is asked.
"""

import contextlib
import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

RELEASE = "e449aa0"
ROOT = Path(__file__).parents[1]
DESKS = {"default": 120, "10000": 10, "100000": 3}
"""The default desk, or the herd benchmark's with so many boids; and the ticks in one timing."""
_SETTLING = 100
"""Frames in which the camera arrives and the song is synthesised."""

Trees = dict[Path, str | None]
"""Each tree's root, and a folder for its compiled kernels."""


def _serve(desk: str) -> None:
    from benchmarks.herd import desk_for
    from stampede import Game, load_scene

    if hasattr(os, "sched_setaffinity"):  # One core may be in a better mood than another.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    game = desk_for(int(desk)) if desk.isdigit() else Game(load_scene(desk))
    game.step(100 if desk.isdigit() else 900)
    print(game.digest(), flush=True)
    for ticks in map(int, sys.stdin):
        start = time.perf_counter()
        game.step(ticks)
        print((time.perf_counter() - start) * 1000 / ticks, flush=True)


@contextlib.contextmanager
def released_tree() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def _environment(tree: Path, cache: str | None) -> dict[str, str]:
    """With no cache of its own, a tree uses the kernels that it has already compiled."""
    kept = {
        key: value for key, value in os.environ.items() if not key.startswith(("XDG", "PYTHON"))
    }
    own = {"HOME": cache, "NUMBA_CACHE_DIR": cache} if cache else {}
    return kept | {"PYTHONPATH": str(tree)} | own


@contextlib.contextmanager
def servers(trees: Trees, *script: str) -> Iterator[list[subprocess.Popen[str]]]:
    """A script running in each tree. Each prints a line when it is ready, and all must agree."""
    command = [sys.executable, "-P", *script]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with contextlib.ExitStack() as stack:
        started, greetings = [], set()
        for tree in trees.items():
            process = subprocess.Popen(command, env=_environment(*tree), **pipes)
            started.append(stack.enter_context(process))
            greetings.add(process.stdout.readline())
        if len(greetings) > 1:
            raise SystemExit(f"{script[-1]} plays differently from the release")
        yield started


def ask(server: subprocess.Popen[str], number: int) -> str:
    print(number, file=server.stdin, flush=True)
    return server.stdout.readline()


def tick_figures(trees: Trees, released: Path, quick: bool) -> dict[str, list[float]]:
    figures = {}
    for desk, ticks in DESKS.items():
        name = f"{int(desk):,} boids" if desk.isdigit() else "the default desk"
        source = desk if desk.isdigit() else str(released / "configs" / "desks" / "default.yaml")
        with servers(trees, __file__, source) as games:
            times = [
                [float(ask(game, ticks)) for game in games] for _ in range(15 if quick else 101)
            ]
        figures[f"A tick of {name}, ms"] = _medians(times)
    return figures


def _seconds_to_play(tree: Path, cache: str, display: str, desk: str) -> float:
    """Through that tree's own window benchmark, which ends at the first frame of play."""
    from benchmarks.window import end_helpers

    command = [sys.executable, "-m", "benchmarks.window", "0", "1", desk]
    environment = _environment(tree, cache) | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    game = subprocess.Popen(command, cwd=tree, env=environment, start_new_session=True, **quiet)
    if game.wait():
        raise SystemExit(f"{tree} did not start")
    seconds = time.perf_counter() - start
    end_helpers(game)
    return seconds


def _medians(rounds: list[list[float]]) -> list[float]:
    return [*map(statistics.median, zip(*rounds, strict=True))]


def _time_frames(desk: str, frames: int, hertz: int) -> None:
    """Play in this process, and print the mean ms of a frame and of its part outside drawing.

    Given `hertz`, it draws nothing and waits for a screen of that rate, as if on a fast GPU.
    """
    from stampede.app.window import Window
    from stampede.cli import main

    draw, times = Window.draw, []

    def draw_and_time(window: Window) -> None:
        # Processor time, since the renderer's threads compete with this one between drawings.
        start = time.thread_time()
        if hertz and times:
            time.sleep(max(times[-1][0] + 1 / hertz - time.perf_counter(), 0))
        else:
            draw(window)
        if app := sys._getframe(1).f_locals.get("self"):  # The loading screen has none.
            if not times:
                getattr(app, "shell", app).view.game.step(12 * 60)
            times.append((time.perf_counter(), start, time.thread_time()))
        if len(times) == _SETTLING + frames:
            timed = times[_SETTLING - 1 :]
            outside = sum(now[1] - last[2] for last, now in itertools.pairwise(timed))
            print(1000 * (timed[-1][0] - timed[0][0]) / frames, 1000 * outside / frames, flush=True)
            os._exit(0)

    Window.draw = draw_and_time
    main(["play", desk, "--size", "1280x720", "--quality", "low"])


def _frame_figures(trees: Trees, display: str, desk: str, quick: bool) -> dict[str, list[float]]:
    def timed(tree: Path, scene: str, hertz: int = 0) -> list[float]:
        frames = 600 if hertz else 20 if quick or scene == vast else 200
        command = [sys.executable, "-P", __file__, scene, str(frames), str(hertz)]
        own = _environment(tree, trees[tree]) | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        printed = subprocess.run(command, env=own, capture_output=True, check=True).stdout
        return [*map(float, printed.split())]

    vast = str(Path(desk).with_stem("stampede"))
    for scene in ("default", vast):  # So that nothing is compiled while it is timed.
        _seconds_to_play(ROOT, trees[ROOT], display, scene)
    then, now = trees
    runs = [(tree, *run) for run in ((desk, 0), (desk, 144), (vast, 0)) for tree in trees]
    rounds = [
        {run: timed(*run) for run in (*runs, (now, "default", 0))} for _ in range(1 if quick else 7)
    ]
    ms = {run: _medians([each[run] for each in rounds]) for run in rounds[0]}

    def rates(old: str, new: str) -> list[float]:
        return [1000 / ms[then, old, 0][0], 1000 / ms[now, new, 0][0]]

    return {
        "Frames a second": rates(desk, desk),
        "The same, with today on its own default desk": rates(desk, "default"),
        "The same, both on `stampede`": rates(vast, vast),
        "A frame outside drawing, ms": [ms[tree, desk, 0][1] for tree in trees],
        "The same at 144 Hz, with nothing drawn": [ms[tree, desk, 144][1] for tree in trees],
    }


def run(quick: bool) -> None:
    from benchmarks.timing import table
    from tests.app.player import x_server

    with released_tree() as released, tempfile.TemporaryDirectory() as caches:
        default = str(released / "configs" / "desks" / "default.yaml")
        with x_server() as display:
            cold, warm = [], []
            for turn in range(1 if quick else 3):
                trees = {released: f"{caches}/released{turn}", ROOT: f"{caches}/today{turn}"}
                first, *later = [
                    [_seconds_to_play(*tree, display, default) for tree in trees.items()]
                    for _ in range(4)
                ]
                cold.append(first)
                warm += later
            figures = {"First start, s": _medians(cold), "Later start, s": _medians(warm)}
            figures |= _frame_figures(trees, display, default, quick)
        figures |= tick_figures(trees, released, quick)
    rows = [[name, then, now, now / then] for name, (then, now) in figures.items()]
    table(f"Against {RELEASE}", ["", "Released", "Today", "Ratio"], rows)


if __name__ == "__main__":
    if sys.argv[2:]:
        _time_frames(sys.argv[1], *map(int, sys.argv[2:]))
    else:
        _serve(sys.argv[1])
