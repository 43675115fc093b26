import numpy as np
import pytest

from stampede.sim.events import Event
from stampede.sim.units import DT
from stampede.view.herds.bean_mesh import bean_meshes
from stampede.view.render.stage import Stage
from tests.view.helpers import changed, desk, look_at, middle_of


def scatter(game, count):
    random = np.random.default_rng(1)
    size = np.array([game.world.desk.width, game.world.desk.depth])
    game.release(random.uniform(0.2, 0.8, (count, 2)) * size, random.normal(0, 0.1, (count, 2)))


def geoms(film):
    nodes = film.view.stage.root.find_all_matches("**/+GeomNode")
    return sum(node.node().get_num_geoms() for node in nodes)


@pytest.mark.parametrize("count", [1, 300, 20_000])
def test_the_herd_is_one_draw_call(film_of, count):
    game = desk(width=6.5, depth=6.5, max_number=count, vision=0.03)
    film = film_of(game)
    film.advance(0)
    without = geoms(film)
    scatter(game, count)
    film.advance(0)
    assert geoms(film) == without + 1
    batch = film.view.herd.batch
    copies = batch.mesh.copies
    assert 0 <= batch.pages[0].node.get_instance_count() * copies - count < copies


@pytest.mark.parametrize("distance", [0.3, 0.6, 1.5, 3.0, 6.0])
def test_a_bean_is_drawn_where_it_is_at_every_distance(film_of, distance):
    game = desk()
    film = film_of(game)
    look_at(film, 0.8, 0.45, distance)
    empty = film.frame()
    game.release([(0.83, 0.43)], [(0.3, 0)])
    dark = changed(empty, film.frame(), by=70)
    assert middle_of(dark) == pytest.approx(film.view.to_screen(0.83, 0.43, 0.008), abs=0.04)


def test_between_ticks_a_bean_is_part_of_the_way(film_of):
    game = desk(velocity=2)
    film = film_of(game)
    look_at(film, 0.8, 0.45, 0.6)
    empty = film.frame()
    game.release([(0.8, 0.45)], [(1.5, 1.0)])
    expected = film.view.to_screen(0.8 - 0.75 * 1.5 * DT, 0.45 - 0.75 * DT, 0.008)
    drawn = film.frame(alpha=0.25)
    assert middle_of(changed(empty, drawn, by=70)) == pytest.approx(expected, abs=0.03)


@pytest.mark.parametrize("heading", [(1, 0), (0, 1), (-0.6, -0.8)])
def test_its_eyes_are_at_the_end_that_leads(film_of, heading):
    game = desk()
    game.release([(0.8, 0.45)], [0.2 * np.array(heading)])
    film = film_of(game)
    look_at(film, 0.8, 0.45, 0.2)
    picture = film.frame().astype(int)
    across, up = middle_of((picture[..., 2] > 190) & (np.ptp(picture, axis=2) < 40))
    seen = np.array([across * 16 / 9, -up])
    assert seen @ heading / np.linalg.norm(seen) > 0.9


@pytest.mark.parametrize("distance", [0.2, 2.5])
def test_a_hat_shows_its_colour_from_near_and_far(film_of, distance):
    game = desk()
    game.release([(0.8, 0.45)], [(0.2, 0)])
    film = film_of(game)
    look_at(film, 0.8, 0.45, distance)

    def pink(hat):
        film.view.state.hat = hat
        film.advance(0)
        _, green, blue = np.moveaxis(film.frame().astype(int), 2, 0)
        return np.count_nonzero(blue > green + 25)

    assert pink("party") > pink(None)


def test_meshes_get_simpler_with_distance_and_with_number(film_of):
    triangles = [mesh.triangles for mesh in bean_meshes()]
    assert triangles == sorted(triangles, reverse=True) and triangles[-1] <= 4

    game = desk(max_number=5000, vision=0.02)
    film = film_of(game, size=(1280, 720))

    def shown(distance):
        look_at(film, 0.8, 0.45, distance)
        film.advance(0)
        return film.view.herd.batch.mesh.triangles

    scatter(game, 10)
    assert shown(0.3) > shown(2.5) > shown(6)
    few = shown(2.5)
    scatter(game, 3990)
    assert shown(2.5) < few
    assert 4000 * shown(2.5) <= film.view.stage.budget.herd_triangles


def test_close_beans_keep_their_faces_in_a_vast_herd(film_of):
    game = desk(max_number=5000, vision=0.02)
    scatter(game, 5000)
    film = film_of(game)
    look_at(film, 0.8, 0.45, 0.2)
    picture = film.frame().astype(int)
    assert film.view.herd.batch.mesh.shader == "far_bean"
    assert ((picture[..., 2] > 190) & (np.ptp(picture, axis=2) < 40)).sum() > 200


def test_a_low_camera_spends_its_detail_on_beans_that_it_sees(film_of):
    game = desk(max_number=5000, vision=0.02)
    scatter(game, 5000)
    film = film_of(game)
    look_at(film, 0.8, 0.45, 0.26, pitch=21)
    picture = film.frame()
    film.view.herd.close.node.hide()
    assert changed(picture, film.frame()).mean() > 0.05


@pytest.mark.parametrize("colouring", ["heading", "speed", "crowding"])
def test_a_colouring_tells_apart_only_beans_that_differ(film_of, colouring):
    game = desk(field_of_view=360, vision=0.08, distance=0.05, wander_weight=0)
    crowd = [(0.4 + 0.03 * x, 0.45 + 0.03 * y) for x in (0, -1, 1) for y in (0, -1, 1)]
    game.release([(0.8, 0.3), (0.8, 0.6), *crowd], [(0.05, 0)] * 2 + [(-0.3, 0)] * 9)
    game.step(1)
    film = film_of(game)
    film.view.state.herd_colouring = colouring

    def colour(boid):
        x, y = game.boids.position[boid]
        look_at(film, float(x), float(y), 0.2)
        return np.median(film.frame()[80:100, 152:168], axis=(0, 1))

    assert np.abs(colour(0) - colour(1)).max() < 30
    assert np.abs(colour(0) - colour(2)).max() > 60


def test_a_fallen_bean_is_seen_to_drop_and_is_then_gone(film_of):
    game = desk()
    film = film_of(game)
    look_at(film, 0.8, 0.9, 1.0, pitch=10)
    empty = film.frame()
    film.advance(0, [Event(0, "fall", "beans", 0.8, 0.9, 1, 0, 0.2)])
    heights = []
    for _ in range(3):
        film.advance(0.13)
        heights.append(middle_of(changed(empty, film.frame()))[1])
    assert heights == sorted(heights, reverse=True) and heights[-1] < -0.4
    film.advance(1)
    assert film.view.herd.batch.node.is_stashed()


def test_view_four_rides_behind_a_bean_and_finds_another_when_it_goes(film_of):
    game = desk(mode="boid", wander_weight=0)
    game.release([(0.3, 0.45), (0.5, 0.7)], [(0.3, 0), (0.3, 0)])
    film = film_of(game)
    camera = film.view.camera
    camera.follow(1)
    for _ in range(90):
        game.step()
        film.advance(DT)
    towards = game.boids.position[1] - camera.position[:2]
    assert 0.15 < np.linalg.norm(towards) < 0.4
    velocity = game.boids.velocity[1]
    assert towards @ velocity > 0.85 * np.linalg.norm(towards) * np.linalg.norm(velocity) > 0
    game.set(max_number=1)
    film.advance(DT)
    assert camera.followed == game.boids.id[0]


def test_beans_behind_the_camera_take_no_detail_from_those_in_front(film_of):
    def foreground(behind):
        game = desk(max_number=6000, vision=0.02)
        film = film_of(game, quality="low")
        look_at(film, 0.8, 0.3, 0.2, pitch=10)
        ahead = [(0.8 + 0.02 * x, 0.3 + 0.02 * y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        under_and_behind = np.random.default_rng(1).uniform((0.7, 0.52), (0.9, 0.6), (behind, 2))
        places = np.vstack([ahead, under_and_behind])
        game.release(places, np.full_like(places, 0.1))
        picture = film.frame()
        film.view.herd.close.node.hide()
        return changed(picture, film.frame()).sum()

    assert foreground(5000) == pytest.approx(foreground(400), rel=0.05)
    assert foreground(5000) > 500


@pytest.mark.parametrize(("body", "texels"), [("bean", 10_000), ("bean", 3_500), ("moth", 6_500)])
def test_a_herd_beyond_the_drivers_buffers_looks_the_same(film_of, monkeypatch, body, texels):
    game = desk(max_number=5000, vision=0.02, body=body)
    scatter(game, 4995)
    falls = [Event(0, "fall", "beans", 0.75 + 0.01 * n, 0.45, 1, 0, 0.2) for n in range(10)]

    def drawn():
        film = film_of(game)
        look_at(film, 0.8, 0.45, 0.26, pitch=21)
        film.advance(0.1, falls)
        return film.view.herd, film.frame()

    whole, expected = drawn()
    assert len(whole.batch.pages) == 1
    real = Stage.__init__

    def with_small_buffers(stage, *arguments):
        real(stage, *arguments)
        stage.buffer_texels = texels

    monkeypatch.setattr(Stage, "__init__", with_small_buffers)
    paged, picture = drawn()
    pages = paged.batch.pages + paged.close.pages
    assert max(it.node.get_shader_input("boids").get_texture().x_size for it in pages) <= texels
    assert np.array_equal(picture, expected)
