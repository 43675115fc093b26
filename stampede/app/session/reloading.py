"""Following the scene file as it is edited elsewhere."""

from functools import partial
from pathlib import Path

from stampede.app.jobs import Report
from stampede.app.keys.keymap import key_name
from stampede.app.notices import message
from stampede.app.session import loading
from stampede.app.session.pace import Chore
from stampede.app.session.shell import Part, Shell
from stampede.app.ui.card import Card, Dock
from stampede.errors import StampedeError
from stampede.files.scenes.loading import load_scene
from stampede.sim.commands import Arrange
from stampede.sim.scene.scene import Scene

POLL_RATE = 4
_TOPIC = "reload"


class FileWatch:
    """Tells when a file has changed and then stood still, since editors write in several steps."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._reported = self._seen = self._stamp()

    def changed(self) -> bool:
        before, self._seen = self._seen, self._stamp()
        if self._seen is None or self._seen != before or self._seen == self._reported:
            return False
        self._reported = self._seen
        return True

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat() if self.path else None
        except OSError:
            return None
        return status and (status.st_mtime_ns, status.st_size, status.st_ino)


class Reloader(Part):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._poll = Chore(POLL_RATE)
        self.reset()

    def reset(self) -> None:
        """Take the session's file as it now is, as after saving it ourselves."""
        self._watch = FileWatch(self.session.source)
        self.mistake = ""

    def update(self, seconds: float) -> None:
        if self.session.source != self._watch.path:
            self.reset()
        if self._poll.due(seconds) is None or self.jobs.get(_TOPIC):
            return
        if self._watch.changed() and (path := self._watch.path):
            self.jobs.start(
                _TOPIC,
                partial(_read, path),
                partial(self._apply, path),
                partial(self._refuse, path),
            )

    def cards(self) -> list[Card]:
        if not self.mistake:
            return []
        text = f"The last good desk is still running.\n{self.mistake}"
        return [Card("mistake", message(text, "warning", lines=8), Dock.BOTTOM)]

    def _refuse(self, path: Path, error: StampedeError) -> None:
        if self.session.source == path:
            self.mistake = str(error).replace(str(path), path.name)

    def _apply(self, path: Path, scene: Scene) -> None:
        if (session := self.session).source != path:
            return
        self.mistake = ""
        if scene.challenge or scene.show or not session.can_edit:
            self.loader.open(path, f"Reloaded {path.name}")
            return
        session.history.end_step()
        if session.do(Arrange(scene)):
            session.history.end_step()
            session.editor.mark_saved(scene)
            self.notices.say(f"Reloaded {path.name}. {key_name('undo')} undoes it.", topic=_TOPIC)


def _read(path: Path, report: Report) -> Scene:
    loading.prepare(scene := load_scene(path), report)
    return scene
