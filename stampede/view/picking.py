"""What is under a point of the window: an object, a mug or a boid."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from stampede.sim.scene.settings import MugSite
from stampede.sim.units import BOID_RADIUS
from stampede.sim.world.view import HerdView, WorldView
from stampede.view.camera import CameraRig
from stampede.view.herds.bodies import half_width
from stampede.view.looks.look import Look
from stampede.view.mug import MUG
from stampede.view.pose import Point
from stampede.view.render.ray_casts import hit_solid
from stampede.view.render.stage import Stage

Screen = tuple[float, float]
"""A point of the window as Panda3D gives the mouse: -1 to 1, rightwards and upwards."""


class Pick(NamedTuple):
    name: str
    point: Point
    site: MugSite | None = None
    """Of a mug."""


class NearBoid(NamedTuple):
    gap: float
    """The pixels between the point and its body."""
    id: int


def object_at(
    screen: Screen, camera: CameraRig, world: WorldView, looks: Mapping[str, Look]
) -> Pick | None:
    origin, direction = np.array(camera.position), camera.ray(screen)
    hits = [
        (-look.pick_rank, distance, name)
        for name, look in looks.items()
        if (distance := look.hit(origin, direction)) is not None
    ]
    mugs = {
        distance: site
        for site, mug in world.mugs.items()
        if (distance := hit_solid(origin, direction, mug.solid)) is not None
    }
    hits += [(0, distance, MUG) for distance in mugs]
    if not hits:
        return None
    _, distance, name = min(hits)
    x, y, height = (origin + distance * direction).tolist()
    return Pick(name, (x, y, height), mugs[distance] if name == MUG else None)


def nearest_boid(screen: Screen, stage: Stage, herd: HerdView, pixels: float) -> NearBoid | None:
    """If it is within `pixels`, or looks so large that the point is on or just beside it."""
    if not herd.count:
        return None
    positions = np.column_stack([herd.x, herd.y, herd.z + BOID_RADIUS])
    offsets = (stage.camera.project(positions) - screen) * stage.size / 2
    gaps = np.nan_to_num(np.hypot(*offsets.T), nan=np.inf)
    nearest = int(gaps.argmin())
    away = np.linalg.norm(positions[nearest] - stage.camera.position)
    radius = half_width(herd.settings) / (away * stage.pixel)
    if gaps[nearest] > max(pixels, 1.5 * radius):
        return None
    return NearBoid(float(gaps[nearest] - radius), int(herd.id[nearest]))
