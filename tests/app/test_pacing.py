"""What is put off: chores between frames, and kernels until a desk needs them."""

import os
import subprocess
import sys
from unittest.mock import MagicMock

import pytest

from stampede import Game, load_scene
from stampede.app.app import App
from stampede.app.session import loading
from stampede.app.session.pace import Chore
from stampede.app.ui.controls import Scale, Slider


def test_a_chore_keeps_to_its_rate_and_loses_no_time():
    chore = Chore(40)
    chore.due(0)
    given = [due for _ in range(144) if (due := chore.due(1 / 144)) is not None]
    assert len(given) == 36 and sum(given) == pytest.approx(1)
    assert chore.due(0.001, now=True) == 0.001
    assert [chore.due(0.05) for _ in range(2)] == [0.05, 0.05]


def test_a_desk_that_loads_between_chores_is_tended_before_its_first_tick():
    app, calls = MagicMock(), MagicMock()
    app._interface_chore = Chore(40)
    app._interface_chore.due(0)
    app._take_input.return_value = app._cards_must_keep_up = app._held = app._ending = False
    app.jobs.collect.return_value = False
    app._advance = lambda seconds: App._advance(app, seconds)
    app.features.own_rules.update = calls.rules
    app.features.challenge_screen.update = calls.brief
    App.frame(app, 0.001)
    assert not calls.mock_calls
    app.jobs.collect = lambda: setattr(app, "session", MagicMock(advance=calls.tick))
    App.frame(app, 0.001)
    assert [name for name, *_ in calls.mock_calls] == ["rules", "brief", "tick"]
    calls.reset_mock()
    app.jobs.collect = lambda: True  # Whatever it brought is shown at once.
    App.frame(app, 0.001)
    calls.rules.assert_called_once()


def test_a_resized_window_counts_as_input_once_so_that_its_cards_move_at_once(monkeypatch):
    monkeypatch.setattr("stampede.app.app.KEYS", MagicMock())
    app = MagicMock(_pointer=None, _size=(1280, 720))
    app.window = MagicMock(pointer=None, size=(1280, 720), poll=list)
    assert not App._take_input(app, 0.001)
    app.window.size = (720, 440)
    assert [App._take_input(app, 0.001) for _ in range(2)] == [True, False]


def test_a_kept_slider_does_not_hold_a_value_that_was_refused():
    slider = Slider("number", lambda value: value <= 6, "Number", 5, "5", Scale(0, 10, 1))
    for _ in range(3):
        slider.press_key("arrow_right")
    assert slider.value == 6


def test_the_search_of_crowds_is_wanted_only_by_a_herd_that_can_crowd(monkeypatch):
    monkeypatch.setattr(loading, "_warm", set())
    game = Game(load_scene("classic"))
    few = set(loading.cold_herds(game))
    game.set(max_number=1025)
    assert {stage.name for stage in set(loading.cold_herds(game)) - few} == {"crowd"}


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

loading.precompile.compile_the_rest_unseen = lambda: None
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
