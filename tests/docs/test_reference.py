"""The pages on scenes, commands and the jelly say what the product does."""

import re
from pathlib import Path

import numpy as np
import pytest
import trimesh

from stampede import Game, blobs, load_mesh
from stampede.cli import main
from stampede.files.catalogue import catalogue
from stampede.files.scenes.schema import scene_schema
from tests.docs.test_manual import blocks, run_examples
from tests.files.samples import load, own_toy

DOCS = Path(__file__).parents[2] / "docs"
SCENES = (DOCS / "scenes.md").read_text(encoding="utf-8")
MODELS = (DOCS / "models.md").read_text(encoding="utf-8")
ENCORE = (DOCS / "encore.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```(text|yaml)\n(.*?)```", SCENES + MODELS + ENCORE, re.DOTALL)


@pytest.mark.parametrize(("form", "text"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_loads_without_a_warning(tmp_path, caplog, form, text):
    own_toy(tmp_path)
    folder = tmp_path / "mes jouets é"
    assert load(folder, f"desk.{form}", text).objects
    assert not caplog.messages


def test_every_key_and_kind_is_described_with_its_default():
    for name in catalogue():
        assert f"`{name}`" in SCENES
    pages = SCENES + ENCORE + (DOCS / "challenges.md").read_text(encoding="utf-8")
    for part in scene_schema()["$defs"].values():
        is_in_a_table_of_keys = not {"goal", "limit"} & set(part["properties"])
        for key, declared in part["properties"].items():
            assert f"`{key}" in pages
            if is_in_a_table_of_keys and type(default := declared.get("default")) in (int, float):
                assert f"| `{key}` | {default:g} |" in pages


@pytest.mark.parametrize("command", ["play", "check", "run", "render", "list", "replay"])
def test_every_option_is_described(capsys, command):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    offered = set(re.findall(r"--\w+", capsys.readouterr().out)) - {"--help"}
    assert offered and offered <= set(re.findall(r"--\w+", page))


def test_the_example_reads_one_boids_path(tmp_path, monkeypatch):
    paths = tmp_path / "paths.npz"
    (tmp_path / "desk.txt").write_text("rate 600")
    assert main(["run", str(tmp_path / "desk.txt"), "--seconds=0.5", f"--paths={paths}"]) == 0
    names = run_examples("commands.md", tmp_path, monkeypatch)
    game = Game(load(tmp_path, "desk.txt", "rate 600"))
    game.step(30)
    assert [names["x"][-1], names["y"][-1]] == game.boids.position[7].tolist()


def test_the_jellys_python_does_as_its_comments_say(tmp_path, monkeypatch):
    names = run_examples("jelly.md", tmp_path, monkeypatch)
    assert np.ptp(names["pair"].positions[:, 0]) == pytest.approx(2)
    volume = blobs.isosurface(names["field"]).volume
    assert names["jelly"].surface().volume == pytest.approx(volume, rel=0.05)


def test_the_jellys_example_files_load(tmp_path):
    (tmp_path / "blob.wrl").write_text(blocks("jelly.md", "text")[0])
    assert load_mesh(tmp_path / "blob.wrl").movable.tolist() == [False, False, False, True, True]
    trimesh.creation.icosphere(1).export(tmp_path / "rabbit.obj")
    assert "jelly-1" in Game(load(tmp_path, "desk.yaml", blocks("jelly.md", "yaml")[0])).objects
