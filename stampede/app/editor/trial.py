"""Test-playing a draft. The maker's win becomes its solution, once that is seen to win too."""

from collections.abc import Callable, Sequence
from functools import partial

from stampede.app.jobs import Report
from stampede.app.keys.keymap import KEYS
from stampede.app.session import loading
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Page
from stampede.app.ui.widgets import Column, Label, Row, Widget, centred, stars
from stampede.errors import StampedeError
from stampede.files.catalogue import catalogue, kinds_of
from stampede.game import Game
from stampede.sim.challenges.draft import Draft, desk_of, draft_of, fingerprint, finished
from stampede.sim.challenges.progress import Progress
from stampede.sim.challenges.solution import steps_of, thinned
from stampede.sim.commands import Command
from stampede.sim.scene.challenge import Step
from stampede.sim.scene.invariants import require_playable
from stampede.sim.scene.scene import Scene

MAX_RECORDED = 40_000
"""The points of a solution, with a step counted as five, so that a scene file can hold it."""


def with_keys(scene: Scene, **keys: object) -> Scene:
    """With some keys of its challenge changed."""
    assert scene.challenge
    return scene.model_copy(update={"challenge": scene.challenge.model_copy(update=keys)})


def rehearse(scene: Scene, report: Report) -> Progress | None:
    """How "Show me" ends, if it wins."""
    try:
        require_playable(scene, kinds_of(scene, catalogue()), ("challenge",))
        game = Game(scene)
        game.follow_solution()
        while (progress := game.progress) and not progress.outcome:
            left = progress.seconds_left / max(progress.challenge.seconds, 1)
            report("Playing the solution through", 1 - left)
            game.step()
    except StampedeError:
        return None
    return progress if progress and progress.won else None


def solution_of(
    scene: Scene, log: Sequence[tuple[int, Command]], won: Progress, report: Report
) -> tuple[Step, ...] | str:
    """The shorter telling of a win, if that earns as much, or the exact one, or why neither."""
    log = [entry for entry in log if entry[0] < won.ticks]
    for commands in (thinned(log), log):
        steps = steps_of(commands, arrange=won.challenge.arrange) or (Step(),)
        if sum(5 + len(step.path) + len(step.draw) for step in steps) > MAX_RECORDED:
            return "That win has too many moves to keep as the solution."
        shown = rehearse(with_keys(scene, solution=steps), report)
        if shown and (shown.stars, shown.score) >= (won.stars, won.score):
            return steps
    return "That win went otherwise when played again, so it is not kept."


def stars_for(score: int) -> tuple[int, int]:
    return int(0.07 * score) * 10, int(0.09 * score) * 10


class Trial(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._judged: Session | None = None
        self._known: tuple[Scene, str] | None = None
        self._proven: tuple[str, tuple[Step, ...]] | None = None
        """The last fingerprint and solution that were seen to win together."""

    def start(self) -> None:
        """With the seed that "Show me" has, so that the same moves give the same game."""
        maker = self.session
        maker.history.end_step()
        desk = maker.editor.work()
        is_show = maker.editor.show and not (desk.challenge and desk.challenge.goals)
        scene = maker.editor.with_show(desk_of(desk)) if is_show else finished(desk)

        def work(report: Report) -> Session:
            loading.prepare(scene, report)
            return Session(Game(scene), self.notices)

        def show(session: Session) -> None:
            maker.tools.take(None)
            self.current.trial = session.game.scene, maker
            self.loader.begin(session)

        self.loader.load(work, show)

    def leave(self) -> None:
        self.loader.begin(self.current.kept)
        self.current.trial = None

    def is_stale(self, work: Scene) -> bool:
        draft = draft_of(work)
        if not (draft and draft.solution):
            return False
        if self._known is None or self._known[0] != work:  # It is asked many times a second.
            self._known = work, fingerprint(work)
        return self._known[1] != draft.solved

    def check(self) -> None:
        def tell(wins: bool) -> None:
            if wins:
                self.notices.say("The solution still wins.", topic="solution")
            else:
                self.notices.warn(
                    "The solution no longer wins. Test it, and win again.", "solution"
                )

        self.prove(tell)

    def prove(self, then: Callable[[bool], object]) -> None:
        """Play the draft's solution through, unless that has been done for just this desk."""
        maker = self.session
        work = maker.editor.work()
        scene, mark = finished(work), fingerprint(work)
        steps = maker.editor.draft.solution if maker.editor.draft else ()

        def done(wins: bool) -> None:
            if wins:
                self._proven = mark, steps
                if maker.editor.draft:  # It is no edit, so no step to undo.
                    maker.editor.draft = maker.editor.draft.model_copy(update={"solved": mark})
            then(wins)

        if not steps or self._proven == (mark, steps):
            done(bool(steps))
        else:
            self.loader.load(lambda report: bool(rehearse(scene, report)), done)

    def update(self) -> None:
        session = self.session
        if not self.current.testing or session is self._judged:
            return
        if (progress := session.game.progress) is None or progress.outcome is None:
            return
        session.pace.speed = 1.0
        if session.watching or not progress.won:
            self._tell(session, progress, progress.reason or "That is what “Show me” plays.")
            return
        maker, log = self.current.kept, list(session.game.log)
        work = partial(solution_of, session.game.scene, log, progress)
        self.loader.load(work, partial(self._keep, maker, session, progress))

    def cards(self) -> list[Card]:
        if not self.current.testing:
            return []
        key = KEYS.name("editor")
        back = Button("leave test", self.leave, "Back to the editor", "pencil", tip=key)
        row = Row([Label("Testing", theme.HEADING, theme.CORAL, grow=True), back], width=263)
        return [Card("testing", Face(row, (12, 8)), Dock.TOP_LEFT)]

    def _keep(
        self, maker: Session, session: Session, progress: Progress, steps: tuple[Step, ...] | str
    ) -> None:
        if isinstance(steps, str):
            self._tell(session, progress, steps)
            return
        work, draft = maker.editor.work(), maker.editor.draft or Draft()
        mark, words = fingerprint(work), "Your win is now the solution that “Show me” plays."
        work = with_keys(work, solution=steps, solved=mark, score=progress.score)
        if not draft.bonuses and draft.stars in ((0, 0), stars_for(draft.score)):
            two, three = stars_for(progress.score)
            work = with_keys(work, stars=(two, three))
            words += f" Two stars need {two:,} points, and three {three:,}."
        self._proven = mark, steps
        maker.revise(work)
        maker.history.end_step()
        self._tell(session, progress, words)

    def _tell(self, session: Session, progress: Progress, words: str) -> None:
        self._judged = session
        if session is not self.session:
            self.notices.say(words, topic="solution")
            return
        won, again = progress.won, self.loader.restart
        buttons = [
            Button("to editor", self.leave, "Back to the editor", "pencil", primary=won, tall=36),
            Button("again", again, "Try again", "turn back", primary=not won, tall=36),
        ]
        rows: list[Widget] = [Label(words, lines=6), Column(buttons)]
        if won:
            score = Label(f"{progress.score:,} points", theme.HEADING, align=0.5)
            rows[:0] = [centred(stars(progress.stars, 44)), score]
        keys = {"restart": again, "editor": self.leave, "enter": self.leave if won else again}
        title = "It can be won!" if won else "Not this time"
        self.dialogs.open(Page(title, lambda: rows, 250, False, keys, beside=True))
