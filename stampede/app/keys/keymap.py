"""Which key does what, given the keyboard's layout and the player's own choices."""

import string
from collections.abc import Iterator, Mapping, Sequence

from stampede.app.keys import chords
from stampede.app.keys.actions import ACTIONS, Action, Letter

Layout = Mapping[str, str]
"""What is printed on each key that types, by its position. One that is left out is as in the US."""
Choices = dict[str, tuple[str, ...]]
"""The player's own chords, for the actions that have them."""

_AWKWARD_ON_A_MAC = {"f1", "f11", "f12", "page_up", "page_down", "delete"}
"""The system takes them, or a laptop lacks them."""


class Keymap:
    def __init__(self, actions: Sequence[Action]) -> None:
        self.actions = {action.name: action for action in actions}
        self._layout: Layout = {}
        self._choices: Choices = {}
        self._owners: dict[str, str] = {}
        self._resolve()

    def follow(self, layout: Layout) -> None:
        if layout != self._layout:
            self._layout = layout
            self._resolve()

    def use(self, choices: Choices) -> None:
        """Later changes are made in this very dictionary."""
        self._choices = choices
        self._resolve()

    @property
    def changed(self) -> bool:
        return bool(self._choices)

    def action_for(self, key: str, *, control: bool = False, shift: bool = False) -> Action | None:
        """Shift makes no difference to a key that has no other use with it."""
        shifted = self.owner(chords.join(key, control=control, shift=shift))
        return shifted or self.owner(chords.join(key, control=control))

    def owner(self, chord: str) -> Action | None:
        return self.actions.get(self._owners.get(chord, ""))

    def chords_of(self, name: str) -> list[str]:
        return [chord for chord, owner in self._owners.items() if owner == name]

    def label(self, chord: str) -> str:
        modifiers, key = chords.split(chord)
        # The top row bears digits even where, as in France, they need Shift.
        printed = key if key.isdigit() else self._layout.get(key, key)
        if len(key) > 1 or len(printed) > 1:
            printed = chords.named_key_label(printed)
        elif len(printed.upper()) == 1:  # Not ß.
            printed = printed.upper()
        return chords.modifiers_label(modifiers) + printed

    def name(self, action: str) -> str:
        """The key to tell the player of, or nothing if the action has none."""
        own = self.chords_of(action)
        if chords.is_mac():
            own.sort(key=_AWKWARD_ON_A_MAC.__contains__)
        return self.label(own[0]) if own else ""

    def rebind(self, name: str, old: str | None, new: str | None) -> Action | None:
        """Put `new` in place of `old`. Another action that had `new` gets `old` in exchange.

        Returns that other action.
        """
        other = self._owners.get(new or "")
        if other == name:
            return None
        changes = {name: (old, new)} | ({other: (new, old)} if other else {})
        for each, (before, after) in changes.items():
            slots = [*self.chords_of(each), None]
            self._choices[each] = tuple(
                filter(None, (after if it == before else it for it in slots))
            )
        self._resolve()
        return self.actions[other] if other else None

    def reset(self) -> None:
        self._choices.clear()
        self._resolve()

    def _resolve(self) -> None:
        """Fixed keys come first, then the player's, then defaults by position, then by letter."""
        taken: dict[str, tuple[int, str]] = {}
        chosen = {
            name: own
            for name, own in self._choices.items()
            if name in self.actions and not self.actions[name].fixed
        }
        wishes = [
            (rank, action, wish)
            for action in self.actions.values()
            for rank, wish in enumerate(chosen.get(action.name, action.defaults))
        ]
        wishes.sort(
            key=lambda it: (not it[1].fixed, it[1].name not in chosen, isinstance(it[2], Letter))
        )
        # Every wish has its first position before any that lost it looks for another.
        unmet = []
        for rank, action, wish in wishes:
            if (first := next(self._positions_for(wish))) in taken:
                unmet.append((rank, action, wish))
            else:
                taken[first] = rank, action.name
        for rank, action, wish in unmet:
            if free := next((it for it in self._positions_for(wish) if it not in taken), None):
                taken[free] = rank, action.name
        self._owners = {it: name for it, (_, name) in sorted(taken.items(), key=lambda it: it[1])}

    def _positions_for(self, wish: str) -> Iterator[str]:
        """Best first. A letter may be missing, as in Russian, or on a key that pans."""
        if isinstance(wish, Letter):
            modifiers, letter = chords.split(wish)
            bearers = [position for position, it in self._layout.items() if it.lower() == letter]
            yield from (modifiers + it for it in (*bearers, letter, *string.ascii_lowercase))
        else:
            yield wish


KEYS = Keymap(ACTIONS)
"""The game's own. Like a language, it is the same for every text in the process."""


def with_key(text: str, action: str) -> str:
    """A tip such as "Undo (Ctrl+Z)"."""
    return f"{text} ({key})" if (key := KEYS.name(action)) else text


def key_name(action: str) -> str:
    """For use in a sentence."""
    return KEYS.name(action) or f"“{KEYS.actions[action].title}”, once it has a key,"
