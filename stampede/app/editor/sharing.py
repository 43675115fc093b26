"""Saving a challenge, sharing a scene as one file, and taking in a friend's.

A shared file is a `.stampede` save of a game that has not begun, so it holds the scene's own files.
"""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from stampede.app import user_folders
from stampede.app.editor.trial import Trial, with_keys
from stampede.app.menus.file_browser import FileBrowser
from stampede.app.menus.save_pages import LONGEST_NAME, ask_before_replacing, own_file
from stampede.app.session.shell import Part, Shell
from stampede.app.ui import theme
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Page
from stampede.app.ui.text_box import Typing
from stampede.app.ui.widgets import Caption, Label, Widget, grid
from stampede.errors import StampedeError
from stampede.files.catalogue import catalogue, kinds_of
from stampede.files.saves.save_file import read_draft, read_save
from stampede.files.scenes.loading import SAVE_SUFFIX, is_save, load_scene
from stampede.files.scenes.shipped import SCENE_SUFFIXES, YAML_SUFFIXES
from stampede.files.scenes.writing import save_scene
from stampede.files.spelling import numbered
from stampede.game import Game
from stampede.sim.challenges.draft import Draft, desk_of, finished
from stampede.sim.scene.invariants import require_playable
from stampede.sim.scene.scene import Scene

_WIDTH = 420


def is_challenge(work: Scene) -> bool:
    return bool(work.challenge and (work.challenge.goals or work.challenge.limits))


def receive(path: Path) -> Path:
    """Copy a scene among the player's own, unless it is there already. Returns the file to open."""
    scene = load_scene(path)
    if is_save(path) and not scene.challenge:
        recording = read_save(path)
        if recording.checksums or recording.log or read_draft(path, Draft):
            return path  # A game to carry on with.
    try:
        require_playable(scene, kinds_of(scene, catalogue()), ())
        game = Game(scene)
    except StampedeError as error:
        raise StampedeError(f"{path}: {error}") from None
    folder = user_folders.challenges() if scene.challenge else user_folders.desks()
    suffix = SAVE_SUFFIX if scene.challenge else ".yaml"
    if path.parent.resolve() == folder.resolve():
        return path
    name = (scene.title.strip(" .") or path.stem)[:LONGEST_NAME]
    for stem in numbered(name, " "):
        for own in (user_folders.named_file(folder, stem, it) for it in (".yaml", suffix)):
            with contextlib.suppress(StampedeError):
                if user_folders.exists(own) and load_scene(own) == scene:
                    return own
        if not user_folders.exists(own):
            break
    if scene.challenge:
        game.save(own)
    else:
        save_scene(scene, own)
    return own


class Sharing(Part):
    def __init__(self, shell: Shell, trial: Trial, saved: Callable[[], None]) -> None:
        """`saved` is told when the session's own file has been written."""
        super().__init__(shell)
        self._trial, self._saved = trial, saved
        suffixes = SAVE_SUFFIX, *SCENE_SUFFIXES
        self._browser = FileBrowser(shell, "Open", suffixes, self._open, "flag")
        self._folder: Path | None = None

    def browse(self) -> None:
        downloads = user_folders.downloads()
        self._browser.open(self._folder or (downloads if downloads.is_dir() else None))

    def save(self, *, share: bool = False) -> None:
        """A challenge is saved among the player's own, and with `share` as one file too."""
        if is_challenge(self.session.editor.work()):
            self._trial.prove(partial(self._ask_name, share))
        else:
            self._ask_name(share, False)

    def _open(self, path: Path) -> None:
        def show(own: Path) -> None:
            kept = f"It is among your own now, in {user_folders.short(own.parent)}"
            self.loader.open(own, kept if own != path else "")

        self._folder = path.parent
        self.loader.load(lambda _: receive(path), show)

    def _ask_name(self, share: bool, wins: bool) -> None:
        session = self.session
        work, own = session.editor.work(), own_file(session)
        challenge = is_challenge(work)
        # A desk that has become a challenge goes where challenges are listed.
        if own and (own.suffix.lower() not in YAML_SUFFIXES or own.parent == user_folders.desks()):
            own = None
        folder = own.parent if own else user_folders.challenges()
        usual = own.stem if own else work.title or ("My challenge" if challenge else "My desk")
        typing = Typing(usual[:LONGEST_NAME], LONGEST_NAME)

        def submit() -> None:
            name, named = typing.text.strip(), user_folders.named_file
            saved = named(folder, name, ".yaml") if challenge else None
            sent = named(user_folders.shared(), name, SAVE_SUFFIX) if share else None
            write = partial(self._write, name, wins, saved, sent)
            others = (it for it in (saved, sent) if it and it != own)
            ask_before_replacing(self.dialogs, write, *others)

        def body() -> list[Widget]:
            rows: list[Widget] = [typing.box("name", submit, _WIDTH)]
            verb = "Share" if share else "Save"
            buttons = [Button("confirm", submit, verb, "save", primary=True, tall=34)]
            if challenge and not wins:
                stale = session.editor.draft and session.editor.draft.solution
                why = "Its solution no longer wins" if stale else "It has not been won yet"
                warning = f"{why}, so it will have no “Show me”."
                rows.append(Label(warning, theme.STRONG, theme.CORAL, lines=2))
                test = Button("test first", self._trial.start, "Test it first", "play", tall=34)
                buttons.insert(0, test)
            where = ["It becomes one file, with your models and sounds in it."] * share
            where += [f"Your own copy goes in {user_folders.short(folder)}"] * challenge
            return [*rows, Caption(" ".join(where), lines=4), grid(buttons, len(buttons))]

        title = f"{'Share' if share else 'Save'} the {'challenge' if challenge else 'desk'}"
        self.dialogs.open(Page(title, body, _WIDTH))

    def _write(self, name: str, wins: bool, saved: Path | None, sent: Path | None) -> None:
        session = self.session
        work = session.editor.work()
        work = work.model_copy(update={"title": work.title or name})
        scene = session.editor.with_show(desk_of(work))
        if saved:
            scene = finished(work if wins else with_keys(work, solution=()))
        if sent:
            Game(scene).save(sent)
        if saved:
            save_scene(scene, saved, source=session.source)
        session.revise(work)
        session.history.end_step()
        if saved:
            session.source = saved
            session.editor.mark_saved(desk_of(work))
            self._saved()
        self.dialogs.close()
        if sent:
            self.dialogs.open(Page("Ready to send", partial(self._sent, sent), _WIDTH))
        elif saved:
            self.notices.say(f"Saved {user_folders.short(saved)}", topic="saves")

    def _sent(self, path: Path) -> list[Widget]:
        return [
            Label("Send this one file to a friend:"),
            Label(user_folders.short(path), theme.STRONG, theme.TEAL, lines=4),
            Label("They choose Open and then “A file”, and it joins their own.", lines=2),
            Button("done", self.dialogs.close, "Done", primary=True, tall=34),
        ]
