"""A user's function as a rule: its name, its sliders, and which version of it this is."""

import contextlib
import functools
import hashlib
import inspect
import numbers
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar, overload

from stampede.errors import RuleError, StampedeError, quote, suggestion
from stampede.sim.scene.settings import (
    LONGEST_RULE_NAME,
    MAX_RULE_VALUE,
    BoidSettings,
    RuleSetting,
)

Function = TypeVar("Function", bound=Callable[..., Any])

MARK = "_stampede_rule"
"""The attribute in which `stampede.rule` leaves a `Mark`."""
WEIGHT = "weight"
MAX_RULES = 16
"""Of one herd."""


class Mark(NamedTuple):
    herd: str | None = None
    ranges: Mapping[str, tuple[float, float]] = {}


@overload
def rule(function: Function, /) -> Function: ...
@overload
def rule(
    *, herd: str | None = None, **ranges: tuple[float, float]
) -> Callable[[Function], Function]: ...
def rule(function: Any = None, /, *, herd: str | None = None, **ranges: Any) -> Any:
    """Mark a function for `--rules` and `load_rules`. It stays a plain function.

    `@rule(herd="moths", noise=(0, 5))` names its herd, and gives a slider its two ends.
    """

    def mark(function: Function) -> Function:
        if not callable(function):
            raise StampedeError('write @stampede.rule or @stampede.rule(herd="moths")')
        setattr(function, MARK, Mark(herd, ranges))
        return function

    return mark if function is None else mark(function)


@dataclass(frozen=True)
class RuleName:
    herd: str
    name: str
    version: str
    """A short hash of its source."""


class Parameter(NamedTuple):
    """A number that can be set: a keyword argument, or the weight."""

    default: float
    low: float
    high: float
    """The ends of its slider. Python may go beyond them."""
    whole: bool = False


@dataclass(frozen=True, eq=False)
class Rule:
    function: Callable[..., Any]
    name: str
    version: str
    """A short hash of its source."""
    herd: str
    """Empty for the first, until a game takes it."""
    parameters: Mapping[str, Parameter] = field(repr=False)
    takes_weight: bool = field(repr=False)
    """Whether `weight` is an argument of its own, and so its own business."""
    folder: str | None = field(default=None, repr=False)
    """That of its file, if it was read from one. It may import its neighbours there."""

    @classmethod
    def of(cls, function: Any, herd: str | None = None) -> "Rule":
        if isinstance(function, Rule):
            return replace(function, herd=herd or function.herd)
        if not callable(function):
            advice = "; read a file with stampede.load_rules" if isinstance(function, str) else ""
            raise StampedeError(f"a rule is a function, not {function!r:.60}{advice}")
        inner = _innermost(function)
        name = getattr(inner, "__name__", type(inner).__name__).strip("<>")[:LONGEST_RULE_NAME]
        mark: Mark = getattr(function, MARK, getattr(inner, MARK, Mark()))
        try:
            own = _parameters(function, mark)
        except (TypeError, ValueError) as error:
            raise RuleError(f"{_defined_at(inner)}rule {quote(name)} {error}", name) from None
        every = {WEIGHT: Parameter(1.0, 0.0, 3.0)} | own
        herd = herd or mark.herd or ""
        return cls(function, name, _version(function), herd, every, WEIGHT in own)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.function(*arguments, **keywords)

    @property
    def named(self) -> RuleName:
        return RuleName(self.herd, self.name, self.version)

    def mistake(self, cause: str | BaseException, line: int | None = None) -> RuleError:
        """`line` is the one of its own function at which it ended."""
        inner = _innermost(self.function)
        place = _defined_at(inner, line)
        if isinstance(cause, BaseException):
            code = getattr(inner, "__code__", None)
            place = raised_at(cause, code.co_filename if code else None) or place
            cause = f"failed: {in_words(cause)}"
        return RuleError(f"{place}rule {quote(self.name)} {cause}", self.name, self.herd)

    def __deepcopy__(self, memo: object) -> "Rule":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Plain pickle takes no lambda, nor a function from a rules file or a notebook.
        import cloudpickle

        return _unpickled, (self.folder, cloudpickle.dumps(vars(self)))


def _unpickled(folder: str | None, fields: bytes) -> Rule:
    import cloudpickle

    allow_imports_from(folder)
    return Rule(**cloudpickle.loads(fields))


def allow_imports_from(folder: str | None) -> None:
    """Last on the path, so that a stray `numpy.py` there cannot stand in for the real one."""
    if folder and folder not in sys.path:
        sys.path.append(folder)


def values_of(rule: Rule, settings: BoidSettings) -> dict[str, float]:
    """Each of its numbers, as it stands."""
    values = {key: parameter.default for key, parameter in rule.parameters.items()}
    for each in settings.rule_settings:
        if each.rule == rule.name and (parameter := rule.parameters.get(each.key)):
            stays_whole = isinstance(parameter.default, int) and each.value.is_integer()
            values[each.key] = round(each.value) if parameter.whole or stays_whole else each.value
    return values


def with_values(
    rule: Rule, settings: BoidSettings, values: Mapping[str, float]
) -> tuple[RuleSetting, ...]:
    """A herd's `rule_settings`, changed. A value that is the default needs no entry."""
    changed = {(each.rule, each.key): each for each in settings.rule_settings}
    for key, value in values.items():
        if key not in rule.parameters:
            advice = suggestion(key[:60], rule.parameters)
            raise StampedeError(f"rule {quote(rule.name)} has no number {quote(key)}{advice}")
        if not abs(value) <= MAX_RULE_VALUE:
            raise StampedeError(f"{key} must be finite and at most {MAX_RULE_VALUE:g}, not {value}")
        changed[rule.name, key] = RuleSetting(rule=rule.name, key=key, value=value)
        if value == rule.parameters[key].default:
            del changed[rule.name, key]
    return tuple(changed.values())


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def raised_at(error: BaseException, file: str | None) -> str:
    """The start of a message: the last line of `file` that an error passed through, if any."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    return f"{file}:{lines[-1]}: " if lines else ""


def in_words(error: BaseException) -> str:
    text = " ".join(str(error).split())[:300]
    if "is read-only" in text and isinstance(error, ValueError):
        return "the herd's arrays are read-only; work on a .copy(), and return an acceleration"
    if isinstance(error, StampedeError):
        return text
    return f"{type(error).__name__}: {text}".removesuffix(": ")


def _innermost(function: Any) -> Any:
    while isinstance(function, functools.partial):
        function = function.func
    return inspect.unwrap(function)


def _defined_at(function: Any, line: int | None = None) -> str:
    code = getattr(function, "__code__", None)
    return f"{code.co_filename}:{line or code.co_firstlineno}: " if code else ""


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def _parameters(function: Callable[..., Any], mark: Mark) -> dict[str, Parameter]:
    signature = inspect.signature(function)
    try:
        signature.bind(None)
    except TypeError:
        raise TypeError("must take the herd, and have a default for any other argument") from None
    found = {}
    for each in list(signature.parameters.values())[1:]:
        value = each.default
        by_name = each.kind != each.POSITIONAL_ONLY and len(each.name) <= LONGEST_RULE_NAME
        if by_name and _is_number(value) and abs(value) <= MAX_RULE_VALUE:
            reach = 4 * abs(value) or 1
            whole = each.annotation in (int, "int")
            found[each.name] = Parameter(value, -reach if value < 0 else 0, reach, whole)
    for name, ends in mark.ranges.items():
        pair = isinstance(ends, tuple | list) and len(ends) == 2 and all(map(_is_number, ends))
        if not (pair and -MAX_RULE_VALUE <= ends[0] < ends[1] <= MAX_RULE_VALUE):
            raise ValueError(f"needs a range such as (0, 5) for {quote(name)}, not {ends!r:.40}")
        if name not in found:
            raise ValueError(f"has a range for {quote(name)}, which is not one of its numbers")
        default = found[name].default
        found[name] = found[name]._replace(low=min(ends[0], default), high=max(ends[1], default))
    return found


def _version(function: Any) -> str:
    """Of its source and the numbers bound to it. What else it calls or reads is not known."""
    inner, parts = _innermost(function), list(getattr(function, "keywords", {}).values())
    for cell in getattr(inner, "__closure__", None) or ():
        with contextlib.suppress(ValueError):  # It is empty.
            parts.append(cell.cell_contents)
    try:
        source = inspect.getsource(inner)
    except (OSError, TypeError):
        source = ""
    return short_hash(source + repr([part for part in parts if _is_number(part)]))
