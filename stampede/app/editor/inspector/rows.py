"""A row of controls for any key, chosen by what its declaration says."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from pydantic import BaseModel

from stampede.app.editor import revisions
from stampede.app.editor.inspector.keys import LONGEST_TEXT, Key, in_words, keys_of
from stampede.app.editor.own_files import FILE_KEYS, OwnFiles
from stampede.app.editor.pages import choice_page, text_page
from stampede.app.editor.pointing import Pointing, Question
from stampede.app.editor.workbench import Workbench
from stampede.app.ui import theme
from stampede.app.ui.controls import Button, Chip, Slider
from stampede.app.ui.text_box import Typing
from stampede.app.ui.widgets import Label, Row, Widget, grid
from stampede.files.models.gltf.clips import CLIP_KEYS, NO_CLIP
from stampede.files.models.gltf.measuring import check_model
from stampede.files.scenes.resolving import HERD_KEYS, OBJECT_KEYS, OWN_BEHAVIOURS, shipped_parts
from stampede.music.general_midi import INSTRUMENTS
from stampede.sim.scene.challenge import Melody
from stampede.sim.scene.keys import KeyPath
from stampede.sim.scene.scene import Scene
from stampede.sim.scene.settings import BoidSettings

_TITLE_WIDTH = 96
_PROSE = ("text", "brief", "hint")
_COLOURS = {
    "Cherry": "#d8323c",
    "Orange": "#f08a24",
    "Lemon": "#f2d02e",
    "Lime": "#6fc13e",
    "Sky": "#3aa0e8",
    "Plum": "#8a54c8",
    "Pink": "#f078b4",
    "Cream": "#f4e8d0",
}


def small_button(
    key: str, action: Callable[[], object], icon: str, tip: str, on: bool = True
) -> Button:
    return Button(key, action, icon=icon, tip=tip, enabled=on, style=theme.SMALL, tall=22)


def heading(text: str, *buttons: Widget) -> Row:
    return Row([Label(text, theme.HEADING, theme.CORAL, grow=True), *buttons], 4)


def value_row(
    key: str, title: str, shown: str, action: Callable[[], object], last: Widget, **looks: Any
) -> Row:
    button = Chip(key, action, shown[:80], grow=True, **looks)
    return Row([Label(title, theme.STRONG, width=_TITLE_WIDTH), button, last], 4)


class Rows:
    def __init__(self, bench: Workbench, pointing: Pointing, files: OwnFiles) -> None:
        self._bench, self._pointing, self._files = bench, pointing, files

    def of(
        self, work: Scene, path: KeyPath, names: Iterable[str], prefix: str = ""
    ) -> list[Widget]:
        """For some keys of one part of the scene. `prefix` tells its controls from another's."""
        owner, rows = revisions.value_at(work, path), []
        for name in names:
            key, value = keys_of(owner.__class__)[name], revisions.value_at(owner, (name,))
            rows.append(self._row(key, (*path, name), value, prefix + name))
            if isinstance(value, BaseModel):
                rows += self.of(work, (*path, name), type(value).model_fields, f"{prefix}{name} ")
        return rows

    def point(self, path: KeyPath, prompt: str = "") -> None:
        """Ask for a key's objects or spots."""
        bench = self._bench
        owner = revisions.value_at(bench.work, path[:-1])
        key = keys_of(owner.__class__)[str(path[-1])]
        usual = "Click each spot in turn" if key.is_spots else "Click an object"
        usual = "Click objects to add or drop them" if key.is_list and not key.is_spots else usual
        question = Question(
            prompt or f"{key.title}: {usual.lower()}",
            lambda work, answer: revisions.changed(work, path, answer, bench.kinds),
            (lambda work: revisions.value_at(work, path)) if key.is_list else None,
            spots=key.is_spots,
            repeats=isinstance(owner, Melody),
        )
        self._pointing.ask(question, f"Nothing on the desk would do. {key.help}")

    def _row(self, key: Key, path: KeyPath, value: Any, label: str) -> Widget:
        change = partial(self._bench.change, path)
        last: Widget = Widget(width=24)
        if not key.field.is_required() and value != key.default:
            tip = "Leave it out" if key.default is None else f"Back to {key.shown(key.default)}"
            last = small_button(f"reset {label}", partial(change, key.default), "undo", tip)
        if key.is_number:
            type_in = partial(self._type, key, path)
            pencil = small_button(f"type {label}", type_in, "pencil", "Type a number")
            return Row([self._slider(key, path, value, label), pencil, last], 4)
        action, icon = self._action(key, path, value)
        tip = " ".join(filter(None, (key.help, value if key.name in _PROSE else "")))
        shown = "Where you put it" if isinstance(value, BaseModel) else key.shown(value)
        return value_row(
            f"key {label}", key.title, shown, action, last, icon=icon, tip=tip, chosen=value is True
        )

    def _slider(self, key: Key, path: KeyPath, value: Any, label: str) -> Slider:
        scale, value = key.scale(), self._as_it_is(path) if value is None else value
        knob = scale.low if value is None else value
        if key.unit == "°" and not 0 <= knob <= scale.high:
            knob %= 360
        return Slider(
            f"key {label}",
            lambda chosen: self._bench.slide(path, key.others[0](chosen)),
            key.title,
            knob,
            key.shown(value),
            scale,
            tip=key.help,
            grow=True,
        )

    def _as_it_is(self, path: KeyPath) -> float | None:
        """What a length that is left out comes to."""
        match path:
            case ("desk", "sugar"):
                return self._bench.work.sugar
            case ("kinds", str(kind), "size"):
                return max(self._bench.kinds[kind].box or (0,))
            case ("objects", int(index), str(key)):
                thing = list(self._bench.session.game.world.things.values())[index]
                width, _, height = thing.size
                if key == "reach":
                    return _usual_reach(thing.kind.behaviour)
                return {"size": max(thing.size), "width": width, "rise": height}.get(key)
        return None

    def _action(self, key: Key, path: KeyPath, value: Any) -> tuple[Callable[[], object], str]:
        if key.others == (bool,):
            return partial(self._bench.change, path, not value), "check" if value else ""
        if choices := self._clips(path) if key.name in CLIP_KEYS else self._choices(key):
            return partial(self._choose, key, path, choices), "down"
        if key.is_spots or key.name in OBJECT_KEYS:
            return partial(self.point, path), "pointer"
        if key.name in FILE_KEYS:
            return partial(self._files.choose_for, path), "open"
        return partial(self._type, key, path), "pencil"

    def _clips(self, path: KeyPath) -> Mapping[Any, str]:
        work = self._bench.work
        file = revisions.value_at(work, path[:-1]).model
        names = [clip.name for clip in check_model(work.assets[file], file)] if file else []
        return {name: name for name in names} | {NO_CLIP: "No clip"}

    def _choices(self, key: Key) -> Mapping[Any, str]:
        """Its own, or those that the scene allows."""
        world = self._bench.session.game.world
        names: Iterable[Any] = ()
        if key.words:
            names = key.words
        elif key.name in HERD_KEYS:
            return {herd.name: herd.name for herd in world.herds}
        elif key.name == "kind":
            return {name: kind.title or name for name, kind in world.assets.kinds.items()}
        elif key.name == "settings":
            return {name: each.title for name, each in keys_of(BoidSettings).items()}
        elif key.name == "instrument":
            names = INSTRUMENTS
        elif key.name == "behaviour":
            names = OWN_BEHAVIOURS
        elif key.name == "part":
            names = shipped_parts()
        return {name: in_words(name) for name in names}

    def _choose(self, key: Key, path: KeyPath, choices: Mapping[Any, str]) -> None:
        bench, several = self._bench, key.is_list and not key.words

        def chosen() -> tuple[Any, ...]:
            value = revisions.value_at(bench.work, path)
            return value if several else (value,)

        def choose(value: Any) -> None:
            toggled = [each for each in choices if (each in chosen()) != (each == value)]
            bench.change(path, tuple(toggled) if several else value)

        def type_instead() -> None:
            bench.dialogs.back()
            self._type(key, path)

        can_be_typed = key.words and key.others
        more = [Button("type it", type_instead, "Type it…", "pencil")] if can_be_typed else []
        offered = {None: key.shown(None), **choices} if key.optional else choices
        page = choice_page(
            bench.dialogs, key.title, key.help, offered, chosen, choose, stays=several, more=more
        )
        bench.dialogs.open(page)

    def _type(self, key: Key, path: KeyPath) -> None:
        bench = self._bench
        text = key.typed(revisions.value_at(bench.work, path))
        typing = Typing(text, LONGEST_TEXT, 3 if key.name in _PROSE else 1)

        def accept(text: str) -> bool:
            return bench.change(path, key.read(text))

        def pick(colour: str) -> None:
            bench.dialogs.back()
            accept(colour)

        swatches = [
            Button(f"choose {name}", partial(pick, colour), name)
            for name, colour in _COLOURS.items()
        ]
        more = [grid(swatches, 4)] if "#" in (key.limit("pattern") or "") else []
        words = f"{key.help} {_range(key)}".strip()
        bench.dialogs.open(text_page(bench.dialogs, key.title, words, typing, accept, more))


def _usual_reach(behaviour: str) -> float:
    from stampede.sim.kinds.machines import cat, catapult, fan  # Their kernels are slow to load.

    return {"cat": cat.REACH, "catapult": catapult.REACH, "fan": fan.REACH}[behaviour]


def _range(key: Key) -> str:
    low, high = key.limit("ge", "gt"), key.limit("le", "lt")
    if not key.is_number or low is None or key.unit == "°":
        return "Put commas between values." if key.is_list else ""
    return f"From {key.shown(low)} {'up' if high is None else 'to ' + key.shown(high)}."
