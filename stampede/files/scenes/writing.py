"""A scene as tidy YAML, as JSON or as classic text. Each loads back equal."""

import json
import os
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from pydantic import BaseModel

from stampede.errors import StampedeError
from stampede.files.assets import read_asset
from stampede.files.atomic import write_atomically
from stampede.files.catalogue import is_unique
from stampede.files.documents.yaml_writer import as_block
from stampede.files.paths import as_path, portable_name
from stampede.files.scenes.classic import SETTINGS, split_words
from stampede.files.scenes.resolving import with_defaults
from stampede.files.scenes.round_trip.rewriting import like_original
from stampede.files.scenes.shipped import YAML_SUFFIXES
from stampede.files.spelling import numbered
from stampede.files.text import MAX_ASSET_BYTES, read_ordinary
from stampede.sim.scene.scene import ObjectSpec, Scene
from stampede.sim.scene.settings import BoidSettings

_CLASSIC_SETTINGS = ("max_number", "mug", *SETTINGS)


def save_scene(
    scene: Scene, path: str | os.PathLike[str], source: str | os.PathLike[str] | None = None
) -> Scene:
    """Write a scene in the format that its suffix names, with its assets beside it.

    `path` itself is replaced, so ask first; for classic text, show `lost_in_classic` too. No other
    file is: an asset whose name is taken by something different gets another. Returns the scene
    with the names that were used.

    YAML and classic text keep the comments and layout of `source`, the file that the scene came
    from. If that is not given or is not a scene's text, they keep those of the file at `path`.
    """
    path = as_path(path)
    if is_yaml := path.suffix.lower() in YAML_SUFFIXES:
        scene = put_assets_beside(scene, path)
    if path.suffix.lower() == ".json":
        text = as_json(scene)
    else:
        text = as_yaml(scene) if is_yaml else as_classic(scene)
        originals = [as_path(source), path] if source else [path]
        text = like_original(text, path, scene.assets, originals)
    write_atomically(path, text.encode())
    return scene


def put_assets_beside(scene: Scene, path: Path) -> Scene:
    """See that a scene file at `path` would find its assets. Returns the scene that names them."""
    names = {name: _put_asset(path, name, data) for name, data in used_assets(scene).items()}
    return _with_asset_names(scene, names)


def used_assets(scene: Scene) -> dict[str, bytes]:
    used = {scene.song, *(spec.own.get("mesh") for spec in scene.objects)}
    used |= {name for kind in scene.kinds.values() for name in (kind.model, kind.sound)}
    used |= {herd.model for herd in scene.herds}
    return {name: data for name, data in scene.assets.items() if name in used}


def as_json(scene: Scene) -> str:
    """Every value, defaults too, in the shape of the YAML format."""
    return json.dumps(with_defaults(scene), indent=2) + "\n"


def as_yaml(scene: Scene) -> str:
    """What differs from the defaults, with one object to a line."""
    data = _changed(scene)
    for herd, row in zip(scene.herds[1:], data.get("herds", ()), strict=True):
        row["name"] = herd.name  # It may be the one that the first herd usually has.
    if scene.objects:
        data["objects"] = [
            {"kind": spec.kind, "id": _plain_id(spec.id)}
            | {key: value for key, value in row.items() if key != "id"}
            for spec, row in zip(scene.objects, data["objects"], strict=True)
        ]
    return as_block(data)


def as_classic(scene: Scene) -> str:
    """All of a scene but what `lost_in_classic` lists."""
    rows = [row for spec in scene.objects if (row := _classic_row(spec, scene))]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [" ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    corner = scene.boids.mug if isinstance(scene.boids.mug, str) else BoidSettings().mug
    lines.append(f"boids {scene.boids.max_number} {corner}")
    lines += [f"{key} {getattr(scene.boids, key)}".removesuffix(".0") for key in SETTINGS]
    return "\n".join(lines) + "\n"


def lost_in_classic(scene: Scene) -> list[str]:
    """What classic text cannot hold of a scene, as phrases such as "the angle of dog-1"."""
    phrases = {
        "title": "the title",
        "desk": "the desk's size and place",
        "challenge": "the challenge",
        "show": "the show",
        "herds": "the other herds",
        "trails": "the trails",
        "song": "the song",
    }
    lost = [phrases[key] for key in _changed(scene) if key in phrases]
    lost += [f"the {key} setting" for key in _changed(scene.boids) if key not in _CLASSIC_SETTINGS]
    lost += ["the mug's place"] * (not isinstance(scene.boids.mug, str))
    lost += [f"the scene's own kind {name}" for name in scene.kinds]
    for spec in scene.objects:
        keys = [key for key in _changed(spec) if key not in ("kind", "id", "x", "y")]
        if _classic_row(spec, scene) is None:
            lost.append(f"the object {spec.name}")
        elif keys:
            lost.append(f"the {', '.join(keys)} of {spec.name}")
    return lost


def _changed(model: BaseModel) -> dict[str, Any]:
    data = model.model_dump(mode="json", exclude_defaults=True)
    return {key: value for key, value in data.items() if value or key not in ("boids", "herds")}


def _classic_row(spec: ObjectSpec, scene: Scene) -> list[str] | None:
    is_second = is_unique(spec.kind) and spec is not next(
        o for o in scene.objects if o.kind == spec.kind
    )
    if spec.kind not in scene.kinds and not is_second:
        for spelt in (spec.id, f'"{spec.id}"', f"'{spec.id}'"):
            row = [spec.kind, spelt, str(spec.x), str(spec.y)]
            if split_words(" ".join(row)) == [spec.kind, spec.id, *row[2:]]:
                return row
    return None


def _plain_id(text: str) -> int | str:
    return int(text) if text.isdecimal() and str(int(text)) == text else text


def _put_asset(scene_path: Path, name: str, data: bytes) -> str:
    """See that a file with this data lies beside the scene, and give its name."""
    folder = scene_path.parent
    if _holds(folder, name, data):
        return name
    # A name may come from someone else's save, so nothing is written outside the scene's folder.
    typed = PureWindowsPath(name)
    is_inside = not typed.anchor and ".." not in typed.parts
    inside = PurePosixPath(*map(portable_name, typed.parts if is_inside else [typed.name]))
    for tried in numbered(str(inside).removesuffix(inside.suffix), "-", inside.suffix):
        if _holds(folder, tried, data):
            break
        if not os.path.lexists(folder / tried) and folder / tried != scene_path:
            write_atomically(folder / tried, data)
            break
    return name if tried == name.replace("\\", "/") else tried


def _holds(folder: Path, name: str, data: bytes) -> bool:
    try:
        if read_ordinary(folder / name.replace("\\", "/"), MAX_ASSET_BYTES) == data:
            return True
        return any(read_asset(folder, name, pictures) == data for pictures in (True, False))
    except StampedeError:
        return False


def _with_asset_names(scene: Scene, names: dict[str, str]) -> Scene:
    def renamed(model: BaseModel, *keys: str) -> BaseModel:
        return model.model_copy(update={k: names.get(v, v) for k, v in model if k in keys})

    return scene.model_copy(
        update={
            "song": names.get(scene.song, scene.song),
            "kinds": {name: renamed(kind, "model", "sound") for name, kind in scene.kinds.items()},
            "herds": tuple(renamed(herd, "model") for herd in scene.herds),
            "objects": tuple(renamed(spec, "mesh") for spec in scene.objects),
            "assets": {new: scene.assets[old] for old, new in names.items()},
        }
    )
