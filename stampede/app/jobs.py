"""Slow work, done on other threads while the window carries on."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from stampede.errors import StampedeError

Result = TypeVar("Result")
Report = Callable[[str, float], None]
"""Told what is being done, and how far along it is from 0 to 1."""
Failed = Callable[[StampedeError], object]

_THREAD_NAME = "stampede job"


def any_running() -> bool:
    return any(thread.name == _THREAD_NAME for thread in threading.enumerate())


class Job(Generic[Result]):
    def __init__(self, work: Callable[[Report], Result]) -> None:
        self.label, self.share = "", 0.0
        self._outcome = Future[Result]()
        # A daemon, so that closing the window need not wait for a compiler.
        self._thread = threading.Thread(
            target=self._run, name=_THREAD_NAME, args=(work,), daemon=True
        )
        self._thread.start()

    def wait(self, seconds: float | None = 0) -> bool:
        """Say whether it has ended, having waited so long for it."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def result(self) -> Result:
        """What the work returned, or its exception, raised again on this thread."""
        self.wait(None)
        return self._outcome.result()

    def _run(self, work: Callable[[Report], Result]) -> None:
        try:
            self._outcome.set_result(work(self._report))
        except BaseException as error:
            self._outcome.set_exception(error)

    def _report(self, label: str, share: float) -> None:
        self.label, self.share = label, share


class Jobs:
    """Running jobs by topic. Each one's ending is handled on the main thread."""

    def __init__(self, failed: Failed) -> None:
        self._failed = failed
        self._running: dict[str, tuple[Job[Any], Callable[[Any], object], Failed]] = {}

    def get(self, topic: str) -> Job[Any] | None:
        return self._running[topic][0] if topic in self._running else None

    def start(
        self,
        topic: str,
        work: Callable[[Report], Result],
        done: Callable[[Result], object],
        failed: Failed | None = None,
    ) -> None:
        """Jobs on one topic run one after another, so that the last to start has the last word."""
        self.finish(topic)
        self._running[topic] = Job(work), done, failed or self._failed

    def collect(self) -> bool:
        """Say whether any has ended."""
        ended = False
        for topic in list(self._running):
            if (job := self.get(topic)) and job.wait():
                self.finish(topic)
                ended = True
        return ended

    def finish(self, topic: str) -> None:
        """Wait for the job on a topic, if there is one."""
        if topic in self._running:
            job, done, failed = self._running.pop(topic)
            try:
                done(job.result())
            except StampedeError as error:
                failed(error)
