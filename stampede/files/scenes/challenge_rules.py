"""Completing the tidy data of a challenge."""

from collections.abc import Collection

from stampede.files.document import Document, Node, Pairs
from stampede.files.spelling import recognise
from stampede.files.validation import Data, build, tidy
from stampede.sim.invariants import rows_of
from stampede.sim.settings import BoidSettings

_TOP = ("challenge",)


def complete_challenge(document: Document, challenge: Data, objects: Collection[str]) -> None:
    respell(challenge, "settings", BoidSettings.model_fields)
    for part in ("goals", "limits", "solution"):
        for _, row in rows_of(challenge, part, _TOP):
            for key in ("object", "place", "objects", "move", "upon", "turn", "handle"):
                respell(row, key, objects)
    # The declaration leaves a step's `set` open, so it is held to the herd's settings here.
    for step, row in rows_of(challenge, "solution", _TOP):
        if isinstance(row.get("set"), dict):
            place = (*step, "set")
            pairs = Pairs([(Node(key, node.line), node) for key, node in row["set"].items()])
            values = tidy(document, Node(pairs, document.line(place)), BoidSettings, place)
            row["set"] = values if build(document, BoidSettings, values, place) else {}


def respell(row: Data, key: str, choices: Collection[str]) -> None:
    """Give a word, or each of a list of words, its proper spelling if it has one."""

    def proper(word: object) -> object:
        return (isinstance(word, str) and recognise(word, choices)) or word

    if key in row:
        row[key] = [*map(proper, row[key])] if isinstance(row[key], list) else proper(row[key])
