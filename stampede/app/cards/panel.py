"""The property panel, with the lab's rules folded into it."""

import math

from stampede.app.cards.settings_controls import (
    DECLARED,
    setting_buttons,
    setting_slider,
    setting_title,
)
from stampede.app.session import Session
from stampede.app.shell import Shell
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Column, Label, Row, Widget
from stampede.sim.commands import Set

WIDTH, RULES_WIDTH = 214, 268
RULES = ("rate", "vision", "field_of_view", *(key for key in DECLARED if key.endswith("_weight")))
POURING_SECONDS = 15

_MODES = {
    "boid": "Only avoid objects and flee the eraser.",
    "flocking": "Head for the centre of the boids in sight.",
    "target": "Head for the sugar cube.",
    "avoid_distance": "Follow, and keep clear of the closest neighbour.",
    "velocity_matching": "Follow, keep clear, and match the closest neighbour's velocity.",
}
_FOLLOW = {
    "prey": "In the last two modes, head for the sugar cube.",
    "flock": "In the last two modes, head for the boids in sight.",
}


class Panel:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._rules_open = False
        self._unfolded_on: Session | None = None

    def cards(self) -> list[Card]:
        session = self._shell.session
        folded = self._is_folded()
        paused = session.pace.paused
        header = [
            Button(
                "pause",
                session.toggle_pause,
                "Start" if paused else "Pause",
                "play" if paused else "pause",
                primary=paused,
                tip="Space",
                width=84,
            ),
            Label(f"{session.game.world.herd.count:,} out", theme.TAG, theme.COCOA, 0.5, grow=True),
            Button(
                "fold",
                self._fold,
                icon="down" if folded else "up",
                tip="Show the panel" if folded else "Fold the panel",
            ),
        ]
        body: list[Widget] = []
        if not folded:
            body = self._rules(session) if self._rules_open else self._basics(session)
        width = RULES_WIDTH if self._rules_open and not folded else WIDTH
        content = Column([Row(header), *body], 7, width=width)
        return [Card("panel", Face(content, (12, 10)), Dock.TOP_RIGHT)]

    def _is_folded(self) -> bool:
        if self._folds_itself():
            return self._unfolded_on is not self._shell.session
        return self._shell.preferences.panel_folded

    def _folds_itself(self) -> bool:
        """It keeps out of the way in a small window, and when nothing on it may be changed."""
        useless = not any(map(self._shell.session.can_set, DECLARED))
        return useless or self._shell.window.size[0] < 560

    def _fold(self) -> None:
        if self._folds_itself():
            self._unfolded_on = self._shell.session if self._is_folded() else None
        else:
            self._shell.preferences.panel_folded = not self._is_folded()

    def _basics(self, session: Session) -> list[Widget]:
        modes = setting_buttons(session, "mode", _MODES)
        modes[3].grow, modes[3].width = False, 98
        return [
            Column([setting_title(session, "mode"), Row(modes[:3], 4), Row(modes[3:], 4)], 4),
            Row(
                [
                    setting_title(session, "follow", 69),
                    *setting_buttons(session, "follow", _FOLLOW),
                ],
                4,
            ),
            *(setting_slider(session, key) for key in ("velocity", "distance", "max_number")),
            *_pour_faster(session),
            self._rules_button("Sight and rules", "sliders"),
        ]

    def _rules(self, session: Session) -> list[Widget]:
        sliders = [
            Column(
                [
                    setting_slider(session, key, tip=False),
                    Label(DECLARED[key].description or "", theme.SMALL, theme.COCOA),
                ],
                0,
            )
            for key in RULES
        ]
        original, now = session.game.scene.boids, session.game.settings
        changed = {
            key: getattr(original, key)
            for key in RULES
            if session.can_set(key) and getattr(original, key) != getattr(now, key)
        }
        reset = Button(
            "reset",
            lambda: session.do(Set(changed)),
            "Reset",
            "turn back",
            enabled=bool(changed),
            tip="Back to this desk's own values",
            style=theme.TAG,
            tall=26,
            grow=True,
        )
        return [*sliders, Row([self._rules_button("Mode and speed", "back"), reset])]

    def _rules_button(self, text: str, icon: str) -> Button:
        return Button("rules", self._toggle_rules, text, icon, style=theme.TAG, tall=26, grow=True)

    def _toggle_rules(self) -> None:
        self._rules_open = not self._rules_open


def _pour_faster(session: Session) -> list[Widget]:
    """At the usual rate, the top of the number's slider would take an hour to reach."""
    settings = session.game.settings
    waiting = settings.max_number - session.game.world.herd.count
    if not session.can_set("rate") or waiting <= 2 * POURING_SECONDS * settings.rate:
        return []
    rate = float(math.ceil(settings.max_number / POURING_SECONDS))
    return [
        Button(
            "pour faster",
            lambda: session.do(Set({"rate": rate})),
            f"Pour {rate:,.0f} a second",
            "bolt",
            primary=True,
            style=theme.TAG,
            tall=26,
        )
    ]
