"""A bean's mesh at each level of detail. shaders/herds/bean.vert brings it to life.

A bean faces +Y. A vertex's colour holds its place on its part's unit sphere, by which the
crease and pupils are painted, and a leg's share of the swing. Its texture coordinates hold its
part, and which of the mesh's copies it belongs to.
"""

import functools
from typing import NamedTuple

import numpy as np

from stampede.sim.units import BOID_RADIUS
from stampede.view.herds.meshes import BoidMesh, Piece, vertex_rows

BODY, EYE, LEG, SHADOW = range(4)
_RADII = BOID_RADIUS * np.array([1.0, 1.3, 0.76])
_MIDDLE = BOID_RADIUS * np.array([0, -0.04, 1.12])
_EYE_RADIUS = 0.4 * BOID_RADIUS
_EYE_PLACE = BOID_RADIUS * np.array([0.4, 0.95, 1.52])


class Detail(NamedTuple):
    least_pixels: float
    """How wide a bean must look to deserve it."""
    body: tuple[int, int]
    """Sides round, and bands from nose to tail."""
    eyes: tuple[int, int] | None
    """None for a bean that is one triangle, on which shaders/herds/far_bean.frag paints it."""
    leg_sides: int
    shadow_sides: int


DETAILS = (
    Detail(34, (18, 12), (10, 7), 8, 8),
    Detail(18, (10, 7), (7, 5), 4, 6),
    Detail(9, (6, 5), (4, 3), 2, 6),
    Detail(3, (0, 0), None, 2, 3),
    Detail(0, (0, 0), None, 0, 0),
)


@functools.cache
def bean_mesh(detail: Detail) -> BoidMesh:
    if detail.eyes is None:
        return _painted(has_feet=detail.leg_sides > 0)
    pieces = [_shadow(detail.shadow_sides), _body(*detail.body)]
    for side in (-1, 1):
        unit, faces = _sphere(*detail.eyes)
        # From afar the whites are what show its direction, so coarse eyes are larger.
        radius = _EYE_RADIUS * (1 + 5 / detail.eyes[0] ** 2)
        place = _EYE_PLACE * (side, 1, 1) + radius * unit
        pieces.append((vertex_rows(EYE, place, unit, unit), faces))
        pieces += [_leg(side, pair, detail.leg_sides) for pair in (-1, 1)]
    return BoidMesh.of(pieces)


def _painted(has_feet: bool) -> BoidMesh:
    """One with feet needs more room round it, and has a second triangle for its shadow."""
    round_a_circle = np.array([(0, 2, 0), (-np.sqrt(3), -1, 0), (np.sqrt(3), -1, 0)])
    parts = ((SHADOW, 1.0), (BODY, 1.25)) if has_feet else ((BODY, 1.0),)
    face = np.array([(0, 1, 2)])
    pieces = [(vertex_rows(part, room * round_a_circle, 0, 0), face) for part, room in parts]
    return BoidMesh.of(pieces)._replace(shader="far_bean", defined=("FEET",) * has_feet)


def _body(sides: int, bands: int) -> Piece:
    unit, faces = _sphere(sides, bands)
    # Few faces must cover as much as a round bean.
    plump = 1 + 1.1 / bands**2
    # Blunter than an ellipsoid, and flatter on the creased side.
    blunt = np.sign(unit) * np.abs(unit) ** (0.95, 0.95, 0.8)
    normals = unit / _RADII
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    return vertex_rows(BODY, _MIDDLE + plump * _RADII * blunt, normals, unit), faces.reshape(-1, 3)


def _leg(side: int, pair: int, sides: int) -> Piece:
    """A stubby leg with a round foot. Long, jointed ones would make a beetle of it."""
    hip, foot = BOID_RADIUS * np.array(
        [(0.55 * side, 0.5 * pair, 0.8), (0.85 * side, 0.62 * pair, 0.17)]
    )
    # Diagonal legs swing together, as in a trot.
    swing = side * pair
    if sides == 2:
        width = np.array([0, 0.3 * BOID_RADIUS, 0])
        points = np.array([hip, foot * (1.3, 1, 1) - width, foot * (1.3, 1, 1) + width])
        faces = np.array([(0, 1, 2) if side > 0 else (0, 2, 1)])
        return vertex_rows(LEG, points, (0, 0, 1), (0, 0, 1), swing * np.array([0, 1, 1])), faces
    unit, faces = _sphere(sides, 4)
    # The sphere's pole goes up to the hip, drawing its top ring out into a shin.
    unit = unit[:, [0, 2, 1]] * (1, -1, 1)
    lower = unit[:, 2:] < 0.9
    shoe = foot + BOID_RADIUS * unit * (0.25, 0.34, 0.18)
    return vertex_rows(LEG, np.where(lower, shoe, hip), unit, unit, swing * lower[:, 0]), faces


def _shadow(sides: int) -> Piece:
    turn = np.arange(sides) * 2 * np.pi / sides
    rim = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn]) / np.cos(np.pi / sides)
    faces = np.array([(0, corner, corner + 1) for corner in range(1, sides - 1)])
    return vertex_rows(SHADOW, BOID_RADIUS * rim, rim, rim), faces


def _sphere(sides: int, bands: int) -> Piece:
    """A unit sphere with its poles at -Y and +Y."""
    along, turn = np.meshgrid(
        np.pi * np.arange(1, bands) / bands, 2 * np.pi * np.arange(sides) / sides, indexing="ij"
    )
    rings = np.stack(
        [np.sin(along) * np.sin(turn), -np.cos(along), np.sin(along) * np.cos(turn)], -1
    )
    points = np.concatenate([[(0, -1, 0)], rings.reshape(-1, 3), [(0, 1, 0)]])
    inner = 1 + np.arange((bands - 1) * sides).reshape(-1, sides)
    grid = np.vstack([np.zeros(sides, int), inner, np.full(sides, len(points) - 1)])
    a, b = grid[:-1], np.roll(grid[:-1], -1, axis=1)
    d, c = grid[1:], np.roll(grid[1:], -1, axis=1)
    faces = [np.stack([a, b, c], -1)[1:], np.stack([a, c, d], -1)[:-1]]
    return points, np.concatenate(faces).reshape(-1, 3)
