"""Reading VRML97."""

import gzip
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from stampede.blobs.mesh import Blob
from stampede.errors import StampedeError
from stampede.files.assets import read_mesh
from tests.blobs.jelly_shapes import L_FACES, L_POINTS, L_VOLUME, face_set, theirs, vrml

SHAPE = f"Shape {{ geometry {face_set()} }}"
CLUTTER = r"""
WorldInfo { title "a } # \" ] {" info [ "x", "Shape {" ] }
DEF 2nd-Light PointLight { on TRUE location -5. -.5,0 }
EXTERNPROTO Far [ field SFInt32 n eventIn SFBool go ] [ "far.wrl" "other.wrl" ]
Far { n 0xFF } Novelty { a NULL b [ ] c Inner { d USE 2nd-Light } }
DEF Code Script { eventIn SFTime go field SFNode me USE Code url "javascript: f() { [ }" }
ROUTE Code.go TO Code.go  ROUTE Code . go TO Code . go
Shape { appearance Appearance { texture PixelTexture { image 1 1 3 0xFF00FF } } geometry Text { } }
"""


def read(*nodes):
    return read_mesh(vrml(*nodes).encode(), "a.wrl")


@pytest.mark.parametrize(
    "text",
    [
        SHAPE.replace(",", ""),
        SHAPE.replace(" ", ","),
        re.sub(r" ?([][{}]) ?", r"\1", SHAPE),
        SHAPE.replace(", ", ' # 1 2 ] " }\n'),
        SHAPE.replace("-1 ]", "]"),
        SHAPE.replace("-1,", "-1 -1 0x0 0x1 -1"),
        CLUTTER + SHAPE + CLUTTER,
        f"Anchor {{ children Collision {{ proxy {SHAPE} children [ {SHAPE} ] }} }}",
        f"Switch {{ choice [ Group {{ }} {SHAPE} {SHAPE} ] whichChoice 1 }}",
        f"Switch {{ choice {SHAPE} }} {SHAPE}",
        f"LOD {{ level [ {SHAPE} {SHAPE} ] }}",
        f"PROTO Unused [ ] {{ {SHAPE} }} {SHAPE}",
    ],
    ids=lambda _: "",
)
def test_the_same_shape_however_it_is_written(text):
    mesh = read(text)
    assert np.array_equal(mesh.vertices, L_POINTS)
    assert (len(mesh.faces), theirs(mesh).volume) == pytest.approx((20, L_VOLUME))
    assert not isinstance(mesh, Blob)


def test_a_gzipped_file_reads():
    assert len(read_mesh(gzip.compress(vrml(SHAPE).encode()), "a.wrz").faces) == 20


@given(st.integers(0, 10**6), st.integers(1, 4))
def test_nested_transforms_compose_and_faces_still_face_outwards(seed, depth):
    rng, text, points = np.random.default_rng(seed), SHAPE, np.array(L_POINTS, float)
    for _ in range(depth):
        shift, centre, axis, other_axis = rng.normal(size=(4, 3))
        scale, angles = rng.choice([-2, 0.5, 1, 3], 3), rng.normal(size=2)
        turn, skew = (
            Rotation.from_rotvec(way / np.linalg.norm(way) * angle)
            for way, angle in zip((axis, other_axis), angles, strict=True)
        )
        points = turn.apply(skew.apply(skew.inv().apply(points - centre) * scale)) + centre + shift
        fields = {
            "translation": shift,
            "center": centre,
            "scale": scale,
            "rotation": [*axis, angles[0]],
            "scaleOrientation": [*other_axis, angles[1]],
        }
        written = " ".join(f"{key} {' '.join(map(str, value))}" for key, value in fields.items())
        text = f"Transform {{ children [ {text} ] {written} }}"
    mesh = read(text)
    assert mesh.vertices == pytest.approx(points)
    assert theirs(mesh).volume > 0


def test_clockwise_faces_are_turned_over():
    mesh = read(face_set(faces=[face[::-1] for face in L_FACES], more="ccw FALSE"))
    assert theirs(mesh).volume == pytest.approx(L_VOLUME)


def test_use_places_a_copy_of_the_latest_node_of_that_name():
    mesh = read(
        "DEF A Group { }", f"DEF A {SHAPE}", "Transform { translation 9 0 0 children USE A }"
    )
    assert theirs(mesh).volume == pytest.approx(2 * L_VOLUME)
    assert mesh.vertices[:, 0].max() == 11


def test_face_sets_that_share_coordinates_stay_joined():
    first = face_set(faces=L_FACES[1:]).replace("Coordinate", "DEF C Coordinate")
    mesh = read(first, "IndexedFaceSet { coord USE C coordIndex [ 6 7 8 9 10 11 ] }")
    assert theirs(mesh).is_watertight


def test_a_proto_is_expanded_with_its_fields():
    proto = f"""PROTO Put [ field SFVec3f at 0 0 7 field MFNode what [ ] eventIn SFVec3f go ]
        {{ Transform {{ translation IS at set_translation IS go children IS what }} {SHAPE} }}"""
    mesh = read(proto, f"Put {{ what DEF S {SHAPE} }} Put {{ at 20 0 0 what USE S }}")
    assert len(mesh.faces) == 40
    assert mesh.vertices.max(axis=0).tolist() == [22, 2, 8]


@pytest.mark.parametrize("key", ["edges", "Edges"])
def test_a_blob_keeps_its_edges_anchors_and_hidden_vertices(key):
    points = [*L_POINTS, (0.5, 0.5, 0.5)]
    blob = face_set(points, kind="Blob", more=f"nodeIndex [ 6 7 12 ] {key} [ 0 12, 12 7 ]")
    mesh = read("PROTO Blob [ ] { Group { } }", SHAPE, f"Shape {{ geometry {blob} }}")
    assert mesh.vertices[-1].tolist() == [0.5, 0.5, 0.5]
    assert mesh.edges.tolist() == [[12, 24], [24, 19]]
    assert np.flatnonzero(mesh.movable).tolist() == [*range(12), 18, 19, 24]
    assert read(face_set(kind="Blob")).movable.all()


RING = " ".join(f"{9 * np.cos(t):.6f} 0 {9 * np.sin(t):.6f}" for t in np.arange(60) * np.pi / 30)
POLYGON = 12 * np.sin(np.pi / 12)  # The area of a unit circle of 24 sides.


@pytest.mark.parametrize(
    ("text", "volume", "corner"),
    [
        ("Box { }", 8, (1, 1, 1)),
        ("Box { size 1 2 3 }", 6, (0.5, 1, 1.5)),
        ("Sphere { radius 2 }", 0.972 * 32 / 3 * np.pi, (2, 2, 2)),
        ("Cylinder { radius 2 height 3 }", 12 * POLYGON, (2, 1.5, 2)),
        ("Cone { bottomRadius 2 height 3 }", 4 * POLYGON, (2, 1.5, 2)),
        ("Extrusion { }", 4, (1, 1, 1)),
        ("Extrusion { spine [ 0 0 0 0 -3 0 ] }", 12, (1, 0, 1)),
        ("Extrusion { spine [ 0 0 0 3 0 0 3 0 0 ] scale [ 1 2 ] }", 24, (3, 1, 2)),
        ("Extrusion { spine [ 0 0 0 0 0 3 ] scale [ 1 2, 0 0 ] }", 8, (1, 2, 3)),
        ("Extrusion { orientation 0 1 0 0.7853982 }", 4, (2**0.5, 1, 2**0.5)),
        (
            f"Extrusion {{ spine [ {RING} 9 0 0 ] beginCap FALSE endCap FALSE }}",
            0.998 * 4 * 18 * np.pi,
            (10, 1, 10),
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_primitive_is_closed_and_has_its_volume(text, volume, corner):
    mesh = theirs(read(f"Shape {{ geometry {text} }}"))
    assert mesh.is_watertight and mesh.is_winding_consistent
    assert mesh.volume == pytest.approx(volume, rel=1e-3)
    assert mesh.bounds[1] == pytest.approx(corner, abs=1e-5)


def test_a_primitive_may_lack_parts_and_comes_after_the_listed_vertices():
    assert theirs(read("Cylinder { side FALSE top FALSE }")).area == pytest.approx(POLYGON)
    mesh = read("Transform { translation 9 0 0 children Box { } }", SHAPE)
    assert np.array_equal(mesh.vertices[:12], L_POINTS) and mesh.vertices[12:, 0].min() == 8


def test_an_elevation_grid_faces_up():
    mesh = read("ElevationGrid { xDimension 3 zDimension 2 zSpacing 4 height [ 0 1 2 3 4 5 ] }")
    assert sorted(mesh.vertices.tolist()) == [
        [x, x + 3 * z, 4 * z] for x in range(3) for z in (0, 1)
    ]
    assert (theirs(mesh).face_normals[:, 1] > 0).tolist() == [True] * 4


def doubling(first, step, count=40):
    return "\n".join([first, *(step.format(n + 1, n) for n in range(count))])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#VRML V1.0 ascii\nSeparator { }", "a.wrl:1: is VRML 1.0"),
        (SHAPE, "is not VRML97"),
        (vrml("Shape { geometry PointSet { } }"), "has no faces"),
        (vrml("Box { size 1 2 }"), "a.wrl:2: size needs 3 numbers, not 2"),
        (vrml("ElevationGrid { xDimension 1e9 zDimension 2 height 1 }"), "height needs"),
        (vrml(f"Extrusion {{ spine [{'0 0 0 ' * 999}] crossSection [{'0 0 ' * 999}] }}"), "limit"),
        (vrml(face_set(faces=[[0, 1, 12]])), "a.wrl:3: the index 12 is out of range"),
        (vrml(face_set(faces=[[0, 1, -2]])), "the index -2 is out of range"),
        (vrml(face_set(faces=[[0, 1, 2.5]])), "2.5 is not the index"),
        (vrml(face_set(kind="Blob", more="edges [ 0 40 ]")), "the index 40 is out of range"),
        (vrml(face_set(kind="Blob", more="nodeIndex 40")), "the index 40 is out of range"),
        (vrml(face_set(kind="Blob", more="edges [ 0 1 2 ]")), "groups of 2"),
        (vrml(SHAPE.replace("2 0 0,", "2 0,")), "groups of 3"),
        (vrml(SHAPE.replace("2 1 0,", "\n\n2 1.2.3 0,")), "a.wrl:4: '1.2.3' is not a number"),
        (vrml(SHAPE.replace("2 1 0,", "2 1e999 0,")), "not finite"),
        (vrml(f"Transform {{ scale 2 children {SHAPE} }}"), "scale needs 3 numbers, not 1"),
        (vrml(SHAPE[:-1]), "found the end of the file"),
        (vrml(SHAPE, "}"), "a.wrl:4: expected a node, but found '}'"),
        (vrml('WorldInfo { title "open }'), "expected a value"),
        (vrml("USE Nobody"), "no DEF has named"),
        (vrml("Group { children " * 5000), "nested deeper than the limit of 100"),
        (vrml("Group { children " + "[" * 5000), "expected a node"),
        (vrml("PROTO A [ " * 5000), "nested deeper than the limit of 100"),
        (vrml("DEF A Group { children USE A }"), "deeper than the limit of 100"),
        (vrml("PROTO A [ ] { A { } } A { }"), "deeper than the limit of 100"),
        (
            vrml(doubling("DEF N0 Group { }", "DEF N{0} Group {{ children [USE N{1} USE N{1}] }}")),
            "USE expands to more than the limit of 100,000 nodes",
        ),
        (
            vrml(doubling(f"DEF N0 {SHAPE}", "DEF N{0} Group {{ children [USE N{1} USE N{1}] }}")),
            "more than the limit",
        ),
        (
            vrml(doubling("PROTO P0 [] {}", "PROTO P{0} [] {{ P{1} {{}} P{1} {{}} }}"), "P40 {}"),
            "more than the limit of 100,000 nodes",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(text, cause):
    with pytest.raises(StampedeError, match=re.escape(cause)):
        read_mesh(text.encode(), "a.wrl")


def test_a_gzip_bomb_is_refused():
    with pytest.raises(StampedeError, match="unpacks to more than the limit of 64 MB"):
        read_mesh(gzip.compress(bytes(65 << 20), 1), "a.wrl")


def test_shuffled_words_give_a_sound_mesh_or_a_refusal(full):
    blob = face_set(kind="Blob", more="ccw FALSE nodeIndex [ 1 2 ] edges [ 0 7 ]")
    words = f"""{CLUTTER} PROTO P [ field SFVec3f s 1 1 1 ] {{ Transform {{ scale IS s
        rotation 0 1 0 2 children DEF S {SHAPE} }} }} DEF T P {{ s 1 2 3 }}
        Switch {{ whichChoice 1 choice [ USE T LOD {{ level {blob} }} ] }}
        Cone {{ height 1 side TRUE }} Extrusion {{ spine [ 0 0 0 1 1 0 2 0 1 ] scale [ 1 2 ] }}
        ElevationGrid {{ xDimension 2 zDimension 2 height [ 0 1 2 3 ] }}""".split()
    rng, outcomes = np.random.default_rng(7), set()
    for _ in range(20_000 if full else 300):
        mutant = list(words)
        for at in rng.integers(len(words), size=rng.integers(1, 4)):
            source = rng.integers(len(words))
            mutant[at : at + rng.integers(3)] = words[source : source + rng.integers(3)]
        try:
            mesh = read(" ".join(mutant))
        except StampedeError as error:
            assert str(error).startswith("a.wrl:")
            outcomes.add("refused")
        else:
            assert np.isfinite(mesh.vertices).all()
            assert 0 <= mesh.faces.min() <= mesh.faces.max() < len(mesh.vertices)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
