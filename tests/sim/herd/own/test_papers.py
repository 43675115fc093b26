"""The shipped examples, against figures from separate numpy versions of the papers' rules."""

import functools
import runpy

import numpy as np
import pytest

import stampede
from stampede.files.scenes.shipped import examples
from stampede.sim.herd.measures import Measures

VICSEK = {1: 0.94, 2: 0.78, 3: 0.52, 4: 0.23, 5: 0.06}


@functools.cache
def example(name):
    return runpy.run_path(str(examples()[name]))


@pytest.mark.parametrize("noise", VICSEK)
def test_vicseks_order_falls_with_noise(noise, full):
    trials = [example("vicsek")["trial"](noise, seed) for seed in range(4 if full else 1)]
    assert np.mean([it["polarisation"] for it in trials]) == pytest.approx(VICSEK[noise], abs=0.08)


@pytest.mark.parametrize(
    ("orientation", "state"), [(0, "swarm"), (1.5, "mill"), (3, "parallel"), (8, "parallel")]
)
def test_couzins_states_appear(orientation, state, full):
    trials = [example("couzin")["trial"](orientation, seed) for seed in range(5 if full else 1)]
    states = [Measures(**it, nearest=0).state for it in trials]
    assert states.count(state) >= (4 if full else 1), trials


def test_accuracy_rises_with_the_informed_share_and_sooner_in_a_larger_group(full):
    def accuracy(number, share):
        seeds = range(30 if full else 3)
        return np.mean([example("leaders")["trial"](number, share, s)["accuracy"] for s in seeds])

    few, many = accuracy(10, 0.1), accuracy(100, 0.1)
    # One trial's accuracy by chance is anywhere from -1 to 1, so it takes many to measure that.
    assert (accuracy(10, 0) if full else 0) < few < accuracy(10, 0.5)
    assert few < many
    assert many > 0.9


@pytest.mark.parametrize("name", ["reynolds", "vicsek", "leaders"])
def test_each_examples_desk_shows_a_flock_with_its_rules(name):
    game = stampede.Game(stampede.load_scene(name), rules=stampede.load_rules(name))
    assert game.measures().polarisation < 0.2
    game.step(1200)
    assert game.measures().polarisation > 0.6


def test_couzins_desk_shows_the_torus():
    game = stampede.Game(stampede.load_scene("couzin"), rules=stampede.load_rules("couzin"))
    game.step(900)
    assert game.sample(300, every=10)["rotation"].mean() > 0.65
