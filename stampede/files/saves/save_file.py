"""The `.stampede` file, both a save and a recording. docs/contributing/saves.md describes it."""

import contextlib
import functools
import hashlib
import json
import os
import platform
import zipfile
import zlib
from array import array
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, TypeVar, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic.alias_generators import to_snake

from stampede.errors import StampedeError
from stampede.files.catalogue import catalogue, check_models
from stampede.files.paths import as_path
from stampede.files.saves.archive import (
    MAX_JSON_BYTES,
    Archive,
    array_bytes,
    extended,
    open_archive,
    write_archive,
)
from stampede.files.saves.migrations import FORMAT_VERSION, Stored, migrate, refit_jellies
from stampede.files.sounds import decode_sound
from stampede.files.text import reading
from stampede.sim.challenges.draft import Draft
from stampede.sim.commands import Arrange, Command, Release
from stampede.sim.herd.own.rule import RuleName
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.sim.scene.invariants import require_playable
from stampede.sim.scene.scene import KindSpec, Scene
from stampede.sim.scene.show import ShowSpec
from stampede.sim.world.recording import Recording
from stampede.sim.world.snapshot import Snapshot

_COMMANDS = {to_snake(command.__name__): command for command in get_args(Command)}
_NAMES = {command: name for name, command in _COMMANDS.items()}
_LOOSED_ROWS = {2: "released", 3: "released_3d"}
_ONLY_FOR_SHOW = {"title", "part", "model", "sound", "sleep_clip", "dance_clip"}
_STATE = "state/"
_DRAFTS: dict[type, str] = {Draft: "draft.json", ShowSpec: "show.json"}
Drafted = TypeVar("Drafted", Draft, ShowSpec)
_PAGES, _LAST_PAGE = "commands/", "commands.jsonl"
_PAGE = 4096
"""In commands."""

_adapter = functools.cache(TypeAdapter)

Whole = Annotated[int, Field(ge=0)]


class _Header(BaseModel):
    """save.json. Each later version of the format must keep `format`."""

    format: int = Field(ge=1)
    rules: int
    platform: str = Field(max_length=100)
    seed: Whole
    scene: dict[str, Any]
    layout: dict[str, Any]
    state: dict[str, Any]
    digests: dict[Whole, str]
    catalogue: dict[str, dict[str, Any]]
    script: Whole
    """How many of the commands, at the end, are still to come."""
    own_rules: tuple[RuleName, ...] = ()
    """Those in force at its end, by name only."""


def this_platform(recording: Recording) -> str:
    """All about this machine that the recording's bits depend on."""
    name, layout = f"{platform.system()} {platform.machine()}", recording.state.layout
    kinds = {**recording.catalogue, **layout.kinds}
    if any(BEHAVIOURS[kinds[o.kind].behaviour].loose for o in layout.objects if o.kind in kinds):
        import mujoco  # The package that installs it has another name on Intel Macs.

        name += f" with MuJoCo {mujoco.__version__}"
    return name


def write_save(
    path: str | os.PathLike[str], recording: Recording, *drafts: Draft | ShowSpec | None
) -> None:
    SaveWriter().write(path, recording, *drafts)


class SaveWriter:
    """Saves of a game that goes on. Each command is encoded, and each page packed, only once."""

    def __init__(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._packer, self._lines, self._pages = _Packer(), list[bytes](), b""
        self._count = 0
        self._last: object = None

    def encode(self, log: Sequence[tuple[int, Command]], most: int | None = None) -> bool:
        """Up to so many more commands. Say whether that was all."""
        if self._count and (len(log) < self._count or log[self._count - 1] is not self._last):
            self._begin()  # It is another game's.
        for entry in log[self._count : most and self._count + most]:
            self._lines.append(self._packer.command(*entry))
            self._count, self._last = self._count + 1, entry
        return self._count == len(log)

    def write(
        self, path: str | os.PathLike[str], recording: Recording, *drafts: Draft | ShowSpec | None
    ) -> None:
        """Write atomically. It reads only `recording`, so another thread may go on with the game.

        `drafts` are the challenge or the show that the editor is making of the desk.
        """
        self.encode(recording.log)
        path, packer = as_path(path), self._packer.copy()
        header = packer.json(dict(_header_of(recording, packer)))
        script = [packer.command(*entry) for entry in recording.script]
        texts = {_DRAFTS[type(draft)]: packer.json(draft) for draft in drafts if draft}
        if max(map(len, [header, *self._lines, *script, *texts.values()])) > MAX_JSON_BYTES:
            raise StampedeError(f"{path}: not written, because its scene is too large to read back")
        self._pack_pages()
        arrays = {
            "checksums": np.array(recording.checksums, np.uint32),
            **{name: np.concatenate(packer.loosed[axes]) for axes, name in _LOOSED_ROWS.items()},
            **{_STATE + name: values for name, values in recording.state.arrays.items()},
        }
        members = {"save.json": header, _LAST_PAGE: b"".join(self._lines + script), **texts}
        members |= {f"{name}.npy": array_bytes(values) for name, values in arrays.items()}
        members |= {name: data for data, name in packer.assets.items()}
        write_archive(path, members, self._pages)

    def _pack_pages(self) -> None:
        first, pages = (self._count - len(self._lines)) // _PAGE, len(self._lines) // _PAGE
        texts = (b"".join(self._lines[n * _PAGE : (n + 1) * _PAGE]) for n in range(pages))
        if named := {f"{_PAGES}{n:05}.jsonl": text for n, text in enumerate(texts, first)}:
            self._pages = extended(self._pages, named)
            del self._lines[: pages * _PAGE]


def _header_of(recording: Recording, packer: "_Packer") -> _Header:
    return _Header(
        format=FORMAT_VERSION,
        rules=recording.version,
        platform=recording.platform or this_platform(recording),
        seed=recording.seed,
        scene=packer.scene(recording.scene),
        layout=packer.scene(recording.state.layout),
        state=recording.state.values,
        digests=recording.digests,
        catalogue={
            name: kind.model_dump(mode="json", exclude=_ONLY_FOR_SHOW)
            for name, kind in recording.catalogue.items()
        },
        script=len(recording.script),
        own_rules=recording.state.rules,
    )


def read_save(path: str | os.PathLike[str]) -> Recording:
    """Read and check a file. Whether its state fits today's rules is for `Game.resume` to say."""
    path = as_path(path)
    with reading(path), path.open("rb") as file:
        if file.read(2) != b"PK":
            raise StampedeError(f"{path}: is not a saved game")
    with _opened(path) as archive:
        if "save.json" not in archive.names:
            raise StampedeError(f"{path}: is not a saved game")
        header = json.loads(archive.read("save.json", MAX_JSON_BYTES))
        if header["format"] > FORMAT_VERSION:
            versions = f"format {header['format']}, and this one reads up to {FORMAT_VERSION}"
            raise StampedeError(f"{path}: is from a newer Desktop Stampede ({versions})")
        arrays = {
            name.removeprefix(_STATE).removesuffix(".npy"): archive.array(name)
            for name in archive.names
            if name.startswith(_STATE) and name.endswith(".npy")
        }
        pages = [*sorted(name for name in archive.names if name.startswith(_PAGES)), _LAST_PAGE]
        commands = [json.loads(line) for page in pages for line in archive.lines(page)]
        stored = Stored(header, arrays, commands)
        migrate(stored)
        return _Unpacker(archive).recording(stored)


def read_draft(path: str | os.PathLike[str], kind: type[Drafted]) -> Drafted | None:
    """Of a file that `read_save` has accepted."""
    with _opened(path) as archive:
        if _DRAFTS[kind] not in archive.names:
            return None
        return kind.model_validate(json.loads(archive.read(_DRAFTS[kind], MAX_JSON_BYTES)))


@contextlib.contextmanager
def _opened(path: str | os.PathLike[str]) -> Iterator[Archive]:
    """Whatever fails while it is open is reported as damage."""
    try:
        with open_archive(path) as archive:
            yield archive
    except StampedeError:
        raise
    except Exception as error:  # zip, deflate, JSON and .npy each have their own, and many
        raise StampedeError(f"{path}: this save is damaged: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    if isinstance(error, zipfile.BadZipFile | zlib.error):
        return "it is cut short" if "not a zip" in str(error) else "some of its bytes have changed"
    if isinstance(error, KeyError):
        return f"something is missing ({error.args[0]})"
    return str(error) or type(error).__name__


class _Packer:
    """Turns scenes and commands into JSON, and gathers what is better kept apart from it."""

    def __init__(self) -> None:
        self.assets: dict[bytes, str] = {}
        self.loosed = {axes: [np.empty((0, 2 * axes), np.float32)] for axes in _LOOSED_ROWS}
        self._encoder = json.JSONEncoder(default=self._plain, separators=(",", ":"))

    def copy(self) -> "_Packer":
        other = _Packer()
        other.assets, other.loosed = dict(self.assets), {n: it[:] for n, it in self.loosed.items()}
        return other

    def json(self, value: Any) -> bytes:
        return self._encoder.encode(value).encode() + b"\n"

    def scene(self, scene: Scene) -> dict[str, Any]:
        for data in scene.assets.values():
            if data not in self.assets:
                self.assets[data] = f"assets/{hashlib.sha256(data).hexdigest()[:32]}"
        members = {name: self.assets[data] for name, data in scene.assets.items()}
        return scene.model_dump(mode="json") | {"assets": members}

    def command(self, tick: int, command: Command) -> bytes:
        name = _NAMES[type(command)]
        named = vars(command).items()
        fields = {key: value for key, value in named if value is not None and value is not False}
        if isinstance(command, Release):
            count, axes = command.position.shape
            self.loosed[axes].append(
                np.hstack([command.position, command.velocity], dtype=np.float32)
            )
            fields = {"count": count, "axes": axes, "herd": command.herd}
        return self.json([tick, name, fields])

    def _plain(self, value: Any) -> Any:
        if isinstance(value, Scene):
            return self.scene(value)
        if isinstance(value, RuleName):
            return vars(value)
        return value.model_dump(mode="json") if isinstance(value, BaseModel) else value.tolist()


class _Unpacker:
    def __init__(self, archive: Archive) -> None:
        self._archive, self._kinds = archive, dict(catalogue())
        self._asset = functools.cache(archive.read)
        # The samples are dropped, so that remembering the answer costs no memory.
        self._check_sound = functools.cache(lambda data, name: bool(decode_sound(data, name)))

    def recording(self, stored: Stored) -> Recording:
        header, arrays = _Header.model_validate(stored.header), stored.arrays
        checksums = self._archive.array("checksums.npy")
        length = header.state["tick"]
        if checksums.shape != (length,) or checksums.dtype != np.uint32:
            raise ValueError("its checksums do not match its length")
        for name, keys in header.catalogue.items():
            today = self._kinds.get(name, KindSpec())
            self._kinds[name] = KindSpec.model_validate(dict(today) | keys)
            if self._kinds[name].box is None:
                raise ValueError(f"its catalogue gives {name} no box")
        commands = tuple(self._commands(stored.commands))
        given = max(len(commands) - header.script, 0)
        ticks = [0, *(tick for tick, _ in commands[:given]), length]
        if ticks != sorted(ticks):
            raise ValueError("its commands are out of order")
        state = Snapshot(self._scene(header.layout), header.state, arrays, header.own_rules)
        return Recording(
            scene=self._scene(header.scene),
            seed=header.seed,
            state=refit_jellies(state, header.format),
            log=commands[:given],
            checksums=array("I", checksums.tobytes()),
            digests=header.digests,
            version=header.rules,
            platform=header.platform,
            catalogue=self._kinds,
            script=commands[given:],
        )

    def _scene(self, data: dict[str, Any]) -> Scene:
        """A scene, held to what playing it relies on. The Python API allows more than files do."""
        assets = {name: self._asset(member) for name, member in data["assets"].items()}
        scene = Scene.model_validate(data | {"assets": assets})
        kinds = self._kinds | scene.kinds
        try:
            require_playable(scene, kinds)
            for kind in scene.kinds.values():
                if kind.model is None:
                    raise ValueError("one of its kinds has no model")
                if kind.sound:
                    self._check_sound(assets[kind.sound], kind.sound)
            check_models(scene)
        except StampedeError as error:
            raise ValueError(error) from None
        return scene

    def _commands(self, rows: list[Any]) -> Iterator[tuple[int, Command]]:
        loosed: dict[int, NDArray[Any]] = {}
        for tick, name, fields in rows:
            command = _COMMANDS[name]
            if not isinstance(tick, int):
                raise ValueError("its commands are out of order")
            if command is Release:
                if (axes := fields.get("axes", 2)) not in loosed:
                    loosed[axes] = self._archive.array(f"{_LOOSED_ROWS[axes]}.npy")
                left, count = loosed[axes], fields["count"]
                if left.shape[1:] != (2 * axes,) or not 0 <= count <= len(left):
                    raise ValueError("its released boids do not match its commands")
                boids, loosed[axes] = left[:count].astype(np.float32), left[count:]
                herd = fields.get("herd") and str(fields["herd"])
                yield tick, Release(boids[:, :axes].copy(), boids[:, axes:].copy(), herd)
            elif command is Arrange:
                yield tick, Arrange(self._scene(fields["scene"]))
            else:
                yield tick, _adapter(command).validate_python(fields)
