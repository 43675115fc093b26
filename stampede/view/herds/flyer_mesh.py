"""Moths, paper birds and the paper plane at each level of detail, for shaders/herds/flyer.vert.

A flyer faces +Y, and its wings reach about 1 to each side. Only its right half is written here.
"""

import functools
from collections.abc import Sequence

import numpy as np

from stampede.sim.scene.settings import Body
from stampede.view.herds.meshes import BoidMesh, Piece, vertex_rows
from stampede.view.render.geometry import fan_faces

TRUNK, WING, TRIM, SHADOW, EYE = range(5)
Outline = Sequence[tuple[float, float, float]]
Facet = tuple[int, Outline]
"""A part, and a polygon that runs anticlockwise as seen from its upper or outer side."""


def _spindle(part: int, nose: float, waist: float, tail: float, *girth: float) -> list[Facet]:
    """`girth` is how far it reaches up, sideways and down."""
    up, side, down = (0, waist, girth[0]), (girth[1], waist, 0), (0, waist, -girth[2])
    front, back = (0, nose, 0), (0, tail, 0)
    sides = (front, up, side), (back, side, up), (front, side, down), (back, down, side)
    return [(part, facet) for facet in sides]


def _eye(x: float, y: float, z: float, radius: float) -> list[Facet]:
    halves = _spindle(EYE, radius, 0, -radius, radius, radius, radius)
    return [(EYE, [(x + a, y + b, z + c) for a, b, c in facet]) for _, facet in halves]


_BIRD_WING: Facet = (WING, [(0, 0.6, 0), (0, -0.05, 0), (1.15, -0.5, 0)])
_BIRD_TAIL: Facet = (TRUNK, [(0, -0.2, 0.02), (0, -0.68, 0.06), (0.27, -0.95, 0.02)])
_MOTH_WING: Facet = (WING, [(0, 0.3, 0), (0, -0.65, 0), (1, 0.25, 0)])
_PLANE_WING: Facet = (WING, [(0, 1.3, 0), (0.08, -0.9, 0), (0.85, -1, 0.12)])
_PLANE_KEEL: Facet = (TRUNK, [(0, 1.3, 0), (0, -0.85, -0.4), (0.08, -0.9, 0)])
# fmt: off
_SHAPES: dict[Body, tuple[list[Facet], list[Facet], list[Facet]]] = {
    "bird": (
        [
            (WING, [(0, 0.36, 0), (0, -0.3, 0), (0.48, -0.16, 0)]),
            (WING, [(0, 0.36, 0), (0.48, -0.16, 0), (0.5, 0.4, 0.06)]),
            (WING, [(0.5, 0.4, 0.06), (0.48, -0.16, 0), (1.1, -0.3, 0)]),
            _BIRD_TAIL,
            *_spindle(TRUNK, 0.7, 0.2, -0.6, 0.12, 0.15, 0.24),
            (TRUNK, [(0, 0.3, 0.08), (0.11, 0.56, 0.08), (0, 0.6, 0.25)]),
            (TRUNK, [(0, 0.6, 0.25), (0.11, 0.56, 0.08), (0, 0.74, 0.1)]),
            (TRUNK, [(0, 0.3, -0.1), (0, 0.74, 0.1), (0.11, 0.56, 0.08)]),
            (TRIM, [(0, 0.66, 0.2), (0.06, 0.66, 0.09), (0, 0.94, 0.08)]),
        ],
        [_BIRD_WING, _BIRD_TAIL, (TRUNK, [(0, 0.9, 0.04), (0, -0.6, 0.04), (0.17, 0.3, 0)])],
        [_BIRD_WING],
    ),
    "moth": (
        [
            (WING, [(0, 0.2, 0), (0, -0.08, 0), (0.7, -0.16, 0), (0.93, 0.04, 0), (1.03, 0.4, 0),
                    (0.88, 0.56, 0), (0.45, 0.48, 0)]),
            (WING, [(0, 0, -0.02), (0.08, -0.42, -0.02), (0.3, -0.68, -0.02), (0.58, -0.64, -0.02),
                    (0.74, -0.38, -0.02), (0.66, -0.08, -0.02)]),
            *_spindle(TRUNK, 0.52, 0.18, -0.62, 0.17, 0.16, 0.17),
            (TRIM, [(0.02, 0.42, 0.06), (0.22, 0.62, 0.14), (0.36, 0.9, 0.22), (0.12, 0.72, 0.16)]),
            *_eye(0.1, 0.38, 0.09, 0.085),
        ],
        [
            (WING, [(0, 0.22, 0), (0, -0.1, 0), (0.8, -0.14, 0), (1, 0.55, 0)]),
            (WING, [(0, 0, -0.02), (0.28, -0.7, -0.02), (0.76, -0.3, -0.02)]),
            (TRUNK, [(0, 0.55, 0.1), (0, -0.6, 0.1), (0.15, 0.15, 0.04)]),
        ],
        [_MOTH_WING],
    ),
    "plane": (
        [
            (WING, [(0, 1.3, 0), (0.08, -0.9, 0), (0.4, -0.94, 0.09)]),
            (WING, [(0, 1.3, 0), (0.4, -0.94, 0.09), (0.8, -1, 0.1), (0.72, -0.6, 0.1)]),
            (TRIM, [(0.72, -0.6, 0.1), (0.8, -1, 0.1), (0.9, -1.04, 0.36)]),
            _PLANE_KEEL,
        ],
        [_PLANE_WING, _PLANE_KEEL],
        [_PLANE_WING],
    ),
}
# fmt: on
_SPECK = [(0, 0.7, 0), (-0.9, -0.4, 0), (0.9, -0.4, 0)]


@functools.cache
def flyer_meshes(body: Body) -> list[BoidMesh]:
    """From the finest."""
    meshes = []
    for pixels, facets in zip((14, 7, 0), _SHAPES[body], strict=True):
        wings = [outline for part, outline in facets if part == WING]
        shade = [_facet(SHADOW, outline, side) for outline in wings for side in (-1, 1)]
        shadow = shade if pixels else [_facet(SHADOW, _SPECK)]
        solid = [_facet(*facet, side) for facet in facets for side in (-1, 1)]
        mesh = BoidMesh.of(shadow + solid, "flyer", pixels)
        meshes.append(mesh._replace(is_recognisable=pixels > 0))
    return meshes


def _facet(part: int, outline: Outline, side: int = 1) -> Piece:
    """Flat, as folded paper is. It shows from both sides, so its winding does not matter."""
    points = np.array(outline, float)
    normal = np.cross(points[1] - points[0], points[2] - points[0])
    mirror = (side, 1, 1)
    flaps = side * (part in (WING, SHADOW))
    normal = normal / np.linalg.norm(normal) * mirror
    return vertex_rows(part, points * mirror, normal, points, flaps), fan_faces(len(points))
