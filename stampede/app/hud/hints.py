"""The first minute: one short hint at a time, on the desk that the bare command opens."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from stampede.app.hud.panel import cubes_followed
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Bar, Column, Icon, Label, Picture, Row, Widget
from stampede.sim.desk.thing import ThingView
from stampede.view.overlays.meters import level_of

DRAG, CLICK, CAMPAIGN, DONE = range(4)
_NEAR = 0.07
"""How near to the flower's box the sugar must be put, in metres."""


class Hint(NamedTuple):
    title: str
    detail: str
    subject: ThingView | None = None
    """What its arrow points at."""
    extra: Widget | None = None


class Hints(Part):
    def __init__(self, shell: Shell, open_campaign: Callable[[], None], desk: Path | None) -> None:
        """`desk` is the file of the desk to learn on, if there is one."""
        super().__init__(shell)
        self._open_campaign, self._desk = open_campaign, desk
        self._hint: Hint | None = None

    def update(self, seconds: float) -> None:
        session, step = self.session, self.preferences.hints_done
        if session.game.progress and step == CAMPAIGN:
            self._go_to(DONE)
        is_there = self._desk and session.source == self._desk
        self._hint = None
        if step >= DONE or not is_there or session.editor.is_open or session.tool:
            return
        if step == CAMPAIGN:
            self._hint = self._inviting()
        elif cubes := cubes_followed(session):
            self._hint = self._dragging(cubes) if step == DRAG else self._clicking(cubes)

    def labels(self) -> list[Card]:
        """Only an arrow, since words on the desk would cover the herd."""
        thing = self._hint and self._hint.subject
        if thing and thing.name in self.view.looks and (at := self.picker.beside(thing.name)):
            arrow = Icon("down" if at.rise > 0 else "up", theme.WHITE, 18)
            return [Card("sign", Face(arrow, (4, 4), 13, theme.CORAL), at)]
        return []

    def cards(self) -> list[Card]:
        if (hint := self._hint) is None:
            return []
        step = self.preferences.hints_done
        row: list[Widget] = [Label(f"{min(step + 1, DONE)}/{DONE}", theme.HEADING, theme.CORAL)]
        row += [Picture(hint.subject.spec.kind, theme.TEAL, 38)] if hint.subject else []
        words = Label(hint.title, theme.HEADING), Label(hint.detail, theme.BODY, theme.COCOA)
        row += [Column(words, 0), *([hint.extra] if hint.extra else [])]
        row.append(
            Button("skip hints", lambda: self._go_to(DONE), icon="close", tip="No more hints")
        )
        return [Card("hint", Face(Row(row, 14), (16, 7), 18), Dock.BOTTOM, reserves="bottom")]

    def _dragging(self, cubes: list[ThingView]) -> Hint | None:
        if (flower := self._first("flower")) is None:
            return None
        if flower.in_tune:
            self._go_to(CLICK)
            return self._clicking(cubes)
        held = any(cube.name == self.view.state.lifted for cube in cubes)
        if not held and any(flower.box.distance(cube.x, cube.y) < _NEAR for cube in cubes):
            title = "Hear it come into tune" if flower.playing else "The beans will wake it up"
            return Hint(
                title, "Their touch fills it with music.", extra=Bar(level_of(flower), width=90)
            )
        detail = "The sugar is the beans' prey. They go where it goes."
        return Hint("Drag the sugar cube onto the flower", detail, flower if held else cubes[0])

    def _clicking(self, cubes: list[ThingView]) -> Hint | None:
        if not any(map(_was_clicked, cubes)):
            return Hint("Click the sugar cube", "It calls, and the beans come running.", cubes[0])
        if (eraser := self._first("predator")) and not _was_clicked(eraser):
            return Hint("Click the eraser", "It is their predator, and it stomps.", eraser)
        self._go_to(CAMPAIGN)
        return self._inviting()

    def _inviting(self) -> Hint:
        go = Button("hint campaign", self._to_campaign, "Campaign", "flag", primary=True)
        return Hint("Now wake the whole band", "Or take on a challenge.", extra=go)

    def _first(self, kind: str) -> ThingView | None:
        things = self.session.game.world.things.values()
        return next((thing for thing in things if thing.spec.kind == kind), None)

    def _to_campaign(self) -> None:
        self._go_to(DONE)
        self._open_campaign()

    def _go_to(self, step: int) -> None:
        self.preferences.hints_done = step


def _was_clicked(lure: ThingView) -> bool:
    return bool(lure.state.tapped[0] >= 0)
