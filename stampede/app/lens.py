"""Between the window's pixels and the desk."""

from collections.abc import Iterable

import numpy as np

from stampede.app.ui.card import Anchor
from stampede.app.ui.interface import Pixel
from stampede.view.desk_view import DeskView, Pick, Screen


class Lens:
    def __init__(self, view: DeskView) -> None:
        self._view = view

    def pick(self, pixel: Pixel) -> Pick | None:
        return self._view.pick(self.to_screen(pixel))

    def first_of(self, names: Iterable[str], pixel: Pixel) -> str | None:
        """The nearest of some objects under a pixel, looking through all the others."""
        camera, looks = self._view.camera, self._view.looks
        ray = np.array(camera.position), camera.ray(self.to_screen(pixel))
        hits = ((looks[name].hit(*ray), name) for name in names if name in looks)
        return min(((far, name) for far, name in hits if far is not None), default=(0, None))[1]

    def pick_boid(self, pixel: Pixel) -> int | None:
        return self._view.pick_boid(self.to_screen(pixel), self._view.stage.size[1] / 30)

    def desk_point(self, pixel: Pixel, height: float = 0.0) -> tuple[float, float] | None:
        return self._view.desk_point(self.to_screen(pixel), height)

    def pixel(self, x: float, y: float, height: float = 0.0) -> Pixel | None:
        """Where a point is drawn, or None if it is out of sight."""
        screen = self._view.to_screen(x, y, height)
        if screen is None or max(map(abs, screen)) > 1:
            return None
        across, down = self._view.stage.size
        return (1 + screen[0]) * across / 2, (1 - screen[1]) * down / 2

    def beside(self, name: str) -> Anchor | None:
        """Just over an object's head, or failing that at its feet, whatever the camera's angle."""
        look, camera = self._view.looks.get(name), self._view.camera
        if look is None:
            return None
        width, depth, height = look.thing.size
        clearance = 0.008 + 0.6 * min(width, depth) * camera.facing[2] ** 4
        x, y, rise = (clearance * camera.pose.axes()[2]).tolist()
        head = self.pixel(look.x + x, look.y + y, look.lift + height + rise)
        feet = self.pixel(look.x - x, look.y - y)
        below = Anchor(*feet, -0.4) if feet else None
        return Anchor(*head, otherwise=below) if head else below

    def to_screen(self, pixel: Pixel) -> Screen:
        across, down = self._view.stage.size
        return 2 * pixel[0] / across - 1, 1 - 2 * pixel[1] / down
