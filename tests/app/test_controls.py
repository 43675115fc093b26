"""A real window, worked by xdotool: the camera, the drags, the keys and the panel."""

import itertools
import math
import signal

import pytest
from PIL import Image

from stampede.app.ui.canvas import Rect
from tests.app.player import SMALL, Player

DESK = """
boids: {max_number: 60, rate: 600}
objects:
  - {kind: flower, id: 1, x: 0.2, y: 0.6}
  - {kind: penguin, id: 1, x: 0.7, y: 0.55}
  - {kind: books, id: 1, x: 0.85, y: 0.8, locked: true}
  - {kind: prey, id: 1, x: 0.45, y: 0.5}
  - {kind: predator, id: 1, x: 0.45, y: 0.8}
"""
BARE_DESK = (400, 200)


@pytest.fixture(scope="module")
def running(display, tmp_path_factory):
    home = tmp_path_factory.mktemp("controls")
    (home / "desk.yaml").write_text(DESK)
    with Player(display, home, home / "desk.yaml", *SMALL) as player:
        yield player
        player.xdo("mouseup", 1, "mouseup", 3)  # The display outlasts this window.
        assert "Traceback" not in player.errors


@pytest.fixture
def player(running):
    """The desk as it starts, paused, from the first view."""
    running.do("mouseup", 1, "mouseup", 3, "mousemove", *BARE_DESK, "click", 1, "key", "r", "space")
    running.view(1)
    return running


def place(state, name):
    return state.objects[name]["x"], state.objects[name]["y"]


def looking_at(state):
    return state.camera["x"], state.camera["y"]


def beside(pixel, dx, dy):
    return pixel[0] + dx, pixel[1] + dy


def test_dragging_the_desk_moves_only_the_camera(player):
    before = player.look()
    after = player.drag(BARE_DESK, beside(BARE_DESK, 80, 0))
    assert after.camera["x"] < before.camera["x"] - 0.1
    assert after.log == []
    turned = player.drag(BARE_DESK, beside(BARE_DESK, 60, 0), button=3)
    assert turned.camera["heading"] != after.camera["heading"]


def test_the_wheel_zooms(player):
    start = player.look().camera["distance"]
    near = player.do("click", 4).camera["distance"]
    assert near < start < player.do("click", 5, "click", 5).camera["distance"]


@pytest.mark.parametrize("button", [1, 3])
def test_an_object_lights_up_lifts_and_stays_under_the_pointer(player, button):
    before = player.look()
    start = before.objects["penguin-1"]["pixel"]
    end = beside(start, -60, -30)
    assert player.point(*start).hovered == "penguin-1"
    player.take(start, button)
    assert player.point(*end).lifted == "penguin-1"
    after = player.do("mouseup", button)
    assert after.lifted is None
    assert math.dist(after.objects["penguin-1"]["pixel"], end) < 4
    assert after.camera == before.camera


@pytest.mark.parametrize("name", ["prey-1", "predator-1"])
def test_from_above_the_lures_take_the_camera_along(player, name):
    before = player.view(2)
    start = before.objects[name]["pixel"]
    player.take(start)
    after = player.point(*beside(start, 50, -20))
    moved = [b - a for a, b in zip(place(before, name), place(after, name), strict=True)]
    followed = [b - a for a, b in zip(looking_at(before), looking_at(after), strict=True)]
    assert moved[0] > 0.05
    assert moved[1] / moved[0] == pytest.approx(-20 / 50, abs=0.03)
    assert 0.1 * moved[0] < followed[0] < moved[0]
    assert 0.1 * moved[1] > followed[1] > moved[1]
    assert math.dist(after.objects[name]["pixel"], beside(start, 50, -20)) < 3
    still = player.look()
    assert (still.camera, place(still, name)) == (after.camera, place(after, name))
    for far in ((715, 435), (5, 5), (715, 5)):
        assert all(player.point(*far).corners), "the desk has left the window"


@pytest.mark.parametrize(("name", "button"), [("prey-1", 3), ("flower-1", 1)])
def test_from_above_other_drags_leave_the_camera(player, name, button):
    before = player.view(2)
    start = before.objects[name]["pixel"]
    after = player.drag(start, beside(start, 50, 0), button)
    assert place(after, name)[0] > place(before, name)[0] + 0.05
    assert after.camera == before.camera


def test_a_drag_that_fits_in_one_frame_still_takes_what_was_pressed(player):
    start = player.look().objects["prey-1"]["pixel"]
    x, y = map(round, start)
    player.process.send_signal(signal.SIGSTOP)
    player.xdo("mousemove", x, y, "mousedown", 1, "mousemove", x + 90, y, "mouseup", 1)
    player.xdo("mousemove", *BARE_DESK)
    player.process.send_signal(signal.SIGCONT)
    assert math.dist(player.look().objects["prey-1"]["pixel"], beside(start, 90, 0)) < 4


def test_sugar_dropped_on_a_toys_face_lands_on_the_toy(player):
    state = player.look()
    face = beside(state.objects["flower-1"]["pixel"], 0, -12)
    player.take(state.objects["prey-1"]["pixel"])
    aiming = player.point(*face)
    assert aiming.hovered == "flower-1"
    assert math.dist(place(aiming, "prey-1"), place(aiming, "flower-1")) > 0.1
    dropped = player.do("mouseup", 1)
    assert place(dropped, "prey-1") == pytest.approx(place(dropped, "flower-1"), abs=1e-3)


def test_a_locked_object_stays_and_says_so(player):
    before = player.look()
    start = before.objects["books-1"]["pixel"]
    after = player.drag(start, beside(start, -50, 0))
    assert place(after, "books-1") == place(before, "books-1")
    assert "locked" in str(after.text)


@pytest.mark.parametrize(("perch", "held"), [("flower-1", "prey-1"), ("books-1", "books-1")])
def test_the_prey_comes_off_a_perch_and_stays_under_the_pointer(player, perch, held):
    before = player.look()
    player.drag(before.objects["prey-1"]["pixel"], before.objects[perch]["pixel"])

    def height(state):
        prey = state.objects["prey-1"]
        return prey["pixel"][1] - prey["drawn"][1]

    perched = player.until(lambda state: 8 < height(state) == height(player.look()))
    start = beside(perched.objects[held]["drawn"], 25 * (held == perch), 0)
    player.drag(start, BARE_DESK)
    after = player.until(lambda state: height(state) < 1)
    assert after.objects["prey-1"]["drawn"] == pytest.approx(BARE_DESK, abs=3)
    assert place(after, perch) == place(before, perch)


def test_camera_keys(player):
    keys = {
        "w": ("y", -1),
        "s": ("y", 1),
        "a": ("x", -1),
        "d": ("x", 1),
        "shift+d": ("x", 1),
        "Page_Up": ("pitch", 1),
        "Page_Down": ("pitch", -1),
        "Left": ("heading", -1),
        "Right": ("heading", 1),
    }
    before = player.look()
    for key, (axis, sign) in keys.items():
        after = player.key(key)
        assert sign * (after.camera[axis] - before.camera[axis]) > 0, key
        before = after
    assert player.look().camera == before.camera


def test_views_and_f1(player):
    pitches = {number: player.key(number).camera["pitch"] for number in (2, 3, 1)}
    assert pitches[3] < pitches[1] < pitches[2] == 90
    riding = player.key(4)
    assert riding.view == 4
    assert riding.camera["distance"] < 0.5
    assert [player.key("F1").dimensions for _ in range(2)] == [True, False]


def test_space_pauses_and_r_restarts(player):
    assert player.look().tick == player.look().tick
    player.key("space")
    player.until(lambda state: state.tick > 30)
    player.click("mode boid")
    assert player.key("space").paused
    restarted = player.key("r", "space")
    assert restarted.tick < 30
    assert restarted.settings["mode"] == "velocity_matching"


def test_a_release_outside_the_window_ends_a_drag(player):
    start = player.look().objects["prey-1"]["pixel"]
    player.take(start, 3)
    player.point(*beside(start, 40, 0))
    dropped = player.do("mousemove", 1200, 300, "mouseup", 3)
    assert dropped.lifted is None
    assert place(player.point(*BARE_DESK), "prey-1") == place(dropped, "prey-1")


def test_a_second_button_neither_takes_over_nor_ends_a_drag(player):
    before = player.look()
    start = before.objects["prey-1"]["pixel"]
    player.take(start)
    player.point(*beside(start, 20, 0))
    player.do("mousedown", 3)
    player.point(*beside(start, 40, 0))
    assert player.do("mouseup", 3).lifted == "prey-1"
    after = player.do("mouseup", 1)
    assert after.lifted is None
    assert after.camera == before.camera


def test_losing_the_focus_lets_go_of_keys_and_drags(player):
    start = player.look().objects["prey-1"]["pixel"]
    player.take(start)
    player.point(*beside(start, 20, 0))
    player.do("keydown", "Left")
    try:
        # The pointer leaves too, as keys go to the window under it when the root has the focus.
        root = player.xdo("search", "--maxdepth", 0, "--name", "").split()[0]
        player.do("mousemove", 1200, 700, "windowfocus", root)
        blurred = player.until(lambda state: state.lifted is None)
        assert player.look().camera == blurred.camera
    finally:
        player.do("keyup", "Left", "mouseup", 1, "windowfocus", player.window)


def test_the_game_waits_while_minimised(player):
    player.key("space")
    hidden = player.do("windowunmap", "--sync", player.window)
    try:
        assert [player.look().tick for _ in range(3)] == [hidden.tick] * 3
    finally:
        player.xdo("windowmap", "--sync", player.window, "windowfocus", player.window)
    assert player.until(lambda state: state.tick > hidden.tick).tick < hidden.tick + 60


def test_every_panel_control(player):
    before = player.look()
    for mode in ("boid", "flocking", "target", "avoid_distance", "velocity_matching"):
        state = player.click(f"mode {mode}")
        assert state.settings["mode"] == mode
        assert state.controls[f"mode {mode}"]["chosen"]
    opened = player.click("more")
    assert opened.cards["panel"] == before.cards["panel"]
    for follow in ("flock", "prey"):
        assert player.click(f"follow {follow}").settings["follow"] == follow
    assert player.click("approach direct").settings["approach"] == "direct"
    assert player.click("prey_range", 0.3).settings["prey_range"] == pytest.approx(0.28, abs=0.03)
    assert player.click("prey_range", 0.99).settings["prey_range"] is None
    player.click("more")
    pointed = player.point(*player.place_of("distance"))
    assert not Rect(*pointed.cards["tip"]).overlaps(Rect(*pointed.cards["panel"]))
    ends = {
        "velocity": (2, "2 m/s"),
        "distance": (0.2, "200 mm"),
        "max_number": (100_000, "100,000"),
    }
    for key, (top, shown) in ends.items():
        state = player.drag(player.place_of(key), beside(player.place_of(key, 1), 15, 120))
        assert (state.settings[key], state.controls[key]["shown"]) == (top, shown)
        assert player.click(key, 0.6).settings[key] < top
    player.click("max_number", 0.99)
    assert player.click("pour faster").settings["rate"] > 5000
    assert player.click("max_number", 0.01).settings["max_number"] == 0
    assert [player.click("pause").paused for _ in range(2)] == [False, True]
    assert "velocity" not in player.click("fold").controls
    after = player.click("fold")
    assert "velocity" in after.controls
    assert set(after.log) == {"Set"}
    assert player.view(1).camera == pytest.approx(before.camera)


def test_a_drag_that_starts_on_the_panel_never_reaches_the_desk(player):
    before = player.look()
    x, y, _, height = before.cards["panel"]
    after = player.drag((x + 3, y + height / 2), before.objects["prey-1"]["pixel"])
    assert (after.camera, after.log) == (before.camera, [])
    assert player.do("mousemove", round(x + 3), round(y + 20), "click", 4).camera == before.camera


def test_the_rules_fold_out_and_reset(player):
    before = player.look()
    player.click("more")
    keys = ["rate", "vision", "field_of_view", *(k for k in before.settings if "weight" in k)]
    keys = [key for key in keys if key not in ("level_weight", "rim_weight")]  # Only for flyers.
    for key in keys:
        assert player.click(key, 0.9).settings[key] != before.settings[key], key
    assert player.click("reset").settings == before.settings
    player.click("more")


def test_arrows_and_space_reach_the_panel_only_after_tab(player):
    before = player.click("velocity")
    turned = player.key("Right")
    assert turned.settings == before.settings
    assert turned.camera["heading"] != before.camera["heading"]
    assert player.key("Tab", "Tab", "Tab", "space").settings["mode"] == "boid"
    while player.look().focused != "velocity":
        player.key("Tab")
    nudged = player.key("Right")
    assert nudged.settings["velocity"] > before.settings["velocity"]
    assert (nudged.camera, nudged.paused) == (turned.camera, True)
    assert player.key("Escape").page is None
    assert not player.key("space").paused


def test_a_whole_drag_is_one_step_to_undo(player):
    before = player.look()
    start = before.objects["flower-1"]["pixel"]
    after = player.drag(start, beside(start, 70, -20))
    assert after.log.count("Move") > 1
    assert place(player.key("ctrl+z"), "flower-1") == pytest.approx(place(before, "flower-1"))
    assert place(player.key("ctrl+y"), "flower-1") == pytest.approx(place(after, "flower-1"))


def test_sound_keys_help_and_screenshot(player):
    assert [player.key("m").muted for _ in range(2)] == [True, False]
    assert player.key("minus").volume < player.key("equal").volume
    assert [player.key("h").page for _ in range(2)] == ["How to play", None]
    player.key("F12")
    player.until(lambda state: "Saved" in str(state.text))
    (path,) = player.home.glob("Pictures/*/*.png")
    state = player.look()
    x, y, _, height = state.cards["panel"]
    with Image.open(path) as picture:
        assert list(picture.size) == state.size
        assert picture.getpixel((x + 3, y + height // 2)) == (255, 248, 235)


def test_the_lab(player):
    player.key("space")
    player.until(lambda state: len(state.beans) == 20 and state.tick > 120)
    player.key("space", "l")
    state = player.view(2)
    assert player.click("step").tick == state.tick + 1
    assert player.key("period").tick == state.tick + 2
    assert player.click("lab slower").speed < 1 == player.click("lab faster").speed
    assert player.click("colour heading").colouring == "heading"

    state = player.look()
    lure = state.objects["prey-1"]["pixel"]
    bean, pixel = max(state.beans.items(), key=lambda item: math.dist(item[1], lure))
    state = player.click_at(*pixel)
    assert state.inspected == int(bean)
    assert {"a. avoid", "b. seek", "cruise"} <= set(state.text["bean"])
    rows = state.text["bean"]
    figures = {name: size for name, size in itertools.pairwise(rows) if size.endswith("m/s²")}
    acting = {name for name, size in figures.items() if size != "0.00 m/s²"} - {"Their sum"}
    names = {key[6:]: Rect(*rect) for key, rect in state.cards.items() if key.startswith("arrow")}
    assert acting and set(names) == acting
    others = [Rect(*rect) for key, rect in state.cards.items() if not key.startswith("arrow")]
    for name, rect in names.items():
        rivals = [*others, *(names[other] for other in names.keys() - {name})]
        assert not any(map(rect.overlaps, rivals)), name
    assert {"Polarisation p", "Rotation m"} <= set(state.text["plots"])
    assert player.key("l").inspected is None


def test_tiny_and_wide_windows_keep_every_card_inside(player):
    original = player.look().size
    player.key("l", "e")
    for sliver in ([1, 400], [600, 1]):
        player.xdo("windowsize", player.window, *sliver)
        player.until(lambda state, size=sliver: state.size == size)
    for width, height in ((240, 180), (1270, 200), (320, 700), original):
        player.xdo("windowsize", player.window, width, height)
        state = player.until(lambda state, size=[width, height]: state.size == size)
        for key, (x, y, across, down) in state.cards.items():
            assert 0 <= x <= width - across + 1, key
            assert 0 <= y <= height - down + 1, key
    player.key("l", "e")


@pytest.mark.parametrize(("name", "verb"), [("prey-1", "call the herd"), ("predator-1", "stomp")])
def test_a_click_taps_a_lure_once_and_a_drag_does_not(player, name, verb):
    start = player.look().objects[name]["pixel"]
    assert f"Click to {verb}" in player.point(*start).text[f"meter {name}"]
    end = beside(start, 30, 0)
    assert "Tap" not in player.drag(start, end).log
    assert player.click_at(*end).log.count("Tap") == 1
    assert player.click_at(*end).log.count("Tap") == 1


def test_a_challenge_rations_taps_and_says_so(start, tmp_path):
    goal = "{goal: in_tune, objects: [flower-1], text: Tune the flower}"
    challenge = f"challenge: {{brief: Wake it., taps: 1, goals: [{goal}]}}"
    (tmp_path / "one.yaml").write_text(DESK + challenge)
    player = start(tmp_path / "one.yaml", *SMALL)
    player.until(lambda state: state.page)
    player.key("Return")
    things = player.until(lambda state: state.settled and not state.page).objects
    assert "Click to stomp (1 left)" in str(player.point(*things["predator-1"]["pixel"]).text)
    player.click_at(*things["predator-1"]["pixel"])
    refused = player.click_at(*things["prey-1"]["pixel"])
    assert refused.log.count("Tap") == 1 and "No taps are left." in str(refused.text)
    assert "Click to" not in str(refused.text)


def test_in_a_challenge_a_near_miss_takes_the_piece_and_a_wide_one_leaves_the_camera(start):
    player = start("wake_up", *SMALL)
    player.click("play")
    before = player.until(lambda state: state.settled and not state.page)
    x, y = before.objects["prey-1"]["pixel"]
    assert player.point(x + 15, y).hovered is None
    missed = player.drag((x + 60, y), (x + 160, y))
    assert missed.log == [] and looking_at(missed) == looking_at(before)
    taken = player.drag((x + 15, y), (x + 90, y))
    assert place(taken, "prey-1")[0] > place(before, "prey-1")[0] + 0.15
    near = player.do("click", "--repeat", 4, 4)
    player.until(lambda state: state.settled)
    assert looking_at(player.drag((x - 60, y + 40), (x + 40, y + 40))) != looking_at(near)


def test_from_above_a_drag_keeps_the_desk_clear_of_the_cards(player):
    def gaps(state):
        x, _ = zip(*state.corners, strict=True)
        _, _, legend, _ = Rect(*state.cards["legend"])
        return min(x), state.size[0] - legend - max(x)

    player.key("F1")
    try:
        before = player.view(2)
        player.take(before.objects["prey-1"]["pixel"])
        for far in ((715, 220), (5, 220)):
            assert min(gaps(player.point(*far))) > 0
    finally:
        player.do("mouseup", 1, "key", "F1")


def test_the_card_under_the_pointer_keeps_off_a_cube(player):
    state = player.look()
    face = state.objects["penguin-1"]["pixel"]
    below = Rect(*player.point(*face).cards["meter penguin-1"]).middle
    player.drag(state.objects["prey-1"]["pixel"], below, button=3)
    after = player.point(*face)
    assert not Rect(*after.cards["meter penguin-1"]).holds(*after.objects["prey-1"]["pixel"])
