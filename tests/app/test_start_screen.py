"""The title answers while the first desk is still being made ready."""

import pytest

from stampede.files.scenes.shipped import chapters
from tests.app.player import SMALL, Player


class EarlyPlayer(Player):
    MODULE = "tests.app.slow_host"

    def let_it_load(self):
        (self.home / "go on").touch()
        return self.until(lambda state: hasattr(state, "tick") and not state.loading)


@pytest.fixture
def player(display, tmp_path):
    with EarlyPlayer(display, tmp_path / "home", *SMALL) as player:
        yield player
    assert "Traceback" not in player.errors


def test_a_challenge_is_chosen_from_the_map_before_there_is_a_desk(player):
    state = player.look()
    assert {"title", "front door"} <= set(state.cards)
    assert "title continue" not in state.controls
    assert "dialog" in player.click("title encore").cards
    assert "title" in player.key("Escape").cards
    player.click("title campaign")
    assert "progress" in player.click(f"challenge {chapters()[0].main[0]}").cards
    state = player.let_it_load()
    assert state.title == state.page == "Follow Me"


def test_the_menu_quits_before_there_is_a_desk(player):
    player.key("Escape")
    player.xdo("mousemove", *map(round, player.place_of("menu quit")), "click", 1)
    assert player.process.wait(60) == 0


@pytest.mark.full
def test_a_page_that_is_open_stays_and_works(player):
    player.key("Return")
    player.click("map practice")
    assert player.let_it_load().page == "Campaign"
    player.click("challenge wake_up")
    player.until(lambda state: state.title == "Wake Up")


@pytest.mark.full
def test_free_play_and_then_continue(player, display):
    player.click("title free play")
    assert "title" not in player.let_it_load().cards
    player.click("mode boid")
    player.xdo("key", "ctrl+q")
    assert player.process.wait(60) == 0
    (player.home / "go on").unlink()
    with EarlyPlayer(display, player.home, *SMALL) as again:
        again.click("title continue")
        again.let_it_load()
        again.until(lambda state: state.settings["mode"] == "boid")
