"""The first thirty seconds: one short hint at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from stampede.app.input.picking import Picker
from stampede.app.preferences import Preferences
from stampede.app.session.session import Current
from stampede.app.ui import theme
from stampede.app.ui.card import Anchor, Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Bar, Column, Icon, Label, Row, Widget
from stampede.sim.desk.thing import IN_TUNE, ThingView
from stampede.view.desk_view import DeskView

DRAG, LISTEN, CHALLENGES, DONE = range(4)
_TUTORIAL_TOY = "flower"
_NEAR = 0.07
"""How near to the flower's box the sugar must be put, in metres."""


@dataclass(eq=False)
class Hints:
    _current: Current
    _view: DeskView
    _picker: Picker
    _preferences: Preferences
    _choose: Callable[[], None]
    """It opens the list of challenges."""

    @property
    def step(self) -> int:
        return self._preferences.hints_done

    def update(self, seconds: float) -> None:
        if self._current.session.game.progress and self.step == CHALLENGES:
            self._go_to(DONE)
        if self.step <= LISTEN and (subjects := self._subjects()):
            sugar, flower = subjects
            near = flower.box.distance(sugar.x, sugar.y) < _NEAR
            self._go_to(CHALLENGES if flower.in_tune else LISTEN if near or flower.moving else DRAG)

    def labels(self) -> list[Card]:
        """Signs on the two things that the first hint speaks of."""
        if self.step != DRAG or not (subjects := self._subjects()):
            return []
        sugar, flower = subjects
        picker, lifted = self._picker, self._view.state.lifted == sugar.name
        thing, text = (flower, "Drop it on me") if lifted else (sugar, "Drag me to the flower")
        look = self._view.looks.get(thing.name)
        if look and look.perched:
            arrow, anchor = "down", picker.beside(thing.name)
        else:
            pixel = picker.pixel(thing.x, thing.y + thing.size[1] / 2 + 0.015, thing.z)
            arrow, anchor = "up", pixel and Anchor(*pixel, -0.15)
        sign = Row([Icon(arrow, theme.WHITE, 14), Label(text, theme.HEADING, theme.WHITE)])
        return [Card("sign", Face(sign, (11, 6), 16, theme.CORAL), anchor)] if anchor else []

    def cards(self) -> list[Card]:
        if self.step >= DONE or not (subjects := self._subjects()):
            return []
        flower = subjects[1]
        body: list[Widget]
        if self.step == DRAG:
            body = [_words("Drag the sugar cube onto the flower", "The beans will follow it.")]
        elif self.step == LISTEN:
            title = "Hear it come into tune" if flower.playing else "The beans are waking it up"
            words = _words(title, "Leave the sugar there, and its music fills.")
            share = (flower.energy + 2 * min(flower.music / IN_TUNE, 1)) / 3
            body = [words, Bar(share, width=90)]
        else:
            body = [
                _words(
                    "In tune! Click it for another pattern",
                    "Wake the whole band, or try a challenge.",
                ),
                Button(
                    "hint challenges", self._find_challenges, "Challenges", "flag", primary=True
                ),
            ]
        number = Label(f"{self.step + 1}/{DONE}", theme.HEADING, theme.CORAL)
        skip = Button("skip hints", lambda: self._go_to(DONE), icon="close", tip="No more hints")
        face = Face(Row([number, *body, skip], 14), (16, 7), 18)
        return [Card("hint", face, Dock.BOTTOM, reserves="bottom")]

    def _subjects(self) -> tuple[ThingView, ThingView] | None:
        """The flower and the cube in hand, or else nearest to it, on a desk to learn on."""
        session = self._current.session
        if not session.can_edit or session.editor.is_open or session.tool:
            return None
        world = session.game.world
        flower = next(
            (thing for thing in world.things.values() if thing.spec.kind == _TUTORIAL_TOY), None
        )
        if flower is None:
            return None
        lifted, box = self._view.state.lifted, flower.box
        sugar = min(
            (
                it
                for it in world.things.values()
                if _leads(it, world.herd.name) and world.can_move(it.name)
            ),
            key=lambda cube: (cube.name != lifted, box.distance(cube.x, cube.y)),
            default=None,
        )
        return (sugar, flower) if sugar else None

    def _find_challenges(self) -> None:
        self._go_to(DONE)
        self._choose()

    def _go_to(self, step: int) -> None:
        self._preferences.hints_done = step


def _leads(thing: ThingView, herd: str) -> bool:
    is_prey = thing.kind.behaviour == "prey"
    return is_prey and thing.left > 0 and thing.keys.herd in (None, herd)


def _words(title: str, detail: str) -> Column:
    return Column([Label(title, theme.HEADING), Label(detail, theme.BODY, theme.COCOA)], 0)
