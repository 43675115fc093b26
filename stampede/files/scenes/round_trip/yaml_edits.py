"""Editing YAML where its values differ from the wanted ones, and nowhere else."""

import re
import textwrap
from typing import Any

from stampede.files.documents.document import Node, Pairs
from stampede.files.documents.yaml_writer import as_block, as_flow
from stampede.files.scenes.round_trip.scene_text import (
    Edits,
    SceneText,
    Span,
    match_items,
    renumbered,
)
from stampede.files.spelling import recognise

_ANCHOR = re.compile(r"(?:&\S+\s+)?")
_COMMA = re.compile(r" *, *")
_LINE_END = re.compile(r"[ \t]*,?[ \t]*(?:#.*)?\n")


def edit_yaml(old: SceneText, new: SceneText) -> str:
    editor = _Editor(old, new)
    editor.table(old.document.root, old.values, new.values, new.document.root)
    return editor.edits.result()


class _Editor:
    """Each step takes the old node, its old and new values, and the node that a new file has."""

    def __init__(self, old: SceneText, new: SceneText) -> None:
        self.edits = Edits(old)
        self._old, self._text, self._new_text = old, old.text, new.text

    def table(self, node: Node, old: Any, new: Any, fresh: Node | None) -> None:
        entries = _entries(node, old)
        models = {key: value for key, (_, value) in _entries(fresh, new).items()}
        is_flow, kept = self._is_flow(node), list[Span]()
        for key, (name, value) in entries.items():
            whole = self._trimmed(name.start, value.end if _is_typed(value) else name.end)
            if key not in new or (new[key] is None and old.get(key) is not None and kept):
                self._remove(whole)
                continue
            kept.append(whole)
            model = models.get(key)
            if old.get(key) == new[key] or self._inside(value, old.get(key), new[key], model):
                continue
            if isinstance(value.value, str) and _is_typed(value):
                self._replace(value, self._flow(new[key], model))
            else:
                entry = self._entry(key, new[key], model, is_flow or self._is_flow(value))
                self.edits.replace(*whole, entry.replace("\n", "\n" + self._indent(name)))
        for key in new:
            if key not in entries and (key not in old or old[key] != new[key]):
                entry = self._entry(key, new[key], models.get(key), is_flow)
                lines = textwrap.indent(entry, self._indent(node))
                self._add(node, kept[-1] if kept else None, entry if is_flow else lines)

    def _list(self, node: Node, old: list[Any], new: list[Any], fresh: Node | None) -> None:
        items = node.value
        assert isinstance(items, list)
        matches = match_items(old, new)
        unsure, previous = renumbered(old, matches), None
        for index in set(range(len(old))) - set(matches.values()):
            self._remove(self._trimmed(items[index].start, items[index].end))
        for index, value in enumerate(new):
            model = fresh.value[index] if fresh and isinstance(fresh.value, list) else None
            if index not in matches:
                dash = "" if self._is_flow(node) else f"{self._indent(node)}- "
                self._add(node, previous, dash + self._flow(value, model))
                continue
            item, was = items[matches[index]], old[matches[index]]
            if matches[index] in unsure and "id" not in _entries(item, was):
                was = was | {"id": None}
            if was != value and not self._inside(item, was, value, model):
                self._replace(item, self._flow(value, model))
            previous = self._trimmed(item.start, item.end)

    def _inside(self, node: Node, old: Any, new: Any, fresh: Node | None) -> bool:
        """Edit a collection part by part, if it is written out here and keeps its type."""
        if self._text[self._start(node)] == "*" or type(old) is not type(new) or not old:
            return False
        if isinstance(node.value, Pairs):
            self.table(node, old, new, fresh)
        elif isinstance(node.value, list):
            self._list(node, old, new, fresh)
        return not isinstance(node.value, str)

    def _flow(self, value: Any, fresh: Node | None) -> str:
        """A value on one line, with only the keys that a new file would give it."""
        typed = self._new_text[fresh.start : fresh.end] if fresh else ""
        if typed.startswith("{") or typed.isdecimal():  # where an id has no quotes
            return typed
        return as_flow(_without_defaults(value, fresh))

    def _entry(self, key: str, value: Any, fresh: Node | None, is_flow: bool) -> str:
        if is_flow or not isinstance(value, dict | list):
            return f"{as_flow(key)}: {self._flow(value, fresh)}"
        return as_block({key: _without_defaults(value, fresh)}).rstrip("\n")

    def _replace(self, node: Node, text: str) -> None:
        self.edits.replace(*self._trimmed(self._start(node), node.end), text)

    def _add(self, parent: Node, after: Span | None, text: str) -> None:
        """Put an entry or an item after another, or else first."""
        start = self._start(parent)
        if not self._is_flow(parent):
            if after:
                self.edits.insert(self._text.index("\n", after[1]) + 1, text + "\n")
            else:
                self.edits.insert(start - len(self._old.before(start)), text + "\n")
        elif after:
            self.edits.insert(after[1], f", {text}")
        else:
            self.edits.insert(start + 1, f"{text}, ")

    def _remove(self, part: Span) -> None:
        start, end = part
        before = self._old.before(start)
        if before.strip() in ("", "-") and _LINE_END.match(self._text, end):
            self.edits.remove_lines(self._old.line_at(start), self._old.line_at(end))
        elif comma := _COMMA.match(self._text, end):
            self.edits.replace(start, comma.end(), "")
        else:
            self.edits.replace(start - len(before) + len(before.rstrip(", ")), end, "")

    def _start(self, node: Node) -> int:
        """Where a node begins, after its anchor."""
        found = _ANCHOR.match(self._text, node.start, node.end)
        return found.end() if found else node.start

    def _is_flow(self, node: Node) -> bool:
        return self._text[self._start(node) : node.end].startswith(("{", "[")) and node.value != []

    def _indent(self, node: Node) -> str:
        return " " * len(self._old.before(self._start(node)))

    def _trimmed(self, start: int, end: int) -> Span:
        """Folded text takes in the blank lines after it."""
        return start, start + len(self._text[start:end].rstrip())


def _entries(node: Node | None, values: Any) -> dict[str, tuple[Node, Node]]:
    """A mapping's own entries, by the proper spelling of their keys."""
    entries = {}
    for name, value in node.pairs if node else ():
        typed = str(name.value)
        key = recognise(typed, values) or recognise(typed.partition(":")[0], values)  # {x:0.5}
        entries[key or typed] = name, value
    return entries


def _is_typed(node: Node) -> bool:
    return node.end > node.start


def _without_defaults(value: Any, fresh: Node | None) -> Any:
    if fresh and isinstance(value, dict):
        entries = _entries(fresh, value).items()
        return {key: _without_defaults(value[key], node) for key, (_, node) in entries}
    if fresh and isinstance(fresh.value, list):
        return [_without_defaults(*pair) for pair in zip(value, fresh.value, strict=True)]
    return value
