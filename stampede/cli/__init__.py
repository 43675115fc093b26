"""The `stampede` command. Each subcommand imports the heavy parts only once it runs."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence

from stampede.errors import StampedeError, suggestion

BAD_INPUT = 2
# A shell's codes for SIGINT and SIGPIPE.
INTERRUPTED = 130
CLOSED_PIPE = 141

_STDOUT, _STDERR = 1, 2


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    logging.basicConfig(format="warning: %(message)s")
    try:
        try:
            args = _parse(list(sys.argv[1:] if argv is None else argv))
            return int(args.run(args) or 0)
        finally:
            print(end="", flush=True)
    except StampedeError as error:
        return _refuse(str(error))
    except MemoryError:
        return _refuse("out of memory; try fewer boids or a smaller picture")
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _abandon(_STDOUT)
        if isinstance(error, BrokenPipeError):
            _abandon(_STDERR)
            return CLOSED_PIPE
        return _refuse(f"stampede: {error}")


def _prepare_streams() -> None:
    """Let any text be printed, even where a launcher has given no streams at all."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8"))
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _abandon(descriptor: int) -> None:
    """Python would otherwise try the unwritten output again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def _refuse(message: str) -> int:
    try:
        print(message, file=sys.stderr, flush=True)
    except OSError:
        _abandon(_STDERR)
    return BAD_INPUT


def _parse(argv: list[str]) -> argparse.Namespace:
    # Imported here, where a Ctrl-C is caught.
    from stampede.cli import blob, check, play, render, run, shipped

    parser = argparse.ArgumentParser(
        prog="stampede",
        description="Coffee beans stampede across a desk and wake a band of toys.",
        epilog="With no command, it plays. 'stampede COMMAND --help' lists a command's options.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, check, run, render, shipped, blob):
        module.add_parsers(commands)
    if not argv or argv[0] not in (*commands.choices, "-h", "--help", "--version"):
        _refuse_misspelt_command(argv, list(commands.choices))
        argv = ["play", *argv]
    return parser.parse_args(argv)


def _refuse_misspelt_command(argv: list[str], commands: list[str]) -> None:
    """`stampede chekc desk.txt` would otherwise be taken for a scene to play."""
    from stampede.files.scenes.loading import find_scene

    if argv and argv[0].isalpha() and (advice := suggestion(argv[0], commands)).endswith("?"):
        try:
            find_scene(argv[0])
        except StampedeError as error:
            if not str(error).endswith("?"):
                raise StampedeError(f"unknown command '{argv[0]}'{advice}") from None


class _Version(argparse.Action):
    """argparse's own action wants the version at every start, and looking it up is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"stampede {version('desktop-stampede')}")
        parser.exit()
