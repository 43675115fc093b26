import numpy as np

from stampede.game import Game
from stampede.sim.scene.scene import Scene
from stampede.sim.units import DT

SIZE = (320, 180)


def desk(*objects, width=1.6, depth=0.9, **boids):
    """A game whose beans stay in the mug. An object is a dict, or a kind to put in the middle."""
    rows = [
        {"kind": each, "x": 0.5, "y": 0.5} if isinstance(each, str) else each for each in objects
    ]
    size = {"width": width, "depth": depth}
    return Game(Scene(desk=size, objects=rows, boids={"rate": 0, **boids}))


def play(game, film, ticks):
    for _ in range(ticks):
        game.step()
        film.advance(DT, game.events)


def alive(view, sprite):
    """How many sprites of one shape are in the air."""
    return int((view.effects.particles.launches[:, 13] == sprite).sum())


def on_desk(film, mask):
    """Where some pixels lie on the desk, in metres."""
    rows, columns = np.nonzero(mask)
    height, width = mask.shape
    screens = np.column_stack([2 * (columns + 0.5) / width - 1, 1 - 2 * (rows + 0.5) / height])
    return np.array([*map(film.view.desk_point, screens)]).reshape(-1, 2)


def changed(before, after, by=24):
    """Which pixels differ plainly."""
    return np.abs(before.astype(int) - after).max(axis=2) > by


def middle_of(mask):
    """The centre of some pixels, from -1 to 1 rightwards and upwards."""
    rows, columns = np.nonzero(mask)
    height, width = mask.shape
    return 2 * (columns.mean() + 0.5) / width - 1, 1 - 2 * (rows.mean() + 0.5) / height


def look_at(film, x, y, distance, pitch=90):
    camera = film.view.camera
    camera.shift(x - camera.goal.x, y - camera.goal.y)
    camera.zoom(camera.goal.distance / distance)
    camera.orbit(0, pitch - camera.goal.pitch)
    camera.snap()
