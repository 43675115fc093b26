"""As `host.py`, with a Ctrl-C that comes while Panda3D has called back into Python."""

import runpy
import signal

from stampede.view.render import backdrop

backdrop.flush = lambda: signal.raise_signal(signal.SIGINT)
runpy.run_module("tests.app.host", run_name="__main__")
