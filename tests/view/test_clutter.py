"""Nothing covers a cube, a face or a readout, or is mistaken for anything else."""

import numpy as np
import pytest

from stampede import Game, load_scene
from stampede.app.campaign.entries import shipped_entries
from stampede.app.hud.meters import readout_cards
from stampede.app.picker import Picker
from stampede.view.camera import framed_camera
from stampede.view.framing import PIN
from stampede.view.render.marks.pins import ARROW, BARRED
from tests.view.helpers import changed, desk, on_desk
from tests.view.test_goals import GATHER, NEVER, challenge, marks, signs

CUBE, DOG = ({"kind": kind, "x": 0.5, "y": 0.5} for kind in ("prey", "dog"))
TUNE = {"goal": "in_tune", "objects": ["dog-1"]}


def test_no_toy_or_pin_of_a_shipped_challenge_is_under_a_corner_card_or_out_of_sight():
    for name, entry in shipped_entries("challenges").items():
        world = Game(load_scene(entry.path)).world
        camera = framed_camera(world, 16 / 9)
        camera.reframe(covered=(0, 0, 0, 0.18))
        camera.reframe(corners=(0.24, 0.09))
        for thing in world.things.values():
            across, up = camera.goal.project((thing.x, thing.y, thing.top), camera.aspect)
            assert up + 2 * PIN * thing.traits.living < 1 - 0.18 * (abs(across) > 0.52), name


def test_a_cube_shows_through_what_hides_it_but_not_in_a_film(film_of):
    def cube_pixels(marks, *others):
        films = [film_of(desk(*others, *cube), size=(640, 360)) for cube in ([], [CUBE])]
        for film in films:
            film.view.state.marks = marks
        bare, picture = (film.frame() for film in films)
        return (changed(bare, picture) & (picture.min(axis=2) > 150)).sum()

    monitor = {"kind": "monitor", "x": 0.5, "y": 0.68}
    assert cube_pixels(True, monitor) > 0.6 * cube_pixels(True) > 60
    assert cube_pixels(False, monitor) == 0


def test_a_cube_on_a_toy_stays_while_the_band_plays_in_an_undecided_challenge(film_of):
    film = film_of(challenge([DOG, CUBE], [TUNE, NEVER]))
    film.view.state.performance = range(-100, 100)
    film.advance(2)
    assert not film.view.looks["prey-1"].node.is_hidden()


def test_ranges_that_overlap_have_one_outline_until_one_is_pointed_at(film_of):
    def inner_to_outer(hovered):
        cubes = CUBE | {"x": 0.4}, CUBE | {"x": 0.6, "id": 2}
        films = [film_of(desk(*cubes, prey_range=it), (640, 360), view=2) for it in (0.3, None)]
        for film in films:
            film.view.state.hovered = hovered
            film.advance(2)
        x, y = on_desk(films[0], changed(*(film.frame() for film in films), by=80)).T
        return [(abs(np.hypot(x - it, y - 0.45)) < 0.04).sum() for it in (0.64 + 0.3, 0.64 - 0.3)]

    inner, outer = inner_to_outer(None)
    assert inner == 0 and outer > 20 and inner_to_outer("prey-1")[0] > 20


def test_a_pin_gives_way_to_a_cube_behind_it_unless_its_object_is_pointed_at(film_of):
    film = film_of(challenge([DOG], [TUNE]))
    across, up = film.view.to_screen(*film.view.looks["dog-1"].crown)
    x, y = film.view.desk_point((across, up + PIN), 0.02)
    film = film_of(challenge([DOG, CUBE | {"x": x / 1.6, "y": y / 0.9}], [TUNE]))
    assert signs(film) == []
    film.view.state.hovered = "dog-1"
    film.advance(0)
    assert signs(film) == [("dog-1", ARROW)]


def test_what_is_needed_to_win_wears_no_star_and_a_tower_one_pin(film_of):
    tower = [{"kind": "block", "id": n, "x": 0.2, "y": 0.5} for n in (1, 2, 3)]
    limit = {"limit": "standing", "objects": ["block-1", "block-2", "block-3"]}
    film = film_of(challenge([DOG, *tower], [TUNE, TUNE | {"bonus": True}], [limit]))
    assert signs(film) == [("dog-1", ARROW), ("block-3", BARRED)]


def test_a_place_where_beans_are_wanted_is_not_hatched_for_a_limit_on_them(film_of):
    limit = {"limit": "keep_out", "place": "jar-1", "within": 0.3}
    (wanted, *_), (limited, _, film) = marks(film_of, [GATHER]), marks(film_of, [GATHER], [limit])
    radii = np.hypot(*(on_desk(film, changed(wanted, limited, by=8)) - (0.8, 0.45)).T)
    assert len(radii) > 50 and radii.min() > 0.27


def test_an_ornament_behind_a_tower_is_put_away_for_that_challenge_alone(film_of):
    def away():
        return [it.name for it in film.view.room.decor.node.get_stashed_children()]

    game = Game(load_scene("siege"))
    film = film_of(game)
    assert "rocket" in away()
    film.view.set_game(Game(game.scene.model_copy(update={"challenge": None})))
    assert away() == []


@pytest.mark.parametrize(("load", "cards"), [("flower", 1), ("prey", 0)])
def test_a_reading_that_its_load_hides_is_given_again(film_of, load, cards):
    view = film_of(desk("scale", {"kind": load, "x": 0.5, "y": 0.52})).view
    assert len(readout_cards(view, Picker(view))) == cards


def test_a_pin_with_no_room_above_does_not_slide_over_its_own_cube(film_of):
    film = film_of(challenge([CUBE | {"herd": "dark"}], [NEVER], name="dark", body="moth"))
    assert len(signs(film)) == 1
    camera = film.view.camera
    while film.view.to_screen(*film.view.looks["prey-1"].crown)[1] < 0.97:
        camera.goal.z = camera.pose.z = camera.goal.z - 0.005
    film.advance(0)
    assert signs(film) == []
