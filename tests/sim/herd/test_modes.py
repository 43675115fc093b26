"""From plain classic text, round a parked cube, each mode looks like its name."""

import functools

import numpy as np
import pytest

from stampede import Game
from stampede.files.catalogue import catalogue
from stampede.files.scenes.classic import parse_classic
from stampede.files.scenes.resolving import resolve
from tests.sim.herd import shapes
from tests.sweeps import sampled

CUBE = np.array([0.8, 0.45])
EVERY = [(number, seed) for number in (100, 300, 1000) for seed in range(1, 6)]
each_herd = pytest.mark.parametrize("case", sampled(EVERY, [(100, 1), (300, 2)]), ids=str)


@functools.cache
def watched(mode, case):
    """The herd twice a second for 15 s, from 10 s after the last has left the mug."""
    number, seed = case
    text = f"prey 1 0.5 0.5\nboids {number} lefttop\nmode {mode}"
    game = Game(resolve(parse_classic(text, "desk.txt", list(catalogue())), None), seed)
    game.step(2 * number + 600)
    return [game.step(30) or game.boids for _ in range(30)]


def mean(measure, herds):
    return np.mean([measure(herd) for herd in herds])


def from_the_cube(herd):
    return np.hypot(*(herd.position - CUBE).T)


@each_herd
def test_boids_spread_over_the_desk(case):
    assert mean(shapes.coverage, watched("boid", case)) > 0.85


@each_herd
def test_flocking_makes_round_swarms_and_neither_files_nor_doughnuts(case):
    herds = watched("flocking", case)
    swarms = [(herd, rows) for herd in herds for rows in shapes.groups(herd) if len(rows) >= 10]
    assert sum(len(rows) for _, rows in swarms) > 0.9 * sum(map(len, herds))
    assert np.mean([shapes.roundness(herd.position[rows]) for herd, rows in swarms]) > 0.75
    assert np.mean([shapes.core(herd.position[rows]) for herd, rows in swarms]) > 0.1
    assert np.mean([shapes.spin(herd, rows) for herd, rows in swarms]) < 0.25


@each_herd
def test_target_is_a_scrum_at_the_cube(case):
    herds = watched("target", case)
    assert mean(lambda herd: np.mean(from_the_cube(herd) < 0.15), herds) > 0.95
    assert mean(lambda herd: shapes.core(herd.position), herds) > 0.1
    assert mean(shapes.gap, herds) < shapes.BODY / 2
    assert mean(shapes.agreement, herds) < 0.35


@each_herd
def test_avoid_distance_is_a_roomy_swarm(case):
    herds = watched("avoid_distance", case)
    assert mean(shapes.gap, herds) >= 2 * mean(shapes.gap, watched("target", case))
    assert mean(shapes.agreement, herds) < 0.35


@each_herd
def test_velocity_matching_is_one_flock_that_keeps_returning_to_the_cube(case):
    herds = watched("velocity_matching", case)
    assert mean(shapes.agreement, herds) > 0.8
    assert mean(shapes.gap, herds) >= shapes.BODY
    assert mean(lambda herd: len(shapes.groups(herd)[0]) / len(herd), herds) >= 0.9
    is_there = [np.count_nonzero(from_the_cube(herd) < 0.1) >= 10 for herd in herds]
    assert all(any(is_there[start : start + 10]) for start in range(20))
    # It wheels as a body, where a ring would keep its middle on the cube.
    assert np.ptp([herd.position.mean(axis=0) for herd in herds], axis=0).min() > 0.1
