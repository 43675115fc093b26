"""What a scene's own models look like, as toys and as herds."""

import shutil

import numpy as np
import pytest
import trimesh

import stampede
from stampede.files.scenes.writing import save_scene
from stampede.game import Game
from stampede.sim.scene.scene import Scene
from stampede.view.herds.costume import costume
from stampede.view.render.models.animation import Loop
from stampede.view.render.models.own import OwnModel
from tests.files.models.gltf_builder import (
    CORNERS,
    FACES,
    SQUARE_UVS,
    Builder,
    figure,
    turned,
    with_everything,
)
from tests.view.helpers import changed, desk, look_at, play
from tests.view.test_drivers import inputs_not_given

RED, GREEN, BLUE, YELLOW = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 0, 255)
QUARTERS = [[RED, GREEN], [BLUE, YELLOW]]


def with_toy(model, energy=0, **kind):
    return Game(
        Scene(
            boids={"rate": 0},
            kinds={"own": {"model": "a.glb", "size": 0.2, **kind}},
            objects=[{"kind": "own", "x": 0.5, "y": 0.5, "energy": energy}],
            assets={"a.glb": model.glb()},
        )
    )


@pytest.fixture(scope="module")
def film():
    from stampede.view.film import Film

    film = Film(desk(), (320, 180), quality="low")
    yield film
    film.close()


def quarters(film, model):
    """The colours seen in an upright square's top left, top right, bottom left and bottom right."""
    film.view.set_game(with_toy(model, behaviour="prop"))
    look_at(film, 0.8, 0.35, 1.0, pitch=25)
    picture = film.frame().astype(int)
    spots = [film.view.to_screen(x, 0.45, z) for z in (0.15, 0.05) for x in (0.75, 0.85)]
    return [picture[int(90 * (1 - up)), int(160 * (1 + across))] for across, up in spots]


def named(colours):
    names = {(1, 0, 0): "r", (0, 1, 0): "g", (0, 0, 1): "b", (1, 1, 0): "y"}
    bright = (tuple((colour > 0.5 * colour.max()).astype(int)) for colour in colours)
    return "".join(
        names.get(each, "-") if min(it) < 70 else "-"
        for each, it in zip(bright, colours, strict=True)
    )


def square(material, pixels=QUARTERS, transform=None, form="PNG", uvs=None, **sampler):
    model = Builder()
    texture = model.texture(model.image(pixels, form), **sampler)
    if form == "WEBP":
        entry = model.tree["textures"][0]
        entry["extensions"] = {"EXT_texture_webp": {"source": entry.pop("source")}}
    texture["extensions"] = {"KHR_texture_transform": transform or {}}
    model.node(mesh=model.square(material(texture), **(uvs or {})))
    return model


def painted(texture):
    return {"pbrMetallicRoughness": {"baseColorTexture": texture}}


def old_style(texture):
    paint = {"diffuseTexture": texture, "glossinessFactor": 0}
    return {"extensions": {"KHR_materials_pbrSpecularGlossiness": paint}}


def glowing(texture):
    black = {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}}
    return black | {"emissiveFactor": [1, 1, 1], "emissiveTexture": texture}


@pytest.mark.parametrize(
    ("model", "seen"),
    [
        (square(painted), "rgby"),
        (square(painted, form="WEBP"), "rgby"),
        (square(old_style), "rgby"),
        (square(glowing), "rgby"),
        (square(painted, transform={"offset": [0.5, 0]}), "gryb"),
        (square(painted, transform={"offset": [0.5, 0]}, wrapS=33071), "ggyy"),
        (square(painted, transform={"offset": [0, 1]}, wrapT=33648), "byrg"),
        (square(painted, transform={"scale": [1, 0.5]}), "rgrg"),
        # The extension's own example: a quarter turn about the lower left corner.
        (square(painted, transform={"offset": [0, 1], "rotation": np.pi / 2}), "bryg"),
        (square(painted, transform={"texCoord": 1}, uvs={"TEXCOORD_1": 1 - SQUARE_UVS}), "ybgr"),
    ],
)
def test_a_texture_lies_where_the_specification_puts_it(film, model, seen):
    assert named(quarters(film, model)) == seen


def test_alpha_is_ignored_or_cuts_holes_or_blends(film):
    pixels = [[(0, 0, 255, 255), (0, 0, 255, 0)], [(0, 0, 255, 160), (0, 0, 255, 90)]]
    opaque, mask, blend = (
        np.array(quarters(film, square(lambda it, m=mode: painted(it) | {"alphaMode": m}, pixels)))
        for mode in ("OPAQUE", "MASK", "BLEND")
    )
    assert (named(opaque), named(mask)) == ("bbbb", "b-b-")
    assert blend[:2] == pytest.approx(mask[:2], abs=12)
    assert blend[3] == pytest.approx(0.35 * opaque[3] + 0.65 * mask[3], abs=25)


def middle(film, model, energy=0, ticks=0):
    """The colour of the middle of a toy's front."""
    game = with_toy(model, energy)
    film.view.set_game(game)
    play(game, film, ticks)
    look_at(film, 0.8, 0.25, 1.0, pitch=25)
    return film.frame()[90, 160].astype(int)


def boxes(*layers):
    """Each is a material, a size and a colour. They are one mesh if they have one material."""
    model = Builder()
    for material, size, colour in layers:
        known = model.tree.get("materials", [])
        index = known.index(material) if material in known else model.add("materials", material)
        colours = {"COLOR_0": np.tile(colour, (8, 1))}
        model.node(mesh=model.mesh(CORNERS * size, FACES, colours, material=index))
    return model


PAINT = {"pbrMetallicRoughness": {"metallicFactor": 0}}
BLENDED = PAINT | {"alphaMode": "BLEND"}
GLASS = {
    "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0},
    "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}},
}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("shell", "core"),
    [
        ((BLENDED, 1, (0, 0, 1, 0.2)), (BLENDED, 0.6, (1, 0, 0, 1))),
        ((BLENDED, 1, (0, 0, 1, 0.6)), (BLENDED, 0.6, (1, 0, 0, 0.7))),
        ((BLENDED, 1, (0, 0, 1, 0.6)), (BLENDED | {"name": "other"}, 0.6, (1, 0, 0, 0.7))),
    ],
)
def test_a_blended_shell_lies_over_its_core(film, shell, core, order):
    unseen = (BLENDED, 1, (0, 0, 0, 0))
    behind, solid = middle(film, boxes(unseen, core)), middle(film, boxes((PAINT, 1, shell[2])))
    expected = behind + shell[2][3] * (solid - behind)
    assert middle(film, boxes(*(shell, core)[::order])) == pytest.approx(expected, abs=12)


def test_a_figure_shows_through_glass(film):
    figure = (PAINT, 0.6, (1, 0, 0, 1))
    assert named([middle(film, boxes((GLASS, 1, (1, 1, 1, 1)), figure))]) == "r"


def test_an_unlit_model_has_one_colour_on_every_side(film):
    model = boxes(({"extensions": {"KHR_materials_unlit": {}}}, 1, (0, 0.214, 0.5, 1)))
    model.tree["nodes"][0]["rotation"] = turned(40, "y")
    middle(film, model)
    seen = film.frame().reshape(-1, 3).astype(int)
    seen = seen[seen[:, 2] > seen[:, 0] + 120]
    assert len(seen) > 2000
    assert (np.percentile(np.abs(seen - (0, 128, 188)), 95, axis=0) < 10).all()


@pytest.mark.parametrize(
    ("extension", "keys"),
    [
        ("pbrSpecularGlossiness", {"diffuseFactor": [0, 0, 0, 1], "specularFactor": [0, 0.1, 1]}),
        ("sheen", {"sheenColorFactor": [0, 0.1, 1]}),
    ],
)
def test_metal_and_velvet_take_their_colour_from_more_than_black_paint(film, extension, keys):
    black = {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0}}
    model = boxes((black | {"extensions": {f"KHR_materials_{extension}": keys}}, 1, (1, 1, 1, 1)))
    colour = middle(film, model)
    assert named([colour]) == "b" and colour[2] > 80
    rows = costume(OwnModel(model.glb(), "a.glb"), True, None, 0)[0].rows
    assert (rows[rows[:, 10] == 5, 8] > 0.2).all()


@pytest.mark.parametrize(
    "material",
    [
        lambda it: PAINT | {"occlusionTexture": it},
        lambda it: {"pbrMetallicRoughness": {"metallicRoughnessTexture": it}},
    ],
)
def test_occlusion_and_metal_maps_darken_where_they_lie(film, material):
    dark, light = (0, 255, 255), (255, 255, 0)
    moved = {"offset": [0.5, 0], "texCoord": 1}
    model = square(material, [[light, dark]], moved, uvs={"TEXCOORD_1": 1 - SQUARE_UVS})
    left, right, *_ = quarters(film, model)
    assert (left - right).mean() > 10


@pytest.mark.parametrize("uvs", [SQUARE_UVS, SQUARE_UVS[:, ::-1], 1 - SQUARE_UVS])
@pytest.mark.parametrize("tilt", [(0.6, 0), (-0.6, 0), (0, -0.6)])
def test_a_normal_map_shades_as_the_normals_that_it_stands_for(film, uvs, tilt):
    grey = {"pbrMetallicRoughness": {"baseColorFactor": [0.3, 0.3, 0.3, 1], "metallicFactor": 0}}
    right, down = np.array([uvs[1] - uvs[0], uvs[3] - uvs[0]]).T
    normal = [*(tilt[0] * right - tilt[1] * down), 0.8]
    pixel = 127.5 * (np.array([*tilt, 0.8]) + 1)
    mapped = square(lambda it: grey | {"normalTexture": it}, [[pixel]], uvs={"TEXCOORD_0": uvs})
    bent = square(lambda it: grey, uvs={"NORMAL": np.tile(normal, (4, 1))})
    assert np.array(quarters(film, mapped)) == pytest.approx(np.array(quarters(film, bent)), abs=3)


def test_a_clip_that_mirrors_leaves_the_outside_out(film):
    model = boxes((PAINT, 1, (0, 0, 1, 1)), (PAINT, 0.6, (1, 0, 0, 1)))
    model.tree["scenes"][0]["nodes"] = []
    model.clip("Dance", model.node(children=[0, 1]), "scale", [0, 2], [(-1, 1, 1)] * 2)
    assert named([middle(film, model, energy=1, ticks=2)]) == "b"


def test_a_hole_casts_no_shadow(film):
    pictures = []
    for alpha in (0, 255):
        model = square(lambda it: painted(it) | {"alphaMode": "MASK"}, [[(0, 0, 255, alpha)]])
        model.tree["materials"][0]["doubleSided"] = True
        film.view.set_game(with_toy(model, behaviour="prop"))
        look_at(film, 0.8, 0.45, 1.0)
        pictures.append(film.frame().astype(int))
    assert ((pictures[0] - pictures[1]).min(axis=2) > 15).sum() > 500


def test_a_flat_base_shows_above_the_desk(film):
    model = square(painted, [[BLUE]])
    model.tree["nodes"][0]["rotation"] = turned(-90, "x")
    for behaviour in ("prop", "mat"):
        film.view.set_game(with_toy(model, behaviour=behaviour))
        look_at(film, 0.8, 0.45, 1.5, pitch=40)
        assert named(film.frame()[82:98, 148:172].reshape(-1, 3).astype(int)) == "b" * 384


def test_nodes_named_awake_and_asleep_take_turns(film):
    model = square(painted, [[BLUE]])
    model.tree["nodes"][0]["name"] = "asleep"
    green = model.square({"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}})
    model.node(name="awake", children=[model.node(root=False, mesh=green)])
    for energy, seen in ((0, "b"), (1, "g")):
        game = with_toy(model, energy, gait="twirl")
        film.view.set_game(game)
        play(game, film, 2)
        look_at(film, 0.8, 0.25, 1.0, pitch=25)
        assert named([film.frame()[90, 160].astype(int)]) == seen


def dancer():
    """Asleep it is half as tall. Its dance lasts 1.1 s, leans it once, and walks it away."""
    model = figure()
    lean = [turned(0, "y"), turned(30, "y"), turned(0, "y")]
    model.clip("Sleep", model.top, "scale", [0, 3], np.zeros((2, 3)))
    model.clip("Dance", model.top, "rotation", [0, 0.55, 1.1], lean)
    model.clip("Stroll", model.hips, "translation", [0, 1], [(5, 3, 0), (9, 3, 0)])
    return model


def drawn_bounds(film):
    look = film.view.looks["own-1"]
    return np.array(look.model.get_tight_bounds(look.model.get_parent()))


def test_a_toy_plays_its_own_clips_and_dances_in_time(film):
    film.view.set_game(with_toy(dancer()))
    assert drawn_bounds(film)[1, 2] == pytest.approx(0.1, abs=0.002)
    game = with_toy(dancer(), energy=1)
    film.view.set_game(game)
    play(game, film, 100)
    timeline, widths = game.world.song.timeline, {}
    for _ in range(150):
        play(game, film, 1)
        widths[timeline.beats_at(game.tick)] = np.ptp(drawn_bounds(film)[:, 0])
    beats, widths = np.array(list(widths.items())).T
    lean = np.radians(30) * (1 - np.abs(beats % 2 - 1))
    top = 0.06 * np.cos(lean) + 0.1 * np.sin(lean)
    assert widths == pytest.approx(0.06 + top, abs=0.002)


def test_a_clip_that_walks_off_is_kept_on_the_spot_and_changes_no_digest(film):
    game = with_toy(dancer(), energy=1, dance_clip="stroll", sleep_clip="none")
    plain = with_toy(dancer(), energy=1)
    film.view.set_game(game)
    for _ in range(5):
        play(game, film, 17)
        plain.step(17)
        expected = np.array([(-0.06, -0.04, 0), (0.06, 0.04, 0.2)])
        assert drawn_bounds(film) == pytest.approx(expected, abs=0.002)
    assert game.digest() == plain.digest()


def flip_book(interpolation):
    model, times = Builder(), np.arange(8) / 7.3
    if interpolation == "LINEAR":  # Each jump is then two keys, a moment apart.
        times = np.sort([*times, *times[1:] - 1e-6])
    for page in range(3):
        sizes = np.outer((times * 7.3 + 1e-6).astype(int) % 3 == page, [1, 1, 1])
        node = model.node(mesh=model.mesh(), scale=sizes[0].tolist())
        model.clip(f"Page {page}", node, "scale", times, sizes, interpolation)
    return model


@pytest.mark.parametrize("interpolation", ["STEP", "LINEAR"])
def test_a_flip_book_has_one_size_at_every_moment(interpolation):
    own = OwnModel(flip_book(interpolation).glb(), "a.glb")
    loop = Loop(own, "dance", None)
    sizes = np.array([own.model.transforms(loop.pose(at))[:, 7] for at in np.arange(200) / 201])
    assert np.allclose(np.sort(sizes), [0, 0, 1], atol=1e-4) and (sizes.max(axis=0) > 0.9).all()
    assert not any(it.stride.any() for it in costume(own, False, None, 0))


def test_a_flip_book_keeps_its_size_as_it_wakes(film):
    film.view.set_game(game := with_toy(flip_book("STEP")))
    game._world.things["own-1"].energy = 1
    for _ in range(30):
        play(game, film, 1)
        assert drawn_bounds(film)[1, 2] == pytest.approx(0.2, abs=0.002)
    assert game.world.things["own-1"].moving


def ball():
    """Of 5,120 triangles: red in front, blue behind, and twice as long as wide."""
    sphere, model = trimesh.creation.icosphere(4), Builder()
    colours = np.where(sphere.vertices[:, 2:] > 0, [1, 0, 0], [0, 0, 1])
    model.node(mesh=model.mesh(sphere.vertices * (1, 1, 2), sphere.faces, {"COLOR_0": colours}))
    return model


def test_each_simpler_version_keeps_the_shape_and_the_colours():
    details = costume(OwnModel(ball().glb(), "a.glb"), True, None, 0)
    counts = [detail.triangles for detail in details]
    assert counts[0] < 4700 and counts[-1] == 8 and all(np.diff(np.log(counts)) < -0.7)
    for detail in details:
        rows = detail.rows[detail.rows[:, 10] == 5]
        assert np.linalg.norm(rows[:, :3] / (0.5, 1, 0.5), axis=1) == pytest.approx(1, abs=0.2)
        assert (rows[rows[:, 1] > 0.6, 6] > 0.9).all() and (rows[rows[:, 1] < -0.6, 8] > 0.9).all()


@pytest.mark.parametrize("mode", ["MASK", "BLEND"])
@pytest.mark.parametrize("has_body", [False, True])
def test_a_herds_wings_are_cut_to_their_outline(mode, has_body):
    radius = np.hypot(*np.mgrid[-1:1:128j, -1:1:128j])
    ring = np.multiply.outer((radius > 0.4) & (radius < 0.8), BLUE)
    model = square(lambda it: painted(it) | {"alphaMode": mode}, ring)
    if has_body:
        body = trimesh.creation.icosphere(4, 0.1)
        model.node(mesh=model.mesh(body.vertices, body.faces), translation=[0.5, 0.5, 0])
    details = costume(OwnModel(model.glb(), "a.glb"), True, None, 0)
    for detail, slack in zip(details, (0.03, 0.05, 0.08, 0.15), strict=False):
        rows, faces = detail.rows, detail.faces[: detail.triangles]
        faces = faces[((rows[:, 10] == 5) & (rows[:, 6] < 0.01))[faces[:, 0]]]
        wing = trimesh.Trimesh(rows[:, :3], faces, process=False)
        assert wing.area == pytest.approx(np.pi * (0.8**2 - 0.4**2), rel=slack)
        assert np.linalg.norm(rows[faces, :3], axis=2) == pytest.approx(0.6, abs=0.22)
    assert all(
        it.triangles <= 1.2 * most + 4
        for it, most in zip(details, (4000, 1200, 500, 180, 44, 8), strict=True)
    )


def test_a_herd_keeps_leaves_that_are_too_small_to_cut_out():
    model = square(lambda it: painted(it) | {"alphaMode": "MASK"}, [[GREEN, *[(0,) * 4] * 3]])
    copies = {"TRANSLATION": model.accessor(np.indices((20, 20, 1)).reshape(3, -1).T)}
    model.tree["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": copies}}
    assert costume(OwnModel(model.glb(), "a.glb"), True, None, 0)[0].triangles >= 400


def with_herd(model, **keys):
    boids = {"rate": 0, "model": "a.glb", "size": 4, **keys}
    game = Game(Scene(boids=boids, assets={"a.glb": model.glb()}))
    game.release([(0.8, 0.45, 0.02 * (game.settings.flies))], [(0.3, 0, 0)])
    return game


@pytest.mark.parametrize(
    ("keys", "nose"), [({}, (1, 0)), ({"body": "bird"}, (1, 0)), ({"model_angle": 90}, (0, 1))]
)
def test_a_boid_wears_the_model_nose_first(film, keys, nose):
    film.view.set_game(with_herd(ball(), **keys))
    look_at(film, 0.8, 0.45, 1.0)
    red, green, blue = film.frame().astype(int).transpose(2, 0, 1)
    front, back = (np.argwhere(it > 2.5 * green + 30).mean(axis=0)[::-1] for it in (red, blue))
    assert (front - back) / np.linalg.norm(front - back) == pytest.approx(nose, abs=0.2)


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="needs glslangValidator")
def test_a_models_shaders_are_given_every_uniform(film):
    model = with_everything()
    for game in (with_toy(model), with_toy(model, behaviour="mat"), with_herd(model)):
        film.view.set_game(game)
        film.frame()
        assert inputs_not_given(film.canvas) == set()


def test_a_herd_plays_the_models_clip(film):
    model = Builder()
    node = model.node(mesh=model.mesh(targets=[{"POSITION": model.accessor(CORNERS * (2, 0, 0))}]))
    model.clip("Run", node, "weights", [0, 0.5, 1], [0, 1, 0])
    ranges = []
    for clip in (None, "none"):
        game = with_herd(model, clip=clip, mode="own", size=2)
        film.view.set_game(game)
        areas = []
        for _ in range(8):
            play(game, film, 6)
            look_at(film, *game.boids.position[0], 1.0)
            areas.append((film.frame().min(axis=2) > 170).sum())
        ranges.append(max(areas) / min(areas))
    assert ranges[0] > 1.9 and ranges[1] < 1.4


def test_a_herds_model_travels_with_its_save_and_its_scene(tmp_path, film):
    game = with_herd(ball())
    game.save(tmp_path / "a.stampede")
    again = Game.load(tmp_path / "a.stampede")
    save_scene(again.scene, tmp_path / "a.yaml")
    assert stampede.load_scene(tmp_path / "a.yaml").assets == {"a.glb": ball().glb()}
    pictures = []
    for each in (game, again):
        film.view.set_game(each)
        pictures.append(film.frame())
    assert not changed(*pictures).any()
