"""The desks and challenges that come with the game."""

import datetime
import functools
import re
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

import yaml

from stampede.resources import CONFIGS

DEFAULT_DESK = "default"
YAML_SUFFIXES = (".yaml", ".yml", ".json")
SCENE_SUFFIXES = (*YAML_SUFFIXES, ".txt")

_TITLE = re.compile(r"^title:.*", re.MULTILINE)
_ADVICE = re.compile(r"(#.*\n)*?#.*[.!?]\n")
_NUMBER = re.compile(r"^  (order|stars_to_open): (\d+)", re.MULTILINE)


class Outline(NamedTuple):
    """What lists say of a shipped file. Parsing every file for so little would slow them."""

    title: str
    advice: str
    """Its first comment line, or as many as it takes to end a sentence."""
    order: int = 0
    stars_to_open: int = 0


class Chapter(NamedTuple):
    title: str
    challenges: list[str]
    """In order, with the B-sides last."""
    b_sides: Mapping[str, int] = MappingProxyType({})
    """For each, the chapter's stars that open it."""

    @property
    def main(self) -> list[str]:
        """The challenges that are no B-sides."""
        return [name for name in self.challenges if name not in self.b_sides]


@functools.cache
def outline(path: Path) -> Outline:
    text = path.read_text(encoding="utf-8")
    title, advice = _TITLE.search(text), _ADVICE.match(text)
    return Outline(
        str(yaml.safe_load(title[0])["title"]) if title else "",
        " ".join(line.lstrip("# ") for line in advice[0].splitlines()) if advice else "",
        **{key: int(number) for key, number in _NUMBER.findall(text)},
    )


def shipped() -> dict[str, list[str]]:
    """The names of the desks, the default first; the challenges, practice first; and the shows."""
    desks = sorted(shipped_files("desks"), key=lambda name: name != DEFAULT_DESK)
    campaign = [name for chapter in chapters() for name in chapter.challenges]
    return {"desks": desks, "challenges": practice() + campaign, "shows": shows()}


def practice() -> list[str]:
    """The challenges that stand outside the campaign."""
    return _in_order(_files_in(CONFIGS / "challenges"))


def shows() -> list[str]:
    """One for each place, in the campaign's order, and then the daily show."""
    return _in_order(shipped_files("shows"))


def daily_seed() -> int:
    """It reads as today's date does, such as 20270102."""
    return int(f"{datetime.date.today():%Y%m%d}")


def chapters() -> list[Chapter]:
    titles = yaml.safe_load((CONFIGS / "campaign/chapters.yaml").read_text(encoding="utf-8"))
    return [_chapter(title, CONFIGS / "campaign" / folder) for folder, title in titles.items()]


def shipped_files(group: str) -> dict[str, Path]:
    """`group` is "desks", "challenges", "shows", "examples" or "blobs"."""
    campaign = _files_in(CONFIGS / "campaign", "*/*") if group == "challenges" else {}
    return _files_in(CONFIGS / group) | campaign


def examples() -> dict[str, Path]:
    """The rules files. Each has a desk of the same name beside it."""
    return {path.stem: path for path in sorted((CONFIGS / "examples").glob("*.py"))}


def _files_in(folder: Path, pattern: str = "*") -> dict[str, Path]:
    return {
        path.stem: path for path in sorted(folder.glob(pattern)) if path.suffix in SCENE_SUFFIXES
    }


def _in_order(files: dict[str, Path]) -> list[str]:
    return sorted(files, key=lambda name: outline(files[name]).order)


def _chapter(title: str, folder: Path) -> Chapter:
    names = _in_order(files := _files_in(folder))
    b_sides = {name: stars for name in names if (stars := outline(files[name]).stars_to_open)}
    return Chapter(title, names, b_sides)
