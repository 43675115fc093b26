"""The jelly: glossy and translucent, and in the dimension view the cage that it rides on."""

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from stampede.blobs.jelly.remesh import coarsen, is_closed
from stampede.blobs.mesh import Floats, Indices, lengths, squared_distances
from stampede.compute.jit import kernel
from stampede.sim.desk.thing import ThingView
from stampede.sim.kinds.jelly.outline import piece_corners
from stampede.sim.kinds.jelly.shape import JellyShape, drape, scale_of, shape_of
from stampede.sim.units import BOID_RADIUS, DT
from stampede.sim.world.view import WorldView
from stampede.view.frame import Frame
from stampede.view.inks import DANGER, HIDDEN, SOLID, SQUEEZED, STRETCHED, TOUCH
from stampede.view.looks.look import Look
from stampede.view.render.geometry import SUN, Surface, linear, zero_vectors
from stampede.view.render.marks.lines import Colour, Lines
from stampede.view.render.stage import Glow

RASPBERRY = "#f0244f"

# Where the fruit is set in the default pudding, and its radius, as shares of the pudding's width.
_FRUIT = np.array(
    [
        (0.00, 0.02, 0.49, 0.105),
        (-0.20, 0.15, 0.19, 0.085),
        (0.21, 0.13, 0.16, 0.080),
        (0.02, -0.22, 0.20, 0.085),
    ]
)
_SLACK: Colour = (0.3, 0.3, 0.36, 0.55)
_FULL_STRAIN = 0.12
_SHADES = 4
_MAX_LOW_TRIANGLES = 12_000
_LOW_CELLS = 36
"""At low quality, a denser mesh is thinned to a grid this wide."""


class JellyLook(Look):
    contact = 0.55

    @classmethod
    def warm_up(cls, thing: ThingView, world: WorldView) -> None:
        nothing = np.empty((0, 3))
        _lay_out(nothing, nothing.astype(np.int64), nothing, *np.empty((2, 0, 3), np.float32))

    def build(self) -> None:
        self._colour = linear(self.thing.keys.colour or RASPBERRY)
        self._shape: JellyShape | None = None
        self._points = np.empty((0, 3))
        self._fruit = zero_vectors(len(_FRUIT))
        self._surface = Surface(self.desk_node, "jelly")
        node = self._surface.node
        node.set_shader(self.stage.shader("model.vert", "jelly.frag"))
        node.set_shader_inputs(flavour=self._colour, girth=scale_of(self.thing), fruit=self._fruit)
        node.set_transparency(core.TransparencyAttrib.M_alpha, 1)
        if self.stage.quality != "low":
            self._draw_depth_first()

    def _draw_depth_first(self) -> None:
        """So that only the nearest layer shows, whatever the order of the triangles."""
        node = self._surface.node
        depth = self.desk_node.attach_new_node("depth")
        node.instance_to(depth)
        depth.set_shader(self.stage.shader("model.vert", "depth_only.frag"), 1)
        depth.set_attrib(core.ColorWriteAttrib.make(core.ColorWriteAttrib.C_off))
        depth.set_depth_offset(-1)
        depth.set_bin("transparent", 0, 1)
        depth.hide(SUN)
        node.set_bin("fixed", 0)

    def update(self, frame: Frame) -> None:
        body = self.thing.state
        points = body.points - body.velocities * (DT * (1 - frame.alpha))
        if np.array_equal(points, self._points):
            return
        if self._shape is None:
            self._shape = shape_of(self.thing.spec, frame.world.assets)
            self._dress(self._shape)
        self._points = points
        skin = drape(self._skin, self.thing, points)
        vertices, normals = np.zeros((2, len(skin), 3), np.float32)
        _lay_out(skin, self._faces, self._say, vertices, normals)
        self._surface.set(vertices, self._faces, normals)
        if self.thing.keys.mesh is None:
            self._set_fruit()

    def _dress(self, shape: JellyShape) -> None:
        rest = np.asarray(shape.surface.vertices, np.float64) * scale_of(self.thing)
        self._skin, faces = shape.skin, np.asarray(shape.surface.faces, np.int64)
        # An open mesh, or one whose faces wind either way, has no back to leave out.
        self._surface.node.set_two_sided(not is_closed(faces))
        if self.stage.quality == "low" and len(faces) > _MAX_LOW_TRIANGLES:
            kept, faces = coarsen(shape.surface, _LOW_CELLS)
            self._skin, rest = shape.skin.part(kept), rest[kept]
            faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
        # Panda3D's axes mirror the desk's, which turns the faces over.
        self._faces = np.ascontiguousarray(faces[:, ::-1])
        self._say = _angles_over_areas(rest[self._faces])
        self._fruit_nodes = squared_distances(_FRUIT, shape.cage.rest).argmin(axis=1)

    def _set_fruit(self) -> None:
        scale = scale_of(self.thing)
        positions = self._points[self._fruit_nodes]
        for slot, (x, y, height) in enumerate(positions.tolist()):
            self._fruit[slot] = core.LVecBase4f(x, -y, height + self.lift, _FRUIT[slot, 3] * scale)

    def glow(self) -> Glow:
        """Sunlight that has come through it tints its shadow."""
        width, depth, height = self.thing.size
        colour = [0.55 * part for part in self._colour]
        position = self.x + 0.8 * height, self.y - 0.32 * height, 0.15 * height
        return Glow(position, colour, 0.6 * min(width, depth) + 0.8 * height)

    def outline(self, lines: Lines, frame: Frame) -> None:
        """Edges thicken with strain, blue if squeezed and orange if stretched. Anchors are crosses,
        and hidden nodes diamonds. The outline that beans meet lies on the desk."""
        thing = self.thing
        for box in frame.world.boxes(thing.name):
            lines.box(box, 2 * BOID_RADIUS, SOLID, 1.5)
        if any(herd.has_height for herd in frame.world.herds):
            lines.solid(thing.solids[0], SOLID, 1)  # What it is to those above the desk.
        cage, scale = shape_of(thing.spec, frame.world.assets).cage, scale_of(thing)
        points = self._points + np.array([0.0, 0.0, self.lift])
        starts, ends = points[cage.edges[:, 0]], points[cage.edges[:, 1]]
        strain = lengths(ends - starts) / (cage.nominal * scale) - 1
        shades = np.rint(np.clip(strain / _FULL_STRAIN, -1, 1) * _SHADES)
        for shade in np.unique(shades):
            share = abs(shade) / _SHADES
            full = np.array(STRETCHED if shade > 0 else SQUEEZED)
            colour = tuple(_SLACK + (full - _SLACK) * share**0.5)
            lines.segments(
                starts[shades == shade], ends[shades == shade], colour, 0.9 + 1.6 * share
            )
        corners = piece_corners(thing.state.outline, thing.angle)
        lines.segments(corners.reshape(-1, 2), np.roll(corners, 1, axis=1).reshape(-1, 2), TOUCH, 1)
        _mark(lines, points[~cage.movable], _CROSS * 0.016 * scale, DANGER)
        _mark(lines, points[cage.hidden], _DIAMOND * 0.016 * scale, HIDDEN)


_AXES = np.eye(3)
_CROSS = np.stack([-_AXES, _AXES], axis=1)
_DIAMOND = np.array(
    [(a * _AXES[i], b * _AXES[i - 1]) for i in range(3) for a in (1, -1) for b in (1, -1)]
)


def _mark(lines: Lines, positions: Floats, strokes: Floats, colour: Colour) -> None:
    starts, ends = ((positions[:, None] + strokes[:, end]).reshape(-1, 3) for end in (0, 1))
    lines.segments(starts, ends, colour, 2)


def _angles_over_areas(corners: Floats) -> Floats:
    """Weighted by angle, a normal does not depend on how the faces round it happen to be cut."""
    ahead, behind = np.roll(corners, -1, axis=1) - corners, np.roll(corners, 1, axis=1) - corners
    area, along = lengths(np.cross(ahead, behind)), (ahead * behind).sum(axis=2)
    # A sliver's normal is mostly rounding, so it is given little say.
    return np.asarray(np.arctan2(area, along) / (area + 0.01 * np.abs(along) + 1e-14))


@kernel
def _lay_out(
    skin: Floats,
    faces: Indices,
    say: Floats,
    vertices: NDArray[np.float32],
    normals: NDArray[np.float32],
) -> None:
    """Vertices in Panda3D's axes, never under the desk, and normals of any length."""
    for v in range(len(skin)):
        vertices[v, 0], vertices[v, 1], vertices[v, 2] = (
            skin[v, 0],
            -skin[v, 1],
            max(skin[v, 2], 2e-4),
        )
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        for axis in range(3):
            i, j = (axis + 1) % 3, (axis + 2) % 3
            area = (vertices[b, i] - vertices[a, i]) * (vertices[c, j] - vertices[a, j])
            area -= (vertices[b, j] - vertices[a, j]) * (vertices[c, i] - vertices[a, i])
            for corner in range(3):
                normals[faces[face, corner], axis] += say[face, corner] * area
