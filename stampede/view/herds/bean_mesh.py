"""A bean's mesh at each level of detail. shaders/herds/bean.vert brings it to life.

A bean faces +Y. A vertex's colour holds its point on its part's unit sphere, by which the
crease and pupils are painted, and a leg's share of the swing. A hat's holds its colour. Its texture
coordinates hold its part, and which of the mesh's copies it belongs to.
"""

import functools
import itertools

import numpy as np

from stampede.sim.units import BOID_RADIUS
from stampede.view.frame import Hat
from stampede.view.herds.meshes import SHADOW, BoidMesh, Piece, round_shadow, vertex_rows
from stampede.view.render.geometry import linear, srgb

BODY, EYE, LEG, HAT = 0, 1, 2, 4
_RADII = BOID_RADIUS * np.array([1.0, 1.3, 0.76])
_MIDDLE = BOID_RADIUS * np.array([0, -0.04, 1.12])
_EYE_RADIUS = 0.4 * BOID_RADIUS
_EYE_MIDDLE = BOID_RADIUS * np.array([0.4, 0.95, 1.52])
_HAT_SEAT = BOID_RADIUS * np.array([0, 0.0, 1.72])
_HATS: dict[Hat, tuple[tuple[str, tuple[tuple[float, ...], ...]], ...]] = {
    "party": (
        ("#f0409a", ((0.62, 0), (0.1, 1.35))),
        ("#ffe14a", ((0.1, 1.25), (0.24, 1.45), (0, 1.7))),
    ),
    "chef": (("#ffffff", ((0.5, 0), (0.5, 0.6), (0.8, 0.8), (0.7, 1.15), (0, 1.3))),),
    "top": (
        ("#23212e", ((0.5, 0.08), (0.9, 0.12), (0.5, 0.2))),
        ("#e0303c", ((0.5, 0.2), (0.51, 0.5))),
        ("#23212e", ((0.51, 0.5), (0.56, 1.25), (0, 1.27))),
    ),
    "crown": (
        ("#ffc21f", ((0.55, 0), (0.74, 0.5, 1.0), (0.5, 0.2))),
        ("#d01c3c", ((0.55, 0.25), (0.35, 0.6), (0, 0.7))),
    ),
}
"""Each hat's bands from the bottom: a colour, and radii and heights to turn, in bean radii.

A ring with two heights takes them in turn, as a crown's points do.
"""


@functools.cache
def bean_meshes(hat: Hat | None = None) -> list[BoidMesh]:
    """From the finest."""
    return [
        _modelled(34, hat, body=(18, 12), eyes=(10, 7), leg_sides=8, shadow_sides=8),
        _modelled(18, hat, body=(10, 7), eyes=(7, 5), leg_sides=4, shadow_sides=6),
        _modelled(9, hat, body=(6, 5), eyes=(4, 3), leg_sides=2, shadow_sides=6),
        _painted(3, hat, has_feet=True),
        _painted(0, hat, has_feet=False),
    ]


def _modelled(
    pixels: float,
    hat: Hat | None,
    body: tuple[int, int],
    eyes: tuple[int, int],
    leg_sides: int,
    shadow_sides: int,
) -> BoidMesh:
    """`body` and `eyes` are sides round, and bands from nose to tail."""
    pieces = [round_shadow(shadow_sides, BOID_RADIUS), _body(*body)]
    for side in (-1, 1):
        unit, faces = _sphere(*eyes)
        # From afar the whites are what show its direction, so coarse eyes are larger.
        radius = _EYE_RADIUS * (1 + 5 / eyes[0] ** 2)
        position = _EYE_MIDDLE * (side, 1, 1) + radius * unit
        pieces.append((vertex_rows(EYE, position, unit, unit), faces))
        pieces += [_leg(side, pair, leg_sides) for pair in (-1, 1)]
    pieces += _hat(hat, body[0]) if hat else []
    return BoidMesh.of(pieces, "bean", pixels)


def _painted(pixels: float, hat: Hat | None, has_feet: bool) -> BoidMesh:
    """One triangle for far_bean.frag to paint. With feet it is larger, and has a shadow too."""
    round_a_circle = np.array([(0, 2, 0), (-np.sqrt(3), -1, 0), (np.sqrt(3), -1, 0)])
    parts = ((SHADOW, 1.0), (BODY, 1.25)) if has_feet else ((BODY, 1.0),)
    face = np.array([(0, 1, 2)])
    pieces = [(vertex_rows(part, room * round_a_circle, 0, 0), face) for part, room in parts]
    spot = [f"HAT vec3{srgb(_HATS[hat][0][0])}"] if hat else []
    return BoidMesh.of(pieces, "far_bean", pixels, *["FEET"] * has_feet, *spot)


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


def _hat(hat: Hat, sides: int) -> list[Piece]:
    turn = 2 * np.pi * np.arange(sides) / sides
    outwards = np.column_stack([np.cos(turn), np.sin(turn), 0 * turn])
    low = np.arange(sides)
    after = np.roll(low, -1)
    faces = np.vstack([np.c_[low, after, after + sides], np.c_[low, after + sides, low + sides]])
    pieces = []
    for colour, outline in _HATS[hat]:
        for ends in itertools.pairwise(outline):
            rings = [np.c_[outwards[:, :2] * radius, np.resize(up, sides)] for radius, *up in ends]
            widening, rise = np.subtract(ends[1][:2], ends[0][:2])
            normals = (outwards * rise - (0, 0, widening)) / np.hypot(rise, widening)
            points = _HAT_SEAT + BOID_RADIUS * np.vstack(rings)
            pieces.append(
                (vertex_rows(HAT, points, np.tile(normals, (2, 1)), linear(colour)), faces)
            )
    return pieces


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
