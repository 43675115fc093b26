"""The property panel: the mode, three sliders and Start, and all else that folds out of it."""

import math
from collections.abc import Callable
from functools import partial

from stampede.app.hud.settings_controls import (
    herd_chooser,
    herd_label,
    key_button,
    range_slider,
    setting_buttons,
    setting_slider,
    setting_title,
)
from stampede.app.hud.speed import pause_button
from stampede.app.keys.keymap import KEYS
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Caption, Column, Row, Widget, grid
from stampede.sim.desk.thing import ThingView
from stampede.sim.herd.rings import follows_prey, is_direct
from stampede.sim.scene.steering import MODES, STEPS, WEIGHTS

STRIP_WIDTH, COLUMN_WIDTH = 700, 290
SLIDERS = ("velocity", "distance", "max_number")
STEERING = ("rate", "vision", "field_of_view", *(weight.key for weight in WEIGHTS))
_FLYERS_ONLY = {it.weight.key for it in STEPS if it.only_flyers}
POURING_SECONDS = 15
_NARROW = 640
"""Pixels. In a narrower window the panel is a column, and starts folded."""

_CHOICES = {
    "follow": {"prey": "Head for the sugar cube", "flock": "Head for each other"},
    "approach": {"direct": "Run at the sugar cube, and wheel back", "ring": "Circle it"},
}
_MANNERS = {"avoid_distance": ", and keep apart", "velocity_matching": ", keep apart and keep pace"}


class Panel(Part):
    def __init__(self, shell: Shell, choose_song: Callable[[], None]) -> None:
        super().__init__(shell)
        self._choose_song = choose_song
        self._more_open = False
        self._shown: object = None
        self._cards: list[Card] = []
        self._contest: object = None
        """The challenge that is being played."""
        self._folded_for_contest = self._folded_when_narrow = True

    def cards(self) -> list[Card]:
        """Made afresh only when something that they show has changed, since they are many."""
        session = self.session
        world, challenge = session.game.world, session.game.scene.challenge
        self._adapt_to(session)
        shown = (
            (session, session.game, world.scene, session.herd.name, session.pace.paused),
            (KEYS.name("pause"), KEYS.name("restart"), doing(session)),
            [(each.name, each.settings) for each in world.herds],
            (self._is_folded(), self._narrow, self._more_open, _has_rules(session)),
            [session.can_set(key) for key in (challenge.settings if challenge else ())],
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
        if self._more_open:
            face = Face(self._more(session), (12, 10))
            cards.append(Card("more", face, Dock.TOP_RIGHT, reserves="right"))
        if pour := _pour_faster(session):
            cards.append(Card("pour", Face(pour, (8, 7)), Dock.TOP_RIGHT))
        return cards

    def _adapt_to(self, session: Session) -> None:
        """A challenge begins with the settings that it is about in sight."""
        scene = session.game.scene
        if (contest := scene.challenge) is not self._contest:
            self._contest, several = contest, len(scene.herds) > 1
            allowed = set(scene.challenge.settings if scene.challenge else ())
            self._more_open = bool(allowed if several else allowed - {"mode", *SLIDERS})
            self._folded_for_contest = not allowed

    def _strip(self, session: Session) -> Column:
        """The usual shape, which lies over the room and not over the desk."""
        modes = Row([setting_title(session, "mode"), *_mode_buttons(session)], 4)
        words = Caption(doing(session))
        mode = Column([modes, words], 0, width=modes.content_width())
        top = Row([*self._time(session), Widget(grow=True), mode, self._fold_button()], align=0)
        sliders = Row([*(setting_slider(session, key) for key in SLIDERS), self._more_button()], 16)
        return Column([top, sliders], 3, width=max(STRIP_WIDTH, top.content_width()))

    def _column(self, session: Session) -> Column:
        top = [*self._time(session), Widget(grow=True), self._more_button(), self._fold_button()]
        rows: list[Widget] = [Row(top)]
        if not self._more_open:
            rows += [setting_title(session, "mode"), grid(_mode_buttons(session), 2, 4)]
            rows.append(Caption(doing(session), lines=2))
            rows += [setting_slider(session, key) for key in SLIDERS]
        return Column(rows, width=COLUMN_WIDTH)

    def _time(self, session: Session) -> list[Widget]:
        again = key_button("restart", self.loader.restart, "turn back", "Start again")
        return [_pause(session), again]

    def _more(self, session: Session) -> Column:
        """Low enough to fit under the panel, which would otherwise shrink to make room."""
        original, now = session.first_settings, session.herd.settings
        keys = [key for key in STEERING if now.flies or key not in _FLYERS_ONLY]
        changed = {
            key: getattr(original, key)
            for key in (*_CHOICES, "prey_range", *keys)
            if session.can_set(key) and getattr(original, key) != getattr(now, key)
        }
        sliders = grid([range_slider(session), *(setting_slider(session, k) for k in keys)], 2, 14)
        sliders.gap = 4
        song, reset = session.game.world.song.title, partial(session.set, **changed)
        tip = "Back to this desk's own settings"
        ends = [
            Button("song", self._choose_song, song, "note", enabled=session.can_edit, tip="Song"),
            Button("reset", reset, "Reset", "undo", enabled=bool(changed), tip=tip),
        ]
        choices = [
            grid([setting_title(session, key), *setting_buttons(session, key, tips)], 3, 4)
            for key, tips in _CHOICES.items()
        ]
        rows = [*herd_chooser(session, "panel", 3), *choices, sliders, grid(ends, 2)]
        return Column(rows, width=COLUMN_WIDTH)

    def _fold_button(self) -> Button:
        icon, tip = ("down", "Show the panel") if self._is_folded() else ("up", "Fold the panel")
        return Button("fold", self._fold, icon=icon, tip=tip)

    def _more_button(self) -> Button:
        return Button("more", self._toggle_more, "More", "sliders", chosen=self._more_open)

    @property
    def _narrow(self) -> bool:
        return self.window.size[0] < _NARROW

    def _is_folded(self) -> bool:
        if self._narrow:
            return self._folded_when_narrow
        return self._folded_for_contest if self._contest else self.preferences.panel_folded

    def _fold(self) -> None:
        folded = not self._is_folded()
        if self._narrow:
            self._folded_when_narrow = folded
        elif self._contest:
            self._folded_for_contest = folded
        else:
            self.preferences.panel_folded = folded

    def _toggle_more(self) -> None:
        self._more_open = not self._more_open


def cubes_followed(session: Session) -> list[ThingView]:
    """Those that the chosen herd heads for, as it is now set."""
    herd = session.herd
    if herd.settings.chases or not follows_prey(herd.settings):
        return []
    cubes = (it for it in session.game.world.things.values() if it.kind.behaviour == "prey")
    return [it for it in cubes if it.left > 0 and it.keys.herd in (None, herd.name)]


def doing(session: Session) -> str:
    """What the chosen herd is set to do on this desk."""
    herd, settings = session.herd, session.herd.settings
    who = f"{herd_label(herd)}: they" if len(session.game.world.herds) > 1 else "They"
    if settings.mode == "own" and _has_rules(session):
        return f"{who} steer by your own rules."
    if settings.mode == "own":
        return f"{who} coast. Give rules with --rules."
    if settings.mode == "boid":
        return f"{who} each go their own way, and steer round things."
    aim = "head for each other"
    if settings.chases:
        aim = f"chase the {settings.chases[:20]}"
    elif _has_trail(session):
        aim = "follow the sugar" if cubes_followed(session) else "follow the trail"
    elif cubes_followed(session):
        aim = f"{'head for' if is_direct(settings) else 'circle'} their prey, the sugar cube"
    return f"{who} {aim}{_MANNERS.get(settings.mode, '')}."


def _has_trail(session: Session) -> bool:
    herd, trails = session.herd, session.game.world.trails
    named = (herd.name,) if herd.flies else (herd.name, None)
    return any(trail.herd in named for trail in trails)


def _pause(session: Session) -> Button:
    return pause_button(session, "Start", KEYS.name("pause"))


def _has_rules(session: Session) -> bool:
    return any(rule.herd == session.herd.name for rule in session.game.world.rules)


def _mode_buttons(session: Session) -> list[Button]:
    """The mode `own` is offered only where it means something."""
    own = "own" in (session.herd.settings.mode, session.first_settings.mode) or _has_rules(session)
    return setting_buttons(session, "mode", dict.fromkeys([*MODES, *["own"] * own], ""))


def _pour_faster(session: Session) -> Button | None:
    """At the usual rate, the top of the number's slider would take an hour to reach."""
    settings = session.herd.settings
    waiting = settings.max_number - session.herd.count
    if not session.can_set("rate") or not 0 < 4 * POURING_SECONDS * settings.rate < waiting:
        return None
    rate = float(math.ceil(settings.max_number / POURING_SECONDS))
    text = f"Pour {rate:,.0f} a second"
    return Button("pour faster", lambda: session.set(rate=rate), text, "bolt", primary=True)
