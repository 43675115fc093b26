"""The Export page in a real window."""

import pytest
from PIL import Image

from stampede import Game, Scene


def test_a_stretch_of_a_replay_is_chosen_by_sight_and_exported_at_a_size(start, tmp_path):
    game = Game(Scene(boids={"max_number": 10}))
    game.step(2400)
    game.save(tmp_path / "game.stampede")
    player = start("replay", tmp_path / "game.stampede")
    player.do("windowsize", player.window, 900, 560)
    player.key("Escape")
    player.click("menu export")
    place = player.place_of("export to")
    player.click("export from", 0.5)
    player.until(lambda state: state.tick == pytest.approx(1200, abs=30))
    assert player.place_of("export to") == place, "too short for a time-lapse, yet nothing shifts"
    player.click("export to", 0.1)
    player.until(lambda state: state.tick < 300)
    for choice in ("size (640, 360)", "quality low", "camera orbit", ".gif"):
        player.click(f"export {choice}")
    player.until(lambda state: "export" not in state.cards)
    with Image.open(next(player.home.rglob("*.gif"))) as gif:
        assert (gif.size, gif.n_frames) == ((640, 360), 10)
