import math

import numpy as np
import pytest
from panda3d.core import Point3

from stampede.game import Game
from stampede.sim.events import Event
from stampede.sim.scene.scene import Scene
from stampede.sim.units import DT
from stampede.view.mug import MUG
from stampede.view.render.geometry import as_array
from tests.view.helpers import changed, desk, look_at, middle_of

RAMP = {"kind": "ramp", "x": 0.5, "y": 0.5, "size": 0.3, "rise": 0.18, "width": 0.2, "angle": 90}
"""It rises to the right, from x = 0.65 to 0.95."""
STACK = {"kind": "books", "x": 0.5, "y": 0.5, "size": 0.42}
"""0.15 high."""


def herds(*rows, objects=(), **boids):
    rows = [{"rate": 0, **row} for row in rows]
    return Game(Scene(boids={"rate": 0, **boids}, herds=rows, objects=objects))


def aim(film, x, y, z, distance, pitch):
    film.view.camera.goal.z = z
    look_at(film, x, y, distance, pitch)


def extent(mask):
    """Its width and height in pixels."""
    return tuple(np.ptp(axis) + 1 for axis in np.nonzero(mask)[::-1])


def vertices(node, root):
    for found in node.find_all_matches("**/+GeomNode"):
        for geom in found.node().get_geoms():
            data = geom.get_vertex_data()
            rows = as_array(data.get_array(0), np.uint8).reshape(data.get_num_rows(), -1)
            start = data.get_format().get_column("vertex").get_start()
            for point in rows[:, start : start + 12].copy().view(np.float32).tolist():
                x, y, z = root.get_relative_point(found, Point3(*point))
                yield x, -y, z


@pytest.mark.parametrize(("rise", "size"), [(0.18, 0.3), (0.02, 0.6)])
def test_a_ramps_cover_lies_in_its_slope(film_of, rise, size):
    view = film_of(desk(RAMP | {"rise": rise, "size": size})).view
    x, _, z = np.array([*vertices(view.looks["ramp-1"].node, view.overlay)]).T
    over = z - rise * np.clip((x - 0.8) / size + 0.5, 0, 1)
    assert over.max() < 0.001
    assert np.ptp(x[over > -0.001]) > 0.98 * size


def test_a_tall_bridge_keeps_a_thin_deck_and_can_be_picked_under(film_of):
    game = desk({"kind": "bridge", "x": 0.5, "y": 0.5, "size": 0.6, "rise": 0.3, "angle": 90})
    film = film_of(game)
    view = film.view
    x, _, z = np.array([*vertices(view.looks["bridge-1"].node, view.overlay)]).T
    assert np.abs(x[z < 0.2959] - 0.8).min() == pytest.approx(0.27, abs=0.001)
    assert z.max() == pytest.approx(0.3, abs=1e-4)
    aim(film, 0.8, 0.45, 0.1, 2, 10)
    assert view.pick(view.to_screen(0.8, 0.45, 0.15)) is None
    assert view.pick(view.to_screen(0.8, 0.45, 0.3)).name == "bridge-1"


def test_picking_meets_a_ramp_on_its_slope_and_a_toy_at_its_height(film_of):
    view = film_of(desk(RAMP)).view
    assert view.pick(view.to_screen(0.7, 0.45, 0.03)).point == pytest.approx((0.7, 0.45, 0.03))
    game = desk(STACK, {"kind": "dog", "x": 0.5, "y": 0.5, "upon": "books-1"})
    view = film_of(game).view
    assert view.pick(view.to_screen(0.8, 0.45, 0.27)).name == "dog-1"
    assert view.pick(view.to_screen(0.8, 0.6, 0.05)).name == "books-1"
    view.state.lifted = "books-1"
    view.update(1, 1, ())
    assert view.looks["dog-1"].lift - view.looks["books-1"].lift == pytest.approx(0.15)


def test_the_cube_lies_along_a_ramp(film_of):
    view = film_of(desk(RAMP, {"kind": "prey", "x": 0.5, "y": 0.5, "angle": 30})).view
    cube = view.looks["prey-1"].node
    assert cube.get_z(view.overlay) == pytest.approx(0.09)
    up = view.overlay.get_relative_vector(cube, (0, 0, 1))
    assert tuple(up) == pytest.approx(np.array([-0.6, 0, 1]) / math.hypot(0.6, 1), abs=0.04)


def test_a_bean_pitches_with_a_ramp(film_of):
    def lean(*objects):
        """How far its eyes are above the line through its middle."""
        game = desk(*objects)
        z = game.world.floor_at(0.8, 0.45)
        film = film_of(game)
        aim(film, 0.8, 0.45, z + 0.008, 0.15, 6)
        empty = film.frame()
        game.release([(0.8, 0.45, z)], [(0.1, 0, 0)])
        picture = film.frame()
        bean = changed(empty, picture, by=60)
        eyes = bean & (picture.min(axis=2) > 170)
        across, up = np.subtract(middle_of(eyes), film.view.to_screen(0.8, 0.45, z))
        return math.degrees(math.atan2(up, across * 16 / 9))

    assert lean(RAMP) - lean() == pytest.approx(math.degrees(math.atan(0.6)), abs=7)


@pytest.mark.parametrize("body", ["bean", "moth", "bird", "plane"])
def test_a_boid_aloft_is_drawn_at_its_height_with_a_shadow_on_what_is_below(film_of, body):
    game = desk(STACK, body=body)
    film = film_of(game, size=(640, 360))
    aim(film, 0.9, 0.5, 0.18, 0.6, 35)
    empty = film.frame()
    game.release([(0.9, 0.5, 0.21)], [(0.1, 0, 0)])
    game.step()
    x, y, z = game.herds["beans"].position[0].tolist()
    drawn = changed(empty, film.frame(), by=8)
    above, below = drawn.copy(), drawn.copy()
    above[180:] = below[:180] = False
    assert middle_of(above) == pytest.approx(film.view.to_screen(x, y, z + 0.008), abs=0.06)
    slant = 0.2 * 1.2 * z * (body != "bean")
    assert middle_of(below) == pytest.approx(film.view.to_screen(x + slant, y, 0.15), abs=0.17)


def test_a_bean_squashes_as_it_lands_and_recovers(film_of):
    game = desk(velocity=0.05)
    film = film_of(game)
    aim(film, 0.8, 0.45, 0.008, 0.25, 6)
    empty = film.frame()
    game.release([(0.8, 0.45, 0.08)], [(0.001, 0, 0)])
    while game.herds["beans"].position[0, 2] > 0:
        game.step()
        film.advance(DT)
    landed = extent(changed(empty, film.frame(), by=60))[1]
    game.step(20)
    assert landed < 0.75 * extent(changed(empty, film.frame(), by=60))[1]


def test_a_flyer_banks_into_its_turn(film_of):
    def right_wing_rise(side):
        lure = {"kind": "prey", "x": 0.5 + 0.3 * side, "y": 0.5}
        game = desk(lure, body="plane", size=3, mode="target", velocity=1)
        film = film_of(game)
        aim(film, 0.8, 0.45, 0.3, 0.6, 6)
        empty = film.frame()
        game.release([(0.8, 0.45, 0.3)], [(0, -0.9, 0)])
        game.step()
        assert game.herds["beans"].acceleration[0, 0] * side > 1
        rows, columns = np.nonzero(changed(empty, film.frame()))
        return -np.polyfit(columns, rows, 1)[0]

    assert right_wing_rise(1) < -0.2 and right_wing_rise(-1) > 0.2


@pytest.mark.parametrize(("body", "flaps"), [("moth", True), ("bird", True), ("plane", False)])
def test_wings_flap_and_the_plane_glides(film_of, body, flaps):
    game = desk(body=body, mode="boid", size=2, velocity=0.05)
    film = film_of(game)
    heights = []
    for _ in range(12):  # Afresh each time, since one that flew on would bank and climb.
        game.set(max_number=0)
        game.step(19)
        game.set(max_number=1)
        game.release([(0.8, 0.6, 0.4)], [(0, -0.05, 0)])
        aim(film, *game.herds["beans"].position[0].tolist(), 0.4, 6)
        picture = film.frame()
        film.view.herd.batch.node.hide()
        heights.append(extent(changed(picture, film.frame()))[1])
        film.view.herd.batch.node.show()
    assert (np.ptp(heights) > 0.3 * max(heights)) == flaps


def test_roasts_of_one_colour_differ_in_their_markings(film_of):
    pictures = []
    for look in ("plain", "dark", "light"):
        game = desk(look=look, colour="#3070d0")
        game.release([(0.8, 0.45)], [(0.1, 0)])
        film = film_of(game)
        look_at(film, 0.8, 0.45, 0.2)
        pictures.append(film.frame())
    red, _, blue = np.median(pictures[0][75:105, 145:165], axis=(0, 1))
    assert blue > 1.5 * red
    assert all(changed(pictures[n], pictures[n - 1], by=40).sum() > 100 for n in range(3))


def test_each_herd_has_a_call_and_a_mug_and_its_own_falls(film_of):
    game = herds({"name": "moths", "body": "moth", "mug": "rightbottom"}, {"name": "dark"})
    film = film_of(game)
    view = film.view
    assert view.pick(view.to_screen(1.5, 0.8, 0.05))[::2] == (MUG, "rightbottom")
    assert set(view.mugs) == {"lefttop", "rightbottom"}
    game.release([(1.0, 0.5, 0.4)], [(0.1, 0, 0)], herd="moths")
    film.advance(0, [Event(0, "fall", "dark", 0.8, 0.9, 1, 0, 0.2)])
    drawn = [name for name, look in view.herds.items() if not look.batch.node.is_stashed()]
    assert drawn == ["moths", "dark"]
    assert view.pick_herd(view.to_screen(1.0, 0.5, 0.41), 5) == "moths"
    assert view.pick_herd(view.to_screen(1.0, 0.5, 0), 5) is None
    game.arrange(Scene(boids={"body": "bird"}))
    film.frame()
    assert (list(view.herds), list(view.mugs), view.herd.body) == (["beans"], ["lefttop"], "bird")


def test_the_overview_takes_in_the_air_only_when_flyers_roam(film_of):
    def sees_high(*objects):
        view = film_of(herds({"name": "birds", "body": "bird"}, objects=objects)).view
        return view.to_screen(0.8, 0.1, 0.7)[1] < 1

    assert sees_high() and not sees_high({"kind": "prey", "x": 0.5, "y": 0.5})


def test_the_camera_rides_a_flyer_at_its_height(film_of):
    game = herds({"name": "birds", "body": "bird", "mode": "boid", "max_number": 1})
    game.release([(0.3, 0.45, 0.5)], [(0.3, 0, 0)], herd="birds")
    film = film_of(game)
    film.view.camera.follow(0, "birds")
    for _ in range(60):
        game.step()
        film.advance(DT)
    assert np.abs(film.view.to_screen(*game.herds["birds"].position[0])).max() < 0.4
    assert film.view.camera.position[2] > 0.5


def test_the_dimension_view_draws_the_slope_the_air_and_a_sphere(film_of):
    game = desk(RAMP, {"kind": "predator", "x": 0.2, "y": 0.5}, body="moth", predator_range=0.25)
    film = film_of(game, size=(640, 360), bounds=True)
    aim(film, 0.8, 0.45, 0.4, 5, 20)
    picture = film.frame().astype(int)
    blue, red = picture[..., 2] - picture[..., 0] > 90, picture[..., 0] - picture[..., 1] > 110

    def inked(mask, *point):
        across, up = film.view.to_screen(*point)
        row, column = int((1 - up) * 180), int((1 + across) * 320)
        return mask[row - 1 : row + 2, column - 1 : column + 2].any()

    assert inked(blue, 0.8, 0.55, 0.09) and not inked(blue, 0.7, 0.35, 0.18)
    assert inked(red, 0.32, 0.45, 0.25) and inked(red, 0.8, 0, 0.9)
