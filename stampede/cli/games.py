"""Starting a game for a command that has no window, and showing how far it has come."""

import argparse
import contextlib
import logging
import sys
from typing import TYPE_CHECKING

from stampede.cli.options import DEFAULT_SEED
from stampede.errors import StampedeError

if TYPE_CHECKING:
    from typing import NoReturn

    from tqdm import tqdm

    from stampede.game import Game
    from stampede.replay import Replay
    from stampede.sim.herd.own.rule import Rule


def new_game(args: argparse.Namespace) -> "Game":
    from stampede.files.scenes.loading import load_scene
    from stampede.files.scenes.shipped import DEFAULT_DESK, daily_seed

    scene = load_scene(args.scene)
    # Imported only now, so that a mistake in the scene is reported without waiting for numba.
    from stampede.game import Game

    rules = own_rules(args)
    seed = daily_seed() if scene.show and scene.show.daily else DEFAULT_SEED
    try:
        game = Game(scene, seed if args.seed is None else args.seed, rules=rules)
        if args.solution:
            game.follow_solution()
    except StampedeError as error:
        raise StampedeError(f"{args.scene or DEFAULT_DESK}: {error}") from None
    return game


def own_rules(args: argparse.Namespace) -> "list[Rule]":
    from stampede.files.rules import load_rules

    # What a rule prints must not spoil JSON on standard output.
    with contextlib.redirect_stdout(sys.stderr):
        return load_rules(*args.rules)


def is_saved_game(args: argparse.Namespace) -> bool:
    from stampede.files.scenes.loading import is_save

    saved = is_save(args.scene)
    if saved and (args.seed is not None or args.solution):
        from stampede.files.saves.save_file import read_save

        recording = read_save(args.scene)
        if not (recording.checksums or recording.log):  # A shared scene, not yet begun.
            return False
        raise StampedeError(f"{args.scene}: a saved game takes neither --seed nor --solution")
    return saved


def open_replay(path: str, args: argparse.Namespace) -> "Replay":
    from stampede.replay import Replay

    replay = Replay(path, rules=own_rules(args))
    if replay.notice:
        logging.getLogger(__name__).warning("%s", replay.notice)
    return replay


def progress_bar(ticks: int) -> "tqdm[NoReturn]":
    """A bar on standard error that shows once the work proves long, and seldom changes in a log."""
    from tqdm import tqdm

    on_screen = sys.stderr.isatty()
    pause = 0.1 if on_screen else 10
    return tqdm(total=ticks, unit=" ticks", delay=max(pause, 1), mininterval=pause, leave=False)
