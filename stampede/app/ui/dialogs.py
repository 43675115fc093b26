"""The stack of pages that the menu and its questions are made of."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Column, Label, Row, Widget, centred, grid

Item = TypeVar("Item")


@dataclass
class Page:
    title: str
    body: Callable[[], Sequence[Widget]]
    """Called whenever the cards are laid out."""
    width: float = 320
    holds_game: bool = True
    keys: Mapping[str, Callable[[], object]] = field(default_factory=dict)
    """Its shortcuts, by a key such as "enter" or by an action such as "restart"."""
    beside: bool = False
    """Whether it stands at the side, and leaves the desk in sight."""
    below: bool = False
    """Whether it lies along the bottom instead. Its body then gives the title and a way out."""
    capture: Callable[[str], object] | None = None
    """If given, it hears of every chord but Escape, and nothing else does."""
    header: Callable[[], Sequence[Widget]] = tuple
    """What stands beside the title."""


class Dialogs:
    def __init__(self) -> None:
        self._stack: list[Page] = []

    @property
    def top(self) -> Page | None:
        return self._stack[-1] if self._stack else None

    def open(self, page: Page) -> None:
        self._stack.append(page)

    def back(self) -> None:
        del self._stack[-1:]

    def close(self) -> None:
        self._stack.clear()

    def ask(self, title: str, text: str, yes: str, action: Callable[[], object]) -> None:
        """Do something only if the player agrees to it."""

        def agree() -> None:
            self.back()
            action()

        def body() -> list[Widget]:
            answers = [Button("no", self.back, "Cancel"), Button("yes", agree, yes, primary=True)]
            return [Label(text, lines=10), grid(answers, 2)]

        self.open(Page(title, body, 380))

    def cards(self) -> list[Card]:
        if (page := self.top) is None:
            return []
        if page.below:
            face = Face(Column(page.body(), 10, width=page.width), (20, 14), 22)
            return [Card("dialog", face, Dock.BOTTOM, modal=True, reserves="bottom")]
        leave = Button("back", self.back, icon="back" if len(self._stack) > 1 else "close")
        header = Row([Label(page.title, theme.TITLE, grow=True), *page.header(), leave])
        content = Column([header, *page.body()], 10, width=page.width)
        face = Face(content, (22, 20), 22)
        if page.beside:
            return [Card("dialog", face, Dock.RIGHT, modal=True, reserves="right")]
        return [Card("dialog", face, Dock.CENTRE, modal=True)]


class Pager:
    """Shows a long list a few entries at a time."""

    def __init__(self, key: str, columns: int, rows: int) -> None:
        self._key, self._columns, self._each = key, columns, columns * rows
        self._index = 0

    def show(self, items: Sequence[Item], cell: Callable[[Item], Widget]) -> list[Widget]:
        """Only the cells in sight are made."""
        if not items:
            return []
        count = math.ceil(len(items) / self._each)
        self._index %= count
        first = self._index * self._each
        shown = grid([cell(item) for item in items[first : first + self._each]], self._columns)
        if count == 1:
            return [shown]
        back, forward = (
            Button(f"{self._key} {icon}", functools.partial(self._turn, step), icon=icon)
            for icon, step in (("back", -1), ("forward", 1))
        )
        return [shown, centred(back, Label(f"{self._index + 1} of {count}"), forward, gap=12)]

    def _turn(self, step: int) -> None:
        self._index += step
