"""`stampede check`: validate a scene."""

import argparse
import sys

from stampede.cli.options import Commands, add_command
from stampede.errors import StampedeError
from stampede.files.document import quote
from stampede.files.spelling import counted


def add_parser(commands: Commands) -> None:
    parser = add_command(commands, "check", "list the mistakes in a scene")
    parser.add_argument("scene", nargs="?", metavar="SCENE", help="a file or a shipped name")
    parser.add_argument("--json", action="store_true", help="print the scene, with all defaults")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from stampede.files.scenes.loading import find_scene, is_save, load_scene
    from stampede.files.scenes.overlaps import overlaps
    from stampede.files.scenes.shipped import DEFAULT_DESK
    from stampede.files.scenes.writing import as_json, put_assets_beside

    name = args.scene or DEFAULT_DESK
    scene = load_scene(args.scene)
    # Only a world can say whether there is room for everything, or whether a mesh makes a jelly.
    if any(overlaps(scene)) or any(spec.mesh or spec.anchors for spec in scene.objects):
        from stampede.game import Game

        try:
            Game(scene)
        except StampedeError as error:
            raise StampedeError(f"{name}: {error}") from None
    if args.json:
        # JSON only names its models, sounds and meshes, and a save may hold the last copy of them.
        if scene.assets and is_save(args.scene):
            scene = put_assets_beside(scene, find_scene(args.scene))
            files = ", ".join(map(quote, scene.assets))
            print(f"{name}: the scene's own files are now beside it: {files}", file=sys.stderr)
        print(as_json(scene), end="")
    else:
        what = "challenge" if scene.challenge else "desk"
        objects = counted(len(scene.objects), "object")
        boids = counted(sum(herd.max_number for herd in scene.all_herds().values()), "boid")
        print(f"{name}: a valid {what}, with {objects} and {boids}")
