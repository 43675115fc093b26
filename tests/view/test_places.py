"""The five places: each is its own picture, and none gets in the way of play."""

import itertools
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from stampede.game import Game
from stampede.resources import MODELS
from stampede.sim.scene.scene import Scene
from stampede.sim.scene.settings import Place
from stampede.view.places.place import read_place
from tests.view.helpers import changed

PLACES = get_args(Place)
FURNISHED = [place for place in PLACES if read_place(place).decor]


def table(place, width=1.6, depth=0.9, herds=(), objects=(), **boids):
    desk = {"place": place, "width": width, "depth": depth}
    return Game(Scene(desk=desk, boids={"rate": 0, **boids}, herds=herds, objects=objects))


def lab(picture):
    """CIELAB, in which a distance of 2 can just be seen and 20 is plainly another colour."""
    level = np.asarray(picture) / 255
    light = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
    to_xyz = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]
    x, y, z = np.moveaxis(np.cbrt(np.maximum(light @ np.transpose(to_xyz), 0.009)), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], -1)


def difference(one, other):
    return np.linalg.norm(lab(one) - lab(other), axis=-1)


def test_there_is_one_file_for_each_place():
    assert {path.stem for path in (MODELS / "places").iterdir()} == set(PLACES)


def test_any_two_can_be_told_apart_in_a_thumbnail(film_of):
    small = [Image.fromarray(film_of(table(place)).frame()).reduce(10) for place in PLACES]
    for one, other in itertools.combinations(small, 2):
        assert difference(one, other).mean() > 20


@pytest.mark.parametrize("place", PLACES)
def test_all_that_is_played_with_stands_out_on_every_part_of_the_table(film_of, place):
    looks = {"dark": {"look": "dark"}, "light": {"look": "light"}, "moths": {"body": "moth"}}
    herds = [{"name": name, "rate": 0, **keys} for name, keys in looks.items()]
    cube = {"kind": "prey", "x": 0.8, "y": 0.7}
    game = table(place, herds=herds, objects=[cube])
    film = film_of(game, view=2, size=(640, 360))
    spots = np.array(list(itertools.product((0.3, 0.8, 1.3), (0.06, 0.4, 0.8), [0])))
    before = film.frame()

    def contrast_at(points):
        """The least, over the points, of how far the boldest few pixels there have changed."""
        nonlocal before
        change, before = difference(before, after := film.frame()), after
        pixels = [np.add(film.view.to_screen(*at), (1, -1)) * (320, -180) for at in points]
        patches = [change[y - 4 : y + 5, x - 4 : x + 5] for x, y in np.int_(pixels)]
        return min(np.sort(patch, axis=None)[-8:].mean() for patch in patches)

    contrasts = {}
    for step, herd in enumerate(("beans", *looks)):
        points = np.add(spots, (0.07 * step, 0, 0.05 * (herd == "moths")))
        game.release(points, [(0.1, 0, 0)] * 9, herd=herd)
        contrasts[herd] = contrast_at(points)
    game.trail([(0.05, 0.93), (0.95, 0.93)])
    contrasts["trail"] = contrast_at([(x, 0.837) for x in (0.1, 0.8, 1.5)])
    game.set(prey_range=0.15)
    contrasts["range"] = contrast_at([(1.13, 0.63), (1.43, 0.63)])
    assert min(contrasts.values()) > 28, contrasts


@pytest.mark.parametrize("place", FURNISHED)
def test_decor_never_hides_the_table(film_of, place, full):
    sizes = [(1.6, 0.9), (0.4, 0.4), *([(0.6, 3), (100, 100), (100, 0.4), (3, 1.7)] * full)]
    film = film_of(table(place), size=(160, 90))
    view = film.view
    for size in sizes:
        view.set_game(table(place, *size))
        # The last shots are from low down behind each side, where its decor is in the way.
        for number, turn in [(1, 0), (2, 0), (3, 0), (1, 90), (1, 180), (1, 270)]:
            view.camera.set_view(number)
            if turn:
                view.camera.orbit(turn, -90)
            view.camera.snap()
            decor = view.stage.root.find("**/decor")
            furnished = film.frame()
            decor.stash()
            rows, columns = np.nonzero(changed(furnished, film.frame(), 40))
            decor.unstash()
            screens = np.column_stack([(columns + 0.5) / 80 - 1, 1 - (rows + 0.5) / 45])
            behind = [point for screen in screens if (point := view.desk_point(screen))]
            inset = np.minimum(np.reshape(behind, (-1, 2)), size - np.reshape(behind, (-1, 2)))
            assert not (inset > 0.015).all(axis=1).any(), (size, number)  # Its corners are round.
            assert len(rows) > 50 or (size, number, turn) != ((1.6, 0.9), 1, 0)


def test_a_change_of_place_in_a_running_game_redraws_all_of_it(film_of):
    dog = [{"kind": "dog", "x": 0.5, "y": 0.5}]
    game = table("study", objects=dog)
    film = film_of(game)
    for place in ("attic", "study"):
        film.frame()
        game.arrange(table(place, objects=dog).scene)
        game.step()
        assert changed(film.frame(), film_of(game).frame(), 6).sum() < 20
