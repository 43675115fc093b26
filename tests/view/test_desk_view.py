import numpy as np
import pytest

from stampede.errors import StampedeError
from stampede.files.scenes.loading import load_scene
from stampede.files.scenes.shipped import chapters, practice, shipped
from stampede.game import Game
from stampede.sim.events import Event
from stampede.sim.units import DT
from stampede.view.film import Film
from stampede.view.mug import MUG
from stampede.view.render.marks.particles import Sprite
from tests.sim.desks import TICKS_PER_BEAT
from tests.view.helpers import SIZE, alive, changed, desk, look_at, play

SAMPLE = {
    *shipped()["desks"],
    *practice()[:1],
    *(n for it in chapters() for n in it.challenges[:1]),
}
SCENES = [
    pytest.param(name, marks=() if name in SAMPLE else pytest.mark.full)
    for names in shipped().values()
    for name in names
]


@pytest.mark.parametrize("name", SCENES)
def test_every_shipped_scene_draws_and_is_left_unchanged(film_of, name):
    game = Game(load_scene(name))
    game.step(10)
    digest = game.digest()
    film = film_of(game)
    picture = film.frame()
    film.view.state.dimension_view = True
    assert changed(picture, film.frame()).any()
    assert picture.shape == (180, 320, 3) and picture.std() > 30
    assert game.digest() == digest


def test_the_qualities_show_the_same_picture_and_high_is_smoother(film_of):
    game = Game(load_scene())
    game.step(120)
    film = film_of(game)
    pictures = {}
    for quality in ("low", "medium", "high"):
        film.view.set_quality(quality)
        pictures[quality] = film.frame().astype(int)
    assert np.abs(pictures["low"] - pictures["high"]).mean() < 8
    assert np.abs(pictures["medium"] - pictures["high"]).mean() < 3
    harsh = {key: (np.abs(np.diff(each, axis=1)) > 110).sum() for key, each in pictures.items()}
    assert harsh["high"] < 0.6 * harsh["low"]


@pytest.mark.parametrize("size", [(0.4, 0.4), (1.6, 0.9), (100, 100), (100, 0.4)])
def test_nothing_hangs_in_a_void(film_of, size):
    film = film_of(desk(width=size[0], depth=size[1]))
    camera = film.view.camera
    for zoom, turn, tilt in [(1, 0, 0), (0.001, 45, -90), (1, 130, 25), (1000, 100, -90)]:
        camera.zoom(zoom)
        camera.orbit(turn, tilt)
        camera.snap()
        assert film.frame().max(axis=2).min() > 0, (zoom, turn, tilt)


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_shadow_falls_away_from_the_window(film_of, quality):
    game = desk()
    film = film_of(game, quality=quality, view=2)
    before = film.frame().astype(int)
    game.add("penguin", 0.5, 0.5)
    darkening = (before - film.frame()).mean(axis=2)

    def at(x, y):
        across, up = film.view.to_screen(x, y)
        return darkening[int((1 - up) * SIZE[1] / 2), int((1 + across) * SIZE[0] / 2)]

    assert at(0.8 + 0.12, 0.45 - 0.05) > 20
    assert at(0.8 - 0.12, 0.45 + 0.05) == 0


def test_picking_finds_each_object_the_mug_and_the_desk(film_of):
    game = desk({"kind": "pencil", "x": 0.3, "y": 0.7, "angle": 60}, "flower")
    view = film_of(game).view
    assert view.pick(view.to_screen(0.8, 0.45, 0.19)).name == "flower-1"
    along = np.array([0.48, 0.63]) + 0.09 * np.array([0.5, 0.866])
    picked = view.pick(view.to_screen(*along, 0.014))
    assert picked.name == "pencil-1" and picked.point == pytest.approx((*along, 0.014), abs=1e-3)
    assert view.pick(view.to_screen(0.48 + 0.09, 0.63)) is None
    assert view.pick(view.to_screen(0.1, 0.1, 0.05)).name == MUG
    assert view.desk_point(view.to_screen(1.3, 0.2)) == pytest.approx((1.3, 0.2))
    game.release([(1.2, 0.7), (1.3, 0.7)], [(0.1, 0)] * 2)
    assert view.pick_boid(view.to_screen(1.29, 0.7)) == 1
    assert view.pick_boid(view.to_screen(1.3, 0.2)) is None


def test_the_sky_is_no_point_of_the_desk(film_of):
    view = film_of(desk(), view=3).view
    assert view.desk_point((0, 1)) is None
    assert view.to_screen(*np.subtract(view.camera.position, view.camera.facing)) is None


@pytest.mark.parametrize("toy", ["flower", "penguin", "books"])
def test_the_prey_on_a_toy_can_be_seen_and_picked(film_of, toy):
    game = desk(toy)
    film = film_of(game)
    look_at(film, 0.8, 0.45, 1.5, pitch=45)
    before = film.frame()
    game.add("prey", 0.5, 0.5)
    rows, columns = np.nonzero(changed(before, after := film.frame()) & (after.min(axis=2) > 200))
    assert len(rows) > 40
    screen = (2 * np.median(columns) / SIZE[0] - 1, 1 - 2 * np.median(rows) / SIZE[1])
    assert film.view.pick(screen).name == "prey-1"


def test_hovering_brightens_and_dragging_lifts(film_of):
    film = film_of(desk("books"))
    look_at(film, 0.8, 0.45, 1.0)
    plain = film.frame()
    film.view.state.hovered = "books-1"
    film.advance(1)
    middle = np.s_[70:110, 130:190]
    assert film.frame()[middle].mean() > plain[middle].mean() + 4
    film.view.state.lifted = "books-1"
    film.advance(1)
    assert film.view.looks["books-1"].node.get_z(film.view.overlay) > 0.015
    film.view.state.hovered = film.view.state.lifted = None
    film.advance(1)
    assert np.array_equal(film.frame(), plain)


def test_the_dimension_view_draws_the_predators_real_range(film_of):
    game = desk("predator", predator_range=0.1)
    film = film_of(game, view=2, bounds=True, size=(640, 360))
    for reach in (0.15, 0.33):
        game.set(predator_range=reach)
        picture = film.frame().astype(int)
        rows, columns = np.nonzero((picture[..., 0] > 200) & (picture[..., 1] < 90))
        screens = np.column_stack([(columns + 0.5) / 320 - 1, 1 - (rows + 0.5) / 180])
        radii = np.hypot(*(np.array([*map(film.view.desk_point, screens)]) - (0.8, 0.45)).T)
        ring = radii[
            (radii > 0.06) & (radii < 0.42) & (abs(radii - 1.5 * reach) > 0.005)
        ]  # The stomp's.
        assert len(ring) > 50 and ring == pytest.approx(reach, abs=0.005)


def test_a_toy_sleeps_with_shut_eyes_and_wakes_to_hop_on_the_beat(film_of):
    hopper = {"kind": "notes", "x": 0.3, "y": 0.5, "energy": 1.0}
    game = desk("penguin", hopper)
    film = film_of(game)
    play(game, film, 3 * TICKS_PER_BEAT)
    sleeper, dancer = (film.view.looks[name].node for name in ("penguin-1", "notes-1"))
    assert sleeper.find("**/asleep") and not sleeper.find("**/awake")
    assert alive(film.view, Sprite.SNORE)
    heights, open_eyes = [], 0
    for _ in range(TICKS_PER_BEAT):
        heights.append(dancer.find("body").get_z())
        open_eyes += bool(dancer.find("**/awake"))
        play(game, film, 1)
    assert np.argmin(heights) == 0 and np.argmax(heights) == TICKS_PER_BEAT // 2
    assert open_eyes > 20


@pytest.mark.parametrize(("music", "true"), [(0.15, False), (1.0, True)])
def test_notes_are_crooked_until_the_music_is_in_tune(film_of, music, true):
    game = desk({"kind": "dog", "x": 0.5, "y": 0.5, "energy": 1.0, "music": music})
    film = film_of(game)
    play(game, film, 100)
    assert (alive(film.view, Sprite.NOTE) + alive(film.view, Sprite.BEAMED_NOTES) > 0) == true
    assert (alive(film.view, Sprite.CROOKED_NOTE) > 0) != true


def test_fast_forward_leaves_no_more_notes_in_the_air_and_a_restart_none(film_of):
    def notes_after(ticks_a_frame):
        game = desk({"kind": "dog", "x": 0.5, "y": 0.5, "energy": 1.0, "music": 1.0})
        film = film_of(game)
        for _ in range(320 // ticks_a_frame):
            game.step(ticks_a_frame)
            film.advance(DT, game.events)
        return film.view, sum(alive(film.view, note) for note in notes)

    notes = Sprite.NOTE, Sprite.BEAMED_NOTES, Sprite.CROOKED_NOTE
    (_, usual), (view, hurried) = notes_after(1), notes_after(8)
    assert hurried == usual > 1
    view.set_game(desk("dog"))
    assert not any(alive(view, note) for note in notes)


def test_the_overview_takes_in_a_tall_toy_at_the_back(film_of):
    game = desk({"kind": "flower", "x": 0.5, "y": 0.15, "size": 0.6})
    flower = game.world.things["flower-1"]
    later = film_of(desk()).view
    later.set_game(game)
    for view in (film_of(game).view, later):
        view.camera.reframe(covered=(0, 0.15, 0, 0))
        view.camera.snap()
        assert 0.5 < view.to_screen(flower.x, flower.y, flower.size[2])[1] < 0.7


def test_a_touch_sparks_and_a_win_throws_confetti_that_clears(film_of):
    film = film_of(desk("dog"))
    calm = film.frame()
    film.advance(0, [Event(0, "touch", "dog-1", 0.8, 0.45)])
    assert alive(film.view, Sprite.SPARK)
    film.advance(0, [Event(0, "won", "", 0, 0)])
    film.advance(1.5)
    assert changed(calm, film.frame()).mean() > 0.02
    film.advance(10)
    assert not changed(calm, film.frame()).any()


@pytest.mark.parametrize("size", [(480, 270), (270, 480)])
def test_confetti_frames_the_desk_and_leaves_its_middle_in_sight(film_of, size):
    film = film_of(desk(), size=size)
    calm = film.frame()
    film.advance(0, [Event(0, "won", "", 0, 0)])
    for _ in range(3):
        film.advance(0.9)
        left, middle, right = map(np.mean, np.split(changed(calm, film.frame()), 3, axis=1))
        assert min(left, right) > 0.005 > middle


def test_nothing_piles_up_through_edits_restarts_and_changes_of_quality(film_of):
    film = film_of(desk("dog"))
    view, engine = film.view, film.canvas.win.get_engine()

    def after_a_round():
        view.set_game(game := desk("dog", "prey", width=2, rate=60))
        for kind in ("penguin", "books", "coaster"):
            view.state.hovered = name = game.add(kind, 0.2, 0.7)
            play(game, film, 5)
            game.remove(name)
        view.set_quality("medium")
        view.set_quality("low")
        view.set_game(desk("dog"))
        film.frame()
        return view.stage.root.find_all_matches("**;+s").get_num_paths(), len(engine.windows)

    assert after_a_round() == after_a_round() == after_a_round()


def test_moving_an_object_keeps_its_look_and_resizing_it_does_not(film_of):
    game = desk("dog")
    film = film_of(game)
    look = film.view.looks["dog-1"]
    game.move("dog-1", 0.3, 0.3)
    game.turn("dog-1", 40)
    film.advance(0)
    assert film.view.looks["dog-1"] is look
    assert (look.node.get_x(), look.node.get_h()) == pytest.approx((0.48, -40))
    game.arrange(desk({"kind": "dog", "x": 0.5, "y": 0.5, "size": 0.31}).scene)
    film.advance(0)
    look = film.view.looks["dog-1"]
    low, high = look.node.get_tight_bounds(look.node)
    assert high.y - low.y == pytest.approx(0.31, rel=0.05)


def test_two_films_draw_apart(film_of):
    first, second = film_of(desk("dog"), quality="high"), film_of(desk("penguin"))
    picture = first.frame()
    assert changed(picture, second.frame()).any()
    drawing = [each for each in first.canvas.win.get_engine().windows if each.is_active()]
    assert second.canvas.win in drawing and len(drawing) == 2  # And its shadows.
    assert np.array_equal(first.frame(), picture)


def test_a_picture_too_large_for_the_driver_is_refused():
    with pytest.raises(StampedeError, match="too large"):
        Film(desk(), (1_000_000, 10))
