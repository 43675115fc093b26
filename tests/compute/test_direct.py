import collections

import numba
import pytest

from stampede import Game, load_scene
from stampede.compute.direct import DirectCalls
from stampede.sim.herd import storage


class Watched(DirectCalls):
    """It goes through numba at every call, and notes the types."""

    def __init__(self):
        self.types = collections.defaultdict(set)

    def __missing__(self, kernel):
        def call(*arguments):
            self.types[kernel].add(tuple(map(numba.typeof, arguments)))
            return kernel(*arguments)

        return call


def played(name):
    game = Game(load_scene(name), seed=2)
    for change in ({}, {"velocity": 1, "prey_range": 1}, {"route": []}, {"body": "bird"}):
        if game.world.can_edit:
            game.set(**change)
        game.step(4)
    return game.digest()


@pytest.fixture
def watched(monkeypatch):
    def watch():
        monkeypatch.setattr(storage, "_CALLS", calls := collections.defaultdict(Watched))
        return calls

    return watch


def test_a_herd_gives_each_kernel_one_set_of_types_and_plays_as_it_would_through_numba(watched):
    names = "default", "classic", "terraces", "encore"
    direct = [played(name) for name in names]
    calls = watched()
    assert [played(name) for name in names] == direct
    assert len(calls) == 3
    assert {len(types) for each in calls.values() for types in each.types.values()} == {1}
