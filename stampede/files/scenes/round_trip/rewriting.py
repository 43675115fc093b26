"""Making a scene's new text as like its old file as it can be, while meaning the same."""

import bisect
import contextlib
import textwrap
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from stampede.errors import StampedeError
from stampede.files.assets import read_asset
from stampede.files.documents.yaml_reader import DISGUISED_HASH
from stampede.files.scenes.classic import LONGEST_LINE
from stampede.files.scenes.round_trip.classic_edits import edit_classic
from stampede.files.scenes.round_trip.scene_text import SceneText, name_of
from stampede.files.scenes.round_trip.yaml_edits import edit_yaml
from stampede.files.scenes.shipped import SCENE_SUFFIXES
from stampede.files.text import MAX_TEXT_BYTES, MEGABYTE, decode, read_ordinary
from stampede.sim.scene.keys import KeyPath

_PASSES = 3
"""Editing an anchor changes its aliases too, and the next pass puts those right."""
_LONGEST_COMMENT = LONGEST_LINE // 2


def like_original(
    text: str, path: Path, assets: Mapping[str, bytes], originals: Sequence[Path]
) -> str:
    """`text`, which is bound for `path`, in the manner of the first original that is a scene's."""

    def read(text: str, path: Path) -> SceneText:
        folder = path.parent
        return SceneText(text, path, lambda name, _: assets.get(name) or read_asset(folder, name))

    for original in originals:
        with contextlib.suppress(StampedeError):
            data = read_ordinary(original, MAX_TEXT_BYTES)
            old = read(decode(data, str(original)), original)
            # A mesh has comments too.
            if old.values or original == path or original.suffix.lower() in SCENE_SUFFIXES:
                break
    else:
        return text
    new = read(text, path)
    text = (_edited(old, new) or carry_comments(old, new)).replace(DISGUISED_HASH, "#")
    text = text.replace("\n", "\r\n") if b"\r\n" in data.replace(b"\0", b"") else text
    if len(text.encode()) > MAX_TEXT_BYTES:
        limit = f"{MAX_TEXT_BYTES // MEGABYTE} MB"
        raise StampedeError(f"{path}: with its comments, it would pass the limit of {limit}")
    return text


def _edited(old: SceneText, new: SceneText) -> str | None:
    """The old text with the new values, if it can be edited to read back as just those."""
    is_blank = len(old.document.lines) < 2
    if old.is_yaml != new.is_yaml or old.path.suffix.lower() == ".json" or is_blank:
        return None
    edit = edit_yaml if new.is_yaml else edit_classic
    for _ in range(_PASSES):
        if not old.values or not new.values:
            break
        old = new.with_text(edit(old, new))
        if old.values == new.values:
            return old.text
    return None


def carry_comments(old: SceneText, new: SceneText) -> str:
    """Each comment goes beside or above what it did or, if its subject has gone, to the end."""
    subjects: dict[int, KeyPath] = {}
    for key_path, line in _lines(old).items():
        subjects.setdefault(line, key_path)
    stated, new_lines = sorted(subjects), _lines(new)
    lines = [*new.text.split("\n")[:-1], ""]
    above: dict[int, list[str]] = defaultdict(list)
    for start, end in old.comments:
        comment, statement = _plain(old.text[start:end]), _plain(old.before(start))
        line = old.line_at(start)
        index = bisect.bisect(stated, line) - bool(statement)
        if not stated or line < stated[0]:
            above[0].append(comment)
        elif index == len(stated) or not (to := _line_of(subjects[stated[index]], new_lines)):
            above[len(lines)].append(f"# {statement}  {comment}" if statement else comment)
        elif statement and len(lines[to - 1] + comment) < _LONGEST_COMMENT:
            lines[to - 1] += f"  {comment}"
        else:
            above[to].append(comment)
    result = _wrapped(above[0], "")
    for number, text in enumerate(lines, 1):
        result += [*_wrapped(above[number], text.removesuffix(text.lstrip())), text]
    return "\n".join(result)


def _lines(scene: SceneText) -> dict[KeyPath, int]:
    """The line of each value, outermost first, with the items of lists known by name."""
    lines = {}
    for key_path, line in scene.document.lines.items():
        if len(key_path) > (0 if scene.is_yaml else 1):  # classic text has no line for a section
            lines[_named(key_path, scene.values)] = line
    return lines


def _named(key_path: KeyPath, values: Any) -> KeyPath:
    named: list[str | int] = []
    for part in key_path:
        if isinstance(values, list) and isinstance(part, int):
            values = values[part]
            named.append(name_of(values) if name_of(values) != str(values) else part)
        else:
            values = values.get(part) if isinstance(values, dict) else None
            named.append(part)
    return tuple(named)


def _line_of(key_path: KeyPath, lines: dict[KeyPath, int]) -> int | None:
    """A value's line, or that of the item that holds it. A whole section is too vague."""
    while key_path not in lines and len(key_path) > 2:
        key_path = key_path[:-1]
    return lines.get(key_path)


def _plain(text: str) -> str:
    """Without what either format would refuse, or take for the end of a line."""
    text = text.replace(DISGUISED_HASH, "#")
    refused = [*range(0x0B, 0x0D), *range(0x7F, 0xA0), 0x2028, 0x2029, 0xFFFE, 0xFFFF]
    return text.translate(dict.fromkeys(refused, " ")).strip()


def _wrapped(comments: list[str], indent: str) -> list[str]:
    wrapper = textwrap.TextWrapper(
        _LONGEST_COMMENT, indent, f"{indent}# ", expand_tabs=False, replace_whitespace=False
    )
    return [line for comment in comments for line in wrapper.wrap(comment)]
