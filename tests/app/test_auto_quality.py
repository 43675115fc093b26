import json
import time

import numpy as np
import pytest

from stampede.app.auto_quality import AutoQuality
from stampede.app.notices import Notices
from stampede.app.preferences import PreferenceFile, Preferences
from stampede.view.render.display import DrawingError
from tests.app.player import SMALL, Player

SMOOTH, SLOW = (1 / 60, 0.012), (0.1, 0.09)


class View:
    def __init__(self, quality):
        self.quality = quality

    def set_quality(self, quality):
        self.quality = quality


def after(frames, by_flag=False, **stored):
    preferences, notices = Preferences(**stored), Notices()
    view = View(first := preferences.quality or "high")
    auto = AutoQuality(view, preferences, notices, "high", by_flag=by_flag)
    for frame in frames:
        auto.judge(*frame)
    assert preferences.quality == stored.get("quality")
    assert bool(notices.showing) == (view.quality != first)
    return view.quality


@pytest.mark.parametrize(
    ("frames", "quality"),
    [
        ([SLOW] * 25, "high"),
        ([SLOW] * 35 + [SMOOTH] * 999, "medium"),
        ([SLOW] * 200, "low"),
        ([(1 / 30, 0.032)] * 999, "high"),
        ([(4, 4), (2, 2), *[SMOOTH] * 20] * 9, "high"),
        ([(0.3, 0.01)] * 99, "high"),
        ([(0.3, 0.05)] * 99, "high"),
    ],
    ids=["brief", "slow", "slower", "30 Hz", "stalls", "simulation", "mostly simulation"],
)
def test_only_drawing_that_stays_slow_lowers_the_quality(frames, quality):
    assert after(frames) == quality


def test_a_quality_that_was_chosen_stays():
    assert after([SLOW] * 200, by_flag=True) == "high"
    assert after([SLOW] * 200, quality="high") == "high"
    assert after([SLOW] * 200, quality="medium") == "medium"


@pytest.mark.parametrize(
    ("stored", "chosen"),
    [
        ({"version": 1, "quality": "low"}, None),
        ({"version": 1, "quality": "low", "quality_chosen": False}, None),
        ({"version": 1, "quality": "low", "quality_chosen": True}, "low"),
        ({"version": 2, "quality": "low"}, "low"),
    ],
)
def test_only_a_quality_that_the_player_chose_is_remembered(tmp_path, stored, chosen):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps(stored))
    file = PreferenceFile(path)
    auto = AutoQuality(view := View("low"), file.preferences, Notices(), "high", by_flag=False)
    assert auto.on == (chosen is None)
    file.preferences.muted = True
    file.write()
    assert PreferenceFile(path).preferences.quality == chosen
    for choice, shown in (("medium", "medium"), (None, "high")):
        auto.choose(choice)
        file.write()
        assert (PreferenceFile(path).preferences.quality, view.quality) == (choice, shown)


def test_a_failed_frame_steps_down_from_any_level_and_says_why(caplog):
    preferences, view, levels = Preferences(quality="high"), View("high"), []
    auto = AutoQuality(view, preferences, Notices(), "high", by_flag=False)
    for _ in range(6):
        auto.recover(DrawingError("GL error 0x502 : invalid operation", "a card"))
        levels.append(view.quality)
    # The first report after a step may be of the level that was left.
    assert levels == ["medium", "medium", "low", "low", "low", "low"]
    assert preferences.quality == "high"
    assert len(caplog.messages) == 3 and all("invalid operation" in it for it in caplog.messages)


@pytest.mark.full
def test_a_window_whose_driver_refuses_a_level_steps_down_and_draws(start, monkeypatch):
    monkeypatch.setattr(Player, "MODULE", "tests.app.failing_host")
    player = start("classic", *SMALL, "--quality", "high")
    state = player.until(lambda state: state.quality != "high")
    assert "invalid enum" in str(state.text) and "now medium" in str(state.text)
    assert player.until(lambda later: later.tick > state.tick + 200).quality == "medium"
    assert np.asarray(player.screenshot().crop((0, 0, 720, 440))).mean() > 40


@pytest.mark.full
def test_a_slow_card_steps_down_until_the_player_chooses(start, monkeypatch):
    monkeypatch.setenv("force_gl_renderer", "GeForce")  # Mesa's software, under another name.
    player = start("--size", "1280x800")
    state = player.until(lambda state: "notice quality" in state.text)
    assert state.quality != "high" and state.quality in state.text["notice quality"][0]
    for control in ("menu", "menu settings", "quality high"):
        player.click(control)
    for _ in range(8):
        time.sleep(0.5)
        assert player.look().quality == "high"
