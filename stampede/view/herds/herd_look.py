"""A herd, in one instanced draw call. The vertex shader reads the simulation's own columns."""

import math
from collections.abc import Sequence
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from stampede.sim.desk.thing import ThingView
from stampede.sim.events import Event
from stampede.sim.herd.rings import follows_prey, is_calling
from stampede.sim.scene.settings import Body, BoidSettings
from stampede.sim.units import BOID_RADIUS, DT
from stampede.sim.world.view import HerdView
from stampede.view.camera import CameraRig
from stampede.view.frame import Colouring, Frame
from stampede.view.framing import RIDING
from stampede.view.herds.bodies import BodyLook, coat_of, half_width
from stampede.view.herds.heights import Landings, Refills
from stampede.view.herds.meshes import BoidMesh
from stampede.view.inks import route_sign
from stampede.view.render.geometry import (
    SUN,
    Node,
    Surface,
    as_array,
    never_cull,
    size_buffer,
    srgb,
    zero_vectors,
)
from stampede.view.render.stage import Stage

COLOURINGS: tuple[Colouring, ...] = get_args(Colouring)

# The order of columns in shaders/herds/herd.glsl. Only a herd with height has the last three.
_COLUMNS = ("x", "y", "vx", "vy", "hx", "hy", "id", "ax", "ay", "fright", "crowd", "z", "vz", "az")
_FRIGHT, _CROWD, _Z, _AZ = map(_COLUMNS.index, ("fright", "crowd", "z", "az"))
_FALL_SECONDS = 1.1
_MAX_FALLING = 128
_MAX_CLOSE = 1500
_MAX_CUBES = 16
_ANYWHERE = 1000.0
_CLEARING = 0.8
"""No flyer is drawn in this share of the way from a rider to its mount."""
_STRIDE_WIDTH = 1024
_LEAST_SHARE = 0.1
_FOR_LIKENESS = 4
"""So many times the budget is spent before a model gets too simple to be known."""
_WITH_MARGIN = 1.2
"""Half the window's size, and enough more to take in a bean that is partly inside."""
_ELSEWHERE = np.float32(-1e9).view(np.int32)
"""In place of x, for a bean that another call draws."""
_NO_SLOTS = np.empty(0, np.intp)


class Page:
    """As many boids as one buffer texture holds, drawn in one call."""

    def __init__(self, parent: Node, mesh: Node, texels: int) -> None:
        self._texture = core.Texture(parent.name)
        self._texels = texels
        self._capacity = self._width = self.total = 0
        self._table = np.empty((0, 0), np.int32)
        self.numbers = zero_vectors(7)
        self.node = parent.attach_new_node("page")
        self.node.set_shader_inputs(boids=self._texture, herd=self.numbers)
        mesh.instance_to(self.node)

    def table(self, running: int, total: int, width: int) -> NDArray[np.int32]:
        """Where the shader reads `width` columns of `total` boids, to be filled in."""
        # All of the texture is sent every frame, so it must not be much larger than the herd.
        if not total <= self._capacity <= 1.5 * total + 512 or width != self._width:
            self._capacity = min(int(1.15 * total) + 256, self._texels // width)
            self._width = width
            size_buffer(self._texture, self._capacity * width, integers=True)
            # Kept, since Panda3D leaks a few bytes with each view of a texture.
            self._table = as_array(self._texture.modify_ram_image(), np.int32).reshape(width, -1)
        self.total = total
        self.numbers[0] = core.LVecBase4f(self._capacity, running, total, width > _Z)
        self._texture.modify_ram_image()  # Which has it sent again.
        return self._table


class Batch:
    """Some boids with one mesh. They are one page, unless the driver's buffers are too small."""

    def __init__(self, stage: Stage, name: str, look: BodyLook) -> None:
        self._surface = Surface(core.NodePath(name), name)
        self._stage, self._texels = stage, stage.buffer_texels
        self._cubes = zero_vectors(_MAX_CUBES)
        self._mood = core.LVecBase4f()
        self._kind = get_args(Body).index(look.body)
        self.mesh: BoidMesh | None = None
        self.pages: list[Page] = []
        self.node = stage.root.attach_new_node(name)
        self.node.set_shader_inputs(cubes=self._cubes)
        self.node.set_transparency(core.TransparencyAttrib.M_alpha)
        self.node.set_attrib(core.DepthTestAttrib.make(core.RenderAttrib.M_less_equal))
        self.node.set_two_sided(look.two_sided)
        # After what is solid, for its shadows' sake, but before glass and ghosts.
        self.node.set_bin("beans", 0)
        self.node.hide(SUN)
        never_cull(self.node)

    def hand_over(
        self,
        columns: dict[int, NDArray[Any]],
        falling: NDArray[np.int32],
        without: NDArray[np.intp] = _NO_SLOTS,
    ) -> None:
        """Copy the herd's columns, then those of the falling, to where the shader reads them."""
        count, total = len(columns[0]), len(columns[0]) + falling.shape[1]
        width = len(_COLUMNS) if _Z in columns else _Z
        starts = range(0, total, self._texels // width)
        while len(self.pages) < len(starts):
            self.pages.append(Page(self.node, self._surface.node, self._texels))
        while len(self.pages) > len(starts):
            self.pages.pop().node.remove_node()
        for page, start in zip(self.pages, starts, strict=True):
            end = min(start + starts.step, total)
            running = max(min(end, count) - start, 0)
            table = page.table(running, end - start, width)
            for row, column in columns.items():
                table[row, :running] = column[start:end].view(np.int32)
            fallen = slice(max(start - count, 0), max(end - count, 0))
            table[:, running : end - start] = falling[:width, fallen]
            if len(without):
                table[0, without[(start <= without) & (without < end)] - start] = _ELSEWHERE
            page.numbers[5] = core.LVecBase4f(start, total, 0, 0)

    def draw(self, mesh: BoidMesh, style: tuple[float, ...], settings: BoidSettings) -> None:
        if mesh is not self.mesh:
            self.mesh, rows = mesh, mesh.rows
            self._surface.set(rows[:, :3], mesh.faces, rows[:, 3:6], rows[:, 6:10], rows[:, 10:])
            name = mesh.shader
            self.node.set_shader(self._stage.shader(f"{name}.vert", f"{name}.frag", *mesh.defined))
            if mesh.stride is not None:
                self._set_stride(mesh.stride, mesh.stride_seconds)
        camera = self._stage.camera
        clearing = _CLEARING * camera.pose.distance * (camera.view == RIDING)
        shape = mesh.copies, half_width(settings), self._kind, clearing
        ink = srgb(route_sign(settings).colour)
        for page in self.pages:
            page.numbers[1] = core.LVecBase4f(*style)
            page.numbers[2] = core.LVecBase4f(*shape)
            page.numbers[3] = core.LVecBase4f(*coat_of(settings))
            page.numbers[4] = self._mood
            page.numbers[6] = core.LVecBase4f(*ink, settings.charge and not style[1])
            page.node.set_instance_count(math.ceil(page.total / mesh.copies))
        (self.node.unstash if self.pages else self.node.stash)()

    def _set_stride(self, stride: NDArray[np.float32], seconds: float) -> None:
        poses, vertices, _ = stride.shape
        rows = math.ceil(poses * vertices / _STRIDE_WIDTH)
        table = core.Texture("stride")
        table.setup_2d_texture(_STRIDE_WIDTH, rows, table.T_float, table.F_rgb32)
        table.set_minfilter(core.SamplerState.FT_nearest)
        # Panda3D keeps blue first.
        as_array(table.modify_ram_image(), np.float32)[: stride.size] = stride[..., ::-1].ravel()
        shape = poses, vertices, 1 / max(seconds, 0.1)
        self.node.set_shader_inputs(stride_table=table, stride_shape=shape)

    def set_mood(self, frame: Frame, cubes: Sequence[ThingView], reach: float) -> None:
        """Whether they dance, and the cubes that those within `reach` have noticed."""
        self._mood = core.LVecBase4f(frame.show, frame.beats % 2, len(cubes), frame.is_scenic)
        for slot, cube in enumerate(cubes):
            heard = _ANYWHERE if is_calling(cube, frame.world.tick) else reach
            self._cubes[slot] = core.LVecBase4f(cube.x, -cube.y, cube.z, heard**2)


class HerdLook:
    """`batch` draws every boid. Only when the camera is among more boids than can all be drawn
    in detail does `close` take over the foreground."""

    def __init__(self, stage: Stage, name: str, look: BodyLook) -> None:
        self.name, self.body = name, look.body
        self._stage, self._look = stage, look
        self.batch, self.close = (Batch(stage, it, look) for it in ("herd", "close boids"))
        self._landings, self._refills = Landings(), Refills()
        self._falls: list[tuple[float, Event]] = []
        self._clock = 0.0
        self._opacity = 1.0

    def wears(self, look: BodyLook) -> bool:
        return look.body == self.body and look.meshes is self._look.meshes

    def fade(self, opacity: float) -> None:
        if opacity != self._opacity:
            self._opacity = opacity
            for batch in (self.batch, self.close):
                batch.node.set_shader_input("opacity", opacity)

    def update(self, frame: Frame, camera: CameraRig, colouring: Colouring) -> None:
        herd, look = frame.world.find_herd(self.name), self._look
        settings, columns = herd.settings, self._columns(herd, frame, colouring)
        full_scale = _packed(herd) if colouring == "crowding" else settings.velocity
        style = (DT * (1 - frame.alpha), COLOURINGS.index(colouring), full_scale, settings.velocity)

        # Herds share the triangles by their numbers, but a lone hunter needs few to look its best.
        share = herd.count / max(sum(each.count for each in frame.world.herds), 1)
        budget = int(self._stage.budget.herd_triangles * max(share, _LEAST_SHARE))
        deserved = self._deserved(camera, half_width(settings))
        if settings.charge:  # The pool that a full bean runs in is drawn with its feet.
            deserved = min(deserved, max(len(look.meshes) - 2, 0))
        level = _affordable(look, deserved, herd.count, budget)
        close = _NO_SLOTS
        if deserved <= look.close < level:
            close = self._nearest_in_view(herd, camera, budget)
        cubes = _cubes_with_range(frame, herd)
        for batch in (self.batch, self.close):
            batch.set_mood(frame, cubes, settings.prey_range or 0)
        if len(close):
            self.close.hand_over({row: each[close] for row, each in columns.items()}, _NONE_FALLING)
            self.close.draw(look.meshes[look.close], style, settings)
        else:
            self.close.node.stash()
        self.batch.hand_over(columns, self._falling(frame), without=close)
        self.batch.draw(look.meshes[level], style, settings)

    def glide(self, alpha: float) -> None:
        """Draw the boids that were last handed over, `alpha` of the way through their tick."""
        for page in (*self.batch.pages, *self.close.pages):
            _, *style = page.numbers[1]
            page.numbers[1] = core.LVecBase4f(DT * (1 - alpha), *style)

    def destroy(self) -> None:
        for batch in (self.batch, self.close):
            batch.node.remove_node()

    def _columns(
        self, herd: HerdView, frame: Frame, colouring: Colouring
    ) -> dict[int, NDArray[Any]]:
        """Those that the shader will read, by their rows."""
        rows = list(range(_CROWD + (colouring == "crowding")))
        rows += range(_Z, _AZ) if herd.has_height else ()
        columns = {row: getattr(herd, _COLUMNS[row]) for row in rows}
        if herd.settings.charge and colouring == "roast":
            columns[_CROWD] = self._refills.charges(herd, frame.seconds, self._stage.calm)
        if herd.has_height and not herd.flies:
            columns[_AZ] = self._landings.ages(herd, frame.seconds)
        return columns

    def _deserved(self, camera: CameraRig, radius: float) -> int:
        """The level of detail that the nearest boids in view could show."""
        away = max(camera.position[2] - camera.pose.z, 0.7 * camera.pose.distance)
        pixels = 2 * radius / (away * self._stage.pixel)
        return next(n for n, each in enumerate(self._look.meshes) if pixels >= each.least_pixels)

    def _nearest_in_view(self, herd: HerdView, camera: CameraRig, budget: int) -> NDArray[np.intp]:
        """The slots of the boids that look largest, as many as can be drawn in detail."""
        (x, y, z), look = camera.position, self._look
        squared = (herd.x - x) ** 2 + (herd.y - y) ** 2
        if herd.has_height:
            squared += (herd.z - z) ** 2
        least = look.meshes[look.close + 1].least_pixels * self._stage.pixel
        near = np.flatnonzero(squared < (2 * half_width(herd.settings) / least) ** 2)
        positions = np.column_stack([herd.x[near], herd.y[near], herd.z[near] + BOID_RADIUS])
        near = near[(np.abs(camera.project(positions)) < _WITH_MARGIN).all(axis=1)]
        most = min(budget // look.meshes[look.close].triangles, _MAX_CLOSE)
        return near[np.argpartition(squared[near], most)[:most]] if len(near) > most else near

    def _falling(self, frame: Frame) -> NDArray[np.int32]:
        """Columns for the boids that have gone over the edge, with their ages in place of `ax`."""
        self._clock += frame.dt
        self._falls += [
            (self._clock - frame.age(event), event)
            for event in frame.events
            if event.kind == "fall" and event.name == self.name
        ]
        recent = [fall for fall in self._falls if self._clock - fall[0] < _FALL_SECONDS]
        self._falls = recent[-_MAX_FALLING:]
        if not self._falls:
            return _NONE_FALLING
        table = np.zeros((len(_COLUMNS), len(self._falls)), np.float32)
        table[[0, 1, 2, 3, _Z, 7]] = np.transpose(
            [(it.x, it.y, it.vx, it.vy, it.z, self._clock - start) for start, it in self._falls]
        )
        table[_FRIGHT] = 1
        table[4:6] = table[2:4] / np.maximum(np.hypot(*table[2:4]), 1e-9)
        bits = table.view(np.int32)
        bits[6] = [fall.tick for _, fall in self._falls]
        return bits


_NONE_FALLING = np.empty((len(_COLUMNS), 0), np.int32)


def _cubes_with_range(frame: Frame, herd: HerdView) -> list[ThingView]:
    if frame.is_scenic or herd.settings.prey_range is None or not follows_prey(herd.settings):
        return []
    cubes = (it for it in frame.world.things.values() if it.kind.behaviour == "prey" and it.left)
    return [cube for cube in cubes if cube.keys.herd in (None, herd.name)][:_MAX_CUBES]


def _packed(herd: HerdView) -> float:
    """How many a boid would see if all kept their distance. Crowding is shown against this."""
    settings = herd.settings
    across = settings.vision / max(settings.distance, 2 * BOID_RADIUS)
    return float(min(across ** (3 if herd.flies else 2) * 4 + 3, herd.count + 1))


def _affordable(look: BodyLook, deserved: int, count: int, budget: int) -> int:
    meshes, levels = look.meshes, range(deserved, len(look.meshes))
    last_likeness = max((n for n in levels if meshes[n].is_recognisable), default=None)
    fits = (
        n
        for n in levels
        if count * meshes[n].triangles <= budget * (_FOR_LIKENESS if n == last_likeness else 1)
    )
    return next(fits, levels[-1])
