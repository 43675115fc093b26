"""What every part of the app works with."""

from dataclasses import dataclass, fields
from functools import cached_property

from stampede.app.jobs import Jobs
from stampede.app.notices import Notices
from stampede.app.picker import Picker
from stampede.app.preferences import Preferences
from stampede.app.session.desk_loader import DeskLoader
from stampede.app.session.session import Current, Session
from stampede.app.ui.dialogs import Dialogs
from stampede.app.window import Window
from stampede.audio.band import Band
from stampede.view.desk_view import DeskView


@dataclass(eq=False, repr=False)
class Shell:
    """There is one of each, and none is replaced for as long as the window is open."""

    current: Current
    window: Window
    view: DeskView
    band: Band
    dialogs: Dialogs
    jobs: Jobs
    notices: Notices
    preferences: Preferences
    loader: DeskLoader

    @cached_property
    def picker(self) -> Picker:
        return Picker(self.view)

    @property
    def session(self) -> Session:
        """Opening a desk or restarting brings another, so read it afresh each time."""
        return self.current.session


class Part(Shell):
    """A feature of the app. It shares the shell, and is handed any other part that it needs."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(*(getattr(shell, field.name) for field in fields(Shell)))
