"""Reading OBJ, STL, PLY and glTF."""

import json
import socket
import struct

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st

import stampede
from stampede.errors import StampedeError
from stampede.files.assets import read_mesh
from stampede.files.models import polygons
from tests.blobs.jelly_shapes import (
    L_AREA,
    L_FACES,
    L_POINTS,
    L_VOLUME,
    ball,
    face_set,
    obj_text,
    theirs,
    vrml,
)

OBJ = obj_text(L_POINTS, L_FACES)


def ply(form="ascii", faces=L_FACES):
    """With a colour, a flag and edges that are of no interest."""
    header = f"""ply\nformat {form} 1.0\ncomment vertex element\nelement vertex 12
property float x\nproperty float y\nproperty double z\nproperty uchar red
element face {len(faces)}\nproperty uchar flag\nproperty list uchar int vertex_indices
element edge 1\nproperty int vertex1\nproperty int vertex2\nend_header\n"""
    rows = [("ffdB", *point, 9) for point in L_POINTS]
    rows += [(f"BB{len(face)}i", 1, len(face), *face) for face in faces] + [("ii", 0, 1)]
    if form == "ascii":
        return (header + "".join(" ".join(map(str, row[1:])) + "\n" for row in rows)).encode()
    order = "<" if "little" in form else ">"
    return header.encode() + b"".join(struct.pack(order + row[0], *row[1:]) for row in rows)


def exported(kind):
    data = theirs(read_mesh(OBJ.encode(), "l.obj")).export(file_type=kind)
    return data.encode() if isinstance(data, str) else data


TEXTS = {
    "l.obj": lambda: OBJ,
    "l.ply": lambda: ply().decode(),
    "l.stl": lambda: exported("stl_ascii").decode(),
    "l.wrl": lambda: vrml(f"Shape {{ geometry {face_set()} }}"),
}
BINARIES = {
    "little.ply": lambda: ply("binary_little_endian"),
    "big.PLY": lambda: ply("binary_big_endian"),
    "binary.stl": lambda: b"solid" + exported("stl")[5:],
    "l.glb": lambda: exported("glb"),
}


def is_the_prism(mesh):
    solid = theirs(mesh)
    return (len(mesh.faces), solid.volume, solid.area) == pytest.approx((20, L_VOLUME, L_AREA))


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(" ", "\xa0").encode("cp1252"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", " \r\n\r\n").encode(),
        lambda text: text.replace("\n", "\r").replace(" ", "\t").rstrip().encode(),
    ],
)
def test_text_with_concave_faces_reads_however_it_was_saved(name, save):
    assert is_the_prism(read_mesh(save(TEXTS[name]()), name))


@pytest.mark.parametrize("name", BINARIES)
def test_binary_files_read(name):
    assert is_the_prism(read_mesh(BINARIES[name](), name))


def test_load_mesh_takes_any_path_and_needs_no_material_file(tmp_path):
    path = tmp_path / "Zoë's lapin.OBJ"
    path.write_text("mtllib gone.mtl\nusemtl fur\n" + obj_text(ball().vertices, ball().faces))
    mesh = stampede.load_mesh(path)
    assert np.array_equal(mesh.vertices, ball().vertices)
    assert np.array_equal(mesh.faces, ball().faces)
    assert mesh.normals == pytest.approx(mesh.vertices, abs=0.03)


def test_obj_indices_may_be_relative_and_carry_textures_and_normals():
    part = "o part\nv {0} 0 0 1 0 0\nv {0} 1,5 0\nV {0} 0 \\\n 1e0 # z\nvt 0 0\nvn 1 0 0\n"
    text = (
        part.format(0) + "f -3/1/1 -2/1/1 -1/1/1\n" + part.format(5) + "f -3//1 5/1 -1 # c\nl 1 2"
    )
    mesh = read_mesh(text.encode(), "a.obj")
    assert mesh.faces.tolist() == [[0, 1, 2], [3, 4, 5]]
    assert mesh.vertices[3:].tolist() == [[5, 0, 0], [5, 1.5, 0], [5, 0, 1]]


@given(st.lists(st.floats(0.2, 1), min_size=4, max_size=60), st.integers(0, 999))
def test_any_star_shaped_face_keeps_its_area_and_side(radii, seed):
    turns = np.arange(len(radii)) * 2 * np.pi / len(radii)
    flat = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * np.array(radii)[:, None]
    turn = trimesh.transformations.random_rotation_matrix(np.random.default_rng(seed).random(3))
    mesh = read_mesh(obj_text(flat @ turn[:3, :3].T, [range(len(radii))]).encode(), "a.obj")
    area = (radii * np.roll(radii, 1)).sum() * np.sin(turns[1]) / 2
    assert theirs(mesh).area == pytest.approx(area)
    assert theirs(mesh).triangles_cross.sum(axis=0) / 2 == pytest.approx(area * turn[:3, 2])


def gltf_scene(copies):
    scene = trimesh.Scene()
    scene.add_geometry(trimesh.creation.box(), geom_name="cube")
    for copy in range(1, copies):
        matrix = np.diag([-2.0, 1, 1, 1])
        matrix[0, 3] = 5 * copy
        scene.graph.update(f"copy{copy}", matrix=matrix, geometry="cube")
    return scene


def test_gltf_parts_are_placed_by_their_nodes_and_side_files_are_found(tmp_path):
    for name, data in gltf_scene(2).export(file_type="gltf").items():
        (tmp_path / name).write_bytes(data)
    mesh = stampede.load_mesh(tmp_path / "model.gltf")
    assert theirs(mesh).volume == pytest.approx(3)
    assert mesh.vertices[:, 0].max() == 6


def test_nothing_that_a_file_links_to_is_fetched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        link = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        tree = json.loads(gltf_scene(1).export(file_type="gltf")["model.gltf"])
        tree["buffers"][0]["uri"] = link
        (tmp_path / "a.gltf").write_text(json.dumps(tree))
        with pytest.raises(StampedeError, match="links to"):
            stampede.load_mesh(tmp_path / "a.gltf")
        assert is_the_prism(read_mesh(f"mtllib {link}\n{OBJ}".encode(), "a.obj"))
        links = f'EXTERNPROTO Far [ ] "{link}"', f'Inline {{ url "{link}" }} Far {{ }}'
        assert is_the_prism(read_mesh(vrml(*links, face_set()).encode(), "a.wrl"))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.obj", b"", "a.obj: has no faces"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2", "a.obj: has no faces"),
        ("a.obj", b"v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3", "only points and lines"),
        ("a.obj", OBJ.encode() + b"f 1 2 13", "a.obj:21: the index 13 is out of range"),
        ("a.obj", OBJ.encode() + b"f 0 1 2", "a.obj:21: the index 0 is out of range"),
        ("a.obj", OBJ.encode() + b"f 1 2 -13", "a.obj:21: the index -13 is out of range"),
        ("a.obj", OBJ.encode() + b"f 1 2 x", "a.obj:21: 'x' is not the index"),
        ("a.obj", b"\nv 0 nan 0", "a.obj:2: a vertex needs three numbers"),
        ("a.obj", OBJ.encode() + b"v 1e999 0 0", "not a number"),
        ("a.obj", OBJ.encode() + b"f" + b" 1 2" * 9000, "limit of 5,000 sides"),
        ("a.obj", b"\x89PNG\r\n\x1a\n\x01", "not a text file"),
        ("a.ply", ply(faces=[]), "has no faces"),
        ("a.ply", ply(faces=[[0, 1, 2], [0, 1, 12]]), "face 1: the index 12 is out of range"),
        ("a.ply", ply()[:-40], "cut short: its header promises 8 faces, and it holds 5$"),
        ("a.ply", ply("binary_big_endian")[:-40], "promises 8 faces, and it holds 6$"),
        ("a.ply", ply("binary_big_endian")[:-180], "promises 12 vertices, and it holds 11$"),
        ("a.ply", ply().partition(b" 9\n")[0], "promises 12 vertices, and it holds 0$"),
        ("a.ply", ply().replace(b"\n1 4 ", b"\n1 5 ", 1), "damaged PLY.*a row is too short"),
        ("a.ply", ply().replace(b"face 8", b"face 9999999999"), "limit of 500,000 triangles"),
        ("a.ply", OBJ.encode(), "not a PLY file"),
        ("a.stl", b"solid a\nendsolid a", "has no faces"),
        ("a.stl", bytes(84), "has no faces"),
        ("a.stl", exported("stl")[:-30], "cut short: .* promises 20 triangles, and it holds 19$"),
        ("a.stl", exported("stl")[:60], "not an STL file, or is cut short"),
        ("a.stl", np.random.default_rng(1).bytes(2000), "not an STL file, or is damaged"),
        ("a.stl", exported("stl_ascii")[:-300], "cut short"),
        ("a.glb", exported("glb")[:-30], "damaged"),
        ("a.fbx", b"", "must end in one of .obj"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(name, data, cause):
    with pytest.raises(StampedeError, match=cause):
        read_mesh(data, name)


@pytest.mark.parametrize("name", TEXTS | BINARIES)
def test_every_format_keeps_to_the_limit_on_triangles(name, monkeypatch):
    data = BINARIES[name]() if name in BINARIES else TEXTS[name]().encode()
    monkeypatch.setattr(polygons, "MAX_TRIANGLES", 20)
    assert is_the_prism(read_mesh(data, name))
    monkeypatch.setattr(polygons, "MAX_TRIANGLES", 19)
    with pytest.raises(StampedeError, match="limit of 19 triangles"):
        read_mesh(data, name)


@pytest.mark.parametrize("title", [b"scan", b"solid scan\n"])
@pytest.mark.parametrize(
    ("count", "padding"),
    [
        *((20, filler * 340) for filler in (b"\0", b" ", b"\xff", b"\x1a")),
        *((count, bytes(length)) for count in (0, 2**32 - 1) for length in (0, 7, 340)),
    ],
    ids=lambda value: repr(value)[:12],
)
def test_a_scanners_stl_may_be_padded_or_uncounted(title, count, padding):
    data = title.ljust(80) + struct.pack("<I", count) + exported("stl")[84:] + padding
    assert is_the_prism(read_mesh(data, "a.stl"))


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.obj").open("wb") as file:
        file.truncate(65 << 20)
    with pytest.raises(StampedeError, match="limit of 64 MB"):
        stampede.load_mesh(tmp_path / "a.obj")


@pytest.mark.parametrize("name", TEXTS | BINARIES)
def test_a_damaged_file_gives_a_sound_mesh_or_a_refusal(name, full):
    whole = BINARIES[name]() if name in BINARIES else TEXTS[name]().encode()
    rng, refusals = np.random.default_rng(6), 0
    for _ in range(3000 if full else 60):
        data = bytearray(whole)
        for at in rng.integers(len(data), size=rng.integers(1, 4)):
            data[at : at + rng.integers(3)] = bytes([rng.choice(list(b"-9e.\n \xff\x00/"))])
        try:
            mesh = read_mesh(bytes(data), name)
        except StampedeError:
            refusals += 1
        else:
            assert np.isfinite(mesh.vertices).all()
            assert 0 <= mesh.faces.min() <= mesh.faces.max() < len(mesh.vertices)
    assert refusals


def test_the_axes_of_a_ply_are_found_by_name():
    header = "ply\nformat ascii 1.0\nelement vertex 3\nproperty uchar red\nproperty int z\n"
    header += "property float y\nproperty double x\nelement face 1\n"
    header += "property list uchar int vertex_index\nend_header\n"
    mesh = read_mesh(f"{header}0.5 1.0 0.1 0.1\n0 0 1 0\n0 0 0 1\n3 0 1 2".encode(), "a.ply")
    assert mesh.vertices.tolist() == [[0.1, float(np.float32(0.1)), 1], [0, 1, 0], [1, 0, 0]]
