"""A kept picture of the room and the desk, which stands in for them while the camera rests.

They fill the window, and in software each of their pixels is dear. The desk's top takes shadows, so
it alone is drawn into the picture again whenever those have moved on.
"""

from __future__ import annotations

from typing import Any

from panda3d import core

from stampede.view.render.display import close_buffer, flush, make_buffer
from stampede.view.render.geometry import never_cull, square
from stampede.view.render.stage import EYE, Stage

_ROOM, _TOP = core.BitMask32.bit(3), core.BitMask32.bit(4)
_SETTLING_FRAMES = 2


class Backdrop:
    """`top` and `solid` are parts of `room`. What is solid still hides what falls behind it."""

    def __init__(
        self,
        stage: Stage,
        room: core.NodePath[Any],
        top: core.NodePath[Any],
        solid: core.NodePath[Any],
    ) -> None:
        self._stage, self._room = stage, room
        self._stand_in = stage.root.attach_new_node("backdrop")
        self._card = card = square(self._stand_in, "picture")
        card.set_shader(stage.shader("screen.vert", "backdrop.frag"))
        card.set_depth_test(False)
        card.set_depth_write(False)
        card.set_bin("background", -9)
        never_cull(card)
        depth = solid.copy_to(self._stand_in)
        depth.set_transform(solid.get_transform(stage.root))
        depth.set_shader(stage.shader("model.vert", "depth_only.frag"), 1)
        depth.set_attrib(core.ColorWriteAttrib.make(core.ColorWriteAttrib.C_off))
        # Other cores can paint this much while the first works out the objects' vertices.
        start = core.CallbackNode("start painting")
        start.set_draw_callback(core.PythonCallbackObject(lambda _: flush()))
        self._stand_in.attach_new_node(start).set_bin("background", 0)
        self._stand_in.hide(~EYE)
        self._stand_in.stash()
        stage.root.hide(_ROOM | _TOP)
        room.show_through(_ROOM)
        top.show_through(_TOP)
        top.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_less_equal))
        self._camera = core.Camera("backdrop", stage.camera.node.node().get_lens())
        self._eye = stage.camera.node.attach_new_node(self._camera)
        self._buffer: core.GraphicsOutput | None = None
        self._seen: object = None
        self._still_for = 0
        self._is_stale = False

    @property
    def is_shown(self) -> bool:
        return self._still_for >= _SETTLING_FRAMES

    def update(self, seen: object | None) -> None:
        """`seen` is all that the room's picture depends on, or None to do without one."""
        was_shown, stage = self.is_shown, self._stage
        self._still_for = self._still_for + 1 if seen is not None and seen == self._seen else 0
        self._seen = seen
        if self.is_shown != was_shown:
            (self._room.hide if self.is_shown else self._room.show)(EYE)
            (self._stand_in.unstash if self.is_shown else self._stand_in.stash)()
        if self.is_shown and not was_shown:
            self._draw(_ROOM)
        elif self.is_shown and self._is_stale:
            self._draw(_TOP)
        elif self._buffer:
            self._buffer.set_active(False)
        # The shadows and the top take turns, which keeps the frames even.
        self._is_stale = stage.draws_shadows

    def destroy(self) -> None:
        if self._buffer:
            close_buffer(self._buffer)
        self._eye.remove_node()
        self._stand_in.remove_node()

    def _draw(self, mask: core.BitMask32) -> None:
        if self._buffer and self._buffer.get_size() != self._stage.size:
            close_buffer(self._buffer)
            self._buffer = None
        if not self._buffer:
            self._buffer = make_buffer(self._stage.output, "backdrop", self._stage.size, sort=-15)
            picture = core.Texture("backdrop")
            picture.set_minfilter(core.SamplerState.FT_nearest)
            picture.set_magfilter(core.SamplerState.FT_nearest)
            self._buffer.add_render_texture(picture, self._buffer.RTM_bind_or_copy)
            self._buffer.set_clear_color(self._stage.output.get_clear_color())
            self._buffer.make_display_region().set_camera(self._eye)
            self._card.set_shader_input("picture", picture)
        self._camera.set_camera_mask(mask)
        self._buffer.set_clear_color_active(mask == _ROOM)
        self._buffer.set_clear_depth_active(mask == _ROOM)
        self._buffer.set_active(True)
