"""Edges that are walls or that wrap, and a herd that starts scattered."""

import numpy as np
import pytest
from scipy import stats

from stampede import Game, Scene

SIDES = np.array([1.6, 0.9])


def scattered(edges, objects=(), **boids):
    keys = {"start": "scattered", "max_number": 400} | boids
    return Game(Scene(desk={"edges": edges}, boids=keys, objects=objects))


def test_a_scattered_herd_is_out_at_once_evenly_and_heading_every_way():
    herd = scattered("wrap", max_number=2000).boids
    assert len(herd) == 2000
    for shares in (*(herd.position / SIDES).T, herd.heading / (2 * np.pi) % 1):
        assert stats.kstest(shares, "uniform").statistic < 0.05


@pytest.mark.parametrize("edges", ["wrap", "wall"])
def test_unsteered_boids_follow_the_closed_form(edges):
    game = scattered(edges, mode="own")
    free = game.boids.position + game.boids.velocity.astype(float) * 10
    game.step(600)
    if edges == "wrap":
        error = (game.boids.position - free + SIDES / 2) % SIDES - SIDES / 2
    else:
        error = game.boids.position - (SIDES - np.abs(free % (2 * SIDES) - SIDES))
    assert np.abs(error).max() < 1e-3


@pytest.mark.parametrize("edges", ["wrap", "wall"])
def test_nobody_falls_even_in_a_panic(edges):
    eraser = {"kind": "predator", "id": "1", "x": 0.9, "y": 0.9}
    game = scattered(edges, [eraser], velocity=2, predator_range=1)
    for _ in range(30):
        game.step(10)
        assert ((game.boids.position >= 0) & (game.boids.position <= SIDES + 1e-6)).all()
    assert (game.fallen, len(game.boids)) == (0, 400)


def test_the_closest_neighbour_is_seen_across_a_wrapped_edge():
    for edges, neighbour in (("wrap", 1), ("wall", -1)):
        game = scattered(edges, max_number=0, rate=0, field_of_view=360)
        game.set(max_number=2)
        game.release([[0.02, 0.4], [1.58, 0.4]], [[0, 0.1], [0, 0.1]])
        game.step()
        assert game.boids.neighbour[0] == neighbour


def test_with_no_cruising_a_lone_bean_keeps_its_speed():
    speeds = []
    for weight in (0, 1):
        game = scattered("wrap", max_number=0, rate=0, cruise_weight=weight)
        game.set(max_number=1)
        game.release([[0.5, 0.4]], [[0.05, 0]])
        game.step(300)
        speeds.append(np.linalg.norm(game.boids.velocity))
    assert speeds == pytest.approx([0.05, 0.65 * 0.3], abs=0.005)
