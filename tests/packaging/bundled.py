"""The zip as a player gets it, with compiling forbidden. Only `scripts/bundle` runs this.

It is unzipped into a read-only folder with a space and an accent in its name, and run with no
Python on the path. On Linux, a zip for Windows is run under Wine. Pictures stay in out/bundle.
"""

import ast
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

import av
import numpy as np
import pytest
import soundfile
from PIL import Image, ImageGrab

from stampede import Game, load_scene
from stampede.files.scenes.shipped import examples, shipped
from tests.app.player import PATIENCE, ROOT, x_server

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
ZIP = Path(os.environ.get("STAMPEDE_ZIP") or next(ROOT.glob(f"dist/*-{SYSTEM}-*.zip"))).resolve()
FOR_WINDOWS = "-windows-" in ZIP.name
UNDER_WINE = FOR_WINDOWS and SYSTEM == "linux"
OUT = ROOT / "out" / "bundle"
SMALL = "--size", "320x180"
needs_x11 = pytest.mark.skipif(SYSTEM != "linux", reason="looks at the screen through X11")


class Program:
    def __init__(self, folder, work, display):
        self.folder, self.work, self.display = folder, work, display

    def open(self, *words, name="stampede.com" if FOR_WINDOWS else "stampede", home="home", **keys):
        kept = ("WINE", "SYSTEMROOT", "TEMP", "USERPROFILE", "GALLIUM")
        variables = {key: it for key, it in os.environ.items() if key.startswith(kept)} | {
            "PATH": str(self.work / "tools"),
            "HOME": str(self.work / home),
            "LANG": "C.UTF-8",
            "DISPLAY": self.display,
            "ALSOFT_DRIVERS": "null",
            "STAMPEDE_NEVER_COMPILE": "1",
        }
        variables |= keys.pop("variables", {})
        command = [self.folder / name, *words]
        if UNDER_WINE:
            command.insert(0, shutil.which("wine"))
            variables["PATH"] = os.defpath  # For Wine itself. It gives programs another.
        elif SYSTEM != "windows" and os.geteuid() == 0:  # Nothing is read-only to root.
            keys |= {"user": 65534, "group": 65534, "extra_groups": []}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [*map(str, command)], cwd=self.work, env=variables, encoding="utf-8", **pipes | keys
        )

    def __call__(self, *words, status=0, **keys):
        with self.open(*words, **keys) as process:
            try:
                said, complained = process.communicate(timeout=3 * PATIENCE)
            finally:
                process.kill()
        assert process.returncode == status or (status is None and process.returncode), complained
        return said if status == 0 else complained

    def python(self, script, *words, **keys):
        (self.work / "script.py").write_text(script, encoding="utf-8")
        return self("python", "script.py", *words, **keys)


def stamps(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


def set_writable(folder, wanted):
    for path in (folder, *folder.rglob("*")):
        mode = path.stat().st_mode
        path.chmod(mode | 0o200 if wanted else mode & ~0o222)


@pytest.fixture(scope="module")
def unzipped():
    OUT.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as stack:
        top = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        top.chmod(0o755)
        place = top / "Mes jeux préférés"
        if FOR_WINDOWS:
            shutil.unpack_archive(ZIP, place)
        else:
            subprocess.run(["unzip", "-q", ZIP, "-d", place], check=True)
        [folder] = place.iterdir()
        set_writable(place, False)
        stack.callback(set_writable, place, True)
        before = stamps(folder)
        display = stack.enter_context(x_server()) if SYSTEM == "linux" else ""
        if UNDER_WINE:  # Its services would otherwise start with a program, and hold its pipes.
            subprocess.run(["wineserver", "--kill"], check=False)
            subprocess.run(["wineserver", "--wait"], check=True)
            quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
            subprocess.run(["wineboot"], env=os.environ | {"DISPLAY": display}, **quiet)
        yield folder, top, display
        assert stamps(folder) == before


@pytest.fixture
def stampede(unzipped):
    folder, top, display = unzipped
    work = Path(tempfile.mkdtemp(dir=top, prefix="Zoë's "))
    work.chmod(0o777)
    return Program(folder, work, display)


def test_it_is_small_and_has_a_version_and_licences(stampede):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert stampede("--version").split() == ["stampede", project["version"]]
    assert ZIP.stat().st_size < 250e6
    licences = stampede.folder / "licences"
    for name in ("av-*/LICENSE*", "numpy-*/LICENSE*", "panda3d-*/LICENSE*", "Python-*", "GPL-3*"):
        assert list(licences.glob(name)), name
    unwanted = ("ffmpeg", "avcodec", "fmod", "openal", "d3d9")
    pandas = [path.name.lower() for path in stampede.folder.glob("**/panda3d/*")]
    assert pandas and not [name for name in pandas if any(it in name for it in unwanted)]


def test_all_that_the_game_imports_is_inside(stampede):
    names = set()
    for path in (ROOT / "stampede").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {each.name for each in node.names}
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module)
    # The game tells PyOpenAL where its library is, before it imports it.
    script = f"import sys\nfor name in {sorted(names - {'openal'})}: __import__(name)\n"
    script += "print(*{vars(it).get('__file__') or '' for it in sys.modules.values()}, sep='\\n')"
    files = set(stampede.python(script).splitlines())
    assert len(files) > 500
    assert not [it for it in files if {"/", "\\"} & {*it} and "Mes jeux préférés" not in it]


EVERY_SCENE = """
import json, sys
from stampede import Game, load_rules, load_scene
from stampede.app.session import loading
from stampede.files.scenes.shipped import examples

digests = {}
for name in sys.argv[1:]:
    loading.prepare(scene := load_scene(name), lambda *_: None)
    game = Game(scene, rules=load_rules(name) if name in examples() else None)
    if scene.challenge:
        game.follow_solution()
    game.step(300)
    digests[name] = game.digest()
    for herd, boids in game.herds.items():
        game.measures(herd)
        for boid in boids.id[:1]:
            game.explain(int(boid), herd)
    if name in ("default", "playground", "murmuration", "terraces", "gate", "spill", "encore"):
        game.picture((160, 90), bounds=True, marks=True)
print(json.dumps(digests))
"""


def test_every_shipped_scene_plays_and_as_it_does_from_a_clone(stampede):
    names = [name for group in shipped().values() for name in group] + [*examples()]
    digests = json.loads(stampede.python(EVERY_SCENE, *names))
    game = Game(load_scene("classic"))
    game.step(300)
    assert [*digests] == names and digests["classic"] == game.digest()


def test_it_refuses_to_compile_in_these_checks(stampede):
    script = "from stampede.sim.herd.paths import passes_near; passes_near(1, 2, 3, 4, 5)"
    assert "NotCached" in stampede.python(script, status=1)


def test_for_another_processor_it_compiles_and_keeps_the_result(stampede):
    script = "from stampede.blobs.fields import density as it; it.density([(0, 0)], [(0, 0)], [1])"
    script += "\nprint(it._add_blobs.stats.cache_path)"
    other = {"NUMBA_CPU_NAME": "x86-64" if "x86" in ZIP.name else "cortex-a53"}
    kept = stampede.python(script, variables=other | {"STAMPEDE_NEVER_COMPILE": ""})
    assert "préférés" not in kept and stampede.python(script, variables=other) == kept


def test_pictures_sound_and_films(stampede):
    desk = "title: Café 日本\nobjects: [{kind: dog, x: 0.5, y: 0.5, energy: 1, music: 1}]"
    (stampede.work / "é.yaml").write_text(desk, encoding="utf-8")
    for suffix in ("png", "wav", "mp4", "gif", "mid"):
        options = "--seconds", 1, "--quality", "high" if suffix == "png" else "low", *SMALL
        stampede("render", "é.yaml", "-o", f"é.{suffix}", *options)
    assert np.asarray(Image.open(stampede.work / "é.png")).std() > 10
    assert soundfile.read(stampede.work / "é.wav")[0].std() > 0.005
    assert (stampede.work / "é.mid").read_bytes().startswith(b"MThd")
    for suffix, count in (("mp4", 30), ("gif", 20)):
        with av.open(stampede.work / f"é.{suffix}") as film:
            assert len(list(film.decode(video=0))) == count


def test_blobs_meshes_and_the_other_commands(stampede):
    for name in ("retro.png", "ring.svg", "soft.png", "soft.glb"):
        stampede("blob", Path(name).stem, "-o", name)
    assert json.loads(stampede("run", "soft.glb", "--seconds", 1, "--json"))["tick"] == 60
    old = "# Le café de Zoë, à côté de l'été\nboids 30 lefttop\n".encode("cp1252")
    (stampede.work / "old.txt").write_bytes(old)
    stampede("check", "old.txt")
    assert json.loads(stampede("list", "--json"))["desks"] == shipped()["desks"]


SWEEP_AND_EXPORT = """
import os, matplotlib.pyplot as plt, stampede
from stampede.app.session.export_job import export_in_background

def trial(seed):
    game = stampede.Game(stampede.load_scene("vicsek"), seed, rules=stampede.load_rules("vicsek"))
    game.step(30)
    return {"digest": game.digest(), "process": os.getpid()}

table = stampede.sweep(trial, seed=[1, 2], workers=2)
assert os.getpid() not in table["process"] and table["digest"][1] == trial(2)["digest"]
plt.plot(table["seed"])
plt.savefig("plot.png")

game = stampede.Game(stampede.load_scene("vicsek"), rules=stampede.load_rules("vicsek.py"))
game.step(30)
game.save("game.stampede")
job = export_in_background(game, "film.mp4", size=(160, 90), quality="low")
assert job.wait() and not job.error, job.error
"""


def test_own_rules_sweeps_exports_and_replays(stampede):
    stampede("example", "vicsek")
    stampede.python(SWEEP_AND_EXPORT)
    assert np.asarray(Image.open(stampede.work / "plot.png")).std() > 5
    with av.open(stampede.work / "film.mp4") as film:
        assert len(list(film.decode(video=0))) == 15
    assert "30 ticks agree" in stampede(
        "replay", "game.stampede", "--verify", "--rules", "vicsek.py"
    )


FAULTY = """
import faulthandler, stampede, stampede.cli.figures
stampede.cli.figures.figures = lambda *_: {}

@stampede.rule
def idle(herd):
    return 0 * herd.velocity
"""


@pytest.mark.parametrize(
    ("fault", "logged"), [("1 / 0", "ZeroDivisionError"), ("faulthandler._read_null()", "mine.py")]
)
def test_a_crash_leaves_a_log_and_says_where(stampede, fault, logged):
    (stampede.work / "mine.py").write_text(FAULTY.format(fault))
    said = stampede("run", "classic", "--seconds", 0, "--rules", "mine.py", status=None)
    place = said.partition("What happened is written in\n")[2].splitlines()[0]
    if UNDER_WINE:
        place = Path(os.environ["WINEPREFIX"], "drive_c", place[3:].replace("\\", "/"))
    assert logged in (log := Path(place).read_text("utf-8")) and "\nstampede " in log


@pytest.mark.skipif(SYSTEM != "linux" or FOR_WINDOWS, reason="stands in for zenity")
def test_a_dropped_file_that_is_wrong_is_explained_in_a_box(stampede):
    (tool := stampede.work / "tools/zenity").parent.mkdir()
    tool.write_text('#!/bin/sh\necho "$@" >box.txt')
    tool.chmod(0o755)
    (stampede.work / "desk.yaml").write_text("objects: [{kind: dgo, x: 0.5, y: 0.5}]")
    stampede("check", "desk.yaml", status=2)
    assert not (stampede.work / "box.txt").exists()
    stampede("desk.yaml", status=2)
    assert "desk.yaml:1" in (stampede.work / "box.txt").read_text()
    assert not list(stampede.work.glob("home/**/*.log"))


@needs_x11
@pytest.mark.parametrize("words", ["", "gate.wrl", "game.stampede", "lamp --window"])
def test_a_double_click_or_a_drop_opens_the_window(stampede, words):
    shutil.copy(ROOT / "configs/desks/gate.wrl", stampede.work)
    Game(load_scene("classic")).save(stampede.work / "game.stampede")
    keys = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    keys |= {"name": "stampede.exe"} if FOR_WINDOWS else {}
    deadline, changes, last = time.monotonic() + PATIENCE / 2, 0, None
    with stampede.open(*words.split(), **keys) as process:
        try:
            while changes < 3:  # The desk has far more colours than the cards before it.
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.5)
                screen = ImageGrab.grab(xdisplay=stampede.display)
                changes += not screen.getcolors(4000) and screen != last
                last = screen
        finally:
            ImageGrab.grab(xdisplay=stampede.display).save(OUT / f"{ZIP.stem} {words}.png")
            process.kill()


FIRST_TICK = """
import sys, time
from stampede.app import play
from stampede.cli import main

def run(prepare, options):
    with play._opened(prepare, options) as app:
        while not app.current.session.game.tick:
            app.frame(1 / 30)
        print(time.time())

play._run = run
sys.exit(main(sys.argv[1:]))
"""


def test_how_long_each_desk_takes_to_start(stampede):
    """Each has a new home, so its first start finds no cache, not even the graphics driver's."""
    print(f"\n{'Seconds to a desk in play':26} first   warm  ratio")
    for desk in shipped()["desks"]:
        seconds = []
        for _ in range(2):
            began = time.time()
            seconds.append(float(stampede.python(FIRST_TICK, desk, home=desk)) - began)
        first, warm = seconds
        print(f"{desk:26}{first:6.1f} {warm:6.1f} {first / warm:6.2f}", "!" * (first > 2 * warm))
