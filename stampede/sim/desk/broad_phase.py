"""Items filed by the squares of the desk that they reach, so that each need look only nearby."""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)
Span = tuple[float, float, float, float]
"""The first and last column of squares, then the first and last row."""

_SQUARE = 0.125
_LEEWAY = 0.04
"""An item is filed this much larger than it is, so that one that dances is seldom filed again."""
_HAIR = 1e-6
_FARTHEST_REACH = 8.0
"""Only a damaged save has anything larger. It would be filed in millions of squares."""
_MAX_ANSWERS = 4096


class BroadPhase(Generic[Item]):
    """A place is a middle and how far it reaches along x and along y, in metres."""

    def __init__(self) -> None:
        self._items: list[Item] = []
        self._filed: dict[Item, tuple[int, float, float, float]] = {}
        self._squares: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        self._answers: dict[Span, Sequence[Item]] = {}
        self._neighbours: dict[Item, list[Item]] = {}

    def put(self, item: Item, x: float, y: float, reach: float) -> None:
        """Add an item, or move it."""
        if filed := self._filed.get(item):
            number, old_x, old_y, old_reach = filed
            if abs(x - old_x) + reach < old_reach > abs(y - old_y) + reach:
                return
            for square in _squares_in(_span(old_x, old_y, old_reach)):
                self._squares[square].remove(number)
        else:
            number = len(self._items)
            self._items.append(item)
        self._filed[item] = number, x, y, reach + _LEEWAY
        for square in _squares_in(_span(x, y, reach + _LEEWAY)):
            self._squares[square].add(number)
        self._answers.clear()
        self._neighbours.clear()

    def beside(self, item: Item, x: float, y: float, reach: float) -> Sequence[Item]:
        """`near`, for an item that is about to move there. It leaves that item out."""
        _, old_x, old_y, old_reach = self._filed[item]
        if not abs(x - old_x) + reach < old_reach > abs(y - old_y) + reach:
            return [other for other in self.near(x, y, reach) if other is not item]
        if (answer := self._neighbours.get(item)) is None:
            answer = self._neighbours[item] = []
            for other in self.near(old_x, old_y, old_reach):
                _, other_x, other_y, other_reach = self._filed[other]
                gap = max(abs(other_x - old_x), abs(other_y - old_y)) - old_reach - other_reach
                answer += [other] * (gap < _HAIR and other is not item)
        return answer

    def near(self, x: float, y: float, reach: float) -> Sequence[Item]:
        """At least all whose places meet this one, in the order in which they were added."""
        span = _span(x, y, reach + _HAIR)
        if (answer := self._answers.get(span)) is None:
            if len(self._answers) == _MAX_ANSWERS:
                self._answers.clear()
            numbers = set[int]().union(*filter(None, map(self._squares.get, _squares_in(span))))
            answer = self._answers[span] = tuple(map(self._items.__getitem__, sorted(numbers)))
        return answer


def _span(x: float, y: float, reach: float) -> Span:
    x, y = x / _SQUARE, y / _SQUARE
    reach = (reach if reach < _FARTHEST_REACH else _FARTHEST_REACH) / _SQUARE
    return (x - reach) // 1, (x + reach) // 1, (y - reach) // 1, (y + reach) // 1


def _squares_in(span: Span) -> Iterable[tuple[int, int]]:
    left, right, back, front = map(int, span)
    return itertools.product(range(left, right + 1), range(back, front + 1))
