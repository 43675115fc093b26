"""YAML, and so JSON, as a `Document`. Nesting and what aliases expand to are limited."""

import os
import re
from typing import Any

import yaml

from stampede.errors import StampedeError, quote
from stampede.files.documents.document import Document, Node, Pairs
from stampede.files.text import line_at, read_text

MAX_NESTING = 32
MAX_VALUES = 200_000
"""Counting each alias as all that it stands for, and long text as several."""
_CHARACTERS_TO_A_VALUE = 100

_TOO_DEEP = f"is nested deeper than the limit of {MAX_NESTING}"
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

# YAML would take an unquoted colour for a comment, so its # passes the parser in disguise.
_COLOUR = re.compile(r"(?i)(colou?r['\"]? ?:[ \t]{1,40})#(?=(?:[0-9a-f]{3}){1,2}\b)")
DISGUISED_HASH = "\ufdd0"  # Unicode sets it aside, so no text has it.
_OPENS_AS_JSON = re.compile(r"(?:\s++|//.*+)*+\{\s*+[\"/]")
_JSON_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|(?<!\S)//')
_JSON_PAIR = re.compile(r"(?i)(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})")


def read_yaml(path: str | os.PathLike[str]) -> Document:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, name: str) -> Document:
    text = as_meant(text)
    try:
        return Document(name, _Composer(text, name).root())
    except yaml.MarkedYAMLError as error:
        raise StampedeError(f"{name}:{_explain(error, text)}") from None
    except yaml.reader.ReaderError as error:
        line = line_at(text, max(text.find(chr(error.character)), 0))
        raise StampedeError(f"{name}:{line}: has a character that YAML does not allow") from None


def as_meant(text: str) -> str:
    """Mend what looks right in an editor but is not YAML."""
    text = re.sub("[\u00a0\u202f]", " ", text)
    text = re.sub(r"(?m)^[ \t-]+", lambda indent: indent[0].expandtabs(2), text)
    if _OPENS_AS_JSON.match(text):
        text = _JSON_COMMENT.sub(lambda found: found[1] or "#", text)
    text = _JSON_PAIR.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text)
    return _COLOUR.sub(rf"\1{DISGUISED_HASH}", text)


def _explain(error: yaml.MarkedYAMLError, text: str) -> str:
    context, problem = error.context or "", error.problem or ""
    # An unclosed bracket or quote is noticed far below the line that opened it.
    unclosed = any(part in context for part in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    line = min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else 1
    if "nesting" in problem:  # libyaml reads ahead, and has a higher limit of its own
        return f"{line}: {_TOO_DEEP}"
    if text.split("\n")[line - 1].startswith("```"):
        advice = "remove the lines that begin with ```, which belong to Markdown"
    elif "simple key" in context:
        advice = "write 'key: value', with a space after the colon"
    elif unclosed:
        advice = "check its commas, brackets and quotes"
    elif "mapping values" in problem:
        advice = "check the indentation, put a space after each key's colon, and quote other colons"
    else:
        advice = "check the indentation, and quote text that begins with a symbol"
    return f"{line}: not valid YAML ({problem}); {advice}"


class _Composer:
    """Makes the tree from the parser's events."""

    def __init__(self, text: str, name: str) -> None:
        self._events, self._name = yaml.parse(text, LOADER), name
        self._anchors: dict[str | None, tuple[Node, int]] = {}
        """Each with the count of values in it."""
        self._values = 0

    def root(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)).value != "":
                if root:
                    raise self._error(node.line, "a second document begins here; remove the '---'")
                root = node
        return root or Node("", 1)

    def _node(self, event: Any, depth: int) -> Node:
        line, (start, end), before = event.start_mark.line + 1, span(event), self._values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(line, f"the alias {quote(event.anchor)} has no anchor above it")
            node, values = self._anchors[event.anchor]
            node = Node(node.value, line, node.quoted, start, end)
        elif isinstance(event, yaml.ScalarEvent):
            text = event.value.replace(DISGUISED_HASH, "#")
            node = Node(text, line, bool(event.style), start, end)
            values = 1 + len(text) // _CHARACTERS_TO_A_VALUE
        elif depth == MAX_NESTING:
            raise self._error(line, _TOO_DEEP)
        else:
            items = []
            while isinstance(following := next(self._events), yaml.NodeEvent):
                items.append(self._node(following, depth + 1))
            # The end of a block is noticed only at whatever comes next.
            end = span(following)[1] if event.flow_style else items[-1].end
            value = _table(items) if isinstance(event, yaml.MappingStartEvent) else items
            node, values = Node(value, line, False, start, end), 1
        self._values += values
        if self._values > MAX_VALUES:
            limit = f"{MAX_VALUES:,} values, counting what its aliases stand for"
            raise self._error(line, f"holds more than the limit of {limit}")
        self._anchors[event.anchor] = node, self._values - before
        return node

    def _error(self, line: int, message: str) -> StampedeError:
        return StampedeError(f"{self._name}:{line}: {message}")


def span(part: Any) -> tuple[int, int]:
    """Where an event or a token starts and ends, in characters."""
    return part.start_mark.index, part.end_mark.index


def _table(children: list[Node]) -> Pairs:
    table = Pairs()
    for key, value in zip(children[::2], children[1::2], strict=True):
        merged = value.value if isinstance(value.value, list) else [value]
        parents = [node.value for node in merged if isinstance(node.value, Pairs)]
        if key.value == "<<" and not key.quoted and len(parents) == len(merged):
            for parent in parents:
                table.inherited.extend(parent.pairs + parent.inherited)
        elif key.value != "$schema":  # That is for the user's editor.
            table.pairs.append((key, value))
    return table
