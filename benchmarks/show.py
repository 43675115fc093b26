"""A late show, with thirty toys and four routes, against the default desk."""

import functools
import time

from benchmarks.frames import SIZE, frame
from benchmarks.players import player
from benchmarks.timing import in_turn, table
from stampede import Game, load_scene
from stampede.view.film import Film

TICKS = 60


def late_show() -> Game:
    """Its toys come in a hurry."""
    scene = load_scene("encore")
    keys = {"patience": 600, "bars": 2, "notice": 1, "sugar_each": 1.0, "hunger": 0}
    game = Game(scene.model_copy(update={"show": scene.show.revised(**keys)}), seed=101)
    planner = player("always_roast", game)
    while len(game.show.band) < 30:
        planner.play(game.show.seconds + 2)
    return game


def longest_tick(game: Game, ticks: int) -> float:
    """In milliseconds. It is one in which an arrival is placed, or the routes bend round it."""
    taken = []
    for _ in range(ticks):
        start = time.process_time()
        game.step()
        taken.append(time.process_time() - start)
    return 1000 * max(taken)


def default_desk(is_playing: bool) -> Game:
    game = Game(load_scene())
    game.step(660)
    for spec in game.layout().objects if is_playing else ():
        if game.world.things[spec.name].traits.living and not spec.upon:
            game.remove(spec.name)
            game.add(**spec.model_dump(exclude_defaults=True) | {"energy": 1, "music": 1})
    return game


def run(quick: bool) -> None:
    games = {"A show": late_show(), "Default, asleep": default_desk(False)}
    games["Default, playing"] = default_desk(True)
    rounds, clock, show = 3 if quick else 9, time.process_time, games["A show"]
    steps = {name: functools.partial(game.step, TICKS) for name, game in games.items()}
    ticks = in_turn(steps, rounds, clock=clock)
    films = {name: Film(game, SIZE, quality="low") for name, game in games.items()}
    frames = in_turn({name: functools.partial(frame, it) for name, it in films.items()}, 3 * rounds)
    table(
        f"A show of {len(show.show.band)} toys and {len(show.show.roasts)} routes",
        ["Desk", "ms a tick", "The show's, ×", "ms a frame", "The show's, ×"],
        [
            [it, ticks[it] / TICKS, ticks["A show"] / ticks[it], ms, frames["A show"] / ms]
            for it, ms in frames.items()
        ],
    )
    stops = max((herd.route for herd in show.layout().herds), key=len)
    ways = iter([stops[:-1], stops] * 20)
    herd = next(herd.name for herd in show.layout().herds if herd.route == stops)
    laying = in_turn({"": lambda: show.route(next(ways), herd=herd)}, clock=clock)[""]
    rows = [[f"Laying its longest route, of {len(stops)} stops", laying]]
    rows.append(["Its longest tick over the next arrivals", longest_tick(show, 1200)])
    table("What might hold up a frame", ["Work", "ms"], rows)
