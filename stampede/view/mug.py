"""The tipped-over mug, and the last of its coffee."""

import math

from stampede.sim.desk.mug import MUG_SIZE, Mug
from stampede.view.looks.look import contact_patch
from stampede.view.render.geometry import SUN, Node
from stampede.view.render.models.shipped import fit
from stampede.view.render.stage import Stage

MUG = "mug"
"""Its name when picked or hovered. No object can have it, since theirs all hold an id."""


class MugView:
    def __init__(self, stage: Stage, parent: Node) -> None:
        self.node = parent.attach_new_node(MUG)
        self.model = stage.model("mug")
        fit(self.model, MUG_SIZE)
        self.model.reparent_to(self.node)
        contact_patch(stage, self.node, 1.0, boxy=True).set_scale(
            0.27 * MUG_SIZE[0], 0.5 * MUG_SIZE[1], 1
        )
        dribble = stage.model("dribble")
        dribble.set_y(-MUG_SIZE[1] / 2)
        dribble.hide(SUN)
        dribble.reparent_to(self.node)
        self._shown: tuple[Mug, bool] | None = None

    def update(self, mug: Mug, hovered: bool) -> None:
        if (mug, hovered) != self._shown:
            self._shown = (mug, hovered)
            self.node.set_pos_hpr((mug.box.x, -mug.box.y, 0), (-math.degrees(mug.box.angle), 0, 0))
            self.node.set_scale(mug.scale)
            self.node.set_shader_input("highlight", float(hovered))
