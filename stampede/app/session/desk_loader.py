"""Changing what is being played: opening and restarting, with no work lost unasked."""

import functools
import gc
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from stampede.app import user_folders
from stampede.app.jobs import Jobs, Report, Result
from stampede.app.notices import Notices
from stampede.app.session import loading
from stampede.app.session.demonstration import Demonstration
from stampede.app.session.session import Current, ReplaySession, Session
from stampede.app.ui.card import Card, Dock
from stampede.app.ui.dialogs import Dialogs
from stampede.files.saves.save_file import read_draft, write_save
from stampede.files.scenes.loading import SAVE_SUFFIX, Source, find_scene, is_save, load_scene
from stampede.files.scenes.shipped import SCENE_SUFFIXES, daily_seed
from stampede.game import Game
from stampede.replay import Replay
from stampede.sim.challenges.draft import Draft
from stampede.sim.commands import Handle
from stampede.sim.herd.own.library import Library
from stampede.sim.herd.own.rule import Rule
from stampede.sim.scene.scene import Scene
from stampede.sim.scene.show import ShowSpec
from stampede.view.desk_view import DeskView
from stampede.view.framing import OVERVIEW
from stampede.view.render.display import trim_heap

LOADING = "loading"
UNSAVED = "You have edited this desk and not saved it. The editor has a Save button."
_CARD_DELAY = 0.35
"""Loading that ends sooner than this shows no card."""


def new_seed() -> int:
    """Short enough to pass on by word of mouth."""
    return random.randrange(1, 1_000_000)


def usual_seed(scene: Scene) -> int:
    if not scene.show:
        return 1
    return daily_seed() if scene.show.daily else new_seed()


def open_session(
    path: Path,
    seed: int | None,
    notices: Notices,
    report: Report,
    scene: Scene | None = None,
    rules: Sequence[Rule] = (),
) -> Session:
    """Begin a scene or resume a save. It is slow, so it belongs on a worker thread."""
    scene = scene or load_scene(path)
    loading.prepare(scene, report)
    if is_save(path):
        game = Game.load(path, rules=Library(rules))
        loading.prepare(game.layout(), report)
        game.follow(())  # The player takes over from any script.
        _let_go(game)
        draft, show = read_draft(path, Draft), read_draft(path, ShowSpec)
        if game.world.can_edit and (draft or show):
            session = Session(game, notices, paused=True)
            session.editor.is_open, session.editor.draft, session.editor.show = True, draft, show
            session.editor.keep_changes()
            return session
        if game.tick or game.log:  # If not, it is a shared scene, which begins as any other.
            # The player needs a moment to look before the clock of a challenge or a show runs on.
            return Session(game, notices, paused=not game.world.can_edit and not _rests(game))
        return Session(game, notices)
    source = path if path.suffix.lower() in SCENE_SUFFIXES else None
    return Session(Game(scene, seed=usual_seed(scene) if seed is None else seed), notices, source)


def open_replay(
    path: Path, notices: Notices, report: Report, rules: Sequence[Rule] = ()
) -> Session:
    """It belongs on a worker thread too."""
    loading.prepare(load_scene(path), report)
    replay = Replay(path, rules=rules)
    loading.prepare_log(replay.recording.scene, replay.recording.log, report)
    return ReplaySession(replay, notices)


def _rests(game: Game) -> bool:
    """Whether it is a show that has ended, or that waits for a gift to be chosen anyway."""
    return bool((show := game.show) and (show.over or show.offer))


def _let_go(game: Game) -> None:
    """A save may have been taken in mid-stretch, and the hand that held on is gone."""
    last = {command.name: command for _, command in game.log if isinstance(command, Handle)}
    for name, command in last.items():
        if command.gesture in ("grab", "pull") and name in game.world.things:
            game.do(Handle(name, "let_go", command.point))


@dataclass(eq=False)
class DeskLoader:
    _current: Current
    _view: DeskView
    _dialogs: Dialogs
    _jobs: Jobs
    _notices: Notices
    _warm_for: object = None
    _loading_since: float = 0.0

    def open(
        self, source: Source, saying: str = "", then: Callable[[], object] | None = None
    ) -> None:
        game, rules = self._current.session.game, self._current.library

        def show(session: Session) -> None:
            self.begin(session)
            if saying:
                self._notices.say(saying, topic="saves")
            if then:
                then()

        def work(report: Report) -> Session:
            path, scene = find_scene(source), load_scene(source)
            seed = None if scene.show or game.scene.show else game.seed
            return open_session(path, seed, self._notices, report, scene, rules)

        self.unless_unsaved(lambda: self.load(work, show))

    def watch(self, recording: Path) -> None:
        work = functools.partial(open_replay, recording, self._notices, rules=self._current.library)
        self.unless_unsaved(lambda: self.load(work, self.begin))

    def watch_again(self) -> None:
        """The show that has just been played. It is kept among the saves."""
        recording, rules = self._current.session.game.recording(), self._current.library
        path = user_folders.named_file(user_folders.saves(), "Last show", SAVE_SUFFIX)

        def work(report: Report) -> Session:
            write_save(path, recording)
            return open_replay(path, self._notices, report, rules)

        self.unless_unsaved(lambda: self.load(work, self.begin))

    def load(self, work: Callable[[Report], Result], done: Callable[[Result], object]) -> None:
        """Do slow work with the game held, and a card if it takes a while."""
        if self._jobs.get(LOADING) is None:
            self._loading_since = time.monotonic()
            self._jobs.start(LOADING, work, done)

    @property
    def is_cold(self) -> bool:
        """Whether the next tick would have kernels to compile."""
        return bool(loading.cold_herds(self._current.session.game))

    def warm_up(self) -> None:
        """A first ramp, a larger herd or other edges need more kernels, whatever brought them."""
        world = self._current.session.game.world
        herds = world.desk, [(herd.settings, herd.has_height) for herd in world.herds]
        if herds == self._warm_for:
            return
        if cold := loading.cold_herds(self._current.session.game):
            self.load(functools.partial(loading.warm_up_herds, cold), lambda _: None)
        else:
            self._warm_for = herds

    def restart(self, seed: int | None = None) -> None:
        self.begin(self._current.session.restart(seed))

    def show_solution(self) -> None:
        """Play the challenge's own solution from the start. It earns no stars."""
        before = self._current.session
        if challenge := before.scene.challenge:
            self.begin(Demonstration(before.scene, challenge, self._notices, before.source))

    def cards(self) -> list[Card]:
        job = self._jobs.get(LOADING)
        if job is None or time.monotonic() - self._loading_since < _CARD_DELAY:
            return []
        card = loading.progress_card(job, "One moment")
        if (progress := self._current.session.game.progress) and progress.won:
            card.at, card.reserves = Dock.RIGHT, "right"  # Beside a win, and not over it.
        return [card]

    def begin(self, session: Session) -> None:
        """Show a session that is ready. What it replaces is the caller's to keep."""
        old, new = self._current.session.game, session.game
        # A retry has the very same scene, and keeps the player's camera.
        other_challenge = new.scene is not old.scene and (new.progress or old.progress)
        other_desk = other_challenge or new.world.desk != old.world.desk
        self._current.session = session
        self._view.set_game(session.game)
        gc.collect()  # Old games are few objects but much memory, so Python would let them pile up.
        trim_heap()
        if other_desk:
            self._view.camera.set_view(OVERVIEW)
            self._view.camera.snap()
        self._dialogs.close()

    def unless_unsaved(self, action: Callable[[], object]) -> None:
        if self._current.kept.editor.unsaved:
            self._dialogs.ask("Leave your desk?", UNSAVED, "Discard my edits", action)
        else:
            action()
