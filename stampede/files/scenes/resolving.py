"""From a file's tidy data to a scene: ids are numbered, names take their proper spelling, assets
are read, and each breach of `sim/scene/invariants.py` is given its line.
"""

import contextlib
import functools
import itertools
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import TypeVar

from stampede.errors import StampedeError, quote
from stampede.files.assets import MAX_BYTES_OF_ALL_ASSETS
from stampede.files.catalogue import catalogue, parsed_mesh, song_of
from stampede.files.documents.document import Document, Node
from stampede.files.documents.validation import Data, Row, build, salvage, tidy
from stampede.files.models.gltf.clips import CLIP_KEYS, named_clip
from stampede.files.models.gltf.measuring import check_model
from stampede.files.songs.loading import SONG_SUFFIXES, shipped_songs
from stampede.files.sounds import decode_sound
from stampede.files.spelling import one_of, recognise
from stampede.music.general_midi import INSTRUMENTS
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.sim.scene.invariants import breaches, is_fit_name
from stampede.sim.scene.keys import KeyPath
from stampede.sim.scene.scene import LONGEST_ID, MAX_OBJECTS, KindSpec, Scene
from stampede.sim.scene.settings import BoidSettings

OWN_BEHAVIOURS = ("toy", "prop", "mat", "loose", "ball")
MAX_OWN_KINDS = 100
_TERM_KEYS = ("object", "place", "objects", "move", "turn", "handle", "tap")
OBJECT_KEYS = ("upon", "powered_by", "route", *_TERM_KEYS)
"""The keys, anywhere in a scene, that name objects."""
HERD_KEYS = ("herd", "likes", "chases", "flees")
_USUAL_NAME = BoidSettings.model_fields["name"].default

Checked = TypeVar("Checked")
ReadAsset = Callable[[str, bool], bytes]
"""From a name, and whether its pictures are drawn."""


def resolve(document: Document, read_asset: ReadAsset) -> Scene:
    """The scene that a document spells, or a `StampedeError` with all of its mistakes."""
    data, resolver = tidy(document, document.root, Scene), _Resolver(document, read_asset)
    if isinstance(data, dict):
        resolver.complete(data)
    scene = build(document, Scene, data)
    for breach in breaches(scene or salvage(data), resolver.kinds) if isinstance(data, Row) else ():
        document.complain(breach.path, breach.for_a_file(document.line(breach.other)))
        document.give_up_if_hopeless()
    document.raise_mistakes()
    assert scene is not None
    return scene


def with_defaults(scene: Scene) -> Data:
    """Every value of a scene as JSON, with all the keys that each object's kind takes."""
    data, kinds = scene.model_dump(mode="json"), catalogue() | scene.kinds
    for row in data["objects"]:
        row |= _defaults_of(kinds[row["kind"]].behaviour) | row
    return data


@functools.cache
def _defaults_of(behaviour: str) -> Data:
    return BEHAVIOURS[behaviour].keys().model_dump(mode="json")


def shipped_parts() -> list[str]:
    return list(dict.fromkeys(kind.part for kind in catalogue().values() if kind.part))


class _Resolver:
    def __init__(self, document: Document, read_asset: ReadAsset) -> None:
        self._document = document
        self._complain = document.complain
        self._read_asset = read_asset
        self._assets: dict[str, bytes] = {}
        self.kinds = dict(catalogue())

    def complete(self, data: Data) -> None:
        if isinstance(data.get("kinds"), dict):
            self._own_kinds(data["kinds"])
        rows = list(_rows(data, "objects"))[:MAX_OBJECTS]
        for _, row in rows:
            _respell(row, "kind", self.kinds)
        rows = [(path, row) for path, row in rows if row.get("kind") in self.kinds]
        names = _number([row for _, row in rows])
        first = data["boids"] if isinstance(data.get("boids"), dict) else {}
        herds: list[tuple[KeyPath, Data]] = [(("boids",), first), *_rows(data, "herds")]
        herd_names = self._herds(herds)
        challenge = data["challenge"] if isinstance(data.get("challenge"), dict) else {}
        terms = (it for part in ("goals", "limits", "solution") for it in _rows(challenge, part))
        for _, row in (*herds, *_rows(data, "objects"), *_rows(data, "trails"), *terms):
            for key in row:
                if key in OBJECT_KEYS or key in HERD_KEYS:
                    _respell(row, key, names if key in OBJECT_KEYS else herd_names)
        for path, row in rows:
            _respell(row, "instrument", INSTRUMENTS)
            if "mesh" in BEHAVIOURS[self.kinds[row["kind"]].behaviour].keys.model_fields:
                self._embed(path, row, "mesh", parsed_mesh)
        if isinstance(data.get("show"), dict):
            self._show(data["show"])
        self._challenge(challenge)
        self._song(data)
        data["assets"] = self._assets

    def _herds(self, herds: list[tuple[KeyPath, Data]]) -> list[str]:
        """Gives their names."""
        for path, row in herds[1:]:
            if "name" not in row:
                self._complain(path, "name is missing")
                row["name"] = f"herd {path[-1]}"
        for path, row in herds:
            self._model(path, row)
        return [name for _, row in herds if isinstance(name := row.get("name", _USUAL_NAME), str)]

    def _challenge(self, challenge: Data) -> None:
        document = self._document
        _respell(challenge, "settings", BoidSettings.model_fields)
        # The declaration leaves a step's `set` open, so it is held to the herd's settings here.
        for step, row in _rows(challenge, "solution"):
            if isinstance(row.get("set"), dict):
                path = ("challenge", *step, "set")
                table = Node.table(row["set"], document.line(path))
                values = tidy(document, table, BoidSettings, path)
                row["set"] = dict(values) if build(document, BoidSettings, values, path) else {}

    def _show(self, show: Data) -> None:
        for _, row in _rows(show, "cast"):
            _respell(row, "kind", self.kinds)
        shipped = shipped_songs()
        songs = show["songs"] if isinstance(show.get("songs"), list) else []
        for index, name in enumerate(songs):
            if isinstance(name, str):
                with self._at("show", "songs", index):
                    songs[index] = one_of(name, shipped, "unknown song")

    def _song(self, data: Data) -> None:
        name, tracks = data.get("song"), data.get("tracks", {})
        if not (isinstance(name, str) and isinstance(tracks, dict)):
            return
        if Path(name).suffix.lower() in SONG_SUFFIXES:
            self._embed((), data, "song", lambda song, _: song_of(name, tracks, {name: song}))
        else:
            self._choice((), data, "song", shipped_songs())

    def _own_kinds(self, kinds: Data) -> None:
        if len(kinds) > MAX_OWN_KINDS:
            self._complain(("kinds",), f"more kinds than the limit of {MAX_OWN_KINDS}")
            self._document.raise_mistakes()
        own: dict[str, KindSpec] = {}
        for name, row in kinds.items():
            path = ("kinds", name)
            if recognise(name, own):
                self._complain(path, f"there is a kind called {quote(name)} already")
            elif is_fit_name(name):
                own[name] = KindSpec()
            else:
                limit = f"one line of at most {LONGEST_ID} characters"
                self._complain(path, f"a kind's name must be {limit}")
            if isinstance(row, dict):
                self._own_kind(path, row)
                if name in own and row.setdefault("behaviour", "toy") in OWN_BEHAVIOURS:
                    own[name] = KindSpec(
                        behaviour=row["behaviour"], platform=row.get("platform") is True
                    )
        # A scene's own kind wins over a shipped one of its name, which may have come later.
        self.kinds = own | {name: it for name, it in self.kinds.items() if not recognise(name, own)}

    def _own_kind(self, path: KeyPath, row: Data) -> None:
        self._choice(path, row, "behaviour", OWN_BEHAVIOURS)
        self._choice(path, row, "part", shipped_parts())
        if row.get("model") is None:
            self._complain(path, f"the kind {quote(path[-1])} needs a model: a glTF file")
        self._model(path, row)
        self._embed(path, row, "sound", decode_sound)

    def _model(self, path: KeyPath, row: Data) -> None:
        clips = self._embed(path, row, "model", check_model)
        for key in CLIP_KEYS:
            if isinstance(name := row.get(key), str) and name:
                with self._at(*path, key):
                    if row.get("model") is None:
                        raise ValueError(f"{key} needs a model that has the clip")
                    if clips is not None:
                        named_clip(clips, name)

    def _choice(self, path: KeyPath, row: Data, key: str, choices: Collection[str]) -> None:
        """Give a word its proper spelling, or complain."""
        if isinstance(typed := row.get(key), str):
            with self._at(*path, key):
                row[key] = one_of(typed, choices, f"unknown {key}")

    @contextlib.contextmanager
    def _at(self, *path: str | int) -> Iterator[None]:
        """Note a refusal as a mistake there, and carry on."""
        try:
            yield
        except (StampedeError, ValueError) as error:
            self._complain(path, str(error))

    def _embed(
        self, path: KeyPath, row: Data, key: str, check: Callable[[bytes, str], Checked]
    ) -> Checked | None:
        name = row.get(key)
        if not isinstance(name, str):
            return None
        try:
            if name not in self._assets:
                self._assets[name] = self._read_asset(name, key != "mesh")
            if sum(map(len, self._assets.values())) <= MAX_BYTES_OF_ALL_ASSETS:
                return check(self._assets[name], name)
        except StampedeError as error:
            self._complain((*path, key), str(error))
            return None
        limit = MAX_BYTES_OF_ALL_ASSETS >> 20
        self._complain((*path, key), f"the scene's files pass the limit of {limit} MB in all")
        self._document.raise_mistakes()
        return None


def _rows(data: Data, key: str) -> Iterator[tuple[KeyPath, Data]]:
    """The well-formed items of a list."""
    items = data.get(key)
    for index, row in enumerate(items if isinstance(items, list) else ()):
        if isinstance(row, dict):
            yield (key, index), row


def _respell(row: Data, key: str, choices: Collection[str]) -> None:
    """Give a word, or each of a list of words, its proper spelling if it has one."""

    def proper(word: object) -> object:
        return (isinstance(word, str) and recognise(word, choices)) or word

    if key in row:
        row[key] = [*map(proper, row[key])] if isinstance(row[key], list) else proper(row[key])


def _number(rows: list[Data]) -> list[str]:
    """Give each object that has no id the first free number of its kind. Return every name."""
    names = dict.fromkeys(f"{row['kind']}-{row['id']}" for row in rows if "id" in row)
    for row in rows:
        if "id" not in row:
            row["id"] = next(
                str(n) for n in itertools.count(1) if f"{row['kind']}-{n}" not in names
            )
            names[f"{row['kind']}-{row['id']}"] = None
    return list(names)
