"""Between the window's pixels and the desk."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest

import numpy as np
from numpy.typing import NDArray

from stampede.app.ui.board import scale_for
from stampede.app.ui.card import Anchor, CardLayout, Face
from stampede.app.ui.interface import Pixel
from stampede.sim.desk.boxes import Box
from stampede.sim.desk.thing import ThingView
from stampede.view.desk_view import DeskView
from stampede.view.framing import PIN
from stampede.view.picking import Pick, Screen
from stampede.view.pose import Point
from stampede.view.render.marks.lines import at_height
from stampede.view.render.ray_casts import hit_solid

_READ = ("prey", "predator", "scale", "cat")
"""Besides the living, what the player must be able to see."""
_NEIGHBOURS = 40
_OWN, _PRECIOUS = 1000, 30
"""How much worse it is for a card to cover its own object, or one that is read, than another."""
_MISSES = np.outer((0.012, 0.024), np.exp(1j * np.pi / 4 * np.arange(8))).ravel()
"""From the pointer, in heights of the window."""


class Picker:
    def __init__(self, view: DeskView) -> None:
        self._view = view

    @property
    def size(self) -> tuple[int, int]:
        return self._view.stage.size

    def project(self, points: Sequence[Point]) -> NDArray[np.float64]:
        """Rows of pixels, even outside the window. A point that is behind gives NaN."""
        screen = self._view.camera.project(np.reshape(points, (-1, 3)))
        return np.transpose(self._from_screen(*screen.T))

    def pick(self, pixel: Pixel) -> Pick | None:
        return self._view.pick(self.to_screen(pixel))

    def first_of(self, names: Iterable[str], pixel: Pixel) -> str | None:
        """The nearest of some objects under a pixel, looking through all the others."""
        camera, looks = self._view.camera, self._view.looks
        ray = np.array(camera.position), camera.ray(self.to_screen(pixel))
        hits = ((looks[name].hit(*ray), name) for name in names if name in looks)
        return min(((far, name) for far, name in hits if far is not None), default=(0, None))[1]

    def picks_round(self, pixel: Pixel) -> Iterator[Pick]:
        """What a hand that only just missed may have meant, nearest first."""
        for offset in _MISSES * self.size[1]:
            if pick := self.pick((pixel[0] + offset.real, pixel[1] + offset.imag)):
                yield pick

    def is_hidden(self, name: str) -> bool:
        """Whether something that stands on it is in front of what there is to read."""
        looks, eye = self._view.looks, np.array(self._view.camera.position)
        box = looks[name].drawn_box
        loads = [it for key, it in looks.items() if key != name and box.distance(it.x, it.y) < 0.03]
        for way in looks[name].read_at - eye if loads else ():
            far = float(np.linalg.norm(way))
            if any((load.hit(eye, way / far) or far) < far for load in loads):
                return True
        return False

    def pick_herd(self, pixel: Pixel) -> str | None:
        return self._view.pick_herd(self.to_screen(pixel), self.size[1] / 30)

    def pick_boid(self, pixel: Pixel, herd: str) -> int | None:
        return self._view.pick_boid(self.to_screen(pixel), self.size[1] / 30, herd)

    def meets(
        self, things: Iterable[ThingView], pixel: Pixel, offset: Point = (0, 0, 0)
    ) -> list[Pick]:
        """Where a pixel's line of sight, moved by `offset`, enters each. Nearest first."""
        camera = self._view.camera
        origin, direction = np.add(camera.position, offset), camera.ray(self.to_screen(pixel))
        hits = sorted(
            (far, thing.name)
            for thing in things
            for solid in thing.solids
            if (far := hit_solid(origin, direction, solid)) is not None
        )
        # A hair inside, so that a point on a side counts as over the top.
        return [
            Pick(name, tuple((origin + (far + 1e-3) * direction).tolist())) for far, name in hits
        ]

    def desk_point(self, pixel: Pixel, height: float = 0.0) -> tuple[float, float] | None:
        return self._view.desk_point(self.to_screen(pixel), height)

    def pixel(self, x: float, y: float, height: float = 0.0) -> Pixel | None:
        """Where a point is drawn, or None if it is out of sight."""
        return self._pixels([(x, y, height)])[0]

    def metres_a_pixel(self, x: float, y: float) -> float:
        """At a point on the desk."""
        camera = self._view.camera
        depth = np.subtract((x, y, 0), camera.position) @ camera.facing
        return float(2 * depth * camera.half_extent[1] / self.size[1])

    def at_feet(self, names: Sequence[str]) -> dict[str, Anchor]:
        """Just below each object as it is seen or, if something is in the way, a little lower."""
        looks = {name: self._view.looks[name] for name in names if name in self._view.looks}
        right_x, right_y, _ = self._view.camera.pose.axes()[0].tolist()
        points: list[Point] = []
        for look in looks.values():
            gap = look.thing.box.reach(-right_y, right_x)
            points.append((look.x - gap * right_y, look.y + gap * right_x, look.thing.z))
        return {
            name: Anchor(*pixel, -0.1, otherwise=(Anchor(*pixel, -1.2),))
            for name, pixel in zip(looks, self._pixels(points), strict=True)
            if pixel
        }

    def clear_of_others(self, name: str, face: Face) -> Anchor | None:
        """Round an object, where a card covers no cube, face or readout, and little of the rest."""
        looks = self._view.looks
        if name not in looks:
            return None
        own = looks[name]
        near = nsmallest(_NEIGHBOURS, looks.values(), lambda it: own.thing.box.distance(it.x, it.y))
        near = [own, *(it for it in near if it is not own)]
        weights = [_OWN, *(_PRECIOUS if _is_read(it.thing) else 1 for it in near[1:])]
        boxes = [(it.drawn_box, it.lift, it.crown[2]) for it in near]
        mugs = [(mug.box, 0.0, mug.height) for mug in self._view.game.world.mugs.values()]
        extents = self._extents(boxes + mugs)
        extents[1 : len(near), 1] -= PIN * min(self.size)
        left, top, right, bottom = extents[0].tolist()
        x, y = (left + right) / 2, (top + bottom) / 2
        layout, scale, (across, down) = CardLayout(face), scale_for(self.size), self.size
        width, height = layout.width * scale, layout.height * scale

        def covered(anchor: Anchor) -> float:
            x0 = min(max(anchor.x - anchor.lead * width, 0), across - width)
            y0 = min(max(anchor.y - anchor.rise * height, 0), down - height)
            ends = np.minimum(extents[:, 2:], (x0 + width, y0 + height))
            areas = np.fmax(ends - np.maximum(extents[:, :2], (x0, y0)), 0).prod(axis=1)
            return float(areas @ (weights + [1] * len(mugs)))

        options = Anchor(x, bottom, -0.1), Anchor(right, y, 0.5, -0.05), Anchor(left, y, 0.5, 1.05)
        best, *others = sorted((*options, Anchor(x, top, 1.6)), key=covered)
        return None if np.isnan(x) else best._replace(otherwise=tuple(others))

    def _extents(self, boxes: Sequence[tuple[Box, float, float]]) -> NDArray[np.float64]:
        """The left, top, right and bottom in pixels of each box, between its two heights."""
        points = np.vstack([at_height(box.corners(), z) for box, *ends in boxes for z in ends])
        pixels = self.project(points.tolist()).reshape(len(boxes), -1, 2)
        return np.hstack([pixels.min(axis=1), pixels.max(axis=1)])

    def pixel_or_beyond(self, x: float, y: float, height: float = 0.0) -> Pixel | None:
        """Where a point falls, even outside the window. None if it is behind."""
        screen = self._view.to_screen(x, y, height)
        return screen and self._from_screen(*screen)

    def beside(self, name: str) -> Anchor | None:
        """Just over an object's head or, if something is in the way, higher or at its feet."""
        look = self._view.looks[name]
        thing, (width, depth, height) = look.thing, look.thing.size
        _, (_, _, dip), (up_x, up_y, up_z) = self._view.camera.pose.axes().tolist()
        gap = 0.008 + 0.6 * min(width, depth) * dip**4
        head = self.pixel(look.x + gap * up_x, look.y + gap * up_y, look.lift + height + gap * up_z)
        feet = self.pixel(look.x - gap * up_x, look.y - gap * up_y, thing.z)
        perched = (it.thing for it in self._view.looks.values() if it.perched and it is not look)
        hat = any(thing.box.distance(it.x, it.y) < 0.02 for it in perched)
        options = [Anchor(*head), Anchor(*head, 2.1)] if head and not hat else []
        options += [Anchor(*feet, -0.4), Anchor(*feet, -1.5)] if feet else []
        return options[0]._replace(otherwise=tuple(options[1:])) if options else None

    def _pixels(self, points: Sequence[Point]) -> list[Pixel | None]:
        return [
            self._from_screen(x, y) if abs(x) <= 1 and abs(y) <= 1 else None
            for x, y in self._view.camera.project(np.reshape(points, (-1, 3))).tolist()
        ]

    def _from_screen(self, x: float, y: float) -> Pixel:
        across, down = self.size
        return (1 + x) * across / 2, (1 - y) * down / 2

    def to_screen(self, pixel: Pixel) -> Screen:
        across, down = self.size
        return 2 * pixel[0] / across - 1, 1 - 2 * pixel[1] / down


def _is_read(thing: ThingView) -> bool:
    return thing.traits.living or thing.kind.behaviour in _READ
