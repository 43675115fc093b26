"""Desks and challenges as the menus list them. Listing parses no scene; `Reader` does, later."""

import functools
from pathlib import Path
from typing import NamedTuple

from stampede.app import user_folders
from stampede.app.jobs import Job
from stampede.app.notices import unheard
from stampede.errors import StampedeError
from stampede.files.scenes.loading import SAVE_SUFFIX, load_scene
from stampede.files.scenes.shipped import (
    SCENE_SUFFIXES,
    YAML_SUFFIXES,
    outline,
    shipped,
    shipped_files,
)
from stampede.resources import PREVIEWS
from stampede.sim.scene.scene import Scene
from stampede.sim.scene.steering import MODES

_LESSONS = ("lesson", *MODES, "swarm", "parallel", "mill")


class Entry(NamedTuple):
    name: str
    path: Path
    """Opened in place of the name, which a file in the working folder might also have."""
    title: str
    """Empty if the scene has none, or is the player's own and so has not been looked into."""
    picture: Path | None = None
    own: bool = False

    @property
    def advice(self) -> str:
        """What to try there."""
        return "" if self.own else outline(self.path).advice

    @property
    def label(self) -> str:
        plain = self.name.replace("_", " ").replace("-", " ").capitalize()
        return self.title or (self.path.stem if self.own else plain)


@functools.cache
def shipped_entries(group: str) -> dict[str, Entry]:
    """By name, in order. `group` is "desks", "challenges" or "shows"."""
    paths = shipped_files(group)
    return {name: _shipped_entry(name, paths[name]) for name in shipped()[group]}


def desk_groups() -> dict[str, list[Entry]]:
    desks = shipped_entries("desks")
    return {
        "Desks": [it for name, it in desks.items() if name not in _LESSONS],
        "Flocking": [desks[name] for name in _LESSONS],
    }


def own_challenges() -> list[Entry]:
    return _own_entries(user_folders.challenges(), *YAML_SUFFIXES, SAVE_SUFFIX)


def own_desks() -> list[Entry]:
    return _own_entries(user_folders.desks(), *SCENE_SUFFIXES)


def result_key(scene: Scene) -> str:
    """What a challenge's or a show's best is kept under. An edited copy is not the shipped one."""
    entries = shipped_entries("shows" if scene.show else "challenges")
    namesakes = (it for it in entries.values() if it.title == scene.title)
    names = (it.name for it in namesakes if _shipped_scene(it.path) == scene)
    return next(names, f"own: {scene.title}")


class Reader:
    """Reads the scenes that a page asks for, one at a time, while the window carries on."""

    def __init__(self) -> None:
        self._jobs: dict[Path, Job[Scene | StampedeError]] = {}
        self._latest: Job[Scene | StampedeError] | None = None

    def scene(self, entry: Entry) -> Scene | StampedeError | None:
        """None until it has been read. Ask again in the next frame."""
        if entry.path not in self._jobs and (self._latest is None or self._latest.wait()):
            self._jobs[entry.path] = self._latest = Job(lambda _: _read(entry))
        job = self._jobs.get(entry.path)
        return job.result() if job and job.wait() else None


def _read(entry: Entry) -> Scene | StampedeError:
    try:
        with unheard():  # Its warnings belong to opening it.
            return load_scene(entry.path) if entry.own else _shipped_scene(entry.path)
    except StampedeError as error:
        return error


@functools.cache
def _shipped_scene(path: Path) -> Scene:
    return load_scene(path)


def _shipped_entry(name: str, path: Path) -> Entry:
    picture = PREVIEWS / f"{name}.jpg"
    return Entry(name, path, outline(path).title, picture if picture.exists() else None)


def _own_entries(folder: Path, *suffixes: str) -> list[Entry]:
    files = user_folders.newest_first(folder, *suffixes)
    return [Entry(path.name, path, "", own=True) for path, _ in files]
