"""What a session holds beside its game: the editor's work, the steps to undo, and the tools."""

from collections import deque
from dataclasses import dataclass
from typing import Literal

from stampede.game import Game
from stampede.sim.challenges.draft import Draft, desk_of, draft_of
from stampede.sim.commands import Arrange
from stampede.sim.scene.scene import Scene
from stampede.sim.scene.show import ShowSpec

MAX_STEPS = 500

Tool = Literal["draw", "rub out", "domino", "chime", "block", "wall", "point"]


@dataclass
class Editing:
    """What the editor has made of a game's desk."""

    game: Game
    start: Scene
    """What a restart begins from. It has the editor's changes, and not those of play."""
    is_open: bool = False
    draft: Draft | None = None
    """The challenge that the editor is making of this desk."""
    show: ShowSpec | None = None
    """The show that this desk is for. It does not run in the editor."""
    unsaved: bool = False
    """Whether there are changes that no file holds."""

    def work(self) -> Scene:
        """The desk as it now stands, with the draft as its challenge."""
        layout = self.game.layout()
        return layout.model_copy(update={"challenge": self.draft}) if self.draft else layout

    def with_show(self, desk: Scene) -> Scene:
        return desk.model_copy(update={"show": self.show}) if self.show else desk

    def keep_changes(self) -> None:
        self.start, self.unsaved = self.game.layout(), True

    def mark_saved(self, desk: Scene) -> None:
        self.start, self.unsaved = desk, False

    def restore(self, work: Scene) -> None:
        self.game.do(Arrange(desk_of(work)))
        self.draft = draft_of(work)
        if self.is_open or self.unsaved:
            self.start, self.unsaved = desk_of(work), True


class History:
    """Undo and redo, as snapshots of the editor's work. Moves made in play are steps too."""

    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self._past: deque[Scene] = deque(maxlen=MAX_STEPS)
        self._future: deque[Scene] = deque()
        self.before: Scene | None = None
        """How things stood as the open step began."""

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def begin_step(self) -> None:
        """An edit is coming. All edits up to the next `end_step` make one step."""
        self.before = self.before or self._editing.work()

    def end_step(self) -> None:
        """The player has let go, so what was done since taking hold is one step to undo."""
        before, self.before = self.before, None
        if before and self._add(before) and self._editing.is_open:
            self._editing.keep_changes()

    def continue_from(self, earlier: "History") -> None:
        """After a restart, which is one more step, so that undo brings the desk back."""
        self._past, self._future = earlier._past, earlier._future
        self._add(earlier._editing.work())

    def undo(self) -> None:
        self._go(self._past, self._future)

    def redo(self) -> None:
        self._go(self._future, self._past)

    def _add(self, before: Scene) -> bool:
        if changed := before != self._editing.work():
            self._past.append(before)
            self._future.clear()
        return changed

    def _go(self, ahead: deque[Scene], behind: deque[Scene]) -> None:
        self.end_step()
        if ahead:
            now = self._editing.work()
            self._editing.restore(ahead[-1])  # If that is refused, no step is lost.
            ahead.pop()
            behind.append(now)


@dataclass
class Tools:
    taken: Tool | None = None
    trail_herd: str | None = None
    """The one herd that new trails are for."""

    def take(self, tool: Tool | None) -> None:
        self.taken = tool

    def toggle(self, tool: Tool) -> None:
        self.taken = None if self.taken == tool else tool

    def draw_for(self, herd: str | None) -> None:
        self.taken, self.trail_herd = "draw", herd
