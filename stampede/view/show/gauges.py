"""The one indicator that a toy wears in a show: whose routes serve it, and what it has left."""

import functools
import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

from stampede.sim.desk.thing import ThingView
from stampede.sim.kinds.meters import START_MOVING
from stampede.sim.world.view import WorldView
from stampede.view.frame import ViewState
from stampede.view.inks import ALARM, RouteSign, route_sign
from stampede.view.pose import Point
from stampede.view.render.geometry import srgb
from stampede.view.render.marks.lines import Colour
from stampede.view.render.marks.signs import BAR, Sign, Signs, sign_rows
from stampede.view.render.stage import Stage

Need = Literal["fed", "low", "starving", "silent"]
NEEDS: tuple[Need, ...] = ("fed", "low", "starving", "silent")
LEVEL_INKS = {"fed": (0.45, 0.93, 0.5, 1.0), "low": (1.0, 0.8, 0.1, 1.0)}
_SCALES = {"fed": 0.9, "low": 1.05, "starving": 1.2, "silent": 1.6}
_PLATE, _TRACK, _WHITE = (0.13, 0.11, 0.14, 1.0), (0.0, 0.0, 0.0, 0.45), (1.0, 1.0, 1.0, 1.0)
_ENERGY_SHARE = 0.7
_STEPS = 20
_URGENT = 5


class Gauge(NamedTuple):
    need: Need
    level: float
    """Its reserve from 0 to 1 or, once it is silent, the whole seconds that are left."""
    servers: tuple[RouteSign, ...]
    likes: RouteSign | None
    chosen: RouteSign | None
    """The chosen herd's, if that serves it."""


def gauges_of(
    world: WorldView, countdowns: Mapping[str, float], state: ViewState
) -> dict[ThingView, Gauge]:
    routes, sketch = dict(world.routes), state.route_sketch
    if sketch:
        routes[sketch.herd] = sketch.route
    signs = {herd.name: route_sign(herd.settings) for herd in world.herds}
    chosen = sketch.herd if sketch else state.chosen_herd
    gauges = {}
    band = [thing for thing in world.things.values() if thing.traits.living]
    for toy in band:
        name, keys = toy.name, toy.keys
        herds = [it for it in routes if name in routes[it].stops and keys.likes in (None, it)]
        need: Need = "starving" if not toy.moving else "low" if toy.energy < START_MOVING else "fed"
        reserve = _ENERGY_SHARE * toy.energy + (1 - _ENERGY_SHARE) * toy.music
        level = math.ceil(_STEPS * reserve) / _STEPS
        if name in countdowns:
            need, level = "silent", max(math.ceil(countdowns[name] - 1e-6), 0)
        gauges[toy] = Gauge(
            need,
            level,
            tuple(signs[it] for it in herds),
            signs.get(keys.likes),
            signs[chosen] if chosen in herds and len(routes) > 1 else None,
        )
    return gauges


class Gauges:
    def __init__(self, stage: Stage) -> None:
        self._signs, self._stage = Signs(stage, stage.root, upright=True), stage
        self._shown: list[tuple[Point, Gauge]] = []

    def show(self, world: WorldView, gauges: Mapping[ThingView, Gauge], heading: float) -> None:
        """Each is at its toy's feet, on the side of the camera. The neediest are on top."""
        dx, dy = (round(f(math.radians(heading)), 2) for f in (math.sin, math.cos))
        desk, shown = world.desk, []
        for toy, gauge in sorted(gauges.items(), key=lambda it: NEEDS.index(it[1].need)):
            reach, spec = 0.42 * max(toy.size[:2]), toy.spec
            at = spec.x * desk.width + reach * dx, spec.y * desk.depth + reach * dy, toy.z
            shown.append((at, gauge))
        if shown != self._shown:
            self._shown, calm = shown, self._stage.calm
            self._signs.show([row for at, gauge in shown for row in _rows(at, gauge, calm)])


@functools.lru_cache(maxsize=256)
def _rows(at: Point, gauge: Gauge, calm: bool) -> list[tuple[float, ...]]:
    """A plate that holds, from the left: a heart, symbols, and a bar or a number."""
    need, signs, x = gauge.need, list[Sign](), 0.0

    def add(glyph: str, colour: Colour, half: float, advance: float) -> None:
        nonlocal x
        signs.append(Sign(glyph, colour, half, half, x + advance / 2))
        x += advance

    if gauge.likes:
        add("heart", (*srgb(gauge.likes.colour), 1), 5.2, 14)
    for colour, symbol in gauge.servers:
        add(symbol, (*srgb(colour), 1), 6.2, 15)
    if not gauge.servers:
        if gauge.likes:
            add(gauge.likes.symbol, (*srgb(gauge.likes.colour), 1), 6.2, 15)
        signs.append(Sign("circle", _WHITE, 7.5, 7.5, x + 9.5))
        add("?", ALARM, 7, 19)
        x += 2
    if need == "silent":
        for digit in str(int(gauge.level)):
            add(digit, _WHITE, 6.5, 10.5)
    else:
        full = max(13 * gauge.level, 1)
        signs.append(Sign(BAR, _TRACK if need == "starving" else (1, 1, 1, 0.2), 13, 4, x + 15))
        signs.append(Sign(BAR, LEVEL_INKS.get(need, _WHITE), full, 4, x + 2 + full))
        x += 29
    is_alarm = need in ("starving", "silent")
    rim = (1.0, 1.0, 1.0, float(is_alarm))
    if gauge.chosen and not is_alarm:
        rim = *srgb(gauge.chosen.colour), 1.0
    plates = [
        Sign(BAR, rim, x / 2 + 5, 10.5, x / 2),
        Sign(BAR, ALARM if is_alarm else _PLATE, x / 2 + 2.5, 8, x / 2),
    ]
    scale = max(_SCALES[need], 0 if gauge.servers else _SCALES["starving"])
    throb = 0.0 if calm or not is_alarm else 0.12
    if need == "silent" and gauge.level <= _URGENT:
        scale, throb = 1.25 * scale, 2 * throb
    return sign_rows(
        at,
        [
            Sign(glyph, ink, scale * w, scale * h, scale * (left - x / 2), -9 * scale, 0, throb)
            for glyph, ink, w, h, left, *_ in (*plates, *signs)
        ],
    )
