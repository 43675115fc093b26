"""The classic text format, one statement a line, read into the tree that YAML would give."""

import re
from collections.abc import Sequence

from stampede.errors import quote, suggestion
from stampede.files.catalogue import is_unique
from stampede.files.documents.document import Document, Node, Pairs
from stampede.files.spelling import GROUPED, recognise, squash
from stampede.sim.scene.scene import MAX_OBJECTS, Scene
from stampede.sim.scene.settings import BoidSettings

SETTINGS = ("rate", "mode", "velocity", "distance")
"""The statements that set the key of the same name. `boids` sets `max_number` and `mug`."""

LONGEST_LINE = 10_000

_COLUMNS = ("kind", "id", "x", "y")
_QUOTED = r""""[^"]{0,200}"|“[^”]{0,200}”|'[^']{0,200}'(?![^\s,;])"""
# A comma between two digits may be a decimal one, so it stays in its word for now.
_WORD = re.compile(rf"(?P<quoted>{_QUOTED})|(?P<comment>#.*)|(?:[^\s,;#]|(?<=\d),(?=\d))+")
_ASSIGNMENT = re.compile(r"^(\s*+\w++)\s*+[:=]")
_COMMA_COLUMNS = re.compile(r"[^\s;]*?[^\d\s;,],\S")
# Pasting leaves these about. Between emoji, or letters of some scripts, a joiner is spelling.
_INVISIBLE = re.compile(
    r"[\u200b\u200e\u200f\u2060]|(?<![^\0-\xff])[\u200c\u200d]|[\u200c\u200d](?![^\0-\xff])"
)


def parse_classic(text: str, name: str, kinds: Sequence[str]) -> Document:
    """Read the statements. Their values are checked later, as YAML's are."""
    reader = _Reader(name, kinds)
    for line, statement in enumerate(text.split("\n"), 1):
        if len(statement) > LONGEST_LINE:
            reader.complain(line, f"is longer than the limit of {LONGEST_LINE:,} characters")
        elif statement and (words := split_words(statement)):
            reader.take(words, line)
        reader.document.give_up_if_hopeless()
    return reader.document


def split_words(statement: str) -> list[str]:
    """The words of a line, whether spaces, commas or semicolons part them."""
    statement = _ASSIGNMENT.sub(r"\1 ", _INVISIBLE.sub("", statement)).strip()
    in_comma_columns = _COMMA_COLUMNS.match(statement)
    words: list[str] = []
    for found in _WORD.finditer(statement):
        word = found[0]
        if found["quoted"]:
            word = word[1:-1].strip()
        if found["comment"] or (not words and word.startswith("#")):
            break
        is_one_number = GROUPED.fullmatch(word) or (word.count(",") == 1 and "." not in word)
        if found["quoted"] or (is_one_number and not in_comma_columns):
            words.append(word)
        else:
            words += word.split(",")
    return [word for word in words if word]


def comment_start(statement: str) -> int | None:
    """Where a line's comment begins, if it has one."""
    if "#" in statement and not split_words(statement):  # a spreadsheet may have quoted it
        return statement.index("#")
    return next((found.start() for found in _WORD.finditer(statement) if found["comment"]), None)


class _Reader:
    def __init__(self, name: str, kinds: Sequence[str]) -> None:
        self._kinds = kinds
        self._columns: Sequence[str] = _COLUMNS
        self._settings = Pairs()
        self._objects: list[Node] = []
        self._stated: dict[str, int] = {}
        parts = {"boids": Node(self._settings, 1), "objects": Node(self._objects, 1)}
        self.document = Document(name, Node.table(parts, 1))
        self.complain = self.document.complain

    def take(self, words: list[str], line: int) -> None:
        header = ["kind" if squash(word) in ("name", "object") else squash(word) for word in words]
        if sorted(header) in (sorted(_COLUMNS), ["kind", "x", "y"]):
            self._columns = header
        elif {"kind", "x", "y"} <= set(header):
            self.complain(line, "the only columns are name, id, x and y")
            self.document.raise_mistakes()
        elif header == ["sep"]:
            pass  # Excel's note of its separator
        elif statement := recognise(words[0], ("boids", *SETTINGS)):
            self._setting(statement, words[1:], line)
        else:
            self._object(words, line)

    def _setting(self, statement: str, values: list[str], line: int) -> None:
        first = self._stated.setdefault(statement, line)
        if first != line:
            self.complain(line, f"'{statement}' is given twice, first on line {first}")
        elif not values:
            self.complain(line, f"{statement} has no value")
        elif statement != "boids":
            self._set(statement, values, line)
        else:
            numbers = [value for value in values if not value[0].isalpha()]
            self._set("max_number", numbers, line)
            self._set("mug", [value for value in values if value[0].isalpha()], line)

    def _set(self, key: str, values: list[str], line: int) -> None:
        if values:
            self._settings.pairs.append((Node(key, line), Node(" ".join(values), line, True)))

    def _object(self, words: list[str], line: int) -> None:
        columns = self._columns
        expects_id = "id" in columns
        if len(words) == 3:
            columns = [column for column in columns if column != "id"]
        elif not expects_id:
            columns = _COLUMNS
        row = dict(zip(columns, words, strict=False))
        kind = recognise(row.get("kind", ""), self._kinds)
        is_row = len(words) == len(columns) and any(c.isdigit() for c in row["x"] + row["y"])
        if kind is None and (not is_row or len(words) == 3):
            self.complain(line, self._unknown(words))
        elif len(words) != len(columns):
            self.complain(line, f"{kind} needs an id, x and y, but has {_count(words)}")
        elif expects_id and "id" not in row and row["x"].isalnum():
            message = f"is {quote(row['x'])} its id or its x?"
            self.complain(line, f"{kind} needs an id, x and y, but has two values; {message}")
        elif len(self._objects) == MAX_OBJECTS:
            self.complain(line, f"more objects than the limit of {MAX_OBJECTS}")
            self.document.raise_mistakes()
        elif kind and is_unique(kind) and (first := self._stated.setdefault(kind, line)) != line:
            self.complain(line, f"a second {kind}; a desk may have one, and line {first} has it")
        else:
            cells = {key: Node(word, line, True) for key, word in row.items()}
            self._objects.append(Node.table(cells, line))

    def _unknown(self, words: list[str]) -> str:
        word = words[0]
        if key := recognise(word, [*BoidSettings.model_fields, *Scene.written().model_fields]):
            if key in ("max_number", "mug"):
                return f"set {key} with a line such as 'boids 300 lefttop'"
            return f"{quote(word)} can be given only in a YAML scene"
        guess = suggestion(word[:60], ("boids", *SETTINGS, *self._kinds))
        if guess.endswith("?") and (len(words) == 2 or any(c.isdigit() for c in "".join(words))):
            return f"unknown statement {quote(word)}{guess}"
        return f"{quote(' '.join(words))} is not a statement; put # before a title or a note"


def _count(words: list[str]) -> str:
    values = len(words) - 1
    return {0: "no values", 1: "one value"}.get(values, f"{values} values")
