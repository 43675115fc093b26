"""Pictures in memory: of a game, for stills and videos, and of a scene's own model."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d import core
from panda3d.core import Texture
from PIL import Image, ImageOps

from stampede.playthrough import Playthrough
from stampede.sim.events import Event
from stampede.view.desk_view import DeskView
from stampede.view.render.display import Offscreen, free_states, make_buffer
from stampede.view.render.geometry import Node, as_array
from stampede.view.render.glsl import shader
from stampede.view.render.models.own import own_model
from stampede.view.render.models.shipped import fit
from stampede.view.render.quality import Quality

SIDE = 96


class Film:
    """Step the game, `advance` the film by as long, and take a `frame` when one is wanted."""

    def __init__(
        self,
        game: Playthrough,
        size: tuple[int, int],
        view: int = 1,
        bounds: bool = False,
        quality: Quality = "high",
        marks: bool = True,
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
        self.view.state.dimension_view, self.view.state.marks = bounds, marks
        self.view.camera.reframe(faces_front=True)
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


def thumbnail(
    host: core.GraphicsOutput, data: bytes, name: str, box: tuple[float, float, float]
) -> Image.Image:
    """On a clear ground, and turned like the shipped kinds in theirs. It draws one frame."""
    root = Node("thumbnail")
    root.set_shader(shader("model.vert", "thumbnail.frag", "low"))
    width, depth, height = (side / max(box) for side in box)
    model = own_model(data, name).copy()
    fit(model, (width, depth, height))
    model.reparent_to(root)
    lens = core.PerspectiveLens()
    lens.set_fov(26, 26)
    camera = root.attach_new_node(core.Camera("camera", lens))
    camera.set_pos(-1.6, -3.4, height / 2 + (3 if height < 0.35 else 1.3))
    camera.look_at(0, 0, height / 2)
    buffer = make_buffer(host, "thumbnail", (4 * SIDE, 4 * SIDE), sort=-100)
    picture = core.Texture("thumbnail")
    try:
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.add_render_texture(picture, buffer.RTM_copy_ram)
        buffer.make_display_region().set_camera(camera)
        host.get_engine().render_frame()
        pixels = bytes(picture.get_ram_image_as("RGBA"))
    finally:
        host.get_engine().remove_window(buffer)
    whole = ImageOps.flip(Image.frombytes("RGBA", (4 * SIDE, 4 * SIDE), pixels))
    return ImageOps.pad(whole.crop(whole.getbbox()), (SIDE, SIDE), Image.Resampling.LANCZOS)
