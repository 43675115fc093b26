"""The frames of several desks, drawn in turn, to show what an object adds."""

import functools
from collections.abc import Mapping

from benchmarks.timing import in_turn
from stampede import Game, Scene
from stampede.sim.units import DT
from stampede.view.film import Film

SIZE = (1280, 720)
TICKS_A_FRAME = 2


def frame_times(scenes: Mapping[str, Scene], quality: str, rounds: int) -> dict[str, float]:
    """Milliseconds, with the whole herd out. Each frame is read back, so no work is left out."""
    films = {}
    for name, scene in scenes.items():
        game = Game(scene)
        game.step(660)
        films[name] = Film(game, SIZE, quality=quality)
    times = in_turn({name: functools.partial(frame, film) for name, film in films.items()}, rounds)
    for film in films.values():
        film.close()
    return times


def frame(film: Film) -> None:
    game = film.view.game
    game.step(TICKS_A_FRAME)
    film.advance(TICKS_A_FRAME * DT, game.events)
    film.canvas.draw()
