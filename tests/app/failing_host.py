"""As `host.py`, on a driver that reports an error in every frame of high quality."""

import ctypes
import runpy

from stampede.view.render.stage import Stage

update = Stage.update


def update_and_fail(stage, *arguments):
    update(stage, *arguments)
    if stage.quality == "high":
        ctypes.CDLL("libGL.so.1").glEnable(0)


Stage.update = update_and_fail
runpy.run_module("tests.app.host", run_name="__main__")
