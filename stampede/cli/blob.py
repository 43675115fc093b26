"""`stampede blob`: draw or mesh the blobs that a YAML file lists."""

import argparse

from stampede.cli.options import Commands, add_command, add_output, refuse_to_overwrite
from stampede.files.paths import as_path


def add_parsers(commands: Commands) -> None:
    parser = add_command(
        commands, "blob", "turn a YAML list of blobs into a picture or a mesh", run
    )
    parser.add_argument(
        "file", metavar="FILE", help="a YAML file, or one of the examples: retro, soft or ring"
    )
    add_output(parser, ".png or .svg for 2D blobs; .png, .obj or .glb for 3D")


def run(args: argparse.Namespace) -> None:
    from stampede.files.blobs import export_blobs
    from stampede.files.scenes.shipped import shipped_files

    source = as_path(args.file)
    if not source.is_file():
        source = shipped_files("blobs").get(args.file.lower(), source)
    refuse_to_overwrite(str(source), args.output)
    export_blobs(source, args.output)
    print(args.output)
