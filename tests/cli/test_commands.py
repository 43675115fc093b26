"""The commands, in this process where that is enough and as real ones where it is not."""

import csv
import importlib.metadata
import json
import os
import signal
import subprocess
import sys
import time
import wave

import numpy as np
import pytest
from PIL import Image

import stampede
from stampede import Game, load_scene
from stampede.cli import main
from tests.files.recordings import tampered
from tests.files.samples import CLASSIC, SCENE, own_toy

STAMPEDE = [sys.executable, "-m", "stampede"]
CHALLENGE = """
objects: [{kind: books, x: 0.3, y: 0.5}, {kind: coaster, x: 0.6, y: 0.5}]
challenge:
  brief: Tidy up.
  seconds: 2.5
  goals: [{goal: reach, text: Tidy, object: books-1, place: coaster-1}]
  solution: [{move: books-1, to: [0.6, 0.5]}]
"""


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds desk.txt, and gives its code and both outputs."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "desk.txt").write_text(CLASSIC, encoding="utf-8")
    (tmp_path / "tidy.yaml").write_text(CHALLENGE)

    def run(line):
        try:
            code = main(line.split())
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


def test_version(command):
    version = importlib.metadata.version("desktop-stampede")
    assert command("--version") == (0, f"stampede {version}\n", "")


def test_list_names_what_loads(command):
    names = json.loads(command("list --json")[1])
    assert list(names) == ["desks", "challenges", "shows", "examples", "chapters", "songs"]
    assert names["desks"][0] == "default"
    assert not any(stampede.load_scene(name).challenge for name in names["desks"])
    groups = [names["challenges"][:10], *(chapter["challenges"] for chapter in names["chapters"])]
    assert [name for group in groups for name in group] == names["challenges"]
    for group in groups:
        orders = [stampede.load_scene(name).challenge.order for name in group]
        assert orders == sorted(orders)
    assert {*names["desks"], *names["challenges"]} <= set(command("list")[1].split())


def test_check_prints_json_that_loads_back(command, tmp_path):
    assert command("check desk.txt")[1] == "desk.txt: a valid desk, with 4 objects and 120 boids\n"
    assert command("check default")[1].endswith(" and 314 boids\n")  # Beans and moths.
    printed = command("check desk.txt --json")[1]
    assert json.loads(printed)["boids"]["field_of_view"] == 270
    (tmp_path / "copy.json").write_text(printed)
    assert stampede.load_scene("copy.json") == SCENE


@pytest.mark.parametrize("model", ["robot.glb", "robot.gltf"])
def test_the_json_of_a_save_loads_back_with_its_own_assets(command, tmp_path, model):
    scene = stampede.load_scene(own_toy(tmp_path / "from", model))
    stampede.Game(scene).save("saves/a.stampede")
    assert command("check saves/a.stampede")[0] == 0
    assert os.listdir("saves") == ["a.stampede"]  # noqa: PTH208
    code, printed, said = command("check saves/a.stampede --json")
    assert code == 0 and "beep.flac" in said
    (tmp_path / "saves" / "copy.json").write_text(printed)
    assert stampede.load_scene("saves/copy.json") == scene

    theirs = tmp_path / "saves" / "mes jouets é" / "ball.obj"
    theirs.write_bytes(b"precious")
    (tmp_path / "saves" / "copy.json").write_text(command("check saves/a.stampede --json")[1])
    copy = stampede.load_scene("saves/copy.json")
    assert copy.assets[copy.objects[1].own["mesh"]] == scene.assets["mes jouets é/ball.obj"]
    assert theirs.read_bytes() == b"precious"


def test_the_json_of_a_mesh_loads_back_beside_it(command, tmp_path):
    folder = own_toy(tmp_path).parent / "mes jouets é"
    folder = folder.rename(tmp_path / "toys")
    before = set(folder.iterdir())
    (folder / "copy.json").write_text(command("check toys/ball.obj --json")[1])
    assert stampede.load_scene("toys/copy.json") == stampede.load_scene("toys/ball.obj")
    assert set(folder.iterdir()) - before == {folder / "copy.json"}


@pytest.mark.parametrize("line", ["check {}", "run {}", "render {} -o a.png", "play {}"])
@pytest.mark.parametrize("name", ["keyed.yaml", "keyed.yaml.txt", "bare.yaml", "ring"])
def test_a_blob_file_is_pointed_to_its_own_command(command, tmp_path, line, name):
    blobs = "- {x: 50, y: 50, radius: 180}\n"
    if "." in name:
        (tmp_path / name).write_text("size: [9, 9]\nblobs:\n" * ("keyed" in name) + blobs)
    code, _, said = command(line.format(name))
    assert code == 2 and said.startswith(f"{name}: is a blob file") and "'stampede blob" in said


def test_blobs_typed_for_boids_is_still_a_slip(command, tmp_path):
    (tmp_path / "a.yaml").write_text("blobs: {max_number: 3}")
    assert "did you mean 'boids'?" in command("check a.yaml")[2]


def test_check_finds_that_there_is_no_room(command, tmp_path):
    (tmp_path / "full.txt").write_text("books 0.5 0.5\n" * 60)
    code, out, err = command("check full.txt")
    assert (code, out) == (2, "")
    assert "full.txt: there is no room on the desk for books-" in err


@pytest.mark.parametrize("line", ["", "desk.txt", "--mute desk.txt", "play desk.txt --mute"])
def test_play_is_the_default_command(command, monkeypatch, line):
    calls = []
    monkeypatch.setattr("stampede.app.play.play", lambda *a, **k: calls.append((*a, k["muted"])))
    assert command(line)[0] == 0
    assert calls == [("desk.txt" if line else None, "mute" in line)]


def test_run_reports_and_writes_what_the_api_gives(command):
    code, out, _ = command("run desk.txt --seconds 2 --seed 5 --json --csv a.csv --paths b/a.npz")
    result, game = json.loads(out), stampede.Game(SCENE, seed=5)
    with open("a.csv", encoding="utf-8", newline="") as file, np.load("b/a.npz") as npz:  # noqa: PTH123
        rows, paths = list(csv.DictReader(file)), dict(npz)
    assert (code, len(rows)) == (0, 120)
    for row in rows:
        game.step()
        herd, now = game.boids, paths["tick"] == game.tick
        assert (int(row["tick"]), int(row["boids"])) == (game.tick, len(herd))
        assert (row["digest"], float(row["dog-Zoë.x"])) == (
            game.digest(),
            game.objects["dog-Zoë"].x,
        )
        for column in ("id", "position", "velocity"):
            assert np.array_equal(paths[column][now], getattr(herd, column))
    heading = np.exp(1j * herd.heading)
    offset = (herd.position - herd.position.mean(axis=0)) @ [1, 1j]
    assert result["polarisation"] == pytest.approx(abs(heading.mean()), abs=1e-5)
    turning = (heading * (offset / abs(offset)).conj()).imag
    assert result["rotation"] == pytest.approx(abs(turning.mean()), abs=1e-5)
    assert (result["tick"], result["boids"], result["digest"]) == (120, 25, game.digest())
    assert list(result["objects"]["flower-1"]) == ["x", "y", "energy", "music", "moving", "playing"]


def test_a_challenge_runs_to_its_end(command):
    idle = json.loads(command("run tidy.yaml --json")[1])
    assert (idle["won"], idle["tick"], idle["stars"]) == (False, 150, 0)
    solved = json.loads(command("run tidy.yaml --json --solution")[1])
    assert (solved["won"], solved["stars"]) == (True, 3)
    assert 0 < solved["tick"] < 60
    assert "Lost: Time ran out" in command("run tidy.yaml")[1]


def test_a_name_is_never_a_formula_in_a_spreadsheet(command, tmp_path):
    own_toy(tmp_path)
    (tmp_path / "a.yaml").write_text(
        "kinds: {'=1+1': {model: mes jouets é/robot.glb}}\n"
        "objects: [{kind: '=1+1', id: 'a,\"b', x: 0.5, y: 0.5}]",
        encoding="utf-8",
    )
    assert command("run a.yaml --seconds 0 --csv a.csv")[0] == 0
    [header] = csv.reader((tmp_path / "a.csv").read_text().splitlines())
    assert header[-1] == "'=1+1-a,\"b.playing"


@pytest.fixture
def saved(tmp_path):
    game = stampede.Game(SCENE)
    game.step(30)
    game.move("prey-no", 0.1, 0.1)
    game.step(30)
    game.save(tmp_path / "a.stampede")
    return game


def test_run_carries_on_from_a_save(command, saved):
    saved.step(60)
    assert json.loads(command("run a.stampede --seconds 1 --json")[1])["digest"] == saved.digest()


def test_verify(command, saved, tmp_path):
    assert command("replay a.stampede --verify")[:2] == (0, "a.stampede: all 60 ticks agree\n")
    tampered(tmp_path / "a.stampede", "b.stampede", "commands.jsonl", lambda _: b"")
    assert command("replay b.stampede --verify")[:2] == (
        1,
        "b.stampede: first differs at tick 31\n",
    )


def test_render_takes_a_recording_or_a_scene(command, saved):
    for line in ("a.stampede -o a.wav", "desk.txt -o a.png --seconds 1 --size 96X64 --view 2"):
        subprocess.run([*STAMPEDE, "render", *line.split()], check=True)
    with wave.open("a.wav") as sound, Image.open("a.png") as picture:
        assert sound.getnframes() == sound.getframerate()
        assert picture.size == (96, 64)
        assert np.asarray(picture).std() > 10


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check gone.txt", "gone.txt: no such file"),
        ("run defualt", "did you mean 'default'?"),
        ("chekc desk.txt", "unknown command 'chekc'; did you mean 'check'?"),
        ("run desk.txt --seconds nan", "must be a number"),
        ("run desk.txt --seconds -1", "must be from 0 to"),
        ("run desk.txt --seed 1.5", "must be a whole number"),
        ("run desk.txt --solution", "desk.txt: this scene is not a challenge"),
        ("run desk.txt --csv desk.txt", "desk.txt: is named twice"),
        ("run desk.txt --csv .", "cannot be written"),
        ("run desk.txt --paths desk.txt/a.npz", "cannot be written"),
        ("render desk.txt -o a.png --size 99999x10", "each side must be"),
        ("render desk.txt -o a.png --size big", "not a size such as"),
        ("render desk.txt -o a.doc", ".png"),
        ("render a.stampede -o a.wav --seed 2", "neither --seed"),
        ("replay desk.txt --verify", "desk.txt: is not a saved game"),
    ],
)
def test_bad_input_exits_with_2_and_costs_nothing(command, saved, tmp_path, line, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    code, out, err = command(line)
    assert (code, out) == (2, "")
    assert cause in err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_mistake_is_one_line_and_loads_nothing_heavy(tmp_path):
    (tmp_path / "desk.txt").write_text("\n\ndog 1 0.2 0.2\npengiun 1 0.5 0.5\n")
    command = [sys.executable, "-X", "importtime", *STAMPEDE[1:], "check", "desk.txt"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    *imports, message = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert message == "desk.txt:4: unknown object 'pengiun'; did you mean 'penguin'?"
    loaded = {line.split("|")[2].strip() for line in imports}
    assert "pydantic" in loaded
    assert not loaded & {"numba", "panda3d", "openal", "trimesh", "scipy"}


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*STAMPEDE, "list", "--json"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_refusal_keeps_its_code_when_nobody_reads_it():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*STAMPEDE, "check", "gone.txt"], stderr=writer)
    os.close(writer)
    assert done.returncode == 2


def test_a_launcher_may_give_no_standard_error(command, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert "1 boid on the desk" in command("run desk.txt --seconds 0.1")[1]
    assert command("check gone.txt")[:2] == (2, "")
    sys.stderr.close()


def test_ctrl_c_leaves_whole_files(tmp_path):
    (tmp_path / "desk.txt").write_text("rate 600")
    line = "run desk.txt --seconds 9999 --json --csv a.csv --paths a.npz"
    table = tmp_path / "a.csv"
    with subprocess.Popen(
        [*STAMPEDE, *line.split()], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        while run.poll() is None and not (table.exists() and table.stat().st_size > 2000):
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        out, err = run.communicate()
    result = json.loads(out)
    assert run.returncode == 130
    assert b"Traceback" not in err
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert (len(rows), rows[-1]["digest"]) == (result["tick"], result["digest"])
    with np.load(tmp_path / "a.npz") as paths:
        assert len(paths["position"]) == sum(int(row["boids"]) for row in rows)
    assert {path.name for path in tmp_path.iterdir()} == {"desk.txt", "a.csv", "a.npz"}


def test_run_gives_the_figures_and_paths_of_any_herd(tmp_path, capsys):
    paths = tmp_path / "paths.npz"
    assert main(["run", "--seconds=1", "--json", "--herd=moths", f"--paths={paths}"]) == 0
    game = Game(load_scene("default"))
    game.step(60)
    moths = game.herds["moths"]
    assert json.loads(capsys.readouterr().out)["boids"] == len(moths) == 4
    with np.load(paths) as saved:
        last = saved["tick"] == 60
        places = np.column_stack([saved["position"][last], saved["z"][last]])
    np.testing.assert_array_equal(places, moths.position)
    assert main(["run", "--herd=moth"]) == 2
    assert "did you mean 'moths'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("goal: topple, number: 3", "needs 3 loose objects, and there are only 2"),
        (
            "goal: topple, number: 2, objects: [domino-1]",
            "needs 2 loose objects, and there are only 1",
        ),
        ("goal: gather, place: domino-1, number: 301", "needs 301 beans, and there are only 300"),
        ("goal: form, state: mill, number: 400", "needs 400 beans, and there are only 300"),
        ("goal: topple, seconds: 121", "takes 121 s, and there are only 120"),
    ],
)
def test_check_refuses_a_goal_that_is_out_of_reach_but_it_still_opens(
    tmp_path, capsys, goal, cause
):
    (path := tmp_path / "a.yaml").write_text(
        "objects: [{kind: domino, x: .4, y: .5}, {kind: domino, x: .6, y: .5}]\n"
        f"challenge:\n  brief: Try.\n  goals:\n    - {{text: It, {goal}}}\n"
    )
    assert main(["check", str(path)]) == 2
    assert f"a.yaml:5: this goal {cause}" in capsys.readouterr().err
    assert stampede.load_scene(path).challenge.goals


def test_goals_have_a_limit(tmp_path, capsys):
    goals = ", ".join(["{text: It, goal: form, state: mill}"] * 201)
    (path := tmp_path / "a.yaml").write_text(f"challenge: {{brief: Try., goals: [{goals}]}}")
    assert main(["check", str(path)]) == 2
    assert "goals has 201 items; the limit is 200" in capsys.readouterr().err


def test_check_names_what_no_font_can_draw(tmp_path, capsys):
    (path := tmp_path / "a.yaml").write_text("title: Zoë \U0010fffd", encoding="utf-8")
    assert main(["check", str(path)]) == 0
    assert "no font on this computer can draw '\U0010fffd'" in capsys.readouterr().err
