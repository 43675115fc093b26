"""A kept picture of the room and the desk, which stands in for them while the camera rests.

They fill the window, and in software each of their pixels is dear. The desk's top takes shadows, so
it is drawn into the picture again, in upright bands: at once where something has moved, and
everywhere by turns.
"""

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from stampede.view.render.display import clamped_texture, close_buffer, flush, make_buffer
from stampede.view.render.geometry import DESK_TOP, EYE, ROOM, Node, screen_card
from stampede.view.render.stage import Stage

_SETTLING_FRAMES = 2
_BANDS = 12


class Backdrop:
    """The room's part named `desk` is solid, and still hides what falls behind it."""

    def __init__(self, stage: Stage, room: Node) -> None:
        top, solid = room.find("**/top"), room.find("desk")
        self._stage, self._room = stage, room
        self._stand_in = stage.root.attach_new_node("backdrop")
        self._card = screen_card(self._stand_in, stage.shader("screen.vert", "backdrop.frag"))
        self._card.set_bin("background", -9)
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
        stage.root.hide(ROOM | DESK_TOP)
        room.show_through(ROOM)
        patches = top.get_parent().attach_new_node("patches")
        patches.hide(~DESK_TOP)
        patches.show_through(DESK_TOP)
        patches.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_less_equal))
        self._bands = [top.copy_to(patches) for _ in range(_BANDS)]
        self._changed = np.tile([1.0, 0.0], (_BANDS, 1))
        """The bottom and the top of what is out of date in each band."""
        self._turn = 0
        self._camera = core.Camera("backdrop", stage.camera.node.node().get_lens())
        self._eye = stage.camera.node.attach_new_node(self._camera)
        self._buffer: core.GraphicsOutput | None = None
        self._seen: object = None
        self._still_for = 0
        self._is_stale = False

    @property
    def is_shown(self) -> bool:
        return self._still_for >= _SETTLING_FRAMES

    def spoil(self, corners: ArrayLike = ((-1, -1), (1, 1))) -> None:
        """Have the top drawn again between some points of the screen, which run from -1 to 1."""
        shares = (np.asarray(corners) / 2 + 0.5).clip(0, 1)
        # A point behind the camera is NaN, and could be anywhere.
        left, bottom = np.nan_to_num(shares.min(axis=0), nan=0)
        right, top = np.nan_to_num(shares.max(axis=0), nan=1)
        spans = self._changed[int(left * _BANDS) : int(right * _BANDS) + 1]
        spans[:, 0], spans[:, 1] = np.minimum(spans[:, 0], bottom), np.maximum(spans[:, 1], top)

    def update(self, seen: object | None) -> None:
        """`seen` is all that the room's picture depends on, or None to do without one."""
        was_shown, stage = self.is_shown, self._stage
        self._still_for = self._still_for + 1 if seen is not None and seen == self._seen else 0
        self._seen = seen
        if self.is_shown != was_shown:
            (self._room.hide if self.is_shown else self._room.show)(EYE)
            (self._stand_in.unstash if self.is_shown else self._stand_in.stash)()
        if self.is_shown and not was_shown:
            self._draw(ROOM)
        elif self.is_shown and self._is_stale:
            self._choose_bands()
            self._draw(DESK_TOP)
        elif self._buffer:
            self._buffer.set_active(False)
        # The shadows and the top take turns, which keeps the frames even.
        self._is_stale = stage.shadows.is_drawn

    def destroy(self) -> None:
        if self._buffer:
            close_buffer(self._buffer)
        self._eye.remove_node()
        self._stand_in.remove_node()

    def _choose_bands(self) -> None:
        self._turn = (self._turn + 1) % _BANDS
        self._changed[self._turn] = 0, 1
        for index, (band, span) in enumerate(zip(self._bands, self._changed.tolist(), strict=True)):
            (band.unstash if span[0] < span[1] else band.stash)()
            if span[0] < span[1]:
                band.set_attrib(
                    core.ScissorAttrib.make(index / _BANDS, (index + 1) / _BANDS, *span)
                )
        self._changed[:] = 1, 0

    def _draw(self, mask: core.BitMask32) -> None:
        if self._buffer and self._buffer.get_size() != self._stage.size:
            close_buffer(self._buffer)
            self._buffer = None
        if not self._buffer:
            self._buffer = make_buffer(self._stage.output, "backdrop", self._stage.size, sort=-15)
            picture = clamped_texture("backdrop", core.SamplerState.FT_nearest)
            self._buffer.add_render_texture(picture, self._buffer.RTM_bind_or_copy)
            self._buffer.set_clear_color(self._stage.output.get_clear_color())
            self._buffer.make_display_region().set_camera(self._eye)
            self._card.set_shader_input("picture", picture)
        self._camera.set_camera_mask(mask)
        self._buffer.set_clear_color_active(mask == ROOM)
        self._buffer.set_clear_depth_active(mask == ROOM)
        self._buffer.set_active(True)
