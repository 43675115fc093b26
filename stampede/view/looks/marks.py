"""Marks that go with an object: rings and shade on the ground, and a player's badge."""

import math

from panda3d import core

from stampede.sim.desk.boxes import Box, Solid
from stampede.sim.desk.thing import ThingView
from stampede.sim.world.view import WorldView
from stampede.view.frame import Frame
from stampede.view.render.geometry import Node, see_through, square, zero_vectors
from stampede.view.render.marks.lines import Colour
from stampede.view.render.stage import Stage

_RADIUS = 0.016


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

    def __init__(self, stage: Stage, parent: Node, name: str, shader: str, ink: Colour) -> None:
        self._root, self._parent = stage.root, parent
        self._laid: tuple[object, ...] | None = None
        self._ground = zero_vectors(2)
        self.node = square(parent, name)
        see_through(self.node, stage.shader("ring.vert", shader), "beans", 0)
        self.node.set_shader_inputs(ink=ink, ground=self._ground)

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


class Badge:
    def __init__(self, stage: Stage, parent: Node, thing: ThingView) -> None:
        self._thing, self._pattern = thing, thing.keys.pattern
        self._wait = range(0)
        self._state: object = None
        self._numbers = core.PTA_LVecBase2f([core.LVecBase2f(0)])
        self._pin = parent.attach_new_node("badge")
        self._pin.set_billboard_point_eye()
        self._face = face = square(self._pin, "face")
        face.set_p(90)
        see_through(face, stage.shader("ring.vert", "badge.frag"), "fixed", 15)
        face.set_shader_input("badge", self._numbers)
        stage.keep_sharp(face)

    def update(self, frame: Frame, x: float, y: float, hovered: bool, is_marked: bool) -> None:
        """It shows where a click would change it, and while a change waits for the bar."""
        thing, tick = self._thing, frame.world.tick
        if thing.keys.pattern != self._pattern:
            self._pattern = thing.keys.pattern
            self._wait = range(tick, frame.world.song.timeline.next_bar(tick))
        waiting = tick in self._wait
        shows = is_marked and (waiting or (hovered and thing.moving and not frame.is_carrying))
        gone = self._wait.index(tick) / len(self._wait) if waiting else 1
        if (state := shows and (self._pattern, gone, x, y, thing.size)) == self._state:
            return
        self._state = state
        (self._pin.unstash if shows else self._pin.stash)()
        self._numbers[0] = core.LVecBase2f(self._pattern, gone)
        width, depth, height = thing.size
        side = max(width, depth)
        radius = _RADIUS * max(side / 0.2, 1) * (1.25 if waiting else 1)
        self._pin.set_pos(x, -y, 0.45 * height)
        # Beside it and nearer the eye, from wherever it is seen.
        self._face.set_pos(0.4 * side + radius / 2, -0.6 * side, 0)
        self._face.set_scale(radius)
