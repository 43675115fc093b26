import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d.core import NodePath, Point2, Point3

from stampede.sim.desk.mug import Mug
from stampede.sim.scene.settings import Desk
from stampede.view.camera import NEAREST, CameraRig

DESKS = [(1.6, 0.9), (0.4, 0.4), (6.5, 3.6), (0.9, 1.6), (100, 100), (100, 0.4)]


def rig(size=DESKS[0], aspect=16 / 9, corner="lefttop"):
    desk = Desk(width=size[0], depth=size[1])
    return CameraRig(NodePath("root"), desk, Mug.lying_in(corner, desk), aspect)


def corners(size):
    return np.array([(0, 0, 0), (size[0], 0, 0), (*size, 0), (0, size[1], 0)])


@pytest.mark.parametrize("size", DESKS)
@pytest.mark.parametrize("view", [1, 2])
def test_the_desk_fits_and_fills_any_window(size, view):
    for aspect in (0.2, 9 / 16, 1, 4 / 3, 16 / 9, 32 / 9, 8):
        camera = rig(size, aspect)
        camera.set_view(view)
        camera.snap()
        seen = camera.project(corners(size))
        assert np.abs(seen).max() <= 1
        assert np.ptp(seen, axis=0).max() > (1.8 if view == 2 else 1.2), aspect


def test_the_desk_keeps_out_from_under_the_interface():
    camera = rig()
    camera.reframe(covered=(0.05, 0.1, 0.25, 0.0))
    camera.update(10)
    across, up = camera.project(corners(DESKS[0])).T
    assert -0.9 <= across.min() < -0.85
    assert 0.45 < across.max() <= 0.5
    assert up.max() <= 0.8


@pytest.mark.parametrize("corner", ["lefttop", "leftbottom", "righttop", "rightbottom"])
def test_the_low_view_shows_the_mug_and_the_middle_of_the_desk(corner):
    camera = rig(corner=corner)
    camera.set_view(3)
    camera.snap()
    mug = Mug.lying_in(corner, Desk()).box
    assert np.abs(camera.project([(mug.x, mug.y, 0.05), (0.8, 0.45, 0)])).max() < 1
    assert camera.position[2] < 0.35


def test_projection_agrees_with_pandas_lens_and_with_rays():
    camera = rig()
    camera.orbit(33, -12)
    camera.snap()
    for x, y, height in np.random.default_rng(1).uniform(0, (1.6, 0.9, 0.2), (20, 3)):
        expected = Point2()
        local = camera.node.get_relative_point(camera.node.get_parent(), Point3(x, -y, height))
        camera.node.node().get_lens().project(local, expected)
        screen = camera.project((x, y, height))
        assert screen == pytest.approx(tuple(expected), abs=1e-4)
        towards = np.subtract((x, y, height), camera.position)
        assert camera.ray(screen) == pytest.approx(towards / np.linalg.norm(towards))


amounts, screens = st.floats(-50, 50), st.tuples(st.floats(-1, 1), st.floats(-1, 1))
controls = st.one_of(
    st.tuples(st.sampled_from(["pan", "shift", "orbit"]), amounts, amounts),
    st.tuples(st.just("zoom"), st.floats(0.001, 1000)),
    st.tuples(st.just("raise_by"), amounts),
    st.tuples(st.just("drag"), screens, screens),
    st.tuples(st.just("set_view"), st.integers(1, 4)),
    st.tuples(st.just("update"), st.floats(0, 2)),
)


@given(st.sampled_from(DESKS), st.lists(controls, max_size=30))
def test_the_camera_cannot_get_lost_or_go_under_the_desk(size, used):
    camera = rig(size)
    for name, *arguments in used:
        getattr(camera, name)(*arguments)
        assert camera.position[2] > 0.01
        assert 0.99 * NEAREST <= camera.pose.distance <= 5 * max(*size, 0.8)
    camera.update(10)
    looked_at = np.array([camera.pose.x, camera.pose.y])
    assert np.abs(looked_at - np.clip(looked_at, 0, size)).max() < 0.2


def test_easing_takes_the_same_time_at_any_frame_rate():
    slow, fast = rig(), rig()
    start = slow.position
    for camera, frames in ((slow, 3), (fast, 30)):
        camera.set_view(2)
        for _ in range(frames):
            camera.update(0.1 / frames)
    assert slow.position == pytest.approx(fast.position)
    assert slow.goal.eye()[1] < slow.position[1] < start[1]


def test_a_dragged_desk_stays_under_the_pointer():
    camera = rig()
    held = (0.9, 0.6, 0)
    camera.drag(tuple(camera.project(held)), (-0.1, 0.15))
    assert camera.project(held) == pytest.approx((-0.1, 0.15))


def test_panning_follows_the_way_that_the_camera_faces():
    camera = rig()
    camera.orbit(70)
    camera.snap()
    for pan, axis in (((0.05, 0), 0), ((0, 0.05), 1)):
        was_middle = (camera.pose.x, camera.pose.y, 0)
        camera.pan(*pan)
        camera.snap()
        seen = camera.project(was_middle)
        assert seen[axis] < -0.05
        assert seen[1 - axis] == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("aspect", [1 / 16384, 1 / 400, 1 / 9, 1, 600, 16384])
def test_a_sliver_of_a_window_sees_the_desk_from_above(aspect):
    covers = itertools.product((0, 1), repeat=4)
    for size, cover, view, levels in itertools.product(DESKS[:4], covers, (1, 2), (False, True)):
        camera = rig(size, aspect)
        camera.reframe(shows_levels=levels)
        camera.set_view(view)
        camera.reframe(covered=cover)
        camera.update(10)
        assert camera.pose.distance > 0 and camera.position[2] > 0
        assert (np.abs(camera.project(corners(size))) <= 1).all()


@pytest.mark.parametrize("corner", ["lefttop", "leftbottom", "righttop", "rightbottom"])
def test_the_low_view_has_the_mug_side_on_and_off_to_one_side(corner):
    camera = rig(corner=corner)
    camera.set_view(3)
    camera.snap()
    mug = Mug.lying_in(corner, Desk())
    seen = camera.project([(x, y, z) for x, y in mug.box.corners() for z in (0, mug.height)])
    assert np.abs(seen[:, 0]).min() > 0.15 and np.ptp(seen, axis=0).prod() / 4 < 0.15


def test_a_ride_keeps_farther_back_from_a_flyer_than_its_size_alone_would_ask():
    walking, flying = rig(), rig()
    for camera, height, scale in ((walking, 0, 1), (flying, 0.5, 2)):
        camera.set_view(4)
        camera.ride((0.8, 0.4, height), 1, 0, 0.1, scale)
    assert flying.goal.distance > 2 * 2 * walking.goal.distance
