"""`stampede render`: a picture, a sound or a film, with no screen."""

import argparse
import copy
import dataclasses
import math
from typing import TYPE_CHECKING

from stampede.cli import games, options
from stampede.errors import StampedeError
from stampede.sim.units import TICKS_PER_SECOND
from stampede.view.render.quality import BUDGETS

if TYPE_CHECKING:
    from stampede.game import Game

DEFAULT_SECONDS = 10
_SECONDS_AFTER_THE_END = 2


def add_parsers(commands: options.Commands) -> None:
    parser = options.add_command(commands, "render", "write a picture, a sound or a film", run)
    options.add_scene(parser)
    options.add_rules(parser)
    options.add_output(parser, ".png, .wav, .mp4, .gif, or .mid for the notes that were played")
    options.add_seconds(parser, f"{DEFAULT_SECONDS}, or all of a recording")
    parser.add_argument(
        "--from", type=options.seconds, dest="start", metavar="S", help="start so many seconds in"
    )
    options.add_size(parser, "in pixels (default: %(default)s)", "1280x720")
    parser.add_argument(
        "--camera",
        metavar="NAME",
        help="auto chooses shots (default for a film); follow, orbit and ride hold one",
    )
    parser.add_argument(
        "--view",
        type=int,
        choices=(1, 2, 3),
        help="a still camera: 1 three-quarter, 2 top-down, 3 from the mug",
    )
    parser.add_argument("--quality", choices=BUDGETS, default="high", help="(default: high)")
    parser.add_argument("--time-lapse", action="store_true", help="squeeze a film into 30 seconds")
    parser.add_argument("--marks", action="store_true", help="draw the player's rings and lines")
    parser.add_argument("--bounds", action="store_true", help="draw the dimension view")
    options.add_solution(parser)


def run(args: argparse.Namespace) -> None:
    options.refuse_to_overwrite(args.scene, args.output, rules=args.rules)
    end: int | None = None
    if games.is_saved_game(args):
        replay = games.open_replay(args.scene, args)
        game, end = replay.game, replay.length
        if not (end or replay.recording.log):  # A shared desk, not yet begun.
            end = _follow_any_solution(game)
    else:
        game = games.new_game(args)

    from stampede.export.render import Style, render

    skip, seconds = _stretch(args, end)
    style = {key.name: getattr(args, key.name) for key in dataclasses.fields(Style)}
    render(game, args.output, seconds=seconds, skip=skip, **style)


def _stretch(args: argparse.Namespace, end: int | None) -> tuple[int, float]:
    """The ticks to leave out, and the seconds to show, of a game that may have a last tick."""
    skip, seconds = round((args.start or 0) * TICKS_PER_SECOND), args.seconds
    is_still = args.output.suffix.lower() == ".png"
    if seconds is None and is_still and args.start is not None:
        seconds = 0
    elif seconds is None:
        seconds = DEFAULT_SECONDS if end is None else max(end - skip, 0) / TICKS_PER_SECOND
    last = skip + max(round(seconds * TICKS_PER_SECOND), not is_still)
    if args.start is not None and end is not None and last > end:
        length = "" if args.seconds is None else f" with --seconds {seconds:g}"
        raise StampedeError(
            f"{args.scene}: --from {args.start:g}{length} is past the end, "
            f"which is at {math.floor(100 * end / TICKS_PER_SECOND) / 100:g} s"
        )
    return skip, seconds


def _follow_any_solution(game: "Game") -> int | None:
    """Says how many ticks of it there are to show."""
    if not (game.scene.challenge and game.scene.challenge.solution):
        return None
    game.follow_solution()
    rehearsal = copy.deepcopy(game)
    while rehearsal.progress and not rehearsal.progress.outcome:
        rehearsal.step()
    return rehearsal.tick + _SECONDS_AFTER_THE_END * TICKS_PER_SECOND
