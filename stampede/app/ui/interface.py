"""Routes the pointer and the keys to the controls on the board."""

from typing import NamedTuple

from stampede.app.ui import theme
from stampede.app.ui.board import Board, PlacedCard
from stampede.app.ui.canvas import Rect
from stampede.app.ui.card import Anchor, Card, Face, Highlight
from stampede.app.ui.controls import Control
from stampede.app.ui.text_box import TextBox
from stampede.app.ui.widgets import Label

Pixel = tuple[float, float]

_ARROWS = {
    "arrow_left": (-1, 0),
    "arrow_right": (1, 0),
    "arrow_up": (0, -1),
    "arrow_down": (0, 1),
}


class Target(NamedTuple):
    """A control and where it is."""

    control: Control
    rect: Rect
    placed: PlacedCard

    @property
    def pixels(self) -> Rect:
        return self.placed.to_pixels(self.rect)


class Interface:
    def __init__(self) -> None:
        self.board = Board()
        self.focused: str | None = None
        self.held: str | None = None
        self._hovered: Target | None = None
        self._pointer: Pixel | None = None

    @property
    def highlight(self) -> Highlight:
        return Highlight(self._hovered and self._hovered.control.key, self.held, self.focused)

    @property
    def modal(self) -> bool:
        return any(placed.card.modal for placed in self.board.reachable)

    @property
    def typing(self) -> bool:
        return self._field() is not None

    def targets(self) -> dict[str, Target]:
        """Every control that can be reached, in the order that Tab visits them."""
        return {
            key: Target(control, rect, placed)
            for placed in self.board.reachable
            for key, (control, rect) in placed.layout().controls.items()
        }

    def covers(self, pointer: Pixel) -> bool:
        """Whether the interface, and not the desk, is under a pixel."""
        return self.modal or self._card_at(pointer) is not None

    def point(self, pointer: Pixel | None) -> None:
        """Follow the pointer, which is None when outside the window."""
        moved, self._pointer = pointer != self._pointer, pointer
        self._hovered = self._target_at(pointer) if pointer and self.held is None else None
        if moved and pointer and self.held and (target := self.targets().get(self.held)):
            self._drag(target, pointer)

    def press(self, pointer: Pixel) -> None:
        self.focused = None
        target = self._target_at(pointer)
        if target and target.control.enabled:
            self.held = target.control.key
            target.control.press(target.rect, *target.placed.to_points(*pointer))
            self._drag(target, pointer)

    def pull_out(self, pointer: Pixel) -> object:
        """What the held control hands over, if it has been dragged onto the desk."""
        target = self.targets().get(self.held) if self.held and not self.covers(pointer) else None
        if taken := target and target.control.enabled and target.control.pull_out():
            self.held = None
        return taken

    def scroll(self, pointer: Pixel, notches: int) -> None:
        if (placed := self._card_at(pointer)) and placed.card.scroll:
            placed.card.scroll(notches)

    def release(self, pointer: Pixel | None) -> None:
        """End a press. With no pointer it is called off."""
        held, self.held = self.held, None
        target = self._target_at(pointer) if pointer and held else None
        if target and target.control.key == held and target.control.enabled:
            target.control.click()

    def press_key(self, key: str, shift: bool = False) -> bool:
        """Say whether the key was used. Until Tab or a modal card gives the focus, none is."""
        targets = {key: target for key, target in self.targets().items() if target.control.enabled}
        current = targets.get(self.focused or "")
        field = self._field()
        if field and field.key == (self.focused or field.key) and field.edit(key):
            return True
        if key == "tab" or (current is None and self.modal and key in _ARROWS):
            order = list(targets)[:: -1 if shift else 1]
            after = order.index(current.control.key) + 1 if current else 0
            self.focused = order[after % len(order)] if order else None
            return True
        if current is None:
            self.focused = None
            return key == "enter" and field is not None and field.press_key(key)
        if key == "escape" and not self.modal:
            self.focused = None
            return True
        if current.control.press_key(key):
            return True
        if key in _ARROWS:
            self.focused = _nearest(current, list(targets.values()), *_ARROWS[key]).control.key
        return key in _ARROWS

    def type(self, letter: str) -> None:
        if field := self._field():
            field.type(letter)

    def select_all(self) -> None:
        if field := self._field():
            field.select_all()

    def tip(self) -> list[Card]:
        """A word about the control under the pointer, clear of the cards round the desk."""
        if self._hovered is None or not self._hovered.control.tip:
            return []
        rect, scale = self._hovered.pixels, self._hovered.placed.scale
        text = self._hovered.control.tip
        width = min(theme.text_width(text, theme.TAG), 240)
        label = Label(text, theme.TAG, theme.PAPER, 0.5, lines=3, width=width)
        below = rect.y < 130 * scale
        at = Anchor(rect.middle[0], rect.y + below * rect.height, -0.25 if below else 1.25)
        return [Card("tip", Face(label, (9, 4), 8, theme.INK), at._replace(dodges=True))]

    def _field(self) -> TextBox | None:
        controls = (target.control for target in self.targets().values())
        return next((control for control in controls if isinstance(control, TextBox)), None)

    def _drag(self, target: Target, pointer: Pixel) -> None:
        if target.control.enabled:
            target.control.drag(target.rect, target.placed.to_points(*pointer)[0])

    def _card_at(self, pointer: Pixel) -> PlacedCard | None:
        under = [placed for placed in self.board.reachable if placed.rect.holds(*pointer)]
        return under[-1] if under else None

    def _target_at(self, pointer: Pixel) -> Target | None:
        if placed := self._card_at(pointer):
            point = placed.to_points(*pointer)
            for control, rect in placed.layout().controls.values():
                if rect.holds(*point):
                    return Target(control, rect, placed)
        return None


def _nearest(start: Target, targets: list[Target], across: int, down: int) -> Target:
    """The next control in a direction, or `start` if there is none."""

    def offset(target: Target) -> tuple[float, float]:
        x, y = (b - a for a, b in zip(start.pixels.middle, target.pixels.middle, strict=True))
        return x * across + y * down, abs(x * down + y * across)

    # Rows are close together and of mixed widths, so going up or down minds little about x.
    sideways = 4 if across else 0.1
    ahead = [target for target in targets if offset(target)[0] > 2]
    return min(
        ahead,
        key=lambda target: (
            target.placed is not start.placed,
            offset(target)[0] + sideways * offset(target)[1],
        ),
        default=start,
    )
