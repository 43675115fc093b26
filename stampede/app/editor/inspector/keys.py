"""What a declaration says about each of its keys, and reading a value that is typed for one."""

import functools
import math
import re
import types
from typing import Any, NamedTuple, get_origin

from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from stampede.app.ui.controls import Scale
from stampede.app.ui.figures import with_unit
from stampede.errors import StampedeError
from stampede.files.documents.validation import options_of, tidy, words_in
from stampede.files.documents.yaml_reader import parse_yaml
from stampede.files.documents.yaml_writer import as_flow
from stampede.files.spelling import counted
from stampede.sim.scene.challenge import Challenge, Goal, Limit, Spot, Time
from stampede.sim.scene.keys import Declaration

LONGEST_TEXT = 600
_SLIDER_TOPS = {"m": 4.0, "s": 600.0, "": 10_000.0, "/s": 10_000.0}
"""A slider ends here at the latest. A value that is typed may go further."""
_LEFT_OUT = re.compile(r"Left out, ([^.;,]{1,24})\.")
_TITLES = {
    Goal: {"seconds": "Held for", "then": "Waits its turn"},
    Goal | Limit: {
        "text": "Wording",
        "bonus": "Only for a star",
        "object": "What",
        "objects": "Which ones",
        "place": "Where",
        "number": "How many",
        "most": "At most",
        "within": "How near",
        "level": "Same height",
        "state": "Formation",
        "metres": "Sugar allowed",
    },
    Challenge | Time: {"seconds": "Time allowed"},
    Challenge: {
        "arrange": "Hands off",
        "settings": "May change",
        "taps": "Clicks allowed",
        "order": "Place in its chapter",
        "stars": "Star scores",
    },
}
"""For keys whose names are too terse to be labels."""


class Key(NamedTuple):
    name: str
    title: str
    help: str
    unit: str
    field: FieldInfo
    words: tuple[Any, ...]
    """Its choices."""
    others: tuple[Any, ...]
    """The types that it takes besides those, and besides None."""
    optional: bool

    @property
    def is_number(self) -> bool:
        return self.others in ((int,), (float,)) and not self.words

    @property
    def is_spots(self) -> bool:
        return self.others == (tuple[Spot, ...],)

    @property
    def is_list(self) -> bool:
        return any(get_origin(other) is tuple for other in self.others)

    @property
    def default(self) -> Any:
        return self.field.get_default(call_default_factory=True)

    def limit(self, *names: str) -> Any:
        found = (getattr(each, name, None) for each in self.field.metadata for name in names)
        return next((value for value in found if value is not None), None)

    def scale(self) -> Scale:
        """Fine near the default, and logarithmic if the top lies far beyond that."""
        low, high = self.limit("ge", "gt") or 0, self.limit("le", "lt") or math.inf
        if self.unit == "°":
            return Scale(max(low, 0), min(high, 360), 1)
        high = min(high, _SLIDER_TOPS.get(self.unit, 100))
        usual = self.default if isinstance(self.default, int | float) else 0
        usual = usual or min(high / 3, 0.3 if self.unit == "m" else 30)
        step = min(10 ** math.floor(math.log10(usual / 25)), 1) if float in self.others else 1
        low += step * (self.limit("gt") is not None)
        return Scale(low, high, step, usual / 3 if high > 4 * usual and high > 10 * step else None)

    def shown(self, value: Any) -> str:
        if self.name == "route" and value == ():
            return "Round the mug"
        if value is None or value in ((), {}):
            meaning = _LEFT_OUT.search(self.help)
            return meaning[1].capitalize() if meaning else "None"
        if value == "":
            return "…"
        if self.name == "stars":
            return "{:,} and {:,}".format(*value) if any(value) else "Set by your test"
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if isinstance(value, int | float):
            return with_unit(value, self.unit)
        if self.is_spots:
            return counted(len(value), "point")
        return in_words(value) if value in self.words else self.typed(value)

    def typed(self, value: Any) -> str:
        """Text that `read` gives this value for."""
        if value is None or isinstance(value, str):
            return value or ""
        text = as_flow(to_jsonable_python(value, exclude_none=True))
        return text[1:-1] if text[0] in "[{" and text[1] not in "[{" else text.removesuffix(".0")

    def read(self, text: str) -> Any:
        """As a scene file would, but that the outer brackets may be left off."""
        text = text.strip()
        if not text and not self.field.is_required():
            return None if self.optional else "" if self.others == (str,) else self.default
        if self.others == (str,):
            return text
        if self.others not in ((int,), (float,)) and not text.startswith(("[", "{")):
            if ":" in text:
                text = f"{{{text}}}"
            elif self.is_list and text not in self.words:
                text = f"[{text}]"
        document = parse_yaml(text, self.title)
        value = tidy(document, document.root, self.field.annotation, (self.name,))
        if document.mistakes:
            raise StampedeError(document.mistakes[0][1])
        return value


@functools.cache
def keys_of(model: type[Declaration]) -> dict[str, Key]:
    keys = {}
    titles = {k: v for of, own in _TITLES.items() if issubclass(model, of) for k, v in own.items()}
    for name, field in model.written().model_fields.items():
        declared: Any = field.annotation
        options, extra = options_of(declared), field.json_schema_extra
        others = [it for it in options if it is not types.NoneType and not words_in((it,))]
        keys[name] = Key(
            name,
            titles.get(name) or field.title or in_words(name),
            field.description or "",
            str(extra.get("unit", "")) if isinstance(extra, dict) else "",
            field,
            tuple(words_in(options)),
            tuple(others),
            types.NoneType in options,
        )
    return keys


def in_words(name: object) -> str:
    text = str(name)
    for side in ("left", "right"):  # The corners.
        if text.startswith(side) and text != side:
            text = {"top": "back ", "bottom": "front "}.get(text[len(side) :], "") + side
    return text.replace("_", " ").capitalize()
