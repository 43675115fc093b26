import pytest

from tests.app.player import Player, x_server


@pytest.fixture(scope="package")
def display():
    with x_server() as name:
        yield name


@pytest.fixture
def start(display, tmp_path):
    """Starts the game in a small window. Every start in a test shares one home folder."""
    players = []

    def start_game(*arguments):
        players.append(Player(display, tmp_path / "home", *arguments))
        return players[-1]

    yield start_game
    for player in players:
        player.kill()
        assert "Traceback" not in player.errors
