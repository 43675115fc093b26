"""The rules that a game has been given. Commands and saves can only choose among these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from stampede.errors import StampedeError, quote
from stampede.sim.herd.own.rule import Rule, RuleName

Given = Iterable[Callable[..., Any]] | Mapping[str, Iterable[Callable[..., Any]]]
"""Rules for the first herd, or by the name of their herd."""


def as_rules(given: Given | None) -> list[Rule]:
    """Functions of one name are numbered. Those that were read from files are versions instead."""
    rules: list[Rule] = []
    groups: Mapping[Any, Any] = given if isinstance(given, Mapping) else {None: given}
    for herd, functions in groups.items():
        alone = isinstance(functions, str) or not isinstance(functions, Iterable)
        for function in () if functions is None else [functions] if alone else functions:
            rule = Rule.of(function, herd)
            twins = sum((each.herd, _stem(each.name)) == (rule.herd, rule.name) for each in rules)
            numbered = twins and not isinstance(function, Rule)
            rules.append(replace(rule, name=f"{rule.name} {twins + 1}") if numbered else rule)
    return rules


def assigned(rules: Iterable[Rule], first_herd: str) -> list[Rule]:
    """Each with the name of its herd."""
    return [replace(rule, herd=rule.herd or first_herd) for rule in rules]


def newest(rules: Iterable[Rule]) -> list[Rule]:
    """The last version of each."""
    return list({(rule.herd, rule.name): rule for rule in rules}.values())


class Library(tuple[Rule, ...]):
    def plus(self, rules: Iterable[Rule]) -> "Library":
        added = {rule.named: rule for rule in rules}
        return Library([*(rule for rule in self if rule.named not in added), *added.values()])

    def require(self, wanted: Iterable[RuleName]) -> list[Rule]:
        """For each, the very version if it is here, or else the last of its name."""
        found = {name: self._find(name) for name in wanted}
        if missing := [name for name, rule in found.items() if rule is None]:
            raise StampedeError(
                f"it needs {_listed(missing)}. A save holds no code, so name the file "
                "with --rules FILE.py, or in Python pass rules=[...]"
            )
        return [rule for rule in found.values() if rule]

    def changed(self, wanted: Iterable[RuleName]) -> str:
        """A sentence on those that are here only in another version, if there are any."""
        others = [name for name in wanted if (rule := self._find(name)) and rule.named != name]
        if not others:
            return ""
        versions = ", ".join(dict.fromkeys(quote(name.version) for name in others))
        return (
            f"It was made with another version of {_listed(others)} ({versions}), "
            "so it may play differently."
        )

    def _find(self, wanted: RuleName) -> Rule | None:
        def fit(rule: Rule) -> tuple[bool, ...]:
            return (
                rule.version == wanted.version,
                rule.name == wanted.name,
                rule.herd == wanted.herd,
                not rule.herd,
            )

        namesakes = [rule for rule in self if _stem(rule.name) == _stem(wanted.name)]
        best = max(reversed(namesakes), key=fit, default=None)
        return replace(best, name=wanted.name, herd=wanted.herd) if best else None


def _stem(name: str) -> str:
    return name.partition(" ")[0]


def _listed(names: Iterable[RuleName]) -> str:
    quoted = list(dict.fromkeys(quote(name.name) for name in names))
    return f"the rule{'s' * (len(quoted) > 1)} {', '.join(quoted[:20])}"
