"""The one exception that bad input raises, and the wording that its messages share."""

import difflib
from collections.abc import Iterable


class StampedeError(Exception):
    """Bad input or a missing facility. The message is fit to show to the user as it is."""


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown `word`: the likeliest choice, or else all of them."""
    names = list(choices)
    if close := difflib.get_close_matches(word.lower(), names, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; choose from {', '.join(names)}" if names else ""
