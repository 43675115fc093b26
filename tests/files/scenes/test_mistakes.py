"""A wrong scene is refused with the line and the cause of each mistake."""

# ruff: noqa: E501 (each line of a file is easiest to read beside its message)

import tracemalloc

import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st

import stampede
from tests.files.samples import CLASSIC, YAML, load, mistakes

CLASSIC_MISTAKES = [
    ("My lovely desk", "'My lovely desk' is not a statement; put # before a title or a note"),
    ("rate 30", None),
    ("", None),
    ("pengiun 1 0.5 0.5", "unknown object 'pengiun'; did you mean 'penguin'?"),
    ("velocty 0.3", "unknown statement 'velocty'; did you mean 'velocity'?"),
    ("RATE: 40", "'rate' is given twice, first on line 2"),
    ("dog 1 0.1 0.1", None),
    ("Dog 1 0.9 0.9", "'dog-1' is given twice, first on line 7"),
    ("predator 1 0.2 0.2", None),
    ("predator 2 0.3 0.3", "a second predator; a desk may have one, and line 9 has it"),
    ("flower 1 1.5 0.5", "x must be at most 1, not 1.5"),
    ("flower 2 0.5 NaN", "y must be a number, not 'NaN'"),
    ("flower 3 0.5", "flower needs an id, x and y, but has two values; is '3' its id or its x?"),
    ("flower,4,0,3,0,6", "flower needs an id, x and y, but has 5 values"),
    ("mode flockng", "mode cannot be 'flockng'; did you mean 'flocking'?"),
    ("boids 1.000", "max_number '1.000' is ambiguous; write 1000 or 1"),
    ("velocity", "velocity has no value"),
    ("distance 3 cm", "distance must be a number, not '3 cm'"),
    ("vision 0.2", "'vision' can be given only in a YAML scene"),
]

YAML_MISTAKES = [
    ("tilte: Mine", "unknown key 'tilte'; did you mean 'title'?"),
    ("desk: [1, 2]", "desk must be made of 'key: value' pairs, with a space after each colon, not a list"),
    ("boids:", None),
    ("  rate: 1,000", "rate '1,000' is ambiguous; write 1000 or 1"),
    ("  velocity: 3", "velocity must be at most 2, not 3"),
    ("  Velocity: 1", "'velocity' is given twice, first on line 5"),
    ("  vision: .nan", "vision must be a number, not '.nan'"),
    ("  distance:", "distance has no value"),
    ("  stride: 0", "stride must be at least 1, not 0"),
    ("  max_number: 2.5", "max_number must be a whole number, not '2.5'"),
    ("objects:", None),
    ("  - {kind: prey, x: 0.5, y: 0.5}", None),
    ("  - {kind: prey, x: 0.1, y: 0.5, herd: bens}", "unknown herd 'bens'; did you mean 'beans'?"),
    ("  - {kind: dog, x: 0.5, locked: yes}", "y is missing"),
    ("  - {kind: dog, x: 0,5, y: 1}", "stray '5'; inside {braces}, write decimals with a point, not a comma"),
    ("  - kind: books", None),
    ("    x: -0.1", "x must be at least 0, not -0.1"),
    ("    y: 0.2", None),
    ("    stiffness: 2", "'books' does not take 'stiffness'"),
    ("    locked: maybe", "locked must be true or false, not 'maybe'"),
    ("  - {kind: jelly, x: 1, y: 1, colour: red}", "colour must be written as '#rrggbb', not 'red'"),
    ("  - {kind: jelly, x: 0, y: 1, mesh: gone.obj}", "gone.obj: no such file"),
    ("  - {kind: jelly, x: 0, y: 0, anchors: [-1]}", "an item of anchors must be at least 0, not -1"),
    ("  - {kind: predator, x: 0, y: 0, patrol: [[1]]}", "an item of patrol must have 2 values, not 1"),
    ("challenge:", None),
    ("  brief: Go", None),
    ("  settings: [velocty]", "unknown setting 'velocty'; did you mean 'velocity'?"),
    ("  goals:", None),
    ("    - {goal: in_tune, text: a, objects: [bocks-1]}", "the desk has no object called 'bocks-1'; did you mean 'books-1'?"),
    ("    - {goal: gathr}", "an item of goals has unknown goal 'gathr'; did you mean 'gather'?"),
    ("    - {goal: form, text: a}", "state is missing"),
    ("    - {goal: in_tune, text: a, objects: [books-1]}", "'books-1' can neither wake nor play"),
    ("  solution:", None),
    ("    - move: dog-1", "the solution moves 'dog-1', which is locked"),
    ("    - handle: [bocks-1, poke, 0, 0, 0]", "the desk has no object called 'bocks-1'; did you mean 'books-1'?"),
    ("    - set: {rate: 1}", "the solution sets 'rate', which is not among the settings"),
    ("    - set: {velocity: 9}", "velocity must be at most 2, not 9"),
    ("    - set: {mood: boid}", "unknown key 'mood'; did you mean 'mode'?"),
]  # fmt: skip


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("name", "rows"), [("a.txt", CLASSIC_MISTAKES), ("a.yaml", YAML_MISTAKES)])
def test_every_mistake_is_reported_at_once(tmp_path, name, rows, ending):
    expected = [f"{name}:{line}: {said}" for line, (_, said) in enumerate(rows, 1) if said]
    assert mistakes(tmp_path, name, ending.join(typed for typed, _ in rows)) == expected


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("title: a\nobjects:\n- {kind: dog\n\n\nboids: 1\n", "a.yaml:3: not valid YAML"),
        ("boids:\n  rate: 1\n   mode: boid\n", "a.yaml:3: not valid YAML"),
        ("boids:\n  rate: 1\n  mode:boid\n  mug: lefttop", "a.yaml:3: not valid YAML"),
        ("title: a\n---\ntitle: b\n", "a.yaml:3: a second document"),
        ("\ntitle: *a\n", "a.yaml:2: the alias 'a' has no anchor"),
        ("objects: &a [*a]\n", "a.yaml:1: the alias 'a' has no anchor"),
        ("\n\ntitle: \x7f", "a.yaml:3: has a character"),
        ("assets: {a: b}", "a.yaml:1: unknown key 'assets'"),
        (CLASSIC, "a.yaml:1: the file must be made of 'key: value' pairs"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.yaml: is not a text file"),
    ],
)
def test_broken_yaml(tmp_path, text, start):
    [message] = mistakes(tmp_path, "a.yaml", text)
    assert message.startswith(start)


def test_a_markdown_fence_is_named(tmp_path):
    [message] = mistakes(tmp_path, "a.yaml", "```yaml\nboids:\n  rate: 1\n```\n")
    assert message.startswith("a.yaml:1:") and "remove the lines that begin with ```" in message


def test_a_missing_scene_suggests_a_shipped_one(tmp_path):
    with pytest.raises(stampede.StampedeError, match="did you mean 'default'"):
        stampede.load_scene("defualt")
    with pytest.raises(stampede.StampedeError, match="is a folder"):
        stampede.load_scene(tmp_path)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
MERGES = "a0: &a0 {x: 1}\n" + "".join(
    f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(60)
)
PAST_A_LIMIT = {
    "size": ("a.txt", "#" * 3_000_000, "limit of 2 MB"),
    "nesting": ("a.yaml", "[" * 100_000, "limit of 32"),
    "aliases": ("a.yaml", LAUGHS, "limit of 200,000 values"),
    "merges": ("a.yaml", MERGES, "limit of 200,000 values"),
    "long aliases": (
        "a.yaml",
        f"a: [&a {'0' * 100_000}{', *a' * 9999}]",
        "limit of 200,000 values",
    ),
    "line": ("a.txt", "1," * 500_000, "limit of 10,000 characters"),
    "classic objects": ("a.txt", "books .5 .5\n" * 100_000, "limit of 500"),
    "YAML objects": ("a.yaml", "objects:\n" + "- {kind: dog, x: 0, y: 0}\n" * 501, "limit of 500"),
    "boids": ("a.txt", "boids 1e9", "at most 2,000,000"),
    "rate": ("a.txt", "rate 1e9", "at most 1,000,000"),
    "mistakes": ("a.txt", "what\n" * 100_000, "and more mistakes"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit_is_refused_in_little_memory(tmp_path, limit):
    name, text, cause = PAST_A_LIMIT[limit]
    load(tmp_path, "warm.txt", "books 1 0.5 0.5")
    tracemalloc.start()
    try:
        said = mistakes(tmp_path, name, text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert cause in said[-1]
    assert peak < 40e6


def test_as_many_objects_as_the_limit_load(tmp_path):
    assert len(load(tmp_path, "a.txt", "pencil .5 .5\n" * 500).objects) == 500


SCRAPS = [*" \n\t,;:#-[]{}&*!|>'\"?=.0e\\", "<<: ", "nan", "1e999", "~", "é", "\x85", "- ", ": "]
EDITS = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 9), st.sampled_from(SCRAPS)))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", CLASSIC),
        ("a.yaml", YAML),
        ("a.yaml", "\n".join(typed for typed, _ in YAML_MISTAKES)),
    ],
    ids=["classic", "yaml", "wrong yaml"],
)
@given(edits=EDITS)
def test_a_mangled_scene_loads_or_is_refused_by_name(tmp_path_factory, name, text, edits):
    for at, cut, scrap in edits:
        at %= len(text) + 1
        text = text[:at] + scrap + text[at + cut :]
    folder = tmp_path_factory.getbasetemp()
    try:
        scene = load(folder, name, text)
    except stampede.StampedeError as refusal:
        assert all(line.startswith(f"{folder / name}:") for line in str(refusal).split("\n"))
    else:
        assert all(0 <= spec.x <= 1 and 0 <= spec.y <= 1 for spec in scene.objects)


def test_overlapping_objects_are_eased_apart_with_a_warning(tmp_path, caplog):
    text = "books 1 .5 .5\nprey 1 .5 .5\ndog 1 .52 .5\nstapler 1 .06 .1\nflower 1 .9 .9"
    game = stampede.Game(load(tmp_path, "a.txt", text))
    assert [message.removeprefix(f"{tmp_path}/") for message in caplog.messages] == [
        "a.txt:3: dog-1 overlaps books-1, and is eased aside",
        "a.txt:4: stapler-1 overlaps the mug, and is eased aside",
    ]
    pairs = zip(game.scene.objects, game.layout().objects, strict=True)
    assert [asked.name for asked, put in pairs if asked != put] == ["dog-1", "stapler-1"]


@pytest.mark.parametrize(("x", "y", "eased"), [(0.62, 0.5, True), (0.5, 0.68, False)])
def test_a_jelly_overlaps_by_the_shape_of_its_own_mesh(tmp_path, caplog, x, y, eased):
    trimesh.creation.box((4, 1, 1)).export(tmp_path / "plank.obj")
    plank = f"{{kind: jelly, x: {x}, y: {y}, mesh: plank.obj, size: 0.4}}"
    scene = load(tmp_path, "a.yaml", f"objects: [{{kind: books, x: 0.5, y: 0.5}}, {plank}]")
    assert (stampede.Game(scene).layout() != scene) == eased
    assert ["jelly-1 overlaps books-1" in text for text in caplog.messages] == [True] * eased


def test_an_overlap_made_by_moving_in_from_the_edge_is_warned_of(tmp_path, caplog):
    sizes = "{kind: books, x: 1, y: 0.5, size: 0.4}, {kind: dog, x: 0.8, y: 0.5, size: 0.1}"
    game = stampede.Game(load(tmp_path, "a.yaml", f"objects: [{sizes}]"))
    assert (game.objects["dog-1"].x, game.objects["dog-1"].y) != pytest.approx((0.8, 0.5))
    [warning] = caplog.messages
    assert warning.endswith("dog-1 overlaps books-1, and is eased aside")


def test_a_key_that_is_not_indented_is_told_where_it_belongs(tmp_path):
    assert mistakes(tmp_path, "a.yaml", "boids:\nMode: boid\nwidth: 2") == [
        "a.yaml:2: 'Mode' belongs under 'boids'; indent it there",
        "a.yaml:3: 'width' belongs under 'desk'; indent it there",
    ]


def test_an_optional_list_is_asked_for_as_a_list(tmp_path):
    lines = mistakes(tmp_path, "a.yaml", "kinds:\n  robot:\n    box: 1x2x3")
    assert lines[-1].startswith("a.yaml:3: box must be a list, in [brackets]")
