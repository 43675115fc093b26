"""How long scripted players keep a show going. It takes about an hour of processor time."""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks.players import GIFTS, player
from benchmarks.timing import table
from stampede import Game, load_scene

PLAYERS = ("nothing", "cube", "loop", "need", "random", *(f"always_{gift}" for gift in GIFTS))
SEEDS = range(21, 41)
"""Tune on others."""


def lasts(name: str, seed: int, show: str = "encore") -> float:
    seconds = player(name, Game(load_scene(show), seed=seed, threads=1)).play()
    print(f"{name} on seed {seed}: {seconds:.0f} s", file=sys.stderr, flush=True)
    return seconds


def run(quick: bool) -> None:
    names, seeds = (PLAYERS[:2], SEEDS[:1]) if quick else (PLAYERS, SEEDS)
    with ProcessPoolExecutor() as pool:
        runs = {name: [pool.submit(lasts, name, seed) for seed in seeds] for name in names}
    rows = []
    for name, futures in runs.items():
        times = [future.result() for future in futures]
        rows.append([name, *(f"{it(times):.0f}" for it in (statistics.median, min, max))])
    table("Encore, in seconds", ["Player", "Median", "Least", "Most"], rows)
