"""The table of how each body is drawn, and in which colours."""

from collections.abc import Mapping
from typing import NamedTuple

from stampede.sim.scene.settings import Body, BoidSettings, Look
from stampede.sim.units import BOID_RADIUS
from stampede.view.frame import Hat
from stampede.view.herds.bean_mesh import bean_meshes
from stampede.view.herds.flyer_mesh import flyer_meshes
from stampede.view.herds.meshes import BoidMesh
from stampede.view.render.geometry import linear
from stampede.view.render.models.own import own_model

_HALF_WIDTHS: dict[Body, float] = {"moth": 0.017, "bird": 0.018, "plane": 0.018}
_COLOURS: dict[Body, dict[Look, str]] = {
    "bean": {"plain": "#774523", "dark": "#3a2016", "light": "#d68b4c", "green": "#7fa046"},
    "moth": {"plain": "#a57ff0", "dark": "#54405f", "light": "#fff0cf", "green": "#7fc07a"},
    "bird": {"plain": "#3566e0", "dark": "#1e1a2b", "light": "#fffaf0", "green": "#2f7a4a"},
    "plane": {"plain": "#ffffff", "dark": "#33394d", "light": "#fff0cf", "green": "#b9e0a5"},
}
_TINTS: dict[Look, str] = {
    "plain": "#ffffff",
    "dark": "#77777f",
    "light": "#ffe9b8",
    "green": "#a5d68a",
}
"""They multiply the colours of a scene's own model."""


class BodyLook(NamedTuple):
    body: Body
    meshes: list[BoidMesh]
    """From the finest."""
    close: int
    """Which of them the foreground of a large herd gets."""
    two_sided: bool = True


def body_look(
    settings: BoidSettings, assets: Mapping[str, bytes], hat: Hat | None = None
) -> BodyLook:
    if settings.model is None:
        if settings.flies:
            return BodyLook(settings.body, flyer_meshes(settings.body), close=0)
        return BodyLook(settings.body, bean_meshes(hat), close=1, two_sided=False)
    from stampede.view.herds.costume import costume

    own = own_model(assets[settings.model], settings.model)
    meshes = costume(own, settings.flies, settings.clip, settings.model_angle)
    return BodyLook(settings.body, meshes, close=2)


def half_width(settings: BoidSettings) -> float:
    """Of one boid, as it is drawn."""
    if settings.flies:
        return _HALF_WIDTHS[settings.body] * settings.size
    return 2 * BOID_RADIUS * settings.size if settings.model else BOID_RADIUS


def colour_of(settings: BoidSettings) -> str:
    return settings.colour or _COLOURS[settings.body][settings.look]


def coat_of(settings: BoidSettings) -> tuple[float, float, float, float]:
    """Its linear colour, and the number of its markings in shaders/herds/herd.glsl."""
    if settings.model:
        return *linear(settings.colour or _TINTS[settings.look]), 0
    return *linear(colour_of(settings)), ("plain", "dark", "light", "green").index(settings.look)
