"""Controls that several cards share: for a key's action, for a herd, and for its settings."""

import functools
import math
from collections.abc import Callable, Mapping
from typing import Any

from stampede.app.keys.keymap import with_key
from stampede.app.session.session import Session
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Chip, Scale, Slider
from stampede.app.ui.figures import with_unit
from stampede.app.ui.widgets import Icon, Label, Row, Widget, grid
from stampede.sim.herd.rings import follows_prey
from stampede.sim.scene.settings import BoidSettings
from stampede.sim.scene.steering import STEPS
from stampede.sim.world.view import HerdView

DECLARED = BoidSettings.model_fields

# A scene file may go further than a slider usefully can. If it does, the slider follows.
_REACH = {"max_number": 100_000, "rate": 10_000, "distance": 0.2, "vision": 1, "predator_range": 1}
_LONGEST_NAME = 14


def key_button(
    key: str, action: Callable[[], object], icon: str, tip: str, bound: str = "", **looks: Any
) -> Button:
    """Its tip names the key that is bound to the action `bound`, or else to the action `key`."""
    return Button(key, action, icon=icon, tip=with_key(tip, bound or key), **looks)


@functools.lru_cache(maxsize=64)
def slider_scale(key: str, scene_value: float) -> Scale:
    """Fine near the default, and logarithmic if the top lies far beyond that."""
    field = DECLARED[key]
    low, high = (
        next(getattr(limit, name) for limit in field.metadata if hasattr(limit, name))
        for name in ("ge", "le")
    )
    high = max(_REACH.get(key, high), scene_value)
    usual = field.default or high / 3
    step = min(10 ** math.floor(math.log10(usual / 25)), 1)
    wide = key in _REACH or (low > 0 and high > 4 * usual)
    return Scale(low, high, step, min(usual / 3, 30) if wide else None)


def in_units(key: str, value: float) -> str:
    extra = DECLARED[key].json_schema_extra
    unit = extra.get("unit", "") if isinstance(extra, dict) else ""
    if unit == "m" and value < 1:
        return with_unit(1000 * value, "mm")
    return with_unit(value, str(unit))


def has_effect(settings: BoidSettings, key: str) -> bool:
    """Whether a setting does anything in the herd's present mode."""
    modes = {step.weight.key: step.modes for step in STEPS}
    if key in ("approach", "prey_range"):
        return follows_prey(settings) and (key, settings.body) != ("approach", "moth")
    if key in ("vision", "field_of_view"):
        return settings.mode != "boid"
    if key in ("distance", "follow"):
        # Rules of one's own may read the distance.
        is_read = key == "distance" and settings.mode == "own"
        return is_read or settings.mode in modes["distance_weight"]
    return key not in modes or settings.mode in modes[key]


def _state(session: Session, key: str) -> dict[str, Any]:
    return {"enabled": session.can_set(key), "dimmed": not has_effect(session.herd.settings, key)}


def setting_slider(session: Session, key: str) -> Slider:
    field, value = DECLARED[key], getattr(session.herd.settings, key)
    return Slider(
        key,
        lambda chosen: session.set(**{key: type(field.default)(chosen)}),
        field.title or key,
        value,
        in_units(key, value),
        slider_scale(key, getattr(session.first_settings, key)),
        tip=field.description or "",
        grow=True,
        **_state(session, key),
    )


def range_slider(session: Session) -> Slider:
    """For `prey_range`, whose far end is no limit at all."""
    now = session.herd.settings.prey_range
    top = max(1.0, 1.25 * (session.first_settings.prey_range or 0))
    return Slider(
        "prey_range",
        lambda chosen: session.set(prey_range=chosen if chosen < top else None),
        DECLARED["prey_range"].title or "",
        top if now is None else now,
        "No limit" if now is None else in_units("prey_range", now),
        Scale(0, top, 0.01),
        tip="How far off they notice the sugar cube.",
        grow=True,
        **_state(session, "prey_range"),
    )


def setting_buttons(session: Session, key: str, tips: Mapping[Any, str]) -> list[Button]:
    """A button for each choice, with its tip."""
    return [
        Chip(
            f"{key} {choice}",
            functools.partial(session.set, **{key: choice}),
            choice.replace("_", " ").capitalize(),
            chosen=getattr(session.herd.settings, key) == choice,
            tip=tips[choice],
            **_state(session, key),
        )
        for choice in tips
    ]


def setting_title(session: Session, key: str) -> Row:
    free = session.can_set(key)
    live = free and has_effect(session.herd.settings, key)
    title = Label(DECLARED[key].title or key, theme.STRONG, theme.INK if live else theme.FADED)
    lock: list[Widget] = [] if free else [Icon("lock", theme.COCOA, 13)]
    return Row([title, *lock], 4)


def herd_chooser(session: Session, key: str, columns: int) -> list[Widget]:
    """Nothing, on a desk with one herd. `key` tells one chooser's buttons from another's."""
    herds = sorted(session.game.world.herds, key=lambda herd: herd.settings.max_number == 0)
    chosen = session.herd.name
    buttons = [
        Chip(
            f"{key} herd {herd.name}",
            functools.partial(session.choose_herd, herd.name),
            herd_label(herd),
            chosen=herd.name == chosen,
            tip=f"Show and set the herd named {herd.name[:60]}",
            grow=True,
        )
        for herd in herds
    ]
    return [grid(buttons, min(columns, len(herds)), 4)] if len(herds) > 1 else []


def herd_label(herd: HerdView) -> str:
    """A herd that was given no name goes by its roast, if it has one."""
    look, is_unnamed = herd.settings.look, herd.name == DECLARED["name"].default
    if herd.settings.charge and not herd.flies and (is_unnamed or herd.name == look):
        return f"{look.capitalize()} roast"
    name = look if is_unnamed and look in ("light", "dark") else herd.name
    name = name[0].upper() + name[1:].replace("_", " ")
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
