"""The lava lamp: metal, glass, and wax that is meshed as it moves and lights the desk."""

import colorsys
import math

import numpy as np
from numpy.typing import NDArray
from panda3d import core

from stampede.blobs.wax import wax_surface
from stampede.sim.desk.thing import ThingView
from stampede.sim.kinds.lamp import FEED_RANGE, GLASS, GLASS_FLOOR, GLASS_HEIGHT, fed_by, lava_of
from stampede.sim.world.view import WorldView
from stampede.view.frame import Frame
from stampede.view.inks import TOUCH, WARM
from stampede.view.looks.look import Look, approach
from stampede.view.render.geometry import SUN, Surface, linear, see_through, zero_vectors
from stampede.view.render.marks.lines import Lines
from stampede.view.render.stage import Glow

WAX = "#ff5a14"

_SAMPLES = {"low": 23, "medium": 33, "high": 44}
_LEAST_MOVE = 0.1  # in samples: wax that has moved less is not meshed again
_CIRCLE = np.exp(1j * np.linspace(0, 2 * np.pi, 17))


class LampLook(Look):
    stirs = False

    @classmethod
    def warm_up(cls, thing: ThingView, world: WorldView) -> None:
        wax_surface(lava_of(thing), GLASS, _SAMPLES["low"])

    def build(self) -> None:
        super().build()
        self._colour = linear(self.thing.keys.colour or WAX)
        self._height = self.thing.size[2] * GLASS_HEIGHT
        self._floor = self.thing.size[2] * GLASS_FLOOR
        self._state = zero_vectors(1)
        self.desk_node.set_shader_inputs(
            lamp=self._state, wax_colour=self._colour, liquid_colour=_liquid_for(self._colour)
        )
        self.model.set_shader(self.stage.shader("model.vert", "lamp_metal.frag"))
        self._dress_glass()
        self._wax = Surface(self.desk_node, "wax")
        self._wax.node.set_shader(self.stage.shader("model.vert", "lamp_wax.frag"))
        # The simulation's y runs the other way, and a mirror turns triangles over.
        self._wax.node.set_scale(self._height, -self._height, self._height)
        self._wax.node.set_attrib(core.CullFaceAttrib.make_reverse())
        self._wax.node.hide(SUN)
        self._meshed = np.full_like(lava_of(self.thing).position, np.inf)
        self._brightness = self._wanted_brightness()

    def update(self, frame: Frame) -> None:
        share = -math.expm1(-3 * frame.dt)
        self._brightness = approach(self._brightness, self._wanted_brightness(), share)
        self._state[0] = core.LVecBase4f(self._floor + self.lift, self._height, self._brightness, 0)
        self._wax.node.set_pos(self.x, -self.y, self._floor)
        lava, samples = lava_of(self.thing), _SAMPLES[self.stage.quality]
        if np.abs(lava.position - self._meshed).max() * samples > _LEAST_MOVE:
            self._meshed[:] = lava.position
            mesh, normals, warmth = wax_surface(lava, GLASS, samples)
            self._wax.set(mesh.vertices, mesh.faces, normals, uvs=warmth[:, None])

    def glow(self) -> Glow | None:
        if self._brightness < 0.02:
            return None
        colour = [self._brightness * (0.1 + 2.6 * part) for part in self._colour]
        position = (self.x, self.y, self._floor + 0.15 * self._height + self.lift)
        halo = (self.x, self.y, self._floor + 0.45 * self._height + self.lift)
        return Glow(position, colour, 1.25 * FEED_RANGE, (halo, 0.42 * self._height))

    def decorate(self, lines: Lines, frame: Frame) -> None:
        """Sparks of warmth run along the desk to whatever it feeds."""
        if not self.thing.moving:
            return
        shares = (np.arange(4) + frame.beats / 2 % 1)[:, None] / 4
        near = frame.world.near("living", self.thing.x, self.thing.y, FEED_RANGE)
        for neighbour in fed_by(self.thing, near):
            way = np.array([neighbour.x - self.x, neighbour.y - self.y, neighbour.z - self.thing.z])
            starts = shares * way + (self.x, self.y, self.thing.z)
            lines.segments(starts, starts + way / 12, WARM, 4)

    def outline(self, lines: Lines, frame: Frame) -> None:
        super().outline(lines, frame)
        thing = self.thing
        lines.circle(thing.x, thing.y, FEED_RANGE, WARM, dashed=not thing.moving, z=thing.z)
        centres, radii = self._parcels()
        # Each parcel, as an upright hoop and a level one.
        for across in ((0, 0, 1), (0, 1, 0)):
            hoop = np.outer(_CIRCLE.real, (1, 0, 0)) + np.outer(_CIRCLE.imag, across)
            hoops = centres[:, None] + radii[:, None, None] * hoop
            lines.segments(hoops[:, :-1].reshape(-1, 3), hoops[:, 1:].reshape(-1, 3), TOUCH, 1)

    def hit(self, origin: NDArray[np.float64], direction: NDArray[np.float64]) -> float | None:
        """The pointer passes through the glass to any wax behind it, so that a click pokes that."""
        box = super().hit(origin, direction)
        if box is None:
            return None
        centres, radii = self._parcels()
        along = (centres - origin) @ direction / (direction @ direction)
        misses = np.linalg.norm(origin + along[:, None] * direction - centres, axis=1)
        met = along[misses < 1.5 * radii]
        return float(met.min()) if len(met) else box

    def _parcels(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Their centres over the desk and their radii, in metres."""
        lava, floor = lava_of(self.thing), (self.x, self.y, self._floor + self.lift)
        return lava.position * self._height + floor, lava.radius * self._height

    def _wanted_brightness(self) -> float:
        energy = self.thing.energy
        return 0.55 + 0.45 * energy if self.thing.moving else energy

    def _dress_glass(self) -> None:
        """Its far side is drawn as the liquid, behind the wax, and its near side as a sheen."""
        liquid = self.model.find("**/glass")
        sheen = liquid.copy_to(liquid.get_parent())
        liquid.set_shader(self.stage.shader("model.vert", "lamp_liquid.frag"))
        liquid.set_attrib(core.CullFaceAttrib.make_reverse())
        see_through(sheen, self.stage.shader("model.vert", "lamp_glass.frag"), "fixed", 1)


def _liquid_for(wax: tuple[float, float, float]) -> tuple[float, float, float]:
    """A deep colour a quarter of the way round the wheel, on whichever side is nearer to blue."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*wax)
    turn = math.copysign(0.27, math.remainder(2 / 3 - hue, 1))
    return colorsys.hsv_to_rgb((hue + turn) % 1, 0.6 + 0.36 * saturation, 0.3)
