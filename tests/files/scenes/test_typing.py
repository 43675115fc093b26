"""However a scene is typed or saved, it is the same scene."""

import re

import pytest

from tests.files.samples import CLASSIC, SCENE, YAML, load

SAVED = {
    "plain": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian unmarked": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "two encodings": lambda text: "# café\n".encode("cp1252") + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "end-of-file mark": lambda text: text + "\x1a",
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\t\n"),
    "no last newline": str.rstrip,
    "comments": lambda text: '# Bob\'s "desk"\n' + text.replace("\n", " # it's 1,5\n"),
    "capitals": lambda text: text.upper().replace("ZOË", "Zoë").replace("NO", "no"),
    "exponent": lambda text: text.replace("0.01", "1e-2"),
    "full-width": lambda text: text.replace("0.25", "０．２５").replace("dog", "ｄｏｇ"),
    "bare point": lambda text: text.replace(" 0.", " ."),
    "whole number with a point": lambda text: text.replace("120", "120.0"),
    "dashes": lambda text: text.replace("rightb", "right-b").replace("_", "-"),
    "words": lambda text: text.replace("rightbottom", "Bottom Right").replace("_", " "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
}

CLASSIC_ONLY = {
    "tabs": lambda text: text.replace(" ", "\t"),
    "indented": lambda text: re.sub("(?m)^", "   ", text),
    "colons": lambda text: re.sub(r"(?m)^(\w+) ", r"\1: ", text),
    "equals": lambda text: re.sub(r"(?m)^(\w+) ", r"\1 = ", text),
    "tight equals": lambda text: re.sub(r"(?m)^(\w+) ", r"\1=", text),
    "decimal commas": lambda text: text.replace(".", ","),
    "commas": lambda text: text.replace(" ", ","),
    "commas and spaces": lambda text: text.replace(" ", ", "),
    "commas of both kinds": lambda text: text.replace(".", ",").replace(" ", ", "),
    "comma between x and y": lambda text: re.sub(r"(\.\d+) 0", r"\1,0", text),
    "semicolons": lambda text: text.replace(" ", ";"),
    "German Excel": lambda text: (
        "sep=;\n;;;\n" + text.replace(" ", ";").replace(".", ",").replace("\n", ";;\n")
    ),
    "quoted cells": lambda text: re.sub(r"\S+", r'"\g<0>"', text.replace(".", ",")).replace(
        " ", ","
    ),
    "header": lambda text: "Name ID X Y\n" + text,
    "header in another order": lambda text: (
        "y,x,id,kind\n" + re.sub(r"(?m)^(\S+) (\S+) (\S+) (\S+)$", r"\4,\3,\2,\1", text)
    ),
    "omitted id": lambda text: text.replace("flower 1", "flower"),
    "any order": lambda text: "".join(text.splitlines(True)[4:] + text.splitlines(True)[:4]),
}

YAML_ONLY = {
    "tabs": lambda text: text.replace("  ", "\t"),
    "document marks": lambda text: f"---\n{text}...\n---\n",
    "decimal comma": lambda text: text.replace("12.5", "12,5"),
    "no space in braces": lambda text: text.replace("x: 0.8", "x:0.8"),
    "quoted numbers": lambda text: text.replace("0.25", "'0.25'"),
    "empty sections": lambda text: "desk:\nkinds:\nchallenge:\n" + text,
    "omitted id": lambda text: text.replace("id: 1, ", ""),
    "merge key": lambda text: text.replace("- {kind: dog", "- &dog {kind: dog").replace(
        "{kind: prey", "{<<: *dog, kind: prey"
    ),
}


@pytest.mark.parametrize("way", [*SAVED, *CLASSIC_ONLY])
def test_classic_text(tmp_path, way):
    assert load(tmp_path, "desk.txt", (SAVED | CLASSIC_ONLY)[way](CLASSIC)) == SCENE


@pytest.mark.parametrize("way", [*SAVED, *YAML_ONLY])
def test_yaml(tmp_path, way):
    assert load(tmp_path, "desk.yaml", (SAVED | YAML_ONLY)[way](YAML)) == SCENE


@pytest.mark.parametrize(
    ("name", "text"),
    [("desk.yaml.txt", YAML), ("DESK.YML", YAML), ("desk", YAML), ("mon bureau é.csv", CLASSIC)],
)
def test_the_name_of_the_file_does_not_matter(tmp_path, name, text):
    assert load(tmp_path, name, text) == SCENE


@pytest.mark.parametrize("name", ["desk.txt", "desk.yaml"])
def test_an_empty_file_has_the_defaults(tmp_path, name):
    scene = load(tmp_path, name, "# nothing yet\n")
    assert (scene.objects, scene.boids.max_number, scene.desk.width) == ((), 300, 1.6)


@pytest.mark.parametrize("typed", ["no", "007", "Zoë", "null", "1.50", "1e3", "0x1F", "2024-01-02"])
def test_ids_are_kept_as_typed(tmp_path, typed):
    classic = load(tmp_path, "a.txt", f"dog {typed} 0.5 0.5")
    modern = load(tmp_path, "a.yaml", f"objects: [{{kind: dog, id: {typed}, x: 0.5, y: 0.5}}]")
    assert classic.objects[0].name == modern.objects[0].name == f"dog-{typed}"


def test_omitted_ids_take_the_numbers_that_are_free(tmp_path):
    scene = load(tmp_path, "a.txt", "dog .1 .5\ndog .3 .5\ndog 1 .5 .5\nbooks .7 .5")
    assert [spec.name for spec in scene.objects] == ["dog-2", "dog-3", "dog-1", "books-1"]


@pytest.mark.parametrize("typed", ["10,000", "10_000", "1e4"])
def test_large_numbers(tmp_path, typed):
    assert load(tmp_path, "a.txt", f"boids {typed} lefttop").boids.max_number == 10_000


def test_an_unquoted_colour_is_not_a_comment(tmp_path):
    scene = load(
        tmp_path,
        "a.yaml",
        "title: 'colour: #123456'\n"
        "objects:\n"
        "- {kind: jelly, x: 0.2, y: 0.2, colour: #FF8800}  # colour: #000000\n"
        "- kind: jelly\n  x: 0.7\n  y: 0.7\n  color: #00aa11 # green\n",
    )
    assert [spec.own["colour"] for spec in scene.objects] == ["#FF8800", "#00aa11"]
    assert scene.title == "colour: #123456"


def test_a_challenge_forgives_the_same_spellings(tmp_path):
    scene = load(
        tmp_path,
        "a.yaml",
        YAML + "challenge:\n  brief: Go.\n  settings: [Field-of-view, MODE, velocity]\n"
        "  goals: [{Goal: In Tune, text: Sing, objects: [Flower 1]}]\n"
        "  solution: [{set: {Mode: Avoid-Distance, velocity: 1e-1}}]",
    )
    assert scene.challenge.settings == ("field_of_view", "mode", "velocity")
    assert scene.challenge.goals[0].objects == ("flower-1",)
    assert scene.challenge.solution[0].set == {"mode": "avoid_distance", "velocity": 0.1}


def test_null_is_no_text_unless_it_is_an_id(tmp_path):
    scene = load(tmp_path, "a.yaml", "title: null\nobjects: [{kind: dog, id: null, x: .5, y: .5}]")
    assert (scene.title, scene.objects[0].name) == ("", "dog-null")
    assert load(tmp_path, "a.json", '{"title": "null"}').title == "null"


@pytest.mark.parametrize("text", ["name,x,y\ndog,1,0.5", "Y;X;Name\n0,5;1;dog"])
def test_a_header_with_no_id_says_which_value_is_which(tmp_path, text):
    [dog] = load(tmp_path, "a.csv", text).objects
    assert (dog.name, dog.x, dog.y) == ("dog-1", 1, 0.5)


@pytest.mark.parametrize("space", ["\t", "\u00a0"])
def test_yaml_is_known_by_its_keys_whatever_space_follows_them(tmp_path, space):
    assert load(tmp_path, "desk.yaml.txt", YAML.replace("\n", f"{space}\n")) == SCENE


def test_a_challenge_names_a_herd_in_any_case(tmp_path):
    text = """
objects: [{kind: prey, x: 0.5, y: 0.5}]
challenge:
  brief: Gather them
  goals: [{goal: gather, text: Gather, number: 5, place: Prey 1, herd: Beans}]
  solution: [{herd: BEANS, set: {rate: 5}}]
  settings: [rate]
"""
    challenge = load(tmp_path, "a.yaml", text).challenge
    assert challenge.goals[0].place == "prey-1"
    assert challenge.goals[0].herd == challenge.solution[0].herd == "beans"


def test_json_as_a_code_editor_keeps_it(tmp_path):
    text = """// My desk
{
  "$schema": "https://example.org/scene.schema.json",
  // The "title": it shows
  "title": "A \\" // B", // and so on
  "boids": {"rate": 5},
}
"""
    scene = load(tmp_path, "a.json", text)
    assert (scene.title, scene.boids.rate) == ('A " // B', 5)
    assert load(tmp_path, "a.yaml", "title: A // B").title == "A // B"
