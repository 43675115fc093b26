"""The inspector's tab for the challenge: its goals, its limits, its locks and its solution."""

from functools import partial
from typing import Any

from stampede.app.editor import revisions
from stampede.app.editor.inspector.keys import Key, in_words, keys_of
from stampede.app.editor.inspector.rows import Rows, heading, small_button, value_row
from stampede.app.editor.pointing import Pointing, Question
from stampede.app.editor.trial import Trial
from stampede.app.editor.wording import summary, usual_text
from stampede.app.editor.workbench import Workbench
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Chip, Tile
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Caption, Column, Icon, Label, Row, Widget, grid
from stampede.files.documents.validation import options_of
from stampede.sim.scene.challenge import AnyGoal, AnyLimit, Challenge, Goal, Limit
from stampede.sim.scene.keys import KeyPath
from stampede.sim.scene.scene import Scene

_TOP = ("challenge",)
_KINDS = {"goals": options_of(AnyGoal), "limits": options_of(AnyLimit)}
_FIRST = ("brief", "hint", "seconds")
_LURES = ("prey", "predator")
_PROMPTS = {
    "object": "Click the object that must be moved",
    "place": "Click the object that marks the spot",
    "objects": "Click each object that it is about",
}
_BONUS_BY_NATURE = ("time", "sugar")


def tag_of(model: type[Goal | Limit]) -> Key:
    """The key that says which goal or limit it is."""
    return keys_of(model)["goal" if issubclass(model, Goal) else "limit"]


class ChallengeTab:
    def __init__(self, bench: Workbench, rows: Rows, pointing: Pointing, trial: Trial) -> None:
        self._bench, self._rows, self._pointing, self._trial = bench, rows, pointing, trial
        self.open: tuple[str, int] | None = None
        """The goal or the limit whose keys are shown."""

    def part(self, work: Scene) -> Goal | Limit | None:
        group, index = self.open or ("goals", -1)
        parts = revisions.value_at(work, (*_TOP, group))
        return parts[index] if 0 <= index < len(parts) else None

    def rows(self, work: Scene) -> list[Widget]:
        if self.open and (part := self.part(work)):
            return self._part_rows(work, (*_TOP, *self.open), part)
        self.open, rows = None, self._rows
        unused = ["stars"] if work.challenge and work.challenge.bonuses else []
        elsewhere = *_KINDS, *_FIRST, "solution", *unused
        rest = [key for key in Challenge.model_fields if key not in elsewhere]
        goal, limit = partial(self._choose_kind, "goals"), partial(self._choose_kind, "limits")
        no_goals = not (work.challenge and work.challenge.goals)
        adders = [
            Button("add goals", goal, "Add a goal", "flag", primary=no_goals, tall=28),
            Button("add limits", limit, "Add a limit", "warning", tall=28),
        ]
        return [
            *self._status(work),
            *rows.of(work, (), ["title"]),
            *self._listed(work, "goals"),
            *self._listed(work, "limits"),
            grid(adders, 2, 4),
            self._locks(work),
            *rows.of(work, _TOP, _FIRST),
            *rows.of(work, ("desk",), ["sugar"]),
            *rows.of(work, _TOP, rest),
        ]

    def _status(self, work: Scene) -> list[Widget]:
        draft, trial = work.challenge, self._trial
        if not (draft and draft.goals):
            words = "A goal makes this desk a challenge. Add one, and point at what it is about."
            return [Caption(words, lines=3)]
        if not draft.solution:
            return [_status_row("play", theme.COCOA, "Test it. Your win becomes its solution.")]
        clear = partial(self._bench.change, (*_TOP, "solution"), ())
        forget = small_button("key solution", clear, "bin", "Forget the solution")
        if trial.is_stale(work):
            check = Chip("check", trial.check, "Check", tip="See whether the solution still wins")
            return [_status_row("warning", theme.CORAL, "Changed since it was won.", check, forget)]
        return [_status_row("check", theme.TEAL, "It has a solution for “Show me”.", forget)]

    def _listed(self, work: Scene, group: str) -> list[Widget]:
        rows: list[Widget] = []
        for index, part in enumerate(revisions.value_at(work, (*_TOP, group))):
            icon = "star" if part.bonus else "flag" if group == "goals" else "warning"
            text = part.text
            if getattr(part, "then", False) and not text.lower().startswith("then"):
                text = f"Then: {text}"
            name, show = f"{group} {index}", partial(setattr, self, "open", (group, index))
            button = Chip(name, show, text[:80], icon, tip=text, left=True, grow=True)
            earlier = partial(self._swap, group, index)
            remove = self._bench.revising(revisions.removed, (*_TOP, group, index))
            up = [small_button(f"raise {name}", earlier, "up", "Put it earlier")] * (index > 0)
            rows.append(
                Row([button, *up, small_button(f"remove {name}", remove, "bin", "Remove")], 4)
            )
        return rows

    def _part_rows(self, work: Scene, path: KeyPath, part: Goal | Limit) -> list[Widget]:
        model = type(part)
        tag, shared = tag_of(model), (Goal if isinstance(part, Goal) else Limit).model_fields
        own = [key for key in model.model_fields if key not in (*shared, tag.name)]
        back = Chip("all goals", self._close, "All goals", "back")
        return [
            heading(in_words(tag.words[0]), back),
            Caption(summary(model), lines=3),
            Label(f"“{part.text}”", theme.STRONG, theme.TEAL, lines=3),
            *self._rows.of(work, path, [*own, *shared]),
        ]

    def _close(self) -> None:
        self.open = None
        self._pointing.stop()

    def _swap(self, group: str, index: int) -> None:
        parts = list(revisions.value_at(self._bench.work, (*_TOP, group)))
        parts[index - 1 : index + 1] = parts[index], parts[index - 1]
        self._bench.change((*_TOP, group), tuple(parts))

    def _locks(self, work: Scene) -> Row:
        bench = self._bench

        def locked(work: Scene) -> list[str]:
            return [spec.name for spec in work.objects if spec.locked]

        question = Question("Click what the player may not move", revisions.with_locks, locked)
        fixed = [it.name for it in work.objects if bench.kinds[it.kind].behaviour not in _LURES]
        shown = f"{len(locked(work))} of {len(work.objects)}"
        ask = partial(self._pointing.ask, question)
        lock = bench.revising(revisions.with_locks, fixed)
        last = small_button("lock all", lock, "lock", "Lock all but sugar cubes and erasers")
        tip = "What the player may not move"
        return value_row("locks", "Locked", shown, ask, last, tip=tip, icon="pointer")

    def _choose_kind(self, group: str) -> None:
        def tile(model: Any) -> Tile:
            word = tag_of(model).words[0]
            words = Caption(summary(model), lines=2)
            face = Column([Label(in_words(word), theme.HEADING), words], 0)
            return Tile(f"choose {word}", partial(self._begin, group, model), face)

        tiles = [tile(model) for model in _KINDS[group]]
        title = "What must the player do?" if group == "goals" else "What must the player avoid?"
        self._bench.dialogs.open(Page(title, lambda: tiles, 480))

    def _begin(self, group: str, model: type[Goal | Limit]) -> None:
        self._bench.dialogs.back()
        self._complete(group, model, _first_values(model, self._bench.work))

    def _complete(self, group: str, model: type[Goal | Limit], values: dict[str, Any]) -> None:
        """Ask for each name that it cannot do without, and add it with the last."""
        bench, keys = self._bench, keys_of(model).values()
        missing = [key for key in keys if key.field.is_required() and key.name not in values]
        path: KeyPath = (*_TOP, group, len(revisions.value_at(bench.work, (*_TOP, group))))
        first: list[str] = []

        def added(work: Scene, name: str = "") -> Scene:
            first[:] = [name]
            named = {key.name: (name,) if key.is_list else name for key in missing}
            part = model.checked(values | named)
            part = part.model_copy(update={"text": usual_text(part, work, bench.kinds)})
            after = revisions.appended(work, path[:-1], part)
            if len(missing) > 1:  # It is only tried for now.
                revisions.require_no_worse(work, after, bench.kinds)
                return work
            return after

        def carry_on() -> None:
            if len(missing) > 1:
                self._complete(group, model, values | {missing[0].name: first[0]})
                return
            self.open = group, int(path[-1])
            if missing and missing[0].is_list:
                self._rows.point((*path, missing[0].name), "Click any others")

        if missing:
            prompt = _PROMPTS.get(missing[0].name, f"{missing[0].title}: click an object")
            nothing = f"Nothing on the desk would do for this yet. {summary(model)}"
            self._pointing.ask(Question(prompt, added, then=carry_on), nothing)
        elif bench.revise(added):
            carry_on()


def _first_values(model: type[Goal | Limit], work: Scene) -> dict[str, Any]:
    """For all that must be given, but for names."""
    tag, herd = tag_of(model), work.boids.max_number
    challenge: Challenge = revisions.value_at(work, _TOP)
    usual = {"number": max(herd // 2, 1), "most": herd // 30, "metres": 1.0}
    usual["seconds"] = max(challenge.seconds // 2, 1)
    values: dict[str, Any] = {"text": "", "bonus": tag.words[0] in _BONUS_BY_NATURE}
    for key in keys_of(model).values():
        if key.field.is_required() and key.words:
            values[key.name] = key.words[0]
        elif key.field.is_required() and key.is_number:
            values[key.name] = usual.get(key.name, key.scale().low)
    return values


def _status_row(icon: str, ink: theme.Colour, words: str, *buttons: Widget) -> Row:
    return Row([Icon(icon, ink, 14), Label(words, theme.TAG, ink, lines=2, grow=True), *buttons], 4)
