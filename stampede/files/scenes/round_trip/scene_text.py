"""A scene file's text: what it means, where its comments are, and edits that spare them."""

import bisect
import contextlib
import difflib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from stampede.errors import StampedeError
from stampede.files.documents.document import Document, Node
from stampede.files.documents.yaml_reader import LOADER, as_meant, span
from stampede.files.scenes.classic import comment_start
from stampede.files.scenes.loading import is_yaml, parse_scene
from stampede.files.scenes.resolving import ReadAsset, resolve, with_defaults

Span = tuple[int, int]

_COMMENT = re.compile(r"#[^\n\x85\u2028\u2029]*")


class SceneText:
    def __init__(self, text: str, path: Path, read_asset: ReadAsset) -> None:
        self.path, self._read_asset = path, read_asset
        self.is_yaml = is_yaml(text, path)
        text = text.removesuffix("\n") + "\n"
        self.text = as_meant(text) if self.is_yaml else text
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self.text))]
        self.comments = list(self._yaml_comments() if self.is_yaml else self._classic_comments())
        self.document = Document(str(path), Node("", 1))
        self.values: dict[str, Any] = {}
        """Every value, defaults too. Empty if the file has mistakes."""
        with contextlib.suppress(StampedeError):
            self.document = parse_scene(self.text, path)
            self.values = with_defaults(resolve(self.document, read_asset))

    def with_text(self, text: str) -> "SceneText":
        return SceneText(text, self.path, self._read_asset)

    def line_at(self, index: int) -> int:
        return bisect.bisect(self._line_starts, index)

    def line_span(self, line: int) -> Span:
        """Without its newline."""
        return self._line_starts[line - 1], self._line_starts[line] - 1

    def before(self, index: int) -> str:
        """What precedes an index on its line."""
        return self.text[self._line_starts[self.line_at(index) - 1] : index]

    def comments_in(self, start: int, end: int) -> list[Span]:
        first, last = (bisect.bisect_left(self.comments, (index, 0)) for index in (start, end))
        return self.comments[first:last]

    def _classic_comments(self) -> Iterator[Span]:
        for line in range(1, len(self._line_starts)):
            start, end = self.line_span(line)
            if (at := comment_start(self.text[start:end])) is not None:
                yield start + at, end

    def _yaml_comments(self) -> Iterator[Span]:
        """They lie between the tokens. Past a syntax error, every # counts."""
        gaps, done = [], 0
        with contextlib.suppress(yaml.YAMLError):
            for token in yaml.scan(self.text, LOADER):
                start, end = span(token)
                gaps.append((done, start))
                if getattr(token, "style", None) in ("|", ">"):  # its first line may have one
                    gaps.append((start, self.text.index("\n", start)))
                done = max(done, end)
        for start, end in [*gaps, (done, len(self.text))]:
            yield from (found.span() for found in _COMMENT.finditer(self.text, start, end))


def name_of(item: Any) -> str:
    """What an item of a list is known by from one save to the next: its name, or else itself."""
    if isinstance(item, dict) and {"kind", "id"} <= item.keys():
        return f"{item['kind']}-{item['id']}"
    return str(item.get("name", item) if isinstance(item, dict) else item)


class Edits:
    """Indices and lines are those of the old text, however many edits have been made."""

    def __init__(self, old: SceneText) -> None:
        self._old = old
        self._edits: list[tuple[int, int, str]] = []

    def insert(self, at: int, text: str) -> None:
        self._edits.append((at, at, text))

    def replace(self, start: int, end: int, text: str) -> None:
        """Comments in what is replaced move to the lines above."""
        before = self._old.before(start)
        indent = before.removesuffix(before.lstrip())
        for first, last in self._old.comments_in(start, end):
            self.insert(start - len(before), f"{indent}{self._old.text[first:last]}\n")
        self._edits.append((start, end, text))

    def remove_lines(self, first: int, last: int) -> None:
        """Lines with a comment are commented out instead, so that it still makes sense."""
        start, end = self._old.line_span(first)[0], self._old.line_span(last)[1] + 1
        lines = self._old.text[start:end] if self._old.comments_in(start, end) else ""
        self._edits.append((start, end, re.sub(r"(?m)^( *+)(?=[^#\n])", r"\1# ", lines)))

    def result(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [self._old.text[done:start], text]
            done = max(done, end)
        return "".join(pieces) + self._old.text[done:]


def match_items(old: list[Any], new: list[Any]) -> dict[int, int]:
    """For each new item that stands for an old one, that one's index. The order is kept."""
    names = [name_of(item) for item in old], [name_of(item) for item in new]
    matches = {}
    for change, *ends in difflib.SequenceMatcher(None, *names, autojunk=False).get_opcodes():
        for was, now in zip(range(*ends[:2]), range(*ends[2:]), strict=False):
            # An item with no name was edited. An object of another name is another object.
            if change == "equal" or names[0][was] == str(old[was]):
                matches[now] = was
    return matches


def renumbered(old: list[Any], matches: dict[int, int]) -> set[int]:
    """The objects that must now state their ids, since one of their kind has gone."""
    kinds = {
        i: item["kind"]
        for i, item in enumerate(old)
        if isinstance(item, dict) and "id" in item and "kind" in item
    }
    gone = {kinds[index] for index in kinds.keys() - matches.values()}
    return {index for index, kind in kinds.items() if kind in gone}
