"""Opening the window, to play a desk or to watch a recording."""

import contextlib
import gc
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from stampede.app import user_folders
from stampede.app.jobs import Report
from stampede.app.notices import Notices
from stampede.app.preferences import Options, PreferenceFile
from stampede.app.start_screen import StartScreen
from stampede.app.ui.overlay import Overlay
from stampede.app.window import Window
from stampede.files.scenes.loading import Source, find_scene, load_scene
from stampede.view.render.display import WindowClosedError, open_display
from stampede.view.render.quality import Quality

if TYPE_CHECKING:
    from stampede.app.app import App
    from stampede.app.session.session import Session
    from stampede.files.rules import RuleFile

_SIZE = (1280, 720)


def play(
    source: Source = None,
    *,
    seed: int | None = None,
    size: tuple[int, int] | None = None,
    quality: Quality | None = None,
    muted: bool = False,
    paused: bool = False,
    rules: Sequence[str] = (),
) -> None:
    """Play a scene, a mesh or a save, until the player quits."""
    # The player's own file is read first, so that a mistake is told before any window opens.
    scene, path = None if source is None else load_scene(source), find_scene(source)
    files = _read_rules(rules)

    def prepare(notices: Notices, report: Report) -> "Session":
        report("Grinding the beans", 0.02)
        from stampede.app.session.desk_loader import open_session
        from stampede.app.session.own_rules import warm_up

        every = [rule for file in files for rule in file.rules]
        session = open_session(path, seed, notices, report, scene, every)
        if files:
            warm_up(session.game, files)
        session.pace.paused |= paused
        return session

    _run(prepare, Options(size, quality, muted, files, welcome=source is None and not files))


def replay(path: Path, rules: Sequence[str] = ()) -> None:
    """Watch a recording, with pause, speed and seeking."""
    load_scene(path)  # So that a mistake is told before any window opens.
    files = _read_rules(rules)

    def prepare(notices: Notices, report: Report) -> "Session":
        report("Grinding the beans", 0.02)
        from stampede.app.session.desk_loader import open_replay

        return open_replay(path, notices, report, [rule for it in files for rule in it.rules])

    _run(prepare, Options(rules=files))


def _read_rules(sources: Sequence[str]) -> list["RuleFile"]:
    if not sources:  # Nothing slow is imported before the window opens.
        return []
    from stampede.files.rules import find_rules, read_rules

    return [read_rules(find_rules(source)) for source in sources]


def _run(prepare: Callable[[Notices, Report], "Session"], options: Options) -> None:
    with contextlib.suppress(WindowClosedError), _opened(prepare, options) as app:
        app.run()


@contextlib.contextmanager
def _opened(prepare: Callable[[Notices, Report], "Session"], options: Options) -> Iterator["App"]:
    """The app, once loaded. Raises WindowClosedError if the window is closed before then."""
    with contextlib.ExitStack() as closing:
        notices = closing.enter_context(Notices().showing_warnings())
        stored = PreferenceFile(user_folders.settings_file())
        closing.callback(stored.close)
        preferences = stored.preferences
        window = Window(open_display(options.size or preferences.size or _SIZE))
        closing.callback(window.close)
        if options.size is None:
            window.fit_screen(grow=preferences.size is None)
            window.fullscreen = preferences.fullscreen
        overlay = Overlay(window.base.render2d)

        closing.callback(gc.unfreeze)
        with _sparing_the_collector():
            screen = StartScreen(window, overlay, preferences, has_title=options.welcome)
            session = screen.wait_for(lambda report: prepare(notices, report))
            from stampede.app.app import App

            app = App(window, overlay, stored, notices, session, options)
        closing.callback(app.close)
        screen.hand_over(app)
        yield app
        if options.size is None and not window.fullscreen and min(window.size) >= 160:
            preferences.size = window.size


@contextlib.contextmanager
def _sparing_the_collector() -> Iterator[None]:
    """Nearly all that a start makes lasts, so searching it for garbage only slows the start.

    The collector still runs now and then, since compiling does leave garbage.
    """
    usual = gc.get_threshold()
    gc.set_threshold(500_000)
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(*usual)
