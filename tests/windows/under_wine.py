"""The Windows build under Wine, driven and judged from Linux. Only `scripts/wine` runs this.

What it makes stays in out/wine, to be looked at.
"""

import json
import os
import shutil
import subprocess
import time
from functools import partial
from pathlib import Path

import av
import numpy as np
import pytest
import soundfile
from PIL import Image

from stampede import Game, load_scene
from stampede.cli import main
from stampede.replay import Replay
from tests.app.player import PATIENCE, ROOT, SMALL, Player, x_server
from tests.released.test_released import SAVES

WINE = ROOT / "scripts" / "wine"
PLACE = Path(os.environ["STAMPEDE_WINE"])
OUT = ROOT / "out" / "wine"
DESK = """
title: Zoë’s desk
boids: {max_number: 60, rate: 600}
objects:
  - {kind: penguin, id: 1, x: 0.3, y: 0.6, energy: 1, music: 1}
  - {kind: prey, id: 1, x: 0.6, y: 0.5}
"""


class WindowsPlayer(Player):
    PYTHON = WINE, "python"

    def _find_window(self):
        self.look()
        self.window = self.xdo("search", "--onlyvisible", "--name", "Desktop Stampede").split()[0]
        self.come_to_front()

    def xdo(self, *words):
        """With no window manager, Wine does not hear of a move. So the window stays where it is."""
        relative = {"mousemove": ("mousemove", "--window", getattr(self, "window", None))}
        return super().xdo(*(it for word in words for it in relative.get(word, [word])))

    def screenshot(self):
        lines = self.xdo("getwindowgeometry", "--shell", self.window).split()
        _, x, y, width, height, _ = (int(line.split("=")[1]) for line in lines)
        return super().screenshot().crop((x, y, x + width, y + height))

    def kill(self):
        """Closing its input ends the game at once, as a crash would."""
        self.process.stdin.close()
        self.process.wait(PATIENCE)
        self.process.stdout.close()


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def display():
    OUT.mkdir(parents=True, exist_ok=True)
    with x_server() as name:
        yield name


@pytest.fixture
def home():
    """The Windows user's folder, with nothing of the game's in it."""
    [folder] = {*(PLACE / "prefix/drive_c/users").iterdir()} - {
        PLACE / "prefix/drive_c/users/Public"
    }
    for own in [*folder.glob("*/Desktop Stampede"), *folder.glob("AppData/*/desktop-stampede")]:
        shutil.rmtree(own)
    return folder


@pytest.fixture
def desk(tmp_path):
    """As Notepad would save it, in a folder whose name is not ASCII."""
    path = tmp_path / "Стол é" / "my desk.yaml"
    path.parent.mkdir()
    path.write_text(DESK, encoding="utf-8-sig", newline="\r\n")
    return path


@pytest.fixture
def python(display):
    def run(*words):
        words = [on_windows(word) if isinstance(word, Path) else str(word) for word in words]
        done = subprocess.run(
            [WINE, "python", *words],
            cwd=ROOT,
            env=os.environ | {"DISPLAY": display},
            input=b"",
            capture_output=True,
            timeout=2 * PATIENCE,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def stampede(python):
    return partial(python, "-m", "stampede")


@pytest.fixture
def start(display, home, desk, tmp_path):
    players = []

    def start_game():
        players.append(WindowsPlayer(display, tmp_path / "home", on_windows(desk), *SMALL))
        return players[-1]

    yield start_game
    for player in players:
        player.kill()
        assert "Traceback" not in player.errors


def says(words):
    return lambda state: words in str(state.text)


def difference(one, other):
    """The mean, in levels out of 255."""
    return np.abs(np.asarray(one.convert("RGB"), int) - np.asarray(other.convert("RGB"))).mean()


def frames_of(path):
    with av.open(path) as film:
        return [frame.to_image() for frame in film.decode(video=0)]


def test_the_default_desk_plays_as_on_linux(stampede):
    game = Game(load_scene())
    game.step(1800)
    assert json.loads(stampede("run", "--seconds", 30, "--json"))["digest"] == game.digest()


def test_each_released_save_replays_bit_for_bit(python):
    script = "from tests.released.test_released import *; print(json.dumps({s.stem: "
    script += "[Replay(s).verify(), reaches_its_future(Game.load(s), s)] for s in SAVES}))"
    assert json.loads(python("-c", script)) == {save.stem: [None, True] for save in SAVES}


def test_a_picture_is_as_on_linux(stampede, tmp_path):
    options = "--seconds", "8", "--size", "960x540"
    stampede("render", "-o", OUT / "render.png", *options)
    assert main(["render", "-o", str(tmp_path / "linux.png"), *options]) == 0
    assert difference(Image.open(OUT / "render.png"), Image.open(tmp_path / "linux.png")) < 1


def test_a_song_is_as_on_linux(stampede, desk, tmp_path):
    stampede("render", desk, "-o", OUT / "render.wav", "--seconds", 3)
    assert main(["render", str(desk), "-o", str(tmp_path / "linux.wav"), "--seconds", "3"]) == 0
    song, expected = (soundfile.read(it)[0] for it in (OUT / "render.wav", tmp_path / "linux.wav"))
    assert expected.std() > 0.01
    # Each system has its own build of OpenAL Soft, so the samples are not quite the same.
    assert song.std(axis=0) == pytest.approx(expected.std(axis=0), rel=0.1)
    assert np.corrcoef(song.ravel(), expected.ravel())[0, 1] > 0.9


@pytest.mark.parametrize(("suffix", "rate"), [(".mp4", 30), (".gif", 20)])
def test_a_film_ends_on_the_picture_of_its_last_tick(stampede, desk, suffix, rate):
    stampede("render", desk, "-o", OUT / f"render{suffix}", "--seconds", 1, "--size", "320x180")
    game = Game(load_scene(desk))
    game.step(60)
    frames = frames_of(OUT / f"render{suffix}")
    assert len(frames) == rate
    assert difference(frames[-1], game.picture(size=(320, 180))) < 6


def test_a_drag_is_saved_under_a_devices_name_and_outlives_a_crash(start, home):
    player = start()
    state = player.until(lambda state: state.tick > 30 and state.settled)
    x, y = state.objects["prey-1"]["pixel"]
    moved = player.drag((x, y), (x + 60, y + 40))
    assert moved.objects["prey-1"]["pixel"] == pytest.approx((x + 60, y + 40), abs=6)
    player.screenshot().save(OUT / "window.png")

    player.key("Escape")
    player.click("menu save")
    player.do("type", "con")
    player.until(lambda state: state.controls["name"]["shown"] == "con")
    player.screenshot().save(OUT / "saving.png")
    player.key("Return")
    player.until(says("Saved as"))
    save = home / "AppData/Local/desktop-stampede/saves/con_.stampede"
    assert Game.load(save).world.things["prey-1"].x == moved.objects["prey-1"]["x"]
    assert Replay(save).verify() is None

    player.until(lambda _: save.with_name(".running").exists())
    player.kill()
    player = start()
    player.click("continue")
    assert player.until(says("Loaded")).objects["prey-1"]["x"] == moved.objects["prey-1"]["x"]
    player.xdo("key", "ctrl+q")
    assert player.process.wait(PATIENCE) == 0
    assert not save.with_name(".running").exists()


def test_the_menu_exports_a_song_and_a_film_and_cancels(start, home):
    player = start()
    player.until(lambda state: state.tick > 20)
    tick = player.key("space").tick

    def export(suffix):
        player.key("Escape")
        player.click("menu export")
        assert "export" in player.click(f"export {suffix}").cards

    export(".wav")
    player.until(lambda state: "export" not in state.cards)
    [song] = home.glob("Music/*/*.wav")
    samples, rate = soundfile.read(shutil.copy(song, OUT / "menu.wav"))
    assert len(samples) / rate >= tick / 60 and samples.std() > 0.01

    export(".mp4")
    player.until(lambda _: list(home.glob("Videos/*/*")))
    player.click("cancel export")
    player.until(lambda _: not list(home.glob("Videos/*/*")))

    export(".mp4")
    player.screenshot().save(OUT / "exporting.png")
    deadline = time.monotonic() + 4 * PATIENCE
    while "export" in player.look().cards:
        assert time.monotonic() < deadline
    [film] = home.glob("Videos/*/*.mp4")
    frames = frames_of(shutil.copy(film, OUT / "menu.mp4"))
    assert len(frames) == pytest.approx(tick / 2, abs=1) and np.asarray(frames[-1]).std() > 10


def test_the_window_is_centred_and_comes_back_from_full_screen(python):
    full, back, centred = json.loads(python("-m", "tests.windows.window_checks", "placing"))
    assert centred == back == [[0, 200], [1280, 400]]
    assert full == [[0, 0], [1280, 800]]


def test_the_game_goes_on_while_its_window_is_moved(python):
    before, during = json.loads(python("-m", "tests.windows.window_checks", "moving"))
    assert before == 0 and during >= 30


def test_what_an_input_method_composes_is_typed(python):
    assert json.loads(python("-m", "tests.windows.window_checks", "composing")) == "日本"


def test_the_top_of_a_drive_leads_to_the_others(python):
    assert "Z:\\" in json.loads(python("-m", "tests.windows.window_checks", "drives"))


def launch(folder, *words):
    done = subprocess.run(
        # A line that began with a quote would lose it.
        [WINE, "cmd", "/c", "cd", ".", "&", on_windows(folder / "play-windows.cmd"), *words],
        cwd=folder.parent,
        input=b"\n",
        capture_output=True,
        timeout=4 * PATIENCE,
    )
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


def test_the_launcher_explains_what_it_lacks_and_then_installs_and_plays(tmp_path):
    folder = tmp_path / "My games (new)"
    folder.mkdir()
    shutil.copy(ROOT / "play-windows.cmd", folder)
    status, said = launch(folder)
    assert status == 2 and "Extract All" in said and "any key" in said, said

    for name in ("pyproject.toml", "uv.lock", "README.md"):
        shutil.copy(ROOT / name, folder)
    for name in ("stampede", "configs", "models", "sounds"):
        shutil.copytree(ROOT / name, folder / name)
    status, said = launch(folder)  # Wine has no curl, and its Python no pip.
    assert status == 2 and "uv could not be fetched" in said and "any key" in said, said

    for_windows = "--python-platform", "x86_64-pc-windows-msvc", "--target", folder / ".tools"
    subprocess.run([os.environ["UV"], "pip", "install", *for_windows, "uv"], check=True)
    status, said = launch(folder, "render", "-o", "a song.wav", "--seconds", "1")
    assert status == 0 and "any key" not in said, said
    assert soundfile.info(tmp_path / "a song.wav").duration >= 1

    status, said = launch(folder, "check", "missing.yaml")
    assert status == 2 and "missing.yaml" in said and "any key" in said, said
