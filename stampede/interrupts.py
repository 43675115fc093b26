"""Putting off a Ctrl-C until it can do no harm."""

import contextlib
import signal
import threading
from collections.abc import Iterator


@contextlib.contextmanager
def held_interrupt() -> Iterator[threading.Event]:
    """A first Ctrl-C only sets the event, and the caller acts on it. A second one does not wait."""
    interrupted = threading.Event()
    if threading.current_thread() is not threading.main_thread():  # No other hears of one.
        yield interrupted
        return

    def note(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, note)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)
