"""The catalogue, and all else that the simulation needs from files."""

import functools
from collections.abc import Mapping
from typing import Any

from stampede.blobs.mesh import Mesh
from stampede.errors import StampedeError
from stampede.files.assets import read_mesh
from stampede.files.documents.validation import build, tidy
from stampede.files.documents.yaml_reader import read_yaml
from stampede.files.models.gltf.clips import CLIP_KEYS, named_clip
from stampede.files.models.gltf.measuring import check_model, extents
from stampede.files.songs.loading import read_song
from stampede.music.song import Song
from stampede.resources import MODELS
from stampede.sim.desk.thing import Assets
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.sim.scene.scene import KindSpec, Scene
from stampede.sim.scene.settings import BoidSettings

TOY_SIZE = 0.14
"""The longest side of a scene's own model, unless the scene gives a size: about the penguin's."""
_THINNEST = 0.004
_STAND_IN_PART = "arpeggio"


@functools.cache
def catalogue() -> dict[str, KindSpec]:
    """The shipped kinds, by name."""
    document = read_yaml(MODELS / "catalogue.yaml")
    rows = tidy(document, document.root, dict[str, KindSpec])
    kinds = {name: build(document, KindSpec, row, (name,)) for name, row in rows.items()}
    document.raise_mistakes()
    return {name: kind for name, kind in kinds.items() if kind}


def is_unique(kind: str) -> bool:
    """Whether classic text may name at most one."""
    return kind in catalogue() and BEHAVIOURS[catalogue()[kind].behaviour].unique


def assets_for(scene: Scene, shipped: Mapping[str, KindSpec]) -> Assets:
    """`shipped` is the catalogue, or what a save remembers of it."""
    check_models(scene)
    names = {spec.own["mesh"] for spec in scene.objects if "mesh" in spec.own}
    meshes = {name: parsed_mesh(_asset(name, scene.assets), name) for name in sorted(names)}
    return Assets(kinds_of(scene, shipped), song_of(scene.song, scene.tracks, scene.assets), meshes)


def check_models(scene: Scene) -> None:
    """See that each can be drawn, and has the clips that the scene names."""
    wearers: list[KindSpec | BoidSettings] = [*scene.kinds.values(), *scene.herds]
    for wearer in wearers:
        if wearer.model is not None:
            clips = check_model(_asset(wearer.model, scene.assets), wearer.model)
            for name in filter(None, (vars(wearer).get(key) for key in CLIP_KEYS)):
                named_clip(clips, name)


def song_of(name: str, tracks: Mapping[str, Any], assets: Mapping[str, bytes]) -> Song:
    return read_song(name, assets.get(name), tracks or None)


def kinds_of(scene: Scene, shipped: Mapping[str, KindSpec]) -> dict[str, KindSpec]:
    own = {name: _own_kind(name, kind, scene.assets) for name, kind in scene.kinds.items()}
    return {**shipped, **own}


def _own_kind(name: str, kind: KindSpec, assets: dict[str, bytes]) -> KindSpec:
    """A scene's own kind, with what it leaves out filled in."""
    if kind.model is None:
        raise StampedeError(f"the kind '{name}' needs a model")
    box = kind.box
    if box is None:
        sides = extents(_asset(kind.model, assets), kind.model)
        scale = (kind.size or TOY_SIZE) / max(sides)
        width, depth, height = (max(round(side * scale, 6), _THINNEST) for side in sides)
        box = width, depth, height
    is_mute = kind.behaviour == "toy" and not (kind.sound or kind.part)
    title = kind.title or name.replace("_", " ").capitalize()
    part = _STAND_IN_PART if is_mute else kind.part
    return kind.model_copy(update={"box": box, "title": title, "part": part})


@functools.lru_cache(maxsize=8)
def parsed_mesh(data: bytes, name: str) -> Mesh:
    """Remembered, because a mesh is read to check the scene, to start and at every restart."""
    return read_mesh(data, name)


def _asset(name: str, assets: dict[str, bytes]) -> bytes:
    if name not in assets:
        raise StampedeError(f"{name}: is not among the scene's assets")
    return assets[name]
