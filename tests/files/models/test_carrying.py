"""What a save takes from the files that a model names."""

import base64
import io
import json
import os
import re
import zipfile

import numpy as np
import pytest
from PIL import Image

import stampede
from stampede.errors import StampedeError
from stampede.files.assets import read_asset
from stampede.files.models.gltf.measuring import check_model
from stampede.files.models.gltf.reader import read_model
from tests.files.models.gltf_builder import Builder, with_everything

SECRET = b"my own private notes"


def picture(colour=(0, 0, 255)):
    """With the secret in a comment, by which it can be found."""
    file = io.BytesIO()
    Image.new("RGB", (2, 2), colour).save(file, "JPEG", comment=SECRET)
    return file.getvalue()


@pytest.fixture
def folder(tmp_path):
    (inner := tmp_path / "desk").mkdir()
    for place in (tmp_path, inner):
        (place / "notes.txt").write_bytes(SECRET)
        (place / "photo.jpg").write_bytes(picture())
    return inner


def leaks(folder, data, name="a.glb", scene="kinds: {own: {model: NAME}}"):
    (folder / name).write_bytes(data)
    (folder / "a.yaml").write_text(scene.replace("NAME", name))
    stampede.Game(stampede.load_scene(folder / "a.yaml")).save(folder / "a.stampede")
    stampede.Game.load(folder / "a.stampede")
    with zipfile.ZipFile(folder / "a.stampede") as archive:
        whole = b"".join(map(archive.read, archive.namelist()))
    return SECRET in whole + b"".join(map(base64.b64decode, re.findall(rb'base64,([^"]*)', whole)))


def painted(image, material=lambda it: {"pbrMetallicRoughness": {"baseColorTexture": it}}, **node):
    model = Builder()
    image = {"bufferView": model.view(image)} if isinstance(image, bytes) else {"uri": image}
    model.node(mesh=model.square(material(model.texture(image))), **node)
    model.node(mesh=model.mesh())
    return model


@pytest.mark.parametrize("image", ["photo.jpg", "../photo.jpg", picture()], ids=len)
def test_a_picture_is_carried_only_if_it_is_drawn(folder, image):
    assert leaks(folder, painted(image).glb())
    undrawn = [
        painted(image, lambda it: {}),
        painted(image, lambda it: {"emissiveTexture": it}),
        painted(image, lambda it: {"extras": {"texture": it, "uri": "notes.txt"}}),
        painted(image, lambda it: {"extensions": {"ACME_fur": {"furTexture": it}}}),
        painted(image, root=False),
        painted(image, extensions={"KHR_node_visibility": {"visible": False}}),
    ]
    assert not any(leaks(folder, model.glb()) for model in undrawn)


@pytest.mark.parametrize("image", ["notes.txt", "../notes.txt", "..%2Fnotes.txt", SECRET])
def test_what_is_no_picture_is_not_carried_and_is_warned_of(folder, image, caplog):
    check_model.cache_clear()  # It warns once.
    assert not leaks(folder, painted(image).glb())
    assert "(it is not PNG, JPEG, WebP or AVIF)" in caplog.text


@pytest.mark.parametrize(
    "uri",
    ["../a.bin", "%2E%2E/a.bin", "..%5Ca.bin", "in/../../a.bin", "{}/a.bin", "link", "up/a.bin"],
)
def test_a_buffer_outside_the_models_folder_is_refused(folder, uri):
    model = painted("photo.jpg")
    (folder.parent / "a.bin").write_bytes(model.data)
    (folder / "in").mkdir()
    if uri in ("link", "up/a.bin"):
        if os.name == "nt":
            pytest.skip("links need a privilege there")
        (folder / "link").symlink_to("../a.bin")
        (folder / "up").symlink_to("..")
    (folder / "a.gltf").write_bytes(model.gltf(uri.format(folder.parent)))
    with pytest.raises(StampedeError, match=r"a\.gltf: its buffer .* is outside its folder"):
        read_asset(folder, "a.gltf")


def test_only_the_parts_of_buffers_that_are_read_are_carried(folder):
    model = painted("missing.png")
    model.accessor(np.frombuffer(SECRET, "u1"), "u1")
    (folder / "in").mkdir()
    (folder / "in" / "a.bin").write_bytes(model.data + SECRET)
    tree = json.loads(model.gltf("in/a.bin"))
    for uri in ("notes.txt", "../notes.txt"):
        tree["bufferViews"].append({"buffer": len(tree["buffers"]), "byteLength": len(SECRET)})
        tree["buffers"].append({"uri": uri, "byteLength": len(SECRET)})
    assert not leaks(folder, json.dumps(tree).encode(), name="a.gltf")
    assert stampede.load_mesh(folder / "a.gltf").faces.shape == (14, 3)


def test_other_formats_open_no_side_files(folder):
    files = {
        "a.obj": "mtllib notes.txt\nv 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n",
        "a.wrl": '#VRML V2.0 utf8\nInline { url "notes.txt" } Shape { geometry Box { } }',
    }
    for name, text in files.items():
        (folder / name).write_text(text)
        assert read_asset(folder, name) == text.encode()


def test_a_carried_model_looks_and_moves_the_same_and_is_carried_as_it_is(folder):
    model = with_everything()
    (folder / "a.glb").write_bytes(model.glb())
    assert read_asset(folder, "a.glb") == model.glb()
    model.texture(model.image([[(9, 9, 9)]]))
    model.node(mesh=model.square({"normalTexture": model.texture({"uri": "notes.txt"})}))
    (folder / "a.bin").write_bytes(model.data)
    (folder / "a.gltf").write_bytes(model.gltf("a.bin"))
    (folder / "b.gltf").write_bytes(carried := read_asset(folder, "a.gltf"))
    assert read_asset(folder, "b.gltf") == carried
    ours, whole = (read_model(data, "a") for data in (carried, model.glb()))
    for one, other in zip(ours.parts, whole.parts, strict=True):
        np.testing.assert_equal(one.primitive.attributes, other.primitive.attributes)
    np.testing.assert_equal(ours.clips, whole.clips)
    assert ours.materials[1].textures["glow"].picture.getpixel((0, 0)) == (200,) * 4


def test_a_jelly_draws_no_picture_and_so_carries_none(folder):
    model = painted("../photo.jpg").glb()
    assert not leaks(folder, model, scene="objects: [{kind: jelly, x: 0.5, y: 0.5, mesh: NAME}]")
