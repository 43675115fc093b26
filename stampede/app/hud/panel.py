"""The property panel, and the steering settings that fold out of it."""

import math

from stampede.app.hud.settings_controls import (
    DECLARED,
    herd_chooser,
    range_slider,
    setting_buttons,
    setting_slider,
    setting_title,
)
from stampede.app.keys.keymap import KEYS
from stampede.app.preferences import Preferences
from stampede.app.session.session import Current, Session
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Column, Label, Row, Widget, grid
from stampede.app.window import Window
from stampede.sim.scene.challenge import Challenge
from stampede.sim.scene.settings import MAX_HERDS
from stampede.sim.scene.steering import STEPS

STRIP_WIDTH, COLUMN_WIDTH = 728, 258
STEERING = (
    "rate",
    "vision",
    "field_of_view",
    *(key for key in DECLARED if key.endswith("_weight")),
)
_FLYERS_ONLY = {it.weight.key for it in STEPS if it.weight and it.only_flyers}
POURING_SECONDS = 15
_NARROW = 640
"""Pixels. In a narrower window the panel is a column, and starts folded."""

_CHOICES = {
    "mode": {
        "boid": "They only dodge things and flee the eraser.",
        "flocking": "They head for the others that they can see.",
        "target": "They head for the sugar cube.",
        "avoid_distance": "They follow, and keep out of each other's way.",
        "velocity_matching": "They follow, keep apart, and keep pace with a neighbour.",
        "own": "Only your own rules steer them.",
    },
    "follow": {"prey": "They go after the sugar.", "flock": "They go after each other."},
    "approach": {"ring": "They circle the sugar.", "direct": "They run straight at it."},
}
_NO_RULES = "Only your own rules steer them, and there are none. Start with --rules."
_SLIDERS = {
    "velocity": "How fast they can go",
    "distance": "How much room each keeps",
    "max_number": "How many come out",
    "prey_range": "How far off they notice sugar",
}
_HERDS_IN_LINE = 3
"""More take a row of their own."""


class Panel:
    def __init__(self, current: Current, window: Window, preferences: Preferences) -> None:
        self._current = current
        self._window = window
        self._preferences = preferences
        self._steering_open = False
        self._shown: object = None
        self._cards: list[Card] = []
        self._challenge: Challenge | None = None
        self._folded_for_challenge = self._folded_when_narrow = True

    def cards(self) -> list[Card]:
        """Made afresh only when something that they show has changed, since they are many."""
        session = self._current.session
        world, herd = session.game.world, session.herd
        self._adapt_to(session.game.scene.challenge)
        shown = (
            (
                session,
                session.game,
                world.scene,
                herd.name,
                session.pace.paused,
                KEYS.name("pause"),
            ),
            [(each.name, each.settings) for each in world.herds],
            (self._is_folded(), self._narrow, self._steering_open, _has_rules(session)),
            [session.can_set(key) for key in (self._challenge.settings if self._challenge else ())],
            _pour_faster(session),
        )
        if shown != self._shown:
            self._shown, self._cards = shown, self._make_cards(session)
        return self._cards

    def _make_cards(self, session: Session) -> list[Card]:
        if self._is_folded():
            face = Face(Row([_pause(session), self._fold_button()]), (12, 10))
            return [Card("panel", face, Dock.TOP_RIGHT)]
        if self._narrow:
            cards = [Card("panel", Face(self._column(session), (12, 10)), Dock.TOP_RIGHT)]
        else:
            face = Face(self._strip(session), (12, 10))
            cards = [Card("panel", face, Dock.TOP_RIGHT, reserves="top")]
        if self._steering_open:
            cards.append(
                Card(
                    "steering", Face(_steering(session), (12, 10)), Dock.TOP_RIGHT, reserves="right"
                )
            )
        if pour := _pour_faster(session):
            cards.append(Card("pour", Face(pour, (8, 7)), Dock.TOP_RIGHT))
        return cards

    def _adapt_to(self, challenge: Challenge | None) -> None:
        """A challenge begins with the settings that it is about in sight."""
        if challenge is not self._challenge:
            self._challenge = challenge
            self._steering_open = bool(challenge and set(challenge.settings) & set(STEERING))
            self._folded_for_challenge = not (challenge and challenge.settings)

    def _strip(self, session: Session) -> Column:
        """The usual shape, which lies over the room and not over the desk."""
        mode, follow = (
            Column([_choice(session, key), _in_words(session, key)], 0)
            for key in ("mode", "follow")
        )
        gap = Widget(grow=True)
        top = Row([_pause(session), gap, mode, gap, follow, self._fold_button()], top=True)
        last = [_choice(session, "approach"), _in_words(session, "approach"), gap]
        herds = herd_chooser(session, "panel", MAX_HERDS)
        if herds and (count := len(session.game.world.herds)) <= _HERDS_IN_LINE:
            last.append(Column([herds.pop()], width=96 * count))
        rows = [top, Row(_sliders(session), 16), Row([*last, self._steering_button()], 8), *herds]
        return Column(rows, 3, width=max(STRIP_WIDTH, top.content_width()))

    def _column(self, session: Session) -> Column:
        rows: list[Widget] = [Row([_pause(session), Widget(grow=True), self._fold_button()])]
        rows += herd_chooser(session, "panel", 2)
        if not self._steering_open:
            modes = grid(setting_buttons(session, "mode", _offered(session, "mode")), 2, 4)
            rows += [setting_title(session, "mode"), modes, _in_words(session, "mode", lines=2)]
            for key in ("follow", "approach"):
                rows.append(Column([_choice(session, key), _in_words(session, key)], 0))
            rows += _sliders(session)
        return Column([*rows, self._steering_button()], width=COLUMN_WIDTH)

    def _fold_button(self) -> Button:
        icon, tip = ("down", "Show the panel") if self._is_folded() else ("up", "Fold the panel")
        return Button("fold", self._fold, icon=icon, tip=tip)

    def _steering_button(self) -> Button:
        tip = "Rate, sight and the weight of each step"
        return Button(
            "steering",
            self._toggle_steering,
            "Steering",
            "sliders",
            chosen=self._steering_open,
            tip=tip,
        )

    @property
    def _narrow(self) -> bool:
        return self._window.size[0] < _NARROW

    def _is_folded(self) -> bool:
        if self._narrow:
            return self._folded_when_narrow
        return self._folded_for_challenge if self._challenge else self._preferences.panel_folded

    def _fold(self) -> None:
        folded = not self._is_folded()
        if self._narrow:
            self._folded_when_narrow = folded
        elif self._challenge:
            self._folded_for_challenge = folded
        else:
            self._preferences.panel_folded = folded

    def _toggle_steering(self) -> None:
        self._steering_open = not self._steering_open


def _pause(session: Session) -> Button:
    text, icon = ("Start", "play") if session.pace.paused else ("Pause", "pause")
    return Button(
        "pause",
        session.toggle_pause,
        text,
        icon,
        primary=session.pace.paused,
        tip=KEYS.name("pause"),
        width=80,
    )


def _has_rules(session: Session) -> bool:
    return any(rule.herd == session.herd.name for rule in session.game.world.rules)


def _offered(session: Session, key: str) -> dict[str, str]:
    """The mode `own` is offered only where it means something."""
    modes = session.herd.settings.mode, session.first_settings.mode
    own = "own" in modes or _has_rules(session)
    return {choice: tip for choice, tip in _CHOICES[key].items() if own or choice != "own"}


def _choice(session: Session, key: str) -> Row:
    buttons = setting_buttons(session, key, _offered(session, key))
    return Row([setting_title(session, key), *buttons], 4)


def _in_words(session: Session, key: str, lines: int = 1) -> Label:
    choice = getattr(session.herd.settings, key)
    text = _NO_RULES if choice == "own" and not _has_rules(session) else _CHOICES[key][choice]
    return Label(text, theme.SMALL, theme.COCOA, lines=lines)


def _sliders(session: Session) -> list[Column]:
    def with_words(key: str) -> Column:
        slider = range_slider(session) if key == "prey_range" else setting_slider(session, key)
        return Column([slider, Label(_SLIDERS[key], theme.SMALL, theme.COCOA)], -1, grow=True)

    return [with_words(key) for key in _SLIDERS]


def _steering(session: Session) -> Column:
    def with_help(key: str) -> Column:
        help_line = Label(DECLARED[key].description or "", theme.SMALL, theme.COCOA)
        return Column([setting_slider(session, key, tip=False), help_line], -1)

    original, now = session.first_settings, session.herd.settings
    keys = [key for key in STEERING if now.flies or key not in _FLYERS_ONLY]
    keys = [key for key in keys if now.mode != "own" or not key.endswith("_weight")]
    changed = {
        key: getattr(original, key)
        for key in keys
        if session.can_set(key) and getattr(original, key) != getattr(now, key)
    }
    reset = Button(
        "reset",
        lambda: session.set(**changed),
        "Reset to this desk's own",
        "turn back",
        enabled=bool(changed),
    )
    return Column([*map(with_help, keys), reset], 5, width=COLUMN_WIDTH)


def _pour_faster(session: Session) -> Button | None:
    """At the usual rate, the top of the number's slider would take an hour to reach."""
    settings = session.herd.settings
    waiting = settings.max_number - session.herd.count
    if not session.can_set("rate") or not 0 < 4 * POURING_SECONDS * settings.rate < waiting:
        return None
    rate = float(math.ceil(settings.max_number / POURING_SECONDS))
    text = f"Pour {rate:,.0f} a second"
    return Button("pour faster", lambda: session.set(rate=rate), text, "bolt", primary=True)
