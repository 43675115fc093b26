"""Carrying out the editor's changes. One that is refused says why, and changes nothing."""

import functools
from collections.abc import Callable
from typing import Any

from stampede.app.editor import revisions
from stampede.app.keys.keymap import key_name
from stampede.app.session import loading
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.errors import StampedeError
from stampede.sim.challenges.draft import desk_of, draft_of
from stampede.sim.commands import Add, Move, Remove, Set, Turn
from stampede.sim.scene.keys import KeyPath
from stampede.sim.scene.scene import KindSpec, ObjectSpec, Scene
from stampede.sim.scene.settings import SCENE_KEYS


class Workbench(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.chosen: str | None = None
        """The name of the chosen object."""
        self._warm: set[str] = set()

    @property
    def work(self) -> Scene:
        return self.session.editor.work()

    @property
    def kinds(self) -> dict[str, KindSpec]:
        return self.session.game.world.assets.kinds

    def change(self, path: KeyPath, value: Any) -> bool:
        return self._change(self.work, path, value)

    def slide(self, path: KeyPath, value: Any) -> bool:
        """From how things stood on taking hold, so that what a size pushed aside comes back."""
        return self._change(self.session.history.before or self.work, path, value)

    def revise(self, revision: Callable[[Scene], Scene], work: Scene | None = None) -> bool:
        """Only if it adds a file or a behaviour does the change wait for a worker to get ready."""
        before = work or self.work
        try:
            after = revision(before)
            revisions.require_no_worse(before, after, self.kinds)
        except StampedeError as error:
            self.notices.warn(error, "refusal")
            return False
        new_files = after.assets.items() - before.assets.items()
        if new_files or self._behaviours(after) - self._behaviours(before):
            prepare = functools.partial(loading.prepare, desk_of(after))
            self.loader.load(prepare, functools.partial(self._arrive, self.session, after))
            return True
        return self.session.revise(after)

    def revising(self, revision: Callable[..., Scene], *arguments: object) -> Callable[[], bool]:
        """A button's action, which makes a revision of the work as it then stands."""
        return lambda: self.revise(lambda work: revision(work, *arguments))

    def add(self, spec: ObjectSpec) -> bool:
        if added := self.session.do(Add(spec)):
            self.chosen = spec.name
        return added

    def remove(self, name: str) -> None:
        session, work = self.session, self.work
        draft = draft_of(revisions.without_objects(work, [name], self.kinds))
        if session.do(Remove(name)) and draft and (old := work.challenge):
            session.editor.draft = draft
            if len(draft.goals + draft.limits) < len(old.goals + old.limits):
                undo = f"{key_name('undo')} brings both back."
                said = f"What the challenge asked of {name} went with it. {undo}"
                self.notices.say(said, "bin", "refusal")

    def once_warm(self, kind: str, action: Callable[[], object]) -> None:
        """The first of a behaviour may have kernels to compile, or the physics to import."""
        session, behaviour = self.session, self.kinds[kind].behaviour
        if behaviour in self._warm | self._behaviours(self.work):
            action()
            return

        def done(_: None) -> None:
            self._warm.add(behaviour)
            if session is self.session and session.editor.is_open:
                action()

        world = session.game.world
        bare = world.scene.model_copy(update={"trails": ()})
        self.loader.load(functools.partial(loading.prepare_kind, bare, kind), done)

    def _change(self, work: Scene, path: KeyPath, value: Any) -> bool:
        """The plain commands carry riders along, and keep a recording small."""
        session = self.session
        match path:
            case ("objects", int(index), "x" | "y" as key):
                spec = work.objects[index].model_copy(update={key: value})
                return session.do(Move(spec.name, spec.x, spec.y))
            case ("objects", int(index), "angle"):
                return session.do(Turn(work.objects[index].name, value))
            case ("herds", int(index), str(key)) if key not in SCENE_KEYS:
                return session.do(Set({key: value}, work.herds[index].name))
        return self.revise(lambda it: self._changed(it, path, value), work)

    def _changed(self, work: Scene, path: KeyPath, value: Any) -> Scene:
        after = revisions.changed(work, path, value, self.kinds)
        # What is chosen stays so under a new name, unless that is another's.
        match path:
            case ("objects", int(index), "id" | "kind"):
                revisions.require_no_worse(work, after, self.kinds)
                self.chosen = after.objects[index].name
            case ("herds", int(index), "name"):
                revisions.require_no_worse(work, after, self.kinds)
                self.session.choose_herd(after.herds[index].name)
        return after

    def _behaviours(self, work: Scene) -> set[str]:
        kinds = self.kinds | work.kinds
        return {kinds[spec.kind].behaviour for spec in work.objects}

    def _arrive(self, session: Session, work: Scene, _: None) -> None:
        if session is self.session:
            session.revise(work)
