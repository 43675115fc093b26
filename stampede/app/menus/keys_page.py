"""The pages about keys: the help, which lists them, and the one on which they are changed."""

from dataclasses import replace
from functools import partial

from stampede.app.keys import chords
from stampede.app.keys.actions import SECTIONS, Action
from stampede.app.keys.keymap import KEYS
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Chip
from stampede.app.ui.dialogs import Dialogs, Page, Pager
from stampede.app.ui.widgets import Column, KeyCap, Label, Row, Widget, grid

_IDEA = (
    "The beans chase their prey, the sugar cube, and flee the eraser. Whatever they touch "
    "wakes up and plays its part. "
    "Drop the sugar on a toy and keep it fed, and it comes into tune. With every toy in "
    "tune, the band performs."
)
_COLUMNS = (("Mouse", "Camera", "Window"), ("Game", "Lab", "Editor"))
_SHOW_IDEA = (
    "Each bean carries one charge from the mug to a toy on its route, and turns pale until it is "
    "back. A toy with no charge falls silent, and a long silence ends the show. Short loops bring "
    "more charge than long ones. Every bar that a toy plays in tune scores a point."
)
_SHOW_COLUMNS = (("Routes", "Camera"), ("Game", "Window"))
_WORDS = theme.BODY._replace(size=14)
_WORDS_WIDTH = 226

Lines = list[tuple[list[str], str]]
"""Key caps, and what they do."""
_ADVICE = "Click a key to change it, or an empty slot to add one."
_SLOTS, _SLOTS_WIDTH = 2, 186


def help_page(*, in_show: bool = False) -> Page:
    idea, sections = (_SHOW_IDEA, _SHOW_COLUMNS) if in_show else (_IDEA, _COLUMNS)
    columns = Row([_column(titles) for titles in sections], 14, align=0)
    body = [Label(idea, lines=3), columns]
    return Page("How to play", lambda: body, columns.wanted_width())


def _lines(title: str) -> Lines:
    if title in SECTIONS:
        return [
            ([KEYS.name(it.name) for it in actions], words) for words, actions in SECTIONS[title]
        ]
    if title == "Routes":
        return [
            (["Drag the mug"], "Lay a route through toys"),
            (["Drag a line"], "Add the toys that you pass"),
            (["Click a toy"], "Give it to the chosen roast"),
            (["Drag a toy"], "Move it to another line"),
            (["Right-click"], "Take a stop off its route"),
            (["Click the cube"], "Call the beans to it"),
            ([KEYS.name("undo"), KEYS.name("redo")], "Undo; redo"),
            ([KEYS.name("slower"), KEYS.name("faster")], "Slower; faster"),
        ]
    return [
        (["Drag the mug"], "Lay a route through toys"),
        (["Drag"], "Move things; pull the jelly; pan"),
        (["Right-drag"], "Move an object alone, or look round"),
        (["Shift-drag"], "The same, with one button"),
        (["Option-drag" if chords.is_mac() else "Alt-drag"], "Look round, even over an object"),
        (["Click"], "Call, stomp, or change a tune"),
        (["Scroll"], "Zoom"),
    ]


def _column(titles: tuple[str, ...]) -> Column:
    rows: list[Widget] = []
    every_caps: list[Row] = []
    for title in titles:
        rows.append(Column([Widget(), Label(title, theme.HEADING, theme.CORAL)], 4))
        for names, words in _lines(title):
            every_caps.append(Row([KeyCap(name) for name in names], 3))
            rows.append(Row([every_caps[-1], Label(words, _WORDS, width=_WORDS_WIDTH)]))
    widest = max(caps.content_width() for caps in every_caps)
    for caps in every_caps:
        caps.width = widest
    return Column(rows, 4)


class KeysPage:
    def __init__(self, dialogs: Dialogs) -> None:
        self._dialogs = dialogs
        self._pager = Pager("keys", 2, 11)
        self._news = ""

    def open(self) -> None:
        self._news = ""
        self._dialogs.open(Page("Keys", self._body, 690))

    def _body(self) -> list[Widget]:
        actions = [action for action in KEYS.actions.values() if not action.fixed]
        ink = theme.CORAL if self._news else theme.COCOA
        foot = [
            Label(self._news or _ADVICE, colour=ink, lines=2, grow=True),
            Button("reset keys", self._ask_reset, "Defaults", "undo", enabled=KEYS.changed),
        ]
        return [*self._pager.show(actions, self._row), Row(foot)]

    def _row(self, action: Action) -> Row:
        own = KEYS.chords_of(action.name)
        slots: list[Widget] = [
            Chip(
                f"key {action.name} {index}",
                partial(self._listen, action, chord),
                KEYS.label(chord) if chord else "",
                grow=True,
            )
            for index, chord in enumerate([*own, *[None] * (_SLOTS - len(own))])
        ]
        title = Label(action.title, colour=theme.INK if own else theme.CORAL, align=1, grow=True)
        return Row([title, Row(slots, 4, width=_SLOTS_WIDTH)], 8)

    def _listen(self, action: Action, old: str | None) -> None:
        modifiers = chords.modifiers_label("control-shift-").rstrip("+").replace("+", " or ")
        words = Label(f"Press the key, with {modifiers} if you like.", lines=2)

        def hear(chord: str) -> None:
            label, owner = KEYS.label(chord), KEYS.owner(chord)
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

    def _rebind(self, action: Action, old: str | None, new: str | None) -> None:
        self._news = ""
        if (other := KEYS.rebind(action.name, old, new)) and new:
            left = " or ".join(map(KEYS.label, KEYS.chords_of(other.name))) or "no key"
            self._news = f"{KEYS.label(new)} was for “{other.title}”, which now has {left}."
        self._dialogs.back()

    def _ask_reset(self) -> None:
        self._news = ""
        text = "Every key goes back to its default."
        self._dialogs.ask("Reset the keys?", text, "Reset", KEYS.reset)
