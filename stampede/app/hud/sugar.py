"""The controls for drawing a sugar trail and rubbing it out."""

from collections.abc import Sequence
from functools import partial

from stampede.app.hud.settings_controls import herd_label
from stampede.app.keys.keymap import KEYS, with_key
from stampede.app.notices import Notices
from stampede.app.session.editing import Tool
from stampede.app.session.session import Session
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Bar, Column, Label, Row, Widget
from stampede.sim.commands import RubOut
from stampede.sim.desk.trails import is_loop
from stampede.sim.scene.scene import length_of

TRAIL_TOOLS = ("draw", "rub out")
_NO_SUGAR = "There is no sugar to draw with here."
_EVERYWHERE = RubOut(0.5, 0.5, 1000)
_TOOLS: tuple[tuple[Tool | None, str, str, str], ...] = (
    (None, "pointer", "Put the sugar down, and drag things", "menu"),
    ("draw", "trail", "Draw a sugar trail", "draw"),
    ("rub out", "rubber", "Rub trail out", "rub_out"),
)
_ADVICE: dict[Tool | None, str] = {
    "draw": "Drag to draw. Beans run the way you went.",
    "rub out": "Drag over a trail to get its sugar back.",
}


def take_sugar(session: Session, tool: Tool, notices: Notices) -> None:
    if session.can_draw:
        session.tools.toggle(tool)
    else:
        notices.say(_NO_SUGAR, "lock", "refusal")


def sugar_button(session: Session) -> Button:
    in_hand = session.tool in TRAIL_TOOLS
    return Button(
        "trail",
        partial(session.tools.take, None if in_hand else "draw"),
        icon="trail",
        chosen=in_hand,
        enabled=session.can_draw,
        tip=with_key("Draw a sugar trail", "draw") if session.can_draw else _NO_SUGAR,
    )


def sugar_cards(session: Session, sketch: Sequence[tuple[float, float]]) -> list[Card]:
    """While the tool is in hand. A challenge shows the controls all the time, with its own."""
    if session.tool not in TRAIL_TOOLS or session.game.progress:
        return []
    row = Row(sugar_controls(session, sketch), 8)
    return [Card("sugar", Face(row, (12, 7)), Dock.BOTTOM, reserves="bottom")]


def sugar_controls(session: Session, sketch: Sequence[tuple[float, float]]) -> list[Widget]:
    """`sketch` is the trail being drawn, in metres."""
    if not session.can_draw:
        return []
    world = session.game.world
    left = max(world.sugar_left - length_of(sketch, 1, 1), 0)
    key = KEYS.name("draw")
    begin = f"Choose Draw{f', or press {key},' if key else ''} to lay a trail."
    advice, ink = _ADVICE.get(session.tool, begin), theme.COCOA
    if sketch and is_loop(tuple(session.fractions(*point) for point in sketch), world.desk):
        advice, ink = "Let go to close the loop.", theme.TEAL
    buttons = [
        Button(
            tool or "put down",
            partial(session.tools.take, tool),
            (tool or "move").capitalize(),
            icon,
            chosen=session.tool == tool,
            tip=with_key(tip, action),
        )
        for tool, icon, tip, action in _TOOLS
    ]
    amount = Label(f"Sugar left: {left:.2f} m", theme.STRONG, width=124)
    jar = Row([amount, Bar(left / world.scene.sugar, theme.HONEY, grow=True)])
    return [
        Row(buttons, 4),
        Column([jar, Label(advice, theme.SMALL, ink)], 0, width=230),
        Button(
            "clear trails",
            partial(session.do, _EVERYWHERE),
            icon="bin",
            enabled=bool(world.trails),
            tip="Rub out every trail",
        ),
        *_herd_buttons(session),
    ]


def _herd_buttons(session: Session) -> list[Widget]:
    if len(walkers := session.walkers) < 2:
        return []
    buttons = [
        Button(
            f"trail for {name}" if name else "trail for all herds",
            partial(session.tools.draw_for, name),
            herd_label(session.game.world.find_herd(name)) if name else "All",
            chosen=name == session.trail_herd,
            tip="Only this herd follows the next trail" if name else "Every herd follows it",
            style=theme.TAG,
        )
        for name in (None, *walkers)
    ]
    return [Row([Label("For", theme.STRONG), *buttons], 4)]
