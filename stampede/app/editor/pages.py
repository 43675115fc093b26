"""The pages on which a value is chosen or typed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

from stampede.app.ui import theme
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Dialogs, Page, Pager
from stampede.app.ui.text_box import Typing
from stampede.app.ui.widgets import Label, Widget, grid

_WIDTH = 420


def choice_page(
    dialogs: Dialogs,
    title: str,
    help: str,
    choices: Mapping[Any, str],
    chosen: Callable[[], Collection[Any]],
    choose: Callable[[Any], object],
    *,
    stays: bool = False,
    more: Sequence[Button] = (),
) -> Page:
    """`choices` gives each value its words. With `stays`, several can be chosen in turn."""
    pager = Pager("choices", columns=3 if len(choices) > 4 else 2, rows=10)

    def click(value: Any) -> None:
        if not stays:
            dialogs.back()
        choose(value)

    def button(now: Collection[Any], value: Any) -> Button:
        return Button(f"choose {value}", partial(click, value), choices[value], chosen=value in now)

    def body() -> list[Widget]:
        done = [Button("done", dialogs.back, "Done", primary=True)] * stays
        last = [grid([*more, *done], len(more) + stays)] if more or stays else []
        return [*_help(help), *pager.show(list(choices), partial(button, chosen())), *last]

    return Page(title, body, _WIDTH)


def text_page(
    dialogs: Dialogs,
    title: str,
    help: str,
    typing: Typing,
    accept: Callable[[str], bool],
    more: Sequence[Widget] = (),
) -> Page:
    """If `accept` refuses the text, the page stays, with what was typed."""

    def submit() -> None:
        if accept(typing.text):
            dialogs.back()

    def body() -> list[Widget]:
        box = typing.box("text", submit, _WIDTH)
        return [*_help(help), *more, box, Button("confirm", submit, "OK", primary=True, tall=34)]

    return Page(title, body, _WIDTH)


def _help(text: str) -> list[Widget]:
    return [Label(text, theme.BODY, theme.COCOA, lines=4)] if text else []
