"""The pages that save a game or a desk under a name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from stampede.app import user_folders
from stampede.app.session.autosave import Saver, save_path
from stampede.app.session.session import Session
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, choice_buttons
from stampede.app.ui.dialogs import Dialogs, Page
from stampede.app.ui.text_box import Typing
from stampede.app.ui.widgets import Caption, Label, Widget, grid
from stampede.files.scenes.writing import lost_in_classic, save_scene
from stampede.resources import CONFIGS

_FORMATS = {".yaml": "YAML: holds everything", ".txt": "Classic text"}
_MAX_LOSSES = 6
LONGEST_NAME = 60
_WIDTH = 400


def ask_before_replacing(dialogs: Dialogs, write: Callable[[], object], *paths: Path) -> None:
    if taken := next(filter(user_folders.exists, paths), None):
        text = f"{user_folders.short(taken)} is already there."
        dialogs.ask("Replace it?", text, "Replace", write)
    else:
        write()


def own_file(session: Session) -> Path | None:
    """Its scene's file, unless that is a shipped one."""
    source = session.source
    return source.absolute() if source and not source.resolve().is_relative_to(CONFIGS) else None


def save_game_page(dialogs: Dialogs, saver: Saver, title: str) -> Page:
    name = Typing(title[:LONGEST_NAME] or "My game", LONGEST_NAME)

    def write(path: Path) -> None:
        saver.save(path)
        dialogs.close()

    def submit() -> None:
        path = save_path(name.text)
        ask_before_replacing(dialogs, partial(write, path), path)

    rest = [
        Caption("A save is also a recording, to watch or to share."),
        Caption(user_folders.short(user_folders.saves()), lines=3),
        Button("confirm", submit, "Save", "save", primary=True, tall=34),
    ]
    return Page("Save the game", lambda: [name.box("name", submit, _WIDTH), *rest], _WIDTH)


class SaveDesk(Part):
    def __init__(self, shell: Shell, saved: Callable[[], None]) -> None:
        super().__init__(shell)
        self._saved = saved
        self._session = session = self.session
        # A show in play has grown, and what is kept is the desk that it opens with.
        self._desk = session.game.scene if session.game.scene.show else session.game.layout()
        self._scene = session.editor.with_show(self._desk)
        self._lost = lost_in_classic(self._scene)
        own = own_file(session)
        self._folder = own.parent if own else user_folders.desks()
        self._name = Typing(own.stem if own else "My desk", LONGEST_NAME)
        self._suffix = ".txt" if own and own.suffix.lower() == ".txt" else ".yaml"
        self.dialogs.open(Page("Save the desk", self._body, _WIDTH))

    def _body(self) -> list[Widget]:
        formats = choice_buttons("", _FORMATS, self._suffix, partial(setattr, self, "_suffix"))
        lossy = self._suffix == ".txt" and self._lost
        verb = "Save without them" if lossy else "Save"
        warning = [Label(self._warning(), theme.STRONG, theme.CORAL, lines=8)] if lossy else []
        return [
            self._name.box("name", self._submit, _WIDTH),
            grid(formats, 2),
            *warning,
            Caption(f"In {user_folders.short(self._folder)}", lines=3),
            Button("confirm", self._submit, verb, "save", primary=True, tall=34),
        ]

    def _warning(self) -> str:
        more = len(self._lost) - _MAX_LOSSES
        listed = "; ".join(self._lost[:_MAX_LOSSES])
        return f"Classic text cannot hold {listed}{f'; and {more} more' if more > 0 else ''}."

    def _submit(self) -> None:
        path = user_folders.named_file(self._folder, self._name.text, self._suffix)
        ask_before_replacing(self.dialogs, partial(self._write, path), path)

    def _write(self, path: Path) -> None:
        session = self._session
        save_scene(self._scene, path, source=session.source)
        session.source = path
        session.editor.mark_saved(self._desk)
        self._saved()
        self.dialogs.close()
        self.notices.say(f"Saved {user_folders.short(path)}")
