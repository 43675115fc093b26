"""How the machines and the chime are drawn."""

import math

import numpy as np
from numpy.typing import NDArray

from stampede.sim.desk.boxes import Solid
from stampede.sim.kinds.machines.catapult import throw_of
from stampede.sim.kinds.machines.fan import wind_of
from stampede.sim.kinds.machines.switches import DOOR_SECONDS
from stampede.sim.units import DT, GRAVITY
from stampede.view.frame import Frame
from stampede.view.inks import AIM, SOLID, TOUCH
from stampede.view.looks.look import Look, PadLook, approach
from stampede.view.looks.marks import Mark, ground_under
from stampede.view.pose import Point
from stampede.view.render.geometry import SUN, Surface, linear, quad_faces
from stampede.view.render.marks.lines import CIRCLE, CLOCKWISE, Colour, Lines, at_height, steps_on
from stampede.view.render.ray_casts import hit_solid
from stampede.view.render.stage import Glow

_SNAP = ((0, 0.05, 0.12, 0.36), (0, 62, 52, 0))
"""Seconds since a throw, and the tray's angle."""

_FLUSH = 0.03
"""The share of its height that still shows when it is open."""

_STREAKS = np.random.default_rng(5).random((22, 3))
"""Each one's position across the wind and up it, and its head start."""
_TAIL = np.linspace(-0.07, 0, 5)
_OPEN = (0.45, 0.94, 0.55, 1.0)
_GALE = (0.45, 0.78, 1.0, 1.0)
_DEGREES_A_SECOND = 1000

# The readout and the pan of scripts/modelling/machines.py, in its metres.
_READOUT = (0, 0.0646, 0.0448)
_READOUT_TILT, _READOUT_SIZE = -40, (0.108, 0.027)
_PAN_OFFSET, _PAN_RADIUS, _SIDE = 0.008, 0.066, 0.17
_WAITING, _PRESSED = "#ffc52e", "#5ff07a"

_RAINBOW = (
    *("#e8413c", "#f57d20", "#ffc21e", "#a9d02f", "#35b04f"),
    *("#17b3ab", "#2f93e8", "#4a57d6", "#9650d8", "#f066b4"),
)
_FADE_SECONDS = 0.22

_SEGMENTS = {
    "a": (0, 2, 1, 2),
    "b": (1, 2, 1, 1),
    "c": (1, 1, 1, 0),
    "d": (0, 0, 1, 0),
    "e": (0, 0, 0, 1),
    "f": (0, 1, 0, 2),
    "g": (0, 1, 1, 1),
    "i": (0.5, 0, 0.5, 2),
    "/": (0.15, 0, 0.85, 2),
}
_DIGITS = ("abcdef", "i", "abged", "abgcd", "fgbc", "afgcd", "afgecd", "abc", "abcdefg", "abfgcd")
_PITCH, _HALF_STROKE = 1.7, 0.19


class CatapultLook(PadLook):
    """Its tray snaps up as it throws, and sinks back."""

    def build(self) -> None:
        super().build()
        self.tray = self.part("tray")

    def update(self, frame: Frame) -> None:
        age = (frame.ticks + 1 - int(self.thing.state.fired[0])) * DT
        # While it is armed and empty, it twitches on the beat.
        twitch = 5 * self.thing.moving * max(1 - 4 * (frame.beats % 1), 0)
        self.tray.set_p(max(float(np.interp(age, *_SNAP)), twitch))

    def decorate(self, lines: Lines, frame: Frame) -> None:
        # On a route it throws along that, which draws the leap itself.
        is_routed = any(self.thing.name in it.leaps for it in frame.world.routes.values())
        # A challenge's plan depends on where a locked one throws too, until that has been seen.
        is_unseen = frame.world.scene.challenge and self.thing.state.fired[0] < 0
        if (self.shows_aim(frame) or is_unseen) and not is_routed:
            self._draw_arc(lines, AIM)

    def outline(self, lines: Lines, frame: Frame) -> None:
        super().outline(lines, frame)
        self._draw_arc(lines, TOUCH)

    def arc(self) -> NDArray[np.float64]:
        """The flight from its middle, back down to its own level."""
        velocity = throw_of(self.thing)
        times = np.linspace(0, 2 * velocity[2] / GRAVITY, 40)[:, None]
        start = self.x, self.y, self.thing.z
        return np.asarray(start + times * velocity - times**2 * (0, 0, GRAVITY / 2))

    def _draw_arc(self, lines: Lines, ink: Colour) -> None:
        arc = self.arc()
        lines.arrow(arc, ink, 3)
        lines.margin(self.drawn_box.at(*arc[-1, :2]), 0.002, ink, z=self.thing.z)


class DoorLook(Look):
    """Its leaf sinks into its sill."""

    contact = 0.0
    boxy = True

    def build(self) -> None:
        super().build()
        self._standing = 1.0

    def update(self, frame: Frame) -> None:
        sunk = float(self.thing.state.open[0])
        if 0 < sunk < 1:
            sunk -= (1 - frame.alpha) * DT / DOOR_SECONDS * (1 if self.thing.moving else -1)
        # Its slats are upright, so to shorten them is to sink them, with nothing under the desk.
        self._standing = min(max(1 - sunk, _FLUSH), 1)
        self.node.set_sz(self._standing)

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """Seen from its end, a sunk door looks much like a shut one, so its sill lights up."""
        if self._standing == _FLUSH:
            box = self.thing.box
            ends = [(*box.to_desk(way * box.half_width, 0), self.lift + 0.008) for way in (-1, 1)]
            lines.segments(ends[:1], ends[1:], _OPEN, 11)

    def hit(self, origin: NDArray[np.float64], direction: NDArray[np.float64]) -> float | None:
        top = self.lift + self._standing * self.thing.size[2]
        return hit_solid(origin, direction, Solid(self.thing.box, self.lift, top))

    def outline(self, lines: Lines, frame: Frame) -> None:
        lines.box(self.thing.box, 0, TOUCH, z=self.thing.z)
        for solid in frame.world.obstacles(self.thing.name):
            lines.solid(solid._replace(base=self.thing.z), SOLID)


class FanLook(Look):
    """Its blades spin up, and streaks show where it blows. A gale sweeps the ground too."""

    def build(self) -> None:
        super().build()
        self.blades = self.part("blades")
        self._power = float(self.thing.moving)
        self._seconds: float | None = None
        self._gale = Mark(self.stage, self.desk_node, "gale", "gale.frag", _GALE)

    def update(self, frame: Frame) -> None:
        # By the game's time, so that it stands still in a pause.
        played = 0 if self._seconds is None else max(frame.seconds - self._seconds, 0)
        self._seconds = frame.seconds
        rate = 7 if self.thing.moving else 2.5
        self._power = approach(self._power, self.thing.moving, -math.expm1(-rate * played))
        self.blades.set_r((self.blades.get_r() + _DEGREES_A_SECOND * self._power * played) % 360)
        if self.thing.keys.gale and self.thing.moving:
            ground = ground_under(frame.world, self.x, self.y, self.thing.z)
            self._gale.lay(wind_of(self.thing).box, ground)
        else:
            self._gale.remove()

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """Its wind's edges and an arrow down them, so that it can be aimed before it runs."""
        if self._power < 0.05 and self.shows_aim(frame):
            box, z = wind_of(self.thing).box, self.thing.z
            for side in (-1, 1, 0):
                runs = np.linspace(-1, 1, 30) * box.half_depth
                way = at_height(
                    np.array([box.to_desk(side * box.half_width, it) for it in runs]), z
                )
                steps = steps_on(frame.world.desk, way)
                if side:
                    lines.segments(way[steps], way[steps + 1], (*AIM[:3], 0.35), 2)
                elif len(steps):
                    lines.arrow(way[: steps[-1] + 2], AIM, 3)

    def streak(self, lines: Lines, frame: Frame) -> None:
        if self._power < 0.05:
            return
        box, base, top, *_ = wind_of(self.thing)
        side, level, start = _STREAKS.T[:, :, None]
        age = np.clip((start + 0.7 * frame.seconds) % 1 * 1.07 + _TAIL, 0, 1)
        # They slow as the wind does, and spread from the blades to its whole width.
        run = 1 - (1 - age) ** 1.6
        spread = 0.35 + 0.6 * run
        across = (2 * side - 1) * spread * box.half_width
        along, cos, sin = (2 * run - 1) * box.half_depth, math.cos(box.angle), math.sin(box.angle)
        hub = base + 0.65 * self.thing.size[2]
        z = hub + (base + level * (top - base) - hub) * spread + 0.004 * np.sin(25 * run + 9 * side)
        points = np.dstack(
            [box.x + across * cos - along * sin, box.y + across * sin + along * cos, z]
        )
        starts, ends = points[:, :-1].reshape(-1, 3), points[:, 1:].reshape(-1, 3)
        lines.segments(starts, ends, (0.3, 0.6, 0.85, 0.3 * self._power), 4.5)
        lines.segments(starts, ends, (1, 1, 1, 0.85 * self._power), 2)

    def outline(self, lines: Lines, frame: Frame) -> None:
        super().outline(lines, frame)
        lines.solid(wind_of(self.thing), TOUCH)


class ScaleLook(PadLook):
    """It shows its count over what it needs, and its pan turns green when pressed."""

    def build(self) -> None:
        super().build()
        self._digits = Surface(self.model, "readout")
        node = self._digits.node
        node.set_pos_hpr(_READOUT, (0, _READOUT_TILT, 0))
        node.wrt_reparent_to(self.node)
        node.set_shader_input("emission", 0.9)
        node.hide(SUN)
        self.reading = ""
        self._pressed: bool | None = None

    def update(self, frame: Frame) -> None:
        thing = self.thing
        reading = f"{round(self._count(frame))}/{thing.keys.needs}"
        if (reading, thing.moving) == (self.reading, self._pressed):
            return
        self.reading, self._pressed = reading, thing.moving
        ink = (*linear(_PRESSED if thing.moving else _WAITING), 0)
        self._digits.set(*numerals(reading, *_READOUT_SIZE), (0, -1, 0), ink)
        self.paint("#8cf09c" if thing.moving else "#b8c4d6")  # On white a cube would be lost.

    def _count(self, frame: Frame) -> float:
        """While a desk is arranged its needle has not swung, so it shows what it will."""
        world = frame.world
        return float(self.thing.state.count[0]) if world.tick else world.weight_on(self.thing.name)

    @property
    def crown(self) -> tuple[float, float, float]:
        """The top of its readout, which a pin over its pan would cover."""
        x, y = self.drawn_box.to_desk(0, -self.thing.size[1] / 2)
        return x, y, self.lift + self.thing.size[2]

    @property
    def read_at(self) -> list[Point]:
        scale, (_, back, up) = self.thing.size[0] / _SIDE, _READOUT
        sides = scale * _READOUT_SIZE[0] * np.array([-0.35, 0, 0.35])
        box, z = self.drawn_box, self.lift + scale * up
        return [(*box.to_desk(side, -scale * back), z) for side in sides.tolist()]

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """The pan's rim fills as the count nears what it needs."""
        thing = self.thing
        share = min(self._count(frame) / thing.keys.needs, 1)
        if steps := round(share * len(CIRCLE)):
            scale = thing.size[0] / _SIDE
            rim = CLOCKWISE[: steps + 1]
            rim = _PAN_RADIUS * scale * rim + self.drawn_box.to_desk(0, _PAN_OFFSET * scale)
            ink = (0.1, 0.7, 0.25, 1.0) if thing.moving else (1.0, 0.55, 0.1, 1.0)
            lines.path(at_height(rim, self.lift + 0.005 * scale), ink, 6)


def colour_of_note(note: int) -> str:
    return _RAINBOW[note]


class ChimeLook(PadLook):
    """A xylophone bar, in the colour of its note, that lights as it is struck."""

    def build(self) -> None:
        super().build()
        self.colour = ""
        self._light = 0.0

    def update(self, frame: Frame) -> None:
        if (colour := colour_of_note(self.thing.keys.note)) != self.colour:
            self.colour = colour
            self.paint(colour)
        age = (frame.ticks - int(self.thing.state.struck[0])) * DT
        light = math.exp(-age / _FADE_SECONDS) if 0 <= age < 5 * _FADE_SECONDS else 0.0
        if light != self._light:
            self._light = light
            self.node.set_shader_input("emission", 2.5 * light)
            swell = 1 + 0.16 * light * math.cos(40 * age)
            self.node.set_scale(swell, 1 + 0.04 * light, 1)

    def glow(self) -> Glow | None:
        if not self._light:
            return None
        colour = [3 * self._light * level for level in linear(self.colour)]
        return Glow((self.x, self.y, self.lift + 0.03), colour, 1.3 * self.thing.size[1])


def numerals(
    text: str, width: float, height: float
) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """Vertices and triangles of digits and slashes, centred in a box in the XZ plane, facing -Y."""
    strokes = np.array(
        [
            np.add(_SEGMENTS[segment], (_PITCH * column, 0) * 2)
            for column, sign in enumerate(text)
            for segment in (_DIGITS[int(sign)] if sign.isdigit() else sign)
        ]
    )
    start, end = strokes[:, :2], strokes[:, 2:]
    along = _HALF_STROKE * (end - start) / np.linalg.norm(end - start, axis=1, keepdims=True)
    left = along[:, ::-1] * (-1, 1)
    start, end = start - along, end + along
    corners = np.stack([start - left, end - left, end + left, start + left], 1).reshape(-1, 2)
    extent = np.array([_PITCH * (len(text) - 1) + 1, 2])
    flat = (corners - extent / 2) * min((width, height) / (extent + 2 * _HALF_STROKE))
    return np.insert(flat, 1, 0, axis=1), quad_faces(len(strokes))
