"""`stampede replay`: watch a recording, or check that it still plays the same."""

import argparse

from stampede.cli import games
from stampede.cli.options import Commands, add_command, add_rules
from stampede.files.paths import as_path

DIFFERS = 1


def add_parser(commands: Commands) -> None:
    parser = add_command(commands, "replay", "play a recording")
    parser.add_argument("file", metavar="FILE", help="a .stampede file")
    parser.add_argument(
        "--verify", action="store_true", help="with no window, name the first tick that differs"
    )
    add_rules(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.verify:
        return _verify(args.file, args)
    from stampede.app.play import replay

    replay(as_path(args.file), args.rules)
    return 0


def _verify(path: str, args: argparse.Namespace) -> int:
    replay = games.open_replay(path, args)
    replay.announce = lambda _: None  # The result says it.
    with games.progress_bar(replay.length) as bar:
        difference = replay.verify(bar.update)
    print(f"{path}: {difference or f'all {replay.length} ticks agree'}")
    return DIFFERS if difference else 0
