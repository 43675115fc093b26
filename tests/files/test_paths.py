"""Every door that takes a file's name reads it in the same way."""

import os

import pytest

import stampede
from stampede.cli import main
from stampede.files.paths import portable_name
from stampede.files.scenes.writing import save_scene
from tests.files.samples import own_toy

DOORS = {
    "load_scene": stampede.load_scene,
    "load_mesh": stampede.load_mesh,
    "load": stampede.Game.load,
    "save": lambda path: stampede.Game(stampede.Scene()).save(path),
    "save_scene": lambda path: save_scene(stampede.Scene(), path),
}


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize(
    ("name", "cause"), [(3, "must be text"), ("", "is empty"), ("a\0.obj", "cannot be a file")]
)
def test_what_is_no_name_is_refused(door, name, cause):
    with pytest.raises(stampede.StampedeError, match=cause):
        DOORS[door](name)


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    home = tmp_path / "chez Zoë"
    home.mkdir()
    (home / "a.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.chdir(tmp_path)

    DOORS["save"]("~/a.stampede")
    DOORS["save_scene"]("~/a.txt")
    assert stampede.Game.load("~/a.stampede").scene == stampede.load_scene("~/a.txt")
    assert len(stampede.load_mesh("~/a.obj").faces) == 1
    assert main(["run", "~/a.txt", "--seconds=0", "--csv=~/a.csv"]) == 0
    assert main(["run", "~/a.txt", "--seconds=0", "--csv=~/a.txt"]) == 2
    assert {path.name for path in home.iterdir()} == {"a.obj", "a.stampede", "a.txt", "a.csv"}
    assert list(tmp_path.iterdir()) == [home]


@pytest.mark.parametrize(
    ("name", "portable"),
    [
        ("con", "con_"),
        ("NUL.txt", "NUL_.txt"),
        ("aux .tar.gz", "aux_ .tar.gz"),
        ("com1.yaml", "com1_.yaml"),
        ("LPT².yaml", "LPT²_.yaml"),
        ("conout$.wav", "conout$_.wav"),
        ("con. ", "con_"),
        ("desk. .", "desk"),
        (".. ", "-"),
        ('a:b*c?"<>|\t/\\.glb', "a-b-c--------.glb"),
        ("é" * 200 + ".yaml", "é" * 117 + ".yaml"),
        *((name, name) for name in ("console.txt", "com10.a", "my con.a", ".con", "Zoë’s 2.0.a")),
    ],
    ids=lambda name: ascii(name)[:16],
)
def test_a_portable_name_is_one_that_windows_takes(name, portable, tmp_path):
    assert portable_name(name) == portable
    (tmp_path / portable).write_text("kept")
    assert [(it.name, it.read_text()) for it in tmp_path.iterdir()] == [(portable, "kept")]


@pytest.mark.parametrize("name", ["nul.a.flac", "aux/con.flac", "a:b?.flac", ".. /b.flac"])
def test_an_asset_from_another_system_gets_a_name_that_this_one_takes(name, tmp_path):
    scene = stampede.load_scene(own_toy(tmp_path / "from"))
    robot = scene.kinds["robot"]
    kinds = {"robot": robot.model_copy(update={"sound": name})}
    assets = scene.assets | {name: scene.assets[robot.sound]}
    path = tmp_path / "to" / "desk.yaml"
    saved = save_scene(scene.model_copy(update={"kinds": kinds, "assets": assets}), path)
    assert saved.kinds["robot"].sound in ("nul_.a.flac", "aux_/con_.flac", "b-.flac", "-/b.flac")
    assert stampede.load_scene(path) == saved


def test_a_file_named_as_a_device_is_written_or_refused_but_never_lost(tmp_path):
    try:
        DOORS["save"](tmp_path / "nul.stampede")
    except stampede.StampedeError as error:
        assert os.name == "nt" and "keeps this name for a device" in str(error)
    else:
        assert [path.name for path in tmp_path.iterdir()] == ["nul.stampede"]
    assert main(["run", "--seconds=0", f"--csv={os.devnull}"]) == 0
