"""How work is cut up, and how many threads are woken for it."""

from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from stampede.compute import parallel_for


@pytest.mark.parametrize(
    ("cores", "boids", "threads"),
    [(64, 39_999, 1), (64, 60_001, 3), (32, 1_000_000, 32), (2, 1_000_000, 2), (1, 1_000_000, 1)],
)
def test_a_large_herd_wakes_every_core_and_a_small_one_none(cores, boids, threads, monkeypatch):
    helpers = []
    pool = SimpleNamespace(submit=lambda work: helpers.append(work) or Future())
    monkeypatch.setattr(parallel_for, "cores", lambda: cores)
    monkeypatch.setattr(parallel_for, "_pool", lambda: pool)
    parts = parallel_for.ParallelFor(None).share(range, boids, 256, boids)
    assert 1 + len(helpers) == threads <= len(parts)
    assert [part.start for part in parts] + [boids] == [0] + [part.stop for part in parts]
    assert not any(part.start % 256 for part in parts)
