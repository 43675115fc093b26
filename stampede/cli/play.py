"""`stampede play`, `replay` and `lamp`: the commands that open a window."""

import argparse

from stampede.cli import games, options
from stampede.files.paths import as_path
from stampede.view.render.quality import BUDGETS

DIFFERS = 1


def add_parsers(commands: options.Commands) -> None:
    parser = options.add_command(commands, "play", "open the game", _play)
    options.add_scene(parser)
    options.add_rules(parser)
    options.add_size(parser, "of the window")
    parser.add_argument("--quality", type=str.lower, choices=BUDGETS, help="of the picture")
    parser.add_argument("--mute", action="store_true", help="start without sound")
    parser.add_argument("--paused", action="store_true", help="start paused")

    parser = options.add_command(commands, "replay", "play a recording", _replay)
    parser.add_argument("file", metavar="FILE", help="a .stampede file")
    parser.add_argument(
        "--verify", action="store_true", help="with no window, name the first tick that differs"
    )
    options.add_rules(parser)

    parser = options.add_command(commands, "lamp", "fill the screen with a lava lamp", _lamp)
    parser.add_argument("--window", action="store_true", help="run in a window")
    options.add_size(parser, "run in such a window")
    parser.add_argument(
        "--colours",
        "--colors",
        default="sunset",
        metavar="NAME",
        help="sunset, lagoon, lime, ember, orchid or paper",
    )
    parser.add_argument(
        "--method",
        type=str.lower,
        choices=("patrol", "squares", "surface"),
        default="patrol",
        help="border patrol, marching squares or the 3D surface",
    )
    parser.add_argument(
        "--seed",
        type=options.seed,
        default=options.DEFAULT_SEED,
        metavar="N",
        help="for the wax as it starts",
    )


def _play(args: argparse.Namespace) -> None:
    from stampede.app.play import play

    play(
        args.scene,
        seed=args.seed,
        size=args.size,
        quality=args.quality,
        muted=args.mute,
        paused=args.paused,
        rules=args.rules,
    )


def _replay(args: argparse.Namespace) -> int:
    if args.verify:
        return _verify(args)
    from stampede.app.play import replay

    replay(as_path(args.file), args.rules)
    return 0


def _verify(args: argparse.Namespace) -> int:
    replay = games.open_replay(args.file, args)
    replay.announce = lambda _: None  # The result says it.
    with games.progress_bar(replay.length) as bar:
        difference = replay.verify(bar.update)
    print(f"{args.file}: {difference or f'all {replay.length} ticks agree'}")
    return DIFFERS if difference else 0


def _lamp(args: argparse.Namespace) -> None:
    from stampede.screensaver.saver import run_lamp

    fullscreen = not (args.window or args.size)
    run_lamp(args.colours, args.method, args.seed, args.size, fullscreen=fullscreen)
