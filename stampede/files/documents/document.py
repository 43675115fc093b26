"""A file as a tree of text that remembers its lines, and the mistakes found in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from stampede.errors import StampedeError
from stampede.sim.scene.keys import KeyPath

MAX_MISTAKES_SHOWN = 50


@dataclass(frozen=True, slots=True)
class Node:
    """A value as it was typed. Only the declaration knows whether `007` is a number or a name."""

    value: "str | list[Node] | Pairs"
    line: int
    quoted: bool = False
    start: int = 0
    end: int = 0
    """Where it is in the text that `yaml_reader.as_meant` gives. Classic text has only lines."""

    @classmethod
    def table(cls, values: Mapping[str, "Node"], line: int) -> "Node":
        return cls(Pairs([(cls(key, node.line), node) for key, node in values.items()]), line)

    @property
    def pairs(self) -> "list[tuple[Node, Node]]":
        """Its own keys and their values, if it has any."""
        return self.value.pairs if isinstance(self.value, Pairs) else []


@dataclass(frozen=True, slots=True)
class Pairs:
    """Keys and their values, in the file's order and with any repeats."""

    pairs: list[tuple[Node, Node]] = field(default_factory=list)
    inherited: list[tuple[Node, Node]] = field(default_factory=list)
    """From YAML's merge key. These give way to `pairs`, and later ones to earlier."""


@dataclass
class Document:
    name: str
    root: Node
    lines: dict[KeyPath, int] = field(default_factory=dict)
    """Where each value is. Validation fills this in."""
    mistakes: list[tuple[int, str]] = field(default_factory=list)

    def line(self, path: KeyPath) -> int:
        """The line of a value, or else of the nearest thing that holds it."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)

    def complain(self, where: KeyPath | int, message: str) -> None:
        """Note a mistake at a key or on a line, and carry on."""
        self.mistakes.append((where if isinstance(where, int) else self.line(where), message))

    def raise_mistakes(self) -> None:
        """Raise one error with a line for each mistake, if there are any."""
        mistakes = sorted(dict.fromkeys(self.mistakes), key=lambda mistake: mistake[0])
        lines = [f"{self.name}:{line}: {text}" for line, text in mistakes[:MAX_MISTAKES_SHOWN]]
        if len(mistakes) > len(lines):
            lines.append(f"{self.name}: and more mistakes after these")
        if lines:
            raise StampedeError("\n".join(lines))

    def give_up_if_hopeless(self) -> None:
        """Stop once there are more mistakes than are shown, so that junk is refused quickly."""
        if len(self.mistakes) > 4 * MAX_MISTAKES_SHOWN:
            self.raise_mistakes()
