"""Drawing the tank by any of the three methods, with or without the samples that it takes."""

from typing import NamedTuple

import numpy as np
from panda3d import core

from stampede.blobs.fields.density import density
from stampede.blobs.mesh import Floats
from stampede.blobs.outlines import fill
from stampede.blobs.outlines.marching_squares import march_squares
from stampede.blobs.outlines.patrol import patrol
from stampede.blobs.wax import wax_grid, wax_surface
from stampede.screensaver.tank import LEVEL, Tank
from stampede.view.render.display import clamped_texture, size_of
from stampede.view.render.geometry import Node, Surface, never_cull, square, srgb
from stampede.view.render.glsl import shader
from stampede.view.render.marks.lines import Colour, Lines

METHODS = {"patrol": "Border patrol", "squares": "Marching squares", "surface": "3D surface"}

# Samples in the height of the tank: for a smooth picture, and few enough to be seen.
_SQUARES, _SQUARES_SHOWN = 240, 36
_CUBES, _CUBES_SHOWN = 96, 30
_LIGHT_ROWS = 72
_FEATHER = 1.3  # pixels over which an outline fades


class Scheme(NamedTuple):
    liquid_top: str
    liquid_floor: str
    cool_wax: str
    hot_wax: str
    ink: str
    """For showing the samples."""


SCHEMES = {
    "sunset": Scheme("#10042b", "#5e0f6e", "#ef2456", "#ffb824", "#ffffff"),
    "lagoon": Scheme("#020d24", "#053f78", "#0b9fc9", "#8bffd0", "#ffffff"),
    "lime": Scheme("#060a30", "#1a2fa8", "#21b84a", "#eaff4a", "#ffffff"),
    "ember": Scheme("#050203", "#330a06", "#b81405", "#ff9a1f", "#ffffff"),
    "orchid": Scheme("#0b0620", "#2a1a70", "#9333ea", "#ff9ad5", "#ffffff"),
    "paper": Scheme("#fbf1dc", "#f5cf9b", "#c92f4b", "#ff9d42", "#2a1a12"),
}


class Picture:
    def __init__(self, output: core.GraphicsOutput) -> None:
        self._output = output
        self._root = Node("tank")
        self._lens = core.OrthographicLens()
        self._lens.set_near_far(-2, 2)
        camera = self._root.attach_new_node(core.Camera("front", self._lens))
        camera.set_z(0.5)
        region = output.make_display_region()
        region.set_sort(-10)
        region.set_camera(camera)

        self._light = clamped_texture("light")
        self._root.set_shader_input("light", self._light)
        self._root.set_two_sided(True)
        self._liquid = square(self._root, "liquid")
        self._liquid.set_pos_hpr((0, 1, 0.5), (0, 90, 0))
        self._liquid.set_shader(shader("model.vert", "saver_liquid.frag", "high"))
        self._wax, self._edge = Surface(self._root, "wax"), Surface(self._root, "edge")
        for surface in (self._wax, self._edge):
            surface.node.set_shader(shader("model.vert", "saver_wax.frag", "high"))
            never_cull(surface.node)
        self._edge.node.set_transparency(core.TransparencyAttrib.M_alpha)
        self._lines = Lines(self._root)

    def draw(self, tank: Tank, scheme: Scheme, method: str, show_samples: bool) -> str:
        """Get ready to draw. Returns a line on what the method did."""
        width, height = size_of(self._output)
        self._aspect, self._pixel = width / height, 1 / height
        self._lens.set_film_size(self._aspect, 1)
        self._liquid.set_scale(self._aspect / 2, 0.5, 1)
        colours = {name: srgb(colour) for name, colour in scheme._asdict().items()}
        self._ink: Colour = (*colours.pop("ink"), 0.9)
        self._root.set_shader_inputs(**colours, viewport=(width, height, 0, 0))
        blobs = tank.flat_blobs()
        self._spread_light(blobs, tank.lava.temperature)
        if method == "surface":
            account = self._draw_surface(tank, show_samples)
        elif method == "squares":
            account = self._draw_squares(blobs, show_samples)
        else:
            account = self._draw_patrol(blobs, show_samples)
        self._lines.show()
        return account

    def _draw_patrol(self, blobs: Floats, show_samples: bool) -> str:
        walk = patrol(blobs, LEVEL)
        self._fill(walk.loops(step=14 * self._pixel))
        if show_samples:
            self._dots(walk.waypoints[:, :2], 3, self._ink)
            self._dots(walk.starts, 7, (*self._ink[:3], 0.55))
            self._dots(blobs[:, :2], 5, (0, 0, 0, 0.45))
        return "Walks round each rim, in strides that shorten where it may bend. No grid."

    def _draw_squares(self, blobs: Floats, show_samples: bool) -> str:
        rows = _SQUARES_SHOWN if show_samples else _SQUARES
        loops = march_squares(blobs, LEVEL, 1 / rows)
        self._fill(loops)
        if show_samples:
            half = int(min(self._aspect, 8) * rows / 2)
            grid = np.mgrid[-half : half + 1, 1:rows].reshape(2, -1).T / rows
            inside = density(grid, blobs[:, :2], blobs[:, 2], blobs[:, 3]) > LEVEL
            self._dots(grid[inside], 4.5, self._ink)
            self._dots(grid[~inside], 2.5, (*self._ink[:3], 0.4))
            for loop in loops:
                self._lines.path(_upright(loop), self._ink, 1.5, closed=True)
        return f"Samples a grid of {rows} rows, and joins the crossings between in and out."

    def _draw_surface(self, tank: Tank, show_samples: bool) -> str:
        per_unit = _CUBES_SHOWN if show_samples else _CUBES
        mesh, normals, _ = wax_surface(tank.lava, tank.glass, per_unit)
        self._wax.set(mesh.vertices, mesh.faces, normals, uvs=(1, 1))
        self._edge.set([], [], normals=[])
        if show_samples:
            near = mesh.faces[normals[mesh.faces, 1].mean(axis=1) < 0]
            starts, ends = near.ravel(), np.roll(near, 1, axis=1).ravel()
            once = starts < ends
            ink = (*self._ink[:3], 0.55)
            self._lines.segments(mesh.vertices[starts[once]], mesh.vertices[ends[once]], ink, 1)
        x, y, z = wax_grid(tank.glass, per_unit)[0]
        return f"Samples a volume of {x} × {y} × {z}, and meshes it by marching cubes."

    def _fill(self, loops: list[Floats]) -> None:
        """The shader gets 0 for a flat shape, and its opacity."""
        points, after, faces = fill.fill(fill.islands(loops))
        self._wax.set(_upright(points), faces, (0, -1, 0), uvs=(0, 1))
        fringe = points + _FEATHER * self._pixel * fill.outwards(points, after)
        uvs = np.repeat([(0, 1), (0, 0)], len(points), axis=0)
        corners = _upright(np.concatenate([points, fringe]))
        self._edge.set(corners, fill.band(after, 2), (0, -1, 0), uvs=uvs)

    def _dots(self, points: Floats, size: float, colour: Colour) -> None:
        half = np.array([size / 2 / 720, 0])
        self._lines.segments(_upright(points - half), _upright(points + half), colour, size)

    def _spread_light(self, blobs: Floats, temperature: Floats) -> None:
        """A small, soft map for shading: the wax's thickness, its halo, and its halo of heat."""
        columns = min(max(round(_LIGHT_ROWS * self._aspect), 2), 8 * _LIGHT_ROWS)
        rows_and_columns = np.mgrid[:_LIGHT_ROWS, :columns].reshape(2, -1).T + 0.5
        positions = (rows_and_columns / (_LIGHT_ROWS, columns))[:, ::-1] - (0.5, 0)
        positions *= (self._aspect, 1)
        centres, radii = blobs[:, :2], blobs[:, 2]
        layers = [
            density(positions, centres, 1.7 * radii, np.maximum(temperature, 0.01) / 16),
            density(positions, centres, 1.7 * radii, 1 / 16),
            density(positions, centres, radii, blobs[:, 3] / 8),
        ]
        texture = core.Texture
        self._light.setup_2d_texture(
            columns, _LIGHT_ROWS, texture.T_unsigned_short, texture.F_rgb16
        )
        # Panda keeps blue first.
        self._light.set_ram_image((np.column_stack(layers) * 65535).astype(np.uint16).tobytes())


def _upright(points: Floats) -> Floats:
    return np.column_stack([points[:, 0], np.zeros(len(points)), points[:, 1]])
