"""A show's two cards: the score along the top, and a chip for each route along the bottom."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from stampede.app.hud.settings_controls import herd_label, key_button
from stampede.app.hud.speed import pause_button
from stampede.app.keys.keymap import KEYS, with_key
from stampede.app.session.routes import Plan
from stampede.app.session.session import Session
from stampede.app.show.advice import supply
from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.card import Anchor, Card, Dock, Face
from stampede.app.ui.controls import Button, Tile
from stampede.app.ui.figures import clock
from stampede.app.ui.interface import Pixel
from stampede.app.ui.widgets import Bar, Caption, Column, Icon, Label, Row, Widget
from stampede.files.spelling import counted
from stampede.sim.commands import Tap
from stampede.sim.scene.settings import BoidSettings
from stampede.sim.units import DT
from stampede.sim.world.readings import ShowReading
from stampede.sim.world.view import HerdView
from stampede.view.inks import route_sign
from stampede.view.render.marks.signs import OUTLINES

FASTEST = 4.0
_CHIP_WIDTH, _GAUGE_WIDTH = 196, 118
_LINE_HEIGHT = 36
_TIGHT = 1.2
_FED = "Over 100%, its beans bring more charge than its toys use. Short loops and more beans help."


def colour_of(settings: BoidSettings) -> theme.Colour:
    red, green, blue = bytes.fromhex(route_sign(settings).colour[1:])
    return red, green, blue


@dataclass
class Symbol(Widget):
    settings: BoidSettings
    size: float = 22

    def content_width(self) -> float:
        return self.size

    def height(self, width: float) -> float:
        return self.size

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        outline = OUTLINES[route_sign(self.settings).symbol]
        canvas.polygon(outline, *rect.middle, self.size, colour_of(self.settings))


@dataclass
class RoastChip(Tile):
    """The chosen one is pale, and edged in its route's colour."""

    edge: theme.Colour | None = None

    def paint_highlighted(self, canvas: Canvas, rect: Rect, hovered: bool, held: bool) -> None:
        if self.edge:
            canvas.rounded(rect.inset(-3, -3), 12, self.edge)
        colour = theme.WHITE if self.edge else theme.BISCUIT
        self.paint_background(canvas, rect, colour, hovered, held)


def _chip(
    session: Session, herd: HerdView, key: str, action: Callable[[], object], chosen: bool = False
) -> RoastChip:
    """During a drag it tells of the route as it would be."""
    world, plan = session.game.world, session.routes.sketched
    route = plan.route if plan and plan.herd == herd.name else world.routes.get(herd.name)
    toys = sum(world.things[name].traits.living for name in route.stops) if route else 0
    name = Label(herd_label(herd), theme.HEADING, grow=True)
    rows: list[Widget] = [
        Row([Symbol(herd.settings), name, Label(counted(toys, "toy"), theme.TAG, theme.COCOA)], 5)
    ]
    if herd.settings.charge:
        charged = herd.count - int(herd.spent.sum())
        beans = f"{charged} of {herd.settings.max_number} beans charged"
        length = Caption(f"{route.sugar:.1f} m" if route and toys else "")
        rows.append(Row([Caption(beans, grow=True), length], 2))
        stops = (world.things[name] for name in herd.settings.route or ())
        is_dry = any(it.traits.living and not it.moving for it in stops)
        rows.append(_supply_row(route and supply(world, herd, route), is_dry and not plan))
    edge = colour_of(herd.settings) if chosen else None
    return RoastChip(f"{key} {herd.name}", action, Column(rows, 0), edge, width=_CHIP_WIDTH)


def _supply_row(share: float | None, is_dry: bool) -> Widget:
    if share is None:
        return Label("No toys yet", theme.TAG, theme.CORAL)
    words, ink = "Well fed", theme.TEAL
    if share < _TIGHT:
        words, ink = ("Too few beans", theme.CORAL) if share < 1 else ("Barely fed", theme.HONEY)
    if is_dry and share >= 1:  # Enough beans on average may still come too seldom.
        return Label("A toy is waiting for beans", theme.TAG, theme.CORAL)
    text = theme.CORAL if share < 1 else theme.INK
    figure = [Label(f"{share:.0%}", theme.TAG, text, 1)] * (share < 2)
    return Row([Label(words, theme.TAG, text), Bar(share / 2, ink, 6, grow=True), *figure], 5)


def routes_card(session: Session, taker: Callable[[str], None] | None = None) -> Card:
    """On any desk with routes. A click on a chip chooses its roast, or else goes to `taker`."""
    world, routes, chosen = session.game.world, session.routes, session.herd.name
    herds = [herd for herd in routes.herds if herd.name in world.routes]
    key, click = ("beans for", taker) if taker else ("roast", session.choose_herd)
    chips = [
        _chip(session, it, key, partial(click, it.name), bool(taker) or it.name == chosen)
        for it in herds
    ]
    choosing = f"{with_key('Click to choose it', 'next_route')}. " * (len(chips) > 1)
    for chip, herd in zip(chips, herds, strict=True):
        chip.tip = "" if taker else choosing + _FED * herd.settings.charge
    row: list[Widget] = [*chips]
    if session.can_draw:
        row.append(_route_buttons(session, is_tall=herds[0].settings.charge))
    face, headroom = Face(Row(row, 9), (10, 8)), _LINE_HEIGHT * bool(world.scene.show)
    return Card("routes", face, Dock.BOTTOM, reserves="bottom", headroom=headroom)


def _route_buttons(session: Session, *, is_tall: bool) -> Widget:
    routes, herd, name = session.routes, session.herd.name, herd_label(session.herd)
    plan = None if routes.sketched else routes.shortened(herd)
    reorder = partial(routes.lay, plan.stops if plan else {})
    tip = f"Put the stops of {name} in a better order. {plan.in_words}" if plan else ""
    small = partial(Button, tall=28)
    shorten = small("shorten", reorder, "Shorten", primary=True, tip=tip, enabled=bool(plan))
    clear, tip = partial(routes.lay, {herd: ()}), f"Clear the route of {name}"
    buttons = [
        key_button("undo", session.undo, "undo", "Undo", enabled=session.can_undo, tall=28),
        small("clear route", clear, icon="bin", tip=tip, enabled=bool(routes.of(herd))),
    ]
    return Column([shorten, Row(buttons, 4)], 4) if is_tall else Row([shorten, *buttons], 4)


def score_card(
    session: Session,
    show: ShowReading,
    best: int | None,
    result: Callable[[], object],
    restart: Callable[[], object],
) -> Card:
    world, plan = session.game.world, session.routes.sketched
    spec = world.scene.show
    assert spec
    beaten = best is not None and show.score > best
    under = clock(show.seconds) + ("" if best is None else f"   Best {best:,}")
    score = [
        Row([Icon("note", theme.CORAL, 20), Label(f"{show.score:,}", theme.TITLE)], 3),
        Label(under, theme.TAG, theme.TEAL if beaten else theme.COCOA),
    ]
    left = show.sugar_left - (plan.sugar if plan else 0)
    sugar = f"Sugar left {left:.1f} m" if left > -1e-6 else "Not enough sugar"
    timeline = world.song.timeline
    due = timeline.tick_of_bar(timeline.bar_at(max(world.tick - 1, 0)) + show.bars_to_gift)
    wait = f"Gift in {clock(math.ceil((due - world.tick) * DT))}"
    start, end = (spec.bar_of(spec.set * sets) for sets in (show.sets, show.sets + 1))
    nearness = 1 - show.bars_to_gift / (end - start)
    row: list[Widget] = [
        Column(score, -3, width=124),
        _gauge(sugar, left / max(world.scene.sugar, 1e-9), theme.HONEY),
        _gauge(wait, nearness, theme.PLUM),
    ]
    if spec.taps:
        row += _call_buttons(session)
    if show.over and not session.watching:
        row.append(Button("result", result, "Result", "flag", primary=True))
    elif not session.watching:
        again = key_button("retry", restart, "turn back", "Start again", "restart")
        row.append(Row([*_time_buttons(session), again], 5))
    return Card("show", Face(Row(row, 14), (14, 5)), Dock.TOP_RIGHT, reserves="top")


def _call_buttons(session: Session) -> list[Button]:
    world = session.game.world
    cubes = [it.name for it in world.things.values() if it.kind.behaviour == "prey"]
    tip = "For a rescue: all charged beans run to the cube. Put it on a starving toy first."
    left, words = world.taps_left or 0, f"Call to the cube ({world.taps_left})"
    can_call = bool(left) and not session.watching
    return [
        Button("call", partial(session.do, Tap(cube)), words, tip=tip, enabled=can_call)
        for cube in cubes[:1]
    ]


def _gauge(words: str, share: float, colour: theme.Colour) -> Column:
    return Column([Label(words, theme.TAG), Bar(share, colour)], 2, width=_GAUGE_WIDTH)


def _time_buttons(session: Session) -> Sequence[Button]:
    pace = session.pace
    pausing = with_key("Routes can be changed while it is paused", "pause")
    pause = pause_button(session, "Play", pausing)
    following = 1.0 if pace.speed >= FASTEST else max(2 * pace.speed, 1.0)
    hurry, text = partial(setattr, pace, "speed", following), f"{pace.speed:g}×"
    keys = " and ".join(filter(None, map(KEYS.name, ("faster", "slower"))))
    tip = f"Fast forward ({keys})" if keys else "Fast forward"
    return [pause, Button("fast forward", hurry, text, "fast", chosen=pace.speed > 1, tip=tip)]


def cost_card(plan: Plan, pointer: Pixel) -> list[Card]:
    """Beside the pointer."""
    if abs(plan.sugar) < 0.05 and not plan.refusal:
        return []
    label = Label(plan.in_words, theme.TAG, theme.WHITE)
    face = Face(label, (8, 3), 10, theme.CORAL if plan.refusal else theme.INK)
    return [Card("cost", face, Anchor(*pointer, -1.2, -0.15))]
