"""One hash of today's rules. A change to play replaces it, and raises `RULES_VERSION` with it."""

import hashlib
import sys

import pytest

from stampede import Game, load_scene
from stampede.sim import RULES_VERSION

PINNED = 2, "0d4bd79c9fb1aa50"


def played(name, threads):
    game = Game(load_scene(name), seed=5, threads=threads)
    if game.progress:
        game.follow_solution()
    game.step(420)
    return game.digest()


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own sine and cosine")
@pytest.mark.parametrize("threads", [1, 2])
def test_todays_rules_give_the_pinned_hash(threads):
    desks = "default", "classic", "flocking", "terraces", "playground", "cats_paw"
    digests = "".join(played(name, threads) for name in desks)
    assert (RULES_VERSION, hashlib.sha256(digests.encode()).hexdigest()[:16]) == PINNED
