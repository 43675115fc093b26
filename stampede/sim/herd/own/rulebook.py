"""One herd's own rules, the values that they keep, and what they add to its acceleration."""

import ast
import functools
import inspect
import textwrap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stampede.errors import RuleError, quote
from stampede.sim.herd.herd import Herd
from stampede.sim.herd.own.flock import Flock, Moment
from stampede.sim.herd.own.kept import Kept
from stampede.sim.herd.own.rule import WEIGHT, Rule, values_of
from stampede.sim.herd.steering.arbitration import HELD_TERM
from stampede.sim.scene.steering import STEPS

MAX_ACCELERATION = 1e6
"""In m/s². A longer sum is shortened to this, which is within what a save can hold."""
_LARGEST = 1e30
_BUILT_IN = {HELD_TERM, *(step.label for step in STEPS)}

Terms = dict[str, NDArray[Any]]


class Rulebook:
    def __init__(self) -> None:
        self.rules: tuple[Rule, ...] = ()
        self.kept: dict[str, Kept] = {}
        self._last: tuple[NDArray[np.int32], Terms, NDArray[np.float64]] | None = None
        """The last tick's ids, each rule's term, and the share of it that each boid got."""

    def steer(self, herd: Herd, moment: Moment, budget: float | None) -> list[BaseException]:
        """Add the rules to a herd's accelerations. One that fails adds and keeps nothing.

        It returns the failures, so that the tick can end before any is raised.
        """
        flock, self._last = Flock(herd, moment, self.kept), None
        ids = flock.id.copy()
        self._forget_all_but(ids)
        terms: Terms = {}
        faults: list[BaseException] = []
        for rule in self.rules if len(flock) else ():
            flock._lent = {}
            try:
                terms[label_of(rule)] = _call(rule, flock)
            except (RuleError, KeyboardInterrupt) as fault:
                faults.append(fault)
            else:
                self.kept |= {name: Kept(ids, rows.copy()) for name, rows in flock._lent.items()}
        if not terms:
            return faults
        total = np.ascontiguousarray(functools.reduce(np.add, terms.values()))
        share = herd.accelerate(flock._slots, total, MAX_ACCELERATION if budget is None else budget)
        self._last = ids, terms, share
        return faults

    def forget_absent(self, herd: Herd) -> None:
        """After a command has moved boids to the mug, before their ids are given out again."""
        self._forget_all_but(np.sort(herd.id))

    def _forget_all_but(self, ids: NDArray[np.int32]) -> None:
        self.kept |= {name: each.only(ids) for name, each in self.kept.items()}

    def terms_of(self, boid: int, herd: Herd) -> Terms:
        """What each rule added to one boid's acceleration, if that is still known."""
        found = {label_of(rule): np.zeros(2 + herd.flies, np.float32) for rule in self.rules}
        if self._last and herd.is_explained:
            ids, terms, share = self._last
            for row in np.flatnonzero(ids == boid):
                found |= {
                    name: (term[row] * share[row]).astype(np.float32)
                    for name, term in terms.items()
                }
        return found


def label_of(rule: Rule) -> str:
    return f"{rule.name} (yours)" if rule.name in _BUILT_IN else rule.name


def _call(rule: Rule, flock: Flock) -> NDArray[np.float64]:
    values = values_of(rule, flock.settings)
    weight = 1.0 if rule.takes_weight else values.pop(WEIGHT)
    try:
        # `np.where(d > 0, x / d, 0)` is fine, and a NaN that matters is caught below.
        with np.errstate(all="ignore"):
            result = rule.function(flock, **values)
            term = np.asarray(result)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Even `exit()` must not end a game in mid-tick.
        raise rule.mistake(error) from error
    if cause := _fault_in(term, result, flock):
        raise rule.mistake(cause, _last_return(rule))
    for name, rows in flock._lent.items():
        if rows.shape[:1] != (len(flock),) or not np.isfinite(rows).all():
            raise rule.mistake(f"left NaN or infinity in the kept value {quote(name)}")
    return np.asarray(term, np.float64) * np.float64(weight)


def _fault_in(term: NDArray[Any], result: object, flock: Flock) -> str:
    wanted = flock.position.shape
    if term.dtype.kind not in "biuf":
        what = "nothing" if result is None else f"a {type(result).__name__} of {term.dtype}"
        return f"returned {what}; it must return real numbers, in shape {wanted}"
    if term.shape != wanted:
        return f"returned shape {term.shape}; it must be {wanted}, a row for each boid"
    if not np.abs(term).max() < _LARGEST:
        row = np.flatnonzero(~(np.abs(term) < _LARGEST).all(axis=1))[0]
        what = "NaN" if np.isnan(term[row]).any() else "infinity"
        return f"returned {what} for boid {flock.id[row]}; did it divide by zero?"
    return ""


def _last_return(rule: Rule) -> int | None:
    """The line of its last `return`, which is nearly always its only one."""
    try:
        lines, first = inspect.getsourcelines(rule.function)
        tree = ast.parse(textwrap.dedent("".join(lines)))
    except (OSError, TypeError, SyntaxError):
        return None
    returns = [node.lineno for node in ast.walk(tree) if isinstance(node, ast.Return)]
    return first + max(returns) - 1 if returns else None
