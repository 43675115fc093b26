"""`stampede render`: a picture, a sound or a film, with no screen."""

import argparse
import copy
from typing import TYPE_CHECKING

from stampede.cli import games, options
from stampede.sim.units import TICKS_PER_SECOND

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
        "--size",
        type=options.picture_size,
        default="1280x720",
        metavar="WxH",
        help="in pixels (default: 1280x720)",
    )
    parser.add_argument(
        "--view",
        type=int,
        choices=(1, 2, 3),
        default=1,
        help="1 three-quarter (default), 2 top-down, 3 from the mug",
    )
    parser.add_argument("--bounds", action="store_true", help="draw the dimension view")
    options.add_solution(parser)


def run(args: argparse.Namespace) -> None:
    options.refuse_to_overwrite(args.scene, args.output, rules=args.rules)
    if games.is_saved_game(args):
        replay = games.open_replay(args.scene, args)
        game, whole = replay.game, replay.length / TICKS_PER_SECOND
        if not (whole or replay.recording.log):  # A shared desk, not yet begun.
            whole = _follow_any_solution(game)
    else:
        game, whole = games.new_game(args), DEFAULT_SECONDS

    from stampede.export.render import render

    seconds = whole if args.seconds is None else args.seconds
    render(game, args.output, seconds=seconds, size=args.size, view=args.view, bounds=args.bounds)


def _follow_any_solution(game: "Game") -> float:
    """Says how many seconds there are to show."""
    if not (game.scene.challenge and game.scene.challenge.solution):
        return DEFAULT_SECONDS
    game.follow_solution()
    rehearsal = copy.deepcopy(game)
    while rehearsal.progress and not rehearsal.progress.outcome:
        rehearsal.step()
    return rehearsal.tick / TICKS_PER_SECOND + _SECONDS_AFTER_THE_END
