"""`stampede list` and `example`: naming and copying what comes with the game."""

import argparse
import json
import os
from pathlib import Path

from stampede.cli.options import Commands, add_command
from stampede.errors import StampedeError, quote, suggestion
from stampede.files.paths import as_path


def add_parsers(commands: Commands) -> None:
    parser = add_command(commands, "list", "name the shipped desks, challenges and songs", _list)
    parser.add_argument("--json", action="store_true", help="print the names as JSON")

    parser = add_command(commands, "example", "copy an example of rules, and its desk", _example)
    parser.add_argument("name", metavar="NAME", help="an example from 'stampede list'")
    parser.add_argument(
        "folder", nargs="?", type=as_path, default=Path(), metavar="FOLDER", help="default: here"
    )


def _list(args: argparse.Namespace) -> None:
    from stampede.files.scenes.shipped import chapters, examples, outline, shipped, shipped_files
    from stampede.files.songs.loading import shipped_songs
    from stampede.resources import SOUNDS

    groups = shipped() | {"examples": list(examples())}
    if args.json:
        campaign = [chapter._asdict() for chapter in chapters()]
        print(json.dumps({**groups, "chapters": campaign, "songs": shipped_songs()}))
        return
    width = max(len(name) for names in groups.values() for name in names)
    for group, names in groups.items():
        print(f"{group.capitalize()}:")
        files = shipped_files(group)
        for name in names:
            print(f"  {name:{width}}  {outline(files[name]).title}".rstrip())
    print("Songs:")
    for name in shipped_songs():
        print(f"  {name:{width}}  {outline(SOUNDS / f'{name}.yaml').title}")


def _example(args: argparse.Namespace) -> None:
    from stampede.files.atomic import write_atomically
    from stampede.files.scenes.shipped import examples

    if (rules := examples().get(args.name.lower().removesuffix(".py"))) is None:
        advice = suggestion(args.name[:60], examples())
        raise StampedeError(f"no example is named {quote(args.name)}{advice}")
    copies = {args.folder / path.name: path for path in (rules.with_suffix(".yaml"), rules)}
    for copy in filter(os.path.lexists, copies):
        raise StampedeError(f"{copy}: is there already; move it, or name another folder")
    for copy, path in copies.items():
        write_atomically(copy, path.read_bytes())
    desk, code = copies
    print(f"Wrote {code} and {desk}. To watch:\n  stampede {desk} --rules {code}")
