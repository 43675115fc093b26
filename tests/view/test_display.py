import os
import subprocess
import sys

import pytest

from tests.app.player import x_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these faults are staged with Mesa")


def attempt(call, **environment):
    """What a fresh process prints when it tries to open something to draw on."""
    code = (
        "import sys\n"
        "from stampede.errors import StampedeError\n"
        "from stampede.view.render.display import *\n"
        f"try: print(renderer_name({call}), 'numba' in sys.modules)\n"
        "except StampedeError as error: print('refused:', error)"
    )
    env = os.environ | environment
    result = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_with_no_screen_a_window_is_refused_with_advice():
    said = attempt("open_display((64, 64))")
    assert said.startswith("refused: there is no screen") and "stampede render" in said


@pytest.mark.parametrize(
    "fault",
    [{"MESA_GL_VERSION_OVERRIDE": "2.1"}, {"__EGL_VENDOR_LIBRARY_FILENAMES": "missing.json"}],
)
def test_old_or_missing_opengl_is_refused_with_advice(fault):
    said = attempt("Offscreen((64, 64))", **fault)
    assert said.startswith("refused: OpenGL 3.3 is not available") and "apt install" in said


@pytest.mark.parametrize(
    "fault", [{"MESA_GL_VERSION_OVERRIDE": "2.1"}, {"GALLIUM_DRIVER": "missing"}]
)
def test_a_window_that_cannot_open_is_not_taken_for_one_that_was_closed(fault):
    with x_server() as display:
        said = attempt("open_display((64, 64))", DISPLAY=display, **fault)
    assert said.startswith("refused: OpenGL 3.3 is not available")


def test_a_display_opens_with_no_screen_and_before_the_kernels_load():
    said = attempt("Offscreen((64, 64))")
    assert not said.startswith("refused") and said.split()[-1] == "False"
