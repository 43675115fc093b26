import time

import pytest

from stampede.app.auto_quality import AutoQuality
from stampede.app.notices import Notices
from stampede.app.preferences import Preferences

SMOOTH, SLOW = (1 / 60, 0.012), (0.1, 0.09)


class View:
    def __init__(self, quality):
        self.quality = quality

    def set_quality(self, quality):
        self.quality = quality


def after(frames, by_flag=False, **stored):
    preferences, notices = Preferences(**{"quality": "high"} | stored), Notices()
    view = View(preferences.quality)
    auto = AutoQuality(view, preferences, notices, "high", by_flag=by_flag)
    for frame in frames:
        auto.judge(*frame)
    assert preferences.quality == stored.get("quality", "high")
    assert bool(notices.showing) == (view.quality != preferences.quality)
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
    assert after([SLOW] * 200, quality_chosen=True) == "high"
    assert after([SLOW] * 200, quality="medium") == "medium"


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
