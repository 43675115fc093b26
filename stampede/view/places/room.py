"""The desk, and the room round it. Both grow with the desk, so that any size looks at home."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Texture

from stampede.sim.scene.settings import Desk
from stampede.sim.units import BOID_RADIUS
from stampede.view.places.decor import Decor
from stampede.view.places.place import OUTWARDS, Skirt, Wall, read_place
from stampede.view.render.backdrop import Backdrop
from stampede.view.render.geometry import CORNERS, SUN, Node, Surface, fan_faces, linear, quad_faces
from stampede.view.render.models.shipped import fit, shipped_model, soft_picture, tiled
from stampede.view.render.stage import Stage

# In metres, for the default desk.
_HEIGHT = 0.72
_THICKNESS = 0.042
_CORNER = 0.022
_WALL_HEIGHT = 2.7

_BEYOND = 12
"""Floor and walls run on this many times their length, for a camera that has left the room."""
_FOLD = 0.11
_MAX_FOLDS = 200

_RAIL = "#c99a62"
_PAIRS = "#2fb8ad", "#f2b134"
"""A boid that leaves by one edge comes back by the other of its colour."""
_DASH, _MAX_DASHES = 0.05, 60
_SQUARE = CORNERS.clip(0)


class Room:
    def __init__(self, stage: Stage, desk: Desk) -> None:
        self.desk, self._place = desk, read_place(desk.place)
        stage.set_light(self._place.light)
        self.node = stage.root.attach_new_node("room")
        self.node.hide(SUN)
        self.node.set_pos(desk.width / 2, -desk.depth / 2, 0)
        self._stage = stage
        self._scale = max(1.0, math.sqrt(desk.width * desk.depth / (Desk().width * Desk().depth)))
        self._half = np.array([desk.width, desk.depth]) / 2
        # Nearest first, since a software renderer pays for every pixel that is painted over.
        self._build_desk()
        if desk.edges != "fall":
            mark_edges(stage, self.node, desk, self._scale)
        self.decor = Decor(stage, self.node, self._place.decor, self._half, self._scale)
        self.decor.node.set_bin("background", 0)
        self._build_surroundings()
        self.backdrop = Backdrop(stage, self.node)

    def destroy(self) -> None:
        self.backdrop.destroy()
        self.node.remove_node()

    def _build_desk(self) -> None:
        scale, stage = self._scale, self._stage
        wood = self.node.attach_new_node("desk")
        table = self._place.table
        tile = np.multiply(table.tile, scale**0.5) if table.tile else 2 * self._half
        wood.set_shader_inputs(
            wood=tiled(table.picture, stage.budget.anisotropy),
            wood_layout=tuple((1 / tile).tolist()),
            room_scale=scale,
        )
        wood.set_bin("background", -1)

        # The flat top is the simulation's desk exactly; the rounded edge stands proud of it.
        corner, thickness = min(_CORNER * scale, 0.05), _THICKNESS * scale
        turns = np.pi / 2 * (np.arange(4)[:, None] + np.linspace(0, 1, 7))
        outwards = np.stack([np.cos(turns), np.sin(turns)], -1).reshape(-1, 2)
        centres = np.repeat(-CORNERS, 7, axis=0) * (self._half - corner)
        rim = np.column_stack([centres + corner * outwards, np.zeros(len(centres))])
        top = Surface(wood, "top").set(rim, fan_faces(len(rim))).node
        top.set_shader(stage.room_shader("desk.frag"))

        bevel = np.linspace(0, np.pi / 2, 4)
        radius = 0.24 * thickness
        out = radius * np.concatenate([np.sin(bevel), np.cos(bevel)])
        down = np.concatenate(
            [radius * (1 - np.cos(bevel)), thickness - radius * (1 - np.sin(bevel))]
        )
        rings = np.repeat(rim[None], len(out), axis=0)
        rings[..., :2] += out[:, None, None] * outwards
        rings[..., 2] -= down[:, None]
        frame = wood.attach_new_node("frame")
        frame.set_shader(stage.shader("model.vert", "timber.frag"))
        edge = Surface(frame, "edge").set(rings, _between_rings(*rings.shape[:2])).node
        edge.set_shader_input("paint", _paint(table.edge))
        frame.set_shader_input("paint", _paint(table.legs))
        if table.skirt:
            self._hang(table.skirt, wood, rings[len(bevel) - 1], outwards)

        girth = min(0.075 * scale, float(self._half.min()) / 2)
        for x, y in (self._half - 1.15 * girth) * -CORNERS:
            leg = shipped_model("desk_leg", coarse=True)
            fit(leg, (girth, girth, _HEIGHT * scale - thickness))
            leg.set_pos(x, y, -_HEIGHT * scale)
            leg.reparent_to(frame)

    def _hang(self, skirt: Skirt, parent: Node, rim: NDArray[Any], outwards: NDArray[Any]) -> None:
        """A cloth from the table's edge, in folds that deepen towards its hem."""
        loop = np.column_stack([rim, outwards])[[*range(len(rim)), 0]]
        run = np.linalg.norm(np.diff(loop[:, :2], axis=0, prepend=loop[:1, :2]), axis=1).cumsum()
        folds = min(round(run[-1] / (_FOLD * self._scale)), _MAX_FOLDS)
        stops = np.union1d(run, np.linspace(0, run[-1], 6 * folds + 1))
        points = np.column_stack([np.interp(stops, run, column) for column in loop.T])
        down = np.array([0, 0.25, 1])[:, None]
        swell = 0.001 + down**0.7 * (0.016 + 0.009 * np.sin(math.tau * folds * stops / run[-1]))
        plan = points[:, :2] + self._scale * swell[..., None] * points[:, 3:]
        rings = np.dstack([plan, points[:, 2] - down * skirt.drop * self._scale])
        repeats = max(round(run[-1] / (skirt.tile * self._scale)), 1)
        uvs = np.dstack(np.broadcast_arrays(repeats * stops / run[-1], 0.99 - 0.98 * down))
        faces = _between_rings(*rings.shape[:2])
        cloth = Surface(parent, "skirt").set(rings, faces, None, (1, 1, 1, 0), uvs.reshape(-1, 2))
        cloth.node.set_shader(self._stage.shader("decor.vert", "skirt.frag"))
        cloth.node.set_shader_input("picture", tiled(skirt.picture, 1))
        cloth.node.set_bin("background", -2)

    def _build_surroundings(self) -> None:
        scale, stage, floor = self._scale, self._stage, self._place.floor
        painted = self.node.attach_new_node("surroundings")
        painted.set_shader(stage.room_shader("room.frag"))
        painted.set_bin("background", 1)
        half, level = self._half + Wall.model_fields["gap"].default * scale, -_HEIGHT * scale
        square = CORNERS * _BEYOND

        def paint(picture: Texture, corners: NDArray[Any], uvs: NDArray[Any]) -> None:
            surface = Surface(painted, picture.name).set(
                corners, quad_faces(1), uvs=np.add(uvs, (0.5, 0))
            )
            surface.node.set_shader_input("picture", picture)

        along, up = square[:, 0], np.maximum(square[:, 1], 0)
        for side, wall in self._place.walls.items():
            x, y = OUTWARDS[side]
            plan = (x, y) * (self._half + wall.gap * scale) + along[:, None] * (y, -x) * half
            corners = np.column_stack([plan, level + up * _WALL_HEIGHT * scale])
            across = plan @ (y, -x) / (wall.tile * scale) if wall.tile else along / 2
            paint(
                soft_picture(wall.picture, bool(wall.tile)), corners, np.column_stack([across, up])
            )
        uvs = square * half / (floor.tile * scale) if floor.tile else square / 2
        picture = tiled(floor.picture, 1) if floor.tile else soft_picture(floor.picture)
        corners = np.column_stack([square * half, np.full(4, level)])
        paint(picture, corners, uvs + np.array([0, 0.5]))


def _paint(colour: str | None) -> tuple[float, ...]:
    return (*linear(colour), 1.0) if colour else (0.0,) * 4


def _between_rings(rings: int, points: int) -> NDArray[np.int64]:
    grid = np.arange(rings * points).reshape(rings, points)
    beside = np.roll(grid, -1, axis=1)
    corners = (grid[:-1], grid[1:], beside[1:], grid[:-1], beside[1:], beside[:-1])
    return np.stack(corners, -1).reshape(-1, 3)


def mark_edges(stage: Stage, parent: Node, desk: Desk, scale: float) -> None:
    """`parent` lies at the middle of the desk. Both kinds of mark are round it, not on it."""
    half = np.array([desk.width, desk.depth]) / 2
    blocks = []
    for axis, side in ((0, -1), (0, 1), (1, -1), (1, 1)):
        reach, length = half[axis], half[1 - axis]
        if desk.edges == "wall":
            # It is a boid's middle that turns back at the edge, so the rail stands off from that.
            ends = length + BOID_RADIUS + 0.014 * scale * axis
            spans, across = [[-ends, ends]], (BOID_RADIUS, BOID_RADIUS + 0.014 * scale)
            heights, colour = (-0.02 * scale, 0.02 * scale), _RAIL
        else:
            count = min(round(length / (_DASH * scale)), _MAX_DASHES)
            spans = np.linspace(-length, length, 2 * max(count, 2)).reshape(-1, 2).tolist()
            across, heights = (0, 0.012 * scale), (-0.012 * scale, 0.001 * scale)
            colour = _PAIRS[axis]
        out = sorted(side * (reach + each) for each in across)
        for span in spans:
            sides = (span, out, heights) if axis else (out, span, heights)
            blocks.append((_faces_of(np.array(sides)), colour))
    corners = np.concatenate([faces for faces, _ in blocks])
    colours = np.repeat([(*linear(colour), 0.2) for _, colour in blocks], 24, axis=0)
    marks = Surface(parent, "edges").set(corners, quad_faces(6 * len(blocks)), colours=colours)
    marks.node.set_shader(stage.shader("plain.vert", "plain.frag"))


def _faces_of(sides: NDArray[Any]) -> NDArray[Any]:
    """The 24 corners of a block's faces, from its two ends along each axis."""
    ends = [
        np.roll(np.column_stack([np.full(4, end), _SQUARE[:: 1 if end else -1]]), axis, axis=1)
        for axis in range(3)
        for end in (0, 1)
    ]
    return np.asarray(sides[np.arange(3), np.concatenate(ends)])
