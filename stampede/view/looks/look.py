"""How one object is drawn. The answers given here are those of a still model."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import ColorBlendAttrib, ShaderInput

from stampede.sim.desk.boxes import Box
from stampede.sim.desk.thing import ThingView
from stampede.sim.units import BOID_RADIUS, STEP_HEIGHT, TOUCH_MARGIN
from stampede.sim.world.view import WorldView
from stampede.view.frame import Frame
from stampede.view.inks import SOLID, TOUCH
from stampede.view.looks.marks import Badge, Mark, ground_under
from stampede.view.pose import Point
from stampede.view.render.geometry import EYE, SUN, Node, linear, square
from stampede.view.render.marks.lines import Lines
from stampede.view.render.models.own import own_model
from stampede.view.render.models.shipped import fit
from stampede.view.render.ray_casts import hit_solid
from stampede.view.render.stage import Glow, Stage

_LIFT = 0.022
_PERCHED = 0.04
_DROP = 0.3
"""From how high an arrival falls."""
_BOW = 38
_CLEARANCE = 0.0005
"""Under a scene's own model, whose flat base would otherwise be lost in the desk."""

_BRIDGE_PARTS = ("deck", "back_pier", "front_pier")
"""In the order of a bridge's solids."""


class Shadow(NamedTuple):
    """An upright cylinder that holds an object, however it dances or tumbles."""

    x: float
    y: float
    radius: float
    top: float
    angle: float

    def span(self, slant: Sequence[float]) -> tuple[float, float, float, float]:
        """The left, back, right and front of a part of the desk that holds all of its shadow."""
        x, y, radius, top, _ = self
        across, along = top * slant[0], top * slant[1]
        left, back = x - radius + min(across, 0), y - radius + min(along, 0)
        return left, back, x + radius + max(across, 0), y + radius + max(along, 0)


class Look:
    """One instance draws one object. It is made afresh if the object or the quality changes.

    `node` is the object's own space, in metres: the middle of its base at the origin, its front
    to -Y. `desk_node` is the desk's space (X = x, Y = -y), for shapes that the simulation gives in
    those terms. Both rise when dragged, light up when hovered, and fade in the dimension view.
    """

    contact: ClassVar[float] = 1.0
    """How dark the desk is round its base; 0 for something flat."""
    boxy: ClassVar[bool] = False
    """Whether its base reaches its box's corners, rather than being round."""
    snores: ClassVar[bool] = False
    stirs: ClassVar[bool] = True
    """Whether its outline moves while it is awake. It must keep within `shadow`."""
    pick_first: ClassVar[int] = 0
    """Under the pointer, a higher rank wins over a nearer object."""

    @property
    def pick_rank(self) -> int:
        """A flat thing that is locked gives way, or a spill dragged under it could not be had."""
        return self.pick_first - 2 * (self.pick_first < 0 and self.thing.spec.locked)

    def __init__(
        self, thing: ThingView, stage: Stage, parent: Node, assets: Mapping[str, bytes]
    ) -> None:
        self.thing, self.stage, self.assets = thing, stage, assets
        self.desk_node = parent.attach_new_node(thing.name)
        self.node = self.desk_node.attach_new_node("object")
        self.x, self.y, self.angle = thing.x, thing.y, thing.angle
        """Where it is drawn, between ticks."""
        self.lift = 0.0
        """How far off the desk it is drawn."""
        self.bow = 0.0
        """From 0 to 1, as it turns to the front and bows."""
        self.is_far = False
        """Whether it is one of a large band, too far off for small things to show."""
        self._highlight = 0.0
        self._drop, self._fallen, self._fall_seconds = 0.0, 1.0, 1.0
        self._seen = (-1, thing.spec, thing.x, thing.y, thing.angle)
        self._pace = (0.0, 0.0, 0.0)
        self._patch = contact_patch(stage, self.desk_node, self.contact, self.boxy)
        self._shade: Mark | None = None
        self._badge = Badge(stage, self.desk_node, thing) if thing.traits.living else None
        self._is_new = True
        self._shown: object = None
        self.build()

    # What a kind of look overrides.

    @classmethod
    def warm_up(cls, thing: ThingView, world: WorldView) -> None:
        """Call the kernels that drawing it needs, on a worker thread, so touch no node."""

    def build(self) -> None:
        """Attach its geometry."""
        self.model = self.load_model()

    def update(self, frame: Frame) -> None:
        """Animate it, once `node` is in place."""

    def glow(self) -> Glow | None:
        """The light that it casts just now."""
        return None

    def streak(self, lines: Lines, frame: Frame) -> None:
        """Draw lines that are part of the world, such as wind."""

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """Draw the lines that explain it, while it `is_marked`."""

    def outline(self, lines: Lines, frame: Frame) -> None:
        """Draw, for the dimension view, the shapes that the simulation uses."""
        traits = self.thing.traits
        for solid in self.thing.solids:
            lines.solid(solid, SOLID if traits.solid else TOUCH)
            if traits.living and traits.rigid:
                lines.margin(solid.box, BOID_RADIUS + TOUCH_MARGIN, TOUCH, 1.5, z=solid.base)

    def hit(self, origin: NDArray[np.float64], direction: NDArray[np.float64]) -> float | None:
        """How far along a ray it is, if at all. The ray is in x, y and height."""
        lowered = origin - (0, 0, self.lift - self.thing.z)
        hits = (hit_solid(lowered, direction, solid) for solid in self.thing.solids)
        return min((hit for hit in hits if hit is not None), default=None)

    def resting_height(self, frame: Frame) -> float:
        """The height of what it stands on."""
        return self.thing.z

    # What it is given.

    def drop_in(self, seconds: float) -> None:
        """Fall from above, and land so soon."""
        self._fallen, self._fall_seconds = 0.0, max(seconds, 1e-3)

    def is_marked(self, frame: Frame) -> bool:
        """Whether its marks show. In a scenic picture they do only under the pointer."""
        is_wanted = bool(self._highlight) or not frame.is_scenic
        return frame.marks and is_wanted and self.thing.left > 0

    def shows_aim(self, frame: Frame) -> bool:
        """Under the pointer, and all through a challenge in which the player may move it."""
        world = frame.world
        return bool(self._highlight) or (not world.can_edit and world.can_move(self.thing.name))

    @property
    def is_under_way(self) -> bool:
        """Whether its position changes between two ticks."""
        return any(self._pace) or self._fallen < 1

    @property
    def perched(self) -> bool:
        """Whether it is drawn on top of something that it does not truly stand on."""
        return self.lift - self.thing.z > _PERCHED

    @property
    def crown(self) -> tuple[float, float, float]:
        """The middle of its top, as it is drawn."""
        return self.x, self.y, self.lift + self.thing.top - self.thing.z

    @property
    def read_at(self) -> list[Point]:
        """The parts that no mark should cover, such as a face."""
        is_living, height = self.thing.traits.living, self.thing.size[2]
        return [(self.x, self.y, self.lift + 0.7 * height)] if is_living else []

    @property
    def shadow(self) -> Shadow:
        width, depth, height = self.thing.size
        top = self.lift + 1.3 * max(height, self.thing.top - self.thing.z)
        return Shadow(self.x, self.y, 0.7 * math.hypot(width, depth) + 0.02, top, self.angle)

    @property
    def drawn_box(self) -> Box:
        return self.thing.box._replace(x=self.x, y=self.y, angle=self.angle)

    def load_model(self, name: str | None = None) -> Node:
        """Attach the kind's model to `node`, filling its box. Its parts keep their names."""
        file = self.thing.kind.model
        if file is None:
            model = self.stage.model(name or self.thing.spec.kind)
        else:
            model = own_model(self.assets[file], file).copy()
            model.set_shader(self.stage.shader("model.vert", "material.frag"))
        fit(model, self.thing.size)
        model.set_z(model.get_z() + (_CLEARANCE if file else 0))
        model.reparent_to(self.node)
        return model

    def part(self, name: str) -> Node:
        """A named part of a shipped model. For a scene's own model it is an empty stand-in."""
        if self.thing.kind.model is None:
            return self.model.find(f"**/{name}")
        return self.model.attach_new_node(name)

    def paint(self, colour: str) -> None:
        """Tint the part of a shipped model that is named `paint`, if it has one."""
        if self.thing.kind.model is None:
            for part in self.model.find_all_matches("**/paint"):
                part.set_shader_input(ShaderInput("tint", (*linear(colour), 1), priority=1))

    def answer_pointer(
        self, frame: Frame, height: float, rest: float, hovered: bool, lifted: bool, riding: bool
    ) -> float:
        """Light up or fade, and ease a height towards its rest, or above that if it is held."""
        share = 1.0 if self._is_new else -math.expm1(-16 * frame.dt)
        self._is_new = False
        if (highlight := approach(self._highlight, hovered or lifted, share)) != self._highlight:
            self._highlight = highlight
            self.desk_node.set_shader_input("highlight", highlight)
        return approach(height, rest + _LIFT * (lifted or riding), share)

    def follow(self, frame: Frame, hovered: bool, lifted: bool, riding: bool = False) -> None:
        """Put `node` where the object is, between the last tick and this.

        It is `riding` while what it stands on is lifted.
        """
        thing, tick = self.thing, frame.world.tick
        seen_tick, spec, x, y, angle = self._seen
        if spec is not thing.spec or not 0 <= tick - seen_tick <= 8:
            self._pace = (0.0, 0.0, 0.0)
        elif ticks := tick - seen_tick:
            turn = math.remainder(thing.angle - angle, math.tau)
            self._pace = ((thing.x - x) / ticks, (thing.y - y) / ticks, turn / ticks)
        self._seen = (tick, thing.spec, thing.x, thing.y, thing.angle)
        behind = 1 - frame.alpha
        self.x, self.y = thing.x - self._pace[0] * behind, thing.y - self._pace[1] * behind
        self.angle = thing.angle - self._pace[2] * behind
        rest = self.resting_height(frame)
        held = self.answer_pointer(frame, self.lift - self._drop, rest, hovered, lifted, riding)
        # By the clock, or one that came as the game paused would hang in the air.
        self._fallen = min(self._fallen + frame.dt / self._fall_seconds, 1.0)
        self._drop = _DROP * (1 - self._fallen**3)
        self.lift = held + self._drop
        half, size = 0.5 if self.boxy else 0.42, thing.size
        if (shown := (self.x, self.y, self.angle, self.lift, size, self.bow)) != self._shown:
            self._shown, hpr = shown, (-math.degrees(self.angle), 0, 0)
            facing = math.remainder(hpr[0], 360) * max(1 - 2 * self.bow, 0)
            self.node.set_pos_hpr((self.x, -self.y, 0), (facing, _BOW * self.bow**2, 0))
            self.desk_node.set_z(self.lift)
            scale = (half * size[0], half * size[1], 1)
            self._patch.set_pos_hpr_scale((self.x, -self.y, 0), hpr, scale)
        if self._badge and (thing.keys.part or thing.kind.part):
            self._badge.update(frame, self.x, self.y, hovered, self.is_marked(frame))
        if thing.z and self.contact:
            self._shade_support(frame, half, max(self.lift - rest, 0) * riding)
        elif self._shade:
            self._shade.remove()

    def _shade_support(self, frame: Frame, half: float, lift: float) -> None:
        thing = self.thing
        if self._shade is None:
            ink = (float(self.boxy), 0, 0, 0.55 * self.contact)
            self._shade = Mark(self.stage, self.desk_node, "shade", "shade.frag", ink)
        width, depth = (half * side + 0.006 + 0.2 * min(thing.size[:2]) for side in thing.size[:2])
        ground = ground_under(frame.world, thing.x, thing.y, thing.z)
        self._shade.lay(Box(self.x, self.y, width, depth, self.angle), ground, lift)

    def destroy(self) -> None:
        self.desk_node.remove_node()


class PropLook(Look):
    """A part named `flame` flickers and gives light."""

    boxy = True

    def build(self) -> None:
        super().build()
        self._flame, self._flicker = self.model.find("**/flame"), 1.0
        if self._flame:
            self._flame.set_shader_input("emission", 1.6)
            self._flame.hide(SUN)

    def update(self, frame: Frame) -> None:
        if self._flame:
            phase = 7 * frame.seconds + 40 * self.x
            self._flicker = 1 + 0.06 * math.sin(phase) + 0.04 * math.sin(2.7 * phase)
            self._flame.set_sz(self._flicker)
            self._flame.set_r(5 * math.sin(0.6 * phase))

    def glow(self) -> Glow | None:
        if not self._flame:
            return None
        level = self._flicker
        colour, height = (1.1 * level, 0.6 * level, 0.15 * level), self.thing.size[2]
        return Glow(self.crown, colour, 2.4 * height, (self.crown, 0.3 * height))


class MugLook(Look):
    """It stands upright and full, unlike the one that beans pour from."""

    def build(self) -> None:
        self.model = self.load_model("full_mug")


class PadLook(Look):
    """A machine or a chime that beans run over. Only its floor counts."""

    contact = 0.0
    boxy = True
    pick_first = -1

    def outline(self, lines: Lines, frame: Frame) -> None:
        lines.box(self.thing.box, STEP_HEIGHT, TOUCH, z=self.thing.z)


class MatLook(Look):
    """Something flat, that other objects stand on."""

    contact = 0.0
    pick_first = -1

    def build(self) -> None:
        super().build()
        fragment = ("material.frag", "FLAT") if self.thing.kind.model else ("mat.frag",)
        self.model.set_shader(self.stage.shader("model.vert", *fragment))
        self.model.hide(SUN)
        # Painted onto the desk, so that the shadows of beans fall on it too.
        self.model.set_bin("background", 2)
        self.model.set_depth_write(False)


def contact_patch(stage: Stage, parent: Node, strength: float, boxy: bool) -> Node:
    """Darkening of the desk under a base. Scale it by half the base's sides."""
    patch = square(parent, "contact")
    patch.hide(EYE)
    patch.set_shader_input("contact", (strength, 0.3 if boxy else 1.0))
    patch.set_shader(stage.shader("contact.vert", "contact.frag"), 20)
    patch.set_attrib(ColorBlendAttrib.make(ColorBlendAttrib.M_max))
    patch.set_depth_test(False)
    patch.set_depth_write(False, 20)
    patch.set_bin("fixed", 0, 20)
    return patch


def approach(value: float, goal: float, share: float) -> float:
    """Part of the way to a goal, and all the way once the rest would not show."""
    return float(goal) if abs(goal - value) < 1e-4 else value + (goal - value) * share


class RampLook(Look):
    """A wedge is still a wedge however it is stretched, so its model needs only fitting."""

    contact = 0.6
    boxy = True


class BridgeLook(Look):
    """Its deck and piers keep their thickness at any size, so each is fitted apart."""

    contact = 0.0
    boxy = True

    def build(self) -> None:
        thing = self.thing
        if thing.kind.model:
            super().build()
            return
        self.model = self.stage.model("bridge")
        self.model.reparent_to(self.node)
        parts = [self.model.find(f"**/{name}") for name in _BRIDGE_PARTS]
        slots = [self.model.attach_new_node("slot") for _ in parts]
        for part, slot in zip(parts, slots, strict=True):
            part.reparent_to(slot)
        for part, slot, solid in zip(parts, slots, thing.solids, strict=True):
            box, height = solid.box, max(solid.top - solid.base, 1e-4)
            fit(part, (2 * box.half_width, 2 * box.half_depth, height))
            across, along = thing.box.to_local(box.x, box.y)
            slot.set_pos(across, -along, solid.base - thing.z)
