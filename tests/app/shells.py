"""A shell for a part that is tested with no window."""

from types import SimpleNamespace

from stampede.app.jobs import Jobs
from stampede.app.notices import Notices
from stampede.app.preferences import Preferences
from stampede.app.session.session import Current
from stampede.app.session.shell import Shell
from stampede.app.ui.dialogs import Dialogs
from stampede.view.frame import ViewState
from stampede.view.render.geometry import Node


def shell_of(session, **others):
    notices = others.setdefault("notices", Notices())
    camera = SimpleNamespace(set_view=lambda view: None)
    usual = {
        "window": None,
        "view": SimpleNamespace(state=ViewState(), camera=camera, overlay=Node("overlay")),
        "band": None,
        "dialogs": Dialogs(),
        "jobs": Jobs(notices.warn),
        "preferences": Preferences(),
        "loader": SimpleNamespace(restart=print, watch_again=print),
    }
    return Shell(Current(session), **usual | others)
