import re
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image

from stampede.cli import main
from tests.blobs.oracles import area


@pytest.fixture
def blob(tmp_path):
    def run(source, name, expect=0):
        if "\n" in source:
            (tmp_path / "mes blobs é.yaml").write_text(source, "utf-8")
            source = str(tmp_path / "mes blobs é.yaml")
        assert main(["blob", source, "-o", str(tmp_path / name)]) == expect
        return tmp_path / name

    return run


def svg_loops(path):
    [shape] = ET.parse(path).getroot()
    outlines = (text.strip().removeprefix("M") for text in shape.get("d").split("Z")[:-1])
    return [np.array([pair.split(",") for pair in text.split()], float) for text in outlines]


def test_the_retro_example_is_the_reference_picture(blob):
    image = Image.open(blob("retro", "a.png"))
    levels = np.asarray(image)
    assert (image.size, len(image.convert("RGB").getcolors())) == ((320, 200), 16)
    assert [levels[0, 0], levels[100, 200], levels[180, 250]] == [8, 5, 2]


def test_a_bare_list_becomes_an_svg(blob):
    [loop] = svg_loops(blob("- {X: 10, y: 2e1, Radius: 100}\n", "a.SVG"))
    assert np.linalg.norm(loop - (10, 20), axis=1) == pytest.approx(39.887791, abs=1e-3)


def test_the_ring_example_has_a_rim_a_hole_and_an_island(blob):
    assert sorted(np.sign([area(loop) for loop in svg_loops(blob("ring", "a.svg"))])) == [-1, 1, 1]


@pytest.mark.parametrize("name", ["a.obj", "a.glb"])
def test_the_soft_example_is_the_reference_body(blob, name):
    body = trimesh.load_mesh(blob("soft", name))
    assert body.is_watertight
    assert (body.volume, body.area) == pytest.approx((0.0834, 1.098), abs=1e-3)


def test_a_traced_ball_is_round_and_of_its_colour(blob):
    ball = "size: [80, 60]\ncolour: '#10c020'\nblobs: [{x: .5, y: .5, z: .5, radius: .6}]\n"
    red, green, _ = np.asarray(Image.open(blob(ball, "a.png"))).astype(int).T
    x, y = np.nonzero(green > red + 40)
    assert (x.mean(), y.mean()) == pytest.approx((39.5, 29.5), abs=0.5)
    assert len(x) == pytest.approx(np.pi * (np.ptp(x) + 1) ** 2 / 4, rel=0.1)


@pytest.mark.parametrize("name", ["a.png", "a.svg", "a.obj"])
def test_no_blobs_give_an_empty_file_and_a_warning(blob, name, caplog):
    assert blob("blobs: []\n", name).exists()
    assert "empty" in caplog.text


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("blobs:\n- {x: 1, y: 2, raduis: 3}\n", "a.png", ":2: unknown key 'raduis'; did you mean"),
        ("- {x: 1, y: 2, radius: 3}\n- {x: 1, y: 2, radius: -3}\n", "a.png", ":2: radius must be"),
        ("- {x: 1, y: 2, z: 0, radius: 3}\n- {x: 1, y: 2, radius: 3}\n", "a.obj", ":2: z is miss"),
        ("- {x: .nan, y: 2, radius: 3}\n", "a.png", ":1: x "),
        ("raster: table\nblobs: [{x: 1, y: 2, radius: 9000}]\n", "a.png", "use the exact method"),
        ("blobs: []\n", "a.glb", "no surface"),
        ("retro", "a.obj", "can be written as .png, .svg"),
        ("soft", "a.svg", "can be written as .png, .obj, .glb"),
        ("missing.yaml", "a.png", "missing.yaml"),
    ],
)
def test_mistakes_are_named_and_nothing_is_written(blob, capsys, source, name, message):
    assert not blob(source, name, expect=2).exists()
    assert message in capsys.readouterr().err


def test_the_manuals_examples_work(blob):
    manual = (Path(__file__).parents[2] / "docs" / "making" / "blobs.md").read_text("utf-8")
    desk, drawing = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert Image.open(blob(drawing, "a.png")).size == (320, 200)
    scene = blob("retro", "a.svg").with_name("desk.yaml")
    scene.write_text(desk, "utf-8")
    assert main(["check", str(scene)]) == 0
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    assert len(names["loops"]) == 1 and len(names["mesh"].faces) > 1000
