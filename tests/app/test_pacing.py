"""What is put off: chores between frames, and kernels until a desk needs them."""

import os
import subprocess
import sys

import pytest

from stampede import Game, load_scene
from stampede.app.session import loading
from stampede.app.session.pace import Chore


def test_a_chore_keeps_to_its_rate_and_loses_no_time():
    chore = Chore(40)
    chore.due(0)
    given = [due for _ in range(144) if (due := chore.due(1 / 144)) is not None]
    assert len(given) == 36 and sum(given) == pytest.approx(1)
    assert chore.due(0.001, now=True) == 0.001
    assert [chore.due(0.05) for _ in range(2)] == [0.05, 0.05]


def test_the_search_of_crowds_is_wanted_only_by_a_herd_that_can_crowd(monkeypatch):
    monkeypatch.setattr(loading, "_warm", set())
    game = Game(load_scene("classic"))
    few = set(loading.cold_herds(game))
    game.set(max_number=1025, field_of_view=5)
    assert {stage.name for stage in set(loading.cold_herds(game)) - few} == {"crowd", "peer"}


COLD = """
import gc, sys
from numba.core.dispatcher import Dispatcher
from stampede import Game, load_scene
from stampede.app.session import loading

def compiled_here():
    kernels = (it for it in gc.get_objects() if isinstance(it, Dispatcher))
    return {it.__name__ for it in kernels if it.stats.cache_misses and it.stats.cache_path}

def loaded():
    kernels = (it for it in gc.get_objects() if isinstance(it, Dispatcher))
    return {it.__name__ for it in kernels if it.stats.cache_hits}

loading._start_on_the_rest = lambda: None
loading.prepare(load_scene("orchestra"), lambda *_: None)
before = compiled_here() | loaded()
assert len(loaded()) > 3 and "search_densely" not in before, before
Game(load_scene("orchestra")).step(600)
assert compiled_here() | loaded() == before
"""


@pytest.mark.full
def test_a_first_start_shares_out_just_what_its_desk_needs(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "NUMBA_NUM_THREADS": "2"}
    done = subprocess.run([sys.executable, "-c", COLD], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
