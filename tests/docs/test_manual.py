"""The manual's examples run, and its links lead somewhere."""

import re
import runpy
from pathlib import Path

import numpy as np
import pytest

from stampede import Game, load_scene

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(*pages):
    return "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in pages)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def run_examples(page, folder, monkeypatch):
    """Run a page's Python as one script, and return its variables."""
    monkeypatch.chdir(folder)
    monkeypatch.setenv("MPLBACKEND", "agg")
    script = folder / "example.py"
    script.write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    return runpy.run_path(str(script), run_name="__main__")


def test_the_api_examples_run(tmp_path, monkeypatch):
    assert run_examples("making/python.md", tmp_path, monkeypatch)["duet"].progress.won


def test_the_encore_example_keeps_a_show_going(tmp_path, monkeypatch):
    assert not run_examples("making/shows.md", tmp_path, monkeypatch)["game"].show.over


def test_the_rules_page_runs_and_its_first_rule_flocks(tmp_path, monkeypatch):
    names = run_examples("making/rules.md", tmp_path, monkeypatch)
    assert names["game"].measures().polarisation > 0.6
    again = names["again"]
    again.step()
    assert not again.boids.kept["fear"].any()
    again.add("predator", *(again.boids.position[0] / (1.6, 0.9)))
    again.step(5)
    assert np.ptp(again.boids.kept["fear"]) > 0.5


def test_the_example_challenge_can_be_won(tmp_path):
    path = tmp_path / "morning.yaml"
    path.write_text(blocks("making/challenges.md", "yaml")[0])
    game = Game(load_scene(path))
    game.follow_solution()
    game.step(30 * 60)
    assert game.progress.stars >= 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    for page in PAGES[1:]:
        assert f"]({page.relative_to(ROOT).as_posix()})" in readme


def test_the_contributors_pages_name_files_that_exist():
    text = text_of(*(ROOT / "docs" / "contributing").glob("*.md"))
    paths = re.findall(r"`([a-z]+/(?:[\w/]+(?:\.py|\.yaml|\.wrl|/))?)`", text)
    assert paths
    for path in paths:
        assert any((ROOT / folder / path).exists() for folder in (".", "stampede", "stampede/sim"))


def test_comments_name_pages_that_exist():
    folders = ("stampede", "scripts", "configs", "sounds", "models")
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    texts = (it.read_text("utf-8") for it in paths if it.suffix in (".py", ".yaml"))
    named = {page for text in texts for page in re.findall(r"docs/[\w/]+\.md", text)}
    assert named and not [page for page in named if not (ROOT / page).exists()]
