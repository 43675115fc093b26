"""Bringing the player's own models, sounds and meshes into a scene."""

import re
from collections.abc import Callable
from pathlib import Path, PurePath

from stampede.app.editor import revisions
from stampede.app.editor.workbench import Workbench
from stampede.app.menus.file_browser import FileBrowser, legible
from stampede.errors import StampedeError
from stampede.files.assets import MAX_BYTES_OF_ALL_ASSETS, MESH_SUFFIXES, read_asset
from stampede.files.catalogue import parsed_mesh
from stampede.files.models.gltf.container import MODEL_SUFFIXES
from stampede.files.models.gltf.measuring import check_model
from stampede.files.scenes.resolving import MAX_OWN_KINDS
from stampede.files.sounds import SOUND_SUFFIXES, decode_sound
from stampede.files.spelling import numbered, recognise
from stampede.resources import MODELS
from stampede.sim.scene.keys import KeyPath
from stampede.sim.scene.scene import KindSpec, ObjectSpec, Scene

FILE_KEYS: dict[str, tuple[tuple[str, ...], Callable[[bytes, str], object]]] = {
    "model": (MODEL_SUFFIXES, check_model),
    "sound": (SOUND_SUFFIXES, decode_sound),
    "mesh": (MESH_SUFFIXES, parsed_mesh),
}
"""For each key that names a file, its suffixes and what checks its contents."""
_STAND_IN = MODELS / "notes.glb"
"""The model of a toy that is brought in as a sound."""

File = tuple[str, bytes]


def read_own(path: Path, key: str) -> File:
    name, data = legible(path.name), read_asset(path.parent, path.name, key != "mesh")
    FILE_KEYS[key][1](data, name)
    return name, data


def with_file(work: Scene, name: str, data: bytes) -> tuple[Scene, str]:
    """It gets another name, if the scene has a different file of this one."""
    path = PurePath(name)
    names = numbered(path.stem, "-", path.suffix)
    name = next(it for it in names if work.assets.get(it, data) == data)
    assets = work.assets | {name: data}
    if sum(map(len, assets.values())) > MAX_BYTES_OF_ALL_ASSETS:
        limit = MAX_BYTES_OF_ALL_ASSETS >> 20
        raise StampedeError(f"{name}: the scene's files would pass the limit of {limit} MB in all")
    return work.model_copy(update={"assets": assets}), name


def with_kind(work: Scene, key: str, file: File, kinds: revisions.Kinds) -> tuple[Scene, str]:
    """With a new toy of this model or sound, and that kind's name."""
    if len(work.kinds) >= MAX_OWN_KINDS:
        raise StampedeError(f"a scene has at most {MAX_OWN_KINDS} kinds of its own")
    stem = "_".join(re.findall(r"[^\W_]+", PurePath(file[0]).stem.lower()))[:40] or "toy"
    kind = next(it for it in numbered(stem, "_") if not recognise(it, kinds))
    keys = {}
    work, keys[key] = with_file(work, *file)
    if key != "model":
        work, keys["model"] = with_file(work, _STAND_IN.name, _STAND_IN.read_bytes())
    own = work.kinds | {kind: KindSpec.model_validate(keys)}
    return revisions.replaced(work, ("kinds",), own), kind


class OwnFiles:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._folder: Path | None = None

    def choose_for(self, key_path: KeyPath) -> None:
        """A file for a key that names one."""

        def use(work: Scene, file: File) -> Scene:
            work, name = with_file(work, *file)
            return revisions.changed(work, key_path, name, self._bench.kinds)

        self._browse(str(key_path[-1]), use)

    def bring(self, key: str) -> None:
        """A model or a sound becomes a kind of toy, and a mesh a jelly. One goes on the desk."""
        bench = self._bench

        def use(work: Scene, file: File) -> Scene:
            if key == "mesh":
                work, name = with_file(work, *file)
                spec = ObjectSpec(kind="jelly", x=0, y=0).revised(mesh=name)
            else:
                work, name = with_kind(work, key, file, bench.kinds)
                spec = ObjectSpec(kind=name, x=0, y=0)
            spec = bench.session.placed(spec, work.desk.width / 2, work.desk.depth / 2)
            bench.chosen = spec.name
            return revisions.appended(work, ("objects",), spec)

        self._browse(key, use)

    def _browse(self, key: str, use: Callable[[Scene, File], Scene]) -> None:
        def take(file: File) -> None:
            if self._bench.revise(lambda work: use(work, file)):
                browser.close()

        def choose(path: Path) -> None:
            self._folder = path.parent
            self._bench.loader.load(lambda _: read_own(path, key), take)

        icon = "note" if key == "sound" else "dot"
        browser = FileBrowser(self._bench, f"Your {key}", FILE_KEYS[key][0], choose, icon)
        browser.open(self._folder)
