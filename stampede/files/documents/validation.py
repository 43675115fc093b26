"""From a `Document` to a pydantic model, forgiving spelling and naming every mistake's line.

`tidy` walks the tree beside the model's declaration, which says what each piece of text is meant
to be. `build` then has pydantic check the plain data, and words its complaints. If there are any,
`salvage` gives what is sound, for further checks.
"""

import contextlib
import functools
import operator
import types
import typing
from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from stampede.errors import quote, suggestion
from stampede.files.documents.document import Document, Node, Pairs
from stampede.files.spelling import one_of, read_number, recognise
from stampede.sim.scene.keys import Declaration, KeyPath

Model = TypeVar("Model", bound=BaseModel)
Data = dict[str, Any]

WRONG: Any = type("Wrong", (), {})()
"""Stands for a value that has been complained of already."""

_NOTHING = ("", "~", "null", "Null", "NULL")
_TRUE, _FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_BOUNDS = {
    "greater_than": "more than",
    "greater_than_equal": "at least",
    "less_than": "less than",
    "less_than_equal": "at most",
}


class Row(Data):
    """Tidy data that remembers which model it is to become."""

    model: Any


def tidy(document: Document, node: Node, declared: Any, path: KeyPath = ()) -> Any:
    """Plain data of the declared type, with `WRONG` wherever the text cannot be that."""
    document.lines.setdefault(path, node.line)
    document.give_up_if_hopeless()
    options = options_of(declared)
    if _is_nothing(node) and type(None) in options:
        return None
    if Any in options:
        return node
    try:
        if isinstance(node.value, Pairs):
            return _mapping(document, node.value, options, path)
        if isinstance(node.value, list):
            return _sequence(document, node.value, options, path)
        if _is_nothing(node) and not path:
            return {}
        return _scalar(node.value, options)
    except ValueError as error:
        document.complain(node.line, f"{_label(path)} {error}")
        return WRONG


def build(document: Document, model: type[Model], data: Any, path: KeyPath = ()) -> Model | None:
    """The model made from tidy data, or None after complaining."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        worded: dict[KeyPath, str] = {}
        for error in failure.errors(include_url=False):
            where = _path_of(error, document, path)
            if not _holds_wrong(error) and where not in worded:
                worded[where] = _word(error, where)
        for where, message in worded.items():
            document.complain(where, message)
            _spoil(data, where[len(path) :])
        return None


def salvage(data: Any) -> Any:
    """An unchecked model, of data that `build` refused. A wrong value gives way to its default.

    One that is required, and a wrong item in a list of models, is None.
    """
    if isinstance(data, list):
        items = [salvage(item) for item in data]
        if WRONG in items and not any(isinstance(item, Row) for item in data):
            return WRONG
        return tuple(None if item is WRONG else item for item in items)
    if not isinstance(data, Row):
        return data
    written = data.model.written()
    values = {key: None for key, field in written.model_fields.items() if field.is_required()}
    values |= {key: sound for key, value in data.items() if (sound := salvage(value)) is not WRONG}
    return data.model.model_construct(**data.model.held(written.model_construct(**values)))


def _spoil(data: Any, path: KeyPath) -> None:
    """Mark a refused value as wrong. A list that is only too long keeps its models."""
    with contextlib.suppress(LookupError, TypeError):
        holder = functools.reduce(operator.getitem, path[:-1], data)
        value = holder[path[-1]]
        if not (isinstance(value, list) and any(isinstance(item, Row) for item in value)):
            holder[path[-1]] = WRONG


@functools.cache
def options_of(declared: Any) -> tuple[Any, ...]:
    """The plain types that a declaration allows."""
    origin, arguments = typing.get_origin(declared), typing.get_args(declared)
    if origin is Annotated:
        return options_of(arguments[0])
    if origin in (typing.Union, types.UnionType):
        return tuple(option for argument in arguments for option in options_of(argument))
    return (declared,)


def _is_nothing(node: Node) -> bool:
    return not node.quoted and node.value in _NOTHING


def _is_model(option: Any) -> bool:
    return typing.get_origin(option) is None and issubclass(option, BaseModel)


def words_in(options: tuple[Any, ...]) -> list[Any]:
    literals = (option for option in options if typing.get_origin(option) is Literal)
    return [word for literal in literals for word in typing.get_args(literal)]


def _wanted(options: tuple[Any, ...]) -> str:
    if any(_is_model(option) or typing.get_origin(option) is dict for option in options):
        return "must be made of 'key: value' pairs, with a space after each colon"
    given = (option for option in options if option is not types.NoneType)
    if all(typing.get_origin(option) in (tuple, list) for option in given):
        return "must be a list, in [brackets] or with a '- ' before each item"
    return "must be a single value"


def _scalar(text: str, options: tuple[Any, ...]) -> Any:
    if not text and str not in options:
        raise ValueError("has no value")
    words = {str(word): word for word in words_in(options)}
    if word := recognise(text, words):
        return words[word]
    if float in options or int in options:
        try:
            return read_number(text, whole=float not in options)
        except ValueError as error:
            if str not in options:
                also = f" (it may also be {', '.join(words)})" if words else ""
                raise ValueError(f"{error}{also}") from None
    if str in options:
        return text
    if bool in options:
        if truth := recognise(text, _TRUE + _FALSE):
            return truth in _TRUE
        raise ValueError(f"must be true or false, not {quote(text)}")
    if words:
        raise ValueError(f"cannot be {quote(text)}{suggestion(text[:60], words)}")
    raise ValueError(f"{_wanted(options)}, not {quote(text)}")


def _sequence(
    document: Document, items: list[Node], options: tuple[Any, ...], path: KeyPath
) -> list[Any]:
    declared = next((o for o in options if typing.get_origin(o) in (tuple, list)), None)
    if declared is None:
        raise ValueError(f"{_wanted(options)}, not a list")
    kinds = typing.get_args(declared)
    if typing.get_origin(declared) is list or kinds[-1] is ...:
        kinds = kinds[:1] * len(items)
    if len(kinds) != len(items):
        raise ValueError(f"must have {len(kinds)} values, not {len(items)}")
    return [tidy(document, item, kinds[i], (*path, i)) for i, item in enumerate(items)]


def _mapping(
    document: Document, table: Pairs, options: tuple[Any, ...], path: KeyPath
) -> dict[str, Any]:
    models = [option for option in options if _is_model(option)]
    free = next((option for option in options if typing.get_origin(option) is dict), None)
    if not models and free is None:
        raise ValueError(f"{_wanted(options)}, not 'key: value' pairs")
    data: Data = {}
    fields = {}
    if models:
        data = Row()
        data.model = model = _choose(models, table)
        fields = _fields_of(model)
    declared = {it.alias or name: it.annotation for name, it in fields.items() if not it.exclude}
    seen: set[str] = set()
    for typed, line, node, inherited in _entries(document, table):
        key = recognise(typed, declared) if models else typed
        if key is None:
            document.complain(line, _unknown_key(typed, node, declared))
            document.give_up_if_hopeless()
        elif key in seen:
            if not inherited:
                first = document.lines[(*path, key)]
                document.complain(line, f"{quote(key)} is given twice, first on line {first}")
        else:
            seen.add(key)
            document.lines[(*path, key)] = line
            kind = declared[key] if models else typing.get_args(free)[1]
            if not _is_left_out(key, node, kind):
                data[key] = tidy(document, node, kind, (*path, key))
    return data


def _fields_of(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return (model.written() if issubclass(model, Declaration) else model).model_fields


def _is_left_out(key: str, node: Node, declared: Any) -> bool:
    """Whether a key with nothing after it is as good as absent, as `objects:` alone is."""
    options = options_of(declared)
    if str in options:
        # An id is kept as typed, even when that is `null`.
        return _is_nothing(node) and (key != "id" or node.value == "")
    holders = (_is_model(o) or typing.get_origin(o) in (tuple, list, dict) for o in options)
    return _is_nothing(node) and any(holders)


def _entries(document: Document, table: Pairs) -> Iterator[tuple[str, int, Node, bool]]:
    """Each key, its line, its value, and whether it was merged in from elsewhere."""
    for index, (key, node) in enumerate(table.pairs + table.inherited):
        if not isinstance(key.value, str):
            document.complain(key.line, "a key must be a word")
            continue
        typed = key.value
        if node.value == "" and ":" in typed:  # {x:0.5}, with no space after the colon
            typed, _, text = typed.partition(":")
            node = Node(text, key.line)
        yield typed, key.line, node, index >= len(table.pairs)


def _unknown_key(typed: str, node: Node, keys: dict[str, Any]) -> str:
    """`keys` are those that could stand here, with their declared types."""
    if typed.isdigit() and node.value == "":
        return f"stray {quote(typed)}; inside {{braces}}, write decimals with a point, not a comma"
    for parent, declared in keys.items():
        if any(recognise(typed, _fields_of(o)) for o in options_of(declared) if _is_model(o)):
            return f"{quote(typed)} belongs under '{parent}'; indent it there"
    return f"unknown key {quote(typed)}{suggestion(typed[:60], keys)}"


def _choose(models: list[type[BaseModel]], table: Pairs) -> type[BaseModel]:
    """Of several models, the one that a key such as `goal: reach` names."""
    if len(models) == 1:
        return models[0]
    tags = {
        (name, words[0]): model
        for model in models
        for name, field in model.model_fields.items()
        if len(words := words_in((field.annotation,))) == 1
    }
    tag, choices = next(iter(tags))[0], [word for _, word in tags]
    for key, node in table.pairs + table.inherited:
        name, typed = key.value, node.value
        if isinstance(name, str) and isinstance(typed, str) and recognise(name, [tag]):
            return tags[tag, one_of(typed, choices, f"has unknown {tag}")]
    raise ValueError(f"needs '{tag}', one of {', '.join(choices)}")


def _label(path: KeyPath) -> str:
    keys = [part for part in path if isinstance(part, str)]
    if not keys:
        return "the file"
    key = keys[-1] if keys[-1].isidentifier() else quote(keys[-1])
    return f"an item of {key}" if isinstance(path[-1], int) else key


def _path_of(error: ErrorDetails, document: Document, path: KeyPath) -> KeyPath:
    """Where an error is, without the names that pydantic adds for the members of a union."""
    for part in error["loc"]:
        if (*path, part) in document.lines:
            path = (*path, part)
    if error["type"] == "missing" and path[-1:] != error["loc"][-1:]:
        return (*path, error["loc"][-1])
    return path


def _holds_wrong(error: ErrorDetails) -> bool:
    """Whether an error only follows from one that has been reported."""
    value = error["input"]
    if error["type"] == "too_short":
        return bool(len(value) >= error["ctx"]["min_length"])
    if error["type"] == "literal_error":  # `tidy` has checked the words; another member applies
        return True
    return value is WRONG


def _word(error: ErrorDetails, path: KeyPath) -> str:
    label, value, context = _label(path), error["input"], error.get("ctx", {})
    match error["type"]:
        case "missing":
            return f"{label} is missing"
        case kind if kind in _BOUNDS:
            [bound] = context.values()
            return f"{label} must be {_BOUNDS[kind]} {bound:,.10g}, not {value:,.10g}"
        case "too_long":
            return f"{label} has {len(value):,} items; the limit is {context['max_length']:,}"
        case "too_short" | "string_too_short" if not value:
            return f"{label} cannot be empty"
        case "string_pattern_mismatch" if "#" in context["pattern"]:
            return f"{label} must be written as '#rrggbb', not {quote(value)}"
    return f"{label}: {error['msg'].removeprefix('Value error, ')}"
