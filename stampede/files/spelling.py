"""Words and numbers as people type them."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

from stampede.errors import quote, suggestion

_SYNONYMS = {
    "color": "colour",
    "colors": "colours",
    "behavior": "behaviour",
    "center": "centre",
    "topleft": "lefttop",
    "topright": "righttop",
    "bottomleft": "leftbottom",
    "bottomright": "rightbottom",
}
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
GROUPED = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
"""A whole number with commas between its thousands."""


@functools.lru_cache(maxsize=2048)
def squash(word: str) -> str:
    """A word without its case, spaces, dashes and underscores."""
    letters = re.sub(r"[\s_\-\u2010-\u2015]+", "", unicodedata.normalize("NFKC", word)).casefold()
    return _SYNONYMS.get(letters, letters)


def recognise(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is a way of typing, if any."""
    names = list(choices)
    if word in names:
        return word
    letters = squash(word)
    return next((name for name in names if squash(name) == letters), None)


def one_of(word: str, choices: Collection[str], complaint: str) -> str:
    """As `recognise`, or else a `ValueError` that goes on from `complaint` to the word."""
    if name := recognise(word, choices):
        return name
    raise ValueError(f"{complaint} {quote(word)}{suggestion(word[:60], choices)}")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def numbered(stem: str, joint: str, suffix: str = "") -> Iterator[str]:
    """Names to try until one is free: the plain one, and then those numbered from 2."""
    yield stem + suffix
    yield from (f"{stem}{joint}{number}{suffix}" for number in itertools.count(2))


def read_number(text: str, *, whole: bool = False) -> float | int:
    """The number that `text` spells. Raises `ValueError` with the end of a sentence about it."""
    typed = text.translate(_FULL_WIDTH).strip().replace("\u2212", "-").replace("_", "")
    if GROUPED.fullmatch(typed) and (whole or typed.count(",") > 1):
        typed = typed.replace(",", "")
    elif GROUPED.fullmatch(typed.replace(".", ",", 1) if whole else typed):
        thousands = re.sub("[.,]", "", typed)
        small = float(typed.replace(",", ".", 1).replace(",", ""))
        raise ValueError(f"{quote(text)} is ambiguous; write {thousands} or {small:g}")
    typed = typed.replace(",", ".")
    if not _NUMBER.fullmatch(typed):
        raise ValueError(f"must be a number, not {quote(text)}")
    number = float(typed)
    if abs(number) == float("inf"):
        raise ValueError(f"{quote(text)} is too large")
    if whole and not number.is_integer():
        raise ValueError(f"must be a whole number, not {quote(text)}")
    return int(number) if whole else number
