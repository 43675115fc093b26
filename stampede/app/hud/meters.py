"""The small meters at the living objects' feet, and the words for what is under the pointer."""

import heapq
import math
from collections.abc import Iterator

from stampede.app.input.gestures import can_turn, clicked_tuning, tap_words, tuning_of
from stampede.app.input.picking import Picker
from stampede.app.keys.keymap import KEYS
from stampede.app.session.session import Session
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Face
from stampede.app.ui.widgets import Bar, Column, Icon, Label, Row, Widget, centred
from stampede.sim.desk.thing import ThingView
from stampede.view.desk_view import DeskView

MAX_METERS = 24
"""On a crowded desk only the nearest show, so that they do not bury it."""
_BAR = 22
_WORDS = theme.TAG._replace(size=11.5)


def status(thing: ThingView) -> tuple[str, str, theme.Colour]:
    """A word, an icon and a colour for how an object is."""
    if thing.in_tune:
        return "In tune", "note", theme.TEAL
    if thing.playing:
        return "Out of tune", "wobble", theme.CORAL
    if thing.moving:
        return "Awake", "bolt", theme.PLUM
    return "Asleep", "sleep", theme.COCOA


def meter_cards(
    session: Session, view: DeskView, picker: Picker, *, meters: bool
) -> Iterator[Card]:
    """Without `meters`, only the object under the pointer has a card."""
    if not view.state.marks:
        return
    things = session.game.world.things
    eye = view.camera.position[:2]

    def away(thing: ThingView) -> float:
        return math.dist(eye, (thing.x, thing.y))

    living = [thing for thing in things.values() if thing.traits.living]
    nearest = heapq.nsmallest(MAX_METERS if meters else 0, living, key=away)
    shown = [thing for thing in reversed(nearest) if thing.name != view.state.hovered]
    if view.state.hovered in things and view.state.hovered is not None:
        shown.append(things[view.state.hovered])
    anchors = picker.at_feet([thing.name for thing in shown])
    for thing in shown:
        if anchor := anchors.get(thing.name):
            locked = not session.game.world.can_move(thing.name)
            if thing.name == view.state.hovered and view.state.lifted is None:
                clickable = not (session.watching or session.editor.is_open)
                rows = [*_words(thing, locked, clickable), *_handling(session, thing)]
                if clickable and (tap := tap_words(session.game.world, thing)):
                    rows.append(Label(tap, _WORDS, theme.COCOA, 0.5))
                face = Face(Column(rows, 1), (7, 3), 10)
                yield Card(f"meter {thing.name}", face, anchor)
            elif thing.traits.living:
                yield Card(f"meter {thing.name}", Face(_meter(thing, locked), (4, 2), 7), anchor)


def _meter(thing: ThingView, locked: bool) -> Row:
    """An icon for its state and, once there is anything in them, energy over music."""
    _, icon, colour = status(thing)
    parts: list[Widget] = [Icon(icon, colour, 10)]
    if max(thing.energy, thing.music) > 0.02:
        levels = (thing.energy, theme.HONEY), (thing.music, theme.TEAL)
        parts.append(Column([Bar(*level, 3, width=_BAR) for level in levels], 2))
    return Row([*parts, *[Icon("lock", theme.COCOA, 9)] * locked], 2)


def _handling(session: Session, thing: ThingView) -> list[Widget]:
    """In a challenge, what may be done with it."""
    if session.game.progress is None or session.watching:
        return []
    words = "Drag to move" if session.can_move(thing.name) else "Locked in place"
    keys = " or ".join(filter(None, map(KEYS.name, ("turn_left", "turn_right"))))
    turning = f", {keys} to turn" if keys and can_turn(session, thing) else ""
    return [Label(words + turning, _WORDS, theme.COCOA, 0.5)]


def _words(thing: ThingView, locked: bool, clickable: bool) -> list[Widget]:
    lock = [Icon("lock", theme.COCOA, 11)] * locked
    rows: list[Widget] = [centred(Label(thing.kind.title[:40], theme.STRONG), *lock, gap=3)]
    if thing.traits.living:
        word, icon, colour = status(thing)
        rows.append(centred(Icon(icon, colour, 11), Label(word, _WORDS, colour), gap=3))
        for name, level, ink in (
            ("Energy", thing.energy, theme.HONEY),
            ("Music", thing.music, theme.TEAL),
        ):
            label = Label(name, _WORDS, theme.COCOA, width=38)
            rows.append(centred(label, Bar(level, ink, 5, width=2 * _BAR), gap=3))
    if clickable and clicked_tuning(thing):
        rows.append(Label(f"{tuning_of(thing)}: click to change", _WORDS, theme.COCOA, 0.5))
    return rows
