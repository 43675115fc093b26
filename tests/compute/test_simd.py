"""Recordings replay anywhere: all comes out the same in 8 lanes as in 16, however they gather."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from stampede import blobs
from stampede.compute.simd import LANES
from tests.sim.desks import game_with, scatter
from tests.sim.herd.test_flight import mixed_desk

WITH_THE_OTHER_WIDTH = """
import json, sys
from stampede.compute import jit
wide = jit.has_wide_vectors()
jit.has_wide_vectors = lambda: not wide
quick = jit.has_quick_gathers()
jit.has_quick_gathers = lambda: not quick
from tests.compute.test_simd import outcomes
print(json.dumps(outcomes(sys.argv[1] == "True")))
"""


def outcomes(in_three_dimensions):
    digests = []
    props = [("books", 0.15 + 0.1 * n, 0.2 + 0.25 * (n % 3), {"angle": 20 * n}) for n in range(8)]
    for settings in ({}, {"stride": 3}, {"velocity": 2.0, "follow": "flock"}):
        lures = ("predator", 0.3, 0.9), ("prey", 0.7, 0.4)
        game = game_with(*props, *lures, desk=(3, 2), max_number=9000, vision=0.06, **settings)
        scatter(game, 4001, (0, 0), (3, 2))
        scatter(game, 3003, (1, 1), (1.1, 1.1))  # a pile
        scatter(game, 50, (2, 1.8), (2, 1.8))  # ties
        for _ in range(3):
            game.step(10)
            digests.append(game.digest())

    if in_three_dimensions:  # Their kernels double the time spent compiling.
        game = mixed_desk()
        game.step(30)
        digests.append(game.digest())

    rng = np.random.default_rng(1)
    centres, radii = rng.uniform(0.2, 0.8, (6, 3)), rng.uniform(0.2, 0.4, 6)
    loops = blobs.outline(500 * centres[:, :2], 500 * radii, method="squares")
    for array in (blobs.soft_field(centres, radii, 50), np.concatenate(loops)):
        digests.append(hashlib.sha256(array).hexdigest())
    return [LANES, digests]


def test_no_result_depends_on_the_number_of_lanes(tmp_path, full):
    # A cache of its own, since numba's key knows the processor and not that we lied about it.
    printed = subprocess.check_output(
        [sys.executable, "-c", WITH_THE_OTHER_WIDTH, str(full)],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)},
    )
    (lanes, digests), (other_lanes, other_digests) = outcomes(full), json.loads(printed)
    assert {lanes, other_lanes} == {8, 16}
    assert digests == other_digests
