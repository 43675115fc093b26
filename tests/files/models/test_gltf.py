"""The glTF reader against closed forms, scipy and trimesh."""

import codecs
import contextlib
import io
import json
import tracemalloc
import zipfile
from pathlib import Path

import numpy as np
import pytest
import trimesh
from scipy.interpolate import CubicHermiteSpline
from scipy.spatial.transform import Rotation, Slerp

import stampede
from stampede.errors import StampedeError
from stampede.files.models.gltf.clips import choose_clip
from stampede.files.models.gltf.measuring import check_model, extents, read_gltf
from stampede.files.models.gltf.reader import read_model
from stampede.files.models.gltf.skinning import Skin
from tests.files.models.gltf_builder import (
    CORNERS,
    SQUARE,
    Builder,
    figure,
    turned,
    with_draco,
    with_meshopt,
)
from tests.files.samples import mistakes

BOX = pytest.approx((0.6, 0.4, 1), abs=1e-4)


def mesh_of(model):
    return read_gltf(model.glb(), "a.glb")


def plain(*arguments, **more):
    model = Builder()
    model.node(mesh=model.mesh(*arguments, **more))
    return model


@pytest.mark.parametrize("gap", [0, 4, 52])
@pytest.mark.parametrize("normalized", [False, True])
@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2"])
def test_quantised_and_interleaved_positions(dtype, normalized, gap):
    model, top = Builder(), np.iinfo(dtype).max
    stored = (CORNERS > 0) * [top, top // 2, 1] + (CORNERS < 0) * np.iinfo(dtype).min
    model.node(mesh=model.mesh(model.accessor(stored, dtype, gap, normalized=normalized)))
    expected = np.maximum(stored / top, -1) if normalized else stored
    assert mesh_of(model).vertices == pytest.approx(expected)


@pytest.mark.parametrize("has_base", [False, True])
@pytest.mark.parametrize("dtype", ["u1", "u2", "u4"])
def test_a_sparse_accessor_replaces_some_rows(dtype, has_base):
    model, rows = Builder(), [1, 4, 6]
    sparse = {"count": 3, "values": {"bufferView": model.view(np.eye(3, dtype="f4").tobytes())}}
    kind = {"u1": 5121, "u2": 5123, "u4": 5125}[dtype]
    view = model.view(np.array([9, *rows], dtype).tobytes())
    sparse["indices"] = {"bufferView": view, "componentType": kind, "byteOffset": int(dtype[1])}
    model.node(mesh=model.mesh(model.accessor(CORNERS, stored=has_base, sparse=sparse)))
    expected = CORNERS * has_base
    expected[rows] = np.eye(3)
    assert mesh_of(model).vertices == pytest.approx(expected)


@pytest.mark.parametrize("indexed", [False, True])
@pytest.mark.parametrize(
    ("mode", "order"), [(4, [0, 1, 2, 0, 2, 3]), (5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])]
)
def test_each_kind_of_triangles_makes_a_square_that_faces_forwards(mode, order, indexed):
    mesh = mesh_of(plain(*((SQUARE, order) if indexed else (SQUARE[order], None)), mode=mode))
    square = trimesh.Trimesh(mesh.vertices, mesh.faces)
    assert square.face_normals.tolist() == [[0, 0, 1]] * 2
    assert (square.area, *square.centroid) == pytest.approx((1, 0.5, 0.5, 0))


@pytest.mark.parametrize("make", [with_draco, with_meshopt])
def test_a_compressed_box_is_the_box(make):
    assert extents(make().glb(), "a.glb") == BOX
    assert mesh_of(make()).volume == pytest.approx(0.24, rel=1e-4)


def test_draco_keeps_each_vertex_with_its_attributes():
    [part] = read_model(with_draco().glb(), "a.glb").parts
    uvs = part.primitive.attributes["TEXCOORD_0"]
    assert uvs == pytest.approx(part.primitive.positions[:, :2] + 0.5, abs=1e-3)


def test_an_unknown_compression_is_refused_by_name():
    model = plain()
    model.tree["extensionsRequired"] = ["ACME_mesh_compression"]
    with pytest.raises(StampedeError, match=r"a\.glb: needs 'ACME_mesh_compression'"):
        mesh_of(model)


def random_tree(seed):
    rng, model = np.random.default_rng(seed), Builder()
    meshes = [model.mesh(), model.mesh(SQUARE, [0, 1, 3, 2], mode=5)]
    model.tree["meshes"][0]["primitives"].append(model.primitive(SQUARE[:3] + 2, [0, 1, 2]))
    for index in range(12):
        entry = {
            "translation": rng.normal(size=3).tolist(),
            "rotation": Rotation.random(rng=rng).as_quat().astype("f4").tolist(),
            "scale": rng.choice([1, 1, 1, -2, 0.3], 3).tolist(),
        }
        if rng.random() < 0.3:
            matrix = trimesh.transformations.random_rotation_matrix(rng.random(3))
            matrix[0, 1] += rng.choice([0, 0.5])
            entry = {"matrix": matrix.T.astype("f4").ravel().tolist()}
        parent = int(rng.integers(-1, index))
        model.node(root=parent < 0, mesh=meshes[index % 2], **entry)
        if parent >= 0:
            model.tree["nodes"][parent].setdefault("children", []).append(index)
    return model.glb()


@pytest.mark.parametrize("seed", range(8))
def test_shared_meshes_under_any_transforms_are_where_trimesh_puts_them(seed):
    data = random_tree(seed)
    ours, theirs = read_gltf(data, "a.glb"), trimesh.load(io.BytesIO(data), "glb", process=False)
    theirs = theirs.to_mesh()
    assert ours.vertices[ours.faces].mean(axis=1) == pytest.approx(
        theirs.triangles_center, abs=1e-4
    )
    normals = trimesh.Trimesh(ours.vertices, ours.faces, process=False).face_normals
    assert normals == pytest.approx(theirs.face_normals, abs=1e-4)
    model = read_model(data, "a.glb")
    compact = [part._replace(primitive=part.primitive.compact) for part in model.parts]
    skin = Skin(model, compact)
    points, normals = skin.posed(model.rest, model.bones(model.rest))
    drawn = trimesh.Trimesh(points, skin.faces, process=False)
    assert drawn.bounds == pytest.approx(trimesh.load(io.BytesIO(data), "glb").bounds, abs=1e-5)
    assert drawn.face_normals == pytest.approx(normals[skin.faces[:, 0]], abs=1e-6)


def test_a_skin_is_the_weighted_sum_of_its_joints_and_ignores_its_own_node():
    rng, model = np.random.default_rng(1), Builder()
    joints, weights = rng.integers(0, 3, (8, 8)), rng.dirichlet(np.ones(8), 8)
    attributes = {f"JOINTS_{n}": model.accessor(joints[:, 4 * n :][:, :4], "u2") for n in (0, 1)}
    attributes |= {f"WEIGHTS_{n}": weights[:, 4 * n :][:, :4] for n in (0, 1)}
    turns, shifts = Rotation.random(3, rng=rng), rng.normal(size=(3, 3))
    for n in range(3):  # A chain, which is not in the scene.
        keys = {"rotation": turns[n].as_quat().tolist(), "translation": shifts[n].tolist()}
        model.node(root=False, children=[n + 1][: n < 2], **keys)
    binds = np.array([trimesh.transformations.translation_matrix(-each) for each in shifts])
    inverse = model.accessor(binds.mT.reshape(3, 16), gap=64)
    skin = model.add("skins", {"joints": [0, 1, 2], "inverseBindMatrices": inverse})
    model.node(mesh=model.mesh(attributes=attributes), skin=skin, scale=[5, 5, 5])
    expected = np.zeros((8, 3))
    for vertex, slot in np.ndindex(8, 8):
        point = CORNERS[vertex] - shifts[joints[vertex, slot]]
        for joint in range(joints[vertex, slot], -1, -1):
            point = turns[joint].apply(point) + shifts[joint]
        expected[vertex] += weights[vertex, slot] * point
    assert mesh_of(model).vertices == pytest.approx(expected, abs=1e-5)


def test_a_nodes_morph_weights_come_before_its_meshs():
    model = Builder()
    targets = [{"POSITION": model.accessor(CORNERS * axis)} for axis in np.eye(3)[:2]]
    mesh = model.mesh(targets=targets)
    model.tree["meshes"][mesh]["weights"] = [1, 0.5]
    model.node(mesh=mesh)
    assert extents(model.glb(), "a.glb") == pytest.approx((1.2, 0.4, 1.5))
    model.tree["nodes"][0]["weights"] = [0, 2]
    assert extents(model.glb(), "a.glb") == pytest.approx((0.6, 0.4, 3))


def test_instances_are_placed_and_what_is_hidden_or_stray_takes_no_room(caplog):
    model = Builder()
    copies = {"attributes": {"TRANSLATION": model.accessor([(0, 0, 0), (2, 0, 0)])}}
    stray = model.mesh(np.vstack([CORNERS, [9, 9, 9]]))
    model.node(mesh=stray, extensions={"EXT_mesh_gpu_instancing": copies})
    model.node(mesh=stray, scale=[9] * 3, extensions={"KHR_node_visibility": {"visible": False}})
    model.node(mesh=model.mesh(9 * CORNERS, mode=1), camera=model.add("cameras", {}))
    model.tree["extensionsUsed"] = ["KHR_lights_punctual"]
    check_model(model.glb(), "a.glb")
    assert extents(model.glb(), "a.glb") == pytest.approx((2.6, 0.4, 1))
    assert caplog.messages == ["a.glb: drawn without 'KHR_lights_punctual', points and lines"]


def test_what_the_release_opened_still_opens():
    unplaced, hidden = plain(), plain()
    unplaced.node(translation=[float("nan"), 0, 0])
    hidden.tree["nodes"][0]["extensions"] = {"KHR_node_visibility": {"visible": False}}
    for model in (unplaced, hidden):
        assert extents(model.glb(), "a.glb") == BOX


@pytest.mark.parametrize("missing", [["scenes"], ["scenes", "nodes"]])
def test_a_file_with_no_scene_shows_what_it_has(missing):
    model = plain()
    for key in missing:
        del model.tree[key]
    assert extents(model.glb(), "a.glb") == BOX


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_a_buffer_longer_than_stated(tmp_path, encoding):
    model = plain()
    (tmp_path / "my parts.bin").write_bytes(model.data + bytes(1000))
    (tmp_path / "a.gltf").write_bytes(
        codecs.encode(model.gltf("my%20parts.bin").decode(), encoding)
    )
    assert stampede.load_mesh(tmp_path / "a.gltf").volume == pytest.approx(0.24)
    (tmp_path / "my parts.bin").write_bytes(model.data[:-9])
    with pytest.raises(StampedeError, match=r"its buffer 'my%20parts.bin' is cut short"):
        stampede.load_mesh(tmp_path / "a.gltf")


@pytest.mark.parametrize(
    ("kind", "change", "message"),
    [
        ("nodes", {"mesh": 3}, r"nodes\[0\]: there is no meshes\[3\]"),
        ("nodes", {"children": [0]}, r"nodes\[0\]: it is inside itself"),
        ("nodes", {"scale": [1, 2]}, r"nodes\[0\]: it needs 3 numbers"),
        ("nodes", {"scale": [1e200] * 3}, "beyond 1e"),
        ("nodes", {"scale": [0] * 3}, "has no faces"),
        ("accessors", {"count": 4}, r"meshes\[0\]: the index \d is out of range for 4 vertices"),
        ("accessors", {"count": 9}, r"accessors\[0\]: it runs past the end"),
        ("accessors", {"type": "VEC2"}, r"accessors\[0\] cannot be a VEC2"),
    ],
)
def test_damage_is_refused_with_its_place(kind, change, message):
    model = plain()
    model.tree[kind][0] |= change
    with pytest.raises(StampedeError, match=f"^a.glb: .*{message}"):
        check_model(model.glb(), "a.glb")


def test_a_small_file_cannot_ask_for_endless_copies(monkeypatch):
    monkeypatch.setattr("stampede.files.models.gltf.reader.MAX_NODES", 1000)
    model = plain()
    for index in range(1, 40, 2):
        model.tree["nodes"][index - 1]["children"] = [index, index + 1]
        model.node(root=False, children=[index + 1])
        model.node(root=False)
    with pytest.raises(StampedeError, match="more than the limit of 1,000 nodes"):
        mesh_of(model)


def test_null_lists_and_instances_with_no_places_are_read_as_released_saves_need():
    model = plain()
    model.tree["extensionsUsed"] = model.tree["meshes"][0]["primitives"][0]["targets"] = None
    model.tree["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": {"_ID": 0}}}
    assert extents(model.glb(), "a.glb") == pytest.approx((0.6, 0.4, 1))


def peak_bytes_of_check(model):
    data = model.glb()
    check_model(plain().glb(), "a.glb")  # So that imports are not counted.
    tracemalloc.start()
    try:
        with contextlib.suppress(StampedeError):
            check_model(data, "a.glb")
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_node_inside_itself_does_not_pile_up_its_other_children(monkeypatch):
    monkeypatch.setattr("stampede.files.models.gltf.reader.MAX_NODES", 2000)
    model = plain()
    model.tree["nodes"][0]["children"] = [*range(1, 500), 0]
    assert peak_bytes_of_check(model) < 5e6


def test_an_array_costs_no_more_for_being_named_many_times():
    model = Builder()
    names = {f"TEXCOORD_{number}": 0 for number in range(500)}
    model.accessor(np.zeros((6000, 2)), stored=False)
    model.node(mesh=model.mesh(np.tile(SQUARE[:3], (2000, 1)), None, names))
    assert peak_bytes_of_check(model) < 5e6


def test_primitives_that_share_damaged_normals_share_the_mended_ones():
    model = Builder()
    primitive = model.primitive(attributes={"NORMAL": np.full((8, 3), np.nan)})
    model.node(mesh=model.add("meshes", {"primitives": [primitive] * 2}))
    one, other = (it.primitive.attributes["NORMAL"] for it in read_model(model.glb(), "a").parts)
    assert one is other and not one.any()


def sampled(path, values, interpolation, shares):
    model = plain()
    model.clip("a", 0, path, [1, 2, 5], values, interpolation)
    read = read_model(model.glb(), "a.glb")
    columns = slice(3, 7) if path == "rotation" else slice(0, 3)
    return read.clips[0].poses(read.rest, shares)[:, columns]


def test_each_interpolation_agrees_with_scipy():
    rng, shares = np.random.default_rng(2), np.linspace(0, 1, 23)
    keys, times = rng.normal(size=(3, 3, 3)), 1 + 4 * shares
    values = keys[:, 1]
    lines = np.column_stack([np.interp(times, [1, 2, 5], axis) for axis in values.T])
    assert sampled("translation", values, "LINEAR", shares) == pytest.approx(lines, abs=1e-6)
    steps = values[(times >= 2).astype(int) + (times >= 5)]
    assert sampled("translation", values, "STEP", shares) == pytest.approx(steps, abs=1e-6)
    early = CubicHermiteSpline([1, 2], values[:2], [keys[0, 2], keys[1, 0]])
    late = CubicHermiteSpline([2, 5], values[1:], [keys[1, 2], keys[2, 0]])
    curve = np.where(times[:, None] < 2, early(times), late(times))
    ours = sampled("translation", keys.reshape(9, 3), "CUBICSPLINE", shares)
    assert ours == pytest.approx(curve, abs=1e-5)
    turns = Rotation.random(3, rng=rng)
    ours = sampled("rotation", turns.as_quat() * [[1], [-1], [1]], "LINEAR", shares)
    assert (
        Rotation.from_quat(ours) * Slerp([1, 2, 5], turns)(times).inv()
    ).magnitude().max() < 1e-5


@pytest.mark.filterwarnings("error")
def test_a_node_with_an_absurd_rotation_is_blended_quietly():
    model = plain()
    model.tree["nodes"][0]["rotation"] = [0, 0, 1e300, 1]
    read = read_model(model.glb(), "a.glb")
    assert np.array_equal(read.blend(read.rest, read.rest, 0.5), read.rest)


def with_clips(*names):
    model = figure()
    for name in names:
        model.clip(name, model.top, "rotation", [0, 1], [turned(0, "z"), turned(40, "z")])
    return model


@pytest.mark.parametrize(
    ("names", "chosen"),
    [
        (
            ["Idle", "Run", "Rig|HipHopDancing", "sleeping"],
            ("sleeping", "Rig|HipHopDancing", "Run"),
        ),
        (["Death_A", "Drunk_Idle", "Idle", "Walking_B"], ("Idle", "Walking_B", "Walking_B")),
        (["TPose", "mixamo.com"], (None, "mixamo.com", "mixamo.com")),
        (["T-Pose", "Death"], (None, None, None)),
    ],
)
def test_clips_are_chosen_by_their_names(names, chosen):
    clips = check_model(with_clips(*names).glb(), "a.glb")
    found = [choose_clip(clips, purpose) for purpose in ("sleep", "dance", "run")]
    assert tuple(clip and clip.name for clip in found) == chosen


def test_a_scene_names_a_clip_or_is_told_what_there_is(tmp_path):
    (tmp_path / "a.glb").write_bytes(with_clips("Rig|Big_Jump", "Dance").glb())
    clips = check_model((tmp_path / "a.glb").read_bytes(), "a.glb")
    assert choose_clip(clips, "dance", "big jump") is clips[0]
    assert choose_clip(clips, "dance", "None") is None
    text = "kinds:\n  a:\n    model: a.glb\n    dance_clip: dunce\nboids:\n  clip: run\n"
    assert mistakes(tmp_path, "a.yaml", text) == [
        "a.yaml:4: the model has no clip called 'dunce'; did you mean 'Dance'?",
        "a.yaml:6: clip needs a model that has the clip",
    ]


def test_a_damaged_clip_or_material_is_left_out_with_a_warning(caplog):
    model = with_clips("Dance", "Idle")
    model.tree["animations"][0]["samplers"][0]["output"] = 99
    model.tree["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = "red"
    assert [clip.name for clip in check_model(model.glb(), "a.glb")] == ["Idle"]
    assert "materials[0]" in caplog.text
    assert "animations[0] (there is no accessors[99])" in caplog.text


def test_a_warning_says_in_words_what_a_part_lacks(caplog):
    model = with_clips("Dance")
    del model.tree["animations"][0]["channels"]
    model.tree["materials"][0]["occlusionTexture"] = {"strength": 1}
    check_model(model.glb(), "a.glb")
    assert "animations[0] (it lacks 'channels')" in caplog.text
    assert "the occlusion map of a material (it lacks 'index')" in caplog.text


def test_a_saved_jelly_whose_mesh_now_has_other_vertices_is_put_down_afresh(tmp_path):
    """Made in format 1 from `figure()`, which it measured lying down, as a toy and a jelly."""
    saved = Path(__file__).parents[1] / "fixtures" / "format-1-rigged.stampede"
    with zipfile.ZipFile(saved) as archive:
        held = json.loads(archive.read("save.json"))["state"]["things"]
    stampede.Game.load(saved).save(tmp_path / "again.stampede")
    for path in (saved, tmp_path / "again.stampede"):
        game = stampede.Game.load(path)
        things = game.world.things
        for thing, was in zip(things.values(), held, strict=True):
            assert all(getattr(thing, key) == was[key] for key in ("x", "y", "energy", "music"))
        jelly = things["jelly-1"]
        place, home = (jelly.x, jelly.y), jelly.state.home
        assert np.ptp(home[:, 2]) == pytest.approx(jelly.spec.size or 0.16)
        game.step(30)
        assert (jelly.x, jelly.y) == pytest.approx(place, abs=0.03)
        assert jelly.size[2] == pytest.approx(np.ptp(home[:, 2]), rel=0.25)


@pytest.mark.parametrize("name", ["e449aa0/mesh-jelly", "aa1f605/gltf-jelly"])
def test_a_saved_jelly_whose_mesh_is_the_same_keeps_every_node(name):
    path = Path(__file__).parents[2] / "released" / f"{name}.stampede"
    stored, things = np.load(path), stampede.Game.load(path).world.things.values()
    jellies = {n: thing for n, thing in enumerate(things) if "mesh" in thing.spec.own}
    assert jellies
    for number, jelly in jellies.items():
        assert np.array_equal(jelly.state.points, stored[f"state/things/{number}/points"])
