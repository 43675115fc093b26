"""The keymap, its storage, and the wheel, with no window."""

import json
import string

import pytest

from stampede.app.input.keyboard import Keyboard
from stampede.app.input.wheel import Wheel
from stampede.app.keys import chords
from stampede.app.keys.actions import ACTIONS
from stampede.app.keys.keymap import Keymap
from stampede.app.preferences import Best, PreferenceFile
from stampede.app.ui import theme

PLACES = "qwertyuiop[]asdfghjkl;'zxcvbnm,./"
LAYOUTS = {
    "us": PLACES,
    "ru": "йцукенгшщзхъфывапролджэячсмитьбю.",
    "fr": "azertyuiop^$qsdfghjklmùwxcvbn,;:!",
    "de": "qwertzuiopü+asdfghjklöäyxcvbnm,.-",
    "dvorak": "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    "colemak": "qwfpgjluy;[]arstdhneio'zxcvbkm,./",
    "bepo": "bépoè^vdljzwauie,ctsrnmàyx.k'qghf",
    "turkish f": "fgğıodrnhpqwuieaütkmlyşjövcçzsb.,",
}


def keymap_for(layout="us", choices=None):
    keymap = Keymap(ACTIONS)
    keymap.follow(dict(zip(PLACES, LAYOUTS[layout], strict=True)))
    keymap.use({} if choices is None else choices)
    return keymap


@pytest.mark.parametrize("layout", LAYOUTS)
def test_on_any_layout_every_action_keeps_all_its_keys_and_panning_its_place(layout):
    keymap = keymap_for(layout)
    for action in ACTIONS:
        assert len(keymap.chords_of(action.name)) == len(action.defaults), action.name
        assert theme.can_draw(keymap.name(action.name))
    pans = [keymap.action_for(key).name for key in "wasd"]
    assert pans == ["pan_forward", "pan_left", "pan_back", "pan_right"]
    assert keymap.name("undo") == ("Ctrl+Я" if layout == "ru" else "Ctrl+Z")


def test_a_script_that_the_font_lacks_is_known():
    assert theme.can_draw("ЫßΩ←") and not theme.can_draw("ש")


def test_a_mac_is_told_of_keys_that_it_has(monkeypatch):
    monkeypatch.setattr(chords, "is_mac", lambda: True)
    names = map(keymap_for().name, ("fullscreen", "screenshot", "raise", "lower", "remove", "undo"))
    assert list(names) == ["F", "P", "I", "K", "Backspace", "Cmd+Z"]


@pytest.mark.parametrize(
    ("held", "action"),
    [({"control"}, "quit"), ({"meta"}, "quit"), ({"control", "alt"}, None), (set(), None)],
)
def test_command_is_control_and_altgr_is_not(held, action):
    keyboard = Keyboard(keymap_for(), {})
    keyboard.modifiers = held
    assert getattr(keyboard.action_for("q"), "name", None) == action


def test_a_held_key_repeats_after_a_wait_and_a_slow_frame_repeats_no_tap():
    keymap, calls = keymap_for(), []
    keyboard = Keyboard(keymap, {"step": lambda: calls.append(1)})
    keyboard.begin(".", keymap.action_for("."))
    keyboard.carry_on(None, 5)
    for _ in range(4):
        keyboard.carry_on(None, 0.1)
    assert len(calls) == 1
    for _ in range(4):
        keyboard.carry_on(None, 0.15)
    keyboard.release(".")
    keyboard.carry_on(None, 1)
    assert len(calls) == 5


def test_a_key_that_is_taken_is_exchanged_and_a_reset_restores_all():
    keymap = keymap_for("fr")
    before = {action.name: keymap.chords_of(action.name) for action in ACTIONS}
    assert keymap.rebind("lab", "l", "w").name == "pan_forward"
    assert keymap.rebind("lab", None, "r").name == "restart"
    assert keymap.rebind("help", "f2", None) is None
    after = {action.name: keymap.chords_of(action.name) for action in ACTIONS}
    changes = {"lab": ["w", "r"], "pan_forward": ["l"], "restart": [], "help": ["h", "shift-/"]}
    assert after == before | changes
    keymap.reset()
    assert {action.name: keymap.chords_of(action.name) for action in ACTIONS} == before


@pytest.mark.parametrize("bad", [["banana"], ["escape"], "l", [7], None, list(string.digits)])
def test_a_bad_stored_key_costs_nothing_else(tmp_path, bad):
    keys = {"lab": bad, "mute": ["control-n"], "of a later version": ["j"]}
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"volume": 0.3, "best": {"a": [2, 50]}, "keys": keys}))
    preferences = PreferenceFile(path).preferences
    assert (preferences.volume, preferences.best) == (0.3, {"a": Best(2, 50)})
    assert "of a later version" in preferences.keys
    keymap = keymap_for(choices=preferences.keys)
    assert (keymap.name("lab"), keymap.name("mute")) == ("L", "Ctrl+N")


def test_stored_keys_cannot_clash_nor_take_a_fixed_one():
    keymap = keymap_for(choices={"lab": ("r", "control-a"), "mute": ("r",), "menu": ("j",)})
    assert keymap.action_for("r").name in ("lab", "mute") and keymap.name("restart")
    assert (keymap.name("menu"), keymap.name("select_all")) == ("Esc", "Ctrl+A")


def turn(wheel, start, notches, a_second):
    return sum(wheel.weigh(start + n / a_second) for n in range(notches))


@pytest.mark.parametrize(("notches", "a_second"), [(1, 1), (3, 60), (7, 30), (12, 15), (40, 10)])
def test_every_notch_of_a_wheel_counts_whole(notches, a_second):
    wheel, stroke = Wheel(), notches / a_second + 0.3
    assert [turn(wheel, n * stroke, notches, a_second) for n in range(8)] == [notches] * 8


@pytest.mark.parametrize("a_second", [60, 90, 120])
def test_a_trackpad_zooms_gently_and_a_wheel_is_known_again(a_second):
    wheel = Wheel()
    assert 4 < turn(wheel, 0, a_second, a_second) < 13
    assert 0.5 < turn(wheel, 2, 12, a_second) < 1
    turn(wheel, 4, 3, 10)
    assert turn(wheel, 5, 5, 20) == 5


def test_a_slow_and_endless_scroll_is_no_wheel():
    assert turn(Wheel(), 0, 90, 30) < 22
