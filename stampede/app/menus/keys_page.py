"""The page of the settings on which keys are changed."""

from dataclasses import replace
from functools import partial

from stampede.app.keys import chords
from stampede.app.keys.actions import Action
from stampede.app.keys.keymap import Keymap
from stampede.app.ui import theme
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Dialogs, Page, Pager
from stampede.app.ui.widgets import Label, Row, Widget, grid

_ADVICE = "Click a key to change it, or an empty place to add one."
_SLOTS, _SLOTS_WIDTH = 2, 186


class KeysPage:
    def __init__(self, keymap: Keymap, dialogs: Dialogs) -> None:
        self._keymap, self._dialogs = keymap, dialogs
        self._pager = Pager("keys", 2, 11)
        self._news = ""

    def open(self) -> None:
        self._news = ""
        self._dialogs.open(Page("Keys", self._body, 690))

    def _body(self) -> list[Widget]:
        actions = [action for action in self._keymap.actions.values() if not action.fixed]
        ink = theme.CORAL if self._news else theme.COCOA
        foot = [
            Label(self._news or _ADVICE, colour=ink, lines=2, grow=True),
            Button("reset keys", self._ask_reset, "Defaults", "undo", enabled=self._keymap.changed),
        ]
        return [*self._pager.show_some(len(actions), lambda at: self._row(actions[at])), Row(foot)]

    def _row(self, action: Action) -> Row:
        own = self._keymap.chords_of(action.name)
        slots: list[Widget] = [
            Button(
                f"key {action.name} {index}",
                partial(self._listen, action, chord),
                self._keymap.label(chord) if chord else "",
                style=theme.TAG,
                tall=26,
                grow=True,
            )
            for index, chord in enumerate([*own, *[None] * (_SLOTS - len(own))])
        ]
        title = Label(action.title, colour=theme.INK if own else theme.CORAL, align=1, grow=True)
        return Row([title, Row(slots, 4, width=_SLOTS_WIDTH)], 8)

    def _listen(self, action: Action, old: str | None) -> None:
        words = Label(f"Press the key, with {self._modifiers()} if you like.", lines=2)

        def hear(chord: str) -> None:
            label, owner = self._keymap.label(chord), self._keymap.owner(chord)
            if chords.is_bindable(chord) and not (owner and owner.fixed):
                self._rebind(action, old, chord)
            else:
                words.text, words.colour = f"{label} cannot be used. Press another.", theme.CORAL

        def body() -> list[Widget]:
            remove = partial(self._rebind, action, old, None)
            buttons = [
                Button("cancel", self._dialogs.back, "Cancel"),
                Button("no key", remove, "No key", "bin", enabled=old is not None),
            ]
            return [replace(words), grid(buttons, 2)]

        self._dialogs.open(Page(action.title, body, 340, capture=hear))

    def _modifiers(self) -> str:
        return chords.modifiers_label("control-shift-").rstrip("+").replace("+", " or ")

    def _rebind(self, action: Action, old: str | None, new: str | None) -> None:
        keymap, self._news = self._keymap, ""
        if (other := keymap.rebind(action.name, old, new)) and new:
            left = " or ".join(map(keymap.label, keymap.chords_of(other.name))) or "no key"
            self._news = f"{keymap.label(new)} was for “{other.title}”, which now has {left}."
        self._dialogs.back()

    def _ask_reset(self) -> None:
        self._news = ""
        text = "Every key goes back to its default."
        self._dialogs.ask("Reset the keys?", text, "Reset", self._keymap.reset)
