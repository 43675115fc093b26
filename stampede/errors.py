"""The one exception that bad input raises, and the wording that its messages share."""

import difflib
import unicodedata
from collections.abc import Iterable

_FLIPS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""These would turn round the rest of a message."""


class StampedeError(Exception):
    """Bad input or a missing facility. The message is fit to show to the user as it is."""


class RuleError(StampedeError):
    """A mistake in one of the user's own rules."""

    def __init__(self, message: str, rule: str = "", herd: str = "") -> None:
        super().__init__(message)
        self.rule, self.herd = rule, herd


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown `word`: the likeliest choice, or else all of them."""
    names = list(choices)
    if close := difflib.get_close_matches(word.lower(), names, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; choose from {', '.join(names)}" if names else ""


def quote(text: object) -> str:
    """A user's text, fit for one line of a message."""
    shown = "".join(c if is_one_line(c) else repr(c)[1:-1] for c in str(text)[:61])
    return f"'{shown[:57]}...'" if len(shown) > 60 else f"'{shown}'"


def is_one_line(text: str) -> bool:
    """Whether it has no break or control code. Wide spaces and the joiners of emoji are fine."""
    return not any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _FLIPS for c in text)
