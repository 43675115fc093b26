"""What a challenge lets the player touch: it is marked on the desk, and can be turned."""

import math
from functools import partial

from stampede.app.hud.settings_controls import key_button
from stampede.app.input.drags import Drag, Swivel
from stampede.app.input.gestures import TURN, can_turn, turn
from stampede.app.input.pointer import LEFT, Press
from stampede.app.session.demonstration import Demonstration
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.board import scale_for
from stampede.app.ui.card import Anchor, Card, Face
from stampede.app.ui.interface import Pixel
from stampede.app.ui.widgets import Icon, Label, Row, Widget
from stampede.sim.desk.thing import ThingView
from stampede.view.pose import Point
from stampede.view.render.marks.lines import Lines

_MAX_MARKED = 16
_MAX_SIGNS = 4
_SIGN_TICKS = 600
_TURN_TIP = "Drag its knob to aim it, or turn it a step"
_SHADE, _GOLD = (0.26, 0.16, 0.11, 0.55), (1.0, 0.85, 0.3, 1.0)
_DRAG = Row([Icon("pointer", theme.WHITE, 11), Label("Drag", theme.TAG, theme.WHITE)], 3)
_SIGN = Face(_DRAG, (7, 2), 10, theme.CORAL)
_KNOB = Face(Icon("turn", theme.WHITE, 14), (4, 4), 11, theme.CORAL)
_KNOB_REACH, _KNOB_ARM = 15, 34
"""In points: how near a press must be, and how far the knob stands from the object's front."""


def movable(session: Session) -> list[ThingView]:
    """The loose come last, since there may be hundreds."""
    things = session.game.world.things.values()
    free = (thing for thing in things if not thing.spec.locked and session.can_move(thing.name))
    return sorted(free, key=lambda thing: thing.traits.loose)


class Handling(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._marks = Lines(self.view.overlay, on_top=False)
        self._seen: Session | None = None
        self._movable: list[ThingView] = []
        self._chosen: str | None = None
        self._handled: set[object] = set()
        """The kinds that the player has taken hold of, which need no sign after that."""
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        session, view = self.session, self.view
        if session is not self._seen:
            self._seen, self._chosen, self._handled = session, None, set()
            view.state.sketch = ()
        if isinstance(session, Demonstration):
            stroke = session.stroke
            view.state.sketch = stroke.points if stroke else ()
            view.state.sketch_herd = stroke.herd if stroke else None
        progress = session.game.progress
        playing = progress is not None and not progress.outcome
        self._movable = [thing for thing in movable(session) if thing.left] if playing else []
        self._seconds += seconds
        gap = 0.014 + 0.003 * math.sin(4 * self._seconds)
        for thing in () if session.tool else self._movable[:_MAX_MARKED]:
            if not (thing.name in (view.state.hovered, view.state.lifted) or self._floats(thing)):
                self._marks.margin(thing.box, gap, _SHADE, 6, z=thing.z)
                self._marks.margin(thing.box, gap, _GOLD, 3.5, z=thing.z)
        if turned := self._knobbed:
            for ink, width in ((_SHADE, 6), (_GOLD, 3.5)):
                self._marks.path(self._arm_of(turned), ink, width)
        self._marks.show()

    def drag_for(self, press: Press) -> Drag | None:
        if thing := self._knobbed_at(press):
            self.choose(thing.name)
            return Swivel(self.session, self.picker, thing.name)
        return None

    def touched(self, press: Press) -> None:
        """A click on the knob turns one step."""
        if thing := self._knobbed_at(press):
            turn(self.session, thing, TURN)
        elif press.pick:
            self.choose(press.pick.name)

    def choose(self, name: str) -> None:
        """The player has clicked it, or taken hold of it."""
        session = self.session
        if thing := session.game.world.things.get(name):
            self._handled.add(_sort_of(thing))
            self._chosen = name if can_turn(session, thing) else self._chosen

    def turn(self, degrees: float) -> None:
        """What is in the hand or under it, or else what the buttons would turn."""
        if thing := self._to_turn(self.view.state.lifted, self.view.state.hovered, self._chosen):
            self.choose(thing.name)
            turn(self.session, thing, degrees)

    def controls(self) -> list[Widget]:
        if (thing := self._to_turn(self._chosen)) is None:
            return []
        left, right = partial(self.turn, -TURN), partial(self.turn, TURN)
        return [
            Label(f"Turn the {thing.kind.title[:20].lower()}", theme.STRONG),
            key_button("turn back chosen", left, "turn back", _TURN_TIP, "turn_left"),
            key_button("turn chosen", right, "turn", _TURN_TIP, "turn_right"),
        ]

    def labels(self) -> list[Card]:
        """A sign on one of each kind that can be dragged and a knob, or a demonstration's hand."""
        session = self.session
        if isinstance(session, Demonstration):
            if not (pixel := (hand := session.hand) and self.picker.pixel(*hand)):
                return []
            face = Face(Icon("pointer", theme.WHITE, 20), (4, 4), 14, theme.CORAL)
            return [Card("hand", face, Anchor(*pixel, -0.1, -0.1))]
        knob = self._knob
        return self._signs() + ([Card("knob", _KNOB, Anchor(*knob, 0.5))] if knob else [])

    @property
    def _knob(self) -> Pixel | None:
        thing = self._knobbed
        return self.picker.pixel(*self._arm_of(thing)[1]) if thing else None

    @property
    def _knobbed(self) -> ThingView | None:
        """What the knob turns. Among several it waits for one to be touched, so as to hide none."""
        if self.session.tool or self.view.state.lifted or self.dialogs.top:
            return None
        turnable = self._turnable()
        return turnable.get(next(iter(turnable)) if len(turnable) == 1 else self._chosen or "")

    def _knobbed_at(self, press: Press) -> ThingView | None:
        knob, reach = self._knob, _KNOB_REACH * self._scale
        is_on_it = press.button == LEFT and knob and math.dist(knob, press.pixel) < reach
        return self._knobbed if is_on_it else None

    @property
    def _scale(self) -> float:
        return scale_for(self.picker.size, self.preferences.zoom)

    def _arm_of(self, thing: ThingView) -> list[Point]:
        """From the middle of its front to the knob."""
        box = thing.box
        length = _KNOB_ARM * self._scale * self.picker.metres_a_pixel(box.x, box.y)
        return [(*box.to_desk(0, box.half_depth + out), thing.z) for out in (0, length)]

    def _signs(self) -> list[Card]:
        session = self.session
        if session.game.tick > _SIGN_TICKS or self.view.state.lifted or session.tool:
            return []
        kinds = {_sort_of(it): it for it in reversed(self._movable)}
        signed = [it for kind, it in kinds.items() if kind not in self._handled][-_MAX_SIGNS:]
        cards = []
        for thing in (it for it in signed if it.name != self.view.state.hovered):
            if anchor := self.picker.clear_of_others(thing.name, _SIGN):
                cards.append(Card(f"drag {thing.name}", _SIGN, anchor))
        return cards

    def _floats(self, thing: ThingView) -> bool:
        """A mark on the ground beneath it would be taken for the toy's that it floats over."""
        look = self.view.looks.get(thing.name)
        return bool(look and thing.kind.behaviour == "prey" and look.perched)

    def _turnable(self) -> dict[str, ThingView]:
        return {thing.name: thing for thing in self._movable if can_turn(self.session, thing)}

    def _to_turn(self, *preferred: str | None) -> ThingView | None:
        turnable = self._turnable()
        names = (name for name in (*preferred, *turnable) if name and name in turnable)
        return turnable.get(next(names, ""))


def _sort_of(thing: ThingView) -> object:
    """A cube for the moths is not taken to be like one for the beans."""
    return thing.spec.kind, thing.spec.own.get("herd")
