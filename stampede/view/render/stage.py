"""The scene's root, its light, and the passes that draw it at one quality."""

import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import numpy as np
from panda3d import core
from pydantic import BaseModel, ConfigDict

from stampede.sim.scene.settings import Desk
from stampede.view.camera import CameraRig
from stampede.view.pose import Point
from stampede.view.render import glsl
from stampede.view.render.display import clamped_texture, close_buffer, make_buffer, size_of
from stampede.view.render.geometry import EYE, Node, as_array, screen_card, zero_vectors
from stampede.view.render.models.shipped import shipped_model
from stampede.view.render.quality import BUDGETS, SOFTWARE_TRIANGLES, Quality, is_slow
from stampede.view.render.shadow_map import ShadowMap

Pair = tuple[float, float]
Triple = tuple[float, float, float]

MAX_GLOWS = 3
_WIDEST_BLUR = 0.006
"""As a share of the picture's height."""
_HAZE = 0.3
_GRAIN, _FINE = "grain", 4.0
"""The tag that names a model, and the pixels across which its triangles count as fine."""


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Pool(Row):
    """The patch of the table that the key light falls on, as shares of the table's mean side."""

    size: Pair
    softness: float
    outside: float
    """The share of the key light that reaches the rest."""
    round: float = 0.0
    bars: float = 0.0
    """How dark a window's bars are."""
    skew: Pair = (0.0, 0.0)
    shift: Pair = (0.0, 0.0)


class Light(Row):
    """Colours are linear."""

    towards: Triple
    """The key light: to the right, to the back, and up."""
    key: Triple
    sky: Triple
    bounce: Triple
    pool: Pool
    gloom: float = 0.0
    """How much darker the room is far from the table."""
    under: float = 0.0
    """How much darker it is under the table, unless that is painted into the floor."""


class Glow(NamedTuple):
    """A light that an object casts round itself."""

    position: Point
    colour: Sequence[float]
    """Linear light close by; sunlight is about 1."""
    reach: float
    """The distance at which it has faded to nothing."""
    halo: tuple[Point, float] | None = None
    """The middle and the radius of the haze that it makes in the air, on high quality."""


class Stage:
    """All under `root` is lit by shaders/common/lighting.glsl, and is a model by default."""

    def __init__(self, output: core.GraphicsOutput, camera: CameraRig, quality: Quality) -> None:
        bins = core.CullBinManager.get_global_ptr()
        if bins.find_bin("beans") < 0:
            bins.add_bin("ground", bins.BT_fixed, 24)
            bins.add_bin("beans", bins.BT_unsorted, 25)
        self.quality = quality
        self.calm = False
        """Whether to do without blur, glow and all that flashes."""
        self.sharp = False
        """Whether there are lines to read, which no blur may touch."""
        self.budget = BUDGETS[quality]
        self._in_software = is_slow(output.get_gsg().get_driver_renderer())
        if self._in_software:
            # In software, anisotropic filtering can cost more than all the rest of a frame.
            triangles = min(self.budget.herd_triangles, SOFTWARE_TRIANGLES)
            self.budget = self.budget._replace(anisotropy=1, herd_triangles=triangles)
        self.buffer_texels = output.get_gsg().max_buffer_texture_size
        """The most that a buffer texture may hold. OpenGL 3.3 promises only 65,536."""
        self.root = Node("stage")
        self.output, self.camera = output, camera
        camera.node.reparent_to(self.root)
        camera.node.node().set_camera_mask(EYE)
        # Arrays change in place, which spares Panda3D from working out every state afresh.
        self._inputs = {
            name: zero_vectors(count)
            for name, count in (
                ("eye_and_time", 1),
                ("viewport", 1),
                ("desk_size", 1),
                ("place_light", 9),
                ("glow_position", MAX_GLOWS),
                ("glow_colour", MAX_GLOWS),
                ("lens", 1),
                ("halo_position", MAX_GLOWS),
                ("halo_colour", MAX_GLOWS),
            )
        }
        self.root.set_shader(self.shader("model.vert", "model.frag"))
        self.root.set_shader_inputs(
            **self._inputs, tint=(1, 1, 1, 1), highlight=0.0, opacity=1.0, emission=0.0
        )
        if self.budget.samples:
            self.root.set_antialias(core.AntialiasAttrib.M_multisample)
        self.shadows = ShadowMap(output, self.root, quality)
        self._light_with([])
        self._fixed_light = ""
        self._region = output.make_display_region()
        self._region.set_sort(-10)
        self._smooth: core.GraphicsOutput | None = None
        if not self.budget.samples:
            self._region.set_camera(camera.node)

    @property
    def size(self) -> tuple[int, int]:
        return size_of(self.output)

    @property
    def pixel(self) -> float:
        """The size of a pixel, a metre from the camera."""
        return 2 * self.camera.half_extent[1] / self.size[1]

    def shader(self, vertex: str, fragment: str, *defined: str) -> core.Shader:
        """From two files in shaders/, at this stage's quality."""
        defines = "".join(f"#define {name}\n" for name in defined)
        return glsl.shader(vertex, fragment, self.quality, defines)

    def room_shader(self, fragment: str) -> core.Shader:
        """With the present light compiled in. In software, that saves a tenth of a frame."""
        return glsl.shader("model.vert", fragment, self.quality, self._fixed_light)

    def model(self, name: str) -> Node:
        """A fresh copy of a shipped model, as fine and as finely lit as the quality allows."""
        model = shipped_model(name, coarse=self.quality == "low")
        if self.quality == "low":
            model.set_shader(self.shader("plain.vert", "plain.frag"))
        elif self._in_software:
            model.set_tag(_GRAIN, name)
        return model

    def keep_sharp(self, node: Node) -> None:
        """For what blends and has no depth of its own. It clears the alpha that lets blur act."""
        if self.quality == "high":
            blend: Any = core.ColorBlendAttrib
            over = blend.M_add, blend.O_incoming_alpha, blend.O_one_minus_incoming_alpha
            node.set_attrib(blend.make(*over, blend.M_add, blend.O_zero, over[2]))

    def set_light(self, light: Light) -> None:
        """Fill in the table that shaders/common/sun.glsl names."""
        sun, pool = np.divide(light.towards, np.linalg.norm(light.towards)), light.pool
        # For low quality: the desk's light in shade and in sun, as the screen shows it.
        shade, sunlit = np.array(light.sky), np.add(light.sky, 0.62 * np.array(light.key))
        shown = [0.97 * np.sqrt(shade), np.sqrt(sunlit) * (1.06 - 0.105 * sunlit)]
        rows = [
            (*sun, light.gloom),
            (*light.key, light.under),
            *((*colour, 0) for colour in (light.sky, light.bounce, *shown)),
            (*pool.skew, *pool.shift),
            (1 / pool.size[0], 1 / pool.size[1], 1 / pool.softness, pool.round),
            (pool.outside, pool.bars, *sun[:2] / sun[2]),
        ]
        for index, row in enumerate(rows):
            self._inputs["place_light"][index] = core.LVecBase4f(*map(float, row))
        self.slant: list[float] = (sun[:2] / sun[2] * (-1, 1)).tolist()
        """How far a shadow falls along x and y, for each metre of height."""
        vectors = ", ".join(f"vec4{tuple(map(float, row))}" for row in rows)
        self._fixed_light = f"#define FIXED_LIGHT vec4[]({vectors})\n"
        self.root.set_shader(self.room_shader("model.frag"))
        self.shadows.outdate()

    def update(self, desk: Desk, seconds: float, glows: Sequence[Glow], dimming: float = 0) -> None:
        if self.budget.samples and (not self._smooth or self._smooth.get_size() != self.size):
            self._open_smoothing()
        x, y, height = self.camera.position
        pose, inputs = self.camera.pose, self._inputs
        inputs["eye_and_time"][0] = core.LVecBase4f(x, -y, height, seconds % 3600)
        inputs["viewport"][0] = core.LVecBase4f(*self.size, self.pixel, 0)
        per_side = (desk.width * desk.depth) ** -0.5
        inputs["desk_size"][0] = core.LVecBase4f(desk.width, desk.depth, 1 - dimming, per_side)
        self.shadows.update(desk, pose, seconds)
        if self._in_software and self.budget.samples:
            self._light_fine_models_by_vertex()
        if glows != self._glows:
            self._light_with(glows)
        if self.quality == "high":
            self._focus([] if self.calm else glows)

    def destroy(self) -> None:
        self.output.remove_display_region(self._region)
        self.shadows.destroy()
        if self._smooth:
            close_buffer(self._smooth)
        self.camera.node.detach_node()
        self.root.remove_node()

    def _light_fine_models_by_vertex(self) -> None:
        """Where triangles are as small as pixels it looks the same, and spares software much."""
        by_vertex = self.shader("plain.vert", "plain.frag")
        for model in self.root.find_all_matches(f"**/={_GRAIN}"):
            if model.get_shader() in (None, by_vertex):
                side = _grain(model.get_tag(_GRAIN)) * max(model.get_scale(self.root))
                if side < _FINE * self.pixel * model.get_distance(self.camera.node):
                    model.set_shader(by_vertex)
                else:
                    model.clear_shader()

    def _light_with(self, glows: Sequence[Glow]) -> None:
        self._glows, inputs = list(glows), self._inputs
        brightest = sorted(glows, key=lambda glow: -sum(glow.colour))
        for slot, glow in enumerate([*brightest, *[_DARK] * MAX_GLOWS][:MAX_GLOWS]):
            (x, y, height), (red, green, blue), reach, _ = glow
            inputs["glow_position"][slot] = core.LVecBase4f(x, -y, height, 1 / reach**2)
            inputs["glow_colour"][slot] = core.LVecBase4f(red, green, blue, 0)

    def _focus(self, glows: Sequence[Glow]) -> None:
        """Fill in what shaders/passes/screen.frag needs for its blur and its haloes."""
        camera, inputs = self.camera, self._inputs
        lens = camera.node.node().get_lens()
        blur = 0 if self.calm or self.sharp else _WIDEST_BLUR * self.size[1]
        inputs["lens"][0] = core.LVecBase4f(lens.near, lens.far, camera.pose.distance, blur)
        haloes = []
        for glow in sorted(glows, key=lambda glow: -sum(glow.colour)):
            if glow.halo and not np.isnan(seen := camera.project(glow.halo[0])).any():
                away = math.dist(glow.halo[0], camera.position)
                colour = _HAZE * np.array(glow.colour)
                haloes.append(((*seen, away, away * self.pixel / glow.halo[1]), (*colour, 0)))
        for slot in range(MAX_GLOWS):
            position, tint = haloes[slot] if slot < len(haloes) else ((0,) * 4, (0,) * 4)
            inputs["halo_position"][slot] = core.LVecBase4f(*position)
            inputs["halo_colour"][slot] = core.LVecBase4f(*tint)

    def _open_smoothing(self) -> None:
        """Draw into a multisampled buffer, so that the window itself need not be one."""
        if self._smooth:
            close_buffer(self._smooth)
        buffer = make_buffer(self.output, "scene", self.size, sort=-10, samples=self.budget.samples)
        picture = clamped_texture("picture")
        buffer.add_render_texture(picture, buffer.RTM_bind_or_copy, buffer.RTP_color)
        buffer.set_clear_color((0.16, 0.12, 0.11, 1))
        buffer.make_display_region().set_camera(self.camera.node)
        screen = Node("screen")
        card = screen_card(screen, self.shader("screen.vert", "screen.frag"))
        card.set_shader_inputs(**self._inputs, picture=picture)
        if self.quality == "high":
            depth = clamped_texture("depth", core.SamplerState.FT_nearest)
            buffer.add_render_texture(depth, buffer.RTM_bind_or_copy, buffer.RTP_depth)
            card.set_shader_input("picture_depth", depth)
        self._screen = screen
        self._region.set_camera(screen.attach_new_node(core.Camera("screen")))
        self._smooth = buffer


@functools.cache
def _grain(name: str) -> float:
    """The side of a shipped model's typical triangle, by the share of its surface."""
    model, areas = shipped_model(name), []
    model.flatten_strong()
    for node in model.find_all_matches("**/+GeomNode"):
        for geom in cast(core.GeomNode, node.node()).get_geoms():
            data = geom.get_vertex_data()
            points = as_array(data.get_array(0), np.float32).reshape(data.get_num_rows(), -1)[:, :3]
            for faces in geom.get_primitives():
                a, b, c = points[np.reshape(faces.get_vertex_list(), (-1, 3)).T]
                areas += (np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2).tolist()
    return float(np.average(np.sqrt(areas), weights=areas))


_DARK = Glow((0, 0, 0), (0, 0, 0), 1)
