"""Everything that a key can do. The bindings, the help and the page of keys all come from here."""

from typing import NamedTuple


class Letter(str):
    """A default that goes to whichever key bears its letter, as Ctrl+Z does.

    A plain string keeps to its position on the keyboard, as W, A, S and D do.
    """


class Action(NamedTuple):
    name: str
    """As the settings file has it."""
    title: str
    defaults: tuple[str, ...]
    repeats: bool = False
    everywhere: bool = False
    """Whether it also works while a dialog is open."""
    fixed: bool = False
    """Whether its key cannot be changed."""


Line = tuple[str, tuple[Action, ...]]
"""Words of the help, and the actions that they tell of together."""


def _line(words: str, *actions: Action) -> Line:
    return words, actions


SECTIONS: dict[str, tuple[Line, ...]] = {
    "Camera": (
        _line(
            "Pan",
            Action("pan_forward", "Pan forward", ("w",)),
            Action("pan_left", "Pan left", ("a",)),
            Action("pan_back", "Pan back", ("s",)),
            Action("pan_right", "Pan right", ("d",)),
        ),
        _line(
            "Turn and zoom",
            Action("look_left", "Turn camera left", ("arrow_left",)),
            Action("look_right", "Turn camera right", ("arrow_right",)),
            Action("zoom_in", "Zoom in", ("arrow_up",)),
            Action("zoom_out", "Zoom out", ("arrow_down",)),
        ),
        _line(
            "Raise and lower",
            Action("raise", "Raise camera", ("page_up", "i")),
            Action("lower", "Lower camera", ("page_down", "k")),
        ),
        _line(
            "Three-quarter, top-down, mug",
            Action("view_1", "Three-quarter view", ("1",)),
            Action("view_2", "Top-down view", ("2",)),
            Action("view_3", "View from the mug", ("3",)),
        ),
        _line("Ride behind a bean", Action("view_4", "Ride behind a bean", ("4",))),
        _line(
            "Show what really collides", Action("dimensions", "Dimension view", ("f1", Letter("b")))
        ),
    ),
    "Window": (
        _line(
            "Full screen; screenshot",
            Action("fullscreen", "Full screen", ("f11", Letter("f")), everywhere=True),
            Action("screenshot", "Screenshot", ("f12", Letter("p")), everywhere=True),
        ),
        _line(
            "Mute; quieter; louder",
            Action("mute", "Mute", (Letter("m"),)),
            Action("quieter", "Quieter", ("-",), repeats=True),
            Action("louder", "Louder", ("=", "+"), repeats=True),
        ),
        _line(
            "Hide the interface; help; quit",
            Action("hide", "Hide the interface", (Letter("u"),)),
            Action("help", "Help", (Letter("h"), "f2", "shift-/")),
            Action("quit", "Quit", (Letter("control-q"),), everywhere=True),
        ),
    ),
    "Game": (
        _line(
            "Start or pause; restart",
            Action("pause", "Start or pause", ("space",)),
            Action("restart", "Restart", (Letter("r"),)),
        ),
        _line(
            "Draw a trail; rub it out; next route",
            Action("draw", "Draw a trail", (Letter("t"),)),
            Action("rub_out", "Rub out a trail", (Letter("g"),)),
            Action("next_route", "Choose the next route", (Letter("n"),)),
        ),
        _line(
            "Challenges, editor: turn a thing",
            Action("turn_left", "Turn a thing left", ("z",), repeats=True),
            Action("turn_right", "Turn a thing right", ("x",), repeats=True),
        ),
        _line(
            "Menu: campaign, desks, settings",
            Action("menu", "Menu", ("escape",), everywhere=True, fixed=True),
        ),
        _line(
            "Quick save; quick load",
            Action("quick_save", "Quick save", ("f5",)),
            Action("quick_load", "Quick load", ("f9",)),
        ),
        _line("Reach the panel by keyboard", Action("focus", "Next control", ("tab",), fixed=True)),
    ),
    "Lab": (
        _line("Open the lab, then click a bean", Action("lab", "The lab", (Letter("l"),))),
        _line("Single step", Action("step", "Single step", (".",), repeats=True)),
        _line(
            "Slower; faster", Action("slower", "Slower", ("[",)), Action("faster", "Faster", ("]",))
        ),
        _line("Colour the herd", Action("colour", "Colour the herd", (Letter("c"),))),
    ),
    "Editor": (
        _line("Add things; lay rows and towers", Action("editor", "The editor", (Letter("e"),))),
        _line(
            "Delete; select all of a text",
            Action("remove", "Delete a thing", ("delete", "backspace")),
            Action("select_all", "Select all", (Letter("control-a"),), everywhere=True, fixed=True),
        ),
        _line(
            "Duplicate; save the desk",
            Action("duplicate", "Duplicate", (Letter("control-d"),)),
            Action("save_desk", "Save the desk", (Letter("control-s"),)),
        ),
        _line(
            "Undo; redo",
            Action("undo", "Undo", (Letter("control-z"),), repeats=True),
            Action("redo", "Redo", (Letter("control-y"), Letter("control-shift-z")), repeats=True),
        ),
    ),
}
ACTIONS = tuple(action for lines in SECTIONS.values() for _, actions in lines for action in actions)
