"""Routes, as on a map of the underground: a line for each herd, with its pattern and its symbol."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.routes import Route
from stampede.sim.herd.paths import FLIGHT_LEVEL
from stampede.sim.scene.scene import TrailSpec
from stampede.sim.world.view import WorldView
from stampede.view.frame import RouteSketch, ViewState
from stampede.view.inks import ALARM, SYMBOLS, RouteSign, route_sign
from stampede.view.render.geometry import Surface, never_cull, see_through, srgb
from stampede.view.render.marks.lines import Colour, Lines
from stampede.view.render.marks.signs import Sign, Signs, sign_rows
from stampede.view.render.stage import Stage

Floats = NDArray[np.float64]

_HALF_WIDTH, _CHOSEN, _FAINT, _LANE = 6.2, 7.8, 4.2, 12.5
"""In pixels of a picture 720 high."""
_CLEARANCE = 0.002
_SHARED, _ALIGNED = 0.028, 0.85
"""Two routes share a stretch where they are so near, and the cosine between them is so large."""
_SIGN_SPACING = 0.3
_WHITE = (1.0, 1.0, 1.0, 1.0)


class _Line(NamedTuple):
    herd: str
    route: Route
    sign: RouteSign
    flies: bool
    is_chosen: bool
    affordable: bool


class Routes:
    def __init__(self, stage: Stage) -> None:
        self._surface = Surface(stage.root, "routes", uv_columns=4)
        see_through(self._surface.node, stage.shader("sign.vert", "route.frag"), "ground", 0)
        self._surface.node.set_two_sided(True)
        never_cull(self._surface.node)
        self._surface.node.stash()
        self._signs = Signs(stage, stage.root, upright=False)
        self._shown: tuple[list[_Line], list[Floats]] = ([], [])

    def update(self, world: WorldView, state: ViewState, marks: Lines) -> None:
        routes, sketch = dict(world.routes), state.route_sketch
        if sketch:
            routes[sketch.herd] = sketch.route
        lines = [
            _Line(
                herd.name,
                routes[herd.name],
                route_sign(herd.settings),
                herd.flies,
                state.marks and herd.name == (sketch.herd if sketch else state.chosen_herd),
                not sketch or sketch.herd != herd.name or sketch.affordable,
            )
            for herd in world.herds
            if herd.name in routes
        ]
        laid = [world.laid(TrailSpec.model_construct(points=it.route.points)) for it in lines]
        if lines != self._shown[0] or not all(map(np.array_equal, laid, self._shown[1])):
            self._shown = lines, laid
            self._build(world, lines, laid)
        if sketch and sketch.pointer:
            _draw_band(marks, world, sketch)

    def _build(self, world: WorldView, lines: Sequence[_Line], laid: Sequence[Floats]) -> None:
        drawn: list[tuple[bool, Floats]] = []
        signs: list[tuple[float, ...]] = []
        earlier: list[Floats] = []
        for line, samples in zip(lines, laid, strict=True):
            path = path_of(line.route, samples, world, line.flies)
            lanes = lanes_of(path, earlier) if not line.flies else np.zeros(len(path))
            earlier += [path] * (not line.flies)
            drawn.append((line.is_chosen, _ribbon(line, path, lanes)))
            signs += _signs_along(line, path, lanes)
        self._signs.show(signs)
        (self._surface.node.unstash if drawn else self._surface.node.stash)()
        if drawn:
            ribbons = [rows for _, rows in sorted(drawn, key=lambda pair: pair[0])]
            table, ends = np.vstack(ribbons), np.cumsum([len(it) for it in ribbons])
            firsts = np.setdiff1d(np.arange(0, len(table), 2), ends - 2)
            faces = firsts[:, None] + (0, 1, 3, 0, 3, 2)
            self._surface.set(table[:, :3], faces, table[:, 3:6], table[:, 6:10], table[:, 10:])


def path_of(route: Route, samples: Floats, world: WorldView, flies: bool) -> Floats:
    """Rows of x, y, z, the metres along, the direction's x and y, and 1 where it is in the air."""
    corners = np.array(route.points) * (world.desk.width, world.desk.depth)
    reached = np.hypot(*np.diff(corners, axis=0, prepend=corners[:1]).T).cumsum()
    run = np.linspace(0, reached[-1], len(samples))
    z, aloft = samples[:, 2] + FLIGHT_LEVEL * flies, np.full(len(samples), flies)
    for stop, index in zip(route.stops, route.arrivals, strict=True):
        if stop in route.leaps:
            start, end = reached[index : index + 2]
            share = np.clip((run - start) / max(end - start, 1e-6), 0, 1)
            aloft |= (inside := (share > 0) & (share < 1))
            level = np.interp(share, (0, 1), np.interp((start, end), run, z))
            z = np.where(inside, level + (end - start) * share * (1 - share), z)
    ring = samples[:-1, :2]
    ahead = np.roll(ring, -1, axis=0) - np.roll(ring, 1, axis=0)
    ahead /= np.maximum(np.hypot(*ahead.T), 1e-9)[:, None]
    return np.column_stack([samples[:, :2], z, run, np.vstack([ahead, ahead[:1]]), aloft])


def lanes_of(path: Floats, earlier: Sequence[Floats]) -> Floats:
    """How many lanes it moves to its left on the screen. It keeps outside those drawn before."""
    count = np.zeros(len(path) - 1)
    for other in earlier:
        gaps: Any = path[:-1, None, :3] - other[None, :, :3]
        aligned = np.abs(path[:-1, 4:6] @ other[:, 4:6].T) > _ALIGNED
        count += (aligned & ((gaps * gaps).sum(axis=2) < _SHARED**2)).any(axis=1)
    eased = np.mean([np.roll(count, shift) for shift in (-2, -1, -1, 0, 0, 1, 1, 2)], axis=0)
    x, y = path[:, 0], path[:, 1]
    is_clockwise = x[:-1] @ y[1:] > x[1:] @ y[:-1]
    return np.append(eased, eased[0]) if is_clockwise else -np.append(eased, eased[0])


def _ink(line: _Line) -> Colour:
    opacity = 1.0 if line.route.stops and not line.flies else 0.5
    return *(srgb(line.sign.colour) if line.affordable else ALARM[:3]), opacity


def _ribbon(line: _Line, path: Floats, lanes: Floats) -> Floats:
    """Two rows for each sample: its point, the offset of an edge, the ink, and route.frag's uv."""
    ink = _ink(line)
    half = _FAINT if ink[3] < 1 else _CHOSEN if line.is_chosen else _HALF_WIDTH
    rows, sides = np.zeros((len(path), 2, 14)), np.array([-1, 1])
    rows[..., :3] = (path[:, :3] * (1, -1, 1) + (0, 0, _CLEARANCE))[:, None]
    rows[..., 3:5] = path[:, None, [5, 4]] * (_LANE * lanes[:, None] + half * sides)[..., None]
    rows[..., 6:10], rows[..., 10], rows[..., 11] = ink, path[:, 3:4], sides
    rows[..., 12] = SYMBOLS.index(line.sign.symbol)
    rows[..., 13] = np.maximum(path[:, 6:7], not line.affordable)
    return rows.reshape(-1, 14)


def _signs_along(line: _Line, path: Floats, lanes: Floats) -> list[tuple[float, ...]]:
    """Arrowheads, and after every two the symbol."""
    count = round(path[-1, 3] / _SIGN_SPACING) if line.route.stops and not line.flies else 0
    rows, ink, size = [], _ink(line), 9.5 if line.is_chosen else 8.0
    for number in range(count):
        index = int((number + 0.5) / count * len(path))
        x, y, z, _, dx, dy, _ = path[index].tolist()
        aside = _LANE * lanes[index] * dy, _LANE * lanes[index] * dx
        sign = Sign("arrow", ink, size, size, *aside, np.arctan2(-dy, dx))
        if number % 3 == 1:
            sign = sign._replace(glyph=line.sign.symbol, angle=0)
        rows += sign_rows((x, y, z + 1.5 * _CLEARANCE), [sign])
    return rows


def _draw_band(marks: Lines, world: WorldView, sketch: RouteSketch) -> None:
    """From the two ends of the leg that is held, to the pointer."""
    assert sketch.pointer
    settings = world.find_herd(sketch.herd).settings
    route, desk = sketch.route, world.desk
    ends = [0, *route.arrivals, -1][min(sketch.from_leg, len(route.stops)) :][:2]
    first, last = ((route.points[n][0] * desk.width, route.points[n][1] * desk.depth) for n in ends)
    ink = (*srgb(route_sign(settings).colour), 1.0) if sketch.affordable else ALARM
    for colour, width in ((_WHITE, 9), (ink, 5.5)):
        marks.path([first, sketch.pointer, last], colour, width)
        marks.circle(*sketch.pointer, 0.014, colour, width)
