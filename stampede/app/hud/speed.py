"""Controls for time: the speed, and the bar under a recording or a solution."""

from functools import partial

from stampede.app.keys.keymap import with_key
from stampede.app.session.pace import SPEEDS, Pace
from stampede.app.session.session import ReplaySession, Session
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button, Scale, Slider
from stampede.app.ui.figures import clock
from stampede.app.ui.widgets import Column, Label, Row, Widget
from stampede.sim.units import TICKS_PER_SECOND


def speed_controls(pace: Pace, key: str) -> Row:
    slower, faster = (
        Button(
            f"{key} {name.lower()}",
            partial(pace.shift_speed, step),
            icon=icon,
            enabled=pace.speed != SPEEDS[0 if step < 0 else -1],
            tip=with_key(name, name.lower()),
        )
        for name, step, icon in (("Slower", -1, "back"), ("Faster", 1, "forward"))
    )
    return Row([slower, Label(f"{pace.speed:g}×", theme.HEADING, align=0.5, width=48), faster], 2)


def pause_button(session: Session, go: str, tip: str) -> Button:
    """`go` is what it says while the game is paused."""
    paused = session.pace.paused
    text, icon = (go, "play") if paused else ("Pause", "pause")
    return Button("pause", session.toggle_pause, text, icon, primary=paused, tip=tip, width=80)


def fast_forward(pace: Pace) -> Button:
    fast = pace.speed > 1
    return Button(
        "fast forward",
        partial(setattr, pace, "speed", 1.0 if fast else 4.0),
        icon="fast",
        chosen=fast,
        tip="Back to normal speed" if fast else "Fast forward",
    )


def replay_card(session: ReplaySession) -> Card:
    replay, paused = session.replay, session.pace.paused
    now, length = (tick / TICKS_PER_SECOND for tick in (session.position, replay.length))
    timeline = Slider(
        "timeline",
        lambda seconds: session.seek(seconds * TICKS_PER_SECOND),
        "Replay" if session.sought is None else f"Seeking… {session.share_sought:.0%}",
        round(now, 1),
        f"{clock(now)} of {clock(length)}",
        Scale(0, length, 0.1),
        grow=True,
    )
    play = Button("replay", session.toggle_pause, icon="play" if paused else "pause", primary=True)
    rows: list[Widget] = [Row([play, timeline, speed_controls(session.pace, "replay")], 14)]
    if replay.notice:
        rows.append(Label(replay.notice, theme.SMALL, theme.CORAL, lines=3))
    return Card("replay", Face(Column(rows, width=560), (14, 9)), Dock.BOTTOM, reserves="bottom")
