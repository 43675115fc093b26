"""A key with its modifiers, written as `control-shift-z`.

A key that types is named for its position, by what a US keyboard has there.
Others have Panda3D's names.
"""

import re
import sys

TYPING_ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'`", "\\zxcvbnm,./")
_OTHER_TYPING = "<+*"
"""The extra key of a European keyboard, and two of the keypad's."""
_CAPS = {
    "arrow_left": "←",
    "arrow_right": "→",
    "arrow_up": "↑",
    "arrow_down": "↓",
    "page_up": "PgUp",
    "page_down": "PgDn",
    "delete": "Del",
    "insert": "Ins",
    "escape": "Esc",
}
FUNCTION_KEYS = frozenset(f"f{number}" for number in range(1, 17))
_BINDABLE = {
    *"".join(TYPING_ROWS),
    *_OTHER_TYPING,
    *FUNCTION_KEYS,
    *(_CAPS.keys() - {"escape"}),
    *("space", "backspace", "home", "end", "pause"),
}


def join(key: str, *, control: bool = False, shift: bool = False) -> str:
    return "control-" * control + "shift-" * shift + key


def split(chord: str) -> tuple[str, str]:
    """Its modifiers, and its key."""
    key = re.sub(r"^(control-)?(shift-)?", "", chord)
    return chord.removesuffix(key), key


def is_bindable(chord: str) -> bool:
    """Escape, Tab and Enter are kept for the interface, so that there is always a way back."""
    return split(chord)[1] in _BINDABLE


def is_mac() -> bool:
    return sys.platform == "darwin"


def modifiers_label(modifiers: str) -> str:
    control = "Cmd+" if is_mac() else "Ctrl+"
    return modifiers.replace("control-", control).replace("shift-", "Shift+")


def named_key_label(key: str) -> str:
    return "Click" if key == "mouse1" else _CAPS.get(key, key.capitalize())
