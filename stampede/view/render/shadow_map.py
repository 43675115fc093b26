"""The pass that flattens objects along the sun's rays: see shaders/common/sun.glsl."""

import math

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from stampede.sim.scene.settings import Desk
from stampede.view.pose import Pose
from stampede.view.render import glsl
from stampede.view.render.display import clamped_texture, close_buffer, make_buffer
from stampede.view.render.geometry import SUN, Node, Surface, quad_faces, zero_vectors
from stampede.view.render.models.shipped import CUT_OUT
from stampede.view.render.quality import BUDGETS, Quality

_MARGIN = 0.04


class ShadowMap:
    def __init__(self, output: core.GraphicsOutput, root: Node, quality: Quality) -> None:
        side, self._period = BUDGETS[quality].shadow_size, BUDGETS[quality].shadow_seconds
        self.is_paused = False
        self.is_outdated = True
        """Whether none of it holds for this frame, as when it has moved."""
        self._seconds, self._drawn_at = 0.0, -math.inf
        self._area = zero_vectors(1)
        self._buffer = buffer = make_buffer(output, "shadows", (side, side), sort=-20)
        cover = clamped_texture("cover")
        depth = clamped_texture("depth", core.SamplerState.FT_shadow)
        buffer.add_render_texture(cover, buffer.RTM_bind_or_copy, buffer.RTP_color)
        buffer.add_render_texture(depth, buffer.RTM_bind_or_copy, buffer.RTP_depth)
        buffer.set_clear_color((0, 0, 0, 0))
        # The border stays clear, so that nothing beyond the map is in shadow.
        region = buffer.make_display_region(2 / side, 1 - 2 / side, 2 / side, 1 - 2 / side)
        region.set_camera(root.attach_new_node(_sun(quality)))
        root.set_shader_inputs(shadow_cover=cover, shadow_depth=depth, shadow_area=self._area)

        self._wiper = Surface(root, "wiper")
        wiper = self._wiper.node
        wiper.hide(~SUN)
        wiper.set_shader(glsl.shader("caster.vert", "wipe.frag", quality), 20)
        wiper.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_always))
        wiper.set_two_sided(True)
        wiper.set_bin("background", 0, 20)

    @property
    def is_drawn(self) -> bool:
        """Whether it is drawn again for this frame."""
        return self._buffer.is_active()

    def update(self, desk: Desk, pose: Pose, seconds: float) -> None:
        """Let it stand for a while, as long as time runs on. A pause keeps it fresh."""
        left, width = _shadowed_span(pose.x, pose.distance, desk.width)
        back, depth = _shadowed_span(pose.y, pose.distance, desk.depth)
        area = core.LVecBase4f(left, -back - depth, 1 / width, 1 / depth)
        passed = seconds - self._drawn_at
        self.is_paused, self._seconds = seconds == self._seconds, seconds
        self.is_outdated = area != self._area[0] or passed == math.inf
        self._area[0] = area
        due = self.is_outdated or self.is_paused or not 0 < passed < self._period
        self._buffer.set_active(due)
        if due:
            self._drawn_at = seconds
            self._clear(everywhere=True)

    def wipe_only(self, patches: NDArray[np.float64]) -> None:
        """For this frame, keep all but some rows of left, back, right and front, on the desk."""
        x, y = patches[:, [0, 2, 2, 0]].ravel(), patches[:, [1, 1, 3, 3]].ravel()
        self._wiper.set(np.column_stack([x, -y, 0 * x]), quad_faces(len(patches)), (0, 0, 1))
        self._clear(everywhere=False)

    def outdate(self) -> None:
        self._drawn_at = -math.inf

    def destroy(self) -> None:
        close_buffer(self._buffer)

    def _clear(self, everywhere: bool) -> None:
        self._buffer.set_clear_color_active(everywhere)
        self._buffer.set_clear_depth_active(everywhere)
        (self._wiper.node.stash if everywhere else self._wiper.node.unstash)()


def _sun(quality: Quality) -> core.Camera:
    flatten = core.NodePath("flatten")
    flatten.set_shader(glsl.shader("caster.vert", "caster.frag", quality), 10)
    flatten.set_transparency(core.TransparencyAttrib.M_none, 10)
    flatten.set_depth_write(True, 10)
    flatten.set_bin("opaque", 0, 10)
    sun = core.Camera("sun")
    sun.set_camera_mask(SUN)
    sun.set_cull_bounds(core.OmniBoundingVolume())
    sun.set_initial_state(flatten.get_state())
    flatten.set_shader(glsl.shader("caster.vert", "caster.frag", quality, "#define CUT_OUT\n"), 11)
    sun.set_tag_state_key(CUT_OUT)
    sun.set_tag_state(CUT_OUT, flatten.get_state())
    return sun


def _shadowed_span(middle: float, distance: float, length: float) -> tuple[float, float]:
    """The start and length of the stretch of one side of the desk that gets shadows."""
    span = 2.0
    while span < 2 * distance:
        span *= 2
    if span >= length:
        return -_MARGIN, length + 2 * _MARGIN
    # Whole steps keep shadows from crawling as the camera moves.
    step = span / 16
    return round(min(max(middle - span / 2, -step), length - span + step) / step) * step, span
