"""The help page."""

from stampede.app.keys import chords
from stampede.app.keys.actions import SECTIONS
from stampede.app.keys.keymap import KEYS
from stampede.app.ui import theme
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Column, KeyCap, Label, Row, Widget

_IDEA = (
    "The beans chase the sugar cube and flee the eraser. Whatever they touch wakes up and plays "
    "its part. Drop the sugar on a toy and keep it fed, and it comes into tune. With every toy in "
    "tune, the band performs."
)
_COLUMNS = (("Mouse", "Camera", "Window"), ("Game", "Lab", "Editor"))
_WORDS = theme.BODY._replace(size=14)
_WORDS_WIDTH = 226

Lines = list[tuple[list[str], str]]
"""Key caps, and what they do."""


def help_page() -> Page:
    columns = Row([_column(titles) for titles in _COLUMNS], 14, top=True)
    body = [Label(_IDEA, lines=3), columns]
    return Page("How to play", lambda: body, columns.wanted_width())


def _lines(title: str) -> Lines:
    if title in SECTIONS:
        return [
            ([KEYS.name(it.name) for it in actions], words) for words, actions in SECTIONS[title]
        ]
    return [
        (["Drag"], "Move things; pull the jelly; pan"),
        (["Right-drag"], "Move an object alone, or look round"),
        (["Shift-drag"], "The same, with one button"),
        (["Option-drag" if chords.is_mac() else "Alt-drag"], "Look round, even over an object"),
        (["Click"], "Change a pattern or a chime's note"),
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
