"""A challenge is built, won, shared and reopened, all through the real window."""

import random
import shutil

import pytest

from stampede import Game, load_scene
from tests.app.player import SMALL, Player
from tests.app.test_flows import says
from tests.files.samples import own_toy

LEAVING = ("menu", "editor", "close editor", "new desk", "folder up", "test")


def calm(player):
    return player.until(lambda state: state.settled and not state.loading)


def spot(state, x, y):
    """Roughly the pixel of a place on the desk."""
    (x0, y0), (x1, y1), (x2, _), (x3, _) = state.corners
    left, right = x0 + (x1 - x0) * y, x2 + (x3 - x2) * y
    return left + (right - left) * x, y0 + (y1 - y0) * y


def bring(player, group, kind, x, y):
    player.click(f"group {group}")
    player.drag(player.place_of(f"add {kind}"), spot(calm(player), x, y))
    player.until(lambda state: f"{kind}-1" in state.objects)


def touch(player, name):
    return player.click_at(*calm(player).objects[name]["aloft"])


def fill_in(player, control, text):
    player.click(control)
    player.do("type", text)
    return player.key("Return")


def build(player):
    player.key("Escape")
    player.click("menu open")
    player.click("open new")
    assert calm(player).objects == {}
    bring(player, "Leading", "prey", 0.25, 0.4)
    bring(player, "Machines", "scale", 0.6, 0.75)
    bring(player, "Machines", "door", 0.35, 0.85)
    player.click("key powered_by")
    assert touch(player, "scale-1").objects["door-1"]["spec"]["powered_by"] == "scale-1"
    bring(player, "Levels", "books", 0.8, 0.25)
    bring(player, "Toys", "penguin", 0.8, 0.15)
    assert calm(player).objects["penguin-1"]["upon"] == "books-1"

    bring(player, "Leading", "predator", 0.5, 0.1)
    player.click("key patrol")
    for x in (0.4, 0.6):
        player.click_at(*spot(calm(player), x, 0.03))
    assert len(player.click("point done").objects["predator-1"]["spec"]["patrol"]) == 2

    player.click("group Yours")
    player.click("bring model")
    player.click("file mes jouets é")
    player.click("file robot.glb")
    state = player.until(lambda state: "robot-1" in state.objects and not state.page)
    player.drag(calm(player).objects["robot-1"]["aloft"], spot(state, 0.9, 0.8))

    player.click("tab herds")
    assert fill_in(player, "type max_number", "80").settings["max_number"] == 80
    player.click("tab challenge")
    player.click("add goals")
    player.click("choose run")
    touch(player, "door-1")
    assert "pointing" in player.look().cards and "pointing" not in player.click("tab desk").cards
    player.click("tab challenge")
    player.click("all goals")
    player.click("add limits")
    player.click("choose time")
    player.click("all goals")
    fill_in(player, "key title", "Open, Sesame")
    player.click("lock all")


def win(player):
    player.click("play")
    state = calm(player)
    player.drag(state.objects["prey-1"]["pixel"], state.objects["scale-1"]["pixel"])
    player.key("bracketright", "bracketright")


@pytest.mark.full
def test_a_challenge_is_built_won_shared_and_opened_by_a_friend(start, display, tmp_path):
    (tmp_path / "home").mkdir()
    own_toy(tmp_path / "home")
    maker = start("swarm", *SMALL)
    build(maker)
    maker.click("test")
    assert "inspector" in maker.click("to editor").cards
    maker.click("test")
    win(maker)
    maker.until(lambda state: state.page == "It can be won!")
    maker.click("to editor")
    maker.click("share")
    maker.click("confirm")
    maker.until(lambda state: state.page == "Ready to send")
    maker.kill()

    (home := tmp_path / "friend").mkdir()
    sent = shutil.move(next(maker.home.rglob("Shared/Open, Sesame.stampede")), home)
    kept = load_scene(next(maker.home.rglob("Open, Sesame.yaml")))
    shutil.rmtree(maker.home / "mes jouets é")
    game = Game(load_scene(sent))
    assert game.scene == kept
    assert [spec.name for spec in kept.objects if not spec.locked] == ["prey-1", "predator-1"]
    game.follow_solution()
    game.step(3600)
    assert game.progress.stars == 3

    with Player(display, home, "swarm", *SMALL) as friend:
        friend.key("Escape")
        friend.click("menu open")
        friend.click("open file")
        friend.click("file Open, Sesame.stampede")
        state = friend.until(lambda state: state.page == "Open, Sesame")
        assert "robot-1" in state.objects
        assert says("Get the door working")(state)
        win(friend)
        friend.until(lambda state: state.page == "Bravo!")
        friend.key("Escape", "Escape")
        friend.click("menu campaign")
        friend.click("map yours")
        friend.until(says("Open, Sesame"))
        assert "Traceback" not in friend.errors


@pytest.mark.parametrize(
    "name",
    [
        "lesson",
        *(pytest.param(it, marks=pytest.mark.full) for it in ("dress_rehearsal", "terraces")),
    ],
)
def test_random_clicks_in_the_editor_never_stop_it(start, name, full):
    player, rng = start(name, *SMALL), random.Random(name)
    if player.key("Return", "e").page:  # It asks first, if the try has had a tick.
        player.click("yes")
    player.click("tab herds")
    player.key("x", "3", "1")
    for _ in range(150 if full else 15):
        state = player.until(lambda state: not state.loading)
        controls = [key for key in state.controls if not key.startswith(LEAVING)]
        if state.objects and not state.page and rng.random() < 0.3:
            player.click_at(*map(abs, rng.choice(list(state.objects.values()))["aloft"] or (0, 0)))
        elif controls:
            x, y, width, height = state.controls[rng.choice(controls)]["rect"]
            player.click_at(x + rng.uniform(0.1, 0.5) * width, y + 0.7 * height)
        else:
            player.key("Escape")
    assert player.process.poll() is None
