"""A real sound server of our own, whose outputs come and go while the band plays."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import numpy as np
import pytest

from tests.audio.studio import RATE, lag, level
from tests.audio.test_devices import SET_UP

pytestmark = [
    pytest.mark.full,
    pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs pulseaudio"),
]

PLAY = """
band, start = Band.open(), time.monotonic()
print(start, flush=True)
while True:
    game._world.tick = int((time.monotonic() - start) * 60)
    band.update(game, (), Listener(0.8, 2.0, 1.3))
    time.sleep(0.01)
"""


class Server:
    def __init__(self, folder, stack):
        self._stack = stack
        # Otherwise the server would move the stream itself, as Windows and macOS may not.
        (folder / "alsoft.conf").write_text("drivers=pulse\n[pulse]\nallow-moves=false\n")
        self._environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "ALSOFT_CONF": str(folder / "alsoft.conf"),
        }
        protocol = f"module-native-protocol-unix auth-anonymous=1 socket={folder}/socket"
        options = "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-target=stderr"
        self.start("pulseaudio", *options, "-L", protocol, stderr=subprocess.DEVNULL)
        for _ in range(600):
            if not (folder / "socket").exists():
                time.sleep(0.1)

    def start(self, *command, **options):
        process = subprocess.Popen(command, env=self._environment, **options)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def do(self, *words):
        return subprocess.check_output(["pactl", *words], env=self._environment, text=True).strip()

    def plug_in(self, name):
        # Without rewinds a null sink keeps its latency short, and its monitor prompt.
        described = f"sink_properties=device.description={name}"
        return self.do(
            "load-module", "module-null-sink", f"sink_name={name}", described, "norewinds=1"
        )

    def listen(self, name):
        """A second of what reaches an output."""
        form = "--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=20"
        recorder = self.start("parec", "-d", f"{name}.monitor", *form, stdout=subprocess.PIPE)
        sound = np.frombuffer(recorder.stdout.read(4 * RATE), np.float32)
        recorder.kill()
        return sound


def test_the_music_follows_the_outputs_and_keeps_its_place(tmp_path_factory):
    with ExitStack() as stack:
        server = Server(tmp_path_factory.mktemp("pulse"), stack)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        game = server.start(sys.executable, "-c", SET_UP + PLAY, **pipes)
        start = float(game.stdout.readline())

        def plays_in_time(name):
            for _ in range(15):
                sound = server.listen(name)
                at = round((time.monotonic() - start - 1) * RATE)
                if level(sound + 1e-9) > -40 and lag(sound, "melody", at, RATE // 3)[1] > 0.7:
                    return True
            return False

        server.plug_in("speakers")
        assert plays_in_time("speakers")
        headphones = server.plug_in("headphones")
        server.do("set-default-sink", "headphones")
        assert plays_in_time("headphones")
        assert not server.listen("speakers").any()
        server.do("unload-module", headphones)
        assert plays_in_time("speakers")
        game.kill()
        assert game.stderr.read() == b"playing without sound: no sound device could be opened\n"
