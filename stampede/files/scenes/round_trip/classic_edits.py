"""Editing classic text where its values differ from the wanted ones, and nowhere else."""

import re

from stampede.files.documents.document import Node
from stampede.files.scenes.round_trip.scene_text import (
    Edits,
    SceneText,
    Span,
    match_items,
    renumbered,
)


def edit_classic(old: SceneText, new: SceneText) -> str:
    edits = Edits(old)
    _edit_objects(edits, old, new)
    # `boids` states two keys on one line.
    statements: dict[int, list[str]] = {}
    for key, value in _cells(_part(new, "boids")).items():
        statements.setdefault(value.line, []).append(key)
    stated = _cells(_part(old, "boids"))
    for line, keys in statements.items():
        if any(old.values["boids"][key] != new.values["boids"][key] for key in keys):
            statement = new.text[slice(*new.line_span(line))]
            if old_line := next((stated[key].line for key in keys if key in stated), None):
                edits.replace(*_statement(old, old_line), statement)
            else:
                edits.insert(len(old.text), statement + "\n")
    return edits.result()


def _edit_objects(edits: Edits, old: SceneText, new: SceneText) -> None:
    rows, new_rows = _part(old, "objects").value, _part(new, "objects").value
    assert isinstance(rows, list) and isinstance(new_rows, list)
    was, now = old.values["objects"], new.values["objects"]
    matches = match_items(was, now)
    unsure = renumbered(was, matches)
    for index in set(range(len(rows))) - set(matches.values()):
        edits.remove_lines(rows[index].line, rows[index].line)
    at = old.line_span(rows[0].line)[0] if rows else len(old.text)
    row = rows[0] if rows else None
    for index, fresh in enumerate(new_rows):
        if index not in matches:
            edits.insert(at, _row_like(old, row, new, fresh) + "\n")
            continue
        row, values = rows[matches[index]], was[matches[index]]
        at = old.line_span(row.line)[1] + 1
        if matches[index] in unsure and "id" not in _cells(row):
            edits.replace(*_statement(old, row.line), _row_like(old, row, new, fresh))
            continue
        for key, cell in _spans(old, row).items():
            if values[key] != now[index][key]:
                edits.replace(*cell, str(_cells(fresh)[key].value))


def _row_like(old: SceneText, row: Node | None, new: SceneText, fresh: Node) -> str:
    """A new row, with the columns and the separator of an old one."""
    typed = new.text[slice(*new.line_span(fresh.line))]
    cells, spans = _cells(fresh), _spans(old, row) if row else {}
    if spans.keys() != cells.keys() or re.search("[\"']", typed):
        return typed
    *_, (_, end), (start, _) = spans.values()
    separator = re.search("[,;\t]", old.text[end:start])
    return (separator[0] if separator else " ").join(str(cells[key].value) for key in spans)


def _part(scene: SceneText, key: str) -> Node:
    return _cells(scene.document.root)[key]


def _cells(node: Node) -> dict[str, Node]:
    return {str(key.value): value for key, value in node.pairs}


def _spans(scene: SceneText, row: Node) -> dict[str, Span]:
    spans, (at, end) = {}, _statement(scene, row.line)
    for key, cell in _cells(row).items():
        if (start := scene.text.find(str(cell.value), at, end)) >= 0:
            at = start + len(str(cell.value))
            spans[key] = start, at
    return spans


def _statement(scene: SceneText, line: int) -> Span:
    """A line without its comment and the spaces round it."""
    start, end = scene.line_span(line)
    end = min([end, *(comment for comment, _ in scene.comments_in(start, end))])
    typed = scene.text[start:end]
    return end - len(typed.lstrip()), start + len(typed.rstrip())
