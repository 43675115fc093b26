"""VRML97's grammar, which is the same for every node, so one that we do not know does no harm."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from stampede.errors import StampedeError, quote
from stampede.files.text import line_at

DEEPEST = 100
MAX_NODES = 100_000
_MAX_TOKENS = 20 * MAX_NODES
_MAX_PROTO_TEXT = 16 << 20

_SPACE = r"(?:[\s,]++|\#[^\n]*+)*+"
# A whole run of numbers is one token, and is converted only if it is needed.
_TOKEN = re.compile(
    rf"""{_SPACE}(?:
        (?P<numbers>(?:[-+.\d][-+.\w]*+{_SPACE})++)
      | (?P<word>[^\s,\#"{{}}\[\]]++)
      | (?P<string>"(?:[^"\\]++|\\.)*+")
      | (?P<mark>.)
      | (?P<end>)
    )""",
    re.VERBOSE | re.DOTALL,
)
_DECLARATIONS = ("field", "exposedField", "eventIn", "eventOut")


class Token(NamedTuple):
    kind: str
    text: str
    offset: int


@dataclass(eq=False)
class VrmlNode:
    kind: str
    offset: int
    fields: dict[str, "Values"] = field(default_factory=dict)


Values = list[VrmlNode | Token]


class _Proto(NamedTuple):
    defaults: dict[str, Values]
    start: int
    end: int


class Parser:
    """`known` names the nodes that keep their meaning even if the file has a PROTO for them."""

    def __init__(self, text: str, name: str, known: frozenset[str]) -> None:
        self._text, self._name, self._known = text, name, known
        self._defined: dict[str, VrmlNode] = {}
        self._protos: dict[str, _Proto] = {}
        self._arguments: dict[str, Values] = {}
        self._depth = self._nodes = self._tokens = self._proto_text = 0
        self._seek(0)

    def parse(self) -> VrmlNode:
        """The whole file, as a Group."""
        return VrmlNode("Group", 0, {"children": self._values_until("")})

    def place(self, offset: int) -> str:
        return f"{self._name}:{line_at(self._text, offset)}"

    def refuse(self, offset: int, cause: str) -> NoReturn:
        raise StampedeError(f"{self.place(offset)}: {cause}")

    def _seek(self, offset: int) -> None:
        match = _TOKEN.match(self._text, offset)
        assert match and match.lastgroup
        self._next = Token(match.lastgroup, match[match.lastgroup], match.start(match.lastgroup))
        self._tokens += 1
        if self._tokens > _MAX_TOKENS:
            self.refuse(offset, f"more than the limit of {_MAX_TOKENS:,} words and brackets")

    def _take(self) -> Token:
        token = self._next
        self._seek(token.offset + len(token.text))
        return token

    def _accept(self, text: str) -> bool:
        return self._next.text == text and bool(self._take())

    def _unexpected(self, wanted: str) -> NoReturn:
        found = quote(self._next.text.split()[0]) if self._next.text else "the end of the file"
        self.refuse(self._next.offset, f"expected {wanted}, but found {found}")

    def _expect(self, mark: str) -> None:
        if not self._accept(mark):
            self._unexpected(f"'{mark}'")

    def _word(self, wanted: str = "a name") -> str:
        if self._next.kind != "word":
            self._unexpected(wanted)
        return self._take().text

    def _label(self) -> str:
        """The name after DEF or USE. Some exporters begin it with a digit, which is not allowed."""
        token = self._next
        if token.kind != "numbers":
            return self._word()
        label = token.text.split()[0]
        self._seek(token.offset + len(label))
        return label

    def _values_until(self, closer: str) -> Values:
        values: Values = []
        while not self._accept(closer):
            if not self._statement():
                values += self._single(f"a node, a value or '{closer}'" if closer else "a node")
        return values

    def _value(self) -> Values:
        if self._accept("["):
            return self._values_until("]")
        return self._single("a value")

    def _single(self, wanted: str) -> Values:
        token = self._next
        if token.kind in ("numbers", "string") or token.text.upper() in ("TRUE", "FALSE"):
            return [self._take()]
        word = self._word(wanted)
        if word == "NULL":
            return []
        if word == "USE":
            if (label := self._label()) not in self._defined:
                self.refuse(token.offset, f"USE of {quote(label)}, which no DEF has named")
            return [self._defined[label]]
        node = VrmlNode(word, token.offset)
        if word == "DEF":
            self._defined[self._label()] = node
            node.kind = self._word("a node")
        self._fill(node)
        return [node]

    def _fill(self, node: VrmlNode) -> None:
        self._nodes += 1
        self._depth += 1
        if self._depth > DEEPEST:
            self.refuse(node.offset, f"nodes are nested deeper than the limit of {DEEPEST}")
        if self._nodes > MAX_NODES:
            self.refuse(node.offset, f"more than the limit of {MAX_NODES:,} nodes")
        self._expect("{")
        node.fields = self._fields_until("}")
        if node.kind in self._protos and node.kind not in self._known:
            self._instantiate(node, self._protos[node.kind])
        self._depth -= 1

    def _fields_until(self, closer: str) -> dict[str, Values]:
        fields = {}
        while not self._accept(closer):
            if self._statement():
                continue
            first = key = self._word(f"the name of a field or '{closer}'")
            if first in _DECLARATIONS:
                self._word("a type")
                key = self._word()
            if self._accept("IS"):
                if (argument := self._word()) in self._arguments:
                    fields[key] = self._arguments[argument]
            elif first not in ("eventIn", "eventOut"):
                fields[key] = self._value()
        return fields

    def _statement(self) -> bool:
        """Read a ROUTE, PROTO or EXTERNPROTO, if one comes next. No link is ever followed."""
        if self._accept("ROUTE"):
            while not self._accept("TO"):
                self._route_part("'TO'")
            while "." not in (part := self._route_part("an event")) or part.endswith("."):
                pass
        elif self._accept("EXTERNPROTO"):
            self._word()
            self._skip("[", "]")
            self._skip("[", "]") if self._next.text == "[" else self._take()
        elif self._accept("PROTO"):
            self._declare()
        else:
            return False
        return True

    def _route_part(self, wanted: str) -> str:
        if self._next.kind not in ("word", "numbers"):
            self._unexpected(wanted)
        if self._next.text.strip() == ".":
            self._take()
            return "." + self._word(wanted)
        return self._take().text.strip()

    def _declare(self) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            self.refuse(self._next.offset, f"PROTOs are nested deeper than the limit of {DEEPEST}")
        name = self._word()
        self._expect("[")
        defaults = self._fields_until("]")
        start = self._next.offset
        self._skip("{", "}")
        self._protos[name] = _Proto(defaults, start + 1, self._next.offset)
        self._depth -= 1

    def _skip(self, opener: str, closer: str) -> None:
        self._expect(opener)
        open_count = 1
        while open_count:
            if self._next.kind == "end":
                self._unexpected(f"'{closer}'")
            text = self._take().text
            open_count += (text == opener) - (text == closer)

    def _instantiate(self, node: VrmlNode, proto: _Proto) -> None:
        """Read the PROTO's body again with this node's fields. Its first node is what is seen."""
        self._proto_text += proto.end - proto.start + len(proto.defaults)
        if self._proto_text > _MAX_PROTO_TEXT:
            self.refuse(node.offset, f"PROTOs expand past the limit of {_MAX_PROTO_TEXT >> 20} MB")
        outer = self._next, self._defined, self._arguments
        self._defined, self._arguments = {}, proto.defaults | node.fields
        self._seek(proto.start)
        for first in self._values_until("}")[:1]:
            if isinstance(first, VrmlNode):
                node.kind, node.fields = first.kind, first.fields
        self._next, self._defined, self._arguments = outer
