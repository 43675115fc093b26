"""Small desks with a jelly on them, and measures of one that share no code with it."""

import numpy as np

from stampede.game import Game
from stampede.sim.kinds.jelly.shape import drape, shape_of
from stampede.sim.scene.scene import Scene

JELLY = "jelly-1"


def desk(*others, boids=None, assets=None, seed=1, **jelly):
    objects = [{"kind": "jelly", "x": 0.5, "y": 0.5} | jelly, *others]
    scene = Scene(boids=boids or {"max_number": 0}, objects=objects, assets=assets or {})
    return Game(scene, seed=seed)


def thing_of(game):
    return game._world.things[JELLY]


def skin_of(game):
    """The vertices and faces of the jelly as it is drawn."""
    thing = thing_of(game)
    shape = shape_of(thing.spec, game.world.assets)
    return drape(shape.skin, thing, thing.state.points), shape.surface.faces


def volume(vertices, faces):
    return np.linalg.det(vertices[faces] - vertices.mean(axis=0)).sum() / 6
