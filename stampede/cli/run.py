"""`stampede run`: simulate with no window or sound."""

import argparse
import contextlib
import json
import math
import sys
from typing import TYPE_CHECKING, Any

from stampede.cli import games, options
from stampede.files.paths import as_path
from stampede.files.spelling import counted
from stampede.interrupts import held_interrupt
from stampede.sim.units import TICKS_PER_SECOND

if TYPE_CHECKING:
    from stampede.game import Game

DEFAULT_SECONDS = 30
LONGEST_SHOW = 3600
"""In seconds, for one that never ends by itself."""


def add_parsers(commands: options.Commands) -> None:
    parser = options.add_command(commands, "run", "simulate with no window or sound", run)
    options.add_scene(parser)
    options.add_rules(parser)
    options.add_seconds(parser, f"{DEFAULT_SECONDS}, or to the end of a challenge or a show")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--csv", type=as_path, metavar="FILE", help="write a row for each tick")
    parser.add_argument(
        "--paths", type=as_path, metavar="FILE", help="write each boid's path, as .csv or .npz"
    )
    parser.add_argument("--herd", metavar="NAME", help="whose figures and paths to give")
    options.add_solution(parser)


def run(args: argparse.Namespace) -> None:
    options.refuse_to_overwrite(args.scene, args.csv, args.paths, rules=args.rules)
    game = _saved_game(args) if games.is_saved_game(args) else games.new_game(args)

    from stampede.cli import figures

    herd = game.world.find_herd(args.herd or game.world.herd.name).name
    challenge = game.progress if game.progress and not game.progress.outcome else None
    is_a_show = bool(game.show and not game.show.over)
    if args.seconds is not None:
        ticks = round(args.seconds * TICKS_PER_SECOND)
    elif challenge:
        ticks = max(math.ceil(challenge.seconds_left * TICKS_PER_SECOND), 1)
    else:
        ticks = (LONGEST_SHOW if is_a_show else DEFAULT_SECONDS) * TICKS_PER_SECOND

    # Ctrl-C waits for the end of the tick, so that every file ends on a whole one.
    with held_interrupt() as interrupted, contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.redirect_stdout(sys.stderr))  # What a rule prints.
        outputs = ((figures.path_writer, args.paths), (figures.csv_writer, args.csv))
        writers = [
            stack.enter_context(writer(path, game, herd)) for writer, path in outputs if path
        ]
        bar = stack.enter_context(games.progress_bar(ticks))
        for _ in range(ticks):
            game.step()
            for write_tick in writers:
                write_tick()
            bar.update()
            has_ended = game.world.show_is_over if is_a_show else challenge and challenge.outcome
            if interrupted.is_set() or has_ended:
                break

    result = figures.figures(game, herd)
    print(json.dumps(result) if args.json else _in_words(result))
    if interrupted.is_set():
        print(f"stopped at tick {game.tick}", file=sys.stderr)
        raise KeyboardInterrupt


def _saved_game(args: argparse.Namespace) -> "Game":
    from stampede.game import Game

    return Game.load(args.scene, rules=games.own_rules(args))


def _in_words(result: dict[str, Any]) -> str:
    lines = [
        f"After {result['tick'] / TICKS_PER_SECOND:g} s (tick {result['tick']}): "
        f"{counted(result['boids'], 'boid')} on the desk, {result['fallen']:,} fallen so far",
        f"Polarisation {result['polarisation']:.2f}, rotation {result['rotation']:.2f}: "
        f"{result['state']}",
    ]
    width = max(map(len, result["objects"]), default=0)
    for name, thing in result["objects"].items():
        line = f"  {name:{width}}  at {thing['x']:.2f} {thing['y']:.2f}"
        if thing["energy"] or thing["music"]:
            doing = " and ".join(word for word in ("moving", "playing") if thing[word])
            line += f"  energy {thing['energy']:.2f}  music {thing['music']:.2f}  {doing}"
        lines.append(line.rstrip())
    if "won" in result:
        outcome = f"Lost: {result['reason']}" if result["reason"] else "Not over"
        outcome = f"Won, with {result['stars']} of 3 stars" if result["won"] else outcome
        lines.append(f"{outcome}. Score {result['score']}")
    if "over" in result:
        outcome = "The show is over" if result["over"] else "The show goes on"
        lines.append(f"{outcome}, with {counted(result['band'], 'toy')}. Score {result['score']}")
    return "\n".join([*lines, f"Digest {result['digest']}"])
