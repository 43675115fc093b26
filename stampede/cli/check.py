"""`stampede check`: validate a scene."""

import argparse
import sys
from typing import TYPE_CHECKING

from stampede.cli.options import Commands, add_command
from stampede.errors import StampedeError, quote
from stampede.files.spelling import counted

if TYPE_CHECKING:
    from stampede.sim.scene.scene import Scene


def add_parsers(commands: Commands) -> None:
    parser = add_command(commands, "check", "list the mistakes in a scene", run)
    parser.add_argument("scene", nargs="?", metavar="SCENE", help="a file or a shipped name")
    parser.add_argument("--json", action="store_true", help="print the scene, with all defaults")


def run(args: argparse.Namespace) -> None:
    from stampede.files.fonts import undrawable
    from stampede.files.scenes.loading import find_scene, is_save, load_scene
    from stampede.files.scenes.overlaps import overlaps
    from stampede.files.scenes.shipped import DEFAULT_DESK
    from stampede.files.scenes.writing import as_json, put_assets_beside

    name = args.scene or DEFAULT_DESK
    scene = load_scene(args.scene, strict=True)
    # Only a world can say whether all has room, a mesh makes a jelly, or a route has a way.
    has_a_mesh = any({"mesh", "anchors"} & set(spec.own) for spec in scene.objects)
    if any(overlaps(scene)) or has_a_mesh or any(herd.route for herd in scene.herds):
        from stampede.game import Game

        try:
            Game(scene)
        except StampedeError as error:
            raise StampedeError(f"{name}: {error}") from None
    if lacking := undrawable(scene.model_dump_json()):
        print(f"{name}: no font on this computer can draw {quote(lacking)}", file=sys.stderr)
    parts = "".join(f"  {part}: {'; '.join(tracks)}\n" for part, tracks in _played(scene).items())
    if args.json:
        # JSON only names its models, sounds and meshes, and a save may hold the last copy of them.
        if scene.assets and is_save(args.scene):
            scene = put_assets_beside(scene, find_scene(args.scene))
            files = ", ".join(map(quote, scene.assets))
            print(f"{name}: the scene's own files are now beside it: {files}", file=sys.stderr)
        print(as_json(scene), end="")
        print(parts, end="", file=sys.stderr)  # The JSON is a scene, and must load as one.
    else:
        what = "challenge" if scene.challenge else "show" if scene.show else "desk"
        objects = counted(len(scene.objects), "object")
        boids = counted(sum(herd.max_number for herd in scene.herds), "boid")
        print(f"{name}: a valid {what}, with {objects} and {boids}\n{parts}", end="")


def _played(scene: "Scene") -> dict[str, list[str]]:
    """For a MIDI song, what each part plays on this desk."""
    from stampede.files.catalogue import catalogue, kinds_of, song_of
    from stampede.music.song import PARTS, SILENT

    if scene.song not in scene.assets:
        return {}
    song, kinds = song_of(scene.song, scene.tracks, scene.assets), kinds_of(scene, catalogue())
    present = {spec.own.get("part") or kinds[spec.kind].part or "" for spec in scene.objects}
    player = {line: part for part in PARTS for line in song.covers(part, present)}
    played = {}
    for part in (*PARTS, SILENT) if song.tracks else ():
        tracks = [track for track, line in song.tracks if player.get(line, line) == part]
        if part in present:
            played[part] = tracks or ["no track, so it follows the chords"]
        elif tracks:
            played[part] = [f"{track}{', with no toy' * (part != SILENT)}" for track in tracks]
    return played
