"""docs/scenes.md and docs/commands.md say what the product does."""

import re
from pathlib import Path

import pytest

from stampede.cli import main
from stampede.files.kit import catalogue
from stampede.files.schema import scene_schema
from tests.files.samples import load, own_toy

DOCS = Path(__file__).parents[2] / "docs"
SCENES = (DOCS / "scenes.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```(text|yaml)\n(.*?)```", SCENES, re.DOTALL)


@pytest.mark.parametrize(("form", "text"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_loads_without_a_warning(tmp_path, caplog, form, text):
    own_toy(tmp_path)
    folder = tmp_path / "mes jouets é"
    assert load(folder, f"desk.{form}", text).objects
    assert not caplog.messages


def test_every_key_and_kind_is_described_with_its_default():
    for name in catalogue():
        assert f"`{name}`" in SCENES
    for part in scene_schema()["$defs"].values():
        is_in_a_table_of_keys = not {"goal", "limit"} & set(part["properties"])
        for key, declared in part["properties"].items():
            assert f"`{key}" in SCENES
            if is_in_a_table_of_keys and type(default := declared.get("default")) in (int, float):
                assert f"| `{key}` | {default:g} |" in SCENES


@pytest.mark.parametrize("command", ["play", "check", "run", "render", "list", "replay"])
def test_every_option_is_described(capsys, command):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    offered = set(re.findall(r"--\w+", capsys.readouterr().out)) - {"--help"}
    assert offered and offered <= set(re.findall(r"--\w+", page))
