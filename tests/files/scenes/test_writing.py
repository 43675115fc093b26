"""Scenes written back to files, and the schema that describes them."""

import errno
import json
import os
import subprocess
import sys

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import stampede
from stampede.files.atomic import write_atomically
from stampede.files.scenes.loading import find_scene
from stampede.files.scenes.schema import SCHEMA_PATH, scene_schema
from stampede.files.scenes.shipped import shipped
from stampede.files.scenes.writing import as_yaml, lost_in_classic, save_scene
from stampede.sim.scene.scene import ObjectSpec, Scene
from stampede.sim.scene.settings import BoidSettings, Desk
from tests.files.samples import SCENE, own_toy

SHIPPED = [name for names in shipped().values() for name in names]

IDS = st.one_of(
    st.sampled_from(["no", "007", "null", "1,5", "a b", "#1", "it's", "1e3", "x: y", "<<", "٣"]),
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=6),
)
OBJECTS = st.builds(
    ObjectSpec,
    kind=st.sampled_from(["dog", "books"]),
    id=IDS,
    x=st.floats(0, 1),
    y=st.floats(0, 1),
    angle=st.sampled_from([0, 0, 0, -33.3]),
)
SCENES = st.builds(
    Scene,
    title=st.one_of(st.just(""), st.just("a\u00a0b\n\tcolour: #123456 😀"), st.text(max_size=9)),
    boids=st.builds(BoidSettings, rate=st.floats(0, 1e6), max_number=st.integers(0, 2_000_000)),
    objects=st.lists(OBJECTS, max_size=4, unique_by=lambda spec: spec.name).map(tuple),
)


@pytest.mark.parametrize("suffix", [".yaml", ".json", ".txt"])
@given(scene=SCENES)
def test_a_scene_loads_back_equal_unless_warned(tmp_path_factory, suffix, scene):
    path = tmp_path_factory.getbasetemp() / f"written{suffix}"
    save_scene(scene, path)
    warned = suffix == ".txt" and bool(lost_in_classic(scene))
    assert (stampede.load_scene(path) == scene) != warned


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_scenes_load_quietly_and_load_back_equal(tmp_path, caplog, name, suffix):
    scene = stampede.load_scene(name)
    assert not caplog.messages
    save_scene(scene, tmp_path / f"copy{suffix}")
    assert stampede.load_scene(tmp_path / f"copy{suffix}") == scene


def test_yaml_is_tidy_and_means_the_same_to_other_readers():
    text = as_yaml(SCENE)
    assert "\n  - {kind: flower, id: 1, x: 0.3, y: 0.65}\n  - {kind: dog, id: Zoë," in text
    assert Scene.model_validate(yaml.safe_load(text)) == SCENE


def test_what_classic_text_cannot_hold_is_listed():
    scene = Scene(
        title="Mine",
        desk=Desk(width=2),
        boids=BoidSettings(vision=0.3, rate=1),
        objects=(ObjectSpec(kind="dog", x=0, y=0, angle=9, locked=True),),
    )
    assert lost_in_classic(scene) == [
        "the title",
        "the desk's size and place",
        "the vision setting",
        "the angle, locked of dog-1",
    ]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_saving_beside_its_own_assets_adds_only_the_scene(tmp_path):
    scene = stampede.load_scene(own_toy(tmp_path, "robot.gltf"))
    before = files_in(tmp_path)
    assert save_scene(scene, tmp_path / "copy.yaml") == scene
    assert dict(files_in(tmp_path).items() - before.items()).keys() == {tmp_path / "copy.yaml"}


def test_a_different_file_of_an_assets_name_is_left_alone(tmp_path):
    scene = stampede.load_scene(own_toy(tmp_path / "from"))
    theirs = tmp_path / "to" / "mes jouets é" / "robot.glb"
    write_atomically(theirs, b"precious")
    saved = save_scene(scene, tmp_path / "to" / "copy.yaml")
    assert theirs.read_bytes() == b"precious"
    assert saved.kinds["robot"].model == "mes jouets é/robot-2.glb"
    assert stampede.load_scene(tmp_path / "to" / "copy.yaml") == saved
    assert sorted(saved.assets.values()) == sorted(scene.assets.values())


def test_assets_are_written_inside_the_scenes_folder(tmp_path):
    own_toy(tmp_path / "from")
    (tmp_path / "from" / "desks").mkdir()
    source = tmp_path / "from" / "desks" / "a.yaml"
    source.write_text("kinds: {robot: {model: ../mes jouets é/robot.glb}}", encoding="utf-8")
    save_scene(stampede.load_scene(source), tmp_path / "to" / "desks" / "a.yaml")
    written = {path.relative_to(tmp_path / "to").as_posix() for path in files_in(tmp_path / "to")}
    assert written == {"desks/a.yaml", "desks/robot.glb"}


def test_a_full_disk_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "desk.txt"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(stampede.StampedeError, match=r"desk\.txt: cannot be written: No space"):
        write_atomically(path, b"new")
    assert files_in(tmp_path) == {path: b"old"}


def test_a_kill_in_mid_write_keeps_the_old_file(tmp_path):
    path = tmp_path / "desk.txt"
    path.write_bytes(b"old")
    script = (
        "import os, sys; from stampede.files.atomic import replacing\n"
        "with replacing(sys.argv[1]) as file: file.write(bytes(100_000)); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert path.read_bytes() == b"old"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_writing_goes_through_a_link_and_keeps_the_mode(tmp_path):
    real = tmp_path / "real"
    real.write_bytes(b"old")
    real.chmod(0o640)
    (tmp_path / "link").symlink_to(real)
    write_atomically(tmp_path / "link", b"new")
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o640)


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(SCHEMA_PATH.read_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_the_shipped_schema_is_current(validator):
    assert validator.schema == scene_schema(), "run: python -m stampede.files.scenes.schema"


@pytest.mark.parametrize("name", [n for n in SHIPPED if find_scene(n).suffix == ".yaml"])
def test_shipped_yaml_fits_the_schema(validator, name):
    validator.validate(yaml.safe_load(find_scene(name).read_bytes()))


@pytest.mark.parametrize(
    "text", ["boids: {velocity: 9}", "objects: [{kind: dog, x: 0}]", "kinds: {a: {}}", "assets: {}"]
)
def test_the_schema_finds_mistakes(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))
