"""Finding and loading a scene."""

import functools
import logging
import os
import re
from pathlib import Path

from stampede.errors import StampedeError, suggestion
from stampede.files.assets import MESH_SUFFIXES, read_asset
from stampede.files.catalogue import catalogue, parsed_mesh
from stampede.files.documents.document import Document, Node
from stampede.files.documents.yaml_reader import parse_yaml
from stampede.files.paths import as_path
from stampede.files.scenes.classic import parse_classic
from stampede.files.scenes.overlaps import overlaps
from stampede.files.scenes.resolving import resolve
from stampede.files.scenes.shipped import DEFAULT_DESK, YAML_SUFFIXES, shipped_files
from stampede.files.spelling import recognise
from stampede.files.text import read_text, reading
from stampede.sim.scene.invariants import out_of_reach
from stampede.sim.scene.scene import Scene

Source = str | os.PathLike[str] | None
"""A file or the name of a shipped desk or challenge. None is the default desk."""

SAVE_SUFFIX = ".stampede"

_USE_BLOB = "is a blob file, not a scene; draw it with 'stampede blob FILE -o picture.png'"

_log = logging.getLogger(__name__)

# Notepad saves desk.yaml as desk.yaml.txt, so a name is not enough to go by.
_LOOKS_LIKE_YAML = re.compile(
    rf"^({'|'.join(Scene.written().model_fields)}|blobs)[^\S\n]*:[^\S\n]*($|[#{{\[])|\A\s*+\{{",
    re.MULTILINE | re.IGNORECASE,
)


def load_scene(source: Source = None, *, strict: bool = False) -> Scene:
    """Read and check a scene: a file, a shipped name, or a mesh to put on the default desk.

    Of a `.stampede` file, it is the scene that the game began with. Raises `StampedeError` with a
    line for each mistake, and logs a warning for each overlap. A goal that cannot be met is a
    warning too, so that the editor can mend it, unless `strict` makes it a mistake.
    """
    path = find_scene(source)
    if is_save(path):
        from stampede.files.saves.save_file import read_save

        return read_save(path).scene
    if path.suffix.lower() in MESH_SUFFIXES:
        return _default_desk_with_jelly(path)
    document = parse_scene(read_text(path), path)
    if _is_blob_file(document.root):
        raise StampedeError(f"{path}: {_USE_BLOB}")
    scene = resolve(document, functools.partial(read_asset, path.parent))
    for breach in out_of_reach(scene, catalogue() | scene.kinds):
        if strict:
            document.complain(breach.path, breach.message)
        else:
            _log.warning("%s:%d: %s", path, document.line(breach.path), breach.message)
    document.raise_mistakes()
    for index, other in overlaps(scene):
        line, name = document.line(("objects", index)), scene.objects[index].name
        _log.warning("%s:%d: %s overlaps %s, and is eased aside", path, line, name, other)
    return scene


def parse_scene(text: str, path: Path) -> Document:
    if is_yaml(text, path):
        return parse_yaml(text, str(path))
    return parse_classic(text, str(path), list(catalogue()))


def is_yaml(text: str, path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES or bool(_LOOKS_LIKE_YAML.search(text))


def is_save(source: Source) -> bool:
    """Whether `source` is a saved game, by its name or else by being a zip."""
    path = find_scene(source)
    if path.suffix.lower() == SAVE_SUFFIX:
        return True
    with reading(path):
        if not path.is_file():  # looking into a pipe would use it up
            return False
        with path.open("rb") as file:
            return file.read(4) == b"PK\x03\x04"


def find_scene(source: Source = None) -> Path:
    """The file that `source` means. A user's own file comes before a shipped one of its name."""
    groups = map(shipped_files, ("desks", "challenges", "shows", "examples"))
    files = {name: path for group in groups for name, path in group.items()}
    if source is None:
        return files[DEFAULT_DESK]
    path, typed = as_path(source), os.fsdecode(source)
    exists = os.path.exists(path)  # noqa: PTH110 (Path's own raises for a name that is too long)
    name = recognise(typed, files)
    if exists and not (name and path.is_dir()):
        return path
    if name:
        return files[name]
    if recognise(typed, shipped_files("blobs")):
        raise StampedeError(f"{typed}: {_USE_BLOB}")
    if path.suffix or path.name != typed:
        raise StampedeError(f"{typed}: no such file")
    raise StampedeError(f"{typed}: no such file, desk or challenge{suggestion(typed[:60], files)}")


def _is_blob_file(root: Node) -> bool:
    """Whether it lists blobs, bare or under `blobs`. Settings there are a slip for `boids`."""
    if isinstance(root.value, list):
        return any(_values(item, "radius") for item in root.value)
    return any(isinstance(node.value, list) for node in _values(root, "blobs"))


def _values(table: Node, key: str) -> list[Node]:
    return [it for k, it in table.pairs if isinstance(k.value, str) and recognise(k.value, [key])]


def _default_desk_with_jelly(path: Path) -> Scene:
    data = read_asset(path.parent, path.name, pictures=False)
    parsed_mesh(data, path.name)
    scene = load_scene()
    # Larger than the pudding, and turned so that both its front and its side show.
    shown = {"mesh": path.name, "anchors": None, "size": 0.18, "angle": -50.0, "y": 0.76}
    objects = [spec.revised(**shown) if spec.kind == "jelly" else spec for spec in scene.objects]
    assets = scene.assets | {path.name: data}
    return scene.model_copy(update={"objects": tuple(objects), "assets": assets})
