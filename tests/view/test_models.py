import importlib

import numpy as np
import pytest
import trimesh
from PIL import Image

from stampede.files.catalogue import catalogue
from stampede.files.scenes.loading import load_scene
from stampede.game import Game
from stampede.resources import MODELS
from stampede.sim.desk.mug import MUG_SIZE
from stampede.view.render.geometry import EYE
from tests.view.helpers import changed, desk, look_at

KINDS = catalogue()
MODELLED = [kind for kind in KINDS if KINDS[kind].behaviour not in ("coffee", "jelly")]


def assert_fills(low, high, size):
    width, depth, _ = size
    assert np.subtract(high, low) == pytest.approx(size, rel=0.05)
    assert np.all(np.abs(np.subtract(low, (-width / 2, -depth / 2, 0))) <= 0.05 * np.array(size))


@pytest.mark.parametrize("name", MODELLED)
def test_another_reader_finds_each_file_the_size_of_its_box(name):
    for folder in (MODELS, MODELS / "coarse"):
        (left, bottom, back), (right, top, front) = trimesh.load(folder / f"{name}.glb").bounds
        size = MUG_SIZE if name == "mug" else KINDS[name].box
        assert_fills((left, back, bottom), (right, front, top), size)


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_what_is_drawn_fills_the_box_that_collides(film_of, quality):
    places = [
        {"x": 0.15 + 0.11 * (n % 8), "y": 0.1 + 0.13 * (n // 8)} for n in range(len(MODELLED))
    ]
    rows = [{"kind": kind, "angle": 25, **at} for kind, at in zip(MODELLED, places, strict=True)]
    game = desk(*rows, width=5, depth=4)
    film = film_of(game, quality=quality)
    for _ in range(4):  # Through one breath.
        game.step(50)
        film.advance(1)
        for name, look in film.view.looks.items():
            thing = game.world.things[name]
            box = film.view.overlay.attach_new_node("box")
            box.set_pos_hpr((thing.x, -thing.y, 0), (-np.degrees(thing.angle), 0, 0))
            assert not look.node.is_hidden(EYE)
            low, high = look.node.get_tight_bounds(box)
            assert tuple(high - low) == pytest.approx(thing.size, rel=0.05), name
            assert_fills(low, high, thing.size)
    [mug] = film.view.mugs.values()
    assert_fills(*mug.model.get_tight_bounds(mug.node), MUG_SIZE)


def test_the_files_are_what_the_script_makes(monkeypatch):
    monkeypatch.syspath_prepend(MODELS.parent / "scripts")
    script = importlib.import_module("make_models")
    models = script.all_models()
    assert set(models) == {
        path.relative_to(MODELS).with_suffix("").as_posix()
        for pattern in ("*.glb", "decor/*.glb")
        for path in MODELS.glob(pattern)
    }
    folder = MODELS / "coarse"
    for name, build in models.items():
        with script.detail(script.FOLDERS[folder]):
            made = {part.name: len(part.shape.faces) for part in build().walk()}
        stored = trimesh.load(folder / f"{name}.glb", process=False)
        assert made == {node: len(stored.geometry[f"{node} mesh"].faces) for node in made}, name


@pytest.fixture
def own_toy(tmp_path):
    """A scene whose toy is far from its file's origin: textured green left, plain blue right."""
    green = trimesh.creation.box((10, 20, 10))
    material = trimesh.visual.material.PBRMaterial(
        baseColorTexture=Image.new("RGB", (4, 4), "lime")
    )
    green.visual = trimesh.visual.TextureVisuals(np.full((8, 2), 0.5), material)
    blue = trimesh.creation.box((10, 20, 10)).apply_translation((10, 0, 0))
    material = trimesh.visual.material.PBRMaterial(baseColorFactor=(0, 0, 255, 255))
    blue.visual = trimesh.visual.TextureVisuals(material=material)
    model = trimesh.Scene([green, blue]).apply_translation((500, -70, 30))
    model.export(tmp_path / "tower é.glb")
    (tmp_path / "desk.yaml").write_text(
        "boids: {rate: 0}\nkinds: {tower: {model: tower é.glb, size: 0.2}}\n"
        "objects: [{kind: tower, x: 0.5, y: 0.5}]\n",
        "utf-8",
    )
    return load_scene(tmp_path / "desk.yaml")


def test_a_scenes_own_toy_fills_its_box_in_its_own_colours(film_of, own_toy):
    film = film_of(Game(own_toy))
    look = film.view.looks["tower-1"]
    assert_fills(*look.node.get_tight_bounds(look.node), (0.2, 0.1, 0.2))
    look_at(film, 0.8, 0.45, 1.0)
    picture = film.frame().astype(int)
    (red, green, blue), right = picture[90, 140], picture[90, 180]
    assert green > 150 and max(red, blue) < 90
    assert right[2] > 150 and max(right[:2]) < 90


def test_a_mirrored_or_littered_file_looks_like_a_plain_one(film_of, tmp_path, capfd):
    ball = trimesh.creation.icosphere()
    mirrored = trimesh.Scene()
    mirrored.add_geometry(ball, transform=np.diag([-1.0, 1, 1, 1]))
    littered = trimesh.Scene([ball, trimesh.load_path(np.array([(0.0, 0, 0), (5, 5, 5)]))])
    (tmp_path / "desk.yaml").write_text(
        "kinds: {ball: {model: ball.glb, size: 0.4}}\nobjects: [{kind: ball, x: 0.5, y: 0.5}]"
    )
    pictures = []
    for model in (ball, mirrored, littered):
        model.export(tmp_path / "ball.glb")
        pictures.append(film_of(Game(load_scene(tmp_path / "desk.yaml"))).frame())
    assert changed(pictures[0], pictures[1]).sum() < 10
    assert changed(pictures[0], pictures[2]).sum() < 10
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_shows_in_both_views(film_of, kind):
    game = desk()
    film = film_of(game)
    look_at(film, 0.8, 0.45, 1.0, pitch=50)
    empty = film.frame()
    name = game.add(kind, 0.5, 0.5)
    game.step(2)
    drawn = film.frame()
    film.view.state.dimension_view = True
    assert changed(empty, drawn).sum() > 100
    assert changed(drawn, film.frame())[40:140, 100:220].sum() > 50
    film.view.state.dimension_view = False
    game.remove(name)
    film.advance(5)
    assert not changed(empty, film.frame()).any()
