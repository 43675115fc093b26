"""A small picture of a scene's own model."""

from __future__ import annotations

from typing import Any

from panda3d import core
from PIL import Image, ImageOps

from stampede.view.render.display import make_buffer
from stampede.view.render.glsl import shader
from stampede.view.render.models.own import own_model
from stampede.view.render.models.shipped import fit

SIDE = 96


def thumbnail(
    host: core.GraphicsOutput, data: bytes, name: str, box: tuple[float, float, float]
) -> Image.Image:
    """On a clear ground, and turned like the shipped kinds in theirs. It draws one frame."""
    root: core.NodePath[Any] = core.NodePath("thumbnail")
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
        buffer.set_clear_color_active(True)
        buffer.set_clear_depth_active(True)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.add_render_texture(picture, buffer.RTM_copy_ram)
        buffer.make_display_region().set_camera(camera)
        host.get_engine().render_frame()
        pixels = bytes(picture.get_ram_image_as("RGBA"))
    finally:
        host.get_engine().remove_window(buffer)
    whole = ImageOps.flip(Image.frombytes("RGBA", (4 * SIDE, 4 * SIDE), pixels))
    return ImageOps.pad(whole.crop(whole.getbbox()), (SIDE, SIDE), Image.Resampling.LANCZOS)
