"""Saving a scene keeps the comments and the layout of its file."""

import random
import re

import pytest

import stampede
from stampede.files.scenes.loading import find_scene
from stampede.files.scenes.writing import save_scene
from stampede.sim.scene.scene import ObjectSpec
from tests.files.samples import CLASSIC, SCENE, YAML, load, own_toy
from tests.files.scenes.test_typing import CLASSIC_ONLY, SAVED, YAML_ONLY
from tests.files.scenes.test_writing import SHIPPED

COMMENTED_YAML = """\
# yaml-language-server: $schema=scene.schema.json
# Zoë's desk 😀

objects:
    # The band
    - {kind: flower,  x: .30, y: 0.65}   # leads
    - {kind: dog, x: 0.1, y: 0.3}  # barks
    - Kind: Jelly
      X: 0.7   # right
      y: 0.7
      color: #40c060 # green
    - {kind: dog, x: 0.8, y: 0.3}
Boids:
    Max-Number: 120  # few
title: >-  # folded
    No # comment

# The end
"""
COMMENTED_CLASSIC = """\
# Zoë's desk
rate = 12,5   # slow

# The band
Flower   1   .30  0.65   # leads
dog          0.1  0.3    # barks
jelly    1   0.7  0.7
dog          0.8  0.3
# The end
"""


def changed(model, **values):
    return model.model_copy(update=values)


def edited(scene):
    """With the flower moved, the first dog deleted, the jelly moved, books added and a new rate."""
    flower, _, jelly, dog = scene.objects
    books = ObjectSpec(kind="books", x=0.5, y=0.1)
    objects = (changed(flower, y=0.5), changed(jelly, x=0.6), dog, books)
    return changed(scene, objects=objects, herds=(changed(scene.boids, rate=7.5),))


def saved(scene, path, source=None):
    scene = save_scene(scene, path, source)
    assert stampede.load_scene(path) == scene
    return path.read_text("utf-8")


def test_yaml_changes_only_where_the_scene_did(tmp_path):
    scene = edited(load(tmp_path, "a.yaml", COMMENTED_YAML))
    assert saved(scene, tmp_path / "a.yaml") == (
        COMMENTED_YAML.replace("0.65", "0.5")
        .replace("- {kind: dog, x: 0.1", "# - {kind: dog, x: 0.1")
        .replace("X: 0.7", "X: 0.6")
        .replace("0.8, y: 0.3}", "0.8, y: 0.3, id: 2}\n    - {kind: books, id: 1, x: 0.5, y: 0.1}")
        .replace("# few", "# few\n    rate: 7.5")
    )


def test_classic_text_changes_only_where_the_scene_did(tmp_path):
    scene = edited(load(tmp_path, "a.txt", COMMENTED_CLASSIC))
    assert saved(scene, tmp_path / "a.txt") == (
        COMMENTED_CLASSIC.replace("0.65", "0.5")
        .replace("rate = 12,5", "rate 7.5")
        .replace("dog          0.1", "# dog          0.1")
        .replace("0.7  0.7", "0.6  0.7")
        .replace("dog          0.8  0.3", "dog    2 0.8 0.3\nbooks  1 0.5 0.1")
    )


def test_comments_follow_their_objects_into_the_other_format(tmp_path):
    scene = edited(load(tmp_path, "a.txt", COMMENTED_CLASSIC))
    assert saved(scene, tmp_path / "b.yaml", tmp_path / "a.txt") == (
        "# Zoë's desk\n"
        "boids:\n"
        "  rate: 7.5  # slow\n"
        "objects:\n"
        "  # The band\n"
        "  - {kind: flower, id: 1, x: 0.3, y: 0.5}  # leads\n"
        "  - {kind: jelly, id: 1, x: 0.6, y: 0.7}\n"
        "  - {kind: dog, id: 2, x: 0.8, y: 0.3}\n"
        "  - {kind: books, id: 1, x: 0.5, y: 0.1}\n"
        "# dog          0.1  0.3  # barks\n"
        "# The end\n"
    )
    assert (tmp_path / "a.txt").read_text("utf-8") == COMMENTED_CLASSIC
    assert "0.3 0.5  # leads\n" in saved(scene, tmp_path / "c.txt", tmp_path / "b.yaml")


@pytest.mark.parametrize("name", SHIPPED)
def test_an_unchanged_scene_is_saved_as_it_was_typed(tmp_path, name):
    source = find_scene(name)
    text = saved(stampede.load_scene(name), tmp_path / source.name, source)
    assert text == source.read_text("utf-8")


def randomly_edited(scene, rng, is_yaml):
    """Objects that a challenge or another object names must stay."""
    named = {name for spec in scene.objects for name in (spec.upon, spec.own.get("powered_by"))}
    objects = [s for s in scene.objects if scene.challenge or s.name in named or rng.random() < 0.7]
    keys = ["x", "y", *["angle", "size"] * is_yaml]
    objects = [
        changed(
            spec, **{rng.choice(keys[: 3 if "rise" in spec.own else 4]): rng.choice([0.125, 1.0])}
        )
        for spec in objects
    ]
    for number in range(rng.randrange(3)):
        new = ObjectSpec(kind="pencil", id=f"new {number}", x=0.5, y=0.5)
        objects.insert(rng.randint(0, len(objects)), new)
    boids = changed(scene.boids, rate=rng.choice([30.0, 2.5]), mug="righttop")
    return changed(scene, objects=tuple(objects), boids=boids)


def numbered(text):
    """With a different comment at the end of each line, and on a line between."""
    lines = text.splitlines()
    return "".join(f"{line} # note {n}a\n# note {n}b\n" for n, line in enumerate(lines))


ODD_YAML = {
    "flow": lambda _: "{objects: [\n{kind: dog, x: 0, y: 0}, {kind: dog,\nx: 1, y: 1},\n]}",
    "flush": lambda text: re.sub(r"(?m)^  (?=- |  )", "", text),
    "aliases": lambda text: text.replace("0.30", "&a 0.30").replace("0.55", "*a"),
    "nothing": lambda _: "objects: []\nboids:\n",
}
WAYS = [("a.txt", CLASSIC, way, write) for way, write in (SAVED | CLASSIC_ONLY).items()]
WAYS += [("a.yaml", YAML, way, write) for way, write in (SAVED | YAML_ONLY | ODD_YAML).items()]


@pytest.mark.parametrize(("name", "text", "way", "write"), WAYS, ids=[w[0] + w[2] for w in WAYS])
def test_however_it_was_typed_no_comment_is_lost(tmp_path, full, name, text, way, write):
    contents = write(numbered(text)) if way in SAVED else numbered(write(text))
    count = len(re.findall("note", numbered(text) if way in SAVED else contents))
    for seed in range(30 if full else 2):
        rng = random.Random(f"{way}{seed}")
        scene = randomly_edited(load(tmp_path, name, contents), rng, name == "a.yaml")
        notes = re.findall(r"(?i)note\s\d+[ab]", saved(scene, tmp_path / name))
        assert len(notes) == len(set(notes)) == count


@pytest.mark.parametrize("name", [name for name in SHIPPED if find_scene(name).suffix == ".yaml"])
def test_editing_the_objects_leaves_the_challenge_as_it_was_typed(tmp_path, name):
    source = find_scene(name)
    scene = randomly_edited(stampede.load_scene(name), random.Random(name), True)
    text, original = saved(scene, tmp_path / "a.yaml", source), source.read_text("utf-8")
    assert text.partition("\nchallenge:")[2] == original.partition("\nchallenge:")[2]
    assert text.split("\n")[0] == original.split("\n")[0]


def test_an_anchor_may_move_without_those_that_use_it(tmp_path):
    text = "objects:\n- &d {kind: dog, x: 0.1, y: 0.5}\n- {<<: *d, id: 2, x: 0.9}\n"
    scene = load(tmp_path, "a.yaml", text)
    scene = changed(scene, objects=(changed(scene.objects[0], y=0.2), scene.objects[1]))
    assert saved(scene, tmp_path / "a.yaml") == (
        "objects:\n- &d {kind: dog, x: 0.1, y: 0.2}\n- {<<: *d, id: 2, x: 0.9, y: 0.5}\n"
    )


@pytest.mark.parametrize("name", ["a.yaml", "a.txt"])
@pytest.mark.parametrize("rest", ["", "objects: [{\n", "what is this\n", "objects: [3, {x: 9}]\n"])
def test_a_blank_or_broken_file_keeps_its_comments(tmp_path, name, rest):
    (tmp_path / name).write_text(f"# first\n{rest}# last\n")
    assert re.findall("# .*", saved(SCENE, tmp_path / name)) == ["# first", "# last"]


def test_a_source_that_is_no_scenes_text_is_passed_over(tmp_path):
    mesh = own_toy(tmp_path).parent / "mes jouets é" / "ball.obj"
    (tmp_path / "a.zip").write_bytes(b"PK\x03\x04\0\0")
    for source in (mesh, tmp_path / "a.zip", tmp_path / "gone.yaml"):
        (tmp_path / "a.yaml").write_text("# mine\n")
        assert re.findall("#.*", saved(SCENE, tmp_path / "a.yaml", source)) == ["# mine"]


def test_a_renamed_asset_is_renamed_in_place(tmp_path):
    source = own_toy(tmp_path / "from", more="# its own line")
    (tmp_path / "mes jouets é").mkdir()
    (tmp_path / "mes jouets é" / "ball.obj").write_text("precious")
    text = saved(stampede.load_scene(source), tmp_path / "a.yaml", source)
    assert text == source.read_text("utf-8").replace("ball.obj", "ball-2.obj")


def test_windows_line_ends_stay(tmp_path):
    scene = load(tmp_path, "a.txt", "# é\r\nrate 3\r\n".encode("utf-16"))
    save_scene(scene, tmp_path / "a.txt")
    assert (tmp_path / "a.txt").read_bytes() == "# é\r\nrate 3\r\n".encode()


def test_a_file_that_would_be_too_large_to_read_is_not_written(tmp_path):
    full = "#" * (2**21 - 1) + "\n"
    load(tmp_path, "a.yaml", full)
    with pytest.raises(stampede.StampedeError, match="limit of 2 MB"):
        save_scene(SCENE, tmp_path / "a.yaml")
    assert (tmp_path / "a.yaml").read_text() == full
