"""Sharing a kernel's work among cores. No result depends on who does which part."""

import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numba

Result = TypeVar("Result")

BOIDS_A_THREAD = 20_000
"""With fewer, waking another thread costs about what it saves."""
_LEAST_PART = 8000
"""In boids. Each part is a call from Python, and threads make those one at a time."""
_PARTS_A_THREAD = 3


def cores() -> int:
    """Those that this process may use."""
    return int(numba.config.NUMBA_NUM_THREADS)


@functools.cache
def _pool() -> ThreadPoolExecutor:
    """It starts a thread only when one is called for."""
    return ThreadPoolExecutor(max(cores() - 1, 1), thread_name_prefix="herd")


class ParallelFor:
    def __init__(self, threads: int | None) -> None:
        self.threads = threads or cores()

    def share(
        self, work: Callable[[int, int], Result], stop: int, grain: int, boids: int
    ) -> list[Result]:
        """Call `work(start, stop)` on parts of a range, cut at multiples of `grain`.

        Each thread takes the next part when it is free, so a busy core holds up at most one part.
        """
        threads = min(self.threads, boids // BOIDS_A_THREAD)
        if threads <= 1:
            return [work(0, stop)]
        parts = threads * min(_PARTS_A_THREAD, boids // (threads * _LEAST_PART))
        size = ((stop - 1) // (grain * parts) + 1) * grain
        starts = iter(range(0, stop, size))

        def take_parts() -> list[Result]:
            return [work(start, min(start + size, stop)) for start in starts]

        helpers = [_pool().submit(take_parts) for _ in range(threads - 1)]
        results = take_parts()
        for helper in helpers:
            if not helper.cancel():
                results += helper.result()
        return results
