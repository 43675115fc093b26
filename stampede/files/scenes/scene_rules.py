"""From a file's tidy data to a scene: ids are numbered, names take their proper spelling, assets
are read, and each breach of `sim/invariants.py` is given its line.
"""

import itertools
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from stampede.errors import StampedeError, suggestion
from stampede.files.assets import MAX_BYTES_OF_ALL_ASSETS
from stampede.files.catalogue import catalogue, parsed_mesh, song_of
from stampede.files.document import Document, Place, quote
from stampede.files.models.gltf.clips import CLIP_KEYS, named_clip
from stampede.files.models.gltf.measuring import check_model
from stampede.files.saves.migrations import FORMAT_1_CATALOGUE
from stampede.files.scenes.challenge_rules import complete_challenge, respell
from stampede.files.songs.loading import SONG_SUFFIXES, shipped_songs
from stampede.files.sounds import decode_sound
from stampede.files.spelling import recognise
from stampede.files.validation import Data, build, tidy
from stampede.music.general_midi import INSTRUMENTS
from stampede.sim.declarations.behaviours import BEHAVIOURS
from stampede.sim.invariants import breaches, is_fit_name, rows_of
from stampede.sim.scene import LONGEST_ID, MAX_OBJECTS, KindSpec, Scene
from stampede.sim.settings import FIRST_HERD

OWN_BEHAVIOURS = ("toy", "prop", "mat", "loose", "ball")
MAX_OWN_KINDS = 100

Checked = TypeVar("Checked")


def resolve(document: Document, read_asset: Callable[[str], bytes]) -> Scene:
    """The scene that a document spells, or a `StampedeError` with all of its mistakes."""
    data = tidy(document, document.root, Scene)
    if isinstance(data, dict):
        _Rules(document, read_asset).apply(data)
    scene = build(document, Scene, data)
    document.raise_mistakes()
    assert scene is not None
    return scene


def shipped_parts() -> list[str]:
    return list(dict.fromkeys(kind.part for kind in catalogue().values() if kind.part))


class _Rules:
    def __init__(self, document: Document, read_asset: Callable[[str], bytes]) -> None:
        self._document = document
        self._complain = document.complain
        self._read_asset = read_asset
        self._assets: dict[str, bytes] = {}
        self._kinds = dict(catalogue())

    def apply(self, data: Data) -> None:
        if isinstance(data.get("kinds"), dict):
            data["kinds"] = self._own_kinds(data["kinds"])
        rows = list(rows_of(data, "objects", ()))[:MAX_OBJECTS]
        for _, row in rows:
            respell(row, "kind", self._kinds)
        rows = [(place, row) for place, row in rows if row.get("kind") in self._kinds]
        names = _number([row for _, row in rows])
        _respell_herds(data)
        if isinstance(data.get("boids"), dict):
            self._model(("boids",), data["boids"])
        for place, row in rows_of(data, "herds", ()):
            self._model(place, row)
        for place, row in rows:
            respell(row, "upon", names)
            respell(row, "powered_by", names)
            respell(row, "instrument", INSTRUMENTS)
            if "mesh" in BEHAVIOURS[self._kinds[row["kind"]].behaviour].keys.model_fields:
                self._embed(place, row, "mesh", parsed_mesh)
        if isinstance(data.get("challenge"), dict):
            complete_challenge(self._document, data["challenge"], names)
        for breach in breaches(data, self._kinds):
            line = self._document.line(breach.other)
            self._complain(breach.place, breach.for_a_file(line))
            self._document.give_up_if_hopeless()
        self._song(data)
        data["assets"] = self._assets

    def _song(self, data: Data) -> None:
        name, tracks = data.get("song"), data.get("tracks", {})
        if not (isinstance(name, str) and isinstance(tracks, dict)):
            return
        if Path(name).suffix.lower() in SONG_SUFFIXES:
            self._embed((), data, "song", lambda song, _: song_of(name, tracks, {name: song}))
        else:
            self._respell((), data, "song", shipped_songs())

    def _own_kinds(self, kinds: Data) -> Data:
        if len(kinds) > MAX_OWN_KINDS:
            self._complain(("kinds",), f"more kinds than the limit of {MAX_OWN_KINDS}")
            self._document.raise_mistakes()
        own: dict[str, KindSpec] = {}
        for name, row in kinds.items():
            place = ("kinds", name)
            # A kind that was shipped later may share a name with a scene's own, which wins.
            if recognise(name, [*FORMAT_1_CATALOGUE, *own]):
                self._complain(place, f"there is a kind called {quote(name)} already")
            elif is_fit_name(name):
                own[name] = KindSpec()
            else:
                limit = f"one line of at most {LONGEST_ID} characters"
                self._complain(place, f"a kind's name must be {limit}")
            if isinstance(row, dict):
                self._own_kind(place, row)
                if name in own and row.setdefault("behaviour", "toy") in OWN_BEHAVIOURS:
                    own[name] = KindSpec(
                        behaviour=row["behaviour"], platform=row.get("platform") is True
                    )
        self._kinds = own | {
            name: kind for name, kind in self._kinds.items() if not recognise(name, own)
        }
        return kinds

    def _own_kind(self, place: Place, row: Data) -> None:
        self._respell(place, row, "behaviour", OWN_BEHAVIOURS)
        self._respell(place, row, "part", shipped_parts())
        if row.get("model") is None:
            self._complain(place, f"the kind {quote(place[-1])} needs a model: a glTF file")
        self._model(place, row)
        self._embed(place, row, "sound", decode_sound)

    def _model(self, place: Place, row: Data) -> None:
        clips = self._embed(place, row, "model", check_model)
        for key in CLIP_KEYS:
            try:
                if isinstance(name := row.get(key), str) and name:
                    if row.get("model") is None:
                        raise StampedeError(f"{key} needs a model that has the clip")
                    if clips is not None:
                        named_clip(clips, name)
            except StampedeError as error:
                self._complain((*place, key), str(error))

    def _respell(self, place: Place, row: Data, key: str, choices: Collection[str]) -> None:
        """Give a word its proper spelling, or complain."""
        typed = row.get(key)
        if not isinstance(typed, str):
            return
        if word := recognise(typed, choices):
            row[key] = word
        else:
            advice = suggestion(typed[:60], choices)
            self._complain((*place, key), f"unknown {key} {quote(typed)}{advice}")

    def _embed(
        self, place: Place, row: Data, key: str, check: Callable[[bytes, str], Checked]
    ) -> Checked | None:
        name = row.get(key)
        if not isinstance(name, str):
            return None
        try:
            if name not in self._assets:
                self._assets[name] = self._read_asset(name)
            if sum(map(len, self._assets.values())) <= MAX_BYTES_OF_ALL_ASSETS:
                return check(self._assets[name], name)
        except StampedeError as error:
            self._complain((*place, key), str(error))
            return None
        limit = MAX_BYTES_OF_ALL_ASSETS >> 20
        self._complain((*place, key), f"the scene's files pass the limit of {limit} MB in all")
        self._document.raise_mistakes()
        return None


def _respell_herds(data: Data) -> None:
    rows = [row for _, row in rows_of(data, "herds", ())]
    names = [FIRST_HERD, *(row["name"] for row in rows if isinstance(row.get("name"), str))]
    others = (row for part in ("objects", "trails") for _, row in rows_of(data, part, ()))
    for row in (data.get("boids"), *rows, *others):
        for key in ("chases", "flees", "herd", "likes") if isinstance(row, dict) else ():
            respell(row or {}, key, names)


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
