"""What is remembered from one start to the next, and what is asked for just one."""

import contextlib
import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from stampede.app.keys.chords import is_bindable
from stampede.app.user_folders import file_lock
from stampede.errors import StampedeError
from stampede.files.atomic import write_atomically, writing_to
from stampede.view.render.quality import Quality

if TYPE_CHECKING:
    from stampede.files.rules import RuleFile

VERSION = 2
_LARGEST_FILE = 1_000_000
_LOCK_SECONDS = 2.0
_log = logging.getLogger(__name__)

_Side = Annotated[int, Field(ge=160, le=16384)]


def _bindable(chord: str) -> str:
    if not is_bindable(chord):
        raise ValueError("no such key")
    return chord


_Chords = Annotated[tuple[Annotated[str, AfterValidator(_bindable)], ...], Field(max_length=3)]


class Best(NamedTuple):
    stars: Annotated[int, Field(ge=1, le=3)]
    score: Annotated[int, Field(ge=0, le=10**12)]
    bonuses: tuple[str, ...] = ()
    """The texts of those that it earned."""


class Preferences(BaseModel):
    # Keys that a later version wrote are kept for it.
    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    version: int = VERSION
    volume: float = Field(default=0.8, ge=0, le=1)
    muted: bool = False
    quality: Quality | None = None
    """The player's own choice. With none, each start suits the renderer."""
    fullscreen: bool = False
    size: tuple[_Side, _Side] | None = None
    zoom: float = Field(default=1.0, ge=0.75, le=1.5)
    meters: bool = True
    calm: bool = False
    """Whether the picture does without blur, glow, camera sweeps and all that flashes."""
    panel_folded: bool = False
    hints_done: int = Field(default=0, ge=0)
    best: dict[str, Best] = Field(default_factory=dict)
    """By the name of the challenge."""
    times: dict[str, Annotated[float, Field(ge=0, le=3600)]] = Field(default_factory=dict)
    """The seconds of each challenge's quickest win, which need not be its best."""
    scores: dict[str, Annotated[int, Field(ge=0, le=10**12)]] = Field(default_factory=dict)
    """The best of each show, and of each day's daily show."""
    hat: str = ""
    all_chapters: bool = False
    keys: dict[str, _Chords] = Field(default_factory=dict)
    """By the name of the action, for those that the player has changed."""

    def record(self, challenge: str, result: Best) -> bool:
        """Keep a result if it is the best so far, and say whether it was."""
        better = challenge not in self.best or result[:2] > self.best[challenge][:2]
        if better:
            self.best[challenge] = result
        return better

    def record_time(self, challenge: str, seconds: float) -> bool:
        """Keep a time if it is the quickest so far, and say whether it beat another."""
        before = self.times.get(challenge, seconds)
        self.times[challenge] = min(before, seconds)
        return seconds < before

    def record_score(self, show: str, score: int) -> None:
        self.scores[show] = max(self.scores.get(show, 0), score)


class Options(NamedTuple):
    """What the command line asks for. It holds for one run, and is not remembered."""

    size: tuple[int, int] | None = None
    quality: Quality | None = None
    muted: bool = False
    rules: Sequence["RuleFile"] = ()
    welcome: bool = False
    """Whether to show the title, and the first hints after it."""


class PreferenceFile:
    """Several windows may share the file. Trouble with it costs a warning, and never the game."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.preferences = self._read()
        self._written = self._tried = self.preferences.model_copy(deep=True)
        self._warned = False

    def write(self) -> None:
        """Store the preferences if they have changed since the last try."""
        if self.preferences != self._tried:
            self._store()

    def close(self) -> None:
        """Store what is left, even if it has failed before."""
        if self.preferences != self._written:
            self._store()

    def _store(self) -> None:
        try:
            with writing_to(self._path), file_lock(self._path.with_suffix(".lock"), _LOCK_SECONDS):
                write_atomically(self._path, json.dumps(self._merged(), indent=2).encode())
            self._written = self.preferences.model_copy(deep=True)
        except StampedeError as error:
            if not self._warned:
                _log.warning("settings will not be remembered: %s", error)
            self._warned = True
        self._tried = self.preferences.model_copy(deep=True)

    def _merged(self) -> dict[str, Any]:
        """The file as it now is, with this window's changes. Its better results are taken in."""
        stored = self._read()
        for challenge, result in stored.best.items():
            self.preferences.record(challenge, result)
        for challenge, seconds in stored.times.items():
            self.preferences.record_time(challenge, seconds)
        for show, score in stored.scores.items():
            self.preferences.record_score(show, score)
        own, before = self.preferences.model_dump(), self._written.model_dump()
        changes = {key: value for key, value in own.items() if value != before[key]}
        results = {key: own[key] for key in ("best", "times", "scores")}
        return own | stored.model_dump(exclude_unset=True) | changes | results

    def _read(self) -> Preferences:
        try:
            with self._path.open("rb") as file:
                stored = json.loads(file.read(_LARGEST_FILE))
        except (FileNotFoundError, NotADirectoryError):
            return Preferences()
        except (OSError, ValueError, RecursionError):
            stored = None
        if isinstance(stored, dict):
            stored = _migrated(stored)
        with contextlib.suppress(ValidationError):
            return Preferences.model_validate(stored)
        kept = self._path.with_suffix(".damaged")
        _log.warning("%s is damaged; using defaults for what cannot be read", self._path)
        with contextlib.suppress(OSError):
            kept.write_bytes(self._path.read_bytes())
        return _salvage(stored) if isinstance(stored, dict) else Preferences()


def _migrated(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 also stored the quality that the game had picked, and bonuses apart."""
    is_old = stored.get("version") == 1
    if is_old:
        stored["version"] = VERSION
    if not stored.pop("quality_chosen", not is_old):
        stored["quality"] = None
    best, bonuses = stored.get("best"), stored.pop("bonuses", None)
    if isinstance(best, dict) and isinstance(bonuses, dict):
        for name, result in best.items():
            if name in bonuses and isinstance(result, list):
                result[2:] = [bonuses[name]]
    return stored


def _salvage(stored: dict[str, Any]) -> Preferences:
    """One bad value should not cost the player's stars."""
    sound = {key: value for key, value in stored.items() if _is_valid({key: value})}
    if isinstance(best := stored.get("best"), dict):
        for name, result in best.items():
            if isinstance(result, list) and not _is_valid({"best": {name: result}}):
                del result[2:]
    for key in ("best", "times", "scores", "keys"):
        if isinstance(entries := stored.get(key), dict):
            sound[key] = {name: it for name, it in entries.items() if _is_valid({key: {name: it}})}
    return Preferences.model_validate(sound)


def _is_valid(values: dict[str, Any]) -> bool:
    try:
        Preferences.model_validate(values)
    except ValidationError:
        return False
    return True
