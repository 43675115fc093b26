"""Rings and patches of shade that lie on the desk, or on the top of an object."""

from __future__ import annotations

import math
from typing import Any

from panda3d import core

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.world.view import WorldView
from stampede.view.render.geometry import square
from stampede.view.render.marks.lines import Colour
from stampede.view.render.masks import SUN
from stampede.view.render.stage import Stage


def desk_top(world: WorldView) -> Solid:
    across, along = world.desk.width / 2, world.desk.depth / 2
    return Solid(Box(across, along, across, along), 0.0, 0.0)


def ground_under(world: WorldView, x: float, y: float, z: float) -> Solid:
    """What something with its base at this point stands on."""
    floors = (
        solid
        for solid in (world.solids() if z else ())
        if solid.standable and not solid.box.distance(x, y) and solid.top_at(x, y) < z + 1e-6
    )
    return max(floors, key=lambda solid: solid.top_at(x, y), default=None) or desk_top(world)


class Mark:
    """`shader` names the fragment shader that paints it."""

    def __init__(
        self, stage: Stage, parent: core.NodePath[Any], name: str, shader: str, ink: Colour
    ) -> None:
        self._root, self._parent = stage.root, parent
        self._laid: tuple[object, ...] | None = None
        self._ground = core.PTA_LVecBase4f.empty_array(2)
        self.node = square(parent, name)
        self.node.set_shader(stage.shader("ring.vert", shader))
        self.node.set_shader_inputs(ink=ink, ground=self._ground)
        self.node.set_transparency(core.TransparencyAttrib.M_alpha)
        self.node.set_depth_write(False)
        self.node.set_bin("beans", 0)
        self.node.hide(SUN)

    def lay(self, box: Box, ground: Solid, lift: float = 0.0) -> None:
        """Fill a box, following the ground's slope and stopping at its edges."""
        if (laid := (box, ground, lift, self._parent.get_z())) == self._laid:
            return
        self._laid = laid
        cos, sin = math.cos(ground.box.angle), math.sin(ground.box.angle)
        self._ground[0] = core.LVecBase4f(*ground.box[:4])
        self._ground[1] = core.LVecBase4f(cos, sin, 0, 0)
        matrix = core.LMatrix4f(core.LMatrix4f.ident_mat())
        sides = (box.half_width, box.angle), (box.half_depth, box.angle - math.pi / 2)
        for row, (half, angle) in enumerate(sides):
            x, y = max(half, 1e-4) * math.cos(angle), max(half, 1e-4) * math.sin(angle)
            matrix.set_row(row, core.LVecBase3f(x, -y, ground.slope * (x * sin - y * cos)))
        height = ground.top_at(box.x, box.y) + lift + (0.0008 if ground.top else 0.0004)
        matrix.set_row(3, core.LVecBase3f(box.x, -box.y, height))
        self.node.set_mat(self._root, matrix)
        self.node.unstash()

    def remove(self) -> None:
        if self._laid != ():
            self._laid = ()
            self.node.stash()
