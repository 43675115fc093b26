"""A window that is closed as it opens or loads, or interrupted as it draws, ends quietly."""

import time

import pytest

from tests.app.player import PATIENCE, SMALL, Bystander
from tests.app.window_manager import window_manager
from tests.sweeps import sampled

ENDINGS = {
    "button": ("show", "press_close_button"),
    "destroyed": ("show", "destroy"),
    "destroyed unseen": ("destroy",),
}


@pytest.mark.parametrize("command", sampled(["play", "lamp"], ["play"]))
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("pause", [0, 0.3])
def test_one_early_close_ends_the_process_quietly(display, tmp_path, command, ending, pause):
    windows = []
    with window_manager(display) as manager:
        manager.take_charge()
        with Bystander(display, tmp_path, command) as player:
            for window in manager.new_windows(player.process, PATIENCE):
                windows.append(window)
                for action in ENDINGS[ending]:
                    time.sleep(pause)
                    getattr(manager, action)(window)
            assert (player.process.returncode, len(windows)) == (0, 1), player.errors
    assert not any(word in player.errors for word in ("OpenGL", "warning", "Traceback"))


def test_ctrl_c_in_the_middle_of_drawing_ends_the_process_quietly(display, tmp_path, monkeypatch):
    monkeypatch.setattr(Bystander, "MODULE", "tests.app.interrupted_host")
    with Bystander(display, tmp_path, "classic", *SMALL, "--quality", "low") as player:
        assert player.process.wait(PATIENCE) == 130
        assert "Traceback" not in player.errors
