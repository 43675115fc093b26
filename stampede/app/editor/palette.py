"""The card of things to put on the desk, by a click or a drag."""

import functools
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from stampede.app.editor.own_files import OwnFiles
from stampede.app.editor.workbench import Workbench
from stampede.app.hud.sugar import take_sugar
from stampede.app.input.drags import Carry, CarryLoose, Drag
from stampede.app.input.strokes import point_under
from stampede.app.keys.keymap import with_key
from stampede.app.session.editing import Tool
from stampede.app.ui import theme
from stampede.app.ui.canvas import Canvas, Rect
from stampede.app.ui.card import Card, Dock, Face
from stampede.app.ui.controls import Button, Chip, Pressable, choice_buttons
from stampede.app.ui.interface import Pixel
from stampede.app.ui.widgets import Column, Label, Row, Widget, grid
from stampede.files.atomic import scratch_folder
from stampede.files.sounds import decode_sound
from stampede.resources import THUMBNAILS
from stampede.sim.desk.thing import size_of
from stampede.sim.scene.behaviours import BEHAVIOURS
from stampede.sim.scene.scene import KindSpec, ObjectSpec
from stampede.view.film import thumbnail
from stampede.view.picking import Pick

GROUPS = ("Toys", "Leading", "Levels", "Props", "Loose", "Machines", "Yours")
_COLUMNS, _WIDTH = 9, 670
_CAPTION = theme.TAG._replace(size=11.5)
_LAYERS: dict[Tool, tuple[str, str]] = {
    "domino": ("Domino row", "Drag along the desk"),
    "block": ("Tower", "Press on the desk, drag up"),
    "chime": ("Chime row", "Drag along the desk"),
    "wall": ("Draw walls", "Drag from end to end"),
}
_BRINGERS = {
    "model": "A glTF model becomes a toy",
    "sound": "A WAV, MP3, Opus or other loop becomes a toy that plays it",
    "mesh": "An OBJ, STL, PLY, glTF or VRML shape becomes a jelly",
}


def group_of(kind: KindSpec) -> str:
    traits = BEHAVIOURS[kind.behaviour]
    tests = {
        "Yours": kind.model,
        "Toys": traits.living,
        "Leading": "patrol" in traits.keys.model_fields or traits.refills,
        "Loose": traits.loose,
        "Levels": traits.walkway or kind.platform,
        "Machines": traits.keys.model_fields,
    }
    return next((group for group, passed in tests.items() if passed), "Props")


@dataclass
class Item(Pressable):
    """A picture or an icon over a caption."""

    text: str
    picture: Path | str
    chosen: bool = False
    carry: Callable[[], Drag] | None = field(default=None, compare=False)

    def height(self, width: float) -> float:
        return 64

    def pull_out(self) -> Drag | None:
        return self.carry() if self.carry else None

    def paint_highlighted(self, canvas: Canvas, rect: Rect, hovered: bool, held: bool) -> None:
        colour, ink = (theme.TEAL, theme.WHITE) if self.chosen else (theme.BISCUIT, theme.INK)
        face = self.paint_background(canvas, rect, colour, hovered, held or self.chosen)
        x, y = face.middle
        if isinstance(self.picture, Path):
            canvas.picture(self.picture, x, y - 7, 42)
        else:
            canvas.icon(self.picture, x, y - 7, 28, ink)
        for line in theme.wrap(self.text, _CAPTION, face.width - 2, 1):
            canvas.text(line, x, y + 22, _CAPTION, ink, 0.5)


class Palette:
    def __init__(self, bench: Workbench, files: OwnFiles) -> None:
        self._bench, self._files, self._pictures = bench, files, _OwnPictures(bench)
        self._group, self._first = GROUPS[0], 0

    def update(self) -> None:
        """Drawing a picture takes a frame of its own, so it is not left to `card`."""
        if self._group == "Yours":
            self._pictures.draw_one()

    def card(self) -> Card:
        names, tab = {group: group for group in GROUPS}, partial(Chip, tall=24)
        tabs: list[Widget] = [*choice_buttons("group ", names, self._group, self._open, tab)]
        tool = self._bench.session.tool
        advice = _LAYERS[tool][1] if tool in _LAYERS else ""
        tabs.append(Label(advice, theme.STRONG, theme.TEAL, 1, grow=True))
        items = self._items()
        self._first = min(max(self._first, 0), max(len(items) - _COLUMNS, 0))
        if len(items) > _COLUMNS:
            tabs += [
                Button(f"palette {icon}", partial(self._scroll, step), icon=icon, tall=24)
                for icon, step in (("back", -_COLUMNS), ("forward", _COLUMNS))
            ]
        shown = grid(items[self._first :][:_COLUMNS], _COLUMNS, 4)
        face = Face(Column([Row(tabs, 4), shown], 6, width=_WIDTH), (12, 10))
        return Card("palette", face, Dock.BOTTOM, reserves="bottom", scroll=self._scroll)

    def _open(self, group: str) -> None:
        self._group, self._first = group, 0

    def _scroll(self, items: int) -> None:
        self._first += items

    def _items(self) -> list[Widget]:
        bench, session = self._bench, self._bench.session
        kinds = {name: it for name, it in bench.kinds.items() if group_of(it) == self._group}
        items: list[Widget] = []
        if self._group == "Yours":
            for key, tip in _BRINGERS.items():
                bring = partial(self._files.bring, key)
                items.append(Item(f"bring {key}", bring, f"{key.capitalize()}…", "open", tip=tip))
        for tool, (text, advice) in _LAYERS.items():
            if tool in kinds:
                take = partial(bench.once_warm, tool, partial(session.tools.toggle, tool))
                items.append(
                    Item(f"lay {tool}", take, text, "copy", session.tool == tool, tip=advice)
                )
        for name, kind in kinds.items():
            picture = self._pictures.get(kind) if kind.model else _shipped_picture(name)
            drag = partial(_CarryNew, bench, name)
            title = kind.title or name
            tip = f"{title}: drag it onto the desk"
            items.append(
                Item(f"add {name}", partial(self._add, name), title, picture, carry=drag, tip=tip)
            )
        if self._group == "Leading":
            draw = partial(take_sugar, session, "draw", bench.notices)
            tip = with_key("Draw a sugar trail", "draw")
            items.append(Item("lay trail", draw, "Trail", "trail", session.tool == "draw", tip=tip))
        return items

    def _add(self, kind: str) -> None:
        """In the middle of the view, or as near to it as there is room."""
        bench, pose = self._bench, self._bench.view.camera.pose
        bench.session.tools.take(None)
        bench.once_warm(kind, partial(_put_down, bench, kind, pose.x, pose.y))


class _CarryNew(Drag):
    """A new object, which is carried from the moment that its kind is ready."""

    def __init__(self, bench: Workbench, kind: str) -> None:
        self._bench, self._kind = bench, kind
        self._carry: Carry | None = None
        self._pointer: Pixel | None = None
        self._ready = self._dropped = False
        bench.session.tools.take(None)
        bench.once_warm(kind, self._warmed)

    def move(self, pointer: Pixel) -> None:
        self._pointer, bench = pointer, self._bench
        if self._ready and (point := point_under(bench.session, bench.picker, pointer)):
            self._ready = False
            if _put_down(bench, self._kind, *point, stacks=True):
                thing = bench.session.game.world.things[bench.chosen or ""]
                carry = CarryLoose if thing.traits.loose else Carry
                pick = Pick(thing.name, (thing.x, thing.y, thing.z))
                self._carry = carry(bench.session, bench.view, bench.picker, pick, pointer)
                self.lifted = thing.name
        elif self._carry and self.lifted in bench.session.game.world.things:
            self._carry.move(pointer)

    def drop(self) -> None:
        self._dropped = True

    def _warmed(self) -> None:
        self._ready = True
        if self._dropped and self._pointer:
            self.move(self._pointer)


def _put_down(bench: Workbench, name: str, x: float, y: float, *, stacks: bool = False) -> bool:
    """If it `stacks`, upon the highest platform at that point that is larger than itself."""
    world, kind = bench.session.game.world, bench.kinds[name]
    spec = bench.session.placed(ObjectSpec(kind=name, x=0, y=0), x, y)
    traits, (width, depth, _) = BEHAVIOURS[kind.behaviour], size_of(spec, kind)
    under = [
        thing
        for thing in world.things.values()
        if thing.kind.platform
        and not thing.traits.loose
        and not thing.box.distance(x, y)
        and width * depth < thing.size[0] * thing.size[1]
    ]
    if stacks and under and traits.stackable and traits.solid:
        spec = spec.model_copy(update={"upon": max(under, key=lambda thing: thing.top).name})
    return bench.add(spec)


@functools.cache
def _shipped_picture(kind: str) -> Path | str:
    file = THUMBNAILS / f"{kind}.png"
    return file if file.is_file() else "help"


class _OwnPictures:
    """Each own kind's model, over the outline of its sound if it has one."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._folder: tempfile.TemporaryDirectory[str] | None = None
        self._made: dict[tuple[object, ...], Path] = {}

    def get(self, kind: KindSpec) -> Path | str:
        return self._made.get(self._looks(kind), "clock")

    def draw_one(self) -> None:
        bench = self._bench
        assets, host = bench.session.game.world.scene.assets, bench.window.base.win
        for kind in bench.kinds.values():
            if kind.model and kind.box and host and self._looks(kind) not in self._made:
                picture = thumbnail(host, assets[kind.model], kind.model, kind.box)
                if kind.sound:
                    picture = _over_sound(picture, assets[kind.sound], kind.sound)
                self._folder = self._folder or scratch_folder()
                file = Path(self._folder.name, f"{len(self._made)}.png")
                picture.save(file)
                self._made[self._looks(kind)] = file
                return

    def _looks(self, kind: KindSpec) -> tuple[object, ...]:
        assets = self._bench.session.game.world.scene.assets
        return kind.box, *(hash(assets.get(name or "")) for name in (kind.model, kind.sound))


def _over_sound(model: Image.Image, data: bytes, name: str) -> Image.Image:
    side, bars = model.width, 16
    picture = Image.new("RGBA", model.size)
    picture.paste(model.resize((2 * side // 3,) * 2, Image.Resampling.LANCZOS), (side // 6, 0))
    pieces = np.array_split(np.abs(decode_sound(data, name)[0][:, 0]), bars)
    levels = np.array([piece.max(initial=0) for piece in pieces])
    for index, level in enumerate(levels / max(levels.max(), 1e-6)):
        x, middle, reach = (index + 0.5) * side / bars, 0.84 * side, 1 + 0.14 * side * level
        ImageDraw.Draw(picture).line([x, middle - reach, x, middle + reach], theme.TEAL, 4)
    return picture
