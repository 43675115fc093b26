"""Compiling on every core. numba compiles on one thread, so that takes more processes.

Each helper is sent one task after another, and leaves its kernels in the cache on disk. When the
desk in hand is ready, one helper goes on to what other desks need, at the lowest priority.
"""

import atexit
import contextlib
import functools
import gc
import json
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from stampede.app.jobs import Report

Task = tuple[Any, ...]
"""A herd's `Stage`, or the name of a shipped kind alone."""

_MAX_HELPERS = 6
"""Each holds a few hundred megabytes, and more would only wait for the longest task."""
_PATIENCE = 60
"""Seconds. After that, whatever a stalled helper has left is compiled where it is needed."""
_SLOW_KINDS = ("jelly", "lamp", "coffee", "block", "monitor", "scale")
_LABELS = {
    "move": "Teaching the herd to run",
    "collide": "Making things solid",
    "look": "Opening their eyes",
    "steer": "Showing them how to steer",
    "crowd": "Getting them used to crowds",
}


def task_for(behaviour: str, is_loose: bool) -> Task | None:
    """None for a behaviour that has no kernels to speak of."""
    kind = "block" if is_loose else behaviour
    return (kind,) if kind in _SLOW_KINDS else None


def compile_all(tasks: Sequence[Task], report: Report) -> None:
    """Return when all are in the cache, or as many as helpers could manage."""
    from stampede.compute.parallel_for import cores

    waiting = deque(sorted(tasks, key=_urgency))
    helpers = [_Helper(waiting) for _ in range(min(cores() - 1, len(tasks) - 1, _MAX_HELPERS))]
    for task in _drained(waiting):
        share = 1 - (len(waiting) + 1 + len(helpers)) / (len(tasks) + len(helpers))
        report(_LABELS.get(task[0], "Setting out the toys"), 0.1 + 0.8 * share)
        run(task)
    report("Polishing them", 0.9)
    deadline = time.monotonic() + _PATIENCE
    for helper in helpers:
        helper.join(deadline - time.monotonic())


@functools.cache
def compile_the_rest_unseen() -> None:
    """Once in a process."""
    from stampede.compute.parallel_for import cores

    if cores() > 1:
        _Helper(deque(usual_tasks()), True)


def usual_tasks() -> list[Task]:
    """What desks may need, the likeliest first."""
    bodies = (False, False), (True, True), (False, True)
    stages = [(name, *body) for body in bodies for name in (*_LABELS, "edges")]
    return [*stages[:6], *((kind,) for kind in _SLOW_KINDS), *stages[6:]]


def run(task: Task) -> None:
    from stampede.sim.herd.warm_up import Stage

    if len(task) > 1:
        Stage(*task).run()
        return
    from stampede.files.catalogue import assets_for, catalogue
    from stampede.sim.scene.scene import ObjectSpec, Scene
    from stampede.sim.world.warm_up import warm_up_objects
    from stampede.view.looks import warm_up_looks

    awake = {"energy": 1} if task[0] == "monitor" else {}  # Asleep, it calls no kernel.
    scene = Scene(
        objects=(ObjectSpec.model_validate({"kind": task[0], "x": 0.5, "y": 0.5} | awake),)
    )
    warm_up_looks(warm_up_objects(scene, functools.partial(assets_for, shipped=catalogue())))


def _urgency(task: Task) -> int:
    """The slowest go first, so that no core is left with one at the end."""
    order = ("look", "jelly", "steer", "lamp", "coffee", "block", "crowd", "collide", "move")
    return order.index(task[0]) if task[0] in order else len(order)


def _drained(waiting: deque[Task]) -> Iterable[Task]:
    with contextlib.suppress(IndexError):
        while True:
            yield waiting.popleft()


class _Helper(threading.Thread):
    """If no process can be had, or it dies, that costs only time."""

    def __init__(self, waiting: deque[Task], unseen: bool = False) -> None:
        super().__init__(name="precompile", daemon=True)
        self._waiting, self._unseen = waiting, unseen
        self.start()

    def run(self) -> None:
        command = [sys.executable, "-P", "-m", __name__, *["--unseen"] * self._unseen]
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with (
            contextlib.suppress(OSError),
            subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **pipes) as process,
        ):
            atexit.register(process.kill)
            assert process.stdout is not None
            for task in _drained(self._waiting):
                print(json.dumps(task), file=process.stdin, flush=True)
                if not process.stdout.readline():
                    break


def _main() -> None:
    if "--unseen" in sys.argv:
        import psutil

        psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
    gc.set_threshold(500_000)
    for line in sys.stdin:
        run(tuple(json.loads(line)))
        print(flush=True)


if __name__ == "__main__":
    _main()
