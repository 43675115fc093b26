"""The pages on scenes, commands and the jelly say what the product does."""

import re

import numpy as np
import pytest
import trimesh

from stampede import Game, blobs, load_mesh, load_scene
from stampede.app.campaign.unlocking import PLACE_STARS
from stampede.cli import main
from stampede.files.catalogue import catalogue
from stampede.files.scenes import shipped
from stampede.files.scenes.classic import SETTINGS
from stampede.files.scenes.schema import scene_schema
from stampede.sim.scene.settings import BoidSettings
from tests.docs.test_manual import blocks, run_examples, text_of
from tests.files.samples import load, own_toy

SCENES = text_of(*(f"making/{it}.md" for it in ("classic", "scenes", "objects", "models", "shows")))
EXAMPLES = re.findall(r"```(text|yaml)\n(.*?)```", SCENES, re.DOTALL)


@pytest.mark.parametrize(("form", "text"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_loads_without_a_warning(tmp_path, caplog, form, text):
    own_toy(tmp_path)
    folder = tmp_path / "mes jouets é"
    assert load(folder, f"desk.{form}", text).objects
    assert not caplog.messages


def test_every_kind_is_listed_with_its_size():
    for name, kind in catalogue().items():
        size = "×".join(f"{100 * side:g}" for side in kind.box)
        assert f"| `{name}` | {size} |" in SCENES


def test_the_classic_table_has_each_statement_with_its_default():
    rows = re.findall(r"^\| `([a-z]+) [A-Z ]+` \| `?(.*?)`? \|", SCENES, re.MULTILINE)
    usual = BoidSettings()
    defaults = {key: str(getattr(usual, key)).removesuffix(".0") for key in SETTINGS}
    assert dict(rows) == defaults | {"boids": f"{usual.max_number} {usual.mug}"}


def test_the_players_pages_list_the_challenges_in_order_and_the_shows():
    campaign = text_of("playing/campaign.md")
    listed = re.findall(r"`(\w+)`", campaign[campaign.index("| Chapter |") :])
    chapters = [name for chapter in shipped.chapters() for name in chapter.challenges]
    assert listed == chapters + shipped.practice()
    for name in shipped.shows():
        stars = PLACE_STARS[load_scene(name).desk.place]
        assert f"| `{name}` | {stars} |" in text_of("playing/encore.md")


def test_every_key_is_described_with_its_default():
    pages = SCENES + text_of("making/challenges.md", "making/jelly.md")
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
    page = text_of("making/commands.md", *["playing/clips.md"] * (command == "render"))
    offered = set(re.findall(r"--\w+", capsys.readouterr().out)) - {"--help"}
    assert offered and offered <= set(re.findall(r"--\w+", page))


def test_the_example_reads_one_boids_path(tmp_path, monkeypatch):
    paths = tmp_path / "paths.npz"
    (tmp_path / "desk.txt").write_text("rate 600")
    assert main(["run", str(tmp_path / "desk.txt"), "--seconds=0.5", f"--paths={paths}"]) == 0
    names = run_examples("making/commands.md", tmp_path, monkeypatch)
    game = Game(load(tmp_path, "desk.txt", "rate 600"))
    game.step(30)
    assert [names["x"][-1], names["y"][-1]] == game.boids.position[7].tolist()


def test_the_jellys_python_does_as_its_comments_say(tmp_path, monkeypatch):
    names = run_examples("making/jelly.md", tmp_path, monkeypatch)
    assert np.ptp(names["pair"].positions[:, 0]) == pytest.approx(2)
    volume = blobs.isosurface(names["field"]).volume
    assert names["jelly"].surface().volume == pytest.approx(volume, rel=0.05)


def test_the_jellys_example_files_load(tmp_path):
    (tmp_path / "blob.wrl").write_text(blocks("making/jelly.md", "text")[0])
    assert load_mesh(tmp_path / "blob.wrl").movable.tolist() == [False, False, False, True, True]
    trimesh.creation.icosphere(1).export(tmp_path / "rabbit.obj")
    assert (
        "jelly-1" in Game(load(tmp_path, "desk.yaml", blocks("making/jelly.md", "yaml")[0])).objects
    )
