"""Answering the editor's questions by clicking on the desk."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from stampede.app.editor import revisions
from stampede.app.editor.pages import choice_page
from stampede.app.editor.workbench import Workbench
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.widgets import Icon, Label, Row, Widget
from stampede.errors import StampedeError
from stampede.sim.desk.thing import ThingView
from stampede.sim.scene.challenge import Spot
from stampede.sim.scene.scene import Scene

_NEIGHBOURLY = 1.5
"""Loose things of a kind are in one row or tower if this many of their lengths apart, or fewer."""


@dataclass
class Question:
    prompt: str
    revise: Callable[[Scene, Any], Scene]
    """Given the answer: a name or a spot or, if there may be many, all of them."""
    so_far: Callable[[Scene], Sequence[Any]] | None = None
    """The answers that stand, if there may be many."""
    spots: bool = False
    """Whether it asks for spots, and not for objects."""
    repeats: bool = False
    """Whether a second click on an object adds it again. If not, it takes it out."""
    then: Callable[[], object] = lambda: None
    """Called once a single answer is accepted."""


class Pointing:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._question: Question | None = None
        self._outline: object = None
        self._whole_rows = False
        self.fitting: list[str] = []
        """The objects that would do."""

    @property
    def question(self) -> Question | None:
        """It lapses when the tool is put down, or when what it is about may have gone."""
        bench = self._bench
        if self._question and not (bench.session.tool == "point" and self._outline == self._now()):
            self.stop()
        return self._question

    @property
    def answers(self) -> Sequence[Any]:
        question = self.question
        return (question.so_far(self._bench.work) or ()) if question and question.so_far else ()

    def ask(self, question: Question, nothing_fits: str = "") -> None:
        bench = self._bench
        self.fitting = [] if question.spots else self.suited(question)
        if not (question.spots or self.fitting):
            bench.notices.warn(nothing_fits or "Nothing on the desk would do.", "refusal")
            return
        self._question, self._outline = question, self._now()
        bench.session.tools.take("point")

    def suited(self, question: Question) -> list[str]:
        """Two of a kind are tried for all, since one may be the very object that is asking."""
        work, kinds = self._bench.work, self._bench.kinds
        verdicts: dict[str, list[bool]] = {}
        suited = []
        for spec in work.objects:
            if len(tried := verdicts.setdefault(spec.kind, [])) < 2:
                try:
                    answer = (spec.name,) if question.so_far else spec.name
                    revisions.require_no_worse(work, question.revise(work, answer), kinds)
                    tried.append(True)
                except StampedeError:
                    tried.append(False)
                    continue
            suited += [spec.name] * any(tried)
        return suited

    def stop(self) -> None:
        self._question = None
        if self._bench.session.tool == "point":
            self._bench.session.tools.take(None)

    def clicked(self, name: str | None, spot: Spot | None) -> None:
        question, answers = self.question, tuple(self.answers)
        if question is None or (answer := spot if question.spots else name) is None:
            return
        if not question.so_far:
            self._answer(answer)
        elif question.spots or question.repeats:
            self._answer((*answers, answer))
        else:
            names = self._row_of(str(answer)) if self._whole_rows else [answer]
            rest = tuple(each for each in answers if each not in names)
            self._answer(rest if answer in answers else (*rest, *names))

    def cards(self) -> list[Card]:
        if (question := self.question) is None:
            return []
        answers, things = tuple(self.answers), self._bench.session.game.world.things
        words = Label(question.prompt, theme.STRONG, theme.WHITE)
        row: list[Widget] = [Icon("pointer", theme.HONEY, 18), words]
        if question.so_far and (question.spots or question.repeats):
            back = partial(self._answer, answers[:-1])
            row.append(Button("take back", back, "Take back", enabled=bool(answers)))
        elif question.so_far:
            row.append(Button("point all", partial(self._answer, tuple(self.fitting)), "All"))
            if any(things[name].traits.loose for name in self.fitting):
                flip = partial(setattr, self, "_whole_rows", not self._whole_rows)
                tip = "A click takes a whole row or tower"
                row.append(Button("whole rows", flip, "Rows", chosen=self._whole_rows, tip=tip))
        if not question.spots:
            row.append(Button("point list", self._open_list, icon="menu", tip="Choose from a list"))
        end = "Done" if question.so_far else "Cancel"
        row.append(Button("point done", self.stop, end, primary=bool(question.so_far), tip="Esc"))
        return [Card("pointing", Face(Row(row, 8), (12, 7), 16, theme.INK), Dock.BOTTOM)]

    def _answer(self, answer: Any) -> None:
        question = self.question
        if question and self._bench.revise(lambda work: question.revise(work, answer)):
            self._outline = self._now()
            if not question.so_far:
                self.stop()
                question.then()

    def _open_list(self) -> None:
        if question := self.question:
            page = choice_page(
                self._bench.dialogs,
                "Objects",
                question.prompt,
                {name: name for name in self.fitting},
                lambda: self.answers,
                lambda name: self.clicked(name, None),
                stays=bool(question.so_far),
            )
            self._bench.dialogs.open(page)

    def _row_of(self, name: str) -> list[str]:
        things = self._bench.session.game.world.things
        row = [things[name]]
        rest = [it for it in things.values() if it.traits.loose and it.kind == row[0].kind]
        for thing in row:
            row += [it for it in rest if it is not row[0] and _are_neighbours(it, thing)]
            rest = [it for it in rest if not _are_neighbours(it, thing)]
        return [thing.name for thing in row]

    def _now(self) -> object:
        """All that gives a key's path its meaning."""
        work = self._bench.work
        terms = (*work.challenge.goals, *work.challenge.limits) if work.challenge else ()
        names = [spec.name for spec in work.objects], [herd.name for herd in work.herds]
        return names, len(work.trails), list(map(type, terms))


def _are_neighbours(first: ThingView, second: ThingView) -> bool:
    gap = math.dist((first.x, first.y, first.z), (second.x, second.y, second.z))
    return gap <= _NEIGHBOURLY * max(first.size)
