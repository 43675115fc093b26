"""The arguments that several commands share."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from stampede.errors import StampedeError
from stampede.files.paths import as_path
from stampede.files.spelling import read_number
from stampede.pictures import LARGEST_SIDE, SMALLEST_SIDE

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

MAX_SECONDS = 1_000_000
DEFAULT_SEED = 1


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], int | None]
) -> argparse.ArgumentParser:
    description = f"{summary[0].upper()}{summary[1:]}."
    parser = commands.add_parser(name, help=summary, description=description)
    parser.set_defaults(run=run)
    return parser


def add_output(parser: argparse.ArgumentParser, kinds: str) -> None:
    parser.add_argument("-o", "--output", type=as_path, required=True, metavar="FILE", help=kinds)


def add_seconds(parser: argparse.ArgumentParser, usual: str) -> None:
    help = f"how long to play (default: {usual})"
    parser.add_argument("--seconds", type=seconds, metavar="S", help=help)


def add_scene(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scene",
        nargs="?",
        metavar="SCENE",
        help="a scene file, a mesh, a .stampede file, or a name from 'stampede list'",
    )
    parser.add_argument("--seed", type=seed, metavar="N", help="the same seed gives the same game")


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        action="append",
        default=[],
        metavar="FILE.py",
        help="run this file, and steer by its functions that are marked @stampede.rule",
    )


def add_size(parser: argparse.ArgumentParser, help: str, default: str | None = None) -> None:
    parser.add_argument("--size", type=_size, default=default, metavar="WxH", help=help)


def add_solution(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--solution", action="store_true", help="play a challenge's own solution")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×*,]\s*(\d{1,9})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size such as 1280x720")
    width, height = int(found[1]), int(found[2])
    if min(width, height) < SMALLEST_SIDE or max(width, height) > LARGEST_SIDE:
        limits = f"{SMALLEST_SIDE} to {LARGEST_SIDE}"
        raise argparse.ArgumentTypeError(f"each side must be {limits} pixels, not {text}")
    return width, height


def seconds(text: str) -> float:
    return _number(text, MAX_SECONDS, whole=False)


def seed(text: str) -> int:
    return int(_number(text, 2**32 - 1, whole=True))


def refuse_to_overwrite(
    source: str | None, *outputs: Path | None, rules: Sequence[str] = ()
) -> None:
    """A slip of the shell's completion must not cost the scene, nor one output the other."""
    paths = map(as_path, filter(None, (source, *rules)))
    taken = {os.path.realpath(path) for path in paths if os.path.lexists(path)}
    for output in filter(None, outputs):
        if os.path.realpath(output) in taken:
            raise StampedeError(f"{output}: is named twice; choose another name for the output")
        taken.add(os.path.realpath(output))


def _number(text: str, most: int, *, whole: bool) -> float:
    try:
        number = read_number(text, whole=whole)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if not 0 <= number <= most:
        raise argparse.ArgumentTypeError(f"must be from 0 to {most:,}, not {text}")
    return number
