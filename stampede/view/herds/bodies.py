"""The table of how each body is drawn, and in which colours."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from stampede.sim.scene.settings import Body, BoidSettings, Look
from stampede.sim.units import BOID_RADIUS
from stampede.view.herds.bean_mesh import DETAILS, bean_mesh
from stampede.view.herds.flyer_mesh import flyer_details, flyer_mesh
from stampede.view.herds.meshes import BoidMesh
from stampede.view.render.geometry import linear
from stampede.view.render.models.own import own_model


class AnyDetail(Protocol):
    @property
    def least_pixels(self) -> float:
        """How wide a boid must look to deserve it."""


class BodyLook(NamedTuple):
    shader: str
    mesh: Callable[[Any], BoidMesh]
    details: Sequence[AnyDetail]
    """From the finest."""
    close: int
    """Which of them the foreground of a large herd gets."""
    half_width: float
    colours: dict[Look, str]


def _flyer(body: Body, half_width: float, plain: str, dark: str, light: str) -> BodyLook:
    colours: dict[Look, str] = {"plain": plain, "dark": dark, "light": light}
    return BodyLook("flyer", flyer_mesh, flyer_details(body), 0, half_width, colours)


_ROASTS: dict[Look, str] = {"plain": "#774523", "dark": "#3a2016", "light": "#e39a5c"}
BODIES: dict[Body, BodyLook] = {
    "bean": BodyLook("bean", bean_mesh, DETAILS, 1, BOID_RADIUS, _ROASTS),
    "moth": _flyer("moth", 0.017, "#a57ff0", "#54405f", "#fff0cf"),
    "bird": _flyer("bird", 0.018, "#1c2559", "#1e1a2b", "#fffaf0"),
    "plane": _flyer("plane", 0.018, "#ffffff", "#33394d", "#fff0cf"),
}


_TINTS: dict[Look, str] = {"plain": "#ffffff", "dark": "#77777f", "light": "#ffe9b8"}
"""They multiply the colours of a scene's own model."""


def body_look(settings: BoidSettings, assets: Mapping[str, bytes]) -> BodyLook:
    usual = BODIES[settings.body]
    if settings.model is None:
        return usual
    from stampede.view.herds.costume import costume

    own = own_model(assets[settings.model], settings.model)
    details = costume(own, settings.flies, settings.clip, settings.model_angle)
    return usual._replace(mesh=attrgetter("mesh"), details=details, close=2)


def half_width(settings: BoidSettings) -> float:
    """Of one boid, as it is drawn."""
    if settings.model and not settings.flies:
        return 2 * BOID_RADIUS * settings.size
    return BODIES[settings.body].half_width * (settings.size if settings.flies else 1)


def colour_of(settings: BoidSettings) -> str:
    return settings.colour or BODIES[settings.body].colours[settings.look]


def coat_of(settings: BoidSettings) -> tuple[float, float, float, float]:
    """Its linear colour, and the number of its markings in shaders/herds/herd.glsl."""
    if settings.model:
        return *linear(settings.colour or _TINTS[settings.look]), 0
    return *linear(colour_of(settings)), ("plain", "dark", "light").index(settings.look)
