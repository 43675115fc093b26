"""A real window, on other layouts, with changed keys, a trackpad and one button."""

import json
import math
import subprocess

import pytest

from tests.app.player import SMALL, Player, x_server

DESK = """
boids: {max_number: 20, rate: 600}
objects:
  - {kind: jelly, id: 1, x: 0.25, y: 0.55}
  - {kind: penguin, id: 1, x: 0.75, y: 0.55}
  - {kind: prey, id: 1, x: 0.5, y: 0.5}
"""
BARE_DESK = (400, 200)
# X11's codes of the keys, by what a US keyboard has there.
CODES = {
    key: str(code)
    for row, first in (
        ("1234567890-=", 10),
        ("qwertyuiop[]", 24),
        ("asdfghjkl;", 38),
        ("zxcvbnm", 52),
    )
    for code, key in enumerate(row, first)
} | {"ctrl": "37"}
# The places of undo and mute, some caps of the help, and what the places of Q, W and [ type.
LAYOUTS = {
    "us": ("z", "m", "W A S D Z [ ] Ctrl+S", "qw;"),
    "ru": ("z", "m", "Ц Ф Ы Я Ъ Ctrl+Ы", "йцж"),
    "fr": ("w", ";", "Z Q W ^ $ 1 4 Ctrl+Z", "azm"),
    "de": ("y", "m", "Y Ü + ß Ctrl+Z", "qwö"),
}


@pytest.fixture(scope="module")
def display():
    """One of its own, as its layout changes."""
    with x_server() as name:
        yield name


@pytest.fixture(scope="module")
def running(display, tmp_path_factory):
    home = tmp_path_factory.mktemp("keyboard")
    (home / "desk.yaml").write_text(DESK)
    with Player(display, home, home / "desk.yaml", *SMALL, "--paused") as player:
        yield player
        assert "Traceback" not in player.errors


@pytest.fixture
def player(running, display):
    running.point(*BARE_DESK)
    running.come_to_front()
    running.view(1)
    yield running
    set_layout(display, "us")


def set_layout(display, name):
    subprocess.run(["setxkbmap", "-display", display, name], check=True)


def press(player, *chords):
    return player.key(*("+".join(CODES[key] for key in it.split("+")) for it in chords))


def drag_with(player, modifier, start, end):
    player.do("keydown", modifier)
    player.drag(start, end)
    return player.do("keyup", modifier)


def moved(before, after, name):
    return math.dist(*((it.objects[name]["x"], it.objects[name]["y"]) for it in (before, after)))


@pytest.mark.full
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_chosen_during_play_has_every_kind_of_key(player, display, layout):
    undo, mute, caps, typed = LAYOUTS[layout]
    set_layout(display, layout)
    assert [press(player, key).view for key in "2341"] == [2, 3, 4, 1]
    start = player.until(lambda state: state.settled)
    forward, left = press(player, "w").camera, press(player, "a").camera
    assert forward["y"] < start.camera["y"] and left["x"] < forward["x"]
    assert press(player, "]").speed > 1 == press(player, "[").speed
    assert [press(player, mute).muted for _ in range(2)] == [True, False]
    assert set(caps.split()) <= set(press(player, "h").text["dialog"])
    assert press(player, "h").page is None

    press(player, "e")
    start = player.view(CODES["1"])
    x, y = start.objects["penguin-1"]["pixel"]
    assert moved(start, player.drag((x, y), (x - 40, y)), "penguin-1") > 0.05
    assert moved(start, press(player, f"ctrl+{undo}"), "penguin-1") == 0
    assert press(player, "ctrl+s").page
    state = press(player, "q", "ctrl+v", "w", ";", "p", "f")
    assert any(it["shown"][:-2] == typed for it in state.controls.values()), state.controls
    assert state.size == start.size and not list(player.home.rglob("*.png"))
    player.key("Escape")
    press(player, "e")


@pytest.mark.full
def test_one_button_does_for_all_three(player):
    start = player.look()
    turned = drag_with(player, "shift", BARE_DESK, (440, 200))
    assert turned.camera["heading"] != start.camera["heading"]

    start = player.view(1)
    x, y = start.objects["penguin-1"]["pixel"]
    turned = drag_with(player, "alt", (x, y), (x + 40, y))
    assert turned.camera["heading"] != start.camera["heading"]
    assert moved(start, turned, "penguin-1") == 0

    start = player.view(2)
    x, y = start.objects["prey-1"]["pixel"]
    alone = drag_with(player, "shift", (x, y), (x, y + 40))
    assert moved(start, alone, "prey-1") > 0.05 and alone.camera == start.camera
    x, y = start.objects["jelly-1"]["pixel"]
    carried = drag_with(player, "ctrl", (x, y), (x, y - 40))
    assert carried.log[-1] == "Move" and "grab" not in carried.log
    assert player.key("i").camera["distance"] > carried.camera["distance"]


@pytest.mark.full
def test_a_burst_of_notches_does_not_run_away_with_the_zoom(player):
    def notches(count, milliseconds):
        before = player.view(1).camera["distance"]
        after = player.do("click", "--repeat", count, "--delay", milliseconds, 4).camera["distance"]
        return math.log(before / after, 1.15)

    assert notches(5, 120) == pytest.approx(5)
    assert 2 < notches(60, 4) < 12


@pytest.mark.full
def test_a_changed_key_works_is_shown_and_is_remembered(start):
    player = start("--paused", *SMALL)
    for control in ("menu", "menu settings", "keys", "key mute 0"):
        player.click(control)
    assert "cannot be used" in " ".join(player.key("Tab").text["dialog"])
    state = player.key("w")
    assert state.page == "Keys" and "W was for “Pan forward”" in " ".join(state.text["dialog"])
    player.click("key dimensions 1")
    player.key("ctrl+j", "Escape", "Escape", "Escape")
    assert player.key("w").muted and player.key("ctrl+j").dimensions
    assert player.point(*player.place_of("sound")) and player.look().text["tip"] == ["Unmute (W)"]
    stored = json.loads(next(player.home.rglob("settings.json")).read_text())["keys"]
    assert stored == {"mute": ["w"], "pan_forward": ["m"], "dimensions": ["f1", "control-j"]}
    player.kill()

    player = start("--paused", *SMALL)
    assert not player.key("w").muted
    for control in ("menu", "menu settings", "keys", "reset keys", "yes"):
        player.click(control)
    assert player.key("Escape", "Escape", "Escape", "m").muted
