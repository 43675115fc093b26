import os
import subprocess
import sys
import time

import numpy as np
import pytest
from panda3d.core import Texture
from PIL import ImageGrab

from stampede import blobs
from stampede.cli import main
from stampede.screensaver.picture import METHODS, SCHEMES, Picture
from stampede.screensaver.tank import LEVEL, Tank
from stampede.view.render.display import Offscreen
from tests.app.player import x_server
from tests.view.helpers import changed


@pytest.mark.parametrize("size", [(320, 180), (90, 200)])
def test_each_method_draws_the_wax_and_can_show_its_samples(size, capfd):
    width, height = size
    canvas, texture, tank = Offscreen(size), Texture(), Tank(1, width / height)
    canvas.win.add_render_texture(texture, canvas.win.RTM_copy_ram)
    picture = Picture(canvas.win)

    def draw(method, show_samples):
        picture.draw(tank, SCHEMES["sunset"], method, show_samples)
        canvas.draw()
        return np.frombuffer(texture.get_ram_image(), np.uint8).reshape(height, width, -1).copy()

    rows, columns = np.indices((height, width)).reshape(2, -1) + 0.5
    places, flat = np.column_stack([columns - width / 2, rows]) / height, tank.flat_blobs()
    inside = blobs.density(places, flat[:, :2], flat[:, 2], flat[:, 3]) > LEVEL
    assert 0.1 < inside.mean() < 0.6
    for method in METHODS:
        plain = draw(method, False)
        wax = plain[..., 2].ravel() > 200
        assert (wax & inside).sum() / (wax | inside).sum() > (0.6 if method == "surface" else 0.92)
        assert changed(plain, draw(method, True)).mean() > 0.01
    canvas.close()
    assert "(error)" not in capfd.readouterr().err


@pytest.mark.parametrize("aspect", [0.05, 1, 16 / 9, 32 / 9])
def test_the_tank_keeps_cycling_at_any_shape(aspect):
    tank = Tank(2, 4 / 3)
    tank.fit(aspect)
    heights = []
    for _ in range(1500):
        tank.advance(0.1)
        heights.append(tank.lava.position[:, 2])
    assert (np.ptp(heights, axis=0) > 0.5).mean() > 0.4


@pytest.mark.parametrize(
    ("arguments", "message"), [([], "no screen"), (["--colours", "lagon"], "'lagoon'?")]
)
def test_it_says_what_is_wrong(arguments, message, capsys):
    assert main(["lamp", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_it_fills_a_real_screen_and_answers_its_keys():
    with x_server("640x400") as display:
        environment = os.environ | {"DISPLAY": display}
        saver = subprocess.Popen([sys.executable, "-m", "stampede", "lamp"], env=environment)

        def press(*keys):
            subprocess.run(["xdotool", "mousemove", "9", "9", "key", *keys], env=environment)

        def wait_for(channel):
            """Until much of the screen, out to its right, is bright in that channel above all."""
            for _ in range(1200):
                right = np.asarray(ImageGrab.grab(xdisplay=display))[:, 400:]
                if ((right.argmax(axis=2) == channel) & (right[..., channel] > 180)).mean() > 0.08:
                    return
                assert saver.poll() is None
                time.sleep(0.1)
            pytest.fail("the picture never changed")

        try:
            wait_for(0)
            press("c", "c", "2")
            wait_for(1)
            press("Escape")
            assert saver.wait(60) == 0
        finally:
            saver.kill()
            saver.wait()
