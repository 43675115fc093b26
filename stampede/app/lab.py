"""The flocking lab: time, colouring, live plots, one bean's mind, and the user's own rules."""

import functools
import math
from collections import deque

import numpy as np
from numpy.typing import ArrayLike

from stampede.app.hud.settings_controls import herd_chooser
from stampede.app.hud.speed import speed_controls
from stampede.app.keys.keymap import with_key
from stampede.app.session.pace import Chore
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.card import Anchor, Card, Dock, Face
from stampede.app.ui.controls import Button, Chip, Scale, Slider
from stampede.app.ui.interface import Pixel
from stampede.app.ui.widgets import Caption, Column, Icon, Label, Plot, Row, Widget
from stampede.game import Game
from stampede.sim.herd.measures import DISORDERED, ORDERED, Measures
from stampede.sim.herd.own.rule import WEIGHT, Parameter, Rule, values_of, with_values
from stampede.sim.herd.steering.arbitration import HELD_TERM
from stampede.sim.units import DT
from stampede.sim.world.readings import Explanation
from stampede.view.frame import Colouring
from stampede.view.herds.herd_look import COLOURINGS
from stampede.view.inspector import Inspector, centre_of, term_colour

WIDTH = 226
SAMPLE_TICKS, SAMPLES = 12, 100
_ALWAYS_TRACED = 10_000
"""A herd up to this size is cheap enough to measure that the lab opens with its plots drawn."""
_FIGURES_RATE = 6
"""Times a second. Numbers that change with every frame cannot be read."""
_MAX_KEPT = 4
_HELD = "Held: worked out on an earlier tick."

_STATES = {"parallel": "Parallel", "mill": "A mill", "swarm": "A swarm", "changing": "Changing"}
_COLOURINGS: dict[Colouring, tuple[str, str]] = {
    "roast": ("Roast", "Each herd's own colour."),
    "heading": ("Heading", "A hue for each direction."),
    "speed": ("Speed", "Brighter is faster."),
    "crowding": ("Crowd", "Brighter sees more neighbours."),
}
SLIDERS_TO_A_PAGE = 8
_INDENT = 12


class Trace:
    """The last twenty seconds of the herd's measures, in the game's own time."""

    def __init__(self) -> None:
        self.samples: deque[Measures] = deque(maxlen=SAMPLES)
        self._game: Game | None = None
        self._herd: str | None = None
        self._tick = 0

    def follow(self, game: Game, herd: str | None = None) -> None:
        periods = game.tick // SAMPLE_TICKS - self._tick // SAMPLE_TICKS
        if game is not self._game or herd != self._herd or not 0 <= periods < SAMPLES:
            self.samples.clear()
            periods = 1
        if periods:
            self.samples.extend([game.measures(herd)] * periods)
        self._game, self._herd, self._tick = game, herd, game.tick


class Lab(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.open = False
        self.bean: Explanation | None = None
        self.trace = Trace()
        self._inspector = Inspector(self.view)
        self._sliders = RuleSliders()
        self._subject = self.session, self.session.herd.name
        """Where the inspected boid belongs."""
        self._figures: Explanation | None = None
        self._figures_chore = Chore(_FIGURES_RATE)
        self._has_held = False
        """That term is nearly always nothing, so it is listed only once it has been something."""

    def toggle(self) -> None:
        self.open = not self.open
        self.inspect(None)

    def inspect_at(self, pixel: Pixel) -> None:
        """A click on a boid of another herd chooses that herd."""
        herd = self.picker.pick_herd(pixel)
        if herd is not None:
            self.session.choose_herd(herd)
        self.inspect(None if herd is None else self.picker.pick_boid(pixel, herd))

    def inspect(self, boid: int | None) -> None:
        """One of the chosen herd."""
        session = self.session
        self._subject = session, (herd := session.herd.name)
        self.bean = self._figures = None if boid is None else session.game.explain(boid, herd)
        self._has_held = False
        self._inspector.clear()

    def next_colouring(self) -> None:
        now = COLOURINGS.index(self.view.state.herd_colouring)
        self._colour_by(colouring := COLOURINGS[(now + 1) % len(COLOURINGS)])
        name, meaning = _COLOURINGS[colouring]
        self.notices.say(f"{name}: {meaning.lower()}", "eye", "colouring")

    def update(self, seconds: float) -> None:
        session = self.session
        game, herd = session.game, session.herd
        if self.open or herd.count <= _ALWAYS_TRACED:
            self.trace.follow(game, herd.name)
        else:
            self.trace = Trace()
        if self.bean is None:
            return
        same = (session, herd.name) == self._subject
        self.bean = game.explain(self.bean.id, herd.name) if same else None
        if self.bean is None:
            self.inspect(None)
            return
        self._inspector.draw(self.bean, herd.settings, game.tick, DT * (1 - session.pace.alpha))
        self._has_held |= bool(self.bean.terms[HELD_TERM].any())
        if self._figures_chore.due(seconds, now=session.pace.paused) is not None:
            self._figures = self.bean

    def labels(self) -> list[Card]:
        """The names of the arrows, which float round them."""
        picker = self.picker
        if self.bean is None or (centre := picker.pixel(*centre_of(self.bean).tolist())) is None:
            return []
        cards = []
        for index, label in enumerate(self.bean.terms):
            point = self._inspector.name_points.get(label)
            if point and (pixel := picker.pixel_or_beyond(*point)):
                away = math.atan2(pixel[1] - centre[1], pixel[0] - centre[0])
                rise, lead = 0.5 - 0.55 * math.sin(away), 0.5 - 0.5 * math.cos(away)
                beyond = Anchor(*pixel, rise, lead, dodges=True)
                face = Face(Label(label, theme.TAG, theme.WHITE), (6, 1), 9, _ink(index))
                cards.append(Card(f"arrow {label}", face, beyond))
        return cards

    def cards(self) -> list[Card]:
        if not self.open or not self.trace.samples:
            return []
        parts = {"lab": self._controls(), "plots": self._plots(), "bean": self._bean()}
        cards = [
            Card(key, Face(Column(rows, 4, width=WIDTH), (12, 9)), Dock.TOP_LEFT, reserves="left")
            for key, rows in parts.items()
        ]
        session = self.session
        return cards if session.editor.is_open else [*cards, *self._sliders.cards(session)]

    def _controls(self) -> list[Widget]:
        session = self.session
        step = Button(
            "step", session.single_step, "Step", "step", tip=with_key("One tick", "step"), grow=True
        )
        colourings = [
            Chip(
                f"colour {colouring}",
                functools.partial(self._colour_by, colouring),
                name,
                chosen=colouring == self.view.state.herd_colouring,
                tip=f"Colour the herd. {meaning}",
                grow=True,
            )
            for colouring, (name, meaning) in _COLOURINGS.items()
        ]
        pace = Row([step, speed_controls(session.pace, "lab")])
        return [pace, Row(colourings, 3), *herd_chooser(session, "lab", 3)]

    def _plots(self) -> list[Widget]:
        samples = self.trace.samples
        polarisation, rotation, nearest = zip(*samples, strict=True)
        top = max(math.ceil(max(nearest) / 0.02), 1) * 0.02
        marks, gaps = (DISORDERED, ORDERED), tuple(gap / top for gap in nearest)
        reach, gap = (f"{1000 * metres:.0f} mm" for metres in (top, nearest[-1]))
        plots = (
            ("Polarisation p", f"{polarisation[-1]:.2f}", polarisation, theme.TEAL, marks),
            ("Rotation m", f"{rotation[-1]:.2f}", rotation, theme.PLUM, marks),
            (f"Nearest, 0 to {reach}", gap, gaps, theme.CORAL, ()),
        )
        state = _STATES[samples[-1].state] if self.session.herd.count else "Empty"
        span = Caption(f"last {SAMPLES * SAMPLE_TICKS * DT:.0f} s")
        rows: list[Widget] = [Row([Label(state, theme.HEADING, grow=True), span])]
        for title, figure, values, colour, lines in plots:
            header = Row([Label(title, theme.TAG, grow=True), Label(figure, theme.TAG, colour)])
            rows.append(Column([header, Plot(values, SAMPLES, colour, lines)], 1))
        return rows

    def _bean(self) -> list[Widget]:
        herd = self.session.herd
        body = herd.settings.body
        if (bean := self._figures) is None:
            invitation = Label(f"Click a {body} to see its mind.", theme.STRONG)
            return [Row([Icon("pointer", theme.CORAL), invitation])]
        ride = functools.partial(self.view.camera.follow, bean.id, herd.name)
        small = functools.partial(Chip, tall=24)
        closest = f"closest is {bean.neighbour}" if bean.neighbour >= 0 else "no closest"
        facts = f"{math.hypot(*bean.velocity):.2f} m/s, sees {len(bean.seen):,}"
        sight = Caption(facts, grow=True)
        terms = [
            _term_row([Icon("dot", _ink(index), 12), Label(label, theme.TAG, grow=True)], *term)
            for index, (label, term) in enumerate(bean.terms.items())
            if self._has_held or label != HELD_TERM
        ]
        notes = [_kept_row(*each) for each in list(bean.kept.items())[:_MAX_KEPT]]
        notes += [Caption(_HELD)] if self._has_held else []
        total = _term_row([Label("Their sum", theme.TAG, grow=True)], *bean.acceleration)
        heading = [
            Label(f"{body.capitalize()} {bean.id}", theme.HEADING, grow=True),
            small("ride", ride, "Ride", "eye"),
            small("forget bean", lambda: self.inspect(None), icon="close"),
        ]
        seen = Row([sight, Icon("ring", theme.HONEY, 13), Caption(closest)], 3)
        return [Row(heading), seen, Column([*terms, total, *notes], 0)]

    def _colour_by(self, colouring: Colouring) -> None:
        self.view.state.herd_colouring = colouring


def _term_row(name: list[Widget], *vector: float) -> Row:
    return Row([*name, Caption(f"{math.hypot(*vector):.2f} m/s²")], 4)


def _kept_row(name: str, value: ArrayLike) -> Widget:
    """One of the values that the user's own rules keep for it."""
    cells = np.ravel(value).tolist()
    shown = ", ".join(str(it) if isinstance(it, bool) else f"{it:.3g}" for it in cells[:3])
    figures = Caption(shown + ", …" * (len(cells) > 3))
    return Row([Caption(name, grow=True), figures], 4)


def _ink(index: int) -> theme.Colour:
    return theme.from_levels(term_colour(index))


def scale_of(parameter: Parameter) -> Scale:
    """A few hundred round steps, which take in the default if it is round itself."""
    step = 10 ** math.floor(math.log10(max(parameter.high - parameter.low, 1e-7) / 100))
    return Scale(parameter.low, parameter.high, max(step, 1) if parameter.whole else step)


class RuleSliders:
    def __init__(self) -> None:
        self._page = 0

    def cards(self, session: Session) -> list[Card]:
        rules = [rule for rule in session.game.world.rules if rule.herd == session.herd.name]
        numbers = [(rule, key) for rule in rules for key in rule.parameters]
        if not numbers:
            return []
        pages = math.ceil(len(numbers) / SLIDERS_TO_A_PAGE)
        self._page = min(max(self._page, 0), pages - 1)
        shown = numbers[self._page * SLIDERS_TO_A_PAGE :][:SLIDERS_TO_A_PAGE]
        rows = [self._heading(session, pages), *(_row(session, *number) for number in shown)]
        face = Face(Column(rows, 3, width=WIDTH), (12, 9))
        return [Card("own rules", face, Dock.BOTTOM_RIGHT, reserves="right", scroll=self._turn)]

    def _heading(self, session: Session, pages: int) -> Row:
        small, page = functools.partial(Chip, tall=24), self._page
        parts: list[Widget] = [Label("Your rules", theme.HEADING, grow=True)]
        if pages > 1:
            parts += [
                small("earlier rules", lambda: self._turn(-1), icon="back", enabled=page > 0),
                Label(f"{page + 1}/{pages}", theme.TAG),
                small(
                    "later rules", lambda: self._turn(1), icon="forward", enabled=page < pages - 1
                ),
            ]
        original = session.first_settings.rule_settings
        changed = session.herd.settings.rule_settings != original
        reset = small(
            "reset own rules",
            lambda: session.set(rule_settings=original),
            icon="turn back",
            enabled=changed and session.can_set("rule_settings"),
            tip="Put every slider back",
        )
        return Row([*parts, reset], 4)

    def _turn(self, pages: int) -> None:
        self._page += pages


def _row(session: Session, rule: Rule, key: str) -> Row:
    """The weight stands for its rule, and the other numbers are set in beneath it."""

    def change(value: float) -> None:
        session.set(rule_settings=with_values(rule, session.herd.settings, {key: value}))

    value, is_weight = values_of(rule, session.herd.settings)[key], key == WEIGHT
    name = rule.name if is_weight else key
    slider = Slider(
        f"rule {rule.name} {key}",
        change,
        theme.wrap(name, theme.STRONG, WIDTH - 70, 1)[0],
        value,
        f"{value:.4g}{'×' * is_weight}",
        scale_of(rule.parameters[key]),
        enabled=session.can_set("rule_settings"),
        tip=f"The weight of {rule.name}" if is_weight else f"{key}, of {rule.name}",
        grow=True,
    )
    return Row([slider] if is_weight else [Widget(width=_INDENT), slider], 0)
