"""A whole `Game.step` against its rivals, on one thread and two, spread out and in a pile."""

import math
import tracemalloc
from collections.abc import Callable

import numpy as np

from benchmarks.rivals import NumpyHerd, PandaFlock
from benchmarks.timing import in_turn, table
from stampede import Game, Scene

VISION = 0.06
KINDS = ("flower", "penguin", "dog", "notes", "books", "pencil", "stapler")
EVOLVED_TICKS = 300
BURST = 3
"""Ticks in one timing of the game."""


def desk_for(count: int, threads: int = 1, spread: float | None = None) -> Game:
    """About 27 boids in range, 20 objects and a predator. With `spread`, a Gaussian pile."""
    side = 6.5 * math.sqrt(count / 100_000)
    # The objects shrink with the smallest desk, which they would otherwise fill.
    objects = [
        {
            "kind": KINDS[n % len(KINDS)],
            "id": n,
            "x": 0.14 + 0.18 * (n % 5),
            "y": 0.2 + 0.2 * (n // 5),
            "size": min(0.15, side / 14),
        }
        for n in range(20)
    ]
    scene = {
        "desk": {"width": side, "depth": side},
        "boids": {"max_number": count, "vision": VISION, "stride": 1},
        "objects": [*objects, {"kind": "predator", "id": 1, "x": 0.95, "y": 0.9}],
    }
    game = Game(Scene.model_validate(scene), threads=threads)
    rng = np.random.default_rng(1)
    if spread is None:
        position = rng.uniform(0, side * 0.9999, (count, 2))
    else:
        position = rng.normal((0.41 * side, 0.5 * side), spread, (count, 2))
    angle = rng.uniform(0, math.tau, count)
    game.release(position, 0.27 * np.column_stack([np.cos(angle), np.sin(angle)]))
    return game


def _burst(game: Game) -> Callable[[], None]:
    return lambda: game.step(BURST)


def against_rivals(sizes: list[int]) -> None:
    rows = []
    for count in sizes:
        one, two = desk_for(count), desk_for(count, threads=2)
        for age in ("fresh", "evolved"):
            for game in (one, two):
                game.step(EVOLVED_TICKS if age == "evolved" else 1)
            rivals = {"one": _burst(one), "two": _burst(two), "numpy": NumpyHerd(one).step}
            if count <= 1000:
                rivals["panda"] = PandaFlock(one).step
            ms = in_turn(rivals, 3 if count > 100_000 else 9, rewarm=count < 1_000_000)
            tick, shared = ms["one"] / BURST, ms["two"] / BURST
            panda = ms["panda"] / tick if "panda" in ms else ""
            seen = float(one.world.herd.crowd.mean())
            each = tick * 1e6 / count
            rows.append([count, age, seen, tick, each, ms["numpy"] / tick, panda, tick / shared])
    header = ["Boids", "Herd", "Each sees", "ms a tick", "ns a boid", "× cKDTree", "× panda3d.ai"]
    table("A whole tick on one thread", [*header, "Two threads, ×"], rows)


def in_piles(count: int) -> None:
    shapes = {"spread out": None, "Gaussian, σ = vision / 2": VISION / 2, "all on one point": 0.0}
    # A pile scatters as soon as it runs, so each timing gets a fresh one.
    rounds = 9
    stock = {
        name: [desk_for(count, spread=spread) for _ in range(rounds + 1)]
        for name, spread in shapes.items()
    }
    fresh = {name: iter(games) for name, games in stock.items()}
    ms = in_turn({name: (lambda name=name: next(fresh[name]).step()) for name in shapes}, rounds)
    rows = [[name, ms[name], ms[name] / ms["spread out"]] for name in shapes]
    table(f"The first tick of {count:,} boids", ["Herd", "ms", "× spread out"], rows)


def memory(count: int) -> None:
    tracemalloc.start()
    game = desk_for(count)
    game.log.clear()  # The record of the release is the caller's input, not the simulation's.
    tracemalloc.reset_peak()
    game.step(5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    table("Memory", ["Boids", "Peak bytes a boid"], [[count, peak / count]])


def run(quick: bool) -> None:
    sizes = [1000, 10_000] if quick else [1000, 10_000, 100_000, 1_000_000]
    against_rivals(sizes)
    in_piles(10_000)
    if not quick:
        in_piles(100_000)
    memory(sizes[-1])
