import pytest

from tests.files.recordings import busy_game


@pytest.fixture(scope="session")
def busy(tmp_path_factory):
    """A game that has used every command, and its file. Leave both as they are."""
    game, path = busy_game(), tmp_path_factory.mktemp("saves") / "busy.stampede"
    game.save(path)
    return game, path
