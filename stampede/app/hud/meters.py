"""The meters and the words for what is under the pointer."""

from collections.abc import Iterator

from stampede.app.hud.settings_controls import herd_label
from stampede.app.input.gestures import can_turn, clicked_tuning, tap_words, tuning_of
from stampede.app.input.routing import joins
from stampede.app.keys.keymap import KEYS
from stampede.app.picker import Picker
from stampede.app.session.session import Session
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Face
from stampede.app.ui.widgets import Bar, Column, Icon, Label, Widget, centred
from stampede.files.spelling import counted
from stampede.sim.desk.thing import ThingView
from stampede.view.desk_view import DeskView
from stampede.view.looks.machines import ScaleLook

_BAR = 44
_WORDS = theme.TAG._replace(size=11.5)

_IN_A_SHOW = {
    "coffee": "It slows the beans that wade in, and recharges them",
    "mug": "It recharges the beans that pass it",
    "fan": "It blows beans off a route that crosses its wind",
    "cat": "She scatters the beans of a route within her ring",
}


def status(thing: ThingView) -> tuple[str, str, theme.Colour]:
    """A word, an icon and a colour for how an object is."""
    if thing.in_tune:
        return "In tune", "note", theme.TEAL
    if thing.playing:
        return "Out of tune", "wobble", theme.CORAL
    if thing.moving:
        return "Awake", "bolt", theme.PLUM
    return "Asleep", "sleep", theme.COCOA


def meter_cards(session: Session, view: DeskView, picker: Picker) -> list[Card]:
    """All that there is to say of the object under the pointer."""
    world = session.game.world
    thing = world.things.get(view.state.hovered or "")
    if thing is None or not view.state.marks or view.state.lifted or session.routes.sketched:
        return []
    clickable = not (session.watching or session.editor.is_open)
    locked = not (world.can_move(thing.name) or world.scene.show)
    # In a show a toy's gauge has its level, and a large card would hide its neighbours.
    is_brief = bool(world.scene.show)
    lines = [
        *_facts(thing, clickable and not is_brief),
        *_handling(session, thing),
        *_routing(session, thing),
    ]
    if clickable and (tap := tap_words(world, thing)):
        lines.append(tap)
    rows = _head(thing, locked, is_brief) + [Label(it, _WORDS, theme.COCOA, 0.5) for it in lines]
    face = Face(Column(rows, 1), (7, 3), 10)
    anchor = picker.clear_of_others(thing.name, face)
    return [Card(f"meter {thing.name}", face, anchor)] if anchor else []


def readout_cards(view: DeskView, picker: Picker) -> list[Card]:
    """A scale's reading again, at its feet, while its load hides the readout."""
    scales = {name: it for name, it in view.looks.items() if isinstance(it, ScaleLook)}
    hidden = [name for name in scales if name != view.state.hovered and picker.is_hidden(name)]
    cards = []
    for name, anchor in picker.at_feet(hidden).items():
        words = Label(scales[name].reading, theme.STRONG, theme.WHITE)
        ground = theme.TEAL if scales[name].thing.moving else theme.INK
        cards.append(Card(f"readout {name}", Face(words, (7, 1), 6, ground), anchor))
    return cards


def _handling(session: Session, thing: ThingView) -> list[str]:
    """In a challenge, what may be done with it."""
    if session.game.progress is None or session.watching:
        return []
    words = "Drag to move" if session.can_move(thing.name) else "Locked in place"
    keys = " or ".join(filter(None, map(KEYS.name, ("turn_left", "turn_right"))))
    turning = f", {keys} to turn" if keys and can_turn(session, thing) else ""
    return [words + turning]


def _routing(session: Session, thing: ThingView) -> list[str]:
    lines, world = [], session.game.world
    if (appetite := round(thing.spec.own.get("appetite", 1), 1)) != 1:
        words = "Uses {} times the usual charge" if world.scene.show else "Tires {} times as fast"
        lines.append(words.format(f"{appetite:.2g}"))
    if world.scene.show and thing.kind.behaviour in _IN_A_SHOW:
        lines.append(_IN_A_SHOW[thing.kind.behaviour])
    if world.scene.show and (likes := thing.spec.own.get("likes")):
        lines.append(f"Takes only {herd_label(world.find_herd(likes))}")
    is_served = session.routes.serving(thing.name)
    if herd := joins(session, thing):
        routes, verb = session.routes, "move" if is_served and thing.traits.living else "add"
        plan = routes.plan(herd, routes.adding(herd, routes.of(herd), [thing.name]))
        lines.append(f"Click: {verb} it to the route of {herd_label(world.find_herd(herd))}")
        lines.append(plan.in_words)
    if is_served and session.can_draw:
        lines.append("Right-click: take it off its route")
    return lines


def _head(thing: ThingView, locked: bool, is_brief: bool) -> list[Widget]:
    lock = [Icon("lock", theme.COCOA, 11)] * locked
    rows: list[Widget] = [centred(Label(thing.kind.title[:40], theme.STRONG), *lock, gap=3)]
    if thing.traits.living and not is_brief:
        word, icon, colour = status(thing)
        rows.append(centred(Icon(icon, colour, 11), Label(word, _WORDS, colour), gap=3))
        for name, level, ink in (
            ("Energy", thing.energy, theme.HONEY),
            ("Music", thing.music, theme.TEAL),
        ):
            label = Label(name, _WORDS, theme.COCOA, width=38)
            rows.append(centred(label, Bar(level, ink, 5, width=_BAR), gap=3))
    return rows


def _facts(thing: ThingView, clickable: bool) -> Iterator[str]:
    if thing.kind.behaviour == "scale":
        yield f"Needs the weight of {counted(thing.keys.needs, 'bean')}"
    if clickable and clicked_tuning(thing):
        yield f"{tuning_of(thing)}: click to change"
