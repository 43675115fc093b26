"""Pictures of a game with no screen, for stills and videos."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Texture

from stampede.playthrough import Playthrough
from stampede.sim.events import Event
from stampede.view.desk_view import DeskView
from stampede.view.render.display import Offscreen
from stampede.view.render.geometry import as_array
from stampede.view.render.memory import free_states
from stampede.view.render.quality import Quality


class Film:
    """Step the game, `advance` the film by as long, and take a `frame` when one is wanted."""

    def __init__(
        self,
        game: Playthrough,
        size: tuple[int, int],
        view: int = 1,
        bounds: bool = False,
        quality: Quality = "high",
    ) -> None:
        self._size = size
        self.canvas = Offscreen(size)
        self._picture = Texture("frame")
        self.canvas.win.add_render_texture(self._picture, self.canvas.win.RTM_copy_ram)
        try:
            self.view = DeskView(self.canvas, game, quality)
        except BaseException:
            self.canvas.close()
            raise
        self.view.state.dimension_view = bounds
        self.view.camera.set_view(view)
        self.view.update(1.0, 0.0, ())
        self.view.camera.snap()

    def advance(self, dt: float, events: Sequence[Event] = ()) -> None:
        """Catch up with the game, `dt` seconds on. This draws nothing, so it is cheap."""
        self.view.update(1.0, dt, events)
        free_states()

    def frame(self, alpha: float = 1.0) -> NDArray[np.uint8]:
        """(height, width, 3) sRGB, top row first. An `alpha` below 1 is before the last tick."""
        self.view.update(alpha, 0.0, ())
        self.canvas.draw()
        width, height = self._size
        stored = as_array(self._picture.get_ram_image(), np.uint8)
        return np.ascontiguousarray(stored.reshape(height, width, -1)[::-1, :, 2::-1])

    def close(self) -> None:
        self.view.destroy()
        self.canvas.close()
