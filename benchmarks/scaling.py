"""How a tick grows with the herd and shrinks with the cores: narrow sight, and the serial share."""

import functools
import itertools
import math
import statistics
import time
from unittest import mock

from benchmarks.herd import desk_for
from benchmarks.timing import in_turn, table
from stampede import Game, Scene
from stampede.compute.parallel_for import ParallelFor, cores


def _peering(body: str, count: int) -> Game:
    side = 6.5 * math.sqrt(count / 100_000)
    sight = {"vision": 10, "field_of_view": 1}
    boids = {"body": body, "max_number": count, "start": "scattered", **sight}
    scene = {"desk": {"width": side, "depth": side, "air": side / 2}, "boids": boids}
    game = Game(Scene.model_validate(scene), threads=1)
    game.step(10)
    return game


def narrow_sight(sizes: list[int]) -> None:
    rows = []
    for body in ("bean", "bird"):
        ms = list(in_turn({str(n): _peering(body, n).step for n in sizes}).values())
        ratios = ["", *(larger / smaller for smaller, larger in itertools.pairwise(ms))]
        rows += [[body, *row] for row in zip(sizes, ms, ratios, strict=True)]
    header = ["Body", "Boids", "ms a tick", "× a quarter as many"]
    table("With vision: 10 and field_of_view: 1", header, rows)


def _serial_share(game: Game) -> float:
    """The share of a tick that is spent outside `ParallelFor.share`."""
    inside, share = 0.0, ParallelFor.share

    def timed(*arguments: object) -> list:
        nonlocal inside
        start = time.perf_counter()
        results = share(*arguments)
        inside += time.perf_counter() - start
        return results

    with mock.patch.object(ParallelFor, "share", timed):
        start = time.perf_counter()
        game.step()
        return 1 - inside / (time.perf_counter() - start)


def threads(count: int, ticks: int) -> None:
    game = desk_for(count, threads=cores())
    parallel = game._world.herds[0]._parallel

    def step_on(threads: int) -> None:
        parallel.threads = threads
        game.step()

    counts = sorted({1, cores(), *(1 << power for power in range(cores().bit_length()))})
    rows = []
    for age, stride, wait in (("fresh", 1, 1), ("evolved", 1, ticks), ("evolved", "auto", 4)):
        game.set(stride=stride)
        game.step(wait)
        parallel.threads = 1
        serial = statistics.median(_serial_share(game) for _ in range(9))
        one, *more = in_turn({str(n): functools.partial(step_on, n) for n in counts}, 5).values()
        rows.append([age, stride, one, 100 * serial, *(one / ms for ms in more)])
    header = ["Herd", "Stride", "ms on one thread", "Serial, %"]
    table(f"A tick of {count:,}", [*header, *(f"{n} threads, ×" for n in counts[1:])], rows)


def run(quick: bool) -> None:
    narrow_sight([4000, 16_000] if quick else [4000, 16_000, 64_000])
    threads(*((100_000, 30) if quick else (1_000_000, 200)))
