"""A scene's own models, sounds and meshes."""

import json
import shutil

import pytest
import trimesh

import stampede
from stampede.files.catalogue import assets_for, catalogue
from tests.files.models.gltf_builder import Builder
from tests.files.samples import mistakes, own_toy


@pytest.mark.parametrize("model", ["robot.glb", "robot.gltf"])
def test_a_scene_stands_alone_and_its_toy_takes_its_box_from_the_model(tmp_path, model):
    scene = stampede.load_scene(own_toy(tmp_path / "desk", model))
    shutil.rmtree(tmp_path / "desk")
    kit = assets_for(scene, catalogue())
    assert kit.kinds["robot"].box == pytest.approx((0.07, 0.035, 0.14))
    assert len(kit.meshes["mes jouets é/ball.obj"].faces) == 80
    assert scene.assets[kit.kinds["robot"].sound].startswith(b"fLaC")


def test_size_is_the_longest_side(tmp_path):
    scene = stampede.load_scene(own_toy(tmp_path, more="size: 0.4"))
    assert assets_for(scene, catalogue()).kinds["robot"].box == pytest.approx((0.2, 0.1, 0.4))


@pytest.mark.parametrize(("name", "line"), [("robot.glb", 3), ("beep.flac", 4), ("ball.obj", 8)])
@pytest.mark.parametrize("damage", ["missing", "empty", "cut short", "junk"])
def test_a_damaged_asset_is_refused_with_its_line(tmp_path, name, line, damage):
    path = own_toy(tmp_path)
    asset = tmp_path / "mes jouets é" / name
    data = asset.read_bytes()
    asset.write_bytes({"cut short": data[: len(data) // 2], "junk": b"hello"}.get(damage, b""))
    if damage == "missing":
        asset.unlink()
    [message] = mistakes(tmp_path, path.name, path.read_bytes())
    assert message.startswith(f"own desk.yaml:{line}: ")
    assert name in message


def test_a_missing_side_file_is_named(tmp_path):
    path = own_toy(tmp_path, "robot.gltf")
    side = next(tmp_path.glob("*/*.bin"))
    side.unlink()
    [message] = mistakes(tmp_path, path.name, path.read_bytes())
    assert message == f"own desk.yaml:3: mes jouets é/{side.name}: no such file"


def edited_model(folder, **changes):
    path = own_toy(folder, "robot.gltf")
    model = next(folder.glob("*/robot.gltf"))
    model.write_text(json.dumps(json.loads(model.read_text()) | changes))
    return path


def test_a_missing_texture_is_only_a_warning(tmp_path, caplog):
    model = Builder()
    furry = {"pbrMetallicRoughness": {"baseColorTexture": model.texture({"uri": "fur.png"})}}
    model.node(mesh=model.mesh(material=model.add("materials", furry)))
    path = own_toy(tmp_path)
    next(tmp_path.glob("*/robot.glb")).write_bytes(model.glb())
    kit = assets_for(stampede.load_scene(path), catalogue())
    assert kit.kinds["robot"].box == pytest.approx((0.084, 0.056, 0.14))
    assert "drawn without the texture 'fur.png' (its side file 'fur.png' is missing)" in caplog.text


def test_a_small_model_cannot_ask_for_huge_arrays(tmp_path):
    path = edited_model(
        tmp_path, accessors=[{"count": 10**9, "type": "VEC3", "componentType": 5126}]
    )
    assert "limit of 10,000,000" in mistakes(tmp_path, path.name, path.read_bytes())[0]


def test_an_own_kind_is_checked(tmp_path):
    text = "kinds:\n  Dog:\n    behaviour: lamp\n    part: bas\n  dog: {}\n"
    assert mistakes(tmp_path, "a.yaml", text) == [
        "a.yaml:2: the kind 'Dog' needs a model: a glTF file",
        "a.yaml:3: unknown behaviour 'lamp'; choose from toy, prop, mat, loose, ball",
        "a.yaml:4: unknown part 'bas'; did you mean 'bass'?",
        "a.yaml:5: there is a kind called 'dog' already",
        "a.yaml:5: the kind 'dog' needs a model: a glTF file",
    ]


def test_a_mesh_becomes_the_jelly_of_the_default_desk(tmp_path):
    trimesh.creation.icosphere(1).export(tmp_path / "My Ball.STL", "stl")
    scene = stampede.load_scene(tmp_path / "My Ball.STL")
    assert [spec.own["mesh"] for spec in scene.objects if spec.kind == "jelly"] == ["My Ball.STL"]
    assert len(assets_for(scene, catalogue()).meshes["My Ball.STL"].faces) == 80
    assert {s.name for s in scene.objects} >= {s.name for s in stampede.load_scene().objects}
