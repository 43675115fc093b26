"""Real devices, each in a process of its own, as OpenAL reads its configuration only once."""

import os
import subprocess
import sys
import threading
from contextlib import closing

import numpy as np
import pytest
import soundfile

from stampede.audio import speakers
from stampede.audio.band import Band
from stampede.audio.openal import Device
from stampede.errors import StampedeError
from stampede.sim.events import Event
from tests.audio.studio import FRONT, RATE, TICK, desk, lag, level, mono

SET_UP = """
import time
from stampede.audio.band import Band
from stampede.audio.mixer import Listener
from stampede.game import Game
from stampede.sim.scene.scene import Scene
game = Game(Scene(objects=[{"kind": "flower", "x": 0.1, "y": 0.5, "music": 1}]))
game._world.things["flower-1"].playing = True
"""
PLAY = """
band = Band.open()
start = time.monotonic()
while game.tick < (300 if band.audible else 5):
    game._world.tick = int((time.monotonic() - start) * 60)
    band.update(game, (), Listener(0.8, 2.0, 1.3))
    time.sleep(0.01)
print(band.audible)
band.close()
"""
FAIL_ONCE = """
import resource
from stampede.audio.openal import Device
openings = []
def open_device():
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit if openings else 100_000, limit))
    openings.append(game.tick)
    return Device()
band = Band(open_device, patient=True)
while game.tick < (openings[1] + 60 if openings[1:] else 600):
    game._world.tick += 1
    band.update(game, (), Listener(0.8, 2.0, 1.3))
    time.sleep(1 / 60)
band.close()
print(len(openings))
"""
NO_LIBRARY = """
import ctypes.util, stampede.audio.openal
ctypes.util.find_library = lambda name: None
stampede.audio.openal._bundled_library = lambda: None
"""


def run(code, tmp_path, configuration):
    (tmp_path / "alsoft.conf").write_text(configuration)
    environment = {k: v for k, v in os.environ.items() if not k.startswith("ALSOFT")}
    environment["ALSOFT_CONF"] = str(tmp_path / "alsoft.conf")
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_a_live_run_reaches_the_device(tmp_path):
    output = tmp_path / "live.wav"
    settings = f"drivers=wave\nfrequency={RATE}\nchannels=stereo\n[wave]\nfile={output}\n"
    result = run(SET_UP + PLAY, tmp_path, settings)
    assert (result.stdout, result.stderr) == ("True\n", "")
    sound, _ = soundfile.read(output)
    assert level(sound[:, 0]) > level(sound[:, 1]) + 3
    # Half seconds are matched one by one, since a busy machine may hold some of them up.
    halves = [mono(sound[at : at + RATE // 2]) for at in range(RATE, 4 * RATE, RATE // 2)]
    likeness = [lag(half, "melody", 2 * RATE, 3 * RATE)[1] for half in halves if half.any()]
    assert np.median(likeness) > 0.85


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_real_device_that_fails_is_opened_again(tmp_path):
    """The wave back end disconnects when its file can grow no more, and reopening empties it."""
    output = tmp_path / "live.wav"
    settings = f"drivers=wave\nfrequency={RATE}\nchannels=stereo\n[wave]\nfile={output}\n"
    result = run(SET_UP + FAIL_ONCE, tmp_path, settings)
    assert (result.stdout, result.stderr) == ("2\n", "")
    assert level(soundfile.read(output)[0]) > -30


def test_with_no_device_there_is_one_warning_and_a_silent_game(tmp_path):
    result = run(SET_UP + PLAY, tmp_path, "drivers=wave\n")
    assert result.stdout == "False\n"
    assert result.stderr == "playing without sound: no sound device could be opened\n"


def test_with_no_library_there_is_one_warning_and_a_silent_game(tmp_path):
    result = run(NO_LIBRARY + SET_UP + PLAY, tmp_path, "drivers=wave\n")
    assert result.stdout == "False\n"
    assert result.stderr.count("\n") == 1 and "install OpenAL Soft" in result.stderr


def test_the_band_moves_to_a_new_device_when_its_own_is_unplugged(monkeypatch):
    class Headphones(Device):
        connected = True

    devices, plugged_in = [], True

    def open_device():
        if not plugged_in:
            raise StampedeError("no sound device could be opened")
        devices.append(Headphones(loopback=True))
        return devices[-1]

    def play(ticks):
        for _ in range(ticks):
            band.update(game, (), FRONT)
            game._world.tick += 1
            if band.audible:
                yield devices[-1].render(TICK)

    monkeypatch.setattr(speakers, "LOOK_SECONDS", 0)
    game = desk("melody")
    with closing(Band(open_device, patient=True)) as band:
        assert len(list(play(30))) == 30
        devices[0].connected = plugged_in = False
        assert not list(play(30))
        plugged_in = True
        assert not list(play(1))  # The frame at whose end it is opened.
        offset, likeness = lag(mono(np.concatenate(list(play(60)))), "melody", 61 * TICK)
    assert len(devices) == 2 and offset == 48 and likeness > 0.9


def test_frames_go_on_while_a_new_default_is_slow_to_open_and_lose_no_event(monkeypatch):
    class Output(Device):
        is_default = True

    devices, may_open = [], threading.Event()

    def open_device():
        assert not devices or may_open.wait(60)
        devices.append(Output(loopback=True))
        devices[-1].loopback = False
        return devices[-1]

    monkeypatch.setattr(speakers, "LOOK_SECONDS", 0)
    game = desk("melody")
    with closing(Band(open_device)) as band:
        devices[0].is_default = False
        for _ in range(30):
            band.update(game, (), FRONT)
        band.update(game, [Event(game.tick, "band", "", 0, 0)], FRONT)
        assert len(devices) == 1 and not band._piece.lineup.performance
        may_open.set()
        band._speakers._looking.join()
        band.update(game, (), FRONT)
        assert band._mixer.device is devices[1] and band._piece.lineup.performance
        assert devices[0]._device is None


def test_headphones_get_the_same_mix_as_speakers(tmp_path):
    code = """
import ctypes
from stampede.audio.openal import Device
device, answer = Device(), ctypes.c_int(-1)
device._alc.alcGetIntegerv(device._device, 0x1992, 1, ctypes.byref(answer))  # ALC_HRTF_SOFT
print(answer.value)
device.close()
"""
    settings = "drivers=null\nchannels=stereo\nstereo-mode=headphones\n"
    assert run(code, tmp_path, settings).stdout == "0\n"
