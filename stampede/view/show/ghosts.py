"""What is about to arrive, where it will stand. A hazard shows the ground that it will reach."""

import math
from collections.abc import Sequence

import numpy as np

from stampede.resources import MODELS
from stampede.sim.desk.boxes import Box
from stampede.sim.desk.thing import size_of
from stampede.sim.kinds.machines import cat, fan
from stampede.sim.scene.scene import ObjectSpec
from stampede.sim.world.view import WorldView
from stampede.view.frame import Frame
from stampede.view.inks import ALARM
from stampede.view.looks.marks import Mark, desk_top
from stampede.view.render.geometry import see_through
from stampede.view.render.marks.lines import CLOCKWISE, Lines, at_height
from stampede.view.render.models.own import own_model
from stampede.view.render.models.shipped import fit
from stampede.view.render.stage import Stage

_WHITE, _DIAL = (1.0, 1.0, 1.0, 1.0), (0.13, 0.11, 0.14, 0.55)


class Ghosts:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.node = stage.root.attach_new_node("ghosts")
        self._specs: Sequence[ObjectSpec] = ()
        self._dials: list[tuple[Box, float]] = []
        self.warnings: list[tuple[Box, float]] = []
        """The ground that each hazard will reach: all within some distance of a box."""

    def update(self, frame: Frame, specs: Sequence[ObjectSpec], due: float, lines: Lines) -> None:
        """A dial round each fills as `due` goes from 0 to 1."""
        if specs != self._specs:
            self._build(frame.world, specs)
        for box, z in self._dials[-1:]:
            radius = math.hypot(box.half_width, box.half_depth) + 0.012
            rim = at_height(CLOCKWISE * radius + box[:2], z)
            lines.path(rim, _DIAL, 8)
            lines.path(rim[: 2 + round(due * (len(rim) - 2))], _WHITE, 5)
        for box, reach in self.warnings:
            lines.margin(box, reach, _WHITE, 6)
            lines.margin(box, reach, ALARM, 3.5)

    def _build(self, world: WorldView, specs: Sequence[ObjectSpec]) -> None:
        self._specs, self._dials, self.warnings = specs, [], []
        self.node.node().remove_all_children()
        tops: dict[str | None, float] = {}
        for spec in specs:
            kind, z = world.assets.kinds[spec.kind], tops.get(spec.upon, 0.0)
            width, depth, height = size = size_of(spec, kind)
            x, y = spec.x * world.desk.width, spec.y * world.desk.depth
            box = Box(x, y, width / 2, depth / 2, math.radians(spec.angle))
            tops[spec.name] = z + height
            self._dials.append((box, z))
            if warning := _warning(spec, kind.behaviour, box, world):
                self.warnings.append(warning)
                self._hatch(world, *warning)
            if kind.model:
                model = own_model(world.scene.assets[kind.model], kind.model).copy()
            elif (MODELS / f"{spec.kind}.glb").exists():
                model = self._stage.model(spec.kind)
            else:  # Coffee and jelly have no shape until they come.
                continue
            fit(model, size)
            stand = self.node.attach_new_node(spec.name)
            stand.set_pos_hpr((x, -y, z), (-spec.angle, 0, 0))
            model.reparent_to(stand)
            see_through(model, self._stage.shader("model.vert", "ghost.frag"), "fixed", 2)
            model.set_depth_write(True)

    def _hatch(self, world: WorldView, box: Box, reach: float) -> None:
        zone = Mark(self._stage, self.node, "warning", "warning.frag", ALARM)
        wide = box._replace(half_width=box.half_width + reach, half_depth=box.half_depth + reach)
        zone.node.set_shader_input("shape", (box.half_width, box.half_depth, reach))
        zone.lay(wide, desk_top(world))


def _warning(
    spec: ObjectSpec, behaviour: str, box: Box, world: WorldView
) -> tuple[Box, float] | None:
    if behaviour == "cat":
        return Box(box.x, box.y, 0, 0), spec.own.get("reach") or cat.REACH
    if behaviour == "fan":
        half = (spec.own.get("reach") or fan.REACH) / 2
        middle = box.to_desk(0, box.half_depth + half)
        return Box(*middle, 2 * box.half_width, half, box.angle), 0.0
    if behaviour == "predator":
        stops = np.array(spec.own.get("patrol") or [(spec.x, spec.y)])[[0, -1]]
        (x, y), (far_x, far_y) = stops * (world.desk.width, world.desk.depth)
        dx, dy = far_x - x, far_y - y
        beat = Box(x + dx / 2, y + dy / 2, math.hypot(dx, dy) / 2, 0, math.atan2(dy, dx))
        return beat, world.herd.settings.predator_range
    return None
