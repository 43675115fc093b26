"""Seeking in a replay of 50,000 as the window does it, against the released commit in turn.

Run as a script in either tree, it seeks to each tick that it is given.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

LENGTH = 1200
SEEKS = {
    "Forwards, to a tick already visited": (20, LENGTH - 2),
    "Backwards, a long way": (LENGTH, 299),
    "Back by one tick": (1199, 1198),
}


def _serve(path: str) -> None:
    from benchmarks.herd import desk_for
    from stampede.app.notices import Notices
    from stampede.replay import Replay

    try:
        from stampede.app.session.session import ReplaySession
    except ImportError:
        from stampede.app.session import ReplaySession

    if not Path(path).exists():
        game = desk_for(50_000)
        game.step(LENGTH)
        game.save(path)
    session = ReplaySession(Replay(path), Notices())
    print(session.replay.length, flush=True)
    for tick in map(int, sys.stdin):
        session.seek(tick)
        frames = []
        while session.sought is not None:
            start = time.perf_counter()
            session.advance(1 / 60)
            frames.append((time.perf_counter() - start) * 1000)
        print(sum(frames), max(frames), session.game.digest(), flush=True)


def run(quick: bool) -> None:
    from benchmarks.release import RELEASE, ROOT, ask, released_tree, servers
    from benchmarks.timing import table

    rows = []
    with released_tree() as released, tempfile.TemporaryDirectory() as folder:
        trees = {released: f"{folder}/released", ROOT: None}
        with servers(trees, __file__, f"{folder}/herd.stampede") as players:
            for player in players:
                ask(player, LENGTH)
            for name, (start, goal) in SEEKS.items():
                figures = [[] for _ in players]
                for _ in range(1 if quick else 2):
                    digests = set()
                    for player, taken in zip(players, figures, strict=True):
                        ask(player, start)
                        whole, longest, digest = ask(player, goal).split()
                        taken.append((float(whole), float(longest)))
                        digests.add(digest)
                    if len(digests) > 1:
                        raise SystemExit("a seek ends differently from the release's")
                then, now = ([*map(statistics.mean, zip(*each, strict=True))] for each in figures)
                rows.append([name, then[0], now[0], now[0] / then[0], then[1], now[1]])
    header = ["Seek", "Released, ms", "Today, ms", "Ratio", "Longest frame, released", "Today"]
    table(f"Seeking among 50,000, against {RELEASE}", header, rows)


if __name__ == "__main__":
    _serve(sys.argv[1])
