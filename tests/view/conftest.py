import pytest

from stampede.view.film import Film
from tests.view.helpers import SIZE


@pytest.fixture
def film_of(capfd):
    """Makes small films, closes them, and fails if Panda3D complained of anything."""
    films = []

    def make(game, size=SIZE, quality="low", **options):
        films.append(Film(game, size, quality=quality, **options))
        return films[-1]

    yield make
    for film in films:
        film.close()
    assert "(error)" not in capfd.readouterr().err
