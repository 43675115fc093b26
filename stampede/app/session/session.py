"""One game being played or watched, and which is on screen."""

import dataclasses
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from stampede.app.notices import Notices
from stampede.app.session.editing import Editing, History, Tool, Tools
from stampede.app.session.pace import TICKING_BUDGET, Pace
from stampede.app.session.routes import Routes
from stampede.errors import RuleError, StampedeError
from stampede.game import Game
from stampede.replay import Replay
from stampede.sim.challenges.draft import desk_of, draft_of
from stampede.sim.commands import Arrange, Command, Handle, Move, Set, Turn, UseRules
from stampede.sim.events import Event
from stampede.sim.herd.own.library import Library
from stampede.sim.scene.scene import ObjectSpec, Scene
from stampede.sim.scene.settings import BoidSettings, Desk, MugSite
from stampede.sim.world.view import HerdView
from stampede.view.frame import chosen_herd


def with_song(scene: Scene, name: str, data: bytes | None) -> Scene:
    """`data` is the file's contents, unless the song is a shipped one."""
    assets = {key: value for key, value in scene.assets.items() if key != scene.song}
    assets |= {} if data is None else {name: data}
    return scene.model_copy(update={"song": name, "tracks": {}, "assets": assets})


class Session:
    def __init__(
        self, game: Game, notices: Notices, source: Path | None = None, *, paused: bool = False
    ) -> None:
        self.game = game
        self.source = source
        """The scene file, if it came from one."""
        challenge = game.scene.challenge
        self.pace = Pace(paused or bool(challenge and challenge.arrange and game.tick == 0))
        self.editor = Editing(game, game.scene)
        self.history, self.tools = History(self.editor), Tools()
        self.routes = Routes(self.editor, self.do)
        self.watching = False
        """Whether a solution or a recording is playing, and the player only looks on."""
        self.fault: RuleError | None = None
        """How one of the user's own rules last failed. That tick went on without it."""
        self._herd = chosen_herd(game.world, None).name
        self._notices = notices
        self._steps_asked = 0

    @property
    def scene(self) -> Scene:
        """What a restart begins from."""
        return self.editor.start

    def revise(self, work: Scene) -> bool:
        """Make the desk and the draft match a scene. It joins the open step of the history."""
        self.history.begin_step()
        if desk_of(work) != self.game.layout() and not self.do(Arrange(desk_of(work))):
            return False
        self.editor.draft = draft_of(work)
        return True

    @property
    def can_edit(self) -> bool:
        return not self.watching and self.game.world.can_edit

    @property
    def can_draw(self) -> bool:
        return not self.watching and self.game.world.can_draw

    @property
    def desk(self) -> Desk:
        return self.game.world.desk

    @property
    def tool(self) -> Tool | None:
        """What is in the player's hand. It is put down when it can no longer be used."""
        tool = self.tools.taken
        usable = self.can_draw if tool in ("draw", "rub out") else self.editor.is_open
        return tool if usable else None

    def fractions(self, x: float, y: float, digits: int = 5) -> tuple[float, float]:
        """Of the point on the desk that is nearest to one in metres."""
        shares = x / self.desk.width, y / self.desk.depth
        across, down = (round(min(max(share, 0), 1), digits) for share in shares)
        return across, down

    def placed(self, spec: ObjectSpec, x: float, y: float, digits: int = 3) -> ObjectSpec:
        """A copy with an id of its own, at a point given in metres."""
        number = self.game.world.free_id(spec.kind)
        x, y = self.fractions(x, y, digits)
        return spec.model_copy(update={"id": str(number), "locked": False, "x": x, "y": y})

    def choose_song(self, name: str, data: bytes | None = None) -> bool:
        return self.do(Arrange(with_song(self.game.layout(), name, data)))

    @property
    def herd(self) -> HerdView:
        """The one that the panel and the lab are about."""
        return chosen_herd(self.game.world, self._herd)

    @property
    def first_settings(self) -> BoidSettings:
        """The chosen herd's, as the game began."""
        herd = self.herd
        return next((it for it in self.game.scene.herds if it.name == herd.name), herd.settings)

    @property
    def walkers(self) -> list[str]:
        """The herds that a trail could lead."""
        return [it.name for it in self.game.world.herds if it.settings.max_number and not it.flies]

    @property
    def trail_herd(self) -> str | None:
        """The one that the next trail is for, or None for all."""
        return self.tools.trail_herd if self.tools.trail_herd in self.walkers else None

    def choose_herd(self, name: str) -> None:
        self._herd = name

    def set(self, **settings: Any) -> bool:
        """Change the chosen herd."""
        return self.do(Set(settings, self.herd.name))

    def herds_from(self, site: MugSite) -> list[str]:
        """Those that share the mug there."""
        return [herd.name for herd in self.game.world.herds if herd.settings.mug == site]

    def can_move(self, name: str) -> bool:
        return self.editor.is_open or (not self.watching and self.game.world.can_move(name))

    def can_set(self, key: str) -> bool:
        return not self.watching and self.game.world.can_set(key)

    def do(self, command: Command) -> bool:
        """Carry out a command, or show why not. It joins the open step of the history."""
        if self.watching:
            return False
        if self.can_edit and not isinstance(command, Handle):
            self.history.begin_step()
        if self.editor.is_open and isinstance(command, Move | Turn):
            command = dataclasses.replace(command, forced=True)
        try:
            self.game.do(command)
        except StampedeError as error:
            self._notices.warn(error, "refusal")
            return False
        return True

    @property
    def can_undo(self) -> bool:
        return (self.history if self.can_edit else self.routes).can_undo

    def undo(self) -> None:
        (self.history if self.can_edit else self.routes).undo()

    def redo(self) -> None:
        (self.history if self.can_edit else self.routes).redo()

    def restart(self, seed: int | None = None) -> "Session":
        """The same desk from its start. The editor's work, an arrangement and the song stay."""
        self.history.end_step()
        scene, now = self.scene, self.game.world.scene
        songs = [(each.song, each.assets.get(each.song)) for each in (now, scene)]
        if songs[0] != songs[1] and not scene.show:  # A show changes its own song.
            scene = with_song(scene, now.song, now.assets.get(now.song))
            scene = scene.model_copy(update={"tracks": now.tracks})
        seed = self.game.seed if seed is None else seed
        session = Session(Game(scene, seed=seed), self._notices, self.source)
        session.choose_herd(self._herd)
        session.editor.draft, session.editor.show = self.editor.draft, self.editor.show
        session.tools.trail_herd = self.tools.trail_herd
        if self.editor.is_open or self.editor.unsaved:
            session.pace.paused = self.pace.paused
            session.editor.is_open = self.editor.is_open
            session.editor.unsaved = self.editor.unsaved
        if self.can_edit:
            session.history.continue_from(self.history)
        if self.scene.challenge and self.scene.challenge.arrange and not self.watching:
            for tick, command in self.game.log:
                if tick == 0 and not isinstance(command, UseRules):
                    session.do(command)
        return session

    def toggle_pause(self) -> None:
        self.pace.paused = not self.pace.paused

    def single_step(self) -> None:
        self.pace.paused = True
        self._steps_asked += 1

    def advance(self, seconds: float) -> Sequence[Event]:
        """Run the ticks that a frame is due, and return what happened in them."""
        ticks, self._steps_asked = self.pace.ticks_due(seconds) + self._steps_asked, 0
        if not ticks:
            return ()
        start = time.perf_counter()
        self._step(ticks)
        self.pace.spent(ticks, time.perf_counter() - start)
        return self.game.events

    def _step(self, ticks: int) -> None:
        try:
            self.game.step(ticks)
        except RuleError as fault:
            self.fault = fault


class ReplaySession(Session):
    """A recording being watched."""

    LEAST_SEEKING_SECONDS = 0.008
    """A seek gets half of each frame, but at least this, and no more than play may have."""

    def __init__(self, replay: Replay, notices: Notices) -> None:
        super().__init__(replay.game, notices)
        self.replay, replay.announce = replay, notices.warn
        self.watching = True
        self.sought: int | None = None
        self._set_out = 0
        """The tick from which the seek is playing on."""

    def restart(self, seed: int | None = None) -> Session:
        self.seek(0)
        self.pace.paused = False
        return self

    def seek(self, tick: float) -> None:
        self.sought = min(max(round(tick), 0), self.replay.length)
        self._set_out = self.replay.tick

    @property
    def share_sought(self) -> float:
        """How much of the seek is done."""
        done, whole = self.replay.tick - self._set_out, self.position - self._set_out
        return done / whole if whole > 0 else 0.0

    @property
    def position(self) -> int:
        return self.replay.tick if self.sought is None else self.sought

    def toggle_pause(self) -> None:
        if self.pace.paused and self.position == self.replay.length:
            self.seek(0)
        super().toggle_pause()

    def advance(self, seconds: float) -> Sequence[Event]:
        if self.sought is not None:
            self._approach(self.sought, seconds)
            return ()
        if self.replay.finished:
            self.pace.paused = True
            self._steps_asked = 0
        return super().advance(seconds)

    def _step(self, ticks: int) -> None:
        self.replay.step(ticks)

    def _approach(self, tick: int, seconds: float) -> None:
        replay, budget = self.replay, max(seconds / 2, self.LEAST_SEEKING_SECONDS)
        deadline = time.perf_counter() + min(budget, TICKING_BUDGET)
        while self.sought is not None and time.perf_counter() < deadline:
            playing = replay.game
            if replay.step_towards(tick):
                self.sought = None
            if replay.game is not playing:
                self._set_out = replay.tick
        # Or a short step back would first leap further back, to its bookmark.
        if abs(replay.tick - tick) <= abs(self.game.tick - tick):
            self.game = self.editor.game = replay.game


@dataclass
class Current:
    session: Session
    trial: tuple[Scene, Session] | None = None
    """The challenge that the editor last set out to test, and the editor's own session."""
    library: Library = field(default_factory=Library)
    """Each version of the user's own rules that has run, for the saves that call for them."""

    @property
    def testing(self) -> bool:
        """Retries and "Show me" are of the very same scene, so they are part of a test."""
        return self.trial is not None and self.session.game.scene is self.trial[0]

    @property
    def kept(self) -> Session:
        """The one that must not be lost: during a test, the editor's."""
        return self.trial[1] if self.trial and self.testing else self.session
