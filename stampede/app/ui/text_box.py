"""Typed text of one line or several, with a caret that moves."""

import itertools
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.controls import ACTIVATING_KEYS, Control

_STYLE = theme.BODY
_MARGIN = 10
_UNTYPABLE = ("Cc", "Cs", "Zl", "Zp")
"""Control characters, halves of a pair, and line breaks."""


@dataclass
class Typing:
    """What outlasts a frame. The text starts selected, so that typing replaces it."""

    text: str
    longest: int
    lines: int = 1
    caret: int = 0
    selected: bool = True

    def box(self, key: str, submit: Callable[[], object], width: float) -> "TextBox":
        return TextBox(key, submit, self, self.text, self.selected, self.caret, width=width)


@dataclass
class TextBox(Control):
    """It grows with its text, and takes all typing for as long as it is shown."""

    submit: Callable[[], object] = field(compare=False)
    typing: Typing = field(compare=False)
    # As they were when it was made, which tells the board when its picture is stale.
    text: str
    selected: bool
    caret: int

    def height(self, width: float) -> float:
        return 14 + max(len(self._starts()), self.typing.lines) * _STYLE.line_height

    def paint_highlighted(self, canvas: Canvas, rect: Rect, hovered: bool, held: bool) -> None:
        canvas.rounded(rect, 9, theme.CRUST)
        canvas.rounded(rect.inset(2, 2), 7, theme.WHITE)
        text, x, starts = self.typing.text, rect.x + _MARGIN, self._starts()
        for row, (start, end) in enumerate(itertools.pairwise([*starts, len(text)])):
            y, line = rect.y + 7 + (row + 0.5) * _STYLE.line_height, text[start:end]
            if self.selected and text:
                band = Rect(x - 2, y - 10, theme.text_width(line, _STYLE) + 4, 20)
                canvas.rounded(band, 3, theme.TEAL)
            canvas.text(line, x, y, _STYLE, theme.WHITE if self.selected else theme.INK)
        if not (self.selected and text):
            row, across = self._caret_position()
            y = rect.y + 7 + row * _STYLE.line_height
            canvas.rounded(Rect(x + across - 1, y, 2, 18), 1, theme.CORAL)

    def press(self, rect: Rect, x: float, y: float) -> None:
        self._go_near(int((y - rect.y - 7) // _STYLE.line_height), x - rect.x - _MARGIN)

    def press_key(self, key: str) -> bool:
        if key == "enter":
            self.submit()
        return key in ACTIVATING_KEYS

    def select_all(self) -> None:
        self.typing.selected = True

    def edit(self, key: str) -> bool:
        """Answer a key that moves the caret, and say whether it was one."""
        typing = self.typing
        end = len(typing.text)
        left, right = (0, end) if typing.selected else (typing.caret - 1, typing.caret + 1)
        targets = {"arrow_left": left, "arrow_right": right, "home": 0, "end": end}
        if key in targets:
            typing.caret, typing.selected = min(max(targets[key], 0), end), False
        elif key in ("arrow_up", "arrow_down"):
            row, across = self._caret_position()
            self._go_near(row + (1 if key == "arrow_down" else -1), across)
        elif key == "delete":
            self._replace(typing.caret, typing.caret + 1, "")
        else:
            return False
        return True

    def type(self, letter: str) -> None:
        caret = self.typing.caret
        if letter == "\b":
            self._replace(max(caret - 1, 0), caret, "")
        elif unicodedata.category(letter) not in _UNTYPABLE:
            self._replace(caret, caret, letter)

    def _replace(self, start: int, end: int, letter: str) -> None:
        typing = self.typing
        start, end = (0, len(typing.text)) if typing.selected else (start, end)
        text = typing.text[:start] + letter + typing.text[end:]
        if len(text) <= typing.longest or not letter:
            typing.text, typing.caret, typing.selected = text, start + len(letter), False

    def _starts(self) -> list[int]:
        """Where each line begins in the text."""
        text, room = self.typing.text, self.wanted_width() - 2 * _MARGIN
        starts, at = [], 0
        for line in theme.wrap(text, _STYLE, room, 12):
            at = max(text.find(line.removesuffix("…"), at), at)
            starts.append(at)
            at += len(line)
        return [0, *starts[1:]]

    def _caret_position(self) -> tuple[int, float]:
        caret, starts = self.typing.caret, self._starts()
        row = sum(start <= caret for start in starts) - 1
        return row, theme.text_width(self.typing.text[starts[row] : caret], _STYLE)

    def _go_near(self, row: int, across: float) -> None:
        typing = self.typing
        starts = [*self._starts(), len(typing.text) + 1]
        row = min(max(row, 0), len(starts) - 2)
        start, typing.selected = starts[row], False
        typing.caret = min(
            range(start, min(starts[row + 1], start + 200)),
            key=lambda at: abs(theme.text_width(typing.text[start:at], _STYLE) - across),
        )
