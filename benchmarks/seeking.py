"""Seeking in a replay of 50,000 as the window does it, against playing there from the start."""

import tempfile
import time

from benchmarks.herd import desk_for
from benchmarks.timing import table
from stampede.app.notices import Notices
from stampede.app.session.session import ReplaySession
from stampede.replay import Replay

LENGTH = 1200
SEEKS = {
    "Forwards, to a tick already visited": (20, LENGTH - 2),
    "Backwards, a long way": (LENGTH, 299),
    "Back by one tick": (1199, 1198),
}


def _frames_of_a_seek(session: ReplaySession, tick: int) -> list[float]:
    session.seek(tick)
    frames = []
    while session.sought is not None:
        start = time.perf_counter()
        session.advance(1 / 60)
        frames.append((time.perf_counter() - start) * 1000)
    return frames


def run(quick: bool) -> None:
    game = desk_for(5_000 if quick else 50_000)
    game.step(LENGTH)
    with tempfile.TemporaryDirectory() as folder:
        game.save(path := f"{folder}/herd.stampede")
        session = ReplaySession(Replay(path), Notices())
    a_tick, rows = sum(_frames_of_a_seek(session, LENGTH)) / LENGTH, []
    for name, (start, goal) in SEEKS.items():
        _frames_of_a_seek(session, start)
        frames = _frames_of_a_seek(session, goal)
        rows.append([name, sum(frames), sum(frames) / (goal * a_tick), max(frames)])
    header = ["Seek", "In all, ms", "Of playing from the start", "Longest frame, ms"]
    table(f"Seeking among {len(game.boids):,}", header, rows)
