"""How long scripted players keep a show going. It takes about an hour of processor time."""

import functools
import statistics
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from benchmarks.players import GIFTS, Planner, player
from benchmarks.timing import table
from stampede import Game, load_scene

PLAYERS = ("nothing", "cube", "loop", "need", "random", *(f"always_{gift}" for gift in GIFTS))
SEEDS = range(61, 81)
"""Tune on others."""


def lasts(seed: int, names: Sequence[str] = PLAYERS) -> dict[str, float]:
    """One who would have chosen as the planner did at every offer need not play again."""
    seconds: dict[str, float] = {}
    offers: list[tuple[tuple[str, ...], str]] = []
    for name in names:
        gift = name.removeprefix("always_")
        if offers and gift in GIFTS and all(it == gift for offer, it in offers if gift in offer):
            seconds[name] = seconds["need"]
            continue
        playing = player(name, Game(load_scene("encore"), seed=seed, threads=1))
        seconds[name] = playing.play()
        if name == "need" and isinstance(playing, Planner):
            offers = playing.offers
    print(f"Seed {seed}:", *(f"{it} {s:.0f}" for it, s in seconds.items()), file=sys.stderr)
    return seconds


def run(quick: bool) -> None:
    names, seeds = (PLAYERS[:2], SEEDS[:1]) if quick else (PLAYERS, SEEDS)
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(functools.partial(lasts, names=names), seeds))
    figures = statistics.median, min, max
    rows = [[name, *(round(it([run[name] for run in runs])) for it in figures)] for name in names]
    table("Encore, in seconds", ["Player", "Median", "Least", "Most"], rows)
